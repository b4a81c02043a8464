//! The folder in which one source is built, and what a language's recipe can do there.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::confinement::{self, Confinement};
use super::names::{self, Names};
use super::scratch::{self, Scratch};
use super::system::Worker;
use super::toolchain::{Toolchain, apt_install};
use super::worker::{Job, Role, Server, Setup};
use super::{MIB, ulimits};
use crate::engine::error::{Error, Result};
use crate::engine::program::{Limits, Outcome, Profile, Source, Termination};
use crate::text::Text;

const COMPILER_LIMITS: Limits = Limits { cpu: Duration::from_secs(30), memory: 2048 * MIB };
/// What a compiler should make, in the workspace.
pub const BINARY: &str = if cfg!(windows) { "program.exe" } else { "program" };

/// How one language is found, built and started.
pub struct Recipe {
    /// What to install, in the words of Debian and Ubuntu.
    pub packages: &'static str,
    /// Where other systems get it.
    pub site: &'static str,
    pub locate: fn() -> Option<Toolchain>,
    /// Saves the source, then compiles it or checks its syntax.
    pub build: fn(&mut Workspace) -> Result<Launch, BuildFailure>,
    /// A program that prints the number that it reads, plus one.
    pub trivial: &'static str,
}

impl Recipe {
    pub fn how_to_install(&self) -> Text {
        let Self { packages, site, .. } = self;
        if cfg!(target_os = "linux") { apt_install(packages) } else { text!("see {site}", "voir {site}") }
    }
}

/// How to start what was built. In a flag, `{memory}` stands for the run's limit in MiB.
pub struct Launch {
    pub command: Vec<OsString>,
    pub server: Option<Server>,
    /// A command that runs the program, and ends with status 213 if that comes back to an earlier state.
    pub repeat_finder: Option<Vec<OsString>>,
}

impl Launch {
    pub fn cold(command: Vec<OsString>) -> Self {
        Self { command, server: None, repeat_finder: None }
    }
}

pub enum BuildFailure {
    /// The source's fault, in the compiler's words.
    Rejected(String),
    Error(Error),
}

impl<Cause: Into<Error>> From<Cause> for BuildFailure {
    fn from(cause: Cause) -> Self {
        Self::Error(cause.into())
    }
}

pub struct Workspace<'a> {
    pub source: &'a Source,
    pub profile: Profile,
    pub toolchain: &'a Toolchain,
    /// The folder where the source may look for headers and modules.
    pub home: Option<&'a Path>,
    pub folder: PathBuf,
    /// For the compiler, and then for the program.
    pub setup: Setup,
    pub names: Names,
    /// What the last compiler to succeed had to say.
    pub warnings: String,
}

impl<'a> Workspace<'a> {
    pub fn new(
        scratch: &Scratch,
        source: &'a Source,
        profile: Profile,
        toolchain: &'a Toolchain,
        confinement: Confinement,
    ) -> Result<Self> {
        let folder = scratch.subfolder("build")?;
        let setup =
            Setup::in_scratch(scratch.path(), confinement, toolchain.installation.iter().chain([&folder]));
        let names = Names::new(&folder, &source.name, &source.name);
        Ok(Self { source, profile, toolchain, home: None, folder, setup, names, warnings: String::new() })
    }

    pub fn is_confined(&self) -> bool {
        self.setup.confined_to.is_some()
    }

    pub fn binary(&self) -> PathBuf {
        self.folder.join(BINARY)
    }

    /// Saves the user's source, whose own name may be anything, under one that suits the tools.
    pub fn save_source(&mut self, name: &str, text: &str) -> Result<PathBuf> {
        self.names = Names::new(&self.folder, name, &self.source.name);
        self.save(name, text)
    }

    pub fn save(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        scratch::save(&path, text)?;
        Ok(path)
    }

    pub fn set_variable(&mut self, name: &str, value: impl AsRef<OsStr>) {
        self.setup.environment.set(name, value);
    }

    pub fn compile(&mut self, command: Vec<OsString>) -> Result<(), BuildFailure> {
        self.compile_reading(command, &[])
    }

    /// Lets a confined compiler read `folders` too.
    pub fn compile_reading(
        &mut self,
        command: Vec<OsString>,
        folders: &[PathBuf],
    ) -> Result<(), BuildFailure> {
        let mut confined_to = self.setup.confined_to.clone();
        if let Some(readable) = &mut confined_to {
            readable.extend(folders.iter().map(OsString::from));
        }
        let outcome = run_compiler(command, &self.folder, Setup { confined_to, ..self.setup.clone() })?;
        let messages = self.messages(&outcome);
        if outcome.termination == Termination::Finished {
            self.warnings = messages;
            return Ok(());
        }
        // A full disk is not the source's fault. The compiler's word is not enough: `#error` can say anything.
        if messages.to_lowercase().contains("no space left") {
            scratch::save(&self.binary(), vec![0; 8 * MIB as usize])?;
        }
        let refusal = self.is_confined().then(|| confinement::refusal(&messages, &[])).flatten();
        let remark = stopped(outcome.termination).or(refusal).as_ref().map(names::remark);
        Err(BuildFailure::Rejected(remark.unwrap_or_default() + &messages))
    }

    /// Compiles a text of our own in `folder`, unconfined, and says whether that worked.
    pub fn compile_ours(&self, command: Vec<OsString>, folder: &Path) -> bool {
        let outcome = run_compiler(command, folder, Setup { confined_to: None, ..self.setup.clone() });
        outcome.is_ok_and(|outcome| outcome.termination == Termination::Finished)
    }

    fn messages(&self, outcome: &Outcome) -> String {
        // A reader wants the first complaints. A search among variants of the source wants them all.
        let longest = if self.profile == Profile::Judge { 8 << 10 } else { MIB as usize };
        let start = &outcome.stdout[..outcome.stdout.len().min(longest)];
        let mut messages = self.names.restore(&String::from_utf8_lossy(start));
        if start.len() < outcome.stdout.len() {
            messages.truncate(messages.rfind('\n').map_or(messages.len(), |at| at + 1));
            messages.push_str("…\n");
        }
        messages
    }
}

fn run_compiler(command: Vec<OsString>, folder: &Path, setup: Setup) -> Result<Outcome> {
    let mut environment = setup.environment;
    // MinGW cannot open a path with an accent, as a user's name may have.
    environment.set_temporary_folder(if cfg!(windows) { ".".as_ref() } else { folder.as_ref() });
    let setup = Setup { role: Role::Compiler, folder: folder.into(), environment, ..setup };
    let outcome = Worker::open(&setup)?.run(&Job::new(command, COMPILER_LIMITS), b"")?;
    ulimits::check_compiler(&outcome, COMPILER_LIMITS)?;
    Ok(outcome.judged(COMPILER_LIMITS))
}

fn stopped(termination: Termination) -> Option<Text> {
    let (seconds, memory) = (COMPILER_LIMITS.cpu.as_secs(), COMPILER_LIMITS.memory / MIB);
    Some(match termination {
        Termination::TimeLimit => {
            text!("compiling took over {seconds} s", "la compilation a dépassé {seconds} s")
        }
        Termination::MemoryLimit => {
            text!("compiling took over {memory} MiB", "la compilation a dépassé {memory} Mio")
        }
        Termination::OutputLimit => Text::new("the compiler wrote too much", "le compilateur a trop écrit"),
        Termination::Crashed(_) | Termination::Finished => return None,
    })
}
