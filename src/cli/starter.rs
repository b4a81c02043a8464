//! `dedale starter`

use clap::{Args, ValueEnum};

use super::console::{Console, say};
use super::load::PuzzleOrPack;
use super::{CommandResult, Conclusion};
use crate::engine::language::LanguageId;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: PuzzleOrPack,

    #[arg(value_name = say("LANGUAGE", "LANGAGE"), ignore_case = true, hide_possible_values = true)]
    #[arg(help = say("c, cpp, python, javascript, java or ocaml", "c, cpp, python, javascript, java ou ocaml"))]
    language: StarterLanguage,

    #[arg(long, help = say("Print a commented solution instead", "Afficher plutôt une solution commentée"))]
    solved: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum StarterLanguage {
    C,
    #[value(alias = "c++")]
    Cpp,
    #[value(alias = "py")]
    Python,
    #[value(alias = "js")]
    Javascript,
    Java,
    #[value(alias = "ml")]
    Ocaml,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    let puzzle = arguments.puzzle.open()?;
    let language = match arguments.language {
        StarterLanguage::C => LanguageId::C,
        StarterLanguage::Cpp => LanguageId::Cpp,
        StarterLanguage::Python => LanguageId::Python,
        StarterLanguage::Javascript => LanguageId::JavaScript,
        StarterLanguage::Java => LanguageId::Java,
        StarterLanguage::Ocaml => LanguageId::OCaml,
    };
    let (extension, language) = (language.language().extensions[0], language.language().name);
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
