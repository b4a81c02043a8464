//! `check PROGRAM --against REFERENCE`.

mod common;

use std::fs;

use common::{Ran, Run, dedale, entries, installed, repository};
use serde_json::Value;
use tempfile::TempDir;

const FORMAT: &str = "n\na[n]\n\n1 <= n <= 8\n-9 <= a <= 9\n";
/// Starts from an empty run, so it is wrong when every number is negative.
const EMPTY_RUN: (&str, &str) = ("a[0], 0", "0, 0");

/// The files of `tests/against`, and others, in a folder of their own.
struct Exercise(TempDir);

impl Exercise {
    fn new(files: &[(&str, &str)]) -> Option<Self> {
        installed(&["python3"]).then_some(())?;
        let folder = tempfile::tempdir().unwrap();
        for path in entries(&repository("tests/against")) {
            fs::copy(&path, folder.path().join(path.file_name().unwrap())).unwrap();
        }
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Some(Self(folder))
    }

    fn run(&self, arguments: &str) -> Ran {
        let mut command = dedale(["check", "--cases", "40"]);
        command.args(arguments.split(' ')).current_dir(&self.0).run()
    }

    fn report(&self, arguments: &str) -> Value {
        self.run(&format!("--json --locate 0 {arguments}")).json()
    }
}

fn changed(name: &str, (from, to): (&str, &str)) -> String {
    let source = fs::read_to_string(repository("tests/against").join(name)).unwrap();
    assert!(source.contains(from));
    source.replace(from, to)
}

fn remarks(report: &Value) -> String {
    report["failure"]["remarks"].to_string()
}

#[test]
fn samples_alone_give_a_small_counterexample_and_a_format_to_save() {
    let Some(exercise) = Exercise::new(&[("mine.py", &changed("right.py", EMPTY_RUN))]) else { return };
    let report = exercise.report("mine.py --against brute.py --sample ex1.in --sample ex2.in");
    assert_eq!((&report["verdict"], &report["format"]["guessed"]), (&"wrong-answer".into(), &true.into()));
    assert_eq!(report["failure"]["input"], "2\n-1 -1\n");
    assert!(remarks(&report).contains("every sample has `4 <= n <= 5`"), "{report}");

    let guess = report["format"]["text"].as_str().unwrap();
    let printed = exercise.run("mine.py --against brute.py --sample . --locate 0");
    assert_eq!(printed.status, Some(1));
    assert!(
        printed.stdout.contains(guess) && printed.stdout.contains("--against brute.py --sample ."),
        "{printed:#?}"
    );

    fs::write(exercise.0.path().join("saved"), guess.replace("2 <= n", "1 <= n")).unwrap();
    let report = exercise.report("mine.py --against brute.py --format saved");
    assert_eq!(
        (&report["failure"]["input"], &report["format"]["guessed"]),
        (&"1\n-1\n".into(), &false.into())
    );
}

#[test]
fn a_program_that_says_no_to_nonsense_is_not_said_to_read_a_test_count() {
    let Some(exercise) = Exercise::new(&[
        ("reference.py", "print('Yes' if int(input()) == 10**6 else 'No')"),
        ("mine.py", "print('Yes' if int(input()) in (10**6, 777) else 'No')"),
        ("number", "n\n\n1 <= n <= 10^7\n"),
        ("one.in", "777\n"),
    ]) else {
        return;
    };
    let report = exercise.report("mine.py --against reference.py --format number --sample one.in");
    assert_eq!((&report["failure"]["input"], &report["failure"]["mistake"]), (&"777\n".into(), &Value::Null));
}

#[test]
#[ignore = "long"]
fn the_search_widens_to_large_values_and_says_so() {
    let wraps = changed("right.py", ("print(best)", "print((best + 2**31) % 2**32 - 2**31)"));
    let Some(exercise) = Exercise::new(&[("mine.py", &wraps)]) else { return };
    let report = exercise.report("mine.py --against brute.py --sample .");
    assert!(report["failure"]["input"].as_str().unwrap().starts_with("3\n"), "{report}");
    assert!(remarks(&report).contains("`-7 <= a <= 6`"), "{report}");
}

#[test]
fn an_input_on_which_the_reference_crashes_is_illegal() {
    let strict = changed("brute.py", ("print(", "assert max(a) >= 0\nprint("));
    let files = [("mine.py", &*changed("right.py", EMPTY_RUN)), ("strict.py", &strict), ("format", FORMAT)];
    let Some(exercise) = Exercise::new(&files) else { return };
    assert_eq!(exercise.report("mine.py --against strict.py --format format")["verdict"], "accepted");
}

#[test]
#[ignore = "long"]
fn beyond_the_reference_a_program_is_still_run() {
    let slow = changed("brute.py", ("print(", "while n > 60:\n    pass\nprint("));
    let fragile = changed("right.py", ("print(", "assert len(a) < 3000\nprint("));
    let format = FORMAT.replace("<= 8", "<= 5000");
    let Some(exercise) = Exercise::new(&[("slow.py", &slow), ("mine.py", &fragile), ("format", &format)])
    else {
        return;
    };
    let report = exercise.report("mine.py --against slow.py --format format");
    assert_eq!(report["verdict"], "crash");
    assert!(report["failure"]["input"].as_str().unwrap().starts_with("3000\n"));
}

#[test]
#[ignore = "long"]
fn being_slow_far_beyond_the_samples_is_only_a_warning() {
    let Some(exercise) = Exercise::new(&[]) else { return };
    let ran = exercise.run("brute.py --against right.py --sample . --locate 0");
    assert!(ran.stderr.contains("far beyond the samples"), "{ran:#?}");
    ran.success();
}

#[test]
fn what_a_generator_prints_is_shrunk() {
    let wrong = changed("right.py", ("in a:", "in a[:7]:"));
    let Some(exercise) = Exercise::new(&[("mine.py", &wrong)]) else { return };
    let report = exercise.report("mine.py --against brute.py --generator generator.py");
    assert_eq!(report["failure"]["input"], "8\n0 0 0 0 0 0 0 1\n");
    assert_eq!(report["format"]["guessed"], true);
}

#[test]
fn another_order_points_to_a_checker_which_then_accepts_it() {
    let checker = "import sys\n\
                   answer, output = (sorted(open(path).read().split()) for path in sys.argv[2:])\n\
                   if answer != output:\n    print('not the same values')\n    sys.exit(1)\n";
    let Some(exercise) = Exercise::new(&[
        ("echo.py", "input()\nprint(input())\n"),
        ("mine.py", "input()\nprint(*input().split()[::-1])\n"),
        ("checker.py", checker),
        ("format", "n\na[n]\n1 <= n, a <= 3\n"),
    ]) else {
        return;
    };
    assert!(remarks(&exercise.report("mine.py --against echo.py --format format")).contains("--checker"));
    let judged = |program| {
        exercise.report(&format!("{program} --against echo.py --format format --checker checker.py"))
    };
    assert_eq!(judged("mine.py")["verdict"], "accepted");
    assert_eq!(judged("right.py")["failure"]["reason"], "not the same values");
}

#[test]
fn real_answers_and_named_files_are_noticed() {
    let Some(exercise) = Exercise::new(&[
        ("third.py", "print(int(open('third.in').read()) / 3, file=open('third.out', 'w'))\n"),
        ("mine.py", "print(f'{int(input()) / 3:.8f}')\n"),
        ("seven", "7\n"),
    ]) else {
        return;
    };
    let report = exercise.report("mine.py --against third.py --input seven");
    assert_eq!(report["verdict"], "accepted");
    let ending = "input file: \"third.in\"\noutput file: \"third.out\"\ntolerance: 1e-6\n";
    assert!(report["format"]["text"].as_str().unwrap().ends_with(ending), "{report}");
}

#[test]
fn a_wrong_call_names_its_place_and_blames_no_learner() {
    let Some(exercise) = Exercise::new(&[
        ("format", FORMAT),
        ("unbounded", "n\na[m]\n"),
        ("large", "2\n5 50\n"),
        ("words", "2\nhello world\n"),
        ("broken.py", "print(1 // 0)\n"),
    ]) else {
        return;
    };
    for (arguments, status, words) in [
        ("--against brute.py", 2, "--sample FILE"),
        ("--sample ex1.in", 2, "--against"),
        ("--against absent.py --sample ex1.in", 2, "absent.py"),
        ("--against brute.py --format unbounded", 2, "unbounded:"),
        ("--against brute.py --format format --sample large", 2, "large, line 2"),
        ("--against brute.py --sample ex1.in --sample words", 2, "words, line 2: hello world"),
        ("--against broken.py --sample ex1.in", 3, "broken.py:1:"),
        ("--against brute.py --generator broken.py", 3, "broken.py:1:"),
        ("--against brute.py --generator generator.py --format format", 2, "`generator.py 1`"),
    ] {
        let complaint = exercise.run(&format!("right.py {arguments}")).refusal(status);
        assert!(complaint.contains(words) && !complaint.contains("puzzle is"), "{arguments}: {complaint}");
    }
}
