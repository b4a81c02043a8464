//! What a puzzle's author should know: the ways in which its plan is weaker than they may think.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use async_trait::async_trait;

use super::judge::Judge;
use super::matrix::MistakeMatrix;
use super::plan::{Plan, Stage};
use crate::engine::batch::{Executor, all_in_order, first_in_order};
use crate::engine::error::Result;
use crate::engine::executable::LimitOverrides;
use crate::engine::model::Oracle;
use crate::engine::program::Start;
use crate::engine::puzzle::Behaviour;
use crate::text::Text;

/// How many random inputs are asked for, to see how many drafts each one takes.
const PROBES: u64 = 12;

impl Plan<'_> {
    /// A plan that is not `whole` leaves out sizes, so it is no surprise that a mistake hides from it.
    pub async fn warnings(&self, is_whole: bool, executor: &dyn Executor) -> Result<Vec<Text>> {
        let mut warnings = if is_whole { self.hidden_mistakes(executor).await? } else { Vec::new() };
        let spec = self.generator.puzzle.spec();
        if spec.is_costly && spec.format.is_none() {
            warnings.extend(self.dropped_inputs(executor).await?);
        }
        Ok([warnings, self.generator.puzzle.warnings()].concat())
    }

    async fn hidden_mistakes(&self, executor: &dyn Executor) -> Result<Vec<Text>> {
        let mut warnings = Vec::new();
        for model in self.matrix.models.iter().filter(|model| !MistakeMatrix::always_fails(model)) {
            let mistake = &self.matrix.mistakes[model.mistake];
            let [Behaviour::Planted(program)] = &mistake.behaviours[..] else { continue };
            let judge = Judge::new(self.generator.puzzle, program, LimitOverrides::default());
            if self.matrix.witnesses_of(model).await?.is_empty() && !self.may_expose(&judge, executor).await?
            {
                let id = &mistake.id;
                warnings.push(text!(
                    "no input exposes the planted mistake `{id}`: if it is wrong, put an input that shows it in tests/",
                    "aucune entrée ne révèle l'erreur `{id}` de mistakes/ : si c'en est une, mettez dans tests/ une entrée qui la montre"
                ));
            }
        }
        Ok(warnings)
    }

    /// A program that is slow is taken as exposed, rather than have the learner wait for its time limit. The
    /// small inputs have not exposed it, so the large ones come first.
    async fn may_expose(&self, judge: &Judge<'_>, executor: &dyn Executor) -> Result<bool> {
        for stage in Stage::FIXED.into_iter().rev() {
            let fails = async |planned| {
                let Some(case) = self.make(planned).await? else { return Ok(None) };
                Ok(judge.judge_within(case, judge.limits.cpu / 8, Start::Warm).await?.if_failed())
            };
            if first_in_order(executor, self.stage(stage, executor).await?.into_iter().rev(), fails)
                .await?
                .is_some()
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Some waste is usual under a validator. Past three drafts in four, the inputs that are left are few and alike.
    async fn dropped_inputs(&self, executor: &dyn Executor) -> Result<Option<Text>> {
        let (model, counter) =
            (&self.generator.model, Counter { oracle: self.generator.puzzle, counts: Default::default() });
        let size = (model.sizes().start() + 6).min(*model.sizes().end());
        let recipes = (0..PROBES).filter_map(|stream| model.random(0, stream, size..=size, None));
        all_in_order(executor, recipes, async |recipe| recipe.make(&counter).await).await?;
        let [kept, dropped] = counter.counts.map(AtomicUsize::into_inner);
        let all = kept + dropped;
        Ok((dropped > 3 * kept).then(|| {
            text!(
                "most generated inputs were dropped by the validator ({dropped} of {all}): a generator of the puzzle's own would test more",
                "la plupart des entrées générées sont écartées par le validateur ({dropped} sur {all}) : un générateur propre au problème testerait mieux"
            )
        }))
    }
}

/// An oracle that counts the inputs that it finds legal, and the others.
struct Counter<'a> {
    oracle: &'a dyn Oracle,
    counts: [AtomicUsize; 2],
}

#[async_trait(?Send)]
impl Oracle for Counter<'_> {
    async fn broken_rules(&self, input: &str) -> Result<Vec<Text>> {
        let rules = self.oracle.broken_rules(input).await?;
        self.counts[usize::from(!rules.is_empty())].fetch_add(1, Relaxed);
        Ok(rules)
    }

    async fn answer(&self, input: &str) -> Result<Option<String>> {
        self.oracle.answer(input).await
    }
}
