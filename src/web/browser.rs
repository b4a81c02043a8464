//! What the engine asks of a front end, done by the worker: building, running, parsing and telling the time.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use async_trait::async_trait;
use serde::Deserialize;
use serde_json::json;

use super::bridge::{self, Call};
use super::reply::words;
use super::runtime::Runtime;
use crate::engine::batch::{Executor, Lane};
use crate::engine::clock::Clock;
use crate::engine::error::{Error, Result};
use crate::engine::executable::LimitOverrides;
use crate::engine::language::{Language, LanguageId};
use crate::engine::locate::{FlatNode, Parser};
use crate::engine::program::{
    Build, Builder, Crash, Outcome, Profile, Run, Runner, Source, Start, Termination,
};
use crate::text::Text;

/// In bytes. An endless loop is found on smaller inputs, and nobody should wait longer for it.
const LARGE_INPUT: usize = 2000;

/// The most time spent looking for a line. It is twice the command line's: compiling is slow here, and the
/// counterexample is on the page meanwhile.
pub const LOCATING: Duration = Duration::from_secs(20);

/// The browser, on behalf of one call.
#[derive(Clone, Copy)]
pub struct Browser {
    pub call: Call,
}

impl Browser {
    /// Downloads and starts a language, unless that is done, while the worker tells the page how far it is.
    pub async fn load(&self, runtime: Runtime) -> Result<()> {
        self.call.order::<()>(json!({ "load": runtime.id() }), &[]).await.map(drop)
    }

    pub fn tell_progress(&self, step: &str, doing: &Text, cases: usize) {
        self.call.tell("progress", json!({ "step": step, "words": words(doing), "cases": cases }));
    }
}

pub fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or_default()
}

pub fn time_limit(seconds: Option<f64>) -> LimitOverrides {
    LimitOverrides { cpu: seconds.map(duration), memory: None }
}

impl Clock for Browser {
    fn now(&self) -> Duration {
        duration(bridge::milliseconds() / 1000.0)
    }
}

#[async_trait(?Send)]
impl Executor for Browser {
    async fn run_lanes<'a>(&self, lane: &Lane<'a>) {
        let mut lanes: Vec<_> = (0..bridge::lanes()).map(|_| lane()).collect();
        poll_fn(|context| {
            lanes.retain_mut(|lane| lane.as_mut().poll(context).is_pending());
            if lanes.is_empty() { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }
}

#[async_trait(?Send)]
impl Parser for Browser {
    async fn parse(&self, language: LanguageId, text: &str) -> Option<Vec<FlatNode>> {
        let order = json!({ "parse": { "language": Runtime::of(language)?.id(), "text": text } });
        self.call.order(order, &[]).await.ok().map(|(nodes, _)| nodes)
    }
}

#[async_trait(?Send)]
impl Builder for Browser {
    async fn build(&self, source: &Source, profile: Profile) -> Result<Build> {
        #[derive(Deserialize)]
        struct Answer {
            program: Option<u32>,
            messages: String,
        }
        let Source { name, text } = source;
        let runtime = Language::of(name).and_then(|language| Runtime::of(language.id)).ok_or_else(|| {
            Error::usage(text!(
                "the browser cannot run {name}: it only takes Python, JavaScript, C and C++",
                "le navigateur ne peut pas lancer {name} : il n'accepte que Python, JavaScript, C et C++"
            ))
        })?;
        let profile = match profile {
            Profile::Judge => "judge",
            Profile::Sanitized => "sanitized",
            Profile::Quick => "quick",
        };
        let order =
            json!({ "build": { "language": runtime.id(), "name": name, "text": text, "profile": profile } });
        let (Answer { program, messages }, _) = self.call.order(order, &[]).await?;
        Ok(match program {
            Some(key) => Build::Ready {
                program: Arc::new(Built { call: self.call, key, runtime }),
                warnings: messages,
            },
            None => Build::Rejected { messages },
        })
    }
}

/// A program that the worker keeps until the call ends.
struct Built {
    call: Call,
    key: u32,
    runtime: Runtime,
}

/// `Termination` in `web/sandbox/messages.d.ts`.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SandboxTermination {
    Code(i32),
    Signal(i32),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

#[async_trait(?Send)]
impl Runner for Built {
    async fn run(&self, run: Run<'_>) -> Result<Outcome> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Answer {
            termination: SandboxTermination,
            stderr: String,
            #[serde(default)]
            is_stderr_cut: bool,
            seconds: f64,
            memory: u64,
        }
        // The time of a large input is told as a judge would have measured it.
        let allowance = if run.input.len() > LARGE_INPUT { self.runtime.allowance() } else { 1.0 };
        let files: Vec<_> = run.files.iter().map(|(name, bytes)| (name, bytes.len())).collect();
        let order = json!({ "run": {
            "program": self.key,
            "arguments": run.arguments,
            "files": files,
            "outputFile": run.output_file,
            "isCold": run.start == Start::Cold,
            "keepsAllStderr": run.keeps_all_stderr,
            "seconds": run.limits.cpu.as_secs_f64() * allowance,
            "memory": run.limits.memory,
        } });
        let bytes: Vec<_> = run.files.iter().map(|&(_, bytes)| bytes).chain([run.input]).collect();
        let (answer, stdout): (Answer, _) = self.call.order(order, &bytes.concat()).await?;
        let termination = match answer.termination {
            SandboxTermination::Code(0) => Termination::Finished,
            SandboxTermination::Code(code) => Termination::Crashed(Crash::Code(code)),
            SandboxTermination::Signal(signal) => Termination::Crashed(Crash::Signal(signal)),
            SandboxTermination::TimeLimit => Termination::TimeLimit,
            SandboxTermination::MemoryLimit => Termination::MemoryLimit,
            SandboxTermination::OutputLimit => Termination::OutputLimit,
        };
        let cpu = duration(answer.seconds / allowance);
        let Answer { stderr, is_stderr_cut, memory: peak_memory, .. } = answer;
        Ok(Outcome { termination, stdout, stderr, is_stderr_cut, cpu, peak_memory }.judged(run.limits))
    }
}
