//! How a number compares with earlier ones: an index below its count, or `l <= r`.

use super::draft::{Draft, extremes};
use super::kind::Kind;
use super::layout::{Count, Id, Times};
use super::reach::Reach;
use super::sequences::is_made_up;
use super::table::Column;

/// An earlier number that none of a column's values exceeds.
#[derive(Clone, Copy)]
pub struct Ceiling {
    pub field: Id,
    pub is_strict: bool,
    pub last: Reach,
}

/// `low <= high`, between two fields of a line.
#[derive(Clone, Copy)]
pub struct Order {
    pub low: Id,
    pub high: Id,
    pub last: Reach,
    /// How long `<` is believed.
    pub strict: Option<Reach>,
}

/// A number that opens the input and bounds indices is a size, even if it counts nothing.
pub fn find_sizes(draft: &mut Draft) {
    let table = draft.table;
    for column in
        table.columns.values().filter(|column| column.list.is_some() || table.rows_of(column).is_some())
    {
        if draft.kinds[&column.id] == Kind::Integer
            && !draft.counts.contains(&column.id)
            && let Some(Ceiling { field, last: Reach::Smaller | Reach::Loose, .. }) =
                ceiling(draft, column, false, None)
            && table.columns[&field].line == field
            && table.columns[&field].integers().all(|size| size <= 1_000_000)
        {
            draft.counts.insert(field);
        }
    }
}

pub fn ceiling(
    draft: &Draft,
    column: &Column,
    is_ordered: bool,
    previous: Option<Ceiling>,
) -> Option<Ceiling> {
    let table = draft.table;
    let (least, most) = extremes(column.integers());
    let (line, rows) = (table.line_of(column), table.rows_of(column));
    let ends_its_line = line.last().is_some_and(|last| last.id == column.id);
    // Lists, weights and the new value of an update are often small only because a sample is.
    let is_data = column.list.is_some()
        || (rows.is_some()
            && ends_its_line
            && !is_ordered
            && (line.len() % 2 == 1) != column.is_tagged
            && line.len() > 1);

    if line.iter().any(|field| field.integers().any(|value| value < 0)) && rows.is_none() {
        return None;
    }

    let weigh = |bound: &Column| -> Option<(f64, Ceiling)> {
        let (mut chance, mut is_reached, mut is_neared, mut is_far) = (1.0, false, false, false);
        for run in column.runs() {
            let (mut values, mut lowest) = (Vec::new(), i64::MAX);
            for entry in run {
                let limit = bound.integer_at(entry)?;
                lowest = lowest.min(limit);
                for value in entry.tokens.iter().filter_map(|token| token.integer) {
                    (0..=limit).contains(&value).then_some(())?;
                    is_reached |= value == limit;
                    is_neared |= value >= limit - limit / 3;
                    values.push(value);
                }
            }
            is_far |= values.len() > 2 && values.iter().all(|&value| value < lowest / 50);
            let room = (lowest as f64 / most.max(9) as f64).clamp(0.2, 1.0);
            // Values that stop just short of a number which counts nothing are its remainders.
            let top = values.iter().copied().max().unwrap_or(0);
            if least == 0
                && values.len() > 4
                && (lowest - lowest / 5..lowest).contains(&top)
                && !draft.counts.contains(&bound.id)
            {
                chance *= 0.15;
            }
            chance *= room.powi(if is_made_up(&values) { 1 } else { values.len().min(5) as i32 });
        }
        let is_counted = |counted: &Column| {
            counted.list == Some(Count::of(bound.id))
                || table
                    .rows_of(counted)
                    .is_some_and(|rows| rows.times == Times::Counted(Count::of(bound.id)))
        };
        let first_counted = table.columns.values().find(|other| is_counted(other));
        let is_count = draft.counts.contains(&bound.id);
        let is_cases =
            table.repeats.values().any(|r| !r.is_of_lines && r.times == Times::Counted(Count::of(bound.id)));
        let prior = match (is_counted(column), rows.is_some() || column.list.is_some()) {
            _ if is_cases || (rows.is_some() && bound.line == column.line) => return None,
            (true, _) => 0.1,
            // The number of the queries to come says little of the data before them.
            (false, true) if is_data && first_counted.is_some_and(|first| first.id > column.id) => 0.15,
            (false, true) if is_count => {
                if is_data {
                    0.3
                } else {
                    1.5
                }
            }
            (false, true) if is_neared && !is_far => {
                if is_data {
                    0.2
                } else {
                    0.6
                }
            }
            (false, false) if is_count => 0.5,
            (false, false) if is_neared && line.len() > 3 && bound.id + 2 == column.id => 0.4,
            _ => return None,
        };
        // In `H W` then `r c`, the second goes with the second.
        let follows = previous
            .is_some_and(|previous| previous.field + 1 == bound.id && !is_counted(column) && !is_ordered);
        let odds = prior / chance * if follows { 1.2 } else { 1.0 };
        let last = match Reach::of_property(odds, 1.0)? {
            Reach::Likely => Reach::Likely,
            _ if !is_data => Reach::Loose,
            _ if least == 0 && !is_reached && !is_count && odds >= 5.0 => Reach::Loose,
            _ if odds < 100.0 => Reach::Smaller,
            _ => Reach::Largest,
        };
        Some((odds, Ceiling { field: bound.id, is_strict: least == 0 && !is_reached, last }))
    };
    let candidates = draft.numbers_before(column).into_iter().rev().take(12).filter_map(weigh);
    candidates.max_by(|first, second| first.0.total_cmp(&second.0)).map(|(_, ceiling)| ceiling)
}

/// The orders that hold between the numbers of one line.
pub fn orders(draft: &Draft, line: &[&Column]) -> Vec<Order> {
    let numbers: Vec<_> = line.iter().copied().filter(|field| draft.is_free_number(field)).collect();
    let are_rows = draft.table.rows_of(line[0]).is_some();
    let order = |low: &Column, high: &Column, prior: f64| -> Option<Order> {
        let later = if low.id < high.id { high } else { low };
        let pairs = || {
            later.entries.iter().filter_map(|entry| Some((low.integer_at(entry)?, high.integer_at(entry)?)))
        };
        pairs().all(|(low, high)| low <= high).then_some(())?;
        let rises = pairs().filter(|(low, high)| low < high).count().min(100) as i32;
        // A number that is always far below another is of another nature.
        let is_alike = extremes(low.integers()).1.max(1).saturating_mul(20) >= extremes(high.integers()).1;
        let last = Reach::of_property(if is_alike { prior } else { prior / 4.0 }, 0.6_f64.powi(rises))?;
        let strict =
            Reach::of_property(0.25, 0.85_f64.powi(rises)).filter(|_| pairs().all(|(low, high)| low < high));
        (rises > 0).then_some(Order { low: low.id, high: high.id, last, strict: strict.min(Some(last)) })
    };
    if let [.., x1, y1, x2, y2] = numbers[..]
        && let (Some(first), Some(second)) = (order(x1, x2, 0.2), order(y1, y2, 0.2))
    {
        return vec![first, second];
    }
    let indexes_a_list =
        draft.table.columns.range(..line[0].id).any(|(_, column)| draft.length(column).is_some());
    let prior = match (are_rows, indexes_a_list) {
        (true, true) => 0.6,
        (true, false) => 0.15,
        (false, _) => 0.1,
    };
    let mut orders: Vec<Order> = Vec::new();
    for pair in numbers.windows(2).filter(|pair| pair[0].id + 1 == pair[1].id) {
        let prior = if orders.is_empty() { prior } else { prior / 4.0 };
        orders
            .extend(order(pair[0], pair[1], prior).or_else(|| order(pair[1], pair[0], prior.min(0.1) / 2.0)));
    }
    // As in `n d k`, with `k <= n`.
    if let ([first, .., _, last], []) = (&numbers[..], &orders[..]) {
        orders.extend(order(last, first, 0.04));
    }
    orders
}
