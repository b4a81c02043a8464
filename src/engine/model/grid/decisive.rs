//! A map on which one number of the header decides the answer: with the number next to it, the answer differs.
//!
//! A speed of 1,000 on a small map hides a program that takes it for 999, or for 232.

use super::draft::{Aim, Request};
use super::maps::Maps;
use super::simpler::plain_floor;
use super::twist::missing_markers;
use crate::engine::error::Result;
use crate::engine::model::{Oracle, Shape};
use crate::engine::random::Random;
use crate::solvers::grid::Point;
use crate::solvers::grid::search::{NEVER, distances};
use crate::solvers::input::{Board, Format, SymbolKind};

#[derive(Clone, Copy)]
pub struct Decisive {
    /// Among the numbers that are not sizes.
    pub index: usize,
    pub value: i64,
    pub neighbour: i64,
}

impl Decisive {
    pub fn label(self, format: &Format) -> String {
        let name =
            format.fields().filter(|field| !field.is_size()).nth(self.index).map_or("", |field| &field.name);
        format!("{name}-{}", self.value)
    }

    /// The side of a map whose corridor is longer than the value, if that is not huge.
    pub fn side(self) -> usize {
        (2 * self.value.unsigned_abs().min(70_000) as usize).isqrt() + 5
    }

    /// Failing that, any legal map with the value.
    pub async fn find(
        self,
        maps: &Maps,
        side: usize,
        random: &mut Random,
        oracle: &dyn Oracle,
    ) -> Result<Option<Board<'static>>> {
        let (format, mut fallback) = (&maps.format, None);
        let size = format.fit(side, side);
        let tries = if maps.is_costly { 24 } else { 600 };
        for attempt in 0..(4_000_000 / size.area().max(1)).clamp(2, tries) {
            // Chance finds such a map soon or never, so most tries go to a corridor of just the right length.
            let is_measured = attempt % 2 == 0 || (attempt > 24 && format.required_cells() > 1);
            let by_chance =
                [Shape::Open, Shape::Random, Shape::Snake, Shape::Maze, Shape::Sparse][attempt % 5];
            let request = Request {
                format,
                size,
                shape: if is_measured { Shape::Snake } else { by_chance },
                aim: Aim::Chance,
            };
            let Some(mut board) = maps.try_draft(request, random, oracle).await? else { continue };
            if is_measured && maps.generators.has_free_cells {
                space_markers(format, &mut board, self.value.max(self.neighbour).unsigned_abs(), random);
            }
            let mut answers = Vec::new();
            for value in [self.neighbour, self.value] {
                board.values[self.index] = value;
                let Some(input) = maps.legal_text(&board, oracle).await? else { continue };
                answers.push(oracle.answer(&input).await?);
                fallback = if value == self.value { Some(board.clone()) } else { fallback };
            }
            if matches!(&answers[..], [theirs, ours] if theirs != ours) {
                break;
            }
        }
        Ok(fallback)
    }
}

/// Puts two markers about `steps` steps apart, and the other required ones close to either.
fn space_markers(format: &Format, board: &mut Board<'static>, steps: u64, random: &mut Random) {
    let size = board.size();
    let is = |board: &Board, cell: Point, kind| {
        format.symbol(board.cells[cell]).is_some_and(|own| own.kind == kind)
    };
    for cell in size.points() {
        if is(board, cell, SymbolKind::Marker) {
            board.cells[cell] = plain_floor(format);
        }
    }
    let mut markers = missing_markers(format, board, random);
    random.shuffle(&mut markers);
    let Some(first) = size.points().find(|&cell| is(board, cell, SymbolKind::Floor)) else { return };
    let distance = distances(size, [first], |cell, _| !is(board, cell, SymbolKind::Wall));
    let steps = (steps + random.pick(&[1, 1, 1, 1, 0, 2])).saturating_sub(1).max(1);
    let reached = size.points().filter(|&cell| distance[cell] != NEVER);
    let second = reached.min_by_key(|&cell| u64::from(distance[cell]).abs_diff(steps)).unwrap_or(first);
    for (index, marker) in markers.into_iter().enumerate() {
        let near = random.pick(&[first, second, second, second]);
        let offset =
            (random.pick(&[-2, -1, -1, -1, 0, 1, 1, 1, 2]), random.pick(&[-2, -1, -1, -1, 0, 1, 1, 1, 2]));
        let place = [first, second].get(index).copied().or(size.shift(near, offset)).unwrap_or(near);
        board.cells[place] = marker;
    }
}
