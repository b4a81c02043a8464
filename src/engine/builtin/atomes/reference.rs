//! The method that one would teach: a breadth-first search in which a move is a whole slide, so that
//! only the cells where one comes to rest are ever marked.

use crate::solvers::atomes::Move;
use crate::solvers::atomes::format::{self, WALL};
use crate::solvers::grid::search::NEVER;
use crate::solvers::grid::{Direction, Grid, Point};
use crate::solvers::input::Board;

impl Move {
    pub(super) fn direction(self) -> Direction {
        [Direction::Left, Direction::Right, Direction::Up, Direction::Down][self as usize]
    }
}

/// A resting cell, and how the search first came to it.
#[derive(Clone, Copy, Debug)]
pub struct RestingCell {
    pub place: Point,
    pub moves: u32,
    /// The index of the stop before, and the slide from there. `None` for the start.
    pub from: Option<(usize, Move)>,
}

/// The cells that a slide passes, in order. It ends on the last, and is empty against a wall.
pub fn slide(board: &Board, exit: Point, from: Point, way: Move) -> impl Iterator<Item = Point> {
    let next = move |&cell: &Point| {
        board.size().step(cell, way.direction()).filter(|&next| cell != exit && board.cells[next] != WALL)
    };
    std::iter::successors(Some(from), next).skip(1)
}

/// Every cell entered along `route`, in order.
pub fn cells_passed(board: &Board, route: &[Move]) -> Vec<Point> {
    let ((start, exit), mut cells) = (format::ends(board), Vec::new());
    for &way in route {
        cells.extend(slide(board, exit, cells.last().copied().unwrap_or(start), way));
    }
    cells
}

/// The resting cells in the order found. The exit is the last, if it can be reached.
pub fn explore(board: &Board) -> Vec<RestingCell> {
    let (start, exit) = format::ends(board);
    if board.cells[start] == WALL {
        return Vec::new();
    }
    search(board, (start, exit), |from, way| slide(board, exit, from, way).last())
}

/// A breadth-first search in which `landings` says where each move may end.
pub fn search<Landings: IntoIterator<Item = Point>>(
    board: &Board,
    (start, exit): (Point, Point),
    mut landings: impl FnMut(Point, Move) -> Landings,
) -> Vec<RestingCell> {
    let mut stops = vec![RestingCell { place: start, moves: 0, from: None }];
    let mut moves_to = Grid::filled(board.size(), NEVER);
    moves_to[start] = 0;
    let mut index = 0;
    while let Some(&RestingCell { place: here, moves, .. }) = stops.get(index).filter(|_| start != exit) {
        for way in Move::ALL {
            for place in landings(here, way) {
                if moves_to[place] == NEVER {
                    moves_to[place] = moves + 1;
                    stops.push(RestingCell { place, moves: moves + 1, from: Some((index, way)) });
                }
                if place == exit {
                    return stops;
                }
            }
        }
        index += 1;
    }
    stops
}

/// The slides from the start to `exit`, if the search ended there.
pub fn route(stops: &[RestingCell], exit: Point) -> Option<Vec<Move>> {
    let last = stops.last().filter(|stop| stop.place == exit)?;
    let backwards = std::iter::successors(last.from, |&(before, _)| stops[before].from);
    let mut route: Vec<_> = backwards.map(|(_, way)| way).collect();
    route.reverse();
    Some(route)
}
