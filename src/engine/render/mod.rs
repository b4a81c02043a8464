//! Pictures of a trace, in every medium. Nothing here knows a puzzle.
//!
//! [`frame`] works out what a step shows. The terminal draws that in characters; [`sheet`] turns it into
//! shapes, for SVG and GIF. The HTML player gets the trace itself, and works out its own frames.

pub mod frame;
pub mod gif;
pub mod html;
mod icon;
pub mod pace;
mod palette;
pub mod plain;
pub mod prose;
mod raster;
mod sheet;
pub mod svg;
pub mod terminal;

/// The roundest gap between the numbers of a ruler that is at least `least` cells.
fn ruler_stride(least: f32) -> usize {
    let strides = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    strides.into_iter().find(|&stride| stride as f32 >= least).unwrap_or(usize::MAX)
}
