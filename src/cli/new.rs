//! `dedale new`

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use pollster::block_on;

use super::against::{author_program, sample_of};
use super::console::{Console, say};
use super::input::Input;
use super::{CommandResult, Conclusion};
use crate::engine::against::{Against, Setup};
use crate::engine::builtin;
use crate::engine::error::{Error, Result};
use crate::engine::language::{Language, extension};
use crate::engine::model::Oracle;
use crate::engine::puzzle::{Puzzle, SourceFile, shell_word};
use crate::host::{files, folder, run};
use crate::solvers::input::decode_document;
use crate::text::{Text, printable};

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = say("NAME", "NOM"), value_hint = ValueHint::DirPath)]
    #[arg(help = say("The folder to create", "Le dossier à créer"))]
    name: PathBuf,

    #[arg(long, requires = "sample", value_name = say("PROGRAM", "PROGRAMME"), value_hint = ValueHint::FilePath)]
    #[arg(help = say(
        "A right solution; without one, the folder holds a small puzzle to rewrite",
        "Une solution juste ; sans elle, le dossier contient un petit problème à réécrire"
    ))]
    reference: Option<PathBuf>,

    #[arg(long, requires = "reference", num_args = 1.., value_name = say("FILE", "FICHIER"), value_hint = ValueHint::AnyPath)]
    #[arg(help = say(
        "Inputs to guess the format from, or folders of .in files",
        "Des exemples d'entrée, pour deviner le format, ou des dossiers de fichiers .in"
    ))]
    sample: Vec<PathBuf>,

    #[arg(long, requires = "reference", value_name = say("FILE", "FICHIER"), value_hint = ValueHint::FilePath)]
    #[arg(help = say("The format of the inputs, in place of a guess", "Le format des entrées, pour ne pas avoir à le deviner"))]
    format: Option<PathBuf>,

    #[arg(long, requires = "reference", value_name = say("PROGRAM", "PROGRAMME"), value_hint = ValueHint::FilePath)]
    #[arg(help = say("A program that judges an output, when several are right", "Un programme qui juge une sortie, quand il y a plusieurs bonnes réponses"))]
    checker: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    // A bare `mecho` would mean the built-in puzzle, and `-x` an option.
    let is_ambiguous = |name: &str| builtin::find(name).is_some() || name.starts_with('-');
    let here = if arguments.name.to_str().is_some_and(is_ambiguous) { "." } else { "" };
    let typed = Path::new(here).join(&arguments.name);
    let steps = match &arguments.reference {
        Some(reference) => {
            steps_from_samples(&typed, reference, &from_samples(arguments, reference, console)?)
        }
        None => folder::create(&arguments.name, console.lang).map(|()| steps_from_template(&typed))?,
    };
    console.print(&printable(steps.get(console.lang)))?;
    Ok(Conclusion::Done)
}

/// Writes the folder, and returns the puzzle that it was made from.
fn from_samples(arguments: &Arguments, reference: &Path, console: Console) -> Result<Against> {
    files::refuse_if_occupied(&arguments.name)?;
    let mut programs = vec![("reference", source_file(reference)?)];
    programs
        .extend(arguments.checker.as_deref().map(source_file).transpose()?.map(|source| ("checker", source)));
    let samples = Input::open_all(&arguments.sample, console)?;
    let format = arguments.format.as_deref().map(|path| Input::open(Some(path), console)).transpose()?;
    run::catch_interrupts();
    let puzzle = block_on(Against::open(Setup {
        reference: author_program(reference)?,
        samples: samples.iter().map(sample_of).collect(),
        format: format.as_ref().map(sample_of),
        generator: None,
        checker: arguments.checker.as_deref().map(author_program).transpose()?,
    }))?;
    warn_of_other_answers(&puzzle, &samples, console)?;
    folder::create_from(&arguments.name, puzzle.spec(), &programs, console.lang)?;
    Ok(puzzle)
}

fn source_file(path: &Path) -> Result<SourceFile> {
    let content = std::fs::read(path).map_err(|cause| Error::cannot_read(path, &cause))?;
    let name = path.display().to_string();
    if Language::of(path).is_none() {
        return Err(Error::usage(text!(
            "{name} is not a source in a language that dedale runs",
            "{name} n'est pas un fichier source dans un langage que dedale exécute"
        ))
        .with_help(Text::new(
            "a puzzle folder holds source files: give the source of this program",
            "un dossier de problème contient des fichiers source : donnez celui de ce programme",
        )));
    }
    Ok(SourceFile { name, content })
}

/// A sample often comes with its answer, which is worth holding the reference to.
fn warn_of_other_answers(puzzle: &Against, files: &[Input], console: Console) -> Result<()> {
    for (file, sample) in files.iter().zip(&puzzle.spec().lessons.samples) {
        for path in file.path.iter().flat_map(|path| ["ans", "out"].map(|kind| path.with_extension(kind))) {
            let Ok(given) = std::fs::read(&path).map(|bytes| decode_document(&bytes)) else { continue };
            if block_on(puzzle.rejection(&sample.input, &sample.answer, given.as_bytes()))?.is_some() {
                let path = path.display();
                console.warn(&text!(
                    "the reference disagrees with {path}, and its own answer was kept",
                    "le programme de référence contredit {path} : c'est sa propre réponse qui a été gardée"
                ));
            }
        }
    }
    Ok(())
}

fn steps_from_samples(path: &Path, reference: &Path, puzzle: &Against) -> Text {
    let reference = path.join("reference").with_extension(extension(reference));
    let [name, reference] = [path, &reference].map(|path| shell_word(&path.to_string_lossy()));
    let first = match puzzle.spec().format.as_ref().filter(|format| format.is_guessed) {
        Some(format) => {
            let guess: String =
                format.text.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect();
            text!(
                "{name} holds a working puzzle, with this format guessed from the samples:\n\n{guess}\n\
                 Make it yours:\n  \
                   1. In puzzle.toml, put in your own bounds, and remove any rule that the samples meet by chance.",
                "{name} contient un problème complet, dont le format a été deviné d'après les exemples :\n\n{guess}\n\
                 Faites-en le vôtre :\n  \
                   1. Dans puzzle.toml, mettez vos propres bornes, et retirez les règles que les exemples respectent par hasard."
            )
        }
        None => text!(
            "{name} holds a working puzzle. Make it yours:\n  1. Set its title and its limits in puzzle.toml.",
            "{name} contient un problème complet. Faites-en le vôtre :\n  1. Donnez son titre et ses limites dans puzzle.toml."
        ),
    };
    text!(
        "{first}\n  \
           2. Write statement.md.\n  \
           3. Try it: dedale check {name} {reference}\n  \
           4. Mark a class: dedale grade {name} FOLDER\n",
        "{first}\n  \
           2. Rédigez statement.md.\n  \
           3. Essayez-le : dedale check {name} {reference}\n  \
           4. Notez une classe : dedale grade {name} DOSSIER\n",
        first = first
    )
}

fn steps_from_template(path: &Path) -> Text {
    let [puzzle, input, answer, mistake] = [
        path.to_owned(),
        path.join("samples/1.in"),
        path.join("samples/1.ans"),
        path.join("mistakes/moves-diagonally.py"),
    ]
    .map(|path| shell_word(&path.to_string_lossy()));
    text!(
        "{puzzle} holds a working puzzle, about picking up coins. Try it:\n  \
           dedale about {puzzle}\n  \
           dedale check {puzzle} {mistake}\n\
         Then make it yours:\n  \
           1. Describe your input in puzzle.toml, and solve it in reference.py.\n  \
           2. Write an input in samples/1.in, then: dedale solve {puzzle} {input} > {answer}\n  \
           3. Rewrite statement.md, hints.md, starter.py and mistakes/. Only the first is required.\n  \
           4. Mark a class: dedale grade {puzzle} FOLDER\n",
        "{puzzle} contient un problème complet, où l'on ramasse des pièces. Essayez-le :\n  \
           dedale about {puzzle}\n  \
           dedale check {puzzle} {mistake}\n\
         Puis faites-en le vôtre :\n  \
           1. Décrivez votre entrée dans puzzle.toml, et résolvez-la dans reference.py.\n  \
           2. Écrivez une entrée dans samples/1.in, puis : dedale solve {puzzle} {input} > {answer}\n  \
           3. Réécrivez statement.md, hints.md, starter.py et mistakes/. Seul le premier est obligatoire.\n  \
           4. Notez une classe : dedale grade {puzzle} DOSSIER\n"
    )
}
