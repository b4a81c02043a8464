//! `dedale export`, held against problemtools.

mod common;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::{Run, dedale, entries, installed, repository};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use tempfile::{TempDir, tempdir};

/// Exports into a folder of a name that verifyproblem takes.
fn export(puzzle: &str, options: &[&str]) -> (TempDir, PathBuf) {
    let scratch = tempdir().unwrap();
    let package = scratch.path().join("package");
    dedale(["export", puzzle, "-o"]).arg(&package).args(options).current_dir(repository("")).run().success();
    (scratch, package)
}

/// Every file under `root`, by its path from there.
fn files(root: &Path) -> BTreeMap<String, Vec<u8>> {
    let (mut files, mut pending) = (BTreeMap::new(), entries(root));
    while let Some(path) = pending.pop() {
        match path.is_dir() {
            true => pending.extend(entries(&path)),
            false => {
                let name = path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
                files.insert(name, fs::read(path).unwrap());
            }
        }
    }
    files
}

fn read(package: &Path, name: &str) -> String {
    fs::read_to_string(package.join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

#[test]
#[ignore = "long"]
fn a_package_has_all_its_parts_in_the_language_asked_for() {
    let (_scratch, package) = export("celebrity-z", &["--lang", "fr"]);
    assert_eq!(
        read(&package, "problem.yaml"),
        "name: \"Célébrité Z\"\nsource: \"IOI 2009\"\nvalidator_flags: case_sensitive\n\
         limits:\n  memory: 512\n  output: 16\n"
    );
    assert_eq!(read(&package, ".timelimit"), "2\n");
    for (name, words) in [
        ("problem_statement/problem.en.tex", r"\problemname{Celebrity Z}"),
        ("problem_statement/problem.fr.tex", r"\section*{Entrée}"),
        ("problem.txt", "Sortie de l'exemple 2"),
        ("data/sample/2.in", "7 3\n"),
        ("attachments/starter.py", "input()"),
        ("submissions/accepted/model.cpp", "int main"),
        ("submissions/accepted/model.py", "# Un parcours en largeur"),
        ("submissions/wrong_answer/hunters-enter-home.py", "WRONG-ANSWER"),
    ] {
        assert!(read(&package, name).contains(words), "{name} lacks {words}");
    }
    let secret = files(&package.join("data/secret"));
    assert!(secret.values().any(|input| input.starts_with(b"800 ")));
    assert!(secret.values().map(Vec::len).sum::<usize>() < 24 << 20);
}

#[test]
fn the_seed_alone_decides_the_bytes() {
    let made = |options: &[&str]| files(&export("pikaptcha2", options).1);
    let first = made(&["--jobs", "1"]);
    assert!(first == made(&["--jobs", "5", "--seed", "1"]));
    assert!(first != made(&["--seed", "2"]));
}

#[test]
fn an_archive_holds_the_same_files_at_its_root_and_no_date() {
    let (scratch, package) = export("ghost-legs", &[]);
    let [first, second] = ["1", "3"].map(|jobs| {
        let path = scratch.path().join(format!("{jobs}.zip"));
        dedale(["export", "ghost-legs", "--jobs", jobs, "-o"]).arg(&path).run().success();
        fs::read(path).unwrap()
    });
    assert!(first == second);

    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(first)).unwrap();
    let expected = files(&package);
    let folders: BTreeSet<_> =
        expected.keys().flat_map(|name| name.match_indices('/').map(|(end, _)| &name[..=end])).collect();
    assert_eq!(archive.len(), expected.len() + folders.len());
    assert!(folders.iter().all(|folder| archive.by_name(folder).unwrap().is_dir()));
    for (name, content) in expected {
        let (mut file, mut held) = (archive.by_name(&name).unwrap(), Vec::new());
        file.read_to_end(&mut held).unwrap();
        assert!(held == content, "{name}");
        assert_eq!(file.last_modified().unwrap().year(), 1980);
        if name.ends_with("/run") || name.ends_with("/build") {
            assert_eq!(file.unix_mode().unwrap() & 0o777, 0o755);
        }
    }
}

#[test]
fn nothing_is_written_over() {
    let scratch = tempdir().unwrap();
    fs::create_dir(scratch.path().join("full")).unwrap();
    for name in ["full/notes.txt", "old.zip", "file"] {
        fs::write(scratch.path().join(name), "mine").unwrap();
    }
    let before = files(scratch.path());
    for (output, words) in [
        ("full", "already holds something"),
        ("file", "already holds something"),
        ("old.zip", "already exists"),
        ("absent/new.zip", "no such file or folder"),
    ] {
        let said = dedale(["export", "pikaptcha1", "-o", output]).current_dir(&scratch).run().refusal(2);
        assert!(said.contains(words), "{said}");
    }
    assert_eq!(files(scratch.path()), before);
}

#[test]
fn an_empty_folder_is_filled_and_an_unfit_name_gets_a_note() {
    let scratch = tempdir().unwrap();
    for (name, is_unfit) in [("legs2", false), ("ghost-legs", true), ("Legs", true)] {
        let folder = scratch.path().join(name);
        fs::create_dir(&folder).unwrap();
        let said = dedale(["export", "ghost-legs", "-o", "."]).current_dir(&folder).run().stderr;
        assert!(folder.join("problem.yaml").is_file(), "{said}");
        assert_eq!(said.contains("verifyproblem"), is_unfit, "{said}");
    }
}

/// A folder of format 2 whose input is one number, with `rules` added to its format.
fn halving(rules: &str, programs: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    let manifest = format!("format = 2\ntitle = 'Half'\ninput = '''\nn\n1 <= n <= 999\n{rules}'''");
    let texts = [
        ("puzzle.toml", &*manifest),
        ("statement.md", r"Print $\frac{n}{2}$, where $n < 10^3$."),
        ("samples/1.in", "3\n"),
        ("samples/1.ans", "1.5\n"),
        ("tests/odd.in", "737\r\n"),
    ];
    for (name, text) in texts.iter().chain(programs) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

#[test]
#[ignore = "long"]
fn maths_secret_tests_a_tolerance_and_named_files_reach_the_judge() {
    if !installed(&["verifyproblem", "pypy3", "python3"]) {
        return;
    }
    let program = |answer| {
        format!(
            "# title: Wrong\n# hint: Look.\nn = int(open('half.in').read())\nwith open(\"half.out\", 'w') as out:\n    print({answer}, file=out)\n"
        )
    };
    let folder = halving(
        "tolerance: 1e-4\ninput file: \"half.in\"\noutput file: \"half.out\"",
        &[
            ("reference.py", &program("n / 2")),
            ("solution.py", &program("n / 2 + 1e-5")),
            ("mistakes/floor.py", &program("n // 2")),
        ],
    );
    let (_scratch, package) = export(folder.path().to_str().unwrap(), &[]);
    for (name, words) in [
        ("problem.yaml", "float_tolerance 1e-4"),
        ("problem_statement/problem.en.tex", r"Print \(\frac{n}{2}\), where \(n<10^{3}\)."),
        ("problem.txt", "Print n/2, where n < 10³."),
        ("problem.txt", "read standard input, not `half.in`"),
        ("submissions/accepted/model.py", "1e-5"),
        ("submissions/wrong_answer/floor.py", "/dev/stdin"),
    ] {
        assert!(read(&package, name).contains(words), "{name} lacks {words}");
    }
    assert!(files(&package.join("data/secret")).values().any(|input| input == b"737\n"));
    verifyproblem_finds_no_error(&package);
}

#[test]
fn a_reference_that_cannot_do_without_its_files_is_not_shipped() {
    if !installed(&["python3"]) {
        return;
    }
    let folder = halving(
        "input file: \"half.in\"",
        &[("reference.py", "print(int(open('half' + '.in').read()) / 2)")],
    );
    let said = dedale(["export", ".", "-o", "half.zip"]).current_dir(&folder).run().refusal(3);
    assert!(said.contains("left out reference.py") && said.contains("name whole"), "{said}");
}

/// Exports a puzzle with this validator, which must refuse 500 and accept 3.
fn a_validator_runs_on_the_judge(name: &str, source: &str) {
    let folder = halving("", &[("reference.py", "print(int(input()) / 2)"), (name, source)]);
    let (_scratch, package) = export(folder.path().to_str().unwrap(), &[]);
    let validator = package.join("input_validators/validator");
    Command::new(validator.join("build")).run().success();
    let statuses =
        ["3\n", "500\n", "1000\n"].map(|input| Command::new(validator.join("run")).feed(input).status);
    assert_eq!(statuses, [Some(42), Some(43), Some(43)], "{name}");
}

#[test]
#[ignore = "long"]
fn a_java_validator_is_found_whatever_its_comments_say() {
    let source = r#"// The checks are in void main, below.
        class Words { static String no = "not 500"; }
        public class Rules {
            public static void main(String[] arguments) {
                if (new java.util.Scanner(System.in).nextInt() == 500) { System.out.println(Words.no); System.exit(1); }
            }
        }"#;
    if installed(&["sh", "python3", "javac", "java"]) {
        a_validator_runs_on_the_judge("validator.java", source);
    }
}

#[test]
#[ignore = "long"]
fn validators_in_the_rarer_languages_run_on_the_judge() {
    for (tool, name, source) in [
        ("php", "validator.php", "<?php if ((int) fgets(STDIN) == 500) { echo 'no'; exit(1); }"),
        ("ruby", "validator.rb", "if gets.to_i == 500 then puts 'no'; exit 1 end"),
        ("ocamlopt", "validator.ml", r#"let () = if read_int () = 500 then (print_string "no"; exit 1)"#),
        (
            "mcs",
            "validator.cs",
            r#"using System; class V { static int Main() { if (Console.ReadLine() != "500") return 0; Console.Write("no"); return 1; } }"#,
        ),
        (
            "go",
            "validator.go",
            r#"package main; import ("fmt"; "os"); func main() { n := 0; fmt.Scan(&n); if n == 500 { fmt.Print("no"); os.Exit(1) } }"#,
        ),
    ] {
        if installed(&["sh", "python3", tool]) {
            a_validator_runs_on_the_judge(name, source);
        }
    }
}

/// `input` with a byte or two changed, moved, dropped or doubled.
fn mutated(input: &[u8], random: &mut TestRng) -> Vec<u8> {
    let mut bytes = input.to_vec();
    let mut place = || random.next_u32() as usize % (input.len() - 1);
    let (here, there) = (place(), place());
    match random.next_u32() % 8 {
        0 => _ = bytes.remove(here),
        1 => bytes.insert(here, input[here]),
        2..=4 => bytes.swap(here, there),
        _ => bytes[here] = input[there],
    }
    bytes
}

/// `validate` reads what has one clear meaning, so it may accept more: but only by mending the layout.
fn the_validator_agrees_with_validate(puzzle: &str, package: &Path) {
    let folder = package.join("input_validators/validator");
    Command::new(folder.join("build")).run().success();
    let mut inputs = files(&package.join("data"));
    inputs.retain(|name, input| name.ends_with(".in") && (12..200).contains(&input.len()));
    let outline = |input: &[u8]| {
        let header = input
            .split(|&byte| byte == b'\n')
            .take_while(|line| line.first().is_some_and(u8::is_ascii_digit));
        let spacing: Vec<_> = input.iter().map(|byte| byte.is_ascii_whitespace().then_some(*byte)).collect();
        (header.take(1).flatten().copied().collect::<Vec<_>>(), spacing)
    };

    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[5; 32]);
    let mut statuses = Vec::new();
    for input in inputs.values().cycle().take(60) {
        let changed = mutated(input, &mut random);
        let ours = dedale(["validate", puzzle]).current_dir(repository("")).feed(&changed);
        let theirs = Command::new(folder.join("run")).feed(&changed);
        let is_legal = ours.status == Some(0) && !ours.stderr.contains("note: <stdin>:");
        let allowed: &[i32] = match is_legal {
            false => &[43],
            true if outline(&changed) == outline(input) => &[42],
            true => &[42, 43],
        };
        let status = theirs.status.unwrap();
        assert!(allowed.contains(&status), "{}{ours:#?}{theirs:#?}", String::from_utf8_lossy(&changed));
        statuses.push(status);
    }
    assert!(statuses.contains(&42) && statuses.contains(&43));
}

fn verifyproblem_finds_no_error(package: &Path) {
    let parts = ["-p", "config", "data", "graders", "submissions", "validators"];
    let ran = Command::new("verifyproblem").arg(package).args(parts).run();
    let said = format!("{}{}", ran.stdout, ran.stderr);
    assert!(ran.status == Some(0) && said.contains(" 0 errors") && said.contains("OK: WA"), "{said}");
    let is_expected = |line: &str| line.contains("License is 'unknown'") || line.contains("Missing uuid");
    assert!(said.lines().filter(|line| line.contains("WARNING")).all(is_expected), "{said}");
}

fn its_package_is_sound(puzzle: &str) {
    if installed(&["sh", "verifyproblem", "pypy3", "python3", "g++"]) {
        let (_scratch, package) = export(puzzle, &[]);
        verifyproblem_finds_no_error(&package);
        the_validator_agrees_with_validate(puzzle, &package);
    }
}

macro_rules! packages {
    ($($name:ident: $puzzle:literal),+) => {
        mod sound_package {$(
            #[test]
            #[ignore = "long"]
            fn $name() {
                super::its_package_is_sound($puzzle);
            }
        )+}
    };
}

// verifyproblem takes a minute or two on each, so these stand for their kinds.
packages! {
    atomes: "atomes",
    ghost_legs: "ghost-legs",
    mecho: "mecho",
    islands: "examples/islands",
    keys: "examples/keys",
    ferries: "examples/ferries"
}

#[test]
#[ignore = "long"]
fn the_other_packages_have_validators_that_agree_with_validate() {
    let others =
        ["pikaptcha1", "pikaptcha2", "pikaptcha3", "pikaptcha4", "examples/playlists", "examples/rainfall"];
    for puzzle in others.into_iter().filter(|_| installed(&["sh", "python3", "g++"])) {
        let (_scratch, package) = export(puzzle, &[]);
        the_validator_agrees_with_validate(puzzle, &package);
    }
}
