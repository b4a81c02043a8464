//! A legal input with its answer.

use std::fmt;
use std::sync::Arc;

use crate::engine::model::{Measure, Recipe};

/// The most items on which a program that is fast enough takes next to no time.
const SMALL: usize = 400;

pub struct Case {
    pub input: String,
    /// `None` if no answer is known, so that a program can only be timed.
    pub expected: Option<String>,
    pub measure: Measure,
    /// How to make its like at another size.
    pub recipe: Option<Arc<dyn Recipe>>,
}

impl Case {
    /// Empty if there is none.
    pub fn answer(&self) -> &str {
        self.expected.as_deref().unwrap_or_default()
    }

    pub fn items(&self) -> usize {
        self.measure.complexity.items
    }

    pub fn is_small(&self) -> bool {
        self.items() <= SMALL
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:?} -> {:?}", self.input, self.expected)
    }
}
