//! Building and supervising somebody's program.
//!
//! A source goes through its row of the [`Language`] table and becomes a [`Program`]. Each run of it
//! borrows a `Station`: a working folder and whatever watches over one process at a time. Stations are
//! all that differs from one system to another, and `station.rs` holds what they are asked to do.

mod build;
mod confinement;
mod environment;
mod interrupt;
mod java;
mod language;
#[cfg(target_os = "linux")]
mod linux;
mod outcome;
#[cfg(any(test, not(target_os = "linux")))]
mod portable;
mod program;
mod source;
mod station;
#[cfg(test)]
mod tests;
mod toolchain;

use std::time::Duration;

pub use build::Build;
pub use confinement::{Confinement, Enforced};
pub use interrupt::{catch_interrupts, interrupted};
pub use language::Language;
#[cfg(target_os = "linux")]
use linux as system;
pub use outcome::{Ending, Outcome, Symptom};
#[cfg(not(target_os = "linux"))]
use portable as system;
pub use program::Program;
use serde::{Deserialize, Serialize};
pub use source::{is_es_module, without_coding_line};
pub use system::{confinement_available, serve_if_asked};

use crate::error::Result;

const MIB: u64 = 1 << 20;
/// The most that a program may print.
pub const OUTPUT_LIMIT: u64 = 16 * MIB;
/// What judges give, and what a recursive flood of the largest maps needs.
const STACK: u64 = 256 * MIB;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// Processor time, over all threads and child processes.
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}

impl Limits {
    /// How long a program may spend asleep or blocked. Waiting for a free core is neither.
    fn idle(self) -> Duration {
        self.cpu.clamp(Duration::from_millis(100), Duration::from_secs(2)).max(self.cpu / 5)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// From a copy of an interpreter that has already started, where there is one. Otherwise cold.
    Warm,
    /// As a judge would start it.
    Cold,
}

/// Something that answers inputs, from any number of threads at once.
pub trait Runner: Sync {
    /// Whatever the program does is an [`Outcome`]. An error means that it could not be run.
    fn run(&self, input: &[u8], limits: Limits, start: Start) -> Result<Outcome>;
}
