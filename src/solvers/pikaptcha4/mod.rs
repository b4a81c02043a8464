//! Detective Pikaptcha, episode 4 (CodinGame): follow a wall on a cube.
//!
//! ```
//! let visits = dedale::pikaptcha4::Maze::parse("1\n#\n0\n>\n0\n#\n0\nL\n")?.solve();
//! assert_eq!(visits.to_string(), "#\n1\n1\n1\n#\n1\n");
//! # Ok::<(), dedale::ReadError>(())
//! ```

pub(crate) mod surface;

use std::sync::LazyLock;

use super::{Counts, walker};
use crate::solvers::input::{self, Field, Format, Meaning, Ragged, ReadError, Reading};

pub(crate) static FORMAT: LazyLock<Format> = LazyLock::new(|| {
    walker::format::with_sizes(vec![Field::new("N", Meaning::Side { squares: 6 }, 1..=100)])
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
