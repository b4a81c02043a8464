//! `dedale gen`

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::{Console, say};
use super::load::PuzzleArgument;
use super::{CommandResult, Conclusion, usage};
use crate::engine::check::Generator;
use crate::engine::error::{Error, Result};
use crate::engine::model::grid::Shape;
use crate::host::files;
use crate::text::{Text, counted};

/// Large enough to be of interest, small enough to read.
const USUAL_SIDE: usize = 12;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: PuzzleArgument,

    #[command(flatten)]
    seed: usage::Seed,

    #[arg(long, value_name = "N", value_parser = usage::positive)]
    #[arg(help = say("The longest side; 12 by default", "Le plus long côté ; 12 par défaut"))]
    size: Option<usize>,

    #[arg(long, value_name = say("NAME", "NOM"), ignore_case = true, hide_possible_values = true)]
    #[arg(help = say(
        "random, open, sparse, dense, tall, wide, maze, spiral, snake or zigzag; by default, any",
        "random, open, sparse, dense, tall, wide, maze, spiral, snake ou zigzag ; par défaut, au hasard"
    ))]
    shape: Option<Shape>,

    #[arg(long, value_name = "N", value_parser = usage::positive, requires = "output")]
    #[arg(help = say("How many inputs to write", "Combien d'entrées écrire"))]
    count: Option<usize>,

    #[arg(short, long, value_name = say("FOLDER", "DOSSIER"), value_hint = ValueHint::DirPath)]
    #[arg(help = say("Write .in and .ans pairs there", "Y écrire des paires .in et .ans"))]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    let puzzle = arguments.puzzle.open()?;
    let side = arguments.size.unwrap_or(USUAL_SIDE.max(*puzzle.format().sides().start()));
    let generator = Generator::new(&*puzzle, arguments.seed.seed, Some(side))?;
    let side = *generator.format.sides().end();
    // The first has the size asked for; the others vary below it.
    let recipe = |rank: usize| {
        generator.recipe(rank as u64, arguments.shape, if rank == 0 { side } else { side.div_ceil(2) }..=side)
    };

    let Some(folder) = &arguments.output else {
        console.print_exactly(&puzzle.format().write(&generator.board(recipe(0))?))?;
        return Ok(Conclusion::Done);
    };
    let count = arguments.count.unwrap_or(1);
    let digits = count.to_string().len();
    let path = |rank: usize, kind| folder.join(format!("{}.{:0digits$}.{kind}", puzzle.id(), rank + 1));
    (0..count)
        .flat_map(|rank| [path(rank, "in"), path(rank, "ans")])
        .try_for_each(|path| refuse_if_there(&path))?;
    std::fs::create_dir_all(folder).map_err(|cause| Error::cannot_write(folder, &cause))?;
    for rank in 0..count {
        let case = generator.case(recipe(rank))?;
        files::write_whole(&path(rank, "ans"), case.expected.as_bytes())?;
        files::write_whole(&path(rank, "in"), case.input.as_bytes())?;
    }
    let folder = folder.display();
    console.note(&text!(
        "wrote {pairs} in {folder}",
        "{pairs} dans {folder}",
        pairs = counted(count, "pair", "paire")
    ));
    Ok(Conclusion::Done)
}

fn refuse_if_there(path: &Path) -> Result<()> {
    if !path.exists() {
        return Ok(());
    }
    let path = path.display();
    Err(Error::usage(text!("{path} already exists", "{path} existe déjà"))
        .with_help(Text::new("choose another folder", "choisissez un autre dossier")))
}
