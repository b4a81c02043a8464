//! How long a player stays on each step, at the usual speed.
//!
//! A caption gets the time to be read. Only the middle of a long chapter, where the captions repeat one another
//! with other numbers, goes by as a film.

use crate::engine::trace::{Chapter, Trace};
use crate::text::Lang;

/// 200 words a minute: the words are to be matched with a picture.
const SECONDS_A_WORD: f64 = 0.3;
const SECONDS_TO_LOOK: f64 = 0.6;
/// Every caption of a chapter of up to so many steps is to be read.
const SHORT_CHAPTER: usize = 40;
/// A longer one teaches its rule in so many steps.
const OPENING: usize = 3;
const SECONDS_OF_FILM: f64 = 30.0;

pub fn seconds_on(trace: &Trace, step: usize, lang: Lang) -> f64 {
    let chapter = trace.chapter_at(step);
    if !steps_to_read(chapter).any(|read| read == step) {
        return seconds_a_step_of_film(chapter);
    }
    SECONDS_TO_LOOK + SECONDS_A_WORD * trace.captions.get(step, lang).split_whitespace().count() as f64
}

pub fn steps_to_read(chapter: &Chapter) -> impl Iterator<Item = usize> {
    let steps = chapter.steps.clone();
    let opening = if steps.len() <= SHORT_CHAPTER { steps.len().saturating_sub(1) } else { OPENING };
    steps.clone().take(opening).chain(steps.last())
}

pub fn seconds_a_step_of_film(chapter: &Chapter) -> f64 {
    SECONDS_OF_FILM / chapter.steps.len().max(1) as f64
}
