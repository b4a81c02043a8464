//! The JSON that several calls' answers share.

use serde_json::{Value, json};

use crate::engine::error::{Error, ErrorKind};
use crate::engine::locate::Place;
use crate::solvers::input::ReadError;
use crate::text::Text;

/// The page gets both languages, so that it can change from one to the other without asking again.
pub fn words(text: &Text) -> Value {
    json!({ "en": text.en, "fr": text.fr })
}

pub fn all_words(texts: &[Text]) -> Value {
    texts.iter().map(words).collect()
}

pub fn explanation(id: Option<&str>, title: &Text, hint: &Text) -> Value {
    json!({ "id": id, "title": words(title), "hint": words(hint) })
}

pub fn places(places: &[Place]) -> Value {
    let place = |place: &Place| {
        json!({
            "line": place.line,
            "evidence": place.evidence.id(),
            "message": words(&place.message),
            "question": place.question.as_ref().map(words),
            "values": place.values,
        })
    };
    places.iter().map(place).collect()
}

/// Why a call has no answer.
pub struct Complaint {
    error: Error,
    /// The line at fault in an input.
    line: Option<usize>,
}

impl From<Error> for Complaint {
    fn from(error: Error) -> Self {
        Self { error, line: None }
    }
}

impl From<ReadError> for Complaint {
    fn from(error: ReadError) -> Self {
        let line = Some(error.line()).filter(|&line| line > 0);
        Self { error: Error::usage(error.0.message).with_help(error.0.help), line }
    }
}

impl Complaint {
    pub fn json(&self) -> Value {
        let Error { kind, message, help, .. } = &self.error;
        json!({
            "kind": if *kind == ErrorKind::Usage { "input" } else { "failure" },
            "words": words(message),
            "help": help.as_ref().map(words),
            "line": self.line,
        })
    }
}
