//! A finding as a page, or as a part of one, with the player.

use askama::Template;

use super::comparison::Comparison;
use super::{Checked, FailureReport, Finding};
use crate::engine::check::Verdict;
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
    checked: &'a Checked<'a>,
    lang: Lang,
}

#[derive(Template)]
#[template(path = "engine/report/finding.html")]
struct Section<'a> {
    finding: &'a Finding,
    lang: Lang,
}

impl Section<'_> {
    fn comparison(account: &FailureReport) -> Comparison {
        account.comparison(30, 60)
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

pub fn checked(checked: &Checked, lang: Lang) -> String {
    let title = format!("{} · {}", checked.program, checked.finding.verdict().title().get(lang));
    page(&title, &CheckBody { checked, lang }.to_string(), lang)
}
