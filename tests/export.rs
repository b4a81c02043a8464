//! `dedale export`, held against problemtools.

mod common;

use std::collections::BTreeMap;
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
    assert!(secret.values().map(Vec::len).sum::<usize>() < 12 << 20);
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
    assert_eq!(archive.len(), expected.len());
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

macro_rules! packages {
    ($($name:ident: $puzzle:literal),+) => {$(
        mod $name {
            use super::*;

            #[test]
            fn its_validator_agrees_with_validate() {
                if installed(&["sh", "python3", "g++"]) {
                    the_validator_agrees_with_validate($puzzle, &export($puzzle, &[]).1);
                }
            }

            #[test]
            fn it_passes_verifyproblem() {
                if installed(&["verifyproblem", "pypy3", "python3", "g++"]) {
                    verifyproblem_finds_no_error(&export($puzzle, &[]).1);
                }
            }
        }
    )+};
}

packages! {
    atomes: "atomes",
    pikaptcha1: "pikaptcha1",
    pikaptcha2: "pikaptcha2",
    pikaptcha3: "pikaptcha3",
    pikaptcha4: "pikaptcha4",
    ghost_legs: "ghost-legs",
    mecho: "mecho",
    celebrity_z: "celebrity-z",
    islands: "examples/islands",
    keys: "examples/keys"
}
