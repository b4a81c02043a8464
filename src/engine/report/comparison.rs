//! The expected output beside the program's, cropped to where they first differ.

use crate::engine::compare::{first_difference, tidy_lines};
use crate::text::{Text, printable_char};

pub struct Comparison {
    pub rows: Vec<Row>,
    /// Whether lines are left out above, and below.
    pub is_cropped: [bool; 2],
}

pub struct Row {
    /// Counted from 1.
    pub number: usize,
    /// `None` past the end of that output.
    pub expected: Option<Vec<Stretch>>,
    pub got: Option<Vec<Stretch>>,
    pub differs: bool,
}

impl Row {
    pub fn sides(&self) -> [&[Stretch]; 2] {
        [&self.expected, &self.got].map(|side| side.as_deref().unwrap_or_default())
    }
}

/// Characters that are all the same as on the other side, or all different.
#[derive(Debug, PartialEq, Eq)]
pub struct Stretch {
    /// Safe to print.
    pub text: String,
    pub differs: bool,
}

impl Comparison {
    pub fn of(expected: &[u8], got: &[u8], rows: usize, columns: usize) -> Self {
        let line = first_difference(expected, got).unwrap_or(0);
        let count = tidy_lines(expected).count().max(tidy_lines(got).count());
        let top = line.saturating_sub(2).min(count.saturating_sub(rows));
        let characters = |output, number| {
            tidy_lines(output)
                .nth(number)
                .map(|line| String::from_utf8_lossy(line).chars().collect::<Vec<_>>())
        };

        let [a, b] = [expected, got].map(|output| characters(output, line).unwrap_or_default());
        let column = a.iter().zip(&b).take_while(|(a, b)| a == b).count();
        let left = if column + 4 < columns { 0 } else { column - columns / 2 };
        let row = |number| {
            let (a, b) = (characters(expected, number), characters(got, number));
            let side = |own: &Option<Vec<char>>, other: &Option<Vec<char>>| {
                own.as_ref().map(|own| stretches(own, other.as_deref().unwrap_or_default(), left, columns))
            };
            Row { number: number + 1, expected: side(&a, &b), got: side(&b, &a), differs: a != b }
        };
        Self {
            rows: (top..count.min(top + rows)).map(row).collect(),
            is_cropped: [top > 0, top + rows < count],
        }
    }
}

/// Where two outputs first differ.
pub struct Difference {
    /// A few characters of each side, around that place.
    pub row: Row,
    /// It says in words what would not show, such as a blank line.
    pub sentence: Text,
}

impl Difference {
    pub fn of(expected: &[u8], got: &[u8], columns: usize) -> Option<Self> {
        let line = first_difference(expected, got)?;
        let row =
            Comparison::of(expected, got, 3, columns).rows.into_iter().find(|row| row.number == line + 1)?;
        let [wanted, printed] =
            [expected, got].map(|output| tidy_lines(output).nth(line).map(String::from_utf8_lossy));
        let number = row.number;
        let sentence = match (wanted.as_deref(), printed.as_deref()) {
            (_, None) if line == 0 => {
                Text::new("The program printed nothing.", "Le programme n'a rien affiché.")
            }
            (_, None) => text!(
                "The output stops after line {line}, but more is expected.",
                "La sortie s'arrête après la ligne {line}, alors qu'une suite est attendue."
            ),
            (_, Some("")) => text!(
                "Line {number} of the output is a blank line that should not be there.",
                "La ligne {number} de la sortie est une ligne vide qui ne devrait pas y être."
            ),
            (None, _) => text!(
                "The output should stop before line {number}.",
                "La sortie devrait s'arrêter avant la ligne {number}."
            ),
            (Some(""), _) => {
                text!(
                    "Line {number} of the output should be blank.",
                    "La ligne {number} de la sortie devrait être vide."
                )
            }
            (Some(wanted), Some(printed))
                if wanted.replace([' ', '\t'], "") == printed.replace([' ', '\t'], "") =>
            {
                text!(
                    "Line {number} of the output differs by its spaces alone.",
                    "La ligne {number} de la sortie ne diffère que par ses espaces."
                )
            }
            (Some(wanted), Some(printed)) => {
                let column = 1 + wanted.chars().zip(printed.chars()).take_while(|(a, b)| a == b).count();
                text!(
                    "The first difference is at line {number}, character {column}.",
                    "La première différence est à la ligne {number}, caractère {column}."
                )
            }
        };
        Some(Self { row, sentence })
    }
}

fn stretches(own: &[char], other: &[char], left: usize, columns: usize) -> Vec<Stretch> {
    // A number differs as a whole. Digit by digit is for grids, whose rows keep their length.
    let is_number =
        |line: &[char]| line.len() < 10 && line.iter().all(|&digit| digit.is_ascii_digit() || digit == '-');
    let as_a_whole = own.len() != other.len() && is_number(own) && is_number(other);
    let mut stretches: Vec<Stretch> = Vec::new();
    for (column, character) in own.iter().enumerate().skip(left).take(columns) {
        let is_edge =
            (left > 0 && column == left) || (column + 1 == left + columns && column + 1 < own.len());
        let (shown, differs) = if is_edge {
            ('…', false)
        } else {
            (printable_char(*character), as_a_whole || other.get(column) != Some(character))
        };
        match stretches.last_mut().filter(|last| last.differs == differs) {
            Some(last) => last.text.push(shown),
            None => stretches.push(Stretch { text: shown.into(), differs }),
        }
    }
    stretches
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_would_not_show_is_said_in_words() {
        for (got, words) in [
            ("\n", "printed nothing"),
            ("a b\n", "stops after line 1"),
            ("a b\n\ncd\n", "Line 2 of the output is a blank line"),
            ("a b\ncd\ne\n", "stop before line 3"),
            ("a  b\ncd\n", "spaces alone"),
            ("a b\ncx\n", "line 2, character 2"),
        ] {
            let sentence = Difference::of(b"a b\ncd\n", got.as_bytes(), 20).unwrap().sentence;
            assert!(sentence.en.contains(words), "{}", sentence.en);
        }
    }

    #[test]
    fn a_difference_deep_in_a_large_output_is_in_view() {
        let expected = format!("{}\n", "a".repeat(100)).repeat(50);
        let mut got = expected.clone().into_bytes();
        got[101 * 30 + 70] = 0x1b;
        let comparison = Comparison::of(expected.as_bytes(), &got, 5, 10);
        assert_eq!(
            comparison.rows.iter().map(|row| (row.number, row.differs)).collect::<Vec<_>>(),
            [(29, false), (30, false), (31, true), (32, false), (33, false)]
        );
        let shown: Vec<_> = comparison.rows[2]
            .got
            .iter()
            .flatten()
            .map(|stretch| (&*stretch.text, stretch.differs))
            .collect();
        assert_eq!(shown, [("…aaaa", false), ("␛", true), ("aaa…", false)]);
        assert_eq!(comparison.is_cropped, [true, true]);
    }
}
