//! Real programs, built and run. This file holds what the tests share.

mod building;
#[cfg(target_os = "linux")]
mod cleanup;
#[cfg(target_os = "linux")]
mod confined;
mod languages;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(unix)]
mod portable_worker;
mod warm;

use crate::engine::program::Crash;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use super::*;

/// Says why a test does not run, or fails it where every test is promised to.
fn skip(reason: &str) {
    assert!(std::env::var_os("DEDALE_NO_SKIP").is_none(), "this test may not skip, but {reason}");
    // Straight to the stream, since the test harness hides what `eprintln!` says in a passing test.
    writeln!(std::io::stderr(), "skipped: {reason}").unwrap();
}

/// Whether this system can build `file_name` in this way. A test skips if not.
fn can_build(file_name: &str, confinement: Confinement) -> bool {
    let no_tools = crate::host::run::languages::toolchain(Language::of(file_name).unwrap()).err();
    let no_sandbox = (confinement == Confinement::Strict).then(confinement_available).and_then(Result::err);
    no_tools.or(no_sandbox).inspect(|error| skip(&error.message.en)).is_none()
}

#[track_caller]
fn ready(build: Result<Build>) -> Program {
    match build.unwrap() {
        Build::Ready(program) => program,
        Build::Rejected { messages } => panic!("{messages}"),
    }
}

#[track_caller]
fn built(file_name: &str, source: &str, confinement: Confinement) -> Option<Program> {
    can_build(file_name, confinement)
        .then(|| ready(Program::from_source(file_name, source.as_bytes(), confinement)))
}

fn run(program: &Program, input: &str) -> Outcome {
    program.run(input.as_bytes(), program.default_limits(), Start::Warm).unwrap()
}

/// What a run that must have finished printed.
#[track_caller]
fn printed(outcome: Outcome) -> String {
    assert_eq!(outcome.termination, Termination::Finished, "{}", outcome.stderr);
    String::from_utf8(outcome.stdout).unwrap()
}

#[cfg(unix)]
fn shell(script: &str) -> Program {
    Program::from_command(&["sh", "-c", script].map(Into::into)).unwrap()
}

fn python(source: &str) -> Option<Program> {
    built("mine.py", source, Confinement::None)
}
