//! A private folder that goes when its program does.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::engine::error::{Error, Result};

pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let parent = std::env::temp_dir();
        // Programs resolve links in the paths that they report, and those must be recognised.
        let parent = parent.canonicalize().ok().filter(|_| cfg!(unix)).unwrap_or(parent);
        builder.prefix("dedale-").tempdir_in(&parent).map(Self).map_err(|cause| unwritable(&parent, &cause))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn subfolder(&self, name: &str) -> Result<PathBuf> {
        let path = self.path().join(name);
        fs::create_dir(&path).map_err(|cause| unwritable(&path, &cause))?;
        Ok(path)
    }
}

/// Writes a file of a scratch folder.
pub fn save(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, content).map_err(|cause| unwritable(path, &cause))
}

/// The user did not choose this path, so it is never a usage error.
fn unwritable(path: &Path, cause: &io::Error) -> Error {
    Error::fault(Error::cannot_write(path, cause).message)
}
