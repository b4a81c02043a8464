//! The answer of every Pikaptcha episode.

use std::fmt;

use crate::solvers::grid::{Cells, Point};

/// A maze with a number in each passage. It displays as the judge expects it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts(pub(super) Cells<'static>);

impl Counts {
    /// The number of columns.
    pub fn width(&self) -> usize {
        self.0.size().width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.0.size().height
    }

    /// The number in a cell, counted from 0 at the top left. `None` for a wall, and outside the maze.
    pub fn get(&self, row: usize, column: usize) -> Option<u8> {
        (row < self.height() && column < self.width())
            .then(|| self.0[Point::new(column, row)].checked_sub(b'0'))?
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
