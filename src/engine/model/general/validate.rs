//! Which rules an input breaks, and where.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::graph;
use super::input::{At, Evaluator, Input};
use super::schema::{Cell, Graph, Rule, Test, VariableId};
use super::write::{ends_early, line_of, shown};
use crate::solvers::grid::Point;
use crate::text::{Text, printable};

pub struct Violation {
    /// The rule's line in the format.
    pub rule: usize,
    /// The input's line, if one is to blame.
    pub line: Option<usize>,
    pub message: Text,
}

/// The values at fault, each as a variable and an index in its column, and what is wrong with them.
#[derive(Default)]
struct Fault {
    values: Vec<(VariableId, usize)>,
    detail: Option<Text>,
}

pub fn is_legal(input: &Input) -> bool {
    first_broken_rule(input).is_none() && !ends_early(input)
}

pub fn first_broken_rule<'a>(input: &Input<'a>) -> Option<&'a Rule> {
    let evaluator = Evaluator::new(input);
    input.schema.stated_rules().find(|rule| first_fault(&evaluator, rule).is_some())
}

/// One for each line of the format that is broken.
pub fn violations(input: &Input) -> Vec<Violation> {
    let (evaluator, mut found) = (Evaluator::new(input), Vec::<Violation>::new());
    for rule in input.schema.stated_rules() {
        if found.iter().all(|violation| violation.rule != rule.line) {
            found.extend(first_fault(&evaluator, rule).map(|fault| explain(input, rule, fault)));
        }
    }
    found
}

fn explain(input: &Input, rule: &Rule, fault: Fault) -> Violation {
    let values = fault.values.iter().map(|&(id, index)| {
        let variable = &input.schema.variables[id];
        Text::same(printable(&format!("{} = {}", variable.name, shown(variable, input.columns[id][index]))))
    });
    let facts: Vec<_> = values.chain(fault.detail).collect();
    let line = fault.values.iter().max().and_then(|&(id, index)| line_of(input, id, index));
    let place = line.map_or_else(Text::default, |line| text!(" on line {line}", " à la ligne {line}"));
    let facts = if facts.is_empty() {
        Text::default()
    } else {
        text!(" ({all})", " ({all})", all = Text::join(&facts, ", "))
    };
    let stated = printable(input.schema.line(rule.line));
    let message = text!(
        "`{stated}` does not hold{place}{facts}",
        "la règle `{stated}` n'est pas respectée{place}{facts}",
        place = place,
        facts = facts
    );
    Violation { rule: rule.line, line, message }
}

fn first_fault(evaluator: &Evaluator, rule: &Rule) -> Option<Fault> {
    evaluator.input.items(rule.axis).find_map(|at| fault(evaluator, &rule.test, at))
}

/// Whether a comparison holds. It does wherever one of its variables is absent.
pub fn comparison_holds(evaluator: &Evaluator, test: &Test, at: At) -> bool {
    let both = |left, right| Some((evaluator.evaluate(left, at)?, evaluator.evaluate(right, at)?));
    match test {
        Test::AtMost(left, right) => both(left, right).is_none_or(|(left, right)| left <= right),
        Test::Differ(pairs) => {
            pairs.iter().any(|(left, right)| both(left, right).is_none_or(|(left, right)| left != right))
        }
        _ => true,
    }
}

fn fault(evaluator: &Evaluator, test: &Test, at: At) -> Option<Fault> {
    let (input, schema) = (evaluator.input, evaluator.input.schema);
    let span = |id: VariableId| input.span(schema.variables[id].axis, at);
    let blame = |id, index| Fault { values: vec![(id, index)], detail: None };
    match *test {
        Test::AtMost(..) | Test::Differ(_) => (!comparison_holds(evaluator, test, at)).then(|| {
            let in_reach = |&id: &VariableId| schema.encloses(schema.variables[id].axis, at.axis);
            let ids = test.compared(schema).into_iter().filter(in_reach);
            Fault {
                values: ids.map(|id| (id, input.enclosing(at, schema.variables[id].axis).index)).collect(),
                detail: None,
            }
        }),
        Test::InDomain(id) => {
            (!schema.variables[id].allows(input.value(id, at)?)).then(|| blame(id, at.index))
        }
        Test::Distinct { ref keys, items } => {
            let is_present =
                |&index: &usize| keys.iter().all(|&id| input.is_present(schema.variables[id].guard, index));
            let key = |index| keys.iter().map(move |&id| input.values(id, At { axis: items, index }));
            let index = first_repeat(input.span(items, at).filter(is_present), key)?;
            let values = keys.iter().filter(|&&id| schema.variables[id].axis == items).map(|&id| (id, index));
            Some(Fault { values: values.collect(), detail: Some(Text::new("seen before", "en double")) })
        }
        Test::Sorted { variable, is_descending, is_strict } => {
            let guard = schema.variables[variable].guard;
            let present = span(variable).filter(|&index| input.is_present(guard, index));
            let is_out_of_order = |&(before, after): &(usize, usize)| {
                let (before, after) = (input.columns[variable][before], input.columns[variable][after]);
                if before == after { is_strict } else { (before > after) != is_descending }
            };
            present
                .clone()
                .zip(present.skip(1))
                .find(is_out_of_order)
                .map(|(_, index)| blame(variable, index))
        }
        Test::Tally { variable, ref characters, ref least, ref most } => {
            let count =
                input.values(variable, at).iter().filter(|value| characters.contains(value)).count() as i128;
            let most = most.as_ref().and_then(|most| evaluator.evaluate(most, at));
            let is_present = input.is_present(schema.axes[schema.variables[variable].axis].guard, at.index);
            (is_present && (count < evaluator.evaluate(least, at)? || most.is_some_and(|most| count > most)))
                .then(|| {
                    let all: String =
                        characters.iter().map(|&value| shown(&schema.variables[variable], value)).collect();
                    Fault {
                        values: Vec::new(),
                        detail: Some(text!("\"{all}\": {count} found", "\"{all}\" : il y en a {count}")),
                    }
                })
        }
        Test::Border { variable, .. } | Test::Fixed { variable, .. } => {
            let mut forced =
                forced_cells(input, variable, at).into_iter().filter(|(_, by)| std::ptr::eq(*by, test));
            let start = span(variable).start;
            let (offset, _) = forced
                .find(|(offset, by)| !by.forced().contains(&input.columns[variable][start + offset]))?;
            Some(blame(variable, start + offset))
        }
        Test::Balanced(id) => {
            let depth = input
                .values(id, at)
                .iter()
                .try_fold(0_usize, |depth, &bracket| depth.checked_add_signed(1 - 2 * bracket as isize));
            (depth != Some(0)).then(Fault::default)
        }
        Test::Cell(ref cell) => {
            let is_wrong = !cell.on.is_empty()
                && !cell.on.contains(&input.columns[cell.grid][cell_index(input, cell, at)?]);
            is_wrong
                .then(|| Fault { values: vec![(cell.row, at.index), (cell.column, at.index)], detail: None })
        }
        Test::Graph(ref graph) => graph_fault(input, graph, at),
        Test::Parents { variable, first, .. } => {
            let edges = graph::parent_edges(input, variable, first, at)?;
            let are_earlier = matches!(test, Test::Parents { are_earlier: true, .. });
            let late = edges.iter().position(|&(parent, child)| are_earlier && parent >= child);
            late.or_else(|| graph::closing_edge(edges.len() + 1, &edges))
                .map(|offset| blame(variable, span(variable).start + offset))
        }
    }
}

/// The first index whose key an earlier one has. Sorting hashes is several times quicker than a table of keys.
fn first_repeat<Key: Iterator<Item: Hash + PartialEq>>(
    indices: impl Iterator<Item = usize>,
    key: impl Fn(usize) -> Key,
) -> Option<usize> {
    let hash = |index| {
        let mut hasher = DefaultHasher::new();
        key(index).for_each(|part| part.hash(&mut hasher));
        hasher.finish()
    };
    let mut hashed: Vec<_> = indices.map(|index| (hash(index), index)).collect();
    hashed.sort_unstable();
    let repeat = |run: &[(u64, usize)]| {
        let is_repeat = |&rank: &usize| run[..rank].iter().any(|earlier| key(earlier.1).eq(key(run[rank].1)));
        (1..run.len()).find(is_repeat).map(|rank| run[rank].1)
    };
    hashed.chunk_by(|a, b| a.0 == b.0).filter_map(repeat).min()
}

fn graph_fault(input: &Input, graph: &Graph, at: At) -> Option<Fault> {
    // An edge that leaves the graph breaks a bound, which is reported by itself.
    let (vertices, edges) = graph::edges(input, graph, at)?;
    let start = input.span(input.schema.variables[graph.ends[0]].axis, at).start;
    let fault = |edge: Option<usize>, en, fr| Fault {
        values: edge.map_or_else(Vec::new, |edge| graph.ends.map(|id| (id, start + edge)).into()),
        detail: Some(Text::new(en, fr)),
    };
    if graph.is_simple {
        let key = |index: usize| {
            let (u, v) = edges[index];
            std::iter::once(if graph.is_directed { (u, v) } else { (u.min(v), u.max(v)) })
        };
        let first_loop = edges.iter().position(|(u, v)| u == v);
        if let Some(edge) = first_loop.into_iter().chain(first_repeat(0..edges.len(), key)).min() {
            return Some(fault(Some(edge), "a loop or a repeated edge", "une boucle ou une arête répétée"));
        }
    }
    let (touched, compact) = graph::compacted(vertices, &edges);
    if graph.is_acyclic && graph.is_directed && graph::has_directed_cycle(touched, &compact) {
        return Some(fault(None, "there is a cycle", "il y a un cycle"));
    }
    if graph.is_acyclic
        && !graph.is_directed
        && let Some(edge) = graph::closing_edge(touched, &compact)
    {
        return Some(fault(Some(edge), "this edge closes a cycle", "cette arête ferme un cycle"));
    }
    (graph.is_connected && graph::spanning_edges(touched, &compact) + 1 < vertices)
        .then(|| fault(None, "the graph is not connected", "le graphe n'est pas connexe"))
}

/// Where a pair of coordinates falls in its grid's column. `None` if it is absent or outside.
pub fn cell_index(input: &Input, cell: &Cell, at: At) -> Option<usize> {
    let owner = input.enclosing(at, input.schema.owner(cell.grid));
    let size = input.grid_size(cell.grid, owner);
    let offset = |id, limit| {
        usize::try_from(input.value(id, at)?.checked_sub(cell.first)?).ok().filter(|&at| at < limit)
    };
    let point = Point::new(offset(cell.column, size.width)?, offset(cell.row, size.height)?);
    Some(input.span(input.schema.variables[cell.grid].axis, owner).start + size.index_of(point))
}

/// The cells of one grid or word that a border or a fixed cell decides, in reading order from 0.
pub fn forced_cells<'a>(input: &Input<'a>, id: VariableId, owner: At) -> Vec<(usize, &'a Test)> {
    let (size, mut fixed, mut border) = (input.grid_size(id, owner), Vec::new(), Vec::new());
    for Rule { test, .. } in &input.schema.rules {
        match test {
            Test::Fixed { variable, place, .. } if *variable == id => {
                let offset = |axis: usize, limit| {
                    usize::try_from(input.evaluate(&place[axis], owner)?.checked_sub(1)?)
                        .ok()
                        .filter(|&at| at < limit)
                };
                let row = if place.len() == 2 { offset(0, size.height) } else { Some(0) };
                let point = offset(place.len() - 1, size.width).zip(row);
                fixed.extend(point.map(|(x, y)| (size.index_of(Point::new(x, y)), test)));
            }
            Test::Border { variable, .. } if *variable == id => {
                let is_outer =
                    |at: &Point| at.x == 0 || at.y == 0 || at.x + 1 == size.width || at.y + 1 == size.height;
                border.extend(size.points().filter(is_outer).map(|point| (size.index_of(point), test)));
            }
            _ => {}
        }
    }
    border.retain(|(offset, _)| fixed.iter().all(|(door, _)| door != offset));
    [border, fixed].concat()
}
