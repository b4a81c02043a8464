//! What goes wrong at the edge of a flat maze.

use super::surface::SURFACE;
use crate::grid::{Direction, Point};
use crate::input::Board;
use crate::puzzle::{Forecast, Mistake, Wording};
use crate::puzzles::pikaptcha1::format::WALL;
use crate::puzzles::walker::{self, format, reference};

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

pub fn mistakes() -> Vec<Mistake> {
    let words = Wording::of(include_str!("mistakes.toml"));
    let mut mistakes = walker::mistakes::mistakes(SURFACE);
    mistakes.extend([
        words
            .mistake("index-wraps")
            .model(|board| if feels_through_an_edge(board) { Forecast::Risky } else { Forecast::Right }),
        words.mistake("sizes-swapped").model(Forecast::risky_unless_square),
    ]);
    mistakes
}
