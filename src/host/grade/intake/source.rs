//! Finding the one program in a submission. Where there may be two, none is chosen.

use super::names::{self, Moodle, Sort, listed};
use super::tree::{Form, Node, Quota};
use super::{Submission, bundle};
use crate::host::grade::mark::{Obstacle, SkipReason};
use crate::host::run::Language;
use crate::solvers::input;
use crate::text::Text;

const MOST_ENTRIES: usize = 10_000;
const MOST_SOURCES: usize = 200;
const DEEPEST_FOLDER: usize = 32;
const DEEPEST_ARCHIVE: usize = 3;
const SOURCES: Quota = Quota::mebibytes(8);
const ARCHIVES: Quota = Quota::mebibytes(256);

/// A program as one file.
pub struct Source {
    /// That of its main file, within the submission.
    pub path: String,
    pub bytes: Vec<u8>,
    /// The files that `bytes` only quotes, and whose syntax is therefore to be checked apart: paths and texts.
    pub parts: Vec<(String, String)>,
}

/// A source or a header that is not blank.
pub(super) struct File {
    /// Within the submission, with `/` between folders.
    pub path: String,
    pub bytes: Vec<u8>,
    /// Decoded well enough to look for words in it, and to join it to others.
    pub text: String,
}

impl File {
    fn new(path: String, bytes: Vec<u8>) -> Self {
        let text = input::decode_document(&bytes);
        Self { path, bytes, text }
    }

    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    /// With its final `/`, or empty.
    pub fn folder(&self) -> &str {
        &self.path[..self.path.len() - self.name().len()]
    }

    /// `None` for a header.
    pub fn language(&self) -> Option<&'static str> {
        Language::of(self.name()).map(|language| language.name)
    }
}

impl Submission {
    pub fn source(&self) -> Result<Source, Obstacle> {
        let mut search = Search {
            files: Vec::new(),
            others: Vec::new(),
            trouble: None,
            entries: 0,
            sources: SOURCES,
            archives: ARCHIVES,
        };
        for node in &self.nodes {
            match (node.form(), Moodle::of(&node.name)) {
                (Form::Folder, moodle) => {
                    let folder = moodle.map_or("", |moodle| moodle.file);
                    search.enter(node.children(), folder, Depth::default())?
                }
                (_, Some(moodle)) => search.visit(node, "", moodle.file, Depth::default())?,
                (_, None) => search.visit(node, "", &node.name, Depth::default())?,
            }
        }
        search.conclude()
    }
}

struct Search {
    files: Vec<File>,
    /// What else was seen.
    others: Vec<Text>,
    /// The first archive or folder that would not open, which matters only if there is no program elsewhere.
    trouble: Option<Obstacle>,
    entries: usize,
    sources: Quota,
    archives: Quota,
}

#[derive(Clone, Copy, Default)]
struct Depth {
    folders: usize,
    archives: usize,
}

fn unreadable(path: &str, why: Text) -> Obstacle {
    SkipReason::Unreadable.because(if path.is_empty() {
        why
    } else {
        text!("{path}: {why}", "{path} : {why}", why = why)
    })
}

impl Search {
    fn enter(&mut self, entries: Result<Vec<Node>, Text>, path: &str, depth: Depth) -> Result<(), Obstacle> {
        let folder = if path.is_empty() { String::new() } else { format!("{path}/") };
        match entries {
            Ok(entries) => {
                entries.iter().try_for_each(|entry| self.visit(entry, &folder, &entry.name, depth))?
            }
            Err(why) => _ = self.trouble.get_or_insert(unreadable(path, why)),
        }
        Ok(())
    }

    fn visit(&mut self, node: &Node, folder: &str, name: &str, depth: Depth) -> Result<(), Obstacle> {
        self.entries += 1;
        if self.entries > MOST_ENTRIES || self.files.len() > MOST_SOURCES {
            return Err(unreadable("", Text::new("too many files", "trop de fichiers")));
        }
        let path = format!("{folder}{name}");
        let too_deep = || Err(Text::new("nested too deep", "imbrication trop profonde"));
        match (node.form(), Sort::of(name)) {
            (Form::Stray, _) => {
                self.others.push(text!("{name} (a path that is refused)", "{name} (chemin refusé)"))
            }
            (_, Sort::Clutter) => {}
            (Form::Special, _) => self.others.push(text!(
                "{path} (a link or a special file, never opened)",
                "{path} (lien ou fichier spécial, jamais ouvert)"
            )),
            (Form::Folder, _) if names::is_build_folder(name) => {
                self.others.push(text!("{path}/ (a build folder)", "{path}/ (dossier de compilation)"))
            }
            (Form::Folder, _) => {
                let entries = if depth.folders < DEEPEST_FOLDER { node.children() } else { too_deep() };
                self.enter(entries, &path, Depth { folders: depth.folders + 1, ..depth })?
            }
            (Form::File, Sort::Zip) => {
                let entries = if depth.archives < DEEPEST_ARCHIVE {
                    node.unzip(&mut self.archives)
                } else {
                    too_deep()
                };
                self.enter(entries, &path, Depth { archives: depth.archives + 1, ..depth })?
            }
            (Form::File, Sort::Source | Sort::Header) => {
                let bytes = node.read(&mut self.sources).map_err(|why| unreadable(&path, why))?;
                self.keep(File::new(path, bytes))
            }
            (Form::File, _) => self.others.push(Text::same(path)),
        }
        Ok(())
    }

    fn keep(&mut self, file: File) {
        if file.text.trim().is_empty() {
            let path = file.path;
            self.others.push(text!("{path} (blank)", "{path} (vide)"));
        } else {
            self.files.push(file);
        }
    }

    fn conclude(mut self) -> Result<Source, Obstacle> {
        let sources: Vec<_> = self.files.iter().filter(|file| file.language().is_some()).collect();
        let mut programs: Vec<_> =
            sources.iter().copied().filter(|file| !bundle::is_a_part(file, &self.files)).collect();
        if programs.is_empty() {
            programs = sources;
        }
        // A project is often handed in beside its own archive.
        let is_copy = |a: &File, b: &File| a.name() == b.name() && a.text == b.text;
        let has_one_version =
            |file: &File| self.files.iter().all(|other| other.name() != file.name() || is_copy(file, other));
        if self.files.iter().all(has_one_version) {
            programs.dedup_by(|a, b| is_copy(a, b));
        }
        match programs[..] {
            [main] => Ok(bundle::of(main, &self.files)),
            [] => {
                self.others.extend(self.files.iter().map(|header| Text::same(&header.path)));
                Err(self.trouble.unwrap_or_else(|| SkipReason::Empty.because(nothing_but(&self.others))))
            }
            _ => Err(SkipReason::Ambiguous.because(text!(
                "which is the program? {paths}",
                "lequel est le programme ? {paths}",
                paths = listed(&programs.iter().map(|file| &file.path).collect::<Vec<_>>())
            ))),
        }
    }
}

fn nothing_but(others: &[Text]) -> Text {
    if others.is_empty() {
        return Text::new("nothing was handed in", "rien n'a été rendu");
    }
    let seen = Text::each(|lang| {
        listed(&others.iter().map(|other| other.get(lang)).collect::<Vec<_>>()).get(lang).into()
    });
    text!("no source to build, only {seen}", "aucun source à compiler, seulement {seen}", seen = seen)
}
