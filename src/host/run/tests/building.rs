//! What is taken for a program, what is refused, and in whose name.

use super::*;
use crate::engine::error::ErrorKind;

#[test]
fn the_awkward_programs_end_as_their_folders_say() {
    // Large enough for one of them to recurse deeply.
    let input = format!("60 60\n{}", format!("{}\n", "#".repeat(60)).repeat(60));
    let mut tried = 0;
    for (folder, termination) in [
        ("accepted", Termination::Finished),
        ("wrong-answer", Termination::Finished),
        ("output-limit", Termination::OutputLimit),
        ("time-limit", Termination::TimeLimit),
    ] {
        for entry in
            fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(folder)).unwrap()
        {
            let path = entry.unwrap().path();
            tried += 1;
            if can_build(path.to_str().unwrap(), Confinement::None) {
                let outcome = run(&ready(Program::from_file(&path, Confinement::None)), &input);
                assert_eq!(outcome.termination, termination, "{path:?}: {}", outcome.stderr);
                let words = String::from_utf8_lossy(&outcome.stdout);
                let is_right = words.split_whitespace().eq(input.split_whitespace().skip(2));
                assert_eq!(is_right, folder == "accepted", "{path:?}");
            }
        }
    }
    assert!(tried >= 9);
}

#[test]
fn a_refusal_names_the_users_file_and_line() {
    for (name, source, place) in [
        ("é 1.c", "\nint main() { return x; }", "é 1.c:2"),
        ("é 1.cpp", "\n#error No space left on device", "é 1.cpp:2"),
        ("é 1.py", "\nprint(", "\"é 1.py\", line 2"),
        ("é 1.js", "\nlet = = 1", "é 1.js:2"),
        ("é 1.java", "\npublic class A { int x = y; }", "é 1.java:2"),
        ("é 1.rs", "\nfn main() { x }", "é 1.rs:2"),
    ] {
        if can_build(name, Confinement::None) {
            let build = Program::from_source(name, source.as_bytes(), Confinement::None).unwrap();
            let Build::Rejected { messages } = build else { panic!("{name} was built") };
            assert!(messages.contains(place) && !messages.contains("dedale-"), "{messages}");
        }
    }
}

#[test]
fn a_crash_names_the_users_file_and_line() {
    for (name, source, place) in [
        ("é 1.py", "\n1 / 0", "\"é 1.py\", line 2"),
        ("é 1.js", "\nnull.x", "é 1.js:2"),
        ("é 1.mjs", "\nnull.x", "é 1.mjs:2"),
        ("é 1.java", "class A {\npublic static void main(String[] a) { a[0] = null; } }", "(é 1.java:2)"),
    ] {
        let Some(program) = built(name, source, Confinement::None) else { continue };
        let Outcome { termination, stderr, .. } = run(&program, "");
        assert_eq!(termination, Termination::Crashed(Crash::Code(1)));
        assert!(stderr.contains(place) && !stderr.contains("dedale-"), "{stderr}");
    }
}

#[test]
fn javascript_reads_its_input_in_every_usual_way() {
    for source in [
        "console.log(readline() + readline())",
        "const readline = require('readline'), lines = [];
         readline.createInterface({ input: process.stdin })
           .on('line', (line) => lines.push(line)).on('close', () => console.log(lines.join('')));",
        "console.log(require('fs').readFileSync(0, 'utf8').replaceAll('\\n', ''))",
        #[cfg(unix)]
        "console.log(require('fs').readFileSync('/dev/stdin', 'utf8').replaceAll('\\n', ''))",
        "import { readFileSync } from 'fs';\nprint(readFileSync(0, 'utf8').replaceAll('\\n', ''))",
        "let all = '', line; while ((line = readline())) all += line; print(all); process.exit(0)",
    ] {
        for confinement in [Confinement::None, Confinement::Strict] {
            let Some(program) = built("a.js", source, confinement) else { continue };
            assert_eq!(printed(run(&program, "a\nb\n")), "ab\n", "{source}");
        }
    }
}

#[test]
fn a_python_source_may_declare_its_old_encoding() {
    if can_build("a.py", Confinement::None) {
        let program =
            ready(Program::from_source("a.py", b"# coding: latin-1\r\nprint('\xe9')\r\n", Confinement::None));
        assert_eq!(printed(run(&program, "")).trim(), "é");
    }
}

#[test]
fn a_source_finds_its_neighbours_and_leaves_their_folder_alone() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("uses.py", "import random, shared; print(random.choice([shared.N]))"),
        ("shared.py", "N = 7"),
        ("random.py", "raise SystemExit(3)"),
        ("uses.c", "#include <stdio.h>\n#include \"shared.h\"\nint main() { puts(N); }"),
        ("shared.h", "#define N \"7\""),
    ];
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for name in ["uses.py", "uses.c"].into_iter().filter(|name| can_build(name, Confinement::None)) {
        let program = ready(Program::from_file(folder.path().join(name), Confinement::None));
        assert_eq!(printed(run(&program, "")).trim(), "7");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), files.len());
}

#[test]
fn what_is_no_program_is_a_usage_error() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.txt"), "hello").unwrap();
    for (name, words) in
        [("absent.cpp", "no such file"), ("notes.txt", "known language"), ("", "is a folder")]
    {
        let error = Program::from_file(folder.path().join(name), Confinement::None).err().unwrap();
        assert!(error.kind == ErrorKind::Usage && error.message.en.contains(words), "{error:?}");
    }
    assert_eq!(Program::from_command(&[]).err().unwrap().kind, ErrorKind::Usage);
    assert_eq!(
        Program::from_command(&[folder.path().join("absent").into()]).err().unwrap().kind,
        ErrorKind::Usage
    );
}

#[cfg(unix)]
#[test]
fn an_executable_gets_its_arguments_and_a_broken_one_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    let executable = |name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
        ready(Program::from_file(path, Confinement::None))
    };
    let echo = executable("-echo", "#!/bin/sh\nread line; echo \"$line|$1|$2\"");
    let arguments = ["a b".as_ref(), "".as_ref()];
    assert_eq!(
        printed(echo.run_with(&arguments, b"in\n", echo.default_limits(), Start::Cold).unwrap()),
        "in|a b|\n"
    );
    let error = executable("broken", "#!/absent\n").run(b"", echo.default_limits(), Start::Cold).unwrap_err();
    assert!(error.kind == ErrorKind::Usage && error.help.unwrap().en.contains("#!"));
}

#[cfg(unix)]
#[test]
fn a_command_runs_in_the_current_folder() {
    let here = std::env::current_dir().unwrap();
    assert_eq!(Path::new(printed(run(&shell("pwd -P"), "")).trim_end()), here);
}

#[test]
fn python_keeps_its_installed_packages_and_starts_in_silence() {
    for confinement in [Confinement::None, Confinement::Strict] {
        let Some(program) = built("a.py", "import sys; print(*sys.path, sep='\\n')", confinement) else {
            continue;
        };
        let outcome = run(&program, "");
        assert_eq!(outcome.stderr, "");
        let seen = printed(outcome);
        for folder in
            &crate::host::run::languages::toolchain(Language::of("a.py").unwrap()).unwrap().search_path
        {
            assert!(seen.lines().any(|line| Path::new(line) == folder), "{folder:?} is not in {seen}");
        }
    }
}
