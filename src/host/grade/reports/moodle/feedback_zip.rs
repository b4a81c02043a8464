//! The zip for "Upload multiple feedback files in a zip".
//!
//! Moodle's importer (`mod/assign/feedback/file`) cuts a folder's name at its underscores. The second piece is
//! the participant's number, which alone tells whose it is, and the next two must name a plugin.

use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::Worksheet;
use crate::engine::error::Result;
use crate::host::files;
use crate::host::grade::reports::row::Row;
use crate::text::Text;

/// The same for everyone, so that a second upload replaces the first.
const PAGE: &str = "feedback.html";

#[derive(Default)]
pub struct FeedbackZip {
    /// For `--update`.
    earlier: Option<ZipArchive<Cursor<Vec<u8>>>>,
}

impl FeedbackZip {
    pub fn updating(bytes: Vec<u8>) -> Option<Self> {
        Some(Self { earlier: Some(ZipArchive::new(Cursor::new(bytes)).ok()?) })
    }

    /// Returns a note if Moodle will not know whose some pages are.
    pub fn write(&self, path: &Path, rows: &[Row], worksheet: Option<&Worksheet>) -> Result<Option<Text>> {
        let (mut entries, mut unknown) = (Vec::new(), Vec::new());
        for (index, row) in rows.iter().enumerate() {
            let (Some(page), Some(draft)) = (&row.page, &row.draft) else { continue };
            let mut participants: Vec<_> =
                row.student.in_moodle().filter(|(_, id)| !id.is_empty()).into_iter().collect();
            if let Some(worksheet) = worksheet.filter(|_| row.student.in_moodle().is_none()) {
                participants = worksheet.participants_of(index, rows);
            }
            entries.extend(participants.iter().map(|(name, id)| (entry_name(name, id), draft)));
            if participants.is_empty() {
                entries.push((page.clone(), draft));
                unknown.push(row.name());
            }
        }
        files::write_whole_with(path, |file: &mut File| {
            let mut zip = ZipWriter::new(file);
            for (name, draft) in &entries {
                zip.start_file(name, SimpleFileOptions::default())?;
                zip.write_all(&fs::read(draft)?)?;
            }
            self.copy_earlier(&mut zip, &entries.iter().map(|(name, _)| owner(name)).collect::<Vec<_>>())?;
            zip.finish().map(drop).map_err(io::Error::from)
        })?;
        let (path, who) = (path.display(), unknown.join(", "));
        Ok((!who.is_empty()).then(|| {
            text!(
                "Moodle will skip these pages of {path}, as their students have no Moodle number: {who}",
                "Moodle ignorera ces pages de {path}, car leurs élèves n'ont pas de numéro Moodle : {who}"
            )
        }))
    }

    fn copy_earlier(&self, zip: &mut ZipWriter<&mut File>, replaced: &[&str]) -> io::Result<()> {
        let Some(mut earlier) = self.earlier.clone() else { return Ok(()) };
        for index in 0..earlier.len() {
            let entry = earlier.by_index_raw(index)?;
            if !replaced.contains(&owner(&String::from_utf8_lossy(entry.name_raw()))) {
                zip.raw_copy_file(entry)?;
            }
        }
        Ok(())
    }
}

fn entry_name(student: &str, id: &str) -> String {
    let is_refused = |sign: char| sign.is_control() || "_/\\:*?\"<>|".contains(sign);
    format!("{}_{id}_assignsubmission_file_/{PAGE}", student.replace(is_refused, " "))
}

/// The participant's number, or else the whole name.
fn owner(entry: &str) -> &str {
    entry.split('_').nth(1).filter(|_| entry.ends_with(PAGE)).unwrap_or(entry)
}
