//! The method that one would teach: one search from all the dens, one search to test a wait, and a
//! binary search, because a wait that works still works when shortened. O(N² log N).

use crate::solvers::grid::search::{NEVER, distances, way_back};
use crate::solvers::grid::{Grid, Point};
use crate::solvers::input::Board;
use crate::solvers::mecho::Answer;
use crate::solvers::mecho::format::{self, DEN, HOME, is_open};

/// The second at the end of which the hunters take each cell: 0 in a den, [`NEVER`] where they never go.
pub fn arrivals(board: &Board) -> Grid<u32> {
    distances(board.size(), board.cells.places_of(DEN), |cell, _| is_open(board.cells[cell]))
}

/// The steps that the runner needs to be safely on each cell, after waiting `wait` seconds.
pub fn steps_after(board: &Board, arrival: &Grid<u32>, wait: u32) -> Grid<u32> {
    let (start, speed) = (format::runner(board), format::speed(board));
    distances(board.size(), (wait < arrival[start]).then_some(start), |cell, steps| {
        // The last step of a second is a rest, so that second counts as gone; any other is a crossing.
        let Some(seconds_gone) = steps.checked_div(speed) else { return false };
        board.cells[cell] == HOME || is_open(board.cells[cell]) && wait + seconds_gone < arrival[cell]
    })
}

/// The cells of a shortest escape after waiting `wait` seconds, from the start to home. Empty if caught.
pub fn escape(board: &Board, arrival: &Grid<u32>, wait: u32) -> Vec<Point> {
    let mut route: Vec<_> = way_back(&steps_after(board, arrival, wait), format::home(board)).collect();
    route.reverse();
    route
}

pub fn longest_wait(board: &Board, arrival: &Grid<u32>) -> Answer {
    let home = format::home(board);
    let escapes = |wait| steps_after(board, arrival, wait)[home] != NEVER;
    match arrival[format::runner(board)] {
        NEVER if escapes(0) => Answer::Forever,
        NEVER => Answer::Impossible,
        caught => first_failure(caught, escapes).checked_sub(1).map_or(Answer::Impossible, Answer::Wait),
    }
}

/// The shortest wait that does not work, given that `too_long` does not.
pub fn first_failure(mut too_long: u32, works: impl Fn(u32) -> bool) -> u32 {
    let mut unknown = 0;
    while unknown < too_long {
        let wait = unknown.midpoint(too_long);
        if works(wait) {
            unknown = wait + 1;
        } else {
            too_long = wait;
        }
    }
    too_long
}
