//! The statement, the hints and the programs to start from.

use std::path::Path;

use super::document::{Document, fault_in};
use super::listing::Listing;
use crate::engine::error::Result;
use crate::engine::language::Language;
use crate::engine::puzzle::{Lessons, Starter};
use crate::text::Text;

/// All but the samples.
pub fn read(folder: &Path, listing: &Listing, credit: Option<&Text>) -> Result<Lessons> {
    let statement = in_each_language(listing, "statement", |page| Ok(body(page).to_owned()))?;
    let mut statement = statement.ok_or_else(|| {
        fault_in(
            &folder.join("statement.md"),
            Text::new("the statement is missing", "il manque l'énoncé"),
            Text::new(
                "write it in this file, or in statement.en.md and statement.fr.md",
                "écrivez-le dans ce fichier, ou dans statement.en.md et statement.fr.md",
            ),
        )
    })?;
    if let Some(credit) = credit {
        statement = Text::each(|lang| {
            format!("{}\n\n## Source\n\n{}\n", statement.get(lang).trim_end(), credit.get(lang))
        });
    }

    let mut starters = Vec::new();
    for (name, solved) in [("starter", false), ("solution", true)] {
        for extension in Language::all().iter().map(|language| language.extensions[0]) {
            let source = listing.read(&format!("{name}.{extension}"))?;
            starters.extend(source.map(|source| Starter { extension, solved, tagged_source: source.text }));
        }
    }
    let hints = in_each_language(listing, "hints", hints)?.unwrap_or_default();
    Ok(Lessons { statement, hints, samples: Vec::new(), starters })
}

/// From `NAME.en.md` and `NAME.fr.md`, with `NAME.md` for whichever is not there.
fn in_each_language(
    listing: &Listing,
    name: &str,
    take: impl Fn(&Document) -> Result<String>,
) -> Result<Option<Text>> {
    let page = |ending| listing.read(&format!("{name}.{ending}"))?.as_ref().map(&take).transpose();
    let (en, fr, plain) = (page("en.md")?, page("fr.md")?, page("md")?);
    Ok(Text::either(en.or(plain.clone()), fr.or(plain)))
}

/// A page without its `# Title`, since the puzzle's own title is shown above it.
fn body(page: &Document) -> &str {
    let all = page.text.trim_start();
    if all.starts_with("# ") { all[all.find('\n').unwrap_or(all.len())..].trim_start() } else { all }
}

fn hints(page: &Document) -> Result<String> {
    let hints = body(page);
    if hints.is_empty() || hints.starts_with("## ") {
        return Ok(hints.to_owned());
    }
    Err(page.fault(
        page.text.len() - hints.len()..page.text.len(),
        Text::new("this text belongs to no hint", "ce texte n'appartient à aucun indice"),
        Text::new(
            "start each hint with a line `## Its title`",
            "commencez chaque indice par une ligne `## Son titre`",
        ),
    ))
}
