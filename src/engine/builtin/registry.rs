//! The list of built-in puzzles, and finding one by its name or by the look of an input.

use super::table::BuiltIn;
use super::{atomes, ghost_legs, mecho, pikaptcha1, pikaptcha2, pikaptcha3, pikaptcha4};
use crate::solvers::input::{Ragged, ReadError, Reading, clean};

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

type Attempt<'a> = (&'static BuiltIn, Result<Reading<'a>, ReadError>);

/// The puzzle that reads `bytes` with the fewest guesses, or else the one that got furthest.
pub fn recognise(bytes: &[u8], ragged: Ragged) -> Attempt<'_> {
    best_among(originals(), bytes, ragged).expect("there are puzzles")
}

/// The puzzle that reads what the puzzle `id` has refused, if one does.
pub fn instead_of(id: &str, bytes: &[u8]) -> Option<&'static BuiltIn> {
    // The error is waiting: a long input goes only to the puzzles whose header it plainly has.
    const SHORT: usize = 4 << 20;
    let is_worth_trying = |puzzle: &&BuiltIn| {
        puzzle.id != id && (bytes.len() <= SHORT || clean::header(puzzle.format, bytes).is_some())
    };
    let (puzzle, reading) = best_among(originals().filter(is_worth_trying), bytes, Ragged::Refuse)?;
    reading.is_ok().then_some(puzzle)
}

impl BuiltIn {
    /// Whether `bytes` are one of its samples, but for a few characters.
    pub fn has_a_sample_like(&self, bytes: &[u8]) -> bool {
        let is_like = |sample: &str| {
            bytes.len() < 2 * sample.len()
                && strsim::normalized_levenshtein(sample, &String::from_utf8_lossy(bytes)) > 0.8
        };
        // Too many inputs are that near to a very short sample.
        (self.lessons)().samples.iter().any(|sample| sample.input.len() >= 40 && is_like(&sample.input))
    }
}

fn best_among(
    puzzles: impl Iterator<Item = &'static BuiltIn>,
    bytes: &[u8],
    ragged: Ragged,
) -> Option<Attempt<'_>> {
    let merit = |(_, reading): &Attempt| match reading {
        Ok(reading) => (true, usize::MAX - reading.notes.len()),
        Err(error) => (false, error.0.cells_read),
    };
    let mut attempts = puzzles.map(|puzzle| (puzzle, (puzzle.read)(bytes, ragged)));
    let mut best = attempts.next()?;
    while merit(&best) != (true, usize::MAX)
        && let Some(attempt) = attempts.next()
    {
        if merit(&attempt) > merit(&best) {
            best = attempt;
        }
    }
    Some(best)
}
