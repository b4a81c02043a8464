//! The map on a sheet, in as much detail as the size of its cells allows.
//!
//! `html/painter.js` draws the same picture on a canvas, and `tests/browser/pictures.js` compares the two.

use super::{Anchor, Font, HEADER, Primitive, Sheet, WIDTH, Xy};
use crate::engine::render::frame::{Age, Frame, Trail};
use crate::engine::render::icon::{Icon, SMALLEST_ICON};
use crate::engine::render::palette::LIGHT;
use crate::engine::render::ruler_stride;
use crate::engine::trace::{Line, Role, Spot};
use crate::solvers::grid::{Grid, Point, Size};

/// The room for the map, and the bounds on a cell's side, in pixels.
const ROOM: Xy = (660.0, 640.0);
const LARGEST_CELL: f32 = 56.0;
/// Under this, cells are the pixels of a bitmap.
const SMALLEST_TILE: f32 = 12.0;
/// Under this, cells blur into one another.
const SMALLEST_SEEN: f32 = 2.0;
const SMALLEST_FONT: f32 = 7.5;
const RULER: f32 = 20.0;

pub struct Placement {
    corner: Xy,
    /// A cell's side.
    cell: f32,
    size: Size,
}

impl Placement {
    pub fn of(size: Size) -> Self {
        let fitting = (ROOM.0 / size.width as f32).min(ROOM.1 / size.height as f32).min(LARGEST_CELL);
        let cell = if fitting >= 3.0 { fitting.floor() } else { fitting };
        Self { corner: (((WIDTH - cell * size.width as f32) / 2.0).round(), HEADER + RULER), cell, size }
    }

    pub fn bottom(&self) -> f32 {
        self.corner.1 + self.cell * self.size.height as f32
    }

    fn at(&self, spot: Spot) -> Xy {
        let tenth = self.cell / Spot::PER_CELL as f32;
        (self.corner.0 + spot.x as f32 * tenth, self.corner.1 + spot.y as f32 * tenth)
    }

    fn centre(&self, cell: Point) -> Xy {
        self.at(Spot::centre_of(cell))
    }

    pub fn draw(&self, frame: &Frame, sheet: &mut Sheet) {
        // Strokes would run into one blot where a long trail winds among tiny cells.
        let (dense, sparse): (Vec<_>, Vec<_>) =
            frame.trails.iter().partition(|trail| self.cell < SMALLEST_SEEN && trail.waypoints.len() > 4000);
        if self.cell >= SMALLEST_TILE {
            self.tiles(frame, sheet);
        } else {
            self.bitmap(frame, &dense, sheet);
        }
        self.rulers(frame, sheet);
        sparse.into_iter().for_each(|trail| self.trail(trail, sheet));
        let covered = self.icons(frame, sheet);
        if self.cell >= SMALLEST_TILE {
            self.numbers(frame, covered, sheet);
        }
    }

    fn tiles(&self, frame: &Frame, sheet: &mut Sheet) {
        let gap = if self.cell >= 28.0 { 2.0 } else { 1.0 };
        for cell in self.size.points().filter(|&cell| frame.scene.kind_at(cell).role != Role::Outside) {
            let (x, y) = self.centre(cell);
            let mut tile = |inset: f32, colour| {
                let (side, radius) = (self.cell - gap - 2.0 * inset, (0.12 * self.cell - inset).max(0.0));
                let corner = (x - self.cell / 2.0 + inset + 1.0, y - self.cell / 2.0 + inset + 1.0);
                sheet.shapes.push(Primitive::Rectangle { corner, size: (side, side), radius, colour });
            };
            match frame.tint(cell).filter(|tint| tint.age == Age::Fresh) {
                Some(tint) => {
                    tile(0.0, LIGHT.ink(frame.ink_of(tint)));
                    tile(gap, frame.fill(cell, &LIGHT));
                }
                None => tile(0.0, frame.fill(cell, &LIGHT)),
            }
        }
    }

    fn bitmap(&self, frame: &Frame, trails: &[&Trail], sheet: &mut Sheet) {
        let mut pixels = Grid::from_fn(self.size, |cell| match frame.tint(cell) {
            Some(tint) if tint.age == Age::Fresh => LIGHT.ink(frame.ink_of(tint)),
            None if self.cell < 2.0 * SMALLEST_SEEN => LIGHT.distant_ground(frame.scene.kind_at(cell).role),
            _ => frame.fill(cell, &LIGHT),
        });
        for trail in trails {
            trail.cells().for_each(|cell| pixels[cell] = LIGHT.ink(trail.ink));
        }
        let length = |cells: usize| (cells as f32 * self.cell).max(2.0);
        let size = (length(self.size.width), length(self.size.height));
        sheet.shapes.push(Primitive::Bitmap { corner: self.corner, size, pixels });
    }

    fn rulers(&self, frame: &Frame, sheet: &mut Sheet) {
        let font = Font { size: 11.0, bold: false, anchor: Anchor::Middle, colour: LIGHT.muted };
        let overflow = (SMALLEST_ICON - self.cell).max(0.0) / 2.0;
        let widest = self.size.width.to_string().len() as f32 * font.advance() + 8.0;
        let (across, down) = (ruler_stride(widest / self.cell), ruler_stride(16.0 / self.cell));
        for x in 0..self.size.width {
            if let Some(number) = frame.scene.column_number(x).filter(|number| number % across == 0) {
                sheet.words(
                    (self.centre(Point::new(x, 0)).0, self.corner.1 - 10.0 - overflow),
                    number.to_string(),
                    font,
                );
            }
        }
        for y in 0..self.size.height {
            if let Some(number) = frame.scene.row_number(y).filter(|number| number % down == 0) {
                let at = (self.corner.0 - 6.0 - overflow, self.centre(Point::new(0, y)).1);
                sheet.words(at, number.to_string(), Font { anchor: Anchor::End, ..font });
            }
        }
    }

    fn trail(&self, trail: &Trail, sheet: &mut Sheet) {
        let width = match trail.line {
            Line::Bold => (0.11 * self.cell).max(2.5),
            Line::Thin | Line::Thread => (0.055 * self.cell).max(1.0),
        };
        let (mut lines, mut heads) = (Vec::<Vec<Xy>>::new(), Vec::new());
        for (from, to, arrow) in trail.segments() {
            // On the very middle of a cell, a head would be lost in the turn that the line may take there.
            let setback = if to.is_a_centre() { 0.14 * self.cell } else { 0.0 };
            let (from, to) = (self.at(from), self.at(to));
            match lines.last_mut() {
                Some(line) if line.last() == Some(&from) => extend(line, to),
                _ => lines.push(vec![from, to]),
            }
            if arrow && from != to && self.cell >= SMALLEST_TILE {
                heads.push(arrowhead(from, to, setback, 0.07 * self.cell + 0.8 * width));
            }
        }
        lines.append(&mut heads);
        sheet.strokes(lines, width, LIGHT.ink(trail.ink));
    }

    /// Draws badges and figures, and returns the cells whose middle they hide.
    fn icons(&self, frame: &Frame, sheet: &mut Sheet) -> Grid<bool> {
        let mut covered = Grid::filled(self.size, false);
        let badges: Vec<_> = frame.scene.kinds.iter().map(|kind| Icon::of_kind(kind, &LIGHT)).collect();
        let is_plain_tile =
            |&cell: &Point| self.cell >= SMALLEST_TILE && !frame.scene.kind_at(cell).is_landmark();
        for cell in self.size.points().filter(is_plain_tile).chain(frame.scene.landmarks()) {
            let Some(badge) = &badges[usize::from(frame.scene.tiles[cell])] else { continue };
            sheet.icon(self.centre(cell), self.cell.max(Icon::least_side(frame.scene.kind_at(cell))), badge);
            covered[cell] = true;
        }
        let crowded = frame.marks.len() > 40;
        for &(ink, mark) in &frame.marks {
            let (icon, centred) = (Icon::of_figure(mark.figure, ink, &LIGHT), mark.spot.is_a_centre());
            let side = match centred {
                true if crowded && icon.opaque => self.cell.max(SMALLEST_ICON.min(3.0 * self.cell)),
                true => self.cell.max(SMALLEST_ICON),
                false => (self.cell / 2.0).max(SMALLEST_ICON),
            };
            if side >= SMALLEST_SEEN {
                sheet.icon(self.at(mark.spot), side, &icon);
            }
            covered[mark.spot.cell()] |= icon.opaque && centred;
        }
        covered
    }

    fn numbers(&self, frame: &Frame, mut covered: Grid<bool>, sheet: &mut Sheet) {
        let bold = frame.trails.iter().filter(|trail| trail.line == Line::Bold);
        bold.flat_map(Trail::cells).for_each(|cell| covered[cell] = true);
        let size = self.cell * (1.35 / frame.digits() as f32).min(if self.cell < 28.0 { 0.6 } else { 0.42 });
        for cell in self.size.points() {
            let Some(tint) = frame.tint(cell) else { continue };
            let ((x, y), words) = (self.centre(cell), tint.value.to_string());
            let colour = if tint.is_coloured() { LIGHT.text } else { LIGHT.muted };
            let (at, size, anchor) = if covered[cell] {
                let size = self.cell * (0.56 / words.len() as f32).min(0.25);
                let (left, top) = (x - 0.44 * self.cell, y - 0.44 * self.cell);
                if size >= SMALLEST_FONT {
                    let chip = ((0.6 * words.len() as f32 + 0.25) * size, 1.05 * size);
                    let colour = frame.fill(cell, &LIGHT);
                    sheet.shapes.push(Primitive::Rectangle {
                        corner: (left, top),
                        size: chip,
                        radius: size / 4.0,
                        colour,
                    });
                }
                ((left + 0.1 * size, top + 0.52 * size), size, Anchor::Start)
            } else {
                ((x, y), size, Anchor::Middle)
            };
            if size >= SMALLEST_FONT {
                sheet.words(at, words, Font { size, bold: false, anchor, colour });
            }
        }
    }
}

/// Continues a line, without a new corner if it runs straight on.
fn extend(line: &mut Vec<Xy>, to: Xy) {
    if let [.., before, last] = line.as_mut_slice() {
        let (old, new) = ((last.0 - before.0, last.1 - before.1), (to.0 - last.0, to.1 - last.1));
        if old.0 * new.1 == old.1 * new.0 && old.0 * new.0 + old.1 * new.1 > 0.0 {
            *last = to;
            return;
        }
    }
    line.push(to);
}

fn arrowhead(from: Xy, to: Xy, setback: f32, reach: f32) -> Vec<Xy> {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let point = |back: f32, aside: f32| (to.0 - back * dx - aside * dy, to.1 - back * dy + aside * dx);
    vec![point(setback + reach, reach), point(setback, 0.0), point(setback + reach, -reach)]
}
