//! Text to the lines that say something, each remembering where it stands.
//!
//! Nothing is stored per line, since a map one cell wide has as many lines as cells.

use super::Span;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// As in the file, without its line end.
    pub whole: &'a str,
    /// The part of `whole` inside its margins. Never empty.
    pub content: &'a str,
}

impl Line<'_> {
    /// Points at `part`, which must be a slice of this line.
    pub fn span_of(&self, part: &str) -> Span {
        let start = part.as_ptr() as usize - self.whole.as_ptr() as usize;
        Span::new(self.number, self.whole, start..start + part.len())
    }

    pub fn all(&self) -> Span {
        self.span_of(self.content)
    }

    /// Points just after the content, where something is missing.
    pub fn end(&self) -> Span {
        self.span_of(&self.content[self.content.len()..])
    }
}

/// Skips blank lines and code fences.
#[derive(Clone, Debug)]
pub(crate) struct Lines<'a> {
    rest: &'a str,
    number: usize,
    /// Whether the whole text is quoted as in an e-mail, each line behind a `>`.
    in_block_quote: bool,
    /// A bit for each ASCII character that is a cell: a row of `~~~` is no fence.
    cells: u128,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let rest = text.trim_end_matches(|character| character == '\x1a' || is_blank(character));
        let plain = Self { rest, number: 0, in_block_quote: false, cells: 0 };
        let in_block_quote =
            plain.clone().nth(1).is_some() && plain.clone().all(|line| line.content.starts_with('>'));
        Self { in_block_quote, ..plain }
    }

    /// The same lines, with any that looks like a fence but is made of `cells` alone.
    pub fn with_rows_of(self, cells: impl Iterator<Item = u8>) -> Self {
        Self { cells: cells.fold(0, |set, cell| set | 1 << cell), ..self }
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.clone().next()
    }

    fn cut_line(&mut self) -> &'a str {
        let (bytes, mut end) = (self.rest.as_bytes(), 0);
        let line_end = loop {
            end += bytes[end..]
                .iter()
                .position(|byte| matches!(byte, b'\n' | b'\r' | 0x0b | 0xc2 | 0xe2))
                .unwrap_or(bytes.len() - end);
            // "\r\r\n" is a Windows file converted to Windows line ends once more.
            const LINE_ENDS: [&str; 8] =
                ["\n", "\r\n", "\r\r\n", "\r", "\x0b", "\u{85}", "\u{2028}", "\u{2029}"];
            match LINE_ENDS.iter().find(|line_end| bytes[end..].starts_with(line_end.as_bytes())) {
                Some(line_end) => break line_end.len(),
                None if end == bytes.len() => break 0,
                None => end += 1,
            }
        };
        let whole = &self.rest[..end];
        self.rest = &self.rest[end + line_end..];
        whole
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            let whole = self.cut_line();
            self.number += 1;
            let mut content = whole.trim_matches(is_blank);
            if self.in_block_quote {
                content = content.strip_prefix('>').unwrap_or(content).trim_start_matches(is_blank);
            }
            let is_row = || content.bytes().all(|byte| byte.is_ascii() && self.cells >> byte & 1 == 1);
            if !content.is_empty() && (!is_fence(content) || is_row()) {
                return Some(Line { number: self.number, whole, content });
            }
        }
        None
    }
}

/// White space of any kind, the invisible kinds included.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}')
}

pub(crate) fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '`' | '´' | '«' | '»' | '‹' | '›' | '‘'..='‟' | '′' | '″' | '「'..='』' | '＂')
}

/// What surrounds and separates cells in a report, a spreadsheet or a program's source.
pub(crate) fn is_wrapping(character: char) -> bool {
    is_blank(character) || is_quote(character) || matches!(character, ',' | ';' | '[' | ']' | '{' | '}')
}

pub(crate) fn unwrapped(content: &str) -> &str {
    content.trim_matches(is_wrapping)
}

fn is_fence(content: &str) -> bool {
    // After the fence may come a language's name, as in "```text".
    let names_a_language =
        |rest: &str| rest.trim_start().chars().all(|c| c.is_ascii_alphanumeric() || c == '+');
    let tags = ["[code]", "[/code]", "<pre>", "</pre>", "<code>", "</code>", "\"\"\"", "'''"];
    match content.as_bytes() {
        [b'`', b'`', b'`', ..] => names_a_language(content.trim_start_matches('`')),
        [b'~', b'~', b'~', ..] => names_a_language(content.trim_start_matches('~')),
        [b'[' | b'<' | b'"' | b'\'', ..] if tags.iter().any(|tag| tag.eq_ignore_ascii_case(content)) => true,
        _ => false,
    }
}
