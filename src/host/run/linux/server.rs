//! The supervisor's side of a runtime that has already started.
//!
//! A server has a socket as its descriptor 3, and says `ready` on it. `support/fork_server.py` describes what
//! a forking one says then. A shared one reads a byte for each run, and answers with a line:
//!
//! - `done STATUS`: the run ended with this exit status;
//! - `last STATUS`: the same, but it left something behind, so the server must be replaced;
//! - `cold`: the program did something that the server cannot imitate.

use std::ffi::OsString;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use super::channel::{Channel, wait_for};
use super::processes::{self, Exit};
use super::spawn::Spawner;
use crate::engine::program::Limits;
use crate::host::run::worker::{self, Server, ServerKind};

const LONGEST_START: Duration = Duration::from_secs(20);

pub struct RunningServer {
    pub kind: ServerKind,
    pub pid: Pid,
    pub channel: Channel,
    /// The limit that it was told of when it started.
    memory: u64,
    /// What a shared server had used before the present run.
    pub cpu_before: Duration,
    /// Whether it is stopped between runs, when nobody watches what a confined program may have left going.
    is_paused_between_runs: bool,
}

impl RunningServer {
    /// Gives up early if `dedale` dismisses the supervisor.
    pub fn start(
        spawner: &mut Spawner,
        server: &Server,
        limits: Limits,
        dedale: &Channel,
    ) -> io::Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        let command = worker::with_memory(&server.command, limits);
        let mut running = Self {
            kind: server.kind,
            pid: spawner.spawn(&command, Some((server.kind, theirs.as_fd())))?,
            channel: Channel::new(ours),
            memory: limits.memory,
            cpu_before: Duration::ZERO,
            is_paused_between_runs: server.kind == ServerKind::Shared && spawner.confines(),
        };
        drop(theirs);
        match server.kind {
            ServerKind::Forking => running.send(&spawner.filter_for_forks())?,
            // The program could write half a line, or fill the socket.
            ServerKind::Shared => running.channel.socket().set_nonblocking(true)?,
        }
        let [has_spoken, _] = wait_for([running.channel.as_poll(), dedale.as_poll()], Some(LONGEST_START))?;
        if !has_spoken {
            return Err(io::ErrorKind::TimedOut.into());
        }
        running.channel.line()?;
        Ok(running)
    }

    pub fn suits(&self, limits: Limits) -> bool {
        self.kind == ServerKind::Forking || self.memory == limits.memory
    }

    /// Starts a run, and gives the process to watch.
    pub fn begin(&mut self, arguments: &[OsString]) -> io::Result<Pid> {
        if self.kind == ServerKind::Shared {
            self.cpu_before = processes::cpu_time(self.pid)?;
            self.channel.socket().write_all(b"\n")?;
            self.signal_if_paused(Signal::CONT);
            return Ok(self.pid);
        }
        let arguments: Vec<u8> =
            arguments.iter().flat_map(|word| word.as_bytes().iter().chain(&[0])).copied().collect();
        self.send(&arguments)?;
        Pid::from_raw(self.channel.receive()?).ok_or(io::ErrorKind::InvalidData.into())
    }

    fn send(&self, message: &[u8]) -> io::Result<()> {
        self.channel.socket().write_all(&[&(message.len() as u32).to_le_bytes(), message].concat())
    }

    fn signal_if_paused(&self, signal: Signal) {
        if self.is_paused_between_runs {
            kill_process(self.pid, signal).ok();
        }
    }

    /// How the run ended. If it has strays, the server is ended with them.
    pub fn exit(&mut self) -> Exit {
        let line = self.channel.line().unwrap_or_default();
        match self.kind {
            ServerKind::Forking => fork_exit(&line),
            ServerKind::Shared => self.shared_exit(line.trim_end()),
        }
    }

    /// A run that was declined, or whose server died, is given as killed.
    fn shared_exit(&self, answer: &str) -> Exit {
        self.signal_if_paused(Signal::STOP);
        let (word, code) = answer.split_once(' ').unwrap_or((answer, ""));
        let code = code.parse::<i32>().ok();
        let resident = processes::resident(self.pid).unwrap_or(0);
        Exit {
            status: ExitStatus::from_raw(code.map_or(libc::SIGKILL, |code| (code & 0xFF) << 8)),
            cpu: processes::cpu_time(self.pid).unwrap_or_default().saturating_sub(self.cpu_before),
            peak_memory: resident,
            // The garbage of this run must not count against the next.
            has_strays: !matches!(word, "done" | "cold") || resident > self.memory / 4 * 3,
        }
    }
}

/// If the server has died, the fork is a stray that is about to be killed.
fn fork_exit(line: &str) -> Exit {
    let numbers: Vec<u64> = line.split_whitespace().filter_map(|number| number.parse().ok()).collect();
    let [status, microseconds, peak_kib, has_strays] =
        numbers.try_into().unwrap_or([libc::SIGKILL as u64, 0, 0, 1]);
    Exit {
        status: ExitStatus::from_raw(status as i32),
        cpu: Duration::from_micros(microseconds),
        peak_memory: peak_kib << 10,
        has_strays: has_strays != 0,
    }
}
