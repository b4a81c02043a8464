//! Mazes in which the walker starts with a wall at hand.

use super::reference::open_step;
use crate::engine::model::grid::{self, Request};
use crate::engine::random::Random;
use crate::solvers::input::Board;
use crate::solvers::pikaptcha1::format::WALL;
use crate::solvers::walker::format::{self, ARROWS};
use crate::solvers::walker::{Pose, Surface};

pub fn draft(request: Request, surface: Surface, random: &mut Random) -> Board<'static> {
    let mut board = grid::draft(request, random);
    let (start, hand) = (format::start(&board), format::hand(&board));
    let at_hand = |heading| open_step(&board, surface, Pose { heading, ..start }, hand.tries(heading)[0]);
    // Turning is better than building, which might cut the one long corridor.
    match (0..4).map(|quarters| start.heading.turned(quarters)).find(|&heading| at_hand(heading).is_none()) {
        Some(heading) => board.cells[start.place] = ARROWS.as_bytes()[heading as usize],
        None => at_hand(start.heading).into_iter().for_each(|beside| board.cells[beside.place] = WALL),
    }
    board
}
