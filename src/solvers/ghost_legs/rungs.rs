//! The ladder's rows as bit masks, checked as they are read.

use fearless_simd::{Simd, dispatch};

use super::format::{DASH, LEG, PITCH};
use crate::solvers::grid::Cells;
use crate::solvers::grid::vector::{self, Block};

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
    let last_start = (width - 1) / PIECE * PIECE;
    dispatch!(vector::level(), simd => {
        let (mut inner, mut last) = (Checker::new(simd, PIECE, LEG), Checker::new(simd, width - last_start, b'\n'));
        let mut row = 0;
        while row < text.len() {
            let (mut first_column, mut joined_before) = (0, 0);
            while first_column < last_start {
                let joined = inner.check(Block::load(simd, text, row + first_column, 0), joined_before);
                visit(Piece { first_column, joined, ends_row: false });
                (first_column, joined_before) = (first_column + PIECE, joined >> (PIECE - 3));
            }
            let joined = last.check(Block::load(simd, text, row + last_start, 0), joined_before);
            visit(Piece { first_column, joined, ends_row: true });
            row += width + 1;
        }
        inner.is_satisfied() && last.is_satisfied()
    })
}

/// Holds pieces of one width against a row without connectors. Faults pile up unseen, to save a branch.
struct Checker<S: Simd> {
    bare: Block<S>,
    /// A bit on each column, and one on the byte that follows.
    columns: u64,
    /// A bit on each leg that has another to its right.
    joinable: u64,
    faults: u64,
}

impl<S: Simd> Checker<S> {
    #[inline(always)]
    fn new(simd: S, width: usize, followed_by: u8) -> Self {
        let mut bare: [u8; 64] = std::array::from_fn(|column| if column % PITCH == 0 { LEG } else { b' ' });
        bare[width] = followed_by;
        let columns = u64::MAX >> (PIECE - width);
        Self { bare: Block::load(simd, &bare, 0, 0), columns, joinable: LEGS & columns >> 2, faults: 0 }
    }

    /// Returns the legs that are joined to the next.
    #[inline(always)]
    fn check(&mut self, block: Block<S>, joined_before: u64) -> u64 {
        let dashes = block.equal_to(DASH);
        let joined = dashes >> 1 & self.joinable;
        let gaps = joined * 0b110;
        let touching = joined & (joined << 3 | joined_before);
        self.faults |= (block.unlike(self.bare) ^ gaps) | (dashes ^ gaps) | touching;
        joined
    }

    fn is_satisfied(&self) -> bool {
        self.faults & self.columns == 0
    }
}
