//! The program that judges an output, where an input may have several right ones.

use super::fault::{block, carrying, the_answer, the_input};
use super::memo::Memo;
use super::program::{AMPLE, AuthorProgram, reasons};
use crate::engine::compare::first_difference;
use crate::engine::error::Result;
use crate::engine::model::Rejection;
use crate::engine::program::Run;
use crate::text::Text;

const FILES: [&str; 3] = ["input", "answer", "output"];

pub struct Checker {
    pub program: AuthorProgram,
    refusals: Memo,
}

impl Checker {
    pub fn new(program: AuthorProgram) -> Self {
        Self { program, refusals: Memo::default() }
    }

    /// Why `got` is wrong, if it is. A checker that would turn down `answer` itself is never believed.
    pub async fn rejection(&self, input: &str, answer: &str, got: &[u8]) -> Result<Option<Rejection>> {
        if let Some(reason) = self.refusal(input, answer, answer).await? {
            let what = text!(
                "rejects the reference's answer{input}{answer}{reason}",
                "rejette la réponse du programme de référence{input}{answer}{reason}",
                input = the_input(input),
                answer = the_answer(answer),
                reason = block(Text::new("The reason given", "La raison donnée"), &reason)
            );
            let help = Text::new(
                "correct the checker or the reference, whichever is wrong",
                "corrigez le vérificateur ou le programme de référence, selon le cas",
            );
            return Err(carrying(input, self.program.protocol_error(what, help)));
        }
        if first_difference(answer.as_bytes(), got).is_none() {
            return Ok(None);
        }
        // Bytes that are not text would crash most checkers, and that would not be the puzzle's fault.
        let refusal = self.refusal(input, answer, &String::from_utf8_lossy(got)).await?;
        Ok(refusal.map(|printed| Rejection { reason: Some(Text::join(&reasons(&printed), "\n")) }))
    }

    async fn refusal(&self, input: &str, answer: &str, got: &str) -> Result<Option<String>> {
        let ask = async || {
            let files: Vec<_> = FILES.into_iter().zip([input, answer, got].map(str::as_bytes)).collect();
            let outcome =
                self.program.run(Run { arguments: &FILES, files: &files, ..Run::new(b"", AMPLE) }).await?;
            let output = || block(Text::new("The output to judge", "La sortie à juger"), got);
            let evidence = || Text::join(&[the_input(input), the_answer(answer), output()], "");
            self.program.refusal(&outcome, evidence).map_err(|error| carrying(input, error))
        };
        self.refusals.recall(&[input, "\0", got].concat(), ask).await
    }
}
