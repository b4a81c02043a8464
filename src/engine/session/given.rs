//! Running the user's own inputs, as they are, in place of the plan.

use crate::engine::batch::all_in_order;
use crate::engine::check::{Context, Failure, Stage, name_mistake};
use crate::engine::error::Result;
use crate::engine::program::{Run, Start};
use crate::engine::puzzle::violations;
use crate::engine::report::{GivenRun, Report};
use crate::text::Text;

pub struct GivenInput {
    /// As the user knows it.
    pub name: String,
    /// As the puzzle's model has read it.
    pub input: String,
}

/// Lists every run in `report`, and returns the first failure.
pub(super) async fn run(
    context: Context<'_>,
    inputs: &[GivenInput],
    report: &mut Report,
) -> Result<Option<Failure>> {
    let (Context { plan, judge, executor }, model) = (context, context.judge.puzzle.model());
    report.runs = all_in_order(executor, inputs.iter(), async |GivenInput { name, input }| {
        let violations = violations(&*model, judge.puzzle, input).await?;
        let case = plan.generator.case(input.clone(), None).await?;
        let run =
            Run { start: Start::Cold, keeps_all_stderr: true, ..Run::new(input.as_bytes(), judge.limits) };
        Ok(GivenRun { name: name.clone(), violations, trial: judge.judge_run(case, run).await? })
    })
    .await?;
    report.stats.count(Stage::Given, inputs.len());
    for GivenRun { name, violations, trial } in &report.runs {
        report.stats.record(trial);
        report.warnings.extend((!violations.is_empty()).then(|| {
            text!(
                "{name} is not a legal input, so a right program may well fail on it: {why}",
                "{name} n'est pas une entrée valide, donc un programme juste peut très bien y échouer : {why}",
                why = Text::join(violations, ". ")
            )
        }));
    }
    let Some(run) = report.failed_run() else { return Ok(None) };
    let mistake = if run.violations.is_empty() { name_mistake(context, &run.trial).await? } else { None };
    Ok(Some(Failure { trial: run.trial.clone(), mistake, is_repeatable: true }))
}
