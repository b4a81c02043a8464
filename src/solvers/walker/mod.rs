//! The wall follower of Pikaptcha's episodes 2 to 4: one walker, over any [`Surface`].

pub mod format;
pub mod solve;

use crate::solvers::grid::{Direction, Point, Size};

/// Where the walker stands, and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub place: Point,
    pub heading: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
}

impl Hand {
    pub fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }

    /// The ways to try, in order: the hand's side, ahead, the other side, behind.
    pub fn tries(self, heading: Direction) -> [Direction; 4] {
        let turns = match self {
            Self::Left => [3, 0, 1, 2],
            Self::Right => [1, 0, 3, 2],
        };
        turns.map(|quarters| heading.turned(quarters))
    }
}

/// How the edges of a drawn maze are joined.
///
/// Every step must be undone by turning round and stepping again. Each way into a cell then has exactly one
/// way that leads to it, so the walk is a cycle: it comes back to its start, and enters no cell five times.
#[derive(Clone, Copy)]
pub struct Surface {
    /// The maze is drawn as so many faces, one under the other.
    pub faces: usize,
    /// Where a step off the edge of a face arrives, if anywhere.
    pub cross: fn(Size, Pose) -> Option<Pose>,
}

impl Surface {
    pub fn face_size(self, size: Size) -> Size {
        Size::new(size.width, size.height / self.faces)
    }

    /// Whether the step ahead leaves the face.
    pub fn is_at_edge(self, size: Size, from: Pose) -> bool {
        let face = self.face_size(size);
        face.step(Point::new(from.place.x, from.place.y % face.height), from.heading).is_none()
    }

    /// One step ahead, whether or not a wall stands there.
    pub fn step(self, size: Size, from: Pose) -> Option<Pose> {
        if self.is_at_edge(size, from) {
            return (self.cross)(size, from);
        }
        size.step(from.place, from.heading).map(|place| Pose { place, ..from })
    }
}
