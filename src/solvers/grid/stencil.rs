//! Computing a value for each cell from its four neighbours, a vector at a time.
//!
//! In a map's text the neighbours of a run of cells are four other runs: one byte to either side, and
//! one row up and down. So the whole map is one flat loop over five slices, which the compiler
//! vectorises. Line feeds stand between the rows, and beyond the text we supply more of them.

use fearless_simd::dispatch;

use super::{Cells, vector};

const RUN: usize = 4096;

/// Fills `out` for the bytes of the text from `first` on. `rule` gets a cell, then its neighbours
/// clockwise from above. It must hold no `if`: loads behind a branch are vectorised on AVX-512 alone.
#[inline(always)]
pub(crate) fn apply<T>(cells: &Cells, first: usize, out: &mut [T], rule: impl Fn(u8, [u8; 4]) -> T) {
    let (text, stride) = (cells.text(), cells.stride() as isize);
    let mut spare = [const { Vec::new() }; 4];
    dispatch!(vector::level(), _simd => {
        for (start, out) in (first..).step_by(RUN).zip(out.chunks_mut(RUN)) {
            let (length, at) = (out.len(), start as isize);
            let [a, b, c, d] = &mut spare;
            let here = &text[start..][..length];
            let up = &run_at(text, at - stride, length, a)[..length];
            let right = &run_at(text, at + 1, length, b)[..length];
            let down = &run_at(text, at + stride, length, c)[..length];
            let left = &run_at(text, at - 1, length, d)[..length];
            for i in 0..length {
                out[i] = rule(here[i], [up[i], right[i], down[i], left[i]]);
            }
        }
    });
}

/// `length` bytes from `start`, copied into `spare` only if some lie outside the text.
fn run_at<'a>(text: &'a [u8], start: isize, length: usize, spare: &'a mut Vec<u8>) -> &'a [u8] {
    let clamp = |offset: isize| offset.clamp(0, text.len() as isize) as usize;
    let inside = &text[clamp(start)..clamp(start + length as isize)];
    if inside.len() == length {
        return inside;
    }
    spare.clear();
    spare.resize(start.min(0).unsigned_abs().min(length), b'\n');
    spare.extend_from_slice(inside);
    spare.resize(length, b'\n');
    spare
}
