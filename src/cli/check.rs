//! `dedale check`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::{Args, ValueHint};

use super::console::{Console, Stop, say};
use super::load::PuzzleArgument;
use super::progress::ProgressLine;
use super::{CommandResult, Conclusion, usage, watch};
use crate::engine::check::{
    self, Case, Examiner, Generator, Hunt, Lineup, News, Patience, Plan, RandomCases, Stage,
};
use crate::engine::error::{Error, Result};
use crate::engine::puzzle::{Puzzle, shell_word};
use crate::engine::report::{self, Checked, FailureReport, Finding};
use crate::host::files;
use crate::host::run::{self, Build, Confinement, Program};
use crate::text::Text;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: PuzzleArgument,

    #[arg(value_name = say("PROGRAM", "PROGRAMME"), value_hint = ValueHint::FilePath, required_unless_present = "command")]
    #[arg(help = say(
        "A source in C, C++, Python, JavaScript, Java or Rust, or an executable",
        "Un source en C, C++, Python, JavaScript, Java ou Rust, ou un exécutable"
    ))]
    program: Option<PathBuf>,

    #[arg(value_name = say("COMMAND", "COMMANDE"), last = true, conflicts_with = "program")]
    #[arg(help = say("Instead of a program, any command", "À la place d'un programme, n'importe quelle commande"))]
    command: Vec<OsString>,

    #[command(flatten)]
    seed: usage::Seed,

    #[arg(long, value_name = say("SECONDS", "SECONDES"), value_parser = usage::seconds)]
    #[arg(help = say("The time to spend on random inputs; 5 by default", "Le temps consacré aux entrées aléatoires ; 5 par défaut"))]
    budget: Option<Duration>,

    #[arg(long, value_name = "N", value_parser = usage::whole::<usize>)]
    #[arg(help = say("Try exactly N random inputs instead", "Essayer plutôt exactement N entrées aléatoires"))]
    cases: Option<usize>,

    #[arg(long, value_name = "N", value_parser = usage::positive)]
    #[arg(help = say("Try no side longer than N, samples apart", "N'essayer aucun côté plus long que N, exemples mis à part"))]
    size: Option<usize>,

    #[command(flatten)]
    limits: usage::LimitArguments,

    #[command(flatten)]
    jobs: usage::Jobs,

    #[arg(long, help = say("Print JSON", "Afficher du JSON"))]
    json: bool,

    #[arg(short, long, value_name = say("REPORT.html", "RAPPORT.html"), value_hint = ValueHint::FilePath)]
    #[arg(help = say("Also write a page, with the player", "Écrire aussi une page, avec le lecteur"))]
    output: Option<PathBuf>,

    #[arg(long, value_name = say("FOLDER", "DOSSIER"), value_hint = ValueHint::DirPath)]
    #[arg(help = say("Keep the failing input and its answer there", "Y garder l'entrée fautive et sa réponse"))]
    save: Option<PathBuf>,

    #[arg(long, help = say("Check again whenever the program is saved", "Revérifier à chaque enregistrement du programme"))]
    watch: bool,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    run::catch_interrupts();
    let puzzle = arguments.puzzle.open()?;
    arguments.check_outputs()?;
    let generator = Generator::new(&*puzzle, arguments.seed.seed, arguments.size)?;
    let mut session = Session { arguments, console, generator, lineup: None, last_failure: None };
    if arguments.watch {
        watch::repeat(&arguments.sources(), console, || session.check())
    } else {
        session.check()
    }
}

impl Arguments {
    /// The user's files that the check depends on.
    fn sources(&self) -> Vec<&Path> {
        self.program
            .as_deref()
            .into_iter()
            .chain(self.command.iter().map(Path::new).filter(|word| word.is_file()))
            .collect()
    }

    fn check_outputs(&self) -> Result<()> {
        if let Some(folder) = self.save.as_ref().filter(|folder| folder.exists() && !folder.is_dir()) {
            return Err(Error::cannot_write(folder, &std::io::ErrorKind::NotADirectory.into()));
        }
        let Some(output) = &self.output else { return Ok(()) };
        if !output.extension().is_some_and(|extension| {
            extension.eq_ignore_ascii_case("html") || extension.eq_ignore_ascii_case("htm")
        }) {
            let output = output.display();
            return Err(Error::usage(text!(
                "{output} is not the name of a page",
                "{output} n'est pas un nom de page"
            ))
            .with_help(Text::new(
                "end the report's name with `.html`",
                "terminez le nom du rapport par `.html`",
            )));
        }
        files::check_output(output, &self.sources())
    }

    fn build(&self) -> Result<Build> {
        match &self.program {
            Some(path) => Program::from_file(path, Confinement::None),
            None => Program::from_command(&self.command).map(Build::Ready),
        }
    }

    /// The program or the command, as a shell would take it.
    fn subject(&self) -> String {
        let words =
            self.program.iter().map(|path| path.as_os_str()).chain(self.command.iter().map(|word| &**word));
        words.map(|word| shell_word(&word.to_string_lossy())).collect::<Vec<_>>().join(" ")
    }

    /// Random inputs are asked for by number, so that a slower machine gets as far.
    fn repeat(&self, puzzle: &dyn Puzzle, hunt: &Hunt) -> String {
        let random = hunt.tried.iter().find(|(stage, _)| *stage == Stage::Random).map(|&(_, count)| count);
        let options = [
            ("seed", Some(self.seed.seed.to_string())),
            ("cases", random.or(self.cases).map(|count| count.to_string())),
            ("size", self.size.map(|side| side.to_string())),
            ("time-limit", self.limits.time_limit.map(|time| time.as_secs_f64().to_string())),
            ("memory-limit", self.limits.memory_limit.map(|mebibytes| mebibytes.to_string())),
        ];
        let options: String =
            options.into_iter().filter_map(|(name, value)| Some(format!(" --{name} {}", value?))).collect();
        match (puzzle.typed_name(), self.subject()) {
            (puzzle, program) if self.program.is_some() => {
                format!("dedale check {puzzle} {program}{options}")
            }
            (puzzle, command) => format!("dedale check {puzzle}{options} -- {command}"),
        }
    }
}

/// What lasts from one check to the next, under `--watch`.
struct Session<'a> {
    arguments: &'a Arguments,
    console: Console,
    generator: Generator<'a>,
    lineup: Option<Lineup<'a>>,
    last_failure: Option<std::sync::Arc<Case>>,
}

impl<'a> Session<'a> {
    fn check(&mut self) -> CommandResult {
        let checked = self.examine()?;
        let (arguments, console) = (self.arguments, self.console);
        if let Some(output) = &arguments.output {
            files::write_whole(output, report::html::checked(&checked, console.lang).as_bytes())?;
        }
        let mut saved = None;
        if let Finding::Failed(account) = &checked.finding {
            let case = self.last_failure.insert(account.failure.trial.case.clone());
            saved =
                arguments.save.as_ref().map(|folder| save(folder, checked.puzzle.id(), case)).transpose()?;
        }
        let printed = match arguments.json {
            true => console.print_json(&report::json::checked(&checked, console.lang)),
            false => console.print(&report::terminal::checked(&checked, console.lang, console.width())),
        };
        if let Some(input) = saved {
            let (puzzle, input) = (checked.puzzle.typed_name(), shell_word(&input.to_string_lossy()));
            console.note(&text!(
                "saved; to see it played: dedale show {puzzle} {input}",
                "enregistré ; pour la voir se dérouler : dedale show {puzzle} {input}"
            ));
        }
        // The verdict stands even if nobody stayed to read it.
        let status =
            if matches!(checked.finding, Finding::Accepted) { Conclusion::Done } else { Conclusion::Failed };
        printed
            .or_else(|stop| if stop.is_closed_pipe() && !arguments.watch { Ok(()) } else { Err(stop) })
            .map(|()| status)
    }

    fn examine(&mut self) -> Result<Checked<'a>, Stop> {
        let (arguments, puzzle, jobs) = (self.arguments, self.generator.puzzle, self.arguments.jobs.count());
        let (began, progress) = (Instant::now(), ProgressLine::spinner(self.console));
        progress.say(&Text::new("building", "compilation"));
        // The compiler leaves the other cores idle.
        let (build, lineup) = std::thread::scope(|scope| {
            let lineup = scope
                .spawn(|| self.lineup.take().map_or_else(|| Lineup::new(self.generator.clone(), jobs), Ok));
            (arguments.build(), lineup.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        let (build, lineup) = (build?, self.lineup.insert(lineup?));

        let (finding, hunt, limits) = match build {
            Build::Rejected { messages } => (Finding::Rejected(messages), Hunt::default(), None),
            Build::Ready(program) => {
                let asked = arguments.limits.allowance();
                let examiner =
                    Examiner::new(puzzle, &program, check::limits_for(&program, puzzle, asked), jobs);
                let budget = RandomCases::For(arguments.budget.unwrap_or(Duration::from_secs(5)));
                let plan = Plan {
                    first: self.last_failure.clone(),
                    random: arguments.cases.map_or(budget, RandomCases::Exactly),
                };
                let tell = |news| match news {
                    News::Ran(stage) => progress.count(&stage.title()),
                    News::Explaining => progress.say(&Text::new(
                        "it fails: looking for the smallest such map",
                        "échec trouvé : recherche de la plus petite carte fautive",
                    )),
                };
                let (hunt, failure) = check::investigate(&examiner, lineup, &plan, Patience::FULL, &tell)?;
                let account = failure
                    .map(|failure| FailureReport::new(puzzle, failure, examiner.limits))
                    .transpose()?;
                let finding = account.map(Box::new).map_or(Finding::Accepted, Finding::Failed);
                (finding, hunt, Some(examiner.limits))
            }
        };
        let (program, repeat) = (arguments.subject(), arguments.repeat(puzzle, &hunt));
        Ok(Checked {
            puzzle,
            program,
            seed: arguments.seed.seed,
            finding,
            hunt,
            limits,
            elapsed: began.elapsed(),
            repeat,
        })
    }
}

/// Writes the pair under the first name that is free or already holds it, and returns the input's path.
fn save(folder: &Path, id: &str, case: &Case) -> Result<PathBuf> {
    std::fs::create_dir_all(folder).map_err(|cause| Error::cannot_write(folder, &cause))?;
    let pair = |number: usize| {
        [("in", &case.input), ("ans", &case.expected)]
            .map(|(kind, text)| (folder.join(format!("{id}.{number}.{kind}")), text))
    };
    let is_free = |(path, text): &(PathBuf, &String)| {
        !path.exists() || std::fs::read(path).is_ok_and(|held| held == text.as_bytes())
    };
    let [input, answer] = (1..).map(pair).find(|pair| pair.iter().all(is_free)).unwrap_or_else(|| pair(0));
    files::write_whole(&answer.0, answer.1.as_bytes())?;
    files::write_whole(&input.0, input.1.as_bytes())?;
    Ok(input.0)
}
