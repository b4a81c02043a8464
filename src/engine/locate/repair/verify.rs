//! Trying the few mutants that came through the sieve on many more inputs, and deciding which to believe.

use super::sift::{Candidate, Sifted};
use super::{Mending, Progress, Proof};
use crate::engine::error::Result;
use crate::engine::locate::mutants::Job;

/// The most lines that are told, and the most edits of each that are kept.
const KEPT: usize = 3;
/// The inputs that a mutant is tried on, once a likelier one has passed.
const FOR_A_RIVAL: usize = 200;

impl<'a> Progress<'a> {
    /// Keeps the best candidate of each line that passes. One that only fails where the program does too is partial.
    pub(super) async fn verify(&mut self, sifted: Sifted<'a>) -> Result<()> {
        let Sifted { menders, candidates } = sifted;
        self.menders.extend(menders);
        let (wholes, partials): (Vec<_>, Vec<_>) =
            candidates.into_iter().partition(|candidate| candidate.unmended.is_empty());
        self.partials.extend(partials);
        let mut wholes: Vec<_> = wholes.iter().map(|whole| (self.weight(whole, &wholes), whole)).collect();
        wholes.sort_by(|a, b| b.0.total_cmp(&a.0));

        // The cases that told a mutant from a right program, to be tried first on the next.
        let mut traps = Vec::new();
        for (weight, whole) in wholes {
            if !self.failures(whole, &traps).await?.1.is_empty() {
                continue;
            }
            let (tree, edit) = (self.search.tree, whole.ranked.edit);
            if let Some((_, same)) = self.found.iter_mut().find(|(_, found)| found.slips[0].0 == edit.line) {
                same.sources.extend((same.sources.len() < KEPT).then(|| edit.apply(tree)));
                continue;
            }
            let likelier = self.found.iter().filter(|(other, _)| *other >= weight).count();
            if likelier < KEPT
                && let Some(proof) = self.prove(whole, likelier > 0, &mut traps).await?
            {
                self.found.insert(likelier, (weight, Mending::new(tree, edit, proof)));
            }
        }
        self.partials.sort_by(|a, b| b.promise().total_cmp(&a.promise()));
        Ok(())
    }

    /// A mistake can often be made up for on another line, but seldom in as many ways as on its own.
    fn weight(&self, whole: &Candidate, wholes: &[Candidate]) -> f64 {
        let line = whole.ranked.edit.line;
        let others = wholes.iter().map(|other| other.ranked).filter(|other| other.edit.line == line);
        whole.ranked.score + others.map(|other| other.score).sum::<f64>() / 3.0 + self.support(line) / 10.0
    }

    /// The odds of all the edits of a line that mend the counterexample.
    pub(super) fn support(&self, line: usize) -> f64 {
        self.menders.iter().filter(|mender| mender.edit.line == line).map(|mender| mender.score).sum()
    }

    async fn prove(
        &mut self,
        whole: &Candidate<'a>,
        is_rival: bool,
        traps: &mut Vec<usize>,
    ) -> Result<Option<Proof>> {
        let most = self.survey.affordable().min(if is_rival { FOR_A_RIVAL } else { usize::MAX });
        let cases: Vec<_> = (0..self.search.cases.inputs.len().min(most)).collect();
        let (passed, mut failed) = self.failures(whole, &cases).await?;
        failed.truncate(8);
        // The survey leaves out a case on which the program is slow, since the mutant may only have been cut short.
        let known = self.survey.seen.len();
        self.survey.add(&failed).await?;
        let telling = &self.survey.seen[known..];
        traps.extend(telling.iter().take(2).map(|seen| seen.case));
        if telling.is_empty() {
            let is_settled = failed.is_empty() || !self.search.locator.deadline.has_passed();
            let inputs = passed.max(whole.tried);
            return Ok(is_settled.then_some(Proof::Passes { inputs, mended: whole.mended }));
        }
        if telling.iter().all(|seen| !seen.passes) {
            let unmended = telling.iter().map(|seen| seen.case).collect();
            self.partials.push(Candidate { unmended, ..whole.clone() });
        }
        Ok(None)
    }

    /// How many of `cases` a candidate passes, and those that it fails.
    async fn failures(&self, candidate: &Candidate<'_>, cases: &[usize]) -> Result<(usize, Vec<usize>)> {
        let job = |&case: &usize| Job {
            mutant: candidate.mutant,
            input: self.search.cases.inputs[case],
            budget: self.survey.budget(case, 20),
        };
        let trials = candidate.build.run(&cases.iter().map(job).collect::<Vec<_>>()).await?;
        let mut failed = Vec::new();
        for (&case, trial) in cases.iter().zip(&trials) {
            if !self.search.cases.passes(case, trial).await? {
                failed.push(case);
            }
        }
        Ok((trials.len() - failed.len(), failed))
    }
}
