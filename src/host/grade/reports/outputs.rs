//! The files that the teacher asked for: checked before any marking, and written after all of it.

use std::path::{Path, PathBuf};

use super::{Marks, feedback};
use crate::engine::error::{Error, Result};
use crate::host::files;
use crate::host::grade::Class;
use crate::text::Text;

pub struct Outputs {
    files: Vec<(PathBuf, Format)>,
    prints_json: bool,
    /// The file name of each student's page, if there are pages.
    feedback_names: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Html,
    Csv,
    Json,
}

impl Format {
    fn of(path: &Path) -> Result<Self> {
        let shown = path.display();
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("html" | "htm") => Ok(Self::Html),
            Some("csv") => Ok(Self::Csv),
            Some("json") => Ok(Self::Json),
            _ => Err(Error::usage(text!(
                "{shown} is not the name of a report",
                "{shown} n'est pas un nom de rapport"
            ))
            .with_help(Text::new(
                "end it with `.html`, `.csv` or `.json`",
                "terminez-le par `.html`, `.csv` ou `.json`",
            ))),
        }
    }
}

impl Outputs {
    pub fn plan(paths: &[PathBuf], prints_json: bool, class: &Class) -> Result<Self> {
        let (mut files, mut folders) = (Vec::new(), Vec::new());
        for path in paths {
            let format = Format::of(path)?;
            files::check_output(path, &[])?;
            refuse_if_theirs(path, class)?;
            if format == Format::Html {
                let folder = feedback::folder_for(path);
                feedback::check_folder(&folder)?;
                refuse_if_theirs(&folder, class)?;
                folders.push(folder);
            }
            files.push((path.clone(), format));
        }
        let feedback_names = if folders.is_empty() { Vec::new() } else { feedback::names(class, &folders) };
        Ok(Self { files, prints_json, feedback_names })
    }

    pub(super) fn has_json(&self) -> bool {
        self.prints_json || self.files.iter().any(|&(_, format)| format == Format::Json)
    }

    pub(super) fn feedback_name(&self, rank: usize) -> Option<&str> {
        self.feedback_names.get(rank).map(String::as_str)
    }

    /// One report that cannot be written does not cost the others. Returns the folders of students' pages.
    pub fn write(&self, marks: &Marks) -> Result<Vec<PathBuf>> {
        let written: Vec<_> =
            self.files.iter().map(|(path, format)| self.write_one(path, *format, marks)).collect();
        written.into_iter().filter_map(Result::transpose).collect()
    }

    fn write_one(&self, path: &Path, format: Format, marks: &Marks) -> Result<Option<PathBuf>> {
        let folder = feedback::folder_for(path);
        let content = match format {
            Format::Csv => marks.csv()?,
            Format::Json => format!("{:#}\n", marks.json()).into(),
            Format::Html => {
                let pages = marks.rows.iter().filter_map(|row| row.feedback.as_deref());
                feedback::write(&folder, &self.feedback_names, pages)?;
                let links: Vec<_> =
                    self.feedback_names.iter().map(|name| feedback::link(&folder, name)).collect();
                marks.page(&links).into()
            }
        };
        files::write_whole(path, &content)?;
        Ok((format == Format::Html).then_some(folder))
    }
}

fn refuse_if_theirs(path: &Path, class: &Class) -> Result<()> {
    let whole = std::path::absolute(path)?;
    let in_folder =
        whole.parent().and_then(|folder| Some(folder.canonicalize().ok()?.join(whole.file_name()?)));
    if !in_folder.into_iter().chain(whole.canonicalize()).any(|path| class.owns(&path)) {
        return Ok(());
    }
    let path = path.display();
    Err(Error::usage(text!(
        "{path} would be written over or among the students' work",
        "{path} serait écrit sur le travail des élèves, ou au milieu"
    ))
    .with_help(Text::new("put the reports somewhere else", "placez les rapports ailleurs")))
}
