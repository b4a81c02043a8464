//! The fast path: an input exactly as a judge writes it, checked and borrowed.
//!
//! Nothing here explains itself. On any surprise the answer is `None`, and the lenient reader takes over.

use fearless_simd::dispatch;

use super::{Board, Format};
use crate::solvers::grid::vector::{self, Block, ones};
use crate::solvers::grid::{Cells, Size};

pub(super) fn read_grid<'a>(format: &Format, bytes: &'a [u8]) -> Option<Board<'a>> {
    let (numbers, body) = header(format, bytes)?;
    let size = format.announced(&numbers);
    let (text, rest) = split_rows(body, size)?;
    let below = match &format.last_line {
        Some(line) => {
            let written = rest.strip_suffix(b"\n")?;
            Some(line.choices.iter().find(|choice| choice.as_bytes() == written)?.clone())
        }
        None => rest.is_empty().then_some(None)?,
    };
    rows_are_valid(format, text, size).then(|| Board {
        values: format.values(&numbers),
        above: None,
        cells: Cells::from_text(size, text),
        below,
    })
}

/// The header's numbers, and what follows them.
pub(crate) fn header<'a>(format: &Format, mut bytes: &'a [u8]) -> Option<(Vec<i64>, &'a [u8])> {
    let mut numbers = Vec::new();
    for line in &format.header {
        for (index, field) in line.iter().enumerate() {
            let separator = if index + 1 == line.len() { b'\n' } else { b' ' };
            let length = bytes.iter().take(20).position(|&byte| byte == separator)?;
            let number = str::from_utf8(&bytes[..length]).ok()?.parse().ok()?;
            numbers.push(field.can_read(number).then_some(number)?);
            bytes = &bytes[length + 1..];
        }
    }
    Some((numbers, bytes))
}

/// The bytes that rows of `size` would take, and the rest.
pub(crate) fn split_rows(bytes: &[u8], size: Size) -> Option<(&[u8], &[u8])> {
    bytes.split_at_checked(size.width.checked_add(1)?.checked_mul(size.height)?)
}

/// Floors and walls are passed over 64 at a time; only line feeds and markers are looked at.
fn rows_are_valid(format: &Format, text: &[u8], size: Size) -> bool {
    let unlimited = format.symbols.iter().filter(|symbol| symbol.readable == (0..=usize::MAX));
    let mut common = unlimited.map(|symbol| symbol.characters[0]);
    let Some(first) = common.next() else { return false };
    let second = common.next().unwrap_or(first);

    let (mut counts, mut row_end) = ([0; 256], size.width);
    dispatch!(vector::level(), simd => {
        for offset in (0..text.len()).step_by(64) {
            let block = Block::load(simd, text, offset, first);
            for rare in ones(!(block.equal_to(first) | block.equal_to(second))) {
                if offset + rare == row_end && text[row_end] == b'\n' {
                    row_end += size.width + 1;
                } else {
                    counts[text[offset + rare] as usize] += 1;
                }
            }
        }
    });
    let known: usize = format.symbols.iter().map(|symbol| symbol.count_in(&counts)).sum();
    row_end >= text.len()
        && known == counts.iter().sum::<usize>()
        && format.symbols.iter().all(|symbol| {
            symbol.readable.contains(&symbol.count_in(&counts)) && !symbol.lacks_its_partner(&counts)
        })
}
