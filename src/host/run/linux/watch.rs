//! Holding a running program to its limits, by looking at it a hundred times a second.
//!
//! Each look also notes whether any of its threads wants a core. Only the looks at which none does count
//! as idleness, so a sleeper is caught soon while a busy machine fails nobody. Most runs are over before
//! the first look.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::ExitStatusExt;
use std::time::{Duration, Instant};

use rustix::process::Pid;

use super::processes::{self, Exit, Stat};
use super::sandbox;
use super::server::RunningServer;
use crate::engine::program::{Limits, OUTPUT_LIMIT, Termination};
use crate::host::run::STACK;
use crate::host::run::worker::{Job, Role, Setup};

const PERIOD: Duration = Duration::from_millis(10);
/// Searching for child processes reads all of `/proc`, so it is done only once in so many looks.
const LOOKS_PER_SEARCH: u32 = 8;
/// Each thread or process costs the kernel memory that is resident in none of them.
const MOST_THREADS: u64 = 1000;
const MOST_FILES: usize = 1000;

pub struct Watch {
    program: Pid,
    server: Option<Pid>,
    /// What a shared server had used before this run.
    cpu_before: Duration,
    limits: Limits,
    idle_limit: Duration,
    /// A confined program starts no process, but may try to fill its folder.
    is_confined: bool,
    children: Vec<Pid>,
    last_look: Instant,
    looks: u32,
    wall: Duration,
    idle: Duration,
    pub cpu: Duration,
    pub peak_memory: u64,
    peak_stack: u64,
}

impl Watch {
    pub fn new(program: Pid, server: Option<&RunningServer>, job: &Job, setup: &Setup) -> Self {
        Self {
            program,
            server: server.map(|server| server.pid),
            cpu_before: server.map_or(Duration::ZERO, |server| server.cpu_before),
            limits: job.limits,
            idle_limit: job.idle_limit(),
            is_confined: setup.confined_to.is_some() && setup.role == Role::Program,
            children: Vec::new(),
            last_look: Instant::now(),
            looks: 0,
            wall: Duration::ZERO,
            idle: Duration::ZERO,
            cpu: Duration::ZERO,
            peak_memory: 0,
            peak_stack: 0,
        }
    }

    pub fn until_next_look(&self) -> Duration {
        PERIOD.saturating_sub(self.last_look.elapsed())
    }

    /// The limit that the program has passed, if any.
    pub fn look_if_due(&mut self) -> Option<Termination> {
        if !self.until_next_look().is_zero() {
            return None;
        }
        // A longer gap means that we were kept waiting, perhaps with the program waiting on us.
        let elapsed = self.last_look.elapsed().min(2 * PERIOD);
        self.looks += 1;
        let is_search_due = self.looks.is_multiple_of(LOOKS_PER_SEARCH);
        let mut usage = self.usage();
        // A launcher looks idle until the child that does its work has been found.
        let may_be_launcher = !usage.is_busy && (self.idle.is_zero() || !self.children.is_empty());
        if !self.is_confined && (is_search_due || may_be_launcher) {
            self.children = processes::descendants();
            self.children.retain(|&pid| pid != self.program && Some(pid) != self.server);
            usage = self.usage();
        }
        self.last_look = Instant::now();
        self.wall += elapsed;
        self.idle += if usage.is_busy { Duration::ZERO } else { elapsed };
        self.cpu = self.cpu.max(usage.cpu.saturating_sub(self.cpu_before));
        self.peak_memory = self.peak_memory.max(usage.resident);
        if usage.resident > STACK / 4 {
            self.peak_stack = self.peak_stack.max(processes::stack_size(self.program).unwrap_or(0));
        }

        let printed = rustix::fs::fstat(std::io::stdout()).map_or(0, |output| output.st_size as u64);
        if printed > OUTPUT_LIMIT || (self.is_confined && is_folder_full()) {
            Some(Termination::OutputLimit)
        } else if self.peak_memory > self.limits.memory || usage.threads > MOST_THREADS {
            Some(Termination::MemoryLimit)
        } else if self.cpu > self.limits.cpu || self.idle > self.idle_limit || self.wall > self.backstop() {
            Some(Termination::TimeLimit)
        } else {
            None
        }
    }

    /// Whether a crash came of a full stack: it was seen to be deep, and enough memory was used to fill it.
    pub fn saw_stack_overflow(&self, exit: &Exit) -> bool {
        exit.status.signal() == Some(libc::SIGSEGV)
            && self.peak_stack > STACK / 4
            && exit.peak_memory > STACK - STACK / 64
    }

    /// The time on the clock after which a run ends, however busy the machine is.
    fn backstop(&self) -> Duration {
        self.limits.cpu.saturating_add(Duration::from_secs(1)).saturating_mul(20)
    }

    /// Parents come before their children, so that a child reaped meanwhile is not counted twice.
    fn usage(&self) -> Usage {
        let mut usage = Usage::default();
        for pid in [&self.program].into_iter().chain(&self.children).map(|pid| pid.as_raw_pid()) {
            let Some(mut process) = Stat::read(&format!("/proc/{pid}/stat")) else { continue };
            // The first thread speaks for the process, unless it sleeps or has ended before the others.
            if !process.is_busy && process.threads > 1 {
                let threads = processes::numbered_entries(&format!("/proc/{pid}/task")).into_iter().flatten();
                for thread in
                    threads.filter_map(|thread| Stat::read(&format!("/proc/{pid}/task/{thread}/stat")))
                {
                    process.resident = process.resident.max(thread.resident);
                    if thread.is_busy {
                        process.is_busy = true;
                        break;
                    }
                }
            }
            usage.is_busy |= process.is_busy;
            usage.cpu += process.cpu;
            usage.resident += process.resident;
            usage.threads += process.threads;
        }
        usage
    }
}

#[derive(Default)]
struct Usage {
    is_busy: bool,
    cpu: Duration,
    resident: u64,
    threads: u64,
}

/// A confined program can make no folder inside its own, so one listing covers it.
fn is_folder_full() -> bool {
    let files = fs::read_dir(".").into_iter().flatten().flatten().take(MOST_FILES + 1);
    let sizes: Vec<_> = files.map(|file| file.metadata().map_or(0, |metadata| metadata.size())).collect();
    sizes.len() > MOST_FILES || sizes.iter().sum::<u64>() > sandbox::largest_file(Role::Program)
}
