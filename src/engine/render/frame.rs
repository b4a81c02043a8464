//! One step of a trace, worked out: what is on each cell, which lines and figures show, and their legend.

use std::ops::Range;

use super::palette::{Palette, Rgb};
use crate::engine::trace::{
    CellKind, Chapter, Content, Extent, Figure, Ink, Line, Mark, Pen, Scene, Spot, Trace, Waypoint,
};
use crate::solvers::grid::{Grid, Point};
use crate::text::{Lang, printable};

pub struct Frame<'a> {
    pub scene: &'a Scene,
    pub trails: Vec<Trail<'a>>,
    pub marks: Vec<(Ink, Mark)>,
    /// The cell that the step is about, for a view that follows it.
    pub focus: Option<Point>,
    tints: Grid<Option<Tint>>,
    /// The ink and greatest value of each heat map.
    heats: Vec<(Ink, u32)>,
}

pub struct Trail<'a> {
    pub ink: Ink,
    pub line: Line,
    pub waypoints: &'a [Waypoint],
}

/// The number on a cell.
#[derive(Clone, Copy)]
pub struct Tint {
    pub value: u32,
    pub age: Age,
    heat: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Age {
    Past,
    /// Written at this very step.
    Fresh,
    Future,
}

impl<'a> Frame<'a> {
    pub fn at(trace: &'a Trace, step: usize) -> Self {
        let (scene, clock) = (&trace.scene, trace.clocks[step]);
        let tints = Grid::filled(scene.size(), None);
        let focus = trace.focus(step);
        let mut frame = Self { scene, trails: vec![], marks: vec![], focus, tints, heats: vec![] };
        for &(index, extent) in &trace.chapter_at(step).shows {
            let layer = &trace.layers[index];
            match &layer.content {
                Content::Numbers(changes) => {
                    let heat = frame.heats.len() as u8;
                    frame.heats.push((layer.ink, layer.greatest_value()));
                    let shown = extent.of(changes, clock, |change| change.time);
                    for change in if extent == Extent::Forecast { changes } else { shown } {
                        let age = match change.time {
                            _ if extent == Extent::Always => Age::Past,
                            time if time > clock => Age::Future,
                            time if time == clock && time > 0 => Age::Fresh,
                            _ => Age::Past,
                        };
                        let cell = scene.size().point_at(change.cell as usize);
                        frame.tints[cell] = Some(Tint { value: change.value, age, heat });
                    }
                }
                Content::Trail(line, waypoints) => {
                    let waypoints = extent.of(waypoints, clock, |waypoint| waypoint.time);
                    frame.trails.push(Trail { ink: layer.ink, line: *line, waypoints });
                }
                Content::Marks(marks) => {
                    let marks = extent.of(marks, clock, |mark| mark.time);
                    frame.marks.extend(marks.iter().map(|&mark| (layer.ink, mark)));
                }
            }
        }
        frame
    }

    pub fn tint(&self, cell: Point) -> Option<Tint> {
        self.tints[cell]
    }

    pub fn ink_of(&self, tint: Tint) -> Ink {
        self.heats[usize::from(tint.heat)].0
    }

    /// The digits of the widest number that a step of this chapter may show.
    pub fn digits(&self) -> usize {
        self.heats.iter().map(|(_, greatest)| greatest.to_string().len()).max().unwrap_or(0)
    }

    pub fn fill(&self, cell: Point, palette: &Palette) -> Rgb {
        match self.tints[cell] {
            Some(tint) if tint.is_coloured() => {
                let (ink, greatest) = self.heats[usize::from(tint.heat)];
                palette.heat(ink, (tint.value - 1) as f32 / (greatest - 1).max(1) as f32)
            }
            _ => palette.ground(self.scene.kind_at(cell).role),
        }
    }
}

impl Tint {
    pub fn is_coloured(self) -> bool {
        self.age != Age::Future && self.value > 0
    }
}

impl Trail<'_> {
    /// Each straight piece: from, to, and whether it ends in an arrow.
    pub fn segments(&self) -> impl Iterator<Item = (Spot, Spot, bool)> {
        let drawn = self.waypoints.windows(2).filter(|pair| pair[1].pen != Pen::Lifted);
        drawn.map(|pair| (pair[0].spot, pair[1].spot, pair[1].pen == Pen::Arrow))
    }

    /// Every cell whose middle it passes, some more than once.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        self.segments().flat_map(|(from, to, _)| {
            let columns = passed(from.x, to.x);
            passed(from.y, to.y).flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
        })
    }
}

/// The rows or columns whose middle lies between two places, or else the one that both are in.
fn passed(from: i32, to: i32) -> Range<usize> {
    let (low, high, side) = (from.min(to) as usize, from.max(to) as usize, Spot::PER_CELL as usize);
    if low / side == high / side {
        low / side..low / side + 1
    } else {
        (low + side / 2 - 1) / side..(high + side / 2) / side
    }
}

/// The sample beside a name in the legend.
#[derive(Clone, Copy)]
pub enum Swatch<'a> {
    Cell(&'a CellKind),
    Heat(Ink),
    Line(Ink, Line),
    Figure(Ink, Figure),
}

pub fn legend<'a>(trace: &'a Trace, chapter: &Chapter, lang: Lang) -> Vec<(Swatch<'a>, String)> {
    let kinds = trace.scene.kinds.iter().map(|kind| (Swatch::Cell(kind), &kind.name));
    let layers = chapter.shows.iter().filter_map(|&(index, _)| {
        let layer = &trace.layers[index];
        let swatch = match &layer.content {
            Content::Numbers(changes) => changes.first().map(|_| Swatch::Heat(layer.ink)),
            Content::Trail(line, waypoints) => waypoints.get(1).map(|_| Swatch::Line(layer.ink, *line)),
            Content::Marks(marks) => marks.first().map(|mark| Swatch::Figure(layer.ink, mark.figure)),
        };
        swatch.zip(layer.name.as_ref())
    });
    let entries = kinds.chain(layers).map(|(swatch, name)| (swatch, printable(name.get(lang))));
    entries.filter(|(_, name)| !name.is_empty()).collect()
}
