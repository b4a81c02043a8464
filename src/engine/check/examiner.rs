//! Running a program on one input and judging what it did.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use serde::Serialize;

use super::Recipe;
use crate::engine::error::Result;
use crate::engine::puzzle::{LimitOverrides, Puzzle};
use crate::host::run::{Limits, Outcome, Program, Runner, Start, Termination};
use crate::solvers::input::Board;
use crate::text::Text;

/// A legal input with its answer.
#[derive(Debug)]
pub struct Case {
    pub board: Board<'static>,
    pub input: String,
    pub expected: String,
    /// How to make its like at another size.
    pub recipe: Option<Recipe>,
}

impl Case {
    pub fn new(puzzle: &dyn Puzzle, board: Board<'static>, recipe: Option<Recipe>) -> Result<Arc<Self>> {
        Ok(Arc::new(Self {
            input: puzzle.format().write(&board),
            expected: puzzle.answer(&board)?,
            board,
            recipe,
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Crash,
    CompileError,
}

impl Verdict {
    pub fn title(self) -> Text {
        match self {
            Self::Accepted => Text::new("Accepted", "Accepté"),
            Self::WrongAnswer => Text::new("Wrong answer", "Mauvaise réponse"),
            Self::TimeLimit => Text::new("Time limit exceeded", "Temps dépassé"),
            Self::MemoryLimit => Text::new("Memory limit exceeded", "Mémoire dépassée"),
            Self::OutputLimit => Text::new("Too much output", "Sortie trop longue"),
            Self::Crash => Text::new("Crash", "Plantage"),
            Self::CompileError => Text::new("Compile error", "Erreur de compilation"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Arc<Case>,
    pub outcome: Outcome,
    pub verdict: Verdict,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn if_failed(self) -> Option<Self> {
        (!self.passed()).then_some(self)
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.outcome.symptom() == other.outcome.symptom()
    }
}

/// The limits for `program`: the user's if `asked`, else the puzzle's, else its language's.
pub fn limits_for(program: &Program, puzzle: &dyn Puzzle, asked: LimitOverrides) -> Limits {
    let (usual, own) = (program.default_limits(), puzzle.limits());
    Limits {
        cpu: asked.cpu.or(own.cpu.map(|cpu| cpu.mul_f64(program.time_factor()))).unwrap_or(usual.cpu),
        memory: asked.memory.or(own.memory).unwrap_or(usual.memory),
    }
}

pub struct Examiner<'a> {
    pub puzzle: &'a dyn Puzzle,
    runner: &'a dyn Runner,
    pub limits: Limits,
    /// How many runs at once.
    pub jobs: usize,
    /// The least time that any run took to end by itself, in microseconds.
    quickest: AtomicU64,
}

impl<'a> Examiner<'a> {
    pub fn new(puzzle: &'a dyn Puzzle, runner: &'a dyn Runner, limits: Limits, jobs: usize) -> Self {
        Self { puzzle, runner, limits, jobs, quickest: AtomicU64::new(u64::MAX) }
    }

    pub fn examine(&self, case: Arc<Case>) -> Result<Trial> {
        self.examine_within(case, self.limits.cpu, Start::Warm)
    }

    /// With less time than the limit, a time-out is only a suspicion.
    pub fn examine_within(&self, case: Arc<Case>, cpu: Duration, start: Start) -> Result<Trial> {
        let limits = Limits { cpu: cpu.min(self.limits.cpu), ..self.limits };
        let outcome = self.runner.run(case.input.as_bytes(), limits, start)?;
        if matches!(outcome.termination, Termination::Finished | Termination::Crashed(_)) {
            self.quickest.fetch_min(outcome.cpu.as_micros() as u64, Relaxed);
        }
        let verdict = match outcome.termination {
            Termination::Finished if self.puzzle.judge(&case.board, &case.expected, &outcome.stdout)? => {
                Verdict::Accepted
            }
            Termination::Finished => Verdict::WrongAnswer,
            Termination::Crashed(_) => Verdict::Crash,
            Termination::TimeLimit => Verdict::TimeLimit,
            Termination::MemoryLimit => Verdict::MemoryLimit,
            Termination::OutputLimit => Verdict::OutputLimit,
        };
        Ok(Trial { case, outcome, verdict })
    }

    /// What the program takes just to start, once it has been seen to end.
    pub fn start_up(&self) -> Option<Duration> {
        Some(self.quickest.load(Relaxed)).filter(|&micros| micros != u64::MAX).map(Duration::from_micros)
    }

    /// Whether runs are so dear, as with Java, that a search should make dozens rather than hundreds.
    pub fn is_sluggish(&self) -> bool {
        self.start_up().is_none_or(|time| time > Duration::from_millis(12))
    }

    /// Ample time for a small map, yet short enough to wait out an endless loop many times.
    pub fn brief(&self) -> Duration {
        self.start_up().map_or(Duration::from_millis(400), |time| 4 * time + Duration::from_millis(120))
    }
}
