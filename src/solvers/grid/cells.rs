//! A map kept as its own text, so that a clean file is used where it lies.

use std::borrow::Cow;
use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Point, Size};

/// Rows of one ASCII byte a cell, each followed by a line feed.
///
/// The line feeds double as a wall between the end of one row and the start of the next.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Cells<'a> {
    size: Size,
    text: Cow<'a, [u8]>,
}

impl<'a> Cells<'a> {
    pub fn from_text(size: Size, text: impl Into<Cow<'a, [u8]>>) -> Self {
        let text = text.into();
        debug_assert_eq!(text.len(), (size.width + 1) * size.height);
        Self { size, text }
    }

    pub fn from_fn(size: Size, mut cell_at: impl FnMut(Point) -> u8) -> Self {
        let mut text = Vec::with_capacity((size.width + 1) * size.height);
        for y in 0..size.height {
            text.extend((0..size.width).map(|x| cell_at(Point { x, y })));
            text.push(b'\n');
        }
        Self::from_text(size, text)
    }

    pub fn into_owned(self) -> Cells<'static> {
        Cells { size: self.size, text: self.text.into_owned().into() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The distance in `text` from a cell to the one under it.
    pub fn stride(&self) -> usize {
        self.size.width + 1
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.text[y * self.stride()..][..self.size.width]
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[u8]> + ExactSizeIterator {
        self.text.chunks_exact(self.stride()).map(|line| &line[..self.size.width])
    }

    pub fn offset_of(&self, point: Point) -> usize {
        point.y * self.stride() + point.x
    }

    pub fn point_at(&self, offset: usize) -> Point {
        Point::new(offset % self.stride(), offset / self.stride())
    }

    /// Every place where `symbol` stands, in reading order.
    pub fn places_of(&self, symbol: u8) -> impl Iterator<Item = Point> {
        memchr::memchr_iter(symbol, &self.text).map(|offset| self.point_at(offset))
    }

    pub fn find(&self, symbol: u8) -> Option<Point> {
        self.places_of(symbol).next()
    }
}

impl Index<Point> for Cells<'_> {
    type Output = u8;

    fn index(&self, point: Point) -> &u8 {
        &self.text[self.offset_of(point)]
    }
}

impl IndexMut<Point> for Cells<'_> {
    fn index_mut(&mut self, point: Point) -> &mut u8 {
        let offset = self.offset_of(point);
        &mut self.text.to_mut()[offset]
    }
}

impl fmt::Display for Cells<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&String::from_utf8_lossy(&self.text))
    }
}

impl fmt::Debug for Cells<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "\n{self}")
    }
}
