//! The one test plan: which inputs there are, in labelled stages, from the most telling to the most costly.
//!
//! `check` streams it, `grade` runs its fixed stages, and `export` thins them.

use std::collections::HashMap;
use std::sync::Arc;

use super::case::Case;
use super::generator::Generator;
use super::matrix::MistakeMatrix;
use crate::engine::batch::Executor;
use crate::engine::error::Result;
use crate::engine::model::{InputModel, Recipe};
use crate::engine::random::Random;
use crate::text::Text;

/// How many of the tiniest inputs are tried.
const TINY: usize = 300;
/// How many edits of the samples are tried, when they are all that is known of the format.
const NEAR_SAMPLES: usize = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// The inputs that the user gave, in place of the plan.
    Given,
    LastFailure,
    Samples,
    NearSamples,
    Witnesses,
    Tiny,
    Random,
    Tests,
    Sweep,
    Large,
}

impl Stage {
    /// Those that are the same however fast the program is, in the plan's order.
    pub const FIXED: [Self; 7] = [
        Self::Samples,
        Self::NearSamples,
        Self::Witnesses,
        Self::Tiny,
        Self::Tests,
        Self::Sweep,
        Self::Large,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Given => "input",
            Self::LastFailure => "last-failure",
            Self::Samples => "samples",
            Self::NearSamples => "near-samples",
            Self::Witnesses => "witnesses",
            Self::Tiny => "tiny",
            Self::Random => "random",
            Self::Tests => "tests",
            Self::Sweep => "sweep",
            Self::Large => "large",
        }
    }

    pub fn title(self) -> Text {
        match self {
            Self::Given => Text::new("your own inputs", "vos propres entrées"),
            Self::LastFailure => Text::new("the last failure", "le dernier échec"),
            Self::Samples => Text::new("samples", "exemples"),
            Self::NearSamples => Text::new("variations on the samples", "variantes des exemples"),
            Self::Witnesses => Text::new("traps for known mistakes", "pièges à erreurs connues"),
            Self::Tiny => Text::new("the tiniest inputs", "les plus petites entrées"),
            Self::Random => Text::new("random inputs", "entrées aléatoires"),
            Self::Tests => Text::new("the author's tests", "tests de l'auteur"),
            Self::Sweep => Text::new("each size and each bound", "chaque taille et chaque borne"),
            Self::Large => Text::new("large inputs", "grandes entrées"),
        }
    }
}

/// A case that is made only when its turn comes, on whichever lane is free.
#[derive(Clone)]
pub enum Planned {
    Ready(Arc<Case>),
    Legal(String),
    /// It fits the format, and may not be legal.
    Candidate(String),
    Recipe(Arc<dyn Recipe>),
    /// The first of these recipes whose input has that answer.
    Answering(String, Vec<Arc<dyn Recipe>>),
}

pub struct Plan<'a> {
    pub generator: Generator<'a>,
    pub matrix: MistakeMatrix<'a>,
}

impl<'a> Plan<'a> {
    /// Audits the puzzle first, since a faulty one explains itself best there.
    pub async fn new(generator: Generator<'a>, executor: &dyn Executor) -> Result<Self> {
        generator.puzzle.audit().await?;
        let mistakes = Arc::new(generator.puzzle.mistakes().await?);
        Ok(Self { matrix: MistakeMatrix::new(&generator, mistakes, executor).await?, generator })
    }

    /// The same plan, within a narrower model.
    pub async fn within(&self, model: Arc<dyn InputModel>, executor: &dyn Executor) -> Result<Self> {
        let generator = Generator { model, ..self.generator.clone() };
        Ok(Self {
            matrix: MistakeMatrix::new(&generator, self.matrix.mistakes.clone(), executor).await?,
            generator,
        })
    }

    /// The cases of a [fixed](Stage::FIXED) stage.
    pub async fn stage(&self, stage: Stage, executor: &dyn Executor) -> Result<Vec<Planned>> {
        let Generator { puzzle, ref model, seed } = self.generator;
        let fits = |input: &String| model.parse(input).is_some_and(|parsed| parsed.violations().is_empty());
        Ok(match stage {
            Stage::Given | Stage::LastFailure | Stage::Random => Vec::new(),
            Stage::Samples => self.generator.samples().await?.into_iter().map(Planned::Ready).collect(),
            Stage::NearSamples => {
                self.near_samples().into_iter().filter(fits).map(Planned::Candidate).collect()
            }
            Stage::Witnesses => self.matrix.witness_cases().map(Planned::Ready).collect(),
            // The search may not have the time to ask the reference about them all.
            Stage::Tiny if puzzle.spec().format.is_some() => {
                model.tiniest().take(TINY).map(Planned::Candidate).collect()
            }
            Stage::Tiny if puzzle.spec().is_stored => model.tiniest().map(Planned::Legal).collect(),
            Stage::Tiny => {
                self.generator.tiniest(TINY, executor).await?.into_iter().map(Planned::Legal).collect()
            }
            Stage::Tests => puzzle.tests().await?.into_iter().filter(fits).map(Planned::Legal).collect(),
            Stage::Sweep => model.sweep(seed, puzzle).await?.into_iter().map(Planned::Recipe).collect(),
            Stage::Large => {
                let mut large: Vec<_> =
                    model.stress_cases(seed, puzzle).await?.into_iter().map(Planned::Recipe).collect();
                large.splice(large.len() / 2..large.len() / 2, self.special_answers());
                large
            }
        })
    }

    /// `None` if no legal input came of it.
    pub async fn make(&self, planned: Planned) -> Result<Option<Arc<Case>>> {
        match planned {
            Planned::Ready(case) => Ok(Some(case)),
            Planned::Legal(input) => self.generator.case(input, None).await.map(Some),
            Planned::Candidate(input) => self.generator.case_if_legal(input).await,
            Planned::Recipe(recipe) => self.generator.make(recipe).await,
            Planned::Answering(answer, recipes) => {
                for recipe in recipes {
                    if let Some(case) =
                        self.generator.make(recipe).await?.filter(|case| case.answer() == answer)
                    {
                        return Ok(Some(case));
                    }
                }
                Ok(None)
            }
        }
    }

    fn near_samples(&self) -> Vec<String> {
        let (spec, mut random) = (self.generator.puzzle.spec(), Random::new(self.generator.seed, 1 << 45));
        if !spec.format.as_ref().is_some_and(|format| format.is_guessed) {
            return Vec::new();
        }
        let (each, mut near) = (NEAR_SAMPLES / 2 / spec.lessons.samples.len().max(1), Vec::new());
        for sample in
            spec.lessons.samples.iter().filter_map(|sample| self.generator.model.parse(&sample.input))
        {
            near.extend(sample.simpler().take(each).filter_map(|edit| edit()));
            near.extend((0..each).filter_map(|_| sample.altered(&mut random)));
        }
        near
    }

    /// For each answer that stands for a case apart, such as -1 or IMPOSSIBLE: a largest input that has it.
    fn special_answers(&self) -> Vec<Planned> {
        let is_special = |answer: &str| match answer.trim().parse::<i64>() {
            Ok(number) => number <= 0,
            Err(_) => {
                answer.len() < 30
                    && answer.trim().chars().all(|letter| letter.is_alphabetic() || letter == ' ')
            }
        };
        let (largest, mut recipes) = (*self.generator.model.sizes().end(), HashMap::<_, Vec<_>>::new());
        for case in self.matrix.pool.iter().rev().filter(|case| is_special(case.answer())) {
            recipes.entry(case.answer()).or_default().extend(&case.recipe);
        }
        let mut common: Vec<_> = recipes.into_iter().filter(|(_, recipes)| recipes.len() >= 3).collect();
        common.sort_by_key(|(answer, recipes)| (std::cmp::Reverse(recipes.len()), *answer));
        let tries = if self.generator.puzzle.spec().is_costly { 2 } else { 8 };
        let scaled = |recipes: Vec<&Arc<dyn Recipe>>| {
            recipes.iter().take(tries).map(|own| own.scaled_to(largest)).collect()
        };
        common
            .into_iter()
            .take(3)
            .map(|(answer, recipes)| Planned::Answering(answer.into(), scaled(recipes)))
            .collect()
    }

    /// The items of about the largest input.
    pub fn most_items(&self) -> usize {
        let Some(case) = self.matrix.pool.last().filter(|case| case.measure.size > 1) else { return 0 };
        // From how the items grow with the size in the pool, since making a large input is not free.
        let power = ((case.items() as f64).ln() / (case.measure.size as f64).ln()).floor().clamp(1.0, 2.0);
        let scale = *self.generator.model.sizes().end() as f64 / case.measure.size as f64;
        (case.items() as f64 * scale.powf(power)) as usize
    }
}
