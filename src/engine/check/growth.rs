//! How a program's time grows with the size, on the kind of input that it finds hardest.

use std::sync::Arc;
use std::time::Duration;

use super::context::Context;
use super::judge::Trial;
use crate::engine::batch::all_in_order;
use crate::engine::error::Result;
use crate::engine::model::Recipe;
use crate::engine::program::Start;

pub struct Growth {
    /// The kind of input.
    pub label: String,
    /// The sizes at which it passed, rising, each with its time beyond starting up.
    pub passes: Vec<(usize, Duration)>,
    /// The first trial that did not pass in the time that it was given.
    pub stop: Option<Trial>,
}

impl Growth {
    /// Climbs from a small size with `recipe` until the time can be measured, then with the slowest kind at
    /// that size. No run gets more than a sixth of the limit, so the whole takes well under one.
    pub async fn measure(context: Context<'_>, recipe: Arc<dyn Recipe>) -> Result<Self> {
        let (Context { plan, judge, executor }, limit) = (context, context.judge.limits.cpu);
        let mut growth = Self { label: recipe.label(), passes: Vec::new(), stop: None };
        growth.climb(context, &*recipe, context.least_size(), limit / 400).await?;
        let (Some(&(size, time)), None) = (growth.passes.last(), &growth.stop) else { return Ok(growth) };

        let stress = plan.generator.model.stress_cases(plan.generator.seed, judge.puzzle).await?;
        let others = all_in_order(executor, stress.into_iter().rev().take(12), async |other| {
            let Some(case) = plan.generator.make(other.scaled_to(size)).await? else { return Ok(None) };
            let trial = judge.judge_within(case, time_given(context) / 4, Start::Warm).await?;
            Ok((trial.passed() || trial.timed_out()).then(|| (work(context, &trial), other)))
        });
        let slowest = others
            .await?
            .into_iter()
            .flatten()
            .filter(|(own, _)| *own > time * 5 / 4)
            .max_by_key(|(own, _)| *own);
        let (from, recipe) = match slowest {
            Some((_, other)) => {
                growth = Self { label: other.label(), passes: Vec::new(), stop: None };
                (context.least_size(), other)
            }
            None => (size, recipe),
        };
        growth.climb(context, &*recipe, from, limit / 30).await?;
        Ok(growth)
    }

    /// Goes up from `size` until a run takes `enough`, or fails.
    async fn climb(
        &mut self,
        context: Context<'_>,
        recipe: &dyn Recipe,
        mut size: usize,
        enough: Duration,
    ) -> Result<()> {
        while size < recipe.size() && self.passes.last().is_none_or(|&(_, time)| time < enough) {
            size = (size + 1 + size / 3).min(recipe.size());
            let Some(case) = context.plan.generator.make(recipe.scaled_to(size)).await? else { continue };
            // One step up multiplies the time by far less, unless a loop has become endless.
            let leap = self.passes.last().map_or(Duration::ZERO, |&(_, time)| 60 * time);
            let time = leap.max(3 * context.judge.short_timeout()).min(time_given(context));
            let trial = context.judge.judge_within(case, time, Start::Warm).await?;
            if !trial.passed() {
                self.stop = Some(trial);
                break;
            }
            self.passes.push((trial.case.measure.size, work(context, &trial)));
        }
        Ok(())
    }

    /// Whether the time rose towards `limit`, rather than leaping to it as an endless loop makes it.
    pub fn is_gradual(&self, limit: Duration) -> bool {
        self.passes.last().is_some_and(|&(_, time)| time > (limit / 400).max(Duration::from_millis(10)))
    }

    /// The power of the size that the time follows, from the last two sizes that are far enough apart.
    pub fn exponent(&self) -> Option<f64> {
        let &(large, long) = self.passes.last()?;
        let &(small, short) = self.passes.iter().rev().find(|&&(size, _)| 5 * size <= 3 * large)?;
        (short > Duration::from_micros(500) && long > short)
            .then(|| long.div_duration_f64(short).ln() / (large as f64 / small as f64).ln())
    }
}

fn work(context: Context, trial: &Trial) -> Duration {
    trial.outcome.cpu.saturating_sub(context.judge.start_up().unwrap_or_default())
}

fn time_given(context: Context) -> Duration {
    (context.judge.limits.cpu / 6).max(4 * context.judge.short_timeout())
}
