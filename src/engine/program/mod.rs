//! Somebody's program, as the engine sees it: a [`Source`] that a [`Builder`] turns into a [`Runner`].
//!
//! The front end supplies both. They run processes on the command line, and workers in a browser.

mod outcome;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
pub use outcome::{Crash, Outcome, Termination, seconds};
use serde::{Deserialize, Serialize};

use crate::engine::error::Result;
pub use crate::engine::language::messages::Symptom;

/// The most that a program may print.
pub const OUTPUT_LIMIT: u64 = 16 << 20;

/// A program in one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// As its author knows it, with the extension that tells its language. Messages use this name.
    pub name: String,
    pub text: String,
}

/// What a build is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// As a judge builds it.
    Judge,
    /// With the checks that report a fault at its line, where the language needs any.
    Sanitized,
    /// The quickest to build, for small inputs.
    Quick,
}

pub enum Build {
    /// `warnings` are those that mean a bug, and come with [`Profile::Sanitized`] only.
    Ready { program: Arc<dyn Runner>, warnings: String },
    /// The compiler's words.
    Rejected { messages: String },
}

#[async_trait(?Send)]
pub trait Builder: Send + Sync {
    /// An error means that this machine could not try, and is never the source's fault.
    async fn build(&self, source: &Source, profile: Profile) -> Result<Build>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// Processor time, over all threads and child processes.
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// In an interpreter that has already started, where there is one. Otherwise cold.
    Warm,
    /// As a judge would start it.
    Cold,
}

/// One run that is asked for.
#[derive(Clone, Copy, Debug)]
pub struct Run<'a> {
    pub input: &'a [u8],
    pub arguments: &'a [&'a str],
    /// Files to put in the working folder, as plain names and contents.
    pub files: &'a [(&'a str, &'a [u8])],
    /// A file of the working folder that is taken for standard output, if the program writes it.
    pub output_file: Option<&'a str>,
    /// Whether to keep far more of standard error than its last few KiB.
    pub keeps_all_stderr: bool,
    pub limits: Limits,
    pub start: Start,
}

impl<'a> Run<'a> {
    /// A warm run, with nothing but standard input.
    pub fn new(input: &'a [u8], limits: Limits) -> Self {
        Self {
            input,
            arguments: &[],
            files: &[],
            output_file: None,
            keeps_all_stderr: false,
            limits,
            start: Start::Warm,
        }
    }
}

/// A built program. Any number of runs may be awaited at once.
#[async_trait(?Send)]
pub trait Runner: Send + Sync {
    /// Whatever the program does is an [`Outcome`]. An error means that it could not be run.
    async fn run(&self, run: Run<'_>) -> Result<Outcome>;

    /// Whether the program is seen, within `limits`, to come back to a state that it was in, so that it can
    /// never end. `false` proves nothing.
    async fn repeats_its_state(&self, _input: &[u8], _limits: Limits) -> Result<bool> {
        Ok(false)
    }
}
