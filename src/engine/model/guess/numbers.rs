//! Bounds and properties for the numbers that count nothing.

use super::draft::{Draft, Named, Rule, extremes};
use super::kind::Kind;
use super::links::{self, Ceiling, Order};
use super::reach::{Reach, looks_like_a_limit, rounded_up, written};
use super::sequences::{Sequences, are_distinct};
use super::table::Column;

const BILLION: i64 = 1_000_000_000;
/// One column among several is less often sorted or distinct than a list is.
const IN_A_COLUMN: f64 = 0.6;

pub fn describe(draft: &mut Draft) {
    let table = draft.table;
    for first in table.columns.values().filter(|column| column.line == column.id) {
        let line = table.line_of(first);
        let orders = links::orders(draft, &line);
        let mut ceilings = Vec::new();
        for column in &line {
            let is_open = !draft.counts.contains(&column.id) && !draft.bounded.contains(&column.id);
            match draft.kinds[&column.id] {
                Kind::Integer if is_open => {
                    let ceiling =
                        integers(draft, column, &orders, ceilings.last().and_then(|&(_, ceiling)| ceiling));
                    ceilings.push((column.id, ceiling));
                }
                Kind::Real { decimals } => reals(draft, column, decimals),
                _ => {}
            }
        }
        for &Order { low, high, last, strict } in &orders {
            let (after, low, high) = (low.max(high), draft.field(low), draft.field(high));
            draft.add(after, |reach| {
                let sign = if Some(reach) <= strict { "<" } else { "<=" };
                (reach <= last).then(|| Rule::Other(format!("{low} {sign} {high}")))
            });
        }
        if let ([(x, x_ceiling), (y, y_ceiling)], []) = (&ceilings[..], &orders[..]) {
            let are_indices = x_ceiling.zip(*y_ceiling).is_some_and(|(x, y)| x.field == y.field);
            pair(draft, &table.columns[x], &table.columns[y], are_indices);
        }
    }
}

fn integers(
    draft: &mut Draft,
    column: &Column,
    orders: &[Order],
    previous: Option<Ceiling>,
) -> Option<Ceiling> {
    let table = draft.table;
    let order = orders.iter().find(|order| [order.low, order.high].contains(&column.id));
    let ceiling = links::ceiling(draft, column, order.is_some(), previous)
        .filter(|ceiling| order.is_some() || !is_a_choice(column, &table.columns[&ceiling.field]));
    let (line, are_rows) = (table.line_of(column), table.rows_of(column).is_some());
    let wishes: &[&str] = match order {
        _ if column.list.is_some() => &[],
        Some(order) if are_rows => {
            if order.low == column.id {
                &["l"]
            } else {
                &["r"]
            }
        }
        _ if ceiling.is_some() && are_rows && line.len() == 1 => &["i"],
        _ if ceiling.is_some() && !are_rows => &["k", "x", "y"],
        _ if table.columns.len() == 1 && !are_rows => &["n"],
        _ => &[],
    };
    let name =
        if wishes.is_empty() { draft.field(column.id) } else { draft.name(Named::Item(column.id), wishes) };

    let sequences = Sequences::of(draft, column);
    let permutation = sequences.permutation();
    let weight = if column.list.is_some() || line.len() == 1 { 1.0 } else { IN_A_COLUMN };
    let arrangement =
        sequences.arrangement(weight).filter(|_| permutation.is_none() && draft.sides(column).is_none());

    // Fields that are compared share a range, so that each has room on both sides.
    let is_tied = |other: &&Column| orders.iter().any(|order| [order.low, order.high].contains(&other.id));
    let tied: Vec<_> =
        if order.is_some() { line.into_iter().filter(is_tied).collect() } else { vec![column] };
    let (mut least, most) = extremes(tied.iter().flat_map(|column| column.integers()));
    // An order that is probably chance is no reason to try zero or less.
    if order.is_some_and(|order| order.last == Reach::Likely) {
        least = least.max(extremes(column.integers()).0.min(1));
    }
    let range = Range::of(draft, column, (least, most));
    let top = ceiling.map(|Ceiling { field, is_strict, last }| {
        (last, draft.field(field) + if is_strict { " - 1" } else { "" })
    });
    draft.add(column.id, |reach| {
        let (low, high) = range.at(reach);
        let (low, high) = match (permutation, &top) {
            (Some((words, last)), _) if reach <= last => {
                return Some(Rule::Other(format!("{name}: {words}")));
            }
            (None, Some((last, top))) if reach <= *last => (range.floor.to_string(), top.clone()),
            _ => (written(low), written(high)),
        };
        Some(Rule::Bounds { low, names: name.clone(), high })
    });
    if let Some((words, last)) = arrangement {
        draft.state(column.id, Some(last), format!("{name}: {words}"));
    }
    ceiling
}

/// Whether `column` picks one of two things, rather than one of `bound`.
fn is_a_choice(column: &Column, bound: &Column) -> bool {
    match extremes(column.integers()) {
        (0, 1) => column.tokens().count() >= 4,
        (1, 2) => column.tokens().count() >= 8 && bound.integers().any(|size| size > 4),
        _ => false,
    }
}

/// What the samples say of the values of a field.
struct Range {
    seen: (i64, i64),
    /// The least value that is ever tried, if none seen is negative.
    floor: i64,
    /// One value to a sample, so that its least says as little as that of a count.
    is_lone: bool,
    /// The last reach that keeps to the values seen.
    kept_until: Reach,
}

impl Range {
    fn of(draft: &Draft, column: &Column, seen: (i64, i64)) -> Self {
        let (values, span) = (column.tokens().count() as u64, seen.1.abs_diff(seen.0).saturating_add(1));
        let is_lone = column.list.is_none() && column.repeats.is_empty();
        let opens_the_input = is_lone && draft.table.columns.values().any(|other| other.line > column.line);
        let is_filled = match span {
            1 => false,
            2 => values >= 4 && seen.0 == 0 || values >= 8,
            3..=5 => values >= 4 * span,
            _ => span <= 10 && values >= 7 * span,
        };
        let kept_until = match seen {
            // It may count something that no sample has twice.
            (1, 1) if opens_the_input => Reach::Loose,
            _ if is_filled => Reach::Loose,
            _ => Reach::Seen,
        };
        // Values that crowd on their least, and never go under it, have met the exercise's bound.
        let on_the_least = column.integers().filter(|&value| value == seen.0).count() as u64;
        let has_met_its_bound = seen.0 == 2 && span > 1 && values >= 15 && 4 * on_the_least >= values;
        let floor = if has_met_its_bound { seen.0 } else { seen.0.min(1) };
        Self { seen, floor, is_lone, kept_until }
    }

    fn at(&self, reach: Reach) -> (i64, i64) {
        let (least, most) = self.seen;
        if reach <= self.kept_until {
            return self.seen;
        }
        let size = most.max(least.saturating_neg()).max(1);
        let high = match reach {
            Reach::Seen | Reach::Likely | Reach::Smaller => {
                rounded_up(size).max(if size == 9 { 9 } else { 10 })
            }
            _ if looks_like_a_limit(size) => rounded_up(size),
            _ if size <= BILLION => BILLION,
            _ => size.max(BILLION * BILLION),
        };
        let low = match least {
            ..0 => least.min(-high),
            2.. if reach == Reach::Likely && self.is_lone => 2,
            _ => self.floor,
        };
        (low, high)
    }
}

fn reals(draft: &mut Draft, column: &Column, decimals: usize) {
    let values = || column.tokens().filter_map(|token| token.text.parse::<f64>().ok());
    let (least, most) = extremes(values().flat_map(|value| [value.floor() as i64, value.ceil() as i64]));
    let name = draft.field(column.id);
    draft.add(column.id, |reach| {
        let size = most.max(least.saturating_neg());
        // Reals up to 1 are probabilities.
        let high = rounded_up(size).max(if reach >= Reach::Larger && size > 1 { 1000 } else { 1 });
        let low = if least < 0 { -high } else { least.min(1) };
        let plural = if decimals == 1 { "" } else { "s" };
        Some(Rule::Other(format!(
            "{} <= {name} <= {}, {decimals} decimal{plural}",
            written(low),
            written(high)
        )))
    });
}

/// Two numbers side by side are often two different indices, or one of several different points.
fn pair(draft: &mut Draft, x: &Column, y: &Column, are_indices: bool) {
    if x.list.is_some() || y.list.is_some() {
        return;
    }
    let points = |entries: &[super::table::Entry]| -> Vec<_> {
        entries.iter().map(|entry| (x.integer_at(entry), y.integer_at(entry))).collect()
    };
    let (count, are_rows) = (y.entries.len().min(100) as i32, draft.table.rows_of(y).is_some());
    let (first, second) = (draft.field(x.id), draft.field(y.id));
    let is_implied = || {
        let arrangements = [x, y].map(|column| Sequences::of(draft, column).arrangement(IN_A_COLUMN));
        arrangements
            .iter()
            .any(|found| matches!(found, Some(("distinct" | "increasing", Reach::Largest | Reach::Loose))))
    };
    if are_indices && points(&y.entries).iter().all(|(x, y)| x != y) {
        draft.state(y.id, Reach::of_property(0.6, 0.85_f64.powi(count)), format!("{first} != {second}"));
    } else if are_rows && !y.is_tagged && !is_implied() && y.runs().all(|run| are_distinct(&points(run))) {
        draft.state(
            y.id,
            Reach::of_property(0.15, 0.85_f64.powi(count)),
            format!("{first} {second}: distinct"),
        );
    }
}
