//! From the `PUZZLE` on a command line to a puzzle.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValue, TypedValueParser};

use super::console::{Console, say};
use crate::engine::builtin::{self, PUZZLES};
use crate::engine::error::{Error, Result};
use crate::engine::puzzle::Puzzle;
use crate::host::pack;
use crate::text::Text;

/// Takes any word, yet offers the built-in puzzles to a shell's completion.
#[derive(Clone)]
pub struct PuzzleName;

impl TypedValueParser for PuzzleName {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        word: &std::ffi::OsStr,
    ) -> Result<PathBuf, clap::Error> {
        Ok(word.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(PUZZLES.iter().map(|puzzle| PossibleValue::new(puzzle.name))))
    }
}

// The argument `PUZZLE`.
#[derive(Args)]
pub struct PuzzleArgument {
    #[arg(id = "puzzle", value_name = say("PUZZLE", "PROBLÈME"), value_parser = PuzzleName, hide_possible_values = true)]
    #[arg(help = say("A name from `dedale list`, or a puzzle folder", "Un nom donné par `dedale list`, ou un dossier de problème"))]
    pub path: PathBuf,
}

impl PuzzleArgument {
    pub fn open(&self) -> Result<Box<dyn Puzzle>> {
        open_puzzle(&self.path)
    }
}

// The same, for a command that needs no reference.
#[derive(Args)]
pub struct PuzzleOrPack {
    #[arg(id = "puzzle", value_name = say("PUZZLE", "PROBLÈME"), value_parser = PuzzleName, hide_possible_values = true)]
    #[arg(help = say(
        "A name from `dedale list`, a puzzle folder, or a pack (.dedale)",
        "Un nom donné par `dedale list`, un dossier de problème, ou un paquet (.dedale)"
    ))]
    pub path: PathBuf,
}

impl PuzzleOrPack {
    pub fn open(&self) -> Result<Box<dyn Puzzle>> {
        if is_a_pack(&self.path) { pack::open(&self.path) } else { open_puzzle(&self.path) }
    }
}

fn is_a_pack(word: &Path) -> bool {
    pack::is_a_pack_name(word) && !word.is_dir()
}

/// A puzzle or a pack. The user is asked before a pack's checker runs unconfined, unless it `is_trusted`.
pub fn open_to_check(word: &Path, is_trusted: bool, console: Console) -> Result<Box<dyn Puzzle>> {
    if is_a_pack(word) {
        pack::open_to_check(word, || is_trusted || consents(console))
    } else {
        open_puzzle(word)
    }
}

fn consents(console: Console) -> bool {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return false;
    }
    console.aside(console.lang.pick(
        "This pack holds a program, its checker, which would run with all your rights on this computer.\n\
         Do you trust whoever made the pack? [y/N]",
        "Ce paquet contient un programme, son vérificateur, qui aurait tous vos droits sur cet ordinateur.\n\
         Faites-vous confiance à l'auteur du paquet ? [o/N]",
    ));
    let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    ["y", "yes", "o", "oui"].contains(&&*answer.trim().to_lowercase())
}

pub fn open_puzzle(word: &Path) -> Result<Box<dyn Puzzle>> {
    let name = word.to_string_lossy();
    if let Some(puzzle) = builtin::find(&name) {
        return Ok(puzzle.open());
    }
    if word.is_dir() {
        return crate::host::folder::open(word);
    }
    if is_a_pack(word) {
        let message = text!(
            "{name} is a pack, which only `about`, `hint`, `starter` and `check` take",
            "{name} est un paquet, que seuls `about`, `hint`, `starter` et `check` acceptent"
        );
        return Err(Error::usage(message).with_help(Text::new(
            "this command needs the puzzle's folder, with its reference program",
            "cette commande a besoin du dossier du problème, avec son programme de référence",
        )));
    }
    let likeness = |known: &str| strsim::jaro_winkler(&name.to_lowercase(), known);
    let nearest =
        PUZZLES.iter().rev().map(|puzzle| puzzle.name).max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let help = match nearest.filter(|nearest| likeness(nearest) > 0.8) {
        Some(nearest) => text!("did you mean `{nearest}`?", "vouliez-vous dire `{nearest}` ?"),
        None => Text::new(
            "name the puzzle first: `dedale list` shows them",
            "nommez d'abord le problème : `dedale list` les donne tous",
        ),
    };
    Err(Error::usage(text!("there is no puzzle `{name}`", "le problème `{name}` n'existe pas"))
        .with_help(help))
}
