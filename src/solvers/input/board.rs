//! One input of any puzzle.

use crate::solvers::grid::{Cells, Size};

/// The header's sizes are not kept: they follow from the cells, so editing a board keeps it whole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board<'a> {
    /// The header's other numbers, in order.
    pub values: Vec<i64>,
    /// A line between the header and the cells.
    pub above: Option<String>,
    pub cells: Cells<'a>,
    /// A line after the cells.
    pub below: Option<String>,
}

impl Board<'_> {
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn into_owned(self) -> Board<'static> {
        Board { values: self.values, above: self.above, cells: self.cells.into_owned(), below: self.below }
    }

    /// The same board around other cells.
    pub fn with_cells<'b>(&self, cells: Cells<'b>) -> Board<'b> {
        Board { values: self.values.clone(), above: self.above.clone(), cells, below: self.below.clone() }
    }
}
