//! From a class as it arrives to one submission for each student.

mod archive;
mod bundle;
mod names;
mod source;
mod tree;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

pub use names::listed;
use names::{Moodle, Sort};
pub use source::Source;
use tree::{Form, Node};
use unicode_normalization::UnicodeNormalization;

use crate::engine::error::{Error, Result};
use crate::text::Text;

const MOST_STUDENTS: usize = 5000;
const MOST_WRAPPERS: usize = 3;

pub struct Class {
    /// In alphabetical order, and never empty.
    pub submissions: Vec<Submission>,
    /// The files that are nobody's submission, though they are not mere clutter.
    left_aside: Vec<String>,
    /// The folder or the archive, with links resolved.
    path: PathBuf,
}

pub struct Submission {
    /// The file's or the folder's, exactly.
    pub name: String,
    /// Without Moodle's suffix, and unlike any other in the class.
    pub student: String,
    nodes: Vec<Node>,
}

impl Class {
    /// `path` is a folder or a zip archive.
    pub fn open(path: &Path, puzzle_id: &str) -> Result<Self> {
        let shown = path.display();
        let unreadable = |why: Text| {
            Error::usage(text!("cannot read {shown}: {why}", "impossible de lire {shown} : {why}", why = why))
        };
        let whole_path = path.canonicalize().map_err(|cause| Error::cannot_read(path, &cause))?;
        let root = Node::on_disk(&whole_path).map_err(unreadable)?;
        if root.form() == Form::Special || (root.form() == Form::File && Sort::of(&root.name) == Sort::Source)
        {
            return Err(Error::usage(text!(
                "{shown} is neither a folder nor a zip archive",
                "{shown} n'est ni un dossier ni une archive zip"
            ))
            .with_help(Text::new(
                "give the whole class; for one program, there is `dedale check`",
                "donnez toute la classe ; pour un seul programme, il y a `dedale check`",
            )));
        }

        let mut left_aside = Vec::new();
        let mut entries = roll(&root, &mut left_aside).map_err(unreadable)?;
        for _ in 0..MOST_WRAPPERS {
            let [lone] = &entries[..] else { break };
            let mut aside = Vec::new();
            match roll(lone, &mut aside) {
                Ok(inner) if is_wrapper(lone, &inner, puzzle_id) => entries = inner,
                _ => break,
            }
            left_aside.append(&mut aside);
        }

        let submissions = submissions(entries);
        if submissions.is_empty() {
            return Err(Error::usage(text!(
                "{shown} holds no submission",
                "{shown} ne contient aucun rendu"
            ))
            .with_help(Text::new(
                "it should hold a source file, a folder or a zip archive for each student",
                "il doit contenir un fichier source, un dossier ou une archive zip par élève",
            )));
        }
        if submissions.len() > MOST_STUDENTS {
            return Err(unreadable(text!(
                "it holds over {MOST_STUDENTS} submissions",
                "il contient plus de {MOST_STUDENTS} rendus"
            )));
        }
        Ok(Self { submissions, left_aside, path: whole_path })
    }

    /// What was left aside, lest a student's work be among it.
    pub fn note(&self) -> Option<Text> {
        let names = listed(&self.left_aside);
        (!self.left_aside.is_empty()).then(|| {
            text!(
                "not taken for a submission: {names}",
                "pas considéré comme un rendu : {names}",
                names = names
            )
        })
    }

    /// Whether `path`, whose links are resolved, is the class's archive, a submission, or in one.
    pub fn owns(&self, path: &Path) -> bool {
        let nodes = self.submissions.iter().flat_map(|submission| &submission.nodes);
        path == self.path || nodes.filter_map(Node::path).any(|theirs| path.starts_with(theirs))
    }
}

/// The entries of a folder or an archive that may each be a student's work.
fn roll(class: &Node, left_aside: &mut Vec<String>) -> Result<Vec<Node>, Text> {
    let entries = match class.form() {
        Form::Folder => class.children()?,
        _ => class.unzip(&mut archive::LARGEST_CLASS.clone())?,
    };
    let mut roll = Vec::new();
    for entry in entries {
        match (entry.form(), Sort::of(&entry.name)) {
            (Form::Stray, _) => left_aside.push(entry.name),
            _ if Moodle::of(&entry.name).is_some() => roll.push(entry),
            (_, Sort::Clutter) | (Form::File, Sort::Report) => {}
            (Form::Folder, _) if is_our_feedback(&entry) => {}
            (Form::File, Sort::Header | Sort::Other) => left_aside.push(entry.name),
            _ => roll.push(entry),
        }
    }
    Ok(roll)
}

fn is_our_feedback(folder: &Node) -> bool {
    let is_no_work = |entry: &Node| {
        entry.form() != Form::Folder
            && matches!(Sort::of(&entry.name), Sort::Report | Sort::Clutter | Sort::Other)
    };
    folder.name.ends_with(super::reports::FEEDBACK_SUFFIX)
        && folder.children().is_ok_and(|entries| entries.iter().all(is_no_work))
}

/// Whether the only entry of a class holds the class itself, rather than the work of its only student.
fn is_wrapper(lone: &Node, inner: &[Node], puzzle_id: &str) -> bool {
    let is_moodle = |node: &Node| Moodle::of(&node.name).is_some();
    if is_moodle(lone) || inner.iter().any(is_moodle) {
        return !is_moodle(lone);
    }
    // Archivers add a folder of their own accord. On disk, the teacher would have named the inner one.
    let is_likely = lone.form() == Form::File
        || lone.path().is_none()
        || inner.iter().filter(|node| node.form() == Form::Folder).count() > 1;
    is_likely && !inner.is_empty() && !inner.iter().any(|node| names::is_impersonal(&node.name, puzzle_id))
}

fn submissions(entries: Vec<Node>) -> Vec<Submission> {
    // Moodle may give one student several entries: loose files, or a folder of files and one of online text.
    let mut piles: BTreeMap<_, Vec<Node>> = BTreeMap::new();
    for (rank, entry) in entries.into_iter().enumerate() {
        let (student, number) = match Moodle::of(&entry.name) {
            Some(moodle) => (moodle.student, Ok(moodle.number.to_owned())),
            None => (&*entry.name, Err(rank)),
        };
        let student: String = student.nfc().collect();
        piles.entry((names::sort_key(&student), student, number)).or_default().push(entry);
    }

    let students: Vec<_> = piles.keys().map(|(_, student, _)| student.clone()).collect();
    let mut taken = HashSet::new();
    let submission = |((_, student, number), nodes): ((_, String, Result<String, _>), Vec<Node>)| {
        let student = match number {
            Ok(number) if students.iter().filter(|other| **other == student).count() > 1 => {
                format!("{student} ({number})")
            }
            _ => student,
        };
        let numbered = (2..).map(|rank| format!("{student} ({rank})"));
        let student = [student.clone()].into_iter().chain(numbered).find(|name| taken.insert(name.clone()));
        let chief = nodes.iter().min_by_key(|node| Sort::of(&node.name));
        Some(Submission { name: chief?.name.clone(), student: student?, nodes })
    };
    piles.into_iter().take(MOST_STUDENTS + 1).filter_map(submission).collect()
}
