//! The known mistakes, a pool of small cases, and what each mistake does on each case.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use super::case::Case;
use super::generator::Generator;
use super::judge::{Judge, Trial, Verdict};
use crate::engine::batch::{Executor, all_in_order};
use crate::engine::compare::{first_difference, tidy_lines};
use crate::engine::error::Result;
use crate::engine::executable::LimitOverrides;
use crate::engine::puzzle::{Behaviour, Mistake, Prediction, Puzzle};

/// The pool is the same whatever the user's seed, so the tests can vouch that it exposes every mistake.
const POOL_SEED: u64 = 0;

pub struct MistakeMatrix<'a> {
    puzzle: &'a dyn Puzzle,
    pub mistakes: Arc<Vec<Mistake>>,
    /// From the simplest.
    pub pool: Vec<Arc<Case>>,
    pub models: Vec<Model>,
    /// For each mistake, in each of its commonest forms, the simplest case of the pool that exposes it.
    pub witnesses: Vec<usize>,
}

/// One way of making one mistake.
pub struct Model {
    pub mistake: usize,
    behaviour: usize,
    /// Failing everywhere is no signature: every broken program would be given this name.
    is_ever_right: bool,
    /// On each case of the pool, once asked for.
    predictions: Vec<OnceLock<Prediction>>,
}

impl<'a> MistakeMatrix<'a> {
    pub async fn new(
        generator: &Generator<'a>,
        mistakes: Arc<Vec<Mistake>>,
        executor: &dyn Executor,
    ) -> Result<Self> {
        let pool = pool(&Generator { seed: POOL_SEED, ..generator.clone() }, executor).await?;
        let mut matrix =
            Self { puzzle: generator.puzzle, mistakes, pool, models: Vec::new(), witnesses: Vec::new() };
        for (mistake, own) in matrix.mistakes.iter().enumerate() {
            for behaviour in 0..own.behaviours.len() {
                let predictions = matrix.pool.iter().map(|_| OnceLock::new()).collect();
                let model = Model { mistake, behaviour, is_ever_right: true, predictions };
                let is_ever_right = !matrix.is_planted(&model) || matrix.passes_any(&model).await?;
                matrix.models.push(Model { is_ever_right, ..model });
            }
        }
        let common = matrix.models.iter().filter(|model| model.behaviour < 5);
        let mut witnesses =
            all_in_order(executor, common, async |model| matrix.witnesses_of(model).await).await?.concat();
        witnesses.sort_unstable();
        witnesses.dedup();
        Ok(Self { witnesses, ..matrix })
    }

    fn behaviour(&self, model: &Model) -> &Behaviour {
        &self.mistakes[model.mistake].behaviours[model.behaviour]
    }

    pub(super) fn is_planted(&self, model: &Model) -> bool {
        matches!(self.behaviour(model), Behaviour::Planted(_))
    }

    async fn passes_any(&self, model: &Model) -> Result<bool> {
        for case in spread(&self.pool, 32) {
            if self.predict(model, &case).await? == Prediction::Right {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// One case where the model must fail. Where it only may, a few, of growing size.
    pub(super) async fn witnesses_of(&self, model: &Model) -> Result<Vec<usize>> {
        let mut risky = Vec::new();
        for index in 0..self.pool.len() {
            match self.prediction(model, index).await? {
                Prediction::Risky => risky.push(index),
                prediction if prediction.is_wrong() => return Ok(vec![index]),
                _ => {}
            }
        }
        Ok(spread(&risky, 4))
    }

    pub fn witness_cases(&self) -> impl Iterator<Item = Arc<Case>> {
        self.witnesses.iter().map(|&index| self.pool[index].clone())
    }

    /// What `model` does on the case of that index in the pool.
    pub async fn prediction<'m>(&self, model: &'m Model, index: usize) -> Result<&'m Prediction> {
        if let Some(known) = model.predictions[index].get() {
            return Ok(known);
        }
        let prediction = self.predict(model, &self.pool[index]).await?;
        Ok(model.predictions[index].get_or_init(|| prediction))
    }

    /// An output that the judge would accept is given as [`Prediction::Right`].
    pub async fn predict(&self, model: &Model, case: &Arc<Case>) -> Result<Prediction> {
        let Some(expected) = &case.expected else { return Ok(Prediction::Unknown) };
        let program = match self.behaviour(model) {
            Behaviour::Planted(program) => program,
            Behaviour::Predicted(predict) => {
                return Ok(match predict(&case.input) {
                    Prediction::Prints(output)
                        if self
                            .puzzle
                            .rejection(&case.input, expected, output.as_bytes())
                            .await?
                            .is_none() =>
                    {
                        Prediction::Right
                    }
                    prediction => prediction,
                });
            }
        };
        let judge = Judge::new(self.puzzle, program, LimitOverrides::default());
        let trial = judge.judge_briefly(case.clone()).await?;
        Ok(match trial.verdict {
            Verdict::Accepted => Prediction::Right,
            // Where there are many right outputs, two programs with one mistake print different wrong ones.
            Verdict::WrongAnswer if model.is_ever_right && self.puzzle.spec().has_checker => {
                Prediction::Fails
            }
            Verdict::WrongAnswer => Prediction::prints(String::from_utf8_lossy(&trial.outcome.stdout)),
            _ if !model.is_ever_right => Prediction::Unknown,
            Verdict::Crash => Prediction::Fails,
            _ => Prediction::Hangs,
        })
    }

    /// Whether `model` is a planted program that never passes: it needs no witness, since any input is one.
    pub(super) fn always_fails(model: &Model) -> bool {
        !model.is_ever_right
    }
}

async fn pool(generator: &Generator<'_>, executor: &dyn Executor) -> Result<Vec<Arc<Case>>> {
    let (model, spec) = (&generator.model, generator.puzzle.spec());
    let (tiny, random) = match (spec.is_slow, spec.is_costly) {
        (true, _) => (2, 8),
        (false, true) => (20, 140),
        (false, false) => (40, 800),
    };
    let least = *model.sizes().start();
    let reach = |stream: u64| least + [2, 3, 4, 5, 6, 8, 10, 12][stream as usize % 8] * model.size_step();
    let recipes: Vec<_> =
        (0..random).filter_map(|stream| model.varied(POOL_SEED, stream, least + 1..=reach(stream))).collect();
    let tiniest = if spec.is_stored {
        let is_within_size = |input: &String| {
            model.parse(input).is_some_and(|own| model.sizes().contains(&own.measure().size))
        };
        generator.puzzle.probes().into_iter().filter(is_within_size).collect()
    } else {
        // Without random inputs, the first ones are all that there is to choose from.
        generator.tiniest(if recipes.is_empty() { tiny + random as usize } else { tiny }, executor).await?
    };
    if let (Some(first), []) = (recipes.first(), &tiniest[..])
        && spec.format.is_none()
        && generator.make(first.clone()).await?.is_none()
    {
        return Err(generator.no_legal_input());
    }
    let mut pool =
        all_in_order(executor, tiniest.into_iter(), async |input| generator.case(input, None).await).await?;
    let made =
        all_in_order(executor, recipes.into_iter(), async |recipe| generator.make(recipe).await).await?;
    pool.extend(made.into_iter().flatten());
    pool.sort_by(|a, b| a.measure.complexity.cmp(&b.measure.complexity));
    let mut seen = HashSet::new();
    pool.retain(|case| case.expected.is_some() && seen.insert(case.input.clone()));
    Ok(pool)
}

impl Prediction {
    /// Whether a program with this prediction could have given `trial`.
    pub(super) fn allows(&self, trial: &Trial) -> bool {
        let got = (trial.verdict == Verdict::WrongAnswer).then_some(&*trial.outcome.stdout);
        match self {
            Self::Right => trial.passed(),
            Self::Prints(output) => got.is_some_and(|got| first_difference(output.as_bytes(), got).is_none()),
            Self::Opens(line) => got.is_some_and(|got| tidy_lines(got).next() == Some(line.as_bytes())),
            Self::Fails | Self::Hangs => !trial.passed(),
            Self::Risky | Self::Unknown => true,
        }
    }
}

/// At most `count` of `items`, evenly from the first to the last.
pub fn spread<T: Clone>(items: &[T], count: usize) -> Vec<T> {
    let count = count.min(items.len());
    (0..count).map(|index| items[index * (items.len() - 1) / (count - 1).max(1)].clone()).collect()
}
