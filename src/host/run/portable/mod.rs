//! A worker for the systems other than Linux. It starts every program cold and confines none.
//!
//! A `Family` is a program with all that it starts: a job object on Windows, a process group elsewhere. Only
//! the first tells its processor time and memory. Without them, the clock is timed and memory is not judged.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitCode};
use std::thread;
use std::time::{Duration, Instant};

use family::Family;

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
        // Sleep cannot be told from a wait for a core.
        let allowed = job.limits.cpu.saturating_add(job.idle_limit());
        let mut peak_memory = 0;
        let (termination, cpu) = loop {
            let status = family.first.try_wait()?;
            // Ctrl-C reaches the program too, whose end is then no crash.
            interrupt::check()?;
            let (cpu, memory) = (family.processor_time(), family.memory());
            peak_memory = memory.max(peak_memory);
            if let Some(status) = status {
                break (Termination::from(status), cpu);
            } else if stdout.metadata()?.len() > OUTPUT_LIMIT || stderr.metadata()?.len() > 64 * OUTPUT_LIMIT
            {
                break (Termination::OutputLimit, cpu);
            } else if peak_memory > job.limits.memory {
                break (Termination::MemoryLimit, cpu);
            } else if cpu > job.limits.cpu || started.elapsed().saturating_sub(cpu) > allowed {
                break (Termination::TimeLimit, cpu);
            }
            thread::sleep(
                (started.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        };
        let cpu = if cpu.is_zero() { started.elapsed().min(job.limits.cpu) } else { cpu };
        drop(family);
        let folder = self.setup.folder.as_ref();
        let stdout = read_from(&mut worker::output_file(job, folder).unwrap_or(stdout), 0)?;
        self.is_clean = self.setup.role != Role::Program || worker::empty_folder(folder).is_ok();

        let mut tail = Tail::new(job.stderr_limit);
        let near_end = stderr.metadata()?.len().saturating_sub(job.stderr_limit as u64 + 1);
        tail.push(&read_from(&mut stderr, near_end)?);
        Ok(Outcome { termination, stdout, stderr: tail.text(), is_stderr_cut: tail.is_cut, cpu, peak_memory })
    }
}

fn read_from(file: &mut File, start: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(OUTPUT_LIMIT + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
