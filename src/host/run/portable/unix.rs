//! A program in a process group of its own.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};

/// Dropping it ends every process in it.
pub struct Family {
    pub first: Child,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        Ok(Self { first: command.process_group(0).spawn()? })
    }

    /// A group does not tell.
    pub fn processor_time(&self) -> Duration {
        Duration::ZERO
    }

    /// A group does not tell.
    pub fn memory(&self) -> u64 {
        0
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        kill_process_group(Pid::from_child(&self.first), Signal::KILL).ok();
        self.first.kill().ok();
        self.first.wait().ok();
    }
}
