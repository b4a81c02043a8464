//! A solution told in pictures: a scene, layers drawn over it, and captioned steps.
//!
//! A trace holds no picture. Each [`Layer`] is a list of things that happen at given times, and each step
//! sets the clock, so a story of 320,000 steps costs little more than its map. It names no colour either:
//! it speaks in roles, and each renderer dresses them its own way.

mod captions;
mod layer;
mod scene;
#[cfg(test)]
pub(crate) mod testing;

use std::collections::HashMap;
use std::ops::Range;

pub(crate) use captions::{Captions, answer_caption};
pub(crate) use layer::{Change, Content, Extent, Figure, Ink, Layer, Line, Mark, Pen, Spot, Waypoint};
pub(crate) use scene::{CellKind, Panel, Role, Scene};

use crate::solvers::grid::{Cells, Point, Size};
use crate::text::Text;

/// The most cells that a story plays step by step: twice the largest map of any contest.
const MOST_CELLS: usize = 2_000_000;

/// Whether a map is too large for anything but a [`Trace::overview`].
pub(crate) fn too_large(size: Size) -> bool {
    size.area() > MOST_CELLS
}

#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub title: Text,
    /// What happens on this map and why the answer is the answer, in one to three sentences.
    pub summary: Text,
    pub scene: Scene,
    pub layers: Vec<Layer>,
    pub chapters: Vec<Chapter>,
    /// The time at each step.
    pub clocks: Vec<u32>,
    pub captions: Captions,
    /// The step that best shows the summary.
    pub key_step: usize,
    /// As a program must print it, for the last step to show. Empty if it is not known.
    pub answer: String,
    /// The steps whose caption names another cell than the last one drawn, each with that cell.
    pub named_cells: HashMap<usize, Point>,
}

/// Consecutive steps that show the same layers.
#[derive(Clone, Debug)]
pub(crate) struct Chapter {
    pub title: Text,
    /// From the bottom up, each by its index in [`Trace::layers`].
    pub shows: Vec<(usize, Extent)>,
    pub steps: Range<usize>,
}

impl Trace {
    /// A story to be written with [`Self::chapter`] and [`Self::step`], and ended by [`Self::conclude`].
    pub fn new(title: Text, scene: Scene) -> Self {
        Self {
            title,
            summary: Text::default(),
            scene,
            layers: Vec::new(),
            chapters: Vec::new(),
            clocks: Vec::new(),
            captions: Captions::default(),
            key_step: 0,
            answer: String::new(),
            named_cells: HashMap::new(),
        }
    }

    /// One picture of any grid. `roles` gives each character its role and its name in the legend.
    pub fn still(title: Text, cells: &Cells, roles: &[(u8, Role, Text)], caption: Text) -> Self {
        let mut trace = Self::new(title, Scene::of(cells, roles));
        trace.chapter(Text::new("The map", "La carte"), &[]);
        trace.conclude(0, caption)
    }

    /// All that is shown of a map that is [`too_large`]: a reduced picture, and what is known of its answer.
    pub fn overview(title: Text, cells: &Cells, roles: &[(u8, Role, Text)], answer: Text) -> Self {
        let Size { width, height } = cells.size();
        let caption = text!(
            "This map of {height} × {width} cells is too large to play step by step, and is drawn reduced. \
             {answer}",
            "Cette carte de {height} × {width} cases est trop grande pour être déroulée pas à pas : elle est \
             dessinée en réduction. {answer}",
            answer = answer
        );
        Self::still(title, cells, roles, caption)
    }

    /// Adds a layer, and returns the index by which chapters show it.
    pub fn layer(&mut self, layer: Layer) -> usize {
        debug_assert!(layer.is_in_order(), "{:?} goes back in time", layer.name);
        self.layers.push(layer);
        self.layers.len() - 1
    }

    pub fn chapter(&mut self, title: Text, shows: &[(usize, Extent)]) {
        let next = self.step_count();
        self.chapters.push(Chapter { title, shows: shows.to_vec(), steps: next..next });
    }

    /// Adds a step to the latest chapter.
    pub fn step(&mut self, clock: u32, caption: Text) {
        self.clocks.push(clock);
        self.captions.push(&caption);
        self.chapters.last_mut().expect("a story opens with a chapter").steps.end += 1;
    }

    /// Adds the last step, which is the key step and says the summary.
    pub fn conclude(mut self, clock: u32, summary: Text) -> Self {
        self.key_step = self.step_count();
        self.step(clock, summary.clone());
        Self { summary, ..self }
    }

    /// Says which cell the caption of the latest step is about.
    pub fn point_at(&mut self, cell: Option<Point>) {
        let step = self.last_step();
        self.named_cells.extend(cell.map(|cell| (step, cell)));
    }

    /// An answer of megabytes, from a map that is [`too_large`], is left to `solve`.
    pub fn with_answer(self, answer: String) -> Self {
        Self { answer: if answer.len() <= 2 * MOST_CELLS { answer } else { String::new() }, ..self }
    }

    /// The cell that a step is about: the one that its caption names, or else where the latest thing happens.
    pub fn focus(&self, step: usize) -> Option<Point> {
        let moving = self.chapter_at(step).shows.iter().filter(|(_, extent)| *extent != Extent::Always);
        let events = moving.filter_map(|&(layer, extent)| {
            self.layers[layer].latest(extent, self.clocks[step], self.scene.size())
        });
        self.named_cells.get(&step).copied().or_else(|| Some(events.max_by_key(|&(time, _)| time)?.1))
    }

    pub fn step_count(&self) -> usize {
        self.clocks.len()
    }

    pub fn last_step(&self) -> usize {
        self.step_count() - 1
    }

    pub fn chapter_at(&self, step: usize) -> &Chapter {
        &self.chapters[self.chapters.partition_point(|chapter| chapter.steps.end <= step)]
    }
}

/// At most `most` of `range`: all of its first few, since they teach the rule, then evenly up to its last.
pub(crate) fn thinned(range: Range<usize>, most: usize) -> impl Iterator<Item = usize> {
    let (count, kept) = (range.len(), range.len().min(most));
    let opening = kept / 4;
    (0..kept).map(move |index| match index.checked_sub(opening) {
        None => range.start + index,
        Some(later) => range.start + opening + (later + 1) * (count - opening) / (kept - opening) - 1,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_the_opening_and_the_end() {
        assert_eq!(thinned(3..7, 8).collect::<Vec<_>>(), [3, 4, 5, 6]);
        assert_eq!(thinned(0..62, 8).collect::<Vec<_>>(), [0, 1, 11, 21, 31, 41, 51, 61]);
        assert_eq!(thinned(5..5, 8).count(), 0);
    }
}
