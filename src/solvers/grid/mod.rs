//! Points, directions and flat grids, with the few techniques that every solver shares.

mod cells;
mod geometry;
pub(crate) mod scratch;
#[cfg(feature = "engine")]
pub(crate) mod search;
pub(crate) mod stencil;
pub(crate) mod vector;

use std::ops::{Index, IndexMut};

pub(crate) use cells::Cells;
pub(crate) use geometry::{Direction, Point, Size};

/// One value for each cell of a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    pub fn from_fn(size: Size, value_at: impl FnMut(Point) -> T) -> Self {
        Self { size, values: size.points().map(value_at).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Row after row.
    pub fn values(&self) -> &[T] {
        &self.values
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.values[self.size.index_of(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.values[self.size.index_of(point)]
    }
}
