//! The program that gives a puzzle's answers.

use super::fault::{carrying, the_input};
use super::memo::Memo;
use super::program::{AuthorProgram, printed};
use crate::engine::error::Result;
use crate::engine::executable::{LimitOverrides, NamedFiles};
use crate::engine::program::{Run, Termination};
use crate::text::Text;

pub struct Reference {
    pub program: AuthorProgram,
    /// The puzzle's own: it gets what a learner's program in the same language would.
    limits: LimitOverrides,
    files: NamedFiles,
    answers: Memo,
}

impl Reference {
    pub fn new(program: AuthorProgram, limits: LimitOverrides, files: NamedFiles) -> Self {
        Self { program, limits, files, answers: Memo::default() }
    }

    pub async fn answer(&self, input: &str) -> Result<String> {
        let ask = async || {
            let executable = self.program.executable().await?;
            let limits = executable.limits(self.limits, LimitOverrides::default());
            let outcome = executable.run(Run::new(input.as_bytes(), limits), &self.files).await?;
            let help = match outcome.termination {
                Termination::Finished => return Ok(Some(printed(&outcome))),
                Termination::Crashed(_) => Text::new(
                    "correct the reference, or rule such inputs out in puzzle.toml or with a validator",
                    "corrigez le programme de référence, ou excluez ces entrées dans puzzle.toml ou par un validateur",
                ),
                _ => Text::new(
                    "improve the reference, or change the sizes or the `[limits]` in puzzle.toml",
                    "améliorez le programme de référence, ou changez les tailles ou les `[limits]` dans puzzle.toml",
                ),
            };
            Err(carrying(input, self.program.failure(&outcome, limits, the_input(input), help)))
        };
        Ok(self.answers.recall(input, ask).await?.unwrap_or_default())
    }
}
