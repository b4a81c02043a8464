//! A sheet: several exercises that are handed in together, and give one total.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use super::intake::Wanted;
use crate::engine::author::fault::fault_on;
use crate::engine::builtin;
use crate::engine::error::{Error, ErrorKind, Result};
use crate::engine::language::extension;
use crate::engine::puzzle::Puzzle;
use crate::solvers::input::decode_document;
use crate::text::Text;

const FORMAT: i64 = 1;

pub struct Sheet {
    /// `None` for a lone puzzle, whose reports show its groups in place of the exercises.
    pub title: Option<String>,
    pub out_of: Option<f64>,
    pub is_partial: bool,
    pub forgives: bool,
    pub exercises: Vec<Exercise>,
}

pub struct Exercise {
    pub puzzle: Box<dyn Puzzle>,
    pub wanted: Wanted,
    pub weight: f64,
}

/// Read by itself first, since a later format may have other keys.
#[derive(Deserialize)]
struct Numbered {
    format: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "format")]
    _format: i64,
    title: Option<String>,
    out_of: Option<Spanned<f64>>,
    #[serde(default)]
    partial: bool,
    #[serde(default)]
    forgive: bool,
    #[serde(default)]
    exercise: Vec<WrittenExercise>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenExercise {
    puzzle: Spanned<String>,
    file: Option<Spanned<String>>,
    weight: Option<Spanned<f64>>,
}

impl Sheet {
    pub fn of_one(puzzle: Box<dyn Puzzle>, pattern: Option<&str>) -> Result<Self> {
        let exercise = Exercise { wanted: Wanted::new(&puzzle.spec().id, pattern)?, weight: 1.0, puzzle };
        Ok(Self { title: None, out_of: None, is_partial: false, forgives: false, exercises: vec![exercise] })
    }

    pub fn wanted(&self) -> Vec<Wanted> {
        self.exercises.iter().map(|exercise| exercise.wanted.clone()).collect()
    }

    pub fn is_at(path: &Path) -> bool {
        extension(path) == "toml" && !path.is_dir()
    }

    /// `open` is given each puzzle: a built-in one's name, or a path from the sheet's folder.
    pub fn read(path: &Path, open: impl Fn(&Path) -> Result<Box<dyn Puzzle>>) -> Result<Self> {
        let text = decode_document(&std::fs::read(path).map_err(|cause| Error::cannot_read(path, &cause))?);
        let reader = Reader { path, text: &text };
        let written = reader.parse()?;
        let exercise = |written: WrittenExercise| {
            let name = written.puzzle.get_ref();
            let beside = path.with_file_name(name);
            let is_a_path = builtin::find(name).is_none() && beside.exists();
            let puzzle = open(&if is_a_path { beside } else { PathBuf::from(name) })
                .map_err(|error| reader.placed(written.puzzle.span().start, error))?;
            let id = &puzzle.spec().id;
            let (pattern, at) = written
                .file
                .map_or((format!("*{id}*"), 0), |file| (file.get_ref().clone(), file.span().start));
            let wanted = Wanted::new(id, Some(&pattern)).map_err(|error| reader.placed(at, error))?;
            Ok(Exercise { wanted, weight: reader.positive(written.weight)?.unwrap_or(1.0), puzzle })
        };
        Ok(Self {
            title: written
                .title
                .filter(|title| !title.trim().is_empty())
                .or_else(|| Some(path.file_stem()?.to_string_lossy().into())),
            out_of: reader.positive(written.out_of)?,
            is_partial: written.partial,
            forgives: written.forgive,
            exercises: written.exercise.into_iter().map(exercise).collect::<Result<_>>()?,
        })
    }
}

struct Reader<'a> {
    path: &'a Path,
    text: &'a str,
}

impl Reader<'_> {
    fn parse(&self) -> Result<Written> {
        let malformed = |cause: toml::de::Error| {
            let (at, why) = (cause.span().map_or(0, |span| span.start), cause.message());
            self.refusal(at, text!("this cannot be read: {why}", "ceci est illisible (en anglais : {why})"))
        };
        match toml::from_str::<Numbered>(self.text).map_err(malformed)?.format {
            None => return Err(self.refusal(0, Text::new("`format` is missing", "il manque `format`"))),
            Some(format) if *format.get_ref() != FORMAT => {
                let (at, format) = (format.span().start, format.get_ref());
                let message = text!(
                    "this dedale reads sheets of format {FORMAT}, not {format}",
                    "ce dedale lit les feuilles au format {FORMAT}, pas {format}"
                );
                let help = Text::new("install a newer dedale", "installez un dedale plus récent");
                return Err(self.refusal(at, message).with_help(help));
            }
            Some(_) => {}
        }
        let written: Written = toml::from_str(self.text).map_err(malformed)?;
        if written.exercise.is_empty() {
            return Err(
                self.refusal(0, Text::new("the sheet has no exercise", "la feuille n'a aucun exercice"))
            );
        }
        Ok(written)
    }

    fn positive(&self, number: Option<Spanned<f64>>) -> Result<Option<f64>> {
        match number {
            Some(number) if !(0.001..=1e6).contains(number.get_ref()) => Err(self.refusal(
                number.span().start,
                Text::new(
                    "this must be a number above 0, a million at most",
                    "il faut ici un nombre positif, un million au plus",
                ),
            )),
            _ => Ok(number.map(Spanned::into_inner)),
        }
    }

    fn refusal(&self, at: usize, message: Text) -> Error {
        self.placed(at, Error::usage(message))
    }

    /// A puzzle's own fault already says where it is.
    fn placed(&self, at: usize, error: Error) -> Error {
        if error.kind != ErrorKind::Usage {
            return error;
        }
        let before = self.text.get(..at).unwrap_or_default();
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count();
        let help = error.help.unwrap_or(Text::new(
            "a sheet opens with `format = 1`, and each `[[exercise]]` has a `puzzle`, a `file` and a `weight`",
            "une feuille commence par `format = 1`, et chaque `[[exercise]]` a un `puzzle`, un `file` et un `weight`",
        ));
        let place = (before.matches('\n').count() + 1, column + 1);
        Error { kind: ErrorKind::Usage, ..fault_on(self.path, place, error.message, help) }
    }
}
