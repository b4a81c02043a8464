//! Pictures of a trace, in every medium. Nothing here knows a puzzle.
//!
//! [`frame`] works out what a step shows. The terminal draws that in characters; [`sheet`] turns it into
//! shapes, for SVG and GIF. The HTML player gets the trace itself, and works out its own frames.

pub mod frame;
pub mod gif;
pub mod html;
mod icon;
mod palette;
pub mod plain;
pub mod prose;
mod raster;
mod sheet;
pub mod svg;
pub mod terminal;

use crate::engine::trace::Chapter;

/// Slow enough to read a short chapter, and fast enough to get through a long one in half a minute.
pub fn steps_a_second(chapter: &Chapter) -> f64 {
    let steps = chapter.steps.len() as f64;
    if steps <= 2.0 { 0.3 } else { (steps / 30.0).max(0.7) }
}

/// The roundest gap between the numbers of a ruler that is at least `least` cells.
fn ruler_stride(least: f32) -> usize {
    let strides = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    strides.into_iter().find(|&stride| stride as f32 >= least).unwrap_or(usize::MAX)
}
