//! A flag, `L C`, then L rows of C cells. The statement's own picture, with `X` and `Y`, is read too.

use std::sync::LazyLock;

use crate::solvers::grid::Point;
use crate::solvers::input::{
    self, Board, Field, Format, Meaning, Ragged, ReadError, Reading, Symbol, SymbolKind,
};
use crate::text::Text;

pub const ICE: u8 = b'.';
pub const WALL: u8 = b'#';
pub const START: u8 = b'X';
pub const EXIT: u8 = b'Y';

pub static FORMAT: LazyLock<Format> = LazyLock::new(|| {
    let in_pictures = |character, partner, name| Symbol {
        legal: 0..=0,
        readable: 0..=1,
        needs: Some(partner),
        ..Symbol::unique(character, name)
    };
    Format {
        header: vec![
            vec![Field { readable: 0..=1, default: Some(1), ..Field::new("flag", Meaning::Value, 0..=1) }],
            vec![Field::height("L", 1..=1000), Field::width("C", 1..=1000)],
        ],
        symbols: vec![
            Symbol { stand_ins: "+", ..Symbol::new(".", SymbolKind::Floor, Text::new("ice", "glace")) },
            Symbol::new("#", SymbolKind::Wall, Text::new("wall", "mur")),
            in_pictures("X", EXIT, Text::new("start", "départ")),
            in_pictures("Y", START, Text::new("exit", "sortie")),
        ],
        last_line: None,
    }
});

pub fn read(bytes: &[u8], ragged: Ragged) -> Result<Reading<'_>, ReadError> {
    input::read_grid(&FORMAT, bytes, ragged)
}

pub fn asks_for_route(board: &Board) -> bool {
    board.values[0] == 1
}

/// The start and the exit.
pub fn ends(board: &Board) -> (Point, Point) {
    let last = Point::new(board.size().width - 1, board.size().height - 1);
    let marked = board.cells.find(START).and_then(|start| Some((start, board.cells.find(EXIT)?)));
    marked.unwrap_or((Point::new(0, 0), last))
}
