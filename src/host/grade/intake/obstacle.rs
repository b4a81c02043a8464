//! Why a submission has no program to judge.

use serde::Serialize;

use crate::text::Text;

#[derive(Clone, Debug)]
pub struct Obstacle {
    pub kind: SkipReason,
    pub why: Text,
    /// What the teacher should do, if there may be work here that 0 would not do justice to.
    pub advice: Option<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SkipReason {
    Empty,
    Ambiguous,
    Unreadable,
    /// This machine's doing, not the student's: a missing compiler, say.
    NotMarked,
}

impl SkipReason {
    pub const ALL: [Self; 4] = [Self::Empty, Self::Ambiguous, Self::Unreadable, Self::NotMarked];

    pub fn because(self, why: Text) -> Obstacle {
        Obstacle { kind: self, why, advice: None }
    }

    pub fn title(self) -> Text {
        match self {
            Self::Empty => Text::new("No program", "Aucun programme"),
            Self::Ambiguous => Text::new("Ambiguous", "Rendu ambigu"),
            Self::Unreadable => Text::new("Unreadable", "Rendu illisible"),
            Self::NotMarked => Text::new("Not marked", "Non noté"),
        }
    }
}

impl Obstacle {
    pub fn advising(self, advice: Text) -> Self {
        Self { advice: Some(advice), ..self }
    }
}
