//! A program that is ready to run, with its scratch folder and its idle workers.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use async_trait::async_trait;

use super::names::{self, Names};
use super::scratch::{self, Scratch};
use super::system::Worker;
use super::toolchain::Toolchain;
use super::worker::{self, Job, ServerKind, Setup, Tail, USUAL_STDERR};
use super::{MIB, confinement, interrupt, ulimits};
use crate::engine::batch::lock;
use crate::engine::error::Result;
use crate::engine::executable::Executable;
use crate::engine::language::{Language, LanguageId, messages};
use crate::engine::program::{Crash, Limits, Outcome, Run, Runner, Source, Start, Termination};

/// Above this, time and memory matter more than the start, and a shared runtime would misjudge both.
const LARGEST_SHARED_INPUT: usize = 32 << 10;
const ALL_STDERR: usize = MIB as usize;
/// A sanitizer names the cause at the head of a long report.
const SANITIZER_STDERR: usize = 64 << 10;
/// The exit status of a search for a repeated state that has found one.
const REPEATS: i32 = 213;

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
    pub toolchain: &'static Toolchain,
    pub repeat_finder: Option<Vec<OsString>>,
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

    /// [`Runner::run`], for a caller that may block. A command runs in the user's folder, so it gets no files.
    pub(super) fn execute(&self, run: Run) -> Result<Outcome> {
        interrupt::check()?;
        ulimits::check_input(run.input.len())?;
        let job = self.job(run);
        let mut outcome = self.supervised(run, &job).map_err(ulimits::with_likely_cause)?;
        ulimits::check_run(&outcome, run.limits)?;
        let has_crashed = matches!(outcome.termination, Termination::Crashed(_));
        if let Some(origin) = &self.origin {
            if has_crashed {
                origin.toolchain.check_crash(&outcome.stderr)?;
            }
            if self.has_long_traces() {
                let mut tail = Tail::new(if run.keeps_all_stderr { ALL_STDERR } else { USUAL_STDERR });
                tail.push(messages::shortened(&outcome.stderr).as_bytes());
                outcome.stderr = tail.text();
                outcome.is_stderr_cut |= tail.is_cut;
            }
            outcome.stderr = origin.names.restore(&outcome.stderr);
        }
        if has_crashed && self.setup.confined_to.is_some() {
            let search_path = self.origin.as_ref().map_or(&[][..], |origin| &origin.toolchain.search_path);
            let refusal = confinement::refusal(&outcome.stderr, search_path);
            outcome.stderr.extend(refusal.as_ref().map(names::remark));
        }
        Ok(outcome.judged(run.limits))
    }

    /// Whether a crash names its cause first, and then says so much that the cause would be dropped.
    fn has_long_traces(&self) -> bool {
        let id = self.language.filter(|_| self.origin.is_some()).map(|language| language.id);
        matches!(id, Some(LanguageId::Go | LanguageId::CSharp))
    }

    fn job(&self, run: Run) -> Job {
        let arguments = run.arguments.iter().map(OsString::from).collect();
        let is_ours = self.origin.is_some();
        let command =
            if is_ours { worker::with_memory(&self.command, run.limits) } else { self.command.clone() };
        let mut job = Job { arguments, ..Job::new(command, run.limits) };
        job.output_file =
            run.output_file.filter(|name| self.scratch.is_some() && is_plain(name)).map(Into::into);
        if run.keeps_all_stderr || self.has_long_traces() {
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

    async fn repeats_its_state(&self, input: &[u8], limits: Limits) -> Result<bool> {
        let finder = self.origin.as_ref().and_then(|origin| origin.repeat_finder.clone());
        let Some(job) = finder.map(|finder| Job::new(finder, limits)) else { return Ok(false) };
        let outcome = self.lend(Start::Cold, Run::new(input, limits), |worker| worker.run(&job, input))?;
        Ok(outcome.termination == Termination::Crashed(Crash::Code(REPEATS)))
    }
}

impl From<Program> for Executable {
    fn from(program: Program) -> Self {
        let source = program.origin.as_ref().map(|origin| origin.source.clone());
        Self { language: program.language, source, runner: Arc::new(program) }
    }
}

/// Whether `name` stays inside a folder. It may have been read in the user's source.
fn is_plain(name: &str) -> bool {
    Path::new(name).file_name().is_some_and(|plain| plain == name)
        && name.len() <= 255
        && !name.contains('\0')
}
