//! A known mistake, described by what a program that makes it does. No source is ever read.

use crate::error::Result;
use crate::input::Board;
use crate::text::Text;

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

pub type Model = Box<dyn Fn(&Board) -> Result<Forecast> + Send + Sync>;

/// Given an input, its answer and a wrong output: whether that output shows the mistake, if one can tell.
pub type Sign = fn(&Board, &str, &str) -> Option<bool>;

/// What a program with the mistake does on one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forecast {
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

impl Mistake {
    /// The title and the hint are each in English, then in French.
    pub fn new(id: &str, title: [&'static str; 2], hint: [&'static str; 2]) -> Self {
        let [title, hint] = [title, hint].map(|[en, fr]| Text::new(en, fr));
        Self { id: id.into(), title, hint, models: Vec::new(), sign: None }
    }

    pub fn model(self, model: impl Fn(&Board) -> Forecast + Send + Sync + 'static) -> Self {
        self.models([()], move |board, ()| model(board))
    }

    /// One model for each of `ways`.
    pub fn models<Way: Copy + Send + Sync + 'static>(
        mut self,
        ways: impl IntoIterator<Item = Way>,
        model: impl Fn(&Board, Way) -> Forecast + Send + Sync + 'static,
    ) -> Self {
        let model = std::sync::Arc::new(model);
        for way in ways {
            let model = model.clone();
            self.models.push(Box::new(move |board| Ok(model(board, way))));
        }
        self
    }

    /// Taking the width for the height, which harms only the maps that are not square.
    pub fn sizes_swapped(hint: [&'static str; 2]) -> Self {
        Self::new(
            "sizes-swapped",
            ["The width and the height are mixed up", "La largeur et la hauteur sont confondues"],
            hint,
        )
        .model(|board| Forecast::risky_if(board.size().width != board.size().height))
    }
}

impl Forecast {
    pub fn prints(output: impl ToString) -> Self {
        Self::Prints(output.to_string())
    }

    pub fn risky_if(is_exposed: bool) -> Self {
        if is_exposed { Self::Risky } else { Self::Right }
    }
}
