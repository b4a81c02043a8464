//! The plan's fixed stages made once and for all, for marking a class and for a judge's secret data.

use std::collections::HashSet;
use std::sync::Arc;

use super::case::Case;
use super::judge::{Judge, Trial};
use super::plan::{Plan, Planned, Stage};
use crate::engine::batch::{Executor, all_in_order, first_in_order};
use crate::engine::error::Result;
use crate::engine::model::InputModel;

/// How many random inputs each group of points gets.
const RANDOM: usize = 40;
/// How many of its own tiniest inputs a narrower group adds.
const TINY: usize = 40;

pub struct Suite {
    /// From the simplest.
    pub cases: Vec<SuiteCase>,
    /// The inputs that each group of points admits, if any.
    groups: Vec<Option<Arc<dyn InputModel>>>,
}

pub struct SuiteCase {
    pub stage: Stage,
    pub case: Arc<Case>,
    /// The indices of the groups that hold it.
    pub groups: Vec<usize>,
}

impl Suite {
    /// All that `check` runs whatever the time, and as much again within the limits of each group.
    pub async fn new(plan: &Plan<'_>, executor: &dyn Executor) -> Result<Self> {
        let (generator, mut cases) = (&plan.generator, Vec::new());
        let own = &generator.puzzle.spec().groups;
        let groups = own.iter().map(|group| generator.model.narrowed(&group.limits, None)).collect();
        let mut suite = Self { cases: Vec::new(), groups };
        for stage in Stage::FIXED.into_iter().chain([Stage::Random]) {
            cases.extend(made(plan, stage, usize::MAX, executor).await?);
        }
        for (_, model) in own.iter().zip(&suite.groups).filter(|(group, _)| !group.limits.is_empty()) {
            let Some(model) = model else { continue };
            let narrow = plan.within(model.clone(), executor).await?;
            for (stage, most) in [
                (Stage::Witnesses, usize::MAX),
                (Stage::Tiny, TINY),
                (Stage::Random, RANDOM),
                (Stage::Large, usize::MAX),
            ] {
                cases.extend(made(&narrow, stage, most, executor).await?);
            }
            // A narrower size has bounds of its own, but the other sizes have been swept.
            if model.sizes() != generator.model.sizes() {
                cases.extend(made(&narrow, Stage::Sweep, usize::MAX, executor).await?);
            }
        }
        cases.sort_by(|(_, a), (_, b)| a.measure.complexity.cmp(&b.measure.complexity));
        let mut seen = HashSet::new();
        let distinct = cases.iter().filter(|(_, case)| seen.insert(&case.input));
        suite.cases = distinct
            .map(|(stage, case)| SuiteCase {
                stage: *stage,
                case: case.clone(),
                groups: suite.groups_of(case),
            })
            .collect();
        Ok(suite)
    }

    /// The indices of the groups that hold `case`.
    pub fn groups_of(&self, case: &Case) -> Vec<usize> {
        let admits = |model: &Arc<dyn InputModel>| {
            model.parse(&case.input).is_some_and(|own| own.violations().is_empty())
        };
        (0..self.groups.len()).filter(|&index| self.groups[index].as_ref().is_some_and(admits)).collect()
    }

    /// Which groups a program loses, and its first failure.
    ///
    /// A case whose groups are all lost is not run. Once the program looks too slow, the cases run from the
    /// largest, so that it meets its time limit once for each group and not on the whole way there.
    pub async fn lost_groups(
        &self,
        judge: &Judge<'_>,
        executor: &dyn Executor,
    ) -> Result<(Vec<bool>, Option<Trial>)> {
        let most_items = self.cases.last().map_or(0, |last| last.case.items());
        let (mut is_lost, mut failures) = (vec![false; self.groups.len()], Vec::new());
        let (mut rest, mut is_reversed): (Vec<_>, _) = (self.cases.iter().collect(), false);
        loop {
            let stops = async |own: &&SuiteCase| {
                if own.groups.iter().all(|&group| is_lost[group]) {
                    return Ok(None);
                }
                let trial = judge.judge(own.case.clone()).await?;
                let looks_slow = !is_reversed && judge.foretells_a_time_out(&trial, most_items);
                Ok((looks_slow || !trial.passed()).then_some(trial))
            };
            let Some((index, trial)) = first_in_order(executor, rest.iter(), stops).await? else { break };
            let stopped_at = rest[index];
            rest.drain(..=index);
            if trial.passed() {
                is_reversed = true;
                rest.reverse();
            } else {
                stopped_at.groups.iter().for_each(|&group| is_lost[group] = true);
                failures.push(trial);
            }
        }
        Ok((
            is_lost,
            failures.into_iter().min_by(|a, b| a.case.measure.complexity.cmp(&b.case.measure.complexity)),
        ))
    }
}

async fn made(
    plan: &Plan<'_>,
    stage: Stage,
    most: usize,
    executor: &dyn Executor,
) -> Result<Vec<(Stage, Arc<Case>)>> {
    let planned = match stage {
        Stage::Random => {
            (0..RANDOM).filter_map(|index| plan.generator.random(5 * index)).map(Planned::Recipe).collect()
        }
        _ => plan.stage(stage, executor).await?,
    };
    let cases =
        all_in_order(executor, planned.into_iter().take(most), async |planned| plan.make(planned).await)
            .await?;
    Ok(cases.into_iter().flatten().map(|case| (stage, case)).collect())
}
