//! What is worth drawing in an input: a small graph or tree, or else a grid with its coordinates marked.

mod map;
mod network;

use super::input::{At, Input};
use super::schema::AxisId;
use crate::engine::trace::{Extent, Layer, Scene, Trace};
use crate::text::Text;

struct Picture {
    title: Text,
    scene: Scene,
    layers: Vec<Layer>,
    caption: Text,
}

/// Of several cases, the last is drawn: once they are shrunk, the others only lead up to it.
pub fn of(input: &Input, more: Option<Text>) -> Option<Trace> {
    let (owner, picture) = network::of(input).or_else(|| map::of(input))?;
    let caption = match input.item_count(owner.axis) {
        1 => picture.caption,
        count => text!(
            "The last of {count} cases. {caption}",
            "Le dernier des {count} cas. {caption}",
            caption = picture.caption
        ),
    };
    let mut trace = Trace::new(Text::default(), picture.scene);
    let shows: Vec<_> =
        picture.layers.into_iter().map(|layer| (trace.layer(layer), Extent::Always)).collect();
    trace.chapter(picture.title, &shows);
    Some(trace.conclude(0, Text::join(&Vec::from_iter([caption].into_iter().chain(more)), " ")))
}

fn last(input: &Input, axis: AxisId) -> Option<At> {
    Some(At { axis, index: input.item_count(axis).checked_sub(1)? })
}
