//! The program that makes maps which random ones would hardly ever resemble.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use async_trait::async_trait;

use super::fault::block;
use super::program::{AMPLE, AuthorProgram, printed};
use crate::engine::error::Result;
use crate::engine::model::grid::{MapSource, Request};
use crate::engine::program::{Run, Termination};
use crate::engine::random::Random;
use crate::solvers::input::{self, Board, Ragged};
use crate::text::Text;

pub struct MapGenerator {
    program: AuthorProgram,
    made: AtomicUsize,
    dropped: AtomicUsize,
}

impl MapGenerator {
    pub fn new(program: AuthorProgram) -> Self {
        Self { program, made: AtomicUsize::new(0), dropped: AtomicUsize::new(0) }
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
}

#[async_trait(?Send)]
impl MapSource for MapGenerator {
    /// It is asked half of the time.
    async fn map(&self, request: Request<'_>, random: &mut Random) -> Result<Option<Board<'static>>> {
        if !random.percent(50) {
            return Ok(None);
        }
        // The seed fits an `int` in every language.
        let [seed, width, height] =
            [random.below(1 << 31), request.size.width, request.size.height].map(|number| number.to_string());
        let arguments = [&*seed, &width, &height, &request.shape.name()];
        let outcome = self.program.run(Run { arguments: &arguments, ..Run::new(b"", AMPLE) }).await?;

        let given = || block(Text::new("Its arguments", "Ses arguments"), &arguments.join(" "));
        let help = Text::new(
            "have it print one input as puzzle.toml describes it, or nothing for a size that it cannot make",
            "faites-lui afficher une entrée conforme à puzzle.toml, ou rien pour une taille qu'il ne sait pas faire",
        );
        if outcome.termination != Termination::Finished {
            return Err(self.program.failure(&outcome, AMPLE, given(), help));
        }
        if outcome.stdout.trim_ascii().is_empty() {
            return Ok(None);
        }
        let why = match input::read_grid(request.format, &outcome.stdout, Ragged::Refuse) {
            Ok(reading) => match reading.notes.first() {
                None => return Ok(Some(reading.board.into_owned())),
                Some(guess) => Text::each(|lang| guess.message(lang).to_owned()),
            },
            Err(error) => error.0.message,
        };
        let what = text!(
            "printed an input that does not read ({why}){given}{output}",
            "a affiché une entrée illisible ({why}){given}{output}",
            why = why,
            given = given(),
            output = block(Text::new("Its output", "Sa sortie"), &printed(&outcome))
        );
        Err(self.program.protocol_error(what, help))
    }

    fn record(&self, is_kept: bool) {
        self.made.fetch_add(1, Relaxed);
        self.dropped.fetch_add(usize::from(!is_kept), Relaxed);
    }
}
