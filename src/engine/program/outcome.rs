//! How a run ended, and what can be told from the way that it died.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Limits, OUTPUT_LIMIT};
use crate::engine::language::messages::{self, Symptom};
use crate::text::Text;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub termination: Termination,
    pub stdout: Vec<u8>,
    /// Its end: a few KiB, or up to 1 MiB for a run that keeps it all.
    pub stderr: String,
    /// Whether the start of `stderr` was dropped.
    pub is_stderr_cut: bool,
    pub cpu: Duration,
    /// Resident bytes, or 0 on a system that does not tell.
    pub peak_memory: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Termination {
    #[default]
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
    /// By its number on Linux.
    Signal(i32),
}

impl Outcome {
    pub fn symptom(&self) -> Option<Symptom> {
        match self.termination {
            Termination::Crashed(Crash::Code(code)) if code.cast_unsigned() == WINDOWS_STACK_OVERFLOW => {
                Some(Symptom::TooDeep)
            }
            Termination::Crashed(_) => messages::symptom(&self.stderr),
            _ => None,
        }
    }

    /// The status other than 0 that the program ended with by itself, rather than died.
    pub fn chosen_status(&self) -> Option<i32> {
        let Termination::Crashed(Crash::Code(code)) = self.termination else { return None };
        // On Windows a fault is a status too.
        let is_a_fault = code.cast_unsigned() >> 28 == WINDOWS_STACK_OVERFLOW >> 28;
        (!is_a_fault && !messages::has_trace(&self.stderr)).then_some(code)
    }

    /// How the run ended, as a sentence, unless it ended well.
    pub fn ending(&self, limits: Limits) -> Option<Text> {
        let mebibytes = limits.memory >> 20;
        Some(match self.termination {
            Termination::Finished => return None,
            Termination::Crashed(crash) => {
                text!("The program crashed: {how}.", "Le programme a planté : {how}.", how = crash.describe())
            }
            Termination::TimeLimit if self.cpu < limits.cpu / 2 => Text::new(
                "The program was stopped while doing nothing: it may be sleeping, or waiting for something that never comes.",
                "Le programme a été arrêté alors qu'il ne faisait rien : il est peut-être en pause, ou attend quelque chose qui ne vient pas.",
            ),
            Termination::TimeLimit => text!(
                "The program was still running after {limit}.",
                "Le programme tournait encore au bout de {limit}.",
                limit = seconds(limits.cpu)
            ),
            Termination::MemoryLimit => {
                text!(
                    "The program used more than {mebibytes} MiB.",
                    "Le programme a utilisé plus de {mebibytes} Mio."
                )
            }
            Termination::OutputLimit => {
                Text::new("The program printed more than 16 MiB.", "Le programme a affiché plus de 16 Mio.")
            }
        })
    }

    /// Applies the limits to the final figures, since a short run ends before anyone has looked at it.
    pub fn judged(mut self, limits: Limits) -> Self {
        let crashed = matches!(self.termination, Termination::Crashed(_));
        if !crashed && self.termination != Termination::Finished {
            // It was stopped, and the reason stands.
        } else if self.stdout.len() as u64 > OUTPUT_LIMIT {
            self.termination = Termination::OutputLimit;
        } else if self.symptom() == Some(Symptom::TooDeep) {
            // Filling the stack takes time and memory, but the overflow is the cause.
        } else if self.peak_memory > limits.memory || (crashed && messages::was_refused_memory(&self.stderr))
        {
            self.termination = Termination::MemoryLimit;
        } else if self.cpu > limits.cpu {
            self.termination = Termination::TimeLimit;
        }
        self.stdout.truncate(OUTPUT_LIMIT as usize);
        self
    }
}

/// As in "0.25 s", or "0,25 s" in French. Never less than 0.01 s.
pub fn seconds(time: Duration) -> Text {
    let figure = format!("{:.2}", time.as_secs_f64().max(0.01));
    let figure = figure.trim_end_matches('0').trim_end_matches('.');
    Text::each(|lang| format!("{} s", figure.replace('.', lang.pick(".", ","))))
}

const WINDOWS_STACK_OVERFLOW: u32 = 0xC000_00FD;

/// Linux's signals, from 1.
#[rustfmt::skip]
const SIGNALS: [&str; 15] = [
    "SIGHUP", "SIGINT", "SIGQUIT", "SIGILL", "SIGTRAP", "SIGABRT", "SIGBUS", "SIGFPE", "SIGKILL", "SIGUSR1",
    "SIGSEGV", "SIGUSR2", "SIGPIPE", "SIGALRM", "SIGTERM",
];

fn signal_name(signal: i32) -> Option<&'static str> {
    SIGNALS.get(usize::try_from(signal).ok()?.checked_sub(1)?).copied()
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
                "il a accédé à une zone de mémoire interdite (erreur de segmentation)",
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
                "it ran an illegal instruction, which often means that a function ends without a return",
                "il a exécuté une instruction illégale, souvent faute d'un return à la fin d'une fonction",
            ),
            (None, Self::Code(code)) => text!(
                "it stopped with exit code {code}, where 0 means success",
                "il s'est arrêté avec le code de sortie {code}, alors que 0 signale la réussite"
            ),
            (None, Self::Signal(signal)) => {
                let name = signal_name(signal).map_or(signal.to_string(), str::to_owned);
                text!("it was killed by signal {name}", "il a été tué par le signal {name}")
            }
        }
    }

    fn cause(self) -> Option<Cause> {
        match self {
            Self::Signal(signal) => match signal_name(signal)? {
                "SIGSEGV" | "SIGBUS" => Some(Cause::BadAddress),
                "SIGFPE" => Some(Cause::Division),
                "SIGABRT" => Some(Cause::Abort),
                "SIGILL" | "SIGTRAP" => Some(Cause::BadInstruction),
                _ => None,
            },
            // Windows reports its exceptions as exit codes.
            Self::Code(code) => match code.cast_unsigned() {
                0xC000_0005 | WINDOWS_STACK_OVERFLOW => Some(Cause::BadAddress),
                0xC000_0094 => Some(Cause::Division),
                0xC000_0409 => Some(Cause::Abort),
                0xC000_001D => Some(Cause::BadInstruction),
                _ => None,
            },
        }
    }
}
