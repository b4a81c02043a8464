//! `dedale about`

use clap::Args;

use super::console::Console;
use super::load::PuzzleArgument;
use super::{CommandResult, Conclusion};
use crate::engine::render::prose::{HEADING, to_terminal, wrap};
use crate::engine::report::terminal::drawn_input;
use crate::solvers::input::Ragged;
use crate::text::printable;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: PuzzleArgument,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    let (puzzle, lang, width) = (arguments.puzzle.open()?, console.lang, console.width());
    let lessons = puzzle.lessons();
    let heading = |words: &str| format!("{HEADING}{}{HEADING:#}\n", printable(words));
    let mut blocks = vec![heading(puzzle.title().get(lang)), to_terminal(lessons.statement.get(lang), width)];

    if let Some(sample) = lessons.samples.first()
        && let Ok(reading) = puzzle.read(sample.input.as_bytes(), Ragged::Refuse)
    {
        let (trace, bold) = (puzzle.story(&reading.board)?, anstyle::Style::new().bold());
        blocks.extend([
            heading(lang.pick("Example", "Exemple")),
            drawn_input(&sample.input, &trace, lang, width),
            format!(
                "{bold}{}{bold:#}\n{}\n",
                lang.pick("Output", "Sortie"),
                printable(sample.answer.trim_end())
            ),
            wrap(&printable(trace.summary.get(lang)), width, "", ""),
        ]);
    }
    console.print(&blocks.join("\n"))?;
    Ok(Conclusion::Done)
}
