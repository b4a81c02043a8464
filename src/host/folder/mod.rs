//! A puzzle made of a TOML file and its author's programs.
//!
//! `puzzle.toml` becomes an input model, from which the reader, the generator and the shrinker follow: the grid's
//! in format 1, as for a built-in puzzle, and the general one in format 2. The rest is found by file name. Opening
//! a folder runs nothing: each program is built when it is first needed.

mod audit;
mod document;
mod entry;
mod lessons;
mod listing;
mod manifest;
mod mistakes;
mod programs;
mod samples;
mod secrets;
mod template;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use async_lock::OnceCell;
use async_trait::async_trait;
use listing::Listing;
use manifest::{Inputs, Manifest};
use mistakes::WrongProgram;
use programs::AuthorPrograms;
use samples::Samples;
use secrets::SecretTests;
pub use template::{create, create_from};

use crate::engine::compare::first_difference;
use crate::engine::error::{Error, ErrorKind, Result};
use crate::engine::executable::NamedFiles;
use crate::engine::markup::Markup;
use crate::engine::model::grid::{Generators, GridModel, Maps};
use crate::engine::model::{InputModel, Oracle, Rejection, tolerance};
use crate::engine::puzzle::{ExportFiles, FormatText, Lessons, Mistake, Puzzle, Sample, Spec, violations};
use crate::engine::trace::{self, Trace};
use crate::host::run;
use crate::solvers::input::{self, Ragged};
use crate::text::Text;

const MANIFEST: &str = "puzzle.toml";

struct Folder {
    /// As the user typed it.
    path: PathBuf,
    spec: Spec,
    model: Arc<dyn InputModel>,
    manifest: Manifest,
    samples: Samples,
    author: AuthorPrograms,
    mistakes: Vec<WrongProgram>,
    reference_check: OnceCell<Result<()>>,
    secret_tests: OnceCell<Result<SecretTests>>,
}

pub fn open(path: &Path) -> Result<Box<dyn Puzzle>> {
    let listing = Listing::of(path)?;
    let manifest = Manifest::read(&listing.read(MANIFEST)?.ok_or_else(|| {
        document::fault_in(
            &path.join(MANIFEST),
            Text::new(
                "this file is missing, so the folder is not a puzzle",
                "ce fichier manque : le dossier n'est donc pas un problème",
            ),
            Text::new(
                "name a puzzle's folder, or start one with `dedale new NAME`",
                "indiquez le dossier d'un problème, ou créez-en un avec `dedale new NOM`",
            ),
        )
    })?)?;
    let stated = stated_by_format(&manifest.inputs);
    let author = AuthorPrograms::find(path, &listing, &manifest, stated.files.clone())?;
    let lessons = lessons::read(path, &listing, manifest.credit.as_ref())?;
    let samples = Samples::read(path, &manifest.inputs)?;
    let shown = |sample: &samples::Sample| {
        let answer = sample.answer.as_ref()?.text.trim_end().to_owned() + "\n";
        Some(Sample { input: sample.input.clone(), answer })
    };
    let spec = Spec {
        id: own_name(path),
        name: path.to_string_lossy().into_owned(),
        title: manifest.title.clone(),
        lessons: Lessons { samples: samples.all.iter().flatten().filter_map(shown).collect(), ..lessons },
        limits: manifest.limits,
        groups: manifest.groups.clone(),
        is_costly: true,
        has_checker: author.checker.is_some(),
        ..stated
    };
    let mistakes = mistakes::read(path, manifest.inputs.is_format_1())?;
    Ok(Box::new(Folder {
        path: path.to_owned(),
        spec,
        model: model(&manifest.inputs, &author),
        manifest,
        samples,
        author,
        mistakes,
        reference_check: OnceCell::new(),
        secret_tests: OnceCell::new(),
    }))
}

/// The facts of a puzzle that only format 2 gives.
fn stated_by_format(inputs: &Inputs) -> Spec {
    let Inputs::General(model) = inputs else { return Spec::default() };
    let (input, output) = model.files();
    Spec {
        format: Some(FormatText { text: model.text().to_owned(), is_guessed: false }),
        files: NamedFiles { input: input.map(Into::into), output: output.map(Into::into) },
        tolerance: model.tolerance(),
        markup: Markup::WithMaths,
        ..Spec::default()
    }
}

fn model(inputs: &Inputs, author: &AuthorPrograms) -> Arc<dyn InputModel> {
    let generator = author.generator.clone();
    match inputs {
        Inputs::Maps { format, .. } => Arc::new(GridModel::new(Maps {
            format: format.clone(),
            reader: None,
            generators: Generators::DEFAULT,
            source: generator.map(|generator| generator as _),
            is_costly: true,
        })),
        Inputs::General(model) => Arc::new(
            model.clone().with_source(generator.map(|generator| generator.for_format(model.clone()))),
        ),
    }
}

/// The last part of a folder's path, even if that is `.`.
fn own_name(path: &Path) -> String {
    let name =
        path.file_name().map(Into::into).or_else(|| Some(path.canonicalize().ok()?.file_name()?.into()));
    name.map_or("puzzle".into(), |name: std::ffi::OsString| name.to_string_lossy().into_owned())
}

#[async_trait(?Send)]
impl Oracle for Folder {
    async fn broken_rules(&self, input: &str) -> Result<Vec<Text>> {
        // A loop whose questions have all been answered before runs nothing, and must notice Ctrl-C too.
        if run::interrupted() {
            return Err(Error::interrupted());
        }
        match &self.author.validator {
            Some(validator) => validator.broken_rules(input).await,
            None => Ok(Vec::new()),
        }
    }

    async fn answer(&self, input: &str) -> Result<Option<String>> {
        self.check_reference().await?;
        let error = match self.author.reference.answer(input).await {
            Ok(answer) => return Ok(Some(answer)),
            Err(error) => error,
        };
        // The reference owes an answer to legal inputs alone.
        let violations = violations(&*self.model, self, input).await?;
        if error.kind != ErrorKind::Fault || violations.is_empty() {
            return Err(error);
        }
        Err(Error::usage(text!(
            "this input is not legal, and the puzzle has no answer to it: {why}",
            "cette entrée n'est pas valide, et le problème n'a pas de réponse pour elle : {why}",
            why = Text::join(&violations, ". ")
        )))
    }

    async fn rejection(&self, input: &str, expected: &str, got: &[u8]) -> Result<Option<Rejection>> {
        match (&self.author.checker, self.spec.tolerance) {
            (Some(checker), _) => checker.rejection(input, expected, got).await,
            (None, Some(most)) => Ok(tolerance::rejection(expected, got, most)),
            (None, None) => {
                Ok(first_difference(expected.as_bytes(), got).map(|_| Rejection { reason: None }))
            }
        }
    }
}

#[async_trait(?Send)]
impl Puzzle for Folder {
    fn spec(&self) -> &Spec {
        &self.spec
    }

    fn model(&self) -> Arc<dyn InputModel> {
        self.model.clone()
    }

    async fn audit(&self) -> Result<()> {
        self.check_samples().await
    }

    fn warnings(&self) -> Vec<Text> {
        let skipped = self.secret_tests.get().into_iter().flatten().flat_map(|tests| tests.warnings.clone());
        self.author.generator.iter().filter_map(|generator| generator.warning()).chain(skipped).collect()
    }

    async fn tests(&self) -> Result<Vec<String>> {
        Ok(self.secret_tests().await?.inputs.clone())
    }

    async fn mistakes(&self) -> Result<Vec<Mistake>> {
        let mut mistakes = Vec::new();
        for program in &self.mistakes {
            mistakes.push(program.mistake().await?);
        }
        Ok(mistakes)
    }

    async fn story(&self, input: &str) -> Result<Option<Trace>> {
        let (title, answer) = (self.spec.title.clone(), self.answer(input).await?.unwrap_or_default());
        let caption = trace::answer_caption(&answer, self.spec.has_checker);
        let trace = match &self.manifest.inputs {
            Inputs::General(model) => {
                model.picture_saying(input, Some(caption)).map(|trace| Trace { title, ..trace })
            }
            Inputs::Maps { format, roles } => {
                input::read_grid(format, input.as_bytes(), Ragged::Refuse).ok().map(|reading| {
                    let draw =
                        if trace::too_large(reading.board.size()) { Trace::overview } else { Trace::still };
                    draw(title, &reading.board.cells, roles, caption)
                })
            }
        };
        Ok(trace.map(|trace| trace.with_answer(answer)))
    }

    fn export_files(&self) -> ExportFiles {
        ExportFiles {
            accepted: vec![self.author.reference.program.source_file()],
            wrong: self.mistakes.iter().map(|mistake| mistake.program.source_file()).collect(),
            validator: self.author.validator.as_ref().map(|validator| validator.program.source_file()),
            checker: self.author.checker.as_ref().map(|checker| checker.program.source_file()),
            credit: self.manifest.credit.as_ref().map(|credit| credit.en.to_string()),
            map_format: match &self.manifest.inputs {
                Inputs::Maps { format, .. } => Some(format.clone()),
                Inputs::General(_) => None,
            },
        }
    }
}
