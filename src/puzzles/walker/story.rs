//! The solution, told step by step.

use super::Surface;
use crate::input::Board;
use crate::text::Text;
use crate::trace::Trace;

pub fn story(board: &Board, _surface: Surface, title: Text) -> Trace {
    Trace::still(title, &board.cells, &[], Text::new("The map.", "La carte."))
}
