//! A built-in puzzle is a table of plain functions, none of which can fail. This makes it a [`Puzzle`].

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::LazyLock;

use crate::engine::error::Result;
use crate::engine::model::grid::{self, Boards, Edits, Random, Request};
use crate::engine::puzzle::{ExportFiles, Group, Lessons, Mistake, Puzzle, SourceFile};
use crate::engine::trace::Trace;
use crate::solvers::grid::{Point, Size};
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
    pub story: fn(&Board) -> Trace,
    pub lessons: fn() -> Lessons,
    pub kit: ExportSources,
    pub generators: Generators,
    pub mistakes: fn() -> Vec<Mistake>,
    pub groups: fn(&Format) -> Vec<Group>,
}

/// The answer straight from a clean input, or `None` to leave it to `read` and `solve`.
type OnePass = fn(&[u8]) -> Option<String>;

/// How inputs are made and simplified.
#[derive(Clone, Copy)]
pub struct Generators {
    pub draft: fn(Request, &mut Random) -> Board<'static>,
    pub every: fn(&Format, Size) -> Boards<'_>,
    pub simpler: for<'a> fn(&'a Format, &'a Board<'static>) -> Edits<'a>,
}

impl Generators {
    pub const DEFAULT: Self = Self { draft: grid::draft, every: grid::every, simpler: grid::simpler };
}

/// What a puzzle's `kit` folder holds.
#[derive(Clone, Copy)]
pub struct ExportSources {
    /// Python, for the rules that the format cannot state.
    pub validator: Option<&'static str>,
    /// TOML: for some mistakes, the replacement that puts each into the Python model program.
    pub slips: &'static str,
}

impl BuiltIn {
    fn wrong_programs(&self) -> Vec<SourceFile> {
        let slips: BTreeMap<String, [String; 2]> =
            toml::from_str(self.kit.slips).expect("the tests export every puzzle");
        let lessons = self.lessons();
        let model = lessons.starter("py", true).map_or("", |model| &model.tagged_source);
        // Its comments would no longer be true.
        let code: String =
            model.split_inclusive('\n').filter(|line| !line.trim_start().starts_with('#')).collect();
        let programs = (self.mistakes)().into_iter().filter_map(|Mistake { id, title, .. }| {
            let [right, wrong] = slips.get(&id)?;
            let code = code.trim_start().replace(right, wrong);
            let source =
                format!("# {}\n# {}\n# @EXPECTED_RESULTS@: WRONG-ANSWER\n{code}", title.en, title.fr);
            Some(SourceFile { name: format!("{id}.py"), content: source.into() })
        });
        programs.collect()
    }
}

impl Puzzle for BuiltIn {
    fn id(&self) -> &str {
        self.id
    }

    fn name(&self) -> &str {
        self.name
    }

    fn title(&self) -> Text {
        Text::new(self.title[0], self.title[1])
    }

    fn format(&self) -> &Format {
        self.format
    }

    fn read<'a>(&self, bytes: &'a [u8], ragged: Ragged) -> Result<Reading<'a>, ReadError> {
        (self.read)(bytes, ragged)
    }

    fn broken_rules(&self, board: &Board) -> Result<Vec<Text>> {
        Ok((self.broken_rules)(board))
    }

    fn solve(&self, board: &Board, out: &mut dyn Write) -> Result<()> {
        Ok((self.solve)(board, out)?)
    }

    fn read_and_solve(&self, bytes: &[u8]) -> Option<String> {
        self.read_and_solve?(bytes)
    }

    fn details(&self, board: &Board) -> serde_json::Value {
        (self.details)(board)
    }

    fn story(&self, board: &Board) -> Result<Trace> {
        Ok(Trace { title: self.title(), ..(self.story)(board) })
    }

    fn lessons(&self) -> Lessons {
        (self.lessons)()
    }

    fn draft(&self, order: Request, random: &mut Random) -> Result<Board<'static>> {
        Ok((self.generators.draft)(order, random))
    }

    fn every<'a>(&self, format: &'a Format, size: Size) -> Boards<'a> {
        (self.generators.every)(format, size)
    }

    fn simpler<'a>(&self, format: &'a Format, board: &'a Board<'static>) -> Edits<'a> {
        (self.generators.simpler)(format, board)
    }

    fn mistakes(&self) -> Result<Vec<Mistake>> {
        Ok((self.mistakes)())
    }

    fn groups(&self) -> Vec<Group> {
        (self.groups)(self.format)
    }

    fn kit(&self) -> ExportFiles {
        let validator = |source: &str| SourceFile { name: "validator.py".into(), content: source.into() };
        ExportFiles {
            wrong: self.wrong_programs(),
            validator: self.kit.validator.map(validator),
            credit: Some(self.contest.into()),
            ..ExportFiles::default()
        }
    }
}

/// Embeds the `lessons` and the numbered `samples` that lie beside the calling file.
macro_rules! lessons {
    ($statement:literal, samples: $($sample:literal),+) => {
        || {
            use $crate::engine::puzzle::{Lessons, Sample, Starter};
            let starter = |extension, solved, source: &str| Starter { extension, solved, tagged_source: source.into() };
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
                starters: vec![
                    starter("cpp", false, include_str!("lessons/starter.cpp")),
                    starter("py", false, include_str!("lessons/starter.py")),
                    starter("cpp", true, include_str!("lessons/solved.cpp")),
                    starter("py", true, include_str!("lessons/solved.py")),
                ],
            }
        }
    };
}

/// Embeds the `kit` that lies beside the calling file, with its validator if it has one.
macro_rules! export_sources {
    () => {
        $crate::engine::builtin::table::ExportSources {
            validator: None,
            slips: include_str!("export/mutations.toml"),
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
