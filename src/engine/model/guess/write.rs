//! A layout, in the format language.

use super::draft::{Draft, Named};
use super::layout::{Count, Id, Item, Times};
use super::sample::Line;
use super::words::quoted;

const INDENT: &str = "    ";

pub fn layout(draft: &mut Draft, items: &[Item], samples: &[Vec<Line>]) -> Vec<String> {
    let mut lines = Vec::new();
    for item in items {
        if follows_gaps(draft, item, samples) {
            lines.push("\"\"".to_owned());
        }
        match item {
            Item::Line(fields) => lines.push(line(draft, fields.iter().map(|field| field.id))),
            Item::Row { id, .. } => lines.push(line(draft, [*id].into_iter())),
            Item::Tagged(id) => {
                lines.push("one of:".to_owned());
                for (tag, fields) in &draft.table.variants[id] {
                    let tag = if tag.parse::<u8>().is_ok() { (*tag).to_owned() } else { quoted(tag) };
                    let variant = format!("{INDENT}{tag} {}", line(draft, fields.iter().copied()));
                    lines.push(variant.trim_end().to_owned());
                }
            }
            Item::Repeat { id, times, body } => lines.extend(repeat(draft, *id, times, body, samples)),
        }
    }
    lines
}

fn repeat(draft: &mut Draft, id: Id, times: &Times, body: &[Item], samples: &[Vec<Line>]) -> Vec<String> {
    let first = draft.table.columns.get(&(id + 1)).filter(|column| column.repeats.last() == Some(&id));
    if let Some((column, (rows, columns))) = first.and_then(|column| Some((column.id, draft.sides(column)?)))
    {
        let (rows, columns) =
            (draft.count(rows, Named::Item(id)), draft.count(columns, Named::LengthOf(column)));
        return vec![format!("{}[{rows}][{columns}]", draft.field(column))];
    }
    let head = match times {
        Times::Counted(Count::Free) => format!("{} until end", draft.count(Count::Free, Named::Item(id))),
        Times::Counted(count) if first.and_then(|row| row.list).is_some_and(Count::is_of_a_triangle) => {
            format!("{} as {}", draft.count(*count, Named::Item(id)), draft.round(id))
        }
        Times::Counted(count) => draft.count(*count, Named::Item(id)),
        Times::Until(last) => format!("{} until {}", draft.count(Count::Free, Named::Item(id)), quoted(last)),
    };
    let body = layout(draft, body, samples).into_iter().map(|line| format!("{INDENT}{line}"));
    [format!("repeat {head}:")].into_iter().chain(body).collect()
}

fn line(draft: &mut Draft, fields: impl Iterator<Item = Id>) -> String {
    let field = |id| match draft.length(&draft.table.columns[&id]) {
        Some(length) => format!("{}[{}]", draft.field(id), draft.count(length, Named::LengthOf(id))),
        None => draft.field(id),
    };
    fields.map(field).collect::<Vec<_>>().join(" ")
}

/// Whether an empty line comes before `item` each time. One alone may be an accident of pasting.
fn follows_gaps(draft: &Draft, item: &Item, samples: &[Vec<Line>]) -> bool {
    let Item::Line(fields) = item else { return false };
    let entries = &draft.table.columns[&fields[0].id].entries;
    entries.len() > 1 && entries.iter().all(|entry| samples[entry.place.0][entry.place.1].follows_gap)
}
