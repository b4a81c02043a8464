//! How a run ended, and what can be told from the way that it died.

use std::process::ExitStatus;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Limits, OUTPUT_LIMIT};
use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub termination: Termination,
    pub stdout: Vec<u8>,
    /// The last few KiB.
    pub stderr: String,
    pub cpu: Duration,
    /// Resident bytes, or 0 on a system that does not tell.
    pub peak_memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Termination {
    Finished,
    Crashed(Crash),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crash {
    /// An exit code other than 0.
    Code(i32),
    Signal(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// The stack, or Python's allowance of nested calls, ran out.
    TooDeep,
    /// It asked for more input than there is.
    ReadPastEnd,
    BadIndex,
}

/// What the languages say as they die. Where one line holds several, the first here wins.
const LAST_WORDS: &[(&str, Symptom)] = &[
    ("RecursionError", Symptom::TooDeep),
    ("java.lang.StackOverflowError", Symptom::TooDeep),
    ("Maximum call stack size exceeded", Symptom::TooDeep),
    ("stack overflow", Symptom::TooDeep),
    ("EOFError", Symptom::ReadPastEnd),
    ("java.io.EOFException", Symptom::ReadPastEnd),
    ("java.util.Scanner.throwFor", Symptom::ReadPastEnd),
    ("NoSuchElementException: No line found", Symptom::ReadPastEnd),
    ("UnexpectedEof", Symptom::ReadPastEnd),
    ("readline() was called after the end", Symptom::ReadPastEnd),
    ("IndexError", Symptom::BadIndex),
    ("IndexOutOfBoundsException", Symptom::BadIndex),
    ("index out of bounds", Symptom::BadIndex),
    ("out of range for slice", Symptom::BadIndex),
    ("_M_range_check", Symptom::BadIndex),
    ("basic_string::at", Symptom::BadIndex),
    ("basic_string::substr", Symptom::BadIndex),
];

/// What they say when refused memory, which can happen before any of it is resident.
const OUT_OF_MEMORY: &[&str] =
    &["MemoryError", "std::bad_alloc", "JavaScript heap out of memory", "memory allocation of "];

impl Outcome {
    pub fn symptom(&self) -> Option<Symptom> {
        let Termination::Crashed(_) = self.termination else { return None };
        // Scanner throws from the same place for a word that is not a number.
        if self.stderr.contains("InputMismatchException") {
            return None;
        }
        self.last_lines().find_map(|line| {
            let known = LAST_WORDS.iter().find(|(words, _)| line.contains(words));
            known.map(|&(_, symptom)| symptom).or(indexes_undefined(line).then_some(Symptom::BadIndex))
        })
    }

    /// From the last back to the start of Python's last traceback: earlier errors were handled.
    fn last_lines(&self) -> impl Iterator<Item = &str> {
        let lines = self.stderr.lines().rev().take_while(|line| !line.starts_with("Traceback (most recent"));
        // Indented lines quote the source, except for the frames of a Java stack.
        lines.filter(|line| !line.starts_with("    "))
    }

    /// Applies the limits to the final figures, since a short run ends before anyone has looked at it.
    pub fn judged(mut self, limits: Limits) -> Self {
        let crashed = matches!(self.termination, Termination::Crashed(_));
        if !crashed && self.termination != Termination::Finished {
            // It was stopped, and the reason stands.
        } else if self.stdout.len() as u64 > OUTPUT_LIMIT {
            self.termination = Termination::OutputLimit;
        } else if self.symptom() == Some(Symptom::TooDeep) {
            // Filling the stack takes time and memory, but they are not the news.
        } else if self.peak_memory > limits.memory || (crashed && self.was_refused_memory()) {
            self.termination = Termination::MemoryLimit;
        } else if self.cpu > limits.cpu {
            self.termination = Termination::TimeLimit;
        }
        self.stdout.truncate(OUTPUT_LIMIT as usize);
        self
    }

    fn was_refused_memory(&self) -> bool {
        self.last_lines().any(|line| OUT_OF_MEMORY.iter().any(|words| line.contains(words)))
    }
}

/// JavaScript lets `grid[-1]` be, and fails on the next index: "…of undefined (reading '3')".
fn indexes_undefined(line: &str) -> bool {
    let property = line.split_once("properties of undefined (").and_then(|(_, rest)| rest.split('\'').nth(1));
    property.is_some_and(|property| property.parse::<i64>().is_ok())
}

impl From<ExitStatus> for Termination {
    fn from(status: ExitStatus) -> Self {
        #[cfg(unix)]
        match std::os::unix::process::ExitStatusExt::signal(&status) {
            Some(libc::SIGXFSZ) => return Self::OutputLimit,
            Some(signal) => return Self::Crashed(Crash::Signal(signal)),
            None => {}
        }
        if status.success() { Self::Finished } else { Self::Crashed(Crash::Code(status.code().unwrap_or(1))) }
    }
}

/// The crashes that every system has, under one number or another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    BadAddress,
    Division,
    Abort,
    BadInstruction,
}

impl Crash {
    /// What happened, as a clause that can follow "the program crashed: ".
    pub fn describe(&self) -> Text {
        match (self.cause(), *self) {
            (Some(Cause::BadAddress), _) => Text::new(
                "it touched memory that is not its own (segmentation fault)",
                "il a touché à de la mémoire qui n'est pas la sienne (erreur de segmentation)",
            ),
            (Some(Cause::Division), _) => Text::new(
                "it divided by zero, or took a remainder by zero (arithmetic exception)",
                "il a fait une division ou un modulo par zéro (exception arithmétique)",
            ),
            (Some(Cause::Abort), _) => Text::new(
                "it aborted: a failed assertion, an uncaught exception or damaged memory",
                "il s'est interrompu : assertion fausse, exception non rattrapée ou mémoire abîmée",
            ),
            (Some(Cause::BadInstruction), _) => Text::new(
                "it ran an illegal instruction, often for want of a return at the end of a function",
                "il a exécuté une instruction illégale, souvent faute d'un return à la fin d'une fonction",
            ),
            (None, Self::Code(code)) => text!(
                "it stopped with exit code {code}, where 0 means success",
                "il s'est arrêté avec le code de sortie {code}, alors que 0 signale la réussite"
            ),
            (None, Self::Signal(signal)) => {
                let name =
                    signal_hook::low_level::signal_name(signal).map_or(signal.to_string(), str::to_owned);
                text!("it was killed by signal {name}", "il a été tué par le signal {name}")
            }
        }
    }

    fn cause(self) -> Option<Cause> {
        match self {
            #[cfg(unix)]
            Self::Signal(signal) => match signal {
                libc::SIGSEGV | libc::SIGBUS => Some(Cause::BadAddress),
                libc::SIGFPE => Some(Cause::Division),
                libc::SIGABRT => Some(Cause::Abort),
                libc::SIGILL | libc::SIGTRAP => Some(Cause::BadInstruction),
                _ => None,
            },
            #[cfg(not(unix))]
            Self::Signal(_) => None,
            // Windows reports its exceptions as exit codes.
            Self::Code(code) => match code.cast_unsigned() {
                0xC000_0005 | 0xC000_00FD => Some(Cause::BadAddress),
                0xC000_0094 => Some(Cause::Division),
                0xC000_0409 => Some(Cause::Abort),
                0xC000_001D => Some(Cause::BadInstruction),
                _ => None,
            },
        }
    }
}
