//! Paints a sheet's shapes into pixels.
//!
//! Edges are smoothed by distance: a pixel half a pixel inside a shape is covered, one half a pixel outside
//! is not, and those between are blended.

use std::convert::Infallible;
use std::ops::Range;

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, iso_8859_15 as fonts};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{self as graphics, DrawTarget, Drawable, OriginDimensions, Pixel};
use embedded_graphics::text::{Baseline, Text};

use super::palette::{Blend, LIGHT, Rgb};
use super::sheet::{Anchor, Font, Primitive, Sheet, Xy};
use crate::solvers::grid::{Grid, Point, Size};

pub fn paint(sheet: &Sheet, size: Size) -> Grid<Rgb> {
    let mut canvas = Canvas { pixels: Grid::filled(size, LIGHT.paper), colour: LIGHT.text };
    for shape in &sheet.shapes {
        match shape {
            Primitive::Rectangle { corner, size, radius, colour } => {
                let far = (corner.0 + size.0 - radius, corner.1 + size.1 - radius);
                canvas.rounded_rectangle((corner.0 + radius, corner.1 + radius), far, *radius, *colour);
            }
            Primitive::Strokes { lines, width, colour } => {
                let pieces = lines.iter().flat_map(|line| line.windows(2));
                pieces.for_each(|ends| canvas.stroke(ends[0], ends[1], width / 2.0, *colour));
            }
            Primitive::Words { at, words, font } => canvas.words(*at, words, *font),
            Primitive::Bitmap { corner, size, pixels } => canvas.bitmap(*corner, *size, pixels),
        }
    }
    canvas.pixels
}

struct Canvas {
    pixels: Grid<Rgb>,
    /// Of the words being written.
    colour: Rgb,
}

impl Canvas {
    /// Colours all that is within `radius` of a core, which lies between two corners.
    fn around(&mut self, (a, b): (Xy, Xy), radius: f32, colour: Rgb, distance: impl Fn(Xy) -> f32) {
        let span = |a: f32, b: f32, limit: usize| -> Range<usize> {
            (a.min(b) - radius - 0.5) as usize..((a.max(b) + radius + 1.5) as usize).min(limit)
        };
        let size = self.pixels.size();
        for y in span(a.1, b.1, size.height) {
            for x in span(a.0, b.0, size.width) {
                let cover = (radius + 0.5 - distance((x as f32 + 0.5, y as f32 + 0.5))).clamp(0.0, 1.0);
                let pixel = &mut self.pixels[Point::new(x, y)];
                // Few shades, since a GIF has few colours.
                *pixel = pixel.mixed(colour, (cover * 6.0).round() / 6.0);
            }
        }
    }

    fn rounded_rectangle(&mut self, near: Xy, far: Xy, radius: f32, colour: Rgb) {
        self.around((near, far), radius, colour, |(x, y)| {
            let (dx, dy) = ((near.0 - x).max(x - far.0), (near.1 - y).max(y - far.1));
            if dx > 0.0 && dy > 0.0 { dx.hypot(dy) } else { dx.max(dy) }
        });
    }

    fn stroke(&mut self, from: Xy, to: Xy, radius: f32, colour: Rgb) {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let squared_length = (dx * dx + dy * dy).max(f32::EPSILON);
        self.around((from, to), radius, colour, |(x, y)| {
            let along = (((x - from.0) * dx + (y - from.1) * dy) / squared_length).clamp(0.0, 1.0);
            (x - from.0 - along * dx).hypot(y - from.1 - along * dy)
        });
    }

    fn bitmap(&mut self, corner: Xy, size: Xy, source: &Grid<Rgb>) {
        let target = Size::new(size.0 as usize, size.1 as usize);
        let sources = |index: usize, targets: usize, sources: usize| {
            let first = index * sources / targets;
            first..((index + 1) * sources / targets).max(first + 1)
        };
        for pixel in target.points() {
            let mut blend = Blend::default();
            for y in sources(pixel.y, target.height, source.size().height) {
                sources(pixel.x, target.width, source.size().width)
                    .for_each(|x| blend.add(source[Point::new(x, y)]));
            }
            let at = Point::new(corner.0 as usize + pixel.x, corner.1 as usize + pixel.y);
            self.pixels[at] = blend.mean().unwrap_or(LIGHT.paper);
        }
    }

    fn words(&mut self, (x, y): Xy, words: &str, font: Font) {
        let face = face_for(font);
        let width = (words.chars().count() as u32 * face.character_size.width) as f32;
        let left = match font.anchor {
            Anchor::Start => x,
            Anchor::Middle => x - width / 2.0,
            Anchor::End => x - width,
        };
        self.colour = font.colour;
        let at = graphics::Point::new(left.round() as i32, y.round() as i32);
        let Ok(_) =
            Text::with_baseline(words, at, MonoTextStyle::new(face, BinaryColor::On), Baseline::Middle)
                .draw(self);
    }
}

/// The largest bitmap font that keeps to the room allowed.
fn face_for(font: Font) -> &'static MonoFont<'static> {
    match (font.advance() as u32, font.bold) {
        (..=4, _) => &fonts::FONT_5X8,
        (5, false) => &fonts::FONT_6X10,
        (6, false) => &fonts::FONT_6X13,
        (5 | 6, true) => &fonts::FONT_6X13_BOLD,
        (7 | 8, false) => &fonts::FONT_7X14,
        (7 | 8, true) => &fonts::FONT_7X14_BOLD,
        (9, false) => &fonts::FONT_9X18,
        (9, true) => &fonts::FONT_9X18_BOLD,
        (10.., _) => &fonts::FONT_10X20,
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> graphics::Size {
        graphics::Size::new(self.pixels.size().width as u32, self.pixels.size().height as u32)
    }
}

impl DrawTarget for Canvas {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, _) in pixels {
            if let Some(inside) = self.pixels.size().shift(Point::default(), (at.x as isize, at.y as isize)) {
                self.pixels[inside] = self.colour;
            }
        }
        Ok(())
    }
}
