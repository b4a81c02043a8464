//! A built-in puzzle is a table of plain functions, none of which can fail.

use std::io::{self, Write};
use std::sync::LazyLock;

use super::mistake::BoardMistake;
use crate::engine::model::grid::{Generators, out_of_bounds};
use crate::engine::puzzle::{Group, Lessons};
use crate::engine::trace::Trace;
use crate::solvers::grid::Point;
use crate::solvers::input::{Board, Format, Ragged, ReadError, Reading};
use crate::text::Text;

#[derive(Clone, Copy)]
pub struct BuiltIn {
    pub id: &'static str,
    /// The id again, unless this is another telling of the same puzzle.
    pub name: &'static str,
    /// In English, then in French.
    pub title: [&'static str; 2],
    pub contest: &'static str,
    pub format: &'static LazyLock<Format>,
    pub read: fn(&[u8], Ragged) -> Result<Reading<'_>, ReadError>,
    pub broken_rules: fn(&Board) -> Vec<Text>,
    pub solve: fn(&Board, &mut dyn Write) -> io::Result<()>,
    pub read_and_solve: Option<OnePass>,
    /// The reference solver's answer, which the tests hold the fast one to.
    #[cfg_attr(not(test), expect(dead_code))]
    pub reference: fn(&Board) -> String,
    pub details: fn(&Board) -> serde_json::Value,
    /// Without its title and its answer, which [`Self::story()`] adds.
    pub story: fn(&Board) -> Trace,
    pub lessons: fn() -> Lessons,
    pub export: ExportSources,
    pub generators: Generators,
    pub mistakes: fn() -> Vec<BoardMistake>,
    pub groups: fn(&Format) -> Vec<Group>,
}

/// The answer straight from a clean input, or `None` to leave it to `read` and `solve`.
type OnePass = fn(&[u8]) -> Option<String>;

/// What a puzzle's `export` folder holds.
#[derive(Clone, Copy)]
pub struct ExportSources {
    /// Python, for the rules that the format cannot state.
    pub validator: Option<&'static str>,
    /// TOML: for some mistakes, the replacement that puts each into the Python model program.
    pub mutations: &'static str,
}

impl BuiltIn {
    pub fn title(&self) -> Text {
        Text::new(self.title[0], self.title[1])
    }

    pub fn format(&self) -> &Format {
        self.format
    }

    pub fn read<'a>(&self, bytes: &'a [u8], ragged: Ragged) -> Result<Reading<'a>, ReadError> {
        (self.read)(bytes, ragged)
    }

    /// The answer to a clean input, for a puzzle that can check and solve it in the same pass.
    pub fn read_and_solve(&self, bytes: &[u8]) -> Option<String> {
        self.read_and_solve?(bytes)
    }

    pub fn answer(&self, board: &Board) -> String {
        let mut answer = Vec::new();
        (self.solve)(board, &mut answer).expect("a vector takes all that is written");
        String::from_utf8(answer)
            .unwrap_or_else(|bytes| String::from_utf8_lossy(bytes.as_bytes()).into_owned())
    }

    /// Every reason why a contest could not have set `board`.
    pub fn violations(&self, board: &Board) -> Vec<Text> {
        [out_of_bounds(self.format, board), (self.broken_rules)(board)].concat()
    }

    pub fn story(&self, board: &Board) -> Trace {
        Trace { title: self.title(), ..(self.story)(board) }.with_answer(self.answer(board))
    }
}

/// Embeds the `lessons` and the numbered `samples` that lie beside the calling file.
macro_rules! lessons {
    ($statement:literal, samples: $($sample:literal),+) => {
        || {
            use $crate::engine::puzzle::{Lessons, Sample, Starter};
            let solved = |extension, source: &str| Starter { extension, solved: true, tagged_source: source.into() };
            Lessons {
                statement: $crate::text::Text::new(
                    include_str!(concat!("lessons/", $statement, ".en.md")),
                    include_str!(concat!("lessons/", $statement, ".fr.md")),
                ),
                hints: $crate::text::Text::new(include_str!("lessons/hints.en.md"), include_str!("lessons/hints.fr.md")),
                samples: vec![$(Sample {
                    input: include_str!(concat!("samples/", $sample, ".in")).into(),
                    answer: include_str!(concat!("samples/", $sample, ".ans")).into(),
                }),+],
                starters: [
                    $crate::engine::builtin::starters::starters(include_str!("lessons/starter.toml")),
                    vec![solved("cpp", include_str!("lessons/solved.cpp")), solved("py", include_str!("lessons/solved.py"))],
                ]
                .concat(),
            }
        }
    };
}

/// Embeds the `export` that lies beside the calling file, with its validator if it has one.
macro_rules! export_sources {
    () => {
        $crate::engine::builtin::table::ExportSources {
            validator: None,
            mutations: include_str!("export/mutations.toml"),
        }
    };
    ($validator:literal) => {
        $crate::engine::builtin::table::ExportSources {
            validator: Some(include_str!(concat!("export/", $validator))),
            ..export_sources!()
        }
    };
}

/// Writes `length` bytes that `fill` makes from a given offset, through a buffer that stays in the cache.
pub fn stream(length: usize, out: &mut dyn Write, fill: impl Fn(usize, &mut [u8])) -> io::Result<()> {
    const BLOCK: usize = 64 << 10;
    let mut buffer = vec![0; BLOCK.min(length)];
    (0..length).step_by(BLOCK).try_for_each(|first| {
        let block = &mut buffer[..BLOCK.min(length - first)];
        fill(first, block);
        out.write_all(block)
    })
}

/// A place in JSON: `[row, column]`, counted from 1.
pub fn place(point: Point) -> [usize; 2] {
    [point.y + 1, point.x + 1]
}

/// The messages of the rules that do not hold.
pub fn unless<const N: usize>(rules: [(bool, Text); N]) -> Vec<Text> {
    rules.into_iter().filter(|(holds, _)| !holds).map(|(_, message)| message).collect()
}
