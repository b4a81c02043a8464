//! Rewriting a plain legal map, so that one quantity other than its sides reaches its limit.

use super::draft::{Aim, Spaces};
use super::maps::Maps;
use super::terrain::{framed, terrain, tree};
use crate::engine::error::Result;
use crate::engine::model::{Oracle, Shape};
use crate::engine::random::Random;
use crate::solvers::grid::search::{NEVER, distances, way_back};
use crate::solvers::grid::{Grid, Point, Size};
use crate::solvers::input::{Board, Format, SymbolKind};

#[derive(Clone, Copy)]
pub enum Twist {
    /// Two characters in a pattern, and only the markers that must be there.
    Paint { pattern: Pattern, floor: u8, wall: u8 },
    /// So many hundredths of the floor get a marker of that symbol, but for a clearing along the way through.
    Crowd { symbol: usize, percent: usize },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    Shape(Shape),
    /// The widest front, for a search from the required marker of that index.
    Tree {
        root: usize,
    },
    /// One corridor, with the marker of that index beside it, far from both ends. The answer is then settled
    /// late on a long route, and not at its start.
    Fork {
        aside: usize,
    },
    /// The longest corridor, inside a frame: where the edges are joined, it would otherwise leak.
    Framed,
    /// As many separate areas as can be.
    Checkerboard,
    /// Open, with the far corner walled off: a search sees everything and finds nothing.
    Cut,
}

/// Where the required markers go, for rules that we cannot see.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Placing {
    FarApart,
    /// Side by side, starting with the one of that index.
    Together(usize),
}

impl Twist {
    pub fn label(self) -> String {
        match self {
            Self::Paint { pattern: Pattern::Shape(Shape::Open), .. } => "uniform".into(),
            Self::Paint { pattern: Pattern::Shape(shape), .. } => shape.name(),
            Self::Paint { pattern: Pattern::Tree { .. }, .. } => "tree".into(),
            Self::Paint { pattern: Pattern::Fork { .. }, .. } => "fork".into(),
            Self::Paint { pattern: Pattern::Framed, .. } => "framed".into(),
            Self::Paint { pattern: Pattern::Checkerboard, .. } => "checkerboard".into(),
            Self::Paint { pattern: Pattern::Cut, .. } => "cut".into(),
            Self::Crowd { .. } => "crowd".into(),
        }
    }

    /// The first legal way to twist `plain`.
    pub async fn apply(
        self,
        maps: &Maps,
        plain: &Board<'static>,
        random: &mut Random,
        oracle: &dyn Oracle,
    ) -> Result<Option<Board<'static>>> {
        let (pattern, characters) = match self {
            Self::Paint { pattern, floor, wall } => (pattern, [floor, wall]),
            Self::Crowd { symbol, percent } => {
                let board = crowded(&maps.format, plain, symbol, percent, random);
                return Ok(maps.legal_text(&board, oracle).await?.map(|_| board));
            }
        };
        let markers = maps.format.required_cells();
        // Markers side by side make a trivial input, so they are only for a map that is otherwise impassable.
        let together = if pattern == Pattern::Shape(Shape::Open) { markers.min(3) } else { 0 };
        let tries = if markers > 0 && plain.size().area() <= 40_000 { 4 } else { 1 };
        let placings =
            std::iter::repeat_n(Placing::FarApart, tries).chain((0..together).map(Placing::Together));
        // An author's validator often wants a border of walls.
        for keeps_border in [false, true].into_iter().take(if maps.is_costly { 2 } else { 1 }) {
            for placing in placings.clone() {
                let board =
                    painted(&maps.format, plain, (pattern, characters), keeps_border, placing, random);
                if maps.legal_text(&board, oracle).await?.is_some() {
                    return Ok(Some(board));
                }
            }
        }
        Ok(None)
    }
}

fn painted(
    format: &Format,
    plain: &Board<'static>,
    (pattern, characters): (Pattern, [u8; 2]),
    keeps_border: bool,
    placing: Placing,
    random: &mut Random,
) -> Board<'static> {
    let (size, mut board) = (plain.size(), plain.clone());
    let is_wall = match pattern {
        Pattern::Shape(shape) => terrain(size, shape, random),
        Pattern::Tree { .. } => tree(size),
        Pattern::Framed => framed(size),
        Pattern::Fork { .. } => terrain(size, Shape::Snake, random),
        Pattern::Checkerboard => Grid::from_fn(size, |Point { x, y }| (x + y) % 2 == 1),
        Pattern::Cut => Grid::from_fn(size, |Point { x, y }| x + y + 6 == size.width + size.height),
    };
    let is_kept = |cell: Point| keeps_border && size.neighbours(cell).count() < 4;
    for cell in size.points().filter(|&cell| !is_kept(cell)) {
        board.cells[cell] = characters[usize::from(is_wall[cell])];
    }

    let mut markers = missing_markers(format, &board, random);
    let may_cross_walls = matches!(pattern, Pattern::Cut | Pattern::Checkerboard);
    let is_closed = Grid::from_fn(size, |cell| is_kept(cell) || (is_wall[cell] && !may_cross_walls));
    let free = size.points().filter(|&cell| !is_closed[cell]);
    let places: Vec<Point> = match (placing, pattern) {
        _ if markers.is_empty() => Vec::new(),
        (Placing::Together(first), _) => {
            let first = first % markers.len();
            markers.rotate_left(first);
            free.take(markers.len()).collect()
        }
        (_, Pattern::Tree { root }) => {
            let root = root % markers.len();
            markers.rotate_left(root);
            let free: Vec<_> = free.collect();
            let tips = free.last().into_iter().chain(&free).copied();
            [centre(size)].into_iter().chain(tips).take(markers.len()).collect()
        }
        (_, Pattern::Fork { aside }) => {
            let aside = aside % markers.len();
            markers.rotate_left(aside);
            markers[1..].reverse();
            // The odd rows are the corridor's walls.
            let beside = Point::new(size.width / 2, ((size.height * 2 / 5) | 1).min(size.height - 1));
            let free: Vec<_> = free.collect();
            let ends = free.first().into_iter().chain(free.iter().rev()).copied();
            [beside].into_iter().chain(ends).take(markers.len()).collect()
        }
        _ => {
            let mut spaces = Spaces::of(&is_closed, Aim::LongRoute, random);
            markers.iter().map(|_| spaces.take_an_end(random)).collect()
        }
    };
    places.into_iter().zip(markers).for_each(|(place, marker)| board.cells[place] = marker);
    board
}

fn centre(size: Size) -> Point {
    Point::new(size.width / 2, size.height / 2)
}

/// A character for each marker that `board` must have and lacks.
pub fn missing_markers(format: &Format, board: &Board, random: &mut Random) -> Vec<u8> {
    let mut markers = Vec::new();
    for symbol in format.symbols.iter().filter(|symbol| *symbol.legal.start() > 0) {
        let present = board.cells.text().iter().filter(|cell| symbol.characters.contains(cell)).count();
        markers.extend((present..*symbol.legal.start()).map(|_| random.pick(&symbol.characters)));
    }
    markers
}

/// The clearing keeps the answer from being the trivial one, so that losing a marker of the crowd can change it.
fn crowded(
    format: &Format,
    plain: &Board<'static>,
    symbol: usize,
    percent: usize,
    random: &mut Random,
) -> Board<'static> {
    let (size, symbol, mut board) = (plain.size(), &format.symbols[symbol], plain.clone());
    let kind = |cell: Point| format.symbol(plain.cells[cell]).map(|symbol| symbol.kind);
    let unique = format.symbols.iter().filter(|symbol| symbol.legal == (1..=1));
    let ends: Vec<_> =
        unique.flat_map(|symbol| &symbol.characters).filter_map(|&own| plain.cells.find(own)).collect();
    let distance = distances(size, ends.first().copied(), |cell, _| kind(cell) != Some(SymbolKind::Wall));
    let ways = ends.iter().filter(|&&end| distance[end] != NEVER).flat_map(|&end| way_back(&distance, end));
    let from_the_way = distances(size, ways.chain(ends.iter().copied()).collect::<Vec<_>>(), |_, _| true);

    let present = plain.cells.text().iter().filter(|cell| symbol.characters.contains(cell)).count();
    let radius = (size.width.min(size.height) / 8) as u32;
    let is_free = |&cell: &Point| kind(cell) == Some(SymbolKind::Floor) && from_the_way[cell] > radius;
    let mut places: Vec<_> = size.points().filter(is_free).collect();
    random.shuffle(&mut places);
    let count = (places.len() * percent).div_ceil(100).min(symbol.legal.end().saturating_sub(present));
    places.into_iter().take(count).for_each(|cell| board.cells[cell] = random.pick(&symbol.characters));
    board
}
