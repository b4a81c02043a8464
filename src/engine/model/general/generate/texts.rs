//! A column of characters, which is words or maps, and the cells that coordinates point at.

use std::collections::HashSet;

use super::numbers::{arrange, sort_as_required};
use super::style::{Pick, Style};
use crate::engine::model::general::expr::Interval;
use crate::engine::model::general::input::{At, Input};
use crate::engine::model::general::schema::{Cell, Domain, Test, VariableId};
use crate::engine::model::general::validate::{cell_index, forced_cells};
use crate::engine::model::grid::{Aim, Spaces, terrain};
use crate::engine::random::Random;
use crate::solvers::grid::{Grid, Size};

pub fn column(input: &Input, id: VariableId, style: &Style, random: &mut Random) -> Option<Vec<i64>> {
    let (schema, variable, markers) = (input.schema, &input.schema.variables[id], input.schema.markers(id));
    let mut plain: Vec<_> = (0..=variable.range.high as i64).filter(|it| !markers.contains(it)).collect();
    plain.extend(plain.is_empty().then_some(0));
    let Domain::Character { wall, .. } = variable.domain else { return None };
    let wall = Some(wall as i64).filter(|wall| plain[1..].contains(wall));
    let mut painter = Painter { input, id, style, plain, wall, salt: random.word(), random };

    let distinct = schema.rules.iter().find_map(|rule| match &rule.test {
        Test::Distinct { keys, items } if keys[..] == [id] => Some((rule.axis, *items)),
        _ => None,
    });
    let (mut column, mut seen) = (Vec::with_capacity(input.item_count(variable.axis)), HashSet::new());
    for owner in input.items(schema.owner(id)) {
        let mut text = painter.paint(owner, style.picks[id]);
        match distinct {
            Some((_, items)) if items == variable.axis => {
                let mut letters = painter.plain.clone();
                painter.random.shuffle(&mut letters);
                text.iter_mut().zip(letters).for_each(|(cell, letter)| *cell = letter);
            }
            Some((within, _)) => {
                let mut tries = 0..30;
                while !seen.insert((input.enclosing(owner, within).index, text.clone())) {
                    text = tries.next().map(|_| painter.paint(owner, Pick::Uniform))?;
                }
            }
            None => {}
        }
        column.extend(text);
    }
    sort_as_required(input, id, &mut column);
    Some(column)
}

struct Painter<'p, 'a> {
    input: &'p Input<'a>,
    id: VariableId,
    style: &'p Style,
    /// The characters that are not limited in number, the floor first.
    plain: Vec<i64>,
    wall: Option<i64>,
    salt: u64,
    random: &'p mut Random,
}

impl Painter<'_, '_> {
    /// One word or map.
    fn paint(&mut self, owner: At, pick: Pick) -> Vec<i64> {
        let (schema, size) = (self.input.schema, self.input.grid_size(self.id, owner));
        if size.area() == 0 {
            return Vec::new();
        }
        if schema.rules.iter().any(|rule| matches!(rule.test, Test::Balanced(id) if id == self.id)) {
            return brackets(size.area(), pick, self.random);
        }
        let mut cells = self.background(size, pick);
        let mut is_taken = vec![false; cells.len()];
        for (offset, test) in forced_cells(self.input, self.id, owner) {
            if !test.forced().contains(&cells[offset]) {
                cells[offset] = self.random.pick(test.forced());
            }
            is_taken[offset] = true;
        }
        self.add_markers(owner, size, &mut cells, &mut is_taken);
        cells
    }

    fn background(&mut self, size: Size, pick: Pick) -> Vec<i64> {
        let shape = self.style.shape.filter(|_| self.input.schema.variables[self.id].is_grid);
        let (Some(shape), Some(wall)) = (shape, self.wall) else {
            let indices = Interval { low: 0, high: self.plain.len() as i128 - 1 };
            let mut cells: Vec<_> = (0..size.area())
                .map(|_| self.plain[pick.draw(indices, 1, self.salt, self.random) as usize])
                .collect();
            if pick != Pick::Uniform || self.random.percent(80) {
                arrange(&mut cells, self.style.order, false, self.random);
            }
            return cells;
        };
        let others: Vec<_> = self.plain[1..].iter().copied().filter(|&other| other != wall).collect();
        let share = match (self.style.is_crowded, self.style.is_far) {
            (true, _) => size.area() / 2,
            (_, true) => self.random.below(2),
            _ => self.random.pick(&[0, 1, 2, 3, size.area() / 8, size.area() / 3]),
        };
        let walls = terrain(size, shape, self.random);
        let mut floor = || {
            if !others.is_empty() && self.random.below(size.area()) < share {
                self.random.pick(&others)
            } else {
                self.plain[0]
            }
        };
        walls.values().iter().map(|&is_wall| if is_wall { wall } else { floor() }).collect()
    }

    fn add_markers(&mut self, owner: At, size: Size, cells: &mut [i64], is_taken: &mut [bool]) {
        let tallies = self.input.schema.rules.iter().filter_map(|rule| match &rule.test {
            Test::Tally { variable, characters, least, most } if *variable == self.id => {
                Some((characters, least, most))
            }
            _ => None,
        });
        let amount = |expr| {
            self.input.evaluate(expr, owner).map_or(0, |amount| amount.clamp(0, size.area() as i128) as usize)
        };
        let mut tallies: Vec<_> =
            tallies.map(|(all, least, most)| (all, amount(least), most.as_ref().map(amount))).collect();
        if tallies.is_empty() {
            return;
        }
        tallies.sort_by_key(|&(_, least, _)| least == 0);
        let mut places = self.places(size, cells, is_taken);
        let mut spare = places.len().saturating_sub(tallies.iter().map(|tally| tally.1).sum());
        for (characters, least, most) in tallies {
            let wished = if self.style.is_crowded {
                size.area()
            } else {
                self.random.pick(&[0, 1, 1, 2, 3, size.area() / 8])
            };
            let extra = wished.min(spare).min(most.map_or(0, |most| most.saturating_sub(least)));
            spare -= extra;
            let mut missing = least + extra;
            for (cell, is_taken) in cells.iter().zip(&mut *is_taken) {
                if missing > 0 && characters.contains(cell) {
                    (missing, *is_taken) = (missing - 1, true);
                }
            }
            while missing > 0
                && let Some(offset) = places.pop()
            {
                if !is_taken[offset] {
                    (cells[offset], is_taken[offset], missing) =
                        (self.random.pick(characters), true, missing - 1);
                }
            }
        }
    }

    /// Where markers may go, the best last: a few cells within reach of each other, then floors, then walls.
    fn places(&mut self, size: Size, cells: &[i64], is_taken: &[bool]) -> Vec<usize> {
        let is_wall = |offset: usize| Some(cells[offset]) == self.wall;
        let mut places: Vec<_> = (0..cells.len()).filter(|&offset| !is_taken[offset]).collect();
        self.random.shuffle(&mut places);
        if self.style.shape.is_some() && self.input.schema.variables[self.id].is_grid {
            places.sort_by_key(|&offset| !is_wall(offset));
            let walls = Grid::from_fn(size, |point| is_wall(size.index_of(point)));
            let mut spaces =
                Spaces::of(&walls, if self.style.is_far { Aim::LongRoute } else { Aim::Chance }, self.random);
            let hundredths =
                if self.style.is_far { [100, 0] } else { [self.random.below(101), self.random.below(101)] };
            for point in hundredths.map(|hundredths| spaces.take_at(hundredths, self.random)) {
                if let Some(index) = places.iter().position(|&offset| offset == size.index_of(point)) {
                    places[index..].rotate_left(1);
                }
            }
        }
        places
    }
}

/// 0 opens, and 1 closes.
fn brackets(length: usize, pick: Pick, random: &mut Random) -> Vec<i64> {
    let opens = match pick {
        Pick::High => 100,
        Pick::Low => 0,
        _ => random.within(30..=70),
    };
    let mut depth = 0;
    let bracket = |left: usize| {
        let is_opening = depth == 0 || depth < left && random.percent(opens);
        depth = if is_opening { depth + 1 } else { depth - 1 };
        i64::from(!is_opening)
    };
    (0..length).rev().map(bracket).collect()
}

/// Brings coordinates onto the cells that they must name. `order` is that of `cell` among its like.
pub fn place(input: &mut Input, cell: &Cell, order: usize, style: &Style, random: &mut Random) {
    let schema = input.schema;
    let axis = schema.variables[cell.row].axis;
    for owner in input.items(schema.owner(cell.grid)).filter(|_| !cell.on.is_empty()) {
        let (size, cells) =
            (input.grid_size(cell.grid, owner), input.span(schema.variables[cell.grid].axis, owner));
        let is_allowed = |input: &Input, index: usize| cell.on.contains(&input.columns[cell.grid][index]);
        let allowed: Vec<_> =
            (0..size.area()).filter(|&offset| is_allowed(input, cells.start + offset)).collect();
        for at in input.span(axis, owner).map(|index| At { axis, index }) {
            let Some(index) = cell_index(input, cell, at) else { continue };
            let is_alone = axis == owner.axis;
            let point = if is_alone && style.is_far && allowed.len() > 1 {
                let walls =
                    Grid::from_fn(size, |point| !is_allowed(input, cells.start + size.index_of(point)));
                // The same stream, so that both ends are those of one route.
                let mut shared = Random::new(0, 0);
                Spaces::of(&walls, Aim::LongRoute, &mut shared).take_at(order % 2 * 100, &mut shared)
            } else if is_allowed(input, index) {
                continue;
            } else if allowed.is_empty() || is_alone && random.percent(70) {
                input.columns[cell.grid][index] = cell.on[0];
                continue;
            } else {
                size.point_at(random.pick(&allowed))
            };
            input.columns[cell.row][at.index] = point.y as i64 + cell.first;
            input.columns[cell.column][at.index] = point.x as i64 + cell.first;
        }
    }
}
