//! A surface laid flat for the story: its faces side by side, and a letter on each pair of edges that join.
//!
//! The seams are found by stepping over every edge, so the picture cannot disagree with the walk.

use std::collections::HashMap;

use crate::engine::trace::{Figure, Ink, Layer, Line, Mark, Panel, Pen, Role, Scene, Spot, Waypoint};
use crate::solvers::grid::{Cells, Direction, Point, Size};
use crate::solvers::walker::{Pose, Surface};
use crate::text::Text;

/// The column and row of each face of a cube, as the statement unfolds it.
const CUBE: [(usize, usize); 6] = [(1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (1, 3)];
const OUTSIDE: u8 = b' ';

pub struct Net {
    surface: Surface,
    /// Of the input, whose faces are one under the other.
    size: Size,
    face: Size,
    /// The room around the faces, for the letters.
    margin: usize,
    /// Both edges of each seam, cell for cell, facing out.
    seams: Vec<[Vec<Pose>; 2]>,
    /// The seam that a step crosses.
    crossings: HashMap<(Point, Direction), usize>,
}

impl Net {
    pub fn new(surface: Surface, size: Size) -> Self {
        let face = surface.face_size(size);
        let mut net = Self { surface, size, face, margin: 0, seams: Vec::new(), crossings: HashMap::new() };
        for edge in (0..surface.faces).flat_map(|index| Direction::ALL.map(|side| edge(face, index, side))) {
            // An edge is cut wherever neighbours stop leading to neighbours.
            let follows = |a: &Pose, b: &Pose| {
                let (a, b) = (surface.step(size, *a), surface.step(size, *b));
                a.and_then(|a| size.step(a.place, a.heading.turned(1))) == b.map(|b| b.place)
            };
            edge.chunk_by(follows).for_each(|piece| net.sew(piece));
        }
        if !net.seams.is_empty() {
            net.margin = 1 + (size.longer_side().min(3 * face.longer_side()) / 20).min(20);
        }
        net
    }

    fn sew(&mut self, edge: &[Pose]) {
        let Some(landings): Option<Vec<_>> =
            edge.iter().map(|&from| self.surface.step(self.size, from)).collect()
        else {
            return;
        };
        let (from, to) = (edge[0], landings[0]);
        let is_a_fold =
            self.centre(from.place).towards(from.heading, Spot::PER_CELL) == self.centre(to.place);
        if is_a_fold || self.seam_crossed(from).is_some() {
            return;
        }
        let opposite: Vec<_> =
            landings.iter().map(|to| Pose { heading: to.heading.reversed(), ..*to }).collect();
        let index = self.seams.len();
        self.crossings.extend(edge.iter().chain(&opposite).map(|pose| ((pose.place, pose.heading), index)));
        self.seams.push([edge.to_vec(), opposite]);
    }

    pub fn has_seams(&self) -> bool {
        !self.seams.is_empty()
    }

    /// The letter of the seam that a step ahead crosses.
    pub fn seam_crossed(&self, from: Pose) -> Option<char> {
        self.crossings.get(&(from.place, from.heading)).map(|&index| letter(index))
    }

    /// Where a cell of the input is drawn.
    pub fn drawn(&self, place: Point) -> Point {
        let (column, row) = if self.surface.faces > 1 { CUBE[place.y / self.face.height] } else { (0, 0) };
        let (x, y) =
            (column * self.face.width + place.x, row * self.face.height + place.y % self.face.height);
        Point::new(self.margin + x, self.margin + y)
    }

    pub fn centre(&self, place: Point) -> Spot {
        Spot::centre_of(self.drawn(place))
    }

    /// A cell of the input, as a caption says it.
    pub fn name(&self, place: Point) -> Text {
        let (face, within) =
            (place.y / self.face.height + 1, Point::new(place.x, place.y % self.face.height));
        match self.surface.faces {
            1 => Text::same(place.to_string()),
            _ => text!("{within} of face {face}", "{within} de la face {face}"),
        }
    }

    fn corners(&self) -> impl Iterator<Item = Point> {
        (0..self.surface.faces).map(|index| self.drawn(Point::new(0, index * self.face.height)))
    }

    /// Of the whole drawing.
    pub fn extent(&self) -> Size {
        let (columns, rows) = if self.surface.faces > 1 { (3, 4) } else { (1, 1) };
        Size::new(columns * self.face.width + 2 * self.margin, rows * self.face.height + 2 * self.margin)
    }

    pub fn scene(&self, cells: &Cells, roles: &[(u8, Role, Text)]) -> Scene {
        let mut drawing = Cells::from_fn(self.extent(), |_| OUTSIDE);
        self.size.points().for_each(|place| drawing[self.drawn(place)] = cells[place]);
        let panels = (1..).zip(self.corners()).map(|(face, corner)| {
            let name = (self.surface.faces > 1).then(|| text!("face {face}", "face {face}"));
            Panel { name, corner, size: self.face }
        });
        let roles = [roles, &[(OUTSIDE, Role::Outside, Text::default())]].concat();
        Scene { panels: panels.collect(), ..Scene::of(&drawing, &roles) }
    }

    /// The outline and number of each face, then an arrow and a letter along each edge of each seam.
    pub fn layers(&self) -> Vec<Layer> {
        let mut layers = if self.surface.faces > 1 { self.faces().to_vec() } else { Vec::new() };
        for (index, edges) in self.seams.iter().enumerate() {
            let arrows = edges.iter().zip([1, 3]).flat_map(|(edge, turn)| {
                let (out, along) = (edge[0].heading, edge[0].heading.turned(turn));
                let end = |pose: Pose, tenths, pen| Waypoint {
                    time: 0,
                    spot: self.centre(pose.place).towards(out, 7).towards(along, tenths),
                    pen,
                };
                [end(edge[0], -3, Pen::Lifted), end(edge[edge.len() - 1], 1, Pen::Arrow)]
            });
            let letters = edges.iter().map(|edge| {
                let (middle, away) =
                    (edge[(edge.len() - 1) / 2], Spot::PER_CELL * self.margin.div_ceil(2) as i32);
                Mark {
                    time: 0,
                    spot: self.centre(middle.place).towards(middle.heading, away),
                    figure: Figure::Letter(letter(index)),
                }
            });
            // The first series is the walker's own.
            let ink = Ink::Series(1 + index);
            let letters = Layer::marks(ink, letters.collect());
            layers.push(Layer::trail(ink, Line::Bold, arrows.collect()));
            layers.push(if index == 0 {
                letters.named("same letter, same edge", "même lettre, même bord")
            } else {
                letters
            });
        }
        layers
    }

    fn faces(&self) -> [Layer; 2] {
        let (mut outlines, mut numbers) = (Vec::new(), Vec::new());
        let (side, half) = (self.face.width as i32 * Spot::PER_CELL, Spot::PER_CELL / 2);
        for (number, corner) in ('1'..).zip(self.corners()) {
            let mut spot =
                Spot::centre_of(corner).towards(Direction::Up, half).towards(Direction::Left, half);
            outlines.push(Waypoint { time: 0, spot, pen: Pen::Lifted });
            let inset = 2 + self.face.width as i32 / 10 * Spot::PER_CELL;
            let tag = spot.towards(Direction::Right, side - inset).towards(Direction::Down, inset);
            numbers.push(Mark { time: 0, spot: tag, figure: Figure::Letter(number) });
            for way in [Direction::Right, Direction::Down, Direction::Left, Direction::Up] {
                spot = spot.towards(way, side);
                outlines.push(Waypoint { time: 0, spot, pen: Pen::Line });
            }
        }
        [Layer::trail(Ink::Plain, Line::Thread, outlines), Layer::marks(Ink::Plain, numbers)]
    }
}

fn letter(seam: usize) -> char {
    char::from(b'A' + seam as u8)
}

/// The cells along one side of a face, clockwise, facing out.
fn edge(face: Size, index: usize, heading: Direction) -> Vec<Pose> {
    let (right, bottom) = (face.width - 1, face.height - 1);
    let (x, y) = [(0, 0), (right, 0), (right, bottom), (0, bottom)][heading as usize];
    let cells = std::iter::successors(Some(Point::new(x, y)), |&cell| face.step(cell, heading.turned(1)));
    cells.map(|cell| Pose { place: Point::new(cell.x, index * face.height + cell.y), heading }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solvers::{pikaptcha2, pikaptcha3, pikaptcha4};

    #[test]
    fn a_strip_has_three_seams_and_the_net_of_a_cube_seven() {
        for side in 1..5 {
            let seams = |surface, size| Net::new(surface, size).seams.len();
            assert_eq!(seams(pikaptcha2::surface::SURFACE, Size::square(side)), 0);
            assert_eq!(seams(pikaptcha3::surface::SURFACE, Size::new(2 * side, side)), 3);
            assert_eq!(seams(pikaptcha4::surface::SURFACE, Size::new(side, 6 * side)), 7);
        }
    }
}
