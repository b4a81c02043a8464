//! Formats unlike any built-in puzzle's: each is generated, read as Windows saves it, and shrunk.

mod common;
mod folders;

use common::{Run, entries, installed};
use folders::Desk;

const ECHO: &str = "import sys\nsys.stdout.write(sys.stdin.read())\n";
const RECTANGLE: &str = r#"header = ["H W"]
numbers = { H = { role = "height", min = 1, max = 30 }, W = { role = "width", min = 1, max = 30 } }"#;

/// The answer is the input itself. A program that fails when `fails_if` holds must be shrunk to `smallest`.
fn exercise(header: &str, rest: &str, fails_if: &str, smallest: &str) {
    if !installed(&["python3"]) {
        return;
    }
    let desk = Desk::empty();
    desk.write("p/puzzle.toml", format!("format = 1\ntitle = 'T'\n{header}\n{rest}\n"));
    desk.write("p/reference.py", ECHO).write("p/statement.md", "Echo.").write("p/samples/1.in", "");
    desk.redirect("gen p", "p/samples/1.in");
    desk.redirect("solve p p/samples/1.in", "p/samples/1.ans");

    desk.dedale("gen p --count 8 -o made").run().success();
    let made = entries(&desk.path("made")).into_iter().map(|path| std::fs::read_to_string(path).unwrap());
    for input in made.step_by(2).chain([smallest.to_owned()]) {
        let saved = format!("\u{feff}{}", input.replace('\n', "\r\n"));
        let ran = desk.dedale("solve p").feed(&saved);
        assert_eq!((&ran.stdout, &*ran.stderr), (&input, ""));
        desk.dedale("validate p").feed(&saved).success();
    }
    desk.dedale("show p p/samples/1.in -o map.svg").run().success();
    roxmltree::Document::parse(&desk.read("map.svg")).unwrap();

    desk.write(
        "wrong.py",
        format!("import sys\ntext = sys.stdin.read()\nprint('?' if {fails_if} else text)\n"),
    );
    let ran = desk.dedale("check p wrong.py --json").run();
    assert_eq!(ran.json()["failure"]["input"], smallest, "{ran:#?}");
}

#[test]
#[ignore = "long"]
fn digits_on_a_square_without_walls_or_markers() {
    let header = "header = ['N']\nnumbers.N = { role = 'side', min = 2, max = 9 }";
    exercise(header, "cells.0123456789.role = 'floor'", "text.endswith('7\\n')", "2\n00\n07\n");
}

#[test]
#[ignore = "long"]
fn digits_under_a_flag() {
    let header = "header = ['F', 'W H']\n[numbers]\nF = { min = 0, max = 1 }
                  W = { role = 'width', min = 1, max = 9 }\nH = { role = 'height', min = 1, max = 9 }";
    let rest = "[cells]\n0.role = 'floor'\n1.role = 'wall'\n[last_line]\nchoices = ['0', '1']";
    exercise(header, rest, "text[0] == '0' and text.endswith('1\\n1\\n')", "0\n1 1\n1\n1\n");
}

#[test]
#[ignore = "long"]
fn quotes_commas_and_fences_as_cells() {
    let cells = r#"[cells]
        "'" = { role = "floor" }
        '"`~' = { role = "floor" }
        ",;[]<&" = { role = "wall" }"#;
    exercise(RECTANGLE, cells, r#""\n'''" in text"#, "1 3\n'''\n");
}

#[test]
fn capped_walls_and_markers_that_need_room() {
    let cells = "[cells]\n'#' = { role = 'wall', min = 1, max = 3 }\n'.' = { role = 'floor' }
                 o = { role = 'item', min = 5, max = 6 }";
    exercise(RECTANGLE, cells, "text.startswith('1 ') and '\\n#' in text", "1 6\n#ooooo\n");
}

#[test]
#[ignore = "long"]
fn a_huge_range_around_zero() {
    let header = "header = ['N K']\nnumbers.N = { role = 'side', min = 1, max = 5 }
                  numbers.K = { min = -9223372036854775808, max = 9223372036854775807 }";
    exercise(header, "cells.'.'.role = 'floor'", "int(text.split()[1]) < -40", "1 -41\n.\n");
}

#[test]
#[ignore = "long"]
fn one_long_row() {
    let header = "header = ['W H']\nnumbers.H = { role = 'height', min = 1, max = 1 }
                  numbers.W = { role = 'width', min = 5000, max = 100000 }";
    exercise(
        header,
        "cells.a.role = 'floor'\ncells.b.role = 'floor'",
        "True",
        &format!("5000 1\n{}\n", "a".repeat(5000)),
    );
}
