//! From a failure to the simplest one like it: a smaller input of the same kind first, then the shrinker.

use std::sync::Arc;

use super::case::Case;
use super::context::Context;
use super::effort::Effort;
use super::judge::{Trial, Verdict};
use super::matcher::Match;
use super::shrink::Shrinker;
use crate::engine::batch::Sequential;
use crate::engine::clock::Deadline;
use crate::engine::error::Result;
use crate::engine::model::Recipe;
use crate::engine::puzzle::Prediction;

/// The smallest input of the failure's own kind that fails alike, or of one of the most trying kinds: what
/// overflows on a large maze may do so on a much smaller winding map, and no edit leads from one to the other.
pub async fn scale_down(context: Context<'_>, mut failure: Trial, deadline: Deadline<'_>) -> Result<Trial> {
    let generator = &context.plan.generator;
    let Some(own) = failure.case.recipe.clone().filter(|_| context.is_large(&failure.case)) else {
        return Ok(failure);
    };
    let mut items = 2 * context.effort().items;
    failure = bisect(context, failure, &*own, &mut items, deadline).await?;
    for design in generator.model.stress_cases(generator.seed, generator.puzzle).await?.iter().rev().take(4) {
        if !context.is_large(&failure.case) || items < 4 * failure.case.items() || deadline.has_passed() {
            break;
        }
        let recipe = design.scaled_to(failure.case.measure.size - 1);
        let Some(case) = generator.make(recipe.clone()).await? else { continue };
        items = items.saturating_sub(case.items());
        if case.items() > 4 * failure.case.items() {
            continue;
        }
        let trial = context.judge.judge(case).await?;
        if trial.fails_like(&failure) {
            let smaller = bisect(context, trial, &*recipe, &mut items, deadline).await?;
            failure = std::cmp::min_by_key(failure, smaller, |trial| trial.case.items());
        }
    }
    Ok(failure)
}

/// Climbs from a small size until the program fails, then closes in on the size where it starts to.
async fn bisect(
    context: Context<'_>,
    mut failure: Trial,
    recipe: &dyn Recipe,
    items: &mut usize,
    deadline: Deadline<'_>,
) -> Result<Trial> {
    let (mut good, mut bad) = (context.least_size(), recipe.size().min(failure.case.measure.size));
    while bad > good + 1 && *items > 0 && !deadline.has_passed() {
        let size = (good + 1 + good / 2).min(good.midpoint(bad));
        good = match context.plan.generator.make(recipe.scaled_to(size)).await? {
            None => size,
            Some(case) => {
                *items = items.saturating_sub(case.items());
                match context.judge.judge(case).await? {
                    trial if trial.passed() => size,
                    trial if trial.fails_like(&failure) && trial.case.items() <= failure.case.items() => {
                        (failure, bad) = (trial, size);
                        good
                    }
                    _ => break,
                }
            }
        };
    }
    Ok(failure)
}

/// `known` is the mistake that the program has been seen to make, if any.
pub async fn shrink(
    context: Context<'_>,
    mut failure: Trial,
    known: Option<Match<'_>>,
    deadline: Deadline<'_>,
) -> Result<Trial> {
    let (Context { plan, judge, executor }, like, mut effort) = (context, failure.clone(), context.effort());
    let still_fails = async |case: Arc<Case>| {
        // A wrong answer is not traded for an endless loop, so no small input is worth a long wait.
        let trial =
            match like.timed_out() || (case.is_small() && like.outcome.cpu < judge.short_timeout() / 2) {
                true => judge.judge_briefly(case).await?,
                false => judge.judge(case).await?,
            };
        Ok(trial.fails_like(&like).then_some(trial))
    };
    // A model runs thousands of times faster than the program, so let it do the searching.
    if let Some(Match { model, is_exact: true }) = known.filter(|_| !judge.puzzle.spec().is_costly) {
        let model_fails = async |case: Arc<Case>| {
            let prediction = plan.matrix.predict(model, &case).await?;
            let is_alike = like.verdict == Verdict::WrongAnswer
                || matches!(prediction, Prediction::Fails | Prediction::Hangs);
            Ok((prediction.is_wrong() && is_alike).then_some(case))
        };
        let means = (&Sequential as _, Effort::WITHOUT_RUNS, deadline);
        let confirmed =
            match Shrinker::shrink(&plan.generator, failure.case.clone(), means, model_fails).await? {
                Some(simplest) => still_fails(simplest).await?,
                None => Some(failure.clone()),
            };
        if let Some(confirmed) = confirmed {
            (failure, effort) =
                (confirmed, Effort { edits: effort.edits / 8, restarts: effort.restarts / 12, ..effort });
        }
    }
    let simplest =
        Shrinker::shrink(&plan.generator, failure.case.clone(), (executor, effort, deadline), still_fails);
    Ok(simplest.await?.unwrap_or(failure))
}
