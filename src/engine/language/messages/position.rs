//! The ways in which tools write a place in a file.

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: Option<usize>,
}

/// What comes between a file's name and the line, then between the line and the column.
const SHAPES: [(&str, &str); 5] = [
    (":", ":"),
    // Python and OCaml.
    ("\", line ", ", characters "),
    // C#, and the frames of PHP.
    ("(", ","),
    (":line ", ":"),
    (" on line ", ":"),
];

/// The first place in `file` that `line` names, and the words that follow it.
pub fn find<'a>(line: &'a str, file: &str) -> Option<(Position, &'a str)> {
    let is_in_name = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '-' | '.');
    let mut mentions = line.match_indices(file).filter(|&(at, _)| !line[..at].ends_with(is_in_name));
    mentions.find_map(|(at, _)| SHAPES.iter().find_map(|&shape| read(&line[at + file.len()..], shape)))
}

fn read<'a>(words: &'a str, (before_line, before_column): (&str, &str)) -> Option<(Position, &'a str)> {
    let (line, rest) = number(words.strip_prefix(before_line)?).filter(|&(line, _)| line > 0)?;
    let Some((column, rest)) = rest.strip_prefix(before_column).and_then(number) else {
        return Some((Position { line, column: None }, rest));
    };
    // OCaml counts characters from 0.
    let column = column.saturating_add(usize::from(before_column.contains("characters")));
    Some((Position { line, column: Some(column) }, rest))
}

fn number(words: &str) -> Option<(usize, &str)> {
    let rest = words.trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((words[..words.len() - rest.len()].parse().ok()?, rest))
}
