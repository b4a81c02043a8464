//! A program of several files as one source, since a confined compiler sees nothing but that.
//!
//! Each language that has a grammar has a [`Linker`], which reads syntax trees. In the others, each file is a
//! program of its own.

mod c;
mod java;
mod javascript;
mod python;

use std::ops::Range;

use super::file::File;
use crate::engine::language::LanguageId;
use crate::engine::program::Source;

pub struct Linked {
    pub text: String,
    /// The files that `text` holds as strings, where a compiler does not check them.
    pub quoted: Vec<Source>,
}

impl From<String> for Linked {
    fn from(text: String) -> Self {
        Self { text, quoted: Vec::new() }
    }
}

trait Linker {
    /// Whether running `file` would do anything.
    fn can_start(&self, file: &File) -> bool;

    /// Whether `file` is written for a framework of unit tests.
    fn is_a_test_suite(&self, file: &File) -> bool;

    /// Those of `files` that `file` names, when it serves `main`.
    fn parts<'a>(&self, file: &File, main: &File, files: &'a [File]) -> Vec<&'a File>;

    /// `None` if `main` is a whole program as it is.
    fn link(&self, main: &File, files: &[File]) -> Option<Linked>;
}

fn linker(file: &File) -> Option<&'static dyn Linker> {
    file.root()?;
    match file.language_id() {
        LanguageId::C | LanguageId::Cpp => Some(&c::C),
        LanguageId::Python => Some(&python::Python),
        LanguageId::Java => Some(&java::Java),
        LanguageId::JavaScript => Some(&javascript::JavaScript),
        _ => None,
    }
}

pub fn can_start(file: &File) -> bool {
    linker(file).is_none_or(|linker| linker.can_start(file))
}

pub use python::starts_only_by_itself;

pub fn is_a_test_suite(file: &File) -> bool {
    linker(file).is_some_and(|linker| linker.is_a_test_suite(file))
}

/// The files that `main` names, those that they name, and so on.
pub fn all_parts<'a>(main: &File, files: &'a [File]) -> Vec<&'a File> {
    let Some(linker) = linker(main) else { return Vec::new() };
    let (mut parts, mut pending) = (Vec::new(), linker.parts(main, main, files));
    while let Some(part) = pending.pop() {
        if part != main && !parts.contains(&part) {
            parts.push(part);
            pending.extend(linker.parts(part, main, files));
        }
    }
    parts
}

pub fn link(main: &File, files: &[File]) -> Option<Linked> {
    linker(main)?.link(main, files)
}

/// `text` with some ranges replaced. They do not overlap.
fn spliced(text: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut spliced, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        spliced.extend([&text[done..range.start.max(done)], &replacement]);
        done = range.end.max(done);
    }
    spliced + &text[done..]
}
