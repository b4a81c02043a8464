//! A file of the folder, and errors that point into it as `NAME:LINE:COLUMN`.

use std::ops::Range;
use std::path::{Path, PathBuf};

use unicode_width::UnicodeWidthStr;

use crate::engine::error::{Error, Result};
use crate::solvers::input::{Span, decode_document};
use crate::text::Text;

#[derive(Clone, Debug)]
pub struct Document {
    pub path: PathBuf,
    /// With line feeds alone, however it was saved.
    pub text: String,
}

impl Document {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = std::fs::read(path).map_err(|cause| unreadable(path, &cause))?;
        Ok(Self { path: path.to_owned(), text: decode_document(&bytes) })
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// An error about those bytes of the text.
    pub fn fault(&self, span: Range<usize>, message: Text, help: Text) -> Error {
        let boundary = |at: usize| (0..=at).rev().find(|&at| self.text.is_char_boundary(at)).unwrap_or(0);
        let (before, after) = self.text.split_at(boundary(span.start));
        let start = before.rfind('\n').map_or(0, |at| at + 1);
        let line = &self.text[start..before.len() + after.find('\n').unwrap_or(after.len())];
        let marked = before.len() - start..(boundary(span.end).max(before.len()) - start).min(line.len());
        fault_at(&self.path, &Span::new(before.matches('\n').count() + 1, line, marked), message, help)
    }
}

/// An error that quotes its line and marks its place.
pub fn fault_at(path: &Path, spot: &Span, message: Text, help: Text) -> Error {
    let number = spot.line.to_string();
    let (margin, indent) = (" ".repeat(number.len()), " ".repeat(spot.excerpt[..spot.span.start].width()));
    let marks = "^".repeat(spot.words().width().max(1));
    let quotation = match spot.excerpt.trim() {
        "" => String::new(),
        _ => format!("\n {number} | {}\n {margin} | {indent}{marks}", spot.excerpt),
    };
    let message = Text::each(|lang| format!("{}{quotation}", message.get(lang)));
    fault_on(path, (spot.line, spot.column), message, help)
}

pub fn fault_on(path: &Path, (line, column): (usize, usize), message: Text, help: Text) -> Error {
    let place = format!("{}:{line}:{column}", path.display());
    Error::fault(Text::each(|lang| format!("{place}: {}", message.get(lang)))).with_help(help)
}

/// An error about a file as a whole, which may well be missing.
pub fn fault_in(path: &Path, message: Text, help: Text) -> Error {
    fault_on(path, (1, 1), message, help)
}

pub fn unreadable(path: &Path, cause: &std::io::Error) -> Error {
    Error::fault(Error::cannot_read(path, cause).message)
}

const LINES: usize = 24;
const COLUMNS: usize = 200;

pub fn fits_a_block(words: &str) -> bool {
    words.lines().nth(LINES).is_none() && words.lines().all(|line| line.len() <= COLUMNS)
}

/// `words` as an indented block under a heading, cropped to what a terminal can show.
pub fn block(heading: Text, words: &str) -> Text {
    let words = words.replace('\t', "    ");
    let cropped = |line: &str| match line.char_indices().nth(COLUMNS) {
        Some((end, _)) => format!("\n    {}…", &line[..end]),
        None => format!("\n    {line}"),
    };
    let mut lines = words.trim_end().lines();
    let mut shown: String = lines.by_ref().take(LINES).map(cropped).collect();
    shown.extend(lines.next().map(|_| "\n    …"));
    match shown.is_empty() {
        true => text!("\n  {heading}: nothing", "\n  {heading} : rien", heading = heading),
        false => text!("\n  {heading}:{shown}", "\n  {heading} :{shown}", heading = heading),
    }
}
