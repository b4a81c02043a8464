//! Queries such as `1 i x` and `2 l r`, which have the same length but not the same meaning.

use std::collections::BTreeSet;

use super::layout::{Id, Item};
use super::sample::Line;
use super::table::Table;

/// Turns each repeated line that opens on a kind of query into a tagged one.
pub fn split(layout: &mut [Item], samples: &[Vec<Line>]) {
    let table = Table::new(layout, samples);
    split_in(layout, &table);
}

fn split_in(items: &mut [Item], table: &Table) {
    for item in items {
        let Item::Repeat { body, .. } = item else { continue };
        match &body[..] {
            [Item::Line(fields)] if fields.len() >= 3 && fields.iter().all(|field| field.list.is_none()) => {
                if is_tag(fields[0].id, table) {
                    *body = vec![Item::Tagged(fields[0].id)];
                }
            }
            _ => split_in(body, table),
        }
    }
}

fn is_tag(id: Id, table: &Table) -> bool {
    let (first, second) = (&table.columns[&id], &table.columns[&(id + 1)]);
    let tags: BTreeSet<_> = first.tokens().map(|token| token.text).take(1000).collect();
    let is_numbered = ["01", "12", "012", "123"].contains(&&*tags.iter().copied().collect::<String>());
    let is_named = (2..=3).contains(&tags.len()) && first.integers().next().is_none();
    let follows_a_list = table.columns.range(..id).any(|(_, column)| column.list.is_some());
    // The first end of a range or of an edge is small too, but it stays below the second.
    let passes_the_next = first.integers().zip(second.integers()).any(|(first, second)| first > second);
    let line = table.line_of(first);
    let are_numbers = line[1..].iter().all(|column| column.tokens().all(|token| token.integer.is_some()));
    let is_smallest = line[1..].iter().any(|column| column.integers().any(|number| number > 3));
    let are_all_met = first.tokens().all(|token| tags.contains(token.text));
    let meets_the_next = first.integers().zip(second.integers()).any(|(first, second)| first == second);
    let is_telling = match follows_a_list || is_named {
        true => first.entries.len() > tags.len(),
        false => first.entries.len() > 3 * tags.len() && meets_the_next,
    };
    (is_named || is_numbered && passes_the_next && is_smallest) && are_numbers && are_all_met && is_telling
}
