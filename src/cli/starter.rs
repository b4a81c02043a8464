//! `dedale starter`

use clap::{Args, ValueEnum};

use super::console::{Console, say};
use super::load::PuzzleArgument;
use super::{Outcome, Status};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: PuzzleArgument,

    #[arg(value_name = "cpp|python", ignore_case = true, hide_possible_values = true)]
    #[arg(help = say("The programming language", "Le langage de programmation"))]
    language: Language,

    #[arg(long, help = say("Print a commented solution instead", "Afficher plutôt une solution commentée"))]
    solved: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    #[value(alias = "c++")]
    Cpp,
    #[value(alias = "py")]
    Python,
}

pub fn run(arguments: &Arguments, console: Console) -> Outcome {
    let puzzle = arguments.puzzle.open()?;
    let (extension, language) = match arguments.language {
        Language::Cpp => ("cpp", "C++"),
        Language::Python => ("py", "Python"),
    };
    let name = puzzle.name();
    match puzzle.lessons().starter(extension, arguments.solved) {
        Some(starter) => console.print_exactly(&starter.source(console.lang))?,
        None if arguments.solved => console.note(&text!(
            "{name} has no model solution in {language}",
            "{name} n'a pas de solution modèle en {language}"
        )),
        None => console.note(&text!(
            "{name} has no starter in {language}",
            "{name} n'a pas de programme de départ en {language}"
        )),
    }
    Ok(Status::Done)
}
