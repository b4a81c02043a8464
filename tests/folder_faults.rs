//! A faulty puzzle folder is told as such, with the place and the fix, and is never a learner's failure.

mod common;
mod folders;

use common::{Run, installed};
use folders::{Desk, assert_has};

const MANIFEST: &str = r##"format = 1
title = "T"
header = ["H W"]
[numbers]
H = { role = "height", min = 1, max = 50 }
W = { role = "width", min = 1, max = 40 }
[cells]
"." = { role = "floor" }
"#" = { role = "wall" }
"S" = { role = "start", count = 1 }
"$" = { role = "item" }
[limits]
seconds = 0.1
[[groups]]
points = 100
max = { H = 10 }
"##;

/// `words` must end with status 3 at `place`, with a fix, in both languages. `parts` are in the English.
#[track_caller]
fn assert_fault(desk: &Desk, words: &str, place: &str, parts: &[&str]) {
    let [en, fr] = ["en", "fr"].map(|lang| desk.dedale(words).args(["--lang", lang]).run().refusal(3));
    assert_has(&en, &[&format!("error: p/{place}: "), "\nhelp: "]);
    assert_has(&en, parts);
    assert_has(&fr, &[&format!("erreur : p/{place}: "), "\naide : "]);
    assert_eq!(desk.litter(), [] as [std::path::PathBuf; 0]);
}

#[test]
fn each_slip_in_the_manifest_is_placed() {
    let desk = Desk::fresh();
    for (old, new, place, says) in [
        ("format = 1", "later = true\nformat = 3", "2:10", "needs a newer dedale"),
        ("format = 1", "format = 0", "1:10", "cannot be 0"),
        ("format = 1\n", "", "1:1", "`format` is missing"),
        ("title", "titel", "2:1", "did you mean `title`?"),
        (r#""T""#, "“T”", "2:9", "straight quotes"),
        (r#""T""#, "3", "2:9", "text in quotes"),
        (r#""T""#, r#"{ de = "T" }"#, "2:11", "`en`"),
        (r#"["H W"]"#, r#""H W""#, "3:10", "needs a list"),
        ("H W", "H w", "3:11", "did you mean `W`?"),
        ("H W", "H W H", "3:11", "`H` is given twice"),
        ("H W", "H", "6:1", "on no line"),
        (r#""height""#, r#""heigth""#, "5:14", "did you mean `height`?"),
        (r#""width""#, r#""height""#, "6:1", "do not give the size"),
        ("min = 1, max = 50", "min = 60, max = 50", "5:40", "at least 60 and at most 50"),
        ("min = 1, max = 50", "min = 0, max = 50", "5:30", "from 1 to"),
        (", max = 50", "", "5:1", "`max` is missing from `H`"),
        ("max = 50", "max = \"50\"", "5:39", "without quotes"),
        ("max = 50", "max = 99999999999999999999", "5:39", "cannot be"),
        ("max = 50", "max = 1000000", "6:1", "40000000 cells"),
        (r#""$""#, r#""S""#, "11:1", "given twice"),
        (r#""$""#, r#""$S""#, "11:1", "`S` is given twice"),
        (r#""$""#, r#""é""#, "11:1", "ASCII"),
        (r#""$""#, r#""a-d""#, "11:1", "\"abcd\""),
        (r#""$""#, "$", "11:1", "quotes around texts and cells"),
        (r#""floor" }"#, r#""floor", max = 3 }"#, "7:2", "no cell can fill"),
        ("count = 1", "count = 1, max = 2", "10:25", "does not go with `max`"),
        ("count = 1", "count = 2001", "7:2", "the largest has 2000"),
        ("count = 1", "count = 401", "14:1", "the largest has 400"),
        ("[limits]", "[last_line]\nchoices = ['a', 'a']\n[limits]", "13:17", "`a` is given twice"),
        ("0.1", "nan", "13:11", "from 0.1 to 60"),
        ("seconds", "time", "13:1", "`seconds`, `memory_mib`"),
        ("points = 100", "points = 90", "14:1", "90 points in all"),
        ("H = 10", "N = 10", "16:9", "`H`, `W`"),
        ("H = 10", "H = 51", "16:13", "from 1 to 50"),
    ] {
        desk.write("p/puzzle.toml", MANIFEST).replace("p/puzzle.toml", old, new);
        assert_fault(&desk, "hint p", &format!("puzzle.toml:{place}"), &[says]);
    }
}

#[test]
fn each_missing_or_doubtful_file_is_named() {
    for (name, content, place, says) in [
        ("puzzle.toml", None, "puzzle.toml:1:1", "dedale new"),
        ("reference.py", None, "reference.py:1:1", "is missing"),
        ("statement.md", None, "statement.md:1:1", "is missing"),
        ("samples", None, "samples/1.in:1:1", "no sample"),
        ("samples/1.ans", None, "samples/1.ans:1:1", "dedale solve p p/samples/1.in > p/samples/1.ans"),
        ("samples/2.ans", Some("1"), "samples/2.in:1:1", "input is missing"),
        ("samples/1.in", Some("1 3\nS?.\n"), "samples/1.in:2:2", "not a cell"),
        ("samples/1.in", Some("3 1\nS..\n"), "samples/1.in:1:1", "swapped"),
        ("samples/1.in", Some(""), "samples/1.in:1:1", "empty"),
        ("reference.cpp", Some(""), "reference.py:1:1", "already a `reference`: p/reference.cpp"),
        ("validater.py", Some(""), "validater.py:1:1", "rename it `validator.py`"),
        ("checker.txt", Some(""), "checker.txt:1:1", ".py"),
        ("hints.md", Some("# Hints\n\nThink."), "hints.md:3:1", "## "),
        ("mistakes/a.c", Some("// title: T\nint a;\n// hint: H"), "mistakes/a.c:1:1", "// hint:"),
        ("mistakes/moves-diagonally.rs", Some(""), "mistakes/moves-diagonally.rs:1:1", "already a mistake"),
    ] {
        let (desk, name) = (Desk::fresh(), format!("p/{name}"));
        match content {
            Some(content) => desk.write(&name, content),
            None => desk.remove(&name),
        };
        assert_fault(&desk, "hint p", place, &[says]);
    }
}

#[test]
#[ignore = "long"]
fn a_faulty_program_of_the_puzzle_is_never_the_learners_failure() {
    if !installed(&["python3"]) {
        return;
    }
    let right = Desk::fresh().read("p/reference.py");
    let on_one_row = |deed| right.replacen("grid = ", &format!("if height == 1:\n    {deed}\ngrid = "), 1);
    let refusal = "print('no way')\nraise SystemExit(1)";
    for (name, content, place, parts) in [
        ("reference.py", "x = 1\nprint(x +)", "reference.py:2:1", &["does not compile", "SyntaxError"][..]),
        (
            "reference.py",
            &on_one_row("1 / 0"),
            "reference.py:7:1",
            &["at fault", "1 1\n    S", "ZeroDivision"],
        ),
        ("reference.py", &on_one_row("while 1: pass"), "reference.py:1:1", &["within 0.75 s", "1 1\n    S"]),
        ("reference.py", "print(4)", "samples/1.ans:1:1", &["reference.py disagrees", "S..#..$", "    4"]),
        ("validator.py", refusal, "samples/1.in:1:1", &["not legal: no way"]),
        (
            "validator.py",
            "print('no way')\n[][0]",
            "validator.py:2:1",
            &["crashed", "IndexError", "The input"],
        ),
        ("validator.py", "raise SystemExit(1)", "validator.py:1:1", &["print a reason"]),
        ("checker.py", refusal, "checker.py:1:1", &["rejects the reference's answer", "no way", "S..#..$"]),
        ("checker.py", "print('no')\nraise SystemExit(2)", "checker.py:1:1", &["exit code 2"]),
        ("generator.py", "print('1 2\\nS?')", "generator.py:1:1", &["cannot be read", "Its arguments", "S?"]),
        ("generator.py", "\n\nint('x')", "generator.py:3:1", &["crashed", "Its arguments"]),
        ("mistakes/a.py", "# title: T\n# hint: H\n)", "mistakes/a.py:3:1", &["does not compile"]),
    ] {
        let desk = Desk::fresh();
        desk.write("p/puzzle.toml", MANIFEST).write("class/wrong.py", "print(-1)");
        desk.write(&format!("p/{name}"), content);
        assert_fault(&desk, "check p class/wrong.py", place, parts);
        assert_has(&desk.dedale("grade p class --unconfined").run().refusal(3), &[place]);
    }
}

#[test]
fn a_large_input_that_breaks_the_reference_is_kept() {
    if !installed(&["python3"]) {
        return;
    }
    let desk = Desk::fresh();
    desk.write("right.py", desk.read("p/reference.py"));
    let said = desk
        .replace("p/reference.py", "grid = ", "assert height < 50\ngrid = ")
        .dedale("check p right.py --cases 0 -j 1")
        .run()
        .refusal(3);
    let [kept] = &desk.litter()[..] else { panic!("{said}") };
    assert_has(&said, &["at fault", kept.to_str().unwrap()]);
    assert_has(&desk.dedale("solve p").arg(kept).run().refusal(3), &["AssertionError"]);
}

#[test]
fn a_compilers_line_and_column_are_passed_on() {
    if installed(&["gcc"]) {
        let desk = Desk::fresh();
        desk.remove("p/reference.py").write("p/reference.c", "int main(void) {\n    return x;\n}\n");
        assert_fault(&desk, "solve p p/samples/1.in", "reference.c:2:12", &["does not compile"]);
    }
}

#[test]
fn a_command_builds_only_what_it_needs() {
    if !installed(&["python3"]) {
        return;
    }
    let desk = Desk::fresh();
    for name in ["validator.py", "checker.py", "generator.py", "mistakes/a.py"] {
        desk.write(&format!("p/{name}"), "# title: T\n# hint: H\n)");
    }
    for words in ["solve p p/samples/1.in", "about p"] {
        desk.dedale(words).run().success();
    }
    desk.write("p/reference.py", ")").dedale("hint p").run().success();
}

#[test]
fn the_reference_owes_no_answer_to_an_input_that_is_not_legal() {
    if installed(&["python3"]) {
        let said = Desk::with("examples/keys").dedale("solve p").feed("1 3\nSAE\n").refusal(2);
        assert_has(&said, &["not legal", "the exit cannot be reached"]);
    }
}

#[test]
#[ignore = "long"]
fn a_mistake_that_never_ends_is_named() {
    if !installed(&["python3"]) {
        return;
    }
    let desk = Desk::fresh();
    let endless = desk.read("p/reference.py") + "while height == 2 and '$' in grid[0]: pass\n";
    desk.write("p/puzzle.toml", MANIFEST)
        .write("p/mistakes/loops.py", format!("# title: T\n# hint: H\n{endless}"));
    let ran = desk.dedale("check p p/mistakes/loops.py --json").run();
    assert_eq!(ran.json()["failure"]["mistake"]["id"], "loops", "{ran:#?}");
}

#[cfg(target_os = "linux")]
mod ctrl_c {
    use std::os::unix::process::ExitStatusExt;
    use std::path::Path;
    use std::process::{Child, ExitStatus, Stdio};
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    fn interrupt_once(mut child: Child, is_ready: impl Fn() -> bool) -> ExitStatus {
        while !is_ready() {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(10));
        }
        // Closed in the end, so that a deaf command fails the test instead of hanging it.
        let input = child.stdin.take();
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_secs(60));
            drop(input);
        });
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        child.wait().unwrap()
    }

    #[test]
    fn leaves_no_process_and_no_folder() {
        if !installed(&["python3"]) {
            return;
        }
        for (words, role) in [
            ("solve p p/samples/1.in", "reference"),
            ("about p", "reference"),
            ("show p p/samples/1.in", "reference"),
            ("validate p p/samples/1.in", "validator"),
            ("gen p --count 9 -o made", "generator"),
            ("check p p/starter.py", "checker"),
        ] {
            let desk = Desk::fresh();
            let note = desk.path("pid");
            let source =
                format!("import os\nprint(os.getpid(), file=open({note:?}, 'w'), flush=True)\nwhile 1: pass");
            desk.write(&format!("p/{role}.py"), source);
            let is_running = || std::fs::read_to_string(&note).is_ok_and(|pid| pid.ends_with('\n'));
            assert_eq!(
                interrupt_once(desk.dedale(words).spawn().unwrap(), is_running).code(),
                Some(130),
                "{words}"
            );
            assert!(!Path::new("/proc").join(desk.read("pid").trim()).exists(), "{words}");
            assert_eq!(desk.litter(), [] as [std::path::PathBuf; 0], "{words}");
        }
    }

    #[test]
    fn stops_a_command_that_waits_for_its_input() {
        let desk = Desk::fresh();
        let child = desk.dedale("solve p").stdin(Stdio::piped()).spawn().unwrap();
        let state = format!("/proc/{}/stat", child.id());
        let is_asleep = || std::fs::read_to_string(&state).unwrap().contains(") S ");
        assert_eq!(interrupt_once(child, is_asleep).signal(), Some(libc::SIGINT));
    }
}
