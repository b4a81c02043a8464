//! `dedale solve`

use std::io::{IsTerminal, Write};

use clap::Args;
use serde_json::json;

use super::console::{Console, say};
use super::load::InputArguments;
use super::{CommandResult, Conclusion};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    input: InputArguments,

    #[arg(long, help = say("Print JSON, with the route and other details", "Afficher du JSON, avec le trajet et d'autres détails"))]
    json: bool,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    let input = arguments.input.open(console)?;
    if !arguments.json
        && let Some(answer) = input.puzzle.as_ref().and_then(|puzzle| puzzle.read_and_solve(&input.bytes))
    {
        console.print_exactly(&answer)?;
        return Ok(Conclusion::Done);
    }
    let (puzzle, board) = input.read(console)?;
    let mut out = std::io::stdout().lock();
    if arguments.json {
        console.print_json(&json!({ "puzzle": puzzle.id(), "answer": puzzle.answer(&board)?, "details": puzzle.details(&board) }))?;
    } else if out.is_terminal() {
        console.print_exactly(&puzzle.answer(&board)?)?;
    } else {
        puzzle.solve(&board, &mut out)?;
        out.flush()?;
    }
    Ok(Conclusion::Done)
}
