//! Telling a learner what was found: on a terminal, in JSON and as a page.

mod comparison;
pub mod html;
pub mod json;
pub mod terminal;

use std::time::Duration;

use comparison::Comparison;

use crate::engine::check::{Failure, Hunt, Verdict, seconds};
use crate::engine::error::Result;
use crate::engine::puzzle::Puzzle;
use crate::engine::trace::Trace;
use crate::host::run::{Limits, Termination};
use crate::text::{Text, counted};

/// What became of a program.
pub enum Finding {
    Accepted,
    /// It did not build, and these are the compiler's words.
    Rejected(String),
    Failed(Box<FailureReport>),
}

impl Finding {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Accepted => Verdict::Accepted,
            Self::Rejected(_) => Verdict::CompileError,
            Self::Failed(account) => account.failure.trial.verdict,
        }
    }

    /// The verdict, with the size of the map if there is one.
    pub fn headline(&self) -> Text {
        let Self::Failed(account) = self else { return self.verdict().title() };
        let size = account.failure.trial.case.board.size();
        let (rows, columns) =
            (counted(size.height, "row", "rangée"), counted(size.width, "column", "colonne"));
        text!(
            "{verdict} on a map of {rows} and {columns}",
            "{verdict} sur une carte de {rows} et {columns}",
            verdict = self.verdict().title(),
            rows = rows,
            columns = columns
        )
    }
}

/// A failure, with what it takes to show it.
pub struct FailureReport {
    pub failure: Failure,
    /// What really happens on the failing input.
    pub trace: Trace,
    limits: Limits,
}

impl FailureReport {
    pub fn new(puzzle: &dyn Puzzle, failure: Failure, limits: Limits) -> Result<Self> {
        Ok(Self { trace: puzzle.story(&failure.trial.case.board)?, failure, limits })
    }

    fn comparison(&self, rows: usize, columns: usize) -> Comparison {
        let trial = &self.failure.trial;
        Comparison::of(trial.case.expected.as_bytes(), &trial.outcome.stdout, rows, columns)
    }

    /// How the run ended, when there is more to it than a wrong output.
    fn ending(&self) -> Option<Text> {
        let outcome = &self.failure.trial.outcome;
        let (limit, mebibytes) = (seconds(self.limits.cpu), self.limits.memory >> 20);
        Some(match outcome.termination {
            Termination::Finished => return None,
            Termination::Crashed(crash) => {
                text!("The program crashed: {how}.", "Le programme a planté : {how}.", how = crash.describe())
            }
            Termination::TimeLimit if outcome.cpu < self.limits.cpu / 2 => Text::new(
                "The program was stopped while doing nothing: it sleeps, or waits for something that never comes.",
                "Le programme a été arrêté alors qu'il ne faisait rien : il dort, ou attend quelque chose qui ne vient pas.",
            ),
            Termination::TimeLimit => text!(
                "The program was still running after {limit}.",
                "Le programme tournait encore au bout de {limit}.",
                limit = limit
            ),
            Termination::MemoryLimit => text!(
                "The program used more than {mebibytes} MiB.",
                "Le programme a utilisé plus de {mebibytes} Mio."
            ),
            Termination::OutputLimit => {
                Text::new("The program printed more than 16 MiB.", "Le programme a affiché plus de 16 Mio.")
            }
        })
    }

    /// The last `count` lines that the program wrote on standard error.
    fn last_words(&self, count: usize) -> Vec<&str> {
        let lines: Vec<_> =
            self.failure.trial.outcome.stderr.lines().filter(|line| !line.trim().is_empty()).collect();
        // Java and JavaScript say what happened first, then list every call.
        let is_call = |line: &&&str| line.trim_start().starts_with("at ") || line.starts_with("Node.js v");
        let calls = lines.iter().rev().take_while(is_call).count();
        let end = lines.len() - calls.saturating_sub(1);
        lines[end.saturating_sub(count)..end].to_vec()
    }

    /// The mistake's title and its hint, or why there is none.
    fn diagnosis(&self) -> (Text, Text) {
        match &self.failure.mistake {
            Some(mistake) => (mistake.title.clone(), mistake.hint.clone()),
            None if !self.failure.is_repeatable => (
                Text::new(
                    "The program does not always do the same thing",
                    "Le programme ne fait pas toujours la même chose",
                ),
                Text::new(
                    "It failed on this input, then passed when run again. Look for a variable that is never set, a read outside an array, or a time close to the limit.",
                    "Il a échoué sur cette entrée, puis réussi en recommençant. Cherchez une variable non initialisée, une lecture hors d'un tableau, ou un temps proche de la limite.",
                ),
            ),
            None => (
                Text::new(
                    "This is not a mistake that dedale knows",
                    "Ce n'est pas une erreur que dedale connaît",
                ),
                Text::new(
                    "Solve this map on paper, then follow your program on it until the two part.",
                    "Résolvez cette carte sur papier, puis suivez-y votre programme jusqu'à ce qu'il s'en écarte.",
                ),
            ),
        }
    }
}

/// One run of `check`.
pub struct Checked<'a> {
    pub puzzle: &'a dyn Puzzle,
    /// As the user named it.
    pub program: String,
    pub seed: u64,
    pub finding: Finding,
    /// Empty if the program did not build.
    pub hunt: Hunt,
    pub limits: Option<Limits>,
    pub elapsed: Duration,
    /// A shell command that finds the same again.
    pub repeat: String,
}

impl Checked<'_> {
    /// What was tried, and what the program needed at most.
    fn tally(&self) -> [Text; 2] {
        let stages: Vec<_> = self
            .hunt
            .tried
            .iter()
            .map(|(stage, count)| text!("{stage} ({count})", "{stage} ({count})", stage = stage.title()))
            .collect();
        let (cases, side, memory) =
            (self.hunt.cases(), self.hunt.longest_side, self.hunt.memory.div_ceil(1 << 20));
        let (time_limit, memory_limit) =
            self.limits.map_or((Duration::ZERO, 0), |limits| (limits.cpu, limits.memory >> 20));
        [
            text!(
                "Right on all {cases} inputs: {stages}.",
                "Juste sur les {cases} entrées : {stages}.",
                stages = Text::join(&stages, ", ")
            ),
            text!(
                "Up to a side of {side}, it took at most {time} of the {limit} allowed, and {memory} MiB of {memory_limit}.",
                "Jusqu'à un côté de {side}, il a pris au plus {time} sur {limit}, et {memory} Mio sur {memory_limit}.",
                time = seconds(self.hunt.cpu),
                limit = seconds(time_limit)
            ),
        ]
    }
}
