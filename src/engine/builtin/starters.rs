//! A program that reads a puzzle's input and no more, in each language, from its `lessons/starter.toml`.

use serde::Deserialize;

use crate::engine::language::{Comment, Language, LanguageId};
use crate::engine::puzzle::Starter;

/// Comments are in English, then in French. In them, `{cell}` is how the language names one cell.
#[derive(Deserialize)]
struct Outline {
    /// The names of the numbers on each line.
    header: Vec<Vec<String>>,
    /// How many rows follow, as an expression that every language reads alike.
    rows: String,
    /// The most rows and the most columns, for C.
    most: [usize; 2],
    #[serde(default)]
    has_spaces: bool,
    #[serde(default)]
    has_hand: bool,
    grid: [String; 2],
    task: [String; 2],
}

const HAND: [&str; 2] = [
    "The hand kept on the wall: L (left) or R (right).",
    "La main qui suit le mur : L (gauche) ou R (droite).",
];

/// The parts of one program, each of whole lines.
struct Code {
    opening: &'static str,
    indent: &'static str,
    header: String,
    grid: String,
    cell: &'static str,
    hand: &'static str,
    closing: &'static str,
}

pub fn starters(outline: &str) -> Vec<Starter> {
    let outline: Outline = toml::from_str(outline).expect("the tests run every starter");
    Language::all().iter().filter_map(|language| outline.starter(language)).collect()
}

impl Outline {
    fn starter(&self, language: &'static Language) -> Option<Starter> {
        let (code, Comment { open, close }) = (self.code(language.id)?, language.comment);
        let comment = |[en, fr]: [&str; 2]| {
            let lines = en.lines().map(|line| ("en", line)).chain(fr.lines().map(|line| ("fr", line)));
            let line = |(tag, line): (&str, &str)| {
                format!("{open} {tag}: {} {close}", line.replace("{cell}", code.cell))
            };
            lines.map(|tagged| line(tagged).trim_end().to_owned() + "\n").collect::<String>()
        };
        let [grid, task] =
            [&self.grid, &self.task].map(|words| comment(words.each_ref().map(String::as_str)));
        let hand = self.has_hand.then(|| comment(HAND) + code.hand + "\n");
        let blocks = [Some(code.header.clone() + "\n"), Some(grid + &code.grid + "\n"), hand, Some(task)];
        let body =
            textwrap::indent(&blocks.into_iter().flatten().collect::<Vec<_>>().join("\n"), code.indent);
        let mut tagged_source = [code.opening, &body, code.closing].concat();
        if matches!(language.id, LanguageId::Java | LanguageId::JavaScript) {
            tagged_source = self
                .header
                .concat()
                .iter()
                .fold(tagged_source, |source, name| source.replace(name, &camel_case(name)));
        }
        Some(Starter { extension: language.extensions[0], solved: false, tagged_source })
    }

    fn code(&self, language: LanguageId) -> Option<Code> {
        let (names, rows, [most_rows, most_columns]) = (self.header.concat(), &self.rows, self.most);
        let each_line = |read: &dyn Fn(&[String]) -> String| {
            self.header.iter().map(|line| read(line)).collect::<Vec<_>>().join("\n")
        };
        let (list, cell) = (names.join(", "), "grid[row][column]");
        Some(match language {
            LanguageId::C => Code {
                opening: "#include <stdio.h>\n\nint main(void) {\n",
                indent: "    ",
                header: format!(
                    "int {list};\nscanf(\"{}\", &{});",
                    vec!["%d"; names.len()].join(" "),
                    names.join(", &")
                ),
                grid: format!(
                    "static char grid[{most_rows}][{most_columns} + 1];\nfor (int row = 0; row < {rows}; row++) scanf(\"{}\", grid[row]);",
                    if self.has_spaces { " %[^\\n]" } else { "%s" }
                ),
                cell,
                hand: "char hand;\nscanf(\" %c\", &hand);",
                closing: "    return 0;\n}\n",
            },
            LanguageId::Cpp => Code {
                opening: "#include <iostream>\n#include <string>\n#include <vector>\n\nint main() {\n",
                indent: "    ",
                header: format!("int {list};\nstd::cin >> {};", names.join(" >> ")),
                grid: format!(
                    "std::vector<std::string> grid({rows});\nfor (std::string& line : grid) {};",
                    if self.has_spaces {
                        "std::getline(std::cin >> std::ws, line)"
                    } else {
                        "std::cin >> line"
                    }
                ),
                cell,
                hand: "char hand;\nstd::cin >> hand;",
                closing: "}\n",
            },
            LanguageId::Python => Code {
                opening: "",
                indent: "",
                header: each_line(&|line| match line {
                    [only] => format!("{only} = int(input())"),
                    _ => format!("{} = map(int, input().split())", line.join(", ")),
                }),
                grid: format!("grid = [input() for _ in range({rows})]"),
                cell,
                hand: "hand = input()",
                closing: "",
            },
            LanguageId::JavaScript => Code {
                opening: "const lines = require(\"fs\").readFileSync(0, \"utf8\").split(\"\\n\");\n",
                indent: "",
                header: each_line(&|line| {
                    format!("const [{}] = lines.shift().split(\" \").map(Number);", line.join(", "))
                }),
                grid: format!("const grid = lines.splice(0, {rows});"),
                cell,
                hand: "const hand = lines.shift();",
                closing: "",
            },
            LanguageId::Java => Code {
                opening: "import java.util.Scanner;\n\npublic class Main {\n    public static void main(String[] arguments) {\n        \
                          Scanner input = new Scanner(System.in);\n",
                indent: "        ",
                header: names
                    .iter()
                    .map(|name| format!("int {name} = input.nextInt();\n"))
                    .collect::<String>()
                    + "input.nextLine();",
                grid: format!(
                    "char[][] grid = new char[{rows}][];\nfor (int row = 0; row < grid.length; row++) grid[row] = input.nextLine().toCharArray();"
                ),
                cell,
                hand: "char hand = input.next().charAt(0);",
                closing: "    }\n}\n",
            },
            LanguageId::OCaml => Code {
                opening: "let () =\n",
                indent: "  ",
                header: names
                    .iter()
                    .map(|name| format!("let {name} = Scanf.scanf \" %d\" Fun.id in"))
                    .collect::<Vec<_>>()
                    .join("\n"),
                grid: format!(
                    "let grid = Array.init {} (fun _ -> Scanf.scanf \" %[^\\n]\" Fun.id) in",
                    bracketed(rows)
                ),
                cell: "grid.(row).[column]",
                hand: "let hand = Scanf.scanf \" %c\" Fun.id in",
                closing: "  ()\n",
            },
            _ => return None,
        })
    }
}

fn bracketed(expression: &str) -> String {
    if expression.contains(' ') { format!("({expression})") } else { expression.to_owned() }
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}
