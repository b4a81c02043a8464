//! The simplest input that still fails.
//!
//! Small edits run to a fixed point, which is seldom the true minimum: often no single row can go. So the
//! shrinker then restarts among smaller inputs, and any find starts the edits again. Nothing is adopted
//! unless it is simpler by the model's one order, so it always ends.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use super::case::Case;
use super::effort::Effort;
use super::generator::Generator;
use crate::engine::batch::{Executor, all_in_order, first_in_order};
use crate::engine::clock::Deadline;
use crate::engine::error::Result;
use crate::engine::model::Complexity;
use crate::engine::random::Random;

/// How many edits may be skipped, as not new or not simpler, for each one that is tried.
const SKIPPED: usize = 20;

pub struct Shrinker<'a, Test, Evidence> {
    generator: &'a Generator<'a>,
    executor: &'a dyn Executor,
    /// What is left of it.
    effort: Effort,
    deadline: Deadline<'a>,
    /// Says whether a case fails, and if so with what evidence.
    test: Test,
    best: Arc<Case>,
    evidence: Option<Evidence>,
    /// The hashes of the inputs already tried.
    tried: HashSet<u64>,
    random: Random,
}

impl<'a, Test, Evidence: Send> Shrinker<'a, Test, Evidence>
where
    Test: AsyncFn(Arc<Case>) -> Result<Option<Evidence>> + Sync,
{
    /// The evidence of `test` on the simplest case found, if that is simpler than `failing`.
    pub async fn shrink(
        generator: &'a Generator<'a>,
        failing: Arc<Case>,
        (executor, effort, deadline): (&'a dyn Executor, Effort, Deadline<'a>),
        test: Test,
    ) -> Result<Option<Evidence>> {
        let (tried, random) = (HashSet::new(), Random::new(generator.seed, 1 << 41));
        let mut shrinker = Self {
            generator,
            executor,
            effort,
            deadline,
            test,
            best: failing,
            evidence: None,
            tried,
            random,
        };
        // Many programs fail on nearly everything, and then the first tiny input ends the matter.
        shrinker.adopt_first(generator.model.tiniest().map(Some), 16).await?;
        loop {
            shrinker.edit_to_a_fixed_point().await?;
            if !shrinker.restart().await? && !shrinker.regenerate().await? {
                return Ok(shrinker.evidence);
            }
        }
    }

    async fn edit_to_a_fixed_point(&mut self) -> Result<()> {
        // After a success, go on from the same place in the list: what came before has just been tried.
        let (mut resume, model) = (0, &self.generator.model);
        while self.effort.edits > 0
            && let Some(best) = model.parse(&self.best.input)
        {
            let items = self.best.items();
            let (found, tries) =
                self.adopt_first(best.simpler().skip(resume).map(|edit| edit()), self.effort.edits).await?;
            self.effort.edits -= tries;
            resume = match found {
                // On a large input, the boldest cuts are worth trying again.
                Some(_) if self.best.items() < items && items > 400 => resume.min(8),
                Some(index) => resume + index,
                None if resume > 0 => 0,
                None => break,
            };
        }
        Ok(())
    }

    /// Returns whether a smaller input failed too.
    async fn restart(&mut self) -> Result<bool> {
        let (tries, random) = (self.effort.restarts, Random::new(self.random.word(), 0));
        let Some(best) = self.generator.model.parse(&self.best.input) else { return Ok(false) };
        Ok(self.adopt_first(best.smaller(tries, random).map(Some), tries).await?.0.is_some())
    }

    /// Under a strict validator hardly any edit is legal, and only the author's generator makes smaller inputs.
    async fn regenerate(&mut self) -> Result<bool> {
        let Generator { puzzle, model, .. } = self.generator;
        let (least, most, seed) = (*model.sizes().start(), self.best.measure.size, self.random.word());
        if !puzzle.spec().is_costly || most <= least {
            return Ok(false);
        }
        let tries = self.effort.restarts / 8;
        let size = |turn: usize| least + (most.min(least + 24) + 1 - least) * turn / tries;
        let recipes = (0..tries).filter_map(|turn| model.varied(seed, turn as u64, size(turn)..=size(turn)));
        let deadline = self.deadline;
        let in_time = recipes.take_while(|_| !deadline.has_passed());
        let inputs = all_in_order(self.executor, in_time, async |recipe| recipe.make(*puzzle).await).await?;
        Ok(self.adopt_first(inputs.into_iter(), tries).await?.0.is_some())
    }

    /// Tries at most `most` new and simpler inputs. Returns the index of the one adopted, and how many were tried.
    async fn adopt_first(
        &mut self,
        candidates: impl Iterator<Item = Option<String>> + Send,
        most: usize,
    ) -> Result<(Option<usize>, usize)> {
        let (generator, test, tried, deadline) = (self.generator, &self.test, &self.tried, self.deadline);
        let (best, room) = (&self.best.measure.complexity, self.effort.items);
        let (mut offered, mut seen, mut items) = (Vec::new(), HashSet::new(), 0);
        let if_simpler = |input: &str| -> Option<Complexity> {
            Some(generator.model.parse(input)?.measure().complexity).filter(|own| own < best)
        };
        let in_time = candidates.take(most.saturating_mul(SKIPPED)).take_while(|_| !deadline.has_passed());
        let new = in_time.enumerate().filter_map(|(index, input)| {
            let input = input?;
            let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&input);
            let complexity = (!tried.contains(&hash) && seen.insert(hash)).then(|| if_simpler(&input))??;
            Some((index, input, hash, complexity.items))
        });
        let affordable = new.take(most).map_while(|(index, input, hash, own)| {
            // Small inputs are bounded by their number alone.
            let cost = if own > 400 { own } else { 0 };
            items += cost;
            offered.extend((items <= room).then_some((hash, cost)));
            (items <= room).then_some((index, input))
        });
        let found = first_in_order(self.executor, affordable, async |(index, input)| {
            let Some(case) = generator.case_if_legal(input).await? else { return Ok(None) };
            Ok(test(case.clone()).await?.map(|evidence| (index, case, evidence)))
        })
        .await?;
        // Other lanes may have gone further. Forgetting that keeps the search the same on any machine.
        offered.truncate(found.as_ref().map_or(usize::MAX, |(count, _)| count + 1));
        self.tried.extend(offered.iter().map(|(hash, _)| hash));
        self.effort.items -= offered.iter().map(|(_, cost)| cost).sum::<usize>();
        let Some((_, (index, case, evidence))) = found else { return Ok((None, offered.len())) };
        (self.best, self.evidence) = (case, Some(evidence));
        Ok((Some(index), offered.len()))
    }
}
