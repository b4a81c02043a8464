//! A Möbius strip, unrolled so that the drawing shows both of its sides.
//!
//! The left and right edges join. The top joins the bottom half a turn further on, which is the other side
//! of the same piece of paper.

use crate::solvers::grid::{Direction, Point, Size};
use crate::solvers::walker::{Pose, Surface};

pub const SURFACE: Surface =
    Surface { faces: 1, cross: |size, from| Some(cross(size, from, |x| x + size.width / 2)) };

/// `over_the_edge` gives the column reached through the top or the bottom, modulo the width.
pub fn cross(size: Size, from: Pose, over_the_edge: impl Fn(usize) -> usize) -> Pose {
    let Point { x, y } = from.place;
    let place = match from.heading {
        Direction::Left => Point::new(size.width - 1, y),
        Direction::Right => Point::new(0, y),
        Direction::Up => Point::new(over_the_edge(x) % size.width, size.height - 1),
        Direction::Down => Point::new(over_the_edge(x) % size.width, 0),
    };
    Pose { place, ..from }
}
