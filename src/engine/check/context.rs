//! What every step of one check works with.

use super::case::Case;
use super::effort::Effort;
use super::judge::Judge;
use super::plan::Plan;
use crate::engine::batch::Executor;

/// An input with a size beyond the smallest plus this is large: no slip of logic needs so much room.
const SMALL_SIZE: usize = 20;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub plan: &'a Plan<'a>,
    pub judge: &'a Judge<'a>,
    pub executor: &'a dyn Executor,
}

impl Context<'_> {
    pub(super) fn effort(&self) -> Effort {
        Effort::of(self.judge.program, self.judge.puzzle.spec())
    }

    pub(super) fn least_size(&self) -> usize {
        *self.plan.generator.model.sizes().start()
    }

    pub fn is_large(&self, case: &Case) -> bool {
        case.measure.size > self.least_size() + SMALL_SIZE
    }
}
