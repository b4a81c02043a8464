//! The user's terminal: results on standard output, everything else on standard error, in their language.

use std::io::{IsTerminal, Write};
use std::process::ExitCode;
use std::sync::OnceLock;

use anstyle::{AnsiColor, Style};

use super::complaint;
use crate::engine::error::{Error, ErrorKind};
use crate::engine::report::terminal::Screen;
use crate::host::files;
use crate::solvers::input::{Note, ReadError};
use crate::text::{Lang, Text, printable};

/// clap builds its help without any context of ours, so the language is also kept where it can be found.
static LANGUAGE: OnceLock<Lang> = OnceLock::new();

/// One of two wordings, for the attributes that describe arguments.
pub fn say(en: &'static str, fr: &'static str) -> &'static str {
    LANGUAGE.get().copied().unwrap_or_default().pick(en, fr)
}

/// Why a command gave up.
pub enum Stop {
    Error(Error),
    Unreadable { file: String, error: ReadError, advice: Option<Text> },
}

impl Stop {
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Error(error) if error.kind == ErrorKind::ClosedPipe)
    }
}

impl<Cause: Into<Error>> From<Cause> for Stop {
    fn from(cause: Cause) -> Self {
        Self::Error(cause.into())
    }
}

#[derive(Clone, Copy)]
pub struct Console {
    pub lang: Lang,
}

impl Console {
    pub fn speaking(lang: Lang) -> Self {
        Self { lang: *LANGUAGE.get_or_init(|| lang) }
    }

    /// Prints a result, without its colours unless a terminal wants them.
    pub fn print(self, styled: &str) -> Result<(), Stop> {
        let mut out = anstream::stdout().lock();
        Ok(out.write_all(styled.as_bytes()).and_then(|()| out.flush())?)
    }

    /// Prints a result that other programs read: byte for byte, except that a terminal gets no control characters.
    pub fn print_exactly(self, result: &str) -> Result<(), Stop> {
        let mut out = std::io::stdout().lock();
        match out.is_terminal() {
            true => out.write_all(printable(&result.replace('\t', "    ")).as_bytes())?,
            false => out.write_all(result.as_bytes())?,
        }
        Ok(out.flush()?)
    }

    pub fn print_json(self, value: &impl serde::Serialize) -> Result<(), Stop> {
        self.print_exactly(&(serde_json::to_string_pretty(value).map_err(std::io::Error::from)? + "\n"))
    }

    /// The columns to wrap prose at.
    pub fn width(self) -> usize {
        let terminal = std::io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
        terminal
            .map(|(columns, _)| usize::from(columns))
            .filter(|&columns| columns > 0)
            .map_or(80, |columns| columns.clamp(30, 100))
    }

    pub fn screen(self) -> Screen {
        Screen { lang: self.lang, width: self.width() }
    }

    /// Standard error failing is no reason to stop, and there would be nowhere to say so.
    pub fn aside(self, styled: &str) {
        writeln!(anstream::stderr().lock(), "{styled}").ok();
    }

    fn labelled(self, colour: AnsiColor, label: [&str; 2], message: &Text) {
        let (style, [en, fr]) = (Style::new().fg_color(Some(colour.into())).bold(), label);
        self.aside(&format!(
            "{style}{}{style:#} {}",
            self.lang.pick(en, fr),
            printable(message.get(self.lang))
        ));
    }

    pub fn note(self, message: &Text) {
        self.labelled(AnsiColor::Cyan, ["note:", "note :"], message);
    }

    pub fn warn(self, message: &Text) {
        self.labelled(AnsiColor::Yellow, ["warning:", "attention :"], message);
    }

    /// The guesses that it took to read a file.
    pub fn notes(self, file: impl Fn() -> String, notes: &[Note]) {
        for note in notes {
            let file = file();
            self.note(&Text::each(|lang| format!("{file}:{}: {}", note.line(), note.message(lang))));
        }
    }

    /// Says why a command stopped, and returns its exit status.
    pub fn report(self, stop: &Stop) -> ExitCode {
        let error = match stop {
            Stop::Error(error) => error,
            Stop::Unreadable { file, error, advice } => {
                self.aside(&complaint::describe(file, error, advice.as_ref(), self.lang));
                return ExitCode::from(2);
            }
        };
        let status = match error.kind {
            ErrorKind::ClosedPipe => return ExitCode::SUCCESS,
            ErrorKind::Interrupted => return ExitCode::from(130),
            ErrorKind::Usage => 2,
            ErrorKind::Fault => 3,
        };
        self.labelled(AnsiColor::Red, ["error:", "erreur :"], &error.message);
        if let Some(path) = error.input.as_deref().and_then(|input| files::save_temporary(input)) {
            let path = path.display();
            self.note(&text!("all of the input is in {path}", "l'entrée complète est dans {path}"));
        }
        if let Some(help) = &error.help {
            self.labelled(AnsiColor::Cyan, ["help:", "aide :"], help);
        }
        ExitCode::from(status)
    }
}
