//! What is wrong in the text of a format.

use crate::engine::error::Error;
use crate::text::{Text, printable};

pub type Result<T> = std::result::Result<T, FormatError>;

#[derive(Clone, Debug)]
pub struct FormatError {
    /// From 1.
    pub line: usize,
    pub cause: Text,
    pub fix: Text,
}

impl FormatError {
    pub fn new(line: usize, cause: Text, fix: Text) -> Self {
        Self { line, cause, fix }
    }

    /// As a wrong call, quoting the line of `text`, which is the content of `file`.
    pub fn in_file(&self, file: &str, text: &str) -> Error {
        let line = self.line;
        let quoted: String =
            text.lines().nth(line - 1).unwrap_or_default().trim_end().chars().take(200).collect();
        let message = text!(
            "{file}:{line}: {cause}\n {line} | {quoted}",
            "{file}:{line} : {cause}\n {line} | {quoted}",
            cause = self.cause
        );
        let safe = |words: &Text| Text::each(|lang| printable(words.get(lang)));
        Error::usage(safe(&message)).with_help(safe(&self.fix))
    }
}

/// Returns a [`FormatError`]: its line, its cause in both languages, then its fix in both.
macro_rules! refuse {
    ($line:expr, $cause_en:literal, $cause_fr:literal, $fix_en:literal, $fix_fr:literal $(,)?) => {
        return Err($crate::engine::model::general::error::FormatError::new(
            $line,
            text!($cause_en, $cause_fr),
            text!($fix_en, $fix_fr),
        ))
    };
}
pub(super) use refuse;
