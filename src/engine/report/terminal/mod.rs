//! A report on a terminal, in three parts, each printed as soon as it is known: the [verdict](Screen::verdict),
//! the [places](Screen::places), and [what to do next](Screen::next_steps).

mod outputs;
mod screen;

pub use screen::Screen;
use screen::{BAD, GOOD, NOTICE};

use super::excerpt::{self, cropped};
use super::{FailureReport, GivenRun, Invocation, Judgement, Report};
use crate::engine::check::Verdict;
use crate::engine::locate::Place;
use crate::engine::render::terminal::{BOLD, DIM, picture};
use crate::engine::trace::Trace;
use crate::text::{Text, printable};

/// The most lines that are shown of each.
const INPUT_LINES: usize = 32;
const PICTURE_LINES: usize = 22;
const COMPILER_LINES: usize = 24;
const STDERR_LINES: usize = 20;

impl Screen {
    /// The verdict, the counterexample and the mistake.
    pub fn verdict(self, report: &Report) -> String {
        let finding = &report.finding;
        let (style, sign) = sign(finding.verdict());
        let mut blocks =
            vec![format!("{style}{sign} {}{style:#}\n", printable(report.headline().get(self.lang)))];
        // The run that failed is shown in full below.
        let is_shown = |run: &&GivenRun| report.runs.len() > 1 || run.trial.passed();
        let is_the_failure = |run| report.failed_run().is_some_and(|failed| std::ptr::eq(failed, run));
        blocks.extend(report.runs.iter().filter(is_shown).map(|run| self.given(run, !is_the_failure(run))));
        match &finding.judgement {
            Judgement::Accepted => {
                blocks.push(report.summary().iter().map(|line| self.paragraph(line)).collect())
            }
            Judgement::Rejected { messages, .. } => {
                blocks.push(self.verbatim(messages, COMPILER_LINES, 4 * self.width))
            }
            Judgement::Failed(failed) => {
                blocks.extend(self.failure(failed, report.runs.is_empty().then_some(STDERR_LINES)));
            }
        }
        blocks.extend(finding.diagnosis().map(|(title, hint)| {
            let labelled = text!("Mistake: {title}", "Erreur : {title}", title = title);
            self.styled(NOTICE, if finding.mistake().is_some() { &labelled } else { &title })
                + &self.paragraph(&hint)
        }));
        blocks.join("\n")
    }

    /// The lines in question, or else what to do without them. Empty if there is nothing to say.
    pub fn places(self, report: &Report, file: &str) -> String {
        let (finding, source) =
            (&report.finding, report.finding.source.as_ref().map_or("", |source| &source.text));
        let mut blocks = Vec::new();
        if finding.verdict() == Verdict::Accepted && !finding.places.is_empty() {
            blocks.push(self.paragraph(&Text::new(
                "The answers are right here, but the program has undefined behaviour: on another machine, it may fail.",
                "Les réponses sont justes ici, mais le programme a un comportement indéfini : sur une autre machine, il peut échouer.",
            )));
        }
        blocks.extend(finding.places.iter().map(|place| self.place(place, file, source)));
        blocks.extend(
            finding.advice().map(|(title, step)| self.styled(NOTICE, &title) + &self.paragraph(&step)),
        );
        blocks.iter().map(|block| format!("\n{block}")).collect()
    }

    /// The repair, and the commands to go on with. Empty for an accepted program.
    pub fn next_steps(self, report: &Report, invocation: &Invocation) -> String {
        let (finding, mut blocks) = (&report.finding, Vec::new());
        if let (Some(repair), Some(source)) = (&finding.repair, &finding.source) {
            let title = Text::new(
                "With this change, the program passes every test. Your file is left as it is.",
                "Avec ce changement, le programme passe tous les tests. Votre fichier n'est pas modifié.",
            );
            blocks.push(
                self.styled(NOTICE, &title) + &self.source(&excerpt::changes(&source.text, &repair.source)),
            );
        }
        let repeat = finding
            .failed()
            .map(|_| (Text::new("Repeat it:", "Pour recommencer :"), invocation.repeat.clone()));
        let command = |(purpose, command): &(Text, String)| {
            format!("{DIM}{}{DIM:#} {}\n", purpose.get(self.lang), printable(command))
        };
        blocks.push(invocation.next_steps.iter().chain(&repeat).map(command).collect());
        blocks.iter().filter(|block| !block.is_empty()).map(|block| format!("\n{block}")).collect()
    }

    /// An input's text, whole if a screen can hold it.
    pub fn input(self, input: &str) -> String {
        let is_whole = input.lines().count() <= INPUT_LINES && input.len() <= 4000;
        let text = if is_whole {
            self.verbatim(input, usize::MAX, usize::MAX)
        } else {
            self.verbatim(input, 4, self.width - 1)
        };
        self.styled(BOLD, &Text::new("Input", "Entrée")) + &text
    }

    /// The picture of an input, and what happens on it.
    pub fn story(self, trace: &Trace) -> String {
        picture(trace, self.lang, self.width, PICTURE_LINES) + "\n" + &self.paragraph(&trace.summary)
    }

    fn failure(self, failed: &FailureReport, stderr_lines: Option<usize>) -> Vec<String> {
        let (trial, ending) = (&failed.failure.trial, failed.ending());
        let stderr = self.stderr(&trial.outcome, stderr_lines);
        // The cause of a crash comes first. Beside a wrong answer, standard error is only the learner's notes.
        let mut blocks: Vec<_> = ending.iter().map(|ending| self.paragraph(ending) + &stderr).collect();
        blocks.push(self.input(&trial.case.input));
        blocks.extend(trial.case.expected.is_some().then(|| outputs::outputs(failed, self.lang, self.width)));
        blocks.extend(failed.reason().map(|reason| self.paragraph(&reason)));
        if ending.is_none() && !stderr.is_empty() {
            let heading =
                Text::new("It also wrote on standard error:", "Il a aussi écrit sur la sortie d'erreur :");
            blocks.push(self.paragraph(&heading) + &stderr);
        }
        blocks.extend(failed.trace.iter().map(|trace| self.story(trace)));
        blocks.extend(failed.remarks.iter().map(|remark| self.paragraph(remark)));
        blocks
    }

    fn given(self, GivenRun { name, trial, .. }: &GivenRun, has_details: bool) -> String {
        let (style, sign) = sign(trial.verdict);
        let verdict = match trial.case.expected {
            None if trial.passed() => Text::new("it printed", "il a affiché"),
            _ => trial.verdict.title(),
        };
        let mut block = self.styled(
            style,
            &text!("{sign} {name}: {verdict}", "{sign} {name} : {verdict}", verdict = verdict),
        );
        if has_details && trial.case.expected.is_none() {
            block += &self.verbatim(&String::from_utf8_lossy(&trial.outcome.stdout), 1000, 1000);
        }
        block + &if has_details { self.stderr(&trial.outcome, None) } else { String::new() }
    }

    fn place(self, place: &Place, file: &str, source: &str) -> String {
        let line = place.line;
        let heading = text!(
            "{file}, line {line}: {message}",
            "{file}, ligne {line} : {message}",
            message = place.message
        );
        let values = place
            .values
            .iter()
            .map(|(name, value)| format!("  {}\n", cropped(&format!("{name} = {value}"), self.width - 3)));
        let question = place.question.iter().map(|question| self.paragraph(question));
        [self.styled(NOTICE, &heading), self.source(&excerpt::around(source, line))]
            .into_iter()
            .chain(values)
            .chain(question)
            .collect()
    }
}

fn sign(verdict: Verdict) -> (anstyle::Style, char) {
    if verdict == Verdict::Accepted { (GOOD, '✓') } else { (BAD, '✗') }
}
