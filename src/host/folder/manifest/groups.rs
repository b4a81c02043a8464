//! `[[groups]]`: how the 100 points are shared out.

use super::{Inputs, cells, check_order};
use crate::engine::error::Result;
use crate::engine::model::InputModel;
use crate::engine::model::general::GeneralModel;
use crate::engine::puzzle::Group;
use crate::host::folder::entry::Entry;
use crate::solvers::input::Format;
use crate::text::{Text, counted};

/// Half for sizes up to 10 and half for the rest, unless one of the two would have no input of its own.
pub fn usual(inputs: &Inputs) -> Vec<Group> {
    let halves = match inputs {
        Inputs::Maps { format, .. } => small_and_large_maps(format),
        Inputs::General(model) => small_and_large_counts(model),
    };
    halves.unwrap_or_else(|| vec![Group::new(100, &[])])
}

fn small_and_large_maps(format: &Format) -> Option<Vec<Group>> {
    let halves = Group::small_and_large(format);
    let small = format.within(&halves[0].limits);
    let has_both = small.has_a_size()
        && small.sides().end() < format.sides().end()
        && small.fit(usize::MAX, usize::MAX).area() >= format.required_cells();
    has_both.then_some(halves)
}

fn small_and_large_counts(model: &GeneralModel) -> Option<Vec<Group>> {
    let large = model.integers().filter(|integer| integer.is_a_size && *integer.legal.end() > 10);
    let limits: Vec<_> = large.map(|count| (count.name.to_owned(), *count.legal.start()..=10)).collect();
    let has_both = !limits.is_empty() && model.narrowed(&limits, None).is_some();
    has_both.then(|| vec![Group { points: 50, limits }, Group::new(50, &[])])
}

pub fn read(list: &Entry, inputs: &Inputs) -> Result<Vec<Group>> {
    let items = list.list("`[[groups]]`")?;
    let groups = items.iter().map(|item| read_group(item, inputs)).collect::<Result<Vec<_>>>()?;
    match groups.iter().map(|group| group.points).sum::<u32>() {
        100 => Ok(groups),
        sum => Err(items[items.len() - 1].fault(
            text!(
                "the groups are worth {points} in all",
                "les groupes valent {points} en tout",
                points = counted(sum as usize, "point", "point")
            ),
            Text::new(
                "make their `points` add up to 100",
                "ajustez leurs `points` pour que le total fasse 100",
            ),
        )),
    }
}

fn read_group(table: &Entry, inputs: &Inputs) -> Result<Group> {
    let [points, min, max] = table.table(["points", "min", "max"])?;
    let points = points.ok_or_else(|| table.lacks("points", "points = 50"))?.integer(1..=100)? as u32;
    let numbers = inputs.numbers();
    let names: Vec<_> = numbers.iter().map(|(name, _)| *name).collect();
    let [min, max] = [min, max].map(|bounds| bounds.map_or(Ok(Vec::new()), |all| all.entries_among(&names)));
    let (min, max) = (min?, max?);

    let mut limits = Vec::new();
    for (name, legal) in numbers {
        let [min, max] = [&min, &max].map(|bounds| bounds.iter().find(|bound| bound.key == name));
        let Some(last) = max.or(min) else { continue };
        let least = min.map_or(Ok(*legal.start()), |min| min.integer(legal.clone()))?;
        let most = max.map_or(Ok(*legal.end()), |max| max.integer(legal.clone()))?;
        check_order(last, least, most)?;
        limits.push((name.to_owned(), least..=most));
    }
    match inputs {
        Inputs::Maps { format, .. } => cells::check_room(table, &format.within(&limits))?,
        Inputs::General(model) if !limits.is_empty() && model.narrowed(&limits, None).is_none() => {
            return Err(table.fault(
                Text::new(
                    "no input is within this group's limits",
                    "aucune entrée ne respecte les limites de ce groupe",
                ),
                Text::new("widen its `min` or its `max`", "élargissez son `min` ou son `max`"),
            ));
        }
        Inputs::General(_) => {}
    }
    Ok(Group { points, limits })
}
