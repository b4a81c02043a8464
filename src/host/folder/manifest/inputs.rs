//! The part of `puzzle.toml` that says what an input is, which is all that tells its formats apart.

use std::ops::RangeInclusive;

use super::{cells, header};
use crate::engine::error::Result;
use crate::engine::model::InputModel;
use crate::engine::model::general::GeneralModel;
use crate::engine::trace::Role;
use crate::host::folder::entry::Entry;
use crate::solvers::input::{self, Format, LastLine, Note, Ragged, ReadError};
use crate::text::Text;

pub enum Inputs {
    /// Format 1.
    Maps {
        format: Format,
        /// How each character is drawn, and its name in the legend.
        roles: Vec<(u8, Role, Text)>,
    },
    /// Format 2.
    General(GeneralModel),
}

impl Inputs {
    pub const MAP_KEYS: [&str; 4] = ["header", "numbers", "cells", "last_line"];

    pub fn maps(root: &Entry) -> Result<Self> {
        let required = |key, example| root.get(key)?.ok_or_else(|| root.lacks(key, example));
        let header = required("header", r#"header = ["H W"]"#)?;
        let (numbers, cells) = (required("numbers", "[numbers]")?, required("cells", "[cells]")?);
        let header = header::read(&header, &numbers)?;
        let (symbols, roles) = cells::read(&cells)?;
        let last_line = root.get("last_line")?.as_ref().map(read_last_line).transpose()?;
        let format = Format { header, symbols, last_line };
        cells::check_room(&cells, &format)?;
        Ok(Self::Maps { format, roles })
    }

    pub fn general(root: &Entry) -> Result<Self> {
        let entry = root.get("input")?.ok_or_else(|| root.lacks("input", "input = '''…'''"))?;
        let model = GeneralModel::new(entry.lines()?);
        model.map(Self::General).map_err(|error| entry.line_fault(error.line, error.cause, error.fix))
    }

    pub fn is_format_1(&self) -> bool {
        matches!(self, Self::Maps { .. })
    }

    /// An input as a judge would write it, with the guesses that this took.
    pub fn read(&self, text: &str) -> Result<(String, Vec<Note>), ReadError> {
        match self {
            Self::Maps { format, .. } => input::read_grid(format, text.as_bytes(), Ragged::Refuse)
                .map(|reading| (format.write(&reading.board), reading.notes)),
            Self::General(model) => model.read(text.as_bytes(), Ragged::Refuse),
        }
    }

    /// Those that a group may narrow, with their legal values.
    pub fn numbers(&self) -> Vec<(&str, RangeInclusive<i64>)> {
        match self {
            Self::Maps { format, .. } => {
                format.fields().map(|field| (&*field.name, field.legal.clone())).collect()
            }
            Self::General(model) => model.integers().map(|integer| (integer.name, integer.legal)).collect(),
        }
    }
}

fn read_last_line(table: &Entry) -> Result<LastLine> {
    let [name, list] = table.table(["name", "choices"])?;
    let list = list.ok_or_else(|| table.lacks("choices", r#"choices = ["L", "R"]"#))?;
    let mut choices = Vec::new();
    for item in list.list(r#"`["L", "R"]`"#)? {
        let choice = item.string()?.to_owned();
        if choices.contains(&choice) {
            return Err(item.given_twice(&choice));
        }
        choices.push(choice);
    }
    let name = name.map_or(Ok(Text::new("the option", "l'option")), |name| name.text())?;
    Ok(LastLine { name, choices })
}
