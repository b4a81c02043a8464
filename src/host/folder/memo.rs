//! Answers that cost a process, kept for when the same question comes again.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use crate::engine::error::{Error, Result};
use crate::host::run;

/// How many bytes of questions and answers are kept.
const ROOM: usize = 32 << 20;

#[derive(Default)]
pub struct Memo(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    answers: HashMap<String, Option<String>>,
    bytes: usize,
}

impl Memo {
    /// Two threads with the same new question both ask it, which is cheaper than making all others wait.
    pub fn recall(
        &self,
        question: &str,
        ask: impl FnOnce() -> Result<Option<String>>,
    ) -> Result<Option<String>> {
        // A loop that only ever recalls must notice Ctrl-C too.
        if run::interrupted() {
            return Err(Error::interrupted());
        }
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(answer) = lock().answers.get(question) {
            return Ok(answer.clone());
        }
        let answer = ask()?;
        let Kept { answers, bytes } = &mut *lock();
        let length = question.len() + answer.as_ref().map_or(0, String::len);
        if *bytes + length <= ROOM {
            *bytes += length;
            answers.insert(question.to_owned(), answer.clone());
        }
        Ok(answer)
    }
}
