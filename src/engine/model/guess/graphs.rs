//! Trees, graphs and lists of parents.

use std::collections::BTreeSet;

use super::draft::{Draft, Named, Rule};
use super::layout::{Count, Times};
use super::reach::Reach;
use super::table::Column;

pub fn describe(draft: &mut Draft) {
    let table = draft.table;
    for column in table.columns.values() {
        if let [first, second, ..] = table.line_of(column)[..]
            && first.id == column.id
            && !first.is_tagged
            && [first, second].iter().all(|end| draft.is_free_number(end))
        {
            edges(draft, first, second);
        } else if table.line_of(column).len() == 1 {
            parents(draft, column);
        }
    }
}

struct Graph {
    vertices: usize,
    /// Numbered from 0.
    edges: Vec<(usize, usize)>,
}

impl Graph {
    /// `None` if an end is no vertex.
    fn new(vertices: i64, first: i64, ends: impl Iterator<Item = (i64, i64)>) -> Option<Self> {
        let vertices = usize::try_from(vertices).ok().filter(|&vertices| vertices <= 10_000_000)?;
        let vertex = |end: i64| usize::try_from(end.checked_sub(first)?).ok().filter(|&end| end < vertices);
        let edges = ends.map(|(from, to)| Some((vertex(from)?, vertex(to)?))).collect::<Option<_>>()?;
        Some(Self { vertices, edges })
    }

    fn is_connected(&self) -> bool {
        if self.edges.len() + 1 < self.vertices {
            return false;
        }
        let mut leaders: Vec<_> = (0..self.vertices).collect();
        let mut parts = self.vertices;
        for &(from, to) in &self.edges {
            let [from, to] = [from, to].map(|mut vertex| {
                while leaders[vertex] != vertex {
                    leaders[vertex] = leaders[leaders[vertex]];
                    vertex = leaders[vertex];
                }
                vertex
            });
            parts -= usize::from(from != to);
            leaders[from] = to;
        }
        parts <= 1
    }

    fn is_simple(&self, is_directed: bool) -> bool {
        let mut met = BTreeSet::new();
        let key =
            |from: usize, to: usize| if is_directed { (from, to) } else { (from.min(to), from.max(to)) };
        self.edges.iter().all(|&(from, to)| from != to && met.insert(key(from, to)))
    }
}

fn edges(draft: &mut Draft, from: &Column, to: &Column) -> Option<()> {
    let Times::Counted(count @ Count::Linear { field: counter, times: 1, plus }) =
        draft.table.rows_of(from)?.times
    else {
        return None;
    };
    let first = i64::from(from.integers().chain(to.integers()).all(|end| end != 0));
    let graphs_on = |vertices: &Column| -> Option<Vec<Graph>> {
        let graph = |run: &[super::table::Entry]| {
            let ends = run.iter().filter_map(|entry| Some((from.integer_at(entry)?, to.integer_at(entry)?)));
            Graph::new(vertices.integer_at(&run[0])?, first, ends)
        };
        from.runs().map(graph).collect()
    };
    // A graph's two counts stand side by side.
    let vertices = draft.numbers_before(from).into_iter().find(|number| match plus {
        -1 => number.id == counter,
        _ => count == Count::of(number.id + 1),
    })?;
    let graphs = graphs_on(vertices)?;
    let all = |holds: &dyn Fn(&Graph) -> bool| graphs.iter().all(holds);
    let is_tree = plus == -1 && all(&Graph::is_connected);
    let rises = all(&|graph| graph.edges.iter().all(|(from, to)| from < to));
    let touches_the_last =
        graphs.iter().any(|graph| graph.edges.iter().any(|&(from, to)| from.max(to) + 2 >= graph.vertices));
    // With a list of n before them, pairs that rise are more often ranges.
    let are_ranges = rises && draft.counts.contains(&vertices.id);
    if !is_tree && (plus != 0 || !all(&|graph| graph.is_simple(true)) || are_ranges || !touches_the_last) {
        return None;
    }

    draft.counts.insert(vertices.id);
    draft.bounded.extend([from.id, to.id]);
    let n = draft.name(Named::Item(vertices.id), &["n"]);
    let (u, v) = (draft.name(Named::Item(from.id), &["u"]), draft.name(Named::Item(to.id), &["v"]));
    let connected =
        all(&Graph::is_connected).then(|| Reach::of_property(0.25, 0.65_f64.powi(graphs.len() as i32)));
    let is_directed = !all(&|graph| graph.is_simple(false));
    draft.add(to.id, |reach| {
        let words = [
            (is_directed, ", directed"),
            (!is_tree && reach < Reach::Loose, ", simple"),
            (!is_tree && Some(reach) <= connected.flatten(), ", connected"),
            (first == 0, ", from 0"),
        ];
        let words: String = words.iter().filter(|(holds, _)| *holds).map(|&(_, words)| words).collect();
        Some(Rule::Other(format!("{u} {v}: {} on {n}{words}", if is_tree { "tree" } else { "graph" })))
    });
    // Authors write edges that way round by habit, so it takes many to mean anything.
    let rising = Reach::of_property(0.1, 0.85_f64.powi(from.entries.len().min(100) as i32));
    draft.state(to.id, rising.filter(|_| rises), format!("{u} < {v}"));
    Some(())
}

fn parents(draft: &mut Draft, column: &Column) -> Option<()> {
    let Count::Linear { field, times: 1, plus: -1 } = column.list? else { return None };
    let mut is_earlier = true;
    for entry in &column.entries {
        let parents = entry.tokens.iter().map(|token| token.integer).collect::<Option<Vec<_>>>()?;
        let edges = || parents.iter().copied().zip(2..);
        let tree = Graph::new(draft.table.columns[&field].integer_at(entry)?, 1, edges())?;
        tree.is_connected().then_some(())?;
        is_earlier &= edges().all(|(parent, child)| parent < child);
    }
    draft.bounded.insert(column.id);
    let name = draft.name(Named::Item(column.id), &["p"]);
    draft.add(column.id, |reach| {
        let earlier = if is_earlier && reach < Reach::Loose { ", earlier" } else { "" };
        Some(Rule::Other(format!("{name}: parents{earlier}")))
    });
    Some(())
}
