//! Writing the user's files: whole or not at all, and never over something of theirs.
//!
//! An output is written to a draft beside it, which is then renamed. To the user it is still the same file: it
//! keeps its permissions, and a link to it stays a link.

use std::fs::{self, File, Metadata};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::engine::error::{Error, Result};
use crate::text::Text;

/// Writes `content` to `path`. A failure leaves the earlier file as it was.
pub fn write_whole(path: &Path, content: &[u8]) -> Result<()> {
    write_whole_with(path, |file| file.write_all(content))
}

/// As [`write_whole`], for content that is made as it is written.
pub fn write_whole_with(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
    let earlier = replaceable(path)?;
    let write = || -> io::Result<()> {
        if earlier.as_ref().is_some_and(is_stream) {
            return fill(&mut File::options().write(true).open(path)?);
        }
        let target = follow_links(path);
        let mut draft = draft_of(&target)?;
        if let Some(earlier) = &earlier {
            draft.as_file().set_permissions(earlier.permissions())?;
        }
        fill(draft.as_file_mut())?;
        draft.persist(target)?;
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
        let path = follow_links(path);
        // Somebody's shell may stand in the empty folder: fill it rather than replace it.
        let is_there = path.is_dir();
        let home = if is_there { &path } else { folder_of(&path) };
        fs::create_dir_all(home)?;
        let draft = draft_builder(0o777).tempdir_in(home)?;
        for (name, content) in files {
            let file = draft.path().join(name);
            fs::create_dir_all(folder_of(&file))?;
            let mut options = File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(
                &mut options,
                if content.starts_with(b"#!") { 0o777 } else { 0o666 },
            );
            options.write(true).create_new(true).open(file)?.write_all(content)?;
        }
        if !is_there {
            return fs::rename(draft.path(), &path);
        }
        fs::read_dir(draft.path())?.try_for_each(|entry| {
            let entry = entry?;
            fs::rename(entry.path(), path.join(entry.file_name()))
        })
    };
    write().map_err(|cause| Error::cannot_write(path, &cause))
}

/// Refuses, before any work is done, a folder to be created that holds something or cannot be written.
pub fn refuse_if_occupied(path: &Path) -> Result<()> {
    let free = fs::read_dir(path).map_or(!path.exists(), |mut entries| entries.next().is_none());
    if free {
        return check_folder(path);
    }
    let path = path.display();
    Err(Error::usage(text!("{path} already holds something", "{path} contient déjà quelque chose"))
        .with_help(Text::new("choose a new or empty folder", "choisissez un dossier nouveau ou vide")))
}

/// Refuses a name that is in use, even by a link that leads nowhere.
pub fn refuse_if_taken(path: &Path, help: Text) -> Result<()> {
    if path.symlink_metadata().is_err() {
        return Ok(());
    }
    let path = path.display();
    Err(Error::usage(text!("{path} already exists", "{path} existe déjà")).with_help(help))
}

/// Refuses, before any work is done, a folder for outputs that can be neither written to nor created.
pub fn check_folder(path: &Path) -> Result<()> {
    let target = follow_links(path);
    let nearest = target.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
    draft_builder(0o666)
        .tempfile_in(nearest)
        .map(drop)
        .map_err(|cause| Error::cannot_write(path, &without_path(cause)))
}

/// Refuses, before any work is done, an output that cannot be written or is one of the command's `sources`.
pub fn check_output(output: &Path, sources: &[&Path]) -> Result<()> {
    if let Ok(target) = output.canonicalize()
        && target.is_file()
        && sources.iter().any(|source| source.canonicalize().is_ok_and(|source| source == target))
    {
        return Err(would_be_lost(output));
    }
    if replaceable(output)?.as_ref().is_some_and(is_stream) {
        return Ok(());
    }
    // Only trying tells: permissions say nothing of a read-only disk, or of a quota.
    draft_of(&follow_links(output)).map(drop).map_err(|cause| Error::cannot_write(output, &cause))
}

/// What is at `path` now, unless it must not be replaced.
fn replaceable(path: &Path) -> Result<Option<Metadata>> {
    let earlier = match fs::metadata(path) {
        Ok(earlier) => earlier,
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(cause) => return Err(Error::cannot_write(path, &cause)),
    };
    if earlier.is_dir() {
        return Err(Error::cannot_write(path, &io::ErrorKind::IsADirectory.into()));
    }
    if is_stream(&earlier) {
        return Ok(Some(earlier));
    }
    if is_standard_input(&earlier) {
        return Err(would_be_lost(path));
    }
    // A rename would replace the file whatever its permissions, so they are honoured here.
    let is_forbidden = |cause: io::Error| cause.kind() == io::ErrorKind::PermissionDenied;
    if earlier.permissions().readonly() || File::options().write(true).open(path).is_err_and(is_forbidden) {
        let path = path.display();
        return Err(Error::usage(text!("{path} is read-only", "{path} est en lecture seule")).with_help(
            Text::new(
                "give the output another name, or make this file writable",
                "donnez un autre nom au fichier de sortie, ou autorisez l'écriture dans celui-ci",
            ),
        ));
    }
    Ok(Some(earlier))
}

fn would_be_lost(output: &Path) -> Error {
    let output = output.display();
    Error::usage(text!(
        "{output} is an input of this command, and would be lost",
        "{output} est lu par cette commande, et serait écrasé"
    ))
    .with_help(Text::new("give the output another name", "donnez un autre nom au fichier de sortie"))
}

/// A pipe or a device, which is written to and never replaced.
fn is_stream(metadata: &Metadata) -> bool {
    !metadata.is_file() && !metadata.is_dir()
}

#[cfg(unix)]
fn is_standard_input(file: &Metadata) -> bool {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;
    let input = io::stdin().as_fd().try_clone_to_owned().and_then(|input| File::from(input).metadata());
    input.is_ok_and(|input| (input.dev(), input.ino()) == (file.dev(), file.ino()))
}

/// Windows itself refuses to replace a file that a shell has opened as standard input.
#[cfg(not(unix))]
fn is_standard_input(_: &Metadata) -> bool {
    false
}

/// Where the links at the end of `path` lead, even if nothing is there yet.
fn follow_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn draft_of(target: &Path) -> io::Result<NamedTempFile> {
    draft_builder(0o666).tempfile_in(folder_of(target)).map_err(without_path)
}

/// An error without the name of the draft, which would mean nothing to the user.
fn without_path(cause: io::Error) -> io::Error {
    cause.kind().into()
}

/// Temporary files are private by default; a draft needs the permissions of what it will become.
fn draft_builder(_mode: u32) -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".dedale-");
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(_mode));
    builder
}

/// Leaves `input` in the temporary folder, under a name that follows from it.
pub fn save_temporary(input: &str) -> Option<PathBuf> {
    save_temporary_in(&std::env::temp_dir(), input)
}

/// Others write in that folder too, so the file is private, and a link at its name is replaced, not followed.
fn save_temporary_in(folder: &Path, input: &str) -> Option<PathBuf> {
    let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(input);
    let path = folder.join(format!("dedale-fault-{digest:016x}.in"));
    let mut draft = NamedTempFile::new_in(folder).ok()?;
    draft.write_all(input.as_bytes()).ok()?;
    draft.persist(&path).is_ok().then_some(path)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_temporary_input_is_not_written_through_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let (path, theirs) = (save_temporary_in(folder.path(), "1\n").unwrap(), folder.path().join("theirs"));
        fs::write(&theirs, "kept").unwrap();
        fs::remove_file(&path).unwrap();
        std::os::unix::fs::symlink(&theirs, &path).unwrap();
        save_temporary_in(folder.path(), "1\n").unwrap();
        assert_eq!([theirs, path].map(|file| fs::read_to_string(file).unwrap()), ["kept", "1\n"]);
    }
}
