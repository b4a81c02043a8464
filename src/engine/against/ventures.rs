//! The heavy inputs of a wide guess. The exercise may allow none of them, so being slow on one is no fault.

use std::sync::Mutex;

use super::frontier::{FEW_ITEMS, Frontier, Weight};
use crate::engine::batch::lock;
use crate::engine::model::general::GeneralModel;
use crate::engine::puzzle::Sample;
use crate::text::Text;

/// No program is slow on numbers this short, unless it never ends.
const FEW_DIGITS: usize = 3;

pub struct Ventures {
    /// What is taken as legal.
    near: GeneralModel,
    /// Of the program under test.
    frontier: Mutex<Frontier>,
    warning: Mutex<Option<Text>>,
}

impl Ventures {
    pub fn beyond(near: GeneralModel, samples: &[Sample]) -> Self {
        let mut frontier = Frontier::default();
        samples.iter().for_each(|sample| frontier.note_answer(Weight::of(&sample.input)));
        Self { near, frontier: Mutex::new(frontier), warning: Mutex::default() }
    }

    pub fn includes(&self, input: &str, slows_the_reference: bool) -> bool {
        let Weight { items, digits } = Weight::of(input);
        (slows_the_reference || items > FEW_ITEMS || digits > FEW_DIGITS)
            && self.near.validate(input).is_err()
    }

    /// Whether `input` is as heavy as one that was set aside.
    pub fn rules_out(&self, input: &str) -> bool {
        let is_too_heavy = lock(&self.frontier).is_too_heavy(Weight::of(input));
        is_too_heavy && self.includes(input, false)
    }

    /// `rules` are those of the samples that `input` breaks.
    pub fn set_aside(&self, input: &str, failed: Text, rules: &str) {
        lock(&self.frontier).note_time_out(Weight::of(input));
        lock(&self.warning).get_or_insert(text!(
            "the program {failed} on an input far beyond the samples, which all have {rules}. That is not counted against it: to be sure, give the statement's bounds with `--format`",
            "le programme {failed} sur une entrée bien au-delà des exemples, qui respectent tous {rules}. Cela ne lui est pas compté : pour en avoir le cœur net, donnez les bornes de l'énoncé avec `--format`",
            failed = failed
        ));
    }

    pub fn warning(&self) -> Option<Text> {
        lock(&self.warning).clone()
    }
}
