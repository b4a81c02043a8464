//! `header` and `[numbers]`: the lines above the map.

use super::check_order;
use crate::engine::error::Result;
use crate::host::folder::entry::{Entry, suggestion};
use crate::solvers::input::{Field, Meaning};
use crate::text::Text;

/// Maps are made, solved and drawn by the hundred, and must fit in a program's output.
const MOST_CELLS: i64 = 4_000_000;
/// Past this many on a line, the reader no longer takes numbers for a header.
const MOST_NUMBERS: usize = 12;

const WIDTH: Meaning = Meaning::Width;
const HEIGHT: Meaning = Meaning::Height { other_lines: 0 };
const SIDE: Meaning = Meaning::Side { squares: 1 };

pub fn read(header: &Entry, numbers: &Entry) -> Result<Vec<Vec<Field>>> {
    let entries = numbers.entries()?;
    let fields = entries.iter().map(read_number).collect::<Result<Vec<_>>>()?;
    check_sizes(numbers, &entries, &fields)?;

    let (mut lines, mut placed) = (Vec::new(), Vec::new());
    for line in header.list(r#"`["H W"]`"#)? {
        let mut on_line = Vec::new();
        for name in line.string()?.split_whitespace() {
            if placed.contains(&name) {
                return Err(line.given_twice(name));
            }
            placed.push(name);
            on_line.push(fields.iter().find(|field| field.name == name).cloned().ok_or_else(|| {
                let names: Vec<_> = entries.iter().map(|entry| entry.key).collect();
                line.fault(
                    text!("`{name}` is not under `[numbers]`", "`{name}` ne figure pas sous `[numbers]`"),
                    text!(
                        "describe it there, or else: {other}",
                        "décrivez-le à cet endroit, ou sinon : {other}",
                        other = suggestion(name, &names)
                    ),
                )
            })?);
        }
        if on_line.len() > MOST_NUMBERS {
            return Err(line.fault(
                text!(
                    "a line holds {MOST_NUMBERS} numbers at most",
                    "une ligne a {MOST_NUMBERS} nombres au plus"
                ),
                Text::new("share them out over several lines", "répartissez-les sur plusieurs lignes"),
            ));
        }
        lines.push(on_line);
    }
    match entries.iter().find(|entry| !placed.contains(&entry.key)) {
        Some(entry @ Entry { key, .. }) => Err(entry.key_fault(
            text!("`{key}` is on no line of the header", "`{key}` n'est sur aucune ligne de l'en-tête"),
            Text::new("add it to `header`, or remove it here", "ajoutez-le à `header`, ou retirez-le d'ici"),
        )),
        None => Ok(lines),
    }
}

fn read_number(entry: &Entry) -> Result<Field> {
    let [role, min, max] = entry.table(["role", "min", "max"])?;
    let roles = [("width", WIDTH), ("height", HEIGHT), ("side", SIDE)];
    let meaning = role.map_or(Ok(Meaning::Value), |role| role.one_of(&roles))?;
    let possible = if meaning == Meaning::Value { i64::MIN..=i64::MAX } else { 1..=MOST_CELLS };
    let least = min.ok_or_else(|| entry.lacks("min", "min = 1"))?.integer(possible.clone())?;
    let max = max.ok_or_else(|| entry.lacks("max", "max = 100"))?;
    let most = max.integer(possible.clone())?;
    check_order(&max, least, most)?;
    let field = Field::new(entry.key, meaning, least..=most);
    Ok(if field.is_size() { field } else { Field { readable: possible, ..field } })
}

fn check_sizes(numbers: &Entry, entries: &[Entry], fields: &[Field]) -> Result<()> {
    let sizes: Vec<_> = entries.iter().zip(fields).filter(|(_, field)| field.is_size()).collect();
    let place = sizes.last().map_or(numbers, |(entry, _)| entry);
    let cells = match sizes[..] {
        [(_, side)] if side.meaning == SIDE => side.legal.end().pow(2),
        [(_, a), (_, b)] if [[WIDTH, HEIGHT], [HEIGHT, WIDTH]].contains(&[a.meaning, b.meaning]) => {
            a.legal.end() * b.legal.end()
        }
        _ => {
            return Err(place.key_fault(
                Text::new(
                    "these numbers do not give the size of the map",
                    "ces nombres ne donnent pas la taille de la carte",
                ),
                Text::new(
                    r#"give one number `role = "width"` and one `role = "height"`, or a single one `role = "side"`"#,
                    r#"donnez `role = "width"` à un nombre et `role = "height"` à un autre, ou `role = "side"` à un seul"#,
                ),
            ));
        }
    };
    if cells <= MOST_CELLS {
        return Ok(());
    }
    Err(place.key_fault(
        text!("the largest map would have {cells} cells", "la plus grande carte aurait {cells} cases"),
        text!(
            "lower `max`: a map has {MOST_CELLS} cells at most",
            "baissez `max` : une carte a {MOST_CELLS} cases au plus"
        ),
    ))
}
