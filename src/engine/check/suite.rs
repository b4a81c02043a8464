//! The plan's fixed stages made once and for all, for marking a class and for a judge's secret data.

use std::collections::HashSet;
use std::sync::Arc;

use super::case::Case;
use super::plan::{Plan, Planned, Stage};
use crate::engine::batch::{Executor, all_in_order};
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
