//! Doing something again each time a file is saved.
//!
//! A few files are polled by content. That works however an editor saves, and on network drives.

use std::io::IsTerminal;
use std::path::Path;
use std::time::Duration;

use super::CommandResult;
use super::console::{Console, Stop};
use crate::engine::error::{Error, ErrorKind};
use crate::host::run;
use crate::text::Text;

const POLL: Duration = Duration::from_millis(150);

/// Ends only on Ctrl-C, or if the first attempt cannot even be made.
pub fn repeat(
    files: &[&Path],
    console: Console,
    mut attempt: impl FnMut() -> CommandResult,
) -> CommandResult {
    if files.is_empty() {
        return Err(Error::usage(Text::new(
            "this command names no file to watch",
            "cette commande ne nomme aucun fichier à surveiller",
        ))
        .into());
    }
    let state =
        |file: &&Path| Some((std::fs::metadata(file).ok()?.modified().ok(), std::fs::read(file).ok()?));
    // An editor may remove a file for a moment while saving it.
    let snapshot = || files.iter().map(state).collect::<Option<Vec<_>>>();
    let mut checked = snapshot();
    attempt()?;
    loop {
        console.note(&Text::new(
            "waiting for the next save; Ctrl-C to stop",
            "en attente du prochain enregistrement ; Ctrl-C pour arrêter",
        ));
        let mut previous = None;
        checked = loop {
            std::thread::sleep(POLL);
            if run::interrupted() {
                return Err(Error::interrupted().into());
            }
            match snapshot() {
                // The same twice running: the editor has finished writing.
                now @ Some(_) if now != checked && now == previous => break now,
                now => previous = now,
            }
        };
        if std::io::stdout().is_terminal() {
            crossterm::execute!(
                std::io::stdout(),
                crossterm::terminal::Clear(crossterm::terminal::ClearType::All),
                crossterm::cursor::MoveTo(0, 0)
            )?;
        }
        match attempt() {
            Err(stop @ Stop::Error(Error { kind: ErrorKind::Interrupted | ErrorKind::ClosedPipe, .. })) => {
                return Err(stop);
            }
            Err(stop) => drop(console.report(&stop)),
            Ok(_) => {}
        }
    }
}
