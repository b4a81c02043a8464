//! A whole line of connectors applied at once.
//!
//! Legs stand three columns apart, so a row's own bit mask has three bits a leg. Keep, in those bits, the
//! number of the label that is on each leg; then one masked exchange of bits, three places apart, crosses
//! every connector of the row. Two such words number up to 42 legs, more than any contest sets.

use super::format::{PITCH, leg_count};
use super::rungs::{self, PIECE};
use crate::solvers::grid::Cells;
use crate::solvers::grid::vector::ones;

/// For each leg at the top, the leg reached at the bottom.
pub fn ends(cells: &Cells) -> Vec<u32> {
    descend(cells).expect("the reader has checked the rows")
}

/// Checks the rows on the way down, so that a clean file is read only once.
pub fn descend(cells: &Cells) -> Option<Vec<u32>> {
    let holders = if cells.size().width <= 2 * PIECE { all_at_once(cells) } else { one_by_one(cells) }?;
    let mut ends = vec![0; holders.len()];
    for (leg, &label) in (0..).zip(&holders) {
        ends[label as usize] = leg;
    }
    Some(ends)
}

/// The label on each leg at the bottom.
fn all_at_once(cells: &Cells) -> Option<Vec<u32>> {
    let legs = 0..leg_count(cells);
    // The low three bits of each label's number, and the high three.
    let mut planes =
        [0, 3].map(|shift| legs.clone().map(|leg| (leg as u128 >> shift & 7) << (PITCH * leg)).sum::<u128>());
    let mut left_piece = 0;
    let sound = rungs::scan(
        cells,
        #[inline(always)]
        |piece| {
            let crossing = piece.joined.wrapping_mul(0b111);
            if !piece.ends_row {
                left_piece = crossing;
                return;
            }
            let crossing = match piece.first_column {
                0 => u128::from(crossing),
                _ => u128::from(crossing) << PIECE | u128::from(left_piece),
            };
            for plane in &mut planes {
                let difference = (*plane ^ *plane >> PITCH) & crossing;
                *plane ^= difference ^ difference << PITCH;
            }
        },
    );
    let digit = |plane: u128, leg| (plane >> (PITCH * leg) & 7) as u32;
    sound.then(|| legs.map(|leg| digit(planes[0], leg) | digit(planes[1], leg) << 3).collect())
}

/// The same for a ladder of any width.
fn one_by_one(cells: &Cells) -> Option<Vec<u32>> {
    let mut holders: Vec<_> = (0..leg_count(cells) as u32).collect();
    let sound = rungs::scan(cells, |piece| {
        for column in ones(piece.joined) {
            let leg = (piece.first_column + column) / PITCH;
            holders.swap(leg, leg + 1);
        }
    });
    sound.then_some(holders)
}
