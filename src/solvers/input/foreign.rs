//! Faults of the whole file, which explain an error better than the first character that is out of place: a
//! word processor's document, line numbers, and the escapes of a web page.

use memchr::memmem;

use super::lines::{Line, Lines, is_blank};
use super::{ReadError, ReadErrorKind, Span, decode};
use crate::text::Text;

/// Longer texts are not mended and read a second time to prove a cause. Nobody pastes that much.
const LONGEST_PASTE: usize = 4 << 20;

const HTML_ESCAPES: [(&str, &str); 11] = [
    ("&gt;", ">"),
    ("&lt;", "<"),
    ("&#62;", ">"),
    ("&#60;", "<"),
    ("&#35;", "#"),
    ("&#124;", "|"),
    ("&nbsp;", " "),
    ("&#160;", " "),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&amp;", "&"),
];

/// Decodes `bytes` for `read`, and replaces its error with the deeper cause if there is one.
pub(crate) fn read_text<T>(
    bytes: &[u8],
    read: impl Fn(&str) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    if let Some(kind) = document_kind(bytes) {
        return Err(not_plain_text(&kind));
    }
    let text = decode(bytes);
    read(&text).map_err(|error| {
        let is_readable = |mended: &str| read(mended).is_ok();
        let cause = (text.len() <= LONGEST_PASTE)
            .then(|| line_numbers(&text, is_readable).or_else(|| html_escape(&text, &error, is_readable)));
        cause.flatten().unwrap_or(error)
    })
}

/// What a file is, if its first bytes show that it is not plain text.
fn document_kind(bytes: &[u8]) -> Option<Text> {
    const END_SEARCHED: usize = 64 << 10;
    // A zip lists its files at its end.
    let holds =
        |name: &[u8]| memmem::find(&bytes[bytes.len().saturating_sub(END_SEARCHED)..], name).is_some();
    let starts =
        |signature: &[u8]| bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).starts_with(signature);
    let is_zip = starts(b"PK\x03\x04");
    Some(match () {
        () if is_zip && holds(b"word/") => Text::new("a Word document (.docx)", "un document Word (.docx)"),
        () if is_zip && holds(b"xl/") => Text::new("an Excel workbook (.xlsx)", "un classeur Excel (.xlsx)"),
        () if is_zip && holds(b"content.xml") => {
            Text::new("a LibreOffice document (.odt, .ods)", "un document LibreOffice (.odt, .ods)")
        }
        () if is_zip => Text::new("a zip archive", "une archive zip"),
        () if starts(b"\xd0\xcf\x11\xe0") => {
            Text::new("an Office document (.doc, .xls)", "un document Office (.doc, .xls)")
        }
        () if starts(b"{\\rtf") => Text::new("an RTF document", "un document RTF"),
        () if starts(b"%PDF-") => Text::new("a PDF document", "un document PDF"),
        () if starts(b"\x1f\x8b") => Text::new("a gzip archive", "une archive gzip"),
        () if starts(b"\x89PNG") || starts(b"\xff\xd8\xff") => Text::new("a picture", "une image"),
        () => return None,
    })
}

fn not_plain_text(kind: &Text) -> ReadError {
    ReadError::new(
        ReadErrorKind::Empty,
        text!("this file is {kind}, not plain text", "ce fichier est {kind}, pas du texte brut", kind = kind),
        Span::nowhere(),
        Text::new("expected plain text", "attendu : du texte brut"),
        Text::new(
            "put the input in a plain text file (.txt), with Notepad or the editor that you write programs in",
            "mettez l'entrée dans un fichier texte (.txt), avec le Bloc-notes ou l'éditeur où vous programmez",
        ),
    )
    .about_the_file()
}

/// The number that opens a line as an editor or a forum shows it, its digits, and the rest of the line.
fn numbered<'a>(line: &Line<'a>) -> Option<(usize, &'a str, &'a str)> {
    let after = line.content.trim_start_matches(|character: char| character.is_ascii_digit());
    let digits = &line.content[..line.content.len() - after.len()];
    // A `.` or a `|` just after the number may also be the first cell: it is a separator only before a blank.
    let spaced = after.strip_prefix(['.', '|']).filter(|rest| rest.starts_with(is_blank));
    let rest = spaced.or(after.strip_prefix([':', ')'])).or(after.starts_with(is_blank).then_some(after))?;
    Some((digits.parse().ok()?, digits, rest.trim_start_matches(is_blank)))
}

/// Lines that count up, in a text that `is_readable` without their numbers.
fn line_numbers(text: &str, is_readable: impl Fn(&str) -> bool) -> Option<ReadError> {
    /// A title and a header may come before the numbered lines.
    const MOST_UNNUMBERED: usize = 4;
    let lines: Vec<Line> = Lines::new(text).collect();
    let number_on = |index: usize| Some(numbered(lines.get(index)?)?.0);
    let counts_up =
        |&index: &usize| number_on(index).is_some_and(|number| number.checked_add(1) == number_on(index + 1));
    // A margin such as `12 | ` leaves a bar before each line.
    let mended = |first: usize, bar: &str| -> String {
        let bare = lines.iter().enumerate().map(|(index, line)| match numbered(line) {
            Some((_, _, rest)) if index >= first => rest.strip_prefix(bar).unwrap_or(rest),
            _ => line.content,
        });
        bare.flat_map(|line| [line, "\n"]).collect()
    };
    let first = (0..=MOST_UNNUMBERED)
        .filter(counts_up)
        .find(|&first| ["", "|", "│"].iter().any(|bar| is_readable(&mended(first, bar))))?;
    let error = ReadError::new(
        ReadErrorKind::Character,
        Text::new("the lines are numbered", "les lignes sont numérotées"),
        lines[first].span_of(numbered(&lines[first])?.1),
        Text::new("expected no line number", "attendu : une ligne sans numéro"),
        Text::new(
            "remove the number that starts each line, or copy the input again without them",
            "retirez le numéro au début de chaque ligne, ou recopiez l'entrée sans les numéros",
        ),
    );
    Some(error.about_the_file())
}

/// An escape on the line of `error`, or anywhere in a text that `is_readable` without them.
fn html_escape(text: &str, error: &ReadError, is_readable: impl Fn(&str) -> bool) -> Option<ReadError> {
    let mut found = Lines::new(text).filter(|line| line.content.contains('&')).filter_map(|line| {
        let escapes = HTML_ESCAPES.iter().filter_map(|&pair| Some((line.content.find(pair.0)?, pair)));
        escapes.min().map(|(start, pair)| (line, start, pair))
    });
    let mended =
        || HTML_ESCAPES.iter().fold(text.to_owned(), |text, (escape, plain)| text.replace(escape, plain));
    let on_the_line = found.clone().find(|(line, ..)| line.number == error.line());
    let (line, start, (escape, plain)) =
        on_the_line.or_else(|| found.next().filter(|_| is_readable(&mended())))?;
    let error = ReadError::new(
        ReadErrorKind::Character,
        text!(
            "`{escape}` is how the source of a web page writes `{plain}`",
            "`{escape}` est la façon d'écrire `{plain}` dans le code d'une page web"
        ),
        line.span_of(&line.content[start..start + escape.len()]),
        text!("expected `{plain}`", "attendu : `{plain}`"),
        text!(
            "replace each `{escape}` with `{plain}`, or copy the input from the page as the browser shows it",
            "remplacez chaque `{escape}` par `{plain}`, ou copiez l'entrée depuis la page affichée par le navigateur"
        ),
    );
    Some(error.about_the_file())
}
