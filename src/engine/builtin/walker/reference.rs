//! The method that one would teach: at each step, take the first open way in the hand's order.

use crate::solvers::grid::{Direction, Grid};
use crate::solvers::input::Board;
use crate::solvers::pikaptcha1::format::WALL;
use crate::solvers::walker::{Pose, Surface, format};

/// Where a step in the direction `way` arrives, unless a wall is there.
pub fn open_step(board: &Board, surface: Surface, from: Pose, way: Direction) -> Option<Pose> {
    surface.step(board.size(), Pose { heading: way, ..from }).filter(|to| board.cells[to.place] != WALL)
}

/// One step of the walk.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub from: Pose,
    /// The way taken, by its index in [`crate::solvers::walker::Hand::tries`].
    pub choice: usize,
    pub to: Pose,
}

/// The step from `from` by the first open one of `ways`.
fn first_open(board: &Board, surface: Surface, from: Pose, ways: [Direction; 4]) -> Option<Step> {
    (0..4).find_map(|choice| Some(Step { from, choice, to: open_step(board, surface, from, ways[choice])? }))
}

/// Every step, up to the first that is back on the start. There is none if the walker is walled in.
pub fn steps(board: &Board, surface: Surface) -> impl Iterator<Item = Step> {
    let (start, hand) = (format::start(board), format::hand(board));
    let step_from = move |from: Pose| first_open(board, surface, from, hand.tries(from.heading));
    std::iter::successors(step_from(start), move |last| {
        step_from(last.to).filter(|_| last.to.place != start.place)
    })
}

/// How many of `steps` enter each cell.
pub fn visits(board: &Board, steps: impl IntoIterator<Item = Step>) -> Grid<u8> {
    let mut visits = Grid::filled(board.size(), 0_u8);
    for step in steps {
        visits[step.to.place] += 1;
    }
    visits
}
