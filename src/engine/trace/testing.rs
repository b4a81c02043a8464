//! What the tests of every story share: random maps, and ways to read a trace back.

use std::ops::Range;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::{Content, Trace, Waypoint};
use crate::solvers::grid::{Cells, Point, Size};
use crate::text::Lang;

pub struct Dice(Pcg32);

impl Dice {
    pub fn seeded() -> Self {
        Self(Pcg32::new(1, 1))
    }

    pub fn roll(&mut self, range: Range<usize>) -> usize {
        range.start + self.0.next_u32() as usize % range.len()
    }

    /// Cells drawn from `ground`, with each of `markers` in a cell of its own.
    pub fn cells(&mut self, size: Size, ground: &[u8], markers: &[u8]) -> Cells<'static> {
        let mut cells = Cells::from_fn(size, |_| ground[self.roll(0..ground.len())]);
        let mut free: Vec<Point> = size.points().collect();
        markers.iter().for_each(|&marker| cells[free.swap_remove(self.roll(0..free.len()))] = marker);
        cells
    }
}

/// On a map of one panel: a caption that names cells is about one of them.
pub fn assert_focus_is_named(trace: &Trace) {
    for step in 0..trace.step_count() {
        let caption = trace.captions.get(step, Lang::En);
        let is_named = |cell: Point| caption.contains(&cell.to_string());
        assert!(
            !trace.scene.size().points().any(is_named) || trace.focus(step).is_some_and(is_named),
            "{caption}"
        );
    }
}

/// By its English name in the legend.
pub fn trail_named<'a>(trace: &'a Trace, name: &str) -> Option<&'a [Waypoint]> {
    let layer = trace.layers.iter().find(|layer| layer.name.as_ref().is_some_and(|own| own.en == name))?;
    let Content::Trail(_, waypoints) = &layer.content else { return None };
    Some(waypoints)
}

/// The rows of each panel in turn, with the digit that the key step shows on each cell, or else `#`.
pub fn final_numbers(trace: &Trace) -> String {
    let size = trace.scene.size();
    let mut digits = Cells::from_fn(size, |_| b'#');
    for &(layer, _) in &trace.chapter_at(trace.key_step).shows {
        if let Content::Numbers(changes) = &trace.layers[layer].content {
            changes
                .iter()
                .for_each(|change| digits[size.point_at(change.cell as usize)] = b'0' + change.value as u8);
        }
    }
    let panels = trace.scene.panels.iter().map(|panel| {
        Cells::from_fn(panel.size, |cell| {
            digits[Point::new(panel.corner.x + cell.x, panel.corner.y + cell.y)]
        })
        .to_string()
    });
    panels.collect()
}
