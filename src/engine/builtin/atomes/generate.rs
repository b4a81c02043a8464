//! Maps with exactly one shortest route. Chance seldom makes a large one, so a draft is mended until it is.

use super::reference::{self, cells_passed};
use crate::engine::model::Shape;
use crate::engine::model::grid::{self, Aim, Request};
use crate::engine::random::Random;
use crate::solvers::atomes::Move;
use crate::solvers::atomes::format::{self, ICE, WALL};
use crate::solvers::atomes::solve::{Tie, shortest_route};
use crate::solvers::grid::search::{distances, way_back};
use crate::solvers::grid::{Cells, Grid, Point};
use crate::solvers::input::Board;

pub fn draft(request: Request, random: &mut Random) -> Board<'static> {
    let mut board = grid::draft(request, random);
    let (start, exit) = format::ends(&board);
    (board.cells[start], board.cells[exit]) = (ICE, ICE);
    let is_corridor = matches!(request.shape, Shape::Maze | Shape::Snake | Shape::Zigzag);
    if is_corridor && (request.aim != Aim::Chance || random.percent(50)) {
        keep_one_corridor(&mut board);
    }
    for _ in 0..100 {
        match shortest_route(&board, Tie::First).zip(shortest_route(&board, Tie::Last)) {
            None => open_a_way_out(&mut board, random),
            Some((first, last)) if first != last => block(&mut board, &last, &first, random),
            Some(_) => break,
        }
    }
    board
}

/// Walls up all but a shortest walk. A slide then stops at each of its bends, and nowhere else.
fn keep_one_corridor(board: &mut Board) {
    let (start, exit) = format::ends(board);
    let distance = distances(board.size(), [start], |cell, _| board.cells[cell] == ICE);
    let mut cells = Cells::from_fn(board.size(), |_| WALL);
    way_back(&distance, exit).for_each(|cell| cells[cell] = ICE);
    if cells[exit] == ICE {
        board.cells = cells;
    }
}

/// Clears two slides to the exit, from one of the later resting cells.
fn open_a_way_out(board: &mut Board, random: &mut Random) {
    let (stops, (_, exit)) = (reference::explore(board), format::ends(board));
    let from = random.pick(&stops[stops.len() * 3 / 4..]).place;
    let bend = if random.percent(50) { Point::new(exit.x, from.y) } else { Point::new(from.x, exit.y) };
    for (a, b) in [(from, bend), (bend, exit)] {
        (a.y..=b.y).for_each(|y| (a.x..=b.x).for_each(|x| board.cells[Point::new(x, y)] = ICE));
    }
}

/// Puts a wall across `rival`, where `kept` does not pass.
fn block(board: &mut Board, rival: &[Move], kept: &[Move], random: &mut Random) {
    let mut is_kept = Grid::filled(board.size(), false);
    is_kept[format::ends(board).0] = true;
    cells_passed(board, kept).into_iter().for_each(|cell| is_kept[cell] = true);
    let places: Vec<_> = cells_passed(board, rival).into_iter().filter(|&cell| !is_kept[cell]).collect();
    if !places.is_empty() {
        board.cells[random.pick(&places)] = WALL;
    }
}
