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
mod profiles;
mod repeats;
#[cfg(target_os = "linux")]
mod shared;
mod warm;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use super::*;
use crate::engine::error::Result;
use crate::engine::executable::{Compiled, Executable, LimitOverrides};
use crate::engine::language::Language;
use crate::engine::program::{Crash, Limits, Outcome, Run, Start, Symptom, Termination};

/// A program whose runs block.
struct Built(Executable);

impl Built {
    fn default_limits(&self) -> Limits {
        self.0.limits(LimitOverrides::default(), LimitOverrides::default())
    }

    fn execute(&self, run: Run) -> Result<Outcome> {
        pollster::block_on(self.0.runner.run(run))
    }

    fn run(&self, input: &[u8], limits: Limits, start: Start) -> Result<Outcome> {
        self.execute(Run { start, ..Run::new(input, limits) })
    }

    fn run_with(&self, arguments: &[&str], input: &[u8], start: Start) -> Result<Outcome> {
        self.execute(Run { arguments, start, ..Run::new(input, self.default_limits()) })
    }
}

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

fn compile(file_name: &str, source: &[u8], confinement: Confinement) -> Result<Compiled> {
    Compilers { confinement, home: None }.compile_bytes(file_name, source)
}

#[track_caller]
fn ready(build: Result<Compiled>) -> Built {
    match build.unwrap() {
        Compiled::Ready(program) => Built(program),
        Compiled::Rejected { messages, .. } => panic!("{messages}"),
    }
}

#[track_caller]
fn built(file_name: &str, source: &str, confinement: Confinement) -> Option<Built> {
    can_build(file_name, confinement).then(|| ready(compile(file_name, source.as_bytes(), confinement)))
}

fn run(program: &Built, input: &str) -> Outcome {
    program.run(input.as_bytes(), program.default_limits(), Start::Warm).unwrap()
}

/// What a run that must have finished printed.
#[track_caller]
fn printed(outcome: Outcome) -> String {
    assert_eq!(outcome.termination, Termination::Finished, "{}", outcome.stderr);
    String::from_utf8(outcome.stdout).unwrap()
}

#[cfg(unix)]
fn shell(script: &str) -> Built {
    Built(Program::from_command(&["sh", "-c", script].map(Into::into)).unwrap().into())
}

fn python(source: &str) -> Option<Built> {
    built("mine.py", source, Confinement::None)
}
