//! One step laid out on a page, as a list of simple shapes that SVG writes down and GIF paints.

mod map;

use unicode_width::UnicodeWidthStr;

use super::frame::{Frame, Swatch, legend};
use super::icon::Icon;
use super::palette::{LIGHT, Rgb};
use super::prose;
use crate::engine::trace::Trace;
use crate::solvers::grid::{Grid, Size};
use crate::text::{Lang, printable};

/// In pixels from the top left.
pub type Xy = (f32, f32);

pub enum Primitive {
    Rectangle {
        corner: Xy,
        size: Xy,
        radius: f32,
        colour: Rgb,
    },
    /// Lines with round ends and joins.
    Strokes {
        lines: Vec<Vec<Xy>>,
        width: f32,
        colour: Rgb,
    },
    /// `at` is halfway up the letters.
    Words {
        at: Xy,
        words: String,
        font: Font,
    },
    /// Stretched to `size`.
    Bitmap {
        corner: Xy,
        size: Xy,
        pixels: Grid<Rgb>,
    },
}

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f32,
    pub bold: bool,
    pub anchor: Anchor,
    pub colour: Rgb,
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Font {
    const fn plain(size: f32, colour: Rgb) -> Self {
        Self { size, bold: false, anchor: Anchor::Start, colour }
    }

    /// The room allowed for a character, which is enough for common fonts.
    pub fn advance(self) -> f32 {
        0.57 * self.size
    }
}

const WIDTH: f32 = 760.0;
const MARGIN: f32 = 24.0;
const HEADER: f32 = 52.0;
const LINE: f32 = 24.0;
const SWATCH: f32 = 20.0;
const CAPTION: Font = Font::plain(16.0, LIGHT.text);
const NOTE: Font = Font::plain(13.0, LIGHT.muted);

pub struct Sheet {
    pub shapes: Vec<Primitive>,
}

/// Where the parts of a sheet go. It is quick to work out, unlike the sheet.
pub struct Layout<'a> {
    map: map::Placement,
    legend: Vec<Vec<(Swatch<'a>, String)>>,
    caption: Vec<String>,
}

impl<'a> Layout<'a> {
    pub fn of(trace: &'a Trace, step: usize, lang: Lang) -> Self {
        let room = WIDTH - 2.0 * MARGIN;
        let mut rows: Vec<Vec<(Swatch, String)>> = Vec::new();
        for entry in legend(trace, trace.chapter_at(step), lang) {
            match rows.last_mut() {
                Some(row) if row_width(row) + entry_width(&entry.1) <= room => row.push(entry),
                _ => rows.push(vec![entry]),
            }
        }
        let caption = prose::lines(&trace.captions.get(step, lang), (room / CAPTION.advance()) as usize);
        Self { map: map::Placement::of(trace.scene.size()), legend: rows, caption }
    }

    pub fn size(&self) -> Size {
        let lines = (self.legend.len() + self.caption.len()) as f32;
        Size::new(WIDTH as usize, (self.map.bottom() + lines * LINE + 2.2 * MARGIN) as usize)
    }
}

fn entry_width(name: &str) -> f32 {
    SWATCH + 22.0 + name.width() as f32 * NOTE.advance()
}

fn row_width(row: &[(Swatch, String)]) -> f32 {
    row.iter().map(|(_, name)| entry_width(name)).sum()
}

impl Sheet {
    pub fn of(trace: &Trace, step: usize, lang: Lang) -> Self {
        let layout = Layout::of(trace, step, lang);
        let mut sheet = Self { shapes: Vec::new() };
        let heading = Font { bold: true, ..CAPTION };
        sheet.words((MARGIN, MARGIN), printable(trace.title.get(lang)), heading);
        if trace.last_step() > 0 {
            let place = format!("{} · {step}/{}", trace.chapter_at(step).title.get(lang), trace.last_step());
            sheet.words((WIDTH - MARGIN, MARGIN), place, Font { anchor: Anchor::End, ..NOTE });
        }
        layout.map.draw(&Frame::at(trace, step), &mut sheet);

        let mut y = layout.map.bottom() + 1.2 * MARGIN;
        for row in layout.legend {
            let mut x = (WIDTH - row_width(&row)) / 2.0 + 8.0;
            for (swatch, name) in row {
                let width = entry_width(&name);
                sheet.swatch((x, y), swatch);
                sheet.words((x + SWATCH + 6.0, y), name, NOTE);
                x += width;
            }
            y += LINE;
        }
        for (index, line) in layout.caption.into_iter().enumerate() {
            let at = (WIDTH / 2.0, y + 10.0 + index as f32 * LINE);
            sheet.words(at, line, Font { anchor: Anchor::Middle, ..CAPTION });
        }
        sheet
    }

    fn swatch(&mut self, (x, y): Xy, swatch: Swatch) {
        let centre = (x + SWATCH / 2.0, y);
        let mut patch = |from: f32, width: f32, radius: f32, colour: Rgb| {
            let (corner, size) = ((x + from, y - SWATCH / 2.0), (width, SWATCH));
            self.shapes.push(Primitive::Rectangle { corner, size, radius, colour });
        };
        match swatch {
            Swatch::Cell(kind) => {
                patch(0.0, SWATCH, 3.0, LIGHT.ground(kind.role));
                if let Some(icon) = Icon::of_kind(kind, &LIGHT) {
                    self.icon(centre, SWATCH, &icon);
                }
            }
            Swatch::Heat(ink) => {
                for band in [0.0, 1.0, 2.0, 3.0] {
                    patch(band * SWATCH / 4.0, SWATCH / 4.0, 0.0, LIGHT.heat(ink, band / 3.0));
                }
            }
            Swatch::Line(ink, _) => {
                self.strokes(vec![vec![(x + 2.0, y), (x + SWATCH - 2.0, y)]], 4.0, LIGHT.ink(ink))
            }
            Swatch::Figure(ink, figure) => self.icon(centre, SWATCH, &Icon::of_figure(figure, ink, &LIGHT)),
        }
    }

    fn words(&mut self, at: Xy, words: String, font: Font) {
        self.shapes.push(Primitive::Words { at, words, font });
    }

    fn strokes(&mut self, lines: Vec<Vec<Xy>>, width: f32, colour: Rgb) {
        if !lines.is_empty() {
            self.shapes.push(Primitive::Strokes { lines, width, colour });
        }
    }

    fn icon(&mut self, centre: Xy, side: f32, icon: &Icon) {
        for stroke in &icon.strokes {
            let points = stroke.points.iter().map(|(x, y)| (centre.0 + x * side, centre.1 + y * side));
            self.strokes(vec![points.collect()], stroke.width * side, stroke.colour);
        }
        if let Some((letter, colour)) = icon.letter.filter(|_| side >= 12.0) {
            let font = Font { size: (0.44 * side).max(10.0), bold: true, anchor: Anchor::Middle, colour };
            self.words(centre, letter.into(), font);
        }
    }
}
