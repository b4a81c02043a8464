//! A puzzle folder to use and to damage, in a temporary folder of its own.

// Each test file is its own crate, and uses only some of this.
#![allow(dead_code)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::common::{Run, dedale, entries, repository};

/// The puzzle is `p`, in the folder where commands run.
pub struct Desk(TempDir);

impl Desk {
    pub fn empty() -> Self {
        let desk = Self(TempDir::new().unwrap());
        fs::create_dir(desk.path("scratch")).unwrap();
        desk
    }

    /// With what `dedale new` writes.
    pub fn fresh() -> Self {
        let desk = Self::empty();
        desk.dedale("new p").run().success();
        desk
    }

    /// With a copy of a folder of the repository.
    pub fn with(folder: &str) -> Self {
        let desk = Self::empty();
        copy(&repository(folder), &desk.path("p"));
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn dedale(&self, words: &str) -> Command {
        let mut command = dedale(words.split(' '));
        command.current_dir(self.0.path()).env("TMPDIR", self.path("scratch"));
        command
    }

    /// As with `dedale WORDS > NAME`.
    pub fn redirect(&self, words: &str, name: &str) {
        let file = fs::File::create(self.path(name)).unwrap();
        let output = self.dedale(words).stdout(file).output().unwrap();
        assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    #[track_caller]
    pub fn replace(&self, name: &str, old: &str, new: &str) -> &Self {
        let text = self.read(name);
        assert!(text.contains(old), "{name} has no {old:?}");
        self.write(name, text.replacen(old, new, 1))
    }

    pub fn remove(&self, name: &str) -> &Self {
        let path = self.path(name);
        fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path)).unwrap();
        self
    }

    /// What dedale has left in its temporary folder.
    pub fn litter(&self) -> Vec<PathBuf> {
        fs::read_dir(self.path("scratch")).unwrap().map(|entry| entry.unwrap().path()).collect()
    }
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for path in entries(from) {
        let target = to.join(path.file_name().unwrap());
        if path.is_dir() { copy(&path, &target) } else { fs::copy(&path, &target).map(drop).unwrap() }
    }
}

#[track_caller]
pub fn assert_has(said: &str, parts: &[&str]) {
    for part in parts {
        assert!(said.contains(part), "no {part:?} in:\n{said}");
    }
}
