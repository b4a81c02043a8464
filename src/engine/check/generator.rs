//! Legal cases: what an input model offers, held to the puzzle's rules and given its answers.

use std::sync::Arc;

use super::case::Case;
use crate::engine::batch::{Executor, all_in_order};
use crate::engine::error::{Error, Result};
use crate::engine::model::{InputModel, Recipe, Shape};
use crate::engine::puzzle::{Puzzle, violations};
use crate::text::Text;

#[derive(Clone)]
pub struct Generator<'a> {
    pub puzzle: &'a dyn Puzzle,
    /// The puzzle's own, perhaps narrowed.
    pub model: Arc<dyn InputModel>,
    pub seed: u64,
}

impl<'a> Generator<'a> {
    /// No input will have a size over `size`.
    pub async fn new(puzzle: &'a dyn Puzzle, seed: u64, size: Option<usize>) -> Result<Self> {
        let whole = Self { puzzle, model: puzzle.model(), seed };
        let Some(size) = size else { return Ok(whole) };
        if let Some(model) = whole.model.narrowed(&[], Some(size)) {
            // A small size can be within the limits, yet have no room for all that an input must hold.
            let (is_roomy, narrow) = (size > whole.model.sizes().start() + 1, Self { model, ..whole });
            if is_roomy || narrow.has_a_tiny_input().await? {
                return Ok(narrow);
            }
        }
        let name = &puzzle.spec().name;
        Err(Error::usage(text!(
            "no legal input of {name} has a size of {size} or less",
            "aucune entrée valide de {name} n'a une taille de {size} ou moins"
        ))
        .with_help(Text::new("give a larger `--size`", "donnez un `--size` plus grand")))
    }

    /// How many candidates to look at for `count` tiny inputs.
    fn tiny_candidates(&self, count: usize) -> usize {
        if self.puzzle.spec().is_costly { 4 * count + 200 } else { 20 * count + 2000 }
    }

    pub(super) async fn has_a_tiny_input(&self) -> Result<bool> {
        for input in self.model.tiniest().take(self.tiny_candidates(1)) {
            if self.puzzle.is_legal(&input).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// `input` must be legal.
    pub async fn case(&self, input: String, recipe: Option<Arc<dyn Recipe>>) -> Result<Arc<Case>> {
        let measure = self.model.parse(&input).map(|parsed| parsed.measure()).unwrap_or_default();
        Ok(Arc::new(Case { expected: self.puzzle.answer(&input).await?, input, measure, recipe }))
    }

    /// `input` must fit the format.
    pub async fn case_if_legal(&self, input: String) -> Result<Option<Arc<Case>>> {
        if !self.puzzle.is_legal(&input).await? {
            return Ok(None);
        }
        self.case(input, None).await.map(Some)
    }

    pub async fn make(&self, recipe: Arc<dyn Recipe>) -> Result<Option<Arc<Case>>> {
        let Some(input) = recipe.make(self.puzzle).await? else { return Ok(None) };
        self.case(input, Some(recipe)).await.map(Some)
    }

    /// The input of that index in what `gen` prints. The first has the largest size; the others vary below it.
    pub async fn printed(&self, index: usize, shape: Option<Shape>) -> Result<String> {
        let size = *self.model.sizes().end();
        let sizes = if index == 0 { size } else { size.div_ceil(2) }..=size;
        let Some(recipe) = self.model.random(self.seed, index as u64, sizes, shape) else {
            return Err(self.no_legal_input());
        };
        recipe.make(self.puzzle).await?.ok_or_else(|| self.no_legal_input())
    }

    /// For a recipe that was to give any legal input at all, and gave none.
    pub fn no_legal_input(&self) -> Error {
        let name = &self.puzzle.spec().name;
        let message = text!(
            "no legal input of {name} could be made",
            "impossible de fabriquer une entrée valide de {name}"
        );
        Error::fault(message).with_help(Text::new(
            "random inputs hardly ever obey its rules: the puzzle needs a generator of its own",
            "les entrées tirées au hasard ne respectent presque jamais ses règles : il lui faut son propre générateur",
        ))
    }

    /// The puzzle's legal samples, whatever their size.
    pub async fn samples(&self) -> Result<Vec<Arc<Case>>> {
        let (model, mut cases) = (self.puzzle.model(), Vec::new());
        for sample in &self.puzzle.spec().lessons.samples {
            if violations(&*model, self.puzzle, &sample.input).await?.is_empty() {
                cases.push(self.case(sample.input.clone(), None).await?);
            }
        }
        Ok(cases)
    }

    /// The first legal inputs from the simplest, `count` at most.
    pub async fn tiniest(&self, count: usize, executor: &dyn Executor) -> Result<Vec<String>> {
        let (mut candidates, mut legal) =
            (self.model.tiniest().take(self.tiny_candidates(count)), Vec::new());
        while legal.len() < count {
            let batch = candidates.by_ref().take((count - legal.len()).max(32));
            let if_legal = async |input: String| Ok(self.puzzle.is_legal(&input).await?.then_some(input));
            match all_in_order(executor, batch, if_legal).await? {
                none if none.is_empty() => break,
                some => legal.extend(some.into_iter().flatten()),
            }
        }
        legal.truncate(count);
        Ok(legal)
    }

    /// The random input of that index. Sizes grow with it, though most stay small, where runs are cheap.
    pub fn random(&self, index: usize) -> Option<Arc<dyn Recipe>> {
        let (least, most) = self.model.sizes().into_inner();
        let usual = least + if index % 8 == 7 { 120 } else { 14 };
        let longest = (least + 3 + index / 10).min(usual).min(most);
        self.model.varied(self.seed, index as u64, longest.div_ceil(2)..=longest)
    }
}
