//! The folder of students' pages, beside the class's page.
//!
//! Each page carries its own file name as a seal. Only a file that bears the seal of its name is ever replaced
//! or removed, so whatever else the teacher keeps there is safe, renamed copies included.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::engine::error::{Error, Result};
use crate::host::files;
use crate::host::grade::intake::{FEEDBACK_SUFFIX, Student};

/// The seal comes right after the style sheets.
const SEAL_WITHIN: u64 = 128 << 10;
/// In characters, which keeps a name within the 255 bytes that file systems take.
const LONGEST_STEM: usize = 56;

/// `marks-feedback` for `marks.html`.
pub fn folder_for(page: &Path) -> PathBuf {
    let mut name = page.file_stem().unwrap_or_default().to_owned();
    name.push(FEEDBACK_SUFFIX);
    page.with_file_name(name)
}

pub fn check_folder(folder: &Path) -> Result<()> {
    match fs::symlink_metadata(folder) {
        Ok(found) if !found.is_dir() => {
            Err(Error::cannot_write(folder, &io::ErrorKind::NotADirectory.into()))
        }
        _ => Ok(()),
    }
}

/// For each student, a name that any system takes, that no other has, and that is free in all `folders`.
///
/// `kept` are the pages of students from an earlier marking.
pub fn names(students: &[Student], folders: &[PathBuf], kept: &[&str]) -> Vec<String> {
    let mut taken: HashSet<_> = kept.iter().map(|name| name.to_lowercase()).collect();
    let is_free = |name: &str| {
        folders
            .iter()
            .map(|folder| folder.join(name))
            .all(|path| fs::symlink_metadata(&path).is_err() || is_ours(&path))
    };
    let mut name_for = |student: &str| {
        let stem = stem(student);
        let numbered = (2..).map(|index| format!("{stem}-{index}.html"));
        let mut names = [format!("{stem}.html")].into_iter().chain(numbered);
        names.find(|name| is_free(name) && taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    students.iter().map(|student| name_for(&student.name)).collect()
}

fn stem(student: &str) -> String {
    let words = student.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(LONGEST_STEM).collect();
    let device = stem.trim_end_matches(char::is_numeric).to_lowercase();
    let is_reserved_on_windows = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&&*device);
    if stem.is_empty() || is_reserved_on_windows { stem + "_" } else { stem }
}

/// Markup that marks a page as ours. `name` is one of [`names`], which need no escaping.
pub fn seal(name: &str) -> String {
    format!("<!-- dedale feedback: {name} -->")
}

fn is_ours(path: &Path) -> bool {
    let Some(name) = path.file_name().and_then(|name| name.to_str()) else { return false };
    let mut start = Vec::new();
    fs::symlink_metadata(path).is_ok_and(|found| found.is_file())
        && fs::File::open(path).and_then(|file| file.take(SEAL_WITHIN).read_to_end(&mut start)).is_ok()
        && memchr::memmem::find(&start, seal(name).as_bytes()).is_some()
}

/// Keeps a page out of memory, and out of the teacher's folders, until everyone is marked.
pub fn put_aside(page: &str) -> Result<TempPath> {
    let write = || {
        let mut file = tempfile::Builder::new().prefix("dedale-").tempfile()?;
        file.write_all(page.as_bytes()).map(|()| file.into_temp_path())
    };
    write().map_err(|cause| Error::fault(Error::cannot_write(&std::env::temp_dir(), &cause).message))
}

/// Writes the pages that were put aside, each with its name.
pub fn write<'a>(folder: &Path, mut pages: impl Iterator<Item = (&'a str, &'a Path)>) -> Result<()> {
    fs::create_dir_all(folder).map_err(|cause| Error::cannot_write(folder, &cause))?;
    pages.try_for_each(|(name, page)| files::write_whole(&folder.join(name), &fs::read(page)?))
}

/// Removes our pages but those `kept`, and returns their names.
pub fn remove_others(folder: &Path, kept: &[&str]) -> Result<Vec<String>> {
    let mut removed = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if !kept.iter().any(|name| entry.file_name() == **name) && is_ours(&entry.path()) {
            fs::remove_file(entry.path()).map_err(|cause| Error::cannot_write(folder, &cause))?;
            removed.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    removed.sort();
    Ok(removed)
}

/// The address of a student's page, from the class's.
pub fn link(folder: &Path, name: &str) -> String {
    let escaped = |&byte: &u8| match byte {
        b'-' | b'.' | b'_' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let parts = [folder.file_name().unwrap_or_default().as_encoded_bytes(), name.as_bytes()];
    parts.map(|part| part.iter().map(escaped).collect::<String>()).join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_student_gets_a_name_that_any_system_takes() {
        for (student, expected) in [
            ("Zoé d'Arc", "Zoé-d-Arc"),
            ("../<b>.py", "b-py"),
            ("?!", "_"),
            ("Com1", "Com1_"),
            ("李 明", "李-明"),
        ] {
            assert_eq!(stem(student), expected);
        }
        assert!(stem(&"𠀀".repeat(300)).len() < 240);
    }
}
