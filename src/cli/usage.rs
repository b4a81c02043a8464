//! Parsing the command line with clap, whose own words are English only: its help gets our headings, and
//! its errors are told again from their parts.

use std::ffi::OsString;
use std::time::Duration;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Args, Command, CommandFactory, FromArgMatches};

use super::Arguments;
use super::console::{Console, Stop, say};
use crate::engine::error::Error;
use crate::engine::executable::LimitOverrides;
use crate::host::threads::Threads;
use crate::text::{Lang, Text};

/// From `--lang`, or else from the locale's variables, or else from the system's settings.
pub fn language(words: &[OsString]) -> Lang {
    let ours: Vec<_> =
        words.iter().take_while(|word| *word != "--").filter_map(|word| word.to_str()).collect();
    let asked = ours
        .windows(2)
        .rev()
        .find_map(|pair| pair[1].strip_prefix("--lang=").or((pair[0] == "--lang").then_some(pair[1])));
    let locale = || {
        ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
    };
    match asked.map(str::to_owned).or_else(locale) {
        Some(name) => language_of(&name),
        // Windows and macOS keep a list of the user's languages, the favourite first.
        None => sys_locale::get_locales().find_map(|name| language_of(&name)),
    }
    .unwrap_or_default()
}

/// From a name such as `fr`, `fr-CA` or `fr_FR.UTF-8`.
fn language_of(locale: &str) -> Option<Lang> {
    match locale.split(['_', '-', '.', '@']).next()?.to_ascii_lowercase().as_str() {
        "en" => Some(Lang::En),
        "fr" => Some(Lang::Fr),
        _ => None,
    }
}

pub fn command() -> Command {
    let help =
        Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true).display_order(101);
    let version =
        Arg::new("version").short('V').long("version").action(ArgAction::Version).display_order(102);
    let headed = |command: Command| {
        let header = *command.get_styles().get_header();
        let usage = say("Usage:", "Utilisation :");
        command.help_template(format!(
            "{{about}}\n\n{header}{usage}{header:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
    };
    headed(Arguments::command())
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .arg(help.help(say("Print this help", "Afficher cette aide")))
        .arg(version.help(say("Print the version", "Afficher la version")))
        .subcommand_help_heading(say("Commands", "Commandes"))
        .subcommand_value_name(say("COMMAND", "COMMANDE"))
        .mut_subcommands(headed)
}

/// `None` when the help or the version was asked for, and has been printed.
pub(super) fn parse(words: &[OsString], console: Console) -> Result<Option<Arguments>, Stop> {
    let mut words = words.to_vec();
    // `dedale help solve` is `dedale solve --help`.
    if words.get(1).is_some_and(|word| word == "help") {
        words.remove(1);
        words.push("--help".into());
    }
    let mut command = command();
    let parsed =
        command.try_get_matches_from_mut(words).and_then(|matches| Arguments::from_arg_matches(&matches));
    // Freeing it piece by piece would take longer than solving a small puzzle.
    std::mem::forget(command);
    match parsed {
        Ok(arguments) => Ok(Some(arguments)),
        Err(error) if !error.use_stderr() => console.print(&error.render().ansi().to_string()).map(|()| None),
        Err(error)
            if matches!(
                error.kind(),
                ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand
            ) =>
        {
            console.aside(&self::command().render_help().ansi().to_string());
            Err(Error::usage(Text::new("a command is needed", "il faut une commande")).into())
        }
        Err(error) => Err(retold(&error).into()),
    }
}

fn retold(error: &clap::Error) -> Error {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let message = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let command = part(ContextKind::InvalidSubcommand);
            text!("there is no command `{command}`", "la commande `{command}` n'existe pas")
        }
        ErrorKind::UnknownArgument => {
            text!("`{argument}` was not expected", "`{argument}` n'était pas attendu")
        }
        ErrorKind::MissingRequiredArgument => text!("`{argument}` is missing", "il manque `{argument}`"),
        ErrorKind::InvalidValue if value.is_empty() => {
            text!("`{argument}` needs a value", "il manque la valeur de `{argument}`")
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            text!("`{value}` will not do for `{argument}`", "`{value}` ne convient pas pour `{argument}`")
        }
        ErrorKind::ArgumentConflict => match part(ContextKind::PriorArg) {
            other if other == argument => {
                text!("`{argument}` is given twice", "`{argument}` est donné deux fois")
            }
            other => {
                text!(
                    "`{argument}` does not go with `{other}`",
                    "`{argument}` est incompatible avec `{other}`"
                )
            }
        },
        _ => Text::new("these arguments cannot be understood", "dedale ne comprend pas ces arguments"),
    };
    let suggestions =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let (suggestion, choices) = (suggestions.map(part).concat(), part(ContextKind::ValidValue));
    let help = match std::error::Error::source(error) {
        _ if !suggestion.is_empty() => {
            text!("did you mean `{suggestion}`?", "vouliez-vous dire `{suggestion}` ?")
        }
        _ if !choices.is_empty() => text!("choose among: {choices}", "choisissez parmi : {choices}"),
        Some(reason) => Text::same(reason.to_string()),
        None => Text::new(
            "add `--help` to see how to use the command",
            "ajoutez `--help` pour voir comment utiliser la commande",
        ),
    };
    Error::usage(message).with_help(help)
}

/// The parser of a whole number from 0 up.
pub fn whole<Number: std::str::FromStr>(word: &str) -> Result<Number, &'static str> {
    word.parse().map_err(|_| say("give a whole number, 0 or more", "donnez un nombre entier, 0 ou plus"))
}

/// The parser of a whole number from 1 up.
pub fn positive(word: &str) -> Result<usize, &'static str> {
    let number = word.parse::<u32>().ok().filter(|&number| number > 0);
    number
        .map(|number| number as usize)
        .ok_or(say("give a whole number, 1 or more", "donnez un nombre entier, 1 ou plus"))
}

/// The parser of a time, with a decimal point or a decimal comma.
pub fn seconds(word: &str) -> Result<Duration, &'static str> {
    const LONGEST: f64 = 1e6;
    let seconds = word.replace(',', ".").parse().ok().filter(|seconds| (0.0..=LONGEST).contains(seconds));
    seconds
        .map(|seconds: f64| Duration::from_secs_f64(seconds.abs()))
        .ok_or(say("give a number of seconds, such as 2.5", "donnez un nombre de secondes, comme 2,5"))
}

fn time_limit(word: &str) -> Result<Duration, &'static str> {
    Some(seconds(word)?)
        .filter(|time| !time.is_zero())
        .ok_or(say("give a time above 0", "donnez un temps supérieur à 0"))
}

// The option `--seed`.
#[derive(Args)]
pub struct Seed {
    #[arg(long, value_name = "N", default_value = "1", hide_default_value = true, value_parser = whole::<u64>)]
    #[arg(help = say("The same seed gives the same inputs; 1 by default", "La même graine donne les mêmes entrées ; 1 par défaut"))]
    pub seed: u64,
}

// The options `--time-limit` and `--memory-limit`.
#[derive(Args)]
pub struct LimitArguments {
    #[arg(long, value_name = say("SECONDS", "SECONDES"), value_parser = time_limit)]
    #[arg(help = say(
        "The processor time for one input; by default, from 2 for C and C++ to 15 for Python",
        "La limite de temps de calcul pour une entrée ; par défaut, de 2 en C et C++ à 15 en Python"
    ))]
    pub time_limit: Option<Duration>,

    #[arg(long, value_name = say("MIB", "MIO"), value_parser = positive)]
    #[arg(help = say("The memory limit; 512 by default", "La limite de mémoire ; 512 par défaut"))]
    pub memory_limit: Option<usize>,
}

impl LimitArguments {
    pub fn overrides(&self) -> LimitOverrides {
        LimitOverrides {
            cpu: self.time_limit,
            memory: self.memory_limit.map(|mebibytes| (mebibytes as u64) << 20),
        }
    }
}

// The option `--jobs`.
#[derive(Args)]
pub struct Jobs {
    #[arg(short, long, value_name = "N", value_parser = positive)]
    #[arg(help = say("How many runs at once; by default, one for each core", "Le nombre d'exécutions simultanées ; par défaut, une par cœur"))]
    jobs: Option<usize>,
}

impl Jobs {
    pub fn threads(&self) -> Threads {
        let Threads(cores) = Threads::every_core();
        // Each job holds processes and open files, and far more jobs than cores gain nothing.
        Threads(self.jobs.map_or(cores, |jobs| jobs.min(16 * cores)))
    }
}
