//! Confinement without root: Landlock for the files, seccomp for the rest, and resource limits.

use std::ffi::OsString;
use std::io;
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, AccessNet, LandlockStatus, RestrictionStatus, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use rustix::process::{Resource, Rlimit};
use rustix::thread::{CapabilitySet, CapabilitySets};

use super::syscalls::Filter;
use crate::engine::error::Result;
use crate::host::run::MIB;
use crate::host::run::confinement::{self, Enforced};
use crate::host::run::worker::{Role, Setup};
use crate::text::Text;

/// The newest Landlock whose rights are used here. An older kernel enforces those that it knows.
const LANDLOCK: ABI = ABI::V6;

/// What any language needs of the system. `/proc/self` is the confined process's own entry alone.
#[rustfmt::skip]
const SYSTEM: &[&str] = &[
    "/bin", "/lib", "/lib32", "/lib64", "/usr/bin", "/usr/include", "/usr/lib", "/usr/lib32", "/usr/lib64",
    "/usr/libexec", "/usr/share", "/usr/local/include", "/usr/local/lib", "/nix/store", "/gnu/store",
    "/etc/ld.so.cache", "/etc/localtime", "/dev/random", "/dev/urandom", "/dev/zero",
    "/proc/self", "/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu",
];

pub fn largest_file(role: Role) -> u64 {
    if role == Role::Compiler { 256 * MIB } else { 32 * MIB }
}

/// Confines a thread made for the purpose, and reports what the kernel answered.
pub fn confinement_available() -> Result<Enforced> {
    static TRIAL: LazyLock<Result<Enforced>> = LazyLock::new(|| {
        let trial = || {
            let mut sandbox = Sandbox::new(&Setup::for_command()).map_err(no_seccomp)?;
            let version = sandbox.restrict_files().map_err(|_| {
                Text::new(
                    "the kernel has no Landlock, or it is turned off",
                    "le noyau n'a pas Landlock, ou il est désactivé",
                )
            })?;
            sandbox.filter.apply().map_err(no_seccomp)?;
            Ok(Enforced::with_landlock(version))
        };
        let answer = std::thread::Builder::new().spawn(trial)?.join().expect("the trial does not panic");
        answer.map_err(confinement::unavailable)
    });
    TRIAL.clone()
}

fn no_seccomp(_: io::Error) -> Text {
    Text::new(
        "no seccomp filter can be set for this kernel and processor",
        "aucun filtre seccomp ne peut être posé pour ce noyau et ce processeur",
    )
}

pub struct Sandbox {
    role: Role,
    readable: Vec<OsString>,
    is_sanitized: bool,
    pub filter: Filter,
}

impl Sandbox {
    pub fn new(setup: &Setup) -> io::Result<Self> {
        let Setup { role, is_sanitized, .. } = *setup;
        let readable =
            SYSTEM.iter().map(OsString::from).chain(setup.confined_to.iter().flatten().cloned()).collect();
        Ok(Self { role, readable, is_sanitized, filter: Filter::new(role)? })
    }

    /// Confines this process, for good, to its working folder. The filter is left to apply.
    pub fn enter(&self) -> io::Result<()> {
        self.restrict_files()?;
        let limits = [
            (Resource::Fsize, largest_file(self.role)),
            (Resource::Nofile, 128),
            (Resource::Core, 0),
            // Far more than Node and Java reserve. It bounds page tables, which do not count as resident.
            (Resource::As, if self.is_sanitized { 1 << 47 } else { (128 * MIB) << 10 }),
        ];
        for (resource, wanted) in limits {
            let most = Some(wanted.min(rustix::process::getrlimit(resource).maximum.unwrap_or(wanted)));
            rustix::process::setrlimit(resource, Rlimit { current: most, maximum: most })?;
        }
        // Root would otherwise be able to lift those limits.
        let none = CapabilitySet::empty();
        rustix::thread::set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        Ok(())
    }

    /// Returns the version of Landlock that is now in force.
    fn restrict_files(&self) -> io::Result<u32> {
        match self.ask_landlock() {
            Ok(RestrictionStatus {
                ruleset: RulesetStatus::FullyEnforced | RulesetStatus::PartiallyEnforced,
                landlock: LandlockStatus::Available { effective_abi, .. },
                no_new_privs: true,
                ..
            }) => Ok((effective_abi as u32).min(LANDLOCK as u32)),
            _ => Err(io::Error::from_raw_os_error(libc::EOPNOTSUPP)),
        }
    }

    fn ask_landlock(&self) -> Result<RestrictionStatus, RulesetError> {
        let read_write = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
        let mut in_own_folder = read_write | AccessFs::ReadDir | AccessFs::MakeReg | AccessFs::RemoveFile;
        if self.role == Role::Compiler {
            in_own_folder |= AccessFs::MakeDir | AccessFs::RemoveDir | AccessFs::Refer;
        }
        Ruleset::default()
            .handle_access(AccessFs::from_all(LANDLOCK))?
            .handle_access(AccessNet::from_all(LANDLOCK))?
            .scope(Scope::from_all(LANDLOCK))?
            .create()?
            .add_rules(path_beneath_rules(&self.readable, AccessFs::from_read(LANDLOCK)))?
            .add_rules(path_beneath_rules(["/dev/null"], read_write))?
            .add_rules(path_beneath_rules(["."], in_own_folder))?
            .restrict_self()
    }
}
