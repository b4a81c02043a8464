//! A finding as a page, or as a part of one, with the player.

use askama::Template;

use super::excerpt::{self, StderrLine};
use super::{FailureReport, Finding, Invocation, Judgement, Report};
use crate::engine::check::Verdict;
use crate::engine::locate::Place;
use crate::engine::render::html::{self, SCRIPT};
use crate::text::{Lang, Text, printable};

/// What a page that holds a [`finding`] needs, besides [`html::STYLE`].
pub const STYLE: &str = include_str!("report.css");

#[derive(Template)]
#[template(path = "engine/report/page.html")]
struct Page<'a> {
    title: &'a str,
    lang: Lang,
    body: &'a str,
    style: [&'a str; 2],
    script: &'a str,
}

#[derive(Template)]
#[template(path = "engine/report/check.html")]
struct CheckBody<'a> {
    report: &'a Report,
    invocation: &'a Invocation,
    lang: Lang,
}

#[derive(Template)]
#[template(path = "engine/report/finding.html")]
struct Section<'a> {
    finding: &'a Finding,
    lang: Lang,
}

impl Section<'_> {
    fn source(&self) -> &str {
        self.finding.source.as_ref().map_or("", |source| &source.text)
    }

    fn heading(&self, place: &Place) -> Text {
        let (line, message) = (place.line, &place.message);
        match self.finding.verdict() {
            Verdict::Accepted => text!(
                "Undefined behaviour, which may fail on another machine. Line {line}: {message}",
                "Comportement indéfini, qui peut échouer sur une autre machine. Ligne {line} : {message}",
                message = message
            ),
            _ => text!("Line {line}: {message}", "Ligne {line} : {message}", message = message),
        }
    }

    fn stderr(&self, failed: &FailureReport) -> String {
        let line = |line| match line {
            StderrLine::Written(text) => text,
            StderrLine::Cut(words) => format!("⋮ {}", words.get(self.lang)),
        };
        excerpt::stderr(&failed.failure.trial.outcome, Some(60))
            .into_iter()
            .map(line)
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Words in which `code` stands between backticks: each piece, and whether it is code.
    fn pieces(&self, words: &Text) -> Vec<(String, bool)> {
        words.get(self.lang).split('`').map(printable).zip([false, true].into_iter().cycle()).collect()
    }
}

/// A whole page that needs no network. `body` is markup, and `title` is text.
pub fn page(title: &str, body: &str, lang: Lang) -> String {
    Page { title: &printable(title), lang, body, style: [html::STYLE, STYLE], script: SCRIPT }.to_string()
}

/// The failing input, the outputs, the mistake and the player; or the compiler's words; or nothing.
pub fn finding(finding: &Finding, lang: Lang) -> String {
    Section { finding, lang }.to_string()
}

pub fn report(report: &Report, invocation: &Invocation, lang: Lang) -> String {
    let title = format!("{} · {}", invocation.program, report.finding.verdict().title().get(lang));
    page(&title, &CheckBody { report, invocation, lang }.to_string(), lang)
}
