//! The lenient reader of a grid: takes whatever has one clear meaning, and explains the rest.

use super::alphabet::{Alphabet, Token};
use super::header::Header;
use super::lines::{Line, Lines, unwrapped};
use super::{
    Board, Format, LONGEST_INPUT, Meaning, Note, Ragged, ReadError, ReadErrorKind, Reading, Span, Symbol,
    SymbolKind,
};
use crate::solvers::grid::{Cells, Size};
use crate::text::{Text, counted};

pub(super) fn read(format: &Format, input: &str, ragged: Ragged) -> Result<Reading<'static>, ReadError> {
    let cells = format.symbols.iter().flat_map(|symbol| symbol.characters.iter().copied());
    let (alphabet, mut lines) = (Alphabet::of(format), Lines::new(input).with_rows_of(cells));
    let header = Header::read(format, &mut lines, |line, next| alphabet.kind_of(line, next))?;
    let mut reader = Reader {
        format,
        alphabet,
        last: header.first,
        header,
        lines,
        text: Vec::new(),
        size: Size::default(),
    };
    let outcome = reader.finish(ragged);
    let (values, below) = outcome.map_err(|error| error.after_reading(reader.text.len()))?;
    reader.text.shrink_to_fit();
    let cells = Cells::from_text(reader.size, reader.text);
    Ok(Reading { board: Board { values, above: None, cells, below }, notes: reader.header.notes })
}

struct Reader<'a> {
    format: &'a Format,
    alphabet: Alphabet<'a>,
    header: Header<'a>,
    /// From the first row on. Errors walk these again to find their place.
    lines: Lines<'a>,
    last: Line<'a>,
    /// The rows so far, each with its line feed.
    text: Vec<u8>,
    /// The rows so far, and the longest of them.
    size: Size,
}

impl<'a> Reader<'a> {
    fn finish(&mut self, ragged: Ragged) -> Result<(Vec<i64>, Option<String>), ReadError> {
        let mut after = self.take_rows()?;
        let values = self.header.values()?;
        // A fault in the last line is a better guide than the row that it seems to leave missing.
        let below = self.take_last_line(&mut after);
        if self.size.height == 0 {
            return Err(self
                .alphabet
                .tokens(&self.last)
                .find(|(_, token)| *token == Token::Stray)
                .map_or_else(
                    || self.header.mismatch(self.size, self.last.all()),
                    |(typed, _)| self.alphabet.stray(&self.last, typed),
                ));
        }
        self.check_single_map()?;
        self.check_shape(ragged)?;
        self.check_markers()?;
        let below = below?;
        match after.find(|line| !unwrapped(line.content).is_empty()) {
            Some(extra) => Err(something_after(&extra)),
            None => Ok((values, below)),
        }
    }

    /// The lines that hold rows.
    fn rows(&self) -> impl Iterator<Item = Line<'a>> {
        self.lines.clone().filter(|line| self.alphabet.tokens(line).next().is_some()).take(self.size.height)
    }

    /// Returns the lines after the rows.
    fn take_rows(&mut self) -> Result<Lines<'a>, ReadError> {
        let mut lines = self.lines.clone();
        loop {
            let from_here = lines.clone();
            let Some(line) = lines.next() else { return Ok(lines) };
            let start = self.text.len();
            let stray = self.alphabet.append(&line, &mut self.text).err();
            let is_complete = self.header.announced().is_some_and(|size| self.size.height == size.height);
            let is_last_line = self.format.last_line.is_some() && self.choice(&line).is_some();
            if stray.is_some() || (is_last_line && is_complete) {
                let is_final = self.format.last_line.is_some() && lines.peek().is_none();
                let is_prose = (is_complete || is_final) && !self.alphabet.resembles_row(&line);
                if let Some(typed) = stray.filter(|_| !is_last_line && !is_prose) {
                    return Err(self.alphabet.stray(&line, typed));
                }
                self.text.truncate(start);
                return Ok(from_here);
            }
            // A line of brackets alone has no cells.
            if self.text.len() > start {
                self.size = Size::new(self.size.width.max(self.text.len() - start), self.size.height + 1);
                self.text.push(b'\n');
                self.last = line;
            }
        }
    }

    fn choice(&self, line: &Line) -> Option<&'a String> {
        let (choices, typed) = (&self.format.last_line.as_ref()?.choices, unwrapped(line.content));
        let exact = choices.iter().find(|choice| *choice == line.content || *choice == typed);
        exact.or_else(|| choices.iter().find(|choice| choice.eq_ignore_ascii_case(typed)))
    }

    fn take_last_line(&self, after: &mut Lines) -> Result<Option<String>, ReadError> {
        let Some(wanted) = &self.format.last_line else { return Ok(None) };
        let line = after.next();
        if let Some(choice) = line.and_then(|line| self.choice(&line)) {
            return Ok(Some(choice.clone()));
        }
        let choices: Vec<_> = wanted.choices.iter().take(8).map(|choice| format!("`{choice}`")).collect();
        let choices = Text::each(|lang| choices.join(lang.pick(" or ", " ou ")));
        let message = match line {
            Some(_) => text!(
                "the last line should give {name}",
                "la dernière ligne doit donner {name}",
                name = wanted.name
            ),
            None => text!(
                "the last line, which gives {name}, is missing",
                "il manque la dernière ligne, qui donne {name}",
                name = wanted.name
            ),
        };
        Err(ReadError::new(
            ReadErrorKind::LastLine,
            message,
            line.map_or_else(|| self.last.end(), |line| line.all()),
            text!("expected a line with {choices}", "attendu : une ligne avec {choices}", choices = choices),
            text!("end the input with {choices}", "terminez l'entrée par {choices}", choices = choices),
        ))
    }

    fn widths(&self) -> impl Iterator<Item = usize> {
        self.text.split_inclusive(|&byte| byte == b'\n').map(|row| row.len() - 1)
    }

    /// Without a header, only their spacing says that the rows belong together: a wider gap starts another map.
    fn check_single_map(&self) -> Result<(), ReadError> {
        if self.header.announced().is_some() {
            return Ok(());
        }
        let gaps =
            || self.rows().zip(self.rows().skip(1)).map(|(above, row)| (row.number - above.number, row));
        let usual = gaps().map(|(gap, _)| gap).min().unwrap_or(1);
        // The faces of a cube may be set apart.
        let has_faces =
            self.format.fields().any(|field| matches!(field.meaning, Meaning::Side { squares: 2.. }));
        let starts_a_face = |index: usize| has_faces && index.is_multiple_of(self.size.width);
        let mut second_map =
            (1..).zip(gaps()).filter(|&(index, (gap, _))| gap > usual && !starts_a_face(index));
        let Some((_, (_, row))) = second_map.next() else { return Ok(()) };
        Err(ReadError::new(
            ReadErrorKind::Shape,
            Text::new("a second map seems to start here", "une deuxième carte semble commencer ici"),
            row.all(),
            Text::new("expected one map", "attendu : une seule carte"),
            Text::new(
                "put each map in a file of its own; if this is all one map, remove the gap above this row",
                "mettez chaque carte dans son propre fichier ; s'il n'y en a qu'une, retirez ce qui sépare cette \
                 ligne de la précédente",
            ),
        ))
    }

    fn check_shape(&mut self, ragged: Ragged) -> Result<(), ReadError> {
        let is_even = self.size.width.checked_add(1).and_then(|stride| stride.checked_mul(self.size.height))
            == Some(self.text.len());
        let wall = self.format.first(SymbolKind::Wall).filter(|_| ragged == Ragged::Pad);
        if !is_even && wall.is_none() {
            return Err(self.uneven_rows(ragged));
        }
        let (found, expected) = (self.size, self.header.expected(self.size));
        if found.height != expected.height || (found.width != expected.width && wall.is_none()) {
            let span = match self.rows().nth(expected.height) {
                Some(extra) => extra.all(),
                None if found.height < expected.height => self.last.end(),
                None => {
                    self.first_cell_out_of_place(&self.rows().next().unwrap_or(self.last), expected.width)
                }
            };
            return Err(self.header.mismatch(found, span));
        }
        // A single square may be padded into a rectangle: nothing but its header needed it square.
        let is_one_square = self.format.fields().any(|field| field.meaning == Meaning::Side { squares: 1 });
        if !(self.format.can_announce(found) || (is_one_square && wall.is_some())) {
            return Err(self.impossible_size());
        }
        match wall {
            Some(wall) if !is_even || found != expected => self.pad(wall),
            _ => Ok(()),
        }
    }

    fn pad(&mut self, wall: u8) -> Result<(), ReadError> {
        let Size { width, height } = self.size;
        if (width + 1).saturating_mul(height) > LONGEST_INPUT {
            return Err(self.impossible_size());
        }
        let short = counted(self.widths().filter(|&length| length < width).count(), "short row", "ligne");
        let mut padded = Vec::with_capacity((width + 1) * height);
        for row in self.text.split(|&byte| byte == b'\n').take(height) {
            padded.extend(row.iter().copied().chain(std::iter::repeat(wall)).take(width));
            padded.push(b'\n');
        }
        self.text = padded;
        let wall = wall as char;
        let message = text!(
            "padded {short} with `{wall}`: the map is {width} wide, like its longest row",
            "ajout de `{wall}` au bout de {short} : la carte a pour largeur {width}, comme sa plus longue ligne",
            short = short
        );
        self.header.notes.push(Note::new(self.header.first.number, message));
        Ok(())
    }

    /// The first cell too many, or the end of a short row.
    fn first_cell_out_of_place(&self, line: &Line, width: usize) -> Span {
        self.alphabet.tokens(line).nth(width).map_or_else(|| line.end(), |(typed, _)| line.span_of(typed))
    }

    fn uneven_rows(&self, ragged: Ragged) -> ReadError {
        const SHOWN: usize = 8;
        // If no row has the announced width, the header is not the thing to measure them by.
        let announced =
            self.header.announced().map(|size| size.width).filter(|&width| self.widths().any(|w| w == width));
        let width = announced.or(self.widths().next()).unwrap_or(0);
        let odd_ones =
            || (1..).zip(self.rows().zip(self.widths())).filter(|(_, (_, length))| *length != width);
        let shown: Vec<_> = odd_ones().take(SHOWN).collect();
        let count = self.widths().filter(|&length| length != width).count();
        let numbers =
            shown.iter().map(|(index, _)| usize::to_string(index)).chain((count > SHOWN).then(|| "…".into()));
        let (numbers, cells) = (numbers.collect::<Vec<_>>().join(", "), counted(width, "cell", "case"));
        let message = match count {
            1 => {
                text!(
                    "row {numbers} does not have {cells}",
                    "la ligne {numbers} de la carte n'a pas {cells}",
                    cells = cells
                )
            }
            _ => text!(
                "rows {numbers} do not have {cells}",
                "les lignes {numbers} de la carte n'ont pas {cells}",
                cells = cells
            ),
        };
        let help = match ragged == Ragged::SuggestPad && self.format.first(SymbolKind::Wall).is_some() {
            true => Text::new(
                "give every row the same length, or use `--pad` to fill the short ones with walls",
                "donnez la même longueur à toutes les lignes, ou utilisez `--pad` pour compléter les plus courtes par des murs",
            ),
            false => {
                Text::new("give every row the same length", "donnez la même longueur à toutes les lignes")
            }
        };
        let mut spots = shown.iter().map(|(_, (line, length))| {
            let label = text!(
                "expected {cells}, found {length}",
                "attendu : {cells}, trouvé : {length}",
                cells = cells
            );
            (self.first_cell_out_of_place(line, width), label)
        });
        let (span, label) = spots.next().unwrap_or_else(|| (self.last.all(), Text::default()));
        spots
            .fold(ReadError::new(ReadErrorKind::Shape, message, span, label, help), |error, (span, label)| {
                error.and(span, label)
            })
    }

    fn impossible_size(&self) -> ReadError {
        let (columns, rows) =
            (counted(self.size.width, "column", "colonne"), counted(self.size.height, "row", "ligne"));
        ReadError::new(
            ReadErrorKind::Shape,
            text!(
                "a map of this puzzle cannot have {rows} and {columns}",
                "une carte de ce problème ne peut pas avoir {rows} et {columns}",
                rows = rows,
                columns = columns
            ),
            self.header.first.all(),
            Text::new("expected a map of another size", "attendu : une carte d'une autre taille"),
            Text::new(
                "check the rows against the format in the statement",
                "comparez les lignes au format de l'énoncé",
            ),
        )
    }

    fn check_markers(&mut self) -> Result<(), ReadError> {
        let mut counts = [0; 256];
        self.text.iter().for_each(|&cell| counts[cell as usize] += 1);
        for symbol in &self.format.symbols {
            if symbol.count_in(&counts) > *symbol.readable.end() {
                return Err(self.too_many(symbol));
            }
            let partner = symbol.needs.filter(|_| symbol.lacks_its_partner(&counts));
            let too_few = (symbol.count_in(&counts) < *symbol.readable.start()).then_some(symbol);
            if let Some(missing) = too_few.or(partner.and_then(|partner| self.format.symbol(partner))) {
                let (missing, least) = (missing.described(), *missing.readable.start().max(&1));
                return Err(ReadError::new(
                    ReadErrorKind::Marker,
                    text!("the map lacks {missing}", "il manque {missing} sur la carte", missing = missing),
                    self.header.first.all(),
                    text!(
                        "expected {least} in this row or below",
                        "attendu : {least} dans cette ligne ou plus bas"
                    ),
                    text!(
                        "put {missing} in place of a cell",
                        "mettez {missing} à la place d'une case",
                        missing = missing
                    ),
                ));
            }
        }
        Ok(())
    }

    fn too_many(&self, symbol: &Symbol) -> ReadError {
        let is_one = |token| matches!(token, Token::Cell(cell) if symbol.characters.contains(&cell));
        let place = |index| {
            let mut places = self.rows().flat_map(|line| {
                self.alphabet
                    .tokens(&line)
                    .filter(|&(_, token)| is_one(token))
                    .map(move |(typed, _)| (line, typed))
            });
            places.nth(index).map_or_else(|| self.last.all(), |(line, typed)| line.span_of(typed))
        };
        let (most, what) = (*symbol.readable.end(), symbol.described());
        ReadError::new(
            ReadErrorKind::Marker,
            text!("the map has too many {what}", "la carte a trop de {what}", what = what),
            place(most),
            text!("expected {most} at most", "attendu : {most} au plus"),
            Text::new("replace it with an ordinary cell", "remplacez-le par une case ordinaire"),
        )
        .and(place(0), Text::new("the first is here", "le premier est ici"))
    }
}

pub(crate) fn something_after(line: &Line) -> ReadError {
    ReadError::new(
        ReadErrorKind::LastLine,
        Text::new("there is more after the end of the input", "il reste du texte après la fin de l'entrée"),
        line.all(),
        Text::new("expected nothing more", "attendu : plus rien"),
        Text::new(
            "remove this line and those after it: a file holds one input",
            "retirez cette ligne et les suivantes : un fichier contient une seule entrée",
        ),
    )
}
