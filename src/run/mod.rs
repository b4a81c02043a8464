//! Building and supervising somebody's program.

use std::process::ExitCode;

/// Acts as a supervisor when this process was started as one. The first thing that `main` calls.
pub fn serve_if_asked() -> Option<ExitCode> {
    None
}
