//! The edges that an input holds, and what rules ask of them. Here vertices count from 0.

use std::collections::HashMap;

use super::input::{At, Input};
use super::schema::{Graph, VariableId};

pub type Edge = (usize, usize);

/// How many vertices there are, and the edges. `None` if one of them leaves the graph.
pub fn edges(input: &Input, graph: &Graph, owner: At) -> Option<(usize, Vec<Edge>)> {
    let vertices = input.evaluate(&graph.vertices, owner)?.try_into().ok()?;
    let [from, to] = graph.ends.map(|id| input.values(id, owner));
    let vertex = |&number| vertex(number, graph.first, vertices);
    let edges = from.iter().zip(to).map(|(u, v)| vertex(u).zip(vertex(v)));
    Some((vertices, edges.collect::<Option<_>>()?))
}

/// From each parent to its child.
pub fn parent_edges(input: &Input, id: VariableId, first: i64, owner: At) -> Option<Vec<Edge>> {
    let parents = input.values(id, owner);
    parents
        .iter()
        .zip(1..)
        .map(|(&parent, child)| Some((vertex(parent, first, parents.len() + 1)?, child)))
        .collect()
}

fn vertex(number: i64, first: i64, vertices: usize) -> Option<usize> {
    usize::try_from(number.checked_sub(first)?).ok().filter(|&vertex| vertex < vertices)
}

/// The same graph, without its isolated vertices if they are too many to give each a place in memory.
pub fn compacted(vertices: usize, edges: &[Edge]) -> (usize, Vec<Edge>) {
    if vertices <= 4 * edges.len() {
        return (vertices, edges.to_vec());
    }
    let mut numbers = HashMap::new();
    let mut number = |vertex| {
        let next = numbers.len();
        *numbers.entry(vertex).or_insert(next)
    };
    let edges = edges.iter().map(|&(u, v)| (number(u), number(v))).collect();
    (numbers.len(), edges)
}

/// The first edge whose ends were already joined.
pub fn closing_edge(vertices: usize, edges: &[Edge]) -> Option<usize> {
    let mut components = Components::new(vertices);
    edges.iter().position(|&(u, v)| !components.merge(u, v))
}

/// How many edges a spanning forest has.
pub fn spanning_edges(vertices: usize, edges: &[Edge]) -> usize {
    let mut components = Components::new(vertices);
    edges.iter().filter(|&&(u, v)| components.merge(u, v)).count()
}

pub fn has_directed_cycle(vertices: usize, edges: &[Edge]) -> bool {
    let (mut successors, mut waiting) = (vec![Vec::new(); vertices], vec![0_usize; vertices]);
    for &(u, v) in edges {
        successors[u].push(v);
        waiting[v] += 1;
    }
    let mut ready: Vec<_> = (0..vertices).filter(|&vertex| waiting[vertex] == 0).collect();
    while let Some(vertex) = ready.pop() {
        for &next in &successors[vertex] {
            waiting[next] -= 1;
            ready.extend((waiting[next] == 0).then_some(next));
        }
    }
    waiting.iter().any(|&count| count > 0)
}

/// Union-find.
pub struct Components(Vec<usize>);

impl Components {
    pub fn new(vertices: usize) -> Self {
        Self((0..vertices).collect())
    }

    pub fn leader(&mut self, mut vertex: usize) -> usize {
        while self.0[vertex] != vertex {
            self.0[vertex] = self.0[self.0[vertex]];
            vertex = self.0[vertex];
        }
        vertex
    }

    /// The leader of `into` leads both. False if they were already one.
    pub fn merge(&mut self, from: usize, into: usize) -> bool {
        let (from, into) = (self.leader(from), self.leader(into));
        self.0[from] = into;
        from != into
    }
}
