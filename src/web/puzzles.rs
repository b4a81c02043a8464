//! The built-in puzzles and the open packs, and all that can be asked of them without running a program.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::browser::Browser;
use super::markdown::to_html;
use super::painting::{Drawing, palette};
use super::reply::{Complaint, all_words, words};
use super::runtime::Runtime;
use crate::engine::builtin::{self, BuiltIn};
use crate::engine::check::Generator;
use crate::engine::error::{Error, Result};
use crate::engine::language::Language;
use crate::engine::pack::Pack;
use crate::engine::puzzle::{Lessons, Puzzle, violations};
use crate::engine::render::html;
use crate::solvers::input::Ragged;
use crate::text::{Lang, Text};

thread_local! {
    /// By the id that the page gave each.
    static PACKS: RefCell<HashMap<String, Pack>> = RefCell::default();
}

/// A puzzle, open for the length of one call.
pub struct Opened {
    id: String,
    /// `None` for a pack.
    built_in: Option<&'static BuiltIn>,
    /// The language of the checker that judging will run, if there is one.
    pub checker: Option<&'static Language>,
    pub puzzle: Box<dyn Puzzle>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Input {
    Typed(String),
    Painted(Drawing),
}

pub fn list() -> Value {
    let title = |built_in: &BuiltIn| json!({ "id": built_in.name, "title": words(&built_in.title()), "contest": built_in.contest });
    builtin::originals().map(title).collect()
}

pub fn keep_pack(id: &str, bytes: &[u8]) -> Result<()> {
    let pack = Pack::read(bytes)?;
    PACKS.with_borrow_mut(|packs| packs.insert(id.to_owned(), pack));
    Ok(())
}

impl Opened {
    pub fn new(browser: Browser, id: String) -> Result<Self> {
        if let Some(built_in) = builtin::find(&id) {
            return Ok(Self { id, built_in: Some(built_in), checker: None, puzzle: built_in.open() });
        }
        let pack = PACKS.with_borrow(|packs| packs.get(&id).cloned());
        let pack = pack.ok_or_else(|| {
            Error::usage(text!("no puzzle is named {id}", "aucun problème ne s'appelle {id}"))
        })?;
        let checker = pack.checker().and_then(|source| Language::of(&source.name));
        Ok(Self { built_in: None, checker, puzzle: pack.open(&id, Arc::new(browser)), id })
    }

    pub fn describe(&self) -> Value {
        let (spec, built_in) = (self.puzzle.spec(), self.built_in);
        let Lessons { statement, samples, .. } = &spec.lessons;
        let hints = |lang| -> Value {
            let hints = spec.lessons.hints(lang).into_iter();
            hints
                .map(|hint| json!({ "title": hint.title, "html": to_html(hint.body, spec.markup) }))
                .collect()
        };
        let starters = Runtime::ALL.into_iter().filter_map(|runtime| {
            let starter = spec.lessons.starter(runtime.language().extensions[0], false)?;
            Some((runtime.id().to_owned(), words(&Text::each(|lang| starter.source(lang)))))
        });
        json!({
            "id": self.id,
            "name": spec.id,
            "title": words(&spec.title),
            "contest": built_in.map_or("", |built_in| built_in.contest),
            "statement": words(&Text::each(|lang| to_html(statement.get(lang), spec.markup))),
            "hints": { "en": hints(Lang::En), "fr": hints(Lang::Fr) },
            "samples": samples.iter().map(|own| json!({ "input": own.input, "answer": own.answer })).collect::<Value>(),
            "starters": starters.collect::<Map<_, _>>(),
            "palette": built_in.map(|built_in| palette(built_in.format())),
            "solves": built_in.is_some(),
            "checker": self.checker.map(|language| language.name),
        })
    }

    /// `player` is the code of the language to play the solution in, if it is to be played.
    pub async fn solve(&self, input: Input, player: Option<&str>) -> Result<Value, Complaint> {
        let (puzzle, model, built_in) = (&*self.puzzle, self.puzzle.model(), self.built_in);
        let text = match input {
            Input::Typed(text) => text,
            Input::Painted(drawing) => {
                built_in.map(|built_in| drawing.text(built_in.format())).unwrap_or_default()
            }
        };
        let (input, guesses) = model.read(text.as_bytes(), Ragged::Refuse)?;
        let mut notes: Vec<_> =
            guesses.iter().map(|note| Text::each(|lang| note.message(lang).into())).collect();
        let (mut drawing, mut answer) = (None, None);
        if let Some(built_in) = built_in {
            let board = built_in.read(input.as_bytes(), Ragged::Refuse)?.board;
            (drawing, answer) = (Some(Drawing::of(built_in.format(), &board)), Some(built_in.answer(&board)));
            notes.extend(violations(&*model, puzzle, &input).await?.iter().map(|why| {
                text!(
                    "the contest would not set this input: {why}",
                    "cette entrée sort des contraintes du concours : {why}",
                    why = why
                )
            }));
        }
        let story = puzzle.story(&input).await?;
        let lang = Lang::ALL.into_iter().find(|lang| Some(lang.code()) == player);
        Ok(json!({
            "input": input,
            "drawing": drawing,
            "answer": answer,
            "summary": story.as_ref().map(|story| words(&story.summary)),
            "player": story.as_ref().zip(lang).map(|(story, lang)| html::player(story, lang)),
            "notes": all_words(&notes),
        }))
    }

    pub async fn generate(&self, seed: u64, size: usize) -> Result<String> {
        Generator::new(&*self.puzzle, seed, Some(size)).await?.printed(0, None).await
    }
}
