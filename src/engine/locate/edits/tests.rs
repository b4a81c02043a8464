use pollster::block_on;

use super::*;
use crate::engine::language::LanguageId::{self, C, Cpp, Java, JavaScript, Python};
use crate::host::parser::TreeSitter;

/// Programs in which `«written|meant»` marks a slip.
#[rustfmt::skip]
const SLIPS: &[(LanguageId, &str)] = &[
    (Python, "n = 3\nfor i in range(«n|n + 1»):\n    print(i)\n"),
    (Python, "a, b = 1, 2\nif a < b «and|or» b > 0:\n    print(«a|b»)\n"),
    (Python, "c = input()\nif c == 'a' or «'b'|c == 'b'»:\n    print(c)\n"),
    (Python, "n = 3\ng = «[[0] * n] * n|[[0] * n for _ in range(n)]»\nprint(g[«0][n|n][0»])\n"),
    (Python, "a = 1\nif a > 1:\n    a = 0\n«if|elif» a < 1:\n    a = 2\n"),
    (Python, "a = [2, 1]\n«sorted(a)|a = sorted(a)»\n«reversed(a)|a = a[::-1]»\n«a.sort|a.sort()»\n"),
    (Python, "a, b = 1, 2\n«a = b\nb = a|a, b = b, a»\nprint(a)\n"),
    (Python, "a = [1, 2]\nt = a[0]\na[0] = a[1]\nprint(«a[0]|t»)\n"),
    (Python, "a = 1\n«print('here')\n|»print(«a / 2|a // 2»)\n"),
    (Python, "for i in range(3):\n    if i:\n        print(i)«|\n        break»\n"),
    (Python, "t = 0\nfor i in range(3):\n    t += i\n«    |»print(t)\n"),
    (Python, "for i in range(3):\n    for «i in range(2):\n        print(i)|i2 in range(2):\n        print(i2)»\n"),
    (Python, "n = 0\ndef f():\n    «|global n\n    »n = 1\n"),
    (Python, "s = input()\nif s[0] == «0|'0'»:\n    print(«'yes'|'Yes'»)\n"),
    (Python, "lo, hi = 0, 9\nmid = «(lo + hi)|(lo + hi + 1)» // 2\n"),
    (Python, "a = 1\n«print(a)\nprint(a + 1)|pass\npass»\nprint(a + 2)\n"),
    (Python, "a = 1\n«print(a)\nif a:\n    print(a + 1)|pass\nif a:\n    pass»\nprint(a + 2)\n"),
    (Python, "s = input()\nif «set(s)|len(set(s))» == len(s):\n    print(s)\n"),
    (Python, "m = n = 0\nfor c in input():\n    n += 1\n    if c == '-':\n        m = max(m, n)\n«|m = max(m, n)\n»print(m)\n"),
    (C, "int main() { «int|long long» n = 1; int a[«10|100»]; if (n «=|==» 2) return a[n]; }"),
    (C, "int main() { int n = 4; int *a = malloc(«n|n * sizeof *a»); for (n = 0; n < 4; n++)«;|» a[n] = 0; }"),
    (C, "int n;\nint main() {\n    «int n =|n =» 4;\n    return «(n - 1)|(n - 1 + 4)» % 4;\n}\n"),
    (C, "int main() { char c = 'a'; switch (c) { case 1: c = «0|'0'»;«| break;» case 2: c = 2; } }"),
    (Cpp, "int main() { int w, h; string s; cin >> «h >> w|w >> h»;«| std::cin.ignore();» getline(cin, s); }"),
    (Cpp, "int main() { vector<int> v; for (int «x|&x» : v) x = 1; return «v.size()|(int) v.size()» - 1; }"),
    (Java, "class A { void f(String s) { if («s == \"a\"|s.equals(\"a\")») «s.trim();|s = s.trim();» } }"),
    (Java, "class A { void f(char a, char b) { System.out.println(«a|\"\" + a» + b); } }"),
    (JavaScript, "const a = [2, 10];\na.sort(«|(a, b) => a - b»);\nconsole.log(«a[0] / 2|Math.floor(a[0] / 2)»);\n"),
    (JavaScript, "const g = «Array(3).fill([])|Array.from(Array(3), () => [])»;\nfor (const r «in|of» g) r.pop();\n"),
];

/// The program with all its slips, but for the one numbered `mended`.
fn spelt(program: &str, mended: Option<usize>) -> String {
    let mut pieces = program.split('«');
    let opening = pieces.next().unwrap().to_owned();
    pieces.enumerate().fold(opening, |text, (number, piece)| {
        let (slip, rest) = piece.split_once('»').unwrap();
        let (written, meant) = slip.split_once('|').unwrap();
        text + if mended == Some(number) { meant } else { written } + rest
    })
}

fn tree(language: LanguageId, text: &str) -> Tree {
    block_on(Tree::parse(&TreeSitter, language, text)).unwrap()
}

#[test]
fn each_kind_of_slip_has_the_edit_that_undoes_it() {
    let mut missing = Vec::new();
    for &(language, program) in SLIPS {
        let tree = tree(language, &spelt(program, None));
        let edited: BTreeSet<_> = edits(&tree).iter().map(|edit| edit.apply(&tree)).collect();
        let mended = (0..program.matches('«').count()).map(|number| spelt(program, Some(number)));
        missing.extend(mended.filter(|mended| !edited.contains(mended)));
    }
    assert!(missing.is_empty(), "{missing:#?}");
}

#[test]
fn an_edit_changes_the_program_and_keeps_its_syntax() {
    let mut broken = Vec::new();
    for &(language, program) in SLIPS {
        let original = tree(language, &spelt(program, None));
        for text in edits(&original).iter().map(|edit| edit.apply(&original)) {
            if text == original.text || tree(language, &text).nodes().any(|node| node.kind() == "ERROR") {
                broken.push(text);
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

/// A source that the compiler accepts may still be beyond the grammar, as with macros.
#[test]
fn any_piece_of_a_program_can_be_edited_in_any_grammar() {
    for &(_, program) in SLIPS {
        let text = spelt(program, None).replace('a', "é");
        let cuts = text.char_indices().map(|(at, _)| at).step_by(17);
        for (at, language) in cuts.zip([C, Python, Java, Cpp, JavaScript].into_iter().cycle()) {
            for piece in [&text[..at], &text[at..]] {
                let tree = tree(language, piece);
                assert!(edits(&tree).iter().all(|edit| edit.apply(&tree) != piece), "{piece}");
            }
        }
    }
}

#[test]
fn a_line_is_traced_back_through_an_edit() {
    let tree = tree(Python, "a = 1\nprint(a)\nb = 2\nc = 3\n");
    let all = edits(&tree);
    let removal = all.iter().find(|edit| edit.apply(&tree) == "a = 1\nb = 2\nc = 3\n").unwrap();
    assert_eq!([1, 2, 3].map(|line| removal.line_before(&tree, line)), [1, 3, 4]);
}
