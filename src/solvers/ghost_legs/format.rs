//! `W H`, then H lines: the top labels, the ladder, the bottom labels.
//!
//! On the board, the ladder is the cells, and the labels are the lines above and below, two spaces apart.

use std::sync::LazyLock;

use crate::solvers::grid::Cells;
use crate::solvers::input::{Field, Format, Meaning, Symbol, SymbolKind};
use crate::text::Text;

pub const LEG: u8 = b'|';
pub const DASH: u8 = b'-';

/// The columns from one leg to the next.
pub const PITCH: usize = 3;
pub const BETWEEN_LABELS: &str = "  ";

pub static FORMAT: LazyLock<Format> = LazyLock::new(|| Format {
    header: vec![vec![
        Field { step: PITCH as i64, ..Field::width("W", 4..=100) },
        Field::new("H", Meaning::Height { other_lines: 2 }, 4..=100),
    ]],
    symbols: vec![
        Symbol::new(" ", SymbolKind::Floor, Text::new("gap", "vide")),
        Symbol::new("|", SymbolKind::Marker, Text::new("leg", "montant")),
        Symbol::new("-", SymbolKind::Marker, Text::new("connector", "barreau")),
    ],
    last_line: None,
});

pub fn leg_count(cells: &Cells) -> usize {
    cells.size().width.div_ceil(PITCH)
}

/// The columns that so many legs take.
pub fn width_of(legs: usize) -> usize {
    PITCH * legs - 2
}

pub fn labels(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(' ').filter(|label| !label.is_empty())
}
