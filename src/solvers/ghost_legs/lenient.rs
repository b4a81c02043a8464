//! The lenient reader of a ladder.
//!
//! Only the order of legs and dashes counts, not the spaces between them, which editors and web pages
//! change freely. Labels can be anything, quotes and digits included, so they are read as they stand
//! before anything is taken for wrapping.

use super::format::{BETWEEN_LABELS, FORMAT, LEG, PITCH, width_of};
use crate::solvers::grid::{Cells, Size};
use crate::solvers::input::header::{Header, LineKind, numbers_in};
use crate::solvers::input::lines::{Line, Lines, is_blank, is_quote, is_wrapping, unwrapped};
use crate::solvers::input::{Board, ReadError, ReadErrorKind, Reading, Span};
use crate::text::{Text, counted};

pub fn read(input: &str) -> Result<Reading<'static>, ReadError> {
    let mut lines = Lines::new(input);
    let mut header = Header::read(&FORMAT, &mut lines, kind_of)?;
    let mut rows = Vec::new();
    let board = read_lines(&mut header, lines, &mut rows).map_err(|error| error.after_reading(rows.len()))?;
    Ok(Reading { board, notes: header.notes })
}

fn read_lines(header: &mut Header, lines: Lines, rows: &mut Vec<u8>) -> Result<Board<'static>, ReadError> {
    let top = header.first;
    // A list in a program's source closes with a bracket on a line of its own.
    let is_listed = top.content.len() > 1 && top.content.ends_with(',');
    let mut lines =
        lines.skip(1).filter(|line| !is_listed || !["]", "];", "}", "};"].contains(&line.content));
    let Some(mut last) = lines.next() else {
        return Err(labels_missing(top.end()));
    };
    let legs = match lines.clone().next() {
        Some(_) => last.content.bytes().filter(|&byte| byte == LEG).count().max(1),
        None => words(top.content).count(),
    };
    // The labels are a better guide than a first row which may itself be the damaged one.
    let announced = header.announced().map(|size| size.width.div_ceil(PITCH));
    let legs = announced.filter(|&legs| labels(&top, legs).is_ok()).unwrap_or(legs);
    let above = labels(&top, legs)?;

    let mut height = 0;
    for next in lines {
        if !is_row(&last)
            && header.announced().map_or(!is_row(&next), |size| size.height == height)
            && labels(&last, legs).is_ok()
        {
            return Err(crate::solvers::input::something_after(&next));
        }
        append_row(&last, legs, rows)?;
        (last, height) = (next, height + 1);
    }
    let found = Size::new(width_of(legs), height);
    let fits = header.expected(found) == found;
    if is_row(&last) && (!fits || header.announced().is_none()) {
        return Err(labels_missing(last.end()));
    }
    let below = labels(&last, legs)?;
    if !fits {
        return Err(header.mismatch(found, last.all()));
    }
    rows.shrink_to_fit();
    let cells = Cells::from_text(found, std::mem::take(rows));
    Ok(Board { values: Vec::new(), above: Some(above), cells, below: Some(below) })
}

/// The map starts on the line before the first row, unless that line is a header.
fn kind_of(line: &Line, next: Option<&Line>) -> LineKind {
    let is_spaced_like_labels = |count| unwrapped(line.content).chars().count() == width_of(count);
    let is_header = numbers_in(line.content).is_some_and(|words| {
        words.iter().any(|word| word.len() > 1) || (words.len() <= 2 && !is_spaced_like_labels(words.len()))
    });
    if next.is_some_and(is_row) && !is_header { LineKind::Map } else { LineKind::Prose }
}

fn is_row(line: &Line) -> bool {
    let content = unwrapped(line.content);
    content.starts_with('|')
        && content.chars().all(|typed| typed == '|' || is_blank(typed) || dashes_in(typed) > 0)
}

/// Word processors turn two hyphens into one long dash.
fn dashes_in(typed: char) -> usize {
    match typed {
        '-' | '‐' | '‑' | '−' => 1,
        '–' | '—' => 2,
        _ => 0,
    }
}

fn append_row(line: &Line, legs: usize, rows: &mut Vec<u8>) -> Result<(), ReadError> {
    let content = line.content;
    let (mut seen, mut dashes, mut gap_start, mut was_joined) = (0, 0, 0, false);
    for (at, typed) in content.char_indices() {
        let here = || line.span_of(&content[at..at + typed.len_utf8()]);
        match typed {
            ' ' => {}
            '|' if seen == legs => return Err(wrong_count(here(), legs, "leg", "montant")),
            '|' => {
                let gap = || line.span_of(content[gap_start..at].trim_matches(is_blank));
                match dashes {
                    0 if seen == 0 => rows.push(LEG),
                    0 => rows.extend_from_slice(b"  |"),
                    2 if was_joined => return Err(touching(gap())),
                    2 => rows.extend_from_slice(b"--|"),
                    _ => return Err(bad_connector(gap())),
                }
                (seen, was_joined, dashes, gap_start) = (seen + 1, dashes > 0, 0, at + 1);
            }
            _ if dashes_in(typed) > 0 && (1..legs).contains(&seen) => dashes += dashes_in(typed),
            _ if dashes_in(typed) > 0 => return Err(bad_connector(here())),
            _ if is_blank(typed) || (is_wrapping(typed) && !(1..legs).contains(&seen)) => {}
            _ => return Err(stray(here())),
        }
    }
    if seen < legs {
        return Err(wrong_count(line.end(), legs, "leg", "montant"));
    }
    rows.push(b'\n');
    Ok(())
}

fn words(content: &str) -> impl Iterator<Item = &str> + Clone {
    content.split(is_blank).filter(|word| !word.is_empty())
}

/// One character, with any accents that follow it.
fn is_label(word: &str) -> bool {
    let mut characters = word.chars();
    characters.next().is_some_and(|first| first != '\u{fffd}' && first != '\0')
        && characters.all(|mark| matches!(mark, '\u{300}'..='\u{36f}' | '\u{fe0f}'))
}

/// The labels of `line`, two spaces apart.
fn labels(line: &Line, legs: usize) -> Result<String, ReadError> {
    let whole = line.content;
    let listed = whole.strip_suffix([',', ';']).unwrap_or(whole);
    let [unopened, unclosed] = [listed.strip_prefix(is_quote), listed.strip_suffix(is_quote)];
    let unquoted = unopened.and_then(|rest| rest.strip_suffix(is_quote));
    let readings = [Some(whole), unquoted, unopened, unclosed, Some(unwrapped(whole))];
    let fits = |reading: &&str| words(reading).all(is_label) && words(reading).count() == legs;
    if let Some(reading) = readings.into_iter().flatten().find(fits) {
        let mut spaced = String::with_capacity(reading.len());
        for label in words(reading) {
            spaced.extend([if spaced.is_empty() { "" } else { BETWEEN_LABELS }, label]);
        }
        return Ok(spaced);
    }
    let mut written = words(unquoted.unwrap_or(whole));
    Err(match written.clone().find(|word| !is_label(word)) {
        Some(word) => ReadError::new(
            ReadErrorKind::Character,
            text!(
                "`{word}` is not a label",
                "`{word}` n'est pas une étiquette",
                word = Text::same(line.span_of(word).words())
            ),
            line.span_of(word),
            Text::new("expected one character", "attendu : un seul caractère"),
            Text::new(
                "write one character for each leg, two spaces apart",
                "écrivez un caractère par montant, séparés par deux espaces",
            ),
        ),
        None => wrong_count(
            written.nth(legs).map_or_else(|| line.end(), |word| line.span_of(word)),
            legs,
            "label",
            "étiquette",
        ),
    })
}

fn wrong_count(span: Span, legs: usize, en: &str, fr: &str) -> ReadError {
    let wanted = counted(legs, en, fr);
    ReadError::new(
        ReadErrorKind::Shape,
        text!("this line does not have {wanted}", "cette ligne n'a pas {wanted}", wanted = wanted),
        span,
        text!("expected {wanted}", "attendu : {wanted}", wanted = wanted),
        Text::new(
            "give each leg a label at both ends, and a `|` on every row",
            "donnez à chaque montant une étiquette à chaque bout et un `|` par ligne",
        ),
    )
}

fn labels_missing(span: Span) -> ReadError {
    ReadError::new(
        ReadErrorKind::LastLine,
        Text::new("the bottom labels are missing", "il manque les étiquettes du bas"),
        span,
        Text::new("expected more after this line", "attendu : une suite à cette ligne"),
        Text::new("end the ladder with a line of labels", "terminez l'échelle par une ligne d'étiquettes"),
    )
}

fn stray(span: Span) -> ReadError {
    ReadError::new(
        ReadErrorKind::Character,
        text!(
            "{typed} is not part of a ladder",
            "{typed} ne fait pas partie d'une échelle",
            typed = span.character()
        ),
        span,
        Text::new("expected `|`, `--` or a space", "attendu : `|`, `--` ou une espace"),
        Text::new(
            "between two legs, write `--` or two spaces",
            "entre deux montants, écrivez `--` ou deux espaces",
        ),
    )
}

fn bad_connector(span: Span) -> ReadError {
    ReadError::new(
        ReadErrorKind::Character,
        Text::new("this is not a connector", "ceci n'est pas un barreau"),
        span,
        Text::new("expected `--` between two legs", "attendu : `--` entre deux montants"),
        Text::new("write exactly two dashes, or none", "écrivez exactement deux tirets, ou aucun"),
    )
}

fn touching(span: Span) -> ReadError {
    ReadError::new(
        ReadErrorKind::Character,
        Text::new("two connectors touch the same leg", "deux barreaux touchent le même montant"),
        span,
        Text::new("expected two spaces", "attendu : deux espaces"),
        Text::new("move one of them to a line of its own", "déplacez l'un des deux sur une autre ligne"),
    )
}
