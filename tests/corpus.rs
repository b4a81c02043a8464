//! Every program of the corpus gets the verdict and the mistake that it declares.

mod common;

use std::path::Path;

use common::{Run, can_run, dedale, entries, repository};

fn check(puzzle: &str, program: &Path) -> serde_json::Value {
    dedale(["check", puzzle, "--json", "--cases", "300", "--locate", "0"]).arg(program).run().json()
}

fn assert_as_declared(puzzle: &str) {
    let mut surprises = Vec::new();
    for program in entries(&repository("tests/corpus").join(puzzle)).iter().filter(|program| can_run(program))
    {
        let source = std::fs::read_to_string(program).unwrap();
        let declared =
            |key| source.lines().take(3).find_map(|line| line.split_once(key)?.1.split_whitespace().next());
        let expected = (declared("verdict: "), declared("mistake: ").filter(|&id| id != "unmodelled"));
        let report = check(puzzle, program);
        if (report["verdict"].as_str(), report["failure"]["mistake"]["id"].as_str()) != expected {
            surprises.push(format!("{}: {expected:?}, but {:.600}", program.display(), report.to_string()));
        }
        if let Some(input) = report["failure"]["input"].as_str().filter(|input| !input.is_empty()) {
            dedale(["validate", puzzle]).feed(input).success();
        }
    }
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
}

#[test]
#[ignore = "long"]
fn atomes() {
    assert_as_declared("atomes");
}

#[test]
fn ghost_legs() {
    assert_as_declared("ghost-legs");
}

#[test]
#[ignore = "long"]
fn mecho() {
    assert_as_declared("mecho");
}

#[test]
#[ignore = "long"]
fn pikaptcha() {
    ["pikaptcha1", "pikaptcha2", "pikaptcha3", "pikaptcha4"].into_iter().for_each(assert_as_declared);
}

#[test]
#[ignore = "long"]
fn programs_with_awkward_habits_get_the_verdict_of_their_folder() {
    for folder in entries(&repository("tests/programs")).iter().filter(|folder| folder.is_dir()) {
        for program in entries(folder).iter().filter(|program| can_run(program)) {
            assert_eq!(
                check("pikaptcha1", program)["verdict"].as_str(),
                folder.file_name().unwrap().to_str(),
                "{}",
                program.display()
            );
        }
    }
}
