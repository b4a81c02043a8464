//! The method that one would teach: look at the four sides of each cell, minding the edges.

use crate::solvers::grid::{Cells, Point};
use crate::solvers::pikaptcha1::format::{PASSAGE, WALL};

/// The passages that share a side with `cell`.
pub fn passages_around(cells: &Cells, cell: Point) -> impl Iterator<Item = Point> {
    cells.size().neighbours(cell).filter(|&neighbour| cells[neighbour] == PASSAGE)
}

/// The maze with `count` of each passage written in it.
pub fn filled_in(cells: &Cells, count: impl Fn(Point) -> usize) -> Cells<'static> {
    Cells::from_fn(cells.size(), |cell| if cells[cell] == WALL { WALL } else { b'0' + count(cell) as u8 })
}
