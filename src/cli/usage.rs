//! Parsing the command line with clap, whose own words are English only: its help gets our headings, and
//! its errors are worded again from their parts.

use std::ffi::OsString;

use clap::builder::StyledStr;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};

use super::Arguments;
use super::console::{Console, Stop, say};
use crate::engine::error::Error;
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
        Err(error) if !error.use_stderr() => console.print(&punctuated(&error.render())).map(|()| None),
        Err(error)
            if matches!(
                error.kind(),
                ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand
            ) =>
        {
            console.aside(&punctuated(&self::command().render_help()));
            Err(Error::usage(Text::new("a command is needed", "il faut une commande")).into())
        }
        Err(error) => Err(translated(&error).into()),
    }
}

/// clap ends its headings with a colon, which French sets off with a space.
fn punctuated(help: &StyledStr) -> String {
    let line_end = format!("{}\n", anstyle::Reset);
    help.ansi().to_string().replace(&format!(":{line_end}"), &format!("{}{line_end}", say(":", " :")))
}

fn translated(error: &clap::Error) -> Error {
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
