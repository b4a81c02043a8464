//! `dedale grade`, from a class as it arrives to its reports. Classes are marked on `pikaptcha1`.

#![cfg(target_os = "linux")]

mod browser;
mod common;

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::Command;

use common::{Run, dedale, entries, installed};
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

const RIGHT: &str = include_str!("../src/engine/builtin/pikaptcha1/lessons/solved.py");
const RIGHT_CPP: &str = include_str!("../src/engine/builtin/pikaptcha1/lessons/solved.cpp");
/// The quickest program to mark.
const BROKEN: &str = "def (\n";

/// A folder that holds `class`, and from which dedale is run.
struct Desk(tempfile::TempDir);

impl Desk {
    fn with_class(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| desk.write(&format!("class/{name}"), text));
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn grade(&self, arguments: &str) -> Command {
        let mut command = dedale(["grade", "pikaptcha1"]);
        command.args(arguments.split(' ')).current_dir(&self.0);
        command
    }

    fn report(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.grade(arguments).arg("--json").run().success()).unwrap()
    }
}

/// For each submission, its values for `keys`.
fn columns(report: &Value, keys: &[&str]) -> Value {
    let rows = report["submissions"].as_array().unwrap().iter();
    rows.map(|row| keys.iter().map(|&key| row[key].clone()).collect::<Value>()).collect()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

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

/// A right program that first does `deed` on maps wider than 10.
fn when_large(deed: &str) -> String {
    format!(
        "import io, sys\ntext = sys.stdin.read()\nsys.stdin = io.StringIO(text)\n\
         if int(text.split()[0]) > 10:\n    {deed}\n{RIGHT}"
    )
}

#[test]
fn each_group_is_all_or_nothing_and_nobody_stops_the_others() {
    if !installed(&["python3"]) {
        return;
    }
    let desk = Desk::with_class(&[
        ("broken.py", BROKEN),
        ("crash.py", &when_large("sys.exit(3)")),
        ("flood.py", "while True: print('x' * 99999)"),
        ("fork.py", &format!("import os\nos.fork()\n{RIGHT}")),
        ("prompt.py", &format!("print('Size?')\n{RIGHT}")),
        ("right.py", RIGHT),
        ("slow.py", &when_large("while True: pass")),
    ]);
    let report = desk.report("class --time-limit 0.5 --seed 7");
    let expected = json!([
        ["broken.py", 0, "compile-error"],
        ["crash.py", 50, "crash"],
        ["flood.py", 0, "output-limit"],
        ["fork.py", 0, "crash"],
        ["prompt.py", 0, "wrong-answer"],
        ["right.py", 100, "accepted"],
        ["slow.py", 50, "time-limit"],
    ]);
    assert_eq!(columns(&report, &["name", "score", "verdict"]), expected);
    assert_eq!(report["submissions"][4]["failure"]["mistake"]["id"], "extra-output");
    assert_eq!((&report["seed"], &report["confinement"]["confined"]), (&json!(7), &json!(true)));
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
        ("class/ada/a.py", "dedale check"),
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
fn a_program_may_have_headers_and_modules() {
    if !installed(&["python3", "g++"]) {
        return;
    }
    let desk = Desk::with_class(&[
        ("a/main.cpp", "#include \"grid.h\"\n#include \"grid.h\"\nint main() { return solve(); }"),
        ("a/grid.h", "#pragma once\nstruct Once {};\nint solve();"),
        ("b/run.py", "from tools import grid\nexec(grid.TEXT)"),
        ("b/tools/grid.py", &format!("TEXT = {}", json!(RIGHT))),
        ("c/run.py", "import grid"),
        ("c/grid.py", "\n1 / 0"),
        ("d/run.py", "import grid"),
        ("d/grid.py", BROKEN),
    ]);
    let body = RIGHT_CPP.replace("main(", "solve(");
    let body = body.trim_end().strip_suffix('}').unwrap();
    desk.write("class/a/grid.cpp", format!("#include \"grid.h\"\n{body} return 0; }}"));
    let report = desk.report("class");
    assert_eq!(
        columns(&report, &["verdict"]),
        json!([["accepted"], ["accepted"], ["crash"], ["compile-error"]])
    );
    let said = report["submissions"][2]["failure"]["stderr"].as_str().unwrap();
    assert!(said.contains("\"grid.py\", line 2") && !said.contains("exec_module"), "{said}");
}

#[test]
fn a_submission_reads_no_classmate_and_writes_nowhere_else() {
    if !installed(&["python3", "g++"]) {
        return;
    }
    let desk = Desk::with_class(&[("ada/a.py", RIGHT), ("bea/a.cpp", RIGHT_CPP)]);
    let outside = desk.path("outside.txt");
    desk.write("class/copies.py", format!("exec(open({:?}).read())", desk.path("class/ada/a.py")));
    desk.write("class/includes.cpp", format!("#include {:?}", desk.path("class/bea/a.cpp")));
    desk.write("class/writes.py", format!("open({outside:?}, 'w').close()\n{RIGHT}"));

    let confined = desk.report("class");
    assert_eq!(columns(&confined, &["score"]), json!([[100], [100], [0], [0], [0]]));
    for row in &confined["submissions"].as_array().unwrap()[2..] {
        assert!(row["failure"]["stderr"].as_str().unwrap().contains("Permission denied"), "{row}");
    }
    assert!(!outside.exists());

    // The same programs succeed when let loose, so it is the guards that stopped them.
    let loose = desk.report("class --unconfined");
    assert_eq!(columns(&loose, &["score"]), json!([[100], [100], [100], [100], [100]]));
    assert!(outside.exists());
    assert_eq!(
        (&loose["confinement"]["confined"], &loose["confinement"]["guards"]),
        (&json!(false), &json!([]))
    );
}

#[test]
fn a_missing_compiler_costs_only_its_own_students_their_mark() {
    let desk = Desk::with_class(&[("ada.java", "class A {}")]);
    let without_tools = || desk.grade("class --json -o marks.csv").env("PATH", desk.path("none")).run();
    assert!(without_tools().refusal(3).contains("Java"));
    desk.write("class/bea/notes.txt", "");
    let ran = without_tools();
    assert_eq!(columns(&ran.json(), &["verdict"]), json!([["not-marked"], ["empty"]]));
    assert!(ran.stderr.contains("no mark for ada.java"), "{}", ran.stderr);
    assert!(desk.read("marks.csv").contains("\r\nada.java,,Not marked,"));
}

#[test]
fn names_stay_text_in_the_table_and_the_spreadsheet() {
    let desk = Desk::with_class(&[("=1+1/a.txt", ""), ("李明/a.txt", ""), ("a;b\x1b[2J\n/a.txt", "")]);
    let table = desk.grade("class -o en.csv").run().success();
    let expected = [
        "Student   /50  /50  Score  Verdict",
        "=1+1        0    0      0  No program: no source to build, only a.txt",
        "a;b␛[2J␊    0    0      0  No program: no source to build, only a.txt",
        "李明        0    0      0  No program: no source to build, only a.txt",
    ];
    assert_eq!(table.lines().take(4).collect::<Vec<_>>(), expected);
    assert!(table.contains("confined by Landlock"));
    desk.grade("class -o fr.csv --lang fr --unconfined").run().success();
    let (english, french) = (desk.read("en.csv"), desk.read("fr.csv"));
    assert!(english.starts_with("\u{feff}Student,Score,") && english.contains("\r\n'=1+1,0,"), "{english}");
    assert!(french.starts_with("\u{feff}Élève;Note;") && french.contains("\r\n\"a;b␛[2J␊\";0;"), "{french}");
    assert!(english.contains("confined by Landlock") && french.contains("pas été confinés"));
}

#[test]
fn a_second_marking_replaces_its_own_pages_and_nothing_else() {
    let desk =
        Desk::with_class(&[("Ada/a.txt", ""), ("ada!/a.txt", ""), ("Bea/a.txt", ""), ("Cy/a.txt", "")]);
    desk.grade("class -o class/marks.html -o class/marks.json").run().success();
    desk.write("class/marks-feedback/kept.html", desk.read("class/marks-feedback/Bea.html"));
    desk.write("class/marks-feedback/Cy.html", "mine");
    fs::remove_dir_all(desk.path("class/Bea")).unwrap();
    let report = desk.report("class -o class/marks.html");
    assert_eq!(columns(&report, &["name"]), json!([["Ada"], ["ada!"], ["Cy"]]));
    let pages = ["Ada", "Cy-2", "Cy", "ada-2", "kept"]
        .map(|name| desk.path(&format!("class/marks-feedback/{name}.html")));
    assert_eq!(entries(&desk.path("class/marks-feedback")), pages);
    assert_eq!(desk.read("class/marks-feedback/Cy.html"), "mine");
}

#[test]
fn the_pages_work_in_chromium() {
    if !installed(&["python3"]) {
        return;
    }
    const HOSTILE: &str = "<img src=x onerror=alert(1)> \"#?%";
    let noisy = format!(
        "import sys\nprint('<img src=w onerror=alert(1)>')\nprint('</pre><script>alert(2)</script>', file=sys.stderr)\n{RIGHT}"
    );
    let desk = Desk::with_class(&[
        (&format!("{HOSTILE}/<img src=y>.py"), &noisy),
        ("Ada/a.py", RIGHT),
        ("Bea/a.py", &noisy),
        ("Zoé_4_assignsubmission_file_/a.py", "<img src=z>"),
    ]);
    let (marks, check) = (desk.path("marks #1.html"), desk.path("check.html"));
    desk.grade("class -o").arg(&marks).run().success();
    dedale(["check", "pikaptcha1"]).arg(desk.path("class/Bea/a.py")).arg("-o").arg(&check).run();
    browser::drive("reports.js", [marks.as_os_str(), check.as_os_str(), HOSTILE.as_ref()]);
}
