//! Folders in format 2, secret tests, and a folder made from samples.

mod common;
mod folders;

use common::{Run, entries, installed};
use folders::{Desk, assert_has};
use serde_json::Value;

/// With a reference in Python, and one sample that it answers.
fn folder(input: &str, reference: &str, sample: &str) -> Desk {
    let desk = Desk::empty();
    desk.write("p/puzzle.toml", format!("format = 2\ntitle = 'T'\ninput = '''\n{input}\n'''\n"));
    desk.write("p/reference.py", reference)
        .write("p/statement.md", "Solve it.")
        .write("p/samples/1.in", sample);
    desk.redirect("solve p p/samples/1.in", "p/samples/1.ans");
    desk
}

fn sums() -> Desk {
    folder(
        "n\na[n]\n1 <= n <= 12\n0 <= a <= 10^6",
        "input()\nprint(sum(map(int, input().split())))",
        "2\n3 4\n",
    )
}

/// Null if `program` is accepted.
fn failure(desk: &Desk, program: &str) -> Value {
    let ran = desk.dedale("check p --json --cases 20 --locate 0").arg(program).run();
    assert!(ran.status <= Some(1), "{ran:#?}");
    ran.json()["failure"].clone()
}

fn scores(desk: &Desk) -> Vec<u64> {
    desk.dedale("grade p class --unconfined -o marks.json").run().success();
    let marks: Value = serde_json::from_str(&desk.read("marks.json")).unwrap();
    marks["submissions"].as_array().unwrap().iter().map(|one| one["score"].as_u64().unwrap()).collect()
}

/// Each mistake of an example is named, on the smallest input that shows it.
fn tour(name: &str, mistakes: [(&str, &str); 2]) {
    if !installed(&["python3"]) {
        return;
    }
    let desk = Desk::with(&format!("examples/{name}"));
    assert_eq!(desk.dedale("solve p p/samples/1.in").run().success(), desk.read("p/samples/1.ans"));
    let about = desk.dedale("about p").run().success();
    assert_has(&about, &["Input", "Limits", "Example", "≤"]);
    assert!(!about.contains(['$', '\\']), "{about}");
    assert_has(&desk.dedale("hint p 2").run().success(), &["Hint 2 of 2", "O(n"]);
    assert_has(&desk.dedale("starter p python --lang fr").run().success(), &["# Affichez"]);

    desk.dedale("gen p --count 3 --size 5 -o made").run().success();
    for input in entries(&desk.path("made")).iter().skip(1).step_by(2) {
        desk.dedale("validate p").arg(input).run().success();
    }
    for (id, smallest) in mistakes {
        let failure = failure(&desk, &format!("p/mistakes/{id}.py"));
        assert_eq!(failure["mistake"]["id"], id, "{failure:#}");
        assert!(failure["input"].as_str().unwrap().starts_with(smallest), "{failure:#}");
    }
}

#[test]
#[ignore = "long"]
fn an_array_with_queries_goes_through_the_commands() {
    tour("rainfall", [("first-day-wraps", "1 1\n1\n1 1\n"), ("total-overflows", "3 1\n")]);
}

#[test]
#[ignore = "long"]
fn a_graph_goes_through_the_commands() {
    tour("ferries", [("one-way", "2 1\n2 1\n"), ("depth-first", "5 5\n")]);
}

#[test]
fn several_cases_go_through_the_commands() {
    tour("playlists", [("best-not-reset", "2\n2\n1 2\n1\n1\n"), ("start-moves-back", "1\n4\n1 2 2 1\n")]);
}

#[test]
#[ignore = "long"]
fn the_examples_are_graded_by_their_groups() {
    if !installed(&["python3"]) {
        return;
    }
    for (name, mistake, score) in
        [("rainfall", "total-overflows", 30), ("ferries", "one-way", 0), ("playlists", "best-not-reset", 20)]
    {
        let desk = Desk::with(&format!("examples/{name}"));
        // A hundredth of the largest counts, which is still above those of the other groups.
        desk.write(
            "p/puzzle.toml",
            desk.read("p/puzzle.toml").replace("0000\n", "00\n").replace("10^5", "1000"),
        );
        desk.write("class/a.py", desk.read("p/reference.py"));
        desk.write("class/b.py", desk.read(&format!("p/mistakes/{mistake}.py")));
        assert_eq!(scores(&desk), [100, score], "{name}");
    }
}

#[test]
fn a_small_graph_is_drawn_and_a_list_is_not() {
    if !installed(&["python3"]) {
        return;
    }
    let desk = Desk::with("examples/ferries");
    assert_has(
        &desk.dedale("show p p/samples/2.in").run().success(),
        &["1 ─┐", "3 vertices and 1 edge.", "answer: -1"],
    );
    desk.dedale("show p p/samples/1.in -o graph.svg").run().success();
    roxmltree::Document::parse(&desk.read("graph.svg")).unwrap();
    assert_has(&sums().dedale("show p p/samples/1.in").run().success(), &["3 4", "7"]);
}

#[test]
fn validate_names_the_rule_and_the_line() {
    let desk = Desk::with("examples/rainfall");
    let ran = desk.dedale("validate p").feed("2 1\r\n5 6\r\n2 1\r\n");
    assert_eq!(ran.status, Some(1));
    assert_has(&ran.stdout, &["`1 <= l <= r <= n` does not hold on line 3"]);
    assert_has(
        &desk.dedale("validate p").feed("2 1\n5\n").refusal(2),
        &["<stdin>:2", "an integer for `rain`"],
    );
}

#[test]
fn each_slip_in_format_2_is_placed() {
    for (old, new, place, said) in [
        ("0 <= rain", "0 <= rian", "11:1", "did you mean `rain`?"),
        ("1 <= l <= r <= n\n", "", "8:5", "`l` has no bounds"),
        ("input =", "header =", "4:1", "a key of format 1"),
        ("format = 2", "format = 1", "4:1", "a key of format 2"),
        ("rain = 1000", "snow = 1000", "20:27", "unknown key `snow`"),
        ("max = { n = 100, q = 100 }", "max = { n = 1 }\nmin = { l = 2 }", "22:1", "no input"),
    ] {
        let desk = Desk::with("examples/rainfall");
        let refusal = desk.replace("p/puzzle.toml", old, new).dedale("hint p").run().refusal(3);
        assert_has(&refusal, &[&format!("puzzle.toml:{place}: "), said]);
    }
}

#[test]
fn programs_use_the_named_files() {
    if !installed(&["python3"]) {
        return;
    }
    let program = |operator| {
        format!("n = int(open('twice.in').read())\nopen('twice.out', 'w').write(str(n {operator} 2))")
    };
    let desk =
        folder("n\n2 <= n <= 9\ninput file: \"twice.in\"\noutput file: \"twice.out\"", &program('*'), "2\n");
    assert_eq!(desk.read("p/samples/1.ans").trim(), "4");
    assert_eq!(failure(desk.write("wrong.py", program('+')), "wrong.py")["input"], "3\n");
    desk.write("class/a.py", program('*')).write("class/b.py", program('+'));
    assert_eq!(scores(&desk), [100, 0]);
}

#[test]
fn real_answers_may_be_off_by_the_tolerance() {
    if !installed(&["python3"]) {
        return;
    }
    let desk = folder("n\n1 <= n <= 9\ntolerance: 1e-4", "print(1 / int(input()))", "1\n");
    let rounded = |digits| format!("print(f'{{1 / int(input()):.{digits}f}}')");
    assert_eq!(failure(desk.write("near.py", rounded(5)), "near.py"), Value::Null);
    let far = failure(desk.write("far.py", rounded(2)), "far.py");
    assert_eq!(far["input"], "3\n");
    assert_has(far["reason"].as_str().unwrap(), &["0.33 is not within 1e-4"]);
}

#[test]
fn a_generator_makes_what_the_validator_seldom_allows() {
    if !installed(&["python3"]) {
        return;
    }
    let desk =
        folder("a b\n1000 <= a <= 10^6\n1 <= b <= 10^12", "print(input().split()[0])", "1000 1000000\n");
    desk.write(
        "p/validator.py",
        "a, b = map(int, input().split())\nif a * a != b:\n    print('no square')\n    exit(1)",
    );
    desk.write(
        "p/generator.py",
        "import sys\nseed, size = map(int, sys.argv[1:])\na = 1000 + seed % 999\nprint(a, a * a)",
    );
    desk.dedale("gen p --count 4 -o made").run().success();
    for input in entries(&desk.path("made")).iter().skip(1).step_by(2) {
        desk.dedale("validate p").arg(input).run().success();
    }
    let refusal =
        desk.write("p/generator.py", "print('x')").dedale("gen p --count 4 -o more").run().refusal(3);
    assert_has(&refusal, &["generator.py:1:1", "cannot be read"]);
}

#[test]
fn a_secret_test_catches_what_nothing_else_would() {
    if !installed(&["python3"]) {
        return;
    }
    let desk = sums();
    desk.write("class/odd.py", "input()\na = input().split()\nprint(sum(map(int, a)) + ('314159' in a))");
    assert_eq!(failure(&desk, "class/odd.py"), Value::Null);
    desk.write("p/tests/pi.in", "11\r\n0 0 0 0 0 314159 0 0 0 0 0\r\n");
    assert_eq!(failure(&desk, "class/odd.py")["input"], "1\n314159\n");
    assert_eq!(scores(&desk), [0]);
}

#[test]
fn a_wrong_secret_test_is_the_puzzles_fault() {
    if !installed(&["python3"]) {
        return;
    }
    for (input, answer, said) in [
        ("2\n1\n", "1", "tests/1.in:2:2: this line ends"),
        ("1\n-1\n", "-1", "tests/1.in:1:1: this test is not legal"),
        ("1\n5\n", "6", "tests/1.ans:1:1: the puzzle is at fault: reference.py disagrees with this test"),
    ] {
        let desk = sums();
        desk.write("p/tests/1.in", input).write("p/tests/1.ans", answer).write("wrong.py", "print(0)");
        assert_has(&desk.dedale("check p wrong.py").run().refusal(3).replace('\\', "/"), &[said]);
    }
}

#[test]
fn format_1_uses_its_legal_tests_and_skips_the_others() {
    if !installed(&["python3"]) {
        return;
    }
    let desk = Desk::with("tests/folders/format-1/square");
    desk.write("p/tests/notes.in", "to do").write("p/tests/pi.in", "3\n314\n159\n265\n");
    desk.write("p/tests/stale.in", "2\n11\n11\n")
        .write("p/tests/stale.ans", "7")
        .write("p/tests/lost.ans", "7");
    let ran = desk.dedale("check p p/reference.py --cases 5").run();
    assert_has(&ran.stderr, &["warning", "notes.in", "stale.ans", "lost.ans"]);
    assert_has(&ran.success().replace('\n', " "), &["the author's tests (1)"]);
}

#[test]
fn new_makes_a_working_folder_from_samples() {
    if !installed(&["python3"]) {
        return;
    }
    let desk = Desk::empty();
    desk.write("mean.py", "n = int(input())\nprint(sum(map(int, input().split())) / n)");
    desk.write("a.in", "\u{feff}3\r\n4 9 4\r\n")
        .write("more/b.in", "5\n2 8 1 1 7")
        .write("more/b.out", "3.7");
    let ran = desk.dedale("new p --reference mean.py --sample a.in more").run();
    assert_has(&ran.stderr, &["b.out"]);
    assert_has(&ran.success(), &["a[n]", "dedale check p p/reference.py"]);
    assert_has(&desk.read("p/puzzle.toml"), &["format = 2", "a[n]", "tolerance: 1e-6"]);
    assert_eq!([desk.read("p/samples/1.in"), desk.read("p/samples/2.ans")], ["3\n4 9 4\n", "3.8\n"]);
    desk.dedale("about p").run().success();
    assert_eq!(failure(&desk, "mean.py"), Value::Null);
    desk.write("floor.py", desk.read("mean.py").replace('/', "//"));
    assert_ne!(failure(&desk, "floor.py"), Value::Null);
}

#[test]
fn new_takes_a_checker() {
    if !installed(&["python3"]) {
        return;
    }
    let desk = Desk::empty();
    let checker = "import sys\ngiven, _, output = (open(path).read().split() for path in sys.argv[1:])\n\
                   if len(output) != 1 or output[0] not in given:\n    print('not in the input')\n    sys.exit(1)\n";
    desk.write("either.py", checker).write("1.in", "1 2\n").write("pair.txt", "a b\n1 <= a, b <= 3\n");
    desk.write("first.py", "print(input().split()[0])").write("last.py", "print(input().split()[1])");
    desk.write("zero.py", "print(0)");
    desk.dedale("new p --reference first.py --sample 1.in --format pair.txt --checker either.py")
        .run()
        .success();
    assert_eq!(desk.read("p/checker.py"), checker);
    assert_eq!(failure(&desk, "last.py"), Value::Null);
    assert_has(&failure(&desk, "zero.py").to_string(), &["not in the input"]);
}

#[test]
fn new_takes_a_format_and_writes_nothing_when_it_fails() {
    if !installed(&["python3"]) {
        return;
    }
    let desk = Desk::empty();
    desk.write("echo.py", "print(input())").write("crash.py", "1 / 0").write("1.in", "a'b\n");
    desk.write("word.txt", "# '''\ns\ns: \"ab'\"\n1 <= |s| <= 20\n");
    for words in
        ["new p --reference echo.py", "new p --sample 1.in", "new p --reference crash.py --sample 1.in"]
    {
        assert!(desk.dedale(words).run().status >= Some(2) && !desk.path("p").exists(), "{words}");
    }
    desk.dedale("new p --reference echo.py --sample 1.in --format word.txt").run().success();
    assert_eq!(desk.dedale("gen p --size 20").run().success().len(), 21);
}
