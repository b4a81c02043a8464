//! No process and no file outlives its run, however the run or dedale ends.

use std::process::{Command, Stdio};
use std::time::Instant;

use rustix::process::{Pid, Signal, kill_process};

use super::*;
use crate::engine::error::ErrorKind;

/// Leaves a grandchild in a session of its own, and gives its id and the program's as `ids`.
const DAEMON: &str = "
import os, sys, time
reader, writer = os.pipe()
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        os.write(writer, b'%d' % os.getpid())
        time.sleep(600)
    os._exit(0)
ids = f'{os.getpid()} {int(os.read(reader, 99))}'
";

fn any_is_alive(ids: &str) -> bool {
    assert_eq!(ids.split_whitespace().count(), 2, "{ids}");
    ids.split_whitespace().any(|id| Path::new("/proc").join(id).exists())
}

#[track_caller]
fn eventually(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_daemon_ends_with_the_run() {
    let Some(program) = python(&format!("{DAEMON}print(ids)")) else { return };
    for start in [Start::Warm, Start::Warm, Start::Cold, Start::Cold] {
        assert!(!any_is_alive(&printed(program.run(b"", program.default_limits(), start).unwrap())));
    }
}

#[test]
fn the_scratch_folder_goes_with_the_program() {
    let Some(program) = python("import os; os.makedirs('a/b'); print(os.path.dirname(os.getcwd()))") else {
        return;
    };
    let scratch = printed(run(&program, ""));
    assert!(Path::new(scratch.trim_end()).is_dir());
    drop(program);
    assert!(!Path::new(scratch.trim_end()).exists());
}

/// The test starts itself again to play dedale, and signals that process in the middle of a run.
#[test]
fn nothing_survives_a_signal_to_dedale() {
    const NOTE: &str = "DEDALE_TEST_NOTE";
    if let Ok(note) = std::env::var(NOTE) {
        catch_interrupts();
        let program = python(&format!(
            "{DAEMON}with open(sys.argv[1], 'w') as note: note.write(ids)\nwhile True: pass"
        ))
        .unwrap();
        let error = program.run_with(&[&note], b"", Start::Warm).unwrap_err();
        return assert!(error.kind == ErrorKind::Interrupted && interrupted());
    }
    if !can_build("a.py", Confinement::None) {
        return;
    }
    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let (temporary, note) = (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
        let mut dedale = Command::new(std::env::current_exe().unwrap())
            .args(["cleanup::nothing_survives_a_signal_to_dedale"])
            .envs([(NOTE, note.path()), ("TMPDIR", temporary.path())])
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let ids = || fs::read_to_string(&note).unwrap();
        let has_scratch = || fs::read_dir(&temporary).unwrap().next().is_some();
        eventually(|| !ids().is_empty());
        assert!(any_is_alive(&ids()) && has_scratch());
        kill_process(Pid::from_child(&dedale), signal).unwrap();
        assert_eq!(dedale.wait().unwrap().success(), signal != Signal::KILL);
        if signal == Signal::KILL {
            eventually(|| !has_scratch());
        }
        assert!(!any_is_alive(&ids()) && !has_scratch(), "{signal:?}");
    }
}
