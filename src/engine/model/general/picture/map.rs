//! A grid of characters or of small numbers, with a letter on each cell that the input names.

use super::{Picture, last};
use crate::engine::model::general::input::{At, Input};
use crate::engine::model::general::schema::{Domain, VariableId};
use crate::engine::model::general::validate::cell_index;
use crate::engine::trace::{Change, Figure, Ink, Layer, Mark, Role, Scene, too_large};
use crate::solvers::grid::{Cells, Size};
use crate::text::{Text, counted};

/// More would hide the map.
const MOST_MARKS: usize = 8;
const LARGEST_NUMBER: i64 = 99_999;

pub fn of(input: &Input) -> Option<(At, Picture)> {
    let schema = input.schema;
    let pointed_at = schema.cells().map(|cell| cell.grid);
    pointed_at.chain(schema.ids().filter(|&id| schema.variables[id].is_grid)).find_map(|id| {
        let owner = last(input, schema.owner(id))?;
        Some((owner, grid(input, id, owner)?))
    })
}

fn grid(input: &Input, id: VariableId, owner: At) -> Option<Picture> {
    let (variable, values) = (&input.schema.variables[id], input.values(id, owner));
    let size = Some(input.grid_size(id, owner)).filter(|size| size.area() > 0)?;
    let (scene, mut layers) = match &variable.domain {
        Domain::Character { alphabet, wall } => {
            let cells = Cells::from_fn(size, |point| alphabet[values[size.index_of(point)] as usize]);
            (Scene::of(&cells, &roles(alphabet, *wall, &input.schema.markers(id))), Vec::new())
        }
        Domain::Word(_) | Domain::Real { .. } => return None,
        _ => heat_map(size, values)?,
    };
    let (name, Size { width, height }) = (&variable.name, size);
    let mut caption = text!(
        "`{name}` has {rows} and {columns}.",
        "`{name}` a {rows} et {columns}.",
        rows = counted(height, "row", "ligne"),
        columns = counted(width, "column", "colonne")
    );
    if !too_large(size) {
        layers.extend(marks(input, id, owner));
        if input.schema.cells().any(|cell| cell.grid == id && cell.first == 0) {
            let note = Text::new(
                "The picture numbers rows and columns from 1, and the input from 0.",
                "Le dessin numérote les lignes et les colonnes à partir de 1, et l'entrée à partir de 0.",
            );
            caption = Text::join(&[caption, note], " ");
        }
    }
    Some(Picture { title: Text::new("The map", "La carte"), scene, layers, caption })
}

/// A format does not say what its characters mean, so those that could mean anything are drawn as themselves.
fn roles(alphabet: &[u8], wall: usize, markers: &[i64]) -> Vec<(u8, Role, Text)> {
    let role = |(index, &symbol): (usize, &u8)| {
        let named = Text::same(format!("\"{}\"", char::from(symbol)));
        match markers.iter().position(|&marker| marker == index as i64) {
            Some(0) => (symbol, Role::Start, Text::default()),
            Some(1) => (symbol, Role::Goal, Text::default()),
            None if index == 0 && b". ".contains(&symbol) => (symbol, Role::Floor, named),
            None if index == wall && b"#*Xx@".contains(&symbol) => (symbol, Role::Wall, named),
            _ => (symbol, Role::Item, Text::default()),
        }
    };
    alphabet.iter().enumerate().map(role).collect()
}

fn heat_map(size: Size, values: &[i64]) -> Option<(Scene, Vec<Layer>)> {
    if too_large(size) || !values.iter().all(|value| (0..=LARGEST_NUMBER).contains(value)) {
        return None;
    }
    let numbers = values.iter().enumerate().map(|(cell, &value)| Change::new(0, cell, value as u32));
    let scene = Scene::of(&Cells::from_fn(size, |_| b'.'), &[(b'.', Role::Floor, Text::default())]);
    Some((scene, vec![Layer::numbers(Ink::Search, numbers.collect())]))
}

/// The first cells that are named, in reading order. A cell that is named twice has one letter.
fn marks(input: &Input, id: VariableId, owner: At) -> Vec<Layer> {
    let (schema, size) = (input.schema, input.grid_size(id, owner));
    let (start, mut named) = (input.span(schema.variables[id].axis, owner).start, Vec::new());
    for cell in schema.cells().filter(|cell| cell.grid == id) {
        let (axis, mut pair) = (schema.variables[cell.row].axis, [cell.row, cell.column]);
        pair.sort_unstable();
        for index in input.span(axis, owner).take(MOST_MARKS) {
            let [first, second] = pair.map(|id| (&schema.variables[id].name, input.columns[id][index]));
            let name = format!("{} {} = {} {}", first.0, second.0, first.1, second.1);
            named.extend(
                cell_index(input, cell, At { axis, index }).map(|at| ((axis, index), at - start, name)),
            );
        }
    }
    named.sort_by_key(|(place, ..)| *place);
    let mut cells = Vec::<(usize, Vec<String>)>::new();
    for (_, offset, name) in named.into_iter().take(MOST_MARKS) {
        match cells.iter_mut().find(|(known, _)| *known == offset) {
            Some((_, names)) => names.extend((!names.contains(&name)).then_some(name)),
            None => cells.push((offset, vec![name])),
        }
    }
    let alphabet = schema.variables[id].alphabet().unwrap_or_default();
    let letters =
        (b'a'..=b'z').chain(b'A'..=b'Z').chain(b'1'..=b'9').filter(|letter| !alphabet.contains(letter));
    let layer = |(rank, ((offset, names), letter)): (usize, ((usize, Vec<String>), u8))| {
        let mark = Mark::new(0, size.point_at(offset), Figure::Letter(letter.into()));
        Layer::marks(Ink::Series(rank), vec![mark]).called(Text::same(names.join(", ")))
    };
    cells.into_iter().zip(letters).enumerate().map(layer).collect()
}
