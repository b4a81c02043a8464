//! Badges and figures, drawn once for SVG, GIF and HTML alike.
//!
//! An icon is a few round-ended strokes and perhaps a letter, in a square of side 1 centred on the origin.
//! A stroke of no length is a disc, and a wide stroke round a small square is a rounded square.

use serde::Serialize;

use super::palette::{Palette, Rgb, ink_of};
use crate::engine::trace::{CellKind, Figure, Ink, Role};
use crate::solvers::grid::Direction;
use crate::text::printable_char;

#[derive(Default, Serialize)]
pub struct Icon {
    pub strokes: Vec<Stroke>,
    pub letter: Option<(char, Rgb)>,
    /// Whether it hides the middle of its cell, whose number must then move to a corner.
    pub opaque: bool,
}

#[derive(Serialize)]
pub struct Stroke {
    pub points: Vec<(f32, f32)>,
    pub width: f32,
    pub colour: Rgb,
}

/// What must be seen is drawn at least so many pixels wide.
pub const SMALLEST_ICON: f32 = 22.0;

impl Icon {
    /// The pixels that the badge of such a cell keeps however small the map. Many badges are smaller than few.
    pub fn least_side(kind: &CellKind) -> f32 {
        const AT_FULL_SIZE: f32 = 24.0;
        const SMALLEST_DOT: f32 = 4.0;
        let side = SMALLEST_ICON * (AT_FULL_SIZE / kind.count as f32).sqrt();
        if kind.is_landmark() { side.clamp(SMALLEST_DOT, SMALLEST_ICON) } else { 0.0 }
    }

    pub fn of_kind(kind: &CellKind, palette: &Palette) -> Option<Self> {
        let (ink, paper) = (palette.ink(ink_of(kind.role)), palette.paper);
        let (strokes, letter) = match kind.role {
            _ if !kind.lettered => return None,
            Role::Start => (vec![disc(0.72, ink), disc(0.61, paper)], ink),
            Role::Goal => (vec![square(0.18, 0.42, paper), square(0.18, 0.37, ink)], paper),
            Role::Hazard => (vec![disc(0.8, paper), disc(0.72, ink)], paper),
            Role::Item => (vec![disc(0.72, ink)], paper),
            Role::Wall => (vec![], paper),
            Role::Floor | Role::Outside => (vec![], palette.muted),
        };
        Some(Self { strokes, letter: Some((kind.symbol, letter)), opaque: true })
    }

    pub fn of_figure(figure: Figure, ink: Ink, palette: &Palette) -> Self {
        let (ink, paper) = (palette.ink(ink), palette.paper);
        let strokes = match figure {
            Figure::Token => vec![disc(0.7, paper), disc(0.6, ink), disc(0.2, paper)],
            Figure::Walker { heading, hand } => {
                let at = |ahead: f32, aside: f32| {
                    let (forward, side) = (scaled(heading, ahead), scaled(hand, aside));
                    (forward.0 + side.0, forward.1 + side.1)
                };
                let palm = palette.ink(Ink::Danger);
                vec![
                    disc(0.68, paper),
                    line(&[at(-0.12, 0.46), at(0.12, 0.46)], 0.24, paper),
                    line(&[at(0.0, 0.0), at(0.0, 0.46)], 0.11, palm),
                    line(&[at(-0.12, 0.46), at(0.12, 0.46)], 0.16, palm),
                    disc(0.6, ink),
                    line(&[at(-0.06, -0.14), at(0.11, 0.0), at(-0.06, 0.14)], 0.085, paper),
                ]
            }
            Figure::Focus => vec![square(0.47, 0.05, ink)],
            Figure::Cross => [(0.2, paper), (0.11, palette.text)]
                .into_iter()
                .flat_map(|(width, colour)| {
                    [0.17, -0.17].map(|y| line(&[(-0.17, -y), (0.17, y)], width, colour))
                })
                .collect(),
            Figure::Letter(_) => vec![disc(0.94, paper), disc(0.86, ink)],
        };
        let letter =
            if let Figure::Letter(letter) = figure { Some((printable_char(letter), paper)) } else { None };
        Self { strokes, letter, opaque: figure != Figure::Focus }
    }
}

fn scaled(direction: Direction, length: f32) -> (f32, f32) {
    let (dx, dy) = direction.offset();
    (dx as f32 * length, dy as f32 * length)
}

fn line(points: &[(f32, f32)], width: f32, colour: Rgb) -> Stroke {
    Stroke { points: points.to_vec(), width, colour }
}

fn disc(diameter: f32, colour: Rgb) -> Stroke {
    line(&[(0.0, 0.0); 2], diameter, colour)
}

fn square(reach: f32, width: f32, colour: Rgb) -> Stroke {
    line(
        &[(-reach, -reach), (reach, -reach), (reach, reach), (-reach, reach), (-reach, -reach)],
        width,
        colour,
    )
}
