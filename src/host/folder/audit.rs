//! Holding a puzzle to its own samples, so that no learner is blamed for its faults.

use super::Folder;
use super::author::{the_answer, the_input};
use super::document::fault_in;
use super::samples::{Sample, answering_command};
use crate::engine::error::Result;
use crate::engine::puzzle::{Puzzle, first_difference};
use crate::text::Text;

impl Folder {
    /// All that can be checked before a program is judged.
    pub(super) fn audit(&self) -> Result<()> {
        for sample in self.samples.all.as_ref().map_err(Clone::clone)? {
            self.check_legality(sample)?;
            self.check_answer(sample)?;
            let input = self.format().write(&sample.board);
            let answer = self.author.answer(&input)?;
            self.author.accepts(&input, &answer, answer.as_bytes())?;
        }
        self.mistakes.iter().try_for_each(|mistake| mistake.tool.program().map(drop))
    }

    /// The part of the audit that comes before any answer is given.
    pub(super) fn check_reference(&self) -> Result<()> {
        let check = || match &self.samples.all {
            Ok(samples) if !self.samples.are_being_written => samples.iter().try_for_each(|sample| {
                self.check_answer(sample).or_else(|error| self.check_legality(sample).and(Err(error)))
            }),
            _ => Ok(()),
        };
        self.reference_check.get_or_init(check).clone()
    }

    fn check_legality(&self, sample: &Sample) -> Result<()> {
        let violations = (self as &dyn Puzzle).violations(&sample.board)?;
        if violations.is_empty() {
            return Ok(());
        }
        Err(fault_in(
            &sample.path,
            text!(
                "this sample is not legal: {why}",
                "cet exemple n'est pas valide : {why}",
                why = Text::join(&violations, ". ")
            ),
            Text::new(
                "correct the sample, or else the rule, in puzzle.toml or in the validator",
                "corrigez l'exemple, ou sinon la règle, dans puzzle.toml ou dans le validateur",
            ),
        ))
    }

    fn check_answer(&self, sample: &Sample) -> Result<()> {
        let (input, written) = (self.format().write(&sample.board), &sample.answer.text);
        let answer = self.author.answer(&input)?;
        let Some(line) = first_difference(answer.as_bytes(), written.as_bytes()) else { return Ok(()) };
        if self.author.accepts(&input, &answer, written.as_bytes())? {
            return Ok(());
        }
        let start = written.split_inclusive('\n').take(line).map(str::len).sum();
        let (reference, command) =
            (self.author.reference.source.file_name(), answering_command(&self.path, &sample.path));
        let mut error = sample.answer.fault(
            start..written.len(),
            text!(
                "the puzzle is at fault: {reference} disagrees with this sample",
                "le problème est en cause : {reference} contredit cet exemple"
            ),
            text!(
                "correct the reference or, if it is right, run: {command}",
                "corrigez la référence ou, si elle a raison, lancez : {command}"
            ),
        );
        error.message = Text::join(&[error.message, the_input(&input), the_answer(&answer)], "");
        Err(error)
    }
}
