//! The process that starts a program, watches it, and leaves nothing of it behind.
//!
//! Its standard streams are the program's: a child inherits them, already in place.

use std::fs::{self, File};
use std::io::{self, PipeReader, Read};
use std::os::fd::{FromRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::process::ExitCode;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags};
use rustix::fs::OFlags;
use rustix::process::{Pid, Resource, Rlimit, Signal};

use super::fork_server::ForkServer;
use super::processes::{self, Exit};
use super::spawn::Spawner;
use super::watch::Watch;
use super::{Channel, Report, SOCKET_VARIABLE, wait_for};
use crate::host::run::worker::{self, Job, Role, Setup, Tail};
use crate::host::run::{Outcome, STACK, Termination};

/// Acts as a supervisor when this process was started as one. The first thing that `main` calls.
pub fn serve_if_asked() -> Option<ExitCode> {
    let socket: RawFd = std::env::var(SOCKET_VARIABLE).ok()?.parse().ok()?;
    if !fs::read_link(format!("/proc/self/fd/{socket}")).ok()?.to_string_lossy().starts_with("socket:") {
        return None;
    }
    // SAFETY: the descriptor is open, and nothing else in this process knows of it.
    let channel = Channel::new(unsafe { UnixStream::from_raw_fd(socket) });
    Some(if serve(channel).is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The test harness has a `main` of its own, so a supervisor in it must take over before that.
#[cfg(test)]
#[used]
#[unsafe(link_section = ".init_array")]
static SERVE_IN_TESTS: extern "C" fn() = {
    extern "C" fn serve_then_exit() {
        if serve_if_asked().is_some() {
            std::process::exit(0);
        }
    }
    serve_then_exit
};

fn serve(mut channel: Channel) -> io::Result<()> {
    let setup = channel.receive()?;
    let mut supervisor = Supervisor::new(setup, channel)?;
    let failure = loop {
        if let Err(failure) = supervisor.take_job() {
            break failure;
        }
    };
    processes::end_descendants();
    let hung_up = PollFd::new(supervisor.channel.socket(), PollFlags::HUP);
    let [dedale_is_dead] = wait_for([hung_up], Some(Duration::ZERO))?;
    if let Some(scratch) = supervisor.setup.scratch.filter(|_| dedale_is_dead) {
        // The last supervisor to get here has nobody still writing in it.
        fs::remove_dir_all(scratch)?;
    }
    if failure.kind() == io::ErrorKind::UnexpectedEof { Ok(()) } else { Err(failure) }
}

struct Supervisor {
    setup: Setup,
    channel: Channel,
    spawner: Spawner,
    fork_server: Option<ForkServer>,
    /// Readable when a child has ended.
    child_signals: File,
    stderr: Stderr,
}

impl Supervisor {
    fn new(setup: Setup, channel: Channel) -> io::Result<Self> {
        let child_signals = block_signals()?;
        rustix::thread::set_name(c"supervisor")?;
        rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
        keep_descriptors_private()?;
        std::env::set_current_dir(&setup.folder)?;
        for (resource, wanted) in [(Resource::Stack, STACK), (Resource::Core, 0)] {
            let maximum = rustix::process::getrlimit(resource).maximum;
            let current = Some(wanted.min(maximum.unwrap_or(wanted)));
            rustix::process::setrlimit(resource, Rlimit { current, maximum })?;
        }
        let (stderr, spawner) = (Stderr::capture(setup.role)?, Spawner::new(&setup)?);
        Ok(Self { setup, channel, spawner, fork_server: None, child_signals, stderr })
    }

    fn take_job(&mut self) -> io::Result<()> {
        let job: Job = self.channel.receive()?;
        let report = match self.start(&job) {
            Ok(pid) => {
                let outcome = self.follow(pid, &job)?;
                let is_clean = self.setup.role != Role::Program
                    || worker::empty_folder(self.setup.folder.as_ref()).is_ok();
                Report::Ran { outcome, is_clean }
            }
            Err(cause) => Report::CannotStart { errno: cause.raw_os_error().ok_or(cause)? },
        };
        self.channel.send(&report)
    }

    fn start(&mut self, job: &Job) -> io::Result<Pid> {
        if let (Some(command), None) = (&self.setup.fork_server, &self.fork_server) {
            self.fork_server = ForkServer::start(&mut self.spawner, command, &self.channel).ok();
            // A warning about the source is part of every cold run, so it opens every warm one.
            self.stderr.opening = Tail::default();
            self.stderr.restart();
            self.stderr.drain();
            if self.fork_server.is_some() {
                self.stderr.opening = self.stderr.tail.clone();
            } else {
                // An interpreter too old or too unusual to serve can still run the script cold.
                self.setup.fork_server = None;
                processes::end_descendants();
            }
        }
        self.stderr.restart();
        match &mut self.fork_server {
            Some(server) => server.fork(&job.arguments),
            None => self.spawner.spawn(job.command.iter().chain(&job.arguments), None),
        }
    }

    /// Waits for the end of the run, and brings it about if a limit is passed.
    fn follow(&mut self, pid: Pid, job: &Job) -> io::Result<Outcome> {
        let mut watch =
            Watch::new(pid, self.fork_server.as_ref().map(|server| server.pid), job.limits, &self.setup);
        let mut stopped_for = None;
        let exit = loop {
            if let Some(exit) = self.wait(pid, watch.until_next_look())? {
                break exit;
            }
            if let Some(limit) = watch.look_if_due() {
                stopped_for.get_or_insert(limit);
                rustix::process::kill_process(pid, Signal::KILL).ok();
            }
        };
        if exit.has_strays {
            self.fork_server = None;
            processes::end_descendants();
        }
        self.stderr.drain();
        // Python and plain executables die of it without a word.
        if watch.saw_stack_overflow(&exit) && !self.stderr.tail.text().contains("stack overflow") {
            self.stderr.tail.push(b"\nstack overflow\n");
        }
        Ok(Outcome {
            termination: stopped_for.unwrap_or(Termination::from(exit.status)),
            stdout: Vec::new(),
            stderr: self.stderr.tail.text(),
            cpu: exit.cpu.max(watch.cpu),
            peak_memory: exit.peak_memory.max(watch.peak_memory),
        })
    }

    /// Sleeps until there is news, for `timeout` at most.
    fn wait(&mut self, pid: Pid, timeout: Duration) -> io::Result<Option<Exit>> {
        let ending = match &mut self.fork_server {
            Some(server) if server.channel.has_pending() => return Ok(Some(server.exit())),
            Some(server) => server.channel.as_poll(),
            None => PollFd::new(&self.child_signals, PollFlags::IN),
        };
        let sources = [ending, PollFd::new(&self.stderr.pipe, PollFlags::IN), self.channel.as_poll()];
        let [may_have_ended, has_written, is_dismissed] = wait_for(sources, Some(timeout))?;
        if is_dismissed {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        if has_written {
            self.stderr.drain();
        }
        Ok(match &mut self.fork_server {
            _ if !may_have_ended => None,
            Some(server) => Some(server.exit()),
            None => {
                self.child_signals.read_exact(&mut [0; size_of::<libc::signalfd_siginfo>()])?;
                processes::reap(pid)
            }
        })
    }
}

/// The programs' standard error: a pipe that is always drained, of which the end is kept.
struct Stderr {
    pipe: PipeReader,
    buffer: Vec<u8>,
    opening: Tail,
    tail: Tail,
}

impl Stderr {
    fn capture(role: Role) -> io::Result<Self> {
        let (pipe, writer) = io::pipe()?;
        rustix::fs::fcntl_setfl(&pipe, OFlags::NONBLOCK)?;
        rustix::stdio::dup2_stderr(&writer)?;
        if role == Role::Compiler {
            rustix::stdio::dup2_stderr(io::stdout())?;
            // With no writer left, the pipe would wake every poll.
            std::mem::forget(writer);
        }
        let buffer = vec![0; rustix::pipe::fcntl_getpipe_size(&pipe)?];
        Ok(Self { pipe, buffer, opening: Tail::default(), tail: Tail::default() })
    }

    fn restart(&mut self) {
        self.tail.clone_from(&self.opening);
    }

    /// Takes what the pipe holds now and no more, so that a flood cannot keep us from the limits.
    fn drain(&mut self) {
        let length = self.pipe.read(&mut self.buffer).unwrap_or(0);
        self.tail.push(&self.buffer[..length]);
    }
}

/// Blocks every signal, and returns a file from which those of ended children can be read.
fn block_signals() -> io::Result<File> {
    // SAFETY: all zeroes is a valid signal set, the calls only use that set, and the descriptor is new.
    unsafe {
        let mut signals: libc::sigset_t = std::mem::zeroed();
        libc::sigfillset(&mut signals);
        libc::sigprocmask(libc::SIG_SETMASK, &signals, std::ptr::null_mut());
        // Were it ignored, children would vanish without a status.
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        libc::sigemptyset(&mut signals);
        libc::sigaddset(&mut signals, libc::SIGCHLD);
        match libc::signalfd(-1, &signals, libc::SFD_CLOEXEC) {
            -1 => Err(io::Error::last_os_error()),
            descriptor => Ok(File::from_raw_fd(descriptor)),
        }
    }
}

/// Keeps from programs our socket, and whatever dedale's own parent left open.
fn keep_descriptors_private() -> io::Result<()> {
    for descriptor in processes::numbered_entries("/proc/self/fd")?.filter(|&descriptor| descriptor > 2) {
        // SAFETY: setting this flag touches no memory, and fails harmlessly on a closed descriptor.
        unsafe { libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC) };
    }
    Ok(())
}
