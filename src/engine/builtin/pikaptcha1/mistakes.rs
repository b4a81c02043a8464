//! The reference count, looking at the wrong neighbours.

use super::reference::filled_in;
use crate::engine::builtin::mistake::{BoardMistake, Wording, risky_unless_square};
use crate::engine::puzzle::Prediction;
use crate::solvers::grid::{Direction, Point};
use crate::solvers::input::Board;
use crate::solvers::pikaptcha1::format::{PASSAGE, WALL};

type Offset = (isize, isize);

const SIDES: [Offset; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
const ALL_ROUND: [Offset; 8] = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// The answer when each of `offsets` for which `counts` holds adds one.
fn counting(board: &Board, offsets: &[Offset], counts: impl Fn(Point, Offset) -> bool) -> Prediction {
    Prediction::prints(filled_in(&board.cells, |cell| {
        offsets.iter().filter(|&&offset| counts(cell, offset)).count()
    }))
}

/// The cell at `offset`, unless it is outside.
fn seen(board: &Board, cell: Point, offset: Offset) -> Option<u8> {
    board.size().shift(cell, offset).map(|neighbour| board.cells[neighbour])
}

fn is_passage(board: &Board, cell: Point, offset: Offset) -> bool {
    seen(board, cell, offset) == Some(PASSAGE)
}

/// Looks from the edges that `wraps` picks straight to the opposite ones.
fn wrapping(board: &Board, wraps: fn(Offset) -> bool) -> Prediction {
    let (width, height) = (board.size().width as isize, board.size().height as isize);
    counting(board, &SIDES, |cell, offset @ (dx, dy)| {
        let opposite = Point::new(
            (cell.x as isize + dx).rem_euclid(width) as usize,
            (cell.y as isize + dy).rem_euclid(height) as usize,
        );
        if wraps(offset) { board.cells[opposite] == PASSAGE } else { is_passage(board, cell, offset) }
    })
}

pub fn mistakes() -> Vec<BoardMistake> {
    let words = Wording::of(include_str!("mistakes.toml"));
    vec![
        words
            .mistake("index-wraps")
            .models::<fn(Offset) -> bool>(
                [|(dx, dy)| dx + dy < 0, |(dx, _)| dx < 0, |(_, dy)| dy < 0, |_| true],
                wrapping,
            )
            // In one flat array, the cell before a row is the end of the row above.
            .model(|board| {
                let size = board.size();
                counting(board, &SIDES, |cell, (dx, dy)| {
                    let index = size.index_of(cell).wrapping_add_signed(dy * size.width as isize + dx);
                    index < size.area() && board.cells[size.point_at(index)] == PASSAGE
                })
            }),
        words
            .mistake("counts-diagonals")
            .model(|board| counting(board, &ALL_ROUND, |cell, offset| is_passage(board, cell, offset))),
        words.mistake("sizes-swapped").model(risky_unless_square),
        words.mistake("forgets-a-side").models(Direction::ALL, |board, side| {
            counting(board, &SIDES, |cell, offset| offset != side.offset() && is_passage(board, cell, offset))
        }),
        words.mistake("skips-first-line").models([(1, 1), (1, 0), (0, 1)], |board, (left, top)| {
            counting(board, &SIDES, |cell, offset| {
                board
                    .size()
                    .shift(cell, offset)
                    .is_some_and(|at| at.x >= left && at.y >= top && board.cells[at] == PASSAGE)
            })
        }),
        words
            .mistake("counts-outside")
            .model(|board| counting(board, &SIDES, |cell, offset| seen(board, cell, offset) != Some(WALL))),
        words
            .mistake("overwrites-while-counting")
            .model(|board| counting(board, &SIDES[1..3], |cell, offset| is_passage(board, cell, offset))),
        words.mistake("counts-walls").models::<fn(Option<u8>) -> bool>(
            [|cell| cell == Some(WALL), |cell| cell != Some(PASSAGE), |cell: Option<u8>| cell.is_some()],
            |board, counts| counting(board, &SIDES, |cell, offset| counts(seen(board, cell, offset))),
        ),
    ]
}
