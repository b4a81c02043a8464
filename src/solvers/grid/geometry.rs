//! Where things are on a map.

use std::cmp::Ordering;
use std::fmt;

/// A cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Point {
    pub x: usize,
    pub y: usize,
}

impl Point {
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// The way to a cell in the same row or column.
    pub fn towards(self, other: Self) -> Direction {
        match (other.x.cmp(&self.x), other.y < self.y) {
            (Ordering::Less, _) => Direction::Left,
            (Ordering::Greater, _) => Direction::Right,
            (Ordering::Equal, true) => Direction::Up,
            (Ordering::Equal, false) => Direction::Down,
        }
    }
}

/// As people read it: `(row,column)`, counted from 1.
impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({},{})", self.y + 1, self.x + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// After so many quarter turns clockwise.
    pub const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub const fn reversed(self) -> Self {
        self.turned(2)
    }

    /// Its initial in English, as routes are written in JSON.
    pub const fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    /// What one step adds to x and to y.
    pub const fn offset(self) -> (isize, isize) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    pub const fn square(side: usize) -> Self {
        Self::new(side, side)
    }

    pub const fn area(self) -> usize {
        self.width * self.height
    }

    pub fn longer_side(self) -> usize {
        self.width.max(self.height)
    }

    /// In reading order.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point { x, y }))
    }

    /// The rank of `point` in reading order.
    pub fn index_of(self, point: Point) -> usize {
        debug_assert!(point.x < self.width && point.y < self.height);
        point.y * self.width + point.x
    }

    pub fn point_at(self, index: usize) -> Point {
        Point::new(index % self.width, index / self.width)
    }

    /// `from` moved by an offset, unless that leaves the map.
    pub fn shift(self, from: Point, (dx, dy): (isize, isize)) -> Option<Point> {
        let to = Point::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
        (to.x < self.width && to.y < self.height).then_some(to)
    }

    pub fn step(self, from: Point, direction: Direction) -> Option<Point> {
        self.shift(from, direction.offset())
    }

    /// The cells that share a side with `point`.
    pub fn neighbours(self, point: Point) -> impl Iterator<Item = Point> + Clone {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(point, direction))
    }
}
