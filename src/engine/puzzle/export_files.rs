//! The programs that a judge needs to set a puzzle without dedale.

use crate::solvers::input::Format;

/// A program in one file.
#[derive(Clone, Debug)]
pub struct SourceFile {
    /// With the extension that tells its language.
    pub name: String,
    pub content: Vec<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct ExportFiles {
    /// Right programs, besides the model programs of the lessons.
    pub accepted: Vec<SourceFile>,
    /// Programs that fail, in any way.
    pub wrong: Vec<SourceFile>,
    /// Reads an input that fits the format. Exits with 0 if it is legal, or prints why not and exits with 1.
    pub validator: Option<SourceFile>,
    /// Is given the paths of an input, of the reference's answer and of an output. Exits with 0 if the output
    /// is right, or prints why not and exits with 1.
    pub checker: Option<SourceFile>,
    /// Where the puzzle comes from.
    pub credit: Option<String>,
    /// What the input validator holds a map to.
    pub map_format: Option<Format>,
}
