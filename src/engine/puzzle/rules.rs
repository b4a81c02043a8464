//! The contest's limits, as far as a format states them, and the groups that share out the points.

use std::ops::RangeInclusive;

use crate::solvers::input::{Board, Field, Format, Symbol};
use crate::text::Text;

/// What a program may use, where that is not the usual.
#[derive(Clone, Copy, Debug, Default)]
pub struct LimitOverrides {
    pub cpu: Option<std::time::Duration>,
    /// Resident bytes.
    pub memory: Option<u64>,
}

/// Points won all together or not at all, on the inputs within some limits.
#[derive(Clone, Debug)]
pub struct Group {
    pub points: u32,
    /// Narrower ranges for numbers of the header, by name. Empty for a group without further limits.
    pub limits: Vec<(String, RangeInclusive<i64>)>,
}

impl Group {
    pub fn new(points: u32, limits: &[(&str, RangeInclusive<i64>)]) -> Self {
        Self {
            points,
            limits: limits.iter().map(|(name, range)| (name.to_string(), range.clone())).collect(),
        }
    }

    /// 50 points for sides up to 10, and 50 for the rest.
    pub fn small_and_large(format: &Format) -> Vec<Self> {
        let sizes = format.fields().filter(|field| field.is_size());
        let limits = sizes.map(|field| (field.name.clone(), *field.legal.start()..=10)).collect();
        vec![Self { points: 50, limits }, Self::new(50, &[])]
    }

    /// `format`, with this group's limits as its own.
    pub fn narrow(&self, format: &Format) -> Format {
        let mut format = format.clone();
        for field in format.header.iter_mut().flatten() {
            if let Some((_, range)) = self.limits.iter().find(|(name, _)| *name == field.name) {
                field.legal = *range.start().max(field.legal.start())..=*range.end().min(field.legal.end());
            }
        }
        format
    }

    pub fn admits(&self, format: &Format, board: &Board) -> bool {
        numbers_out_of_bounds(&self.narrow(format), board).next().is_none()
    }

    /// As in "S = 1, N ≤ 60".
    pub fn described(&self) -> Text {
        if self.limits.is_empty() {
            return Text::new("no further limit", "sans autre limite");
        }
        let limits = self.limits.iter().map(|(name, range)| match (range.start(), range.end()) {
            (least, most) if least == most => format!("{name} = {most}"),
            (..=4, most) => format!("{name} ≤ {most}"),
            (least, most) => format!("{least} ≤ {name} ≤ {most}"),
        });
        Text::same(limits.collect::<Vec<_>>().join(", "))
    }
}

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

pub(super) fn is_within_bounds(format: &Format, board: &Board) -> bool {
    format.can_announce(board.size())
        && numbers_out_of_bounds(format, board).next().is_none()
        && counts_out_of_bounds(format, board).next().is_none()
}

pub(super) fn out_of_bounds(format: &Format, board: &Board) -> Vec<Text> {
    let numbers = numbers_out_of_bounds(format, board).map(|(field, number)| {
        let (name, least, most) = (&field.name, field.legal.start(), field.legal.end());
        text!(
            "{name} is {number}, but the contest has {least} ≤ {name} ≤ {most}",
            "{name} vaut {number}, mais le concours impose {least} ≤ {name} ≤ {most}"
        )
    });
    let counts = counts_out_of_bounds(format, board).map(|(symbol, count)| {
        let allowed = match (*symbol.legal.start(), *symbol.legal.end()) {
            (_, 0) => Text::new("none", "aucun"),
            (least, _) if count < least => text!("at least {least}", "au moins {least}"),
            (_, most) => text!("at most {most}", "au plus {most}"),
        };
        text!(
            "the map has {count} {what}, but the contest has {allowed}",
            "la carte a {count} {what}, mais le concours en veut {allowed}",
            what = symbol.described(),
            allowed = allowed
        )
    });
    numbers.chain(counts).collect()
}
