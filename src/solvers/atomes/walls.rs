//! The walls as bits, row by row and column by column, so that a slide is a count of zeros.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u64x8};

use super::format::WALL;
use crate::solvers::grid::scratch::carve;
use crate::solvers::grid::vector::{self, Block};
use crate::solvers::grid::{Cells, Size};

/// Rows become columns by so many squares of 64×64 cells at once, one in each part of a vector.
const SQUARES: usize = 8;

/// Every row, or every column, end to end, each filled up with walls to a power of two.
pub struct Lanes<'a> {
    /// Opens with a word of walls, which the numbers of the bits leave out.
    words: &'a mut [u64],
    /// The logarithm of the bits in a lane.
    pub shift: u32,
}

impl<'a> Lanes<'a> {
    fn shift_for(length: usize) -> u32 {
        length.ilog2() + 1
    }

    /// How many words the rows take, then the columns.
    pub fn word_counts(Size { width, height }: Size) -> [usize; 2] {
        [height << Self::shift_for(width), width << Self::shift_for(height)].map(|bits| bits.div_ceil(64) + 1)
    }

    /// The rows, then the columns, cut off the front of `memory`.
    pub fn of(cells: &Cells, memory: &mut &'a mut [u8]) -> [Self; 2] {
        let Size { width, height } = cells.size();
        let [rows, columns] = Self::word_counts(cells.size());
        let [mut rows, mut columns] = [(rows, width), (columns, height)].map(|(count, length)| {
            let words = carve(memory, count);
            words.fill(u64::MAX);
            Self { words, shift: Self::shift_for(length) }
        });
        let (text, stride) = (cells.text(), cells.stride());
        dispatch!(vector::level(), simd => {
            for top in (0..height).step_by(64) {
                for left in (0..width).step_by(64 * SQUARES) {
                    let (mut ice, lefts) = ([[0; SQUARES]; 64], (left..width).step_by(64));
                    for (ice, y) in ice.iter_mut().zip(top..height) {
                        for (ice, left) in ice.iter_mut().zip(lefts.clone()) {
                            let inside = u64::MAX >> (left + 64).saturating_sub(width);
                            *ice = !Block::load(simd, text, y * stride + left, WALL).equal_to(WALL) & inside;
                            rows.clear(rows.bit(y, left), *ice);
                        }
                    }
                    transpose(simd, &mut ice);
                    for (i, x) in (left..width).take(64 * SQUARES).enumerate() {
                        columns.clear(columns.bit(x, top), ice[i % 64][i / 64]);
                    }
                }
            }
        });
        [rows, columns]
    }

    /// A lane starts a word or lies within one, so `ice` never runs over.
    #[inline(always)]
    fn clear(&mut self, first: usize, ice: u64) {
        self.words[1 + first / 64] &= !(ice << (first % 64));
    }

    #[inline(always)]
    pub fn bit(&self, lane: usize, along: usize) -> usize {
        lane << self.shift | along
    }

    /// The lane of `bit`, and how far along it lies.
    #[inline(always)]
    pub fn place(&self, bit: usize) -> (usize, usize) {
        (bit >> self.shift, bit & ((1 << self.shift) - 1))
    }

    /// Turns the stretch of ice through `bit` to walls, and returns it. It is empty if `bit` is a wall already.
    #[inline(always)]
    pub fn take_stretch(&mut self, bit: usize) -> Range<usize> {
        let (word, offset) = (&mut self.words[1 + bit / 64], bit % 64);
        let (behind, ahead) = (*word << (63 - offset), *word >> offset);
        if behind == 0 || ahead == 0 {
            return self.take_long_stretch(bit);
        }
        let (behind, ahead) = (behind.leading_zeros() as usize, ahead.trailing_zeros() as usize);
        *word |= (1 << (offset + ahead)) - (1 << (offset - behind));
        bit + 1 - behind..bit + ahead
    }

    /// The same for a stretch that runs to an end of its word, or beyond.
    #[inline(always)]
    fn take_long_stretch(&mut self, bit: usize) -> Range<usize> {
        let (middle, before) = (1 + bit / 64, (1 << (bit % 64)) - 1);
        let (mut word, mut side) = (middle, before);
        while self.words[word] & side == 0 {
            self.words[word] |= side;
            (word, side) = (word - 1, u64::MAX);
        }
        let wall = (self.words[word] & side).ilog2();
        self.words[word] |= side & (u64::MAX << wall);
        let start = 64 * word + wall as usize - 63;

        (word, side) = (middle, !before);
        while self.words[word] & side == 0 {
            self.words[word] |= side;
            (word, side) = (word + 1, u64::MAX);
        }
        let wall = (self.words[word] & side).trailing_zeros();
        self.words[word] |= side & !(u64::MAX << wall);
        start..64 * word + wall as usize - 64
    }
}

/// Mirrors each 64×64 square of bits in its diagonal, by swapping quarters, then quarters of quarters.
#[inline(always)]
fn transpose<S: Simd>(simd: S, rows: &mut [[u64; SQUARES]; 64]) {
    for side in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << side) + 1);
        for square in rows.chunks_exact_mut(2 * side) {
            let (upper, lower) = square.split_at_mut(side);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let (above, below) = (u64x8::from_slice(simd, upper), u64x8::from_slice(simd, lower));
                let difference = (above >> side as u32 ^ below) & low_halves;
                (*upper, *lower) = ((above ^ difference << side as u32).into(), (below ^ difference).into());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solvers::atomes::format::ICE;
    use crate::solvers::grid::Point;
    use crate::solvers::grid::scratch::{Scratch, room_for};

    #[test]
    fn each_stretch_is_taken_whole_and_once() {
        for (width, height) in [(1, 130), (130, 1), (63, 64), (600, 9), (9, 600)] {
            let size = Size::new(width, height);
            let is_wall = |Point { x, y }| (7 * x * x + 13 * y * y + x * y) % 97 == 1;
            let cells = Cells::from_fn(size, |place| if is_wall(place) { WALL } else { ICE });
            let mut scratch = Scratch::zeroed(room_for::<u64>(Lanes::word_counts(size).iter().sum()));
            let [rows, columns] = Lanes::of(&cells, &mut scratch.bytes_mut());
            for (axis, mut lanes, count, length) in [(0, rows, height, width), (1, columns, width, height)] {
                for lane in 0..count {
                    let place =
                        |along| if axis == 0 { Point::new(along, lane) } else { Point::new(lane, along) };
                    let bits: Vec<_> =
                        (0..length).map(|along| (lanes.bit(lane, along), is_wall(place(along)))).collect();
                    for ice in bits.split(|&(_, is_wall)| is_wall).filter(|ice| !ice.is_empty()) {
                        let (first, entry) = (ice[0].0, ice[lane % ice.len()].0);
                        assert_eq!(lanes.take_stretch(entry), first..first + ice.len(), "{size:?}");
                        assert!(ice.iter().all(|&(bit, _)| lanes.take_stretch(bit).is_empty()), "{size:?}");
                    }
                }
            }
        }
    }
}
