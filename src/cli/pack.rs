//! `dedale pack`

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::{Console, say};
use super::options::TestData;
use super::progress::ProgressLine;
use super::{CommandResult, Conclusion};
use crate::engine::error::{Error, Result};
use crate::engine::pack;
use crate::host::pack::is_a_pack_name;
use crate::host::{files, run};
use crate::text::{Text, counted};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    data: TestData,

    #[arg(short, long, value_name = say("NAME.dedale", "NOM.dedale"), value_hint = ValueHint::FilePath)]
    #[arg(help = say("The file to hand out", "Le fichier à distribuer"))]
    output: PathBuf,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    run::catch_interrupts();
    let Arguments { data: TestData { puzzle, seed, jobs }, output } = arguments;
    let puzzle = puzzle.open()?;
    check_name(output)?;
    files::check_output(output, &[])?;

    let progress = ProgressLine::spinner(console);
    progress.say(&Text::new("making the pack", "fabrication du paquet"));
    let made = pollster::block_on(pack::make(&*puzzle, seed.seed, &jobs.threads()))?;
    if run::interrupted() {
        return Err(Error::interrupted().into());
    }
    files::write_whole(output, &made.bytes)?;
    drop(progress);

    made.warnings.iter().for_each(|warning| console.warn(warning));
    let (output, kilobytes) = (output.display(), made.bytes.len().div_ceil(1000));
    console.note(&text!(
        "wrote {output}: {inputs}, {mistakes}, {kilobytes} kB",
        "{output} écrit : {inputs}, {mistakes}, {kilobytes} ko",
        inputs = counted(made.inputs, "input", "entrée"),
        mistakes = counted(made.mistakes, "mistake", "erreur"),
    ));
    Ok(Conclusion::Done)
}

/// The extension is how a pack is known, and it keeps a source from being written over.
fn check_name(output: &Path) -> Result<()> {
    if is_a_pack_name(output) {
        return Ok(());
    }
    let output = output.display();
    Err(Error::usage(text!("{output} is not the name of a pack", "{output} n'est pas un nom de paquet"))
        .with_help(Text::new("end its name with `.dedale`", "terminez son nom par `.dedale`")))
}
