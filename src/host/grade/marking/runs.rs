//! Running a program on every case, without waiting out the same limit again and again.
//!
//! A case always gets all the time allowed while one of its groups is still faultless, so a whole group is never
//! lost to a short cut. Once they all have a failure, and the program has been stopped at a limit:
//!
//! - on a small case, other small ones get a short time, and a stage where it keeps being stopped is given up;
//! - on another, the large cases and those that are no smaller count as failed.
//!
//! Where no points depend on them, the heaviest cases are not run either once a program is known to be wrong.

use std::collections::HashMap;

use super::lapse::Lapse;
use crate::engine::batch::{Executor, first_in_order};
use crate::engine::check::{Judge, Stage, Suite, SuiteCase, Trial, Verdict};
use crate::engine::error::Result;
use crate::engine::random::Random;

/// A case is large from this fraction of the largest one's items.
const LARGE: usize = 16;
/// From so many items, a few dozen cases cost more than all the others.
const HEAVY: usize = 50_000;
/// A stage is given up when the program is stopped on so many of its first cases, or on so many in all.
const FIRST_STOPS: usize = 3;
const MOST_STOPS: usize = 24;
/// Without partial marks, no point depends on the rest of the stage.
const MOST_STOPS_FOR_NO_POINTS: usize = 6;

pub struct Rules {
    /// Whether a [`Lapse`] passes.
    pub forgives: bool,
    pub is_partial: bool,
}

#[derive(Default)]
pub struct Runs {
    /// For each case of the suite.
    pub passed: Vec<bool>,
    /// That on the simplest case.
    pub failure: Option<Trial>,
    /// The gravest that was seen, forgiven or not.
    pub lapse: Option<Lapse>,
    /// Whether any answer was wrong or missing, lapses apart.
    pub has_a_real_failure: bool,
    /// Whether some cases count as failed without having been run.
    pub has_skipped: bool,
}

/// What the runs so far let us skip.
#[derive(Default)]
struct Savings {
    has_failed: Vec<bool>,
    /// For each stage, how many small cases were run, and how many of those runs were stopped.
    small_runs: HashMap<Stage, (usize, usize)>,
    /// The items from which cases are not run.
    too_large: Option<usize>,
    most_stops: usize,
}

#[derive(PartialEq)]
enum Time {
    All,
    Short,
    None,
}

impl Savings {
    fn time_for(&self, SuiteCase { stage, case, groups }: &SuiteCase) -> Time {
        let (runs, stops) = self.small_runs.get(stage).copied().unwrap_or_default();
        if groups.iter().any(|&group| !self.has_failed[group]) {
            Time::All
        } else if self.too_large.is_some_and(|items| case.items() >= items) {
            Time::None
        } else if !case.is_small() || self.small_runs.values().all(|&(_, stops)| stops == 0) {
            Time::All
        } else if stops >= self.most_stops || (stops >= FIRST_STOPS && stops == runs) {
            Time::None
        } else {
            Time::Short
        }
    }

    fn count(&mut self, own: &SuiteCase, was_stopped: bool, least_large: usize) {
        if own.case.is_small() {
            let (runs, stops) = self.small_runs.entry(own.stage).or_default();
            (*runs, *stops) = (*runs + 1, *stops + usize::from(was_stopped));
        } else if was_stopped {
            self.too_large =
                Some(own.case.items().min(least_large).min(self.too_large.unwrap_or(usize::MAX)));
        }
    }
}

impl Runs {
    pub async fn of(
        suite: &Suite,
        judge: &Judge<'_>,
        &Rules { forgives, is_partial }: &Rules,
        executor: &dyn Executor,
    ) -> Result<Self> {
        let cases = &suite.cases;
        let (mut order, least_large) = order(cases);
        order.retain(|&index| !cases[index].groups.is_empty());
        let mut savings = Savings {
            has_failed: vec![false; judge.puzzle.spec().groups.len()],
            most_stops: if is_partial { MOST_STOPS } else { MOST_STOPS_FOR_NO_POINTS },
            ..Savings::default()
        };
        let mut runs = Self { passed: vec![false; cases.len()], ..Self::default() };
        let (mut rest, mut simplest) = (&order[..], usize::MAX);
        while !rest.is_empty() {
            let fails = async |&index: &usize| {
                let case = cases[index].case.clone();
                Ok(match savings.time_for(&cases[index]) {
                    Time::All => judge.judge(case).await?.if_failed(),
                    Time::Short => judge.judge_briefly(case).await?.if_failed(),
                    Time::None => None,
                })
            };
            let found = first_in_order(executor, rest.iter(), fails).await?;
            let before = &rest[..found.as_ref().map_or(rest.len(), |(position, _)| *position)];
            let passed: Vec<_> =
                before.iter().filter(|&&index| savings.time_for(&cases[index]) != Time::None).collect();
            runs.has_skipped |= passed.len() < before.len();
            for &index in passed {
                runs.passed[index] = true;
                savings.count(&cases[index], false, least_large);
            }
            let Some((position, trial)) = found else { break };
            let (index, lapse) = (rest[position], Lapse::of(&trial, judge).await?);
            rest = &rest[position + 1..];

            let was_stopped =
                matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit);
            savings.count(&cases[index], was_stopped, least_large);
            if lapse.is_none() && !is_partial {
                savings.too_large = Some(savings.too_large.map_or(HEAVY, |items| items.min(HEAVY)));
            }
            runs.lapse = runs.lapse.max(lapse);
            runs.has_a_real_failure |= lapse.is_none();
            runs.passed[index] = forgives && lapse.is_some();
            if !runs.passed[index] {
                cases[index].groups.iter().for_each(|&group| savings.has_failed[group] = true);
                // A run that was cut short proves nothing by itself.
                if index < simplest && (!trial.timed_out() || trial.time_given >= judge.limits.cpu) {
                    (simplest, runs.failure) = (index, Some(trial));
                }
            }
        }
        Ok(runs)
    }
}

/// The order of the runs, and the items from which a case is large.
///
/// Small cases are shuffled, so that the first few stand for all. The others grow, but the large ones come
/// from the largest: a slow program then meets its limit at once, rather than come near it many times.
fn order(cases: &[SuiteCase]) -> (Vec<usize>, usize) {
    let small = cases.partition_point(|own| own.case.is_small());
    let most_items = cases.last().map_or(0, |last| last.case.items());
    let large = cases.partition_point(|own| own.case.items() < most_items / LARGE).max(small);
    let mut order: Vec<_> = (0..cases.len()).collect();
    Random::new(0, 0).shuffle(&mut order[..small]);
    order[large..].reverse();
    (order, cases.get(large).map_or(usize::MAX, |first| first.case.items()))
}
