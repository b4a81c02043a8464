//! Readers and solvers for classic grid puzzles.

#[macro_use]
mod text;

mod grid;

#[cfg(feature = "cli")]
mod error;
#[cfg(feature = "cli")]
mod files;
#[cfg(feature = "cli")]
mod render;
#[cfg(feature = "cli")]
mod run;
#[cfg(feature = "cli")]
mod trace;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
pub use cli::run_command_line;
pub use text::Lang;
