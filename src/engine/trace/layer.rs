//! What is drawn over the scene: numbers, lines and figures, each with the time at which it appears.

use serde::Serialize;

use crate::solvers::grid::{Direction, Point, Size};
use crate::text::Text;

#[derive(Clone, Debug)]
pub(crate) struct Layer {
    /// Its entry in the legend, if it needs one.
    pub name: Option<Text>,
    pub ink: Ink,
    pub content: Content,
}

/// Always in order of time.
#[derive(Clone, Debug)]
pub(crate) enum Content {
    /// A heat map.
    Numbers(Vec<Change>),
    /// Lines, each of which keeps to one row or one column.
    Trail(Line, Vec<Waypoint>),
    Marks(Vec<Mark>),
}

/// What a layer stands for, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    /// Part of the map.
    Plain,
    /// Whoever we follow, and where they go.
    Route,
    /// What a search has found so far.
    Search,
    Danger,
    Goal,
    /// One of several things to tell apart.
    Series(usize),
}

impl Ink {
    /// How many series can be told apart before they repeat.
    pub const SERIES: usize = 8;
}

/// Which part of a layer a step shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Extent {
    Always,
    /// Up to the clock.
    SoFar,
    /// Exactly at the clock.
    Now,
    /// Up to the clock and, faintly, what is to come.
    Forecast,
}

/// From `time` on, a cell bears `value`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Change {
    pub time: u32,
    /// In reading order.
    pub cell: u32,
    pub value: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Bold,
    Thin,
    /// A detail finer than a cell, which a terminal leaves out.
    Thread,
}

/// At `time`, the pen goes to `spot`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Waypoint {
    pub time: u32,
    pub spot: Spot,
    pub pen: Pen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pen {
    Lifted,
    Line,
    Arrow,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    pub time: u32,
    pub spot: Spot,
    pub figure: Figure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Figure {
    /// Whoever moves.
    Token,
    /// A token that faces one way and touches what is on one side.
    Walker {
        heading: Direction,
        hand: Direction,
    },
    /// The cell that the caption speaks of.
    Focus,
    /// No way through.
    Cross,
    Letter(char),
}

/// A place finer than a cell, in tenths of a cell from the top left corner of the scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Spot {
    pub const PER_CELL: i32 = 10;

    pub fn centre_of(cell: Point) -> Self {
        let centre = |index: usize| index as i32 * Self::PER_CELL + Self::PER_CELL / 2;
        Self { x: centre(cell.x), y: centre(cell.y) }
    }

    pub fn towards(self, direction: Direction, tenths: i32) -> Self {
        let (dx, dy) = direction.offset();
        Self { x: self.x + dx as i32 * tenths, y: self.y + dy as i32 * tenths }
    }

    pub fn is_a_centre(self) -> bool {
        self == Self::centre_of(self.cell())
    }

    pub fn cell(self) -> Point {
        Point::new((self.x / Self::PER_CELL) as usize, (self.y / Self::PER_CELL) as usize)
    }
}

impl Change {
    pub fn new(time: u32, cell: usize, value: u32) -> Self {
        Self { time, cell: cell as u32, value }
    }

    /// Each cell bears the time at which it is reached, if it ever is.
    pub fn from_times(size: Size, time_of: impl Fn(Point) -> Option<u32>) -> Vec<Self> {
        let reached =
            size.points().filter_map(|cell| Some((cell, time_of(cell).filter(|&time| time != u32::MAX)?)));
        let mut changes: Vec<_> =
            reached.map(|(cell, time)| Self::new(time, size.index_of(cell), time)).collect();
        changes.sort_by_key(|change| change.time);
        changes
    }
}

impl Extent {
    /// Those of `items` that are shown in full at `clock`.
    pub fn of<T>(self, items: &[T], clock: u32, time_of: impl Fn(&T) -> u32) -> &[T] {
        let so_far = &items[..items.partition_point(|item| time_of(item) <= clock)];
        match self {
            Self::Always => items,
            Self::SoFar | Self::Forecast => so_far,
            Self::Now => &so_far[so_far.partition_point(|item| time_of(item) < clock)..],
        }
    }
}

impl Waypoint {
    pub fn new(time: u32, cell: Point, pen: Pen) -> Self {
        Self { time, spot: Spot::centre_of(cell), pen }
    }

    /// An arrow that keeps clear of the middle of both cells, where their numbers are.
    pub fn arrow(time: u32, from: Point, to: Point) -> [Self; 2] {
        let end = |cell, other, pen| Self {
            time,
            spot: Spot::centre_of(cell).towards(Point::towards(cell, other), 3),
            pen,
        };
        [end(from, to, Pen::Lifted), end(to, from, Pen::Arrow)]
    }
}

impl Mark {
    pub fn new(time: u32, cell: Point, figure: Figure) -> Self {
        Self { time, spot: Spot::centre_of(cell), figure }
    }
}

impl Layer {
    pub fn numbers(ink: Ink, changes: Vec<Change>) -> Self {
        Self { name: None, ink, content: Content::Numbers(changes) }
    }

    pub fn trail(ink: Ink, line: Line, waypoints: Vec<Waypoint>) -> Self {
        Self { name: None, ink, content: Content::Trail(line, waypoints) }
    }

    pub fn marks(ink: Ink, marks: Vec<Mark>) -> Self {
        Self { name: None, ink, content: Content::Marks(marks) }
    }

    pub fn named(self, en: &'static str, fr: &'static str) -> Self {
        self.called(Text::new(en, fr))
    }

    pub fn called(self, name: Text) -> Self {
        Self { name: Some(name), ..self }
    }

    /// The top of a heat map's scale.
    pub fn greatest_value(&self) -> u32 {
        let Content::Numbers(changes) = &self.content else { return 0 };
        changes.iter().map(|change| change.value).max().unwrap_or(0)
    }

    /// When and where the last thing happens that `extent` shows at `clock`, on a scene of `size`.
    pub(super) fn latest(&self, extent: Extent, clock: u32, size: Size) -> Option<(u32, Point)> {
        match &self.content {
            Content::Numbers(changes) => {
                let change = extent.of(changes, clock, |change| change.time).last()?;
                Some((change.time, size.point_at(change.cell as usize)))
            }
            Content::Trail(_, waypoints) => {
                let waypoint = extent.of(waypoints, clock, |waypoint| waypoint.time).last()?;
                Some((waypoint.time, waypoint.spot.cell()))
            }
            Content::Marks(marks) => {
                let mark = extent.of(marks, clock, |mark| mark.time).last()?;
                Some((mark.time, mark.spot.cell()))
            }
        }
    }

    pub(super) fn is_in_order(&self) -> bool {
        match &self.content {
            Content::Numbers(changes) => changes.is_sorted_by_key(|change| change.time),
            Content::Trail(_, waypoints) => waypoints.is_sorted_by_key(|waypoint| waypoint.time),
            Content::Marks(marks) => marks.is_sorted_by_key(|mark| mark.time),
        }
    }
}
