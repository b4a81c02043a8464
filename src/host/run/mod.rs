//! Building and supervising somebody's program.
//!
//! A source is built in a `Workspace` by its language's `Recipe`, and becomes a [`Program`]. Each run of it
//! borrows a `Worker`: a working folder and whatever watches over one process at a time. Workers are
//! all that differs from one system to another, and `worker.rs` holds what they are asked to do.

/// A command line, out of strings and paths.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($word)),*] };
}

mod build;
mod cache;
mod confinement;
mod environment;
mod interrupt;
mod languages;
#[cfg(target_os = "linux")]
mod linux;
mod names;
#[cfg(any(test, not(target_os = "linux")))]
mod portable;
mod program;
mod proof;
mod scratch;
#[cfg(test)]
mod tests;
mod toolchain;
mod ulimits;
mod worker;
mod workspace;

pub use build::Compilers;
pub use confinement::{Confinement, Enforced};
pub use interrupt::{catch_interrupts, interrupted};
#[cfg(target_os = "linux")]
use linux as system;
#[cfg(not(target_os = "linux"))]
use portable as system;
pub use program::Program;
pub use proof::prove;
pub use system::{confinement_available, serve_if_asked};
pub use ulimits::machine_warnings;

const MIB: u64 = 1 << 20;
/// What judges give, and what a recursive flood of the largest maps needs.
const STACK: u64 = 256 * MIB;
