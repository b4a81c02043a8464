//! A program in a job object, which holds all that it starts and ends them even if dedale is killed.

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;
use std::{io, ptr, thread};

use windows_sys::Win32::Foundation::{ERROR_INTERNAL_ERROR, ERROR_SHARING_VIOLATION, HANDLE, NTSTATUS};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
};

#[link(name = "ntdll")]
unsafe extern "system" {
    /// `ResumeThread` wants the handle of the first thread, which the standard library keeps to itself.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

const PAUSE: Duration = Duration::from_millis(5);
const MOST_PAUSES: usize = 200;

/// Dropping it ends every process in it.
pub struct Family {
    pub first: Child,
    job: OwnedHandle,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its list.
#[derive(Default)]
#[repr(C)]
struct Members {
    _assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

impl Family {
    /// The program is suspended until it is in the job, so that no child of it is missed.
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let family = Self { job: new_job()?, first: spawn(command.creation_flags(CREATE_SUSPENDED))? };
        let (job, process) = (family.job.as_raw_handle(), family.first.as_raw_handle());
        // SAFETY: both handles are open for as long as `family` lives.
        let has_started =
            unsafe { AssignProcessToJobObject(job, process) != 0 && NtResumeProcess(process) >= 0 };
        if has_started { Ok(family) } else { Err(io::Error::last_os_error()) }
    }

    /// It advances in ticks of 16 ms, and is zero under Wine.
    pub fn processor_time(&self) -> Duration {
        let account = self.account();
        Duration::from_nanos(100 * (account.TotalUserTime + account.TotalKernelTime).unsigned_abs())
    }

    /// Resident bytes. The job's own figure is of committed memory, which counts an array that is never touched.
    pub fn memory(&self) -> u64 {
        // SAFETY: this class fills in two counts and a list of ids, for which any bytes are valid.
        let members: Members = unsafe { self.query(JobObjectBasicProcessIdList) };
        let resident = |&id: &usize| {
            // SAFETY: the call returns a new handle, or null.
            let process = unsafe {
                HandleOrNull::from_raw_handle(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32))
            };
            OwnedHandle::try_from(process).map_or(0, |process| counters(&process).WorkingSetSize)
        };
        let together: usize = members.ids.iter().take(members.listed as usize).map(resident).sum();
        together.max(counters(&self.first).PeakWorkingSetSize) as u64
    }

    fn account(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        // SAFETY: this class fills in that structure.
        unsafe { self.query(JobObjectBasicAccountingInformation) }
    }

    /// What the system does not fill in is left at zero.
    ///
    /// # Safety
    /// `Answer` must be the structure that goes with `class`.
    unsafe fn query<Answer: Default>(&self, class: JOBOBJECTINFOCLASS) -> Answer {
        let (job, mut answer, size) =
            (self.job.as_raw_handle(), Answer::default(), size_of::<Answer>() as u32);
        // SAFETY: the handle is open, and the call writes `size` bytes at most.
        unsafe { QueryInformationJobObject(job, class, (&raw mut answer).cast(), size, ptr::null_mut()) };
        answer
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        self.first.kill().ok();
        self.first.wait().ok();
        // A folder cannot be emptied while a dying process has files open in it.
        for _ in (0..MOST_PAUSES).take_while(|_| self.account().ActiveProcesses > 0) {
            thread::sleep(PAUSE / 5);
        }
    }
}

fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: nulls ask for no name and the default rights, and the call returns a new handle, or null.
    let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    // The second spares a crash its dialog box.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    // SAFETY: the handle is open, and `limits` is the structure that goes with `class`.
    let is_set =
        unsafe { SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size) };
    if is_set != 0 { Ok(job) } else { Err(io::Error::last_os_error()) }
}

/// Tries again while a virus scanner holds a new executable, or Wine stumbles on two starts at once.
fn spawn(command: &mut Command) -> io::Result<Child> {
    let passing = [ERROR_SHARING_VIOLATION, ERROR_INTERNAL_ERROR].map(|code| Some(code.cast_signed()));
    for _ in 0..MOST_PAUSES {
        match command.spawn() {
            Err(cause) if passing.contains(&cause.raw_os_error()) => thread::sleep(PAUSE),
            result => return result,
        }
    }
    command.spawn()
}

/// All zeroes if the system does not tell.
fn counters(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let (mut counters, size) =
        (PROCESS_MEMORY_COUNTERS::default(), size_of::<PROCESS_MEMORY_COUNTERS>() as u32);
    // SAFETY: the handle is open, and the call writes `size` bytes at most.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    counters
}
