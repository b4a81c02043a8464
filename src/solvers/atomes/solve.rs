//! Breadth-first search over the stretches of ice, each found by a count of zeros.
//!
//! A shortest route turns at every stop, since sliding back along a lane only reaches what the previous
//! stop reached. So from each end of a stretch, the only one worth trying is the stretch across it. A stretch
//! that has been tried is turned to walls, which keeps the whole linear: O(L·C).

use bytemuck::{Pod, Zeroable};
use fearless_simd::dispatch;

use super::Move;
use super::format::{self, WALL};
use super::walls::Lanes;
use crate::solvers::grid::scratch::{Scratch, carve, room_for};
use crate::solvers::grid::{Point, Size, vector};
use crate::solvers::input::Board;

/// Which of several shortest routes to take, in the order of [`Move`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tie {
    First,
    Last,
}

/// A stretch in the queue. Its two ends are *stops*, numbered in the order of the queue.
#[derive(Clone, Copy)]
#[repr(C)]
struct Stretch {
    /// In the order of trying, as bits of the lanes that they are left by.
    ends: [u32; 2],
    /// Twice the stop that led here, plus the axis of those lanes. A map has at most 2²⁸ cells.
    link: u32,
}

// SAFETY: three integers and no padding, so that any bytes are a valid value.
unsafe impl Zeroable for Stretch {}
// SAFETY: as above.
unsafe impl Pod for Stretch {}

impl Stretch {
    fn next_axis(self) -> usize {
        self.link as usize % 2
    }

    fn parent_stop(self) -> usize {
        self.link as usize / 2
    }
}

/// The queue opens with the start, once for each axis.
const STARTS: usize = 2;

pub fn shortest_route(board: &Board, tie: Tie) -> Option<Vec<Move>> {
    let (start, exit) = format::ends(board);
    if board.cells[start] == WALL || board.cells[exit] == WALL {
        return None;
    }
    if start == exit {
        return Some(Vec::new());
    }
    // A stretch worth queuing has two cells and then a wall. One more slot is written, but not kept.
    let Size { width, height } = board.size();
    let slots = STARTS + (width + 1) / 3 * height + (height + 1) / 3 * width + 1;
    let words = Lanes::word_counts(board.size()).iter().sum();
    let mut scratch = Scratch::zeroed(room_for::<u64>(words) + room_for::<Stretch>(slots));
    let mut memory = scratch.bytes_mut();
    let (lanes, queue) = (Lanes::of(&board.cells, &mut memory), carve(&mut memory, slots));
    dispatch!(vector::level(), _simd => match tie {
        Tie::First => search::<0>(lanes, queue, start, exit),
        Tie::Last => search::<1>(lanes, queue, start, exit),
    })
}

/// `FIRST` is the axis, and the end of each stretch, that is tried first.
#[inline(always)]
fn search<const FIRST: usize>(
    lanes: [Lanes; 2],
    queue: &mut [Stretch],
    start: Point,
    exit: Point,
) -> Option<Vec<Move>> {
    let [mut rows, mut columns] = lanes;
    let [start, exit] = [start, exit].map(|Point { x, y }| [rows.bit(y, x), columns.bit(x, y)]);
    for (slot, axis) in queue.iter_mut().zip([FIRST, 1 - FIRST]) {
        *slot = Stretch { ends: [start[axis] as u32; 2], link: axis as u32 };
    }
    let (mut head, mut tail) = (0, STARTS);
    while head < tail {
        // The axis changes once a move, so it is chosen outside the loop that matters.
        let axis = queue[head].next_axis();
        let (lanes, across) = if axis == 0 { (&mut rows, columns.shift) } else { (&mut columns, rows.shift) };
        while head < tail && queue[head].next_axis() == axis {
            for (stop, bit) in (2 * head..).zip(queue[head].ends) {
                let ice = lanes.take_stretch(bit as usize);
                let length = ice.len();
                if exit[axis].wrapping_sub(ice.start) < length {
                    let last = Move::ALL[2 * axis + usize::from((bit as usize) < exit[axis])];
                    return Some(route_to::<FIRST>(queue, stop, last));
                }
                let (lane, along) = lanes.place(ice.start);
                let near = along << across | lane;
                let ends = [near, near.wrapping_add(length.wrapping_sub(1) << across)].map(|end| end as u32);
                // Written in any case, and kept by moving on: no branch to mispredict.
                queue[tail] =
                    Stretch { ends: [ends[FIRST], ends[1 - FIRST]], link: (2 * stop + 1 - axis) as u32 };
                tail += usize::from(length > 1);
            }
            head += 1;
        }
    }
    None
}

fn route_to<const FIRST: usize>(queue: &[Stretch], mut stop: usize, last: Move) -> Vec<Move> {
    let mut route = vec![last];
    while stop / 2 >= STARTS {
        let stretch = queue[stop / 2];
        route.push(Move::ALL[2 * (1 - stretch.next_axis()) + ((stop % 2) ^ FIRST)]);
        stop = stretch.parent_stop();
    }
    route.reverse();
    route
}
