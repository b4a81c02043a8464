//! What the solver asks of a map. In corridors it is fastest kept cell by cell, and elsewhere as tiles of bits.

use crate::solvers::grid::Point;

/// In a log of what the hunters took, this bit marks the first entry of each second.
pub const NEW_SECOND: u32 = 1 << 31;

/// The cells that the hunters hold, at first their dens, and the area that can reach home, at first home alone.
pub trait Forest {
    type Cell: Copy;

    fn locate(&self, place: Point) -> Self::Cell;

    /// Whether the hunters could still take `cell`.
    fn is_free(&self, cell: Self::Cell) -> bool;

    fn is_in_area(&self, cell: Self::Cell) -> bool;

    /// Spreads the hunters for one second, unless they have nowhere to go. Not for once the area has grown.
    fn advance_hunters(&mut self) -> bool;

    /// Gives back what they took in their latest second. What of it touches the area joins with its next step.
    fn undo_hunters(&mut self);

    /// Grows the area by so many steps, over cells that the hunters do not hold.
    fn grow_area(&mut self, steps: u32);
}
