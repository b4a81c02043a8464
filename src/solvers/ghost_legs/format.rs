//! `W H`, then H lines: the top labels, the ladder, the bottom labels.
//!
//! On the board, the ladder is the cells, and the labels are the lines above and below, two spaces apart.

use std::sync::LazyLock;

use super::{lenient, rungs};
use crate::solvers::grid::Cells;
use crate::solvers::input::{
    self, Board, Field, Format, Meaning, Ragged, ReadError, Reading, Symbol, SymbolKind, clean,
};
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

/// A ladder has no walls, so there is nothing to pad it with.
pub fn read(bytes: &[u8], _: Ragged) -> Result<Reading<'_>, ReadError> {
    input::check_length(bytes.len())?;
    match frame(bytes).filter(|board| rungs::scan(&board.cells, |_| ())) {
        Some(board) => Ok(Reading { board, notes: Vec::new() }),
        None => input::read_text(bytes, lenient::read),
    }
}

/// A clean input's header and labels, around rows that are yet to be checked.
pub fn frame(bytes: &[u8]) -> Option<Board<'_>> {
    let (numbers, body) = clean::header(&FORMAT, bytes)?;
    let size = Some(FORMAT.announced(&numbers)).filter(|size| size.width % PITCH == 1)?;
    let (top, rest) = body.split_at_checked(size.width + 1)?;
    let (rows, bottom) = clean::split_rows(rest, size)?;
    let labels = |line: &[u8]| {
        let line = line.strip_suffix(b"\n").filter(|line| line.len() == size.width)?;
        let is_label = |leg: &[u8]| leg[0].is_ascii_graphic() && leg[1..].iter().all(|&gap| gap == b' ');
        line.chunks(PITCH).all(is_label).then(|| String::from_utf8_lossy(line).into_owned())
    };
    let (above, below) = (Some(labels(top)?), Some(labels(bottom)?));
    Some(Board { values: Vec::new(), above, cells: Cells::from_text(size, rows), below })
}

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
