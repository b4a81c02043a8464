//! Files and folders, on disk or in an archive, seen in one way. Links, pipes and devices are never opened.

use std::fs::{self, File, FileType};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::archive::{self, Archive};
use crate::engine::error::Error;
use crate::text::Text;

#[derive(Clone)]
pub struct Node {
    pub name: String,
    pub(super) place: Place,
}

#[derive(Clone)]
pub(super) enum Place {
    Disk(PathBuf, Form),
    PackedFolder(Vec<Node>),
    /// An entry of an archive, by its rank.
    Packed(Archive, usize, Form),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Folder,
    File,
    /// A link, a pipe, a device.
    Special,
    /// An entry of an archive whose path leads out of it, or too deep.
    Stray,
}

impl From<FileType> for Form {
    fn from(kind: FileType) -> Self {
        match (kind.is_dir(), kind.is_file()) {
            (true, _) => Self::Folder,
            (_, true) => Self::File,
            _ => Self::Special,
        }
    }
}

/// How many more bytes may be read, whatever size a file claims to have.
#[derive(Clone)]
pub struct Quota {
    left: u64,
    mebibytes: u64,
}

impl Quota {
    pub const fn mebibytes(mebibytes: u64) -> Self {
        Self { left: mebibytes << 20, mebibytes }
    }

    pub(super) fn copy(&mut self, from: impl Read, to: &mut dyn Write) -> io::Result<Result<(), Text>> {
        let (copied, most) = (io::copy(&mut from.take(self.left + 1), to)?, self.mebibytes);
        let left = self.left.checked_sub(copied);
        self.left = left.unwrap_or(0);
        Ok(left
            .map(drop)
            .ok_or_else(|| text!("over the {most} MiB allowed", "plus que les {most} Mio permis")))
    }
}

impl Node {
    pub fn on_disk(path: &Path) -> Result<Self, Text> {
        let form = fs::symlink_metadata(path).map_err(worded)?.file_type().into();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, place: Place::Disk(path.to_owned(), form) })
    }

    pub fn form(&self) -> Form {
        match self.place {
            Place::Disk(_, form) | Place::Packed(_, _, form) => form,
            Place::PackedFolder(_) => Form::Folder,
        }
    }

    /// `None` in an archive.
    pub fn path(&self) -> Option<&Path> {
        match &self.place {
            Place::Disk(path, _) => Some(path),
            _ => None,
        }
    }

    /// What a folder holds, in order of name.
    pub fn children(&self) -> Result<Vec<Self>, Text> {
        let mut children = match &self.place {
            Place::PackedFolder(children) => children.clone(),
            Place::Disk(path, Form::Folder) => {
                let child = |entry: io::Result<fs::DirEntry>| {
                    let entry = entry?;
                    let name = entry.file_name().to_string_lossy().into_owned();
                    Ok(Self { name, place: Place::Disk(entry.path(), entry.file_type()?.into()) })
                };
                fs::read_dir(path).and_then(|entries| entries.map(child).collect()).map_err(worded)?
            }
            _ => Vec::new(),
        };
        children.sort_by(|a, b| (&a.name, a.path()).cmp(&(&b.name, b.path())));
        Ok(children)
    }

    pub fn read(&self, quota: &mut Quota) -> Result<Vec<u8>, Text> {
        let mut bytes = Vec::new();
        self.copy(quota, &mut bytes)?;
        Ok(bytes)
    }

    /// What a zip archive holds. One that is itself in an archive is first copied to a file without a name.
    pub fn unzip(&self, quota: &mut Quota) -> Result<Vec<Self>, Text> {
        archive::open(match &self.place {
            Place::Disk(path, Form::File) => open_plain(path).map_err(worded)?,
            _ => {
                let mut copy = tempfile::tempfile().map_err(worded)?;
                self.copy(quota, &mut copy)?;
                copy
            }
        })
    }

    fn copy(&self, quota: &mut Quota, to: &mut dyn Write) -> Result<(), Text> {
        match &self.place {
            Place::Disk(path, Form::File) => {
                open_plain(path).and_then(|file| quota.copy(file, to)).map_err(worded)?
            }
            Place::Packed(archive, rank, Form::File) => archive.copy(*rank, quota, to),
            _ => Err(Text::new("not a plain file", "ce n'est pas un fichier ordinaire")),
        }
    }
}

/// Neither follows a link nor waits on a pipe, should the file have become one since it was listed.
fn open_plain(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NOFOLLOW | libc::O_NONBLOCK);
    options.read(true).open(path)
}

pub(super) fn worded(cause: io::Error) -> Text {
    Error::from(cause).message
}
