//! A finding as a page, or as a part of one, with the player.

use askama::Template;
use askama::filters::{Html, escape};

use super::comparison::{Comparison, Difference, Stretch};
use super::excerpt::{self, StderrLine};
use super::{FailureReport, Finding, Invocation, Judgement, Report};
use crate::engine::check::{Trial, Verdict};
use crate::engine::language::messages;
use crate::engine::locate::Place;
use crate::engine::render::html;
use crate::engine::render::svg;
use crate::engine::trace::Trace;
use crate::text::{Lang, Text, printable};

/// What a page that holds a [`finding`] needs, besides the player's.
const STYLE: &str = include_str!("report.css");
const SCRIPT: &str = include_str!("report.js");

/// An input or an output within these is shown whole.
const MOST_LINES: usize = 110;
const LONGEST_LINE: usize = 240;
/// What fits on a phone, beside a label.
const PHONE_COLUMNS: usize = 24;
const HEAVIEST_PICTURE: usize = 192 << 10;

#[derive(Template)]
#[template(path = "engine/report/page.html")]
struct Page<'a> {
    title: &'a str,
    lang: Lang,
    body: &'a str,
    style: [&'a str; 2],
    scripts: [&'a str; 2],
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
                "Undefined behaviour: the program may fail on another machine. Line {line}: {message}",
                "Comportement indéfini : le programme peut échouer sur une autre machine. Ligne {line} : {message}",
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

    /// The runtime's own last word, which a long trace would bury.
    fn cause(&self, failed: &FailureReport) -> Option<String> {
        let trial = &failed.failure.trial;
        let cause = messages::exception(&trial.outcome.stderr).filter(|_| trial.verdict == Verdict::Crash);
        cause.map(|cause| excerpt::cropped(cause.trim(), LONGEST_LINE))
    }

    fn difference(&self, failed: &FailureReport) -> Option<Difference> {
        let Trial { case, outcome, verdict, reason, .. } = &failed.failure.trial;
        // Where a checker decides, the answer shown is only one of the right ones.
        let is_telling =
            *verdict == Verdict::WrongAnswer && (reason.is_none() || outcome.stdout.trim_ascii().is_empty());
        Difference::of(case.answer().as_bytes(), &outcome.stdout, PHONE_COLUMNS).filter(|_| is_telling)
    }

    /// The start of the input, and whether that is all of it.
    fn input(&self, failed: &FailureReport) -> (String, bool) {
        let input = &failed.failure.trial.case.input;
        let is_whole =
            input.lines().nth(MOST_LINES).is_none() && input.lines().all(|line| line.len() <= LONGEST_LINE);
        let (lines, columns) =
            if is_whole { (MOST_LINES, LONGEST_LINE) } else { (MOST_LINES / 5, LONGEST_LINE / 3) };
        (input.lines().take(lines).map(|line| excerpt::cropped(line, columns) + "\n").collect(), is_whole)
    }

    fn comparison(&self, failed: &FailureReport) -> Comparison {
        match failed.comparison(MOST_LINES, LONGEST_LINE) {
            whole if whole.is_cropped == [false; 2] => whole,
            _ => failed.comparison(MOST_LINES / 5, LONGEST_LINE / 3),
        }
    }

    /// The characters of the longest line on either side, from which the style sheet picks a size.
    fn widest(&self, comparison: &Comparison) -> usize {
        let width = |side: &[Stretch]| side.iter().map(|stretch| stretch.text.chars().count()).sum();
        comparison.rows.iter().flat_map(|row| row.sides().map(width)).max().unwrap_or(0)
    }

    fn code(&self, words: &Text) -> String {
        with_code(words.get(self.lang))
    }
}

/// The markup of words in which `code` stands between backticks.
pub fn with_code(words: &str) -> String {
    let piece = |(piece, is_code)| {
        let Ok(piece) = escape(printable(piece), Html);
        if is_code { format!("<code>{piece}</code>") } else { piece.to_string() }
    };
    words.split('`').zip([false, true].into_iter().cycle()).map(piece).collect()
}

/// The key step as a still picture, or else the map alone, unless even that is too heavy for a page.
pub fn picture(trace: &Trace, lang: Lang) -> Option<String> {
    let mut pictures = [trace.key_step, 0].into_iter().map(|step| svg::picture(trace, step, lang));
    pictures.find(|picture| picture.len() <= HEAVIEST_PICTURE)
}

/// A whole page that needs no network. `body` is markup, and `title` is text.
pub fn page(title: &str, body: &str, lang: Lang) -> String {
    Page {
        title: &printable(title),
        lang,
        body,
        style: [html::STYLE, STYLE],
        scripts: [html::SCRIPT, SCRIPT],
    }
    .to_string()
}

/// The failing input, the outputs, the mistake and the player; or the compiler's words; or nothing.
pub fn finding(finding: &Finding, lang: Lang) -> String {
    Section { finding, lang }.to_string()
}

pub fn report(report: &Report, invocation: &Invocation, lang: Lang) -> String {
    let title = format!("{} · {}", invocation.program, report.finding.verdict().title().get(lang));
    page(&title, &CheckBody { report, invocation, lang }.to_string(), lang)
}
