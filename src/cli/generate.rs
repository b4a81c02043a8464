//! `dedale gen`

use std::path::PathBuf;

use clap::{Args, ValueHint};
use pollster::block_on;

use super::console::{Console, say};
use super::load::PuzzleArgument;
use super::{CommandResult, Conclusion, options};
use crate::engine::check::Generator;
use crate::engine::error::Error;
use crate::engine::model::Shape;
use crate::host::files;
use crate::text::{Text, counted};

/// Large enough to be of interest, small enough to read.
const USUAL_SIZE: usize = 12;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: PuzzleArgument,

    #[command(flatten)]
    seed: options::Seed,

    #[arg(long, value_name = "N", value_parser = options::positive)]
    #[arg(help = say("The largest size (a map's side, a number of items); 12 by default", "La taille maximale (côté d'une carte, nombre d'éléments) ; 12 par défaut"))]
    size: Option<usize>,

    #[arg(long, value_name = say("NAME", "NOM"), ignore_case = true, hide_possible_values = true)]
    #[arg(help = say(
        "random, open, sparse, dense, tall, wide, maze, spiral, snake or zigzag; by default, any",
        "random, open, sparse, dense, tall, wide, maze, spiral, snake ou zigzag ; par défaut, au hasard"
    ))]
    shape: Option<Shape>,

    #[arg(long, value_name = "N", value_parser = options::positive, requires = "output")]
    #[arg(help = say("How many inputs to write", "Le nombre d'entrées à écrire"))]
    count: Option<usize>,

    #[arg(short, long, value_name = say("FOLDER", "DOSSIER"), value_hint = ValueHint::DirPath)]
    #[arg(help = say("Write each input (.in) and its answer (.ans) there", "Écrire dans ce dossier chaque entrée (.in) et sa réponse (.ans)"))]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    let puzzle = arguments.puzzle.open()?;
    let size = arguments.size.unwrap_or(USUAL_SIZE.max(*puzzle.model().sizes().start()));
    let generator = block_on(Generator::new(&*puzzle, arguments.seed.seed, Some(size)))?;
    let input = |index| block_on(generator.printed(index, arguments.shape));

    let Some(folder) = &arguments.output else {
        console.print_exactly(&input(0)?)?;
        return Ok(Conclusion::Done);
    };
    let count = arguments.count.unwrap_or(1);
    let digits = count.to_string().len();
    let path =
        |index: usize, kind| folder.join(format!("{}.{:0digits$}.{kind}", puzzle.spec().id, index + 1));
    let help = Text::new("choose another folder", "choisissez un autre dossier");
    (0..count)
        .flat_map(|index| [path(index, "in"), path(index, "ans")])
        .try_for_each(|path| files::refuse_if_taken(&path, help.clone()))?;
    files::check_folder(folder)?;
    std::fs::create_dir_all(folder).map_err(|cause| Error::cannot_write(folder, &cause))?;
    for index in 0..count {
        let case = block_on(generator.case(input(index)?, None))?;
        files::write_whole(&path(index, "ans"), case.answer().as_bytes())?;
        files::write_whole(&path(index, "in"), case.input.as_bytes())?;
    }
    let folder = folder.display();
    console.note(&text!(
        "wrote {pairs} in {folder}",
        "{pairs} de fichiers dans {folder}",
        pairs = counted(count, "pair", "paire")
    ));
    Ok(Conclusion::Done)
}
