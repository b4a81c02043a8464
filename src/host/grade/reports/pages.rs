//! The class's page, and each student's own.

use askama::Template;

use super::{Marks, Row, conditions, feedback, one_line};
use crate::engine::render::svg;
use crate::engine::report::{Finding, html};
use crate::host::grade::Exam;
use crate::text::{Lang, counted};

/// The most markup that the class's page takes for a student's player. A larger map gets a still picture.
const HEAVIEST_PLAYER: usize = 32 << 10;
/// Past this, as with a route of 100,000 turns, the picture is of the first step: the map alone.
const HEAVIEST_PICTURE: usize = 96 << 10;

#[derive(Template)]
#[template(path = "host/grade/reports/class.html")]
struct ClassBody<'a> {
    marks: &'a Marks<'a>,
    exam: &'a Exam<'a>,
    /// To each student's page.
    links: &'a [String],
    lang: Lang,
}

#[derive(Template)]
#[template(path = "host/grade/reports/feedback.html")]
struct FeedbackBody<'a> {
    row: &'a Row<'a>,
    finding: Option<&'a Finding>,
    evidence: &'a str,
    exam: &'a Exam<'a>,
    seal: String,
    lang: Lang,
}

#[derive(Template)]
#[template(path = "host/grade/reports/still.html")]
struct Still {
    headline: String,
    picture: String,
    lang: Lang,
}

impl Marks<'_> {
    pub(super) fn page(&self, links: &[String]) -> String {
        let (exam, lang) = (self.exam, self.lang);
        let title = format!("{} · {}", exam.puzzle.spec().title.get(lang), lang.pick("Marks", "Notes"));
        html::page(&title, &ClassBody { marks: self, exam, links, lang }.to_string(), lang)
    }
}

impl Row<'_> {
    /// The class of style that colours its score.
    fn tone(&self) -> &'static str {
        match self.score() {
            None => "muted",
            Some(_) if self.mark.is_accepted() => "good",
            Some(0) => "bad",
            Some(_) => "partial",
        }
    }

    fn shown_score(&self) -> String {
        self.score().map_or("–".into(), |score| score.to_string())
    }
}

/// It is made from one row, so it cannot tell of another. `evidence` is the finding's markup.
pub fn feedback(
    row: &Row,
    finding: Option<&Finding>,
    evidence: &str,
    exam: &Exam,
    name: &str,
    lang: Lang,
) -> String {
    let title = format!("{} · {}", row.student(), exam.puzzle.spec().title.get(lang));
    let body = FeedbackBody { row, finding, evidence, exam, seal: feedback::seal(name), lang };
    html::page(&title, &body.to_string(), lang)
}

/// What the class's page shows of a finding whose full markup is `whole`.
pub fn evidence(finding: Option<&Finding>, whole: String, lang: Lang) -> String {
    match finding.and_then(|finding| Some((finding, finding.failed()?.trace.as_ref()?))) {
        Some((finding, trace)) if whole.len() > HEAVIEST_PLAYER => {
            let mut picture = svg::picture(trace, trace.key_step, lang);
            if picture.len() > HEAVIEST_PICTURE {
                picture = svg::picture(trace, 0, lang);
            }
            Still { headline: finding.headline().get(lang).into(), picture, lang }.to_string()
        }
        _ => whole,
    }
}
