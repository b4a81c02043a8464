//! The process that starts a program, watches it, and leaves nothing of it behind.
//!
//! Its standard streams are the program's: a child inherits them, already in place.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::os::fd::{AsFd, FromRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::process::ExitCode;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags};
use rustix::process::{Pid, Resource, Rlimit, Signal};

use super::channel::{Channel, Report, SOCKET_VARIABLE, wait_for};
use super::processes::{self, Exit};
use super::server::RunningServer;
use super::spawn::Spawner;
use super::stderr::Stderr;
use super::watch::Watch;
use crate::engine::program::{Crash, OUTPUT_LIMIT, Outcome, Termination};
use crate::host::run::STACK;
use crate::host::run::worker::{self, Job, Role, ServerKind, Setup};

/// A server that must be replaced this often costs more than it saves.
const FEWEST_RUNS_PER_START: u32 = 4;
const FREE_STARTS: u32 = 3;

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
    server: Option<RunningServer>,
    server_starts: u32,
    warm_runs: u32,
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
        Ok(Self {
            setup,
            channel,
            spawner,
            server: None,
            server_starts: 0,
            warm_runs: 0,
            child_signals,
            stderr,
        })
    }

    fn take_job(&mut self) -> io::Result<()> {
        let job: Job = self.channel.receive()?;
        let outcome = if self.setup.server.is_some() {
            self.run_warm(&job)?
        } else {
            self.stderr.restart(job.stderr_limit);
            match self.spawner.spawn(job.command.iter().chain(&job.arguments), None) {
                Ok(pid) => Some(self.follow(pid, &job)?),
                Err(cause) => {
                    return self
                        .channel
                        .send(&Report::CannotStart { errno: cause.raw_os_error().ok_or(cause)? });
                }
            }
        };
        let folder = self.setup.folder.as_ref();
        if let Some(file) = worker::output_file(&job, folder) {
            replace_output(file)?;
        }
        let is_clean = self.setup.role != Role::Program || worker::empty_folder(folder).is_ok();
        self.channel.send(&Report::Ran { outcome, is_clean })
    }

    /// `None` if the run must be made cold.
    fn run_warm(&mut self, job: &Job) -> io::Result<Option<Outcome>> {
        if !self.server.as_ref().is_some_and(|server| server.suits(job.limits)) {
            self.replace_server(job);
        }
        let Some(server) = &mut self.server else { return Ok(None) };
        let is_shared = server.kind == ServerKind::Shared;
        self.stderr.restart(job.stderr_limit);
        let Ok(pid) = server.begin(&job.arguments) else {
            self.end_strays();
            return Ok(None);
        };
        self.warm_runs += 1;
        let outcome = self.follow(pid, job)?;
        // A shared server's memory is not the program's alone.
        let is_unsure =
            outcome.peak_memory > job.limits.memory || outcome.termination == Termination::MemoryLimit;
        let was_declined = outcome.termination == Termination::Crashed(Crash::Signal(libc::SIGKILL));
        Ok((!is_shared || !(is_unsure || was_declined)).then_some(outcome))
    }

    /// Leaves none if the runtime is too old or too unusual to serve, or if the program wears servers out.
    fn replace_server(&mut self, job: &Job) {
        self.end_strays();
        let is_worthwhile = self.server_starts < FREE_STARTS + self.warm_runs / FEWEST_RUNS_PER_START;
        let Some(server) = &self.setup.server else { return };
        if !is_worthwhile && (server.kind == ServerKind::Shared || self.warm_runs == 0) {
            return;
        }
        self.server_starts += 1;
        self.server = RunningServer::start(&mut self.spawner, server, job.limits, &self.channel).ok();
        self.stderr.keep_opening();
        if self.server.is_none() {
            self.end_strays();
        }
    }

    fn end_strays(&mut self) {
        self.server = None;
        processes::end_descendants();
    }

    /// Waits for the end of the run, and brings it about if a limit is passed.
    fn follow(&mut self, pid: Pid, job: &Job) -> io::Result<Outcome> {
        let mut watch = Watch::new(pid, self.server.as_ref(), job, &self.setup);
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
            self.end_strays();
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
            is_stderr_cut: self.stderr.tail.is_cut,
            cpu: exit.cpu.max(watch.cpu),
            peak_memory: exit.peak_memory.max(watch.peak_memory),
        })
    }

    /// Sleeps until there is news, for `timeout` at most.
    fn wait(&mut self, pid: Pid, timeout: Duration) -> io::Result<Option<Exit>> {
        let ending = match &mut self.server {
            Some(server) if server.channel.has_pending() => return Ok(Some(server.exit())),
            Some(server) => server.channel.as_poll(),
            None => PollFd::new(&self.child_signals, PollFlags::IN),
        };
        let sources = [ending, self.stderr.as_poll(), self.channel.as_poll()];
        let [may_have_ended, has_written, is_dismissed] = wait_for(sources, Some(timeout))?;
        if is_dismissed {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        if has_written {
            self.stderr.drain();
        }
        Ok(match &mut self.server {
            _ if !may_have_ended => None,
            Some(server) => Some(server.exit()),
            None => {
                self.child_signals.read_exact(&mut [0; size_of::<libc::signalfd_siginfo>()])?;
                processes::reap(pid)
            }
        })
    }
}

/// Puts the content of `file` in place of what the program printed.
fn replace_output(file: File) -> io::Result<()> {
    let mut output = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    output.set_len(0)?;
    output.rewind()?;
    io::copy(&mut file.take(OUTPUT_LIMIT + 1), &mut output).map(drop)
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
