//! The files of a folder, known by their names.

use std::path::{Path, PathBuf};

use super::document::{Document, fault_in, unreadable};
use crate::engine::error::{Error, Result};
use crate::engine::language::Language;
use crate::text::Text;

pub struct Listing {
    /// In numerical order, then by name, without folders and hidden files.
    pub files: Vec<PathBuf>,
}

impl Listing {
    /// A folder that is not there has no files.
    pub fn of(folder: &Path) -> Result<Self> {
        let paths = match std::fs::read_dir(folder) {
            Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => Ok(Vec::new()),
            entries => entries.and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()),
        };
        let mut files = paths.map_err(|cause| unreadable(folder, &cause))?;
        files.retain(|path| path.is_file() && !stem(path).starts_with('.'));
        files.sort_by_cached_key(|path| (stem(path).parse().unwrap_or(u64::MAX), path.clone()));
        Ok(Self { files })
    }

    /// In any letter case, so that a folder means the same on every system.
    pub fn find(&self, name: &str) -> Option<&PathBuf> {
        self.files.iter().find(|path| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name)))
    }

    pub fn read(&self, name: &str) -> Result<Option<Document>> {
        self.find(name).map(|path| Document::read(path)).transpose()
    }

    /// The one source named `role`. One that is nearly so is an error: left out, it would change marks.
    pub fn program(&self, role: &str, is_format_1: bool) -> Result<Option<Document>> {
        let distance = |path: &Path| strsim::damerau_levenshtein(&stem(path).to_lowercase(), role);
        let sources = || self.files.iter().filter(|path| language_of(path, is_format_1).is_some());
        match sources().filter(|path| distance(path) == 0).collect::<Vec<_>>()[..] {
            [] => {}
            [only] => return Document::read(only).map(Some),
            [first, second, ..] => {
                let first = first.display();
                return Err(fault_in(
                    second,
                    text!(
                        "there is already a `{role}`: {first}",
                        "il y a déjà un programme `{role}` : {first}"
                    ),
                    Text::new("remove or rename one of the two", "retirez ou renommez l'un des deux"),
                ));
            }
        }
        if let Some(misspelt) = sources().find(|path| distance(path) <= 2) {
            let meant = format!("{role}.{}", misspelt.extension().unwrap_or_default().display());
            return Err(fault_in(
                misspelt,
                text!("this name is nearly `{meant}`", "ce nom ressemble à `{meant}`"),
                text!(
                    "rename it `{meant}`, or something quite different if that is not what it is",
                    "renommez-le `{meant}`, ou donnez-lui un nom bien différent s'il a un autre rôle"
                ),
            ));
        }
        let Some(other) = self.files.iter().find(|path| distance(path) == 0) else { return Ok(None) };
        Language::of(other).ok_or_else(|| not_a_source(other)).and_then(|_| Document::read(other).map(Some))
    }
}

/// Format 1 has six languages for good: a source in any other is ignored, even if dedale can run it.
pub fn language_of(path: &Path, is_format_1: bool) -> Option<&'static Language> {
    let is_known =
        |language: &&Language| ["c", "cpp", "py", "js", "java", "rs"].contains(&language.extensions[0]);
    Language::of(path).filter(|language| !is_format_1 || is_known(language))
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn has_extension(path: &Path, kind: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(kind))
}

pub fn not_a_source(path: &Path) -> Error {
    let endings: Vec<_> = Language::all().iter().map(|language| language.extensions[0]).collect();
    let endings = endings.join(", .");
    fault_in(
        path,
        Text::new(
            "this is not a source in a language that dedale runs",
            "ce fichier n'est pas du code source dans un langage que dedale connaît",
        ),
        text!("use one of .{endings}", "utilisez l'une des extensions .{endings}"),
    )
}
