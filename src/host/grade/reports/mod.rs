//! The marks of a class, as a table, a spreadsheet, JSON and pages.

mod csv;
mod feedback;
mod json;
mod outputs;
mod pages;
mod table;

use std::cmp::Reverse;

pub use feedback::FEEDBACK_SUFFIX;
pub use outputs::Outputs;
use tempfile::TempPath;

use super::intake::{Submission, listed};
use super::mark::{Mark, Status};
use super::{Class, Exam};
use crate::engine::batch::all_in_order;
use crate::engine::check::Verdict;
use crate::engine::error::{Error, Result};
use crate::engine::report::Finding;
use crate::host::threads::Threads;
use crate::text::{Lang, Text, counted, printable_char};

pub struct Marks<'a> {
    exam: &'a Exam<'a>,
    lang: Lang,
    rows: Vec<Row<'a>>,
}

/// All that is kept of a submission. What no report asks for stays empty.
struct Row<'a> {
    submission: &'a Submission,
    mark: Mark,
    /// For JSON.
    failure: serde_json::Value,
    /// Markup for the class's page.
    evidence: String,
    /// The student's own page, which waits on disk.
    feedback: Option<TempPath>,
}

/// A bar of the chart: one mistake, and the ranks of the rows that make it.
struct Tally {
    title: Text,
    /// Whether it has a name, rather than just a verdict.
    is_named: bool,
    rows: Vec<usize>,
}

impl<'a> Marks<'a> {
    /// Marks everyone. `on_mark` is given each student's name and result, as they come.
    pub fn of(
        class: &'a Class,
        exam: &'a Exam<'a>,
        outputs: &Outputs,
        (lang, jobs): (Lang, usize),
        on_mark: &(dyn Fn(&Text) + Sync),
    ) -> Result<Self> {
        // Compiling takes one core whatever is done, so the cores go to students rather than to cases.
        let students = jobs.min(class.submissions.len());
        let rows = pollster::block_on(all_in_order(
            &Threads(students),
            class.submissions.iter().enumerate(),
            async |(rank, submission)| {
                let (mark, finding) = exam.mark(submission, &Threads(jobs / students)).await?;
                let mut row = Row {
                    submission,
                    mark,
                    failure: Default::default(),
                    evidence: String::new(),
                    feedback: None,
                };
                row.keep(finding.as_ref(), exam, outputs, rank, lang)?;
                let student = row.student();
                on_mark(&text!(
                    "{student}: {verdict}",
                    "{student} : {verdict}",
                    verdict = row.mark.verdict()
                ));
                Ok(row)
            },
        ))?;
        match rows.iter().map(|row| row.mark.fault()).collect::<Option<Vec<_>>>().as_deref() {
            Some([first, ..]) => {
                Err(Error { kind: crate::engine::error::ErrorKind::Fault, ..(*first).clone() })
            }
            _ => Ok(Self { exam, lang, rows }),
        }
    }

    /// For each fault of this machine's, whom it kept from being marked, and what to do about it.
    pub fn notes(&self) -> Vec<Text> {
        let mut faults: Vec<(&Error, Vec<String>)> = Vec::new();
        for (row, fault) in self.rows.iter().filter_map(|row| Some((row, row.mark.fault()?))) {
            match faults.iter_mut().find(|(known, _)| known.message == fault.message) {
                Some((_, students)) => students.push(row.student()),
                None => faults.push((fault, vec![row.student()])),
            }
        }
        let notes = |(fault, students): (&Error, Vec<String>)| {
            let note = text!(
                "no mark for {who}: {why}",
                "pas de note pour {who} : {why}",
                who = listed(&students),
                why = fault.message
            );
            [note].into_iter().chain(fault.help.clone())
        };
        faults.into_iter().flat_map(notes).collect()
    }

    /// The commonest first.
    fn mistakes(&self) -> Vec<Tally> {
        let mut tallies: Vec<Tally> = Vec::new();
        for (rank, Row { mark, .. }) in self.rows.iter().enumerate() {
            let title = match (&mark.mistake, &mark.standing) {
                (Some(mistake), _) => mistake.title.clone(),
                (_, Status::Blocked(_) | Status::Judged(Verdict::Accepted)) => continue,
                (_, Status::Judged(Verdict::CompileError)) => mark.verdict(),
                _ => text!("{verdict}, cause unknown", "{verdict}, cause inconnue", verdict = mark.verdict()),
            };
            match tallies.iter_mut().find(|tally| tally.title == title) {
                Some(tally) => tally.rows.push(rank),
                None => tallies.push(Tally { title, is_named: mark.mistake.is_some(), rows: vec![rank] }),
            }
        }
        tallies.sort_by_key(|tally| (Reverse(tally.rows.len()), !tally.is_named));
        tallies
    }

    /// The mean and the median, over those who could be marked.
    fn averages(&self) -> [String; 2] {
        let mut scores: Vec<_> = self.rows.iter().filter_map(Row::score).collect();
        scores.sort_unstable();
        let middle = &scores[(scores.len() - 1) / 2..=scores.len() / 2];
        [&scores, middle].map(|scores| {
            let mean = f64::from(scores.iter().sum::<u32>()) / scores.len() as f64;
            format!("{mean:.1}").trim_end_matches(".0").replace('.', self.lang.pick(".", ","))
        })
    }

    fn accepted(&self) -> usize {
        self.rows.iter().filter(|row| row.mark.is_accepted()).count()
    }
}

impl Row<'_> {
    fn keep(
        &mut self,
        finding: Option<&Finding>,
        exam: &Exam,
        outputs: &Outputs,
        rank: usize,
        lang: Lang,
    ) -> Result<()> {
        if let Some(finding) = finding.filter(|_| outputs.has_json()) {
            self.failure = json::failure(finding, lang);
        }
        if let Some(name) = outputs.feedback_name(rank) {
            let whole = finding
                .map(|finding| crate::engine::report::html::finding(finding, lang))
                .unwrap_or_default();
            self.feedback =
                Some(feedback::put_aside(&pages::feedback(self, finding, &whole, exam, name, lang))?);
            self.evidence = pages::evidence(finding, whole, lang);
        }
        Ok(())
    }

    /// Safe to show.
    fn student(&self) -> String {
        one_line(&self.submission.student)
    }

    /// `None` if it was not marked.
    fn score(&self) -> Option<u32> {
        self.mark.fault().is_none().then(|| self.mark.score())
    }

    /// The points of each group, then the score, with `blank` for each if it was not marked.
    fn figures(&self, blank: &str) -> Vec<String> {
        let figures = self.mark.points.iter().copied().chain([self.mark.score()]);
        figures.map(|figure| self.score().map_or(blank.into(), |_| figure.to_string())).collect()
    }

    /// Safe to show, and empty if there is none.
    fn remark(&self, lang: Lang) -> String {
        self.mark.remark().map(|remark| one_line(remark.get(lang))).unwrap_or_default()
    }
}

fn one_line(words: &str) -> String {
    words.chars().map(printable_char).collect()
}

/// The cases that everyone got, as a sentence.
fn conditions(exam: &Exam) -> Text {
    let seed = exam.terms.seed;
    text!(
        "Marked on {cases}, made from seed {seed}. Each group of points is all or nothing.",
        "Notation sur {cases}, tirées de la graine {seed}. Chaque groupe de points se gagne en entier ou pas du tout.",
        cases = counted(exam.cases(), "input", "entrée")
    )
}
