//! Detective Pikaptcha, episode 3 (CodinGame): follow a wall on a Möbius strip.
//!
//! ```
//! let visits = dedale::pikaptcha3::Maze::parse("4 2\n>000\n####\nR\n")?.solve();
//! assert_eq!(visits.to_string(), "1111\n####\n");
//! # Ok::<(), dedale::ReadError>(())
//! ```

pub(crate) mod surface;

use std::sync::LazyLock;

use super::{Counts, walker};
use crate::solvers::input::{self, Field, Format, Ragged, ReadError, Reading};

pub(crate) static FORMAT: LazyLock<Format> = LazyLock::new(|| {
    walker::format::with_sizes(vec![
        Field { must_be_even: true, step: 2, ..Field::width("W", 2..=200) },
        Field::height("H", 1..=200),
    ])
});

pub(crate) fn read(bytes: &[u8], ragged: Ragged) -> Result<Reading<'_>, ReadError> {
    input::read_grid(&FORMAT, bytes, ragged)
}

parsed_input! {
    /// A maze with the walker's start, and the hand that it keeps on the wall.
    Maze, read
}

impl Maze<'_> {
    /// How often each passage is entered before the walker is back. Linear in the number of cells.
    pub fn solve(&self) -> Counts {
        walker::solve::walk(&self.0.board, surface::SURFACE).counts()
    }
}
