//! What dedale, a supervisor and a server say to each other, and waiting for it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags};
use rustix::io::Errno;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::engine::program::Outcome;

/// Set for a supervisor, to the descriptor of its socket.
pub const SOCKET_VARIABLE: &str = "DEDALE_SUPERVISOR";
/// More than any message needs. A program that shares its server can write on its socket.
const LONGEST_LINE: u64 = 16 << 20;

/// The supervisor's answer to a job.
#[derive(Serialize, Deserialize)]
pub enum Report {
    /// The outcome lacks the output, which is in the shared file. There is none if a server declined the run.
    Ran {
        outcome: Option<Outcome>,
        is_clean: bool,
    },
    CannotStart {
        errno: i32,
    },
}

/// One end of a socket that carries lines.
pub struct Channel(BufReader<UnixStream>);

impl Channel {
    pub fn new(socket: UnixStream) -> Self {
        Self(BufReader::new(socket))
    }

    pub fn socket(&self) -> &UnixStream {
        self.0.get_ref()
    }

    pub fn as_poll(&self) -> PollFd<'_> {
        PollFd::new(self.socket(), PollFlags::IN)
    }

    /// Whether something has been read ahead, which a poll would not see.
    pub fn has_pending(&self) -> bool {
        !self.0.buffer().is_empty()
    }

    pub fn line(&mut self) -> io::Result<String> {
        let mut line = String::new();
        (&mut self.0).take(LONGEST_LINE).read_line(&mut line)?;
        if line.ends_with('\n') { Ok(line) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
    }

    pub fn send(&self, message: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(message)?;
        line.push(b'\n');
        self.socket().write_all(&line)
    }

    pub fn receive<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        Ok(serde_json::from_str(&self.line()?)?)
    }
}

/// Sleeps until one of `sources` has news, and says which do. None does after a timeout or a signal.
pub fn wait_for<const N: usize>(
    mut sources: [PollFd; N],
    timeout: Option<Duration>,
) -> io::Result<[bool; N]> {
    let timeout = timeout.and_then(|timeout| timeout.try_into().ok());
    match rustix::event::poll(&mut sources, timeout.as_ref()) {
        Ok(_) | Err(Errno::INTR) => Ok(sources.map(|source| !source.revents().is_empty())),
        Err(errno) => Err(errno.into()),
    }
}
