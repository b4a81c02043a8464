//! A program that is ready to run, with its scratch folder and its idle workers.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tempfile::TempDir;

use super::system::Worker;
use super::worker::{Job, Setup};
use super::{Language, Limits, MIB, Outcome, Runner, Start, interrupt};
use crate::engine::error::{Error, Result};

pub struct Program {
    command: Vec<OsString>,
    setup: Setup,
    pub(super) language: Option<&'static Language>,
    pub(super) names: Option<Names>,
    warm: Pool,
    cold: Pool,
    workers_opened: AtomicUsize,
    /// Last, so that the workers have ended their processes before it is removed.
    scratch: Option<Scratch>,
}

impl Program {
    pub(super) fn new(command: Vec<OsString>, setup: Setup, scratch: Option<Scratch>) -> Self {
        let (warm, cold, workers_opened) = Default::default();
        Self { command, setup, language: None, names: None, warm, cold, workers_opened, scratch }
    }

    /// How many times the time of C++ this program's language is given.
    pub fn time_factor(&self) -> f64 {
        self.language.map_or(1.0, |language| language.time_factor)
    }

    pub fn default_limits(&self) -> Limits {
        Limits { cpu: Duration::from_secs(2).mul_f64(self.time_factor()), memory: 512 * MIB }
    }

    /// [`Runner::run`], with command-line arguments.
    pub fn run_with(
        &self,
        arguments: &[&OsStr],
        input: &[u8],
        limits: Limits,
        start: Start,
    ) -> Result<Outcome> {
        interrupt::check()?;
        let is_warm = start == Start::Warm && self.setup.fork_server.is_some();
        let pool = if is_warm { &self.warm } else { &self.cold };
        let idle = pool.workers().pop();
        let mut worker = idle.map_or_else(|| self.open_worker(is_warm), Ok)?;
        let arguments = arguments.iter().map(OsString::from).collect();
        let mut outcome = worker.run(&Job { command: self.command(limits), arguments, limits }, input)?;
        if worker.is_reusable() {
            pool.workers().push(worker);
        }
        if let Some(names) = &self.names {
            outcome.stderr = names.restore(&outcome.stderr);
        }
        Ok(outcome.judged(limits))
    }

    /// Tells a language's runtime the memory limit, so that it collects its garbage in time.
    fn command(&self, limits: Limits) -> Vec<OsString> {
        let memory = (limits.memory / MIB).clamp(64, 16 << 10).to_string();
        let filled = |word: &OsString| match word.to_str() {
            Some(flag) if self.names.is_some() && flag.starts_with('-') => {
                flag.replace("{memory}", &memory).into()
            }
            _ => word.clone(),
        };
        self.command.iter().map(filled).collect()
    }

    fn open_worker(&self, is_warm: bool) -> Result<Worker> {
        let mut setup = self.setup.clone();
        setup.fork_server.take_if(|_| !is_warm);
        if let Some(scratch) = &self.scratch {
            let number = self.workers_opened.fetch_add(1, Ordering::Relaxed);
            setup.folder = scratch.subfolder(&format!("run-{number}"))?.into();
            setup.environment.set_temporary_folder(&setup.folder);
        }
        Worker::open(&setup)
    }
}

impl Runner for Program {
    fn run(&self, input: &[u8], limits: Limits, start: Start) -> Result<Outcome> {
        self.run_with(&[], input, limits, start)
    }
}

/// Workers that nobody is using. There are never more than there were runs at once.
#[derive(Default)]
struct Pool(Mutex<Vec<Worker>>);

impl Pool {
    fn workers(&self) -> MutexGuard<'_, Vec<Worker>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A private folder that goes when its program does.
pub(super) struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let parent = std::env::temp_dir();
        // Programs resolve links in the paths that they report, and those must be recognised.
        let parent = parent.canonicalize().ok().filter(|_| cfg!(unix)).unwrap_or(parent);
        let folder = builder.prefix("dedale-").tempdir_in(&parent);
        folder.map(Self).map_err(|cause| Error::fault(Error::cannot_write(&parent, &cause).message))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn subfolder(&self, name: &str) -> Result<PathBuf> {
        let path = self.path().join(name);
        fs::create_dir(&path).map_err(|cause| Error::fault(Error::cannot_write(&path, &cause).message))?;
        Ok(path)
    }
}

/// Puts the user's file name back in messages that speak of our copy.
pub(super) struct Names {
    folder: String,
    ours: String,
    theirs: String,
}

impl Names {
    pub fn new(folder: &Path, ours: &str, theirs: &str) -> Self {
        Self {
            folder: format!("{}{MAIN_SEPARATOR}", folder.display()),
            ours: ours.into(),
            theirs: theirs.into(),
        }
    }

    pub fn restore(&self, message: &str) -> String {
        let Self { folder, ours, theirs } = self;
        if message.is_empty() {
            return String::new();
        }
        let message = message.replace(&format!("file://{folder}"), folder);
        // Java's stack frames and the linker give the name without its folder.
        let around = |part: &str| {
            let part = part.replace(&format!("({ours}:"), &format!("({theirs}:"));
            part.replace(&format!("{ours}:("), &format!("{theirs}:(")).replace(folder, "")
        };
        message.split(&format!("{folder}{ours}")).map(around).collect::<Vec<_>>().join(theirs)
    }
}
