//! From the `PUZZLE` and `FILE` on a command line to a puzzle and a board.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Args, ValueHint};

use super::console::{Console, Stop, say};
use crate::engine::builtin::{self, PUZZLES};
use crate::engine::error::{Error, Result};
use crate::engine::puzzle::Puzzle;
use crate::host::input_file::InputFile;
use crate::solvers::input::{Board, Ragged, ReadErrorKind, Reading};
use crate::text::Text;

/// Takes any word, yet offers the built-in puzzles to a shell's completion.
#[derive(Clone)]
struct PuzzleName;

impl TypedValueParser for PuzzleName {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        word: &std::ffi::OsStr,
    ) -> Result<PathBuf, clap::Error> {
        Ok(word.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(PUZZLES.iter().map(|puzzle| PossibleValue::new(puzzle.name))))
    }
}

// The argument `PUZZLE`.
#[derive(Args)]
pub struct PuzzleArgument {
    #[arg(value_name = say("PUZZLE", "PROBLÈME"), value_parser = PuzzleName, hide_possible_values = true)]
    #[arg(help = say("A name from `dedale list`, or a puzzle folder", "Un nom donné par `dedale list`, ou un dossier de problème"))]
    puzzle: PathBuf,
}

impl PuzzleArgument {
    pub fn open(&self) -> Result<Box<dyn Puzzle>> {
        open_puzzle(&self.puzzle)
    }
}

// The arguments `[PUZZLE] [FILE]` and `--pad`.
#[derive(Args)]
pub struct InputArguments {
    #[arg(value_name = say("PUZZLE", "PROBLÈME"), value_parser = PuzzleName, hide_possible_values = true)]
    #[arg(help = say(
        "A name from `dedale list`, or a puzzle folder; by default, recognised from the input",
        "Un nom donné par `dedale list`, ou un dossier de problème ; par défaut, reconnu d'après l'entrée"
    ))]
    puzzle: Option<PathBuf>,

    #[arg(value_name = say("FILE", "FICHIER"), value_hint = ValueHint::FilePath)]
    #[arg(help = say("The input; by default, standard input", "L'entrée ; par défaut, l'entrée standard"))]
    file: Option<PathBuf>,

    #[arg(long, help = say("Fill short rows with walls", "Compléter les rangées trop courtes par des murs"))]
    pad: bool,
}

impl InputArguments {
    pub fn open(&self, console: Console) -> Result<Input> {
        let (puzzle, file) = match (self.puzzle.as_deref(), self.file.as_deref()) {
            (Some(word), None) if is_input_file(word) => (None, Some(word)),
            (puzzle, file) => (puzzle.map(open_puzzle).transpose()?, file),
        };
        let ragged = if self.pad { Ragged::Pad } else { Ragged::Refuse };
        Ok(Input { ragged, ..Input::open(puzzle, file, console)? })
    }
}

/// Whether a lone argument is the `FILE` rather than the `PUZZLE`.
fn is_input_file(word: &Path) -> bool {
    let is_built_in = word.to_str().and_then(builtin::find).is_some();
    let looks_like_a_path = word.extension().is_some() || word.components().count() > 1;
    word == "-" || (!is_built_in && !word.is_dir() && (word.exists() || looks_like_a_path))
}

fn open_puzzle(word: &Path) -> Result<Box<dyn Puzzle>> {
    let name = word.to_string_lossy();
    if let Some(puzzle) = builtin::find(&name) {
        return Ok(Box::new(*puzzle));
    }
    if word.is_dir() {
        return crate::host::folder::open(word);
    }
    let likeness = |known: &str| strsim::jaro_winkler(&name.to_lowercase(), known);
    let nearest =
        PUZZLES.iter().rev().map(|puzzle| puzzle.name).max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let help = match nearest.filter(|nearest| likeness(nearest) > 0.8) {
        Some(nearest) => text!("did you mean `{nearest}`?", "vouliez-vous dire `{nearest}` ?"),
        None => Text::new(
            "name the puzzle first: `dedale list` shows them",
            "nommez d'abord le problème : `dedale list` les donne tous",
        ),
    };
    Err(Error::usage(text!("there is no puzzle `{name}`", "le problème `{name}` n'existe pas"))
        .with_help(help))
}

/// An input's bytes, not yet read.
pub struct Input {
    /// `None` if it is to be recognised.
    pub puzzle: Option<Box<dyn Puzzle>>,
    /// `None` for standard input.
    pub path: Option<PathBuf>,
    pub bytes: InputFile,
    ragged: Ragged,
}

impl Input {
    pub fn open(puzzle: Option<Box<dyn Puzzle>>, file: Option<&Path>, console: Console) -> Result<Self> {
        let path = file.filter(|file| *file != "-");
        if path.is_none() && std::io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            console.note(&text!(
                "paste the input, then press Enter and {end}",
                "collez l'entrée, puis tapez Entrée et {end}"
            ));
        }
        let bytes = path.map_or_else(InputFile::standard_input, InputFile::open);
        let bytes =
            bytes.map_err(|cause| Error::cannot_read(path.unwrap_or(Path::new("<stdin>")), &cause))?;
        Ok(Self { puzzle, path: path.map(Path::to_owned), bytes, ragged: Ragged::Refuse })
    }

    pub fn name(&self) -> String {
        self.path.as_ref().map_or("<stdin>".into(), |path| path.display().to_string())
    }

    /// Reads the board, and tells the user of any guess.
    pub fn read(&self, console: Console) -> Result<(&dyn Puzzle, Board<'_>), Stop> {
        let (puzzle, reading) = match &self.puzzle {
            Some(puzzle) => (&**puzzle, self.read_as(&**puzzle)?),
            None => self.recognise(console)?,
        };
        if !reading.notes.is_empty() {
            console.notes(&self.name(), &reading.notes);
        }
        Ok((puzzle, reading.board))
    }

    fn read_as(&self, puzzle: &dyn Puzzle) -> Result<Reading<'_>, Stop> {
        puzzle.read(&self.bytes, self.ragged).map_err(|error| {
            let advice = builtin::instead_of(puzzle.id(), &self.bytes).map(|other| {
                let other = other.id;
                text!("this looks like an input of `{other}`", "ceci ressemble à une entrée de `{other}`")
            });
            Stop::Unreadable { file: self.name(), error, advice }
        })
    }

    fn recognise(&self, console: Console) -> Result<(&'static dyn Puzzle, Reading<'_>), Stop> {
        let (puzzle, reading) = builtin::recognise(&self.bytes, self.ragged);
        let id = puzzle.id;
        let reading = reading.map_err(|error| {
            let advice = match error.kind() {
                ReadErrorKind::TooLarge => None,
                _ if error.0.cells_read == 0 => Some(Text::new(
                    "this looks like none of the puzzles: name the one you mean, as in `dedale solve mecho FILE`",
                    "ceci ne ressemble à aucun des problèmes : nommez le vôtre, comme dans `dedale solve mecho FICHIER`",
                )),
                _ => Some(text!(
                    "it was read as `{id}`, the nearest puzzle; if it is another, name it",
                    "l'entrée a été lue comme `{id}`, le problème le plus proche ; si c'en est un autre, nommez-le"
                )),
            };
            Stop::Unreadable { file: self.name(), error, advice }
        })?;
        console.note(&text!("recognised as `{id}`", "problème reconnu : `{id}`"));
        Ok((puzzle, reading))
    }
}
