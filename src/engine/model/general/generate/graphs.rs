//! Trees and graphs: a backbone in some shape, then as many other edges as the count asks for.

use std::collections::HashSet;

use super::style::{GraphShape, Style};
use crate::engine::model::general::graph::Edge;
use crate::engine::model::general::input::Input;
use crate::engine::model::general::schema::{Graph, MOST_VALUES, Schema, Test, VariableId};
use crate::engine::random::Random;

pub fn fill(input: &mut Input, graph: &Graph, style: &Style, random: &mut Random) -> Option<()> {
    let (schema, axis) = (input.schema, input.schema.variables[graph.ends[0]].axis);
    let (is_ordered, freedom) = freedom(schema, graph);
    for owner in input.items(schema.parent(axis)) {
        let vertices = usize::try_from(input.evaluate(&graph.vertices, owner)?).ok()?;
        let mut edges = edges(vertices, input.span(axis, owner).len(), graph, freedom, style.graph, random)?;
        if style.is_shuffled {
            let labels = labels(if vertices <= MOST_VALUES as usize { vertices } else { 0 }, 0, random);
            let label = |vertex: usize| labels.get(vertex).copied().unwrap_or(vertex);
            for edge in &mut edges {
                let is_flipped = !graph.is_directed && random.percent(50);
                *edge =
                    if is_flipped { (label(edge.1), label(edge.0)) } else { (label(edge.0), label(edge.1)) };
            }
            random.shuffle(&mut edges);
        }
        for (u, v) in edges {
            let pair = if is_ordered { [u.min(v), u.max(v)] } else { [u, v] };
            (0..2).for_each(|end| input.columns[graph.ends[end]].push(pair[end] as i64 + graph.first));
        }
    }
    Some(())
}

pub fn parents(
    input: &Input,
    id: VariableId,
    first: i64,
    is_shuffled: bool,
    style: &Style,
    random: &mut Random,
) -> Vec<i64> {
    let (axis, mut column) = (input.schema.variables[id].axis, Vec::new());
    for owner in input.items(input.schema.parent(axis)) {
        let vertices = input.span(axis, owner).len() + 1;
        let labels = labels(vertices, if is_shuffled { 1 } else { vertices }, random);
        let mut parents = vec![0; vertices];
        for child in 1..vertices {
            parents[labels[child]] = labels[parent(child, vertices, style.graph, random)] as i64 + first;
        }
        column.extend(&parents[1..]);
    }
    column
}

/// A new number for each vertex but the first `kept`.
fn labels(vertices: usize, kept: usize, random: &mut Random) -> Vec<usize> {
    let mut labels: Vec<_> = (0..vertices).collect();
    random.shuffle(&mut labels[kept..]);
    labels
}

#[derive(Clone, Copy)]
struct Freedom {
    has_loops: bool,
    has_repeats: bool,
    /// Whether an edge may go from a vertex to an earlier one, as another edge than its reverse.
    has_back_edges: bool,
}

/// Whether the rules ask for `u <= v`, and what they leave to the edges.
fn freedom(schema: &Schema, graph: &Graph) -> (bool, Freedom) {
    let [u, v] = graph.ends;
    let (mut is_ordered, mut has_loops, mut has_repeats) =
        (false, !graph.is_simple && !graph.is_acyclic, !graph.is_simple);
    for rule in schema.stated_rules() {
        match &rule.test {
            Test::AtMost(left, right)
                if left.split_offset().0.as_variable() == Some(u) && right.as_variable() == Some(v) =>
            {
                (is_ordered, has_loops) = (true, has_loops && left.split_offset().1 <= 0);
            }
            Test::Differ(_) if rule.test.compared(schema) == [u.min(v), u.max(v)] => has_loops = false,
            Test::Distinct { keys, .. } if keys.contains(&u) && keys.contains(&v) => has_repeats = false,
            _ => {}
        }
    }
    let has_back_edges = graph.is_directed && !graph.is_acyclic && !is_ordered;
    (is_ordered, Freedom { has_loops, has_repeats, has_back_edges })
}

/// An earlier vertex.
fn parent(child: usize, vertices: usize, shape: GraphShape, random: &mut Random) -> usize {
    match shape {
        GraphShape::Path | GraphShape::Cycle => child - 1,
        GraphShape::Star => 0,
        GraphShape::Binary => (child - 1) / 2,
        GraphShape::Caterpillar => (child - 1) & !1,
        GraphShape::Broom => (child - 1).min(vertices / 2),
        GraphShape::Random | GraphShape::Clique => random.below(child),
    }
}

fn edges(
    vertices: usize,
    count: usize,
    graph: &Graph,
    freedom: Freedom,
    shape: GraphShape,
    random: &mut Random,
) -> Option<Vec<Edge>> {
    let is_a_forest = graph.is_acyclic && !graph.is_directed;
    let has_backbone =
        graph.is_connected || is_a_forest || !matches!(shape, GraphShape::Random | GraphShape::Clique);
    let reach = if has_backbone { vertices.min(count + 1) } else { 0 };
    let is_scattered = is_a_forest && shape == GraphShape::Random && vertices <= 4 * count;
    let mut edges: Vec<_> = (1..if is_scattered { vertices } else { reach })
        .map(|child| (parent(child, vertices, shape, random), child))
        .collect();
    if is_scattered {
        random.shuffle(&mut edges);
        edges.truncate(count);
    }
    if shape == GraphShape::Cycle && edges.len() < count && reach > 2 {
        edges.push(if freedom.has_back_edges { (reach - 1, 0) } else { (0, reach - 1) });
    }

    // Few vertices, so that drawing at random would keep meeting the same edges.
    let mut seen: HashSet<_> = edges.iter().copied().collect();
    let is_allowed =
        |&(u, v): &Edge| if u == v { freedom.has_loops } else { u < v || freedom.has_back_edges };
    if shape == GraphShape::Clique || !freedom.has_repeats && vertices.saturating_mul(vertices) <= 8 * count {
        let pairs = (0..vertices).flat_map(|v| (0..=v).flat_map(move |u| [(u, v), (v, u)]));
        let mut all: Vec<_> = pairs
            .filter(|edge| is_allowed(edge) && seen.insert(*edge))
            .take(if shape == GraphShape::Clique { count } else { usize::MAX })
            .collect();
        if shape != GraphShape::Clique {
            random.shuffle(&mut all);
        }
        all.truncate(count - edges.len());
        edges.extend(all);
    }
    let mut tries = 0..40 * count + 40;
    while edges.len() < count {
        tries.next().filter(|_| vertices > 0)?;
        let (u, v) = (random.below(vertices), random.below(vertices));
        let edge = if freedom.has_back_edges { (u, v) } else { (u.min(v), u.max(v)) };
        if is_allowed(&edge) && (freedom.has_repeats || seen.insert(edge)) {
            edges.push(edge);
        }
    }
    Some(edges)
}
