//! From the `[PUZZLE] [FILE]` on a command line to an input that has been read.

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::{Console, Stop, say};
use super::instance::Instance;
use super::load::{PuzzleName, open_puzzle};
use crate::engine::builtin::{self, BuiltIn};
use crate::engine::error::{Error, Result};
use crate::engine::model::InputModel;
use crate::engine::puzzle::Puzzle;
use crate::host::input_file::InputFile;
use crate::host::pack::is_a_pack_name;
use crate::solvers::input::{Ragged, ReadError, ReadErrorKind, Reading};
use crate::text::Text;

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

    #[arg(long, help = say("Fill short rows with walls", "Compléter les lignes trop courtes par des murs"))]
    pad: bool,
}

impl InputArguments {
    /// `words` as clap would read them, if they are at most a `PUZZLE` and a `FILE`.
    pub fn without_options(words: &[OsString]) -> Option<Self> {
        let is_plain = |word: &OsString| word.as_encoded_bytes().first().is_some_and(|&first| first != b'-');
        let path = |index: usize| words.get(index).map(PathBuf::from);
        (words.len() <= 2 && words.iter().all(is_plain)).then(|| Self {
            puzzle: path(0),
            file: path(1),
            pad: false,
        })
    }

    pub fn open(&self, console: Console) -> Result<(Named, Input)> {
        let (named, file) = match (self.puzzle.as_deref(), self.file.as_deref()) {
            (Some(word), None) if is_input_file(word) => (Named::Nothing, Some(word)),
            (word, file) => (word.map_or(Ok(Named::Nothing), Named::open)?, file),
        };
        let ragged = if self.pad { Ragged::Pad } else { Ragged::SuggestPad };
        Ok((named, Input { ragged, ..Input::open(file, console)? }))
    }
}

/// Whether a lone argument is the `FILE` rather than the `PUZZLE`.
fn is_input_file(word: &Path) -> bool {
    let is_built_in = word.to_str().and_then(builtin::find).is_some();
    let looks_like_a_path = word.extension().is_some() || word.components().count() > 1;
    word == "-"
        || (!is_built_in && !word.is_dir() && !is_a_pack_name(word) && (word.exists() || looks_like_a_path))
}

/// The puzzle that an input is said to belong to.
pub enum Named {
    /// It is to be recognised.
    Nothing,
    BuiltIn(&'static BuiltIn),
    Other(Box<dyn Puzzle>),
}

impl Named {
    pub fn open(word: &Path) -> Result<Self> {
        match word.to_str().and_then(builtin::find) {
            Some(puzzle) => Ok(Self::BuiltIn(puzzle)),
            None => open_puzzle(word).map(Self::Other),
        }
    }
}

/// An input's bytes, not yet read.
pub struct Input {
    /// `None` for standard input.
    pub path: Option<PathBuf>,
    pub bytes: InputFile,
    ragged: Ragged,
}

impl Input {
    pub fn open(file: Option<&Path>, console: Console) -> Result<Self> {
        let path = file.filter(|file| *file != "-");
        if path.is_none() && std::io::stdin().is_terminal() {
            let keys = match cfg!(windows) {
                true => Text::new("Enter, Ctrl-Z and Enter again", "Entrée, sur Ctrl-Z et encore sur Entrée"),
                false => Text::new("Enter and Ctrl-D", "Entrée et sur Ctrl-D"),
            };
            console.note(&text!(
                "paste the input, then press {keys}",
                "collez l'entrée, puis appuyez sur {keys}",
                keys = keys
            ));
        }
        let bytes = InputFile::read(path, console.lang);
        let bytes =
            bytes.map_err(|cause| Error::cannot_read(path.unwrap_or(Path::new("<stdin>")), &cause))?;
        Ok(Self { path: path.map(Path::to_owned), bytes, ragged: Ragged::Refuse })
    }

    /// Each path is a file, `-`, or a folder of `.in` files.
    pub fn open_all(paths: &[PathBuf], console: Console) -> Result<Vec<Self>> {
        let listed = |path: &PathBuf| if path.is_dir() { inputs_in(path) } else { Ok(vec![path.clone()]) };
        let paths = paths.iter().map(listed).collect::<Result<Vec<_>>>()?.concat();
        paths.iter().map(|path| Self::open(Some(path), console)).collect()
    }

    pub fn name(&self) -> String {
        self.path.as_ref().map_or("<stdin>".into(), |path| path.display().to_string())
    }

    /// Reads it, and tells the user of any guess.
    pub fn read<'a>(&'a self, named: &'a Named, console: Console) -> Result<Instance<'a>, Stop> {
        let (puzzle, reading) = match named {
            Named::Other(puzzle) => {
                return Ok(Instance::Text(
                    &**puzzle,
                    self.text(&*puzzle.model(), &puzzle.spec().id, console)?,
                ));
            }
            Named::BuiltIn(puzzle) => (
                *puzzle,
                puzzle.read(&self.bytes, self.ragged).map_err(|error| self.unreadable(puzzle.name, error))?,
            ),
            Named::Nothing => self.recognise(console)?,
        };
        console.notes(|| self.name(), &reading.notes);
        Ok(Instance::Board(puzzle, reading.board))
    }

    /// The same, as a judge of the puzzle `id` would write it.
    pub fn text(&self, model: &dyn InputModel, id: &str, console: Console) -> Result<String, Stop> {
        let (text, notes) =
            model.read(&self.bytes, self.ragged).map_err(|error| self.unreadable(id, error))?;
        console.notes(|| self.name(), &notes);
        Ok(text)
    }

    fn unreadable(&self, name: &str, error: ReadError) -> Stop {
        let puzzle = builtin::find(name);
        let other = builtin::instead_of(puzzle.map_or(name, |puzzle| puzzle.id), &self.bytes).map(
            |BuiltIn { id, .. }| {
                text!("this looks like an input of `{id}`", "cela ressemble à une entrée de `{id}`")
            },
        );
        let advice = other.or_else(|| self.clean_sample(puzzle?)).filter(|_| !error.0.is_about_the_file);
        Stop::Unreadable { file: self.name(), error, advice }
    }

    fn clean_sample(&self, puzzle: &BuiltIn) -> Option<Text> {
        let name = puzzle.name;
        puzzle.has_a_sample_like(&self.bytes).then(|| {
            text!(
                "if this is a damaged copy of the example, `dedale about {name}` has a clean one",
                "si c'est une copie abîmée de l'exemple, `dedale about {name}` en donne une intacte"
            )
        })
    }

    fn recognise(&self, console: Console) -> Result<(&'static BuiltIn, Reading<'_>), Stop> {
        let (puzzle, reading) = builtin::recognise(&self.bytes, self.ragged);
        let id = puzzle.id;
        let reading = reading.map_err(|error| {
            let advice = match error.kind() {
                ReadErrorKind::TooLarge => None,
                _ if error.0.is_about_the_file => None,
                _ if error.0.cells_read == 0 => Some(Text::new(
                    "this looks like none of the puzzles: name the one you mean, as in `dedale solve mecho FILE`",
                    "cette entrée ne ressemble à celles d'aucun problème connu : nommez le vôtre, comme dans `dedale solve mecho FICHIER`",
                )),
                _ => self.clean_sample(puzzle).or(Some(text!(
                    "it was read as `{id}`, the nearest puzzle; if it is another, name it",
                    "l'entrée a été lue comme `{id}`, le problème le plus proche ; si c'en est un autre, nommez-le"
                ))),
            };
            Stop::Unreadable { file: self.name(), error, advice }
        })?;
        console.note(&text!("recognised as `{id}`", "problème reconnu : `{id}`"));
        Ok((puzzle, reading))
    }
}

/// The `.in` files of a folder, the shorter names first so that 2 comes before 10. There must be one.
fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        std::fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(|cause| Error::cannot_read(folder, &cause))?;
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    paths.retain(|path| {
        path.is_file()
            && !is_hidden(path)
            && path.extension().is_some_and(|own| own.eq_ignore_ascii_case("in"))
    });
    paths.sort_by_cached_key(|path| (path.as_os_str().len(), path.clone()));
    if paths.is_empty() {
        let folder = folder.display();
        return Err(Error::usage(text!(
            "{folder} holds no `.in` file",
            "{folder} ne contient aucun fichier `.in`"
        )));
    }
    Ok(paths)
}
