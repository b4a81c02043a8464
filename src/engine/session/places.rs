//! From a verdict to places in the source, and from a likely repair to a proven one.

use std::sync::Arc;

use async_trait::async_trait;

use super::{Progress, Session};
use crate::engine::batch::all_in_order;
use crate::engine::check::{Case, Context, Judge, RandomCases, Search, Stage, passes, spread};
use crate::engine::clock::Deadline;
use crate::engine::error::{ErrorKind, Result};
use crate::engine::executable::Compiled;
use crate::engine::locate::{Findings, Locator, Pool, Repair};
use crate::engine::program::Source;
use crate::engine::report::{Judgement, Report};

/// How many small inputs, and how many large ones, an accepted program is watched on.
const WATCHED: [usize; 2] = [60, 4];
/// How many random inputs a repair must pass, besides the fixed stages.
const RANDOM_FOR_A_REPAIR: usize = 600;
/// How many repairs are put to the test, before none is told.
const REPAIRS: usize = 3;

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
                    "le source n'a pas pu être examiné : {why}",
                    why = why
                ));
                Findings::default()
            }
            findings => findings?,
        };
        report.finding.places = places;
        self.observer.located(report);

        let Some(source) = source.filter(|_| self.options.fix) else { return Ok(()) };
        for repair in repairs.into_iter().take(REPAIRS) {
            self.observer.progress(Progress::ProvingRepair);
            if self.proves(context, source, &repair).await? {
                report.finding.repair = Some(repair);
                break;
            }
        }
        Ok(())
    }

    async fn findings(&self, context: Context<'_>, source: &Source, report: &Report) -> Result<Findings> {
        let (Context { plan, judge, executor }, platform) = (context, self.platform);
        let deadline = Deadline::after(platform.clock, self.options.locate);
        let locator = Locator {
            source,
            builder: platform.builder,
            parser: platform.parser,
            executor,
            limits: judge.limits,
            deadline,
        };
        self.observer.progress(Progress::Locating);
        let Judgement::Failed(failed) = &report.finding.judgement else {
            let cases = self.watched_cases(context, report).await?;
            let inputs: Vec<_> = cases.iter().map(|case| case.input.as_bytes()).collect();
            let place = locator.undefined_behaviour(&inputs).await?.map(|(_, place)| place);
            return Ok(Findings { places: place.into_iter().collect(), repairs: Vec::new() });
        };
        let trial = &failed.failure.trial;
        // No right program owes anything to an illegal input.
        if trial.case.expected.is_none() || report.failed_run().is_some_and(|run| !run.violations.is_empty())
        {
            let places = locator.inspect(trial.case.input.as_bytes(), &trial.outcome).await?;
            return Ok(Findings { places, repairs: Vec::new() });
        }
        let mut small = [plan.generator.samples().await?, plan.matrix.pool.clone()].concat();
        small.retain(|case| case.is_small() && case.expected.is_some() && case.input != trial.case.input);
        locator
            .search(&Cases { judge, cases: [vec![trial.case.clone()], small].concat() }, &trial.outcome)
            .await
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

    async fn proves(&self, context: Context<'_>, source: &Source, repair: &Repair) -> Result<bool> {
        let mended = Source { name: source.name.clone(), text: repair.source.clone() };
        let Compiled::Ready(program) = Compiled::of(&mended, self.platform.builder).await? else {
            return Ok(false);
        };
        let judge = Judge::new(self.puzzle, &program, self.options.limits);
        let search = Search {
            first: None,
            random: RandomCases::Exactly(RANDOM_FOR_A_REPAIR),
            clock: self.platform.clock,
        };
        for generator in self.generators().await? {
            let plan = context.plan.within(generator.model, context.executor).await?;
            if !passes(Context { plan: &plan, judge: &judge, ..context }, &search).await? {
                return Ok(false);
            }
        }
        Ok(true)
    }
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
