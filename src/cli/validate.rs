//! `dedale validate`

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::console::{Console, say};
use super::input::{Input, Named};
use super::load::PuzzleArgument;
use super::{CommandResult, Conclusion};
use crate::text::printable;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: PuzzleArgument,

    #[arg(value_name = say("FILE", "FICHIER"), value_hint = ValueHint::FilePath)]
    #[arg(help = say("The input; by default, standard input", "L'entrée ; par défaut, l'entrée standard"))]
    file: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    let (named, input) =
        (Named::open(&arguments.puzzle.path)?, Input::open(arguments.file.as_deref(), console)?);
    let (violations, name) = (input.read(&named, console)?.violations()?, input.name());
    if violations.is_empty() {
        console.note(&text!("{name} is a legal input", "{name} est une entrée valide"));
        return Ok(Conclusion::Done);
    }
    let colon = console.lang.pick(": ", " : ");
    let lines = violations.iter().map(|violation| format!("{name}{colon}{}\n", violation.get(console.lang)));
    console.print(&printable(&lines.collect::<String>()))?;
    Ok(Conclusion::Failed)
}
