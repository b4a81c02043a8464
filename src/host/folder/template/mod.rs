//! What `dedale new` writes: a small working puzzle, or one made from samples.

mod from_samples;

use std::path::Path;

pub use from_samples::create_from;

use crate::engine::error::Result;
use crate::engine::puzzle::Starter;
use crate::host::files;
use crate::text::Lang;

/// Writes the small puzzle, in `lang`, to a folder that is new or empty.
pub fn create(path: &Path, lang: Lang) -> Result<()> {
    let program = |tagged_source: &str| {
        Starter { extension: "py", solved: true, tagged_source: tagged_source.into() }.source(lang)
    };
    let manifest = lang.pick(include_str!("puzzle.en.toml"), include_str!("puzzle.fr.toml"));
    let files = [
        (super::MANIFEST, titled(manifest, path, lang)),
        ("statement.md", lang.pick(include_str!("statement.en.md"), include_str!("statement.fr.md")).into()),
        ("hints.md", lang.pick(include_str!("hints.en.md"), include_str!("hints.fr.md")).into()),
        ("reference.py", program(include_str!("reference.py"))),
        ("starter.py", program(include_str!("starter.py"))),
        ("mistakes/moves-diagonally.py", program(include_str!("moves-diagonally.py"))),
        ("samples/1.in", include_str!("1.in").into()),
        ("samples/1.ans", include_str!("1.ans").into()),
    ];
    files::write_new_folder(path, &files.map(|(name, text)| (name.to_owned(), text.into_bytes())))
}

fn titled(manifest: &str, path: &Path, lang: Lang) -> String {
    manifest.replace(r#""TITLE""#, &toml::Value::from(title(&super::own_name(path), lang)).to_string())
}

/// `lost-coins` gives "Lost coins".
fn title(name: &str, lang: Lang) -> String {
    let words = name.replace(|c: char| c == '-' || c == '_' || c.is_control(), " ");
    let mut letters = words.trim().chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => lang.pick("Untitled", "Sans titre").into(),
    }
}
