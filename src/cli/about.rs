//! `dedale about`

use clap::Args;

use super::console::Console;
use super::load::PuzzleOrPack;
use super::{CommandResult, Conclusion};
use crate::engine::puzzle::Spec;
use crate::engine::render::prose::{HEADING, to_terminal};
use crate::text::printable;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: PuzzleOrPack,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    let (puzzle, screen, lang) = (arguments.puzzle.open()?, console.screen(), console.lang);
    let Spec { title, lessons, markup, .. } = puzzle.spec();
    let heading = |words: &str| format!("{HEADING}{}{HEADING:#}\n", printable(words));
    let mut blocks =
        vec![heading(title.get(lang)), to_terminal(lessons.statement.get(lang), *markup, screen.width)];

    for (index, sample) in lessons.samples.iter().enumerate() {
        let (bold, output) = (anstyle::Style::new().bold(), lang.pick("Output", "Sortie"));
        blocks.extend([
            heading(lang.pick("Example", "Exemple")),
            screen.input(&sample.input),
            format!("{bold}{output}{bold:#}\n{}\n", printable(sample.answer.trim_end())),
        ]);
        if index == 0 {
            blocks.extend(pollster::block_on(puzzle.story(&sample.input))?.map(|trace| screen.story(&trace)));
        }
    }
    console.print(&blocks.join("\n"))?;
    Ok(Conclusion::Done)
}
