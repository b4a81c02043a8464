//! Telling a learner what was found: on a terminal, in JSON and as a page.
//!
//! A [`Finding`] is what became of one program, and `grade` has one for each student. A [`Report`] adds how
//! one `check` went about it.

mod comparison;
mod excerpt;
mod finding;
pub mod html;
pub mod json;
pub mod terminal;

use std::time::Duration;

pub use finding::{FailureReport, Finding, Judgement};

use crate::engine::check::{SearchStats, Stage, Trial};
use crate::engine::executable::USUAL_LIMITS;
use crate::engine::program::{Limits, seconds};
use crate::engine::puzzle::Spec;
use crate::text::{Text, counted};

pub struct Report {
    pub puzzle: Spec,
    pub seed: u64,
    pub finding: Finding,
    /// Empty if the program did not build.
    pub stats: SearchStats,
    pub limits: Limits,
    /// The runs on the user's own inputs, if they gave any.
    pub runs: Vec<GivenRun>,
    /// About the puzzle, the inputs or the machine: never about the program.
    pub warnings: Vec<Text>,
    pub elapsed: Duration,
}

pub struct GivenRun {
    pub name: String,
    /// The constraints that the input breaks.
    pub violations: Vec<Text>,
    pub trial: Trial,
}

impl Report {
    pub fn new(puzzle: &Spec, seed: u64) -> Self {
        let (finding, stats, runs, warnings, elapsed) = Default::default();
        Self { puzzle: puzzle.clone(), seed, finding, stats, limits: USUAL_LIMITS, runs, warnings, elapsed }
    }

    /// The one of the user's own inputs that the finding is about: a legal one, if any of those failed.
    pub fn failed_run(&self) -> Option<&GivenRun> {
        self.runs.iter().filter(|run| !run.trial.passed()).min_by_key(|run| !run.violations.is_empty())
    }

    /// The finding's, unless no output was compared: such a program has not been found right.
    pub fn headline(&self) -> Text {
        let is_unjudged = self.stats.only_timed > 0 && self.stats.only_timed >= self.stats.cases();
        match self.finding.judgement {
            Judgement::Accepted if is_unjudged => {
                Text::new("The program ran to its end", "Le programme est allé jusqu'au bout")
            }
            _ => self.finding.headline(),
        }
    }

    /// What an accepted program was tried on, and what it needed at most.
    pub fn summary(&self) -> Vec<Text> {
        let (stats, stage) = (&self.stats, |(stage, count): &(Stage, usize)| {
            text!("{stage} ({count})", "{stage} ({count})", stage = stage.title())
        });
        let stages = Text::join(&stats.tried.iter().map(stage).collect::<Vec<_>>(), ", ");
        let inputs = |count| counted(count, "input", "entrée");
        let compared = stats.cases().saturating_sub(stats.only_timed);
        let tried = match (compared, stats.only_timed) {
            (1, 0) => {
                Text::new("Right on the one input tried.", "Réponse correcte sur la seule entrée essayée.")
            }
            (all, 0) => text!(
                "Right on all {all} inputs: {stages}.",
                "Réponse correcte sur les {all} entrées : {stages}.",
                stages = stages
            ),
            (0, timed) => text!(
                "It ran without error on {timed}. No answer is known to compare with.",
                "Il s'est terminé sans erreur sur {timed}. Aucune réponse attendue n'est connue.",
                timed = inputs(timed)
            ),
            (_, timed) => text!(
                "Right on {compared}, and only timed on {timed} more, whose answer is not known: {stages}.",
                "Réponse correcte sur {compared}, et temps seul mesuré sur {timed} de plus, sans réponse connue : {stages}.",
                compared = inputs(compared),
                stages = stages
            ),
        };
        let (size, used, allowed) =
            (stats.largest_size, stats.memory.div_ceil(1 << 20), self.limits.memory >> 20);
        let memory = match used {
            0 => Text::default(),
            _ => text!(", and {used} MiB of {allowed}", ", et {used} Mio sur {allowed}"),
        };
        // Nothing measures the inputs that a student gives with some packs.
        let subject = match size {
            0 => Text::new("It", "Il"),
            _ => text!("Up to a size of {size}, it", "Jusqu'à une taille de {size}, il"),
        };
        let needs = text!(
            "{subject} took at most {time} of the {limit} allowed{memory}.",
            "{subject} a pris au plus {time} sur {limit}{memory}.",
            subject = subject,
            time = seconds(stats.cpu),
            limit = seconds(self.limits.cpu),
            memory = memory
        );
        vec![tried, needs]
    }
}

/// What only the command line knows of a check.
pub struct Invocation {
    /// As the user named it.
    pub program: String,
    /// A shell command that finds the same again.
    pub repeat: String,
    /// Shell commands for a learner who is left without a line, each with what it is for.
    pub next_steps: Vec<(Text, String)>,
}
