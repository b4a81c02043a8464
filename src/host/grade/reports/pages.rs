//! The class's page, and each student's own.
//!
//! The class's page also holds its marks as JSON, and each counterexample between two comments, so that
//! `--update` can read it back.

use std::path::Path;

use askama::Template;
use serde_json::Value;

use super::feedback;
use super::marks::Marks;
use super::row::{Mark, Row, decimal, one_line};
use crate::engine::check::Verdict;
use crate::engine::puzzle::Group;
use crate::engine::report::html;
use crate::host::grade::marking::{Assessment, Assignment, Part};
use crate::text::{Lang, counted};

/// The most markup that the class's page takes for one counterexample. A larger one gets a picture alone.
const HEAVIEST_EVIDENCE: usize = 48 << 10;
const MARKS_START: &str = "<template id=\"marks\">";
const MARKS_END: &str = "</template>";
const EVIDENCE_END: &str = "<!-- end of evidence -->";

#[derive(Template)]
#[template(path = "host/grade/reports/class.html")]
struct ClassBody<'a> {
    marks: &'a Marks<'a>,
    assignment: &'a Assignment<'a>,
    /// That of the students' pages.
    folder: &'a Path,
    lang: Lang,
}

#[derive(Template)]
#[template(path = "host/grade/reports/feedback.html")]
struct FeedbackBody<'a> {
    row: &'a Row,
    assessments: &'a [Assessment],
    assignment: &'a Assignment<'a>,
    seal: String,
    lang: Lang,
}

#[derive(Template)]
#[template(path = "host/grade/reports/still.html")]
struct Still {
    headline: String,
    picture: Option<String>,
    lang: Lang,
}

impl Marks<'_> {
    pub(super) fn page(&self, folder: &Path) -> String {
        let (assignment, lang) = (self.assignment, self.lang);
        let title = format!("{} · {}", assignment.title().get(lang), lang.pick("Marks", "Notes"));
        let marks = self.json_with(|row, keys| {
            keys["page"] = row.page.clone().into();
            keys["failure"].take();
            let exercises = keys.get_mut("exercises").and_then(Value::as_array_mut).into_iter().flatten();
            exercises.for_each(|exercise| _ = exercise["failure"].take());
        });
        // These signs occur only in JSON's strings, where they can be escaped.
        let marks = marks.to_string().replace('<', "\\u003c").replace('&', "\\u0026");
        let body = ClassBody { marks: self, assignment, folder, lang };
        html::page(&title, &format!("{body}\n{MARKS_START}{marks}{MARKS_END}"), lang)
    }
}

impl ClassBody<'_> {
    fn link(&self, row: &Row) -> Option<String> {
        row.page.as_ref().map(|name| feedback::link(self.folder, name))
    }

    /// Those of the only exercise. A sheet has a column for each exercise instead.
    fn groups(&self) -> &[Group] {
        if self.assignment.sheet_title.is_some() { &[] } else { self.assignment.exercises[0].exam.groups() }
    }

    fn label(&self, exercise: &usize) -> String {
        self.assignment.label(*exercise)
    }

    fn about(&self, exercise: &usize, words: &str) -> String {
        self.assignment.about(*exercise, words)
    }

    fn evidence(&self, row: &usize, exercise: &usize) -> String {
        format!(
            "{}{}{EVIDENCE_END}",
            evidence_start(*row, *exercise),
            self.marks.rows[*row].marks[*exercise].evidence
        )
    }
}

fn evidence_start(row: usize, exercise: usize) -> String {
    format!("<!-- evidence {row} {exercise} -->")
}

pub fn embedded_marks(page: &str) -> Option<Value> {
    serde_json::from_str(page.split_once(MARKS_START)?.1.split_once(MARKS_END)?.0).ok()
}

/// `rows` are those of `page`, in its order.
pub fn restore_evidence(mut page: &str, rows: &mut [Row]) {
    for (index, row) in rows.iter_mut().enumerate() {
        for (exercise, mark) in row.marks.iter_mut().enumerate() {
            let found = page
                .split_once(&evidence_start(index, exercise))
                .and_then(|(_, rest)| rest.split_once(EVIDENCE_END));
            if let Some((evidence, rest)) = found {
                (mark.evidence, page) = (evidence.into(), rest);
            }
        }
    }
}

/// The class of style that colours a score.
fn tone(score: Option<f64>) -> &'static str {
    match score {
        None => "muted",
        Some(100.0) => "good",
        Some(0.0) => "bad",
        Some(_) => "partial",
    }
}

impl Mark {
    fn tone(&self) -> &'static str {
        tone(self.score.map(f64::from))
    }

    fn shown_score(&self) -> String {
        self.score.map_or("–".into(), |score| score.to_string())
    }
}

impl Assignment<'_> {
    fn tone(&self, row: &Row) -> &'static str {
        tone(row.total(self, 100.0))
    }

    fn scale(&self, lang: Lang) -> String {
        decimal(self.options.out_of, lang)
    }

    /// The part of the scale that an exercise is worth.
    fn worth(&self, exercise: &Part) -> f64 {
        self.options.out_of * exercise.weight / self.exercises.iter().map(|own| own.weight).sum::<f64>()
    }
}

impl FeedbackBody<'_> {
    /// As in "7.5 / 10".
    fn earned(&self, exercise: &Part, mark: &Mark) -> String {
        let worth = self.assignment.worth(exercise);
        let earned =
            mark.score.map_or("–".into(), |score| decimal(worth * f64::from(score) / 100.0, self.lang));
        format!("{earned} / {}", decimal(worth, self.lang))
    }

    /// Rounded down, so that a group with a failure never shows 100.
    fn percent(&self, share: &f64) -> String {
        decimal((share * 1000.0 + 1e-6).floor() / 10.0, self.lang) + self.lang.pick("%", "\u{a0}%")
    }
}

/// It is made from one row, so it cannot tell of another.
pub fn feedback(
    row: &Row,
    assessments: &[Assessment],
    assignment: &Assignment,
    name: &str,
    lang: Lang,
) -> String {
    let title = format!("{} · {}", row.name(), assignment.title().get(lang));
    let body = FeedbackBody { row, assessments, assignment, seal: feedback::seal(name), lang };
    html::page(&title, &body.to_string(), lang)
}

/// What the class's page shows of a failure. Empty if there is none.
pub fn evidence(assessment: &Assessment, lang: Lang) -> String {
    let Some(finding) = assessment.result.as_ref().ok().map(|judged| &judged.finding) else {
        return String::new();
    };
    match html::finding(finding, lang) {
        _ if finding.verdict() == Verdict::Accepted => String::new(),
        whole if whole.len() <= HEAVIEST_EVIDENCE => whole,
        _ => {
            let picture = finding.failed().and_then(|failed| html::picture(failed.trace.as_ref()?, lang));
            Still { headline: finding.headline().get(lang).into(), picture, lang }.to_string()
        }
    }
}
