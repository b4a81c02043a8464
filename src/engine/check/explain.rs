//! From a failure to the simplest one like it, confirmed, with the name of the mistake if it is known.

use std::sync::Arc;

use super::context::Context;
use super::diagnose::{diagnose, too_slow};
use super::growth::Growth;
use super::judge::Trial;
use super::matcher::Matcher;
use super::minimise::{scale_down, shrink};
use super::symptoms::Diagnosis;
use crate::engine::clock::Deadline;
use crate::engine::error::Result;
use crate::engine::program::{Run, Start};

#[derive(Clone, Debug)]
pub struct Failure {
    pub trial: Trial,
    pub mistake: Option<Diagnosis>,
    /// False if the program passed when run again on the same input, from a cold start.
    pub is_repeatable: bool,
}

pub async fn explain(context: Context<'_>, found: Trial, deadline: Deadline<'_>) -> Result<Failure> {
    let (matcher, limit) = (Matcher::new(context), context.judge.limits.cpu);
    let growth = match found.case.recipe.clone().filter(|_| found.timed_out()) {
        Some(recipe) => Some(Growth::measure(context, recipe).await?),
        None => None,
    };
    if let Some(growth) = growth.as_ref().filter(|growth| growth.is_gradual(limit)) {
        // A small input that was only suspected of being endless may be slow, yet within the limit.
        let (trial, is_repeatable) = match found.time_given < limit {
            true => context
                .judge
                .judge(found.case.clone())
                .await?
                .if_failed()
                .map_or((found, false), |own| (own, true)),
            false => (found, true),
        };
        return Ok(Failure {
            trial,
            mistake: too_slow(context, &matcher, Some(growth)).await?,
            is_repeatable,
        });
    }

    // The shrinker's runs are brief, so what it finds may yet be cleared. This is the fallback.
    let sure = match growth.as_ref().and_then(|growth| growth.stop.clone()) {
        Some(stop) if stop.timed_out() => stop,
        _ if found.timed_out() => found.clone(),
        _ => scale_down(context, found.clone(), deadline).await?,
    };
    let early = if context.is_large(&sure.case) { None } else { matcher.identify(&sure).await? };
    let is_worth_shrinking = !sure.timed_out() || sure.case.is_small();
    let simplest =
        if is_worth_shrinking { shrink(context, sure.clone(), early, deadline).await? } else { sure.clone() };
    let (trial, is_repeatable) = confirm(context, vec![simplest.clone(), sure.clone(), found]).await?;

    let mistake = if !is_repeatable {
        None
    } else if trial.timed_out() && !(trial.case.is_small() && Arc::ptr_eq(&trial.case, &simplest.case)) {
        // What looked endless in a brief run came to an end in a full one.
        too_slow(context, &matcher, growth.as_ref()).await?
    } else if context.is_large(&sure.case) && !context.is_large(&trial.case) {
        diagnose(context, &matcher, &trial, matcher.identify(&trial).await?).await?
    } else {
        diagnose(context, &matcher, &trial, early).await?
    };
    Ok(Failure { trial, mistake, is_repeatable })
}

/// The mistake behind a failure that is to be shown as it is.
pub async fn name_mistake(context: Context<'_>, failure: &Trial) -> Result<Option<Diagnosis>> {
    let matcher = Matcher::new(context);
    if failure.timed_out() && !failure.case.is_small() {
        return too_slow(context, &matcher, None).await;
    }
    let known = if context.is_large(&failure.case) { None } else { matcher.identify(failure).await? };
    diagnose(context, &matcher, failure, known).await
}

/// The first of `candidates` that fails again as a judge would run it, or else the last.
async fn confirm(context: Context<'_>, mut candidates: Vec<Trial>) -> Result<(Trial, bool)> {
    let judge = context.judge;
    candidates.dedup_by(|later, earlier| {
        Arc::ptr_eq(&later.case, &earlier.case) && later.time_given <= earlier.time_given
    });
    for candidate in &candidates {
        // A cold start is no faster than a warm one, so a whole time limit need not be waited out twice.
        if candidate.timed_out() && candidate.time_given >= judge.limits.cpu {
            return Ok((candidate.clone(), true));
        }
        if let Some(endless) = judge.if_proved_endless(candidate).await? {
            return Ok((endless, true));
        }
        let case = &candidate.case;
        let time =
            if candidate.timed_out() && case.is_small() { judge.endless_timeout() } else { judge.limits.cpu };
        let run = Run {
            start: Start::Cold,
            keeps_all_stderr: true,
            ..judge.run_within(case.input.as_bytes(), time)
        };
        if let Some(cold) = judge.judge_run(case.clone(), run).await?.if_failed() {
            return Ok((cold, true));
        }
    }
    Ok((candidates.swap_remove(candidates.len() - 1), false))
}
