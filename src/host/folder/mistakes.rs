//! `mistakes/`: wrong programs, each with its title and its hint in its opening comments.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::author::{AuthorPrograms, printed};
use super::document::{Document, fault_in};
use super::in_both;
use super::listing::{Listing, stem};
use super::tool::Tool;
use crate::engine::error::Result;
use crate::engine::puzzle::{Mistake, Prediction};
use crate::host::run::{Language, Limits, Termination};
use crate::solvers::input::{Board, Format};
use crate::text::Text;

pub struct WrongProgram {
    id: String,
    title: Text,
    hint: Text,
    pub tool: Tool,
    /// The least time that any of its runs took, in microseconds.
    quickest: AtomicU64,
}

pub fn read(folder: &Path) -> Result<Vec<Arc<WrongProgram>>> {
    let mut programs: Vec<Arc<WrongProgram>> = Vec::new();
    for path in Listing::of(&folder.join("mistakes"))?.files {
        let Some(language) = Language::of(&path) else { continue };
        let (id, source) = (stem(&path), Document::read(&path)?);
        if programs.iter().any(|program| program.id == id) {
            return Err(fault_in(
                &path,
                text!("there is already a mistake named `{id}`", "il y a déjà une erreur nommée `{id}`"),
                Text::new("remove or rename one of the two", "retirez ou renommez l'une des deux"),
            ));
        }
        let opener = if language.name == "Python" { "#" } else { "//" };
        let [title, hint] = ["title", "hint"].map(|label| labelled(&source, opener, label));
        let (title, hint, quickest) = (title?, hint?, AtomicU64::new(u64::MAX));
        programs.push(Arc::new(WrongProgram { id, title, hint, tool: Tool::new(source), quickest }));
    }
    Ok(programs)
}

/// The words after `label:`, `label.en:` and `label.fr:`, each up to the next label or empty line.
fn labelled(source: &Document, opener: &str, label: &str) -> Result<Text> {
    let lines = source.text.lines().map(str::trim);
    let comments: Vec<_> = lines
        .map_while(|line| if line.is_empty() { Some(line) } else { line.strip_prefix(opener) })
        .map(str::trim)
        .collect();
    let after = |ending: &str| {
        let wanted = format!("{label}{ending}");
        let (rank, first) = comments.iter().enumerate().find_map(|(rank, comment)| {
            split_label(comment).filter(|(own, _)| own.eq_ignore_ascii_case(&wanted)).map(|own| (rank, own.1))
        })?;
        let more =
            comments[rank + 1..].iter().take_while(|more| !more.is_empty() && split_label(more).is_none());
        let words = more.fold(first.to_owned(), |words, more| words + " " + more).trim().to_owned();
        (!words.is_empty()).then_some(words)
    };
    in_both(after(".en").or(after("")), after(".fr").or(after(""))).ok_or_else(|| {
        source.fault(
            0..source.text.len(),
            text!("this mistake has no `{label}`", "cette erreur n'a pas de `{label}`"),
            text!(
                "open the file with the comments `{opener} title: …` and `{opener} hint: …`",
                "ouvrez le fichier par les commentaires `{opener} title: …` et `{opener} hint: …`"
            ),
        )
    })
}

fn split_label(comment: &str) -> Option<(&str, &str)> {
    let (label, words) = comment.split_once(':').map(|(label, words)| (label.trim_end(), words))?;
    let name = label.split('.').next()?;
    ["title", "hint"].iter().any(|known| name.eq_ignore_ascii_case(known)).then_some((label, words))
}

impl WrongProgram {
    /// `probes` are small legal inputs, among which to find one that the program gets right.
    pub fn mistake(
        self: &Arc<Self>,
        author: &Arc<AuthorPrograms>,
        format: &Format,
        probes: impl Iterator<Item = Result<String>>,
    ) -> Result<Mistake> {
        let mut forecasts = probes.map(|input| self.prediction(author, &input?));
        let is_ever_right = forecasts.find(|prediction| matches!(prediction, Ok(Prediction::Right) | Err(_)));
        let is_ever_right = is_ever_right.transpose()?.is_some();

        let (program, author, format) = (self.clone(), author.clone(), format.clone());
        let model = move |board: &Board| {
            Ok(match program.prediction(&author, &format.write(board))? {
                // Failing everywhere is no signature: every broken program would be given this name.
                Prediction::Fails | Prediction::Hangs if !is_ever_right => Prediction::Unknown,
                // Where there are many right outputs, two programs with one mistake print different wrong ones.
                Prediction::Prints(_) if is_ever_right && author.checker.is_some() => Prediction::Fails,
                prediction => prediction,
            })
        };
        let (id, title, hint) = (self.id.clone(), self.title.clone(), self.hint.clone());
        Ok(Mistake { id, title, hint, models: vec![Box::new(model)], sign: None })
    }

    fn prediction(&self, author: &AuthorPrograms, input: &str) -> Result<Prediction> {
        let full = self.tool.limits(author.allowed)?;
        let outcome = self.tool.run(&[], input, Limits { cpu: self.brief().min(full.cpu), ..full })?;
        if matches!(outcome.termination, Termination::Finished | Termination::Crashed(_)) {
            self.quickest.fetch_min(outcome.cpu.as_micros() as u64, Relaxed);
        }
        Ok(match outcome.termination {
            Termination::Finished if author.accepts(input, &author.answer(input)?, &outcome.stdout)? => {
                Prediction::Right
            }
            Termination::Finished => Prediction::Prints(printed(&outcome)),
            Termination::Crashed(_) => Prediction::Fails,
            Termination::TimeLimit | Termination::MemoryLimit | Termination::OutputLimit => Prediction::Hangs,
        })
    }

    /// Ample for the small maps that it is asked about, yet short enough to wait out many endless loops.
    fn brief(&self) -> Duration {
        match self.quickest.load(Relaxed) {
            u64::MAX => Duration::from_millis(500),
            micros => Duration::from_micros(4 * micros + 60_000),
        }
    }
}
