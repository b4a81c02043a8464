//! The mistakes of built-in puzzles: words from a TOML file, and models that work on boards.

use crate::engine::puzzle::{Behaviour, Mistake, Prediction};
use crate::solvers::input::{Board, Ragged, ReadError, Reading};
use crate::text::{Lang, Text};

type BoardModel = Box<dyn Fn(&Board) -> Prediction + Send + Sync>;

pub struct BoardMistake {
    pub id: String,
    pub title: Text,
    pub hint: Text,
    pub models: Vec<BoardModel>,
    /// See [`Mistake::sign`].
    pub sign: Option<BoardSign>,
}

type BoardSign = fn(&Board, &str, &str) -> Option<bool>;

/// The titles and hints of a puzzle's mistakes, from a TOML table for each id.
pub struct Wording(toml::Table);

impl Wording {
    pub fn of(source: &str) -> Self {
        Self(source.parse().expect("the conformance suite has read this file"))
    }

    /// The same, but for what `source` words otherwise.
    pub fn retold(mut self, source: &str) -> Self {
        for (id, words) in Self::of(source).0 {
            let (Some(toml::Value::Table(own)), toml::Value::Table(words)) = (self.0.get_mut(&id), words)
            else {
                panic!("the conformance suite has found a mistake `{id}`")
            };
            own.extend(words);
        }
        self
    }

    /// That mistake, as yet without a model.
    pub fn mistake(&self, id: &str) -> BoardMistake {
        let words = |key, lang: Lang| self.0[id][key][lang.code()].as_str().map(str::to_owned);
        let [title, hint] =
            ["title", "hint"].map(|key| Text::each(|lang| words(key, lang).expect("it is a string")));
        BoardMistake { id: id.into(), title, hint, models: Vec::new(), sign: None }
    }
}

impl BoardMistake {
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
            self.models.push(Box::new(move |board| model(board, way)));
        }
        self
    }

    /// The same mistake on the texts that `read` takes.
    pub fn on_texts(self, read: fn(&[u8], Ragged) -> Result<Reading<'_>, ReadError>) -> Mistake {
        let Self { id, title, hint, models, sign } = self;
        let predicted = |model: BoardModel| {
            Behaviour::Predicted(Box::new(move |input| {
                read(input.as_bytes(), Ragged::Refuse)
                    .map_or(Prediction::Unknown, |reading| model(&reading.board))
            }))
        };
        let sign = sign.map(|sign| {
            Box::new(move |input: &str, expected: &str, got: &str| {
                sign(&read(input.as_bytes(), Ragged::Refuse).ok()?.board, expected, got)
            }) as _
        });
        Mistake { id, title, hint, behaviours: models.into_iter().map(predicted).collect(), sign }
    }
}

/// The model of taking the width for the height.
pub fn risky_unless_square(board: &Board) -> Prediction {
    Prediction::risky_if(board.size().width != board.size().height)
}
