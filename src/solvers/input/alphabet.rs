//! What each character that people type means on a map.

use super::header::{LineKind, is_padded, numbers_in};
use super::lines::{Line, is_wrapping};
use super::{Format, ReadError, ReadErrorKind};
use crate::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Cell(u8),
    /// A space, a quote or a comma.
    Wrapping,
    Stray,
}

pub(super) struct Alphabet<'a> {
    format: &'a Format,
    ascii: [Token; 128],
}

impl<'a> Alphabet<'a> {
    pub fn of(format: &'a Format) -> Self {
        let token = |typed: u8| {
            let stands_for =
                format.symbols.iter().find(|symbol| symbol.stand_ins.as_bytes().contains(&typed));
            let spellings = [typed, typed.to_ascii_uppercase(), typed.to_ascii_lowercase()];
            let cell = spellings.into_iter().find(|&spelling| format.symbol(spelling).is_some());
            match cell.or(stands_for.map(|symbol| symbol.characters[0])) {
                Some(cell) => Token::Cell(cell),
                None if is_wrapping(typed as char) => Token::Wrapping,
                None => Token::Stray,
            }
        };
        Self { format, ascii: std::array::from_fn(|typed| token(typed as u8)) }
    }

    /// Each character of `line` that is not wrapping, with its place in the line.
    pub fn tokens<'l>(&self, line: &Line<'l>) -> impl Iterator<Item = (&'l str, Token)> + use<'_, 'l> {
        let content = line.content;
        content.char_indices().flat_map(move |(at, typed)| {
            let (token, times) = match typed {
                '\0'..='\x7f' => (self.ascii[typed as usize], 1),
                // What word processors make of three dots.
                '…' if self.ascii[b'.' as usize] != Token::Stray => (self.ascii[b'.' as usize], 3),
                _ if is_wrapping(typed) => (Token::Wrapping, 1),
                _ => (Token::Stray, 1),
            };
            let times = if token == Token::Wrapping { 0 } else { times };
            std::iter::repeat_n((&content[at..at + typed.len_utf8()], token), times)
        })
    }

    /// Adds the cells of `line` to `text`, or returns the first character that is not one.
    pub fn append<'l>(&self, line: &Line<'l>, text: &mut Vec<u8>) -> Result<(), &'l str> {
        let plain = |&byte: &u8| self.ascii.get(byte as usize) == Some(&Token::Cell(byte));
        if line.content.as_bytes().iter().all(plain) {
            text.extend_from_slice(line.content.as_bytes());
            return Ok(());
        }
        self.tokens(line).try_for_each(|(typed, token)| {
            let Token::Cell(cell) = token else { return Err(typed) };
            text.push(cell);
            Ok(())
        })
    }

    /// How many of the characters of `line` are cells, and how many it has besides wrapping.
    pub fn count_cells(&self, line: &Line) -> (usize, usize) {
        self.tokens(line)
            .fold((0, 0), |(cells, all), (_, token)| (cells + usize::from(token != Token::Stray), all + 1))
    }

    /// Whether `line` is a row, even a damaged one.
    pub fn resembles_row(&self, line: &Line) -> bool {
        let (cells, all) = self.count_cells(line);
        2 * cells > all
    }

    /// A damaged first row must be reported, not skipped as a title, so doubt goes to the map.
    pub fn kind_of(&self, line: &Line, next: Option<&Line>) -> LineKind {
        let (cells, all) = self.count_cells(line);
        let (next_cells, next_all) = next.map_or((0, 0), |next| self.count_cells(next));
        let next_is_alike = next_cells == next_all && next_all == all;
        match numbers_in(line.content) {
            // Where cells are digits, only its form tells a row from a header.
            Some(words) if cells == all => {
                let like_header = words.len() == self.format.header[0].len() && !is_padded(words[0]);
                let is_lone_cell = words == ["0"] && !self.format.header[0][0].can_read(0);
                if like_header && !is_lone_cell { LineKind::Prose } else { LineKind::Map }
            }
            Some(_) => LineKind::Prose,
            None if cells == all
                && next_is_alike
                && next.is_some_and(|next| numbers_in(next.content).is_none())
                && all > 0 =>
            {
                LineKind::Map
            }
            None if 2 * cells > all || (cells > 0 && next_is_alike) => LineKind::MaybeMap,
            None => LineKind::Prose,
        }
    }

    pub fn stray(&self, line: &Line, typed: &str) -> ReadError {
        let symbols = self.format.symbols.iter().filter(|symbol| *symbol.legal.end() > 0);
        let described: Vec<_> = symbols.map(|symbol| symbol.described()).collect();
        let span = line.span_of(typed);
        ReadError::new(
            ReadErrorKind::Character,
            text!(
                "{typed} is not a cell of this puzzle",
                "{typed} n'est pas une case de ce problème",
                typed = span.character()
            ),
            span,
            Text::new("expected a cell", "attendu : une case"),
            text!(
                "write one of {symbols}",
                "écrivez l'un de ces caractères : {symbols}",
                symbols = Text::join(&described, ", ")
            ),
        )
    }
}
