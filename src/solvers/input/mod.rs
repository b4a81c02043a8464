//! From bytes, as people save and paste them, to a [`Board`].
//!
//! A file exactly as a judge would write it is checked in one vectorised pass and then borrowed
//! (`clean`). Anything else is decoded, cut into `lines` that remember their place, and read again
//! leniently (`header`, `rows`). Only that second reader makes notes and errors, and `foreign` finds the causes
//! that lie in the file as a whole.

mod alphabet;
mod board;
pub(crate) mod clean;
mod decode;
mod error;
mod foreign;
mod format;
pub(crate) mod header;
pub(crate) mod lines;
mod rows;

pub(crate) use board::Board;
pub(crate) use decode::decode;
#[cfg(feature = "engine")]
pub(crate) use decode::decode_document;
pub use error::{Note, ReadError, ReadErrorKind};
pub(crate) use error::{Span, check_length};
pub(crate) use foreign::read_text;
pub(crate) use format::{Field, Format, LastLine, Meaning, Symbol, SymbolKind};
pub(crate) use rows::something_after;

/// The longest input, and the most cells.
pub(crate) const LONGEST_INPUT: usize = 256 << 20;

/// What to do about rows of unequal length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ragged {
    #[default]
    Refuse,
    /// Refuse them, and mention `--pad`: for the commands that have it.
    SuggestPad,
    /// Fill them with walls up to the longest.
    Pad,
}

/// A board, and what had to be guessed to get it.
#[derive(Clone, Debug)]
pub(crate) struct Reading<'a> {
    pub board: Board<'a>,
    pub notes: Vec<Note>,
}

/// Reads a header, a grid of one character a cell, and perhaps a last line.
pub(crate) fn read_grid<'a>(
    format: &Format,
    bytes: &'a [u8],
    ragged: Ragged,
) -> Result<Reading<'a>, ReadError> {
    check_length(bytes.len())?;
    match clean::read_grid(format, bytes) {
        Some(board) => Ok(Reading { board, notes: Vec::new() }),
        None => read_text(bytes, |text| rows::read(format, text, ragged)),
    }
}
