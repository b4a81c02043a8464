//! Wrong programs that are hard to catch: each fails only where one quantity is at its limit, or one pattern
//! comes up. `bench/capacity.py` plants many more.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Run, dedale, installed, repository};
use serde_json::Value;
use tempfile::TempDir;

fn folder(name: &str) -> String {
    repository("tests/folders/format-1").join(name).to_str().unwrap().to_owned()
}

fn escape(name: &str) -> PathBuf {
    repository("tests/escapes").join(name)
}

/// A class of one: `source`, with `right` made `wrong`.
fn planted(name: &str, source: &str, [right, wrong]: [&str; 2]) -> (TempDir, PathBuf) {
    assert!(source.contains(right), "{right}");
    let class = tempfile::tempdir().unwrap();
    let program = class.path().join(name);
    fs::write(&program, source.replace(right, wrong)).unwrap();
    (class, program)
}

fn check(puzzle: &str, program: &Path, options: &[&str]) -> Value {
    dedale(["check", puzzle, "--json", "--cases", "0", "--locate", "0"])
        .arg(program)
        .args(options)
        .run()
        .json()
}

fn mark(puzzle: &str, class: &Path) -> Value {
    dedale(["grade", puzzle, "--json", "--unconfined", "--seed", "2"]).arg(class).run().json()["submissions"]
        [0]
    .take()
}

fn mecho_with(edit: [&str; 2]) -> (TempDir, PathBuf) {
    planted("ana.cpp", &dedale(["starter", "mecho", "cpp", "--solved"]).run().success(), edit)
}

#[test]
fn a_number_is_tried_where_its_exact_value_decides_the_answer() {
    if installed(&["g++"]) {
        let (_class, program) = mecho_with(["taken / speed", "taken / (speed - (speed == 1000))"]);
        let failure = &check("mecho", &program, &["--size", "60"])["failure"];
        assert!(failure["input"].as_str().unwrap().contains(" 1000\n"), "{failure}");
    }
}

#[test]
#[ignore = "long"]
fn a_queue_is_tried_on_thousands_of_markers() {
    if installed(&["g++"]) {
        let (class, program) = mecho_with(["!= 'H') continue;", "!= 'H' || queue.size() == 4096) continue;"]);
        let failure = &check("mecho", &program, &[])["failure"];
        assert!(failure["input"].as_str().unwrap().matches('H').count() > 4096);
        assert_eq!(mark("mecho", class.path())["score"], 50);
    }
}

#[test]
#[ignore = "long"]
fn a_distance_is_tried_on_a_map_of_one_digit() {
    if installed(&["gcc"]) {
        let reference = fs::read_to_string(folder("sauts") + "/reference.c").unwrap();
        let (class, _) =
            planted("ana.c", &reference, ["int d[505][505]", "unsigned char d[505][505]; int unused"]);
        assert_eq!(mark(&folder("sauts"), class.path())["score"], 50);
    }
}

#[test]
fn a_group_that_holds_the_counterexample_shown_is_lost() {
    if installed(&["python3"]) {
        let class = tempfile::tempdir().unwrap();
        fs::copy(escape("rare-cross.py"), class.path().join("ana.py")).unwrap();
        let mark = mark("pikaptcha1", class.path());
        assert_eq!((&mark["score"], &mark["failure"]["input"]), (&0.into(), &"3 3\n#0#\n000\n#0#\n".into()));
    }
}

#[test]
fn a_grid_of_digits_shrinks_to_low_digits() {
    if installed(&["gcc", "python3"]) {
        for options in [&[][..], &["--size", "3"]] {
            let report = check(&folder("sauts"), &escape("jumps-with-a-stack.py"), options);
            let cells: String = report["failure"]["input"].as_str().unwrap().lines().skip(1).collect();
            assert!(cells.len() == 6 && cells.bytes().all(|digit| digit <= b'2'), "{report}");
        }
    }
}

#[test]
#[ignore = "long"]
fn recursion_is_tried_on_an_open_map_inside_the_border_that_a_validator_wants() {
    if installed(&["python3"]) {
        let report = check(&folder("gold"), &escape("gold-recursive.py"), &[]);
        assert_eq!(report["failure"]["mistake"]["id"], "too-deep", "{report}");
    }
}

#[test]
fn a_checkers_reason_reaches_the_terminal_the_page_and_the_json() {
    if installed(&["g++", "python3"]) {
        let (class, program) = planted("ana.py", "print('NO')", ["NO", "YES\\n1\\nU"]);
        let (puzzle, page) = (folder("labyrinthe"), class.path().join("page.html"));
        let report = check(&puzzle, &program, &["--size", "4", "-o", page.to_str().unwrap()]);
        let reason = report["failure"]["reason"].as_str().unwrap();
        let shown = dedale(["check", &puzzle, "--size", "4", "--locate", "0"]).arg(&program).run().stdout;
        let word =
            reason.split(|letter: char| !letter.is_alphabetic()).max_by_key(|word| word.len()).unwrap();
        let page = fs::read_to_string(page).unwrap();
        assert!(
            [shown, page].iter().all(|told| told.split("The checker says: ").nth(1).unwrap().contains(word))
        );
    }
}

/// A folder for the number of walls in a small map, with `files` besides.
fn walls(files: &[(&str, &str)]) -> TempDir {
    let manifest = "format = 1\ntitle = 'Walls'\nheader = ['n']\n[numbers]\nn = { role = 'side', min = 1, max = 9 }\n\
                    [cells]\n'.' = { role = 'floor' }\n'#' = { role = 'wall' }\n";
    let usual = [
        ("puzzle.toml", manifest),
        ("statement.md", "Count the walls."),
        ("reference.py", "print(open(0).read().count('#'))"),
        ("samples/1.in", "2\n##\n##\n"),
        ("samples/1.ans", "4\n"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in usual.iter().chain(files) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

#[test]
#[ignore = "long"]
fn an_author_is_warned_of_a_hidden_mistake_and_of_dropped_inputs() {
    let hidden = "# title: Hidden\n# hint: Look.\nprint(sum(line.count('#') for line in open(0)))";
    let strict = "if '.' in open(0).read():\n    print('only walls')\n    raise SystemExit(1)";
    for (files, warning) in [
        (&[][..], None),
        (&[("mistakes/hidden.py", hidden)], Some("no input exposes the planted mistake `hidden`")),
        (&[("validator.py", strict)], Some("most generated inputs were dropped")),
    ] {
        if installed(&["python3"]) {
            let puzzle = walls(files);
            let report = check(puzzle.path().to_str().unwrap(), &puzzle.path().join("reference.py"), &[]);
            let warnings = report["warnings"].as_array().unwrap();
            assert_eq!(
                (&report["verdict"], warnings.len()),
                (&"accepted".into(), warning.iter().len()),
                "{report}"
            );
            assert!(warning.is_none_or(|words| warnings[0].as_str().unwrap().contains(words)), "{report}");
        }
    }
}

#[test]
fn a_sample_whose_spaces_would_be_dropped_is_refused_and_the_reference_is_not_blamed() {
    if installed(&["python3"]) {
        let reference = "print(open(0).read().split().count('#'))";
        let puzzle = walls(&[("samples/1.in", "2\n# #\n# #\n"), ("reference.py", reference)]);
        let error =
            dedale(["check"]).arg(puzzle.path()).arg(puzzle.path().join("reference.py")).run().refusal(3);
        assert!(error.contains("1.in:2:1: this sample has spaces") && !error.contains("at fault"), "{error}");
    }
}
