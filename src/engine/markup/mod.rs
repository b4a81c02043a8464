//! What statements and hints are written in: Markdown, with or without `$…$` maths.

mod formula;
mod linear;
mod signs;

pub use formula::{Font, Formula, Piece};
use pulldown_cmark::{Options, Parser};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Markup {
    /// A `$` is a dollar sign, as in every puzzle of format 1.
    #[default]
    Plain,
    WithMaths,
}

impl Markup {
    pub fn parser(self, markdown: &str, mut options: Options) -> Parser<'_> {
        options.set(Options::ENABLE_MATH, self == Self::WithMaths);
        Parser::new_ext(markdown, options)
    }
}
