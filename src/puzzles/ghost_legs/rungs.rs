//! The ladder's rows as bit masks, checked as they are read.

use fearless_simd::dispatch;

use super::format::{DASH, LEG};
use crate::grid::Cells;
use crate::grid::vector::{self, Block};

/// The columns in a [`Piece`]: as many whole legs and gaps as fit in a word.
pub const PIECE: usize = 63;

/// A bit on the column of each leg.
const LEGS: u64 = (u64::MAX >> 1) / 7;

/// Part of a row.
#[derive(Clone, Copy)]
pub struct Piece {
    pub first_column: usize,
    /// A bit on the column of each leg that is joined to the next.
    pub joined: u64,
    pub ends_row: bool,
}

/// Shows `visit` every row, a piece at a time, and returns whether they were all sound.
#[inline(always)]
pub fn scan(cells: &Cells, mut visit: impl FnMut(Piece)) -> bool {
    let (text, width) = (cells.text(), cells.size().width);
    let (last_start, last_width) = ((width - 1) / PIECE * PIECE, (width - 1) % PIECE + 1);
    let mut faults = 0;
    dispatch!(vector::level(), simd => {
        let mut row = 0;
        while row < text.len() {
            let (mut first_column, mut joined_before) = (0, 0);
            while first_column < last_start {
                let block = Block::load(simd, text, row + first_column, 0);
                let joined = check(block, PIECE, joined_before, &mut faults);
                visit(Piece { first_column, joined, ends_row: false });
                (first_column, joined_before) = (first_column + PIECE, joined >> (PIECE - 3));
            }
            let block = Block::load(simd, text, row + last_start, 0);
            let joined = check(block, last_width, joined_before, &mut faults);
            visit(Piece { first_column, joined, ends_row: true });
            faults |= u64::from(text[row + width] != b'\n');
            row += width + 1;
        }
    });
    faults == 0
}

/// The joined legs among the first `width` columns. Any column that is not as it should be sets a fault.
#[inline(always)]
fn check<S: fearless_simd::Simd>(block: Block<S>, width: usize, joined_before: u64, faults: &mut u64) -> u64 {
    let inside = (1 << width) - 1;
    let dashes = block.equal_to(DASH) & inside;
    let joined = dashes >> 1 & LEGS;
    let as_expected = (block.equal_to(LEG) & LEGS) | ((block.equal_to(b' ') | dashes) & !LEGS);
    let touching = joined & (joined << 3 | joined_before);
    *faults |= (inside & !as_expected) | (dashes ^ (joined * 0b110)) | touching;
    joined
}
