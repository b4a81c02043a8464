//! Running a program on one input and judging what it did.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use serde::Serialize;

use super::case::Case;
use crate::engine::error::Result;
use crate::engine::executable::{Executable, LimitOverrides};
use crate::engine::program::{Limits, Outcome, Run, Start, Termination};
use crate::engine::puzzle::Puzzle;
use crate::text::Text;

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

/// One run, judged.
#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Arc<Case>,
    pub outcome: Outcome,
    pub verdict: Verdict,
    /// What the checker said of a wrong answer.
    pub reason: Option<Text>,
    /// The time that the run was given. Under less than the limit, a time-out is only a suspicion.
    pub time_given: Duration,
    /// Whether the program was seen to come back to an earlier state, so that no time would be enough.
    pub repeats_its_state: bool,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn timed_out(&self) -> bool {
        self.verdict == Verdict::TimeLimit
    }

    pub fn if_failed(self) -> Option<Self> {
        (!self.passed()).then_some(self)
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.outcome.symptom() == other.outcome.symptom()
    }
}

pub struct Judge<'a> {
    pub puzzle: &'a dyn Puzzle,
    pub program: &'a Executable,
    pub limits: Limits,
    /// The least time that any run took to end by itself, in microseconds.
    quickest: AtomicU64,
}

impl<'a> Judge<'a> {
    /// `asked` are the user's own limits.
    pub fn new(puzzle: &'a dyn Puzzle, program: &'a Executable, asked: LimitOverrides) -> Self {
        let limits = program.limits(puzzle.spec().limits, asked);
        Self { puzzle, program, limits, quickest: AtomicU64::new(u64::MAX) }
    }

    /// A warm run with all the time allowed.
    pub async fn judge(&self, case: Arc<Case>) -> Result<Trial> {
        self.judge_within(case, self.limits.cpu, Start::Warm).await
    }

    /// A warm run of a small input, which does not wait out an endless loop.
    pub async fn judge_briefly(&self, case: Arc<Case>) -> Result<Trial> {
        self.judge_within(case, self.short_timeout(), Start::Warm).await
    }

    pub async fn judge_within(&self, case: Arc<Case>, cpu: Duration, start: Start) -> Result<Trial> {
        let run = Run { start, ..self.run_within(case.input.as_bytes(), cpu) };
        self.judge_run(case.clone(), run).await
    }

    pub fn run_within<'r>(&self, input: &'r [u8], cpu: Duration) -> Run<'r> {
        Run::new(input, Limits { cpu: cpu.min(self.limits.cpu), ..self.limits })
    }

    /// Holds `run`, whatever it is given, to the answer of `case`.
    pub async fn judge_run(&self, case: Arc<Case>, run: Run<'_>) -> Result<Trial> {
        let outcome = match run.files {
            [] => self.program.run(run, &self.puzzle.spec().files).await?,
            _ => self.program.runner.run(run).await?,
        };
        if matches!(outcome.termination, Termination::Finished | Termination::Crashed(_)) {
            self.quickest.fetch_min(outcome.cpu.as_micros() as u64, Relaxed);
        }
        let (verdict, reason) = match (outcome.termination, &case.expected) {
            (Termination::Finished, None) => (Verdict::Accepted, None),
            (Termination::Finished, Some(expected)) => {
                let rejection = self.puzzle.rejection(&case.input, expected, &outcome.stdout).await?;
                rejection
                    .map_or((Verdict::Accepted, None), |rejection| (Verdict::WrongAnswer, rejection.reason))
            }
            (Termination::Crashed(_), _) => (Verdict::Crash, None),
            (Termination::TimeLimit, _) => (Verdict::TimeLimit, None),
            (Termination::MemoryLimit, _) => (Verdict::MemoryLimit, None),
            (Termination::OutputLimit, _) => (Verdict::OutputLimit, None),
        };
        Ok(Trial { case, outcome, verdict, reason, time_given: run.limits.cpu, repeats_its_state: false })
    }

    /// `trial`, if it timed out on a small input in a loop that can be proved endless.
    pub async fn if_proved_endless(&self, trial: &Trial) -> Result<Option<Trial>> {
        if !trial.timed_out() || !trial.case.is_small() {
            return Ok(None);
        }
        let limits = Limits { cpu: self.endless_timeout() / 6, ..self.limits };
        let repeats = self.program.runner.repeats_its_state(trial.case.input.as_bytes(), limits).await?;
        Ok(repeats.then(|| Trial { repeats_its_state: true, ..trial.clone() }))
    }

    /// Whether `output` is a right answer to `case`, however its program ended.
    pub async fn accepts(&self, case: &Case, output: &[u8]) -> Result<bool> {
        let Some(expected) = &case.expected else { return Ok(true) };
        Ok(self.puzzle.rejection(&case.input, expected, output).await?.is_none())
    }

    /// What the program takes just to start, once it has been seen to end.
    pub fn start_up(&self) -> Option<Duration> {
        Some(self.quickest.load(Relaxed)).filter(|&micros| micros != u64::MAX).map(Duration::from_micros)
    }

    /// Ample time for a small input, yet short enough to wait out an endless loop many times.
    pub fn short_timeout(&self) -> Duration {
        self.start_up().map_or(Duration::from_millis(250), |time| 4 * time + Duration::from_millis(60))
    }

    /// The time after which a run on a small input is held to be endless. Only a program that has been seen
    /// to be quick gets less than the limit: another may just have a slow set-up.
    pub fn endless_timeout(&self) -> Duration {
        let least = (self.limits.cpu / 7).max(Duration::from_secs(2));
        self.start_up().map_or(self.limits.cpu, |time| least.max(100 * time)).min(self.limits.cpu)
    }

    /// Whether the time of `trial`, in proportion to its items, would be twice the limit on `most_items`.
    pub fn foretells_a_time_out(&self, trial: &Trial, most_items: usize) -> bool {
        let work = trial.outcome.cpu.saturating_sub(3 * self.start_up().unwrap_or_default());
        let share = trial.case.items() as f64 / most_items.max(1) as f64;
        work > self.limits.cpu / 100 && work > self.limits.cpu.mul_f64((2.0 * share).min(1.0))
    }
}
