//! A puzzle made of a TOML file and its author's programs.
//!
//! `puzzle.toml` becomes a [`Format`], from which the reader, the generator and the shrinker follow as they
//! do for a built-in puzzle. The rest is found by file name. Header a folder reads all of it and runs
//! nothing: each program is built when it is first needed.

mod audit;
mod author;
mod document;
mod entry;
mod lessons;
mod listing;
mod manifest;
mod memo;
mod mistakes;
mod samples;
mod template;
mod tool;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use author::AuthorPrograms;
use listing::Listing;
use manifest::Manifest;
use mistakes::WrongProgram;
use samples::Samples;
pub use template::create;
use tool::Tool;

use crate::engine::error::{Error, ErrorKind, Result};
use crate::engine::model::grid::{self, Aim, Random, Request, Shape};
use crate::engine::puzzle::{ExportFiles, Group, Lessons, LimitOverrides, Mistake, Puzzle, Sample};
use crate::engine::trace::{self, Trace};
use crate::solvers::input::{Board, Format};
use crate::text::Text;

const MANIFEST: &str = "puzzle.toml";

struct Folder {
    /// As the user typed it.
    path: PathBuf,
    name: String,
    id: String,
    manifest: Manifest,
    lessons: Lessons,
    samples: Samples,
    author: Arc<AuthorPrograms>,
    mistakes: Vec<Arc<WrongProgram>>,
    reference_check: OnceLock<Result<()>>,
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
                "nommez le dossier d'un problème, ou créez-en un avec `dedale new NOM`",
            ),
        )
    })?)?;
    Ok(Box::new(Folder {
        path: path.to_owned(),
        name: path.to_string_lossy().into_owned(),
        id: own_name(path),
        author: Arc::new(AuthorPrograms::find(path, &listing, manifest.limits)?),
        lessons: lessons::read(path, &listing, manifest.credit.as_ref())?,
        samples: Samples::read(path, &manifest.format)?,
        mistakes: mistakes::read(path)?,
        reference_check: OnceLock::new(),
        manifest,
    }))
}

/// The last part of a folder's path, even if that is `.`.
fn own_name(path: &Path) -> String {
    let name =
        path.file_name().map(Into::into).or_else(|| Some(path.canonicalize().ok()?.file_name()?.into()));
    name.map_or("puzzle".into(), |name: std::ffi::OsString| name.to_string_lossy().into_owned())
}

/// Words in each language, or in the one that there is.
fn in_both<Words: Into<String> + Clone>(en: Option<Words>, fr: Option<Words>) -> Option<Text> {
    let (en, fr) = (en.clone().or(fr.clone())?, fr.or(en)?);
    Some(Text { en: en.into().into(), fr: fr.into().into() })
}

impl Folder {
    /// A few small legal inputs, always the same, each made when it is asked for.
    fn probes(&self) -> impl Iterator<Item = Result<String>> {
        let format = self.format();
        let probe = move |rank: usize| {
            let side = format.sides().start() + 1 + rank / 8;
            let (size, shape) = (format.fit(side, side), Shape::ALL[rank % Shape::ALL.len()]);
            let board = self
                .draft(Request { format, size, shape, aim: Aim::Chance }, &mut Random::new(0, rank as u64))?;
            Ok((self as &dyn Puzzle).is_legal(format, &board)?.then(|| format.write(&board)))
        };
        (0..32).filter_map(move |rank| probe(rank).transpose())
    }

    fn answer(&self, board: &Board) -> Result<String> {
        self.check_reference()?;
        self.author.answer(&self.format().write(board)).or_else(|error| {
            // The reference owes an answer to legal inputs alone.
            let violations = (self as &dyn Puzzle).violations(board)?;
            if error.kind != ErrorKind::Fault || violations.is_empty() {
                return Err(error);
            }
            Err(Error::usage(text!(
                "this input is not legal, and the puzzle has no answer to it: {why}",
                "cette entrée n'est pas valide, et le problème n'a pas de réponse à lui donner : {why}",
                why = Text::join(&violations, ". ")
            )))
        })
    }
}

impl Puzzle for Folder {
    fn id(&self) -> &str {
        &self.id
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn title(&self) -> Text {
        self.manifest.title.clone()
    }

    fn format(&self) -> &Format {
        &self.manifest.format
    }

    fn broken_rules(&self, board: &Board) -> Result<Vec<Text>> {
        // A validator is promised inputs that fit the format.
        if !(self as &dyn Puzzle).fits(self.format(), board) {
            return Ok(Vec::new());
        }
        let objection = self.author.objection(&self.format().write(board))?;
        Ok(objection.iter().flat_map(|reasons| author::reasons(reasons)).collect())
    }

    fn solve(&self, board: &Board, out: &mut dyn Write) -> Result<()> {
        Ok(out.write_all(self.answer(board)?.as_bytes())?)
    }

    fn judge(&self, board: &Board, expected: &str, got: &[u8]) -> Result<bool> {
        self.author.accepts(&self.format().write(board), expected, got)
    }

    fn story(&self, board: &Board) -> Result<Trace> {
        let caption = caption(&self.answer(board)?, self.author.checker.is_some());
        let draw = if trace::too_large(board.size()) { Trace::overview } else { Trace::still };
        Ok(draw(self.title(), &board.cells, &self.manifest.roles, caption))
    }

    fn lessons(&self) -> Lessons {
        let samples = self.samples.all.iter().flatten().map(|sample| Sample {
            input: self.format().write(&sample.board),
            answer: sample.answer.text.trim_end().to_owned() + "\n",
        });
        Lessons { samples: samples.collect(), ..self.lessons.clone() }
    }

    fn draft(&self, order: Request, random: &mut Random) -> Result<Board<'static>> {
        let order = Request { size: order.format.with_room(order.size), ..order };
        Ok(self.author.generated(order, random)?.unwrap_or_else(|| grid::draft(order, random)))
    }

    /// Every service that judges programs asks for these first, so this is where the puzzle is audited.
    fn mistakes(&self) -> Result<Vec<Mistake>> {
        self.audit()?;
        self.mistakes
            .iter()
            .map(|program| program.mistake(&self.author, self.format(), self.probes()))
            .collect()
    }

    fn is_costly(&self) -> bool {
        true
    }

    fn limits(&self) -> LimitOverrides {
        self.manifest.limits
    }

    fn groups(&self) -> Vec<Group> {
        self.manifest.groups.clone()
    }

    fn kit(&self) -> ExportFiles {
        ExportFiles {
            accepted: vec![self.author.reference.source_file()],
            wrong: self.mistakes.iter().map(|mistake| mistake.tool.source_file()).collect(),
            validator: self.author.validator.as_ref().map(Tool::source_file),
            checker: self.author.checker.as_ref().map(Tool::source_file),
            credit: self.manifest.credit.as_ref().map(|credit| credit.en.to_string()),
        }
    }
}

/// The answer on one line, cut if it is long.
fn caption(answer: &str, is_one_of_many: bool) -> Text {
    const LONGEST: usize = 160;
    let mut words = answer.trim_end().lines().take(LONGEST).collect::<Vec<_>>().join(" / ");
    if let Some((end, _)) = words.char_indices().nth(LONGEST) {
        words.replace_range(end.., "…");
    }
    match crate::text::printable(&words) {
        words if words.is_empty() => Text::new("The answer is empty.", "La réponse est vide."),
        words if is_one_of_many => text!("One right answer: {words}", "Une bonne réponse : {words}"),
        words => text!("The answer: {words}", "La réponse : {words}"),
    }
}
