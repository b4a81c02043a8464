//! `dedale grade`

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use clap::{Args, ValueHint};

use super::console::{Console, say};
use super::load::{PuzzleName, open_puzzle};
use super::progress::ProgressLine;
use super::{CommandResult, Conclusion, options};
use crate::engine::error::{Error, Result};
use crate::host::grade::{Assignment, Class, GradeOptions, Outputs, Request, Sheet, Worksheet};
use crate::host::run;
use crate::text::Text;

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = say("PUZZLE", "PROBLÈME"), value_parser = PuzzleName, hide_possible_values = true)]
    #[arg(help = say(
        "A name from `dedale list`, a puzzle folder, or a sheet of exercises (.toml)",
        "Un nom donné par `dedale list`, un dossier de problème, ou une feuille d'exercices (.toml)"
    ))]
    puzzle: PathBuf,

    #[arg(value_name = say("CLASS", "CLASSE"), value_hint = ValueHint::AnyPath)]
    #[arg(help = say(
        "A folder or a zip, as Moodle, Canvas, Blackboard, Teams, Drive or GitHub gives it; or one student's file",
        "Un dossier ou un zip, tel que le donne Moodle, Canvas, Blackboard, Teams, Drive ou GitHub ; ou le fichier d'un élève"
    ))]
    class: PathBuf,

    #[arg(short, long, value_name = say("OUT", "SORTIE"), value_hint = ValueHint::FilePath)]
    #[arg(help = say(
        "Also write a report: .csv, .json, .html with a page for each student, or .zip of those pages for Moodle; may be repeated",
        "Écrire aussi un rapport : .csv, .json, .html avec une page par élève, ou .zip de ces pages pour Moodle ; peut être répété"
    ))]
    output: Vec<PathBuf>,

    #[arg(long, value_name = say("PATTERN", "MOTIF"))]
    #[arg(help = say(
        "Which of a student's files is the program, such as 'ex2.*'",
        "Le nom du programme parmi les fichiers d'un élève, par exemple 'ex2.*'"
    ))]
    file: Option<String>,

    #[arg(long)]
    #[arg(help = say(
        "Give part of a group's points for part of its inputs",
        "Donner une partie des points d'un groupe pour une partie de ses entrées"
    ))]
    partial: bool,

    #[arg(long)]
    #[arg(help = say(
        "Accept an answer that is right but for a prompt, spacing or the exit status",
        "Accepter une bonne réponse malgré un texte qui la précède, des espaces mal placés ou un mauvais code de sortie"
    ))]
    forgive: bool,

    #[arg(long, value_name = "N", value_parser = scale)]
    #[arg(help = say("The highest mark; 100 by default", "La note maximale ; 100 par défaut"))]
    out_of: Option<f64>,

    #[arg(long)]
    #[arg(help = say(
        "Add to the existing reports, keeping the students already marked",
        "Compléter les rapports existants, en gardant les élèves déjà notés"
    ))]
    update: bool,

    #[arg(long, value_name = say("FILE", "FICHIER"), value_hint = ValueHint::FilePath)]
    #[arg(help = say(
        "Moodle's grading worksheet, which is filled in and written to the first .csv",
        "Le formulaire d'évaluation de Moodle, qui est rempli et écrit dans le premier .csv"
    ))]
    worksheet: Option<PathBuf>,

    #[command(flatten)]
    seed: options::Seed,

    #[command(flatten)]
    limits: options::LimitArguments,

    #[command(flatten)]
    jobs: options::Jobs,

    #[arg(long, help = say("Print JSON instead of the table", "Afficher du JSON au lieu du tableau"))]
    json: bool,

    #[arg(long)]
    #[arg(help = say(
        "Run the programs with all your rights: only if you trust every one",
        "Laisser aux programmes tous vos droits : seulement si vous faites confiance à chacun"
    ))]
    unconfined: bool,
}

fn scale(word: &str) -> Result<f64, &'static str> {
    let number = word.replace(',', ".").parse().ok().filter(|number| (0.01..=1e6).contains(number));
    number.ok_or(say("give a number above 0, such as 20", "donnez un nombre supérieur à 0, comme 20"))
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    run::catch_interrupts();
    let sheet = arguments.sheet()?;
    let class = Class::open(&arguments.class, &sheet.wanted())?;
    let worksheet = arguments.worksheet.as_deref().map(Worksheet::read).transpose()?;
    let out_of = arguments.out_of.or(sheet.out_of).or(worksheet.as_ref().map(|worksheet| worksheet.out_of));
    let (paths, prints_json, updates) = (&arguments.output, arguments.json, arguments.update);
    let mut outputs =
        Outputs::plan(Request { paths, worksheet, prints_json, updates, lang: console.lang }, &class)?;
    let options = GradeOptions {
        seed: arguments.seed.seed,
        limits: arguments.limits.overrides(),
        is_partial: arguments.partial || sheet.is_partial,
        forgives: arguments.forgive || sheet.forgives,
        out_of: out_of.unwrap_or(100.0),
        locates: outputs.has_details(),
        enforced: (!arguments.unconfined).then(run::confinement_available).transpose()?,
    };

    let (total, done, jobs) = (class.submissions.len(), AtomicUsize::new(0), arguments.jobs.threads());
    let progress = ProgressLine::bar(total, console);
    progress.say(&Text::new("making the inputs", "fabrication des entrées"));
    let assignment = pollster::block_on(Assignment::new(&sheet, &options, &jobs))?;
    let warnings = pollster::block_on(assignment.warnings(&jobs))?;
    progress.say(&Text::new("marking", "notation"));
    let marks = pollster::block_on(outputs.mark(&assignment, jobs, &|result| {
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
    }))?;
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
    marks.notes().iter().chain(written.iter().flatten().flatten()).for_each(|note| console.note(note));
    written.into_iter().try_for_each(|report| report.map(drop))?;
    printed.map(|()| Conclusion::Done)
}

impl Arguments {
    fn sheet(&self) -> Result<Sheet> {
        if !Sheet::is_at(&self.puzzle) {
            return Sheet::of_one(open_puzzle(&self.puzzle)?, self.file.as_deref());
        }
        if self.file.is_some() {
            let message = Text::new(
                "`--file` does not go with a sheet",
                "`--file` ne s'emploie pas avec une feuille d'exercices",
            );
            return Err(Error::usage(message).with_help(Text::new(
                "give each exercise its `file` in the sheet",
                "donnez à chaque exercice son `file` dans la feuille",
            )));
        }
        Sheet::read(&self.puzzle, open_puzzle)
    }
}
