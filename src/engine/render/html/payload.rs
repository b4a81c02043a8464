//! A trace packed for the browser, where `trace.js` unpacks it.
//!
//! The payload is a line of JSON followed by columns of numbers, deflated, in base 64. A column holds the
//! differences between neighbours, which on a map are small and repetitive: that is what lets a story of
//! 320,000 steps fit in a page.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::engine::render::frame::{Swatch, legend};
use crate::engine::render::icon::Icon;
use crate::engine::render::pace;
use crate::engine::render::palette::{DARK, LIGHT, Palette, Rgb};
use crate::engine::trace::{CellKind, Chapter, Content, Figure, Ink, Layer, Line, Role, Trace};
use crate::text::{Lang, printable};

/// The shades of a heat map.
const SHADES: u8 = 48;

pub fn encode(trace: &Trace, lang: Lang) -> String {
    let mut packer = Packer { lang, columns: Vec::new(), column_count: 0 };
    let scene = &trace.scene;
    let panels = scene.panels.iter().map(|panel| {
        let name = panel.name.as_ref().map(|name| name.get(lang));
        json!({"name": name, "x": panel.corner.x, "y": panel.corner.y, "width": panel.size.width, "height": panel.size.height})
    });
    // -1, once read back as a signed number, stands for no cell.
    let focuses = (0..trace.step_count())
        .map(|step| trace.focus(step).map_or(u32::MAX, |cell| scene.size().index_of(cell) as u32));
    let reading_times = trace.chapters.iter().flat_map(pace::steps_to_read);
    let reading_times = reading_times.map(|step| (step.to_string(), pace::seconds_on(trace, step, lang)));
    let outline = json!({
        "width": scene.size().width,
        "height": scene.size().height,
        "tiles": packer.column(scene.tiles.values().iter().map(|&tile| tile.into())),
        "kinds": scene.kinds.iter().map(|kind| packer.kind(kind)).collect::<Value>(),
        "panels": panels.collect::<Value>(),
        "layers": trace.layers.iter().map(|layer| packer.layer(layer)).collect::<Value>(),
        "chapters": trace.chapters.iter().map(|chapter| packer.chapter(trace, chapter)).collect::<Value>(),
        "clocks": packer.column(trace.clocks.iter().copied()),
        "focuses": packer.column(focuses),
        "readingTimes": reading_times.collect::<Value>(),
        "answer": printable(&trace.answer),
        "choices": packer.column(trace.captions.script(lang).choices.iter().copied()),
        "templates": packer.templates(trace),
        "colours": themed(|palette| json!({"text": palette.text, "muted": palette.muted})),
    });
    let bytes = [outline.to_string().as_bytes(), b"\n", &packer.columns].concat();
    BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 4))
}

struct Packer {
    lang: Lang,
    columns: Vec<u8>,
    column_count: usize,
}

impl Packer {
    /// Appends a column, and returns what stands for it in the JSON.
    fn column(&mut self, values: impl ExactSizeIterator<Item = u32>) -> Value {
        self.number(values.len() as u32);
        let mut previous = 0;
        for value in values {
            let difference = value.wrapping_sub(std::mem::replace(&mut previous, value)) as i32;
            // The sign goes in the lowest bit, so that small negative numbers stay small.
            self.number(((difference << 1) ^ (difference >> 31)) as u32);
        }
        self.column_count += 1;
        json!({"column": self.column_count - 1})
    }

    /// Seven bits a byte, the high bit saying that more follow.
    fn number(&mut self, mut number: u32) {
        while number >= 0x80 {
            self.columns.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.columns.push(number as u8);
    }

    fn kind(&self, kind: &CellKind) -> Value {
        json!({
            "name": printable(kind.name.get(self.lang)),
            "outside": kind.role == Role::Outside,
            "leastSide": Icon::least_side(kind),
        "count": kind.count,
            "ground": themed(|palette| json!(palette.ground(kind.role))),
            "distant": themed(|palette| json!(palette.distant_ground(kind.role))),
            "icon": themed(|palette| json!(Icon::of_kind(kind, palette))),
        })
    }

    fn layer(&mut self, layer: &Layer) -> Value {
        let ink = themed(|palette| json!(palette.ink(layer.ink)));
        match &layer.content {
            Content::Numbers(changes) => json!({
                "type": "numbers",
                "ink": ink,
                "name": layer.name.as_ref().map(|name| name.get(self.lang)),
                "shades": shades(layer.ink),
                "greatest": layer.greatest_value(),
                "times": self.column(changes.iter().map(|change| change.time)),
                "cells": self.column(changes.iter().map(|change| change.cell)),
                "values": self.column(changes.iter().map(|change| change.value)),
            }),
            Content::Trail(line, waypoints) => json!({
                "type": "trail",
                "ink": ink,
                "bold": *line == Line::Bold,
                "times": self.column(waypoints.iter().map(|waypoint| waypoint.time)),
                "xs": self.column(waypoints.iter().map(|waypoint| waypoint.spot.x as u32)),
                "ys": self.column(waypoints.iter().map(|waypoint| waypoint.spot.y as u32)),
                "pens": self.column(waypoints.iter().map(|waypoint| waypoint.pen as u32)),
            }),
            Content::Marks(marks) => {
                let (mut indices, mut icons) = (HashMap::new(), Vec::new());
                let figures = self.column(marks.iter().map(|mark| {
                    *indices.entry(mark.figure).or_insert_with(|| {
                        icons.push(icon(mark.figure, layer.ink));
                        icons.len() as u32 - 1
                    })
                }));
                json!({
                    "type": "marks",
                    "icons": icons,
                    "figures": figures,
                    "times": self.column(marks.iter().map(|mark| mark.time)),
                    "xs": self.column(marks.iter().map(|mark| mark.spot.x as u32)),
                    "ys": self.column(marks.iter().map(|mark| mark.spot.y as u32)),
                })
            }
        }
    }

    fn chapter(&self, trace: &Trace, chapter: &Chapter) -> Value {
        let legend = legend(trace, chapter, self.lang).into_iter().map(|(swatch, name)| match swatch {
            Swatch::Cell(kind) => self.kind(kind),
            Swatch::Heat(ink) => json!({"name": name, "shades": shades(ink)}),
            Swatch::Line(ink, _) => json!({"name": name, "line": themed(|palette| json!(palette.ink(ink)))}),
            Swatch::Figure(ink, figure) => json!({"name": name, "icon": icon(figure, ink)}),
        });
        json!({
            "start": chapter.steps.start,
            "end": chapter.steps.end,
            "secondsAStep": pace::seconds_a_step_of_film(chapter),
            "shows": chapter.shows,
            "legend": legend.collect::<Value>(),
        })
    }

    /// Each hole of each template gets its own column, in which neighbours are alike.
    fn templates(&mut self, trace: &Trace) -> Value {
        let script = trace.captions.script(self.lang);
        let pieces: Vec<Vec<&str>> = script.pieces().map(Iterator::collect).collect();
        let mut holes: Vec<Vec<Vec<u32>>> =
            pieces.iter().map(|pieces| vec![Vec::new(); pieces.len() - 1]).collect();
        let mut numbers = script.numbers.iter();
        for &choice in &script.choices {
            holes[choice as usize].iter_mut().zip(&mut numbers).for_each(|(hole, &number)| hole.push(number));
        }
        let templates = pieces.iter().zip(holes).map(|(pieces, holes)| {
            json!({"pieces": pieces, "holes": holes.into_iter().map(|hole| self.column(hole.into_iter())).collect::<Value>()})
        });
        templates.collect()
    }
}

/// Light, then dark.
fn themed(value: impl Fn(&Palette) -> Value) -> Value {
    json!([value(&LIGHT), value(&DARK)])
}

fn icon(figure: Figure, ink: Ink) -> Value {
    themed(|palette| json!(Icon::of_figure(figure, ink, palette)))
}

fn shades(ink: Ink) -> Value {
    let shade = |palette: &Palette, index| palette.heat(ink, f32::from(index) / f32::from(SHADES - 1));
    themed(|palette| json!((0..SHADES).map(|index| shade(palette, index)).collect::<Vec<Rgb>>()))
}
