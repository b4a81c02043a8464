//! The program that holds inputs to the rules that their format cannot state.

use super::fault::{carrying, the_input};
use super::memo::Memo;
use super::program::{AMPLE, AuthorProgram, reasons};
use crate::engine::error::Result;
use crate::engine::program::Run;
use crate::text::Text;

pub struct Validator {
    pub program: AuthorProgram,
    refusals: Memo,
}

impl Validator {
    pub fn new(program: AuthorProgram) -> Self {
        Self { program, refusals: Memo::default() }
    }

    /// `input` must fit the format.
    pub async fn broken_rules(&self, input: &str) -> Result<Vec<Text>> {
        let ask = async || {
            let outcome = self.program.run(Run::new(input.as_bytes(), AMPLE)).await?;
            self.program.refusal(&outcome, || the_input(input)).map_err(|error| carrying(input, error))
        };
        Ok(self.refusals.recall(input, ask).await?.as_deref().map(reasons).unwrap_or_default())
    }
}
