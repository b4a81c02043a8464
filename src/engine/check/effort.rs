//! How many tries each step gets. It follows from the language and the kind of puzzle, never from a timing.

use crate::engine::executable::Executable;
use crate::engine::puzzle::Spec;

#[derive(Clone, Copy)]
pub struct Effort {
    /// Inputs of each sort on which a program must agree with the model of a mistake.
    pub probes: usize,
    /// Inputs on which it must be right where the model is, or show a sign.
    pub survey: usize,
    /// Edits that the shrinker tries.
    pub edits: usize,
    /// Inputs in each of the shrinker's searches among smaller ones.
    pub restarts: usize,
    /// The items of all the inputs that one step of minimising may try, which is what bounds it on large ones.
    pub items: usize,
}

impl Effort {
    /// For shrinking against the model of a mistake, which costs no run.
    pub const WITHOUT_RUNS: Self =
        Self { probes: 0, survey: 0, edits: 20_000, restarts: 12_000, items: 40_000_000 };

    pub fn of(program: &Executable, puzzle: &Spec) -> Self {
        let slowness = program.language.map_or(1.0, |language| language.time_factor);
        let items = (10e6 / (slowness * slowness.sqrt())) as usize;
        let usual =
            match (program.language.is_some_and(|language| language.has_costly_runs()), puzzle.is_costly) {
                (true, _) => Self { probes: 10, survey: 20, edits: 400, restarts: 60, items },
                (false, true) => {
                    Self { probes: 10, survey: 24, edits: 2000, restarts: 900, items: items.min(2_000_000) }
                }
                (false, false) => Self { probes: 40, survey: 160, edits: 4000, restarts: 700, items },
            };
        // Every simpler input of a list is tried, so that the counterexample is the simplest that it holds.
        if puzzle.is_stored { Self { edits: usize::MAX, items: usize::MAX / 4, ..usual } } else { usual }
    }
}
