//! The programs' standard error: a pipe that the supervisor always drains, and of which it keeps the end.

use std::io::{self, PipeReader, Read};

use rustix::event::{PollFd, PollFlags};
use rustix::fs::OFlags;

use crate::host::run::worker::{Role, Tail};

pub struct Stderr {
    pipe: PipeReader,
    buffer: Vec<u8>,
    /// What every run is taken to start with.
    opening: Vec<u8>,
    pub tail: Tail,
}

impl Stderr {
    /// Replaces the supervisor's own, which its children inherit.
    pub fn capture(role: Role) -> io::Result<Self> {
        let (pipe, writer) = io::pipe()?;
        rustix::fs::fcntl_setfl(&pipe, OFlags::NONBLOCK)?;
        rustix::stdio::dup2_stderr(&writer)?;
        if role == Role::Compiler {
            rustix::stdio::dup2_stderr(io::stdout())?;
            // With no writer left, the pipe would wake every poll.
            std::mem::forget(writer);
        }
        let buffer = vec![0; rustix::pipe::fcntl_getpipe_size(&pipe)?];
        Ok(Self { pipe, buffer, opening: Vec::new(), tail: Tail::new(0) })
    }

    pub fn as_poll(&self) -> PollFd<'_> {
        PollFd::new(&self.pipe, PollFlags::IN)
    }

    /// Takes what a server said as it started. A warning about the source is part of every cold run, so it
    /// opens every warm one.
    pub fn keep_opening(&mut self) {
        let length = self.pipe.read(&mut self.buffer).unwrap_or(0);
        self.opening = self.buffer[..length].to_vec();
    }

    pub fn restart(&mut self, limit: usize) {
        self.tail = Tail::new(limit);
        self.tail.push(&self.opening);
    }

    /// Takes what the pipe holds now and no more, so that a flood cannot keep us from the limits.
    pub fn drain(&mut self) {
        let length = self.pipe.read(&mut self.buffer).unwrap_or(0);
        self.tail.push(&self.buffer[..length]);
    }
}
