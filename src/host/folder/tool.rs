//! One of the author's programs: built when first needed, and blamed by name when it fails.

use std::ffi::OsStr;
use std::sync::OnceLock;
use std::time::Duration;

use super::document::{Document, block, fault_on};
use crate::engine::error::{Error, Result};
use crate::engine::puzzle::{LimitOverrides, SourceFile};
use crate::host::run::{self, Build, Confinement, Limits, Outcome, Program, Start, Termination};
use crate::text::Text;

pub struct Tool {
    pub source: Document,
    program: OnceLock<Result<Program>>,
}

impl Tool {
    pub fn new(source: Document) -> Self {
        Self { source, program: OnceLock::new() }
    }

    pub fn source_file(&self) -> SourceFile {
        SourceFile { name: self.source.file_name(), content: self.source.text.clone().into_bytes() }
    }

    pub fn program(&self) -> Result<&Program> {
        self.program.get_or_init(|| self.build()).as_ref().map_err(Clone::clone)
    }

    fn build(&self) -> Result<Program> {
        // From here on there are processes and scratch folders to clear away. Not sooner, or Ctrl-C would
        // fail to stop a command that is still waiting for its input.
        run::catch_interrupts();
        match Program::from_file(&self.source.path, Confinement::None)? {
            Build::Ready(program) => Ok(program),
            Build::Rejected { messages } => Err(fault_on(
                &self.source.path,
                self.places_in(&messages).next().unwrap_or((1, 1)),
                text!(
                    "this program of the puzzle does not compile{messages}",
                    "ce programme du problème ne compile pas{messages}",
                    messages = block(Text::new("The compiler says", "Le compilateur dit"), &messages)
                ),
                Text::new("correct the first error above", "corrigez la première erreur ci-dessus"),
            )),
        }
    }

    /// What a learner's program in the same language would get.
    pub fn limits(&self, allowed: LimitOverrides) -> Result<Limits> {
        let (program, usual) = (self.program()?, self.program()?.default_limits());
        Ok(Limits {
            cpu: allowed.cpu.map_or(usual.cpu, |cpu| cpu.mul_f64(program.time_factor())),
            memory: allowed.memory.unwrap_or(usual.memory),
        })
    }

    pub fn run(&self, arguments: &[&OsStr], input: &str, limits: Limits) -> Result<Outcome> {
        self.program()?.run_with(arguments, input.as_bytes(), limits, Start::Warm)
    }

    /// The error for a run that ended badly. `evidence` is what it was given, as [`block`]s.
    pub fn failure(&self, outcome: &Outcome, limits: Limits, evidence: Text, help: Text) -> Error {
        let how = match outcome.termination {
            Termination::Crashed(crash) => {
                text!("crashed: {how}", "a planté : {how}", how = crash.describe())
            }
            Termination::TimeLimit => {
                text!("did not end within {time}", "n'a pas fini en {time}", time = seconds(limits.cpu))
            }
            Termination::MemoryLimit => {
                let mebibytes = limits.memory >> 20;
                text!("used more than {mebibytes} MiB", "a utilisé plus de {mebibytes} Mio")
            }
            Termination::OutputLimit | Termination::Finished => {
                Text::new("printed too much", "a trop affiché")
            }
        };
        let last_words = match outcome.stderr.trim() {
            "" => Text::default(),
            words => block(Text::new("Its last words", "Ses derniers mots"), last_lines(words)),
        };
        // Python lists the innermost call last, and the others first.
        let mut places = self.places_in(&outcome.stderr);
        let place = if outcome.stderr.contains("Traceback") { places.last() } else { places.next() };
        let what = Text::join(&[how, evidence, last_words], "");
        fault_on(&self.source.path, place.unwrap_or((1, 1)), at_fault(what), help)
    }

    /// The error for a program that ran well and did the wrong thing. `what` follows "this program".
    pub fn protocol_error(&self, what: Text, help: Text) -> Error {
        fault_on(&self.source.path, (1, 1), at_fault(what), help)
    }

    /// The lines and columns of the source that a compiler or a runtime speaks of.
    fn places_in(&self, messages: &str) -> impl Iterator<Item = (usize, usize)> {
        let leading_number = |words: &str| words.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        let name = self.source.file_name();
        let place = |after: &str| {
            let after = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
            let column = after.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(':');
            Some((leading_number(after)?, column.and_then(leading_number).unwrap_or(1)))
        };
        messages.split(&name).skip(1).filter_map(place).collect::<Vec<_>>().into_iter()
    }
}

fn at_fault(what: Text) -> Text {
    text!(
        "the puzzle is at fault: this program {what}",
        "le problème est en cause : ce programme {what}",
        what = what
    )
}

fn last_lines(words: &str) -> &str {
    const KEPT: usize = 12;
    words.rmatch_indices('\n').nth(KEPT - 1).map_or(words, |(at, _)| &words[at + 1..])
}

fn seconds(time: Duration) -> Text {
    let figure = (time.as_millis() as f64 / 1000.0).to_string();
    Text::each(|lang| format!("{} s", figure.replace('.', lang.pick(".", ","))))
}
