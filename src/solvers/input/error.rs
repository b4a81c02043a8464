//! What the reader has to say about an input, and where.

use std::fmt;
use std::ops::Range;

use super::LONGEST_INPUT;
use crate::text::{Lang, Text, printable_char};

/// Why an input could not be read, and where.
#[derive(Clone, Debug)]
pub struct ReadError(pub(crate) Box<Details>);

#[derive(Clone, Debug)]
pub(crate) struct Details {
    pub kind: ReadErrorKind,
    pub message: Text,
    pub help: Text,
    /// Places with a few words about each. The first is the error's own.
    pub spots: Vec<(Span, Text)>,
    /// How many cells were read before it, which tells what puzzle a damaged input was meant for.
    pub cells_read: usize,
    /// Whether the fault is in how the file was saved or pasted, whatever the puzzle.
    pub is_about_the_file: bool,
}

/// The part of an input that is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input is over 256 MiB.
    TooLarge,
    /// There is no map in it.
    Empty,
    /// A number of the header is missing or has no meaning.
    Header,
    /// A character has no meaning where it stands.
    Character,
    /// The rows are not as many or as long as they should be.
    Shape,
    /// A start, an exit or the like is missing or repeated.
    Marker,
    /// The line after the map is missing or has no meaning.
    LastLine,
}

impl ReadError {
    pub(crate) fn new(kind: ReadErrorKind, message: Text, span: Span, expected: Text, help: Text) -> Self {
        Self(Box::new(Details {
            kind,
            message,
            help,
            spots: vec![(span, expected)],
            cells_read: 0,
            is_about_the_file: false,
        }))
    }

    /// Shows one more place that bears on the error.
    pub(crate) fn and(mut self, span: Span, label: Text) -> Self {
        self.0.spots.push((span, label));
        self
    }

    pub(crate) fn after_reading(mut self, cells: usize) -> Self {
        self.0.cells_read = cells;
        self
    }

    /// No other reading of such a file can give a better error, so this one counts as having gone furthest.
    pub(super) fn about_the_file(mut self) -> Self {
        self.0.is_about_the_file = true;
        self.after_reading(usize::MAX)
    }

    /// What is at fault.
    pub fn kind(&self) -> ReadErrorKind {
        self.0.kind
    }

    /// The line, counted from 1 in the input as it was given.
    pub fn line(&self) -> usize {
        self.0.spots[0].0.line
    }

    /// The column, counted in characters from 1.
    pub fn column(&self) -> usize {
        self.0.spots[0].0.column
    }

    /// What is wrong.
    pub fn message(&self, lang: Lang) -> &str {
        self.0.message.get(lang)
    }

    /// How to mend it.
    pub fn help(&self, lang: Lang) -> &str {
        self.0.help.get(lang)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}: {}", self.line(), self.column(), self.message(Lang::En))
    }
}

impl std::error::Error for ReadError {}

pub(crate) fn check_length(bytes: usize) -> Result<(), ReadError> {
    if bytes <= LONGEST_INPUT {
        return Ok(());
    }
    Err(ReadError::new(
        ReadErrorKind::TooLarge,
        Text::new("the input is over 256 MiB", "l'entrée dépasse 256 Mio"),
        Span::nowhere(),
        Text::new("expected at most 256 MiB", "attendu : 256 Mio au plus"),
        Text::new("check that this is the right file", "vérifiez que c'est le bon fichier"),
    ))
}

/// A guess made while reading, such as skipping a title.
#[derive(Clone, Debug)]
pub struct Note {
    line: usize,
    message: Text,
}

impl Note {
    pub(crate) fn new(line: usize, message: Text) -> Self {
        Self { line, message }
    }

    /// The line that it concerns, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What was guessed.
    pub fn message(&self, lang: Lang) -> &str {
        self.message.get(lang)
    }
}

/// A place in the input, with enough of its line to show it.
#[derive(Clone, Debug)]
pub(crate) struct Span {
    pub line: usize,
    pub column: usize,
    /// Cropped around the place, and safe to print.
    pub excerpt: String,
    /// Bytes of `excerpt`.
    pub span: Range<usize>,
}

impl Span {
    pub fn new(line: usize, whole: &str, span: Range<usize>) -> Self {
        const CONTEXT: usize = 32;
        let shown = |character| if character == '\t' { ' ' } else { printable_char(character) };
        let head = |text: &str| -> String {
            let mut characters = text.chars();
            let mut head: String = characters.by_ref().take(CONTEXT).map(shown).collect();
            head.extend(characters.next().map(|_| '…'));
            head
        };
        let (before, inside) = (&whole[..span.start], &whole[span.clone()]);
        let mut excerpt = match before.char_indices().nth_back(CONTEXT) {
            Some((start, _)) => {
                std::iter::once('…').chain(before[start..].chars().skip(1).map(shown)).collect()
            }
            None => head(before),
        };
        let start = excerpt.len();
        excerpt += &head(inside);
        let end = excerpt.len();
        excerpt += &head(&whole[span.end..]);
        Self { line, column: before.chars().count() + 1, excerpt, span: start..end }
    }

    /// The start of an input with no line to show.
    pub fn nowhere() -> Self {
        Self::new(1, "", 0..0)
    }

    /// The character pointed at, with its code when it may look like another or like nothing.
    pub fn character(&self) -> Text {
        match self.words().chars().next() {
            Some(typed) if typed.is_alphanumeric() && !typed.is_ascii() || typed > '\u{2fff}' => {
                Text::same(format!("`{typed}` (U+{:04X})", typed as u32))
            }
            _ => Text::same(format!("`{}`", self.words())),
        }
    }

    /// The words pointed at.
    pub fn words(&self) -> &str {
        &self.excerpt[self.span.clone()]
    }
}
