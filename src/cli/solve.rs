//! `dedale solve`

use std::ffi::OsString;
use std::io::{IsTerminal, Write};

use clap::Args;
use serde_json::json;

use super::console::{Console, say};
use super::input::{InputArguments, Named};
use super::{CommandResult, Conclusion};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    input: InputArguments,

    #[arg(long, help = say("Print JSON, with the route and other details", "Afficher du JSON, avec le trajet et d'autres détails"))]
    json: bool,
}

impl Arguments {
    /// Reads the usual call without clap, which takes longer to start than most inputs take to solve.
    pub fn without_options(words: &[OsString]) -> Option<Self> {
        match words {
            [_, command, rest @ ..] if command == "solve" => {
                Some(Self { input: InputArguments::without_options(rest)?, json: false })
            }
            _ => None,
        }
    }
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    let (named, input) = arguments.input.open(console)?;
    if let Named::BuiltIn(puzzle) = named
        && !arguments.json
        && let Some(answer) = puzzle.read_and_solve(&input.bytes)
    {
        console.print_exactly(&answer)?;
        return Ok(Conclusion::Done);
    }
    let (instance, mut out) = (input.read(&named, console)?, std::io::stdout().lock());
    if arguments.json {
        console.print_json(
            &json!({ "puzzle": instance.id(), "answer": instance.answer()?, "details": instance.details() }),
        )?;
    } else if out.is_terminal() {
        console.print_exactly(&instance.answer()?)?;
    } else {
        instance.write_answer(&mut out)?;
        out.flush()?;
    }
    Ok(Conclusion::Done)
}
