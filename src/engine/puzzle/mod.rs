//! What a puzzle is to the services: a passive description.
//!
//! `check`, `grade` and `export` are each written once, against [`Puzzle`], and know no puzzle by name. Its
//! facts are a [`Spec`], its inputs an [`InputModel`], and its answers an [`Oracle`].

mod export_files;
mod group;
mod lessons;
mod mistake;

use std::sync::Arc;

use async_trait::async_trait;
pub use export_files::{ExportFiles, SourceFile};
pub use group::Group;
pub use lessons::{Lessons, Sample, Starter};
pub use mistake::{Behaviour, Mistake, Prediction, Sign};

use crate::engine::error::Result;
use crate::engine::executable::{LimitOverrides, NamedFiles};
use crate::engine::markup::Markup;
use crate::engine::model::{InputModel, Oracle};
use crate::engine::trace::Trace;
use crate::text::Text;

#[derive(Clone, Default)]
pub struct Spec {
    /// Its name in JSON and in file names.
    pub id: String,
    /// What to type on a command line to get it: an id, another telling's id, or a path.
    pub name: String,
    pub title: Text,
    pub lessons: Lessons,
    /// What its statement and hints are written in.
    pub markup: Markup,
    /// The limits for a C++ program. Slower languages get more time.
    pub limits: LimitOverrides,
    pub files: NamedFiles,
    /// How the 100 points are shared out.
    pub groups: Vec<Group>,
    /// Whether each question to the oracle costs a run, so that hundreds should be asked, not millions.
    pub is_costly: bool,
    /// Whether even the smallest such run is slow, so that dozens should be asked.
    pub is_slow: bool,
    /// Whether its only inputs are a stored list, short enough to be run whole.
    pub is_stored: bool,
    /// Whether an input may have several right outputs.
    pub has_checker: bool,
    /// How far a real number in an output may be from the right one.
    pub tolerance: Option<f64>,
    /// For a puzzle made on the spot from a reference program.
    pub format: Option<FormatText>,
}

/// An input format, in the language of formats.
#[derive(Clone, Debug)]
pub struct FormatText {
    pub text: String,
    /// Whether any of it came from samples.
    pub is_guessed: bool,
}

#[async_trait(?Send)]
pub trait Puzzle: Oracle {
    fn spec(&self) -> &Spec;

    fn model(&self) -> Arc<dyn InputModel>;

    /// Narrower models to search before [`Self::model`], where its bounds are guesses. The surest first.
    fn safer_models(&self) -> Vec<Arc<dyn InputModel>> {
        Vec::new()
    }

    /// Whether `input` is far heavier than any that is known to be legal. A program need not be fast on it.
    fn is_far_fetched(&self, _input: &str) -> bool {
        false
    }

    /// Takes note that the program `failed` on a far-fetched input, so as to offer no more like it.
    fn set_aside(&self, _input: &str, _failed: Text) {}

    /// Holds the puzzle to its own samples before any program is judged, so that none is blamed for its faults.
    async fn audit(&self) -> Result<()> {
        Ok(())
    }

    /// What its author should know, from what has been asked of it so far.
    fn warnings(&self) -> Vec<Text> {
        Vec::new()
    }

    /// The author's own secret inputs, all legal.
    async fn tests(&self) -> Result<Vec<String>> {
        Ok(Vec::new())
    }

    async fn mistakes(&self) -> Result<Vec<Mistake>> {
        Ok(Vec::new())
    }

    /// For a [stored](Spec::is_stored) puzzle, the inputs on which it knows what its mistakes do.
    fn probes(&self) -> Vec<String> {
        Vec::new()
    }

    /// What happens on `input`, if it is worth drawing.
    async fn story(&self, _input: &str) -> Result<Option<Trace>> {
        Ok(None)
    }

    /// What to bear in mind about a counterexample, on which a program printed `got`.
    async fn remarks(&self, _input: &str, _got: &[u8]) -> Result<Vec<Text>> {
        Ok(Vec::new())
    }

    fn export_files(&self) -> ExportFiles {
        ExportFiles::default()
    }
}

impl Spec {
    /// Its name as one word of a shell command.
    pub fn typed_name(&self) -> String {
        shell_word(&self.name)
    }
}

/// Every reason why a contest could not have set `input`.
pub async fn violations(model: &dyn InputModel, oracle: &dyn Oracle, input: &str) -> Result<Vec<Text>> {
    let unreadable = || vec![Text::new("it does not follow the format", "elle ne suit pas le format")];
    match model.parse(input).map_or_else(unreadable, |parsed| parsed.violations()) {
        // An oracle is promised inputs that fit the format.
        fitting if fitting.is_empty() => oracle.broken_rules(input).await,
        violations => Ok(violations),
    }
}

/// `word`, quoted if a shell would not take it as it is.
pub fn shell_word(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into)
}
