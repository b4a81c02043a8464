//! Making inputs, one variable at a time in reading order.
//!
//! A `style` says what is wanted of each variable. The `chooser` says what the rules leave of its range at each
//! item, and `numbers`, `texts` and `graphs` fill its column. Nothing is trusted: a draft that breaks a rule is
//! thrown away. `recipes` picks the styles, and `tiniest` tries every choice instead.

mod chooser;
mod graphs;
mod numbers;
pub mod recipes;
pub mod style;
mod texts;
pub mod tiniest;

pub use chooser::bounded_range;

use super::error::{Result, refuse};
use super::input::Input;
use super::schema::{Purpose, Schema, VariableId};
use super::validate::{first_broken_rule, is_legal};
use crate::engine::random::Random;
use style::{Pick, Style};

/// A legal input in this style, or in one near it.
pub fn generate<'a>(schema: &'a Schema, style: &Style, random: &mut Random) -> Option<Input<'a>> {
    let tries = if style.size > 1000 { 6 } else { 24 };
    (0..tries).find_map(|failures| {
        draft(schema, &style.loosened(schema, failures, random), random).ok().filter(is_legal)
    })
}

/// A legal input about as small as any, which proves that the format can be satisfied.
pub fn witness(schema: &Schema) -> Result<Input<'_>> {
    const MOST_WORK: usize = 1_500_000;
    let (mut random, mut work, mut line) = (Random::new(0, 0), 0, 1);
    let sizes = (1..=12).chain([16, 32, 64, 128, 1000, 10_000]);
    for (size, attempt) in sizes.flat_map(|size| (0..40).map(move |attempt| (size, attempt))) {
        let style = match attempt {
            0 => Style::plain(schema, size, Pick::Small(1), Pick::Small(1)),
            1 => Style::plain(schema, size, Pick::High, Pick::Uniform),
            _ => Style::random(schema, size, &mut random),
        };
        match draft(schema, &style, &mut random) {
            Ok(input) if is_legal(&input) => return Ok(input),
            Ok(input) => {
                line = first_broken_rule(&input).map_or(line, |rule| rule.line);
                work += input.columns.iter().map(Vec::len).sum::<usize>();
            }
            Err(stuck) => (line, work) = (last_rule_on(schema, stuck.variable), work + stuck.work),
        }
        if work > MOST_WORK {
            break;
        }
    }
    refuse!(
        line,
        "no input was found that satisfies this line together with the others",
        "dedale n'a trouvé aucune entrée qui respecte à la fois cette ligne et les autres",
        "loosen it. A rule that few inputs meet by chance belongs in a validator and a generator",
        "assouplissez-la. Une règle rarement respectée par hasard relève d'un validateur et d'un générateur",
    )
}

fn last_rule_on(schema: &Schema, id: VariableId) -> usize {
    let lines =
        schema.rules.iter().filter(|rule| rule.test.compared(schema).contains(&id)).map(|rule| rule.line);
    lines.max().unwrap_or(schema.variables[id].line)
}

/// No value was left for a variable.
struct Stuck {
    variable: VariableId,
    /// How many items had been laid out.
    work: usize,
}

fn draft<'a>(
    schema: &'a Schema,
    style: &Style,
    random: &mut Random,
) -> std::result::Result<Input<'a>, Stuck> {
    let mut input = Input::empty(schema);
    for id in schema.ids() {
        if count_items(&mut input, id).and_then(|()| fill(&mut input, id, style, random)).is_none() {
            return Err(Stuck {
                variable: id,
                work: (0..schema.axes.len()).map(|axis| input.item_count(axis)).sum(),
            });
        }
    }
    count_items(&mut input, schema.variables.len()).ok_or(Stuck { variable: 0, work: 1 })?;
    schema.cells().enumerate().for_each(|(order, cell)| texts::place(&mut input, cell, order, style, random));
    Ok(input)
}

/// Lays out the axes that the first `known` variables have just made countable.
fn count_items(input: &mut Input, known: usize) -> Option<()> {
    let schema = input.schema;
    for axis in (1..schema.axes.len()).filter(|&axis| schema.axes[axis].known_after == known) {
        let mut end = 0_usize;
        for parent in 0..input.item_count(schema.parent(axis)) {
            end = end
                .checked_add(input.count(axis, parent)?)
                .filter(|&end| end <= super::schema::MOST_VALUES as usize)?;
            input.ends[axis].push(end);
        }
    }
    Some(())
}

fn fill(input: &mut Input, id: VariableId, style: &Style, random: &mut Random) -> Option<()> {
    let (schema, variable) = (input.schema, &input.schema.variables[id]);
    if let Some(graph) = schema.graphs().find(|graph| graph.ends.contains(&id)) {
        // Both ends are made with the first.
        return if graph.ends.iter().any(|&end| end < id) {
            Some(())
        } else {
            graphs::fill(input, graph, style, random)
        };
    }
    input.columns[id] = if let Some((_, first, are_earlier)) = schema.parent_lists().find(|list| list.0 == id)
    {
        graphs::parents(input, id, first, style.is_shuffled && !are_earlier, style, random)
    } else if variable.purpose == Purpose::Turn {
        input.turns(variable.axis)
    } else if variable.alphabet().is_some() {
        texts::column(input, id, style, random)?
    } else {
        numbers::column(input, id, style, random)?
    };
    Some(())
}
