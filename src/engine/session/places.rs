//! From a verdict to places in the source, and from a likely repair to a proven one.

use std::collections::HashSet;
use std::sync::Arc;

use async_trait::async_trait;

use super::{Progress, Session};
use crate::engine::batch::{all_in_order, first_in_order};
use crate::engine::check::{Case, Context, Judge, RandomCases, Search, Stage, passes, spread};
use crate::engine::clock::Deadline;
use crate::engine::error::{ErrorKind, Result};
use crate::engine::executable::{Compiled, Executable};
use crate::engine::locate::{FIRST_CASES, Findings, Locator, Pool, Repair};
use crate::engine::program::Source;
use crate::engine::random::Random;
use crate::engine::report::{Judgement, Report};

/// How many small inputs, and how many large ones, an accepted program is watched on.
const WATCHED: [usize; 2] = [60, 4];
/// How many random inputs a repair must pass, besides the fixed stages.
const RANDOM_FOR_A_REPAIR: usize = 600;
/// How many repairs are put to the test, before none is told.
const REPAIRS: usize = 5;
/// How many variations on a small counterexample, and on a large one, join the pool.
const NEIGHBOURS: [usize; 2] = [40, 4];

impl Session<'_> {
    /// Nothing here changes the verdict, so a fault of the machine's is only a warning.
    pub(super) async fn locate(&self, context: Context<'_>, report: &mut Report) -> Result<()> {
        let source = context.judge.program.source.as_ref().filter(|_| !self.options.locate.is_zero());
        let findings = match source {
            Some(source) => self.findings(context, source, report).await,
            None => Ok(Findings::default()),
        };
        let Findings { places, repairs } = match findings {
            Err(error) if error.kind != ErrorKind::Interrupted => {
                let why = error.message;
                report.warnings.push(text!(
                    "the source could not be examined: {why}",
                    "le code source n'a pas pu être examiné : {why}",
                    why = why
                ));
                Findings::default()
            }
            findings => findings?,
        };
        report.finding.places = places;
        self.observer.located(report);

        if let Some(source) = source.filter(|_| self.options.fix && !repairs.is_empty()) {
            self.observer.progress(Progress::ProvingRepair);
            let counterexample = report.finding.failed().map(|failed| failed.failure.trial.case.clone());
            report.finding.repair = self.first_proven(context, source, repairs, counterexample).await?;
        }
        Ok(())
    }

    async fn findings(&self, context: Context<'_>, source: &Source, report: &Report) -> Result<Findings> {
        let (Context { judge, executor, .. }, platform) = (context, self.platform);
        let deadline = Deadline::after(platform.clock, self.options.locate);
        let locator = Locator {
            source,
            builder: platform.builder,
            parser: platform.parser,
            executor,
            limits: judge.limits,
            files: &self.puzzle.spec().files,
            deadline,
        };
        self.observer.progress(Progress::Locating);
        let Judgement::Failed(failed) = &report.finding.judgement else {
            let cases = self.watched_cases(context, report).await?;
            let inputs: Vec<_> = cases.iter().map(|case| case.input.as_bytes()).collect();
            let place = locator.undefined_behaviour(&inputs).await?;
            return Ok(Findings { places: place.into_iter().collect(), repairs: Vec::new() });
        };
        let trial = &failed.failure.trial;
        // No right program owes anything to an illegal input.
        if trial.case.expected.is_none() || report.failed_run().is_some_and(|run| !run.violations.is_empty())
        {
            let places = locator.inspect(trial.case.input.as_bytes(), &trial.outcome).await?;
            return Ok(Findings { places, repairs: Vec::new() });
        }
        let cases = Cases { judge, cases: pool(context, &trial.case).await? };
        locator.search(&cases, &trial.outcome, self.options.fix).await
    }

    /// Where an accepted program is likeliest to overstep an array. Only C and C++ do so unnoticed.
    async fn watched_cases(&self, context: Context<'_>, report: &Report) -> Result<Vec<Arc<Case>>> {
        let Context { plan, judge, executor } = context;
        if !judge.program.language.is_some_and(|language| language.has_undefined_behaviour()) {
            return Ok(Vec::new());
        } else if !report.runs.is_empty() {
            return Ok(report.runs.iter().map(|run| run.trial.case.clone()).collect());
        }
        let large = spread(&plan.stage(Stage::Large, executor).await?, WATCHED[1]);
        let large =
            all_in_order(executor, large.into_iter(), async |planned| plan.make(planned).await).await?;
        Ok(spread(&plan.matrix.pool, WATCHED[0]).into_iter().chain(large.into_iter().flatten()).collect())
    }

    /// Large inputs are most of the cost, so every repair meets the small ones before any meets those.
    async fn first_proven(
        &self,
        context: Context<'_>,
        source: &Source,
        repairs: Vec<Repair>,
        counterexample: Option<Arc<Case>>,
    ) -> Result<Option<Repair>> {
        let (generator, executor) = (&context.plan.generator, context.executor);
        let recipes = (0..RANDOM_FOR_A_REPAIR).map_while(|index| generator.random(index));
        let random = all_in_order(executor, recipes, async |recipe| generator.make(recipe).await).await?;
        let mut cases: Vec<_> = counterexample.into_iter().chain(random.into_iter().flatten()).collect();
        let mut survivors = Vec::new();
        for repair in repairs.into_iter().take(REPAIRS) {
            let mended = Source { name: source.name.clone(), text: repair.source.clone() };
            let Compiled::Ready(program) = Compiled::of(&mended, self.platform.builder).await? else {
                continue;
            };
            let judge = Judge::new(self.puzzle, &program, self.options.limits);
            let fails = async |case: &Arc<Case>| Ok(judge.judge(case.clone()).await?.if_failed());
            match first_in_order(executor, cases.iter(), fails).await? {
                // What caught one repair is likely to catch the next.
                Some((index, _)) => cases[..=index].rotate_right(1),
                None => survivors.push((repair, program)),
            }
        }
        for (repair, program) in survivors {
            if self.passes_the_fixed_plan(context, &program).await? {
                return Ok(Some(repair));
            }
        }
        Ok(None)
    }

    async fn passes_the_fixed_plan(&self, context: Context<'_>, program: &Executable) -> Result<bool> {
        let mut judge = Judge::new(self.puzzle, program, self.options.limits);
        // A repair that only just makes it in time would fail on another seed's inputs.
        judge.limits.cpu = judge.limits.cpu * 2 / 3;
        let search = Search { first: None, random: RandomCases::Exactly(0), clock: self.platform.clock };
        let size = self.options.size.into_iter().chain(self.options.repair_size).min();
        for generator in self.generators(size).await? {
            let plan = context.plan.within(generator.model, context.executor).await?;
            if !passes(Context { plan: &plan, judge: &judge, ..context }, &search).await? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// In the order of a [`Pool`]. Inputs near the counterexample often fail too, and tell a repair from luck.
async fn pool(context: Context<'_>, counterexample: &Arc<Case>) -> Result<Vec<Arc<Case>>> {
    let Context { plan, executor, .. } = context;
    let small = plan.matrix.pool.iter().filter(|case| case.is_small()).cloned();
    // Reversing the bits of the indices spreads any first few over all the sizes.
    let mut small: Vec<_> = small.enumerate().collect();
    small.sort_by_key(|(index, _)| index.reverse_bits());
    let mut cases = plan.generator.samples().await?;
    cases.retain(|case| case.is_small());
    cases.extend(small.into_iter().map(|(_, case)| case));

    let mut random = Random::new(plan.generator.seed, 1 << 46);
    let count = NEIGHBOURS[usize::from(!counterexample.is_small())];
    let altered: Vec<_> = match plan.generator.model.parse(&counterexample.input) {
        Some(parsed) => (0..count).filter_map(|_| parsed.altered(&mut random)).collect(),
        None => Vec::new(),
    };
    let if_legal = async |input| plan.generator.case_if_legal(input).await;
    let neighbours = all_in_order(executor, altered.into_iter(), if_legal).await?;
    let at = FIRST_CASES.min(cases.len());
    cases.splice(at..at, neighbours.into_iter().flatten());

    cases.insert(0, counterexample.clone());
    let mut seen = HashSet::new();
    cases.retain(|case| case.expected.is_some() && seen.insert(case.input.clone()));
    Ok(cases)
}

struct Cases<'a> {
    judge: &'a Judge<'a>,
    cases: Vec<Arc<Case>>,
}

#[async_trait(?Send)]
impl Pool for Cases<'_> {
    fn inputs(&self) -> Vec<&[u8]> {
        self.cases.iter().map(|case| case.input.as_bytes()).collect()
    }

    async fn accepts(&self, index: usize, output: &[u8]) -> Result<bool> {
        self.judge.accepts(&self.cases[index], output).await
    }
}
