//! From many mutants to the few that mend the counterexample and break nothing.

use std::sync::Arc;

use super::order::Ranked;
use super::survey::{Cases, Survey};
use crate::engine::error::Result;
use crate::engine::locate::mutants::{Job, Mutants};

#[derive(Clone)]
pub struct Candidate<'a> {
    pub ranked: Ranked<'a>,
    pub build: Arc<Mutants<'a>>,
    /// Its number in that build.
    pub mutant: usize,
    /// How many cases it has been run on.
    pub tried: usize,
    /// How many of the program's failures it mends.
    pub mended: usize,
    /// The cases that it fails.
    pub unmended: Vec<usize>,
    /// Whether the program passes one of those, as it may when two mistakes cancel out. Two would be no accident.
    pub breaks: bool,
}

impl Candidate<'_> {
    /// How likely an edit that mends some failures is to undo one of two mistakes.
    pub fn promise(&self) -> f64 {
        let share = self.mended as f64 / (self.mended + self.unmended.len()) as f64;
        share * self.ranked.score.sqrt() * if self.breaks { 0.5 } else { 1.0 }
    }
}

#[derive(Default)]
pub struct Sifted<'a> {
    /// The edits that mend the counterexample.
    pub menders: Vec<Ranked<'a>>,
    /// The best of them.
    pub candidates: Vec<Candidate<'a>>,
}

impl Sifted<'_> {
    pub fn join(mut self, other: Self) -> Self {
        self.menders.extend(other.menders);
        self.candidates.extend(other.candidates);
        self
    }

    pub fn hinted(mut self, hints: &[usize]) -> Self {
        let of_candidates = self.candidates.iter_mut().map(|candidate| &mut candidate.ranked);
        self.menders.iter_mut().chain(of_candidates).for_each(|ranked| *ranked = ranked.hinted(hints));
        self
    }
}

/// `ranked` are the edits of `mutants`, in their order.
pub async fn sift<'a>(
    mutants: Mutants<'a>,
    ranked: &[Ranked<'a>],
    cases: &Cases<'_>,
    survey: &Survey<'_>,
) -> Result<Sifted<'a>> {
    let mutants = Arc::new(mutants);
    let job = |mutant, case: usize, patience| Job {
        mutant,
        input: cases.inputs[case],
        budget: survey.budget(case, patience),
    };
    let counterexample = survey.seen[0].case;
    let mut numbers: Vec<_> = mutants.numbers().filter(|number| ranked[number - 1].score > 0.0).collect();
    numbers.sort_by(|&a, &b| ranked[b - 1].score.total_cmp(&ranked[a - 1].score));
    let jobs: Vec<_> = numbers.into_iter().map(|mutant| job(mutant, counterexample, 1)).collect();
    let mut candidates = Vec::new();
    for (job, trial) in jobs.iter().zip(mutants.run(&jobs).await?) {
        if cases.passes(counterexample, &trial).await? {
            candidates.push(Candidate {
                ranked: ranked[job.mutant - 1],
                build: mutants.clone(),
                mutant: job.mutant,
                tried: 1,
                mended: 1,
                unmended: Vec::new(),
                breaks: false,
            });
        }
    }

    let menders = candidates.iter().map(|candidate| candidate.ranked).collect();
    let sieve = survey.sieve();
    let mut left = &sieve[..];
    // Each stage has more cases, and keeps fewer mutants: so many that fail none, and so many of the others.
    for (size, whole, partial) in [(2, 60, 24), (6, 16, 8), (12, 8, 4), (usize::MAX, 6, 3)] {
        let stage;
        (stage, left) = left.split_at(size.min(left.len()));
        let jobs = candidates
            .iter()
            .flat_map(|candidate| stage.iter().map(|seen| job(candidate.mutant, seen.case, 3)));
        let mut trials = mutants.run(&jobs.collect::<Vec<_>>()).await?.into_iter();
        let mut kept = Vec::new();
        for mut candidate in candidates {
            let mut is_kept = true;
            candidate.tried += stage.len();
            for seen in stage {
                let Some(trial) = trials.next() else {
                    is_kept = false;
                    break;
                };
                match (seen.passes, is_kept && cases.passes(seen.case, &trial).await?) {
                    (true, true) => {}
                    (true, false) => {
                        is_kept &= !std::mem::replace(&mut candidate.breaks, true);
                        candidate.unmended.push(seen.case);
                    }
                    (false, true) => candidate.mended += 1,
                    (false, false) => candidate.unmended.push(seen.case),
                }
            }
            kept.extend(is_kept.then_some(candidate));
        }
        kept.sort_by(|a, b| b.promise().total_cmp(&a.promise()));
        let (mut wholes, mut partials): (Vec<_>, Vec<_>) =
            kept.into_iter().partition(|candidate| candidate.unmended.is_empty());
        wholes.truncate(whole);
        partials.truncate(partial);
        candidates = [wholes, partials].concat();
    }
    Ok(Sifted { menders, candidates })
}
