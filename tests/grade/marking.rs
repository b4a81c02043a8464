//! From what a program does to its mark.

use super::*;

#[test]
fn a_submission_reads_no_classmate_and_writes_nowhere_else() {
    if !installed(&["python3", "gcc"]) {
        return;
    }
    let (python, c) = ("print(input())", "#include <stdio.h>\nint main(void) { putchar(getchar()); }");
    let desk = Desk::with_class(&[("ada/a.py", python), ("bea/a.c", c)]);
    desk.write_echo(3);
    let outside = desk.path("outside.txt");
    desk.write("class/copies.py", format!("exec(open({:?}).read())", desk.path("class/ada/a.py")));
    desk.write("class/includes.c", format!("#include {:?}", desk.path("class/bea/a.c")));
    desk.write("class/writes.py", format!("open({outside:?}, 'w').close()\n{python}"));

    let confined = desk.grade_on("echo", "class --json").run().json();
    assert_eq!(columns(&confined, &["score"]), json!([[100], [100], [0], [0], [0]]));
    for row in &confined["submissions"].as_array().unwrap()[2..] {
        assert!(row["failure"]["stderr"].as_str().unwrap().contains("Permission denied"), "{row}");
    }
    assert!(!outside.exists());

    // The same programs succeed when let loose, so it is the guards that stopped them.
    let loose = desk.grade_on("echo", "class --json --unconfined").run().json();
    assert_eq!(columns(&loose, &["score"]), json!([[100], [100], [100], [100], [100]]));
    assert!(outside.exists());
    assert_eq!(
        (&loose["confinement"]["confined"], &loose["confinement"]["guards"]),
        (&json!(false), &json!([]))
    );
}

#[test]
fn a_missing_compiler_costs_only_its_own_students_their_mark() {
    let desk = Desk::with_class(&[("ada.java", "class A {}")]);
    let without_tools = || desk.grade("class --json -o marks.csv").env("PATH", desk.path("none")).run();
    assert!(without_tools().refusal(3).contains("Java"));
    desk.write("class/bea/notes.txt", "");
    let ran = without_tools();
    assert_eq!(
        columns(&ran.json(), &["verdict", "score", "mark"]),
        json!([["not-marked", 0, null], ["empty", 0, 0]])
    );
    assert!(ran.stderr.contains("no mark for ada.java"), "{}", ran.stderr);
    assert!(desk.read("marks.csv").contains("\r\nada.java,,Not marked,"));
}

#[test]
fn each_group_is_all_or_nothing_and_nobody_stops_the_others() {
    if !installed(&["gcc"]) {
        return;
    }
    let desk = Desk::with_class(&[
        ("broken.c", "int main("),
        ("crash.c", &when_large("__builtin_trap();")),
        ("right.c", &right_c()),
    ]);
    let report = desk.report("class --seed 7 --out-of 7");
    let expected = json!([
        ["broken.c", 0, 0, "compile-error"],
        ["crash.c", 50, 3.5, "crash"],
        ["right.c", 100, 7, "accepted"]
    ]);
    assert_eq!(columns(&report, &["name", "score", "mark", "verdict"]), expected);
    let passed = |index: usize| report["submissions"][index]["passed"].as_u64().unwrap();
    assert_eq!([passed(0), passed(2)], [0, report["cases"].as_u64().unwrap()]);
    assert!((300..passed(2)).contains(&passed(1)), "{}", passed(1));
    assert_eq!((&report["seed"], &report["confinement"]["confined"]), (&json!(7), &json!(true)));
}

#[test]
#[ignore = "long"]
fn a_program_that_is_stopped_keeps_the_groups_that_it_finishes() {
    if !installed(&["gcc"]) {
        return;
    }
    let desk = Desk::with_class(&[
        ("endless.c", &in_c("for (;;);")),
        ("flood.c", &in_c("for (;;) printf(\"%99999d\", 1);")),
        ("slow.c", &when_large("for (;;);")),
    ]);
    let report = desk.report("class --time-limit 0.3");
    let expected = json!([[0, "time-limit"], [0, "output-limit"], [50, "time-limit"]]);
    assert_eq!(columns(&report, &["score", "verdict"]), expected);
    assert_eq!(report["submissions"][0]["failure"]["mistake"]["id"], "endless-loop");
}

#[test]
fn partial_marks_spare_an_edge_case_and_give_a_constant_nothing() {
    if !installed(&["gcc"]) {
        return;
    }
    let desk = Desk::with_class(&[
        ("constant.c", &in_c("puts(\"#\");")),
        ("one-column.c", &in_c("solve(); if (!g[1][2]) puts(\"?\");")),
        ("small-only.c", &when_large("puts(\"?\");")),
    ]);
    let report = desk.report("class --partial -o marks.html");
    let score = |index: usize| report["submissions"][index]["score"].as_u64().unwrap();
    assert!(
        score(0) == 0 && (75..100).contains(&score(1)) && (55..90).contains(&score(2)),
        "{}",
        columns(&report, &["score"])
    );
    assert_eq!(report["submissions"][2]["points"][0], 50);
    assert!(desk.read("marks-feedback/one-column-c.html").contains("Constant answer"));
}

#[test]
#[ignore = "long"]
fn a_lapse_of_form_is_flagged_and_may_be_forgiven() {
    if !installed(&["gcc"]) {
        return;
    }
    let desk = Desk::with_class(&[
        ("exit.c", &in_c("return solve() + 1;")),
        ("prompt-and-bug.c", &in_c("printf(\"Size? \"); solve(); if (g[1][11]) puts(\"1\");")),
        ("prompt.c", &in_c("printf(\"Size? \"); return solve();")),
        ("spacing.c", &in_c("puts(\"\"); return solve();")),
    ]);
    let keys = ["score", "right_but_for"];
    let strict = desk.grade("class --json").run();
    assert_eq!(
        columns(&strict.json(), &keys),
        json!([[0, "exit-status"], [0, null], [0, "prompt"], [0, "spacing"]])
    );
    assert!(
        strict.stderr.contains("`--forgive` would pass: exit.c, prompt.c, spacing.c"),
        "{}",
        strict.stderr
    );
    let lenient = columns(&desk.report("class --forgive"), &keys);
    assert_eq!(lenient, json!([[100, "exit-status"], [50, null], [100, "prompt"], [100, "spacing"]]));
}

#[test]
fn a_sheet_gives_one_total() {
    if !installed(&["gcc"]) {
        return;
    }
    let desk = Desk::with_class(&[
        ("Ada/ex1.c", &right_c()),
        ("Ada/ex2.c", "int main("),
        ("Bea/ex2.c", "int main("),
        ("Cy/exercise.c", "int main("),
    ]);
    let exercise =
        |file, weight| format!("[[exercise]]\npuzzle = 'pikaptcha1'\nfile = '{file}'\nweight = {weight}\n");
    desk.write(
        "lab.toml",
        format!("format = 1\nout_of = 20\n{}{}", exercise("ex1.*", "3"), exercise("ex2.*", "1.0")),
    );
    let report = desk.grade_on("lab.toml", "class --json -o marks.html -o marks.csv").run().json();
    assert_eq!(
        columns(&report, &["student", "score", "mark"]),
        json!([["Ada", 75, 15], ["Bea", 0, 0], ["Cy", 0, null]])
    );
    assert_eq!(report["submissions"][1]["exercises"][0]["verdict"], "empty");
    let page = desk.read("marks-feedback/Ada.html");
    assert!(page.contains("15 / 15") && page.contains("0 / 5"));
    assert!(desk.read("marks.csv").contains("\r\nAda,75,15,100,Accepted,,ex1.c,"));

    for (sheet, complaint) in [
        ("[[exercise]]", "lab.toml:1:1: `format` is missing"),
        ("format = 2\nnew = 1", "lab.toml:1:10: this dedale reads sheets of format 1, not 2"),
        ("format = 1", "no exercise"),
        ("format = 1\n[[exercise]]\npuzzle = 'meco'", "lab.toml:3:10: there is no puzzle `meco`"),
        (
            "format = 1\n[[exercise]]\npuzzle = 'mecho'\nweight = 0",
            "lab.toml:4:10: this must be a number above 0",
        ),
        ("format = 1\n[[exercise]]\npuzzle = 'mecho'\nwieght = 2", "lab.toml:4:1:"),
    ] {
        desk.write("lab.toml", sheet);
        let said = desk.grade_on("lab.toml", "class").run().refusal(2);
        assert!(said.contains(complaint), "{said}");
    }
}

#[test]
#[ignore = "long"]
fn secret_tests_count_and_a_checker_s_reason_reaches_every_report() {
    if !installed(&["python3", "gcc"]) {
        return;
    }
    let program = |test: &str| {
        format!(
            "#include <stdio.h>\nint main(void) {{ int n; scanf(\"%d\", &n); printf(\"%d\\n\", n + ({test})); }}"
        )
    };
    let desk = Desk::with_class(&[("ada.c", &program("0")), ("bea.c", &program("n == 731941"))]);
    desk.write_echo(1_000_000);
    let checker = "import sys\nif open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split():\n    \
                   print('one too many')\n    sys.exit(1)\n";
    desk.write("echo/checker.py", checker);
    desk.write("echo/tests/secret.in", "731941\n");
    let table = desk.grade_on("echo", "class -o m.json -o m.csv -o m.html").run().success();
    let report = serde_json::from_str(&desk.read("m.json")).unwrap();
    assert_eq!(columns(&report, &["score"]), json!([[100], [0]]));
    let reports = ["m.json", "m.csv", "m.html", "m-feedback/bea-c.html"].map(|name| desk.read(name));
    assert!(reports.iter().chain([&table]).all(|report| report.contains("one too many")));
}
