//! Reading what a submission holds, within bounds, through its folders and archives.

use super::file::{File, Origin};
use super::names::{self, FileKind, without_extension};
use super::obstacle::{Obstacle, SkipReason};
use super::pasted::{self, Notebook, Page};
use super::platform::{self, Label, Platform};
use super::quota::Quota;
use super::tree::{Node, NodeType};
use crate::engine::language::Language;
use crate::solvers::input::decode_document;
use crate::text::Text;

const MOST_ENTRIES: usize = 10_000;
const MOST_SOURCES: usize = 200;
const DEEPEST_FOLDER: usize = 32;
const DEEPEST_ARCHIVE: usize = 3;
const SOURCES: Quota = Quota::mebibytes(8);
/// For archives, and for notebooks and pages, which hold pictures.
const ARCHIVES: Quota = Quota::mebibytes(256);
/// A longer text file is data.
const TEXT_FILE: Quota = Quota::mebibytes(1);

pub struct Contents {
    pub(super) files: Vec<File>,
    /// What else was seen.
    pub(super) others: Vec<Text>,
    /// The first thing that may be work and could not be read. It matters only if there is no program.
    pub(super) doubt: Option<Obstacle>,
    pub(super) has_earlier_attempts: bool,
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
    let why = if path.is_empty() { why } else { text!("{path}: {why}", "{path} : {why}", why = why) };
    SkipReason::Unreadable.because(why).advising(Text::new(
        "ask for the source alone, and mark it with `--update`",
        "demandez le fichier source seul, et notez-le avec `--update`",
    ))
}

impl Contents {
    /// `entries` are a student's own, each with the platform that named it.
    pub(super) fn read(
        entries: &[(Node, Option<Platform>)],
        has_earlier_attempts: bool,
    ) -> Result<Self, Obstacle> {
        let (files, others, doubt) = Default::default();
        let mut contents = Self {
            files,
            others,
            doubt,
            has_earlier_attempts,
            entries: 0,
            sources: SOURCES,
            archives: ARCHIVES,
        };
        for (node, platform) in entries {
            contents.add(node, platform.and_then(|_| Label::of(&node.name)))?;
        }
        if entries.iter().any(|(_, platform)| *platform == Some(Platform::Canvas)) {
            contents.undo_canvas_renaming();
        }
        Ok(contents)
    }

    fn add(&mut self, node: &Node, label: Option<Label>) -> Result<(), Obstacle> {
        let Some(Label { platform, file, .. }) = label else {
            return match node.node_type() {
                NodeType::Folder => self.enter(node.children(), "", Depth::default()),
                _ => self.visit(node, "", &node.name, Depth::default()),
            };
        };
        match (node.node_type(), platform, file) {
            (NodeType::Folder, ..) => self.enter(node.children(), file, Depth::default())?,
            (NodeType::File, Platform::Blackboard, "") => {
                let receipt = self.document(node, &node.name)?;
                self.page(&node.name, platform::typed_in_receipt(&receipt));
            }
            (NodeType::File, Platform::Canvas, "link.html") => self.link(file),
            (NodeType::File, Platform::Canvas, "text.html") => {
                let html = self.document(node, file)?;
                self.page(file, &html);
            }
            _ => self.visit(node, "", file, Depth::default())?,
        }
        Ok(())
    }

    fn enter(&mut self, entries: Result<Vec<Node>, Text>, path: &str, depth: Depth) -> Result<(), Obstacle> {
        let folder = if path.is_empty() { String::new() } else { format!("{path}/") };
        let entries = entries.unwrap_or_else(|why| {
            self.doubt.get_or_insert(unreadable(path, why));
            Vec::new()
        });
        let version =
            |entry: &Node| platform::version(&entry.name).filter(|_| entry.node_type() == NodeType::Folder);
        let last = entries.iter().filter_map(version).max();
        for entry in &entries {
            if version(entry).is_some_and(|own| Some(own) != last) {
                self.has_earlier_attempts = true;
            } else {
                self.visit(entry, &folder, &entry.name, depth)?;
            }
        }
        Ok(())
    }

    fn visit(&mut self, node: &Node, folder: &str, name: &str, depth: Depth) -> Result<(), Obstacle> {
        self.entries += 1;
        if self.entries > MOST_ENTRIES || self.files.len() > MOST_SOURCES {
            return Err(unreadable("", Text::new("too many files", "trop de fichiers")));
        }
        let path = format!("{folder}{name}");
        let too_deep = || Err(Text::new("nested too deep", "trop de dossiers ou d'archives imbriqués"));
        match (node.node_type(), FileKind::of(name)) {
            (NodeType::Stray, _) => {
                self.unread(text!("{name} (a path that is refused)", "{name} (chemin refusé)"))
            }
            (_, FileKind::Clutter) => {}
            (NodeType::Special, _) => self.unread(text!(
                "{path} (a link or a special file, never opened)",
                "{path} (lien ou fichier spécial, jamais ouvert)"
            )),
            (NodeType::Folder, _) if names::is_build_folder(name) => {
                self.unread(text!("{path}/ (a build folder)", "{path}/ (dossier de compilation)"))
            }
            (NodeType::Folder, _) => {
                let entries = if depth.folders < DEEPEST_FOLDER { node.children() } else { too_deep() };
                self.enter(entries, &path, Depth { folders: depth.folders + 1, ..depth })?
            }
            (NodeType::File, FileKind::Zip) => {
                let entries = if depth.archives < DEEPEST_ARCHIVE {
                    node.unzip(&mut self.archives)
                } else {
                    too_deep()
                };
                self.enter(entries, &path, Depth { archives: depth.archives + 1, ..depth })?
            }
            (NodeType::File, _) if name == "onlinetext.html" => {
                let html = self.document(node, &path)?;
                self.page(&path, &html);
            }
            (NodeType::File, kind) => self.file(node, &path, kind)?,
        }
        Ok(())
    }

    fn file(&mut self, node: &Node, path: &str, kind: FileKind) -> Result<(), Obstacle> {
        match kind {
            FileKind::Source | FileKind::Header | FileKind::Renamed => {
                let text =
                    decode_document(&node.read(&mut self.sources).map_err(|why| unreadable(path, why))?);
                self.keep(match kind {
                    FileKind::Renamed => {
                        File::new(path, without_extension(path).into(), text, Origin::Renamed)
                    }
                    _ => File::new(path, path.into(), text, Origin::File),
                });
            }
            FileKind::Notebook => match Notebook::read(&self.document(node, path)?) {
                Some(notebook) => self.notebook(path, notebook),
                None => {
                    let why = Text::new("it is not a Jupyter notebook", "ce n'est pas un notebook Jupyter");
                    self.doubt.get_or_insert(unreadable(path, why));
                }
            },
            FileKind::Text => {
                let text = decode_document(&node.read(&mut TEXT_FILE.clone()).unwrap_or_default());
                if !self.keep_if_code(path, &text) {
                    if pasted::has_address(&text) {
                        self.link(path)
                    } else {
                        self.others.push(Text::same(path))
                    }
                }
            }
            FileKind::Link => self.link(path),
            FileKind::Foreign | FileKind::Unknown => self.foreign(path),
            _ => self.others.push(Text::same(path)),
        }
        Ok(())
    }

    fn document(&mut self, node: &Node, path: &str) -> Result<String, Obstacle> {
        node.read(&mut self.archives)
            .map(|bytes| decode_document(&bytes))
            .map_err(|why| unreadable(path, why))
    }

    fn page(&mut self, path: &str, html: &str) {
        let page = Page::read(html);
        if self.keep_if_code(path, &page.text) {
            return;
        }
        if page.has_link {
            self.link(path);
        } else if !page.text.trim().is_empty() {
            self.foreign(path);
        }
    }

    fn notebook(&mut self, path: &str, Notebook { extension, code, files }: Notebook) {
        let whole =
            File::new(path, format!("{}.{extension}", without_extension(path)), code, Origin::Notebook);
        for (name, text) in files {
            if matches!(FileKind::of(&name), FileKind::Source | FileKind::Header) {
                self.keep(File::new(&format!("{path}/{name}"), whole.beside(&name), text, Origin::Notebook));
            }
        }
        if whole.language().is_some() { self.keep(whole) } else { self.foreign(path) }
    }

    fn keep_if_code(&mut self, path: &str, text: &str) -> bool {
        let Some(language) = pasted::guess_language(text) else { return false };
        let source = format!("{}.{}", without_extension(path), language.language().extensions[0]);
        self.keep(File::new(path, source, text.into(), Origin::Pasted));
        true
    }

    fn keep(&mut self, file: File) {
        if file.text.trim().is_empty() && file.name() != "__init__.py" {
            let path = file.handed_in_as;
            self.others.push(text!("{path} (blank)", "{path} (vide)"));
        } else {
            self.files.push(file);
        }
    }

    fn link(&mut self, path: &str) {
        let why = text!("{path} holds a link", "{path} contient un lien");
        self.doubt.get_or_insert(SkipReason::Empty.because(why).advising(Text::new(
            "fetch the program from there, and mark it with `--update`",
            "allez y chercher le programme, et notez-le avec `--update`",
        )));
    }

    fn foreign(&mut self, path: &str) {
        let why = text!(
            "{path} is in no language or format that dedale reads",
            "{path} n'est ni dans un langage ni dans un format que dedale sait lire"
        );
        let languages: Vec<_> = Language::all().iter().map(|language| language.name).collect();
        let languages = languages.join(", ");
        self.doubt.get_or_insert(SkipReason::Empty.because(why).advising(text!(
            "mark it by hand, or ask for a program in one of these languages: {languages}",
            "notez-le à la main, ou demandez un programme dans l'un de ces langages : {languages}"
        )));
    }

    fn unread(&mut self, what: Text) {
        let why =
            text!("no source to build, only {what}", "aucun fichier source, seulement {what}", what = what);
        self.doubt.get_or_insert(SkipReason::Empty.because(why).advising(Text::new(
            "if the program is there, copy it out and mark it with `--update`",
            "si le programme s'y trouve, sortez-l'en et notez-le avec `--update`",
        )));
    }

    /// A file gets its first name back, unless another would then have it too.
    fn undo_canvas_renaming(&mut self) {
        let first_name =
            |file: &File| platform::before_canvas(&file.path).unwrap_or_else(|| file.path.clone());
        let names: Vec<_> = self.files.iter().map(first_name).collect();
        for (file, name) in self.files.iter_mut().zip(&names).filter(|(file, _)| file.folder().is_empty()) {
            if names.iter().filter(|other| *other == name).count() == 1 {
                file.path.clone_from(name);
            }
        }
    }
}
