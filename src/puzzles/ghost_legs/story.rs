//! The solution, told step by step.

use crate::input::Board;
use crate::text::Text;
use crate::trace::Trace;

pub fn story(board: &Board) -> Trace {
    let [en, fr] = super::entry::PUZZLE.title;
    Trace::still(Text::new(en, fr), &board.cells, &[], Text::new("The map.", "La carte."))
}
