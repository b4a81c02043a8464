//! A sample as people save and paste it, cut into lines of tokens.

use crate::solvers::input::lines::{Lines, is_blank};

/// An input to learn from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// What messages call it.
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Its value, if it is a whole number as a program would print it. `007` is a word.
    pub integer: Option<i64>,
}

impl<'a> Token<'a> {
    fn new(text: &'a str) -> Self {
        let digits = text.strip_prefix('-').unwrap_or(text);
        let is_plain = text == "0" || digits.starts_with(|first| matches!(first, '1'..='9'));
        Self { text, integer: text.parse().ok().filter(|_| is_plain) }
    }

    /// How many digits follow the point, if it is a number.
    pub fn decimals(&self) -> Option<usize> {
        if self.integer.is_some() {
            return Some(0);
        }
        let (whole, fraction) = self.text.strip_prefix('-').unwrap_or(self.text).split_once('.')?;
        let is_digits =
            |part: &str| (1..=15).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit());
        (is_digits(whole) && is_digits(fraction)).then_some(fraction.len())
    }
}

#[derive(Clone, Debug)]
pub struct Line<'a> {
    /// In the file, counted from 1.
    pub number: usize,
    /// Never empty.
    pub tokens: Vec<Token<'a>>,
    /// With its inner blanks, and the leading ones that the other lines lack: it may be a row of a maze.
    pub row: Token<'a>,
    pub follows_gap: bool,
}

/// The lines that belong to the input, without the headings and the output that were pasted with it.
pub fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<_> = Lines::new(text).collect();
    let headings = lines.iter().take_while(|line| is_heading(line.content, &INPUT_WORDS)).count();
    let has_title = match &lines[..] {
        [first, second, ..] => {
            is_title(first.content) && second.content.starts_with(|c: char| c.is_ascii_digit())
        }
        _ => false,
    };
    if headings < lines.len() {
        lines.drain(..headings.max(usize::from(has_title)));
    }
    if let Some(output) = lines.iter().skip(1).position(|line| is_heading(line.content, &OUTPUT_WORDS)) {
        lines.truncate(output + 1);
    }

    let margin = |whole: &str| whole.chars().take_while(|&character| is_blank(character)).count();
    let shared_margin = lines.iter().map(|line| margin(line.whole)).min().unwrap_or(0);
    let is_double_spaced = lines.windows(2).all(|pair| pair[1].number > pair[0].number + 1);
    let mut previous = None;
    let cut = lines.iter().map(|line| {
        let whole = line.whole.trim_end_matches(is_blank);
        let row = whole.char_indices().nth(shared_margin).map_or(whole, |(start, _)| &whole[start..]);
        let follows_gap = previous.replace(line.number).is_some_and(|number| line.number > number + 1);
        Line {
            number: line.number,
            tokens: line.content.split(is_blank).filter(|text| !text.is_empty()).map(Token::new).collect(),
            row: Token { text: row, integer: None },
            follows_gap: follows_gap && !is_double_spaced,
        }
    });
    cut.collect()
}

const INPUT_WORDS: [&str; 9] =
    ["input", "entrée", "entree", "stdin", "example", "exemple", "sample", "copy", "入力例"];
const OUTPUT_WORDS: [&str; 6] = ["output", "sortie", "stdout", "réponse", "answer", "出力例"];
const FILLERS: [&str; 9] =
    ["sample", "example", "exemple", "copy", "standard", "expected", "attendue", "d", "de"];

/// As in "Sample Input 1" or "Exemple d'entrée :". One bare word in lower case may well be data.
fn is_heading(content: &str, keywords: &[&str]) -> bool {
    if content.len() > 60 {
        return false;
    }
    let lowered = content.to_lowercase();
    let words: Vec<_> = lowered.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let is_bare = content.bytes().all(|byte| byte.is_ascii_lowercase());
    words.iter().any(|word| keywords.contains(word))
        && words.iter().all(|word| keywords.contains(word) || FILLERS.contains(word))
        && (!is_bare || ["input", "output"].contains(&content))
}

/// A comment, or words that end on a colon.
fn is_title(content: &str) -> bool {
    let has_words = content.chars().filter(|character| character.is_alphabetic()).count() >= 4;
    has_words && (content.ends_with(':') || content.starts_with("# ") || content.starts_with("//"))
}
