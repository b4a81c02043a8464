//! The list of built-in puzzles, and finding one by its name or by the look of an input.

use super::built_in::BuiltIn;
use super::{atomes, ghost_legs, mecho, pikaptcha1, pikaptcha2, pikaptcha3, pikaptcha4};
use crate::input::{Ragged, ReadError, Reading};

/// When two puzzles read an input equally well, the earlier is recognised.
pub static PUZZLES: [&BuiltIn; 8] = [
    &atomes::entry::PUZZLE,
    &pikaptcha1::entry::PUZZLE,
    &pikaptcha2::entry::PUZZLE,
    &pikaptcha3::entry::PUZZLE,
    &pikaptcha4::entry::PUZZLE,
    &ghost_legs::entry::PUZZLE,
    &mecho::entry::PUZZLE,
    &mecho::entry::CELEBRITY_Z,
];

/// Each puzzle once, without its other tellings.
pub fn originals() -> impl Iterator<Item = &'static BuiltIn> {
    PUZZLES.into_iter().filter(|puzzle| puzzle.name == puzzle.id)
}

pub fn find(name: &str) -> Option<&'static BuiltIn> {
    PUZZLES.into_iter().find(|puzzle| puzzle.name.eq_ignore_ascii_case(name))
}

/// The puzzle that reads `bytes` with the fewest guesses, or else the one that got furthest.
pub fn recognise(bytes: &[u8], ragged: Ragged) -> (&'static BuiltIn, Result<Reading<'_>, ReadError>) {
    let merit = |attempt: &Result<Reading, ReadError>| match attempt {
        Ok(reading) => (true, usize::MAX - reading.notes.len()),
        Err(error) => (false, error.0.cells_read),
    };
    let mut attempts = originals().map(|puzzle| (puzzle, (puzzle.read)(bytes, ragged)));
    let mut best = attempts.next().expect("there are puzzles");
    while merit(&best.1) != (true, usize::MAX)
        && let Some(attempt) = attempts.next()
    {
        if merit(&attempt.1) > merit(&best.1) {
            best = attempt;
        }
    }
    best
}
