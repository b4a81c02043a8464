//! `[[groups]]`: how the 100 points are shared out.

use super::{cells, check_order};
use crate::engine::error::Result;
use crate::engine::puzzle::Group;
use crate::host::folder::entry::Entry;
use crate::solvers::input::Format;
use crate::text::Text;

/// Half for sides up to 10 and half for the rest, unless one of the two would have no map of its own.
pub fn usual(format: &Format) -> Vec<Group> {
    let halves = Group::small_and_large(format);
    let small = format.within(&halves[0].limits);
    let has_both = small.has_a_size()
        && small.sides().end() < format.sides().end()
        && small.fit(usize::MAX, usize::MAX).area() >= format.required_cells();
    if has_both { halves } else { vec![Group::new(100, &[])] }
}

pub fn read(list: &Entry, format: &Format) -> Result<Vec<Group>> {
    let items = list.list("`[[groups]]`")?;
    let groups = items.iter().map(|item| read_group(item, format)).collect::<Result<Vec<_>>>()?;
    match groups.iter().map(|group| group.points).sum::<u32>() {
        100 => Ok(groups),
        sum => Err(items[items.len() - 1].fault(
            text!("the groups are worth {sum} points in all", "les groupes valent {sum} points en tout"),
            Text::new("make their `points` add up to 100", "faites que leurs `points` totalisent 100"),
        )),
    }
}

fn read_group(table: &Entry, format: &Format) -> Result<Group> {
    let [points, min, max] = table.table(["points", "min", "max"])?;
    let points = points.ok_or_else(|| table.lacks("points", "points = 50"))?.integer(1..=100)? as u32;
    let names: Vec<_> = format.fields().map(|field| &*field.name).collect();
    let [min, max] = [min, max].map(|bounds| bounds.map_or(Ok(Vec::new()), |all| all.entries_among(&names)));
    let (min, max) = (min?, max?);

    let mut limits = Vec::new();
    for field in format.fields() {
        let [min, max] = [&min, &max].map(|bounds| bounds.iter().find(|bound| bound.key == field.name));
        let Some(last) = max.or(min) else { continue };
        let least = min.map_or(Ok(*field.legal.start()), |min| min.integer(field.legal.clone()))?;
        let most = max.map_or(Ok(*field.legal.end()), |max| max.integer(field.legal.clone()))?;
        check_order(last, least, most)?;
        limits.push((field.name.clone(), least..=most));
    }
    let group = Group { points, limits };
    cells::check_room(table, &format.within(&group.limits))?;
    Ok(group)
}
