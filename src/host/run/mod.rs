//! Building and supervising somebody's program.
//!
//! A source goes through its row of the [`Language`] table and becomes a [`Program`]. Each run of it
//! borrows a `Worker`: a working folder and whatever watches over one process at a time. Workers are
//! all that differs from one system to another, and `worker.rs` holds what they are asked to do.

mod build;
mod confinement;
mod environment;
mod interrupt;
mod java;
mod language;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(test, not(target_os = "linux")))]
mod portable;
mod program;
mod source;
#[cfg(test)]
mod tests;
mod toolchain;
mod worker;

use std::time::Duration;

pub use crate::engine::program::{Limits, OUTPUT_LIMIT, Outcome, Start, Symptom, Termination};
pub use build::Build;
pub use confinement::{Confinement, Enforced};
pub use interrupt::{catch_interrupts, interrupted};
pub use language::Language;
#[cfg(target_os = "linux")]
use linux as system;
#[cfg(not(target_os = "linux"))]
use portable as system;
pub use program::Program;
pub use source::{is_es_module, without_coding_line};
pub use system::{confinement_available, serve_if_asked};

use crate::engine::error::Result;

const MIB: u64 = 1 << 20;
/// What judges give, and what a recursive flood of the largest maps needs.
const STACK: u64 = 256 * MIB;

impl Limits {
    /// How long a program may spend asleep or blocked. Waiting for a free core is neither.
    fn idle(self) -> Duration {
        self.cpu.clamp(Duration::from_millis(100), Duration::from_secs(2)).max(self.cpu / 5)
    }
}

/// Something that answers inputs, from any number of threads at once.
pub trait Runner: Sync {
    /// Whatever the program does is an [`Outcome`]. An error means that it could not be run.
    fn run(&self, input: &[u8], limits: Limits, start: Start) -> Result<Outcome>;
}
