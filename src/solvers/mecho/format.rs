//! `N S`, then N rows of N cells.

use std::sync::LazyLock;

use crate::solvers::grid::Point;
use crate::solvers::input::{
    self, Board, Field, Format, Meaning, Ragged, ReadError, Reading, Symbol, SymbolKind,
};
use crate::text::Text;

pub const OPEN: u8 = b'G';
pub const BLOCKED: u8 = b'T';
pub const RUNNER: u8 = b'M';
pub const HOME: u8 = b'D';
pub const DEN: u8 = b'H';

pub static FORMAT: LazyLock<Format> = LazyLock::new(|| Format {
    header: vec![vec![
        Field::new("N", Meaning::Side { squares: 1 }, 1..=800),
        Field::new("S", Meaning::Value, 1..=1000),
    ]],
    symbols: vec![
        Symbol::new("G", SymbolKind::Floor, Text::new("open", "libre")),
        Symbol::new("T", SymbolKind::Wall, Text::new("blocked", "obstacle")),
        Symbol::unique("M", Text::new("runner", "fuyard")),
        Symbol::unique("D", Text::new("home", "maison")),
        Symbol { legal: 1..=usize::MAX, ..Symbol::new("H", SymbolKind::Marker, Text::new("den", "repaire")) },
    ],
    last_line: None,
});

pub fn read(bytes: &[u8], ragged: Ragged) -> Result<Reading<'_>, ReadError> {
    input::read_grid(&FORMAT, bytes, ragged)
}

/// The runner's steps in a second. More than there are cells is as good as infinite.
pub fn speed(board: &Board) -> u32 {
    board.values[0].try_into().unwrap_or(u32::MAX)
}

pub fn runner(board: &Board) -> Point {
    board.cells.find(RUNNER).expect("the reader requires a runner")
}

pub fn home(board: &Board) -> Point {
    board.cells.find(HOME).expect("the reader requires a home")
}

/// Whether hunters can spread to such a cell, and the runner cross it.
pub fn is_open(cell: u8) -> bool {
    (cell == OPEN) | (cell == RUNNER)
}
