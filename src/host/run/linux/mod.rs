//! A worker on Linux: a supervisor process, and two files in memory for the program's input and output.
//!
//! The supervisor is dedale itself, started again. Being a process of its own, it is small, so a
//! program's peak memory does not start from dedale's; it adopts the program's orphans; and it is still
//! there to end them if dedale is killed. The two speak in lines of JSON over a socket.

mod channel;
mod processes;
mod sandbox;
mod server;
mod spawn;
mod stderr;
mod supervisor;
mod syscalls;
mod watch;

use std::fs::File;
use std::io::{self, Seek};
use std::net::Shutdown;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use channel::{Channel, Report, SOCKET_VARIABLE, wait_for};
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::io::FdFlags;
pub use sandbox::confinement_available;
pub use supervisor::serve_if_asked;

use super::interrupt;
use super::worker::{self, Job, Setup};
use crate::engine::error::{Error, Result};
use crate::engine::program::{OUTPUT_LIMIT, Outcome};

/// How soon a wait notices Ctrl-C.
const INTERRUPT_DELAY: Duration = Duration::from_millis(25);

pub struct Worker {
    supervisor: Child,
    channel: Channel,
    input: File,
    output: File,
    is_clean: bool,
}

impl Worker {
    pub fn open(setup: &Setup) -> Result<Self> {
        Self::start(setup).map_err(lost)
    }

    fn start(setup: &Setup) -> io::Result<Self> {
        let in_memory = |name| memfd_create(name, MemfdFlags::CLOEXEC).map(File::from);
        let (input, output) = (in_memory("input")?, in_memory("output")?);
        let (ours, theirs) = UnixStream::pair()?;
        let socket = theirs.as_raw_fd();
        let mut command = Command::new("/proc/self/exe");
        // Not named dedale, so that killing dedale by name leaves it to clean up.
        command.arg0("supervisor").env(SOCKET_VARIABLE, socket.to_string());
        command.stdin(input.try_clone()?).stdout(output.try_clone()?).stderr(Stdio::null());
        // SAFETY: the closure makes two system calls and allocates nothing, and `theirs` is still open.
        unsafe {
            command.pre_exec(move || {
                // Away from the terminal, and from the signals sent to dedale's process group.
                rustix::process::setsid()?;
                Ok(rustix::io::fcntl_setfd(BorrowedFd::borrow_raw(socket), FdFlags::empty())?)
            });
        }
        let worker =
            Self { supervisor: command.spawn()?, channel: Channel::new(ours), input, output, is_clean: true };
        drop(theirs);
        worker.channel.send(setup)?;
        Ok(worker)
    }

    pub fn is_reusable(&self) -> bool {
        self.is_clean
    }

    /// For a worker that has no server.
    pub fn run(&mut self, job: &Job, input: &[u8]) -> Result<Outcome> {
        self.run_warm(job, input)?.ok_or_else(|| lost(io::ErrorKind::InvalidData.into()))
    }

    /// `None` if the server declines the run, which must then be made cold.
    pub fn run_warm(&mut self, job: &Job, input: &[u8]) -> Result<Option<Outcome>> {
        self.load(input)?;
        self.channel.send(job).map_err(lost)?;
        while !wait_for([self.channel.as_poll()], Some(INTERRUPT_DELAY))?[0] {
            interrupt::check()?;
        }
        let report = self.channel.receive();
        interrupt::check()?;
        match report.map_err(lost)? {
            Report::Ran { outcome, is_clean } => {
                self.is_clean = is_clean;
                let Some(mut outcome) = outcome else { return Ok(None) };
                outcome.stdout = vec![0; self.output.metadata()?.len().min(OUTPUT_LIMIT + 1) as usize];
                self.output.read_exact_at(&mut outcome.stdout, 0)?;
                Ok(Some(outcome))
            }
            Report::CannotStart { errno } => {
                Err(worker::cannot_start(&job.command[0], io::Error::from_raw_os_error(errno)))
            }
        }
    }

    /// The program shares these files' positions with us, so rewinding ours rewinds its own.
    fn load(&mut self, input: &[u8]) -> io::Result<()> {
        self.input.write_all_at(input, 0)?;
        self.input.set_len(input.len() as u64)?;
        self.input.rewind()?;
        self.output.set_len(0)?;
        self.output.rewind()
    }
}

impl Drop for Worker {
    /// Closing only half of the socket tells the supervisor that dedale is alive and will tidy up.
    fn drop(&mut self) {
        self.channel.socket().shutdown(Shutdown::Write).ok();
        self.supervisor.wait().ok();
    }
}

fn lost(cause: io::Error) -> Error {
    Error::fault(text!(
        "the process that supervises the program has failed: {why}",
        "le processus qui surveille le programme a échoué : {why}",
        why = Error::from(cause).message
    ))
}
