//! The command line: one file a command, each with arguments in, one library call, and printing out.

mod about;
mod against;
mod check;
pub(crate) mod complaint;
mod completions;
mod console;
mod doctor;
mod export;
mod generate;
mod grade;
mod hint;
mod input;
mod instance;
mod list;
mod load;
mod man;
mod new;
mod options;
mod pack;
mod player;
mod progress;
mod show;
mod solve;
mod starter;
mod usage;
mod validate;
mod watch;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use console::{Console, Stop, say};

#[derive(Parser)]
#[command(name = "dedale", bin_name = "dedale", version, arg_required_else_help = true)]
#[command(about = say(
    "Find the smallest input that breaks your program, on a classic grid puzzle or any other exercise",
    "Trouver la plus petite entrée qui met votre programme en défaut, sur un problème de grille classique ou tout autre exercice"
))]
#[command(after_help = say(
    "Start with `dedale list`, then `dedale about mecho`, then `dedale check mecho mine.cpp`.",
    "Commencez par `dedale list`, puis `dedale about mecho`, puis `dedale check mecho moi.cpp`."
))]
struct Arguments {
    #[command(subcommand)]
    command: Command,

    // Read before the rest, since the help and the errors depend on it.
    #[arg(long, global = true, value_name = "fr|en", value_parser = ["fr", "en"], ignore_case = true, overrides_with = "lang")]
    #[arg(hide_possible_values = true, display_order = 100)]
    #[arg(help = say("The language; by default, the system's", "La langue ; par défaut, celle du système"))]
    lang: Option<String>,
}

// Only the chosen command's arguments are built, which saves a fifth of the start-up.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(about = say("Find the smallest input that breaks a program, and name the mistake", "Trouver la plus petite entrée qui met un programme en défaut, et nommer l'erreur"))]
    Check(Box<check::Arguments>),
    #[command(about = say("Print the answer that the judge expects", "Afficher la réponse qu'attend le juge"))]
    Solve(solve::Arguments),
    #[command(about = say("Play the solution step by step, or draw it", "Dérouler la solution pas à pas, ou la dessiner"))]
    Show(show::Arguments),
    #[command(about = say("List the puzzles", "Lister les problèmes"))]
    List,
    #[command(about = say("Print a puzzle's statement", "Afficher l'énoncé d'un problème"))]
    About(about::Arguments),
    #[command(about = say("Give hints, from a nudge to the whole method", "Donner des indices, du coup de pouce à la méthode entière"))]
    Hint(hint::Arguments),
    #[command(about = say("Print a program to start from, or a model solution", "Afficher un programme de départ, ou une solution modèle"))]
    Starter(starter::Arguments),
    #[command(about = say("List the contest's constraints that an input breaks", "Lister les contraintes du concours qu'une entrée enfreint"))]
    Validate(validate::Arguments),
    #[command(about = say("Make legal inputs at random", "Fabriquer des entrées valides au hasard"))]
    Gen(generate::Arguments),
    #[command(about = say("Mark a whole class", "Noter toute une classe"))]
    Grade(grade::Arguments),
    #[command(about = say("Write a problem package for Kattis or DOMjudge", "Écrire une archive de problème pour Kattis ou DOMjudge"))]
    Export(export::Arguments),
    #[command(about = say("Put a puzzle in one file for students, without its solution", "Mettre un problème dans un seul fichier pour les élèves, sans sa solution"))]
    Pack(pack::Arguments),
    #[command(about = say("Start a puzzle of your own, in a new folder", "Commencer votre propre problème, dans un nouveau dossier"))]
    New(new::Arguments),
    #[command(about = say("Say which languages work on this machine, and what to install", "Dire quels langages fonctionnent sur cette machine, et quoi installer"))]
    Doctor,
    #[command(about = say("Print a completion script for a shell", "Afficher un script de complétion pour un shell"))]
    Completions(completions::Arguments),
    #[command(about = say("Print the manual page", "Afficher la page de manuel"))]
    Man,
}

/// Whether the thing that a command examined is in order: exit status 0 or 1.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Conclusion {
    Done,
    Failed,
}

type CommandResult = Result<Conclusion, Stop>;

/// Runs the `dedale` command on this process's arguments, and returns its exit status.
///
/// It must be the first thing that `main` does, since dedale starts copies of its own executable.
pub fn run_command_line() -> ExitCode {
    if let Some(status) = crate::host::run::serve_if_asked() {
        return status;
    }
    let words: Vec<_> = std::env::args_os().collect();
    let console = Console::speaking(usage::language(&words));
    let outcome = match solve::Arguments::without_options(&words) {
        Some(arguments) => solve::run(&arguments, console),
        None => parse_and_run(&words, console),
    };
    match outcome {
        Ok(status) => ExitCode::from(u8::from(status == Conclusion::Failed)),
        Err(stop) => console.report(&stop),
    }
}

/// Kept out of line, so that a plain `solve` does not pay for its large stack frame.
#[inline(never)]
fn parse_and_run(words: &[OsString], console: Console) -> CommandResult {
    let Some(Arguments { command, .. }) = usage::parse(words, console)? else { return Ok(Conclusion::Done) };
    match command {
        Command::Check(arguments) => check::run(&arguments, console),
        Command::Gen(arguments) => generate::run(&arguments, console),
        Command::Grade(arguments) => grade::run(&arguments, console),
        Command::Export(arguments) => export::run(&arguments, console),
        Command::Pack(arguments) => pack::run(&arguments, console),
        Command::New(arguments) => new::run(&arguments, console),
        Command::Solve(arguments) => solve::run(&arguments, console),
        Command::Show(arguments) => show::run(&arguments, console),
        Command::List => list::run(console),
        Command::About(arguments) => about::run(&arguments, console),
        Command::Hint(arguments) => hint::run(&arguments, console),
        Command::Starter(arguments) => starter::run(&arguments, console),
        Command::Validate(arguments) => validate::run(&arguments, console),
        Command::Doctor => doctor::run(console),
        Command::Completions(arguments) => completions::run(&arguments, console),
        Command::Man => man::run(console),
    }
}
