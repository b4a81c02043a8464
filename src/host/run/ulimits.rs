//! The limits that dedale itself was started under, and whether one of them is why something failed.
//!
//! A program inherits them. Where one is tighter than a judge's, a failure that it could explain is the
//! machine's, and becomes an error in place of a verdict.

use std::sync::LazyLock;

use super::{MIB, STACK};
use crate::engine::error::{Error, ErrorKind, Result};
use crate::engine::language::messages;
use crate::engine::program::{Crash, Limits, OUTPUT_LIMIT, Outcome, Termination};
use crate::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Resource {
    AddressSpace,
    Data,
    FileSize,
    Processes,
    OpenFiles,
    Time,
    Stack,
}

/// The resources of which there is too little, and how much there is.
static SHORTAGES: LazyLock<Vec<(Resource, u64)>> = LazyLock::new(|| {
    let ample = [
        (Resource::AddressSpace, u64::MAX),
        (Resource::Data, u64::MAX),
        (Resource::FileSize, 256 * MIB),
        (Resource::Processes, 2048),
        (Resource::OpenFiles, 128),
        (Resource::Time, 120),
        (Resource::Stack, STACK),
    ];
    let short =
        |(resource, ample): (Resource, u64)| Some((resource, resource.limit().filter(|&it| it < ample)?));
    ample.into_iter().filter_map(short).collect()
});

#[rustfmt::skip]
const NO_THREAD: &[&str] = &[
    "Resource temporarily unavailable", "resource temporarily unavailable", "EAGAIN", "Cannot fork",
    "can't start new thread", "native thread", "pthread_create", "uv_thread_create", "new OS thread",
    "failed to spawn thread", "initialization of VM", "insufficient memory",
];
#[rustfmt::skip]
const NO_MEMORY: &[&str] = &[
    "annot allocate", "ould not allocate", "ailed to allocate", "allocation failed", "ailed to reserve",
    "memory exhausted", "failed to map segment", "Fatal process OOM",
];
const NO_SPACE: &[&str] = &["File size limit exceeded", "ile too large", "EFBIG"];
const NO_DESCRIPTOR: &[&str] = &["oo many open files", "EMFILE", "Error 24"];
/// Python and Java are absent: their limits on recursion do not come from the system.
const NO_STACK: &[&str] =
    &["stack overflow", "Stack overflow", "Stack_overflow", "StackOverflowException", "Maximum call stack"];

impl Resource {
    /// How much of it there is, if that is too little.
    pub fn shortage(self) -> Option<u64> {
        SHORTAGES.iter().find(|&&(resource, _)| resource == self).map(|&(_, limit)| limit)
    }

    #[cfg(unix)]
    fn limit(self) -> Option<u64> {
        use rustix::process::{Resource as System, getrlimit};
        match self {
            Self::AddressSpace => getrlimit(System::As).current,
            Self::Data => getrlimit(System::Data).current,
            Self::FileSize => getrlimit(System::Fsize).current,
            Self::Processes => getrlimit(System::Nproc).current,
            Self::OpenFiles => getrlimit(System::Nofile).current,
            Self::Time => getrlimit(System::Cpu).current,
            // The supervisor raises it as far as it may. Other systems read it from the executable.
            Self::Stack => getrlimit(System::Stack).maximum.filter(|_| cfg!(target_os = "linux")),
        }
    }

    #[cfg(not(unix))]
    fn limit(self) -> Option<u64> {
        None
    }

    /// As bash would set it.
    fn command(self, limit: u64) -> String {
        let (flag, unit) = match self {
            Self::AddressSpace => ('v', 1024),
            Self::Data => ('d', 1024),
            Self::FileSize => ('f', 1024),
            Self::Processes => ('u', 1),
            Self::OpenFiles => ('n', 1),
            Self::Time => ('t', 1),
            Self::Stack => ('s', 1024),
        };
        format!("ulimit -{flag} {}", limit / unit)
    }

    /// Whether having only `limit` of it could have led to `outcome`, of which `words` are the messages.
    fn explains(self, limit: u64, outcome: &Outcome, words: &str, limits: Limits) -> bool {
        let crashed = matches!(outcome.termination, Termination::Crashed(_));
        let was_killed = matches!(outcome.termination, Termination::Crashed(Crash::Signal(_)));
        let says = |signs: &[&str]| crashed && signs.iter().any(|sign| words.contains(sign));
        match self {
            Self::AddressSpace | Self::Data => {
                let was_refused = says(NO_MEMORY) || says(NO_THREAD) || messages::was_refused_memory(words);
                // C is not told that memory was refused: it is handed a null pointer.
                let may_have_been = was_killed && limit < limits.memory.saturating_add(STACK);
                crashed && outcome.peak_memory <= limits.memory && (was_refused || may_have_been)
            }
            Self::FileSize => {
                says(NO_SPACE) || (limit..=OUTPUT_LIMIT).contains(&(outcome.stdout.len() as u64))
            }
            Self::Processes => says(NO_THREAD),
            Self::OpenFiles => says(NO_DESCRIPTOR),
            Self::Time => {
                crashed && outcome.cpu <= limits.cpu && outcome.cpu.as_secs_f64() + 0.1 > limit as f64
            }
            Self::Stack => says(NO_STACK) || (was_killed && outcome.peak_memory > limit.max(8 * MIB)),
        }
    }
}

/// Fails if one of the machine's limits may be why a program ended as it did.
pub fn check_run(outcome: &Outcome, limits: Limits) -> Result<()> {
    fail_if(|resource, limit| resource.explains(limit, outcome, &outcome.stderr, limits))
}

/// The same for a compiler, whose messages are on its output, and which has no reason to break down.
pub fn check_compiler(outcome: &Outcome, limits: Limits) -> Result<()> {
    let words = String::from_utf8_lossy(&outcome.stdout);
    let broke_down = outcome.termination == Termination::OutputLimit
        || ["internal compiler error", "terminated with signal"].iter().any(|sign| words.contains(sign));
    fail_if(|resource, limit| resource.explains(limit, outcome, &words, limits))?;
    fail_if(|resource, _| broke_down && resource != Resource::Stack)?;
    // GCC sleeps, and tries again, when it cannot start one of its tools.
    let has_slept = outcome.termination == Termination::TimeLimit && outcome.cpu < limits.cpu / 2;
    fail_if(|resource, _| has_slept && resource == Resource::Processes)
}

/// Whether a process cannot reserve all the memory that it likes.
pub fn caps_memory() -> bool {
    Resource::AddressSpace.shortage().or(Resource::Data.shortage()).is_some()
}

/// Fails if an input of this size cannot be put in a file.
pub fn check_input(size: usize) -> Result<()> {
    fail_if(|resource, limit| resource == Resource::FileSize && size as u64 > limit)
}

fn fail_if(is_to_blame: impl Fn(Resource, u64) -> bool) -> Result<()> {
    let culprit = SHORTAGES.iter().find(|&&(resource, limit)| is_to_blame(resource, limit));
    culprit.map_or(Ok(()), |&(resource, limit)| Err(too_tight(resource, limit)))
}

fn too_tight(resource: Resource, limit: u64) -> Error {
    let command = resource.command(limit);
    let message = match resource {
        Resource::Stack => text!(
            "the program cannot be judged here: it may have run out of stack, and {why}",
            "impossible de juger le programme ici : il a peut-être manqué de pile, et {why}",
            why = small_stack(limit)
        ),
        _ => text!(
            "the program cannot be judged here: it met a limit of this machine that a judge does not have \
             ({command})",
            "impossible de juger le programme ici : il a atteint une limite de cette machine, qu'un juge n'a \
             pas ({command})"
        ),
    };
    Error::fault(message).with_help(LIFT_IT)
}

const LIFT_IT: Text = Text::new(
    "start dedale without this limit, or ask whoever runs the machine to raise it",
    "lancez dedale sans cette limite, ou demandez à qui gère la machine de l'augmenter",
);

/// Adds the machine's limits to an error that they may be behind.
pub fn with_likely_cause(error: Error) -> Error {
    let shortages = SHORTAGES.iter().filter(|&&(resource, _)| resource != Resource::Stack);
    let commands = shortages.map(|&(resource, limit)| resource.command(limit)).collect::<Vec<_>>().join(", ");
    if commands.is_empty() || error.kind != ErrorKind::Fault || error.message.en.contains("ulimit -") {
        return error;
    }
    let message = text!(
        "{what}\nthe likely cause is a limit of this machine: {commands}",
        "{what}\nla cause probable est une limite de cette machine : {commands}",
        what = error.message
    );
    Error::fault(message).with_help(LIFT_IT)
}

/// The size of stack that programs really get.
pub fn stack() -> u64 {
    Resource::Stack.shortage().unwrap_or(STACK)
}

/// What to know of this machine before it judges anything.
pub fn machine_warnings() -> Vec<Text> {
    Resource::Stack.shortage().map(small_stack).into_iter().collect()
}

fn small_stack(limit: u64) -> Text {
    let (has, usual, command) = (limit / MIB, STACK / MIB, Resource::Stack.command(limit));
    text!(
        "this machine limits the stack to {has} MiB ({command}), where judges give {usual} MiB",
        "cette machine limite la pile à {has} Mio ({command}), alors que les juges en donnent {usual}"
    )
}
