//! One of the author's programs: built when first needed, and blamed by name when it fails.

use std::path::{Path, PathBuf};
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
pub const AMPLE: Limits = Limits { cpu: Duration::from_secs(30), memory: 2 << 30 };

pub struct AuthorProgram {
    /// As errors name it.
    path: PathBuf,
    pub source: Source,
    kind: Kind,
}

enum Kind {
    OfAPuzzle {
        builder: Arc<dyn Builder>,
        built: OnceCell<Result<Executable>>,
    },
    /// Named by the user, with no puzzle to blame.
    Standalone(Executable),
}

impl AuthorProgram {
    pub fn new(path: PathBuf, text: String, builder: Arc<dyn Builder>) -> Self {
        let kind = Kind::OfAPuzzle { builder, built: OnceCell::new() };
        Self { source: Source { name: file_name(&path), text }, path, kind }
    }

    /// A program that belongs to no puzzle. If it came as a binary, its source is empty.
    pub fn standalone(path: PathBuf, compiled: Compiled) -> Result<Self> {
        let executable = ready(&path, compiled)?;
        let source = executable
            .source
            .clone()
            .unwrap_or_else(|| Source { name: file_name(&path), text: String::new() });
        Ok(Self { path, source, kind: Kind::Standalone(executable) })
    }

    pub fn source_file(&self) -> SourceFile {
        SourceFile { name: self.source.name.clone(), content: self.source.text.clone().into_bytes() }
    }

    pub async fn executable(&self) -> Result<&Executable> {
        let (builder, built) = match &self.kind {
            Kind::OfAPuzzle { builder, built } => (builder, built),
            Kind::Standalone(executable) => return Ok(executable),
        };
        let build = async || ready(&self.path, Compiled::of(&self.source, &**builder).await?);
        built.get_or_init(build).await.as_ref().map_err(Clone::clone)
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
                text!(
                    "did not end within {time}",
                    "ne s'est pas terminé en {time}",
                    time = seconds(limits.cpu)
                )
            }
            Termination::MemoryLimit => {
                let mebibytes = limits.memory >> 20;
                text!("used more than {mebibytes} MiB", "a utilisé plus de {mebibytes} Mio")
            }
            Termination::OutputLimit | Termination::Finished => {
                Text::new("printed too much", "a affiché trop de texte")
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
        fault_on(&self.path, place, self.at_fault(Text::join(&[how, evidence, stderr], "")), help)
    }

    /// The error for a program that ran well and did the wrong thing. `what` follows "this program".
    pub fn protocol_error(&self, what: Text, help: Text) -> Error {
        fault_on(&self.path, (1, 1), self.at_fault(what), help)
    }

    fn at_fault(&self, what: Text) -> Text {
        let blame = match self.kind {
            Kind::OfAPuzzle { .. } => Text::new("the puzzle is at fault: ", "le problème est en cause : "),
            Kind::Standalone(_) => Text::default(),
        };
        text!("{blame}this program {what}", "{blame}ce programme {what}", blame = blame, what = what)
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

fn ready(path: &Path, compiled: Compiled) -> Result<Executable> {
    let messages = match compiled {
        Compiled::Ready(executable) => return Ok(executable),
        Compiled::Rejected { messages, .. } => messages,
    };
    let diagnostics = messages::diagnostics(&messages, &file_name(path));
    let first = diagnostics.iter().find(|diagnostic| diagnostic.severity == Severity::Error);
    Err(fault_on(
        path,
        first.map_or((1, 1), |error| (error.line, error.column.unwrap_or(1))),
        text!(
            "this program does not compile{messages}",
            "ce programme ne compile pas{messages}",
            messages = block(Text::new("The compiler says", "Le compilateur dit"), &messages)
        ),
        Text::new("correct the first error above", "corrigez la première erreur ci-dessus"),
    ))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn last_lines(words: &str) -> &str {
    const KEPT: usize = 12;
    words.rmatch_indices('\n').nth(KEPT - 1).map_or(words, |(at, _)| &words[at + 1..])
}
