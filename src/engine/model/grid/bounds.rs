//! The statement's limits, as far as a format gives them.

use crate::solvers::input::{Board, Field, Format, Symbol};
use crate::text::Text;

fn numbers_out_of_bounds<'a>(
    format: &'a Format,
    board: &Board,
) -> impl Iterator<Item = (&'a Field, i64)> + use<'a> {
    let numbers = format.numbers(board.size(), &board.values);
    format.fields().zip(numbers).filter(|(field, number)| !field.legal.contains(number))
}

fn counts_out_of_bounds<'a>(format: &'a Format, board: &Board) -> impl Iterator<Item = (&'a Symbol, usize)> {
    let count = |&character: &u8| memchr::memchr_iter(character, board.cells.text()).count();
    let limited = format.symbols.iter().filter(|symbol| symbol.legal != (0..=usize::MAX));
    let counted = limited.map(move |symbol| (symbol, symbol.characters.iter().map(count).sum()));
    counted.filter(|(symbol, count)| !symbol.legal.contains(count))
}

pub fn is_within_bounds(format: &Format, board: &Board) -> bool {
    format.can_announce(board.size())
        && numbers_out_of_bounds(format, board).next().is_none()
        && counts_out_of_bounds(format, board).next().is_none()
}

pub fn out_of_bounds(format: &Format, board: &Board) -> Vec<Text> {
    let numbers = numbers_out_of_bounds(format, board).map(|(field, number)| {
        let (name, least, most) = (&field.name, field.legal.start(), field.legal.end());
        text!(
            "{name} is {number}, but the statement requires {least} ≤ {name} ≤ {most}",
            "{name} vaut {number}, mais l'énoncé impose {least} ≤ {name} ≤ {most}"
        )
    });
    let counts = counts_out_of_bounds(format, board).map(|(symbol, count)| {
        let allowed = match (*symbol.legal.start(), *symbol.legal.end()) {
            (_, 0) => Text::new("allows none", "n'en permet pas"),
            (least, _) if count < least => text!("requires at least {least}", "en demande au moins {least}"),
            (_, most) => text!("allows at most {most}", "en permet au plus {most}"),
        };
        text!(
            "the map has {count} {what}, but the statement {allowed}",
            "la carte a {count} {what}, mais l'énoncé {allowed}",
            what = symbol.described(),
            allowed = allowed
        )
    });
    numbers.chain(counts).collect()
}
