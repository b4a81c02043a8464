//! Starting a process without copying the supervisor.
//!
//! The child borrows the supervisor's memory until it calls `execve`, as with `vfork`. The standard
//! library does this only for a child that needs no preparation, and ours must die with its parent and
//! may have to enter a sandbox.

use std::ffi::{CString, OsString, c_char, c_int, c_void};
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::unix::ffi::OsStrExt;
use std::time::Duration;

use rustix::process::{Pid, Signal, WaitOptions};

use super::sandbox::Sandbox;
use crate::host::run::worker::{ServerKind, Setup};

/// Where a server expects its socket.
const SERVER_DESCRIPTOR: c_int = 3;

pub struct Spawner {
    environment: Strings,
    sandbox: Option<Sandbox>,
    /// The child's stack, of a type that aligns it.
    stack: Vec<u128>,
}

impl Spawner {
    pub fn new(setup: &Setup) -> io::Result<Self> {
        let variables =
            setup.environment.0.iter().map(|(name, value)| [name.as_bytes(), value.as_bytes()].join(&b'='));
        Ok(Self {
            environment: Strings::new(variables)?,
            sandbox: setup.confined_to.is_some().then(|| Sandbox::new(setup)).transpose()?,
            stack: vec![0; 16 << 10],
        })
    }

    pub fn confines(&self) -> bool {
        self.sandbox.is_some()
    }

    /// The filter that a fork server's forks must apply, which is empty when unconfined.
    pub fn filter_for_forks(&self) -> Vec<u8> {
        self.sandbox.as_ref().map(|sandbox| sandbox.filter.to_bytes()).unwrap_or_default()
    }

    /// A `server` gets its socket, and adopts orphans.
    pub fn spawn<'a>(
        &mut self,
        command: impl IntoIterator<Item = &'a OsString>,
        server: Option<(ServerKind, BorrowedFd)>,
    ) -> io::Result<Pid> {
        let command = Strings::new(command.into_iter().map(|word| word.as_bytes().to_vec()))?;
        // A file that was just written stays busy while any fork of its writer has yet to call `execve`.
        for _ in 0..100 {
            match self.try_spawn(&command, server) {
                Err(cause) if cause.kind() == io::ErrorKind::ExecutableFileBusy => {
                    std::thread::sleep(Duration::from_millis(5));
                }
                result => return result,
            }
        }
        self.try_spawn(&command, server)
    }

    fn try_spawn(&mut self, command: &Strings, server: Option<(ServerKind, BorrowedFd)>) -> io::Result<Pid> {
        extern "C" fn enter(child: *mut c_void) -> c_int {
            // SAFETY: this is the `Child` below, whose owner is suspended.
            let child = unsafe { &mut *child.cast::<Child>() };
            child.failure = Some(child.become_program());
            1
        }
        let Self { environment, sandbox, stack } = self;
        let mut child = Child { command, environment, sandbox: sandbox.as_mut(), server, failure: None };
        let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
        // SAFETY: the child has a stack of its own. This process has one thread, with every signal blocked,
        // which sleeps until the child has left its memory: the child may use it, even the allocator.
        let pid = unsafe {
            libc::clone(enter, stack.as_mut_ptr_range().end.cast(), flags, (&raw mut child).cast())
        };
        let pid = Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error)?;
        let Some(failure) = child.failure else { return Ok(pid) };
        rustix::process::waitpid(Some(pid), WaitOptions::empty())?;
        Err(failure)
    }
}

struct Child<'a> {
    command: &'a Strings,
    environment: &'a Strings,
    sandbox: Option<&'a mut Sandbox>,
    server: Option<(ServerKind, BorrowedFd<'a>)>,
    failure: Option<io::Error>,
}

impl Child<'_> {
    /// Returns only if it fails.
    fn become_program(&mut self) -> io::Error {
        if let Err(cause) = self.prepare() {
            return cause;
        }
        let (command, environment) = (&self.command.pointers, &self.environment.pointers);
        // SAFETY: all zeroes is the empty signal set, and both lists are of C strings and end with a null.
        unsafe {
            libc::signal(libc::SIGPIPE, libc::SIG_DFL);
            libc::sigprocmask(libc::SIG_SETMASK, &std::mem::zeroed(), std::ptr::null_mut());
            libc::execve(command[0], command.as_ptr(), environment.as_ptr());
        }
        io::Error::last_os_error()
    }

    fn prepare(&mut self) -> io::Result<()> {
        rustix::process::setpgid(None, None)?;
        rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
        if let Some((_, socket)) = self.server {
            rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
            // SAFETY: the child has its own table of descriptors, and no use for the one replaced.
            unsafe {
                libc::dup2(socket.as_raw_fd(), SERVER_DESCRIPTOR);
                libc::fcntl(SERVER_DESCRIPTOR, libc::F_SETFD, 0);
            }
        }
        let Some(sandbox) = &mut self.sandbox else { return Ok(()) };
        sandbox.enter()?;
        // A fork server runs none of the script. Each of its forks applies the filter before it does.
        if matches!(self.server, Some((ServerKind::Forking, _))) { Ok(()) } else { sandbox.filter.apply() }
    }
}

/// A list of strings as `execve` takes it.
struct Strings {
    pointers: Vec<*const c_char>,
    _owner: Vec<CString>,
}

impl Strings {
    fn new(strings: impl Iterator<Item = Vec<u8>>) -> io::Result<Self> {
        let owner: Vec<_> = strings.map(CString::new).collect::<Result<_, _>>()?;
        let pointers = owner.iter().map(|string| string.as_ptr()).chain([std::ptr::null()]).collect();
        Ok(Self { pointers, _owner: owner })
    }
}
