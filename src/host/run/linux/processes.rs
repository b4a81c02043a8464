//! The supervisor's descendants: finding them in `/proc`, reaping them and ending them.
//!
//! The supervisor adopts orphans, so no process can leave its family, whatever group or session it joins.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use rustix::io::Errno;
use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, kill_process_group, wait};

pub struct Exit {
    pub status: ExitStatus,
    pub cpu: Duration,
    pub peak_memory: u64,
    /// Whether processes that it started are still there.
    pub has_strays: bool,
}

/// Collects the children that have ended, and returns the exit of `program` if it is among them.
pub fn reap(program: Pid) -> Option<Exit> {
    let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let mut exit = None;
    loop {
        let mut status = 0;
        // SAFETY: all zeroes is a valid `rusage`, and the call writes only to it and to `status`.
        let (pid, usage) = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            (libc::wait4(-1, &mut status, libc::WNOHANG | libc::__WALL, &mut usage), usage)
        };
        if pid <= 0 {
            return exit.map(|exit| Exit { has_strays: pid == 0, ..exit });
        }
        if pid == program.as_raw_pid() {
            exit = Some(Exit {
                status: ExitStatus::from_raw(status),
                cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
                peak_memory: (usage.ru_maxrss as u64) << 10,
                has_strays: false,
            });
        }
    }
}

/// Kills until no child is left, since one may be forking at this moment.
pub fn end_descendants() {
    loop {
        match wait(WaitOptions::NOHANG) {
            Err(Errno::CHILD) => return,
            Ok(Some(_)) => continue,
            _ => {}
        }
        let mut killed_any = false;
        for pid in descendants() {
            // A group that it leads goes at one stroke, which no chain of forks can outrun.
            kill_process_group(pid, Signal::KILL).ok();
            killed_any |= kill_process(pid, Signal::KILL).is_ok();
        }
        // What is left has changed user, and waiting for it could last for ever.
        if !killed_any {
            return;
        }
        std::thread::sleep(Duration::from_micros(200));
    }
}

/// Not every kernel lists a process's children, so this reads the parent of every process.
pub fn descendants() -> Vec<Pid> {
    let mut children: HashMap<i32, Vec<i32>> = HashMap::new();
    for pid in numbered_entries("/proc").into_iter().flatten() {
        if let Some(stat) = Stat::read(&format!("/proc/{pid}/stat")) {
            children.entry(stat.parent).or_default().push(pid);
        }
    }
    let (mut family, mut visited) = (vec![getpid().as_raw_pid()], 0);
    while let Some(parent) = family.get(visited) {
        family.extend(children.remove(parent).unwrap_or_default());
        visited += 1;
    }
    family.into_iter().skip(1).filter_map(Pid::from_raw).collect()
}

/// The processor time of all the threads of a process, to the nanosecond.
pub fn cpu_time(pid: Pid) -> io::Result<Duration> {
    // SAFETY: all zeroes is a valid `timespec`, and the calls write only to it and to `clock`.
    unsafe {
        let (mut clock, mut time): (_, libc::timespec) = (0, std::mem::zeroed());
        if libc::clock_getcpuclockid(pid.as_raw_pid(), &mut clock) != 0
            || libc::clock_gettime(clock, &mut time) != 0
        {
            return Err(io::ErrorKind::NotFound.into());
        }
        Ok(Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    }
}

/// In bytes.
pub fn resident(pid: Pid) -> Option<u64> {
    Some(Stat::read(&format!("/proc/{}/stat", pid.as_raw_pid()))?.resident)
}

/// The size of the first thread's stack, in bytes.
pub fn stack_size(pid: Pid) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{}/status", pid.as_raw_pid())).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmStk:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}

pub fn numbered_entries(folder: &str) -> io::Result<impl Iterator<Item = i32> + use<>> {
    Ok(fs::read_dir(folder)?.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok()))
}

/// What a `stat` file says of a process or a thread. See proc_pid_stat(5).
pub struct Stat {
    /// Running, waiting for a core, or waiting for the disk.
    pub is_busy: bool,
    parent: i32,
    /// With that of the children that it has waited for.
    pub cpu: Duration,
    pub threads: u64,
    pub resident: u64,
}

impl Stat {
    pub fn read(path: &str) -> Option<Self> {
        let mut buffer = [0; 1024];
        let length = File::open(path).ok()?.read(&mut buffer).ok()?;
        // The second field is a name in brackets, which may hold anything.
        let after_name = memchr::memrchr(b')', &buffer[..length])? + 1;
        let fields: Vec<_> =
            str::from_utf8(&buffer[after_name..length]).ok()?.split_whitespace().take(22).collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
        Some(Self {
            is_busy: matches!(*fields.first()?, "R" | "D"),
            parent: field(4)? as i32,
            cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
            threads: field(20)?,
            resident: field(24)? * rustix::param::page_size() as u64,
        })
    }
}
