//! Which file is found for whom. Nothing is built or run here.

use std::fs;

use super::*;

const PYTHON: &str = "print(input())\n";
const C: &str = "#include <stdio.h>\nint main(void) { return 0; }\n";

/// For each student: the name, and the file or else the verdict, with a `?` if it needs the teacher's eye.
fn found(files: &[(&str, &str)], pattern: Option<&str>) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let wanted = [Wanted::new("ghost-legs", pattern).unwrap()];
    let told = |submission: &Submission| {
        let file = match submission.contents().and_then(|contents| contents.work(&wanted[0], &wanted)) {
            Ok(work) => work.file,
            Err(obstacle) => {
                format!("{:?}{}", obstacle.kind, if obstacle.advice.is_some() { "?" } else { "" })
            }
        };
        format!("{}: {file}", submission.student.name)
    };
    Class::open(folder.path(), &wanted).unwrap().submissions.iter().map(told).collect()
}

fn chosen(files: &[(&str, &str)], pattern: Option<&str>) -> String {
    let paths: Vec<_> = files.iter().map(|(name, _)| format!("A_1_assignsubmission_file/{name}")).collect();
    let files: Vec<_> = paths.iter().zip(files).map(|(path, (_, text))| (&**path, *text)).collect();
    found(&files, pattern).concat().replace("A: ", "")
}

#[test]
fn files_are_grouped_by_student_and_the_last_attempt_counts() {
    let receipt = "Name: Cleo\n\nSubmission Field:\n<p>print(input())</p>\n\nComments:\nnone\n";
    let blackboard = [
        ("TP_1_ada_attempt_2026-03-01-10-00-00_old.py", PYTHON),
        ("TP_1_ada_attempt_2026-03-02-09-00-00_new.py", PYTHON),
        ("TP_1_de_wit_attempt_2026-03-01-10-00-00_a.py", PYTHON),
        ("TP_1_de_wit_attempt_2026-03-03-10-00-00.txt", "Name: de Wit"),
        ("TP_1_cleo_attempt_2026-03-01-10-00-00.txt", receipt),
    ];
    let expected = ["ada: new.py", "cleo: TP_1_cleo_attempt_2026-03-01-10-00-00.txt", "de_wit: Empty?"];
    assert_eq!(found(&blackboard, None), expected);
    let teams = [
        ("Student Work/Submitted files/Ada/TP/Version 9/a.py", PYTHON),
        ("Student Work/Submitted files/Ada/TP/Version 10/b.py", PYTHON),
        ("Student Work/Working files/Ada/TP/c.py", PYTHON),
    ];
    assert_eq!(found(&teams, None), ["Ada: TP/Version 10/b.py"]);
    let canvas = [
        ("ada_1_91_main-2.py", "import grid\ngrid.solve()"),
        ("ada_1_92_grid-1.py", "def solve(): pass\nprint()"),
        ("ada_LATE_2_text.html", "<pre>print(input())</pre>"),
        ("dan_3_link.html", "<a>mine</a>"),
    ];
    assert_eq!(found(&canvas, None), ["ada (1): main-2.py", "ada (2): text.html", "dan: Empty?"]);
}

#[test]
fn a_lone_folder_is_a_class_if_it_holds_programs_under_people_s_names() {
    let class =
        [("TP/ada.py", PYTHON), ("TP/#1 bob.py", PYTHON), ("TP/cy.py", PYTHON), ("TP/solution.py", PYTHON)];
    assert_eq!(found(&class, None).len(), 4);
    assert_eq!(found(&class[..3], Some("cy.py")), ["TP: cy.py"]);
    let student = [
        ("Ada/main.py", "import a, b, c\na.f()"),
        ("Ada/a.py", PYTHON),
        ("Ada/b.py", PYTHON),
        ("Ada/c.py", PYTHON),
    ];
    assert_eq!(found(&student, None), ["Ada: main.py"]);
}

#[test]
fn the_program_is_found_by_reading_the_sources() {
    let java = "public class Run { public static void main(String[] a) { new Grid(); } }";
    for (files, expected) in [
        (
            &[("a.c", C), ("b.c", "/* int main() {} */ char *s = \"main()\"; int f() { return main(); }")][..],
            "a.c",
        ),
        (&[("a.c", "main() { return 0; }"), ("b.c", "#if 0\nint main() {}\n#endif\nint main(void);")], "a.c"),
        (
            &[
                ("a.cpp", "#if 0\n#else\nsigned\nmain () {}\n#endif"),
                ("b.cpp", "struct A { int main() {} };"),
            ],
            "a.cpp",
        ),
        (&[("src/a.c", C), ("tests/b.c", C)], "src/a.c"),
        (&[("a.py", PYTHON), ("test_a.py", "import a\ndef test_a(): pass")], "a.py"),
        (&[("a.py", PYTHON), ("b.py", "import unittest, a\ndef test_a(): pass\nunittest.main()")], "a.py"),
        (&[("test.py", "import a\na.f()"), ("a.py", "def f(): print()")], "test.py"),
        (&[("a.py", "'''\nimport b\n'''\nprint(1)"), ("b.py", PYTHON)], "Ambiguous?"),
        (
            &[
                ("a.py", "from p import (\n  b,\n)\nb.f()"),
                ("p/__init__.py", ""),
                ("p/b.py", "from . import c\nf()"),
                ("p/c.py", PYTHON),
            ],
            "a.py",
        ),
        (
            &[
                ("Run.java", java),
                ("Grid.java", "class Grid {}"),
                ("T.java", "import org.junit.*; class T {}"),
            ],
            "Run.java",
        ),
        (&[("a.js", "require('./lib/b').f();"), ("lib/b.js", "f();"), ("c.js", "test('x', f);")], "a.js"),
        (&[("a.py", PYTHON), ("Ghost_Legs.c", C), ("ghost-legs-old.c", C)], "Ghost_Legs.c"),
        (&[("tp/mecho/main.c", C), ("tp/ghost-legs/main.py", PYTHON)], "tp/ghost-legs/main.py"),
        (&[("a.py", PYTHON), ("copy/b.py", PYTHON)], "a.py"),
        (&[("a.py", PYTHON), ("ghost-legs.rb", "puts 1")], "a.py"),
        (&[("a.rb", "puts 1"), ("notes.txt", "I use print(x)")], "a.rb"),
        (&[("a.py.txt", PYTHON), ("README.md", "")], "a.py.txt"),
        (&[("a.ipynb", r#"{"cells": [{"cell_type": "code", "source": "print(1)"}]}"#)], "a.ipynb"),
        (&[("a.scala", "object A"), ("tests/run.py", PYTHON)], "Empty?"),
        (&[("link.txt", "https://example.org/tp")], "Empty?"),
        (&[("report.pdf", "%PDF"), ("a.py", "\n")], "Empty"),
    ] {
        assert_eq!(chosen(files, None), expected, "{files:?}");
    }
}

#[test]
fn a_pattern_decides() {
    let files = [("ghost-legs.py", PYTHON), ("tp/tests/Ex2.c", C), ("tp/ex3.py.txt", "print(3)")];
    for (pattern, expected) in [
        ("ex2.*", "tp/tests/Ex2.c"),
        ("tests/*", "tp/tests/Ex2.c"),
        ("ex3.py", "tp/ex3.py.txt"),
        ("ex4.*", "Empty?"),
    ] {
        assert_eq!(chosen(&files, Some(pattern)), expected);
    }
}
