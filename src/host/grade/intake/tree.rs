//! Files and folders, on disk or in an archive, seen in one way. Links, pipes and devices are never opened.

use std::collections::BTreeMap;
use std::fs::{self, File, FileType};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::archive::{self, Archive, Entry};
use super::quota::{Quota, io_message};
use crate::text::Text;

const DEEPEST_PATH: usize = 32;

#[derive(Clone)]
pub struct Node {
    pub name: String,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Disk(PathBuf, NodeType),
    PackedFolder(Vec<Node>),
    /// An entry of an archive, by its index.
    Packed(Archive, usize, NodeType),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeType {
    Folder,
    File,
    /// A link, a pipe, a device.
    Special,
    /// An entry of an archive whose path leads out of it, or too deep.
    Stray,
}

impl From<FileType> for NodeType {
    fn from(kind: FileType) -> Self {
        match (kind.is_dir(), kind.is_file()) {
            (true, _) => Self::Folder,
            (_, true) => Self::File,
            _ => Self::Special,
        }
    }
}

impl Node {
    pub fn on_disk(path: &Path) -> Result<Self, Text> {
        let node_type = fs::symlink_metadata(path).map_err(io_message)?.file_type().into();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, place: Place::Disk(path.to_owned(), node_type) })
    }

    pub fn node_type(&self) -> NodeType {
        match self.place {
            Place::Disk(_, node_type) | Place::Packed(_, _, node_type) => node_type,
            Place::PackedFolder(_) => NodeType::Folder,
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
            Place::Disk(path, NodeType::Folder) => {
                let child = |entry: io::Result<fs::DirEntry>| {
                    let entry = entry?;
                    let name = entry.file_name().to_string_lossy().into_owned();
                    Ok(Self { name, place: Place::Disk(entry.path(), entry.file_type()?.into()) })
                };
                fs::read_dir(path).and_then(|entries| entries.map(child).collect()).map_err(io_message)?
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
        let (archive, entries) = archive::open(match &self.place {
            Place::Disk(path, NodeType::File) => open_plain(path).map_err(io_message)?,
            _ => {
                let mut copy = tempfile::tempfile().map_err(io_message)?;
                self.copy(quota, &mut copy)?;
                copy
            }
        })?;
        let mut top = Folder::default();
        for (index, Entry { path, is_link }) in entries.into_iter().enumerate() {
            let node = |name: &str, node_type| Self {
                name: name.into(),
                place: Place::Packed(archive.clone(), index, node_type),
            };
            let mut parts: Vec<_> =
                path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
            if parts.contains(&"..") || parts.len() > DEEPEST_PATH {
                top.files.push(node(&path, NodeType::Stray));
                continue;
            }
            let file = if path.ends_with(['/', '\\']) { None } else { parts.pop() };
            let folder = parts
                .into_iter()
                .fold(&mut top, |folder, part| folder.folders.entry(part.into()).or_default());
            folder.files.extend(
                file.map(|file| node(file, if is_link { NodeType::Special } else { NodeType::File })),
            );
        }
        Ok(top.into_nodes())
    }

    fn copy(&self, quota: &mut Quota, to: &mut dyn Write) -> Result<(), Text> {
        match &self.place {
            Place::Disk(path, NodeType::File) => {
                open_plain(path).and_then(|file| quota.copy(file, to)).map_err(io_message)?
            }
            Place::Packed(archive, index, NodeType::File) => archive.copy(*index, quota, to),
            _ => Err(Text::new("not a plain file", "ce n'est pas un fichier ordinaire")),
        }
    }
}

/// A folder of an archive, while its entries are gathered.
#[derive(Default)]
struct Folder {
    folders: BTreeMap<String, Folder>,
    files: Vec<Node>,
}

impl Folder {
    fn into_nodes(self) -> Vec<Node> {
        let folder =
            |(name, folder): (_, Self)| Node { name, place: Place::PackedFolder(folder.into_nodes()) };
        self.folders.into_iter().map(folder).chain(self.files).collect()
    }
}

/// Neither follows a link nor waits on a pipe, should the file have become one since it was listed.
fn open_plain(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NOFOLLOW | libc::O_NONBLOCK);
    options.read(true).open(path)
}
