//! Detective Pikaptcha, episode 2 (CodinGame): follow a wall back to the start.
//!
//! ```
//! let visits = dedale::pikaptcha2::Maze::parse("3 1\n>00\nL\n")?.solve();
//! assert_eq!(visits.to_string(), "121\n");
//! # Ok::<(), dedale::ReadError>(())
//! ```

pub(crate) mod surface;

use std::sync::LazyLock;

use super::{Counts, walker};
use crate::solvers::input::{self, Field, Format, Ragged, ReadError, Reading};

pub(crate) static FORMAT: LazyLock<Format> = LazyLock::new(|| {
    walker::format::with_sizes(vec![Field::width("W", 1..=100), Field::height("H", 1..=100)])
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
