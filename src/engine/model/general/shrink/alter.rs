//! Random inputs near a given one, for when no simpler edit of it still fails.

use super::cuts::{Cut, Way, counts};
use super::edit::{apply, change};
use super::values::editable;
use crate::engine::model::general::generate::style::{Pick, Style};
use crate::engine::model::general::generate::{generate, tiniest::tiniest};
use crate::engine::model::general::input::Input;
use crate::engine::random::Random;

/// A legal input with the same counts, and one to three values changed.
pub fn altered<'a>(input: &Input<'a>, random: &mut Random) -> Option<Input<'a>> {
    let ids: Vec<_> = editable(input).filter(|&id| !input.columns[id].is_empty()).collect();
    let tries = if ids.is_empty() { 0 } else { 8 };
    (0..tries).find_map(|_| {
        let seed = random.word();
        let ids = &ids;
        let changes = change(move |input| {
            let mut random = Random::new(seed, 0);
            (0..random.within(1..=3)).try_for_each(|_| change_one(input, random.pick(ids), &mut random))
        });
        apply(input, &changes).filter(|edited| edited.columns != input.columns)
    })
}

fn change_one(input: &mut Input, id: usize, random: &mut Random) -> Option<()> {
    let (variable, column) = (&input.schema.variables[id], &mut input.columns[id]);
    let (one, other) = (random.below(column.len()), random.below(column.len()));
    let (value, unit) = (i128::from(column[one]), variable.unit());
    let wanted = match random.below(6) {
        0 | 1 if one != other => {
            column.swap(one, other);
            return Some(());
        }
        2 if one != other => column[other].into(),
        3 => {
            Pick::Small(2 * value.unsigned_abs().min(1 << 30) as usize + 3).draw(variable.range, 1, 1, random)
        }
        _ => value + unit * random.pick(&[-2, -1, -1, 1, 1, 2]),
    };
    column[one] = variable.nearest(wanted, variable.range)?;
    Some(())
}

/// About `tries` legal inputs with fewer values: the tiniest, then new ones and altered cuts in turn.
pub fn smaller<'i, 'a>(
    input: &'i Input<'a>,
    tries: usize,
    mut random: Random,
) -> impl Iterator<Item = Input<'a>> + Send + 'i {
    const MOST_ITEMS_TO_CUT: usize = 400;
    let (schema, items, counts) = (input.schema, input.value_count(), counts(input));
    let is_smaller = move |other: &Input| other.value_count() < items;
    let largest = (input.size() + 1).min(16);
    let guess = move |turn: usize| {
        if turn.is_multiple_of(2) || counts.is_empty() || items > MOST_ITEMS_TO_CUT {
            let size = random.within(1..=largest).max(random.within(1..=largest));
            return generate(schema, &Style::random(schema, size, &mut random), &mut random);
        }
        let (count, at, value) = random.pick(&counts);
        let start = random.below(value);
        let cut = Cut {
            count,
            at,
            gone: start..value.min(start + 1),
            way: random.pick(&[Way::Forward, Way::Backward]),
        };
        altered(&apply(input, &change(move |input| cut.apply(input)))?, &mut random)
    };
    let guesses = (0..4 * tries).filter_map(guess).filter(is_smaller);
    tiniest(schema).take_while(is_smaller).take(tries.div_ceil(2)).chain(guesses).take(tries)
}
