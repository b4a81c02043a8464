//! Habits: mistakes in how a program talks to a judge, whatever the puzzle and the language.
//!
//! Each is known by its symptoms, and where it can be, by an experiment: the program is right once it is given
//! what it was expecting.

mod source;
mod words;

use std::sync::Arc;

use words::Habit;

use super::case::Case;
use super::context::Context;
use super::judge::{Trial, Verdict};
use super::matcher::Matcher;
use super::matrix::spread;
use super::symptoms::Diagnosis;
use crate::engine::batch::first_in_order;
use crate::engine::compare::first_difference;
use crate::engine::error::Result;
use crate::engine::program::{Run, Symptom, Termination};

/// How many inputs an experiment must succeed on.
const EXPERIMENTS: usize = 6;

pub struct Habits<'a> {
    pub context: Context<'a>,
    pub matcher: &'a Matcher<'a>,
    pub failure: &'a Trial,
}

/// The habit that kept a source from compiling, if any.
pub fn of_compile_error(source: &str, messages: &str) -> Option<Diagnosis> {
    source::is_python_2(source, messages).then(|| Habit::Python2.into())
}

impl Habits<'_> {
    /// The habits of a program whose answer is right. They outrank the model of any mistake.
    pub async fn of_a_right_answer(&self) -> Result<Option<Diagnosis>> {
        let Trial { case, outcome, verdict, .. } = self.failure;
        if let Some(code) = outcome.chosen_status()
            && !outcome.stdout.trim_ascii().is_empty()
            && case.expected.is_some()
            && self.context.judge.accepts(case, &outcome.stdout).await?
        {
            return Ok(Some(Habit::ExitStatus(code).into()));
        }
        let is_right_but_for_spacing = |trial: &Trial| {
            let ink = |text: &[u8]| {
                text.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect::<Vec<_>>()
            };
            trial.verdict == Verdict::WrongAnswer
                && ink(&trial.outcome.stdout) == ink(trial.case.answer().as_bytes())
        };
        let is_spacing = *verdict == Verdict::WrongAnswer
            && is_right_but_for_spacing(self.failure)
            && self
                .matcher
                .always(async |trial| Ok(trial.passed() || is_right_but_for_spacing(trial)))
                .await?;
        Ok(is_spacing.then(|| Habit::Spacing.into()))
    }

    /// The other habits. A cause comes before its effects: a program that reads a file also prints nothing.
    pub async fn of_a_wrong_one(&self) -> Result<Option<Diagnosis>> {
        let habit = if source::is_python_2(self.source(), &self.failure.outcome.stderr) {
            Some(Habit::Python2)
        } else if let Some(name) = self.file_used().await? {
            Some(Habit::UsesFiles(name))
        } else if self.reads_test_count().await? {
            Some(Habit::ReadsTestCount)
        } else if self.has_several_readers().await? {
            Some(Habit::SeveralReaders)
        } else if self.never_ends() {
            Some(Habit::EndlessLoop)
        } else {
            self.constant_output().await?
        };
        Ok(habit.map(Diagnosis::from))
    }

    fn source(&self) -> &str {
        self.context.judge.program.source.as_ref().map_or("", |source| &source.text)
    }

    /// Whether the program is right once its input is rewritten: on the failing case, and small ones of every size.
    async fn passes_with(&self, rewrite: impl Fn(&str) -> String + Sync) -> Result<bool> {
        let judge = self.context.judge;
        let fails = async |case: Arc<Case>| {
            let input = rewrite(&case.input);
            Ok(judge
                .judge_run(case, judge.run_within(input.as_bytes(), judge.short_timeout()))
                .await?
                .if_failed())
        };
        // By itself first, since nearly every program stops there.
        if fails(self.failure.case.clone()).await?.is_some() {
            return Ok(false);
        }
        // A program that is lost in its input may always say "No", and be right.
        let pool = &self.context.plan.matrix.pool;
        let other_answer = pool.iter().find(|case| case.answer() != self.failure.case.answer());
        if other_answer.is_none() && !self.matcher.always(async |trial| Ok(!trial.passed())).await? {
            return Ok(false);
        }
        let experiments = other_answer.cloned().into_iter().chain(spread(pool, EXPERIMENTS));
        Ok(first_in_order(self.context.executor, experiments, fails).await?.is_none())
    }

    async fn reads_test_count(&self) -> Result<bool> {
        self.passes_with(|input| format!("1\n{input}")).await
    }

    /// A file that the source names, if the program does better once the input is there and the output is
    /// taken from there, or if it dies for want of one.
    async fn file_used(&self) -> Result<Option<Option<String>>> {
        let (judge, Trial { case, outcome, .. }) = (self.context.judge, self.failure);
        let names = source::file_names(self.source());
        if source::lacks_a_file(&outcome.stderr) {
            return Ok(Some(names.into_iter().find(|name| outcome.stderr.contains(name))));
        }
        let plain: Vec<_> =
            names.iter().map(String::as_str).filter(|name| !name.contains(['/', '\\', ':'])).collect();
        for output_file in
            [None].into_iter().chain(plain.iter().copied().map(Some)).filter(|_| !plain.is_empty())
        {
            let inputs = plain
                .iter()
                .filter(|&&name| Some(name) != output_file)
                .map(|&name| (name, case.input.as_bytes()));
            // The judge takes a run without files for one that follows the puzzle's own.
            let files: Vec<_> = inputs.chain([("input.dedale", &b""[..])]).collect();
            let run = Run {
                files: &files,
                output_file,
                ..judge.run_within(case.input.as_bytes(), 4 * judge.short_timeout())
            };
            let trial = judge.judge_run(case.clone(), run).await?;
            let now_prints = outcome.stdout.trim_ascii().is_empty()
                && trial.verdict == Verdict::WrongAnswer
                && !trial.outcome.stdout.trim_ascii().is_empty();
            if trial.passed() || now_prints {
                return Ok(Some(Some(plain[0].to_owned())));
            }
        }
        // A path that leads elsewhere cannot be supplied, so all that shows is that the input makes no difference.
        let elsewhere = names.iter().find(|name| !plain.contains(&name.as_str()));
        let is_unmoved = async |trial: &Trial| {
            Ok(trial.outcome.stdout == outcome.stdout && trial.verdict == self.failure.verdict)
        };
        Ok(if elsewhere.is_some() && self.matcher.always(is_unmoved).await? {
            Some(elsewhere.cloned())
        } else {
            None
        })
    }

    /// A reader takes a whole block of the input and keeps it. If each line fills a block, nothing is lost.
    async fn has_several_readers(&self) -> Result<bool> {
        let readers = source::readers(self.source());
        if readers == 0 && !self.source().is_empty() {
            return Ok(false);
        }
        let starves = self.failure.outcome.symptom() == Some(Symptom::ReadPastEnd);
        for (block, lines) in [(8192, usize::MAX), (4096, usize::MAX), (8192, 1), (4096, 1)] {
            let padded = |input: &str| {
                let pad = |(index, line): (usize, &str)| {
                    if index < lines { format!("{line:block$}") } else { line.to_owned() }
                };
                input.split_inclusive('\n').enumerate().map(pad).collect()
            };
            if (starves || readers > 0) && self.passes_with(padded).await? {
                return Ok(true);
            }
        }
        // With two readers, nothing past the first one's lines is ever read.
        let reads_nothing = async |trial: &Trial| Ok(!trial.passed());
        Ok(readers >= 2
            && self.failure.verdict == Verdict::Crash
            && self.matcher.always(reads_nothing).await?)
    }

    fn never_ends(&self) -> bool {
        let Trial { case, outcome, verdict, time_given, .. } = self.failure;
        let was_busy = outcome.cpu >= *time_given / 2;
        case.is_small() && (*verdict == Verdict::OutputLimit || (*verdict == Verdict::TimeLimit && was_busy))
    }

    async fn constant_output(&self) -> Result<Option<Habit>> {
        let (printed, pool) = (&self.failure.outcome.stdout, &self.context.plan.matrix.pool);
        let is_same = async |trial: &Trial| {
            let ended_well = trial.outcome.termination == Termination::Finished;
            Ok(ended_well && first_difference(printed, &trial.outcome.stdout).is_none())
        };
        if self.failure.verdict != Verdict::WrongAnswer || !self.matcher.always(is_same).await? {
            return Ok(None);
        }
        if printed.trim_ascii().is_empty() {
            return Ok(Some(Habit::NoOutput));
        }
        // Where nearly every input has one answer, printing it says little.
        let others =
            pool.iter().filter(|case| first_difference(case.answer().as_bytes(), printed).is_some()).count();
        Ok((4 * others >= pool.len()).then_some(Habit::IgnoresInput))
    }
}
