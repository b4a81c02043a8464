//! The command line.

use std::process::ExitCode;

/// Runs the `dedale` command on this process's arguments.
pub fn run_command_line() -> ExitCode {
    crate::run::serve_if_asked().unwrap_or(ExitCode::SUCCESS)
}
