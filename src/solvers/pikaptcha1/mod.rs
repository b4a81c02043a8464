//! Detective Pikaptcha, episode 1 (CodinGame): how many passages touch each passage?
//!
//! ```
//! let counts = dedale::pikaptcha1::Maze::parse("3 2\n00#\n#00\n")?.solve();
//! assert_eq!(counts.to_string(), "12#\n#21\n");
//! assert_eq!((counts.get(0, 1), counts.get(0, 2)), (Some(2), None));
//! # Ok::<(), dedale::ReadError>(())
//! ```

pub(crate) mod format;
pub(crate) mod solve;

use super::Counts;
use crate::solvers::grid::Cells;

parsed_input! {
    /// A maze of passages and walls.
    Maze, format::read
}

impl Maze<'_> {
    /// The number of passages next to each passage. Linear in the number of cells.
    pub fn solve(&self) -> Counts {
        let cells = &self.0.board.cells;
        let mut text = vec![0; cells.text().len()];
        solve::count_neighbours(cells, 0, &mut text);
        Counts(Cells::from_text(cells.size(), text))
    }
}
