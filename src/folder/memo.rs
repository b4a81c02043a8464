//! Answers that cost a process, kept for when the same question comes again.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use crate::error::{Error, Result};
use crate::run;

/// How many bytes of questions and answers are kept.
const ROOM: usize = 32 << 20;

/// The answers by question, and their length in all.
#[derive(Default)]
pub struct Memo(Mutex<(HashMap<Vec<u8>, Option<String>>, usize)>);

impl Memo {
    /// Two threads with the same new question both ask it, which is cheaper than making all others wait.
    pub fn recall(
        &self,
        question: &[u8],
        ask: impl FnOnce() -> Result<Option<String>>,
    ) -> Result<Option<String>> {
        // A loop that only ever recalls must notice Ctrl-C too.
        if run::interrupted() {
            return Err(Error::interrupted());
        }
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(answer) = lock().0.get(question) {
            return Ok(answer.clone());
        }
        let answer = ask()?;
        let (answers, used) = &mut *lock();
        let length = question.len() + answer.as_ref().map_or(0, String::len);
        if *used + length <= ROOM {
            *used += length;
            answers.insert(question.to_owned(), answer.clone());
        }
        Ok(answer)
    }
}
