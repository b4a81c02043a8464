//! A small graph, in lines that a terminal can draw.
//!
//! A spanning forest hangs from the top, each vertex in a column of its own. That leaves the way clear under
//! every vertex, so each other edge gets a row below the forest. Lines that cross never meet.

use super::{Picture, last};
use crate::engine::model::general::graph::{self, Edge};
use crate::engine::model::general::input::{At, Input};
use crate::engine::trace::{Change, Figure, Ink, Layer, Line, Mark, Pen, Role, Scene, Spot, Waypoint};
use crate::solvers::grid::{Cells, Point, Size};
use crate::text::{Text, counted};

const MOST_VERTICES: usize = 20;
/// What a report has room for.
const LARGEST: Size = Size { width: 25, height: 19 };

struct Network {
    vertices: usize,
    edges: Vec<Edge>,
    /// The number of the first vertex.
    first: i64,
    is_directed: bool,
}

pub fn of(input: &Input) -> Option<(At, Picture)> {
    let schema = input.schema;
    let graphs = schema.graphs().filter_map(|graph| {
        let owner = last(input, schema.owner(graph.ends[0]))?;
        let (vertices, edges) = graph::edges(input, graph, owner)?;
        Some((owner, Network { vertices, edges, first: graph.first, is_directed: graph.is_directed }))
    });
    let trees = schema.parent_lists().filter_map(|(id, first, _)| {
        let owner = last(input, schema.owner(id))?;
        let edges = graph::parent_edges(input, id, first, owner)?;
        Some((owner, Network { vertices: edges.len() + 1, edges, first, is_directed: false }))
    });
    graphs.chain(trees).find_map(|(owner, network)| Some((owner, network.drawn()?)))
}

impl Network {
    fn drawn(&self) -> Option<Picture> {
        if !(1..=MOST_VERTICES).contains(&self.vertices) || self.edges.len() > MOST_VERTICES + LARGEST.height
        {
            return None;
        }
        // An arrow takes a cell of its own.
        let stride = 1 + usize::from(self.is_directed);
        let (places, branches) = self.forest(stride);
        let mut drawing = Drawing::default();
        let mut row = places.iter().map(|place| place.y).max()?;
        for (index, &(u, v)) in self.edges.iter().enumerate() {
            if branches.contains(&Some(index)) {
                drawing.branch(places[u], places[v], self.is_directed);
            } else {
                row += 1;
                drawing.detour(places[u], places[v], row, self.is_directed);
            }
        }
        let size = Size::new(stride * (self.vertices - 1) + 1, row + 1);
        if size.width > LARGEST.width || size.height > LARGEST.height {
            return None;
        }
        let cells = Cells::from_fn(size, |point| if places.contains(&point) { b'.' } else { b' ' });
        let roles = [(b'.', Role::Floor, Text::default()), (b' ', Role::Outside, Text::default())];
        let numbers =
            (self.first as u32..).zip(&places).map(|(number, &at)| Change::new(0, size.index_of(at), number));
        let layers = vec![
            Layer::numbers(Ink::Search, numbers.collect()),
            Layer::trail(Ink::Plain, Line::Thin, drawing.lines),
            Layer::marks(Ink::Plain, drawing.arrows),
            Layer::marks(Ink::Plain, drawing.loops).named("loop", "boucle"),
        ];
        let scene = Scene { panels: Vec::new(), ..Scene::of(&cells, &roles) };
        Some(Picture { title: Text::new("The graph", "Le graphe"), scene, layers, caption: self.caption() })
    }

    fn caption(&self) -> Text {
        let mut vertices = counted(self.vertices, "vertex", "sommet");
        vertices.en = vertices.en.replace("vertexs", "vertices").into();
        let edges = counted(self.edges.len(), "edge", if self.is_directed { "arc" } else { "arête" });
        text!(
            "The graph has {vertices} and {edges}.",
            "Le graphe a {vertices} et {edges}.",
            vertices = vertices,
            edges = edges
        )
    }

    /// Where each vertex stands, and the edge from which it hangs, by a breadth-first search.
    fn forest(&self, stride: usize) -> (Vec<Point>, Vec<Option<usize>>) {
        let (mut places, mut branches) = (vec![Point::default(); self.vertices], vec![None; self.vertices]);
        let (mut children, mut reached, mut columns) =
            (vec![Vec::new(); self.vertices], Vec::new(), Vec::new());
        for root in 0..self.vertices {
            if reached.contains(&root) {
                continue;
            }
            let mut next = reached.len();
            reached.push(root);
            while let Some(&parent) = reached.get(next) {
                for (index, &(u, v)) in self.edges.iter().enumerate() {
                    let child = if u == parent { v } else { u };
                    if (u == parent || v == parent) && !reached.contains(&child) {
                        (places[child].y, branches[child]) = (places[parent].y + stride, Some(index));
                        children[parent].push(child);
                        reached.push(child);
                    }
                }
                next += 1;
            }
            left_to_right(root, &children, &mut columns);
        }
        columns.into_iter().enumerate().for_each(|(column, vertex)| places[vertex].x = stride * column);
        (places, branches)
    }
}

/// A parent stands amid its children.
fn left_to_right(vertex: usize, children: &[Vec<usize>], order: &mut Vec<usize>) {
    let (left, right) = children[vertex].split_at(children[vertex].len() / 2);
    left.iter().for_each(|&child| left_to_right(child, children, order));
    order.push(vertex);
    right.iter().for_each(|&child| left_to_right(child, children, order));
}

#[derive(Default)]
struct Drawing {
    lines: Vec<Waypoint>,
    arrows: Vec<Mark>,
    loops: Vec<Mark>,
}

impl Drawing {
    /// Sideways from the parent, then down to the child.
    fn branch(&mut self, from: Point, to: Point, is_directed: bool) {
        let (child, arrow) = if from.y < to.y { (to, 'v') } else { (from, '^') };
        let corner = Point::new(child.x, from.y.min(to.y));
        self.leave(from, corner);
        self.leave(to, corner);
        self.arrows.extend(
            is_directed.then(|| Mark::new(0, Point::new(child.x, child.y - 1), Figure::Letter(arrow))),
        );
    }

    /// Down from both ends to `row`, and along it.
    fn detour(&mut self, from: Point, to: Point, row: usize, is_directed: bool) {
        let [start, end] = [from, to].map(|vertex| Point::new(vertex.x, row));
        self.leave(from, start);
        if from == to {
            return self.loops.push(Mark::new(0, start, Figure::Letter('o')));
        }
        self.lines.push(Waypoint::new(0, end, Pen::Line));
        self.leave(to, end);
        let (x, arrow) = if start.x < end.x { (end.x - 1, '>') } else { (end.x + 1, '<') };
        self.arrows.extend(is_directed.then(|| Mark::new(0, Point::new(x, row), Figure::Letter(arrow))));
    }

    /// From the rim of a vertex, so that its number stays clear.
    fn leave(&mut self, vertex: Point, corner: Point) {
        let spot = Spot::centre_of(vertex).towards(vertex.towards(corner), 4);
        self.lines
            .extend([Waypoint { time: 0, spot, pen: Pen::Lifted }, Waypoint::new(0, corner, Pen::Line)]);
    }
}
