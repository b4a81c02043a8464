//! Whether a column holds whole numbers, real numbers or characters.

use super::layout::{Count, Id, Times};
use super::table::{Column, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Integer,
    Real {
        decimals: usize,
    },
    /// One word, whose length may be given. [`Count::Free`] is the width of a map that has no header.
    Word {
        length: Option<Count>,
    },
    /// A list of single characters.
    Spaced,
    Words,
}

pub fn of(column: &Column, table: &Table) -> Kind {
    if let Some(width) = column.width {
        return Kind::Word { length: Some(width) };
    }
    let decimals = column.tokens().try_fold(0, |most, token| Some(most.max(token.decimals()?)));
    match (column.list, decimals) {
        (_, Some(decimals @ 1..)) => Kind::Real { decimals },
        (Some(_), Some(0)) => Kind::Integer,
        (Some(_), None) if column.tokens().all(|token| token.text.len() == 1) => Kind::Spaced,
        (Some(_), None) => Kind::Words,
        (None, None) => Kind::Word { length: length(column, table) },
        (None, Some(0)) => match length(column, table) {
            Some(length) if is_row_of_digits(column, length, table) => Kind::Word { length: Some(length) },
            _ => Kind::Integer,
        },
    }
}

/// What gives the length of each of the column's words.
fn length(column: &Column, table: &Table) -> Option<Count> {
    let first = column.tokens().next()?.text.len();
    let is_same = column.tokens().all(|token| token.text.len() == first);
    let rows = table.rows_of(column).filter(|_| table.line_of(column).len() == 1);
    if is_same && first == 1 && rows.is_none() {
        return None;
    }
    let counts_rows = |field: Id| rows.is_some_and(|rows| rows.times == Times::Counted(Count::of(field)));
    let mut numbers: Vec<_> = table.columns.values().filter(|other| other.is_known_to(column)).collect();
    numbers.sort_by_key(|number| counts_rows(number.id));
    for (times, plus) in [(1, 0), (1, -1), (2, 0), (2, 1), (1, 1)] {
        let gives_it = |number: &&&Column| {
            column.entries.iter().all(|entry| {
                let length = number.integer_at(entry).and_then(|n| n.checked_mul(times)?.checked_add(plus));
                length == Some(entry.tokens[0].text.len() as i64)
            })
        };
        let is_telling = !is_same || first >= 4 || (times, plus, first > 1) == (1, 0, true);
        if let Some(number) = numbers.iter().find(gives_it).filter(|_| is_telling) {
            return Some(Count::Linear { field: number.id, times, plus });
        }
    }
    let is_rectangle = column
        .runs()
        .all(|run| run.iter().all(|entry| entry.tokens[0].text.len() == run[0].tokens[0].text.len()));
    match rows.map(|rows| &rows.times) {
        Some(Times::Counted(Count::Free)) if is_rectangle && first > 1 => Some(Count::Free),
        _ if is_same && first > 1 && column.entries.len() >= 3 => Some(Count::Fixed(first)),
        _ => None,
    }
}

/// Whether numbers that all have this length are better read digit by digit.
fn is_row_of_digits(column: &Column, length: Count, table: &Table) -> bool {
    let lengths = || column.tokens().map(|token| token.text.len());
    let (shortest, longest) = (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0));
    let is_binary = column.tokens().all(|token| token.text.bytes().all(|byte| matches!(byte, b'0' | b'1')));
    let is_alone = table.line_of(column).len() == 1 && column.integers().all(|number| number >= 0);
    let are_rows = table.rows_of(column).is_some();
    is_alone
        && match length {
            Count::Fixed(_) | Count::Free => {
                are_rows && longest >= 3 && (is_binary || column.entries.len() >= 5 && longest >= 6)
            }
            _ => {
                longest >= 4
                    || (longest >= 2
                        && (is_binary || are_rows && longest > 2 || shortest < longest && are_rows))
            }
        }
}
