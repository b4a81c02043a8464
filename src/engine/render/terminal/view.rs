//! A window on the map, drawn in characters: cell by cell where there is room, or else in blocks of cells.

use std::fmt::Write;

use anstyle::Style;
use unicode_width::UnicodeWidthChar;

use super::{DIM, glyphs};
use crate::engine::render::frame::{Age, Frame, Trail};
use crate::engine::render::palette::{Blend, LIGHT};
use crate::engine::render::ruler_stride;
use crate::engine::trace::{Figure, Ink, Line, Role};
use crate::solvers::grid::{Direction, Grid, Point, Size};
use crate::text::Text;

/// The map is cut into slots, each one line high.
pub struct View {
    /// The cell at the top left.
    corner: Point,
    /// How many slots are in view.
    slots: Size,
    /// The cells in a slot.
    block: Size,
    /// The characters in a slot.
    width: usize,
    /// Those of them kept for a number.
    digits: usize,
}

#[derive(Clone, Default)]
struct Slot {
    number: Option<u32>,
    sign: Option<char>,
    /// What fills the rest.
    filler: Option<char>,
    style: Style,
    /// Off the map, trails are drawn as lines: the sides that they join, and whether one is bold.
    sides: u8,
    heavy: bool,
}

impl View {
    /// The whole map, as large as fits.
    pub fn whole(frame: &Frame, columns: usize, rows: usize) -> Self {
        let (size, room) = (frame.scene.size(), room(frame, columns, rows));
        let (corner, digits) = (Point::default(), frame.digits());
        let fitting = [(roomy_width(frame), digits), (digits + 1, digits), (2, 0), (1, 0)]
            .into_iter()
            .find(|&(width, _)| size.width * width <= room.width && size.height <= room.height);
        if let Some((width, digits)) = fitting {
            return Self { corner, slots: size, block: Size::square(1), width, digits };
        }
        // A character is twice as high as wide. Only a long thin map is drawn out of shape.
        let (across, down) = (size.width.div_ceil(room.width), size.height.div_ceil(room.height));
        let block = Size::new(
            across.max((down / 2).min(size.width / 40)),
            down.max((2 * across).min(size.height / 12)),
        );
        let slots = Size::new(size.width.div_ceil(block.width), size.height.div_ceil(block.height));
        Self { corner, slots, block, width: 1, digits: 0 }
    }

    /// As many cells as fit around `centre`, in full detail.
    pub fn around(centre: Point, frame: &Frame, columns: usize, rows: usize) -> Self {
        let (size, room, width) = (frame.scene.size(), room(frame, columns, rows), roomy_width(frame));
        let slots = Size::new(size.width.min((room.width / width).max(1)), size.height.min(room.height));
        let first =
            |centre: usize, shown: usize, all: usize| centre.saturating_sub(shown / 2).min(all - shown);
        let corner =
            Point::new(first(centre.x, slots.width, size.width), first(centre.y, slots.height, size.height));
        Self { corner, slots, block: Size::square(1), width, digits: frame.digits() }
    }

    pub fn centre(&self) -> Point {
        let half = |slots: usize, block: usize| slots * block / 2;
        Point::new(
            self.corner.x + half(self.slots.width, self.block.width),
            self.corner.y + half(self.slots.height, self.block.height),
        )
    }

    pub fn shows_numbers(&self) -> bool {
        self.digits > 0
    }

    pub fn is_reduced(&self) -> bool {
        self.block.area() > 1
    }

    /// Says so if the view is not the whole `map`, cell for cell.
    pub fn caveat(&self, map: Size) -> Option<Text> {
        let Size { width, height } = self.block;
        if self.is_reduced() {
            return Some(text!(
                "1 character = {height} × {width} cells",
                "1 caractère = {height} × {width} cases"
            ));
        }
        (self.slots != map).then_some(Text::new("(part of the map)", "(carte partielle)"))
    }

    pub fn slot_of(&self, cell: Point) -> Option<Point> {
        let x = cell.x.checked_sub(self.corner.x)? / self.block.width;
        let y = cell.y.checked_sub(self.corner.y)? / self.block.height;
        (x < self.slots.width && y < self.slots.height).then_some(Point { x, y })
    }

    fn first_cell(&self, slot: Point) -> Point {
        Point::new(self.corner.x + slot.x * self.block.width, self.corner.y + slot.y * self.block.height)
    }

    /// The column numbers, then each row behind its number.
    pub fn lines(&self, frame: &Frame) -> Vec<String> {
        let (slots, gutter) = (self.slots(frame), gutter(frame) - 1);
        let mut lines = vec![format!("{DIM}{:gutter$} {}{DIM:#}", "", self.column_numbers(frame))];
        for (y, row) in slots.values().chunks(self.slots.width).enumerate() {
            let number = frame.scene.row_number(self.first_cell(Point::new(0, y)).y);
            let mut line = format!(
                "{DIM}{:>gutter$}{DIM:#} ",
                number.map(|number| number.to_string()).unwrap_or_default()
            );
            for run in row.chunk_by(|a, b| a.style == b.style) {
                let (style, text) =
                    (run[0].style, run.iter().map(|slot| self.spelled(slot)).collect::<String>());
                write!(line, "{style}{text}{style:#}").expect("a string takes any text");
            }
            lines.push(line);
        }
        lines
    }

    fn column_numbers(&self, frame: &Frame) -> String {
        let widest = frame.scene.size().width.to_string().len();
        let stride = ruler_stride(((widest + 1) * self.block.width) as f32 / self.width as f32);
        let mut ruler = String::new();
        for x in self.corner.x..frame.scene.size().width {
            let Some(slot) = self.slot_of(Point::new(x, self.corner.y)) else { break };
            let Some(number) = frame.scene.column_number(x).filter(|number| number % stride == 0) else {
                continue;
            };
            let end = slot.x * self.width
                + if self.shows_numbers() { self.width - 1 } else { self.width / 2 + self.width % 2 };
            let number = number.to_string();
            if let Some(gap) =
                end.checked_sub(ruler.len() + number.len()).filter(|&gap| gap > 0 || ruler.is_empty())
            {
                ruler.extend([" ".repeat(gap), number]);
            }
        }
        ruler
    }

    fn slots(&self, frame: &Frame) -> Grid<Slot> {
        let detailed = !self.is_reduced();
        let mut slots = Grid::from_fn(self.slots, |slot| {
            if detailed {
                self.cell(frame, self.first_cell(slot))
            } else {
                self.blurred(frame, self.first_cell(slot))
            }
        });
        for trail in frame.trails.iter().filter(|trail| trail.line != Line::Thread) {
            self.trail(frame, trail, &mut slots);
        }
        for cell in frame.scene.size().points().filter(|_| detailed).chain(frame.scene.landmarks()) {
            let kind = frame.scene.kind_at(cell);
            if let Some(slot) = self.slot_of(cell).filter(|_| kind.lettered) {
                slots[slot].put(kind.symbol, glyphs::kind_style(kind));
            }
        }
        for &(ink, mark) in frame.marks.iter().filter(|(_, mark)| mark.spot.is_a_centre()) {
            let Some(slot) = self.slot_of(mark.spot.cell()) else { continue };
            slots[slot].put(glyphs::figure(mark.figure), glyphs::figure_style(mark.figure, ink));
            if let Figure::Walker { hand, .. } = mark.figure {
                let touched = frame.scene.size().step(mark.spot.cell(), hand).filter(|_| detailed);
                let wall = touched.filter(|&cell| frame.scene.kind_at(cell).role == Role::Wall);
                if let Some(slot) = wall.and_then(|cell| self.slot_of(cell)) {
                    slots[slot].filler = Some(glyphs::TOUCHED_WALL);
                    slots[slot].style = glyphs::style(LIGHT.ink(Ink::Danger), Some(LIGHT.wall));
                }
            }
        }
        slots
    }

    fn cell(&self, frame: &Frame, cell: Point) -> Slot {
        let kind = frame.scene.kind_at(cell);
        let mut slot = Slot { style: glyphs::kind_style(kind), ..Slot::default() };
        match (kind.role, frame.tint(cell).filter(|tint| tint.age != Age::Future)) {
            (Role::Outside, _) => {}
            (Role::Wall, _) => slot.filler = Some(glyphs::WALL),
            (_, Some(tint)) if self.shows_numbers() || tint.is_coloured() => {
                let ink = frame.ink_of(tint);
                slot.number = self.shows_numbers().then_some(tint.value);
                slot.sign =
                    if self.shows_numbers() { glyphs::suffix(ink) } else { Some(glyphs::texture(ink)) };
                slot.style = glyphs::style(LIGHT.text, Some(frame.fill(cell, &LIGHT)));
                if tint.age == Age::Fresh {
                    slot.style = slot.style.bold();
                }
            }
            _ => slot.sign = Some(glyphs::FLOOR),
        }
        slot
    }

    /// A block of cells, as their mean colour and what most of them are.
    fn blurred(&self, frame: &Frame, first: Point) -> Slot {
        let (mut ground, mut walls, mut cells, mut tinted, mut ink) = (Blend::default(), 0, 0, 0, None);
        let offsets = self.block.points().map(|offset| (offset.x as isize, offset.y as isize));
        for cell in offsets.filter_map(|offset| frame.scene.size().shift(first, offset)) {
            match frame.scene.kind_at(cell).role {
                Role::Outside => continue,
                Role::Wall => walls += 1,
                _ => ground.add(frame.fill(cell, &LIGHT)),
            }
            cells += 1;
            if let Some(tint) = frame.tint(cell).filter(|tint| tint.is_coloured()) {
                (tinted, ink) = (tinted + 1, Some(frame.ink_of(tint)));
            }
        }
        if cells == 0 {
            return Slot::default();
        }
        let sign = match ink {
            Some(ink) if 4 * tinted >= cells - walls => glyphs::texture(ink),
            _ => [glyphs::FLOOR, '░', '▒', '▒', '▓', glyphs::WALL][(5 * walls + cells / 2) / cells],
        };
        Slot { sign: Some(sign), style: glyphs::style(LIGHT.wall, ground.mean()), ..Slot::default() }
    }

    fn trail(&self, frame: &Frame, trail: &Trail, slots: &mut Grid<Slot>) {
        for (from, to, _) in trail.segments() {
            let (from, to) = (from.cell(), to.cell());
            let heading = from.towards(to);

            for cell in cells_between(from, to).filter(|_| from != to) {
                let Some(slot) = self.slot_of(cell) else { continue };
                let (slot, bold) = (&mut slots[slot], trail.line == Line::Bold);
                if frame.scene.kind_at(cell).role == Role::Outside {
                    if bold && !slot.heavy {
                        (slot.sides, slot.heavy) = (0, true);
                    }
                    slot.sides |= u8::from(cell != to) << heading as u8
                        | u8::from(cell != from) << heading.reversed() as u8;
                    (slot.sign, slot.style) = (None, glyphs::style(LIGHT.ink(trail.ink), None));
                } else if bold {
                    slot.put(glyphs::arrow(heading), glyphs::route_style(trail.ink));
                } else if cell != from {
                    slot.sign = Some(glyphs::arrow(heading));
                }
            }
        }
    }

    /// Exactly `self.width` columns.
    fn spelled(&self, slot: &Slot) -> String {
        let width = self.width;
        if slot.number.is_some()
            || self.shows_numbers() && slot.sign.is_some_and(|sign| glyphs::ARROWS.contains(&sign))
        {
            let number = slot.number.map(|number| number.to_string()).unwrap_or_default();
            let sign = slot.sign.filter(|sign| sign.width() == Some(1)).unwrap_or(' ');
            return format!("{number:>0$}{sign}", width - 1);
        }
        let line = |side: Direction| {
            if slot.sides >> side as u8 & 1 == 1 {
                Some(glyphs::junction(0b1010, slot.heavy))
            } else {
                slot.filler
            }
        };
        let middle = slot.sign.or((slot.sides > 0).then(|| glyphs::junction(slot.sides, slot.heavy)));
        let middle = middle.or(slot.filler).unwrap_or(' ');
        let (middle, taken) = match middle.width() {
            Some(taken) if (1..=width).contains(&taken) => (middle, taken),
            _ => ('?', 1),
        };
        // In line with the last digit of the numbers, if there are any.
        let before = if self.shows_numbers() { width - 2 } else { (width - 1) / 2 }.min(width - taken);
        let side = |side, count| std::iter::repeat_n(line(side).unwrap_or(' '), count);
        side(Direction::Left, before)
            .chain([middle])
            .chain(side(Direction::Right, width - before - taken))
            .collect()
    }
}

impl Slot {
    fn put(&mut self, sign: char, style: Style) {
        *self = Self { number: self.number, sign: Some(sign), style, ..Self::default() };
    }
}

/// Both ends included.
fn cells_between(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let closer = |at: usize, to: usize| at + usize::from(at < to) - usize::from(at > to);
    std::iter::successors(Some(from), move |at| {
        (*at != to).then(|| Point::new(closer(at.x, to.x), closer(at.y, to.y)))
    })
}

fn roomy_width(frame: &Frame) -> usize {
    let all_lines = frame.scene.kinds.iter().all(|kind| kind.role == Role::Outside);
    if all_lines { 2 } else { frame.digits().max(1) + 2 }
}

/// The columns taken by row numbers.
fn gutter(frame: &Frame) -> usize {
    frame.scene.size().height.to_string().len() + 1
}

/// What the rulers leave, in characters.
fn room(frame: &Frame, columns: usize, rows: usize) -> Size {
    Size::new(columns.saturating_sub(gutter(frame)).max(1), rows.saturating_sub(1).max(1))
}
