//! `dedale export`

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::{Console, say};
use super::options::TestData;
use super::progress::ProgressLine;
use super::{CommandResult, Conclusion};
use crate::engine::error::{Error, Result};
use crate::host::export::{self, Package};
use crate::host::{files, run};
use crate::text::{Text, counted};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    data: TestData,

    #[arg(short, long, value_name = say("FOLDER", "DOSSIER"), value_hint = ValueHint::AnyPath)]
    #[arg(help = say(
        "A new or empty folder, or NAME.zip for an archive",
        "Un dossier nouveau ou vide, ou NOM.zip pour une archive"
    ))]
    output: PathBuf,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    run::catch_interrupts();
    let Arguments { data: TestData { puzzle, seed, jobs }, output } = arguments;
    let puzzle = puzzle.open()?;
    let is_archive = output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    if is_archive { check_archive(output) } else { files::refuse_if_occupied(output) }?;

    let progress = ProgressLine::spinner(console);
    progress.say(&Text::new("making the package", "fabrication de l'archive"));
    let package = pollster::block_on(Package::new(&*puzzle, seed.seed, console.lang, &jobs.threads()))?;
    let archive = is_archive.then(|| export::zip(&package)).transpose()?;
    if run::interrupted() {
        return Err(Error::interrupted().into());
    }
    match archive {
        Some(archive) => check_archive(output).and_then(|()| files::write_whole(output, &archive))?,
        None => files::write_new_folder(output, &package.files)?,
    }
    drop(progress);

    package.notes.iter().for_each(|note| console.note(note));
    if !is_archive && !has_short_name(output) {
        console.note(&Text::new(
            "verifyproblem wants a folder named with lower-case letters and digits only",
            "verifyproblem exige un nom de dossier fait uniquement de minuscules et de chiffres",
        ));
    }
    let output = output.display();
    console.note(&text!(
        "wrote {output}: {samples}, {tests}, {programs}",
        "{output} écrit : {samples}, {tests}, {programs}",
        samples = counted(package.count("data/sample/", ".in"), "sample", "exemple"),
        tests = counted(package.count("data/secret/", ".in"), "test", "test"),
        programs = counted(package.count("submissions/", ""), "submission", "soumission"),
    ));
    Ok(Conclusion::Done)
}

fn check_archive(path: &Path) -> Result<()> {
    files::refuse_if_taken(
        path,
        Text::new("give the archive another name", "donnez un autre nom à l'archive"),
    )?;
    files::check_output(path, &[])
}

fn has_short_name(folder: &Path) -> bool {
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    folder.file_name().and_then(|name| name.to_str()).is_some_and(export::is_short_name)
}
