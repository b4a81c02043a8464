//! A file of the folder, and errors that point into it as `NAME:LINE:COLUMN`.

use std::ops::Range;
use std::path::{Path, PathBuf};

use unicode_width::UnicodeWidthStr;

pub use crate::engine::author::fault::{fault_in, fault_on};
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
pub fn fault_at(path: &Path, place: &Span, message: Text, help: Text) -> Error {
    let number = place.line.to_string();
    let (margin, indent) = (" ".repeat(number.len()), " ".repeat(place.excerpt[..place.span.start].width()));
    let marks = "^".repeat(place.words().width().max(1));
    let quotation = match place.excerpt.trim() {
        "" => String::new(),
        _ => format!("\n {number} | {}\n {margin} | {indent}{marks}", place.excerpt),
    };
    let message = Text::each(|lang| format!("{}{quotation}", message.get(lang)));
    fault_on(path, (place.line, place.column), message, help)
}

pub fn unreadable(path: &Path, cause: &std::io::Error) -> Error {
    Error::fault(Error::cannot_read(path, cause).message)
}
