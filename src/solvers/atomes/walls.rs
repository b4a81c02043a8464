//! The walls as bits, row by row and column by column, so that a slide is a count of zeros.

use fearless_simd::dispatch;

use super::format::WALL;
use crate::solvers::grid::scratch::carve;
use crate::solvers::grid::vector::{self, Block};
use crate::solvers::grid::{Cells, Size};

/// Every row, or every column, end to end, with at least one wall between each and the next.
pub struct Lanes<'a> {
    /// Opens and closes with a word of walls.
    words: &'a mut [u64],
    /// The bits from the start of a lane to the start of the next.
    pitch: usize,
}

const MARGIN: usize = 64;

impl<'a> Lanes<'a> {
    /// How many words the rows take, then the columns.
    pub fn word_counts(Size { width, height }: Size) -> [usize; 2] {
        [(width + 1) * height, (height + 1) * width].map(|bits| bits.div_ceil(64) + 3)
    }

    /// The rows, then the columns, cut off the front of `memory`.
    pub fn of(cells: &Cells, memory: &mut &'a mut [u8]) -> [Self; 2] {
        let [rows, columns] = Self::word_counts(cells.size()).map(|count| {
            let words = carve(memory, count);
            words.fill(u64::MAX);
            words
        });
        let rows = Self::rows(cells, rows);
        let columns = rows.transposed(cells.size().height, cells.size().width, columns);
        [rows, columns]
    }

    fn rows(cells: &Cells, words: &'a mut [u64]) -> Self {
        let text = cells.text();
        dispatch!(vector::level(), simd => {
            for (word, offset) in words[1..].iter_mut().zip((0..text.len()).step_by(64)) {
                let block = Block::load(simd, text, offset, WALL);
                *word = block.equal_to(WALL) | block.equal_to(b'\n');
            }
        });
        Self { words, pitch: cells.stride() }
    }

    fn transposed(&self, count: usize, length: usize, words: &'a mut [u64]) -> Self {
        let mut turned = Self { words, pitch: count + 1 };
        dispatch!(vector::level(), _simd => {
            for top in (0..count).step_by(64) {
                for left in (0..length).step_by(64) {
                    let mut tile = [u64::MAX; 64];
                    for (bits, lane) in tile.iter_mut().zip(top..count) {
                        *bits = self.window(self.bit(lane, left));
                    }
                    transpose(&mut tile);
                    for (&bits, lane) in tile.iter().zip(left..length) {
                        turned.clear_where_clear(turned.bit(lane, top), bits);
                    }
                }
            }
        });
        turned
    }

    #[inline(always)]
    fn window(&self, first: usize) -> u64 {
        let pair = u128::from(self.words[first / 64]) | u128::from(self.words[first / 64 + 1]) << 64;
        (pair >> (first % 64)) as u64
    }

    #[inline(always)]
    fn clear_where_clear(&mut self, first: usize, bits: u64) {
        let ice = u128::from(!bits) << (first % 64);
        self.words[first / 64] &= !(ice as u64);
        self.words[first / 64 + 1] &= !((ice >> 64) as u64);
    }

    #[inline(always)]
    pub fn bit(&self, lane: usize, along: usize) -> usize {
        MARGIN + lane * self.pitch + along
    }

    /// How far one slides from `bit`, backwards and forwards.
    ///
    /// `may_cross` is asked about each whole word of ice on the way, and can call the slide off.
    #[inline(always)]
    pub fn reach(&self, bit: usize, mut may_cross: impl FnMut(usize) -> bool) -> Option<[usize; 2]> {
        let (behind, ahead) = (self.window(bit - 64), self.window(bit + 1));
        let mut reach = [behind.leading_zeros() as usize, ahead.trailing_zeros() as usize];
        if behind == 0 {
            let mut word = bit / 64 - 1;
            while self.words[word] == 0 {
                word = may_cross(word).then_some(word - 1)?;
            }
            reach[0] = bit - 64 * (word + 1) + self.words[word].leading_zeros() as usize;
        }
        if ahead == 0 {
            let mut word = bit / 64 + 1;
            while self.words[word] == 0 {
                word = may_cross(word).then_some(word + 1)?;
            }
            reach[1] = 64 * word + self.words[word].trailing_zeros() as usize - bit - 1;
        }
        Some(reach)
    }
}

/// Mirrors a 64×64 square of bits in its diagonal, by swapping quarters, then quarters of quarters.
#[inline(always)]
fn transpose(tile: &mut [u64; 64]) {
    #[inline(always)]
    fn swap_quarters<const SIDE: usize>(tile: &mut [u64; 64]) {
        let low_halves = u64::MAX / ((1 << SIDE) + 1);
        for square in tile.chunks_exact_mut(2 * SIDE) {
            let (upper, lower) = square.split_at_mut(SIDE);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> SIDE ^ *lower) & low_halves;
                *upper ^= difference << SIDE;
                *lower ^= difference;
            }
        }
    }
    swap_quarters::<32>(tile);
    swap_quarters::<16>(tile);
    swap_quarters::<8>(tile);
    swap_quarters::<4>(tile);
    swap_quarters::<2>(tile);
    swap_quarters::<1>(tile);
}
