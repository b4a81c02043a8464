//! Neighbour masks and a turn table.
//!
//! One byte a cell holds which of its sides are open and how often it was entered. That byte and the
//! heading index a table that gives the next move, so a step is two loads and no branch to mispredict.
//! Only the start and the cells on the edge of a face are left to the [`Surface`].

use super::{Hand, Pose, Surface, format};
use crate::solvers::Counts;
use crate::solvers::grid::scratch::Scratch;
use crate::solvers::grid::{Cells, Direction, Point, stencil};
use crate::solvers::input::Board;
use crate::solvers::pikaptcha1::format::is_passage;

// The low four bits say which sides are open, in the order of `Direction`.
const ONE_VISIT: u8 = 1 << 4;
const SPECIAL: u8 = 1 << 7;

/// A finished walk.
pub struct Visits<'a> {
    cells: &'a Cells<'a>,
    states: Scratch,
}

impl Visits<'_> {
    /// Fills `out` with the answer's text from its byte `first` on.
    pub fn write(&self, first: usize, out: &mut [u8]) {
        let cells = self.cells.text()[first..].iter().zip(&self.states.bytes()[first..]);
        for (out, (&cell, &state)) in out.iter_mut().zip(cells) {
            // Arithmetic rather than a choice, which the compiler would not vectorise here.
            let keep = u8::from(is_passage(cell)).wrapping_sub(1);
            *out = (cell & keep) | ((b'0' + (state & !SPECIAL) / ONE_VISIT) & !keep);
        }
    }

    pub fn counts(&self) -> Counts {
        let mut text = vec![0; self.cells.text().len()];
        self.write(0, &mut text);
        Counts(Cells::from_text(self.cells.size(), text))
    }
}

pub fn walk<'a>(board: &'a Board, surface: Surface) -> Visits<'a> {
    let (cells, start, hand) = (&board.cells, format::start(board), format::hand(board));
    let mut scratch = Scratch::zeroed(cells.text().len());
    let states = &mut scratch.bytes_mut()[..cells.text().len()];
    stencil::apply(cells, 0, states, |_, around| {
        let [up, right, down, left] = around.map(|cell| u8::from(is_passage(cell)));
        up | right << 1 | down << 2 | left << 3
    });
    for place in edges(cells, surface).chain([start.place]) {
        states[cells.offset_of(place)] |= SPECIAL;
    }

    let (turns, mut pose) = (Turns::new(hand, cells.stride()), start);
    let open_step = |from| surface.step(cells.size(), from).filter(|to| is_passage(cells[to.place]));
    while let Some(next) =
        hand.tries(pose.heading).into_iter().find_map(|heading| open_step(Pose { heading, ..pose }))
    {
        let (offset, heading) = turns.run(states, cells.offset_of(next.place), next.heading);
        pose = Pose { place: cells.point_at(offset), heading };
        if pose.place == start.place {
            break;
        }
    }
    Visits { cells, states: scratch }
}

fn edges(cells: &Cells, surface: Surface) -> impl Iterator<Item = Point> {
    let face = surface.face_size(cells.size());
    (0..cells.size().height).flat_map(move |y| {
        let is_whole_row = [0, face.height - 1].contains(&(y % face.height));
        let gap = if is_whole_row { 1 } else { (face.width - 1).max(1) };
        (0..face.width).step_by(gap).map(move |x| Point::new(x, y))
    })
}

/// For each heading and each state of a cell: the move to make in the text, and the new heading.
struct Turns([[(i32, u32); SPECIAL as usize]; 4]);

impl Turns {
    fn new(hand: Hand, stride: usize) -> Self {
        Self(Direction::ALL.map(|heading| {
            std::array::from_fn(|state| {
                let way = hand.tries(heading).into_iter().find(|&way| state >> way as usize & 1 == 1);
                // No cell that can be entered is closed on all sides.
                let way = way.unwrap_or(heading);
                let (dx, dy) = way.offset();
                ((dy * stride as isize + dx) as i32, way as u32)
            })
        }))
    }

    /// Enters the cell at `offset`, and walks on until it has entered a special one.
    #[inline(never)]
    fn run(&self, states: &mut [u8], mut offset: usize, heading: Direction) -> (usize, Direction) {
        let mut heading = heading as usize;
        loop {
            let state = states[offset];
            states[offset] = state + ONE_VISIT;
            let Some(&(shift, way)) = self.0[heading % 4].get(state as usize) else {
                return (offset, Direction::ALL[heading % 4]);
            };
            (offset, heading) = (offset.wrapping_add_signed(shift as isize), way as usize);
        }
    }
}
