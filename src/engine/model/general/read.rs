//! From text to an [`Input`], in one pass.
//!
//! Spaces and empty lines are forgiven. A value on the wrong line is not, since a program that reads line by
//! line would then be blamed for it. Bounds are left to `validate`.

use std::borrow::Cow;

use super::error::{FormatError, refuse};
use super::input::{At, Input};
use super::schema::{AxisId, Block, Domain, End, Item, MOST_VALUES, Schema, Variable, VariableId};
use crate::solvers::input::lines::is_blank;
use crate::solvers::input::{ReadError, ReadErrorKind, Span, decode_document};
use crate::text::{Text, counted, printable};

type Result<T> = std::result::Result<T, ReadError>;

/// A file without what editors, web pages and forums add to it. Lines keep their numbers.
pub fn cleaned(bytes: &[u8]) -> String {
    let text = decode_document(bytes);
    let plain = |character: char| match character {
        '\u{85}' | '\u{2028}' | '\u{2029}' | '\x0b' => Some('\n'),
        '\n' | '\t' => Some(character),
        '−' | '–' => Some('-'),
        _ if character.is_whitespace() => Some(' '),
        _ => (!is_blank(character)).then_some(character),
    };
    let text: Cow<str> = if text.is_ascii() { text.into() } else { text.chars().filter_map(plain).collect() };
    match text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```")?.split_once('\n')) {
        Some((_, fenced)) => {
            let above = text.chars().take_while(|character| *character != '`').filter(|&c| c == '\n').count();
            "\n".repeat(above + 1) + fenced
        }
        None => text.into_owned(),
    }
}

pub fn read<'a>(schema: &'a Schema, text: &str) -> Result<Input<'a>> {
    let lines: Vec<_> = text.lines().collect();
    let fuel = text.len() + MOST_VALUES as usize;
    let mut reader = Reader { input: Input::empty(schema), schema, lines, next: 0, line: "", rest: "", fuel };
    reader.blocks(&schema.layout, At::ROOT)?;
    if reader.open_next_line() {
        return Err(reader.error(
            ReadErrorKind::Shape,
            reader.rest.trim(),
            Text::new(
                "there is more after the end of the input",
                "il reste du texte après la fin de l'entrée",
            ),
            Text::new("expected nothing more", "attendu : plus rien"),
        ));
    }
    Ok(reader.input)
}

/// Refuses a format whose inputs do not tell where a repeat ends, given one of them and its text.
pub fn check_reads_back(input: &Input, text: &str) -> std::result::Result<(), FormatError> {
    let schema = input.schema;
    if read(schema, text).is_ok_and(|again| again.ends == input.ends) {
        return Ok(());
    }
    let open = (1..schema.axes.len()).find(|&axis| schema.unwritten_count(axis).is_some());
    refuse!(
        open.map_or(1, |axis| schema.axes[axis].line),
        "nothing in an input tells where this ends",
        "rien dans une entrée n'indique où cette partie se termine",
        "read its count on an earlier line, put it last, or follow it with an empty line, written `\"\"`",
        "lisez sa taille sur une ligne précédente, placez-le en dernier, ou faites-le suivre d'une ligne vide, notée `\"\"`",
    )
}

struct Reader<'a, 't> {
    schema: &'a Schema,
    input: Input<'a>,
    lines: Vec<&'t str>,
    /// The index of the line after `line`.
    next: usize,
    line: &'t str,
    /// What is left of `line`.
    rest: &'t str,
    /// How many more items may be read. Empty ones take no text, so the text alone is no limit.
    fuel: usize,
}

impl<'t> Reader<'_, 't> {
    fn blocks(&mut self, blocks: &[Block], at: At) -> Result<()> {
        for block in blocks {
            match block {
                Block::Line(items) => self.line(items, at)?,
                Block::Repeat { axis, end, body } => self.repeat(*axis, end, body, at)?,
                Block::Choice { tag, lines } => {
                    self.open_next_line();
                    self.item(&Item::Value(*tag), at)?;
                    self.items(&lines[self.input.columns[*tag][at.index] as usize], at)?;
                    self.fill_absent(*tag, at);
                }
            }
        }
        Ok(())
    }

    fn repeat(&mut self, axis: AxisId, end: &End, body: &[Block], at: At) -> Result<()> {
        let is_over = |reader: &Self, done: usize| {
            let mut ahead = reader.lines.iter().skip(reader.next).map(|line| line.trim());
            match end {
                End::EmptyLine if reader.starts_with_spaces(body) => {
                    reader.lines.get(reader.next).is_none_or(|line| line.is_empty())
                }
                End::EmptyLine if done > 0 => ahead.next().is_none_or(str::is_empty),
                End::EmptyLine | End::Input => ahead.all(str::is_empty),
                End::Sentinel(last) => ahead
                    .find(|line| !line.is_empty())
                    .is_none_or(|line| line.split_whitespace().eq(last.split_whitespace())),
            }
        };
        let (start, turns): (_, Vec<_>) =
            (self.input.start(axis, at.index), self.schema.turns_of(axis).collect());
        self.each_item(axis, at, is_over, |reader, at| {
            for &turn in &turns {
                let column = &mut reader.input.columns[turn];
                column.extend((column.len() == at.index).then_some((at.index - start + 1) as i64));
            }
            reader.blocks(body, at)
        })?;
        // A grid without a row says nothing of its width.
        for width in self.schema.children(axis).filter_map(|child| self.schema.unwritten_count(child)) {
            if self.schema.variables[width].axis == at.axis && self.input.columns[width].len() == at.index {
                self.input.columns[width].push(self.schema.variables[width].simplest());
            }
        }
        match end {
            End::Sentinel(last) => self.line(
                &last.split_whitespace().map(|word| Item::Literal(word.into())).collect::<Vec<_>>(),
                at,
            ),
            _ => Ok(()),
        }
    }

    /// Reads the items of `axis` within `at`. If their count is still unknown, `is_over` finds it.
    fn each_item(
        &mut self,
        axis: AxisId,
        at: At,
        is_over: impl Fn(&Self, usize) -> bool,
        mut read_item: impl FnMut(&mut Self, At) -> Result<()>,
    ) -> Result<()> {
        let (start, mut done) = (self.input.start(axis, at.index), 0);
        let mut count = self.count(axis, at)?;
        while count.map_or_else(|| !is_over(self, done), |count| done < count) {
            self.fuel = self.fuel.checked_sub(1).ok_or_else(|| self.impossible_count(axis))?;
            read_item(self, At { axis, index: start + done })?;
            done += 1;
            // The first row of a square tells how many there are.
            if count.is_none() {
                count = self.count(axis, at)?;
            }
        }
        if let (None, Some(unwritten)) = (count, self.schema.unwritten_count(axis)) {
            self.input.columns[unwritten].push(done as i64);
        } else if count != Some(done) {
            return Err(self.impossible_count(axis));
        }
        if self.input.ends[axis].len() == at.index {
            self.input.ends[axis].push(start + done);
        }
        Ok(())
    }

    /// `None` if it is to be found from the text.
    fn count(&self, axis: AxisId, at: At) -> Result<Option<usize>> {
        match self.input.count(axis, at.index) {
            None if self.schema.unwritten_count(axis).is_none() => Err(self.impossible_count(axis)),
            count => Ok(count),
        }
    }

    fn line(&mut self, items: &[Item], at: At) -> Result<()> {
        let length = |item: &Item| match *item {
            Item::List(axis, _) => Some((axis, self.input.count(axis, at.index))),
            Item::Word(id) => {
                let axis = self.schema.variables[id].axis;
                Some((axis, self.input.count(axis, at.index)))
            }
            _ => None,
        };
        let is_empty = items.iter().all(|item| matches!(length(item), Some((_, Some(0)))));
        let may_be_empty = items.iter().all(|item| match length(item) {
            Some((axis, None)) => {
                self.schema.range_of(&self.schema.axes[axis].count).low <= 0 || self.may_be_blank(item)
            }
            Some((_, Some(count))) => count == 0 || self.holds_spaces(item),
            None => false,
        });
        let is_next_empty = self.lines.get(self.next).is_none_or(|line| line.trim().is_empty());
        if may_be_empty && is_next_empty {
            self.open_line();
        } else if !is_empty {
            self.open_next_line();
        }
        self.items(items, at)
    }

    fn items(&mut self, items: &[Item], at: At) -> Result<()> {
        items.iter().try_for_each(|item| self.item(item, at))?;
        match self.token() {
            "" => Ok(()),
            extra => Err(self.error(
                ReadErrorKind::Shape,
                extra,
                Text::new("this line has too many values", "cette ligne a trop de valeurs"),
                Text::new("expected the end of the line", "attendu : la fin de la ligne"),
            )),
        }
    }

    fn item(&mut self, item: &Item, at: At) -> Result<()> {
        match item {
            Item::Literal(word) => match self.token() {
                token if token == word => Ok(()),
                token => Err(self.unexpected(token, &Text::same(format!("`{word}`")))),
            },
            Item::Value(id) => {
                let (token, variable) = (self.token(), &self.schema.variables[*id]);
                let value = value_of(variable, token).ok_or_else(|| self.wrong_value(variable, token))?;
                self.input.columns[*id].push(value);
                Ok(())
            }
            Item::List(axis, item) => {
                let is_over = |reader: &Self, _| reader.rest.trim_start().is_empty();
                self.each_item(*axis, at, is_over, |reader, at| reader.item(item, at))
            }
            Item::Word(id) => self.word(*id, self.holds_spaces(item), at),
        }
    }

    fn word(&mut self, id: VariableId, holds_spaces: bool, at: At) -> Result<()> {
        let variable = &self.schema.variables[id];
        let mut count = self.count(variable.axis, at)?;
        let word = match count {
            Some(0) => &self.rest[..0],
            _ if !holds_spaces => self.token(),
            None if !variable.is_grid => self.take_rest().trim(),
            _ if self.rest.len() == self.line.len() => self.take_rest().trim_end(),
            _ => self.take_rest().get(1..).unwrap_or_default().trim_end(),
        };
        if holds_spaces && variable.is_grid && count.is_none() {
            // Editors drop the spaces at the ends of rows, so only the longest tells the width.
            let rows = self.lines.iter().skip(self.next.saturating_sub(1)).take_while(|row| !row.is_empty());
            count = rows.map(|row| row.len()).max();
        }
        let count = count.unwrap_or(word.len());
        let alphabet = variable.alphabet().unwrap_or_default();
        let index_of = |letter: char| alphabet.iter().position(|&known| char::from(known) == letter);
        for (offset, letter) in word.char_indices() {
            let unexpected =
                || self.unexpected(&word[offset..offset + letter.len_utf8()], &expected(variable));
            let index = index_of(letter).ok_or_else(unexpected)?;
            self.input.columns[id].push(index as i64);
        }
        let is_missing = self.next > self.lines.len() && count > 0;
        match (count.checked_sub(word.len()), index_of(' ')) {
            (Some(0), _) => {}
            (Some(lost), Some(space)) if lost <= self.fuel && !is_missing => {
                self.fuel -= lost;
                self.input.columns[id].extend(std::iter::repeat_n(space as i64, lost));
            }
            _ => return Err(self.wrong_length(variable, word, count)),
        }
        self.each_item(variable.axis, at, |_, done| done == count, |_, _| Ok(()))
    }

    /// Gives a stand-in to each variable and list of the lines that were not chosen.
    fn fill_absent(&mut self, tag: VariableId, at: At) {
        for (variable, column) in self.schema.variables.iter().zip(&mut self.input.columns) {
            if variable.guard.is_some_and(|guard| guard.tag == tag) && column.len() == at.index {
                column.push(variable.simplest());
            }
        }
        for (axis, ends) in self.schema.axes.iter().zip(&mut self.input.ends) {
            if axis.guard.is_some_and(|guard| guard.tag == tag) && ends.len() == at.index {
                ends.push(ends.last().copied().unwrap_or(0));
            }
        }
    }

    fn holds_spaces(&self, item: &Item) -> bool {
        matches!(*item, Item::Word(id) if self.schema.variables[id].alphabet().is_some_and(|all| all.contains(&b' ')))
    }

    /// A row may be all spaces, which a sentence may not.
    fn may_be_blank(&self, item: &Item) -> bool {
        self.holds_spaces(item) && matches!(*item, Item::Word(id) if self.schema.variables[id].is_grid)
    }

    fn starts_with_spaces(&self, body: &[Block]) -> bool {
        matches!(body, [Block::Line(items), ..] if items.first().is_some_and(|item| self.holds_spaces(item)))
    }

    /// Past the end of the text, lines are empty.
    fn open_line(&mut self) {
        self.line = self.lines.get(self.next).copied().unwrap_or_default();
        (self.rest, self.next) = (self.line, (self.next + 1).min(self.lines.len() + 1));
    }

    /// Skips empty lines, and says whether there is another.
    fn open_next_line(&mut self) -> bool {
        self.open_line();
        while self.next <= self.lines.len() && self.line.trim_start().is_empty() {
            self.open_line();
        }
        self.next <= self.lines.len()
    }

    /// Empty at the end of the line.
    fn token(&mut self) -> &'t str {
        let rest = self.rest.trim_ascii_start();
        let token;
        (token, self.rest) =
            rest.split_at(rest.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(rest.len()));
        token
    }

    fn take_rest(&mut self) -> &'t str {
        let rest;
        (rest, self.rest) = self.rest.split_at(self.rest.len());
        rest
    }

    /// `part` is a slice of the current line.
    fn error(&self, kind: ReadErrorKind, part: &str, message: Text, label: Text) -> ReadError {
        let span = if self.next > self.lines.len() {
            let last = self.lines.iter().rposition(|line| !line.trim().is_empty());
            let line = last.map_or("", |last| self.lines[last]);
            Span::new(last.unwrap_or(0) + 1, line, line.len()..line.len())
        } else {
            let start =
                (part.as_ptr() as usize).wrapping_sub(self.line.as_ptr() as usize).min(self.line.len());
            Span::new(self.next.max(1), self.line, start..(start + part.len()).min(self.line.len()))
        };
        let help = Text::new(
            "compare this line, and the counts above it, with the format",
            "comparez cette ligne, et les nombres qui la précèdent, avec le format",
        );
        ReadError::new(kind, message, span, label, help)
    }

    fn unexpected(&self, token: &str, wanted: &Text) -> ReadError {
        let found = printable(&token.chars().take(24).collect::<String>());
        let (kind, message) = match token {
            "" if self.lines.iter().all(|line| line.trim().is_empty()) => {
                (ReadErrorKind::Empty, Text::new("the input is empty", "l'entrée est vide"))
            }
            "" if self.next > self.lines.len() => (
                ReadErrorKind::Shape,
                text!(
                    "the input ends before {wanted}",
                    "l'entrée se termine avant {wanted}",
                    wanted = wanted
                ),
            ),
            "" => (
                ReadErrorKind::Shape,
                text!(
                    "this line ends before {wanted}",
                    "cette ligne se termine avant {wanted}",
                    wanted = wanted
                ),
            ),
            _ => (
                ReadErrorKind::Character,
                text!("`{found}` is not {wanted}", "`{found}` n'est pas {wanted}", wanted = wanted),
            ),
        };
        self.error(kind, token, message, text!("expected {wanted}", "attendu : {wanted}", wanted = wanted))
    }

    /// `007` and a number of thirty digits are integers to anyone, so the error says what else is wrong.
    fn wrong_value(&self, variable: &Variable, token: &str) -> ReadError {
        let (name, digits) = (&variable.name, token.strip_prefix('-').unwrap_or(token));
        let is_an_integer = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let wanted =
            match (is_an_integer && variable.is_a_number(), variable.decimals(), token.starts_with('0')) {
                (true, 0, true) => text!(
                    "an integer for `{name}` without leading zeros",
                    "un entier sans zéro en tête pour `{name}`"
                ),
                (true, 0, false) => {
                    text!("a 64-bit integer for `{name}`", "un entier de 64 bits pour `{name}`")
                }
                _ => expected(variable),
            };
        self.unexpected(token, &wanted)
    }

    fn wrong_length(&self, variable: &Variable, word: &str, count: usize) -> ReadError {
        if word.is_empty() {
            return self.unexpected(word, &expected(variable));
        }
        let (name, characters) = (&variable.name, |count| counted(count, "character", "caractère"));
        let message = text!(
            "`{name}` has {found} here, instead of {count}",
            "`{name}` a ici {found}, au lieu de {count}",
            found = characters(word.len())
        );
        let label = text!("expected {all}", "attendu : {all}", all = characters(count));
        self.error(ReadErrorKind::Shape, word, message, label)
    }

    fn impossible_count(&self, axis: AxisId) -> ReadError {
        let layout = printable(self.schema.line(self.schema.axes[axis].line));
        self.error(
            ReadErrorKind::Header,
            self.line.trim(),
            text!(
                "the count of `{layout}` is impossible",
                "le nombre d'éléments de `{layout}` est impossible"
            ),
            Text::new(
                "expected a count that matches what follows",
                "attendu : un nombre qui correspond à la suite",
            ),
        )
    }
}

fn value_of(variable: &Variable, token: &str) -> Option<i64> {
    match &variable.domain {
        Domain::Character { alphabet, .. } => {
            alphabet.iter().position(|&known| token.as_bytes() == [known])?.try_into().ok()
        }
        Domain::Word(words) => words.iter().position(|word| word == token)?.try_into().ok(),
        &Domain::Real { decimals, .. } => {
            let (whole, fraction) = token.split_once(['.', ',']).unwrap_or((token, ""));
            let (fraction, width) = (fraction.trim_end_matches('0'), decimals as usize);
            let has_digits = token.bytes().any(|byte| byte.is_ascii_digit());
            let is_sound =
                has_digits && fraction.len() <= width && fraction.bytes().all(|byte| byte.is_ascii_digit());
            format!("{whole}{fraction:0<width$}").parse().ok().filter(|_| is_sound)
        }
        // `007` is likelier a word of digits, which writing it back as `7` would spoil.
        _ if token.len() > 1 && token.starts_with('0') => None,
        _ => token.parse().ok(),
    }
}

fn expected(variable: &Variable) -> Text {
    let name = &variable.name;
    match &variable.domain {
        Domain::Character { alphabet, .. } => {
            let all = String::from_utf8_lossy(alphabet);
            text!("a character of `{name}`, among \"{all}\"", "un caractère de `{name}`, parmi \"{all}\"")
        }
        Domain::Word(words) => {
            let all = printable(&words.join("`, `"));
            text!("one of `{all}`", "l'une des valeurs `{all}`")
        }
        Domain::Real { decimals, .. } => text!(
            "a number for `{name}`, with at most {most}",
            "un nombre pour `{name}`, avec au plus {most}",
            most = counted(*decimals as usize, "decimal", "décimale")
        ),
        _ => text!("an integer for `{name}`", "un entier pour `{name}`"),
    }
}
