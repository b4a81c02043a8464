//! `dedale about`

use clap::Args;

use super::console::Console;
use super::load::PuzzleArgument;
use super::{Outcome, Status};
use crate::render::prose;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: PuzzleArgument,
}

pub fn run(arguments: &Arguments, console: Console) -> Outcome {
    let (puzzle, lang, width) = (arguments.puzzle.open()?, console.lang, console.width());
    let lessons = puzzle.lessons();
    console.print(&prose::to_terminal(lessons.statement.get(lang), width))?;
    Ok(Status::Done)
}
