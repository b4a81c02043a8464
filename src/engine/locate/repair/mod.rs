//! The search for a small change that makes a program pass.
//!
//! A [`survey`] runs the program on the pool. Its edits are put in [`order`], built in waves, and [`sift`]ed. One
//! that comes through is tried on many more inputs. One that mends only some failures is searched from again, and
//! if that gives nothing, what was seen may still give [`clues`] to the line.

mod clues;
mod order;
mod sift;
mod survey;
mod verify;

use order::{Batch, Queue, Ranked};
use sift::{Candidate, Sifted, sift};
pub use survey::Cases;
use survey::Survey;

use super::Locator;
use super::edits::{Edit, Slip, edits};
use super::mutants::Mutator;
use super::place::{Evidence, Place};
use super::syntax::Tree;
use crate::engine::batch::{all_in_order, both};
use crate::engine::error::Result;

/// What an edited program was seen to do.
#[derive(Clone, Copy)]
pub enum Proof {
    /// All the inputs tried pass, of which so many were known to fail.
    Passes { inputs: usize, mended: usize },
    /// Some failures are mended, and no success is broken.
    Mends { mended: usize, failures: usize },
    /// Nothing is mended, but every failure reaches the line, and few successes do.
    Reached { failures: usize, reaching: usize, successes: usize },
}

pub struct Mending {
    /// The line of each edit, and what it undoes.
    pub slips: Vec<(usize, Slip)>,
    /// The edited program, then others that are edited on the same lines and were tried less.
    pub sources: Vec<String>,
    pub proof: Proof,
}

impl Mending {
    fn new(tree: &Tree, edit: &Edit, proof: Proof) -> Self {
        Self { slips: vec![(edit.line, edit.slip)], sources: vec![edit.apply(tree)], proof }
    }
}

/// What one search starts from.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub locator: Locator<'a>,
    pub cases: &'a Cases<'a>,
    pub tree: &'a Tree,
    pub counterexample: usize,
    /// Whether the program is an edited one already.
    pub is_second: bool,
    /// Whether the change itself is asked for, and not only its line.
    pub wants_repair: bool,
}

/// What the waves have shown so far.
struct Progress<'a> {
    search: Search<'a>,
    survey: Survey<'a>,
    /// Every edit that mends the counterexample, whatever else it does.
    menders: Vec<Ranked<'a>>,
    partials: Vec<Candidate<'a>>,
    /// Those that pass every input, with their weights. One for each line, the likeliest first.
    found: Vec<(f64, Mending)>,
    /// The lines after whose edit a second mistake was looked for.
    followed: Vec<usize>,
}

impl<'a> Search<'a> {
    /// The likeliest first. `hints` looks for other evidence meanwhile.
    pub async fn run(self, hints: impl AsyncFn() -> Result<Vec<Place>> + Sync) -> Result<Vec<Mending>> {
        let Self { locator, cases, tree, counterexample, .. } = self;
        let (edits, mutator) = (edits(tree), Mutator::new(locator, tree).await?);
        let Some(mutator) = &mutator else { return hints().await.map(|_| Vec::new()) };
        let mut queue = Queue::new(tree, &edits, cases.inputs[counterexample]);
        let likeliest = queue.batch();
        let (hints, begun) =
            both(locator.executor, hints, async || self.begin(mutator, &likeliest).await).await?;
        let Some((survey, first)) = begun else { return Ok(Vec::new()) };
        // A fault that a sanitizer saw is a line already, and the unlikely edits would only delay it.
        let has_a_fault = hints.iter().any(|place| place.evidence == Evidence::Sanitizer);
        let is_brief = self.is_second || (has_a_fault && !self.wants_repair);
        let hints: Vec<_> = hints.iter().map(|place| place.line).collect();
        queue.reweigh(|ranked| ranked.covered(tree, &survey).hinted(&hints));
        let (menders, partials, found, followed) = Default::default();
        let mut progress = Progress { search: self, survey, menders, partials, found, followed };
        progress.verify(first.hinted(&hints)).await?;

        for count in 1.. {
            // Once a repair is known, only an edit that would be believed sooner is worth a build.
            let wave = queue.wave(progress.found.first().map_or(0.0, |(weight, _)| 2.0 * weight));
            if wave.is_empty() || locator.deadline.has_passed() || (is_brief && count > 1) {
                break;
            } else if let Some(found) = progress.go_on(0.25).await? {
                return Ok(found);
            }
            let sifted = all_in_order(locator.executor, wave.iter(), async |batch| {
                match mutator.mutants(&edits_of(batch), false).await? {
                    Some(mutants) => sift(mutants, batch, cases, &progress.survey).await,
                    None => Ok(Sifted::default()),
                }
            });
            let sifted = sifted.await?.into_iter().fold(Sifted::default(), Sifted::join);
            progress.verify(sifted).await?;
        }
        for _ in 0..if is_brief { 0 } else { 3 } {
            if let Some(found) = progress.go_on(0.0).await? {
                return Ok(found);
            }
        }
        Ok(match progress.found.is_empty() {
            true => progress.clues(),
            false => progress.found.into_iter().map(|(_, mending)| mending).collect(),
        })
    }

    /// The first build serves the survey too, since a build is most of the wait.
    async fn begin<'m>(
        self,
        mutator: &'m Mutator<'m>,
        batch: &[Ranked<'m>],
    ) -> Result<Option<(Survey<'m>, Sifted<'m>)>>
    where
        'a: 'm,
    {
        let Some(mutants) = mutator.mutants(&edits_of(batch), true).await? else { return Ok(None) };
        let survey = Survey::take(self.cases, self.tree, mutants.original(), self.counterexample);
        let Some(survey) = survey.await? else { return Ok(None) };
        let batch: Batch = batch.iter().map(|ranked| ranked.covered(self.tree, &survey)).collect();
        let sifted = sift(mutants, &batch, self.cases, &survey).await?;
        Ok(Some((survey, sifted)))
    }
}

impl Progress<'_> {
    /// Looks for a second mistake, after the most promising edit that has not been followed yet.
    async fn go_on(&mut self, least_promise: f64) -> Result<Option<Vec<Mending>>> {
        let Search { locator, cases, tree, is_second, .. } = self.search;
        let mut partials = self.partials.iter();
        let first = partials.find(|partial| !self.followed.contains(&partial.ranked.edit.line));
        let is_wanted = self.found.is_empty() && !is_second && !locator.deadline.has_passed();
        let Some(first) = first.filter(|partial| is_wanted && partial.promise() >= least_promise) else {
            return Ok(None);
        };
        let edit = first.ranked.edit;
        self.followed.push(edit.line);
        let counterexample = first.unmended.iter().copied().min_by_key(|&case| cases.inputs[case].len());
        let edited = Tree::parse(locator.parser, tree.language, &edit.apply(tree)).await;
        let Some((edited, counterexample)) = edited.as_ref().zip(counterexample) else { return Ok(None) };
        let second = Search { tree: edited, counterexample, is_second: true, ..self.search };
        let mut found = Box::pin(second.run(no_hints)).await?;
        found.retain(|mending| matches!(mending.proof, Proof::Passes { .. }));
        for mending in &mut found {
            let (line, slip) = mending.slips[0];
            mending.slips = vec![(edit.line, edit.slip), (edit.line_before(tree, line), slip)];
        }
        Ok(Some(found).filter(|found| !found.is_empty()))
    }
}

async fn no_hints() -> Result<Vec<Place>> {
    Ok(Vec::new())
}

fn edits_of<'a>(batch: &[Ranked<'a>]) -> Vec<&'a Edit> {
    batch.iter().map(|ranked| ranked.edit).collect()
}
