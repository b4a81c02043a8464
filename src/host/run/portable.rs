//! A worker for any system, made of what the standard library offers.
//!
//! It has no view of processor time or memory, so it times the clock, allows the limit plus the time that
//! a program may sleep, and leaves memory unjudged. It starts every program cold and confines none.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Child, Command, ExitCode};
use std::thread;
use std::time::{Duration, Instant};

use super::confinement::{self, Enforced};
use super::interrupt;
use super::worker::{self, Job, Role, Setup, Tail};
use crate::engine::error::Result;
use crate::engine::program::{OUTPUT_LIMIT, Outcome, Termination};
use crate::text::Text;

/// There are no supervisors here.
#[cfg_attr(target_os = "linux", expect(dead_code, reason = "Linux builds this file only to test it"))]
pub fn serve_if_asked() -> Option<ExitCode> {
    None
}

pub fn confinement_available() -> Result<Enforced> {
    Err(confinement::unavailable(Text::new("it is not Linux", "ce n'est pas Linux")))
}

pub struct Worker {
    setup: Setup,
    is_clean: bool,
}

impl Worker {
    pub fn open(setup: &Setup) -> Result<Self> {
        Ok(Self { setup: setup.clone(), is_clean: true })
    }

    pub fn is_reusable(&self) -> bool {
        self.is_clean
    }

    /// There are no servers here.
    pub fn run_warm(&mut self, _: &Job, _: &[u8]) -> Result<Option<Outcome>> {
        Ok(None)
    }

    pub fn run(&mut self, job: &Job, input: &[u8]) -> Result<Outcome> {
        // Files, unlike pipes, need no thread to keep them moving.
        let (mut stdin, stdout, mut stderr) =
            (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input)?;
        stdin.rewind()?;
        let mut command = Command::new(&job.command[0]);
        command.args(&job.command[1..]).args(&job.arguments).current_dir(&self.setup.folder);
        command.env_clear().envs(self.setup.environment.0.iter().cloned());
        let complaints = if self.setup.role == Role::Compiler { &stdout } else { &stderr };
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(complaints.try_clone()?);
        let mut family =
            Family::start(&mut command).map_err(|cause| worker::cannot_start(&job.command[0], cause))?;

        let started = Instant::now();
        let allowed = job.limits.cpu.saturating_add(job.idle_limit());
        let termination = loop {
            interrupt::check()?;
            if let Some(status) = family.0.try_wait()? {
                break Termination::from(status);
            } else if stdout.metadata()?.len() > OUTPUT_LIMIT || stderr.metadata()?.len() > 64 * OUTPUT_LIMIT
            {
                break Termination::OutputLimit;
            } else if started.elapsed() > allowed {
                break Termination::TimeLimit;
            }
            thread::sleep(
                (started.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        };
        let cpu = started.elapsed().min(job.limits.cpu);
        drop(family);
        let folder = self.setup.folder.as_ref();
        let stdout = read_from(&mut worker::output_file(job, folder).unwrap_or(stdout), 0)?;
        self.is_clean = self.setup.role != Role::Program || worker::empty_folder(folder).is_ok();

        let mut tail = Tail::new(job.stderr_limit);
        let near_end = stderr.metadata()?.len().saturating_sub(job.stderr_limit as u64 + 1);
        tail.push(&read_from(&mut stderr, near_end)?);
        Ok(Outcome {
            termination,
            stdout,
            stderr: tail.text(),
            is_stderr_cut: tail.is_cut,
            cpu,
            peak_memory: 0,
        })
    }
}

fn read_from(file: &mut File, start: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(OUTPUT_LIMIT + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A process and, on Unix, its process group. Dropping it ends them.
struct Family(Child);

impl Family {
    fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn().map(Self)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            kill_process_group(Pid::from_child(&self.0), Signal::KILL).ok();
        }
        self.0.kill().ok();
        self.0.wait().ok();
    }
}
