//! A right program is not blamed for the machine: its tools, its limits, or its cache.
#![cfg(target_os = "linux")]

mod common;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::{Ran, Run, dedale, entries, installed, repository};

const CHECK: [&str; 9] = ["check", "pikaptcha1", "--size", "2", "--cases", "2", "--json", "--locate", "0"];
const C: &str = "tests/programs/accepted/huge-untouched-array.c";
const CPP: &str = "tests/programs/accepted/deep-recursion.cpp";
const JAVA: &str = "tests/programs/accepted/online-judge-property.java";
const PYTHON: &str = "tests/programs/accepted/windows-line-ends.py";

/// A right C++ program whose one header is quick to precompile.
fn light_cpp(folder: &Path) -> PathBuf {
    let source = fs::read_to_string(repository(C)).unwrap();
    fs::write(folder.join("a.cpp"), format!("#include <new>\n{source}")).unwrap();
    folder.join("a.cpp")
}

/// Checks `program` with a `tool` that runs `script` first, and then the real one.
fn check_with(tool: &str, script: &str, program: &Path) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let (stand_in, real) = (folder.path().join(tool), which::which(tool).unwrap());
    fs::write(&stand_in, format!("#!/bin/sh\n{script}\nexec {} \"$@\"\n", real.display())).unwrap();
    fs::set_permissions(&stand_in, fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
    dedale(CHECK).arg(program).env("PATH", path).env("XDG_CACHE_HOME", folder.path()).run()
}

fn check_under(ulimit: &str, program: &Path) -> Ran {
    let script = format!("ulimit {ulimit} && exec \"$@\"");
    let mut bash = Command::new("bash");
    bash.args(["-c", &script, "bash", env!("CARGO_BIN_EXE_dedale"), "--lang", "en"])
        .args(CHECK)
        .arg(program)
        .run()
}

#[test]
fn an_old_compiler_is_given_the_flags_that_it_has() {
    if installed(&["g++"]) {
        let folder = tempfile::tempdir().unwrap();
        check_with(
            "g++",
            "case \"$*\" in *++2a*|*++20*) echo unrecognized >&2; exit 1;; esac",
            &light_cpp(folder.path()),
        )
        .success();
    }
}

#[test]
fn a_broken_compiler_is_named() {
    if installed(&["gcc"]) {
        let said = check_with(
            "gcc",
            "case \"$*\" in *main.c*) echo 'error: no cc1' >&2; exit 1;; esac",
            &repository(C),
        )
        .refusal(3);
        assert!(said.contains("even on a trivial program") && said.contains("no cc1"), "{said}");
    }
}

#[test]
#[ignore = "long"]
fn a_tight_limit_is_named_in_place_of_a_verdict() {
    if !installed(&["bash", "g++", "javac", "python3"]) {
        return;
    }
    for (ulimit, program) in [("-v 1500000", JAVA), ("-f 100", CPP), ("-n 8", PYTHON)] {
        let said = check_under(ulimit, &repository(program)).refusal(3);
        assert!(said.contains(&format!("ulimit {ulimit}")), "{said}");
    }
}

#[test]
fn a_small_stack_is_named_in_place_of_a_crash() {
    if installed(&["bash", "gcc"]) {
        let folder = tempfile::tempdir().unwrap();
        let source = "int f(int n) { volatile char pad[99] = {0}; return n ? f(n - 1) + pad[0] : 0; }
            int main() { return f(640000); }";
        fs::write(folder.path().join("a.c"), source).unwrap();
        let said = check_under("-s 8192", &folder.path().join("a.c")).refusal(3);
        assert!(said.contains("ulimit -s 8192") && said.contains("256 MiB"), "{said}");
    }
}

#[test]
fn a_limit_that_explains_nothing_excuses_nothing() {
    if installed(&["bash", "python3"]) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.py"), "def f(): f()\nf()").unwrap();
        let ulimit = "-v 4000000 -f 50000 -n 100 -s 8192";
        assert_eq!(check_under(ulimit, &folder.path().join("a.py")).json()["verdict"], "crash");
        check_under(ulimit, &repository(PYTHON)).success();
    }
}

#[test]
fn a_damaged_cache_is_mended_and_an_impossible_one_is_done_without() {
    if !installed(&["g++"]) {
        return;
    }
    let cache = tempfile::tempdir().unwrap();
    let program = light_cpp(cache.path());
    let check = |cache: &Path| dedale(CHECK).arg(&program).env("XDG_CACHE_HOME", cache).run().success();
    check(cache.path());
    let folders = entries(&cache.path().join("dedale/builds")).into_iter().filter(|path| path.is_dir());
    let mut compiled: Vec<_> = folders.flat_map(|folder| entries(&folder)).collect();
    compiled.retain(|file| file.extension().is_some_and(|extension| extension == "gch" || extension == "o"));
    assert!(compiled.len() >= 2, "{compiled:?}");
    for file in &compiled {
        let half = file.metadata().unwrap().len() / 2;
        fs::File::options().write(true).open(file).unwrap().set_len(half).unwrap();
    }
    check(cache.path());
    check(&program);
}

#[test]
fn an_unknown_language_gets_an_example() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my maze.lua"), "").unwrap();
    let said = dedale(["check", "mecho", "my maze.lua"]).current_dir(&folder).run().refusal(2);
    assert!(said.split_whitespace().collect::<Vec<_>>().join(" ").contains("-- lua 'my maze.lua'"), "{said}");
}

#[test]
fn the_doctor_says_what_works_and_what_to_install() {
    if !installed(&["php"]) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(which::which("php").unwrap(), folder.path().join("php")).unwrap();
    let said = dedale(["doctor"]).env("PATH", folder.path()).run().success();
    let says =
        |name: &str, verdict| said.lines().any(|line| line.split_whitespace().take(2).eq([name, verdict]));
    assert!(says("PHP", "yes") && says("OCaml", "no") && said.contains("ocaml-nox"), "{said}");
    assert!(says("Confinement", "yes") || said.contains("--unconfined"), "{said}");
}
