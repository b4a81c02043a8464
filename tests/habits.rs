//! Each habit is named in each language that can have it. A program with a habit is a right one, edited.

mod common;

use std::fs;

use common::{Run, can_run, dedale, repository};

const RIGHT: &str = "tests/habits";

/// Checks `RIGHT/file` with `edits` made, as `[old, new]`.
#[track_caller]
fn assert_named(id: &str, file: &str, edits: &[[&str; 2]]) {
    let (folder, right) = (tempfile::tempdir().unwrap(), repository(RIGHT).join(file));
    if !can_run(&right) {
        return;
    }
    let edited = edits.iter().fold(fs::read_to_string(right).unwrap(), |source, [old, new]| {
        assert!(source.contains(old), "{file} has no {old:?}");
        source.replace(old, new)
    });
    fs::write(folder.path().join(file), edited).unwrap();
    let report =
        dedale(["check", "pikaptcha1", file, "--json", "--locate", "0"]).current_dir(&folder).run().json();
    assert_eq!(report["failure"]["mistake"]["id"], id, "{file}: {report:#}");
}

#[test]
fn no_output() {
    assert_named("no-output", "right.py", &[["\nmain()", "\nmain"]]);
    assert_named("no-output", "right.js", &[["console.log(", "String("]]);
}

#[test]
fn uses_files() {
    let reopens = r#"freopen("maze.in", "r", stdin); freopen("maze.out", "w", stdout); int w, h;"#;
    assert_named("uses-files", "right.c", &[["int w, h;", reopens]]);
    assert_named(
        "uses-files",
        "right.py",
        &[["def main():", "input = open('maze.txt').readline\ndef main():"]],
    );
    assert_named("uses-files", "right.py", &[["print(row)", "print(row, file=open('out.txt', 'a'))"]]);
    assert_named("uses-files", "right.js", &[["readFileSync(0", "readFileSync('input.txt'"]]);
}

#[test]
fn ignores_input() {
    let sample = "input = iter(['5 3', '0000#', '#0#00', '00#0#']).__next__\ndef main():";
    assert_named("ignores-input", "right.py", &[["def main():", sample]]);
}

#[test]
fn reads_test_count() {
    assert_named("reads-test-count", "right.py", &[["\nmain()", "\nfor _ in range(int(input())): main()"]]);
    assert_named("reads-test-count", "right.c", &[["int w, h;", "int w, h; scanf(\"%d\", &w);"]]);
}

#[test]
fn exit_status() {
    assert_named("exit-status", "right.c", &[["return 0;", "return 1;"]]);
    assert_named("exit-status", "right.py", &[["\nmain()", "\nmain()\nraise SystemExit('done')"]]);
}

#[test]
fn spacing() {
    assert_named("spacing", "right.py", &[["print(row)", "print(*row)"]]);
    assert_named("spacing", "right.c", &[["putchar('\\n');", ""]]);
}

#[test]
fn endless_loop() {
    assert_named("endless-loop", "right.c", &[["x <= w; x++", "x <= w; x += grid[y][x] == 48"]]);
    assert_named(
        "endless-loop",
        "right.py",
        &[["print(row)", "while '#' not in row and h == 1: pass\n        print(row)"]],
    );
}

#[test]
fn several_readers() {
    assert_named(
        "several-readers",
        "Right.java",
        &[["input.nextLine()", "new Scanner(System.in).nextLine()"]],
    );
}

#[test]
fn python_2() {
    assert_named("python-2", "right.py", &[["input()", "raw_input()"]]);
    assert_named("python-2", "right.py", &[["print(row)", "print row"]]);
}
