//! One of the two methods taught: follow each label down, crossing every connector met.

use crate::solvers::ghost_legs::format::{DASH, PITCH};
use crate::solvers::grid::Cells;

/// Whether a connector joins `leg` to the next on this row.
pub fn is_joined(row: &[u8], leg: usize) -> bool {
    row.get(PITCH * leg + 1) == Some(&DASH)
}

/// The leg reached from `leg` across one row.
pub fn cross(row: &[u8], leg: usize) -> usize {
    if is_joined(row, leg) {
        leg + 1
    } else if leg > 0 && is_joined(row, leg - 1) {
        leg - 1
    } else {
        leg
    }
}

/// The leg that a label is on at the top, then after each row.
pub fn descent(cells: &Cells, top: usize) -> impl Iterator<Item = usize> {
    std::iter::once(top).chain(cells.rows().scan(top, |leg, row| {
        *leg = cross(row, *leg);
        Some(*leg)
    }))
}
