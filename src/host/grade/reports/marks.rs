//! The marks of a class, and what every report says of them.

use std::cmp::Reverse;

use super::row::{Mark, Row, Status, decimal, one_line};
use crate::engine::check::Verdict;
use crate::host::grade::intake::{SkipReason, listed};
use crate::host::grade::marking::Assignment;
use crate::text::{Lang, Text, counted};

pub struct Marks<'a> {
    pub(super) assignment: &'a Assignment<'a>,
    pub(super) lang: Lang,
    /// In alphabetical order.
    pub(super) rows: Vec<Row>,
    /// The entries that are nobody's submission.
    pub(super) left_aside: &'a [String],
}

/// A bar of the chart: one mistake in one exercise, and the rows that make it.
pub(super) struct Tally {
    pub title: String,
    /// Whether it has a name, rather than just a verdict.
    pub is_named: bool,
    pub exercise: usize,
    pub rows: Vec<usize>,
}

/// A mark that waits for the teacher.
pub(super) struct Pending {
    pub student: String,
    pub comment: String,
    pub advice: String,
}

impl Assignment<'_> {
    /// What an exercise is called in a column.
    pub(super) fn label(&self, exercise: usize) -> String {
        let id = |index: usize| &self.exercises[index].exam.puzzle.spec().id;
        let is_shared = (0..self.exercises.len()).any(|other| other != exercise && id(other) == id(exercise));
        one_line(&if is_shared {
            format!("{} ({})", id(exercise), exercise + 1)
        } else {
            id(exercise).clone()
        })
    }

    /// `words`, after the name of their exercise if there is a sheet.
    pub(super) fn about(&self, exercise: usize, words: &str) -> String {
        if self.sheet_title.is_some() { format!("{} · {words}", self.label(exercise)) } else { words.into() }
    }

    /// The row's mark on the scale, or `blank`.
    pub(super) fn shown_mark(&self, row: &Row, blank: &str, lang: Lang) -> String {
        row.total(self, self.options.out_of).map_or(blank.into(), |mark| decimal(mark, lang))
    }

    /// The cases that everyone got and how they count, as sentences.
    pub(super) fn conditions(&self) -> Text {
        let (seed, cases) = (self.options.seed, self.exercises.iter().map(|own| own.exam.cases()).sum());
        let mut sentences = vec![text!(
            "Marked on {cases}, made from seed {seed}.",
            "Notation sur {cases}, avec la graine {seed}.",
            cases = counted(cases, "input", "entrée")
        )];
        sentences.push(match self.options.is_partial {
            true => Text::new(
                "A group's points follow the weighted share of its inputs passed, beyond what a constant answer passes.",
                "Les points d'un groupe suivent la part pondérée de ses entrées réussies, au-delà de ce que réussit une réponse constante.",
            ),
            false => Text::new(
                "Each group of points is all or nothing.",
                "Chaque groupe de points se gagne en entier ou pas du tout.",
            ),
        });
        sentences.extend(self.options.forgives.then_some(Text::new(
            "Prompts, spacing and the exit status are forgiven.",
            "Les textes avant la réponse, les espaces et le code de sortie sont tolérés.",
        )));
        Text::join(&sentences, " ")
    }
}

impl Marks<'_> {
    /// Each mark, with the indices of its row and of its exercise.
    pub(super) fn each(&self) -> impl Iterator<Item = (usize, usize, &Mark)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(row, own)| {
            own.marks.iter().enumerate().map(move |(exercise, mark)| (row, exercise, mark))
        })
    }

    pub(super) fn pending(&self) -> Vec<Pending> {
        let pending = |(row, exercise, mark): (usize, usize, &Mark)| Pending {
            student: self.rows[row].name(),
            comment: self.assignment.about(exercise, &mark.comment(self.lang)),
            advice: one_line(mark.advice.as_deref().unwrap_or_default()),
        };
        self.each().filter(|(.., mark)| mark.score.is_none()).map(pending).collect()
    }

    /// The commonest first.
    pub(super) fn mistakes(&self) -> Vec<Tally> {
        let mut tallies: Vec<Tally> = Vec::new();
        for (row, exercise, mark) in self.each() {
            let verdict = mark.verdict.title();
            let title = match (&mark.mistake, mark.verdict) {
                (Some(mistake), _) => Text::same(mistake),
                (_, Status::Skipped(_) | Status::Judged(Verdict::Accepted)) => continue,
                (_, Status::Judged(Verdict::CompileError)) => verdict,
                _ => text!("{verdict}, cause unknown", "{verdict}, cause inconnue", verdict = verdict),
            };
            let title = self.assignment.about(exercise, &one_line(title.get(self.lang)));
            match tallies.iter_mut().find(|tally| tally.title == title) {
                Some(tally) => tally.rows.push(row),
                None => {
                    tallies.push(Tally { title, is_named: mark.mistake.is_some(), exercise, rows: vec![row] })
                }
            }
        }
        tallies.sort_by_key(|tally| (Reverse(tally.rows.len()), !tally.is_named));
        tallies
    }

    /// The mean and the median, on the scale, of those who have a mark.
    pub(super) fn averages(&self) -> Option<[f64; 2]> {
        let out_of = self.assignment.options.out_of;
        let mut marks: Vec<_> =
            self.rows.iter().filter_map(|row| row.total(self.assignment, out_of)).collect();
        marks.sort_by(f64::total_cmp);
        let middle = &marks[marks.len().checked_sub(1)? / 2..=marks.len() / 2];
        let precision = if out_of < 100.0 { 100.0 } else { 10.0 };
        Some(
            [&marks, middle].map(|marks| {
                (marks.iter().sum::<f64>() / marks.len() as f64 * precision).round() / precision
            }),
        )
    }

    pub(super) fn shown_averages(&self) -> [String; 2] {
        self.averages().map_or(["–".into(), "–".into()], |both| both.map(|mark| decimal(mark, self.lang)))
    }

    pub(super) fn accepted(&self) -> usize {
        self.rows.iter().filter(|row| row.is_accepted()).count()
    }

    /// What the teacher should know of the class as a whole.
    pub(super) fn remarks(&self) -> Vec<Text> {
        let has_lapsed =
            |row: &&Row| row.marks.iter().any(|mark| mark.right_but_for.is_some() && !mark.is_accepted());
        let lapsed: Vec<_> = self.rows.iter().filter(has_lapsed).map(Row::name).collect();
        let lapses = text!(
            "right but for a prompt, spacing or the exit status, which `--forgive` would pass: {who}",
            "programme juste, à part un texte avant la réponse, les espaces ou le code de sortie, ce que `--forgive` tolérerait : {who}",
            who = listed(&lapsed)
        );
        let names = one_line(&self.left_aside.join(", "));
        let aside = text!("not taken for a submission: {names}", "dedale n'a pas vu de rendu dans : {names}");
        (!lapsed.is_empty())
            .then_some(lapses)
            .into_iter()
            .chain((!names.is_empty()).then_some(aside))
            .collect()
    }

    /// [`Self::remarks`], then for each fault of this machine's, whom it kept from being marked.
    pub fn notes(&self) -> Vec<Text> {
        let mut faults: Vec<(&Mark, Vec<String>)> = Vec::new();
        for (row, _, mark) in
            self.each().filter(|(.., mark)| mark.verdict == Status::Skipped(SkipReason::NotMarked))
        {
            match faults.iter_mut().find(|(known, _)| known.remark == mark.remark) {
                Some((_, students)) => students.push(self.rows[row].name()),
                None => faults.push((mark, vec![self.rows[row].name()])),
            }
        }
        let notes = |(mark, students): (&Mark, Vec<String>)| {
            let why = mark.reason.as_ref().unwrap_or(&mark.remark);
            let note =
                text!("no mark for {who}: {why}", "pas de note pour {who} : {why}", who = listed(&students));
            [note].into_iter().chain(mark.advice.as_ref().map(Text::same))
        };
        self.remarks().into_iter().chain(faults.into_iter().flat_map(notes)).collect()
    }
}
