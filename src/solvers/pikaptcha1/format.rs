//! `W H`, then H rows of W cells. The later episodes build on this.

use std::sync::LazyLock;

use crate::solvers::input::{self, Field, Format, Ragged, ReadError, Reading, Symbol, SymbolKind};
use crate::text::Text;

pub const PASSAGE: u8 = b'0';
pub const WALL: u8 = b'#';

pub static FORMAT: LazyLock<Format> = LazyLock::new(|| Format {
    header: vec![vec![Field::width("W", 1..=100), Field::height("H", 1..=100)]],
    symbols: vec![
        Symbol { stand_ins: "Oo", ..Symbol::new("0", SymbolKind::Floor, Text::new("passage", "passage")) },
        Symbol::new("#", SymbolKind::Wall, Text::new("wall", "mur")),
    ],
    last_line: None,
});

pub fn read(bytes: &[u8], ragged: Ragged) -> Result<Reading<'_>, ReadError> {
    input::read_grid(&FORMAT, bytes, ragged)
}

/// One comparison will do: in ASCII, the line feed comes before the wall, and all other cells after it.
#[inline(always)]
pub fn is_passage(byte: u8) -> bool {
    byte > WALL
}
