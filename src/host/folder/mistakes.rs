//! `mistakes/`: wrong programs, each with its title and its hint in its opening comments.

use std::path::Path;

use super::document::{Document, fault_in};
use super::listing::{Listing, language_of, stem};
use super::programs::program;
use crate::engine::author::AuthorProgram;
use crate::engine::error::Result;
use crate::engine::language::{Comment, Language};
use crate::engine::puzzle::{Behaviour, Mistake};
use crate::text::Text;

pub struct WrongProgram {
    id: String,
    title: Text,
    hint: Text,
    pub program: AuthorProgram,
}

pub fn read(folder: &Path, is_format_1: bool) -> Result<Vec<WrongProgram>> {
    let mut programs: Vec<WrongProgram> = Vec::new();
    for path in Listing::of(&folder.join("mistakes"))?.files {
        let Some(language) = language_of(&path, is_format_1) else { continue };
        let (id, source) = (stem(&path), Document::read(&path)?);
        if programs.iter().any(|program| program.id == id) {
            return Err(fault_in(
                &path,
                text!("there is already a mistake named `{id}`", "il y a déjà une erreur nommée `{id}`"),
                Text::new("remove or rename one of the two", "retirez ou renommez l'une des deux"),
            ));
        }
        let [title, hint] = ["title", "hint"].map(|label| labelled(&source, language, label));
        programs.push(WrongProgram { id, title: title?, hint: hint?, program: program(source) });
    }
    Ok(programs)
}

/// The words after `label:`, `label.en:` and `label.fr:`, each up to the next label or empty line.
fn labelled(source: &Document, language: &Language, label: &str) -> Result<Text> {
    let comments = language.opening_comments(&source.text);
    let Comment { open, close } = language.comment;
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
    Text::either(after(".en").or(after("")), after(".fr").or(after(""))).ok_or_else(|| {
        source.fault(
            0..source.text.len(),
            text!("this mistake has no `{label}`", "il manque un commentaire `{label}` à ce programme"),
            text!(
                "start the file with the comments `{open} title: …{close}` and `{open} hint: …{close}`",
                "commencez le fichier par les commentaires `{open} title: …{close}` et `{open} hint: …{close}`"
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
    pub async fn mistake(&self) -> Result<Mistake> {
        let behaviours = vec![Behaviour::Planted(self.program.executable().await?.clone())];
        Ok(Mistake {
            id: self.id.clone(),
            title: self.title.clone(),
            hint: self.hint.clone(),
            behaviours,
            sign: None,
        })
    }
}
