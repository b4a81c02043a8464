//! Answers that cost a run, kept for when the same question comes again.

use std::collections::HashMap;
use std::sync::Mutex;

use crate::engine::batch::lock;
use crate::engine::error::Result;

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
    /// Two lanes with the same new question both ask it, which is cheaper than making all others wait.
    pub async fn recall(
        &self,
        question: &str,
        ask: impl AsyncFnOnce() -> Result<Option<String>>,
    ) -> Result<Option<String>> {
        if let Some(answer) = lock(&self.0).answers.get(question) {
            return Ok(answer.clone());
        }
        let answer = ask().await?;
        let Kept { answers, bytes } = &mut *lock(&self.0);
        let length = question.len() + answer.as_ref().map_or(0, String::len);
        if *bytes + length <= ROOM {
            *bytes += length;
            answers.insert(question.to_owned(), answer.clone());
        }
        Ok(answer)
    }
}
