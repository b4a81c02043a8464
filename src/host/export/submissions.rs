//! The programs that prove a package right, each filed under the verdict that the judge will give it.

use std::collections::HashSet;

use super::Package;
use super::data::{Data, is_small};
use super::source::Source;
use crate::engine::batch::{Executor, first_in_order};
use crate::engine::check::{Case, Judge, Verdict};
use crate::engine::error::{Error, Result};
use crate::engine::executable::{Executable, LimitOverrides};
use crate::engine::puzzle::{ExportFiles, Puzzle, SourceFile};
use crate::host::run::{Build, Confinement, Program};
use crate::text::{Lang, Text};

const ACCEPTED: &str = "accepted";
const WRONG_ANSWER: &str = "wrong_answer";
const TIME_LIMIT: &str = "time_limit_exceeded";
const CRASH: &str = "run_time_error";

/// The folder that a program belongs in, or why it has none.
type Filing = Result<&'static str, Text>;

pub async fn add(
    package: &mut Package,
    puzzle: &dyn Puzzle,
    kit: &ExportFiles,
    data: &Data,
    lang: Lang,
    executor: &dyn Executor,
) -> Result<()> {
    let mut shelf = Shelf { package, paths: HashSet::new(), texts: HashSet::new() };
    let models = puzzle.spec().lessons.starters.iter().filter(|starter| starter.solved).map(|model| {
        SourceFile { name: format!("model.{}", model.extension), content: model.source(lang).into() }
    });
    for file in kit.accepted.iter().cloned().chain(models) {
        shelf.put(&file, Ok(ACCEPTED));
    }
    if shelf.paths.is_empty() {
        return Err(Error::fault(Text::new(
            "a package needs a right program that a judge can build, and this puzzle has none",
            "un paquet demande un programme juste qu'un juge sache compiler, et ce problème n'en a pas",
        )));
    }

    let (judge, right_ones) =
        (RealJudge { puzzle, has_checker: kit.checker.is_some(), data, executor }, shelf.paths.len());
    for file in &kit.wrong {
        match declared_folder(file) {
            Some(folder) => shelf.put(file, Ok(folder)),
            None => shelf.put(file, judge.try_out(file).await?),
        }
    }
    if shelf.paths.len() == right_ones {
        shelf.put(&judge.constant_program(lang).await?, Ok(WRONG_ANSWER));
    }
    Ok(())
}

struct Shelf<'a> {
    package: &'a mut Package,
    /// In lower case, as some file systems see them.
    paths: HashSet<String>,
    texts: HashSet<String>,
}

impl Shelf<'_> {
    fn put(&mut self, file: &SourceFile, filing: Filing) {
        let source = Source::new(file).filter(|source| source.extension != "mjs").ok_or(Text::new(
            "judges do not take this kind of file",
            "les juges ne prennent pas ce genre de fichier",
        ));
        let (folder, source) = match filing.and_then(|folder| Ok((folder, source?))) {
            Ok(filed) => filed,
            Err(why) => {
                let name = &file.name;
                let note =
                    text!("left out {name}: {why}", "{name} n'est pas dans le paquet : {why}", why = why);
                return self.package.notes.push(note);
            }
        };
        if !self.texts.insert(source.text.clone()) {
            return;
        }
        let Source { stem, extension, class, text } = source;
        let mut stem = stem;
        let path_of = |stem: &str| match &class {
            Some(class) => format!("submissions/{folder}/{stem}/{class}.{extension}"),
            None => format!("submissions/{folder}/{stem}.{extension}"),
        };
        while !self.paths.insert(format!("{folder}/{stem}.{extension}").to_lowercase()) {
            stem.push('_');
        }
        self.package.add(path_of(&stem), text);
    }
}

/// A program that states its verdict, in DOMjudge's way, is taken at its word and need not be run.
fn declared_folder(file: &SourceFile) -> Option<&'static str> {
    let text = String::from_utf8_lossy(&file.content);
    match text.split_once("@EXPECTED_RESULTS@: ")?.1.lines().next()?.trim() {
        "WRONG-ANSWER" => Some(WRONG_ANSWER),
        "TIMELIMIT" => Some(TIME_LIMIT),
        "RUN-ERROR" => Some(CRASH),
        _ => None,
    }
}

/// What the real judge will do with the package.
struct RealJudge<'a> {
    puzzle: &'a dyn Puzzle,
    has_checker: bool,
    data: &'a Data,
    executor: &'a dyn Executor,
}

impl RealJudge<'_> {
    /// The default validator compares words, whatever the white space between them.
    async fn accepts(&self, case: &Case, output: &[u8]) -> Result<bool> {
        if self.has_checker {
            return Ok(self.puzzle.rejection(&case.input, case.answer(), output).await?.is_none());
        }
        let words = output.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        Ok(words.eq(case.answer().split_ascii_whitespace().map(str::as_bytes)))
    }

    /// The first case that a program fails gives its verdict.
    async fn try_out(&self, file: &SourceFile) -> Result<Filing> {
        if Source::new(file).is_none() {
            return Ok(Err(Text::new("it is not a source file", "ce n'est pas un fichier source")));
        }
        let Build::Ready(program) = Program::from_source(&file.name, &file.content, Confinement::None)?
        else {
            return Ok(Err(Text::new("it does not compile by itself", "il ne compile pas à lui seul")));
        };
        let program = Executable::from(program);
        let judge = Judge::new(self.puzzle, &program, LimitOverrides::default());
        let failure = first_in_order(self.executor, self.data.cases(), async |case| {
            let trial = judge.judge(case.clone()).await?;
            Ok(match trial.verdict {
                Verdict::Accepted => None,
                Verdict::WrongAnswer if self.accepts(case, &trial.outcome.stdout).await? => None,
                verdict => Some((verdict, is_small(case))),
            })
        })
        .await?;
        Ok(match failure.map(|(_, failure)| failure) {
            Some((Verdict::WrongAnswer, _)) => Ok(WRONG_ANSWER),
            Some((Verdict::Crash | Verdict::MemoryLimit, _)) => Ok(CRASH),
            Some((Verdict::TimeLimit, true)) => Ok(TIME_LIMIT),
            // Another machine may be fast enough, and the package must not depend on this one.
            Some((Verdict::TimeLimit, false)) | None => Err(Text::new(
                "the judge would find it right, or at worst slow; if it is too slow on any machine, \
                 write `@EXPECTED_RESULTS@: TIMELIMIT` in a comment",
                "le juge le trouverait juste, ou au pire lent ; s'il est trop lent sur toute machine, \
                 écrivez `@EXPECTED_RESULTS@: TIMELIMIT` en commentaire",
            )),
            Some(_) => Err(Text::new(
                "it prints too much, a verdict that a package has no folder for",
                "il écrit trop, un verdict pour lequel un paquet n'a pas de dossier",
            )),
        })
    }

    /// A wrong program for a puzzle that has none: it prints the first case's answer if that is ever wrong.
    async fn constant_program(&self, lang: Lang) -> Result<SourceFile> {
        let first = self.data.cases().next().map_or("", |case| case.answer());
        for output in [first, "?\n"] {
            let rejects = async |case: &std::sync::Arc<Case>| {
                Ok((!self.accepts(case, output.as_bytes()).await?).then_some(()))
            };
            if first_in_order(self.executor, self.data.cases(), rejects).await?.is_some() {
                let comment = lang.pick(
                    "The same output, whatever the input.",
                    "La même sortie, quelle que soit l'entrée.",
                );
                // A JSON string is a Python string.
                let content = format!("# {comment}\nprint({}, end=\"\")\n", serde_json::Value::from(output));
                return Ok(SourceFile { name: "constant.py".into(), content: content.into() });
            }
        }
        Err(Error::fault(Text::new(
            "the checker accepts `?` as the answer to every input",
            "le vérificateur accepte `?` comme réponse à toutes les entrées",
        )))
    }
}
