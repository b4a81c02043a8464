//! A cube, folded from this net, each face upright as drawn.
//!
//! ```text
//!   1
//! 2 3 4
//!   5
//!   6
//! ```
//!
//! Measure a place on an edge from the left hand of someone who crosses it. That measure is the same on
//! both sides of any seam, so a table of which face comes next, and with what heading, is all it takes.

use crate::solvers::grid::Direction::{self, Down, Left, Right, Up};
use crate::solvers::grid::{Point, Size};
use crate::solvers::walker::{Pose, Surface};

pub const SURFACE: Surface = Surface { faces: 6, cross: |size, from| Some(cross(size, from)) };

/// For each face, leaving it up, right, down and left: the face entered, from 1, and the heading there.
pub const SEAMS: [[(usize, Direction); 4]; 6] = [
    [(6, Up), (4, Down), (3, Down), (2, Down)],
    [(1, Right), (3, Right), (5, Right), (6, Right)],
    [(1, Up), (4, Right), (5, Down), (2, Left)],
    [(1, Left), (6, Left), (5, Left), (3, Left)],
    [(3, Up), (4, Up), (6, Down), (2, Up)],
    [(5, Up), (4, Left), (1, Down), (2, Right)],
];

pub fn cross(size: Size, from: Pose) -> Pose {
    let (side, last) = (size.width, size.width - 1);
    let (x, y) = (from.place.x, from.place.y % side);
    let from_the_left = match from.heading {
        Up => x,
        Right => y,
        Down => last - x,
        Left => last - y,
    };
    let (face, heading) = SEAMS[from.place.y / side][from.heading as usize];
    let (x, y) = match heading {
        Up => (from_the_left, last),
        Right => (0, from_the_left),
        Down => (last - from_the_left, 0),
        Left => (last, last - from_the_left),
    };
    Pose { place: Point::new(x, (face - 1) * side + y), heading }
}
