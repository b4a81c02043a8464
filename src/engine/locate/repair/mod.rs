//! The search for a small change that makes a program pass.
//!
//! A [`survey`] runs the program on the pool. Its edits are put in [`order`], built in waves, and [`sift`]ed. One
//! that comes through is tried on many more inputs. One that mends only some failures is searched from again.

mod order;
mod sift;
mod survey;

use sift::{Candidate, sift};
pub use survey::Cases;
use survey::Survey;

use super::Locator;
use super::edits::{Slip, edits};
use super::mutants::{Job, Mutants, Mutator};
use super::syntax::Tree;
use crate::engine::batch::all_in_order;
use crate::engine::error::Result;

/// How much an edited program was seen to mend.
#[derive(Clone, Copy)]
pub enum Proof {
    Passes { inputs: usize },
    Mends { mended: usize, failures: usize },
}

pub struct Mending {
    /// The line of each edit, and what it undoes.
    pub slips: Vec<(usize, Slip)>,
    pub source: String,
    pub proof: Proof,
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
}

/// A candidate, and the index of the build that it is in.
type Built<'a> = (usize, Candidate<'a>);

impl<'a> Search<'a> {
    /// The likeliest first. `hints` looks for other evidence meanwhile, and gives the lines that it points at.
    pub async fn run(
        self,
        most_waves: usize,
        hints: impl AsyncFn() -> Result<Vec<usize>> + Sync,
    ) -> Result<Vec<Mending>> {
        let Self { locator, cases, tree, counterexample, .. } = self;
        let mutator = Mutator::new(locator, tree).await?;
        let begun = all_in_order(locator.executor, 0..3, async |task| {
            Ok(match (task, &mutator) {
                (0, _) => (hints().await?, None, Vec::new()),
                (1, Some(mutator)) => match mutator.original().await? {
                    Some(original) => {
                        (Vec::new(), Survey::take(cases, tree, original, counterexample).await?, Vec::new())
                    }
                    None => Default::default(),
                },
                _ => (Vec::new(), None, edits(tree)),
            })
        });
        let Ok([(hints, ..), (_, Some(mut survey), _), (.., edits)]) = <[_; 3]>::try_from(begun.await?)
        else {
            debug!(locator, "no survey");
            return Ok(Vec::new());
        };
        let Some(mutator) = &mutator else { return Ok(Vec::new()) };
        debug!(
            locator,
            "survey {} seen, {} fail, {} edits, hints {hints:?}",
            survey.seen.len(),
            survey.failures(),
            edits.len()
        );

        let (mut builds, mut partials, mut tried) = (Vec::new(), Vec::new(), Vec::new());
        let waves = order::waves(tree, &edits, &survey, cases.inputs[counterexample], &hints);
        for wave in waves.into_iter().take(most_waves).take_while(|_| !locator.deadline.has_passed()) {
            let sifted = all_in_order(locator.executor, wave.iter(), async |batch| {
                let edits: Vec<_> = batch.iter().map(|ranked| ranked.edit).collect();
                let Some(mutants) = mutator.mutants(&edits).await? else { return Ok(None) };
                debug!(locator, "built {} of {}", mutants.numbers().count(), batch.len());
                Ok(Some((sift(&mutants, batch, cases, &survey).await?, mutants)))
            });
            let mut wholes = Vec::new();
            for (candidates, mutants) in sifted.await?.into_iter().flatten() {
                for candidate in candidates {
                    debug!(
                        locator,
                        "candidate line {} score {:.3} mended {} left {} {:?}",
                        candidate.ranked.edit.line,
                        candidate.ranked.score,
                        candidate.mended,
                        candidate.unmended.len(),
                        candidate
                            .ranked
                            .edit
                            .splices
                            .iter()
                            .map(|s| (&tree.text[s.range.clone()], &s.text))
                            .collect::<Vec<_>>()
                    );
                    if candidate.unmended.is_empty() { &mut wholes } else { &mut partials }
                        .push((builds.len(), candidate));
                }
                builds.push(mutants);
            }
            let found = self.verify(wholes, &builds, &mut survey, &mut partials).await?;
            debug!(locator, "wave over, {} found", found.len());
            if !found.is_empty() {
                return Ok(found);
            }
            partials.sort_by(|a, b| promise(&b.1).total_cmp(&promise(&a.1)));
            let found = self.go_on(&partials, &mut tried, 0.15, 1).await?;
            if !found.is_empty() {
                return Ok(found);
            }
        }
        tried.clear();
        for _ in 0..2 {
            let found = self.go_on(&partials, &mut tried, 0.0, 3).await?;
            if !found.is_empty() {
                return Ok(found);
            }
        }
        Ok(Vec::from_iter(partials.first().map(|(_, best)| {
            self.mending(
                best,
                Proof::Mends { mended: best.mended, failures: best.mended + best.unmended.len() },
            )
        })))
    }

    fn mending(self, candidate: &Candidate, proof: Proof) -> Mending {
        let edit = candidate.ranked.edit;
        Mending { slips: vec![(edit.line, edit.slip)], source: edit.apply(self.tree), proof }
    }

    /// Runs the best of `wholes`, one for each line, on many more cases. Those that only fail where the program
    /// does too join `partials`.
    async fn verify<'e>(
        self,
        mut wholes: Vec<Built<'e>>,
        builds: &[Mutants<'_>],
        survey: &mut Survey<'_>,
        partials: &mut Vec<Built<'e>>,
    ) -> Result<Vec<Mending>> {
        let line = |built: &Built| built.1.ranked.edit.line;
        // Several ways to mend one line speak for that line.
        let weights: Vec<_> = wholes.iter().map(|built| (line(built), built.1.ranked.score)).collect();
        let weight = |built: &Built| {
            built.1.ranked.score
                + weights
                    .iter()
                    .filter(|(other, _)| *other == line(built))
                    .map(|(_, score)| score)
                    .sum::<f64>()
                    / 3.0
        };
        wholes.sort_by(|a, b| weight(b).total_cmp(&weight(a)));

        let cases: Vec<_> = self.cases.spread().into_iter().take(survey.affordable()).collect();
        let (mut found, mut traps): (Vec<Mending>, Vec<usize>) = Default::default();
        for built in wholes {
            if found.len() == 3 || found.iter().any(|mending| mending.slips[0].0 == line(&built)) {
                continue;
            }
            let (mutants, mutant) = (&builds[built.0], built.1.mutant);
            if !self.failures(mutants, mutant, &traps, survey).await?.1.is_empty() {
                continue;
            }
            let (passed, mut failed) = self.failures(mutants, mutant, &cases, survey).await?;
            failed.truncate(8);
            let known = survey.seen.len();
            survey.add(&failed).await?;
            let telling = &survey.seen[known..];
            debug!(
                self.locator,
                "verify line {} passed {passed} failed {} telling {}",
                line(&built),
                failed.len(),
                telling.len()
            );
            traps.extend(telling.iter().take(2).map(|seen| seen.case));
            if telling.is_empty() && (failed.is_empty() || !self.locator.deadline.has_passed()) {
                let inputs = passed.max(survey.sieve().len() + 1);
                found.push(self.mending(&built.1, Proof::Passes { inputs }));
            } else if !telling.is_empty() && telling.iter().all(|seen| !seen.passes) {
                partials.push((
                    built.0,
                    Candidate { unmended: telling.iter().map(|seen| seen.case).collect(), ..built.1 },
                ));
            }
        }
        Ok(found)
    }

    /// How many of `cases` a mutant passes, and those that it fails.
    async fn failures(
        self,
        mutants: &Mutants<'_>,
        mutant: usize,
        cases: &[usize],
        survey: &Survey<'_>,
    ) -> Result<(usize, Vec<usize>)> {
        let job =
            |&case: &usize| Job { mutant, input: self.cases.inputs[case], budget: survey.budget(case, 20) };
        let trials = mutants.run(&cases.iter().map(job).collect::<Vec<_>>()).await?;
        let mut failed = Vec::new();
        for (&case, trial) in cases.iter().zip(&trials) {
            if !self.cases.passes(case, trial).await? {
                failed.push(case);
            }
        }
        Ok((trials.len() - failed.len(), failed))
    }

    /// Looks for a second mistake, after the best of `partials` that has not been `tried`.
    async fn go_on(
        self,
        partials: &[Built<'_>],
        tried: &mut Vec<usize>,
        least_promise: f64,
        most_waves: usize,
    ) -> Result<Vec<Mending>> {
        let mut untried = partials
            .iter()
            .map(|(_, partial)| partial)
            .filter(|partial| !tried.contains(&partial.ranked.edit.line));
        let first = untried.next().filter(|partial| promise(partial) >= least_promise);
        let Some(first) = first.filter(|_| !self.is_second && !self.locator.deadline.has_passed()) else {
            return Ok(Vec::new());
        };
        let edit = first.ranked.edit;
        tried.push(edit.line);
        debug!(self.locator, "going on from line {}", edit.line);
        let counterexample = first.unmended.iter().copied().min_by_key(|&case| self.cases.inputs[case].len());
        let tree = Tree::parse(self.locator.parser, self.tree.language, &edit.apply(self.tree)).await;
        let Some((tree, counterexample)) = tree.as_ref().zip(counterexample) else { return Ok(Vec::new()) };
        let second = Search { tree, counterexample, is_second: true, ..self };
        let mut found = Box::pin(second.run(most_waves, no_hints)).await?;
        found.retain(|mending| matches!(mending.proof, Proof::Passes { .. }));
        for mending in &mut found {
            let (line, slip) = mending.slips[0];
            mending.slips = vec![(edit.line, edit.slip), (edit.line_before(self.tree, line), slip)];
        }
        Ok(found)
    }
}

async fn no_hints() -> Result<Vec<usize>> {
    Ok(Vec::new())
}

/// How likely an edit that mends some failures is to undo one of two mistakes.
fn promise(partial: &Candidate) -> f64 {
    let share = partial.mended as f64 / (partial.mended + partial.unmended.len()) as f64;
    share * partial.ranked.score.sqrt()
}
