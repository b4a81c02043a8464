//! What is taken for a program, what is refused, and in whose name.

use super::*;
use crate::engine::error::ErrorKind;
use crate::engine::language::messages::{diagnostics, exception, frames, has_trace};

#[test]
#[ignore = "long"]
fn a_refusal_names_the_users_file_and_line() {
    for (name, source) in [
        ("é 1.c", "\nint main() { return x; }"),
        ("é 1.cpp", "\n#error No space left on device"),
        ("é 1.py", "\nprint("),
        ("é 1.js", "\nlet = = 1"),
        ("é 1.java", "\npublic class A { int x = y; }"),
        ("é 1.rs", "\nfn main() { x }"),
        ("é 1.php", "<?php\n$x = ;"),
        ("é 1.cs", "\nclass A { static void Main() { x = 1; } }"),
        ("é 1.rb", "\n1 +* 2"),
        ("é 1.ts", "\nlet x: number = ;"),
        ("é 1.go", "package main\nfunc main() { x }"),
        ("é 1.ml", "\nlet x = y"),
    ] {
        if can_build(name, Confinement::None) {
            let build = compile(name, source.as_bytes(), Confinement::None).unwrap();
            let Compiled::Rejected { messages, .. } = build else { panic!("{name} was built") };
            let line = diagnostics(&messages, name).first().map(|error| error.line);
            assert!(line == Some(2) && !messages.contains("dedale-"), "{messages}");
        }
    }
}

#[test]
#[ignore = "long"]
fn a_crash_names_the_users_file_and_line() {
    for (name, source) in [
        ("é 1.py", "\n1 / 0"),
        ("é 1.js", "\nnull.x"),
        ("é 1.mjs", "\nnull.x"),
        ("é 1.java", "class A {\npublic static void main(String[] a) { a[0] = null; } }"),
        ("é 1.rs", "\nfn main() { panic!() }"),
        ("é 1.php", "<?php\nintdiv(1, 0);"),
        ("é 1.cs", "class A {\nstatic void Main(string[] a) { a[0] = null; } }"),
        ("é 1.rb", "\nnil + 1"),
        ("é 1.ts", "type A = any;\n(null as A).x"),
        ("é 1.go", "package main\nfunc main() { var a []int; a[0] = 1 }"),
        ("é 1.ml", "\nlet () = print_int (read_int ())"),
    ] {
        let Some(program) = built(name, source, Confinement::None) else { continue };
        let Outcome { termination, stderr, .. } = run(&program, "");
        assert!(matches!(termination, Termination::Crashed(_)), "{name}");
        let line = frames(&stderr, name).first().map(|frame| frame.line);
        assert!(line == Some(2) && !stderr.contains("dedale-"), "{stderr}");
        assert!(has_trace(&stderr) && exception(&stderr).is_some(), "{stderr}");
    }
}

#[test]
fn c_as_it_was_once_taught_is_built() {
    let source =
        "twice(n) { return 2 * n; }\nmain() { int p = \"\"; printf(\"%d\", twice(later())); return 0; }
        int later() { return 21; }";
    let Some(program) = built("a.c", source, Confinement::None) else { return };
    assert_eq!(printed(run(&program, "")), "42");
}

#[test]
fn cpp_as_older_judges_take_it_is_built() {
    let source = "#include <cstdio>\n#include <array>\nusing namespace std;\nchar data[9]; int size = 1;
        int main() { gets(data); putchar(data[size]); }";
    let Some(program) = built("a.cpp", source, Confinement::None) else { return };
    assert_eq!(printed(run(&program, "ok")), "k");
}

#[test]
fn a_constant_declared_before_the_headers_may_bear_the_name_of_their_macro() {
    let source = "const int M_PI = 3;\n#include <cmath>\nint main() { __builtin_printf(\"%.2f\", M_PI); }";
    let Some(program) = built("a.cpp", source, Confinement::None) else { return };
    assert_eq!(printed(run(&program, "")), "3.14");
}

#[test]
fn a_php_extension_works_or_is_said_to_be_missing() {
    let Some(program) = built("a.php", "<?php echo gmp_add(40, 2);", Confinement::None) else { return };
    match program.execute(Run::new(b"", program.default_limits())) {
        Ok(outcome) => assert_eq!(printed(outcome), "42"),
        Err(error) => assert!(error.kind == ErrorKind::Fault && error.help.unwrap().en.contains("php-gmp")),
    }
}

#[test]
#[ignore = "long"]
fn a_refusal_is_that_of_the_standard_which_the_author_meant() {
    let source = "#include <iostream>\nchar g[9];\nint main() { std::cin >> (g + 1);\nreturn typo; }";
    if can_build("a.cpp", Confinement::None) {
        let build = compile("a.cpp", source.as_bytes(), Confinement::None).unwrap();
        let Compiled::Rejected { messages, .. } = build else { panic!("it was built") };
        assert_eq!(diagnostics(&messages, "a.cpp")[0].line, 4, "{messages}");
    }
}

#[test]
fn a_run_may_be_given_files_and_may_answer_in_one() {
    let source =
        "import os\nprint(os.listdir())\nif os.listdir(): open('out', 'w').write(open('in').read() * 2)";
    for (confinement, start) in [(Confinement::None, Start::Cold), (Confinement::Strict, Start::Warm)] {
        let Some(program) = built("a.py", source, confinement) else { continue };
        let plain = Run { start, output_file: Some("out"), ..Run::new(b"", program.default_limits()) };
        let files: &[(&str, &[u8])] = &[("in", b"ab"), ("../outside", b"")];
        assert_eq!(printed(program.execute(Run { files, ..plain }).unwrap()), "abab");
        assert_eq!(printed(program.execute(plain).unwrap()).trim(), "[]");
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
        let program = ready(compile("a.py", b"# coding: latin-1\r\nprint('\xe9')\r\n", Confinement::None));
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
        let program = ready(Program::compile_file(&folder.path().join(name)));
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
        let error = Program::compile_file(&folder.path().join(name)).err().unwrap();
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
        ready(Program::compile_file(&path))
    };
    let echo = executable("-echo", "#!/bin/sh\nread line; echo \"$line|$1|$2\"");
    let arguments = ["a b", ""];
    assert_eq!(printed(echo.run_with(&arguments, b"in\n", Start::Cold).unwrap()), "in|a b|\n");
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
