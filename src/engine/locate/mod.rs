//! Finding the line of a mistake in the learner's own source.
//!
//! Evidence comes cheapest first: the [`compiler`]'s error, a [`traceback`], the [`sanitizer`]s and [`warnings`] of C
//! and C++, the [`loops`] where the time goes, and last the search for a [`repair`] among the program's [`edits`].
//! Programs are watched by [`rewrite`]-ing their source, so all of it works wherever a program can be built and run.

mod compiler;
mod edits;
mod loops;
mod mutants;
mod place;
mod probes;
mod repair;
mod rewrite;
mod sanitizer;
mod shapes;
mod syntax;
mod tell;
#[cfg(test)]
mod tests;
mod traceback;
mod variables;
mod warnings;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
pub use compiler::compile_error;
pub use place::{Evidence, Findings, Place, Repair};
use repair::{Cases, Search};
pub use syntax::{FlatNode, Node, Parser, Tree};

use crate::engine::batch::{Executor, lock};
use crate::engine::clock::Deadline;
use crate::engine::error::Result;
use crate::engine::executable::NamedFiles;
use crate::engine::language::Language;
use crate::engine::program::{Build, Builder, Limits, Outcome, Profile, Run, Runner, Source, Termination};

/// No right program is slow on an input of this many bytes, unless its numbers are large.
const TINY_INPUT: usize = 400;
/// Sources are written by hand, and the edits of a longer one would be too many to list.
const LONGEST_SOURCE: usize = 40_000;

/// How many inputs of a pool, after the counterexample, the program is always run on.
pub const FIRST_CASES: usize = 40;

/// Inputs whose answers are known. The first is the counterexample. Any first few of the others are varied, and
/// those after the [`FIRST_CASES`] are the likeliest to fail.
#[async_trait(?Send)]
pub trait Pool: Sync {
    fn inputs(&self) -> Vec<&[u8]>;

    /// Whether `output` is a right answer to the input at `index`.
    async fn accepts(&self, index: usize, output: &[u8]) -> Result<bool>;
}

/// Looks for the mistake in one source.
#[derive(Clone, Copy)]
pub struct Locator<'a> {
    pub source: &'a Source,
    /// Confines what it builds where the system can: mutants are programs that nobody wrote.
    pub builder: &'a dyn Builder,
    pub parser: &'a dyn Parser,
    pub executor: &'a dyn Executor,
    /// Those that the program was judged under.
    pub limits: Limits,
    pub files: &'a NamedFiles,
    pub deadline: Deadline<'a>,
}

impl Locator<'_> {
    /// What tracebacks, sanitizers, warnings and loops tell of a run that failed on `input`.
    pub async fn inspect(&self, input: &[u8], outcome: &Outcome) -> Result<Vec<Place>> {
        let tree = self.tree().await;
        Ok(place::surest(self.evidence(tree.as_ref(), input, outcome).await?, &self.source.text))
    }

    /// Only the loop where the time goes, which spares a sanitized build.
    pub async fn profile(&self, input: &[u8]) -> Result<Vec<Place>> {
        let Some(tree) = self.tree().await else { return Ok(Vec::new()) };
        let places = loops::places(self, &tree, input, input.len() <= TINY_INPUT).await?;
        Ok(place::surest(places, &self.source.text))
    }

    /// [`Self::inspect`], and the search for a repair. `outcome` is the run on the pool's first input.
    pub async fn search(&self, pool: &dyn Pool, outcome: &Outcome, wants_repair: bool) -> Result<Findings> {
        let is_stopped = is_stopped(outcome);
        let cases = Cases::new(pool, is_stopped);
        let Some(&input) = cases.inputs.first() else { return Ok(Findings::default()) };
        let tree = self.tree().await;
        // A program that is only slow has no wrong answer to mend.
        let Some(tree) = tree.as_ref().filter(|_| !is_stopped || input.len() <= TINY_INPUT) else {
            return Ok(Findings { places: self.inspect(input, outcome).await?, repairs: Vec::new() });
        };
        let evidence = Mutex::new(Vec::new());
        let search =
            Search { locator: *self, cases: &cases, tree, counterexample: 0, is_second: false, wants_repair };
        let mendings = search.run(async || {
            let places = self.evidence(Some(tree), input, outcome).await?;
            lock(&evidence).clone_from(&places);
            Ok(places)
        });
        let mendings = mendings.await?;
        let evidence = std::mem::take(&mut *lock(&evidence));
        Ok(tell::findings(evidence, mendings, &self.source.text))
    }

    /// Undefined behaviour in a program that was accepted, on one of `inputs`.
    pub async fn undefined_behaviour(&self, inputs: &[&[u8]]) -> Result<Option<Place>> {
        match self.tree().await.filter(Tree::is_native) {
            Some(tree) => sanitizer::first_fault(self, &tree, inputs).await,
            None => Ok(None),
        }
    }

    async fn evidence(&self, tree: Option<&Tree>, input: &[u8], outcome: &Outcome) -> Result<Vec<Place>> {
        let (mut faults, mut warnings) = Default::default();
        match tree.filter(|tree| tree.is_native()) {
            Some(tree) => (faults, warnings) = sanitizer::examine(self, tree, input, outcome).await?,
            None if matches!(outcome.termination, Termination::Crashed(_)) => {
                faults = traceback::places(self, input, outcome).await?;
            }
            None => {}
        }
        if let Some(tree) = tree.filter(|_| is_stopped(outcome) && Vec::is_empty(&faults)) {
            faults = loops::places(self, tree, input, input.len() <= TINY_INPUT).await?;
        }
        Ok([faults, warnings].concat())
    }

    async fn tree(&self) -> Option<Tree> {
        let language =
            Language::of(&self.source.name).filter(|_| self.source.text.len() <= LONGEST_SOURCE)?;
        Tree::parse(self.parser, language.id, &self.source.text).await
    }

    /// Builds another text under the source's name. `None` if it is refused, or there is no time left.
    async fn build(&self, text: String, profile: Profile) -> Result<Option<Arc<dyn Runner>>> {
        if self.deadline.has_passed() {
            return Ok(None);
        }
        match self.builder.build(&Source { name: self.source.name.clone(), text }, profile).await? {
            Build::Ready { program, .. } => Ok(Some(program)),
            Build::Rejected { .. } => Ok(None),
        }
    }

    /// Runs for at most `time`. A build that ended past the deadline still gets a moment, or it was for nothing.
    async fn run(&self, program: &dyn Runner, input: &[u8], time: Duration) -> Result<Outcome> {
        let cpu = time.min(self.deadline.time_left().max(Duration::from_millis(200)));
        let input_file = self.files.input.as_deref().map(|name| (name, input));
        let run = Run::new(input, Limits { cpu, ..self.limits });
        program
            .run(Run { files: input_file.as_slice(), output_file: self.files.output.as_deref(), ..run })
            .await
    }
}

/// Whether a limit ended the run.
fn is_stopped(outcome: &Outcome) -> bool {
    !matches!(outcome.termination, Termination::Finished | Termination::Crashed(_))
}
