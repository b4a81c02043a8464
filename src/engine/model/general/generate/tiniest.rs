//! The tiniest inputs, exhaustively: those of one value, then of two, and so on, over the few simplest values.

use std::collections::HashMap;

use super::chooser::Chooser;
use super::count_items;
use crate::engine::model::general::expr::Interval;
use crate::engine::model::general::input::Input;
use crate::engine::model::general::schema::{Purpose, Schema, VariableId};
use crate::engine::model::general::validate::{forced_cells, is_legal};

/// For one number of values. The listing stops after a level that it could not finish.
const MOST_TRIES: usize = 8000;
/// No input that is listed has more values.
const LAST_LEVEL: usize = 120;

pub fn tiniest(schema: &Schema) -> impl Iterator<Item = Input<'_>> + Send {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let mut level = Level {
            schema,
            values: next.filter(|&values| values <= LAST_LEVEL)?,
            choices: Vec::new(),
            depth: 0,
            next: None,
        };
        let (mut found, mut tries) = (Vec::new(), 0..MOST_TRIES);
        next = loop {
            found.extend(level.build().filter(is_legal));
            if !level.advance() {
                break level.next;
            }
            if tries.next().is_none() {
                break None;
            }
        };
        found.sort_by_cached_key(Input::complexity);
        Some(found)
    })
    .flatten()
}

/// All the inputs that have exactly so many values, by an odometer over the choices that make one.
struct Level<'a> {
    schema: &'a Schema,
    values: usize,
    /// Which option each choice takes, and how many it has.
    choices: Vec<(usize, usize)>,
    depth: usize,
    /// The fewest values among the inputs that had too many.
    next: Option<usize>,
}

impl<'a> Level<'a> {
    fn advance(&mut self) -> bool {
        self.choices.truncate(std::mem::take(&mut self.depth));
        while self.choices.pop_if(|(taken, options)| *taken + 1 >= *options).is_some() {}
        self.choices.last_mut().map(|(taken, _)| *taken += 1).is_some()
    }

    fn choose(&mut self, options: &[i64]) -> Option<i64> {
        if self.depth == self.choices.len() {
            self.choices.push((0, options.len()));
        }
        self.depth += 1;
        options.get(self.choices[self.depth - 1].0).copied()
    }

    fn build(&mut self) -> Option<Input<'a>> {
        let (schema, mut input) = (self.schema, Input::empty(self.schema));
        for id in 0..=schema.variables.len() {
            count_items(&mut input, id)?;
            let values = input.value_count();
            if values > self.values {
                self.next = Some(self.next.map_or(values, |next| next.min(values)));
                return None;
            }
            let mut guards = schema.variables.iter().filter_map(|variable| variable.guard);
            let is_counted =
                schema.axes.iter().all(|axis| axis.known_after <= id) && guards.all(|guard| guard.tag < id);
            if values < self.values && is_counted {
                return None;
            }
            if let Some(variable) = schema.variables.get(id) {
                let is_turn = variable.purpose == Purpose::Turn;
                input.columns[id] =
                    if is_turn { input.turns(variable.axis) } else { self.column(&input, id)? };
            }
        }
        Some(input)
    }

    fn column(&mut self, input: &Input, id: VariableId) -> Option<Vec<i64>> {
        let (schema, variable, markers) = (self.schema, &self.schema.variables[id], self.schema.markers(id));
        // The fewer values an input has, the more each of them can vary.
        let few = match (variable.purpose, self.values) {
            (Purpose::Count, values) => values + 2,
            (_, 1) => 300,
            (_, 2) => 12,
            (Purpose::Index, _) | (_, 3) => 5,
            _ => 3,
        };
        let mut forced = HashMap::new();
        for owner in input.items(schema.owner(id)).filter(|_| variable.alphabet().is_some()) {
            let start = input.span(variable.axis, owner).start;
            forced.extend(
                forced_cells(input, id, owner)
                    .into_iter()
                    .map(|(offset, test)| (start + offset, test.forced())),
            );
        }
        let (mut chooser, mut column) = (Chooser::new(input, id), Vec::new());
        for at in input.items(variable.axis) {
            if !input.is_present(variable.guard, at.index) {
                column.push(variable.simplest());
                continue;
            }
            let options = match forced.get(&at.index) {
                Some(allowed) => allowed.iter().copied().take(few).collect(),
                None => {
                    let near = simplest_first(chooser.range(at)?, variable.unit()).take(4 * few);
                    let mut options: Vec<_> = near
                        .filter(|&value| variable.allows(value) && !markers.contains(&value))
                        .take(few)
                        .collect();
                    options.extend(markers.iter().take(4));
                    options.extend(options.is_empty().then(|| variable.simplest()));
                    options.retain(|&value| chooser.accepts(at, value));
                    options
                }
            };
            let value = self.choose(&options)?;
            chooser.commit(at, value);
            column.push(value);
        }
        Some(column)
    }
}

/// 0, 1, -1, 2… in steps of `unit`, as far as they lie in `range`.
fn simplest_first(range: Interval, unit: i128) -> impl Iterator<Item = i64> {
    let distances = (0..=range.width() / unit).map(move |steps| steps * unit);
    let both_ways =
        distances.flat_map(move |distance| [range.simplest() + distance, range.simplest() - distance]);
    both_ways.skip(1).filter(move |&value| range.contains(value)).map(|value| value as i64)
}
