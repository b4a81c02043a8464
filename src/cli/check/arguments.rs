//! What `dedale check` is asked to do.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueHint};

use crate::cli::against::AgainstArguments;
use crate::cli::console::{Console, say};
use crate::cli::load::{PuzzleOrPack, open_to_check};
use crate::cli::options;
use crate::engine::check::RandomCases;
use crate::engine::error::{Error, Result};
use crate::engine::executable::Compiled;
use crate::engine::language::Language;
use crate::engine::puzzle::{Puzzle, shell_word};
use crate::engine::session::Options;
use crate::host::files;
use crate::host::run::Program;
use crate::text::Text;

#[derive(Args)]
#[command(mut_arg("puzzle", |puzzle| puzzle.index(1).required(false).required_unless_present("against")))]
pub struct Arguments {
    // With `--against`, this is the program.
    #[command(flatten)]
    puzzle: Option<PuzzleOrPack>,

    #[arg(index = 2, value_name = say("PROGRAM", "PROGRAMME"), value_hint = ValueHint::FilePath)]
    #[arg(help = say(
        "A source in a language that `dedale doctor` lists, or an executable",
        "Un fichier source, dans l'un des langages de `dedale doctor`, ou un exécutable"
    ))]
    program: Option<PathBuf>,

    #[arg(index = 3, value_name = say("COMMAND", "COMMANDE"), last = true, conflicts_with = "program")]
    #[arg(help = say("Instead of a program, any command", "À la place d'un programme, n'importe quelle commande"))]
    command: Vec<OsString>,

    #[arg(long, value_name = say("FILE", "FICHIER"), value_hint = ValueHint::AnyPath)]
    #[arg(help = say(
        "Run only this input, or this folder's .in files, and show all of standard error; may be repeated",
        "N'essayer que cette entrée, ou les fichiers .in de ce dossier, en montrant toute la sortie d'erreur ; peut être répété"
    ))]
    pub input: Vec<PathBuf>,

    #[arg(long, value_name = say("SECONDS", "SECONDES"), value_parser = options::seconds)]
    #[arg(help = say(
        "The most time spent looking for the faulty line; 10 by default, 0 for none",
        "Le temps maximal passé à chercher la ligne fautive ; 10 par défaut, 0 pour ne pas la chercher"
    ))]
    locate: Option<Duration>,

    #[arg(long, help = say(
        "Also show the change that mends the program; the file is never written",
        "Montrer aussi le changement qui corrige le programme ; le fichier n'est jamais modifié"
    ))]
    pub fix: bool,

    #[command(flatten)]
    pub seed: options::Seed,

    #[arg(long, value_name = say("SECONDS", "SECONDES"), value_parser = options::seconds)]
    #[arg(help = say("The time to spend on random inputs; 5 by default", "Le temps consacré aux entrées aléatoires ; 5 par défaut"))]
    budget: Option<Duration>,

    #[arg(long, value_name = "N", value_parser = options::whole::<usize>)]
    #[arg(help = say("Try exactly N random inputs instead", "Essayer plutôt exactement N entrées aléatoires"))]
    pub cases: Option<usize>,

    #[arg(long, value_name = "N", value_parser = options::positive)]
    #[arg(help = say("Keep inputs to size N (a map's side, a number of items), samples apart", "Limiter à N la taille des entrées (côté d'une carte, nombre d'éléments), exemples mis à part"))]
    pub size: Option<usize>,

    #[command(flatten)]
    pub limits: options::LimitArguments,

    #[command(flatten)]
    pub jobs: options::Jobs,

    #[arg(long, help = say("Print JSON", "Afficher du JSON"))]
    pub json: bool,

    #[arg(short, long, value_name = say("REPORT.html", "RAPPORT.html"), value_hint = ValueHint::FilePath)]
    #[arg(help = say("Also write the report as a web page", "Écrire aussi le rapport dans une page web"))]
    pub output: Option<PathBuf>,

    #[arg(long, value_name = say("FOLDER", "DOSSIER"), value_hint = ValueHint::DirPath)]
    #[arg(help = say("Keep the failing input and its answer there", "Garder dans ce dossier l'entrée qui fait échouer le programme, et sa réponse"))]
    pub save: Option<PathBuf>,

    #[arg(long, help = say("Check again whenever the program is saved", "Revérifier à chaque enregistrement du programme"))]
    pub watch: bool,

    #[arg(long, help = say(
        "Run a pack's checker without asking, on a system that cannot confine it",
        "Exécuter sans demander le vérificateur d'un paquet, sur un système qui ne sait pas le confiner"
    ))]
    trust_checker: bool,

    #[command(flatten)]
    pub against: AgainstArguments,
}

/// Where the right answers come from.
pub enum AnswerSource<'a> {
    Puzzle(Box<dyn Puzzle>),
    Reference(&'a Path),
}

impl Arguments {
    pub fn puzzle(&self, console: Console) -> Result<AnswerSource<'_>> {
        if let Some(reference) = &self.against.against {
            let programs = [self.puzzle.is_some(), self.program.is_some(), !self.command.is_empty()];
            return match programs {
                [true, false, false] | [false, false, true] => Ok(AnswerSource::Reference(reference)),
                _ => Err(Error::usage(Text::new(
                    "`--against` takes one program to check, and no puzzle",
                    "`--against` attend un seul programme à vérifier, sans nom de problème",
                ))
                .with_help(Text::new(
                    "as in `dedale check mine.cpp --against brute.py --sample ex1.in`",
                    "comme dans `dedale check moi.cpp --against naif.py --sample ex1.in`",
                ))),
            };
        }
        let path = self.first_word();
        if self.program.is_some() || !self.command.is_empty() {
            return open_to_check(path, self.trust_checker, console).map(AnswerSource::Puzzle);
        }
        let word = shell_word(&path.to_string_lossy());
        Err(if Language::of(path).is_some() && !path.is_dir() {
            Error::usage(Text::new("the puzzle is missing", "il manque le nom du problème")).with_help(text!(
                "name it first, as in `dedale check mecho {word}`, or give a program to compare with: `--against brute.py`",
                "nommez-le d'abord, comme dans `dedale check mecho {word}`, ou donnez un programme auquel comparer : `--against naif.py`"
            ))
        } else {
            open_to_check(path, true, console)?;
            Error::usage(Text::new("the program is missing", "il manque le programme")).with_help(text!(
                "name it after the puzzle, as in `dedale check {word} mine.py`",
                "nommez-le après le problème, comme dans `dedale check {word} moi.py`"
            ))
        })
    }

    fn first_word(&self) -> &Path {
        self.puzzle.as_ref().map_or(Path::new(""), |puzzle| &puzzle.path)
    }

    /// `None` for a command.
    fn program(&self) -> Option<&Path> {
        match self.against.against {
            Some(_) => self.puzzle.as_ref().map(|program| &*program.path),
            None => self.program.as_deref(),
        }
    }

    pub fn options(&self) -> Options {
        let usual = Options::default();
        Options {
            seed: self.seed.seed,
            random: self
                .cases
                .map(RandomCases::Exactly)
                .or(self.budget.map(RandomCases::For))
                .unwrap_or(usual.random),
            size: self.size,
            limits: self.limits.overrides(),
            locate: self.locate.unwrap_or(usual.locate),
            fix: self.fix,
            ..usual
        }
    }

    /// The user's files that the check depends on.
    pub fn sources(&self) -> Vec<&Path> {
        self.program()
            .into_iter()
            .chain(self.command.iter().map(Path::new).filter(|word| word.is_file()))
            .chain(self.against.files())
            .collect()
    }

    pub fn check_outputs(&self) -> Result<()> {
        self.save.as_deref().map(files::check_folder).transpose()?;
        let Some(output) = &self.output else { return Ok(()) };
        if !output.extension().is_some_and(|extension| {
            extension.eq_ignore_ascii_case("html") || extension.eq_ignore_ascii_case("htm")
        }) {
            let output = output.display();
            return Err(Error::usage(text!(
                "{output} is not the name of a web page",
                "{output} n'est pas un nom de page web"
            ))
            .with_help(Text::new(
                "end the report's name with `.html`",
                "terminez le nom du rapport par `.html`",
            )));
        }
        let inputs = self.input.iter().map(PathBuf::as_path);
        files::check_output(output, &inputs.chain(self.sources()).collect::<Vec<_>>())
    }

    pub fn compile(&self) -> Result<Compiled> {
        match self.program() {
            Some(path) => Program::compile_file(path),
            None => Ok(Compiled::Ready(Program::from_command(&self.command)?.into())),
        }
    }

    /// The program's path as it was typed. Empty for a command.
    pub fn file(&self) -> String {
        self.program().unwrap_or(Path::new("")).to_string_lossy().into_owned()
    }

    /// The program or the command, as a shell would take it.
    pub fn subject(&self) -> String {
        let words =
            self.program().into_iter().map(Path::as_os_str).chain(self.command.iter().map(|word| &**word));
        words.map(|word| shell_word(&word.to_string_lossy())).collect::<Vec<_>>().join(" ")
    }

    /// The shell command that checks the same program, with `options`, each of which follows a space.
    pub fn command(&self, options: &str) -> String {
        let (subject, against) = (self.subject(), self.against.typed());
        let puzzle = match self.against.against {
            Some(_) => String::new(),
            None => format!(" {}", shell_word(&self.first_word().to_string_lossy())),
        };
        match self.program() {
            Some(_) => format!("dedale check{puzzle} {subject}{against}{options}"),
            None => format!("dedale check{puzzle}{against}{options} -- {subject}"),
        }
    }
}
