//! How a failure depends on size: the same kind of map, made larger step by step.

use std::time::{Duration, Instant};

use super::{Examiner, Generator, Recipe, Trial, Verdict};
use crate::engine::error::Result;
use crate::host::run::Start;

/// A program's times on one kind of map.
pub struct Growth {
    /// The sides at which it passed, rising, each with its time.
    pub passes: Vec<(usize, Duration)>,
    /// The smallest map of that kind seen to fail in the same way.
    pub failure: Trial,
}

impl Growth {
    /// Climbs from a small size until the program fails, then closes in on the size where it starts to.
    pub fn measure(
        examiner: &Examiner,
        generator: &Generator,
        failure: &Trial,
        recipe: Recipe,
        deadline: Instant,
    ) -> Result<Self> {
        let side_of = |trial: &Trial| generator.format.side_of(trial.case.board.size());
        let mut growth = Self { passes: Vec::new(), failure: failure.clone() };
        let (mut good, mut bad) = (*generator.format.sides().start(), recipe.side().min(side_of(failure)));
        // Near a time limit each try costs that limit, and noise would decide the last steps anyway.
        let is_slow = failure.verdict == Verdict::TimeLimit;
        while bad > good + 1 + if is_slow { good / 4 } else { 0 } {
            let side = (good + 1 + good / 2).min(good.midpoint(bad));
            let time_left = deadline.saturating_duration_since(Instant::now());
            if time_left < growth.passes.last().map_or(Duration::from_millis(100), |&(_, time)| 2 * time) {
                break;
            }
            let trial =
                examiner.examine_within(generator.case(recipe.scaled_to(side))?, time_left, Start::Warm)?;
            if trial.passed() {
                growth.passes.push((side_of(&trial), trial.outcome.cpu));
                good = side;
            } else if trial.fails_like(failure) && (!is_slow || time_left >= examiner.limits.cpu) {
                (growth.failure, bad) = (trial, side);
            } else {
                break;
            }
        }
        Ok(growth)
    }

    /// Whether time rose towards the limit, rather than leaping to it as an endless loop makes it.
    pub fn is_gradual(&self, examiner: &Examiner) -> bool {
        let noticeable = (examiner.limits.cpu / 100).max(3 * examiner.start_up().unwrap_or_default());
        let mut slow = self.passes.iter().filter(|&&(_, time)| time > noticeable);
        slow.next_back().is_some_and(|&(_, time)| time > examiner.limits.cpu / 25)
    }

    /// The power of the side that the time follows, from the last two sizes that are far enough apart.
    pub fn exponent(&self, start_up: Duration) -> Option<f64> {
        let work = |time: Duration| time.saturating_sub(start_up).as_secs_f64();
        let &(large, long) = self.passes.last()?;
        let &(small, short) =
            self.passes.iter().rev().find(|&&(side, _)| 5 * side <= 4 * large).or(self.passes.first())?;
        (work(short) > 0.001 && small < large)
            .then(|| (work(long) / work(short)).ln() / (large as f64 / small as f64).ln())
    }
}
