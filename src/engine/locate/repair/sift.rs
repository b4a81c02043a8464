//! From many mutants to the few that mend the counterexample and break nothing.

use super::survey::{Cases, Survey};
use crate::engine::error::Result;
use crate::engine::locate::edits::Edit;
use crate::engine::locate::mutants::{Job, Mutants};

/// An edit, and how likely it is to be the one.
#[derive(Clone, Copy)]
pub struct Ranked<'a> {
    pub edit: &'a Edit,
    pub score: f64,
}

#[derive(Clone)]
pub struct Candidate<'a> {
    pub ranked: Ranked<'a>,
    /// Its number among its [`Mutants`].
    pub mutant: usize,
    /// How many of the program's failures it mends.
    pub mended: usize,
    /// The others.
    pub unmended: Vec<usize>,
}

/// `ranked` are the edits of `mutants`, in their order.
pub async fn sift<'a>(
    mutants: &Mutants<'_>,
    ranked: &[Ranked<'a>],
    cases: &Cases<'_>,
    survey: &Survey<'_>,
) -> Result<Vec<Candidate<'a>>> {
    let job = |mutant, case: usize, patience| Job {
        mutant,
        input: cases.inputs[case],
        budget: survey.budget(case, patience),
    };
    let counterexample = survey.seen[0].case;
    let mut numbers: Vec<_> = mutants.numbers().collect();
    numbers.sort_by(|&a, &b| ranked[b - 1].score.total_cmp(&ranked[a - 1].score));
    let jobs: Vec<_> = numbers.into_iter().map(|mutant| job(mutant, counterexample, 1)).collect();
    let mut candidates = Vec::new();
    for (job, trial) in jobs.iter().zip(mutants.run(&jobs).await?) {
        if cases.passes(counterexample, &trial).await? {
            candidates.push(Candidate {
                ranked: ranked[job.mutant - 1],
                mutant: job.mutant,
                mended: 1,
                unmended: Vec::new(),
            });
        }
    }

    let sieve = survey.sieve();
    let mut left = &sieve[..];
    // Each stage has more cases, and keeps fewer mutants: so many that fail none, and so many of the others.
    for (size, whole, partial) in [(2, 60, 30), (6, 16, 8), (usize::MAX, 8, 3)] {
        let stage;
        (stage, left) = left.split_at(size.min(left.len()));
        let jobs = candidates
            .iter()
            .flat_map(|candidate| stage.iter().map(|seen| job(candidate.mutant, seen.case, 3)));
        let mut trials = mutants.run(&jobs.collect::<Vec<_>>()).await?.into_iter();
        let mut kept = Vec::new();
        for mut candidate in candidates {
            let mut is_harmless = true;
            for seen in stage {
                let Some(trial) = trials.next() else {
                    is_harmless = false;
                    break;
                };
                match (seen.passes, is_harmless && cases.passes(seen.case, &trial).await?) {
                    (true, passes) => is_harmless = passes,
                    (false, true) => candidate.mended += 1,
                    (false, false) => candidate.unmended.push(seen.case),
                }
            }
            kept.extend(is_harmless.then_some(candidate));
        }
        kept.sort_by(|a, b| (b.mended.cmp(&a.mended)).then(b.ranked.score.total_cmp(&a.ranked.score)));
        let (mut wholes, mut partials): (Vec<_>, Vec<_>) =
            kept.into_iter().partition(|candidate| candidate.unmended.is_empty());
        wholes.truncate(whole);
        partials.truncate(partial);
        candidates = [wholes, partials].concat();
    }
    Ok(candidates)
}
