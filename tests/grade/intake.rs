//! Whatever a platform delivers, and however a program is cut into files.

use super::*;

/// Calls `change` on the rest of `bytes` wherever `mark` is found.
fn patched(mut bytes: Vec<u8>, mark: &[u8], change: impl Fn(&mut [u8])) -> Vec<u8> {
    for at in memchr::memmem::find_iter(&bytes.clone(), mark) {
        change(&mut bytes[at..]);
    }
    bytes
}

fn with_a_password(zip: Vec<u8>) -> Vec<u8> {
    patched(patched(zip, b"PK\x01\x02", |entry| entry[8] |= 1), b"PK\x03\x04", |entry| entry[6] |= 1)
}

#[test]
fn a_class_is_taken_as_it_arrives() {
    if !installed(&["python3", "mkfifo"]) {
        return;
    }
    let desk = Desk::with_class(&[
        (".DS_Store", ""),
        ("__MACOSX/._a.py", "?"),
        ("statement.pdf", "%PDF"),
        ("Ada_1_assignsubmission_file_/tp/src/a.py", BROKEN),
        ("Ada_1_assignsubmission_file_/tp/src/._a.py", "?"),
        ("Ada_1_assignsubmission_file_/tp/src/a.py~", "?"),
        ("Ada_1_assignsubmission_file_/tp/venv/b.py", "?"),
        ("Ada_1_assignsubmission_onlinetext_/onlinetext.html", "?"),
        ("Ada_2_assignsubmission_file_notes.pdf", "%PDF"),
        ("Ada_2_assignsubmission_file_zz.py", BROKEN),
        ("Bin/a.py", BROKEN),
        ("Bin/b.py", RIGHT),
        ("cy/report.pdf", "%PDF"),
        ("cy/blank.py", "\n"),
        ("di.rar", "?"),
    ]);
    desk.write("class/Émile/work.zip", zip(&[("work\\a.py", BROKEN.as_bytes())]));
    std::os::unix::fs::symlink("Bin/b.py", desk.path("class/link.py")).unwrap();
    Command::new("mkfifo").arg(desk.path("class/pipe.py")).run().success();
    let ran = desk.grade("class --json").run();
    let expected = json!([
        ["Ada_1_assignsubmission_file_", "Ada (1)", "tp/src/a.py", "compile-error"],
        ["Ada_2_assignsubmission_file_zz.py", "Ada (2)", "zz.py", "compile-error"],
        ["Bin", "Bin", null, "ambiguous"],
        ["cy", "cy", null, "empty"],
        ["di.rar", "di.rar", null, "empty"],
        ["Émile", "Émile", "work.zip/work/a.py", "compile-error"],
        ["link.py", "link.py", null, "empty"],
        ["pipe.py", "pipe.py", null, "empty"],
    ]);
    assert_eq!(columns(&ran.json(), &["name", "student", "file", "verdict"]), expected);
    assert!(ran.stderr.contains("not taken for a submission: statement.pdf\n"), "{}", ran.stderr);
}

#[test]
fn an_archive_is_read_within_bounds_whoever_made_it() {
    if !installed(&["python3"]) {
        return;
    }
    let (desk, source) = (Desk::with_class(&[]), BROKEN.as_bytes());
    let own = zip(&[("a.py", source)]);
    let class = zip(&[
        ("TP/Zoe\u{301}/a.py", source),
        ("TP\\H~l^ne\\a.py", source),
        ("TP/bomb/a.py", &vec![b'#'; 9 << 20]),
        ("TP/cut.zip", &own[..40]),
        ("TP/locked.zip", &with_a_password(own.clone())),
        ("TP/nested.zip", &(0..4).fold(own.clone(), |inner, _| zip(&[("again.zip", &inner)]))),
        ("TP/own.zip", &own),
        ("../escaped.py", source),
        ("__MACOSX/TP/._own.zip", b"?"),
    ]);
    desk.write("in/class.zip", patched(class, b"H~l^ne", |name| (name[1], name[3]) = (0x82, 0x8a)));
    let report = desk.report("in/class.zip");
    let expected = json!([
        ["bomb", "unreadable", "a.py: over the 8 MiB allowed"],
        ["cut.zip", "unreadable", "cut.zip: the archive is damaged, or is not a zip"],
        ["Hélène", "compile-error", null],
        ["locked.zip", "unreadable", "locked.zip: the archive is protected by a password"],
        ["nested.zip", "unreadable", "nested.zip/again.zip/again.zip/again.zip: nested too deep"],
        ["own.zip", "compile-error", null],
        ["Zoé", "compile-error", null],
    ]);
    assert_eq!(columns(&report, &["student", "verdict", "reason"]), expected);
    assert_eq!(report["submissions"][6]["name"], "Zoe\u{301}");
    assert_eq!((entries(&desk.path("")).len(), entries(&desk.path("in")).len()), (1, 1));
}

#[test]
fn a_wrong_call_is_refused_before_any_work() {
    let desk = Desk::with_class(&[("ada/a.py", BROKEN), ("ada/notes.html", "mine")]);
    desk.write("cut.zip", "PK");
    desk.write("locked.zip", with_a_password(zip(&[("a.py", b"1")])));
    desk.write("nobody/statement.pdf", "%PDF");
    desk.write("class.json", zip(&[("a.py", b"1")]));
    desk.write("taken-feedback", "mine");
    for (arguments, complaint) in [
        ("absent", "no such file"),
        ("class --file a[.py", "not a file pattern"),
        ("class --out-of 0", "above 0"),
        ("class --update", "no report to update"),
        ("cut.zip", "damaged"),
        ("locked.zip", "password"),
        ("nobody", "no submission"),
        ("class -o marks.xlsx", "`.csv`"),
        ("class -o absent/marks.csv", "no such file"),
        ("class -o class/ada/notes.html", "students' work"),
        ("class.json -o class.json", "students' work"),
        ("class -o taken.html", "not a folder"),
    ] {
        let said = desk.grade(arguments).run().refusal(2);
        assert!(said.contains(complaint), "{arguments}: {said}");
    }
}

#[test]
fn a_single_file_is_a_class_of_one() {
    if !installed(&["gcc"]) {
        return;
    }
    let desk = Desk::with_class(&[("ada.c.txt", &right_c())]);
    let report = desk.report("class/ada.c.txt");
    assert_eq!(columns(&report, &["student", "file", "score"]), json!([["ada.c.txt", "ada.c.txt", 100]]));
}

#[test]
#[ignore = "long"]
fn a_program_may_have_headers_and_modules() {
    if !installed(&["python3", "gcc"]) {
        return;
    }
    let main = "/*\n#include \"grid.h\"\n*/\n#ifdef DEBUG\n#include \"grid.h\"\n#else\n#include \"grid.h\" // again\n#endif\n\
                static int g = ZERO;\nint main(void) { return solve() + g; }\n";
    let desk = Desk::with_class(&[
        ("a/src/main.c", main),
        ("a/include/grid.h", "#pragma once\nstruct Once { int a; };\nenum { ZERO };\nint solve(void);"),
        ("a/src/grid.c", &format!("#include \"grid.h\"\n{SOLVE_C}")),
        ("a/src/old.c", "#include \"grid.h\"\nint solve(void) { return 1; }"),
        ("a/tests/test.c", "int main(void) { return 0; }"),
        ("b/run.py", "try: from tools import (\n    TEXT,\n)\nexcept ImportError: raise\nexec(TEXT)"),
        ("b/tools/__init__.py", "from .grid import TEXT"),
        ("b/tools/grid.py", &format!("TEXT = {}", json!(RIGHT))),
        ("c/run.py", "import grid"),
        ("c/grid.py", "\n1 / 0"),
        ("d/run.py", "import grid"),
        ("d/grid.py", BROKEN),
        ("e/main.c", "#if 0\n#include \"a.h\"\n#endif\nint main(void) { return oops; }"),
        ("e/a.h", "\n\n\nint a;"),
    ]);
    let report = desk.report("class");
    let expected = json!([["accepted"], ["accepted"], ["crash"], ["compile-error"], ["compile-error"]]);
    assert_eq!(columns(&report, &["verdict"]), expected, "{report}");
    let said = |index: usize| report["submissions"][index]["failure"]["stderr"].as_str().unwrap();
    assert!(said(2).contains("\"grid.py\", line 2") && !said(2).contains("exec_module"), "{}", said(2));
    assert!(said(4).contains("main.c:4:"), "{}", said(4));
}

#[test]
#[ignore = "long"]
fn java_and_javascript_may_have_several_files() {
    if !installed(&["javac", "node"]) {
        return;
    }
    let grid = "package tp.grid;\nimport java.util.*;\n\
                public class Grid { public static List<String> word() { return List.of(\"found\"); } }";
    let main = "package tp;\nimport tp.grid.Grid;\nimport static tp.grid.Grid.word;\n\
                public class Main { public static void main(String[] a) { tp.grid.Grid.word(); System.out.println(word().get(0)); } }";
    let desk = Desk::with_class(&[
        ("a/src/tp/Main.java", main),
        ("a/src/tp/grid/Grid.java", grid),
        ("b/run.js", "const { word } = require('./lib/grid');\nconsole.log(word);"),
        ("b/lib/grid.js", "exports.word = require('../word.js');"),
        ("b/word.js", "module.exports = 'found';"),
        ("c/run.mjs", "import { word } from './grid.mjs';\nconsole.log(word);"),
        ("c/grid.mjs", "export const word = 'found';"),
    ]);
    // A puzzle with few inputs, since these languages start slowly.
    desk.write_echo(3);
    let report = desk.grade_on("echo", "class --json").run().json();
    assert_eq!(columns(&report, &["file"]), json!([["src/tp/Main.java"], ["run.js"], ["run.mjs"]]));
    assert!(
        report["submissions"].as_array().unwrap().iter().all(|row| row["failure"]["got"] == "found\n"),
        "{report}"
    );
}
