//! What a puzzle is to the services: a passive description.
//!
//! `solve`, `show`, `check`, `grade` and `export` are each written once, against [`Puzzle`], and know no
//! puzzle by name. A puzzle may be somebody's slow and fallible programs, so its calls return a `Result`.

mod export_files;
mod judge;
mod lessons;
mod mistake;
mod rules;

use std::io::Write;

pub use export_files::{ExportFiles, SourceFile};
pub use judge::{first_difference, tidy_lines};
pub use lessons::{Lessons, Sample, Starter};
pub use mistake::{Mistake, Prediction, Sign, Wording};
pub use rules::{Group, LimitOverrides};

use crate::engine::error::Result;
use crate::engine::model::grid::{self, Boards, Edits, Random, Request};
use crate::engine::trace::Trace;
use crate::solvers::grid::Size;
use crate::solvers::input::{self, Board, Format, Ragged, ReadError, Reading};
use crate::text::Text;

pub trait Puzzle: Send + Sync {
    /// Its name in JSON and in file names.
    fn id(&self) -> &str;

    /// What to type on a command line to get it: an id, another telling's id, or a folder's path.
    fn name(&self) -> &str;

    fn title(&self) -> Text;

    fn format(&self) -> &Format;

    fn read<'a>(&self, bytes: &'a [u8], ragged: Ragged) -> Result<Reading<'a>, ReadError> {
        input::read_grid(self.format(), bytes, ragged)
    }

    /// The constraints that `board` breaks, of those that the format cannot state.
    fn broken_rules(&self, board: &Board) -> Result<Vec<Text>>;

    /// Writes exactly what the judge expects.
    fn solve(&self, board: &Board, out: &mut dyn Write) -> Result<()>;

    /// The answer to a clean input, for a puzzle that can check and solve it in the same pass.
    fn read_and_solve(&self, _bytes: &[u8]) -> Option<String> {
        None
    }

    /// A JSON object with the route and the like.
    fn details(&self, _board: &Board) -> serde_json::Value {
        serde_json::json!({})
    }

    /// Whether `got` is a right answer, given that `expected` is one.
    fn judge(&self, _board: &Board, expected: &str, got: &[u8]) -> Result<bool> {
        Ok(first_difference(expected.as_bytes(), got).is_none())
    }

    fn story(&self, board: &Board) -> Result<Trace>;

    fn lessons(&self) -> Lessons;

    /// A random input, which may turn out not to be legal.
    fn draft(&self, order: Request, random: &mut Random) -> Result<Board<'static>> {
        Ok(grid::draft(order, random))
    }

    /// Every input of one size, legal or not.
    fn every<'a>(&self, format: &'a Format, size: Size) -> Boards<'a> {
        grid::every(format, size)
    }

    /// Inputs one step simpler than `board`, legal or not, the boldest steps first.
    fn simpler<'a>(&self, format: &'a Format, board: &'a Board<'static>) -> Edits<'a> {
        grid::simpler(format, board)
    }

    fn mistakes(&self) -> Result<Vec<Mistake>>;

    /// Whether each call starts a process, so that a service should make hundreds rather than millions.
    fn is_costly(&self) -> bool {
        false
    }

    /// The limits for a C++ program, if they are not the usual ones. Slower languages get more time.
    fn limits(&self) -> LimitOverrides {
        LimitOverrides::default()
    }

    /// How the 100 points are shared out.
    fn groups(&self) -> Vec<Group>;

    fn kit(&self) -> ExportFiles {
        ExportFiles::default()
    }
}

impl dyn Puzzle + '_ {
    /// Its name as one word of a shell command.
    pub fn typed_name(&self) -> String {
        shell_word(self.name())
    }

    pub fn answer(&self, board: &Board) -> Result<String> {
        let mut answer = Vec::new();
        self.solve(board, &mut answer)?;
        Ok(String::from_utf8(answer)
            .unwrap_or_else(|bytes| String::from_utf8_lossy(bytes.as_bytes()).into_owned()))
    }

    /// Every reason why a contest could not have set `board`.
    pub fn violations(&self, board: &Board) -> Result<Vec<Text>> {
        let mut violations = rules::out_of_bounds(self.format(), board);
        violations.extend(self.broken_rules(board)?);
        Ok(violations)
    }

    /// The part of legality that costs nothing to check.
    pub fn fits(&self, format: &Format, board: &Board) -> bool {
        rules::is_within_bounds(format, board)
    }

    /// `format` is the puzzle's own, perhaps narrowed.
    pub fn is_legal(&self, format: &Format, board: &Board) -> Result<bool> {
        Ok(rules::is_within_bounds(format, board) && self.broken_rules(board)?.is_empty())
    }
}

/// `word`, quoted if a shell would not take it as it is.
pub fn shell_word(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into)
}
