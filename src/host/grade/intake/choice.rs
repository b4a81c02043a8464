//! Finding the one program among a submission's files. Where there may be two, none is chosen.

use super::contents::Contents;
use super::file::{File, Origin};
use super::linkers::{self, Linked};
use super::names::{is_named_like_a_test, listed};
use super::obstacle::{Obstacle, SkipReason};
use super::wanted::Wanted;
use crate::engine::program::Source;
use crate::text::Text;

/// A student's program, as one source.
pub struct Work {
    /// Its main file, as it was handed in.
    pub file: String,
    pub source: Source,
    /// Whether `source` was made of several files, so that its lines are not the student's.
    pub is_linked: bool,
    /// Whether it was typed into a page or a text file, which may have damaged it.
    pub is_pasted: bool,
    /// The files that `source` only quotes, and whose syntax is therefore to be checked apart.
    pub quoted: Vec<Source>,
}

impl Contents {
    /// The program for `wanted`, one of `all` the exercises.
    pub fn work(&self, wanted: &Wanted, all: &[Wanted]) -> Result<Work, Obstacle> {
        let admits =
            |wanted: &Wanted, file: &File| wanted.admits(&file.path) || wanted.admits(&file.handed_in_as);
        let mut programs = self.programs(|file| admits(wanted, file), Some(wanted));
        narrow(&mut programs, |file| wanted.is_named_after_the_puzzle(file.name()));
        narrow(&mut programs, |file| wanted.mentions_the_puzzle(&file.path));
        if let Some(doubt) = self
            .doubt
            .as_ref()
            .filter(|_| wanted.pattern().is_none() && programs.iter().all(|file| is_test(file)))
        {
            return Err(doubt.clone());
        }
        let mut works = programs.iter().map(|main| self.work_of(main));
        let Some(first) = works.next() else {
            return Err(self.nothing_for(wanted, |file| all.iter().any(|other| admits(other, file))));
        };
        // A project is often handed in beside its own archive.
        if works.all(|other| other.source.text == first.source.text) {
            return Ok(first);
        }
        let why = text!(
            "which is the program? {paths}",
            "quel fichier est le programme ? {paths}",
            paths = paths(&programs)
        );
        Err(SkipReason::Ambiguous.because(why).advising(Text::new(
            "put this submission alone in a folder, and mark that with `--update --file NAME`",
            "mettez ce rendu seul dans un dossier, et notez-le avec `--update --file NOM`",
        )))
    }

    /// Those of the `admitted` files that are likeliest to be programs of their own.
    pub(super) fn programs(&self, admitted: impl Fn(&File) -> bool, wanted: Option<&Wanted>) -> Vec<&File> {
        let is_source = |file: &&File| file.language().is_some() && !file.text.trim().is_empty();
        let mut programs: Vec<_> =
            self.files.iter().filter(is_source).filter(|file| admitted(file)).collect();
        narrow(&mut programs, |file| file.origin != Origin::Pasted);
        narrow(&mut programs, |file| !linkers::is_a_test_suite(file));
        narrow(&mut programs, linkers::can_start);
        narrow(&mut programs, |file| !is_named_like_a_test(&file.path));
        narrow(&mut programs, |file| file.language().is_some_and(|language| !language.is_fallback));
        if programs.len() > 1 {
            // A program that is named after the puzzle remains one when a script of measures imports it.
            let is_named =
                |file: &File| wanted.is_some_and(|wanted| wanted.is_named_after_the_puzzle(file.name()));
            let parts: Vec<_> =
                programs.iter().flat_map(|file| linkers::all_parts(file, &self.files)).collect();
            narrow(&mut programs, |file| {
                !parts.contains(&file) || (is_named(file) && linkers::starts_only_by_itself(file))
            });
        }
        let likeliest = programs.iter().map(|file| file.origin).min();
        programs.retain(|file| Some(file.origin) == likeliest);
        programs
    }

    fn work_of(&self, main: &File) -> Work {
        let linked = if self.files.len() > 1 { linkers::link(main, &self.files) } else { None };
        let is_linked = linked.is_some();
        let Linked { text, quoted } = linked.unwrap_or_else(|| main.text.clone().into());
        Work {
            file: main.handed_in_as.clone(),
            source: Source { name: main.name().into(), text },
            is_linked,
            is_pasted: main.origin == Origin::Pasted,
            quoted,
        }
    }

    fn nothing_for(&self, wanted: &Wanted, is_claimed: impl Fn(&File) -> bool) -> Obstacle {
        if let Some(pattern) = wanted.pattern() {
            let claimed = self.files.iter().filter(|file| is_claimed(file));
            let parts: Vec<_> = claimed.flat_map(|file| linkers::all_parts(file, &self.files)).collect();
            let unclaimed =
                self.programs(|file| !is_claimed(file) && !parts.contains(&file) && !is_test(file), None);
            if !unclaimed.is_empty() {
                let why = text!(
                    "no source is named {pattern}, but there is {paths}",
                    "aucun fichier source ne s'appelle {pattern}, mais il y a {paths}",
                    paths = paths(&unclaimed)
                );
                return SkipReason::Empty.because(why).advising(Text::new(
                    "if that is the program, rename it and mark it with `--update`",
                    "si c'est le programme, renommez-le et notez-le avec `--update`",
                ));
            }
        }
        let why = match wanted.pattern() {
            Some(pattern) if !self.files.is_empty() => {
                text!("no source is named {pattern}", "aucun fichier source ne s'appelle {pattern}")
            }
            _ => self.nothing_but(),
        };
        let advice = Text::new(
            "only the last attempt was read: look at the earlier ones",
            "seule la dernière tentative a été lue : regardez les précédentes",
        );
        let empty =
            Obstacle { kind: SkipReason::Empty, why, advice: self.has_earlier_attempts.then_some(advice) };
        self.doubt.clone().unwrap_or(empty)
    }

    fn nothing_but(&self) -> Text {
        let headers = self.files.iter().map(|header| Text::same(&header.handed_in_as));
        let seen: Vec<_> = self.others.iter().cloned().chain(headers).collect();
        if seen.is_empty() {
            return Text::new("nothing was handed in", "rien n'a été rendu");
        }
        let seen = Text::each(|lang| {
            listed(&seen.iter().map(|one| one.get(lang)).collect::<Vec<_>>()).get(lang).into()
        });
        text!("no source to build, only {seen}", "aucun fichier source, seulement {seen}", seen = seen)
    }
}

/// Keeps the files that are `preferred`, if any is.
fn narrow(files: &mut Vec<&File>, preferred: impl Fn(&File) -> bool) {
    if files.len() > 1 && files.iter().any(|file| preferred(file)) {
        files.retain(|file| preferred(file));
    }
}

/// A student may well call the program `test.py`, so a name alone does not tell.
fn is_test(file: &File) -> bool {
    linkers::is_a_test_suite(file) || is_named_like_a_test(file.folder())
}

fn paths(files: &[&File]) -> Text {
    listed(&files.iter().map(|file| &file.handed_in_as).collect::<Vec<_>>())
}
