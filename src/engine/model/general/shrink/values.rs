//! Lowering values and moving them, in passes that go from whole columns to pairs of values.

use std::ops::Range;

use super::edit::{Change, bands, change, widths};
use crate::engine::model::general::input::Input;
use crate::engine::model::general::schema::{Purpose, ROOT, Variable, VariableId};

/// How many values of a column are lowered one by one.
const MOST_SINGLES: usize = 400;
/// The most values of an input on which pairs are tried.
const MOST_PAIRED: usize = 40;

type Changes<'i> = Box<dyn Iterator<Item = Change<'i>> + Send + 'i>;

pub fn all<'i>(input: &'i Input<'i>) -> impl Iterator<Item = Change<'i>> + Send {
    let passes: [for<'a> fn(&'a Input<'a>) -> Changes<'a>; 9] = [
        shorten_lines,
        clear_bands,
        rescale,
        lower_ties,
        lower_each,
        swap_labels,
        swap_items,
        swap_values,
        lower_pairs,
    ];
    passes.into_iter().flat_map(move |pass| pass(input))
}

/// All but counts, which only a cut lowers.
pub fn editable<'i>(input: &'i Input<'i>) -> impl Iterator<Item = VariableId> + Clone + Send + 'i {
    input
        .schema
        .ids()
        .filter(|&id| !matches!(input.schema.variables[id].purpose, Purpose::Count | Purpose::Turn))
}

/// The numbers that point at nothing.
fn amounts(input: &Input) -> Vec<VariableId> {
    let is_amount = |variable: &Variable| variable.is_a_number() && variable.purpose != Purpose::Index;
    editable(input).filter(|&id| is_amount(&input.schema.variables[id])).collect()
}

/// Simpler values, from the simplest, so that trying them in order is a bisection.
fn targets(variable: &Variable, value: i64) -> Vec<i64> {
    let (value, simplest) = (i128::from(value), i128::from(variable.simplest()));
    let (gap, unit) = (value - simplest, variable.unit());
    let near = (0..3)
        .map(|steps| steps * unit)
        .take_while(|&step| step < gap.abs())
        .map(|step| simplest + step * gap.signum());
    let rounded = (1..=variable.decimals())
        .rev()
        .map(|digits| 10_i128.pow(digits))
        .flat_map(|unit| [value / unit * unit, (value / unit + value.signum()) * unit]);
    let step = if value % unit == 0 { unit } else { 1 };
    let halves = std::iter::successors(Some(gap / step / 2), |gap| Some(gap / 2)).take_while(|&gap| gap != 0);
    let all =
        near.chain((value < 0).then_some(-value)).chain(rounded).chain(halves.map(|gap| value - gap * step));
    let mut all: Vec<_> = all.filter_map(|target| variable.nearest(target, variable.range)).collect();
    all.dedup();
    all.retain(|&target| i128::from(target) != value);
    all
}

fn set<'i>(places: Vec<(VariableId, usize, i64)>) -> Change<'i> {
    change(move |input| {
        places.iter().for_each(|&(id, index, value)| input.columns[id][index] = value);
        Some(())
    })
}

fn map<'i>(ids: Vec<VariableId>, new: impl Fn(i64) -> i64 + Send + 'i) -> Change<'i> {
    change(move |input| {
        ids.iter().for_each(|&id| input.columns[id].iter_mut().for_each(|value| *value = new(*value)));
        Some(())
    })
}

/// A line of `one of:` becomes another, which may hold fewer values.
fn shorten_lines<'i>(input: &'i Input<'i>) -> Changes<'i> {
    let variables = &input.schema.variables;
    let tags = input.schema.ids().filter(|&id| input.schema.is_a_tag(id));
    Box::new(tags.flat_map(move |tag| {
        let items = 0..input.columns[tag].len().min(MOST_PAIRED);
        items.flat_map(move |index| {
            (0..=variables[tag].range.high as i64).map(move |line| set(vec![(tag, index, line)]))
        })
    }))
}

/// A whole column, then ever narrower bands of it, to the simplest value. Markers stay.
fn clear_bands<'i>(input: &'i Input<'i>) -> Changes<'i> {
    Box::new(editable(input).flat_map(move |id| {
        let (length, simplest) = (input.columns[id].len(), input.schema.variables[id].simplest());
        let widths =
            std::iter::once(length).chain(widths(length).filter(move |&width| width > 1 && width < length));
        let is_useful =
            move |band: &Range<usize>| input.columns[id][band.clone()].iter().any(|&value| value != simplest);
        widths.flat_map(move |width| bands(length, width)).filter(is_useful).map(move |band| {
            change(move |input| {
                let markers = input.schema.markers(id);
                input.columns[id][band.clone()]
                    .iter_mut()
                    .filter(|value| !markers.contains(value))
                    .for_each(|value| *value = simplest);
                Some(())
            })
        })
    }))
}

/// Keeps the order of the values while making them all smaller: by ranks, by halves, by a shift.
fn rescale<'i>(input: &'i Input<'i>) -> Changes<'i> {
    let singles = editable(input).filter(|&id| input.schema.markers(id).is_empty()).map(|id| vec![id]);
    let together = Some(amounts(input)).filter(|all| all.len() > 1);
    Box::new(together.into_iter().chain(singles).flat_map(move |ids| {
        let mut sorted: Vec<_> = ids.iter().flat_map(|&id| &input.columns[id]).copied().collect();
        sorted.sort_unstable();
        sorted.dedup();
        let variable = &input.schema.variables[ids[0]];
        let (simplest, unit, is_a_number) =
            (variable.simplest(), variable.unit() as i64, variable.is_a_number());
        let least = sorted.first().copied().unwrap_or(simplest);
        let zero = sorted.partition_point(|&value| value < simplest) as i64;
        let rank = move |value| {
            simplest.saturating_add(
                (sorted.partition_point(|&other| other < value) as i64 - zero).saturating_mul(unit),
            )
        };
        let mut changes = vec![map(ids.clone(), rank)];
        if is_a_number {
            changes.extend([1000, 10, 2].map(|divisor| map(ids.clone(), move |value| value / divisor)));
        }
        let shifts =
            targets(variable, least).into_iter().filter(|&target| is_a_number || target < least).take(8);
        changes.extend(
            shifts.map(|target| {
                map(ids.clone(), move |value| value.saturating_sub(least).saturating_add(target))
            }),
        );
        changes
    }))
}

/// Equal values go down together, since their being equal is often the point.
fn lower_ties<'i>(input: &'i Input<'i>) -> Changes<'i> {
    let words = editable(input).filter(|&id| !input.schema.variables[id].is_a_number()).map(|id| vec![id]);
    let indices = input.schema.with_purpose(Purpose::Index).collect();
    Box::new([amounts(input), indices].into_iter().chain(words).flat_map(move |ids| {
        let mut values: Vec<_> = ids
            .iter()
            .flat_map(|&id| input.columns[id].iter().take(MOST_SINGLES).map(move |&value| (value, id)))
            .collect();
        values.sort_unstable();
        let tied: Vec<_> =
            values.chunk_by(|a, b| a.0 == b.0).filter(|run| run.len() > 1).map(|run| run[0]).collect();
        let lowerings = tied.into_iter().flat_map(|(value, id)| {
            targets(&input.schema.variables[id], value).into_iter().map(move |target| (value, target))
        });
        lowerings.map(move |(tie, target)| {
            map(ids.clone(), move |value| if value == tie { target } else { value })
        })
    }))
}

fn lower_each<'i>(input: &'i Input<'i>) -> Changes<'i> {
    Box::new(editable(input).flat_map(move |id| {
        let variable = &input.schema.variables[id];
        let places = input.columns[id].iter().enumerate().filter(|&(_, &value)| value != variable.simplest());
        places.take(MOST_SINGLES).flat_map(move |(index, &value)| {
            targets(variable, value).into_iter().map(move |target| set(vec![(id, index, target)]))
        })
    }))
}

/// Two vertices, letters or small numbers exchange their names.
fn swap_labels<'i>(input: &'i Input<'i>) -> Changes<'i> {
    let letters =
        editable(input).filter(|&id| input.schema.variables[id].alphabet().is_some()).map(|id| vec![id]);
    let groups =
        [input.schema.with_purpose(Purpose::Index).collect(), amounts(input)].into_iter().chain(letters);
    Box::new(groups.flat_map(move |ids: Vec<_>| {
        let values = || ids.iter().flat_map(|&id| &input.columns[id]).copied();
        let highest = values()
            .max()
            .filter(|&highest| highest <= 12 && values().count() <= 4 * MOST_PAIRED)
            .unwrap_or(0);
        let lowest = ids.iter().map(|&id| input.schema.variables[id].simplest()).min().unwrap_or(0).max(0);
        let pairs = (lowest..=highest).flat_map(move |high| (lowest..high).map(move |low| (low, high)));
        pairs.map(move |(low, high)| {
            map(ids.clone(), move |value| {
                if value == low {
                    high
                } else if value == high {
                    low
                } else {
                    value
                }
            })
        })
    }))
}

/// Two lines of a repeat change places.
fn swap_items<'i>(input: &'i Input<'i>) -> Changes<'i> {
    let schema = input.schema;
    let axes = (1..schema.axes.len())
        .filter(|&axis| schema.children(axis).next().is_none() && schema.variables_of(axis).count() > 1);
    Box::new(axes.flat_map(move |axis| {
        (1..input.item_count(axis).min(MOST_PAIRED)).map(move |index| {
            change(move |input| {
                let moved =
                    schema.variables_of(axis).filter(|&id| schema.variables[id].purpose != Purpose::Turn);
                moved.for_each(|id| input.columns[id].swap(index - 1, index));
                Some(())
            })
        })
    }))
}

/// Every two values of a small input, the earlier first.
fn pairs<'i>(input: &'i Input<'i>) -> impl Iterator<Item = [(VariableId, usize); 2]> + Send + 'i {
    let places = editable(input).flat_map(|id| (0..input.columns[id].len()).map(move |index| (id, index)));
    let places: Vec<_> = places.take(MOST_PAIRED + 1).collect();
    let count = if places.len() > MOST_PAIRED { 0 } else { places.len() };
    (0..count)
        .flat_map(move |one| (one + 1..count).map(move |other| (one, other)))
        .map(move |(one, other)| [places[one], places[other]])
}

/// Sorts a list, moves a marker, turns an edge round.
fn swap_values<'i>(input: &'i Input<'i>) -> Changes<'i> {
    Box::new(pairs(input).filter_map(move |[(one, i), (other, j)]| {
        let [first, second] = [one, other].map(|id| &input.schema.variables[id]);
        let are_alike = one == other
            || first.axis == second.axis && i == j && first.is_a_number() && second.is_a_number();
        let (a, b) = (input.columns[one][i], input.columns[other][j]);
        (are_alike && b.unsigned_abs() <= a.unsigned_abs() && a != b)
            .then(|| set(vec![(one, i, b), (other, j, a)]))
    }))
}

/// Keeps the difference of two numbers, or their sum.
fn lower_pairs<'i>(input: &'i Input<'i>) -> Changes<'i> {
    let are_numbers = move |pair: &[(VariableId, usize); 2]| {
        pair.iter().all(|&(id, _)| input.schema.variables[id].is_a_number())
    };
    Box::new(pairs(input).filter(are_numbers).flat_map(move |[(one, i), (other, j)]| {
        let (variable, a, b) = (&input.schema.variables[one], input.columns[one][i], input.columns[other][j]);
        let all = targets(variable, a);
        let few =
            all.iter().enumerate().filter(|&(rank, _)| rank == 0 || rank % 4 == 3 || rank + 1 == all.len());
        let keeps_sum = one == other || variable.axis == ROOT;
        let moves = few.flat_map(|(_, &target)| {
            let step = a.saturating_sub(target);
            [Some(b.saturating_sub(step)), keeps_sum.then(|| b.saturating_add(step))]
                .into_iter()
                .flatten()
                .map(move |b| (target, b))
        });
        let is_in_range = |&(_, b): &(i64, i64)| input.schema.variables[other].range.contains(b.into());
        moves.filter(is_in_range).map(|(a, b)| set(vec![(one, i, a), (other, j, b)])).collect::<Vec<_>>()
    }))
}
