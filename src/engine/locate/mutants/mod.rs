//! Building and running edited programs, thousands at a time.
//!
//! Edits share a build through [`schemata`], and a mutant that never ends is cut by counting its turns. Python,
//! JavaScript and Java run many mutants in one process, under a driver. C and C++ start one process for each.

mod harness;
mod hosts;
mod schemata;
mod trials;

use std::collections::BTreeSet;
use std::sync::Arc;

use schemata::Schemata;
pub use schemata::shares_a_build;
pub use trials::{Job, Trial};

use super::edits::Edit;
use super::rewrite::Wrap;
use super::syntax::Tree;
use super::{Locator, probes};
use crate::engine::error::Result;
use crate::engine::program::{Build, Profile, Runner, Source};

/// Makes the [`Mutants`] of one program.
pub struct Mutator<'a> {
    locator: Locator<'a>,
    tree: &'a Tree,
    turn_probes: Vec<Wrap>,
    driver: Option<Arc<dyn Runner>>,
}

/// Edits that are ready to run. A mutant's number is its edit's index plus one, and 0 is the original.
pub struct Mutants<'a> {
    mutator: &'a Mutator<'a>,
    /// `None` for those that the compiler refused.
    edits: Vec<Option<&'a Edit>>,
    runner: Arc<dyn Runner>,
    /// Whether runs tell the lines that they reach.
    is_traced: bool,
}

impl<'a> Mutator<'a> {
    pub async fn new(locator: Locator<'a>, tree: &'a Tree) -> Result<Option<Self>> {
        let mut driver = None;
        if let Some(text) = harness::driver(tree.language) {
            // A name of its own, since the script's may make it a module.
            let name = format!("driver.{}", tree.language.language().extensions[0]);
            match locator.builder.build(&Source { name, text: text.to_owned() }, Profile::Quick).await? {
                Build::Ready { program, .. } => driver = Some(program),
                Build::Rejected { .. } => return Ok(None),
            }
        }
        Ok(Some(Self { locator, tree, turn_probes: probes::turns(tree), driver }))
    }

    /// Either one edit of any kind, or many that [share a build](shares_a_build). With `traces`, the build's
    /// [original](Mutants::original) tells the lines that it reaches.
    pub async fn mutants(&'a self, edits: &[&'a Edit], traces: bool) -> Result<Option<Mutants<'a>>> {
        let mut kept: Vec<_> = edits.iter().copied().map(Some).collect();
        let runner = match (&self.driver, edits) {
            (Some(driver), _) => Some(driver.clone()),
            (None, [edit]) if !traces => self.locator.build(self.alone(edit), Profile::Quick).await?,
            (None, _) => self.build_together(&mut kept, traces).await?,
        };
        Ok(runner.map(|runner| Mutants { mutator: self, edits: kept, runner, is_traced: false }))
    }

    /// Drops the edits that the compiler complains of, more broadly at each attempt.
    async fn build_together(
        &self,
        edits: &mut [Option<&Edit>],
        traces: bool,
    ) -> Result<Option<Arc<dyn Runner>>> {
        let line_probes = if traces { probes::lines(self.tree) } else { Vec::new() };
        for attempt in (0..5).take_while(|_| !self.locator.deadline.has_passed()) {
            let numbered = (1..).zip(edits.iter()).filter_map(|(number, edit)| Some((number, (*edit)?)));
            let mut kept: Vec<_> = numbered.collect();
            let (schemata, text) = self.together(kept.iter().copied(), &line_probes);
            let source = Source { name: self.locator.source.name.clone(), text };
            let messages = match self.locator.builder.build(&source, Profile::Quick).await? {
                Build::Ready { program, .. } => return Ok(Some(program)),
                Build::Rejected { messages } => messages,
            };
            let mut refused =
                schemata.mutants_at(&source.text, &lines_at_fault(&messages, &source.name), attempt >= 1);
            if attempt == 2 {
                refused.extend(schemata.mutants_of_statements());
            }
            // A complaint that names no mutant may be of their number, as Java's "code too large" is.
            if refused.is_empty() || attempt == 3 {
                kept.sort_by(|a, b| b.1.odds.total_cmp(&a.1.odds));
                let spared = if attempt == 3 { 0 } else { kept.len() / 2 };
                refused.extend(kept[spared..].iter().map(|&(number, _)| number));
            }
            if refused.is_empty() {
                break;
            }
            refused.into_iter().for_each(|number| edits[number - 1] = None);
        }
        Ok(None)
    }

    /// A script as it is. Python's driver traces it unaided.
    fn traced(&self) -> String {
        let line_probes = if self.tree.is_python() { Vec::new() } else { probes::lines(self.tree) };
        harness::program(self.tree, &[], &[&self.turn_probes, &line_probes])
    }

    fn alone(&self, edit: &Edit) -> String {
        harness::program(
            self.tree,
            &edit.splices,
            &[&self.turn_probes, &schemata::own_probes(self.tree, edit)],
        )
    }

    fn together<'e>(
        &self,
        edits: impl Iterator<Item = (usize, &'e Edit)>,
        line_probes: &[Wrap],
    ) -> (Schemata, String) {
        let schemata = Schemata::new(self.tree, edits, &self.turn_probes);
        let text =
            harness::program(self.tree, &[], &[&self.turn_probes, line_probes, &schemata.wraps(self.tree)]);
        (schemata, text)
    }
}

/// The lines of `file` with an error, or that led to one in a header.
fn lines_at_fault(messages: &str, file: &str) -> BTreeSet<usize> {
    let faults = messages.lines().filter(|line| {
        ["error:", "required from", "requested here"].iter().any(|words| line.contains(words))
    });
    faults.filter_map(|line| line.strip_prefix(file)?.split(':').nth(1)?.parse().ok()).collect()
}

impl Mutants<'_> {
    /// The program as it is, for runs that are traced.
    pub fn original(&self) -> Self {
        Self { mutator: self.mutator, edits: Vec::new(), runner: self.runner.clone(), is_traced: true }
    }

    /// The numbers of those that were built.
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        (1..).zip(&self.edits).filter(|(_, edit)| edit.is_some()).map(|(number, _)| number)
    }

    fn edit(&self, number: usize) -> Option<&Edit> {
        *self.edits.get(number.checked_sub(1)?)?
    }
}
