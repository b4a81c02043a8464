//! `check` shows the line of a mistake. Most programs here are a right one for `pikaptcha1`, with a slip put in.

mod common;

use std::fs;
use std::path::PathBuf;

use common::{Ran, Run, dedale, installed};
use serde_json::{Value, json};
use tempfile::TempDir;

const PYTHON: &str = r##"w, h = map(int, input().split())
grid = [input() for _ in range(h)]
for y in range(h):
    row = ""
    for x in range(w):
        count = 0
        for a, b in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= a < h and 0 <= b < w and grid[a][b] == "0":
                count += 1
        row += "#" if grid[y][x] == "#" else str(count)
    print(row)
"##;

const C: &str = r#"#include <stdio.h>
char grid[101][102];
int w, h;
int is_open(int y, int x) {
    return y >= 0 && y < h && x >= 0 && x < w && grid[y][x] == '0';
}
int main(void) {
    scanf("%d %d", &w, &h);
    for (int y = 0; y < h; y++) scanf("%s", grid[y]);
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < w; x++) {
            int count = is_open(y - 1, x) + is_open(y + 1, x) + is_open(y, x - 1) + is_open(y, x + 1);
            putchar(grid[y][x] == '#' ? '#' : '0' + count);
        }
        putchar('\n');
    }
}
"#;

const CPP: &str = r#"#include <iostream>
#include <vector>
using namespace std;
int main() {
    int w, h;
    cin >> w >> h;
    vector<string> grid(h);
    for (auto &row : grid) cin >> row;
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < w; x++) {
            int count = 0;
            if (y > 0 && grid[y - 1][x] == '0') count++;
            if (y + 1 < h && grid[y + 1][x] == '0') count++;
            if (x > 0 && grid[y][x - 1] == '0') count++;
            if (x + 1 < w && grid[y][x + 1] == '0') count++;
            if (grid[y][x] == '#') cout << '#';
            else cout << count;
        }
        cout << endl;
    }
}
"#;

const JAVA: &str = r##"import java.util.Scanner;
public class Main {
    static String[] grid;
    static int open(int y, int x) {
        if (y < 0 || y >= grid.length || x < 0 || x >= grid[y].length()) return 0;
        return grid[y].charAt(x) == '0' ? 1 : 0;
    }
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int w = in.nextInt();
        grid = new String[in.nextInt()];
        for (int y = 0; y < grid.length; y++) grid[y] = in.next();
        for (int y = 0; y < grid.length; y++) {
            for (int x = 0; x < w; x++) {
                int count = open(y - 1, x) + open(y + 1, x) + open(y, x - 1) + open(y, x + 1);
                System.out.print(open(y, x) == 0 ? "#" : "" + count);
            }
            System.out.println();
        }
    }
}
"##;

const JAVASCRIPT: &str = r##"const [, ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const open = (y, x) => (y >= 0 && y < grid.length && grid[y][x] === "0" ? 1 : 0);
for (let y = 0; y < grid.length; y++) {
  let row = "";
  for (let x = 0; x < grid[y].length; x++) {
    row += open(y, x) ? open(y - 1, x) + open(y + 1, x) + open(y, x - 1) + open(y, x + 1) : "#";
  }
  console.log(row);
}
"##;

/// A source file, in a folder of its own.
struct Program {
    folder: TempDir,
    path: PathBuf,
}

impl Program {
    fn new(name: &str, text: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        Self { folder, path }
    }

    #[track_caller]
    fn with_slips(name: &str, right: &str, slips: &[(&str, &str)]) -> Self {
        let mut text = right.to_owned();
        for (meant, written) in slips {
            assert_eq!(text.matches(meant).count(), 1, "{meant}");
            text = text.replace(meant, written);
        }
        Self::new(name, &text)
    }

    /// With time to spare, so that a busy machine finds the same.
    fn check(&self, options: &[&str]) -> Ran {
        let size: &[_] = if options.contains(&"--input") { &[] } else { &["--size", "6", "--cases", "0"] };
        let locate: &[_] = if options.contains(&"--locate") { &[] } else { &["--locate", "900"] };
        dedale(["check", "pikaptcha1"]).arg(&self.path).args([size, locate, options].concat()).run()
    }

    /// Writes a file beside it, and returns its path.
    fn beside(&self, name: &str, text: &str) -> String {
        let path = self.folder.path().join(name);
        fs::write(&path, text).unwrap();
        path.to_str().unwrap().to_owned()
    }

    fn failure(&self, options: &[&str]) -> Value {
        self.check(&[&["--json"], options].concat()).json()["failure"].take()
    }

    /// The failure on one map, which spares the search.
    fn failure_on(&self, map: &str) -> Value {
        self.failure(&["--input", &self.beside("map.in", map)])
    }
}

#[track_caller]
fn assert_place(place: &Value, line: usize, evidence: &str, words: &str) {
    assert_eq!((&place["line"], &place["evidence"]), (&json!(line), &json!(evidence)), "{place:#}");
    assert!(place["message"].as_str().unwrap().contains(words), "{place:#}");
}

/// The first place is the line of the slip, and the repair undoes it exactly.
#[track_caller]
fn assert_mended(name: &str, right: &str, slip: (&str, &str), line: usize) {
    let program = Program::with_slips(name, right, &[slip]);
    let before = fs::read(&program.path).unwrap();
    let failure = program.failure(&["--fix"]);
    assert_eq!(failure["places"][0]["line"], line, "{failure:#}");
    assert!(failure["places"][0]["message"].as_str().unwrap().contains("inputs tried pass"), "{failure:#}");
    assert_eq!(failure["repair"], json!({ "lines": [line], "source": right }));
    assert_eq!(fs::read(&program.path).unwrap(), before);
}

#[test]
fn a_slip_in_python_is_mended() {
    if installed(&["python3"]) {
        assert_mended("mine.py", PYTHON, ("    print(row)", "        print(row)"), 11);
    }
}

#[test]
fn a_slip_in_javascript_is_mended() {
    if installed(&["node"]) {
        assert_mended("mine.js", JAVASCRIPT, ("y >= 0", "y > 0"), 2);
    }
}

#[test]
#[ignore = "long"]
fn a_slip_in_a_compiled_language_is_mended() {
    if installed(&["gcc", "g++", "javac", "java"]) {
        assert_mended("mine.c", C, ("x >= 0", "x > 0"), 5);
        assert_mended("mine.cpp", CPP, ("w >> h", "h >> w"), 6);
        assert_mended("Main.java", JAVA, ("x < 0", "x <= 0"), 5);
    }
}

#[test]
#[ignore = "long"]
fn two_mistakes_are_both_found() {
    if installed(&["python3"]) {
        let slips = [("0 <= b", "0 < b"), ("+= \"#\"", "+= \"0\"")];
        let failure = Program::with_slips("mine.py", PYTHON, &slips).failure(&["--fix"]);
        assert_eq!(failure["repair"], json!({ "lines": [8, 10], "source": PYTHON }), "{failure:#}");
    }
}

#[test]
fn the_line_comes_with_a_question_and_the_change_only_if_asked_for() {
    if installed(&["python3"]) {
        let as_windows_saves_it = format!("\u{feff}{}", PYTHON.replace('\n', "\r\n"));
        let program = Program::with_slips("mine.py", &as_windows_saves_it, &[("0 <= b", "0 < b")]);
        let report = program.check(&[]);
        let [input, place] = ["Input", "mine.py, line 8"].map(|words| report.stdout.find(words));
        assert!(report.status == Some(1) && input.is_some() && input < place, "{report:#?}");
        assert!(report.stdout.contains("count += 1") && report.stdout.contains("two sides"), "{report:#?}");
        assert!(!report.stdout.contains("0 <= b"), "{report:#?}");
        assert_eq!(program.failure(&["--locate", "0"])["places"], json!([]));
    }
}

#[test]
fn without_evidence_no_place_is_shown() {
    if installed(&["python3"]) {
        let echo = "w, h = map(int, input().split())\nfor _ in range(h):\n    print(input()[::-1])\n";
        let failure = Program::new("mine.py", echo).failure(&["--fix"]);
        assert_eq!((&failure["places"], &failure["repair"]), (&json!([]), &Value::Null), "{failure:#}");
    }
}

#[test]
fn a_traceback_gives_the_learners_frame_and_its_values() {
    if installed(&["python3"]) {
        let text = "import statistics\nrows = [input()]\nlast = 3\nprint(rows[last].nothing)\n";
        let place = &Program::new("mine.py", text).failure_on("1 1\n0\n")["places"][0];
        assert_place(place, 4, "traceback", "index 3, but `rows` has only 1 place");
        assert_eq!(place["values"], json!({ "rows": "['1 1']", "last": "3" }));

        let failure =
            Program::new("mine.py", &text.replace("rows[last]", "statistics.mean([])")).failure(&[]);
        assert_place(&failure["places"][0], 4, "traceback", "mean requires at least one data point");
    }
}

#[test]
fn an_endless_loop_is_shown() {
    if installed(&["python3"]) {
        let text = "cell = input()\nwhile cell:\n    for step in 1, 2:\n        cell = cell[::-1]\n";
        let failure = Program::new("mine.py", text).failure(&["--time-limit", "0.3"]);
        assert_place(&failure["places"][0], 2, "loop", "still running");
    }
}

#[test]
#[ignore = "long"]
fn a_slow_program_is_shown_where_its_time_goes() {
    if installed(&["python3"]) {
        let slow = "        for _ in range(w**4):\n            count = 0\n";
        let program = Program::with_slips("mine.py", PYTHON, &[("        count = 0\n", slow)]);
        let map = program.beside("map.in", &format!("60 60\n{}", format!("{}\n", "0".repeat(60)).repeat(60)));
        let failure = program.failure(&["--input", &map, "--time-limit", "0.5"]);
        assert_place(&failure["places"][0], 6, "loop", "the time goes to this loop");
    }
}

#[test]
fn undefined_behaviour_is_noted_in_an_accepted_program() {
    if installed(&["gcc"]) {
        let slip = ("int w, h;", "int w, h; volatile int seen[2], last = 2;");
        let read = ("putchar('\\n');", "putchar('\\n'); (void) seen[last];");
        let report = Program::with_slips("mine.c", C, &[slip, read]).check(&["--json"]);
        assert_eq!((report.status, &report.json()["verdict"]), (Some(0), &json!("accepted")));
        let words = "index 2, but `seen` has 2 places, 0 to 1";
        assert_place(&report.json()["undefined_behaviour"], 15, "sanitizer", words);
        assert_eq!(Program::new("mine.c", C).check(&["--json"]).json()["undefined_behaviour"], Value::Null);
    }
}

/// Whether it then passes, crashes or loops is the optimiser's choice.
#[test]
#[ignore = "long"]
fn a_missing_return_is_shown_whatever_it_leads_to() {
    if installed(&["g++"]) {
        let greet = ("int w, h;", "int w, h; int greet() { fputs(\"start\\n\", stderr); }");
        let slips = [greet, ("    scanf(\"%d %d\"", "    greet();\n    scanf(\"%d %d\"")];
        let report = Program::with_slips("mine.cpp", C, &slips).check(&["--json"]).json();
        let place = report["failure"]["places"].get(0).unwrap_or(&report["undefined_behaviour"]);
        assert_place(place, 3, "sanitizer", "without a `return`");
    }
}

#[test]
#[ignore = "long"]
fn a_memory_fault_is_told_where_it_happens_and_where_it_starts() {
    if installed(&["gcc"]) {
        let text = "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n    int *sizes = malloc(2);\n    \
                    sizes[1] = getchar();\n    printf(\"%d?\", sizes[1]);\n}\n";
        let failure = Program::new("mine.c", text).failure_on("1 1\n0\n");
        assert_place(&failure["places"][0], 5, "sanitizer", "outside an array");
        assert_eq!(failure["places"][1]["line"], 4, "{failure:#}");
    }
}

#[test]
#[ignore = "long"]
fn a_warning_that_means_a_bug_is_told() {
    if installed(&["gcc"]) {
        let slip = ("putchar(grid", "if (count = 4) count = 4;\n            putchar(grid");
        let failure = Program::with_slips("mine.c", C, &[slip]).failure_on("2 1\n00\n");
        assert_place(&failure["places"][0], 13, "warning", "`==` compares");
    }
}

#[test]
fn a_program_with_a_module_of_its_own_gets_its_places() {
    if installed(&["python3"]) {
        let reading = "w, h = map(int, input().split())\ngrid = [input() for _ in range(h)]\n";
        let slips = [(reading, "from reading import grid, h, w\n"), ("0 <= b", "0 < b")];
        let program = Program::with_slips("mine.py", PYTHON, &slips);
        program.beside("reading.py", reading);
        assert_place(&program.failure_on("2 1\n00\n")["places"][0], 7, "repair", "inputs tried pass");
    }
}

#[test]
#[ignore = "long"]
fn a_program_with_a_header_of_its_own_gets_its_places() {
    if installed(&["gcc"]) {
        let program =
            Program::with_slips("mine.c", C, &[("int w, h;", "#include \"sizes.h\""), ("x >= 0", "x > 0")]);
        program.beside("sizes.h", "int w, h;\n");
        assert_place(&program.failure_on("2 1\n00\n")["places"][0], 5, "repair", "inputs tried pass");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_mutant_cannot_write_beside_the_program() {
    if installed(&["python3"]) {
        let program = Program::new("mine.py", "");
        let mark = program.folder.path().join("mark");
        program
            .beside("mine.py", &format!("import os\nif input() == '':\n    os.mkdir({mark:?})\nprint(7)\n"));
        assert_eq!(program.failure_on("1 1\n0\n")["got"], "7\n");
        assert!(!mark.exists());
    }
}

/// A language's tool and extension, a program with `FAULT` on its third line, a crash, and a compiler's error.
#[rustfmt::skip]
const LANGUAGES: &[[&str; 5]] = &[
    ["python3", "py", "a = [1]\nn = len(input())\nFAULT\n", "print(a[n] / 0)", "print((a)"],
    ["node", "js", "const a = [];\n\nFAULT\n", "a[5][5] = 1;", "const a = 1;"],
    ["esbuild", "ts", "const a: number[][] = [];\n\nFAULT\n", "a[5][5] = 1;", "let b = (1;"],
    ["javac", "java", "class A {\npublic static void main(String[] a) {\nFAULT\n}}\n", "a[5] = null;", "b = 1;"],
    ["rustc", "rs", "fn main() {\nlet a = vec![1];\nFAULT\n}\n", "print!(\"{}\", a[5]);", "b + a[0];"],
    ["go", "go", "package main\nfunc main() { a := []int{1}\nFAULT\n}\n", "a[5] = 1", "a[0] = b"],
    ["ruby", "rb", "a = []\n\nFAULT\n", "a[5][5] = 1", "a = = 1"],
    ["php", "php", "<?php\n$a = 0;\nFAULT\n", "echo intdiv(1, $a);", "echo (1;"],
    ["mcs", "cs", "class A {\nstatic void Main(string[] a) {\nFAULT\n}}\n", "a[5] = null;", "b = 1;"],
    ["ocaml", "ml", "let a = [| 1 |]\n\nFAULT\n", "let () = a.(5) <- 1", "let () = b"],
];

#[test]
#[ignore = "long"]
fn a_crash_and_a_compilers_error_have_their_line_in_every_language() {
    let mut misses = Vec::new();
    for &[_, extension, text, crash, error] in LANGUAGES.iter().filter(|[tool, ..]| installed(&[tool])) {
        for (fault, evidence) in [(crash, "traceback"), (error, "compiler")] {
            let program = Program::new(&format!("mine.{extension}"), &text.replace("FAULT", fault));
            let failure = program.failure_on("1 1\n0\n");
            let place = &failure["places"][0];
            let is_plain = !place["message"].as_str().unwrap_or_default().starts_with("the first error");
            if place["line"] != 3 || place["evidence"] != evidence || !is_plain {
                misses.push(format!("{extension}: {place} from {}", failure["stderr"]));
            }
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn a_missing_semicolon_is_told_on_its_own_line() {
    if installed(&["gcc"]) {
        let failure = Program::with_slips("mine.c", C, &[("&w, &h);", "&w, &h)")]).failure(&[]);
        assert_place(&failure["places"][0], 8, "compiler", "a `;` is missing");
    }
}
