//! The supervisor's side of a warm interpreter. `support/fork_server.py` describes what they say.

use std::ffi::OsString;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use rustix::process::Pid;

use super::processes::Exit;
use super::spawn::Spawner;
use super::{Channel, wait_for};

const LONGEST_START: Duration = Duration::from_secs(20);

pub struct ForkServer {
    pub pid: Pid,
    pub channel: Channel,
}

impl ForkServer {
    /// Gives up early if `dedale` dismisses the supervisor.
    pub fn start(spawner: &mut Spawner, command: &[OsString], dedale: &Channel) -> io::Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        let mut server =
            Self { pid: spawner.spawn(command, Some(theirs.as_fd()))?, channel: Channel::new(ours) };
        drop(theirs);
        server.send(&spawner.filter_for_forks())?;
        let [has_spoken, _] = wait_for([server.channel.as_poll(), dedale.as_poll()], Some(LONGEST_START))?;
        if !has_spoken {
            return Err(io::ErrorKind::TimedOut.into());
        }
        server.channel.line()?;
        Ok(server)
    }

    pub fn fork(&mut self, arguments: &[OsString]) -> io::Result<Pid> {
        let arguments: Vec<u8> =
            arguments.iter().flat_map(|word| word.as_bytes().iter().chain(&[0])).copied().collect();
        self.send(&arguments)?;
        Pid::from_raw(self.channel.receive()?).ok_or(io::ErrorKind::InvalidData.into())
    }

    fn send(&self, message: &[u8]) -> io::Result<()> {
        self.channel.socket().write_all(&[&(message.len() as u32).to_le_bytes(), message].concat())
    }

    /// How the fork ended. If the server has died, the fork is a stray that is about to be killed.
    pub fn exit(&mut self) -> Exit {
        let line = self.channel.line().unwrap_or_default();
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
}
