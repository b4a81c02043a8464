//! What a real judge will make of a program, given the package.

use std::sync::Arc;

use super::data::Data;
use crate::engine::batch::{Executor, first_in_order};
use crate::engine::check::Case;
use crate::engine::error::Result;
use crate::engine::executable::{Compiled, Executable, LimitOverrides, NamedFiles};
use crate::engine::program::{Run, Source, Start, Termination};
use crate::engine::puzzle::{Puzzle, SourceFile};
use crate::host::run::{Compilers, Confinement};
use crate::solvers::input::decode_document;
use crate::text::Text;

pub const ACCEPTED: &str = "accepted";
pub const WRONG_ANSWER: &str = "wrong_answer";
pub const TIME_LIMIT: &str = "time_limit_exceeded";
pub const CRASH: &str = "run_time_error";

/// The most items in an input on which no program is slow, unless it is stuck.
const SMALL_ITEMS: usize = 1000;

/// The folder that a program belongs in, or why it has none.
pub type Filing = Result<&'static str, Text>;

pub struct KattisJudge<'a> {
    pub puzzle: &'a dyn Puzzle,
    pub data: &'a Data,
    pub executor: &'a dyn Executor,
}

impl KattisJudge<'_> {
    /// The first case that a wrong program fails gives its verdict.
    pub async fn filing(&self, file: &SourceFile) -> Result<Filing> {
        let Some(program) = built(file).await? else {
            return Ok(Err(Text::new("it does not compile by itself", "il ne compile pas tout seul")));
        };
        let fails =
            async |case: &Arc<Case>| Ok(self.failure(&program, case).await?.map(|how| (how, case.items())));
        Ok(match first_in_order(self.executor, self.data.cases(), fails).await?.map(|(_, failure)| failure) {
            Some((Termination::Finished, _)) => Ok(WRONG_ANSWER),
            Some((Termination::Crashed(_) | Termination::MemoryLimit, _)) => Ok(CRASH),
            Some((Termination::TimeLimit, ..=SMALL_ITEMS)) => Ok(TIME_LIMIT),
            // Another machine may be fast enough, and the package must not depend on this one.
            Some((Termination::TimeLimit, _)) | None => Err(Text::new(
                "the judge would find it right, or at worst slow; if it is too slow on any machine, \
                 write `@EXPECTED_RESULTS@: TIMELIMIT` in a comment",
                "le juge l'accepterait, ou au pire le trouverait lent ; s'il est trop lent sur toute machine, \
                 écrivez `@EXPECTED_RESULTS@: TIMELIMIT` en commentaire",
            )),
            Some((Termination::OutputLimit, _)) => Err(Text::new(
                "it prints too much, a verdict that a package has no folder for",
                "il affiche trop de texte, et une archive n'a pas de dossier pour ce verdict",
            )),
        })
    }

    pub async fn passes_the_first_case(&self, file: &SourceFile) -> Result<bool> {
        let Some((program, case)) = built(file).await?.zip(self.data.cases().next()) else {
            return Ok(false);
        };
        Ok(self.failure(&program, case).await?.is_none())
    }

    pub async fn ever_rejects(&self, output: &str) -> Result<bool> {
        let rejects =
            async |case: &Arc<Case>| Ok((!self.accepts(case, output.as_bytes()).await?).then_some(()));
        Ok(first_in_order(self.executor, self.data.cases(), rejects).await?.is_some())
    }

    /// How the run ended, if it failed. It gets the standard streams alone.
    async fn failure(&self, program: &Executable, case: &Case) -> Result<Option<Termination>> {
        let spec = self.puzzle.spec();
        // A runtime that serves many runs has one `/dev/stdin` for them all.
        let start = if spec.files == NamedFiles::default() { Start::Warm } else { Start::Cold };
        let run = Run {
            start,
            ..Run::new(case.input.as_bytes(), program.limits(spec.limits, LimitOverrides::default()))
        };
        let outcome = program.runner.run(run).await?;
        let passes =
            outcome.termination == Termination::Finished && self.accepts(case, &outcome.stdout).await?;
        Ok((!passes).then_some(outcome.termination))
    }

    /// The default validator compares words, whatever the white space, and its tolerance covers integers too.
    async fn accepts(&self, case: &Case, output: &[u8]) -> Result<bool> {
        let spec = self.puzzle.spec();
        if spec.has_checker {
            return Ok(self.puzzle.rejection(&case.input, case.answer(), output).await?.is_none());
        }
        let output = String::from_utf8_lossy(output);
        let [expected, got] =
            [case.answer(), &output].map(|words| words.split_ascii_whitespace().collect::<Vec<_>>());
        let matches = |(expected, got): (&&str, &&str)| match (
            spec.tolerance,
            expected.parse::<f64>(),
            got.parse::<f64>(),
        ) {
            (Some(tolerance), Ok(right), Ok(given)) if right.is_finite() => {
                (right - given).abs() <= tolerance * right.abs().max(1.0)
            }
            _ => expected == got,
        };
        Ok(expected.len() == got.len() && expected.iter().zip(&got).all(matches))
    }
}

async fn built(file: &SourceFile) -> Result<Option<Executable>> {
    let source = Source { name: file.name.clone(), text: decode_document(&file.content) };
    Ok(match Compiled::of(&source, &Compilers { confinement: Confinement::None, home: None }).await? {
        Compiled::Ready(program) => Some(program),
        Compiled::Rejected { .. } => None,
    })
}
