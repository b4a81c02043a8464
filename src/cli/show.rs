//! `dedale show`

use clap::Args;

use super::console::Console;
use super::load::InputArguments;
use super::{Outcome, Status};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    input: InputArguments,
}

pub fn run(arguments: &Arguments, console: Console) -> Outcome {
    let input = arguments.input.open(console)?;
    let (puzzle, board) = input.read(console)?;
    console.print(puzzle.story(&board)?.summary.get(console.lang))?;
    Ok(Status::Done)
}
