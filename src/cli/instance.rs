//! An input that has been read, and what its puzzle says of it.

use std::io::Write;

use pollster::block_on;

use crate::engine::builtin::BuiltIn;
use crate::engine::error::{Error, Result};
use crate::engine::puzzle::{self, Puzzle};
use crate::engine::trace::Trace;
use crate::solvers::input::Board;
use crate::text::Text;

/// An input, with its puzzle. A built-in one works on the file's own bytes, which may be gigabytes.
pub enum Instance<'a> {
    Board(&'static BuiltIn, Board<'a>),
    Text(&'a dyn Puzzle, String),
}

impl Instance<'_> {
    pub fn id(&self) -> &str {
        match self {
            Self::Board(puzzle, _) => puzzle.id,
            Self::Text(puzzle, _) => &puzzle.spec().id,
        }
    }

    pub fn answer(&self) -> Result<String> {
        match self {
            Self::Board(puzzle, board) => Ok(puzzle.answer(board)),
            Self::Text(puzzle, input) => block_on(puzzle.answer(input))?.ok_or_else(|| {
                Error::usage(Text::new(
                    "the answer to this input is not known",
                    "la réponse à cette entrée n'est pas connue",
                ))
            }),
        }
    }

    pub fn write_answer(&self, out: &mut dyn Write) -> Result<()> {
        match self {
            Self::Board(puzzle, board) => Ok((puzzle.solve)(board, out)?),
            Self::Text(..) => Ok(out.write_all(self.answer()?.as_bytes())?),
        }
    }

    /// What `--json` adds to the answer.
    pub fn details(&self) -> serde_json::Value {
        match self {
            Self::Board(puzzle, board) => (puzzle.details)(board),
            Self::Text(..) => serde_json::json!({}),
        }
    }

    pub fn story(&self) -> Result<Trace> {
        match self {
            Self::Board(puzzle, board) => Ok(puzzle.story(board)),
            Self::Text(puzzle, input) => block_on(puzzle.story(input))?.ok_or_else(|| {
                Error::usage(Text::new(
                    "this input has nothing to draw",
                    "il n'y a rien à dessiner dans cette entrée",
                ))
            }),
        }
    }

    pub fn violations(&self) -> Result<Vec<Text>> {
        match self {
            Self::Board(puzzle, board) => Ok(puzzle.violations(board)),
            Self::Text(puzzle, input) => block_on(puzzle::violations(&*puzzle.model(), *puzzle, input)),
        }
    }
}
