//! The answer has the shape of the input, so it is one stencil over the input's own text.

use std::hint::select_unpredictable;

use super::format::is_passage;
use crate::solvers::grid::{Cells, stencil};

/// Fills `out` with the answer's text from its byte `first` on.
pub fn count_neighbours(cells: &Cells, first: usize, out: &mut [u8]) {
    stencil::apply(cells, first, out, |here, around| {
        let [up, right, down, left] = around.map(|cell| u8::from(is_passage(cell)));
        select_unpredictable(is_passage(here), b'0' + up + right + down + left, here)
    });
}
