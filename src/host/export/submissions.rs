//! The programs that prove a package right, each filed under the verdict that the judge will give it.

use std::collections::HashSet;

use super::Package;
use super::judge::{ACCEPTED, CRASH, Filing, KattisJudge, TIME_LIMIT, WRONG_ANSWER};
use super::source::{Source, on_standard_streams};
use crate::engine::error::{Error, Result};
use crate::engine::executable::NamedFiles;
use crate::engine::puzzle::{ExportFiles, SourceFile};
use crate::solvers::input::decode_document;
use crate::text::{Lang, Text};

pub async fn add(
    package: &mut Package,
    judge: &KattisJudge<'_>,
    files: &ExportFiles,
    lang: Lang,
) -> Result<()> {
    let (spec, mut submissions) =
        (judge.puzzle.spec(), Submissions { package, paths: HashSet::new(), texts: HashSet::new() });
    let has_files = spec.files != NamedFiles::default();
    let adapted = |file: &SourceFile| match has_files {
        true => SourceFile {
            content: on_standard_streams(&decode_document(&file.content), &spec.files).into(),
            ..file.clone()
        },
        false => file.clone(),
    };
    let models = spec.lessons.starters.iter().filter(|starter| starter.solved);
    let models = models.map(|model| SourceFile {
        name: format!("model.{}", model.extension),
        content: model.source(lang).into(),
    });
    for file in files.accepted.iter().cloned().chain(models).map(|file| adapted(&file)) {
        let is_right = !has_files || judge.passes_the_first_case(&file).await?;
        let why = Text::new(
            "it is wrong without its files; write each file's name whole, between quotes",
            "il échoue sans ses fichiers ; écrivez le nom de chaque fichier en entier, entre guillemets",
        );
        submissions.put(&file, if is_right { Ok(ACCEPTED) } else { Err(why) });
    }
    if submissions.paths.is_empty() {
        let message = Text::new(
            "a package needs a right program that a judge can build, and this puzzle has none",
            "il faut à l'archive un programme juste qu'un juge sache compiler, et ce problème n'en a pas",
        );
        return Err(Error::fault(message).with_help(Text::join(&submissions.package.notes, "\n")));
    }

    let right_ones = submissions.paths.len();
    for file in files.wrong.iter().map(adapted) {
        let filing = match declared_folder(&file) {
            Some(folder) => Ok(folder),
            None => judge.filing(&file).await?,
        };
        submissions.put(&file, filing);
    }
    if submissions.paths.len() == right_ones {
        submissions.put(&constant_program(judge, lang).await?, Ok(WRONG_ANSWER));
    }
    submissions.package.notes.extend(has_files.then(|| {
        Text::new(
            "a judge gives programs no files: the package uses the standard streams, and its statement says so",
            "un juge ne donne pas de fichiers aux programmes : l'archive utilise l'entrée et la sortie standard, et son énoncé le dit",
        )
    }));
    Ok(())
}

struct Submissions<'a> {
    package: &'a mut Package,
    /// In lower case, as some file systems see them.
    paths: HashSet<String>,
    texts: HashSet<String>,
}

impl Submissions<'_> {
    fn put(&mut self, file: &SourceFile, filing: Filing) {
        let source =
            Source::new(file).filter(|source| !["mjs", "ts"].contains(&source.extension)).ok_or(Text::new(
                "judges do not take this kind of file",
                "les juges ne prennent pas ce genre de fichier",
            ));
        let (folder, source) = match filing.and_then(|folder| Ok((folder, source?))) {
            Ok(filed) => filed,
            Err(why) => {
                let name = &file.name;
                let note =
                    text!("left out {name}: {why}", "{name} n'est pas dans l'archive : {why}", why = why);
                return self.package.notes.push(note);
            }
        };
        if !self.texts.insert(source.text.clone()) {
            return;
        }
        let (mut stem, extension) = (source.stem.clone(), source.extension);
        let path_of = |stem: &str| match source.outer_class() {
            Some(class) => format!("submissions/{folder}/{stem}/{class}.{extension}"),
            None => format!("submissions/{folder}/{stem}.{extension}"),
        };
        while !self.paths.insert(format!("{folder}/{stem}.{extension}").to_lowercase()) {
            stem.push('_');
        }
        self.package.add(path_of(&stem), &*source.text);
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

/// A wrong program for a puzzle that has none: it prints the first case's answer if that is ever wrong.
async fn constant_program(judge: &KattisJudge<'_>, lang: Lang) -> Result<SourceFile> {
    for output in [judge.data.cases().next().map_or("", |case| case.answer()), "?\n"] {
        if judge.ever_rejects(output).await? {
            let comment = lang
                .pick("The same output, whatever the input.", "La même sortie, quelle que soit l'entrée.");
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
