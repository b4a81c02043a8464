//! An input as a judge writes it: single spaces, and a line feed after each line.

use std::fmt::Write;

use super::input::{At, Input};
use super::schema::{Block, Domain, End, Item, Variable, VariableId};

pub fn write(input: &Input) -> String {
    Writer::run(input, None).text
}

/// The line, from 1, on which one value of a variable is written.
pub fn line_of(input: &Input, id: VariableId, index: usize) -> Option<usize> {
    let writer = Writer::run(input, Some((id, index)));
    Some(1 + writer.text[..writer.found_at?].matches('\n').count())
}

/// Whether a turn of a `repeat until "…"` starts with that very line, so that a program would stop there.
pub fn ends_early(input: &Input) -> bool {
    has_a_sentinel(&input.schema.layout) && Writer::run(input, None).ends_early
}

fn has_a_sentinel(blocks: &[Block]) -> bool {
    blocks.iter().any(|block| match block {
        Block::Repeat { end, body, .. } => matches!(end, End::Sentinel(_)) || has_a_sentinel(body),
        Block::Line(_) | Block::Choice { .. } => false,
    })
}

pub fn shown(variable: &Variable, value: i64) -> String {
    let mut text = String::new();
    push_value(&mut text, variable, value);
    text
}

fn push_value(text: &mut String, variable: &Variable, value: i64) {
    // Writing to a string cannot fail.
    let _ = match &variable.domain {
        Domain::Character { alphabet, .. } => text.write_char(alphabet[value as usize].into()),
        Domain::Word(words) => text.write_str(&words[value as usize]),
        &Domain::Real { decimals, is_padded } => {
            let (sign, unit) = (if value < 0 { "-" } else { "" }, 10_u64.pow(decimals));
            let (whole, fraction) = (value.unsigned_abs() / unit, value.unsigned_abs() % unit);
            let padded = format!("{sign}{whole}.{fraction:0width$}", width = decimals as usize);
            text.write_str(if is_padded {
                &padded
            } else {
                padded.trim_end_matches('0').trim_end_matches('.')
            })
        }
        _ => write!(text, "{value}"),
    };
}

struct Writer<'a> {
    input: &'a Input<'a>,
    text: String,
    watched: Option<(VariableId, usize)>,
    found_at: Option<usize>,
    ends_early: bool,
}

impl<'a> Writer<'a> {
    fn run(input: &'a Input<'a>, watched: Option<(VariableId, usize)>) -> Self {
        let mut writer = Self { input, text: String::new(), watched, found_at: None, ends_early: false };
        writer.blocks(&input.schema.layout, At::ROOT);
        writer
    }

    fn blocks(&mut self, blocks: &[Block], at: At) {
        for block in blocks {
            match block {
                Block::Line(items) => self.line(items, at),
                &Block::Repeat { axis, ref end, ref body } => {
                    for index in self.input.span(axis, at) {
                        let start = self.text.len();
                        self.blocks(body, At { axis, index });
                        if let End::Sentinel(last) = end {
                            self.ends_early |=
                                self.text[start..].trim_start().lines().next() == Some(last.as_str());
                        }
                    }
                    if let End::Sentinel(line) = end {
                        self.text.extend([line, "\n"]);
                    }
                }
                Block::Choice { tag, lines } => {
                    self.value(*tag, at.index);
                    self.line(&lines[self.input.columns[*tag][at.index] as usize], at);
                }
            }
        }
    }

    fn line(&mut self, items: &[Item], at: At) {
        items.iter().for_each(|item| self.item(item, at));
        self.text.push('\n');
    }

    fn item(&mut self, item: &Item, at: At) {
        match item {
            Item::Literal(word) => {
                self.separate();
                self.text.push_str(word);
            }
            Item::Value(id) => {
                self.separate();
                self.value(*id, at.index);
            }
            &Item::List(axis, ref item) => {
                self.input.span(axis, at).for_each(|index| self.item(item, At { axis, index }));
            }
            Item::Word(id) => {
                let letters = self.input.span(self.input.schema.variables[*id].axis, at);
                if !letters.is_empty() {
                    self.separate();
                }
                letters.for_each(|index| self.value(*id, index));
            }
        }
    }

    fn separate(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push(' ');
        }
    }

    fn value(&mut self, id: VariableId, index: usize) {
        if self.watched == Some((id, index)) {
            self.found_at = Some(self.text.len());
        }
        push_value(&mut self.text, &self.input.schema.variables[id], self.input.columns[id][index]);
    }
}
