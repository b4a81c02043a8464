//! Labels can be anything, which is what makes a ladder hard to read.

use super::Ladder;
use crate::ReadErrorKind::{self, Character, LastLine, Shape};

#[test]
fn labels_that_look_like_something_else_stay_labels() {
    for (input, output) in [
        ("7 3\r\n\"  B  \"\r\n|--|  |\r\n`  2  `\r\n", "\"2\nB`\n\"`\n"),
        ("\"4 3\"\n\"\"  '\"\n\"|--|\"\n\",  ;\"\n", "\";\n',\n"),
        ("4 3\r\n1  2\r\n|--|\r\n3  4\r\n", "14\n23\n"),
        ("1  2\n|--|\n3  4\n", "14\n23\n"),
        ("4 3\r\n|  -\r\n|--|\r\n|  |\r\n", "||\n-|\n"),
        ("4 3\né  猫\n|—|\ne\u{301}  🙂\n", "é🙂\n猫e\u{301}\n"),
        ("7 3\nA B C\n| |--|\n1 2 3\n", "A1\nB3\nC2\n"),
        ("4 2\r\nA  B\r\n1  2\r\n", "A1\nB2\n"),
        ("[\n\"A  B\",\n\"|--|\",\n\"1  2\"\n]\n", "A2\nB1\n"),
    ] {
        assert_eq!(
            Ladder::parse(input).map(|ladder| ladder.solve().to_string()).map_err(|error| error.to_string()),
            Ok(output.into()),
            "{input}"
        );
    }
}

#[test]
fn a_damaged_ladder_is_refused_at_the_damage() {
    let refusals: [(&str, ReadErrorKind, usize, usize); 8] = [
        ("4 3\nA  B\n|- |\n1  2\n", Character, 3, 2),
        ("4 3\nA  B\n|  |--\n1  2\n", Character, 3, 5),
        ("7 3\nA  B  C\n|  |\n1  2  3\n", Shape, 3, 5),
        ("7 3\nA  B\n|  |  |\n1  2  3\n", Shape, 2, 5),
        ("4 3\nA  B\n|--|\n1  10\n", Character, 4, 4),
        ("4 4\nA  B\n|--|\n|  |\n", LastLine, 4, 5),
        ("4 5\nA  B\n|--|\n1  2\n", Shape, 4, 1),
        ("4 3\nA  B\n|--|\n1  2\nA2\nB1\n", LastLine, 5, 1),
    ];
    for (input, kind, line, column) in refusals {
        let error = Ladder::parse(input).unwrap_err();
        assert_eq!((error.kind(), error.line(), error.column()), (kind, line, column), "{input}{error}");
    }
}
