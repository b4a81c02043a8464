//! Matching a program with the model of a mistake, by behaviour.
//!
//! A model is kept only if the program does what it predicts on many inputs, ties apart: some where it must
//! fail, some where it must not, and some where it differs from each rival. If models of two different
//! mistakes are left, none is named: a wrong name is worse than none.

use std::sync::OnceLock;

use super::context::Context;
use super::effort::Effort;
use super::judge::{Trial, Verdict};
use super::matrix::{MistakeMatrix, Model, spread};
use crate::engine::batch::first_in_order;
use crate::engine::error::Result;
use crate::engine::puzzle::{Prediction, Sign};

/// How many failures it takes to be convinced, where the pool holds as many.
const PROOF: usize = 4;

pub struct Matcher<'a> {
    context: Context<'a>,
    matrix: &'a MistakeMatrix<'a>,
    effort: Effort,
    /// The program's run on each case of the pool, once made.
    trials: Vec<OnceLock<Trial>>,
}

/// A model that the program agrees with.
#[derive(Clone, Copy)]
pub struct Match<'a> {
    pub model: &'a Model,
    /// Whether it says just where the program fails, not only where it may.
    pub is_exact: bool,
}

impl<'a> Matcher<'a> {
    pub fn new(context: Context<'a>) -> Self {
        let matrix = &context.plan.matrix;
        Self {
            context,
            matrix,
            effort: context.effort(),
            trials: matrix.pool.iter().map(|_| OnceLock::new()).collect(),
        }
    }

    async fn trial(&self, index: usize) -> Result<&Trial> {
        if let Some(known) = self.trials[index].get() {
            return Ok(known);
        }
        let trial = self.context.judge.judge_briefly(self.matrix.pool[index].clone()).await?;
        Ok(self.trials[index].get_or_init(|| trial))
    }

    /// Whether `holds` for the run on each of `indices`.
    async fn all(
        &self,
        indices: &[usize],
        holds: impl AsyncFn(usize, &Trial) -> Result<bool> + Sync,
    ) -> Result<bool> {
        let objection =
            async |index: usize| Ok((!holds(index, self.trial(index).await?).await?).then_some(()));
        Ok(first_in_order(self.context.executor, indices.iter().copied(), objection).await?.is_none())
    }

    /// Makes the runs on `indices` side by side, for a caller that then reads them in turn.
    async fn run_all(&self, indices: &[usize]) -> Result<()> {
        self.all(indices, async |_, _| Ok(true)).await.map(drop)
    }

    /// So many cases of the pool, of every size.
    fn cross_section(&self, count: usize) -> Vec<usize> {
        spread(&(0..self.matrix.pool.len()).collect::<Vec<_>>(), count)
    }

    /// Whether `holds` for the runs on small inputs of every size.
    pub async fn always(&self, holds: impl AsyncFn(&Trial) -> Result<bool> + Sync) -> Result<bool> {
        self.all(&self.cross_section(2 * self.effort.probes), async |_, trial| holds(trial).await).await
    }

    /// Whether the program is right, or at worst slow, on the small inputs under `size`.
    pub async fn passes_below(&self, size: usize) -> Result<bool> {
        let mut indices = self.cross_section(2 * self.effort.probes);
        indices.retain(|&index| self.matrix.pool[index].measure.size < size);
        self.all(&indices, async |_, trial| Ok(trial.passed() || trial.timed_out())).await
    }

    /// The one modelled mistake that accounts for `failure` and for all else that the program does.
    pub async fn identify(&self, failure: &Trial) -> Result<Option<Match<'a>>> {
        let mut rivals = Vec::new();
        for model in &self.matrix.models {
            rivals.extend(self.may_explain(model, failure).await?.then_some(model));
        }
        let mut matches: Vec<Match> = Vec::new();
        for &model in &rivals {
            if !matches.iter().any(|known| known.model.mistake == model.mistake && known.is_exact) {
                matches.extend(self.compare(model, &rivals).await?);
            }
        }
        let any_exact = matches.iter().any(|found| found.is_exact);
        matches.retain(|found| found.is_exact == any_exact);
        let first = matches.first().copied();
        Ok(first.filter(|first| matches.iter().all(|found| found.model.mistake == first.model.mistake)))
    }

    /// What `model` predicts on the whole pool.
    async fn predictions(&self, model: &'a Model) -> Result<Vec<&'a Prediction>> {
        let mut predictions = Vec::new();
        for index in 0..self.matrix.pool.len() {
            predictions.push(self.matrix.prediction(model, index).await?);
        }
        Ok(predictions)
    }

    /// Whether `model` may account for `failure`. Under a checker, one input says nothing against it: two
    /// programs with the same mistake break ties differently, and one may be right by luck.
    pub async fn may_explain(&self, model: &Model, failure: &Trial) -> Result<bool> {
        let prediction = self.matrix.predict(model, &failure.case).await?;
        let may_be_lucky = prediction == Prediction::Right && failure.verdict == Verdict::WrongAnswer;
        Ok(prediction.allows(failure) || (may_be_lucky && self.has_ties()))
    }

    fn has_ties(&self) -> bool {
        self.context.judge.puzzle.spec().has_checker
    }

    /// Without ties, on every one of `indices`. With them, on seven in eight of those where the model is right,
    /// and two in three of the others.
    async fn agrees(&self, model: &Model, indices: &[usize]) -> Result<bool> {
        let allows =
            async |index, trial: &Trial| Ok(self.matrix.prediction(model, index).await?.allows(trial));
        if !self.has_ties() {
            return self.all(indices, allows).await;
        }
        self.run_all(indices).await?;
        let (mut tried, mut missed) = ([0; 2], [0; 2]);
        for &index in indices {
            let sort = usize::from(*self.matrix.prediction(model, index).await? == Prediction::Right);
            tried[sort] += 1;
            missed[sort] += usize::from(!allows(index, self.trial(index).await?).await?);
        }
        Ok(3 * missed[0] <= tried[0] && 8 * missed[1] <= tried[1])
    }

    async fn compare(&self, model: &'a Model, rivals: &[&'a Model]) -> Result<Option<Match<'a>>> {
        // The witnesses are few, and most models fall on one of them before the whole pool is looked at.
        let is_definite =
            |prediction: &Prediction| matches!(prediction, Prediction::Right | Prediction::Prints(_));
        let mut witnesses = Vec::new();
        for &index in &self.matrix.witnesses {
            witnesses.extend(is_definite(self.matrix.prediction(model, index).await?).then_some(index));
        }
        if !self.agrees(model, &spread(&witnesses, self.effort.probes)).await? {
            return Ok(None);
        }

        let own = self.predictions(model).await?;
        let some = |count, is_wanted: &dyn Fn(usize, &Prediction) -> bool| {
            spread(&(0..own.len()).filter(|&index| is_wanted(index, own[index])).collect::<Vec<_>>(), count)
        };
        let hangs = some(PROOF, &|_, own| *own == Prediction::Hangs);
        let wrong =
            [some(self.effort.probes, &|_, own| own.is_wrong() && *own != Prediction::Hangs), hangs].concat();
        let right = some(self.effort.survey, &|_, own| *own == Prediction::Right);
        if !self.agrees(model, &interleaved(&right, &wrong)).await? {
            return Ok(None);
        }
        for &rival in rivals.iter().filter(|rival| rival.mistake != model.mistake) {
            if self.agrees(rival, &spread(&self.matrix.witnesses, PROOF)).await? {
                let theirs = self.predictions(rival).await?;
                let differs = |index: usize, own: &Prediction| match theirs[index] {
                    Prediction::Unknown => false,
                    Prediction::Right => own.is_wrong(),
                    other => is_definite(own) && other != own,
                };
                if !self.agrees(model, &some(3, &differs)).await? {
                    return Ok(None);
                }
            }
        }

        let risky = some(self.effort.probes.min(18), &|_, own| *own == Prediction::Risky);
        let (is_exact, failed) = (risky.is_empty(), self.count(&risky, |trial| !trial.passed()).await?);
        let is_proven = if is_exact {
            !wrong.is_empty()
        } else {
            failed >= PROOF.max(risky.len() / 3) && !right.is_empty()
        };
        Ok(is_proven.then_some(Match { model, is_exact }))
    }

    async fn count(&self, indices: &[usize], counts: impl Fn(&Trial) -> bool) -> Result<usize> {
        self.run_all(indices).await?;
        Ok(indices.iter().filter_map(|&index| self.trials[index].get()).filter(|trial| counts(trial)).count())
    }

    /// Whether `sign` shows on several of the program's outputs and is belied by none, `failure` included.
    pub async fn shows(&self, sign: &Sign, failure: &Trial) -> Result<bool> {
        let reading = |trial: &Trial| match trial.verdict {
            Verdict::Accepted => None,
            Verdict::WrongAnswer => {
                sign(&trial.case.input, trial.case.answer(), &String::from_utf8_lossy(&trial.outcome.stdout))
            }
            _ => Some(false),
        };
        let indices = self.cross_section(2 * self.effort.survey);
        if reading(failure) == Some(false)
            || !self.all(&indices, async |_, trial| Ok(reading(trial) != Some(false))).await?
        {
            return Ok(false);
        }
        Ok(self.count(&indices, |trial| reading(trial) == Some(true)).await?
            >= PROOF.min(indices.len() / 8).max(1))
    }
}

/// Turn about, so that a wrong model falls early whichever way it is wrong.
fn interleaved(a: &[usize], b: &[usize]) -> Vec<usize> {
    (0..a.len().max(b.len()))
        .flat_map(|index| [a.iter().rev().nth(index), b.get(index)])
        .flatten()
        .copied()
        .collect()
}
