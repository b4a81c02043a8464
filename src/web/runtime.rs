//! The languages that run in the browser, and a program in one of them.

use serde::Deserialize;

use crate::engine::language::{Language, LanguageId};
use crate::engine::program::Source;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Runtime {
    Python,
    JavaScript,
    C,
    Cpp,
}

impl Runtime {
    pub const ALL: [Self; 4] = [Self::Python, Self::JavaScript, Self::C, Self::Cpp];

    pub fn of(language: LanguageId) -> Option<Self> {
        Self::ALL.into_iter().find(|runtime| runtime.language().id == language)
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::JavaScript => "javascript",
            Self::C => "c",
            Self::Cpp => "cpp",
        }
    }

    pub fn language(self) -> &'static Language {
        match self {
            Self::Python => LanguageId::Python.language(),
            Self::JavaScript => LanguageId::JavaScript.language(),
            Self::C => LanguageId::C.language(),
            Self::Cpp => LanguageId::Cpp.language(),
        }
    }

    /// How many times slower than on a judge a program may be.
    pub fn slowdown(self) -> f64 {
        match self {
            Self::JavaScript => 100.0,
            Self::Python | Self::C | Self::Cpp => 3.0,
        }
    }

    /// How many times its time limit a program gets on a large input. A learner would not wait for the whole
    /// slowdown, and Python's limit is long already.
    pub fn allowance(self) -> f64 {
        match self {
            Self::Python => 1.0,
            Self::JavaScript => 4.0,
            Self::C | Self::Cpp => 3.0,
        }
    }
}

/// What an editor of the page holds.
#[derive(Deserialize)]
pub struct Program {
    pub language: Runtime,
    source: String,
}

impl Program {
    pub fn named(&self, stem: &str) -> Source {
        Source {
            name: format!("{stem}.{}", self.language.language().extensions[0]),
            text: self.source.clone(),
        }
    }
}
