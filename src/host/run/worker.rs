//! What a worker is asked to do, on any system.
//!
//! Each system has a `Worker` with `open(&Setup)`, `run(&Job, input)` and `run_warm(&Job, input)`. Paths are
//! `OsString`s here because these values cross to another process, and serde refuses a `Path` that is not
//! UTF-8.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::MIB;
use super::confinement::Confinement;
use super::environment::Environment;
use crate::engine::error::Error;
use crate::engine::program::{Crash, Limits, Termination};
use crate::text::Text;

/// How many of the last bytes of standard error are kept, unless a job asks for more.
pub const USUAL_STDERR: usize = 8 << 10;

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
    pub server: Option<Server>,
    /// Whether the program was built with sanitizers, which reserve terabytes of addresses.
    pub is_sanitized: bool,
}

impl Setup {
    pub fn in_scratch<'a>(
        scratch: &Path,
        confinement: Confinement,
        readable: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Self {
        Self {
            role: Role::Program,
            folder: scratch.into(),
            scratch: Some(scratch.into()),
            environment: Environment::inherited().cleaned(confinement),
            confined_to: (confinement == Confinement::Strict)
                .then(|| readable.into_iter().map(OsString::from).collect()),
            ..Self::for_command()
        }
    }

    pub fn for_command() -> Self {
        Self {
            role: Role::Command,
            folder: ".".into(),
            scratch: None,
            environment: Environment::inherited(),
            confined_to: None,
            server: None,
            is_sanitized: false,
        }
    }
}

/// A runtime that is started once, and then takes warm runs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Server {
    pub kind: ServerKind,
    pub command: Vec<OsString>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ServerKind {
    /// Each run is a fork of it.
    Forking,
    /// It makes each run itself, with a fresh copy of the program.
    Shared,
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
    /// A file of the working folder that replaces standard output, if the program writes it.
    pub output_file: Option<String>,
    /// How many of the last bytes of standard error to keep.
    pub stderr_limit: usize,
}

impl Job {
    pub fn new(command: Vec<OsString>, limits: Limits) -> Self {
        Self { command, arguments: Vec::new(), limits, output_file: None, stderr_limit: USUAL_STDERR }
    }

    /// How long the program may spend asleep or blocked. Waiting for a free core is neither.
    pub fn idle_limit(&self) -> Duration {
        self.limits.cpu.clamp(Duration::from_millis(100), Duration::from_secs(2)).max(self.limits.cpu / 5)
    }
}

/// Tells a language's runtime the memory limit, so that it collects its garbage in time.
pub fn with_memory(command: &[OsString], limits: Limits) -> Vec<OsString> {
    let memory = (limits.memory / MIB).clamp(64, 16 << 10).to_string();
    let filled = |word: &OsString| match word.to_str() {
        Some(flag) if flag.starts_with('-') => flag.replace("{memory}", &memory).into(),
        _ => word.clone(),
    };
    command.iter().map(filled).collect()
}

impl From<ExitStatus> for Termination {
    fn from(status: ExitStatus) -> Self {
        #[cfg(unix)]
        match std::os::unix::process::ExitStatusExt::signal(&status) {
            Some(libc::SIGXFSZ) => return Termination::OutputLimit,
            // The engine knows signals by Linux's numbers, and this one is another on macOS.
            Some(libc::SIGBUS) => return Termination::Crashed(Crash::Signal(7)),
            Some(signal) => return Termination::Crashed(Crash::Signal(signal)),
            None => {}
        }
        if status.success() {
            Termination::Finished
        } else {
            Termination::Crashed(Crash::Code(status.code().unwrap_or(1)))
        }
    }
}

/// The end of a stream of any length.
pub struct Tail {
    bytes: Vec<u8>,
    limit: usize,
    pub is_cut: bool,
}

impl Tail {
    pub fn new(limit: usize) -> Self {
        Self { bytes: Vec::new(), limit, is_cut: false }
    }

    pub fn push(&mut self, more: &[u8]) {
        self.bytes.extend_from_slice(more);
        self.is_cut |= self.bytes.len() > self.limit;
        // Dropping the start moves all the rest, so it is done seldom.
        if self.bytes.len() > 2 * self.limit {
            self.bytes.drain(..self.bytes.len() - self.limit);
        }
    }

    /// Starts on a whole line, where there is one.
    pub fn text(&self) -> String {
        let kept = &self.bytes[self.bytes.len().saturating_sub(self.limit)..];
        let first_break = memchr::memchr(b'\n', kept.trim_ascii_end()).filter(|_| self.is_cut);
        String::from_utf8_lossy(&kept[first_break.map_or(0, |at| at + 1)..]).into_owned()
    }
}

/// The job's output file, if the program left a plain file of that name in `folder`.
pub fn output_file(job: &Job, folder: &Path) -> Option<fs::File> {
    let path = folder.join(job.output_file.as_ref()?);
    path.symlink_metadata().ok()?.is_file().then(|| fs::File::open(path).ok())?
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
