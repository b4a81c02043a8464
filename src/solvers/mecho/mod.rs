//! Mecho, also told as Celebrity Z (IOI 2009): how long can the runner wait and still get home?
//!
//! ```
//! use dedale::mecho::{Answer, Map};
//!
//! let map = Map::parse("3 1\nMDT\nGTT\nHTT\n")?;
//! assert_eq!(map.solve(), Answer::Wait(1));
//! # Ok::<(), dedale::ReadError>(())
//! ```

mod by_cell;
mod by_tile;
mod forest;
pub(crate) mod format;
pub(crate) mod solve;

use std::fmt;

parsed_input! {
    /// A map with its runner, home and dens, and the runner's speed.
    Map, format::read
}

impl Map<'_> {
    /// The longest wait. Linear in the number of cells.
    pub fn solve(&self) -> Answer {
        solve::longest_wait(&self.0.board)
    }
}

/// How long the runner can wait. It displays as the judge expects it, line end included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Answer {
    /// Even leaving at once fails: `-1`.
    Impossible,
    /// So many seconds, and no more.
    Wait(u32),
    /// Home can be reached and the hunters never come, which no contest sets: `inf`.
    Forever,
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Impossible => writeln!(out, "-1"),
            Self::Wait(seconds) => writeln!(out, "{seconds}"),
            Self::Forever => writeln!(out, "inf"),
        }
    }
}
