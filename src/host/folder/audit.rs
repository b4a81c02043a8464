//! Holding a puzzle to its own samples, so that no learner is blamed for its faults.

use super::Folder;
use super::document::{fault_in, fault_on};
use super::samples::{Sample, answering_command};
use crate::engine::author::fault::{carrying, the_answer, the_input};
use crate::engine::compare::first_difference;
use crate::engine::error::{Error, ErrorKind, Result};
use crate::engine::model::Oracle;
use crate::engine::puzzle::violations;
use crate::text::Text;

impl Folder {
    /// All that can be checked before a program is judged.
    pub(super) async fn check_samples(&self) -> Result<()> {
        for sample in self.samples.all.as_ref().map_err(Clone::clone)? {
            self.check_legality(sample).await?;
            self.check_answer(sample).await.map_err(|error| blame_spaces(sample, error))?;
            let answer = self.author.reference.answer(&sample.input).await?;
            self.rejection(&sample.input, &answer, answer.as_bytes()).await?;
        }
        self.secret_tests().await.map(drop)
    }

    /// The part of the audit that comes before any answer is given.
    pub(super) async fn check_reference(&self) -> Result<()> {
        let check = async || {
            for sample in self.samples.all.iter().flatten().filter(|_| !self.samples.are_being_written) {
                if let Err(error) = self.check_answer(sample).await {
                    return self.check_legality(sample).await.and(Err(blame_spaces(sample, error)));
                }
            }
            Ok(())
        };
        self.reference_check.get_or_init(check).await.clone()
    }

    pub(super) async fn check_legality(&self, sample: &Sample) -> Result<()> {
        let violations = violations(&*self.model, self, &sample.input).await?;
        if violations.is_empty() {
            return Ok(());
        }
        Err(fault_in(
            &sample.path,
            text!(
                "{this} is not legal: {why}",
                "{this} n'est pas valide : {why}",
                this = sample.kind.this_one(),
                why = Text::join(&violations, ". ")
            ),
            Text::new(
                "correct it, or else the rule, in puzzle.toml or in the validator",
                "corrigez-le, ou corrigez la règle dans puzzle.toml ou dans le validateur",
            ),
        ))
    }

    pub(super) async fn check_answer(&self, sample: &Sample) -> Result<()> {
        let Some(file) = &sample.answer else { return Ok(()) };
        let (input, written) = (&sample.input, &file.text);
        let answer = self.author.reference.answer(input).await?;
        let Some(line) = first_difference(answer.as_bytes(), written.as_bytes()) else { return Ok(()) };
        if self.rejection(input, &answer, written.as_bytes()).await?.is_none() {
            return Ok(());
        }
        let start = written.split_inclusive('\n').take(line).map(str::len).sum();
        let (reference, command) =
            (&self.author.reference.program.source.name, answering_command(&self.path, &sample.path));
        let mut error = file.fault(
            start..written.len(),
            text!(
                "the puzzle is at fault: {reference} disagrees with {this}",
                "le problème est en cause : {reference} contredit {this}",
                this = sample.kind.this_one()
            ),
            text!(
                "correct the reference or, if it is right, run: {command}",
                "corrigez le programme de référence ou, s'il a raison, lancez : {command}"
            ),
        );
        error.message = Text::join(&[error.message, the_input(input), the_answer(&answer)], "");
        Err(carrying(input, error))
    }
}

/// A reference that was written for the sample as it stands is not at fault when it gets it without its spaces.
fn blame_spaces(sample: &Sample, error: Error) -> Error {
    let Some(line) = sample.dropped_spaces.filter(|_| error.kind == ErrorKind::Fault) else { return error };
    fault_on(
        &sample.path,
        (line, 1),
        text!(
            "this sample has spaces between its cells, and a map in format 1 has none: programs would get it without them{input}",
            "cet exemple a des espaces entre ses cases, et une carte au format 1 n'en a pas : les programmes le recevraient sans eux{input}",
            input = the_input(&sample.input)
        ),
        Text::new(
            "write it without spaces and have the reference read it so, or describe a grid of numbers in format 2",
            "écrivez-le sans espaces et adaptez le programme de référence, ou décrivez une grille de nombres au format 2",
        ),
    )
}
