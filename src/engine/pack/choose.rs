//! Which inputs a pack gets: thousands of small ones, then as much of the plan's larger ones as there is room for.

use std::collections::HashSet;
use std::sync::Arc;

use super::archive::{MOST_BYTES, MOST_UNPACKED};
use super::contents::{Design, Kind};
use crate::engine::batch::{Executor, all_in_order};
use crate::engine::check::{Case, Plan, Stage};
use crate::engine::error::Result;

/// How many of the tiniest inputs are taken, and how many random small ones are drawn.
const TINY: usize = 1000;
const RANDOM: u64 = 2400;
/// By how many steps a random input's size may exceed the least, in turn.
const REACHES: [usize; 10] = [1, 2, 2, 3, 3, 4, 5, 6, 8, 12];
/// How many of the hardest designs also come at smaller sizes, to show how a program's time grows.
const LADDERS: usize = 4;
/// What a stored case weighs besides its input and its answer.
const OVERHEAD: usize = 25;

pub struct Chosen {
    pub case: Arc<Case>,
    pub kind: Kind,
    pub design: Option<Design>,
}

pub struct Chooser<'a> {
    plan: &'a Plan<'a>,
    executor: &'a dyn Executor,
    /// The inputs that have been taken, and those that must stay secret.
    barred: HashSet<String>,
    chosen: Vec<Chosen>,
    /// About how many more bytes the zip may take.
    room: usize,
}

impl<'a> Chooser<'a> {
    /// From the simplest.
    pub async fn choose(plan: &'a Plan<'a>, executor: &'a dyn Executor) -> Result<Vec<Chosen>> {
        let samples = plan.generator.samples().await?;
        let mut barred: HashSet<_> = plan.generator.puzzle.tests().await?.into_iter().collect();
        barred.retain(|secret| samples.iter().all(|sample| sample.input != *secret));
        let mut chooser = Self { plan, executor, barred, chosen: Vec::new(), room: MOST_BYTES * 9 / 10 };
        for case in samples {
            chooser.take(case, Kind::Small, None);
        }
        let small = [plan.matrix.pool.clone(), chooser.small().await?].concat();
        chooser.take_in_order(small, Kind::Small, chooser.room / 4);
        let mut sweep = chooser.stage(Stage::Sweep).await?;
        sweep.sort_by_key(|case| case.items());
        chooser.take_in_order(sweep, Kind::Sweep, chooser.room / 6);
        chooser.take_large().await?;
        chooser.chosen.sort_by(|a, b| a.case.measure.complexity.cmp(&b.case.measure.complexity));
        Ok(chooser.chosen)
    }

    async fn stage(&self, stage: Stage) -> Result<Vec<Arc<Case>>> {
        let planned = self.plan.stage(stage, self.executor).await?;
        let made =
            all_in_order(self.executor, planned.into_iter(), async |planned| self.plan.make(planned).await);
        Ok(made.await?.into_iter().flatten().collect())
    }

    async fn small(&self) -> Result<Vec<Arc<Case>>> {
        let (generator, model) = (&self.plan.generator, &self.plan.generator.model);
        let tiniest = generator.tiniest(TINY, self.executor).await?;
        let tiniest =
            all_in_order(self.executor, tiniest.into_iter(), async |input| generator.case(input, None).await)
                .await?;
        let least = *model.sizes().start();
        let sizes =
            |stream: u64| least + 1..=least + REACHES[stream as usize % REACHES.len()] * model.size_step();
        let recipes = (0..RANDOM).filter_map(|stream| model.varied(generator.seed, stream, sizes(stream)));
        let random =
            all_in_order(self.executor, recipes, async |recipe| generator.make(recipe).await).await?;
        Ok(tiniest.into_iter().chain(random.into_iter().flatten()).collect())
    }

    /// The hardest design gets up to half of the room. The others share the rest, and shrink to fit their share.
    async fn take_large(&mut self) -> Result<()> {
        let mut large: Vec<_> = self.stage(Stage::Large).await?.into_iter().enumerate().collect();
        let (count, hardest) = (large.len(), large.pop());
        large.sort_by_cached_key(|(_, case)| weight(case));
        for (turn, (rank, case)) in hardest.into_iter().chain(large).enumerate() {
            let design = case.recipe.as_ref().map(|recipe| Design { rank, label: recipe.label() });
            let share = if turn == 0 { self.room / 2 } else { self.room / (count - turn) };
            let Some(mut case) = self.fitted(case, share).await? else { continue };
            self.take(case.clone(), Kind::Large, design.clone());
            while rank + LADDERS >= count
                && !case.is_small()
                && let Some(smaller) = self.scaled(&case, case.measure.size * 2 / 5).await?
            {
                case = smaller;
                if weight(&case) <= self.room / 8 {
                    self.take(case.clone(), Kind::Sweep, design.clone());
                }
            }
        }
        Ok(())
    }

    async fn fitted(&self, mut case: Arc<Case>, share: usize) -> Result<Option<Arc<Case>>> {
        loop {
            let (own, size) = (weight(&case), case.measure.size);
            if own <= share {
                return Ok(Some(case));
            }
            // Whole numbers alone, so that every machine makes the same pack.
            let percent = (share as u64 * 90 / own as u64).max(1);
            let is_square = case.items() / size.max(1) > size / 8;
            let percent = if is_square { (100 * percent).isqrt() } else { percent };
            let Some(smaller) = self.scaled(&case, (size as u64 * percent / 100) as usize).await? else {
                return Ok(None);
            };
            case = smaller;
        }
    }

    /// `None` unless its like at that size is smaller.
    async fn scaled(&self, case: &Case, size: usize) -> Result<Option<Arc<Case>>> {
        let Some(recipe) =
            case.recipe.as_ref().filter(|_| size >= *self.plan.generator.model.sizes().start())
        else {
            return Ok(None);
        };
        Ok(self
            .plan
            .generator
            .make(recipe.scaled_to(size))
            .await?
            .filter(|smaller| smaller.items() < case.items()))
    }

    fn take_in_order(&mut self, cases: Vec<Arc<Case>>, kind: Kind, share: usize) {
        let floor = self.room - share;
        for case in cases {
            if self.room >= floor + weight(&case) {
                self.take(case, kind, None);
            }
        }
    }

    fn take(&mut self, case: Arc<Case>, kind: Kind, design: Option<Design>) {
        if case.expected.is_some() && self.barred.insert(case.input.clone()) {
            self.room = self.room.saturating_sub(weight(&case));
            self.chosen.push(Chosen { case, kind, design });
        }
    }
}

/// About what a case adds to the zip, or its share of what a pack may unpack to if that is more.
fn weight(case: &Case) -> usize {
    let packed = |text: &str| {
        // A few stretches tell how the whole compresses.
        const STRETCH: usize = 16 << 10;
        let stretches: Vec<_> =
            text.as_bytes().chunks(STRETCH).step_by(text.len().div_ceil(4 * STRETCH).max(1)).collect();
        let sample = stretches.concat();
        let length = if sample.len() < 200 {
            sample.len() / 2
        } else {
            miniz_oxide::deflate::compress_to_vec(&sample, 6).len()
        };
        (length as u64 * text.len() as u64 / sample.len().max(1) as u64) as usize
    };
    let texts = [&*case.input, case.answer()];
    // A line break takes two bytes in JSON.
    let unpacked: usize = texts.iter().map(|text| text.len() + text.matches('\n').count()).sum();
    OVERHEAD + texts.map(packed).iter().sum::<usize>().max(unpacked / (MOST_UNPACKED / MOST_BYTES))
}
