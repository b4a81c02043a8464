//! `dedale starter`

use clap::{Args, ValueEnum};

use super::console::{Console, say};
use super::load::PuzzleArgument;
use super::{CommandResult, Conclusion};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: PuzzleArgument,

    #[arg(value_name = "cpp|python", ignore_case = true, hide_possible_values = true)]
    #[arg(help = say("The programming language", "Le langage de programmation"))]
    language: StarterLanguage,

    #[arg(long, help = say("Print a commented solution instead", "Afficher plutôt une solution commentée"))]
    solved: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum StarterLanguage {
    #[value(alias = "c++")]
    Cpp,
    #[value(alias = "py")]
    Python,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    let puzzle = arguments.puzzle.open_or_pack()?;
    let (extension, language) = match arguments.language {
        StarterLanguage::Cpp => ("cpp", "C++"),
        StarterLanguage::Python => ("py", "Python"),
    };
    let name = &puzzle.spec().name;
    match puzzle.spec().lessons.starter(extension, arguments.solved) {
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
    Ok(Conclusion::Done)
}
