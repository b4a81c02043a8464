//! What the end-to-end tests share.

// Each test file is its own crate, and uses only some of this.
#![allow(dead_code)]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The binary under test, speaking English without colour.
pub fn dedale<S: AsRef<std::ffi::OsStr>>(arguments: impl IntoIterator<Item = S>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dedale"));
    command.args(arguments).env("LC_ALL", "C.UTF-8").env("NO_COLOR", "1");
    #[cfg(unix)]
    heed_ctrl_c(&mut command);
    command
}

/// A shell's background job ignores Ctrl-C, and so would all that it starts.
#[cfg(unix)]
fn heed_ctrl_c(command: &mut Command) {
    // SAFETY: `signal` may be called between a fork and an exec, and no handler is installed.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(command, || {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        });
    }
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    /// Standard output, of a command that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, Some(0), "{self:#?}");
        self.stdout
    }

    /// Standard error, of a command that must have stopped with `status` and printed no result.
    #[track_caller]
    pub fn refusal(self, status: i32) -> String {
        assert_eq!((self.status, &*self.stdout), (Some(status), ""), "{self:#?}");
        self.stderr
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }
}

pub trait Run {
    /// Runs to the end, with `input` piped in.
    fn feed(&mut self, input: impl AsRef<[u8]>) -> Ran;

    fn run(&mut self) -> Ran {
        self.feed("")
    }
}

impl Run for Command {
    fn feed(&mut self, input: impl AsRef<[u8]>) -> Ran {
        let mut child =
            self.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = std::thread::scope(|scope| {
            // The command may rightly stop before it has read everything.
            scope.spawn(move || pipe.write_all(input).ok());
            child.wait_with_output().unwrap()
        });
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Ran { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The entries of a folder, in order. An empty one would let a test pass without testing.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty(), "{} is empty", folder.display());
    paths.sort();
    paths
}

/// Whether `programs` are all installed. A test skips without them, unless `DEDALE_NO_SKIP` is set.
pub fn installed(programs: &[&str]) -> bool {
    let missing = programs.iter().find(|program| which::which(program).is_err());
    missing.inspect(|program| skip(&format!("{program} is not installed"))).is_none()
}

/// Says why a test does not run, or fails it where `.ci/run` has promised that all of them do.
pub fn skip(reason: &str) {
    assert!(std::env::var_os("DEDALE_NO_SKIP").is_none(), "this test may not skip, but {reason}");
    // Straight to the stream, since the test harness hides what `eprintln!` says in a passing test.
    std::io::stderr().write_all(format!("skipped: {reason}\n").as_bytes()).unwrap();
}

/// The puzzle that a file named `PUZZLE.something` is for.
pub fn puzzle_of(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap().split('.').next().unwrap()
}

/// Whether what it takes to build and run this source is installed.
pub fn can_run(source: &Path) -> bool {
    installed(match source.extension().unwrap().to_str().unwrap() {
        "c" => &["gcc"],
        "cpp" => &["g++"],
        "py" => &["python3"],
        "js" => &["node"],
        "java" => &["javac", "java"],
        "ml" => &["ocamlopt"],
        _ => &["rustc"],
    })
}
