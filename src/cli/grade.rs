//! `dedale grade`

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use clap::{Args, ValueHint};

use super::console::{Console, say};
use super::load::PuzzleArgument;
use super::progress::ProgressLine;
use super::{CommandResult, Conclusion, usage};
use crate::engine::error::{Error, Result};
use crate::host::grade::{Class, Exam, GradeOptions, Marks, Outputs};
use crate::host::run;
use crate::text::Text;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: PuzzleArgument,

    #[arg(value_name = say("FOLDER", "DOSSIER"), value_hint = ValueHint::AnyPath)]
    #[arg(help = say(
        "A folder or a zip, with a source, a folder or a zip for each student; a Moodle download will do",
        "Un dossier ou un zip, avec un source, un dossier ou un zip par élève ; un téléchargement de Moodle convient"
    ))]
    class: PathBuf,

    #[arg(short, long, value_name = say("OUT", "SORTIE"), value_hint = ValueHint::FilePath)]
    #[arg(help = say(
        "Also write a report: .csv, .json, or .html with a page for each student; may be repeated",
        "Écrire aussi un rapport : .csv, .json, ou .html avec une page par élève ; peut être répété"
    ))]
    output: Vec<PathBuf>,

    #[command(flatten)]
    seed: usage::Seed,

    #[command(flatten)]
    limits: usage::LimitArguments,

    #[command(flatten)]
    jobs: usage::Jobs,

    #[arg(long, help = say("Print JSON instead of the table", "Afficher du JSON au lieu du tableau"))]
    json: bool,

    #[arg(long)]
    #[arg(help = say(
        "Let the programs do all that you may: only if you trust every one",
        "Laisser aux programmes tous vos droits : seulement si vous faites confiance à chacun"
    ))]
    unconfined: bool,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    run::catch_interrupts();
    let puzzle = arguments.puzzle.open()?;
    let class = Class::open(&arguments.class, &puzzle.spec().id)?;
    let outputs = Outputs::plan(&arguments.output, arguments.json, &class)?;
    let (terms, jobs) = (arguments.terms()?, arguments.jobs.threads());
    class.note().inspect(|note| console.note(note));

    let (total, done) = (class.submissions.len(), AtomicUsize::new(0));
    let progress = ProgressLine::bar(total, console);
    progress.say(&Text::new("making the inputs", "fabrication des entrées"));
    let exam = pollster::block_on(Exam::new(&*puzzle, terms, &jobs))?;
    let warnings = pollster::block_on(exam.warnings(&jobs))?;
    progress.say(&Text::new("marking", "notation"));
    let marks = Marks::of(&class, &exam, &outputs, (console.lang, jobs.0), &|result| {
        progress.step();
        progress.say(result);
        // A log gets lines, since it cannot show the bar.
        if !std::io::stderr().is_terminal() {
            console.aside(&format!(
                "{}/{total} {}",
                done.fetch_add(1, Relaxed) + 1,
                result.get(console.lang)
            ));
        }
    })?;
    drop(progress);
    if run::interrupted() {
        return Err(Error::interrupted().into());
    }

    // The marks are shown even if a report cannot be written, and written even if nobody reads them.
    let written = outputs.write(&marks);
    let printed = match arguments.json {
        true => console.print_json(&marks.json()),
        false => console.print(&marks.table(console.width())),
    };
    run::machine_warnings().iter().chain(&warnings).for_each(|warning| console.warn(warning));
    marks.notes().iter().for_each(|note| console.note(note));
    for folder in written? {
        let folder = folder.display();
        console.note(&text!(
            "each student's own page is in {folder}",
            "la page de chaque élève est dans {folder}"
        ));
    }
    printed.map(|()| Conclusion::Done)
}

impl Arguments {
    fn terms(&self) -> Result<GradeOptions> {
        Ok(GradeOptions {
            seed: self.seed.seed,
            limits: self.limits.overrides(),
            enforced: (!self.unconfined).then(run::confinement_available).transpose()?,
        })
    }
}
