//! A program that is ready to run, with what is known of it.

use std::sync::Arc;
use std::time::Duration;

use crate::engine::error::Result;
use crate::engine::language::Language;
use crate::engine::program::{Build, Builder, Limits, Outcome, Profile, Run, Runner, Source};

/// What a C++ program gets.
pub const USUAL_LIMITS: Limits = Limits { cpu: Duration::from_secs(2), memory: 512 << 20 };

/// What a program may use, where that is not the usual.
#[derive(Clone, Copy, Debug, Default)]
pub struct LimitOverrides {
    pub cpu: Option<Duration>,
    /// Resident bytes.
    pub memory: Option<u64>,
}

/// The files that a puzzle has programs read and write, in place of the standard streams.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NamedFiles {
    pub input: Option<String>,
    pub output: Option<String>,
}

#[derive(Clone)]
pub struct Executable {
    pub runner: Arc<dyn Runner>,
    pub language: Option<&'static Language>,
    /// `None` for a binary or a command.
    pub source: Option<Source>,
}

/// What became of a source that was to be judged.
pub enum Compiled {
    Ready(Executable),
    Rejected { source: Option<Source>, messages: String },
}

impl Compiled {
    pub async fn of(source: &Source, builder: &dyn Builder) -> Result<Self> {
        let language = Language::of(&source.name);
        Ok(match (builder.build(source, Profile::Judge).await?, Some(source.clone())) {
            (Build::Ready { program, .. }, source) => {
                Self::Ready(Executable { runner: program, language, source })
            }
            (Build::Rejected { messages }, source) => Self::Rejected { source, messages },
        })
    }
}

impl Executable {
    /// The user's limits if `asked`, else the puzzle's, else the usual. A slower language gets more time.
    pub fn limits(&self, puzzle: LimitOverrides, asked: LimitOverrides) -> Limits {
        let factor = self.language.map_or(1.0, |language| language.time_factor);
        Limits {
            cpu: asked.cpu.unwrap_or(puzzle.cpu.unwrap_or(USUAL_LIMITS.cpu).mul_f64(factor)),
            memory: asked.memory.or(puzzle.memory).unwrap_or(USUAL_LIMITS.memory),
        }
    }

    /// The input is on standard input as well, so a program that ignores `files` is not held to them.
    pub async fn run(&self, run: Run<'_>, files: &NamedFiles) -> Result<Outcome> {
        let input_file = files.input.as_deref().map(|name| (name, run.input));
        self.runner
            .run(Run { files: input_file.as_slice(), output_file: files.output.as_deref(), ..run })
            .await
    }
}
