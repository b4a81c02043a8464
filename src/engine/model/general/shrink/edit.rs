//! What every edit is followed by: lists take the length of their counts, and values return within bounds.

use std::ops::Range;

use crate::engine::model::general::generate::bounded_range;
use crate::engine::model::general::input::{At, Evaluator, Input};
use crate::engine::model::general::schema::{AxisId, Purpose};
use crate::engine::model::general::validate::{forced_cells, is_legal};

/// Works on a copy, and gives `None` if it does not apply after all.
pub type Change<'i> = Box<dyn Fn(&mut Input) -> Option<()> + Send + 'i>;

pub fn change<'i>(work: impl Fn(&mut Input) -> Option<()> + Send + 'i) -> Change<'i> {
    Box::new(work)
}

/// `None` unless the result is legal.
pub fn apply<'a>(input: &Input<'a>, change: &Change) -> Option<Input<'a>> {
    let mut edited = input.clone();
    change(&mut edited)?;
    fit_lists(&mut edited, |_, _, length, surplus| (length - surplus..length).collect())?;
    clamp_values(&mut edited)?;
    restore_forced_cells(&mut edited);
    is_legal(&edited).then_some(edited)
}

/// Drops items until each list is as long as its count. `choose` is given the axis, the item that holds the
/// list, its length and the surplus, and says which go.
pub fn fit_lists(input: &mut Input, choose: impl Fn(AxisId, At, usize, usize) -> Vec<usize>) -> Option<()> {
    let schema = input.schema;
    for axis in 1..schema.axes.len() {
        let mut is_kept = Vec::new();
        for parent in input.items(schema.parent(axis)) {
            let items = input.span(axis, parent);
            let surplus = items.len().checked_sub(input.count(axis, parent.index)?)?;
            if surplus > 0 {
                is_kept.resize(input.item_count(axis), true);
                let gone =
                    Some(choose(axis, parent, items.len(), surplus)).filter(|gone| gone.len() == surplus)?;
                gone.into_iter().for_each(|offset| is_kept[items.start + offset] = false);
            }
        }
        if !is_kept.is_empty() {
            input.retain(axis, &is_kept);
            schema.turns_of(axis).for_each(|turn| input.columns[turn] = input.turns(axis));
        }
    }
    Some(())
}

fn clamp_values(input: &mut Input) -> Option<()> {
    let variables = input.schema.variables.iter().enumerate();
    for (id, variable) in
        variables.filter(|(_, it)| it.is_a_number() && !matches!(it.purpose, Purpose::Count | Purpose::Turn))
    {
        let evaluator = Evaluator::new(input);
        let clamped = input.items(variable.axis).map(|at| match input.value(id, at) {
            Some(value) => variable.nearest(value.into(), bounded_range(&evaluator, variable, at)?),
            None => Some(variable.simplest()),
        });
        input.columns[id] = clamped.collect::<Option<_>>()?;
    }
    Some(())
}

/// A map that has lost a row gets its border and its doors back.
fn restore_forced_cells(input: &mut Input) {
    let schema = input.schema;
    for id in schema.ids().filter(|&id| schema.variables[id].alphabet().is_some()) {
        for owner in input.items(schema.owner(id)) {
            let start = input.span(schema.variables[id].axis, owner).start;
            for (offset, test) in forced_cells(input, id, owner) {
                let cell = &mut input.columns[id][start + offset];
                if !test.forced().contains(cell) {
                    *cell = test.forced()[0];
                }
            }
        }
    }
}

/// Stretches of `0..length`, each `width` long: all of them if they are few, or else a sample with the last.
pub fn bands(length: usize, width: usize) -> Vec<Range<usize>> {
    const MOST: usize = 32;
    let Some(last) = length.checked_sub(width).filter(|_| width > 0) else { return Vec::new() };
    let step = match length / width {
        _ if width <= 3 && length <= MOST => 1,
        ..=MOST => width,
        count => count / 8 * width,
    };
    let starts = std::iter::once(last).chain((0..last).step_by(step));
    starts.map(|start| start..start + width).collect()
}

/// Half of `length`, then a quarter, and so on down to 3, 2 and 1.
pub fn widths(length: usize) -> impl Iterator<Item = usize> {
    let halves =
        std::iter::successors(Some(length / 2), |width| Some(width / 2)).take_while(|&width| width > 3);
    halves.chain([3, 2, 1]).filter(move |&width| width <= length)
}
