//! Lowering a count, which drops items of its lists and renumbers what points at them.

use std::collections::HashSet;
use std::ops::Range;

use super::edit::{Change, bands, change, fit_lists, widths};
use crate::engine::model::general::graph::{self, Components};
use crate::engine::model::general::input::{At, Input};
use crate::engine::model::general::schema::{AxisId, Graph, MOST_VALUES, Purpose, VariableId};

/// How many values of one count are cut, when it lies in a repeat. The others come up as the first ones go.
const MOST_COUNTS: usize = 12;

#[derive(Clone)]
pub struct Cut {
    pub count: VariableId,
    /// Which value of that count.
    pub at: At,
    /// The items, rows or vertices that go, from 0.
    pub gone: Range<usize>,
    pub way: Way,
}

/// What becomes of what pointed at a dropped item.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    /// An index moves to the next item, and a vertex merges with a neighbour.
    Forward,
    /// An index moves to the previous item, a vertex loses its edges, and a square the opposite column.
    Backward,
    /// Indices keep their values.
    Unchanged,
}

/// Each count with the places where it stands.
pub fn counts(input: &Input) -> Vec<(VariableId, At, usize)> {
    let ids = input
        .schema
        .ids()
        .filter(|&id| matches!(input.schema.variables[id].purpose, Purpose::Count | Purpose::Limit));
    let places = ids.flat_map(|id| {
        input.items(input.schema.variables[id].axis).take(MOST_COUNTS).map(move |at| (id, at))
    });
    let valued = places.filter_map(|(id, at)| Some((id, at, usize::try_from(input.value(id, at)?).ok()?)));
    valued
        .filter(|&(id, _, value)| {
            value as i128 > input.schema.variables[id].range.low && value as i128 <= MOST_VALUES
        })
        .collect()
}

pub fn all<'i>(input: &'i Input) -> impl Iterator<Item = Change<'i>> + Send {
    let (schema, counts) = (input.schema, counts(input));
    let mut cuts = Vec::new();
    for &(count, at, value) in &counts {
        let spare = (value as i128 - schema.variables[count].range.low.max(0)) as usize;
        let is_pointed_at = schema.ids().any(|id| points_at(input, id, count));
        let is_a_side = (1..schema.axes.len()).any(|axis| is_square(input, axis, count));
        let ways: &[Way] = if is_pointed_at {
            &[Way::Forward, Way::Backward, Way::Unchanged]
        } else if is_a_side {
            &[Way::Forward, Way::Backward]
        } else {
            &[Way::Forward]
        };
        // All that can go, at either end, and then one of ever more pieces.
        let boldest = [value - spare..value, 0..spare].into_iter().map(|gone| (0, gone));
        let narrower = widths(value)
            .filter(|&width| width <= spare)
            .flat_map(|width| bands(value, width).into_iter().map(move |gone| (value / width, gone)));
        for (pieces, gone) in boldest.chain(narrower) {
            cuts.extend(ways.iter().map(|&way| (pieces, Cut { count, at, gone: gone.clone(), way })));
        }
    }
    cuts.sort_by_key(|(pieces, _)| *pieces);
    // Counts that are tied, as by `n = m`, can only go down together.
    let last = |&(count, at, value): &(VariableId, At, usize)| Cut {
        count,
        at,
        gone: value.saturating_sub(1)..value,
        way: Way::Forward,
    };
    let pairs = counts.iter().take(6).flat_map(|one| {
        counts
            .iter()
            .filter(|other| other.0 > one.0 && other.1 == one.1)
            .map(|other| [last(one), last(other)])
    });
    let pairs: Vec<_> =
        pairs.map(|both| change(move |input| both.iter().try_for_each(|cut| cut.apply(input)))).collect();
    cuts.into_iter().map(|(_, cut)| change(move |input| cut.apply(input))).chain(pairs)
}

fn points_at(input: &Input, id: VariableId, count: VariableId) -> bool {
    let variable = &input.schema.variables[id];
    variable.purpose == Purpose::Index
        && variable.upper_bounds.iter().any(|bound| bound.mentions(input.schema, count))
}

/// Whether `axis` is the columns of a grid that has `count` for both sides.
fn is_square(input: &Input, axis: AxisId, count: VariableId) -> bool {
    [axis, input.schema.parent(axis)]
        .iter()
        .all(|&side| input.schema.axes[side].count.mentions(input.schema, count))
}

impl Cut {
    pub fn apply(&self, input: &mut Input) -> Option<()> {
        let (schema, before) =
            (input.schema, usize::try_from(input.columns[self.count][self.at.index]).ok()?);
        let mut dropped_edges = Vec::new();
        for graph in schema.graphs().filter(|graph| graph.vertices.as_variable() == Some(self.count)) {
            let axis = schema.variables[graph.ends[0]].axis;
            for index in input.span(schema.parent(axis), self.at) {
                let owner = At { axis: schema.parent(axis), index };
                dropped_edges.push((axis, index, self.drop_vertices(input, graph, owner)?));
            }
        }
        let parent_lists: Vec<_> =
            schema.parent_lists().filter(|list| points_at(input, list.0, self.count)).collect();
        for &(id, first, _) in &parent_lists {
            for index in input.span(schema.owner(id), self.at) {
                self.adopt_orphans(input, id, first, At { axis: schema.owner(id), index }, before)?;
            }
        }
        let is_renumbered = |&id: &VariableId| {
            let is_apart =
                schema.variables[id].is_permutation || parent_lists.iter().any(|list| list.0 == id);
            points_at(input, id, self.count) && !is_apart && self.way != Way::Unchanged
        };
        schema
            .ids()
            .filter(is_renumbered)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|id| self.renumber(input, id));

        input.columns[self.count][self.at.index] -= self.gone.len() as i64;
        let squares: Vec<_> =
            (0..schema.axes.len()).map(|axis| axis > 0 && is_square(input, axis, self.count)).collect();
        fit_lists(input, |axis, parent, length, surplus| {
            match dropped_edges.iter().find(|dropped| (dropped.0, dropped.1) == (axis, parent.index)) {
                Some((.., edges)) => edges.clone(),
                None if squares[axis] && self.way == Way::Backward => {
                    self.positions(before, length, surplus).map(|at| length - 1 - at).collect()
                }
                None => self.positions(before, length, surplus).collect(),
            }
        })?;
        schema.ids().filter(|&id| schema.variables[id].is_permutation).for_each(|id| close_gaps(input, id));
        Some(())
    }

    /// Which items go from a list of `length`, when the count was `before`. A list of `n - 1` lacks the first.
    fn positions(&self, before: usize, length: usize, surplus: usize) -> Range<usize> {
        let start = if surplus == self.gone.len() {
            self.gone.start.saturating_sub(before.saturating_sub(length))
        } else {
            self.gone.start * (surplus / self.gone.len().max(1))
        };
        let start = start.min(length - surplus);
        start..start + surplus
    }

    fn renumber(&self, input: &mut Input, id: VariableId) {
        let variable = &input.schema.variables[id];
        let (start, width) =
            (self.gone.start as i64 + variable.range.low.clamp(0, 1) as i64, self.gone.len() as i64);
        let indices = input.span(variable.axis, self.at);
        for value in input.columns[id][indices].iter_mut().filter(|value| **value >= start) {
            *value = if *value >= start + width {
                *value - width
            } else {
                start - i64::from(self.way == Way::Backward)
            };
        }
    }

    /// Leaves no edge on a dropped vertex but those that go too, which it returns.
    fn drop_vertices(&self, input: &mut Input, graph: &Graph, owner: At) -> Option<Vec<usize>> {
        let (vertices, edges) = graph::edges(input, graph, owner)?;
        let axis = input.schema.variables[graph.ends[0]].axis;
        let (mut merged, mut is_dropped) = (Components::new(vertices), vec![false; edges.len()]);
        for (&(u, v), is_dropped) in edges.iter().zip(&mut is_dropped).filter(|_| self.way == Way::Forward) {
            let (u, v) = (merged.leader(u), merged.leader(v));
            *is_dropped =
                self.gone.contains(&u) && merged.merge(u, v) || self.gone.contains(&v) && merged.merge(v, u);
        }
        let (start, mut seen) = (input.span(axis, owner).start, HashSet::new());
        for (index, &(u, v)) in edges.iter().enumerate() {
            let (u, v) = (merged.leader(u), merged.leader(v));
            let key = if graph.is_directed { (u, v) } else { (u.min(v), u.max(v)) };
            is_dropped[index] = is_dropped[index]
                || self.gone.contains(&u)
                || self.gone.contains(&v)
                || graph.is_simple && (u == v || !seen.insert(key));
            (0..2).for_each(|end| {
                input.columns[graph.ends[end]][start + index] = [u, v][end] as i64 + graph.first
            });
        }
        let dropped: Vec<_> = (0..edges.len()).filter(|&index| is_dropped[index]).collect();
        if let Some(count) = input.schema.axes[axis].count.as_variable().filter(|&count| count != self.count)
        {
            let index = input.enclosing(owner, input.schema.variables[count].axis).index;
            input.columns[count][index] -= dropped.len() as i64;
        }
        Some(dropped)
    }

    /// The children of a dropped vertex go to its nearest ancestor that stays.
    fn adopt_orphans(
        &self,
        input: &mut Input,
        id: VariableId,
        first: i64,
        owner: At,
        before: usize,
    ) -> Option<()> {
        let edges = graph::parent_edges(input, id, first, owner)?;
        let gone = self.positions(before, edges.len(), self.gone.len().min(edges.len()));
        let mut merged = Components::new(edges.len() + 1);
        edges[gone.clone()].iter().for_each(|&(parent, child)| _ = merged.merge(child, parent));
        let start = input.span(input.schema.variables[id].axis, owner).start;
        for (index, &(parent, _)) in edges.iter().enumerate() {
            let parent = merged.leader(parent);
            input.columns[id][start + index] =
                (if parent > gone.end { parent - gone.len() } else { parent }) as i64 + first;
        }
        Some(())
    }
}

/// Makes each list a permutation again, in the same order.
fn close_gaps(input: &mut Input, id: VariableId) {
    let variable = &input.schema.variables[id];
    for list in input.items(input.schema.parent(variable.axis)) {
        let mut indices: Vec<_> = input.span(variable.axis, list).collect();
        indices.sort_by_key(|&index| input.columns[id][index]);
        (variable.range.low as i64..)
            .zip(indices)
            .for_each(|(value, index)| input.columns[id][index] = value);
    }
}
