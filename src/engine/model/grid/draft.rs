//! A random input: walls in some shape, then markers within reach of each other, then the header's values.

use super::terrain::terrain;
use crate::engine::model::shape::Shape;
use crate::engine::random::Random;
use crate::solvers::grid::search::{NEVER, distances};
use crate::solvers::grid::{Cells, Grid, Point, Size};
use crate::solvers::input::{Board, Field, Format, SymbolKind};

/// What is wanted of an input.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// The puzzle's own, perhaps narrowed.
    pub format: &'a Format,
    pub size: Size,
    pub shape: Shape,
    pub aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Chance,
    /// Markers as far apart as can be, and the lowest values.
    LongRoute,
    /// The same with the highest values, unless the puzzle knows better.
    LargeAnswer,
}

pub fn draft(request: Request, random: &mut Random) -> Board<'static> {
    let Request { format, size, aim, .. } = request;
    let is_wall = terrain(size, request.shape, random);
    let of_kind = |kind| -> Vec<u8> {
        let unlimited =
            format.symbols.iter().filter(|symbol| symbol.kind == kind && *symbol.legal.end() >= size.area());
        unlimited.flat_map(|symbol| symbol.characters.iter().copied()).collect()
    };
    let (floors, walls) = (of_kind(SymbolKind::Floor), of_kind(SymbolKind::Wall));
    let mut cells = Cells::from_fn(size, |cell| {
        let choices = [&floors, &walls, &format.symbols[0].characters];
        let choices =
            choices[usize::from(is_wall[cell])..].iter().chain(&choices).find(|choices| !choices.is_empty());
        choices.map_or(b'.', |choices| random.pick(choices))
    });

    let scarce = format.symbols.iter().filter(|symbol| {
        symbol.kind == SymbolKind::Marker || !symbol.legal.contains(&0) || *symbol.legal.end() < size.area()
    });
    let mut scarce: Vec<_> = scarce.filter(|symbol| *symbol.legal.end() > 0).collect();
    if !scarce.is_empty() {
        scarce.sort_by_key(|symbol| *symbol.legal.start() == 0);
        let mut spaces = Spaces::of(&is_wall, aim, random);
        for symbol in scarce {
            let (least, most) = (*symbol.legal.start(), *symbol.legal.end());
            let extra = random.pick(&[0, 1, 1, 2, 3, size.area() / 8]).min(size.area() / 4);
            for _ in 0..(least + extra).min(most).min(size.area()) {
                let place =
                    if aim == Aim::Chance { spaces.take_any(random) } else { spaces.take_an_end(random) };
                cells[place] = random.pick(&symbol.characters);
            }
        }
    }
    let below = format.last_line.as_ref().map(|line| random.pick(&line.choices));
    Board { values: draw_values(request, random), above: None, cells, below }
}

/// Mostly close to the simplest, where each unit matters on a small map.
pub fn draw_values(request: Request, random: &mut Random) -> Vec<i64> {
    let draw = |field: &Field| {
        let (least, simplest, most) = (*field.legal.start(), field.simplest(), *field.legal.end());
        let goes_down = least < simplest && (most == simplest || random.percent(50));
        let span = simplest.abs_diff(if goes_down { least } else { most });
        let span = usize::try_from(span).unwrap_or(usize::MAX).min(usize::MAX - 1);
        let distance = match (request.aim, random.below(20)) {
            (Aim::LongRoute, _) => return least,
            (Aim::LargeAnswer, _) => return most,
            (_, 0) => span,
            (_, 1) => random.within(0..=span),
            (_, 2..=5) => random.within(0..=span.min(2 * request.size.longer_side())),
            _ => random.within(0..=span.min(2)),
        } as u64;
        if goes_down {
            simplest.saturating_sub_unsigned(distance)
        } else {
            simplest.saturating_add_unsigned(distance)
        }
    };
    request.format.fields().filter(|field| !field.is_size()).map(draw).collect()
}

/// The free cells of one large connected area, in order of distance from one end of it.
pub struct Spaces {
    size: Size,
    cells: Vec<Point>,
    ends_taken: usize,
}

impl Spaces {
    /// With an aim, the order runs from one end of a longest way to the other.
    pub fn of(is_wall: &Grid<bool>, aim: Aim, random: &mut Random) -> Self {
        let size = is_wall.size();
        let from = |source: Point| {
            let distance = distances(size, [source], |cell, _| !is_wall[cell]);
            let mut cells: Vec<_> = size.points().filter(|&cell| distance[cell] != NEVER).collect();
            cells.sort_by_key(|&cell| distance[cell]);
            cells
        };
        let mut cells = Vec::new();
        for _ in 0..6 {
            let area = from(size.point_at(random.below(size.area())));
            cells = std::cmp::max_by_key(cells, area, Vec::len);
            if 3 * cells.len() > size.area() {
                break;
            }
        }
        if aim != Aim::Chance {
            cells = from(cells[cells.len() - 1]);
        }
        Self { size, cells, ends_taken: 0 }
    }

    /// The cell so many hundredths of the way from the near end to the far one.
    pub fn take_at(&mut self, hundredths: usize, random: &mut Random) -> Point {
        self.take(self.cells.len().saturating_sub(1) * hundredths / 100, random)
    }

    fn take_any(&mut self, random: &mut Random) -> Point {
        self.take(random.below(self.cells.len()), random)
    }

    /// The near end, then the far end, then any cell.
    pub(super) fn take_an_end(&mut self, random: &mut Random) -> Point {
        self.ends_taken += 1;
        match self.ends_taken {
            1 => self.take_at(0, random),
            2 => self.take_at(100, random),
            _ if self.cells.is_empty() => self.take_any(random),
            // The order no longer matters, and keeping it would be slow on a large map.
            _ => self.cells.swap_remove(random.below(self.cells.len())),
        }
    }

    /// When the area is used up, any cell at all: the draft may still turn out legal.
    fn take(&mut self, rank: usize, random: &mut Random) -> Point {
        match self.cells.len() {
            0 => self.size.point_at(random.below(self.size.area())),
            1..=4096 => self.cells.remove(rank),
            // In a large area, handing the place to a neighbour in the order is as good as removing it.
            length => {
                let taken = self.cells[rank];
                self.cells[rank] = self.cells[if rank == 0 { 1 } else { (rank - 1).min(length - 2) }];
                taken
            }
        }
    }
}
