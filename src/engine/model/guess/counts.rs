//! Names and bounds for the numbers that count something.

use super::draft::{Draft, Named, Rule, extremes};
use super::layout::{Count, Id, Times};
use super::reach::{Reach, looks_like_a_limit, rounded_up, written};

/// What a count multiplies, which decides how large it may get.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Length,
    /// One side of something that has two.
    Side,
    /// Rounds of a repeat of several lines.
    Cases,
    Exponent,
}

pub fn describe(draft: &mut Draft) {
    let table = draft.table;
    let mut counts: Vec<(Id, Named, Role, (i64, i64))> = Vec::new();
    for &id in &draft.counts {
        counts.push((id, Named::Item(id), role(draft, id), extremes(table.columns[&id].integers())));
    }
    for (&id, repeat) in &table.repeats {
        if matches!(repeat.times, Times::Until(_) | Times::Counted(Count::Free)) {
            let holds_lists =
                table.columns.values().any(|c| c.repeats.contains(&id) && draft.length(c).is_some());
            let role = if !repeat.is_of_lines {
                Role::Cases
            } else if holds_lists {
                Role::Side
            } else {
                Role::Length
            };
            counts.push((
                id,
                Named::Item(id),
                role,
                extremes(repeat.rounds.iter().map(|&rounds| rounds as i64)),
            ));
        }
    }
    for column in table.columns.values().filter(|column| draft.length(column) == Some(Count::Free)) {
        let lengths = column.entries.iter().map(|entry| match column.list {
            Some(_) => entry.tokens.len() as i64,
            None => entry.tokens[0].text.len() as i64,
        });
        let role = if column.repeats.is_empty() { Role::Length } else { Role::Side };
        counts.push((column.id, Named::LengthOf(column.id), role, extremes(lengths)));
    }
    counts.sort_by_key(|&(id, ..)| id);

    for (id, named, role, seen) in counts {
        let name = draft.name(named, wishes(draft, id, role));
        draft.add(id, |reach| Some(bounds(&name, role, seen, reach)));
    }
}

fn role(draft: &Draft, id: Id) -> Role {
    let table = draft.table;
    let uses = |count: Count| count.fields().any(|field| field == id);
    let role_in = |count: Count, is_nested: bool| match count {
        Count::PowerOfTwo(_) => Role::Exponent,
        Count::Product(..) => Role::Side,
        _ if is_nested => Role::Side,
        _ => Role::Length,
    };
    let mut role = Role::Length;
    for column in table.columns.values() {
        let (length, in_rows) = (draft.length(column), table.rows_of(column).is_some());
        if let Some(length) = length.filter(|&length| uses(length)) {
            role = role.max(role_in(length, in_rows));
        }
        for repeat in column.repeats.iter().map(|id| &table.repeats[id]) {
            match repeat.times {
                Times::Counted(count) if uses(count) && !repeat.is_of_lines => role = role.max(Role::Cases),
                Times::Counted(count) if uses(count) => role = role.max(role_in(count, length.is_some())),
                _ => {}
            }
        }
    }
    role
}

fn wishes(draft: &Draft, id: Id, role: Role) -> &'static [&'static str] {
    let table = draft.table;
    let counted = table.repeats.iter().find(|(_, repeat)| repeat.times == Times::Counted(Count::of(id)));
    let follows_data = counted.is_some_and(|(&repeat, _)| {
        table.columns.range(..repeat).any(|(_, column)| draft.length(column).is_some())
    });
    let are_queries = counted.is_some_and(|(&repeat, _)| table.variants.contains_key(&(repeat + 1)));
    let is_inline = table
        .columns
        .get(&id)
        .is_some_and(|column| table.rows_of(column).is_some() && draft.sides(column).is_none());
    match role {
        Role::Cases => &["t"],
        _ if is_inline => &["k"],
        _ if (follows_data || are_queries) && draft.counts.first() != Some(&id) => &["q", "k"],
        _ => &["n", "m", "k", "q", "p"],
    }
}

/// The bounds of a count, or of the length of a word.
pub fn bounds(name: &str, role: Role, (least, most): (i64, i64), reach: Reach) -> Rule {
    // Many exercises start at 2 or 3, and then have a sample there.
    let low = match reach {
        Reach::Seen => least,
        _ if role == Role::Cases => least.min(1),
        Reach::Likely if least <= 3 => least,
        Reach::Likely => 2,
        _ => least.min(1),
    };
    let (likely, larger, largest) = match role {
        Role::Length => (10, 50, 100_000),
        Role::Side => (10, 20, 500),
        Role::Cases => (3, 5, 5),
        Role::Exponent => (3, 5, 12),
    };
    let high = match reach {
        Reach::Seen => most,
        _ if looks_like_a_limit(most) => rounded_up(most),
        Reach::Likely | Reach::Smaller => rounded_up(most).max(likely),
        Reach::Larger => rounded_up(most).max(larger),
        Reach::Largest | Reach::Loose => rounded_up(most).max(largest),
    };
    Rule::Bounds { low: written(low), names: name.to_owned(), high: written(high) }
}
