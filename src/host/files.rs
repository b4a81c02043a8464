//! Writing the user's files: whole or not at all, and never over something of theirs.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::engine::error::{Error, Result};
use crate::text::Text;

/// Writes beside `path` and renames, so that a failure leaves the earlier file as it was.
pub fn write_whole(path: &Path, content: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let mut draft = drafts(0o666).tempfile_in(folder_of(path))?;
        draft.write_all(content)?;
        draft.persist(path)?;
        Ok(())
    };
    write().map_err(|cause| Error::cannot_write(path, &cause))
}

/// Creates the folder `path` with all of `files` in it, named by relative paths. It may exist if empty.
///
/// A file that starts with `#!` is made executable.
pub fn write_new_folder(path: &Path, files: &[(String, Vec<u8>)]) -> Result<()> {
    refuse_if_occupied(path)?;
    let write = || -> io::Result<()> {
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        fs::create_dir_all(folder_of(&path))?;
        let draft = drafts(0o777).tempdir_in(folder_of(&path))?;
        for (name, content) in files {
            let file = draft.path().join(name);
            fs::create_dir_all(folder_of(&file))?;
            let mut options = fs::File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(
                &mut options,
                if content.starts_with(b"#!") { 0o777 } else { 0o666 },
            );
            options.write(true).create_new(true).open(file)?.write_all(content)?;
        }
        if !path.exists() {
            return fs::rename(draft.path(), &path);
        }
        // Somebody's shell may stand in the empty folder: fill it rather than replace it.
        fs::read_dir(draft.path())?.try_for_each(|entry| {
            let entry = entry?;
            fs::rename(entry.path(), path.join(entry.file_name()))
        })
    };
    write().map_err(|cause| Error::cannot_write(path, &cause))
}

pub fn refuse_if_occupied(path: &Path) -> Result<()> {
    let free = fs::read_dir(path).map_or(!path.exists(), |mut entries| entries.next().is_none());
    if free {
        return Ok(());
    }
    let path = path.display();
    Err(Error::usage(text!("{path} already holds something", "{path} contient déjà quelque chose"))
        .with_help(Text::new("choose a new or empty folder", "choisissez un dossier nouveau ou vide")))
}

/// Refuses, before any work is done, an output that cannot be written or is one of the command's `sources`.
pub fn check_output(output: &Path, sources: &[&Path]) -> Result<()> {
    if output.is_dir() {
        return Err(Error::cannot_write(output, &io::ErrorKind::IsADirectory.into()));
    }
    if !folder_of(output).is_dir() {
        return Err(Error::cannot_write(output, &io::ErrorKind::NotFound.into()));
    }
    let Ok(target) = output.canonicalize() else { return Ok(()) };
    if sources.iter().any(|source| source.canonicalize().is_ok_and(|source| source == target)) {
        let output = output.display();
        return Err(Error::usage(text!(
            "{output} is an input of this command, and would be lost",
            "{output} est une entrée de cette commande et serait perdu"
        ))
        .with_help(Text::new("give the output another name", "donnez un autre nom à la sortie")));
    }
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Temporary files are private by default; a draft needs the permissions of what it will become.
fn drafts(_mode: u32) -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".dedale-");
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(_mode));
    builder
}
