//! Naming a mistake by behaviour.
//!
//! A suspect is kept only if the program does what it forecasts on every one of many inputs: some where it
//! must fail, some where it must not, and some where it parts from each rival. If suspects of two different
//! mistakes are left, none is named: a wrong name is worse than none.

use std::sync::OnceLock;

use super::lineup::{Suspect, spread};
use super::{Examiner, Lineup, Trial, Verdict, first_in_order};
use crate::engine::error::Result;
use crate::engine::puzzle::{Prediction, Sign};
use crate::host::run::Start;

/// How many failures it takes to be convinced, where the pool holds as many.
const PROOF: usize = 4;

pub struct Inquiry<'a> {
    examiner: &'a Examiner<'a>,
    lineup: &'a Lineup<'a>,
    /// The program's run on each input of the pool, once made.
    trials: Vec<OnceLock<Result<Trial>>>,
    /// How many inputs of each sort to try.
    probes: usize,
}

/// A suspect that the program agrees with.
#[derive(Clone, Copy)]
pub struct Match<'a> {
    pub suspect: &'a Suspect,
    /// Whether it says just where the program fails, not only where it may.
    pub is_exact: bool,
}

impl<'a> Inquiry<'a> {
    pub fn new(examiner: &'a Examiner<'a>, lineup: &'a Lineup<'a>, probes: usize) -> Self {
        Self { examiner, lineup, trials: lineup.pool.iter().map(|_| OnceLock::new()).collect(), probes }
    }

    fn trial(&self, rank: usize) -> Result<&Trial> {
        let run = || {
            self.examiner.examine_within(self.lineup.pool[rank].clone(), self.examiner.brief(), Start::Warm)
        };
        self.trials[rank].get_or_init(run).as_ref().map_err(Clone::clone)
    }

    /// Whether `holds` for the run on each of `ranks`.
    fn all(&self, ranks: &[usize], holds: impl Fn(usize, &Trial) -> Result<bool> + Sync) -> Result<bool> {
        let objection = |&rank: &usize| Ok((!holds(rank, self.trial(rank)?)?).then_some(()));
        Ok(first_in_order(self.examiner.jobs, ranks.iter(), objection)?.is_none())
    }

    fn ranks_where(
        &self,
        suspect: &Suspect,
        is_wanted: impl Fn(usize, &Prediction) -> Result<bool>,
    ) -> Result<Vec<usize>> {
        let mut ranks = Vec::new();
        for rank in 0..self.lineup.pool.len() {
            ranks.extend(is_wanted(rank, self.lineup.prediction(suspect, rank)?)?.then_some(rank));
        }
        Ok(ranks)
    }

    /// Inputs of every size in the pool.
    fn cross_section(&self) -> Vec<usize> {
        spread(&(0..self.lineup.pool.len()).collect::<Vec<_>>(), 2 * self.probes)
    }

    /// Whether the program is right on the small inputs that `is_wanted`.
    pub fn passes_small(&self, is_wanted: impl Fn(&super::Case) -> bool) -> Result<bool> {
        let ranks: Vec<_> =
            self.cross_section().into_iter().filter(|&rank| is_wanted(&self.lineup.pool[rank])).collect();
        self.all(&ranks, |_, trial| Ok(trial.passed() || trial.verdict == Verdict::TimeLimit))
    }

    /// The one modelled mistake that accounts for `failure` and for all else that the program does.
    pub fn identify(&self, failure: &Trial) -> Result<Option<Match<'a>>> {
        let mut rivals = Vec::new();
        for suspect in &self.lineup.suspects {
            rivals
                .extend(self.lineup.forecast_on(suspect, &failure.case)?.allows(failure).then_some(suspect));
        }
        let mut matches: Vec<Match> = Vec::new();
        for &suspect in &rivals {
            if !matches.iter().any(|known| known.suspect.mistake == suspect.mistake && known.is_exact) {
                matches.extend(self.question(suspect, &rivals)?);
            }
        }
        let any_exact = matches.iter().any(|found| found.is_exact);
        matches.retain(|found| found.is_exact == any_exact);
        Ok(matches
            .first()
            .copied()
            .filter(|first| matches.iter().all(|found| found.suspect.mistake == first.suspect.mistake)))
    }

    fn question(&self, suspect: &'a Suspect, rivals: &[&Suspect]) -> Result<Option<Match<'a>>> {
        let agrees = |rank, trial: &Trial| Ok(self.lineup.prediction(suspect, rank)?.allows(trial));
        // The witnesses are few, and most suspects fall on one of them before the whole pool is looked at.
        let is_cheap = |&rank: &usize| {
            self.lineup
                .prediction(suspect, rank)
                .is_ok_and(|prediction| matches!(prediction, Prediction::Right | Prediction::Prints(_)))
        };
        let witnesses: Vec<_> = self.lineup.witnesses.iter().copied().filter(is_cheap).collect();
        if !self.all(&spread(&witnesses, self.probes), agrees)? {
            return Ok(None);
        }

        let sort = |is_wanted: fn(&Prediction) -> bool, count| {
            Ok::<_, crate::engine::error::Error>(spread(
                &self.ranks_where(suspect, |_, prediction| Ok(is_wanted(prediction)))?,
                count,
            ))
        };
        let wrong = [
            sort(|prediction| prediction.is_wrong() && *prediction != Prediction::Hangs, self.probes)?,
            sort(|prediction| *prediction == Prediction::Hangs, PROOF)?,
        ]
        .concat();
        let right = sort(
            |prediction| *prediction == Prediction::Right,
            if self.probes > 20 { 3 * self.probes } else { self.probes },
        )?;
        if !self.all(&interleaved(&right, &wrong), agrees)? {
            return Ok(None);
        }
        for rival in rivals.iter().filter(|rival| rival.mistake != suspect.mistake && !self.is_refuted(rival))
        {
            let parts = |rank, prediction: &Prediction| {
                let theirs = self.lineup.prediction(rival, rank)?;
                Ok(matches!(prediction, Prediction::Right | Prediction::Prints(_))
                    && theirs != prediction
                    && *theirs != Prediction::Unknown)
            };
            if !self.all(&spread(&self.ranks_where(suspect, parts)?, 3), agrees)? {
                return Ok(None);
            }
        }

        let risky = sort(|prediction| *prediction == Prediction::Risky, self.probes.min(18))?;
        self.all(&risky, |_, _| Ok(true))?;
        let failed =
            risky.iter().filter(|&&rank| self.trial(rank).is_ok_and(|trial| !trial.passed())).count();
        let is_exact = risky.is_empty();
        let is_proven = if is_exact {
            !wrong.is_empty()
        } else {
            failed >= PROOF.max(risky.len() / 3) && !right.is_empty()
        };
        Ok(is_proven.then_some(Match { suspect, is_exact }))
    }

    /// Whether a witness has already told `suspect` from the program.
    fn is_refuted(&self, suspect: &Suspect) -> bool {
        let is_against = |&rank: &usize| match (self.lineup.prediction(suspect, rank), self.trial(rank)) {
            (Ok(prediction), Ok(trial)) => !prediction.allows(trial),
            _ => false,
        };
        spread(&self.lineup.witnesses, PROOF).iter().any(is_against)
    }

    /// Whether `sign` shows on several of the program's outputs and is belied by none, `failure` included.
    pub fn shows(&self, sign: Sign, failure: &Trial) -> Result<bool> {
        let reading = |trial: &Trial| match trial.verdict {
            Verdict::Accepted => None,
            Verdict::WrongAnswer => {
                sign(&trial.case.board, &trial.case.expected, &String::from_utf8_lossy(&trial.outcome.stdout))
            }
            _ => Some(false),
        };
        let ranks = if self.probes > 20 {
            spread(&(0..self.lineup.pool.len()).collect::<Vec<_>>(), 8 * self.probes)
        } else {
            self.cross_section()
        };
        if reading(failure) == Some(false)
            || !self.all(&ranks, |_, trial| Ok(reading(trial) != Some(false)))?
        {
            return Ok(false);
        }
        let shown = ranks
            .iter()
            .filter(|&&rank| self.trial(rank).is_ok_and(|trial| reading(trial) == Some(true)))
            .count();
        Ok(shown >= PROOF.min(ranks.len() / 8).max(1))
    }
}

/// Turn about, so that a wrong suspect falls early whichever way it is wrong.
fn interleaved(a: &[usize], b: &[usize]) -> Vec<usize> {
    (0..a.len().max(b.len()))
        .flat_map(|rank| [a.iter().rev().nth(rank), b.get(rank)])
        .flatten()
        .copied()
        .collect()
}
