//! A language's real executables and the folders of its installation, and the means to find them.
//!
//! What the PATH holds is often a stand-in (pyenv, rustup, Volta) that is slow to start and reads the
//! user's home. Each is asked once where the real thing is.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::environment;
use crate::engine::error::{Error, Result};
use crate::text::Text;

#[derive(Default)]
pub struct Toolchain {
    pub compiler: PathBuf,
    pub runtime: PathBuf,
    /// What this system, or this version of the tools, adds to the build command.
    pub build_flags: Vec<String>,
    /// What it adds to the run command.
    pub run_flags: Vec<String>,
    /// The versions of the language that the compiler knows, as flags, the newest first.
    pub standards: Vec<&'static str>,
    /// What tells this compiler from any other. Empty where nothing that it makes may be cached.
    pub fingerprint: String,
    /// What a confined program must be able to read.
    pub installation: Vec<PathBuf>,
    /// Where the language looks for its own modules.
    pub search_path: Vec<PathBuf>,
    /// The libraries that judges have and this installation lacks.
    pub lacks: Vec<Library>,
}

#[derive(Clone, Copy)]
pub struct Library {
    pub name: &'static str,
    /// What a program says as it dies for want of it.
    pub last_words: &'static str,
    /// In the words of Debian and Ubuntu.
    pub package: &'static str,
}

impl Toolchain {
    /// Fails if a program crashed for want of a library that it would have had on a judge.
    pub fn check_crash(&self, stderr: &str) -> Result<()> {
        let missed = self.lacks.iter().find(|library| stderr.contains(library.last_words));
        let Some(Library { name, package, .. }) = missed else { return Ok(()) };
        Err(Error::fault(text!(
            "the program cannot be judged here: it uses {name}, which this machine lacks",
            "impossible de juger le programme ici : il utilise {name}, qui manque sur cette machine"
        ))
        .with_help(text!("install it; {how}", "installez-le ; {how}", how = apt_install(package))))
    }
}

pub fn apt_install(packages: &str) -> Text {
    text!(
        "on Debian or Ubuntu: sudo apt install {packages}",
        "sous Debian ou Ubuntu : sudo apt install {packages}"
    )
}

/// Every executable on the PATH with one of these names.
pub fn candidates(names: &[impl AsRef<str>]) -> impl Iterator<Item = PathBuf> {
    let found = names.iter().filter_map(|name| which::which_all(name.as_ref()).ok()).flatten();
    found.filter_map(|path| std::path::absolute(path).ok())
}

/// What a tool prints, if it works.
pub fn ask(tool: &Path, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new(tool);
    for (name, _) in std::env::vars_os().filter(|(name, _)| environment::is_language_setting(name)) {
        command.env_remove(name);
    }
    let answer = command.args(arguments).stdin(Stdio::null()).output().ok()?;
    answer.status.success().then(|| String::from_utf8_lossy(&answer.stdout).trim().to_owned())
}

/// The paths that a tool prints, one on each line.
pub fn ask_paths(tool: &Path, arguments: &[&str]) -> Option<Vec<PathBuf>> {
    Some(ask(tool, arguments)?.lines().map(PathBuf::from).collect())
}

/// `/opt/gcc` for `/opt/gcc/bin/gcc`.
pub fn prefix(executable: &Path) -> &Path {
    executable.ancestors().nth(2).unwrap_or(executable)
}

/// Named parts of `root`, and never the whole, which may be somebody's home.
pub fn under(root: &Path, parts: &[&str]) -> Vec<PathBuf> {
    let parts = parts.iter().filter(|part| !part.is_empty()).map(|part| root.join(part));
    parts.filter(|path| fs::exists(path).unwrap_or(false)).collect()
}

/// An executable, and the libraries that were installed with it.
pub fn with_libraries(executable: &Path) -> Vec<PathBuf> {
    [under(prefix(executable), &["lib"]), vec![executable.to_owned()]].concat()
}
