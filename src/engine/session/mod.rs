//! One whole check, as one call: the only door that a front end needs.
//!
//! ```text
//! build and plan -> search -> explain -> Observer::judged -> locate -> Observer::located -> prove a repair
//! ```

mod given;
mod places;

use std::time::Duration;

pub use given::GivenInput;

use crate::engine::batch::{Executor, both};
use crate::engine::check::{
    Context, Failure, Generator, Judge, Plan, RandomCases, Search, SearchEvent, SearchStats, investigate,
};
use crate::engine::clock::Clock;
use crate::engine::error::Result;
use crate::engine::executable::{Compiled, LimitOverrides};
use crate::engine::locate::Parser;
use crate::engine::program::Builder;
use crate::engine::puzzle::Puzzle;
use crate::engine::report::{Finding, Report};

pub struct Options {
    pub seed: u64,
    pub random: RandomCases,
    /// No generated input is larger.
    pub size: Option<usize>,
    pub limits: LimitOverrides,
    /// The most time spent looking for the line.
    pub locate: Duration,
    /// Whether to prove a repair, and report it.
    pub fix: bool,
    /// A repair is proven on no larger input, where programs run too slowly for the largest.
    pub repair_size: Option<usize>,
    /// If there are any, they are run in place of the plan.
    pub inputs: Vec<GivenInput>,
    /// A legal input to try before all others, such as the last one that failed.
    pub first: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 1,
            random: RandomCases::For(Duration::from_secs(5)),
            size: None,
            limits: LimitOverrides::default(),
            locate: Duration::from_secs(10),
            fix: false,
            repair_size: None,
            inputs: Vec::new(),
            first: None,
        }
    }
}

/// All that touches the world.
#[derive(Clone, Copy)]
pub struct Platform<'a> {
    /// For variants of the program, which nobody wrote: it confines them where it can.
    pub builder: &'a dyn Builder,
    pub parser: &'a dyn Parser,
    pub executor: &'a dyn Executor,
    pub clock: &'a dyn Clock,
}

#[derive(Clone, Copy)]
pub enum Progress {
    Building,
    Searching(SearchEvent),
    Locating,
    ProvingRepair,
}

/// Follows a check, so that each thing is told as soon as it is known.
pub trait Observer: Sync {
    fn progress(&self, _: Progress) {}

    /// The verdict and the counterexample will not change. Returns whether to look for the line.
    fn judged(&self, _: &Report) -> bool {
        true
    }

    /// Nor will the places.
    fn located(&self, _: &Report) {}
}

pub struct Session<'a> {
    pub puzzle: &'a dyn Puzzle,
    pub options: &'a Options,
    pub platform: Platform<'a>,
    pub observer: &'a dyn Observer,
}

impl<'a> Session<'a> {
    /// Checks the program that `compile` gives.
    pub async fn check(&self, compile: impl AsyncFn() -> Result<Compiled> + Sync) -> Result<Report> {
        let Platform { executor, clock, .. } = self.platform;
        let (began, generators) = (clock.now(), self.generators(self.options.size).await?);
        self.observer.progress(Progress::Building);
        // The compiler leaves the other cores idle.
        let (compiled, mut plan) =
            both(executor, compile, async || Plan::new(generators[0].clone(), executor).await).await?;

        let mut report = Report::new(self.puzzle.spec(), self.options.seed);
        match compiled {
            Compiled::Rejected { source, messages } => {
                report.finding = Finding::rejected(source, messages);
                if !self.observer.judged(&report) || self.options.locate.is_zero() {
                    report.finding.places.clear();
                }
                self.observer.located(&report);
            }
            Compiled::Ready(program) => {
                let judge = Judge::new(self.puzzle, &program, self.options.limits);
                report.limits = judge.limits;
                let failure = match &self.options.inputs[..] {
                    [] => self.first_failure(&mut plan, &generators, &judge, &mut report.stats).await?,
                    inputs => {
                        given::run(Context { plan: &plan, judge: &judge, executor }, inputs, &mut report)
                            .await?
                    }
                };
                report.finding = Finding::of(&judge, failure).await?;
                if self.observer.judged(&report) {
                    self.locate(Context { plan: &plan, judge: &judge, executor }, &mut report).await?;
                }
            }
        }
        if self.options.inputs.is_empty() {
            report.warnings.extend(plan.warnings(self.options.size.is_none(), executor).await?);
        }
        Ok(Report { elapsed: clock.now().saturating_sub(began), ..report })
    }

    /// Searches with each of `generators` in turn. The plan keeps its pool, and ends with the last one used.
    async fn first_failure(
        &self,
        plan: &mut Plan<'a>,
        generators: &[Generator<'a>],
        judge: &Judge<'_>,
        stats: &mut SearchStats,
    ) -> Result<Option<Failure>> {
        let on_event = |event| self.observer.progress(Progress::Searching(event));
        for (step, generator) in generators.iter().enumerate() {
            plan.generator = generator.clone();
            let context = Context { plan, judge, executor: self.platform.executor };
            let search = self.search(plan, step, generators.len()).await?;
            if let Some(failure) = investigate(context, &search, on_event, stats).await? {
                stats.random_needed = stats.random_needed.map(|count| count * generators.len());
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// One for each of the puzzle's models that has inputs within `size`, from the surest to the widest.
    async fn generators(&self, size: Option<usize>) -> Result<Vec<Generator<'a>>> {
        let widest = Generator::new(self.puzzle, self.options.seed, size).await?;
        let safer = self.puzzle.safer_models().into_iter().filter_map(|model| model.narrowed(&[], size));
        let safer: Vec<_> = safer.map(|model| Generator { model, ..widest.clone() }).collect();
        Ok([safer, vec![widest]].concat())
    }

    /// The random inputs are shared among `steps` searches.
    async fn search(&self, plan: &Plan<'_>, step: usize, steps: usize) -> Result<Search<'a>> {
        let first = match &self.options.first {
            Some(input) => Some(plan.generator.case(input.clone(), None).await?),
            None => None,
        };
        let random = match self.options.random {
            RandomCases::For(time) => RandomCases::For(time / steps as u32),
            RandomCases::Exactly(count) => {
                RandomCases::Exactly(count / steps + usize::from(step < count % steps))
            }
        };
        Ok(Search { first, random, clock: self.platform.clock })
    }
}
