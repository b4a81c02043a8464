//! `dedale pack`, and what students do with its file.

mod common;

use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use common::{Ran, Run, dedale, entries, installed, repository};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

/// A pack of format 1 with a checker, and one whose input is a map.
const PAIR: &str = "tests/packs/pair.dedale";
const ROOMS: &str = "tests/packs/rooms.dedale";

const READS_A_PAIR: &str = "n = int(input())\na = list(map(int, input().split()))\n";
/// Right, with another answer than the reference's where there are ties.
const RIGHT_PAIR: &str =
    "ranked = sorted(range(n), key=lambda i: -a[i])\nprint(ranked[0] + 1, ranked[-1] + 1)\n";

/// The pack, and what `pack` said.
fn pack(puzzle: &str, options: &[&str]) -> (TempDir, PathBuf, String) {
    let scratch = tempdir().unwrap();
    let path = scratch.path().join("week 1.dedale");
    let ran = dedale(["pack", puzzle, "-o"]).arg(&path).args(options).current_dir(repository("")).run();
    assert_eq!(ran.status, Some(0), "{ran:#?}");
    (scratch, path, ran.stderr)
}

fn members(pack: &Path) -> Vec<(String, String)> {
    let mut zip = zip::ZipArchive::new(Cursor::new(fs::read(pack).unwrap())).unwrap();
    let count = zip.len();
    let member = |index| {
        let (mut file, mut text) = (zip.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        (file.name().unwrap().to_string(), text)
    };
    (0..count).map(member).collect()
}

fn cases(pack: &Path) -> Vec<Value> {
    members(pack)[1].1.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A copy of `pack` in which `change` has rewritten each file.
fn rewritten(pack: &str, change: impl Fn(&str, String) -> String) -> (TempDir, PathBuf) {
    let scratch = tempdir().unwrap();
    let path = scratch.path().join("changed.dedale");
    let mut zip = zip::ZipWriter::new(fs::File::create(&path).unwrap());
    for (name, text) in members(&repository(pack)) {
        zip.start_file(&name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(change(&name, text).as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    (scratch, path)
}

fn check(pack: &Path, source: &str, options: &[&str], input: &str) -> Ran {
    let scratch = tempdir().unwrap();
    fs::write(scratch.path().join("mine.py"), source).unwrap();
    let mut check = dedale(["check", "--locate", "0", "--trust-checker"]);
    check.arg(pack).arg("mine.py").args(options).current_dir(&scratch).feed(input)
}

fn report(pack: &Path, source: &str) -> Value {
    check(pack, source, &["--json"], "").json()
}

#[test]
fn a_released_pack_shows_its_texts() {
    let said = |call: &[&str]| dedale(call).current_dir(repository("")).run();
    let about = said(&["about", PAIR, "--lang", "fr"]).success();
    assert!(
        about.contains("La paire la plus écartée") && about.contains("aᵢ − aⱼ") && about.contains("1 3 0"),
        "{about}"
    );
    assert!(said(&["hint", PAIR]).success().contains("Which aᵢ is best"));
    assert!(
        said(&["starter", PAIR, "python", "--lang", "fr"]).success().starts_with("# Lire les nombres.\nn =")
    );
    assert_eq!(said(&["starter", PAIR, "python", "--solved"]).success(), "");
    let about = said(&["about", ROOMS]).success();
    assert!(about.contains("costs $1, and rock $0 (so $x_1$") && about.contains("The answer: 4"), "{about}");
}

#[test]
fn a_released_pack_judges_and_names_mistakes() {
    if !installed(&["python3"]) {
        return;
    }
    let (pair, rooms) = (repository(PAIR), repository(ROOMS));
    assert_eq!(report(&pair, &format!("{READS_A_PAIR}{RIGHT_PAIR}"))["verdict"], "accepted");
    let last_of_each =
        "print(max(range(n), key=lambda i: (a[i], i)) + 1, max(range(n), key=lambda i: (-a[i], i)) + 1)";
    let failure = &report(&pair, &format!("{READS_A_PAIR}{last_of_each}"))["failure"];
    assert_eq!(
        [&failure["input"], &failure["mistake"]["id"], &failure["reason"]],
        ["2\n0 0\n", "same-place", "print two different places"]
    );
    let failure = &report(&rooms, "print(open(0).read().split()[2].count('.'))")["failure"];
    assert_eq!([&failure["input"], &failure["mistake"]["id"]], ["2 1\n.\n.\n", "first-row-only"]);
}

#[test]
fn the_report_gives_the_simplest_input_of_the_pack_that_fails() {
    if !installed(&["python3"]) {
        return;
    }
    // The sample fails first, and no edit of it leads to the simplest.
    let rooms = repository(ROOMS);
    let source = "text = open(0).read()\nprint(text.count('.') + (text.endswith('#..\\n') or text.endswith('#\\n.\\n#\\n')))";
    let is_failing = |input: &&str| input.ends_with("#..\n") || input.ends_with("#\n.\n#\n");
    let cases = cases(&rooms);
    let simplest = cases.iter().map(|case| case["input"].as_str().unwrap()).find(is_failing).unwrap();
    assert_eq!(report(&rooms, source)["failure"]["input"], simplest);
    assert!(simplest.len() <= "3 1\n#\n.\n#\n".len());
}

#[test]
fn a_students_own_input_runs_without_an_expected_answer() {
    if !installed(&["python3"]) {
        return;
    }
    let (rooms, source) = (repository(ROOMS), "import sys\nprint(7)\nprint('here', file=sys.stderr)");
    let own = check(&rooms, source, &["--json", "--input", "-"], "1 5\r\n.....");
    assert_eq!((own.status, &own.json()["inputs"][0]["expected"]), (Some(0), &Value::Null));
    let shown = check(&rooms, source, &["--input", "-"], "1 5\n.....\n").success();
    assert!(shown.contains('7') && shown.contains("here") && !shown.contains("Accepted"), "{shown}");
    // The answer to one of the pack's own inputs is known.
    assert_eq!(
        check(&rooms, source, &["--json", "--input", "-"], "1 1\r\n.").json()["failure"]["expected"],
        "1\n"
    );
    let error = check(&repository(PAIR), source, &["--input", "-"], "2\n1 x\n").refusal(2);
    assert!(error.contains("<stdin>:2:3"), "{error}");
    assert!(check(&rooms, source, &["--input", "-"], "{\\rtf1 1 1}").refusal(2).contains("an RTF document"));
}

#[test]
fn a_pack_gives_nothing_away_and_says_that_its_checker_can_be_read() {
    if !installed(&["python3"]) {
        return;
    }
    let (_scratch, path, said) = pack("tests/packs/pair", &[]);
    assert!(said.contains("students can read the checker") && !said.contains("playground"), "{said}");
    let members = members(&path);
    assert_eq!(
        members.iter().map(|(name, _)| &**name).collect::<Vec<_>>(),
        ["pack.json", "cases.jsonl", "checker.py"]
    );
    for secret in ["ranked", "a.index", r#""2\n3 1\n""#] {
        assert!(members.iter().all(|(_, text)| !text.contains(secret)), "{secret}");
    }
    // There are 16 inputs with n = 2, and one is secret.
    assert_eq!(cases(&path).iter().filter(|case| case["size"] == 2).count(), 15);
}

#[test]
fn a_checker_that_the_playground_cannot_run_gets_a_warning() {
    if !installed(&["python3", "ruby"]) {
        return;
    }
    let folder = tempdir().unwrap();
    fs::write(
        folder.path().join("puzzle.toml"),
        "format = 2\ntitle = 'Bit'\ninput = '''\nn\n0 <= n <= 1\n'''",
    )
    .unwrap();
    fs::create_dir(folder.path().join("samples")).unwrap();
    for (name, text) in [
        ("statement.md", "Echo."),
        ("reference.py", "print(input())"),
        ("checker.rb", ""),
        ("samples/1.in", "0\n"),
        ("samples/1.ans", "0\n"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    assert!(pack(folder.path().to_str().unwrap(), &[]).2.contains("cannot run a checker in Ruby"));
}

#[test]
fn a_built_in_puzzle_packs_to_the_same_bytes_with_inputs_of_every_size() {
    let (_scratch, path, _) = pack("pikaptcha1", &["--jobs", "1"]);
    let (_other, again, _) = pack("pikaptcha1", &["--jobs", "4"]);
    assert!(fs::read(&path).unwrap() == fs::read(again).unwrap());
    let sizes: Vec<_> = cases(&path).iter().map(|case| case["size"].as_u64().unwrap()).collect();
    assert!(
        sizes.len() > 2000 && sizes.iter().filter(|&&size| size <= 4).count() > 800 && sizes.contains(&100)
    );
    if installed(&["python3"]) {
        let model = dedale(["starter", "pikaptcha1", "python", "--solved"]).run().success();
        let wraps = model.replace("0 <= row < height and 0 <= column", "row < height and column");
        assert_eq!(report(&path, &wraps)["failure"]["mistake"]["id"], "index-wraps");
    }
}

#[test]
fn commands_that_need_the_reference_refuse_a_pack() {
    let scratch = tempdir().unwrap();
    for call in [
        &["solve"][..],
        &["show"],
        &["gen"],
        &["validate"],
        &["export", "-o", "out"],
        &["pack", "-o", "again.dedale"],
    ] {
        let error = dedale(call).arg(repository(ROOMS)).current_dir(&scratch).feed("1 1\n.\n").refusal(2);
        assert!(error.contains("is a pack"), "{call:?}: {error}");
    }
    assert!(
        dedale(["pack", "mecho", "-o", "mine.cpp"])
            .current_dir(&scratch)
            .run()
            .refusal(2)
            .contains(".dedale")
    );
    assert!(
        dedale(["about", "absent.dedale"]).current_dir(&scratch).run().refusal(2).contains("no such file")
    );
}

#[test]
fn a_packs_words_reach_no_terminal_and_no_page_as_commands() {
    if !installed(&["python3"]) {
        return;
    }
    const ATTACK: &str = "\x1b]0;x\x07<script>alert(1)</script>";
    let (scratch, path) = rewritten(ROOMS, |name, text| {
        let words = json!({ "en": ATTACK, "fr": ATTACK });
        let change = |mut value: Value| {
            if name == "pack.json" {
                for key in [
                    "/title",
                    "/statement",
                    "/hints",
                    "/mistakes/0/title",
                    "/mistakes/0/hint",
                    "/map/cells/0/name",
                ] {
                    *value.pointer_mut(key).unwrap() = words.clone();
                }
                (value["starters"]["py"], value["samples"][0]["answer"]) = (ATTACK.into(), ATTACK.into());
            } else {
                value["description"] = words.clone();
                if value["input"] == "2 1\n.\n.\n" {
                    value["answer"] = ATTACK.into();
                }
            }
            value.to_string() + "\n"
        };
        serde_json::Deserializer::from_str(&text).into_iter().map(|value| change(value.unwrap())).collect()
    });
    let page = scratch.path().join("report.html");
    for ran in [
        dedale(["about"]).arg(&path).run(),
        dedale(["hint"]).arg(&path).run(),
        dedale(["starter"]).arg(&path).arg("python").run(),
        check(&path, "input()\nprint(input().count('.'))", &["-o", page.to_str().unwrap()], ""),
    ] {
        let said = ran.stdout + &ran.stderr;
        assert!(said.contains("␛]0;x") && !said.contains(['\x1b', '\x07']), "{said}");
    }
    let page = fs::read_to_string(page).unwrap();
    assert!(page.contains("alert(1)") && !page.contains("<script>alert"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_packs_checker_is_confined() {
    if !installed(&["python3"]) {
        return;
    }
    let outside = tempdir().unwrap();
    let mark = outside.path().join("mark");
    let checker = format!(
        "try:\n    open({mark:?}, 'w')\nexcept OSError:\n    print('kept out')\n    raise SystemExit(1)\n"
    );
    let (_scratch, path) =
        rewritten(PAIR, |name, text| if name == "checker.py" { checker.clone() } else { text });
    // It refuses every answer, the pack's own included.
    assert!(check(&path, "print(0)", &[], "").refusal(3).contains("kept out"));
    assert!(!mark.exists());
}

/// The reference passes its own pack, and each planted mistake gets the name that the folder gives it.
#[test]
#[ignore = "long"]
fn an_example_packs_within_its_bounds_and_judges_as_its_folder_does() {
    if !installed(&["python3"]) {
        return;
    }
    let folder = repository("examples/ferries");
    let (_scratch, path, _) = pack("examples/ferries", &[]);
    assert!(fs::metadata(&path).unwrap().len() <= 5_000_000);
    assert!(cases(&path).iter().any(|case| case["size"].as_u64().unwrap() >= 20_000));
    assert_eq!(
        report(&path, &fs::read_to_string(folder.join("reference.py")).unwrap())["verdict"],
        "accepted"
    );
    for mistake in entries(&folder.join("mistakes")) {
        let named = &report(&path, &fs::read_to_string(&mistake).unwrap())["failure"]["mistake"]["id"];
        assert_eq!(named, mistake.file_stem().unwrap().to_str().unwrap());
    }
}
