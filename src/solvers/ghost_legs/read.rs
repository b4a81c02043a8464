//! Reading a ladder: in place if it is clean, else leniently.

use super::format::{FORMAT, PITCH};
use super::{lenient, rungs};
use crate::solvers::grid::Cells;
use crate::solvers::input::{self, Board, Ragged, ReadError, Reading, clean};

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
