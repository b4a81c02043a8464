//! The styles and the kinds of block that a report is made of. Each block ends with a line feed.

use anstyle::{AnsiColor, Style};

use crate::engine::program::Outcome;
use crate::engine::render::prose::wrap;
use crate::engine::render::terminal::{BOLD, DIM};
use crate::engine::report::excerpt::{self, SourceLine, StderrLine, cropped};
use crate::text::{Lang, Text, printable};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default().bold();

#[derive(Clone, Copy)]
pub struct Screen {
    pub lang: Lang,
    /// In columns.
    pub width: usize,
}

impl Screen {
    pub fn paragraph(self, text: &Text) -> String {
        self.styled(Style::new(), text)
    }

    pub(super) fn styled(self, style: Style, text: &Text) -> String {
        let words = printable(text.get(self.lang));
        let lines: String = words.lines().map(|line| wrap(line, self.width, "", "")).collect();
        format!("{style}{}{style:#}\n", lines.trim_end())
    }

    /// Somebody's lines with nothing beside them, so that they can be copied. Past `rows`, they are marked as cut.
    pub(super) fn verbatim(self, text: &str, rows: usize, columns: usize) -> String {
        let shown: String = text.lines().take(rows).map(|line| cropped(line, columns) + "\n").collect();
        match text.lines().count() {
            all if all > rows => {
                shown + &self.styled(DIM, &text!("⋮ ({all} lines in all)", "⋮ ({all} lignes en tout)"))
            }
            _ => shown,
        }
    }

    /// Empty if the program wrote nothing there.
    pub(super) fn stderr(self, outcome: &Outcome, most: Option<usize>) -> String {
        let line = |line| match line {
            StderrLine::Written(text) => format!("  {DIM}│{DIM:#} {text}\n"),
            StderrLine::Cut(words) => format!("  {DIM}⋮ {}{DIM:#}\n", words.get(self.lang)),
        };
        excerpt::stderr(outcome, most).into_iter().map(line).collect()
    }

    pub(super) fn source(self, lines: &[SourceLine]) -> String {
        let digits = lines.iter().map(|line| line.number.to_string().len()).max().unwrap_or(0);
        let line = |SourceLine { number, mark, text }: &SourceLine| {
            let style = match mark {
                '>' => BOLD,
                '-' => BAD,
                '+' => GOOD,
                _ => DIM,
            };
            format!("{style}{}{style:#}\n", format!("{mark} {number:digits$} │ {text}").trim_end())
        };
        lines.iter().map(line).collect()
    }
}
