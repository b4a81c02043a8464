//! `--save`: a counterexample and its answer, as a numbered pair of files.

use std::path::{Path, PathBuf};

use crate::engine::check::Case;
use crate::engine::error::{Error, Result};
use crate::host::files;

/// The input's path, under the first number that is free or already holds this pair.
pub fn path(folder: &Path, id: &str, case: &Case) -> PathBuf {
    let is_free = |path: &Path, text: &str| {
        !path.exists() || std::fs::read(path).is_ok_and(|held| held == text.as_bytes())
    };
    let mut paths = (1_u64..).map(|number| folder.join(format!("{id}.{number}.in")));
    paths
        .find(|path| is_free(path, &case.input) && is_free(&path.with_extension("ans"), case.answer()))
        .unwrap_or_default()
}

pub fn write(folder: &Path, id: &str, case: &Case) -> Result<PathBuf> {
    std::fs::create_dir_all(folder).map_err(|cause| Error::cannot_write(folder, &cause))?;
    let path = path(folder, id, case);
    if let Some(answer) = &case.expected {
        files::write_whole(&path.with_extension("ans"), answer.as_bytes())?;
    }
    files::write_whole(&path, case.input.as_bytes())?;
    Ok(path)
}
