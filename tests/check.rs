//! The options of `check`.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Run, dedale, entries, installed, repository};

const WRONG: &str = "tests/corpus/pikaptcha1/try-except.py";
const RIGHT: &str = "tests/programs/accepted/windows-line-ends.py";

fn copy_into(folder: &Path, program: &str, name: &str) -> PathBuf {
    fs::copy(repository(program), folder.join(name)).unwrap();
    folder.join(name)
}

#[test]
fn a_failure_fits_one_screen_and_its_command_repeats_it() {
    if !installed(&["python3", "sh"]) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    copy_into(folder.path(), WRONG, "it's $mine.py");
    let first = dedale(["check", "pikaptcha1", "it's $mine.py", "--seed", "5", "--locate", "0"])
        .current_dir(&folder)
        .run();
    assert_eq!((first.status, &*first.stderr), (Some(1), ""));
    assert!(first.stdout.lines().count() <= 40 && first.stdout.contains("Mistake: "), "{}", first.stdout);

    let arguments = first.stdout.split_once("Repeat it: dedale check").unwrap().1;
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", &format!("\"$0\" --lang en check --locate 0 {arguments}"), env!("CARGO_BIN_EXE_dedale")])
        .current_dir(&folder);
    assert_eq!(shell.run().stdout, first.stdout);
    assert_eq!(entries(folder.path()).len(), 1);
}

#[test]
fn success_says_what_was_tried() {
    if !installed(&["python3"]) {
        return;
    }
    let run = |options: &[&str]| {
        dedale(["check", "pikaptcha1", "--cases", "7", "--size", "4"])
            .arg(repository(RIGHT))
            .args(options)
            .run()
    };
    let report = run(&["--json"]).json();
    assert_eq!(
        (&report["verdict"], &report["failure"], &report["stages"]["random"]),
        (&"accepted".into(), &().into(), &7.into())
    );
    assert_eq!(
        report["cases"],
        report["stages"].as_object().unwrap().values().map(|count| count.as_u64().unwrap()).sum::<u64>()
    );
    assert!(run(&["--lang", "fr"]).success().contains("entrées aléatoires (7)"));
}

#[test]
fn any_command_can_be_checked() {
    let report = dedale([
        "check",
        "atomes",
        "--cases",
        "5",
        "--size",
        "6",
        "--json",
        "--",
        env!("CARGO_BIN_EXE_dedale"),
        "solve",
        "atomes",
    ])
    .run();
    assert_eq!((report.status, &report.json()["verdict"]), (Some(0), &"accepted".into()));
}

#[test]
fn the_failure_can_be_saved_and_written_as_a_page() {
    if !installed(&["python3"]) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let kept = folder.path().join("kept");
    fs::create_dir(&kept).unwrap();
    fs::write(kept.join("pikaptcha1.1.in"), "mine").unwrap();
    let program = folder.path().join("shouts.py");
    fs::write(&program, r#"print("<script>alert(1)</script>\x1b[2J")"#).unwrap();
    let check = |json: &[&str]| {
        dedale(["check", "pikaptcha1", "shouts.py", "--save", "kept", "-o", "page.html"])
            .args(json)
            .current_dir(&folder)
            .run()
    };

    let failure = &check(&["--json"]).json()["failure"];
    assert!(!check(&[]).stdout.contains('\x1b'));
    let held: Vec<_> = entries(&kept).iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    assert_eq!(held, ["mine", failure["expected"].as_str().unwrap(), failure["input"].as_str().unwrap()]);
    let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(page.contains("alert(1)") && !page.contains("<script>alert") && !page.contains('\x1b'));
}

#[test]
fn wrong_calls_touch_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let program = copy_into(folder.path(), WRONG, "mine.py");
    for arguments in [
        &["mecho"][..],
        &["mine.py"],
        &["mecho", "mine.py", "--input", "absent.in"],
        &["mecho", "mine.py", "--input", "mine.py"],
        &["mecho", "mine.py", "--input", "."],
        &["mecho", "absent.py"],
        &["mecho", "mine.py", "-o", "mine.py"],
        &["mecho", "mine.py", "-o", "absent/page.html"],
        &["mecho", "mine.py", "--save", "mine.py"],
        &["mecho", "mine.py", "--size", "1"],
        &["mecho", "mine.py", "--budget", "nan"],
        &["mecho", "mine.py", "--time-limit", "0"],
        &["mecho", "mine.py", "--jobs", "0"],
        &["ghost-legs", "mine.py", "--size", "3"],
    ] {
        dedale(["check"]).args(arguments).current_dir(&folder).run().refusal(2);
    }
    assert_eq!(entries(folder.path()), [&*program]);
    assert_eq!(fs::read(program).unwrap(), fs::read(repository(WRONG)).unwrap());
}

#[test]
fn a_missing_compiler_is_not_the_programs_fault() {
    let nothing = tempfile::tempdir().unwrap();
    let error = dedale(["check", "mecho"])
        .arg(repository("tests/corpus/mecho/two-searches.cpp"))
        .env("PATH", nothing.path())
        .run()
        .refusal(3);
    assert!(error.contains("install") && error.contains("g++"), "{error}");
}

#[cfg(unix)]
#[test]
fn watch_checks_each_save_with_the_last_failure_first() {
    use std::process::Stdio;

    if !installed(&["python3"]) {
        return;
    }
    let (folder, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let program = copy_into(folder.path(), WRONG, "mine.py");
    let mut command =
        dedale(["check", "pikaptcha1", "--watch", "--json", "--locate", "0", "--cases", "0", "--size", "3"]);
    let mut child = command
        .arg(&program)
        .env("TMPDIR", scratch.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut reports = serde_json::Deserializer::from_reader(child.stdout.take().unwrap())
        .into_iter::<serde_json::Value>()
        .map(Result::unwrap);
    assert_eq!(reports.next().unwrap()["verdict"], "wrong-answer");

    fs::write(&program, fs::read_to_string(&program).unwrap() + "# still wrong\n").unwrap();
    assert_eq!(reports.next().unwrap()["stages"], serde_json::json!({ "last-failure": 1 }));
    copy_into(folder.path(), RIGHT, "mine.py");
    assert_eq!(reports.next().unwrap()["verdict"], "accepted");

    rustix::process::kill_process(rustix::process::Pid::from_child(&child), rustix::process::Signal::INT)
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
}

#[test]
fn a_lone_source_lacks_the_puzzle_and_a_lone_puzzle_the_program() {
    assert!(dedale(["check", "mine.py"]).run().refusal(2).contains("the puzzle is missing"));
    assert!(dedale(["check", "mecho"]).run().refusal(2).contains("the program is missing"));
}

/// Prints 100 lines on standard error, and is right on walls alone.
const CHATTY: &str = "import sys\nfor n in range(100): print('note', n, file=sys.stderr)\n\
                      print(*open(0).read().split()[2:], sep='\\n')\n";

#[test]
fn given_inputs_are_run_as_they_are_with_all_of_standard_error() {
    if !installed(&["python3"]) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("mine")).unwrap();
    for (name, text) in
        [("chatty.py", CHATTY), ("mine/2.in", "1 1\n#\n"), ("mine/10.in", "\u{feff}3 2\r\n000\r\n0#0")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let check = |options: &[&str], input: &str| {
        dedale(["check", "pikaptcha1", "chatty.py", "--locate", "0"])
            .args(options)
            .current_dir(&folder)
            .feed(input)
    };
    let report = check(&["--input", "mine", "--json"], "").json();
    assert_eq!((&report["cases"], &report["failure"]["input"]), (&2.into(), &"3 2\n000\n0#0\n".into()));
    assert_eq!(report["inputs"][0]["verdict"], "accepted");

    let notes = |shown: &str| shown.matches("│ note").count();
    assert_eq!(notes(&check(&["--input", "-"], "1 1\n#\n").success()), 100);
    assert_eq!(notes(&check(&["--input", "mine/10.in"], "").stdout), 100);
    let searched = check(&[], "").stdout;
    assert!(notes(&searched) == 19 && searched.contains("(81 lines cut)"), "{searched}");

    let illegal = check(&["--input", "-"], &format!("101 1\n{}\n", "0".repeat(101)));
    assert!(
        illegal.stderr.contains("not a legal input") && !illegal.stdout.contains("Mistake"),
        "{illegal:?}"
    );
}

#[test]
fn a_report_without_a_cause_gives_commands_that_work_and_an_input_that_can_be_copied() {
    if !installed(&["python3"]) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    copy_into(folder.path(), "tests/escapes/rare-cross.py", "mine.py");
    let run = |command: &str| dedale(command.split_whitespace()).current_dir(&folder).run();
    let shown = run("check pikaptcha1 mine.py --locate 0 --size 6").stdout;
    assert!(shown.contains("\nInput\n3 3\n#0#\n000\n#0#\n\n"), "{shown}");
    let commands: Vec<_> = shown.lines().filter_map(|line| Some(line.split_once(": dedale ")?.1)).collect();
    let statuses: Vec<_> = commands
        .iter()
        .map(|command| run(&command.replace("mine.py", "mine.py --locate 0")).status.unwrap())
        .collect();
    assert_eq!(statuses, [1, 1, 0, 0, 1], "{commands:?}");
}
