//! What became of one submission.

use serde::Serialize;

use crate::engine::check::{Diagnosis, Verdict};
use crate::engine::error::Error;
use crate::text::Text;

pub struct Mark {
    /// The source that was built, as a path within the submission.
    pub file: Option<String>,
    /// The points won in each group.
    pub points: Vec<u32>,
    pub standing: Status,
    pub mistake: Option<Diagnosis>,
}

#[derive(Clone, Debug)]
pub enum Status {
    Judged(Verdict),
    Blocked(Obstacle),
}

/// Why no program was judged.
#[derive(Clone, Debug)]
pub struct Obstacle {
    pub kind: SkipReason,
    pub why: Error,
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
    pub fn because(self, why: Text) -> Obstacle {
        Obstacle { kind: self, why: Error::usage(why) }
    }

    fn title(self) -> Text {
        match self {
            Self::Empty => Text::new("No program", "Aucun programme"),
            Self::Ambiguous => Text::new("Ambiguous", "Rendu ambigu"),
            Self::Unreadable => Text::new("Unreadable", "Rendu illisible"),
            Self::NotMarked => Text::new("Not marked", "Non noté"),
        }
    }
}

impl Mark {
    pub fn score(&self) -> u32 {
        self.points.iter().sum()
    }

    /// What kept this machine from marking it. Its 0 is then no mark.
    pub fn fault(&self) -> Option<&Error> {
        match &self.standing {
            Status::Blocked(obstacle) if obstacle.kind == SkipReason::NotMarked => Some(&obstacle.why),
            _ => None,
        }
    }

    pub fn is_accepted(&self) -> bool {
        matches!(self.standing, Status::Judged(Verdict::Accepted))
    }

    pub fn verdict(&self) -> Text {
        match &self.standing {
            Status::Judged(verdict) => verdict.title(),
            Status::Blocked(obstacle) => obstacle.kind.title(),
        }
    }

    /// The mistake's title, or what stood in the way.
    pub fn remark(&self) -> Option<&Text> {
        match &self.standing {
            Status::Judged(_) => self.mistake.as_ref().map(|mistake| &mistake.title),
            Status::Blocked(obstacle) => Some(&obstacle.why.message),
        }
    }
}
