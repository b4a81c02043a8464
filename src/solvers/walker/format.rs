//! A maze as in episode 1, with an arrow on the start, then a line `L` or `R`.

use super::{Hand, Pose};
use crate::solvers::grid::Direction;
use crate::solvers::input::{Board, Field, Format, LastLine, Symbol};
use crate::solvers::pikaptcha1;
use crate::text::Text;

/// In the order of [`Direction::ALL`].
pub const ARROWS: &str = "^>v<";

pub fn with_sizes(sizes: Vec<Field>) -> Format {
    let mut symbols = pikaptcha1::format::FORMAT.symbols.clone();
    symbols.push(Symbol::unique(ARROWS, Text::new("start", "départ")));
    let hand = LastLine {
        name: Text::new("the hand kept on the wall", "la main posée sur le mur"),
        choices: vec!["L".into(), "R".into()],
    };
    Format { header: vec![sizes], symbols, last_line: Some(hand) }
}

pub fn start(board: &Board) -> Pose {
    let mut arrows = ARROWS.bytes().zip(Direction::ALL);
    let found = arrows.find_map(|(arrow, heading)| Some(Pose { place: board.cells.find(arrow)?, heading }));
    found.expect("the reader requires a start")
}

pub fn hand(board: &Board) -> Hand {
    if board.below.as_deref() == Some("L") { Hand::Left } else { Hand::Right }
}
