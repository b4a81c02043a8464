//! An input that no format explains. It is run, but cannot be shrunk.

use super::{Complexity, Edits, Inputs, Measure, ParsedInput};
use crate::engine::random::Random;
use crate::text::Text;

pub struct Unparsed {
    pub size: usize,
    pub items: usize,
}

impl ParsedInput for Unparsed {
    fn measure(&self) -> Measure {
        Measure { size: self.size, complexity: Complexity { items: self.items, details: Vec::new() } }
    }

    fn describe(&self) -> Text {
        Text::new("this input", "cette entrée")
    }

    fn violations(&self) -> Vec<Text> {
        Vec::new()
    }

    fn simpler(&self) -> Edits<'_> {
        Box::new(std::iter::empty())
    }

    fn altered(&self, _: &mut Random) -> Option<String> {
        None
    }

    fn smaller(&self, _: usize, _: Random) -> Inputs<'_> {
        Box::new(std::iter::empty())
    }
}
