//! What a pack holds, as it is stored.
//!
//! Format 1 is for good: a pack that opens today must open, and mean the same, in every release. So these types
//! are the pack's own, and follow no change in the engine's. Unknown keys are ignored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::program::Source;
use crate::engine::puzzle::Prediction;
use crate::text::{Text, printable};

pub const FORMAT: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Contents {
    pub manifest: Manifest,
    /// From the simplest.
    pub cases: Vec<StoredCase>,
    pub checker: Option<Source>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    pub format: u64,
    pub id: String,
    pub title: Words,
    /// Markdown, as are the hints.
    pub statement: Words,
    pub hints: Words,
    pub has_maths: bool,
    pub samples: Vec<StoredSample>,
    /// By the extension of their language.
    pub starters: BTreeMap<String, String>,
    pub seconds: Option<f64>,
    pub memory_mib: Option<u64>,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub tolerance: Option<f64>,
    /// In the format language, to read and draw inputs.
    pub input_format: Option<String>,
    /// How to draw an input that has no such format.
    pub map: Option<MapLayout>,
    pub mistakes: Vec<StoredMistake>,
    /// The checker's name in the zip.
    pub checker: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    pub en: String,
    pub fr: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredSample {
    pub input: String,
    pub answer: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredMistake {
    pub id: String,
    pub title: Words,
    pub hint: Words,
    /// In how many ways it can be made.
    pub ways: u16,
}

/// The map is what lies between so many lines at the top of an input and so many at its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MapLayout {
    pub lines_above: usize,
    pub lines_below: usize,
    pub cells: Vec<StoredCell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredCell {
    pub character: char,
    /// As in `puzzle.toml`.
    pub role: String,
    pub name: Words,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredCase {
    pub input: String,
    pub answer: String,
    pub kind: Kind,
    /// What `--size` caps.
    pub size: usize,
    /// How many cells, numbers and letters it holds.
    pub items: usize,
    /// As in "a map of 3 rows and 4 columns".
    pub description: Words,
    /// Cases with the same design differ only in size.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub design: Option<Design>,
    /// What each way of making each mistake does on it, if it is one of those that tell mistakes apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub predictions: Option<Vec<StoredPrediction>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Small,
    Sweep,
    Large,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Design {
    /// The higher, the more steps it takes for its size.
    pub rank: usize,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StoredPrediction {
    Right,
    Prints(String),
    Opens(String),
    Fails,
    Hangs,
    Risky,
    Unknown,
}

impl Manifest {
    /// How many predictions a case holds, if it holds any.
    pub fn ways(&self) -> usize {
        self.mistakes.iter().map(|mistake| usize::from(mistake.ways)).sum()
    }
}

impl From<&Text> for Words {
    fn from(text: &Text) -> Self {
        Self { en: text.en.to_string(), fr: text.fr.to_string() }
    }
}

impl Words {
    pub fn text(&self) -> Text {
        Text { en: harmless(&self.en).into(), fr: harmless(&self.fr).into() }
    }
}

/// Without what a terminal would obey. Tabs stay, as sources and Markdown need them.
pub fn harmless(words: &str) -> String {
    words.replace("\r\n", "\n").split('\t').map(printable).collect::<Vec<_>>().join("\t")
}

impl From<Prediction> for StoredPrediction {
    fn from(prediction: Prediction) -> Self {
        /// A program that prints more is out of control, and no other would print just the same.
        const LONGEST: usize = 4000;
        match prediction {
            Prediction::Right => Self::Right,
            Prediction::Prints(output) if output.len() <= LONGEST => Self::Prints(output),
            Prediction::Opens(line) => Self::Opens(line),
            Prediction::Prints(_) | Prediction::Fails => Self::Fails,
            Prediction::Hangs => Self::Hangs,
            Prediction::Risky => Self::Risky,
            Prediction::Unknown => Self::Unknown,
        }
    }
}

impl From<StoredPrediction> for Prediction {
    fn from(stored: StoredPrediction) -> Self {
        match stored {
            StoredPrediction::Right => Self::Right,
            StoredPrediction::Prints(output) => Self::Prints(output),
            StoredPrediction::Opens(line) => Self::Opens(line),
            StoredPrediction::Fails => Self::Fails,
            StoredPrediction::Hangs => Self::Hangs,
            StoredPrediction::Risky => Self::Risky,
            StoredPrediction::Unknown => Self::Unknown,
        }
    }
}
