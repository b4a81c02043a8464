//! `dedale check PROGRAM --against REFERENCE`: the files that stand for a puzzle.

use std::path::{Path, PathBuf};

use anstyle::Style;
use clap::{Args, ValueHint};
use pollster::block_on;

use super::console::{Console, Stop, say};
use super::input::Input;
use crate::engine::against::{Against, Setup};
use crate::engine::author::AuthorProgram;
use crate::engine::error::Result;
use crate::engine::model::guess::Sample;
use crate::engine::puzzle::{FormatText, shell_word};
use crate::host::run::Program;
use crate::text::{Text, printable};

#[derive(Args)]
#[command(next_help_heading = say("Without a puzzle", "Sans problème prédéfini"))]
pub struct AgainstArguments {
    #[arg(long, value_name = say("REFERENCE", "RÉFÉRENCE"), value_hint = ValueHint::FilePath)]
    #[arg(help = say(
        "Compare with this program, often a brute force, in place of a puzzle",
        "Comparer à ce programme, souvent une solution naïve, à la place d'un problème"
    ))]
    pub against: Option<PathBuf>,

    #[arg(long, requires = "against", value_name = say("FILE", "FICHIER"), value_hint = ValueHint::AnyPath)]
    #[arg(help = say(
        "An input to guess the format from, or a folder of .in files; may be repeated",
        "Un exemple d'entrée, pour deviner le format, ou un dossier de fichiers .in ; peut être répété"
    ))]
    sample: Vec<PathBuf>,

    #[arg(long, requires = "against", value_name = say("FILE", "FICHIER"), value_hint = ValueHint::FilePath)]
    #[arg(help = say("The format of the inputs, in place of a guess", "Le format des entrées, pour ne pas avoir à le deviner"))]
    format: Option<PathBuf>,

    #[arg(long, requires = "against", value_name = say("PROGRAM", "PROGRAMME"), value_hint = ValueHint::FilePath)]
    #[arg(help = say(
        "A program that prints an input, given a seed as its first argument",
        "Un programme qui affiche une entrée, à partir de la graine donnée en premier argument"
    ))]
    generator: Option<PathBuf>,

    #[arg(long, requires = "against", value_name = say("PROGRAM", "PROGRAMME"), value_hint = ValueHint::FilePath)]
    #[arg(help = say(
        "A program that judges an output, when several are right",
        "Un programme qui juge une sortie, quand il y a plusieurs bonnes réponses"
    ))]
    checker: Option<PathBuf>,
}

impl AgainstArguments {
    /// The inputs that are `given` to run teach the format too, unless it is known.
    pub fn open(&self, reference: &Path, given: &[Input], console: Console) -> Result<Against> {
        let samples = Input::open_all(&self.sample, console)?;
        let format = self.format.as_deref().map(|path| Input::open(Some(path), console)).transpose()?;
        block_on(Against::open(Setup {
            samples: samples.iter().chain(given.iter().filter(|_| format.is_none())).map(sample_of).collect(),
            format: format.as_ref().map(sample_of),
            reference: author_program(reference)?,
            generator: self.generator.as_deref().map(author_program).transpose()?,
            checker: self.checker.as_deref().map(author_program).transpose()?,
        }))
    }

    fn flags(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        let flags = [
            ("against", self.against.as_slice()),
            ("sample", &self.sample),
            ("format", self.format.as_slice()),
            ("generator", self.generator.as_slice()),
            ("checker", self.checker.as_slice()),
        ];
        flags.into_iter().flat_map(|(name, paths)| paths.iter().map(move |path| (name, &**path)))
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.flags().map(|(_, path)| path).filter(|path| path.is_file())
    }

    /// As they were typed, each after a space.
    pub fn typed(&self) -> String {
        self.flags()
            .map(|(name, path)| format!(" --{name} {}", shell_word(&path.to_string_lossy())))
            .collect()
    }
}

pub fn sample_of(input: &Input) -> Sample {
    Sample { name: input.name(), bytes: input.bytes.to_vec() }
}

pub fn author_program(path: &Path) -> Result<AuthorProgram> {
    AuthorProgram::standalone(path.to_owned(), Program::compile_file(path)?)
}

/// Its lines are not indented, so that they can be copied as they are.
pub fn print_guess(format: &FormatText, console: Console) -> Result<(), Stop> {
    let heading = Text::new(
        "Guessed format. To correct it, copy it into a file, edit it, and add `--format FILE`:",
        "Format deviné. Pour le corriger, copiez-le dans un fichier, modifiez-le, et ajoutez `--format FICHIER` :",
    );
    let (heading, style) = (console.screen().paragraph(&heading), Style::new().dimmed());
    console.print(&format!(
        "{}\n\n{style}{}{style:#}\n\n",
        heading.trim_end(),
        printable(format.text.trim_end())
    ))
}
