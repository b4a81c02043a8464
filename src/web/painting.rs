//! Maps as the page paints them: the cells to choose from, and a drawing to and from an input's text.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::reply::words;
use crate::solvers::grid::Size;
use crate::solvers::input::{Board, Format, Meaning, SymbolKind};

/// For the legs of a ladder, which are drawn without theirs.
const LABELS: [&str; 2] = [
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz",
    "1234567890abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOP",
];

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Drawing {
    rows: Vec<String>,
    values: Vec<i64>,
    last_line: Option<String>,
}

impl Drawing {
    pub fn of(format: &Format, board: &Board) -> Self {
        Self {
            rows: String::from_utf8_lossy(board.cells.text()).lines().map(str::to_owned).collect(),
            values: board.values.clone(),
            last_line: board.below.clone().filter(|_| format.last_line.is_some()),
        }
    }

    /// As a judge would write it. It is yet to be read, which says what is wrong with it.
    pub fn text(&self, format: &Format) -> String {
        let size = Size::new(self.rows.first().map_or(0, String::len), self.rows.len());
        let mut numbers = format.numbers(size, &self.values).into_iter().map(|number| number.to_string());
        let header =
            format.header.iter().map(|line| numbers.by_ref().take(line.len()).collect::<Vec<_>>().join(" "));
        let is_labelled = format.fields().any(|field| field.meaning == Meaning::Height { other_lines: 2 });
        let step = width_step(format);
        let [above, below] = LABELS.map(|labels| {
            let labels: Vec<_> = labels.chars().take(size.width.div_ceil(step)).map(String::from).collect();
            is_labelled.then(|| labels.join(&" ".repeat(step - 1)))
        });
        let lines = header.chain(above).chain(self.rows.clone()).chain(below).chain(self.last_line.clone());
        lines.map(|line| line + "\n").collect()
    }
}

fn width_step(format: &Format) -> usize {
    format
        .fields()
        .find(|field| field.meaning == Meaning::Width)
        .map_or(1, |field| field.step.max(1) as usize)
}

pub fn palette(format: &Format) -> Value {
    let cells = format.symbols.iter().filter(|symbol| *symbol.legal.end() > 0).map(|symbol| {
        let characters: Vec<_> = symbol.characters.iter().copied().map(char::from).collect();
        let kind = match symbol.kind {
            SymbolKind::Floor => "floor",
            SymbolKind::Wall => "wall",
            SymbolKind::Marker => "marker",
        };
        let most = Some(*symbol.legal.end()).filter(|&most| most < usize::MAX);
        json!({ "characters": characters, "name": words(&symbol.name), "kind": kind, "most": most })
    });
    let values = (format.fields().filter(|field| !field.is_size()))
        .map(|field| json!({ "name": field.name, "least": field.legal.start(), "most": field.legal.end() }));
    let squares = format.fields().find_map(|field| match field.meaning {
        Meaning::Side { squares } => Some(squares),
        _ => None,
    });
    json!({
        "cells": cells.collect::<Vec<_>>(),
        "values": values.collect::<Vec<_>>(),
        "squares": squares,
        "step": width_step(format),
        "lastLine": format.last_line.as_ref().map(|line| json!({ "name": words(&line.name), "choices": line.choices })),
    })
}
