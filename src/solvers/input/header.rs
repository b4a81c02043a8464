//! What comes before the map: titles, then the header, and whether the map agrees with that header.

use super::lines::{Line, Lines, is_wrapping, unwrapped};
use super::{Field, Format, Note, ReadError, ReadErrorKind, Span};
use crate::solvers::grid::Size;
use crate::text::{Text, counted};

/// How many lines down a header is looked for.
const MOST_TITLES: usize = 200;

/// What a line near the top may be, to the code that reads the map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineKind {
    Prose,
    /// Like the first line of a map, unless a header follows.
    MaybeMap,
    /// Like the first line of a map, whatever follows.
    Map,
}

pub(crate) struct Header<'a> {
    format: &'a Format,
    /// A number for each field. Empty without a header.
    numbers: Vec<i64>,
    /// Where the sizes are written.
    sizes: Option<Span>,
    /// The first line of the map.
    pub first: Line<'a>,
    pub notes: Vec<Note>,
}

impl<'a> Header<'a> {
    /// Leaves `lines` at the first line of the map. `kind_of` sees a line and the next.
    pub fn read(
        format: &'a Format,
        lines: &mut Lines<'a>,
        kind_of: impl Fn(&Line, Option<&Line>) -> LineKind,
    ) -> Result<Self, ReadError> {
        let (titles, has_header) =
            count_titles(lines.clone(), kind_of).ok_or_else(|| no_map(format, lines.peek()))?;
        let mut titles: Vec<Line> = lines.by_ref().take(titles).collect();

        let (wanted, mut written) = (format.fields().count(), Vec::new());
        while let Some(line) = lines.peek().filter(|_| has_header && written.len() < wanted) {
            // A row of digits, such as 000, is not the rest of a header.
            let Some(words) =
                numbers_in(line.content).filter(|words| written.is_empty() || !is_padded(words[0]))
            else {
                break;
            };
            written.extend(words.into_iter().map(|word| (line, word)));
            lines.next();
        }
        // As in "Input: 7 3".
        if let Some(&title) = titles.last()
            && let Some(words) =
                title.content.rsplit_once([':', '=']).and_then(|(_, after)| numbers_in(after))
            && words.len() + written.len() == wanted
        {
            written.splice(0..0, words.into_iter().map(|word| (title, word)));
            titles.pop();
        }

        let mut notes = Vec::new();
        notes.extend(titles.first().map(|first| skipped(first, titles.len() - 1)));
        let numbers = interpret(format, &written, &mut notes)?;
        let sizes = span_of_sizes(format, &written);
        let Some(first) = lines.peek() else {
            let last = written.last().map(|(line, _)| line.end()).unwrap_or_else(Span::nowhere);
            return Err(ReadError::new(
                ReadErrorKind::Empty,
                Text::new("there is a header but no map", "il y a un en-tête mais pas de carte"),
                last,
                Text::new("expected the rows after this line", "attendu : la carte après cette ligne"),
                Text::new("paste the map under the header", "collez la carte sous l'en-tête"),
            ));
        };
        Ok(Self { format, numbers, sizes, first, notes })
    }

    /// The size that the header gives, if there is one.
    pub fn announced(&self) -> Option<Size> {
        self.sizes.as_ref().map(|_| self.format.announced(&self.numbers))
    }

    /// Adds the header's sizes to the places that an error shows.
    pub fn cite(&self, error: ReadError) -> ReadError {
        match &self.sizes {
            Some(span) => {
                error.and(span.clone(), Text::new("the size is given here", "la taille est donnée ici"))
            }
            None => error,
        }
    }

    /// Whether the header gives the sizes of `found` in the wrong order.
    fn is_swapped(&self, found: Size) -> bool {
        let mut sizes: Vec<_> = self.format.fields().filter_map(|field| field.of_size(found)).collect();
        sizes.reverse();
        let written = self.format.fields().zip(&self.numbers).filter(|(field, _)| field.is_size());
        sizes.len() == 2 && written.map(|(_, number)| number).eq(&sizes)
    }

    /// The size that the map should have, given that it seems to have the size `found`.
    pub fn expected(&mut self, found: Size) -> Size {
        let (line, message) = match (self.announced(), &self.sizes) {
            (Some(announced), Some(span)) if announced != found && self.is_swapped(found) => (
                span.line,
                text!(
                    "the sizes are swapped: read as `{sizes}`",
                    "les dimensions sont inversées : lues comme `{sizes}`",
                    sizes = self.sizes_of(found)
                ),
            ),
            (Some(announced), _) => return announced,
            (None, _) => (
                self.first.number,
                text!(
                    "no size line: took `{sizes}` from the map",
                    "la taille n'est pas donnée : `{sizes}` a été déduit de la carte",
                    sizes = self.sizes_of(found)
                ),
            ),
        };
        self.notes.push(Note::new(line, message));
        found
    }

    /// The sizes that a header would give for `size`, as in "5 3".
    pub fn sizes_of(&self, size: Size) -> Text {
        let sizes = self.format.fields().filter_map(|field| field.of_size(size));
        Text::same(sizes.map(|size| size.to_string()).collect::<Vec<_>>().join(" "))
    }

    /// The numbers that are not sizes.
    pub fn values(&self) -> Result<Vec<i64>, ReadError> {
        if self.sizes.is_some() {
            return Ok(self.format.values(&self.numbers));
        }
        let defaults = self.format.fields().filter(|field| !field.is_size()).map(|field| field.default);
        defaults.collect::<Option<_>>().ok_or_else(|| {
            let names = names(self.format);
            ReadError::new(
                ReadErrorKind::Header,
                Text::new("the header is missing", "il manque l'en-tête"),
                self.first.all(),
                text!("expected `{names}` before this row", "attendu : `{names}` avant cette ligne"),
                text!(
                    "write the numbers `{names}` above the map",
                    "écrivez les nombres `{names}` au-dessus de la carte"
                ),
            )
        })
    }

    /// The error for a map of the size `found`, where the header says otherwise. `span` is where they differ.
    pub fn mismatch(&self, found: Size, span: Span) -> ReadError {
        let announced = self.announced().unwrap_or(found);
        let other_lines = self.format.fields().find_map(|field| match field.meaning {
            super::Meaning::Height { other_lines } => Some(other_lines),
            _ => None,
        });
        let rows = |size: Size| counted(size.height.saturating_add(other_lines.unwrap_or(0)), "row", "ligne");
        let columns = |size: Size| counted(size.width, "column", "colonne");
        let (has, wanted) = match found.height == announced.height {
            true => (columns(found), columns(announced)),
            false => (rows(found), rows(announced)),
        };
        let mend = match (found.height.cmp(&announced.height), found.width < announced.width) {
            (std::cmp::Ordering::Less, _) => {
                Text::new("add the missing rows", "ajoutez les lignes manquantes")
            }
            (std::cmp::Ordering::Greater, _) => {
                Text::new("remove the extra rows", "retirez les lignes en trop")
            }
            (_, true) => Text::new("complete the rows", "complétez les lignes"),
            (_, false) => Text::new("shorten the rows", "raccourcissez les lignes"),
        };
        let help = match self.format.can_announce(found) {
            true => text!(
                "{mend}, or give the size as `{sizes}`",
                "{mend}, ou donnez la taille `{sizes}`",
                mend = mend,
                sizes = self.sizes_of(found)
            ),
            false => mend,
        };
        self.cite(ReadError::new(
            ReadErrorKind::Shape,
            text!(
                "the map has {has}, but the header says {wanted}",
                "la carte a {has}, mais l'en-tête annonce {wanted}",
                has = has,
                wanted = wanted
            ),
            span,
            text!("expected {wanted}", "attendu : {wanted}", wanted = wanted),
            help,
        ))
    }
}

/// How many lines to skip, and whether a header comes next. `None` if nothing looks like a puzzle.
fn count_titles(
    mut lines: Lines,
    kind_of: impl Fn(&Line, Option<&Line>) -> LineKind,
) -> Option<(usize, bool)> {
    let mut map_start = None;
    for index in 0..MOST_TITLES {
        let Some(line) = lines.next() else { break };
        match kind_of(&line, lines.peek().as_ref()) {
            LineKind::Map => return Some((map_start.unwrap_or(index), false)),
            _ if numbers_in(line.content).is_some() => return Some((index, true)),
            LineKind::MaybeMap => map_start = map_start.or(Some(index)),
            LineKind::Prose => {}
        }
    }
    map_start.map(|index| (index, false))
}

/// The words of a line that holds numbers alone, well formed or not: `5 3`, `"5","3"`, `5x3`, `-5 3.5`.
pub(crate) fn numbers_in(content: &str) -> Option<Vec<&str>> {
    const TOO_MANY: usize = 16;
    let words = unwrapped(content).split(|c| is_wrapping(c) || matches!(c, 'x' | '×' | '(' | ')'));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).take(TOO_MANY).collect();
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_number =
        |word: &&str| word.strip_prefix(['-', '+', '−']).unwrap_or(word).splitn(2, '.').all(is_digits);
    (!words.is_empty() && words.len() < TOO_MANY && words.iter().all(is_number)).then_some(words)
}

pub(crate) fn is_padded(number: &str) -> bool {
    number.starts_with("00")
}

type Written<'a> = (Line<'a>, &'a str);

/// A number for each field, or none at all.
fn interpret(format: &Format, written: &[Written], notes: &mut Vec<Note>) -> Result<Vec<i64>, ReadError> {
    let Some((last_line, _)) = written.last() else { return Ok(Vec::new()) };
    let wanted = format.fields().count();
    let required = format.fields().filter(|field| field.default.is_none()).count();
    if written.len() != wanted && written.len() != required {
        let names = names(format);
        let span = written.get(wanted).map_or_else(|| last_line.end(), |(line, word)| line.span_of(word));
        return Err(ReadError::new(
            ReadErrorKind::Header,
            text!(
                "the header has {found} instead of {wanted}",
                "l'en-tête contient {found} au lieu de {wanted}",
                found = counted(written.len(), "number", "nombre")
            ),
            span,
            text!("expected `{names}`", "attendu : `{names}`"),
            text!(
                "start the input with the numbers `{names}`",
                "commencez l'entrée par les nombres `{names}`"
            ),
        ));
    }
    let (complete, mut written) = (written.len() == wanted, written.iter());
    let mut numbers = Vec::new();
    for field in format.fields() {
        if let Some(default) = field.default.filter(|_| !complete) {
            let name = &field.name;
            let message = text!(
                "no `{name}` in the header: took {default}",
                "pas de `{name}` dans l'en-tête : {default} par défaut"
            );
            notes.push(Note::new(last_line.number, message));
            numbers.push(default);
        } else if let Some((line, word)) = written.next() {
            // Spreadsheets write 5 as 5.0.
            let whole = word
                .split_once('.')
                .filter(|(_, decimals)| *decimals == "0")
                .map_or(*word, |(whole, _)| whole);
            let number = whole.parse().ok().filter(|&number| field.can_read(number));
            numbers.push(number.ok_or_else(|| bad_number(field, line.span_of(word)))?);
        }
    }
    Ok(numbers)
}

fn span_of_sizes(format: &Format, written: &[Written]) -> Option<Span> {
    let complete = written.len() == format.fields().count();
    let fields = format.fields().filter(|field| complete || field.default.is_none());
    fields.zip(written).find(|(field, _)| field.is_size()).map(|(_, (line, _))| line.all())
}

fn bad_number(field: &Field, span: Span) -> ReadError {
    let (name, word) = (&field.name, span.words());
    let (least, most) = (field.readable.start(), field.readable.end());
    let (legal_least, legal_most) = (field.legal.start(), field.legal.end());
    let number = match field.must_be_even {
        true => Text::new("an even number", "un nombre pair"),
        false => Text::new("a whole number", "un nombre entier"),
    };
    let too_long = word.len() > 18 && !word.starts_with('-');
    let expected = match *most < i64::MAX || too_long {
        true => text!(
            "expected {number} from {least} to {most}",
            "attendu : {number} de {least} à {most}",
            number = number
        ),
        false => text!(
            "expected {number}, at least {least}",
            "attendu : {number}, au moins {least}",
            number = number
        ),
    };
    let message = text!("`{name}` cannot be {word}", "`{name}` ne peut pas valoir {word}");
    let help = text!(
        "correct this number; the statement requires {legal_least} ≤ {name} ≤ {legal_most}",
        "corrigez ce nombre ; l'énoncé impose {legal_least} ≤ {name} ≤ {legal_most}"
    );
    ReadError::new(ReadErrorKind::Header, message, span, expected, help)
}

fn skipped(first: &Line, more: usize) -> Note {
    let span = first.all();
    let title = span.words();
    let message = match more {
        0 => text!("skipped the title “{title}”", "titre « {title} » ignoré"),
        _ => text!(
            "skipped the title “{title}” and {more} after it",
            "titre « {title} » ignoré, ainsi que {more} à sa suite",
            more = counted(more, "line", "ligne")
        ),
    };
    Note::new(first.number, message)
}

fn no_map(format: &Format, first: Option<Line>) -> ReadError {
    let names = names(format);
    let message = match first {
        None => Text::new("the input is empty", "l'entrée est vide"),
        Some(_) => Text::new("there is no header and no map here", "il n'y a ici ni en-tête ni carte"),
    };
    ReadError::new(
        ReadErrorKind::Empty,
        message,
        first.map_or_else(Span::nowhere, |line| line.all()),
        text!("expected `{names}`, then the map", "attendu : `{names}`, puis la carte"),
        Text::new(
            "check that this is the right file, and that it was saved",
            "vérifiez que c'est le bon fichier et qu'il est enregistré",
        ),
    )
}

fn names(format: &Format) -> String {
    format.fields().map(|field| &*field.name).collect::<Vec<_>>().join(" ")
}
