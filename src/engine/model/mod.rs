//! What the inputs of a puzzle look like: how to read, measure, make and simplify them.
//!
//! Everywhere else an input is its text, exactly as a judge writes it. A model knows only what a format
//! states. Its inputs are candidates, and the puzzle's [`Oracle`] may still rule them out.

pub mod general;
pub mod grid;
pub mod guess;
mod shape;
pub mod tolerance;
mod unparsed;

use std::ops::RangeInclusive;
use std::sync::Arc;

use async_trait::async_trait;
pub use shape::Shape;
pub use unparsed::Unparsed;

use crate::engine::compare::first_difference;
use crate::engine::error::Result;
use crate::engine::random::Random;
use crate::solvers::input::{Note, Ragged, ReadError};
use crate::text::Text;

/// Inputs made one at a time, as there may be far too many to hold.
pub type Inputs<'a> = Box<dyn Iterator<Item = String> + Send + 'a>;

/// A simpler input, written only if somebody gets to it. `None` if it turns out not to fit the format.
pub type Edit<'a> = Box<dyn FnOnce() -> Option<String> + Send + 'a>;
pub type Edits<'a> = Box<dyn Iterator<Item = Edit<'a>> + Send + 'a>;

/// The one order of simplicity, the least first.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Complexity {
    /// How many cells, numbers and letters the input holds, which is also about what it costs to run.
    pub items: usize,
    /// What decides between inputs with as many items, the weightiest first.
    pub details: Vec<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Measure {
    /// What `--size` caps: the longest side of a map, the largest count of any other input.
    pub size: usize,
    pub complexity: Complexity,
}

/// Narrower ranges for some of the input's numbers, by name.
pub type Bounds = [(String, RangeInclusive<i64>)];

#[async_trait(?Send)]
pub trait InputModel: Send + Sync {
    /// An input as people save and paste it, rewritten as a judge would, with the guesses that this took.
    fn read(&self, bytes: &[u8], ragged: Ragged) -> Result<(String, Vec<Note>), ReadError>;

    /// `None` for a text that does not read. One that breaks a bound is still parsed.
    fn parse(&self, input: &str) -> Option<Box<dyn ParsedInput + '_>>;

    /// The sizes of the smallest input and of the largest.
    fn sizes(&self) -> RangeInclusive<usize>;

    /// How much a size must grow for the input to be sure to grow.
    fn size_step(&self) -> usize {
        1
    }

    /// The same model within `bounds`, and with no size over `size`. `None` if that leaves no input.
    fn narrowed(&self, bounds: &Bounds, size: Option<usize>) -> Option<Arc<dyn InputModel>>;

    /// The tiniest inputs, each once, from the simplest. A caller takes a few thousand at most.
    fn tiniest(&self) -> Inputs<'_>;

    /// A random input with a size among `sizes`. Each `stream` of a seed stands alone, and is the same on
    /// every machine. A `shape` is that of any grid in it. `None` if the model has no such inputs.
    fn random(
        &self,
        seed: u64,
        stream: u64,
        sizes: RangeInclusive<usize>,
        shape: Option<Shape>,
    ) -> Option<Arc<dyn Recipe>>;

    /// As [`Self::random`], but for a search: `gen` does not use it, so it may improve between releases.
    fn varied(&self, seed: u64, stream: u64, sizes: RangeInclusive<usize>) -> Option<Arc<dyn Recipe>> {
        self.random(seed, stream, sizes, None)
    }

    /// Cheap inputs at many sizes and values: each bound, each small size, and around the powers of two.
    async fn sweep(&self, seed: u64, oracle: &dyn Oracle) -> Result<Vec<Arc<dyn Recipe>>>;

    /// A few dozen inputs that push each quantity to its limit, the cheapest first, and last those that need
    /// the most steps for their size.
    async fn stress_cases(&self, seed: u64, oracle: &dyn Oracle) -> Result<Vec<Arc<dyn Recipe>>>;
}

pub trait ParsedInput: Send + Sync {
    fn measure(&self) -> Measure;

    /// As in "a map of 3 rows and 4 columns" or "an input with n = 3", to follow "Wrong answer on".
    fn describe(&self) -> Text;

    /// The bounds and properties of the format that it breaks.
    fn violations(&self) -> Vec<Text>;

    /// Inputs one step simpler, the boldest steps first. The shrinker skips any that is not simpler.
    fn simpler(&self) -> Edits<'_>;

    /// An input of the same size with a few small changes, if they fit the format.
    fn altered(&self, random: &mut Random) -> Option<String>;

    /// Inputs with fewer items, for the shrinker to restart from once no edit helps: all of the tiniest,
    /// then random ones that fit the format. It takes about `tries` of them.
    fn smaller(&self, tries: usize, random: Random) -> Inputs<'_>;
}

/// All that it takes to make one input, or its like at another size.
#[async_trait(?Send)]
pub trait Recipe: Send + Sync {
    /// A few plain words for a file name, as in `maze`.
    fn label(&self) -> String;

    fn size(&self) -> usize;

    fn scaled_to(&self, size: usize) -> Arc<dyn Recipe>;

    /// An input that fits the format and that `oracle` finds legal, if one comes up within some tries.
    async fn make(&self, oracle: &dyn Oracle) -> Result<Option<String>>;
}

/// What only the puzzle knows of an input that fits the format. It may be somebody's slow, fallible programs.
#[async_trait(?Send)]
pub trait Oracle: Send + Sync {
    /// The constraints that `input` breaks, of those that the format cannot state.
    async fn broken_rules(&self, input: &str) -> Result<Vec<Text>>;

    /// A right output for a legal input. `None` if none is known, so that a program can only be timed.
    async fn answer(&self, input: &str) -> Result<Option<String>>;

    /// Why `got` is wrong, given that `expected` is right. `None` if it is right too.
    async fn rejection(&self, _input: &str, expected: &str, got: &[u8]) -> Result<Option<Rejection>> {
        let differs = first_difference(expected.as_bytes(), got).is_some();
        Ok(differs.then_some(Rejection { reason: None }))
    }

    async fn is_legal(&self, input: &str) -> Result<bool> {
        Ok(self.broken_rules(input).await?.is_empty())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    /// What the checker said, if there is one.
    pub reason: Option<Text>,
}
