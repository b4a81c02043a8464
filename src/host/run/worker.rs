//! What a worker is asked to do, on any system.
//!
//! Each system has a `Worker` with `open(&Setup)` and `run(&Job, input)`. Paths are `OsString`s here
//! because these values cross to another process, and serde refuses a `Path` that is not UTF-8.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::Limits;
use super::environment::Environment;
use crate::engine::error::Error;
use crate::text::Text;

/// What stays the same from one run to the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub role: Role,
    /// The working folder.
    pub folder: OsString,
    /// The folder to remove if dedale dies without doing so.
    pub scratch: Option<OsString>,
    pub environment: Environment,
    /// When confined, all that may be read besides the working folder and the system's libraries.
    pub confined_to: Option<Vec<OsString>>,
    /// The command of an interpreter that forks for each job, in place of the job's own command.
    pub fork_server: Option<Vec<OsString>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Keeps what it writes, starts processes even when confined, and has its two outputs merged.
    Compiler,
    /// Finds its working folder empty each time.
    Program,
    /// Runs in the user's own folder.
    Command,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Job {
    /// The executable's full path, then the arguments that it always gets.
    pub command: Vec<OsString>,
    pub arguments: Vec<OsString>,
    pub limits: Limits,
}

/// The end of a stream of any length.
#[derive(Clone, Default)]
pub struct Tail {
    bytes: Vec<u8>,
    cut: bool,
}

impl Tail {
    pub const LENGTH: usize = 8 << 10;

    pub fn push(&mut self, more: &[u8]) {
        self.bytes.extend_from_slice(more);
        let excess = self.bytes.len().saturating_sub(Self::LENGTH);
        self.bytes.drain(..excess);
        self.cut |= excess > 0;
    }

    /// Starts on a whole line, where there is one.
    pub fn text(&self) -> String {
        let first_break = memchr::memchr(b'\n', self.bytes.trim_ascii_end()).filter(|_| self.cut);
        String::from_utf8_lossy(&self.bytes[first_break.map_or(0, |at| at + 1)..]).into_owned()
    }
}

pub fn empty_folder(folder: &Path) -> io::Result<()> {
    fs::read_dir(folder)?.try_for_each(|entry| {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            fs::remove_dir_all(entry.path())
        } else {
            fs::remove_file(entry.path())
        }
    })
}

pub fn cannot_start(executable: &OsStr, cause: io::Error) -> Error {
    let name = executable.display();
    let (kind, why) = (cause.kind(), Error::from(cause).message);
    let message = text!("cannot start {name}: {why}", "impossible de lancer {name} : {why}", why = why);
    match kind {
        io::ErrorKind::OutOfMemory | io::ErrorKind::WouldBlock => Error::fault(message),
        io::ErrorKind::PermissionDenied => Error::fault(message).with_help(Text::new(
            "if that disk forbids running programs, set TMPDIR to a folder that allows it",
            "si ce disque interdit de lancer des programmes, indiquez dans TMPDIR un dossier qui le permet",
        )),
        _ => Error::usage(message).with_help(Text::new(
            "it must be built for this system, or start with a #! line that names an installed interpreter",
            "il doit être compilé pour ce système, ou commencer par une ligne #! qui nomme un interpréteur \
             installé",
        )),
    }
}
