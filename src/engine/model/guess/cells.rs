//! Pairs of numbers that point at a cell of a map.

use std::collections::BTreeSet;

use super::draft::{Draft, Named, Rule};
use super::kind::Kind;
use super::reach::Reach;
use super::table::{Column, Entry};

pub fn describe(draft: &mut Draft) {
    let table = draft.table;
    let is_map = |column: &&Column| {
        matches!(draft.kinds[&column.id], Kind::Word { .. }) && draft.sides(column).is_some()
    };
    let Some(map) = table.columns.values().find(is_map) else { return };
    let runs: Vec<_> = map.runs().collect();

    let mut pairs = Vec::new();
    for column in table.columns.values().filter(|column| column.line == column.id) {
        let line = table.line_of(column);
        let numbers: Vec<_> = line.into_iter().skip_while(|field| !draft.is_free_number(field)).collect();
        let is_beside_it = column.repeats.starts_with(&map.repeats[..map.repeats.len() - 1]);
        if is_beside_it && numbers.iter().all(|field| draft.is_free_number(field)) {
            pairs.extend(numbers.chunks_exact(2).map(|pair| [pair[0], pair[1]]));
        }
    }
    let first =
        i64::from(pairs.iter().flatten().flat_map(|field| field.integers()).all(|number| number != 0));
    let characters = |[row, column]: [&Column; 2]| -> Option<BTreeSet<u8>> {
        let under = |entry: &Entry| {
            let earlier = runs.partition_point(|run| run[0].place < entry.place);
            let rows = runs.get(if row.id < map.id { earlier } else { earlier.checked_sub(1)? })?;
            let index = |field: &Column| usize::try_from(field.integer_at(entry)?.checked_sub(first)?).ok();
            rows.get(index(row)?)?.tokens[0].text.as_bytes().get(index(column)?).copied()
        };
        let later = if row.id < column.id { column } else { row };
        later.entries.iter().map(under).collect()
    };
    // One way round for all of them, rows first if both fit.
    let swapped: Vec<_> = pairs.iter().map(|&[first, second]| [second, first]).collect();
    let fitting = |pairs: &[[&Column; 2]]| pairs.iter().filter(|&&pair| characters(pair).is_some()).count();
    let pairs = if fitting(&swapped) > fitting(&pairs) { swapped } else { pairs };
    let cells: Vec<_> = pairs.into_iter().filter_map(|pair| Some((pair, characters(pair)?))).collect();

    let has_walls = map.tokens().any(|row| row.text.contains('#'));
    let (grid, mut names) = (draft.field(map.id), Vec::new());
    for (number, ([row, column], under)) in (1..).zip(&cells) {
        let suffix = if cells.len() > 1 { number.to_string() } else { String::new() };
        let r = draft.name(Named::Item(row.id), &[&format!("r{suffix}")]);
        let c = draft.name(Named::Item(column.id), &[&format!("c{suffix}")]);
        draft.bounded.extend([row.id, column.id]);
        let is_on_floor = has_walls && under.iter().eq(b".");
        draft.add(row.id.max(column.id), |_| {
            let from = if first == 0 { ", from 0" } else { "" };
            let on = if is_on_floor { ", on \".\"" } else { "" };
            Some(Rule::Other(format!("{r} {c}: cell of {grid}{from}{on}")))
        });
        names.push((r, c));
    }

    let ([([r1, c1], _), ([r2, c2], _)], [(row1, column1), (row2, column2)]) = (&cells[..], &names[..])
    else {
        return;
    };
    let last = if r2.id < c2.id { c2 } else { r2 };
    if r1.repeats != r2.repeats || (r1.line != r2.line && (r1.is_tagged || r2.is_tagged)) {
        return;
    }
    let points = || last.entries.iter().map(|entry| [r1, c1, r2, c2].map(|field| field.integer_at(entry)));
    if draft.table.rows_of(last).is_some() && points().all(|[r1, c1, r2, c2]| r1 <= r2 && c1 <= c2) {
        draft.state(last.id, Some(Reach::Loose), format!("{row1} <= {row2}"));
        draft.state(last.id, Some(Reach::Loose), format!("{column1} <= {column2}"));
    } else if draft.table.rows_of(last).is_none() && points().all(|[r1, c1, r2, c2]| (r1, c1) != (r2, c2)) {
        draft.state(last.id, Some(Reach::Loose), format!("({row1}, {column1}) != ({row2}, {column2})"));
    }
}
