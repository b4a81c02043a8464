//! The system calls that a confined process may make.
//!
//! Any other fails as if the kernel lacked it, which libraries are written to survive. What is absent
//! matters most: sockets that lead anywhere, `ptrace`, `io_uring`, shared memory, and the changes to a file's
//! mode, owner and dates that Landlock does not guard.

use std::io;

use seccompiler::BpfProgram;

use crate::host::run::worker::Role;

/// Stands for the process's own id, which is not known until it exists. `fork_server.py` knows it too.
const OWN_PID: u32 = 0x7dda_1e00;

pub struct Filter {
    program: BpfProgram,
    /// The instructions that compare with [`OWN_PID`].
    own_pid_at: Vec<usize>,
}

impl Filter {
    pub fn new(role: Role) -> io::Result<Self> {
        let program = allowed::compile(role).ok_or(io::ErrorKind::Unsupported)?;
        let own_pid_at = (0..program.len()).filter(|&at| program[at].k == OWN_PID).collect();
        Ok(Self { program, own_pid_at })
    }

    /// As the kernel takes it, for a fork server's forks to bind themselves with.
    pub fn to_bytes(&self) -> Vec<u8> {
        let each = self
            .program
            .iter()
            .map(|step| [&step.code.to_ne_bytes()[..], &[step.jt, step.jf], &step.k.to_ne_bytes()].concat());
        each.flatten().collect()
    }

    /// Binds the calling thread, and all that it starts.
    pub fn apply(&mut self) -> io::Result<()> {
        let pid = rustix::process::getpid().as_raw_pid().cast_unsigned();
        for &at in &self.own_pid_at {
            self.program[at].k = pid;
        }
        seccompiler::apply_filter(&self.program).map_err(|_| io::Error::last_os_error())
    }
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
mod allowed {
    pub fn compile(_: super::Role) -> Option<super::BpfProgram> {
        None
    }
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod allowed {
    use std::collections::BTreeMap;
    use std::mem::offset_of;

    use libc::*;
    use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
    use seccompiler::{
        BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
        SeccompRule,
    };

    use super::{OWN_PID, Role};

    const LOAD: u32 = BPF_LD | BPF_W | BPF_ABS;
    const IF_EQUAL: u32 = BPF_JMP | BPF_JEQ | BPF_K;
    const RETURN: u32 = BPF_RET | BPF_K;
    /// `AUDIT_ARCH_X86_64` or `AUDIT_ARCH_AARCH64`. A 32-bit call has other numbers.
    const OWN_ARCHITECTURE: u32 = if cfg!(target_arch = "x86_64") { 0xC000_003E } else { 0xC000_00B7 };

    #[rustfmt::skip]
    const ALWAYS: &[c_long] = &[
        // Descriptors.
        SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev, SYS_lseek,
        SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_eventfd2, SYS_ftruncate, SYS_fsync,
        SYS_fdatasync, SYS_copy_file_range, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
        SYS_epoll_pwait,
        // A pair of sockets, which `asyncio` wakes itself with.
        SYS_getsockname, SYS_getpeername, SYS_sendto, SYS_recvfrom, SYS_shutdown,
        // Paths, on which Landlock has its say.
        SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
        SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat,
        SYS_renameat2, SYS_umask, SYS_execve,
        // Memory.
        SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_membarrier,
        // Threads, and their own signals.
        SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_exit, SYS_exit_group,
        SYS_wait4, SYS_waitid, SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend,
        SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall,
        // Time.
        SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday, SYS_times,
        SYS_getitimer, SYS_setitimer,
        // Questions.
        SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getgroups,
        SYS_getrusage, SYS_getrandom, SYS_getcpu, SYS_getpriority, SYS_capget, SYS_uname, SYS_sysinfo,
        SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_max,
        SYS_sched_get_priority_min, SYS_getsid,
    ];

    /// Older forms of the same calls, which newer processors never had.
    #[cfg(target_arch = "x86_64")]
    #[rustfmt::skip]
    const OLDER: &[c_long] = &[
        SYS_access, SYS_alarm, SYS_arch_prctl, SYS_creat, SYS_dup2, SYS_epoll_create, SYS_epoll_wait, SYS_getdents,
        SYS_getpgrp, SYS_getrlimit, SYS_lstat, SYS_mkdir, SYS_pause, SYS_pipe, SYS_poll, SYS_readlink, SYS_rename,
        SYS_renameat, SYS_rmdir, SYS_select, SYS_stat, SYS_time, SYS_unlink,
    ];
    /// `renameat`, which the libc crate does not name here.
    #[cfg(target_arch = "aarch64")]
    const OLDER: &[c_long] = &[38];

    /// Starting the assembler and the linker. Rust hears of a failed start over a pair of sockets.
    const COMPILERS: &[c_long] = &[
        SYS_clone,
        SYS_socketpair,
        SYS_fallocate,
        SYS_flock,
        #[cfg(target_arch = "x86_64")]
        SYS_fork,
        #[cfg(target_arch = "x86_64")]
        SYS_vfork,
    ];

    /// A call, the place of one of its arguments, how to compare it, and the values allowed.
    fn restricted() -> Vec<(c_long, u8, SeccompCmpOp, Vec<u64>)> {
        let values = |values: &[c_int]| values.iter().map(|&value| value as u64).collect::<Vec<_>>();
        let masked = |mask: c_int| MaskedEq(mask as u64);
        // Before its third version, Landlock lets a file that is opened for reading be truncated.
        let opening = values(&[O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_TRUNC, O_RDWR | O_TRUNC]);
        vec![
            (SYS_clone, 0, masked(CLONE_THREAD), values(&[CLONE_THREAD])),
            (SYS_kill, 0, Eq, vec![OWN_PID.into()]),
            (SYS_tkill, 0, Eq, vec![OWN_PID.into()]),
            (SYS_tgkill, 0, Eq, vec![OWN_PID.into()]),
            // A stream can reach its other end alone, where a datagram could be given any address.
            (SYS_socketpair, 1, masked(0xF), values(&[SOCK_STREAM])),
            (SYS_prlimit64, 0, Eq, vec![0]),
            (SYS_prctl, 0, Eq, values(&[PR_SET_NAME, PR_GET_NAME])),
            // Shared memory with no file behind it can be held without being resident.
            (SYS_mmap, 3, masked(MAP_SHARED | MAP_ANONYMOUS), values(&[0, MAP_SHARED, MAP_ANONYMOUS])),
            // Other commands can have a signal sent to any process.
            (SYS_fcntl, 1, Eq, values(&[F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL])),
            (
                SYS_ioctl,
                1,
                Eq,
                [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|request| request as _).into(),
            ),
            #[cfg(target_arch = "x86_64")]
            (SYS_open, 1, masked(O_ACCMODE | O_TRUNC), opening.clone()),
            (SYS_openat, 2, masked(O_ACCMODE | O_TRUNC), opening),
        ]
    }

    pub fn compile(role: Role) -> Option<BpfProgram> {
        let mut rules = BTreeMap::new();
        for (call, argument, comparison, values) in restricted() {
            let rule = |value| {
                SeccompRule::new(vec![SeccompCondition::new(
                    argument,
                    SeccompCmpArgLen::Dword,
                    comparison.clone(),
                    value,
                )?])
            };
            rules.insert(call, values.into_iter().map(rule).collect::<Result<_, _>>().ok()?);
        }
        let extra = if role == Role::Compiler { COMPILERS } else { &[] };
        let processor = std::env::consts::ARCH.try_into().ok()?;
        let filter =
            SeccompFilter::new(rules, SeccompAction::Errno(ENOSYS as u32), SeccompAction::Allow, processor);
        let program: BpfProgram = filter.ok()?.try_into().ok()?;
        // C#'s runtimes abort unless they can place their threads, which could be done to any process.
        let ignored = [ignoring(SYS_sched_setscheduler), ignoring(SYS_sched_setaffinity)].concat();
        Some([allowing(&[ALWAYS, OLDER, extra].concat())?, ignored, program].concat())
    }

    fn step(code: u32, k: u32, skipped_if_so: u8, skipped_if_not: u8) -> seccompiler::sock_filter {
        seccompiler::sock_filter { code: code as u16, jt: skipped_if_so, jf: skipped_if_not, k }
    }

    /// Instructions that allow `calls`, and go on for any other. The library takes five for each call where one
    /// will do, and the kernel compiles the filter again for every run.
    fn allowing(calls: &[c_long]) -> Option<BpfProgram> {
        let count = u8::try_from(calls.len()).ok()?;
        let mut program = vec![
            step(LOAD, offset_of!(seccomp_data, arch) as u32, 0, 0),
            step(IF_EQUAL, OWN_ARCHITECTURE, 0, count.checked_add(3)?),
            step(LOAD, offset_of!(seccomp_data, nr) as u32, 0, 0),
        ];
        program.extend(
            calls.iter().zip((1..=count).rev()).map(|(&call, left)| step(IF_EQUAL, call as u32, left, 0)),
        );
        program.extend([step(BPF_JMP | BPF_JA, 1, 0, 0), step(RETURN, SECCOMP_RET_ALLOW, 0, 0)]);
        Some(program)
    }

    /// Instructions that make `call` succeed and do nothing.
    fn ignoring(call: c_long) -> [seccompiler::sock_filter; 3] {
        [
            step(LOAD, offset_of!(seccomp_data, nr) as u32, 0, 0),
            step(IF_EQUAL, call as u32, 0, 1),
            step(RETURN, SECCOMP_RET_ERRNO, 0, 0),
        ]
    }
}
