//! Running the plan, stage by stage, until an input breaks the program.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::case::Case;
use super::context::Context;
use super::explain::{Failure, explain};
use super::judge::{Trial, Verdict};
use super::plan::{Planned, Stage};
use crate::engine::batch::{first_in_order, lock};
use crate::engine::clock::{Clock, Deadline};
use crate::engine::error::Result;
use crate::engine::program::{Start, seconds};
use crate::text::Text;

/// Minimising is bounded in tries, and this only guards against a program that is slow on every one.
const MINIMISING: Duration = Duration::from_secs(40);
/// For a far-fetched input, on which a time-out proves nothing and is not worth a long wait.
const FAR_FETCHED_TIME: Duration = Duration::from_secs(1);

pub struct Search<'a> {
    /// The case that failed last time, to try before all others.
    pub first: Option<Arc<Case>>,
    pub random: RandomCases,
    pub clock: &'a dyn Clock,
}

#[derive(Clone, Copy)]
pub enum RandomCases {
    For(Duration),
    Exactly(usize),
}

#[derive(Clone, Copy)]
pub enum SearchEvent {
    Ran(Stage),
    Minimising,
}

#[derive(Clone, Default)]
pub struct SearchStats {
    /// The cases of each stage that was reached, the failing one included.
    pub tried: Vec<(Stage, usize)>,
    /// How many random inputs to ask for to reach the one that failed, illegal ones included.
    pub random_needed: Option<usize>,
    /// How many of them had no known answer, and were only timed.
    pub only_timed: usize,
    /// The most that any run took.
    pub cpu: Duration,
    pub memory: u64,
    pub largest_size: usize,
}

impl SearchStats {
    pub fn cases(&self) -> usize {
        self.tried.iter().map(|(_, count)| count).sum()
    }

    pub fn count(&mut self, stage: Stage, cases: usize) {
        match self.tried.iter_mut().find(|(own, _)| *own == stage) {
            Some((_, count)) => *count += cases,
            None => self.tried.extend((cases > 0).then_some((stage, cases))),
        }
    }

    pub fn record(&mut self, trial: &Trial) {
        self.only_timed += usize::from(trial.case.expected.is_none());
        self.cpu = self.cpu.max(trial.outcome.cpu);
        self.memory = self.memory.max(trial.outcome.peak_memory);
        self.largest_size = self.largest_size.max(trial.case.measure.size);
    }
}

/// Searches, adds what it ran to `stats`, and explains what is caught.
///
/// A small input that runs far too long is at first only suspected, so that an endless loop is waited out
/// once, on the smallest input. If that run ends, the search starts over with all the time allowed.
pub async fn investigate(
    context: Context<'_>,
    search: &Search<'_>,
    on_event: impl Fn(SearchEvent) + Sync,
    stats: &mut SearchStats,
) -> Result<Option<Failure>> {
    let mut is_hasty = true;
    loop {
        let searcher =
            Searcher { context, search, on_event: &on_event, is_hasty, stats: Mutex::new(stats.clone()) };
        let failure = match searcher.run().await? {
            None => None,
            Some(caught) => {
                on_event(SearchEvent::Minimising);
                let is_suspicion = caught.timed_out() && caught.time_given < context.judge.limits.cpu;
                let failure = explain(context, caught, Deadline::after(search.clock, MINIMISING)).await?;
                if is_suspicion && !failure.is_repeatable {
                    is_hasty = false;
                    continue;
                }
                Some(failure)
            }
        };
        *stats = lock(&searcher.stats).clone();
        return Ok(failure);
    }
}

/// Whether the search finds nothing.
pub async fn passes(context: Context<'_>, search: &Search<'_>) -> Result<bool> {
    Ok(Searcher { context, search, on_event: &drop, is_hasty: false, stats: Mutex::default() }
        .run()
        .await?
        .is_none())
}

struct Searcher<'a> {
    context: Context<'a>,
    search: &'a Search<'a>,
    on_event: &'a (dyn Fn(SearchEvent) + Sync),
    is_hasty: bool,
    stats: Mutex<SearchStats>,
}

impl Searcher<'_> {
    async fn run(&self) -> Result<Option<Trial>> {
        let Context { plan, executor, .. } = self.context;
        let (early, late) = Stage::FIXED.split_at(4);
        let mut may_look_ahead = true;
        for &stage in [&[Stage::LastFailure], early, &[Stage::Random], late].concat().iter() {
            // They are the same within every model.
            let is_run_once = matches!(stage, Stage::LastFailure | Stage::Samples | Stage::NearSamples);
            if is_run_once && lock(&self.stats).tried.iter().any(|&(own, _)| own == stage) {
                continue;
            }
            let listed = match stage {
                Stage::LastFailure => self.search.first.clone().map(Planned::Ready).into_iter().collect(),
                _ => plan.stage(stage, executor).await?,
            };
            let deadline =
                self.time_for(stage).map_or(Deadline::NEVER, |time| Deadline::after(self.search.clock, time));
            let planned = |index: usize| match (stage, self.search.random) {
                _ if deadline.has_passed() => None,
                (Stage::Random, RandomCases::Exactly(count)) if index >= count => None,
                (Stage::Random, _) => plan.generator.random(index).map(Planned::Recipe),
                _ => listed.get(index).cloned(),
            };
            let mut next = 0;
            let watches_time = |may_look_ahead| may_look_ahead && stage != Stage::Large;
            while let Some((index, trial)) =
                self.first_stop(stage, (next..).map_while(planned), watches_time(may_look_ahead)).await?
            {
                if !trial.passed() {
                    lock(&self.stats).random_needed = (stage == Stage::Random).then_some(next + index + 1);
                    return Ok(Some(trial));
                }
                (next, may_look_ahead) = (next + index + 1, false);
                if let Some(time_out) = self.look_ahead().await? {
                    return Ok(Some(time_out));
                }
            }
        }
        Ok(None)
    }

    /// A user's reference may be slow on every input, so against one even the fixed stages are cut short.
    fn time_for(&self, stage: Stage) -> Option<Duration> {
        let (budget, usual) = match self.search.random {
            RandomCases::For(budget) => (Some(budget), budget.max(Duration::from_secs(1))),
            RandomCases::Exactly(_) => (None, Duration::from_secs(10)),
        };
        match (stage, &self.context.judge.puzzle.spec().format) {
            (Stage::Random, _) => budget,
            (Stage::NearSamples | Stage::Tiny | Stage::Sweep, Some(_)) => Some(usual),
            (Stage::Large, Some(format)) if format.is_guessed => Some(3 * usual),
            _ => None,
        }
    }

    /// `None` if the program fails for want of time or memory, or with no answer to hold it to, on an input
    /// that no judge may ever set.
    async fn try_case(&self, case: Arc<Case>, time: Duration) -> Result<Option<Trial>> {
        let judge = self.context.judge;
        if !judge.puzzle.is_far_fetched(&case.input) {
            return judge.judge_within(case, time, Start::Warm).await.map(Some);
        }
        let trial = judge.judge_within(case, FAR_FETCHED_TIME + judge.short_timeout(), Start::Warm).await?;
        let failed = match trial.verdict {
            Verdict::TimeLimit => text!(
                "took over {time}",
                "a pris plus de {time}",
                time = seconds(FAR_FETCHED_TIME.min(trial.time_given))
            ),
            Verdict::MemoryLimit => Text::new("ran out of memory", "a manqué de mémoire"),
            Verdict::OutputLimit => Text::new("printed too much", "a trop affiché"),
            Verdict::Crash if trial.case.expected.is_none() => Text::new("crashed", "a planté"),
            _ => return Ok(Some(trial)),
        };
        judge.puzzle.set_aside(&trial.case.input, failed);
        Ok(None)
    }

    /// The first trial that fails or, if `watches_time`, that is slow enough to foretell a time-out.
    async fn first_stop(
        &self,
        stage: Stage,
        planned: impl Iterator<Item = Planned> + Send,
        watches_time: bool,
    ) -> Result<Option<(usize, Trial)>> {
        let (Context { plan, judge, executor }, ran) = (self.context, Mutex::new(Vec::new()));
        let most_items = plan.most_items();
        let stop = first_in_order(executor, planned.enumerate(), async |(index, planned)| {
            let Some(case) = plan.make(planned).await? else { return Ok(None) };
            let time =
                if self.is_hasty && case.is_small() { 3 * judge.short_timeout() } else { Duration::MAX };
            let Some(trial) = self.try_case(case, time).await? else { return Ok(None) };
            (self.on_event)(SearchEvent::Ran(stage));
            lock(&ran).push(index);
            lock(&self.stats).record(&trial);
            Ok((!trial.passed() || (watches_time && judge.foretells_a_time_out(&trial, most_items)))
                .then_some(trial))
        })
        .await?;
        // Other lanes may have gone further.
        let last = stop.as_ref().map_or(usize::MAX, |(index, _)| *index);
        lock(&self.stats).count(stage, lock(&ran).iter().filter(|&&index| index <= last).count());
        Ok(stop)
    }

    /// Runs the most trying inputs at once, rather than wait longer and longer on the way to them. Only a
    /// time-out counts: any other failure keeps its turn, which no timing may change.
    async fn look_ahead(&self) -> Result<Option<Trial>> {
        let Context { plan, executor, .. } = self.context;
        let hardest: Vec<_> = plan.stage(Stage::Large, executor).await?.into_iter().rev().take(4).collect();
        // Two by two, or a lane that passes just before the other times out would start a new wait.
        for (turn, pair) in hardest.chunks(2).enumerate() {
            let time_out = first_in_order(executor, pair.iter().cloned(), async |planned| {
                let Some(case) = plan.make(planned).await? else { return Ok(None) };
                Ok(self.try_case(case, Duration::MAX).await?.filter(Trial::timed_out))
            });
            if let Some((index, trial)) = time_out.await? {
                lock(&self.stats).count(Stage::Large, 2 * turn + index + 1);
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }
}
