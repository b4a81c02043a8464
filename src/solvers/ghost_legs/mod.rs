//! Ghost Legs (CodinGame): where does each label end up at the foot of the ladder?
//!
//! ```
//! let ladder = dedale::ghost_legs::Ladder::parse("4 3\nA  B\n|--|\n1  2\n")?;
//! let answer = ladder.solve();
//! assert_eq!(answer.pairs().collect::<Vec<_>>(), [("A", "2"), ("B", "1")]);
//! assert_eq!(answer.to_string(), "A2\nB1\n");
//! # Ok::<(), dedale::ReadError>(())
//! ```

pub(crate) mod format;
mod lenient;
pub(crate) mod read;
mod rungs;
pub(crate) mod solve;

#[cfg(test)]
mod tests;

use std::fmt;

use crate::solvers::input::Board;

parsed_input! {
    /// A ladder between two lines of labels.
    Ladder, read::read
}

impl Ladder<'_> {
    /// The bottom label that each top label reaches. Linear in the size of the ladder.
    pub fn solve(&self) -> Answer {
        Answer::new(&self.0.board, solve::ends(&self.0.board.cells))
    }
}

/// Each top label with the bottom label that it reaches. It displays as the judge expects it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    top: String,
    bottom: String,
    /// For each leg, where the label that it reaches starts in `bottom`.
    reached: Vec<u32>,
}

impl Answer {
    /// `ends` gives, for each leg at the top, the leg reached at the bottom.
    pub(crate) fn new(board: &Board, mut ends: Vec<u32>) -> Self {
        let [top, bottom] = [&board.above, &board.below].map(|line| line.clone().unwrap_or_default());
        let start_of = |label: &str| (label.as_ptr() as usize - bottom.as_ptr() as usize) as u32;
        let starts: Vec<_> = format::labels(&bottom).map(start_of).collect();
        ends.iter_mut().for_each(|end| *end = starts[*end as usize]);
        Self { top, bottom, reached: ends }
    }

    /// The top labels from left to right, each with its bottom label.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        let bottom =
            self.reached.iter().filter_map(|&start| format::labels(&self.bottom[start as usize..]).next());
        format::labels(&self.top).zip(bottom)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.pairs().try_for_each(|(top, bottom)| writeln!(out, "{top}{bottom}"))
    }
}
