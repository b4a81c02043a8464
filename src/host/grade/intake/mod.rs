//! From a class as it arrives to one program for each student.
//!
//! ```text
//! Class::open -> Submission -> Contents -> Work, or an Obstacle
//! ```

mod archive;
mod choice;
mod contents;
mod file;
mod linkers;
mod names;
mod obstacle;
mod pasted;
mod platform;
mod quota;
mod roster;
mod student;
#[cfg(test)]
mod tests;
mod tree;
mod wanted;

use std::path::{Path, PathBuf};

pub use choice::Work;
pub use names::{listed, plain_words, sort_key};
pub use obstacle::{Obstacle, SkipReason};
pub use roster::FEEDBACK_SUFFIX;
use roster::Roster;
pub use student::{Student, Submission, tell_apart};
use tree::Node;
pub use wanted::Wanted;

use crate::engine::error::{Error, Result};
use crate::text::Text;

const MOST_STUDENTS: usize = 5000;

pub struct Class {
    /// In alphabetical order, and never empty.
    pub submissions: Vec<Submission>,
    /// The files that are nobody's submission, though they are not mere clutter.
    pub left_aside: Vec<String>,
    /// With links resolved.
    path: PathBuf,
}

impl Class {
    /// `path` is a folder, a zip archive, or one student's file.
    pub fn open(path: &Path, wanted: &[Wanted]) -> Result<Self> {
        let shown = path.display();
        let unreadable = |why: Text| {
            Error::usage(text!("cannot read {shown}: {why}", "impossible de lire {shown} : {why}", why = why))
        };
        let whole_path = path.canonicalize().map_err(|cause| Error::cannot_read(path, &cause))?;
        let root = Node::on_disk(&whole_path).map_err(unreadable)?;
        let Roster { entries, left_aside } = Roster::of_class(root, wanted).map_err(unreadable)?;
        let submissions = student::submissions(entries);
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

    /// Whether `path`, whose links are resolved, is the class's archive, a submission, or in one.
    pub fn owns(&self, path: &Path) -> bool {
        path == self.path
            || self.submissions.iter().flat_map(Submission::paths).any(|theirs| path.starts_with(theirs))
    }
}
