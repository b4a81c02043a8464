//! What holds along a list or down a column: sorted, distinct, a permutation.

use std::collections::BTreeSet;

use super::draft::{Draft, extremes};
use super::reach::Reach;
use super::table::Column;

/// Whether somebody typed these without thinking, as `1 2 3 4 5` or `7 7 7`.
pub fn is_made_up(values: &[i64]) -> bool {
    values.windows(3).all(|three| three[1].wrapping_sub(three[0]) == three[2].wrapping_sub(three[1]))
}

pub struct Sequences(Vec<Vec<i64>>);

impl Sequences {
    pub fn of(draft: &Draft, column: &Column) -> Self {
        let integers = |entries: &[super::table::Entry]| {
            entries.iter().flat_map(|entry| entry.tokens).filter_map(|token| token.integer).collect()
        };
        Self(match column.list {
            Some(_) => column.entries.chunks(1).map(integers).collect(),
            None if draft.table.rows_of(column).is_some() && !column.is_tagged => {
                column.runs().map(integers).collect()
            }
            None => Vec::new(),
        })
    }

    /// How long to believe in what `holds` of each, given how often one sequence has it by `chance`.
    fn weigh(
        &self,
        prior: f64,
        holds: impl Fn(&[i64]) -> bool,
        chance: impl Fn(&[i64]) -> f64,
    ) -> Option<Reach> {
        let telling = || self.0.iter().filter(|values| values.len() > 1);
        (telling().next().is_some() && self.0.iter().all(|values| holds(values))).then_some(())?;
        Reach::of_property(prior, telling().map(|values| chance(values)).product())
    }

    /// The property's words, and how long it is believed.
    pub fn permutation(&self) -> Option<(&'static str, Reach)> {
        let chance = |values: &[i64]| match values.len() {
            _ if is_made_up(values) => 0.7,
            ..=3 => 0.4,
            4..=6 => 0.2,
            _ => 0.02,
        };
        [(1, "permutation"), (0, "permutation, from 0")].into_iter().find_map(|(first, words)| {
            let holds = |values: &[i64]| {
                values.is_empty()
                    || are_distinct(values)
                        && extremes(values.iter().copied()) == (first, first + values.len() as i64 - 1)
            };
            Some((words, self.weigh(0.1, holds, chance)?))
        })
    }

    /// Sorted, distinct or both. `weight` scales the odds of either.
    pub fn arrangement(&self, weight: f64) -> Option<(&'static str, Reach)> {
        let in_order = |values: &[i64]| match values.len() {
            _ if values.first() == values.last() => 1.0,
            _ if is_made_up(values) => 0.65,
            ..=4 => 0.3,
            5..=7 => 0.12,
            _ => 0.04,
        };
        let without_ties = |values: &[i64]| {
            let (least, most) = extremes(values.iter().copied());
            match values.len() {
                length
                    if length < 4
                        || is_made_up(values)
                        || most.abs_diff(least) > (length * length) as u64 =>
                {
                    0.85
                }
                ..=6 => 0.55,
                _ => 0.2,
            }
        };
        let rising = self.weigh(0.1 * weight, |values| values.is_sorted(), in_order);
        let falling = self.weigh(0.02 * weight, |values| values.iter().rev().is_sorted(), in_order);
        let is_ordered = rising.or(falling).is_some();
        let distinct = self.weigh(if is_ordered { 1.0 } else { 0.18 * weight }, are_distinct, without_ties);
        match (rising, falling, distinct) {
            (Some(last), _, Some(_)) => Some(("increasing", last)),
            (Some(last), _, None) => Some(("sorted", last)),
            (None, Some(last), Some(_)) => Some(("decreasing", last)),
            (None, Some(last), None) => Some(("non-increasing", last)),
            (None, None, distinct) => distinct.map(|last| ("distinct", last)),
        }
    }
}

pub fn are_distinct<T: Ord>(values: &[T]) -> bool {
    let mut met = BTreeSet::new();
    values.iter().all(|value| met.insert(value))
}
