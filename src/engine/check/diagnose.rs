//! Which name a confirmed failure gets. The surest explanation comes first.

use super::context::Context;
use super::growth::Growth;
use super::habits::Habits;
use super::judge::Trial;
use super::matcher::{Match, Matcher};
use super::symptoms::{self, Diagnosis};
use crate::engine::batch::all_in_order;
use crate::engine::error::Result;

/// `known` is the modelled mistake that the program has been seen to make, if any.
pub async fn diagnose(
    context: Context<'_>,
    matcher: &Matcher<'_>,
    trial: &Trial,
    known: Option<Match<'_>>,
) -> Result<Option<Diagnosis>> {
    let (matrix, habits) = (&context.plan.matrix, Habits { context, matcher, failure: trial });
    if let Some(habit) = habits.of_a_right_answer().await? {
        return Ok(Some(habit));
    }
    if let Some(Match { model, .. }) = known
        && matcher.may_explain(model, trial).await?
    {
        return Ok(Some((&matrix.mistakes[model.mistake]).into()));
    }
    if let Some(habit) = habits.of_a_wrong_one().await? {
        return Ok(Some(habit));
    }
    if let Some(crash) = symptoms::of_crash(&trial.outcome) {
        return Ok(Some(crash));
    }
    if matcher.shows(&symptoms::has_extra_words, trial).await? {
        return Ok(Some(symptoms::extra_output()));
    }
    for mistake in matrix.mistakes.iter() {
        if let Some(sign) = &mistake.sign
            && matcher.shows(sign, trial).await?
        {
            return Ok(Some(mistake.into()));
        }
    }
    let input = context.plan.generator.model.parse(&trial.case.input).map(|parsed| parsed.describe());
    let is_a_matter_of_size = is_a_matter_of_size(context, matcher, trial).await?;
    Ok(input.filter(|_| is_a_matter_of_size).map(|input| symptoms::fails_when_large(&input)))
}

/// A program is too slow only if it is right on the small inputs that it gets through.
pub async fn too_slow(
    context: Context<'_>,
    matcher: &Matcher<'_>,
    growth: Option<&Growth>,
) -> Result<Option<Diagnosis>> {
    let passed = growth.and_then(|growth| growth.passes.last()).map_or(0, |&(size, _)| size);
    let is_right = matcher.passes_below(passed.max(context.least_size() + 3)).await?;
    let largest = *context.judge.puzzle.model().sizes().end();
    Ok(is_right.then(|| symptoms::too_slow(growth, context.judge.limits.cpu, largest)))
}

/// Whether smaller inputs pass, and this one is either large or typical of its size in failing.
async fn is_a_matter_of_size(context: Context<'_>, matcher: &Matcher<'_>, trial: &Trial) -> Result<bool> {
    const TRIES: usize = 10;
    let (generator, size) = (&context.plan.generator, trial.case.measure.size);
    if size < context.least_size() + 7 || !matcher.passes_below(size).await? {
        return Ok(false);
    }
    if context.is_large(&trial.case) {
        return Ok(true);
    }
    let larger = (0..4 * TRIES as u64)
        .filter_map(|stream| generator.model.varied(generator.seed, stream, size + 2..=size + 2));
    let fails = all_in_order(context.executor, larger, async |recipe| {
        // A thin map is not larger in the way that may matter.
        let Some(case) = generator.make(recipe).await?.filter(|case| case.items() >= trial.case.items())
        else {
            return Ok(None);
        };
        Ok(Some(!context.judge.judge_briefly(case).await?.passed()))
    });
    let fails: Vec<_> = fails.await?.into_iter().flatten().collect();
    Ok(fails.len() >= TRIES / 2 && 2 * fails.iter().filter(|&&fails| fails).count() >= fails.len())
}
