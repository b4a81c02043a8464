//! Latest safe departure, without a binary search.
//!
//! Flood the map from the dens, keeping each second's new cells. Then play the flood backwards while
//! the area that can still reach home grows by `speed` steps a second. The first second at which that
//! area holds the start is the answer. Every cell is entered twice: O(N²).

use super::Answer;
use super::by_cell::ByCell;
use super::by_tile::ByTile;
use super::forest::Forest;
use super::format::{self, OPEN};
use crate::solvers::grid::Cells;
use crate::solvers::grid::scratch::Scratch;
use crate::solvers::input::Board;

pub fn longest_wait(board: &Board) -> Answer {
    let (cells, home) = (&board.cells, format::home(board));
    if format::speed(board) == 0 {
        Answer::Impossible
    } else if is_mostly_corridors(cells) {
        flood_and_ebb(board, ByCell::new(cells, home, Scratch::zeroed(ByCell::room(cells)).bytes_mut()))
    } else {
        flood_and_ebb(board, ByTile::new(cells, home, Scratch::zeroed(ByTile::room(cells)).bytes_mut()))
    }
}

/// Whether, on a sample of rows, fewer than a fifth of the squares of 2×2 cells are open.
fn is_mostly_corridors(cells: &Cells) -> bool {
    let (mut open, mut all) = (0, 0);
    for y in (1..cells.size().height).step_by(31) {
        let (upper, lower) = (cells.row(y - 1), cells.row(y));
        let columns = upper.iter().zip(lower).map(|(&upper, &lower)| (upper == OPEN) & (lower == OPEN));
        open += columns.clone().zip(columns.skip(1)).filter(|&(left, right)| left & right).count();
        all += upper.len() - 1;
    }
    5 * open <= all
}

#[inline(always)]
fn flood_and_ebb(board: &Board, mut forest: impl Forest) -> Answer {
    let (start, speed) = (forest.locate(format::runner(board)), format::speed(board));
    // The hunters matter until they stop, or hold every cell next to home.
    let mut seconds = 0;
    'flood: for door in board.size().neighbours(format::home(board)) {
        let door = forest.locate(door);
        while forest.is_free(door) {
            if !forest.advance_hunters() {
                break 'flood;
            }
            seconds += 1;
        }
    }
    forest.grow_area(u32::MAX);
    if forest.is_in_area(start) {
        return Answer::Forever;
    }
    for second in (0..seconds).rev() {
        forest.undo_hunters();
        forest.grow_area(speed);
        if forest.is_in_area(start) {
            return Answer::Wait(second);
        }
    }
    Answer::Impossible
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::solvers::grid::Size;
    use crate::solvers::mecho::format::{BLOCKED, DEN, HOME, RUNNER};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(600) })]

        /// The choice between them is only one of speed, so each must be right on the other's maps too.
        #[test]
        fn cells_and_tiles_agree(
            side in 2..27_usize,
            speed in 1..5_i64,
            trees in 0..50_u8,
            dice in proptest::collection::vec(0..100_u8, 26 * 26),
            dens in proptest::collection::vec(0..26 * 26_usize, 0..4),
            (runner, further) in (0..26 * 26_usize, 0..26 * 26_usize),
        ) {
            let size = Size::square(side);
            let mut cells = Cells::from_fn(size, |place| if dice[size.index_of(place)] < trees { BLOCKED } else { OPEN });
            let home = runner + 1 + further % (size.area() - 1);
            for (index, symbol) in dens.into_iter().map(|den| (den, DEN)).chain([(runner, RUNNER), (home, HOME)]) {
                cells[size.point_at(index % size.area())] = symbol;
            }
            let board = Board { values: vec![speed], above: None, cells, below: None };
            let (cells, home) = (&board.cells, format::home(&board));
            prop_assert_eq!(
                flood_and_ebb(&board, ByCell::new(cells, home, Scratch::zeroed(ByCell::room(cells)).bytes_mut())),
                flood_and_ebb(&board, ByTile::new(cells, home, Scratch::zeroed(ByTile::room(cells)).bytes_mut()))
            );
        }
    }
}
