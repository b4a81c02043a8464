//! A known mistake, described by what a program that makes it does. No source is ever read.

use crate::engine::error::Result;
use crate::solvers::input::Board;
use crate::text::{Lang, Text};

pub struct Mistake {
    pub id: String,
    pub title: Text,
    /// Where to look, not what to write.
    pub hint: Text,
    /// The ways of making it, the commonest first.
    pub models: Vec<Model>,
    /// A way to know it from a wrong output alone, for a mistake that can be made in too many ways to model.
    pub sign: Option<Sign>,
}

pub type Model = Box<dyn Fn(&Board) -> Result<Prediction> + Send + Sync>;

/// Given an input, its answer and a wrong output: whether that output shows the mistake, if one can tell.
pub type Sign = fn(&Board, &str, &str) -> Option<bool>;

/// What a program with the mistake does on one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prediction {
    Right,
    /// It prints this, be it right or wrong.
    Prints(String),
    /// It is wrong, and its first line is this.
    Opens(String),
    /// It fails, in a way that depends on how it is written.
    Fails,
    /// The same, and it may well never end, so it is a costly input to try.
    Hangs,
    /// It often fails.
    Risky,
    Unknown,
}

/// The titles and hints of a built-in puzzle's mistakes, from a TOML table for each id.
pub struct Wording(toml::Table);

impl Wording {
    pub fn of(source: &str) -> Self {
        Self(source.parse().expect("the conformance suite has read this file"))
    }

    /// That mistake, as yet without a model.
    pub fn mistake(&self, id: &str) -> Mistake {
        let words = |key, lang: Lang| self.0[id][key][lang.code()].as_str().map(str::to_owned);
        let [title, hint] =
            ["title", "hint"].map(|key| Text::each(|lang| words(key, lang).expect("it is a string")));
        Mistake { id: id.into(), title, hint, models: Vec::new(), sign: None }
    }
}

impl Mistake {
    pub fn model(self, model: impl Fn(&Board) -> Prediction + Send + Sync + 'static) -> Self {
        self.models([()], move |board, ()| model(board))
    }

    /// One model for each of `ways`.
    pub fn models<Way: Copy + Send + Sync + 'static>(
        mut self,
        ways: impl IntoIterator<Item = Way>,
        model: impl Fn(&Board, Way) -> Prediction + Send + Sync + 'static,
    ) -> Self {
        let model = std::sync::Arc::new(model);
        for way in ways {
            let model = model.clone();
            self.models.push(Box::new(move |board| Ok(model(board, way))));
        }
        self
    }
}

impl Prediction {
    pub fn prints(output: impl ToString) -> Self {
        Self::Prints(output.to_string())
    }

    /// The model of taking the width for the height.
    pub fn risky_unless_square(board: &Board) -> Self {
        Self::risky_if(board.size().width != board.size().height)
    }

    pub fn risky_if(is_exposed: bool) -> Self {
        if is_exposed { Self::Risky } else { Self::Right }
    }
}
