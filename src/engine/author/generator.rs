//! The program that makes inputs which random ones would hardly ever resemble.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use async_trait::async_trait;

use super::fault::block;
use super::program::{AMPLE, AuthorProgram, printed};
use crate::engine::error::Result;
use crate::engine::model::InputModel;
use crate::engine::model::general::{GeneralModel, InputSource};
use crate::engine::model::grid::{MapSource, Request};
use crate::engine::program::{Run, Termination};
use crate::engine::random::Random;
use crate::solvers::input::{self, Board, Note, Ragged, ReadError};
use crate::text::Text;

pub struct InputGenerator {
    program: AuthorProgram,
    made: AtomicUsize,
    dropped: AtomicUsize,
}

impl InputGenerator {
    pub fn new(program: AuthorProgram) -> Self {
        Self { program, made: AtomicUsize::new(0), dropped: AtomicUsize::new(0) }
    }

    /// As a source of inputs in the format of `model`.
    pub fn for_format(self: Arc<Self>, model: GeneralModel) -> Arc<dyn InputSource> {
        Arc::new(InFormat { generator: self, model })
    }

    /// Says so if most of what it has made so far was not legal.
    pub fn warning(&self) -> Option<Text> {
        let (made, dropped, name) =
            (self.made.load(Relaxed), self.dropped.load(Relaxed), &self.program.source.name);
        (made >= 20 && 2 * dropped > made).then(|| {
            text!(
                "{dropped} of the {made} inputs that {name} generated were dropped, as they break the puzzle's rules",
                "{dropped} des {made} entrées générées par {name} ont été écartées : elles enfreignent les règles du problème"
            )
        })
    }

    /// Runs it on a seed and `wishes`, and has `read` make an input of what it prints, without guessing.
    async fn ask<Input>(
        &self,
        wishes: &[String],
        random: &mut Random,
        read: impl FnOnce(&[u8]) -> Result<(Input, Vec<Note>), ReadError>,
    ) -> Result<Option<Input>> {
        // The seed fits an `int` in every language.
        let seed = random.below(1 << 31).to_string();
        let arguments: Vec<_> = [&seed].into_iter().chain(wishes).map(String::as_str).collect();
        let outcome = self.program.run(Run { arguments: &arguments, ..Run::new(b"", AMPLE) }).await?;

        let given = || block(Text::new("Its arguments", "Ses arguments"), &arguments.join(" "));
        let help = Text::new(
            "have it print one input as puzzle.toml describes it, or nothing for a size that it cannot make",
            "faites-lui afficher une entrée conforme à puzzle.toml, ou rien pour une taille qu'il ne sait pas produire",
        );
        if outcome.termination != Termination::Finished {
            return Err(self.program.failure(&outcome, AMPLE, given(), help));
        }
        if outcome.stdout.trim_ascii().is_empty() {
            return Ok(None);
        }
        let why = match read(&outcome.stdout) {
            Ok((input, notes)) => match notes.first() {
                None => return Ok(Some(input)),
                Some(guess) => Text::each(|lang| guess.message(lang).to_owned()),
            },
            Err(error) => error.0.message,
        };
        let what = text!(
            "printed an input that cannot be read ({why}){given}{output}",
            "a affiché une entrée illisible ({why}){given}{output}",
            why = why,
            given = given(),
            output = block(Text::new("Its output", "Sa sortie"), &printed(&outcome))
        );
        Err(self.program.protocol_error(what, help))
    }
}

#[async_trait(?Send)]
impl MapSource for InputGenerator {
    /// It is asked half of the time.
    async fn map(&self, request: Request<'_>, random: &mut Random) -> Result<Option<Board<'static>>> {
        if !random.percent(50) {
            return Ok(None);
        }
        let wishes = [request.size.width.to_string(), request.size.height.to_string(), request.shape.name()];
        let read = |bytes: &[u8]| {
            let reading = input::read_grid(request.format, bytes, Ragged::Refuse)?;
            Ok((reading.board.into_owned(), reading.notes))
        };
        self.ask(&wishes, random, read).await
    }

    fn record(&self, is_kept: bool) {
        self.made.fetch_add(1, Relaxed);
        self.dropped.fetch_add(usize::from(!is_kept), Relaxed);
    }
}

struct InFormat {
    generator: Arc<InputGenerator>,
    model: GeneralModel,
}

#[async_trait(?Send)]
impl InputSource for InFormat {
    async fn input(&self, size: usize, random: &mut Random) -> Result<Option<String>> {
        let read = |bytes: &[u8]| self.model.read(bytes, Ragged::Refuse);
        let input = self.generator.ask(&[size.to_string()], random, read).await?;
        if input.as_ref().is_some_and(|input| self.model.validate(input).is_err()) {
            self.record(false);
            return Ok(None);
        }
        Ok(input)
    }

    fn record(&self, is_kept: bool) {
        self.generator.record(is_kept);
    }
}
