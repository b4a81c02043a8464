//! A program that is ready to run, with its scratch folder and its idle workers.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;

use super::names::{self, Names};
use super::scratch::{self, Scratch};
use super::system::Worker;
use super::worker::{self, Job, ServerKind, Setup};
use super::{MIB, confinement, interrupt, ulimits};
use crate::engine::batch::lock;
use crate::engine::error::Result;
use crate::engine::executable::Executable;
use crate::engine::language::Language;
use crate::engine::program::{Limits, Outcome, Run, Runner, Source, Start, Termination};

/// Above this, time and memory matter more than the start, and a shared runtime would misjudge both.
const LARGEST_SHARED_INPUT: usize = 32 << 10;
const ALL_STDERR: usize = MIB as usize;
/// A sanitizer names the cause at the head of a long report.
const SANITIZER_STDERR: usize = 64 << 10;

pub struct Program {
    command: Vec<OsString>,
    setup: Setup,
    pub(super) language: Option<&'static Language>,
    pub(super) origin: Option<Origin>,
    /// The workers that nobody is using. There are never more than there were runs at once.
    warm: Mutex<Vec<Slot>>,
    cold: Mutex<Vec<Slot>>,
    workers_opened: AtomicUsize,
    /// Last, so that the workers have ended their processes before it is removed.
    scratch: Option<Scratch>,
}

/// What is known of a program that was built here.
pub(super) struct Origin {
    pub source: Source,
    pub names: Names,
    /// Where the language looks for modules.
    pub search_path: &'static [PathBuf],
}

/// A worker, and the private folder in which it runs the program, if it has one.
struct Slot {
    worker: Worker,
    folder: Option<PathBuf>,
}

impl Program {
    pub(super) fn new(command: Vec<OsString>, setup: Setup, scratch: Option<Scratch>) -> Self {
        let (warm, cold, workers_opened) = Default::default();
        Self { command, setup, language: None, origin: None, warm, cold, workers_opened, scratch }
    }

    pub fn language(&self) -> Option<&'static Language> {
        self.language
    }

    /// `None` for an executable or a command.
    pub fn source(&self) -> Option<&Source> {
        self.origin.as_ref().map(|origin| &origin.source)
    }

    /// How many times the time of C++ this program's language is given.
    pub fn time_factor(&self) -> f64 {
        self.language.map_or(1.0, |language| language.time_factor)
    }

    pub fn default_limits(&self) -> Limits {
        Limits { cpu: Duration::from_secs(2).mul_f64(self.time_factor()), memory: 512 * MIB }
    }

    /// [`Runner::run`], for a caller that may block. A command runs in the user's folder, so it gets no files.
    pub fn execute(&self, run: Run) -> Result<Outcome> {
        self.execute_with(run, run.arguments.iter().map(OsString::from).collect())
    }

    /// [`Self::execute`], with arguments that may be paths.
    pub fn run_with(
        &self,
        arguments: &[&OsStr],
        input: &[u8],
        limits: Limits,
        start: Start,
    ) -> Result<Outcome> {
        self.execute_with(
            Run { start, ..Run::new(input, limits) },
            arguments.iter().map(OsString::from).collect(),
        )
    }

    fn execute_with(&self, run: Run, arguments: Vec<OsString>) -> Result<Outcome> {
        interrupt::check()?;
        ulimits::check_input(run.input.len())?;
        let job = self.job(run, arguments);
        let mut outcome = self.supervised(run, &job).map_err(ulimits::with_likely_cause)?;
        ulimits::check_run(&outcome, run.limits)?;
        if let Some(origin) = &self.origin {
            outcome.stderr = origin.names.restore(&outcome.stderr);
        }
        if self.setup.confined_to.is_some() && matches!(outcome.termination, Termination::Crashed(_)) {
            let search_path = self.origin.as_ref().map_or(&[][..], |origin| origin.search_path);
            let refusal = confinement::refusal(&outcome.stderr, search_path);
            outcome.stderr.extend(refusal.as_ref().map(names::remark));
        }
        Ok(outcome.judged(run.limits))
    }

    fn job(&self, run: Run, arguments: Vec<OsString>) -> Job {
        let is_ours = self.origin.is_some();
        let command =
            if is_ours { worker::with_memory(&self.command, run.limits) } else { self.command.clone() };
        let mut job = Job { arguments, ..Job::new(command, run.limits) };
        job.output_file =
            run.output_file.filter(|name| self.scratch.is_some() && is_plain(name)).map(Into::into);
        if run.keeps_all_stderr {
            job.stderr_limit = ALL_STDERR;
        } else if self.setup.is_sanitized {
            job.stderr_limit = SANITIZER_STDERR;
        }
        job
    }

    fn supervised(&self, run: Run, job: &Job) -> Result<Outcome> {
        let is_simple = job.arguments.is_empty() && run.files.is_empty() && run.output_file.is_none();
        let suits =
            |kind| kind == ServerKind::Forking || (is_simple && run.input.len() <= LARGEST_SHARED_INPUT);
        if run.start == Start::Warm
            && self.setup.server.as_ref().is_some_and(|server| suits(server.kind))
            && let Some(outcome) = self.lend(Start::Warm, run, |worker| worker.run_warm(job, run.input))?
        {
            return Ok(outcome);
        }
        self.lend(Start::Cold, run, |worker| worker.run(job, run.input))
    }

    /// Lends `work` an idle worker, with the files of `run` in its folder.
    fn lend<T>(&self, start: Start, run: Run, work: impl FnOnce(&mut Worker) -> Result<T>) -> Result<T> {
        let pool = if start == Start::Warm { &self.warm } else { &self.cold };
        let idle = lock(pool).pop();
        let mut slot = idle.map_or_else(|| self.open(start), Ok)?;
        if let Some(folder) = &slot.folder {
            for (name, content) in run.files.iter().filter(|(name, _)| is_plain(name)) {
                scratch::save(&folder.join(name), content)?;
            }
        }
        let result = work(&mut slot.worker)?;
        if slot.worker.is_reusable() {
            lock(pool).push(slot);
        }
        Ok(result)
    }

    fn open(&self, start: Start) -> Result<Slot> {
        let mut setup = self.setup.clone();
        setup.server.take_if(|_| start == Start::Cold);
        let name = format!("run-{}", self.workers_opened.fetch_add(1, Ordering::Relaxed));
        let folder = self.scratch.as_ref().map(|scratch| scratch.subfolder(&name)).transpose()?;
        if let Some(folder) = &folder {
            setup.folder = folder.into();
            setup.environment.set_temporary_folder(folder.as_ref());
        }
        Ok(Slot { worker: Worker::open(&setup)?, folder })
    }
}

#[async_trait(?Send)]
impl Runner for Program {
    async fn run(&self, run: Run<'_>) -> Result<Outcome> {
        self.execute(run)
    }
}

impl From<Program> for Executable {
    fn from(program: Program) -> Self {
        Self { language: program.language, source: program.source().cloned(), runner: Arc::new(program) }
    }
}

/// Whether `name` stays inside a folder. It may have been read in the user's source.
fn is_plain(name: &str) -> bool {
    Path::new(name).file_name().is_some_and(|plain| plain == name)
        && name.len() <= 255
        && !name.contains('\0')
}
