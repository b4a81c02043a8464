//! What goes wrong at the edge of a flat maze.

use crate::engine::builtin::mistake::{BoardMistake, Wording, risky_unless_square};
use crate::engine::builtin::walker::{self, reference};
use crate::engine::puzzle::Prediction;
use crate::solvers::grid::{Direction, Point};
use crate::solvers::input::Board;
use crate::solvers::pikaptcha1::format::WALL;
use crate::solvers::pikaptcha2::surface::SURFACE;
use crate::solvers::walker::format;

/// Whether the right walk ever feels for a wall past the top or the left, where the opposite edge is open.
fn feels_through_an_edge(board: &Board) -> bool {
    let (size, hand) = (board.size(), format::hand(board));
    let is_open_opposite = |Point { x, y }, way| match way {
        Direction::Up if y == 0 => board.cells[Point::new(x, size.height - 1)] != WALL,
        Direction::Left if x == 0 => board.cells[Point::new(size.width - 1, y)] != WALL,
        _ => false,
    };
    let mut refused = reference::steps(board, SURFACE).map(|step| (step.from, step.choice)).peekable();
    let walled_in = refused.peek().is_none().then(|| (format::start(board), 4));
    refused.chain(walled_in).any(|(from, count)| {
        hand.tries(from.heading)[..count].iter().any(|&way| is_open_opposite(from.place, way))
    })
}

pub fn mistakes() -> Vec<BoardMistake> {
    let words = Wording::of(include_str!("mistakes.toml"));
    let mut mistakes = walker::mistakes::mistakes(SURFACE);
    mistakes.extend([
        words.mistake("index-wraps").model(|board| Prediction::risky_if(feels_through_an_edge(board))),
        words.mistake("sizes-swapped").model(risky_unless_square),
    ]);
    mistakes
}
