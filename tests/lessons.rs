//! `about`, `hint` and `starter`.

mod common;

use std::path::Path;

use common::{Run, can_run, dedale};

const PUZZLES: [&str; 7] =
    ["atomes", "pikaptcha1", "pikaptcha2", "pikaptcha3", "pikaptcha4", "ghost-legs", "mecho"];

#[test]
fn a_statement_has_its_sample_drawn_and_fits_a_terminal() {
    for puzzle in PUZZLES {
        for (lang, sample) in [("en", "\nExample\n"), ("fr", "\nExemple\n")] {
            let page = dedale(["about", puzzle, "--lang", lang]).run().success();
            assert!(page.contains(sample) && page.lines().all(|line| line.chars().count() <= 80), "{page}");
        }
    }
    assert!(dedale(["about", "mecho"]).run().success().contains("bees"));
    let retold = dedale(["about", "celebrity-z"]).run().success();
    assert!(retold.contains("paparazzi") && !retold.contains("honey"));
}

#[test]
fn a_damaged_sample_leads_to_the_clean_one() {
    let damaged = common::repository("tests/inputs/refused/mecho.ragged.in");
    let error = dedale(["solve", "celebrity-z"]).arg(&damaged).run().refusal(2);
    assert!(error.contains("`dedale about celebrity-z`") && error.contains("--pad"), "{error}");
    assert!(!dedale(["validate", "mecho"]).arg(&damaged).run().refusal(2).contains("--pad"));
    assert_eq!(dedale(["about", "celebrity-z"]).run().success().matches("\nInput\n7 3\n").count(), 2);
}

#[test]
fn hints_come_one_more_at_a_time() {
    let [one, two, all] = ["1", "2", "99"].map(|count| dedale(["hint", "mecho", count]).run().success());
    assert_eq!(dedale(["hint", "mecho"]).run().success(), one);
    assert!(two.starts_with(&one) && all.starts_with(&two) && one.len() < two.len());
    assert_eq!(
        one.trim_end().to_owned() + "\n\n" + &dedale(["hint", "mecho", "2", "--only"]).run().success(),
        two
    );
    assert!(!one.contains("binary search") && all.contains("binary search"));
}

/// The mistake, or else the verdict, of `check` on each puzzle's starter.
fn verdicts(language: &str, file: &str, solved: &[&str]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(file);
    let verdict = |(puzzle, lang): (&&str, &str)| {
        let source = dedale(["starter", puzzle, language, "--lang", lang]).args(solved).run().success();
        assert!(!source.contains(" en: ") && !source.contains(" fr: "), "{source}");
        std::fs::write(&path, source).unwrap();
        let report =
            dedale(["check", puzzle, "--json", "--cases", "200", "--locate", "0"]).arg(&path).run().json();
        report["failure"]["mistake"]["id"].as_str().or(report["verdict"].as_str()).unwrap().to_owned()
    };
    PUZZLES
        .iter()
        .zip(["en", "fr"].into_iter().cycle())
        .filter(|_| can_run(Path::new(file)))
        .map(verdict)
        .collect()
}

#[test]
#[ignore = "long"]
fn the_model_programs_are_right_and_fast_enough() {
    for verdicts in
        [verdicts("cpp", "solved.cpp", &["--solved"]), verdicts("python", "solved.py", &["--solved"])]
    {
        assert!(verdicts.iter().all(|verdict| verdict == "accepted"), "{verdicts:?}");
    }
}

#[test]
#[ignore = "long"]
fn the_starters_read_every_input_and_print_nothing() {
    for language in ["c", "cpp", "py", "js", "java", "ml"] {
        let verdicts = verdicts(language, &format!("starter.{language}"), &[]);
        assert!(verdicts.iter().all(|verdict| verdict == "no-output"), "{language}: {verdicts:?}");
    }
}
