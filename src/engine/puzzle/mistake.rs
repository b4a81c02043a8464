//! A known mistake, described by what a program that makes it does.

use crate::engine::executable::Executable;
use crate::text::Text;

pub struct Mistake {
    pub id: String,
    pub title: Text,
    /// Where to look, not what to write.
    pub hint: Text,
    /// The ways of making it, the commonest first.
    pub behaviours: Vec<Behaviour>,
    /// A way to know it from a wrong output alone, for a mistake that can be made in too many ways to model.
    pub sign: Option<Box<Sign>>,
}

pub enum Behaviour {
    /// Worked out from the input.
    Predicted(Box<dyn Fn(&str) -> Prediction + Send + Sync>),
    /// That of a wrong program which the author planted.
    Planted(Executable),
}

/// Given an input, its answer and a wrong output: whether that output shows the mistake, if one can tell.
pub type Sign = dyn Fn(&str, &str, &str) -> Option<bool> + Send + Sync;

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

impl Prediction {
    pub fn prints(output: impl ToString) -> Self {
        Self::Prints(output.to_string())
    }

    pub fn risky_if(is_exposed: bool) -> Self {
        if is_exposed { Self::Risky } else { Self::Right }
    }

    /// Whether it is sure to fail, once an output that is right has been given as [`Self::Right`].
    pub fn is_wrong(&self) -> bool {
        matches!(self, Self::Prints(_) | Self::Opens(_) | Self::Fails | Self::Hangs)
    }
}
