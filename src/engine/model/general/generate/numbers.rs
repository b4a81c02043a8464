//! A column of numbers, or of words from a list.

use std::collections::{HashMap, HashSet};

use super::chooser::Chooser;
use super::style::{Order, Pick, Style};
use crate::engine::model::general::expr::Interval;
use crate::engine::model::general::input::{At, Input};
use crate::engine::model::general::schema::{Purpose, Schema, Test, Variable, VariableId};
use crate::engine::model::grid::terrain;
use crate::engine::random::Random;

pub fn column(input: &Input, id: VariableId, style: &Style, random: &mut Random) -> Option<Vec<i64>> {
    let (schema, variable) = (input.schema, &input.schema.variables[id]);
    let (partners, salt) = (distinct_with(schema, id), random.word());
    let mut chooser = Chooser::new(input, id);
    (chooser.is_balanced, chooser.is_greedy) =
        (style.is_balanced && variable.purpose == Purpose::Count, style.is_greedy);
    let is_free = is_free(schema, id) && partners.as_ref().is_none_or(Vec::is_empty);
    // A permutation differs from the next on each line of a grid.
    let lists = if variable.is_permutation { schema.parent(variable.axis) } else { schema.owner(id) };

    let mut column = Vec::with_capacity(input.item_count(variable.axis));
    for list in input.items(lists) {
        let (items, mut taken) = (input.span(variable.axis, list), HashMap::<_, Taken>::new());
        if variable.is_permutation
            && is_free
            && variable.budgets.is_empty()
            && variable.lower_bounds.is_empty()
        {
            column.extend((variable.range.low as i64..).take(items.len()));
            random.shuffle(&mut column[items.clone()]);
            arrange(&mut column[items], style.order, true, random);
            continue;
        }
        let shape = style.shape.filter(|_| variable.is_grid && partners.is_none() && !items.is_empty());
        let walls = shape.map(|shape| terrain(input.grid_size(id, list), shape, random));
        for at in items.clone().map(|index| At { axis: variable.axis, index }) {
            if !input.is_present(variable.guard, at.index) {
                column.push(variable.simplest());
                continue;
            }
            let is_wall = walls.as_ref().is_some_and(|walls| walls.values()[at.index - items.start]);
            let pick = if is_wall { Pick::Small(1) } else { style.picks[id] };
            let range = capped(chooser.range(at)?, variable, style.size);
            let mut taken = partners.as_ref().map(|partners| {
                taken
                    .entry(partners.iter().map(|&other| input.value(other, at)).collect::<Vec<_>>())
                    .or_default()
            });
            let mut draws =
                [pick, pick, Pick::Uniform].into_iter().cycle().take(if taken.is_some() { 2 } else { 12 });
            let drawn = draws.find_map(|pick| {
                let value = variable.nearest(pick.draw(range, variable.unit(), salt, random), range)?;
                let is_new = taken.as_ref().is_none_or(|taken| !taken.values.contains(&value));
                (is_new && chooser.accepts(at, value)).then_some(value)
            });
            let from_the_top = matches!(pick, Pick::High | Pick::NearHigh);
            let value = drawn.or_else(|| taken.as_mut()?.next_free(variable, range, from_the_top))?;
            if let Some(taken) = taken {
                taken.values.insert(value);
            }
            chooser.commit(at, value);
            column.push(value);
        }
        if is_free && walls.is_none() {
            arrange(
                &mut column[items],
                style.order,
                partners.is_some() || !variable.budgets.is_empty(),
                random,
            );
        }
    }
    sort_as_required(input, id, &mut column);
    Some(column)
}

/// `--size` caps counts, as far as their lower bounds allow.
fn capped(range: Interval, variable: &Variable, size: usize) -> Interval {
    let least = variable.nearest(range.low, range).map_or(range.low, i128::from);
    if variable.purpose == Purpose::Count {
        Interval { high: range.clamp((size as i128).max(least)), ..range }
    } else {
        range
    }
}

/// If this variable completes a key that must be distinct, the rest of that key.
fn distinct_with(schema: &Schema, id: VariableId) -> Option<Vec<VariableId>> {
    let partners = schema.rules.iter().filter_map(|rule| match &rule.test {
        Test::Distinct { keys, .. } if keys.iter().max() == Some(&id) => Some(
            keys.iter()
                .copied()
                .filter(|&key| schema.variables[key].axis == schema.variables[id].axis && key != id)
                .collect(),
        ),
        Test::Sorted { variable, is_strict: true, .. } if *variable == id => Some(Vec::new()),
        _ => None,
    });
    partners.min_by_key(Vec::len)
}

/// Whether its values may change places within a list.
fn is_free(schema: &Schema, id: VariableId) -> bool {
    let variable = &schema.variables[id];
    let bounds = variable.lower_bounds.iter().chain(&variable.upper_bounds);
    let terms = bounds.chain(variable.budgets.iter().map(|budget| &budget.term));
    let mut others = terms.flat_map(|term| term.variables(schema)).filter(|&other| other != id);
    variable.guard.is_none()
        && variable.comparisons.is_empty()
        && variable.purpose != Purpose::Count
        && others.all(|other| schema.encloses(schema.variables[other].axis, schema.owner(id)))
}

/// The values that a list already holds.
#[derive(Default)]
struct Taken {
    values: HashSet<i64>,
    /// How far the search for a free one has gone. It never goes back, so a whole list takes linear time.
    searched: i128,
}

impl Taken {
    fn next_free(&mut self, variable: &Variable, range: Interval, from_the_top: bool) -> Option<i64> {
        const MOST_HOLES: usize = 10_000;
        for _ in 0..self.values.len() + MOST_HOLES {
            let upwards = range.low + (range.simplest() - range.low + self.searched) % (range.width() + 1);
            let value = if from_the_top { range.high - self.searched } else { upwards };
            if self.searched > range.width() {
                break;
            }
            self.searched += 1;
            if variable.allows(value as i64) && !self.values.contains(&(value as i64)) {
                return Some(value as i64);
            }
        }
        None
    }
}

/// With `must_keep_values`, values only change places.
pub fn arrange(values: &mut [i64], order: Order, must_keep_values: bool, random: &mut Random) {
    let length = values.len();
    match order {
        Order::Ascending => values.sort_unstable(),
        Order::Descending => values.sort_unstable_by(|a, b| b.cmp(a)),
        Order::Runs => {
            for (index, run) in values.chunks_mut(length.div_ceil(random.within(2..=4)).max(1)).enumerate() {
                run.sort_unstable_by(|a, b| if index % 2 == 0 { a.cmp(b) } else { b.cmp(a) });
            }
        }
        Order::Zigzag => {
            values.sort_unstable();
            let sorted = values.to_vec();
            (0..length)
                .for_each(|at| values[at] = sorted[if at % 2 == 0 { at / 2 } else { length - 1 - at / 2 }]);
        }
        _ if must_keep_values => random.shuffle(values),
        Order::Palindrome => (0..length / 2).for_each(|at| values[length - 1 - at] = values[at]),
        Order::Periodic => {
            let period = random.within(2..=4);
            (period..length).for_each(|at| values[at] = values[at - period]);
        }
        Order::AsDrawn => {}
    }
}

pub fn sort_as_required(input: &Input, id: VariableId, column: &mut [i64]) {
    let variable = &input.schema.variables[id];
    for rule in &input.schema.rules {
        let Test::Sorted { variable: sorted, is_descending, .. } = rule.test else { continue };
        for list in input.items(rule.axis).filter(|_| sorted == id) {
            let present: Vec<_> = input
                .span(variable.axis, list)
                .filter(|&index| input.is_present(variable.guard, index))
                .collect();
            let mut values: Vec<_> = present.iter().map(|&index| column[index]).collect();
            values.sort_unstable_by(|a, b| if is_descending { b.cmp(a) } else { a.cmp(b) });
            present.into_iter().zip(values).for_each(|(index, value)| column[index] = value);
        }
    }
}
