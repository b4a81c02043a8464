//! One of the author's programs: built when first needed, and blamed by name when it fails.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use async_lock::OnceCell;

use super::fault::{block, fault_on};
use crate::engine::error::{Error, Result};
use crate::engine::executable::{Compiled, Executable};
use crate::engine::language::messages::{self, Severity};
use crate::engine::program::{Builder, Crash, Limits, Outcome, Run, Source, Termination, seconds};
use crate::engine::puzzle::SourceFile;
use crate::text::Text;

/// For the programs that no learner competes with.
pub(super) const AMPLE: Limits = Limits { cpu: Duration::from_secs(30), memory: 2 << 30 };

pub struct AuthorProgram {
    /// As errors name it.
    path: PathBuf,
    pub source: Source,
    builder: Arc<dyn Builder>,
    built: OnceCell<Result<Executable>>,
}

impl AuthorProgram {
    pub fn new(path: PathBuf, text: String, builder: Arc<dyn Builder>) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { path, source: Source { name, text }, builder, built: OnceCell::new() }
    }

    pub fn source_file(&self) -> SourceFile {
        SourceFile { name: self.source.name.clone(), content: self.source.text.clone().into_bytes() }
    }

    pub async fn executable(&self) -> Result<&Executable> {
        self.built.get_or_init(|| self.build()).await.as_ref().map_err(Clone::clone)
    }

    async fn build(&self) -> Result<Executable> {
        let messages = match Compiled::of(&self.source, &*self.builder).await? {
            Compiled::Ready(executable) => return Ok(executable),
            Compiled::Rejected { messages, .. } => messages,
        };
        let diagnostics = messages::diagnostics(&messages, &self.source.name);
        let first = diagnostics.iter().find(|diagnostic| diagnostic.severity == Severity::Error);
        Err(fault_on(
            &self.path,
            first.map_or((1, 1), |error| (error.line, error.column.unwrap_or(1))),
            text!(
                "this program of the puzzle does not compile{messages}",
                "ce programme du problème ne compile pas{messages}",
                messages = block(Text::new("The compiler says", "Le compilateur dit"), &messages)
            ),
            Text::new("correct the first error above", "corrigez la première erreur ci-dessus"),
        ))
    }

    pub async fn run(&self, run: Run<'_>) -> Result<Outcome> {
        self.executable().await?.runner.run(run).await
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
        let stderr = match outcome.stderr.trim() {
            "" => Text::default(),
            words => block(
                Text::new("The end of its standard error", "La fin de sa sortie d'erreur"),
                last_lines(words),
            ),
        };
        let frames = messages::frames(&outcome.stderr, &self.source.name);
        let place = frames.first().map_or((1, 1), |frame| (frame.line, frame.column.unwrap_or(1)));
        fault_on(&self.path, place, at_fault(Text::join(&[how, evidence, stderr], "")), help)
    }

    /// The error for a program that ran well and did the wrong thing. `what` follows "this program".
    pub fn protocol_error(&self, what: Text, help: Text) -> Error {
        fault_on(&self.path, (1, 1), at_fault(what), help)
    }

    /// A validator's or a checker's reason to refuse, if it refuses.
    ///
    /// An uncaught exception also ends with status 1, in Python, Java and Node: it is told by its trace, or
    /// by the lack of a reason.
    pub(super) fn refusal(
        &self,
        outcome: &Outcome,
        evidence: impl FnOnce() -> Text,
    ) -> Result<Option<String>> {
        let reason = printed(outcome).trim().to_owned();
        match outcome.termination {
            Termination::Finished => Ok(None),
            Termination::Crashed(Crash::Code(1))
                if !reason.is_empty() && !messages::has_trace(&outcome.stderr) =>
            {
                Ok(Some(reason))
            }
            _ => {
                let help = Text::new(
                    "whatever it is given, it must exit with 0 to accept, or print a reason on standard output \
                     and exit with 1",
                    "quoi qu'il reçoive, il doit finir avec le code 0 pour accepter, ou afficher une raison sur \
                     la sortie standard et finir avec le code 1",
                );
                Err(self.failure(outcome, AMPLE, evidence(), help))
            }
        }
    }
}

pub(super) fn printed(outcome: &Outcome) -> String {
    String::from_utf8_lossy(&outcome.stdout).replace("\r\n", "\n")
}

/// The reasons for a refusal, one a line. Lines that open with `en:` and `fr:` are one reason in two languages.
pub(super) fn reasons(printed: &str) -> Vec<Text> {
    let lines = || printed.lines().map(str::trim).filter(|line| !line.is_empty());
    let tagged = |tag| lines().filter_map(move |line| line.strip_prefix(tag)).map(str::trim_start);
    let (mut en, mut fr) = (tagged("en:"), tagged("fr:"));
    let plain = lines().filter(|line| !line.starts_with("en:") && !line.starts_with("fr:"));
    plain.map(Text::same).chain(std::iter::from_fn(|| Text::either(en.next(), fr.next()))).collect()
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
