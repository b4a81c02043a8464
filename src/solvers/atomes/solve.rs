//! Breadth-first search over the resting cells, each slide a count of zeros.
//!
//! A shortest route turns at every stop, since sliding back along a lane only reaches what the previous
//! stop reached. So each cell is queued with the one axis worth trying, and slides to both ends of it.
//! A long stretch of ice is crossed once only, which keeps the whole linear: O(L·C).

use fearless_simd::dispatch;

use super::Move;
use super::format::{self, WALL};
use super::walls::Lanes;
use crate::solvers::grid::scratch::{Scratch, carve, room_for};
use crate::solvers::grid::{Point, vector};
use crate::solvers::input::Board;

/// Which of several shortest routes to take, in the order of [`Move`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tie {
    First,
    Last,
}

/// A cell and the axis on which to leave it, packed in 32 bits: a map has at most 2²⁸ cells.
#[derive(Clone, Copy)]
struct Packing {
    x_bits: u32,
}

impl Packing {
    #[inline(always)]
    fn pack(self, [x, y]: [usize; 2], axis: usize) -> u32 {
        ((y << self.x_bits | x) << 1 | axis) as u32
    }

    #[inline(always)]
    fn unpack(self, stop: u32) -> ([usize; 2], usize) {
        let place = stop as usize >> 1;
        ([place & ((1 << self.x_bits) - 1), place >> self.x_bits], stop as usize & 1)
    }
}

pub fn shortest_route(board: &Board, tie: Tie) -> Option<Vec<Move>> {
    let (start, exit) = format::ends(board);
    if board.cells[start] == WALL || board.cells[exit] == WALL {
        return None;
    }
    if start == exit {
        return Some(Vec::new());
    }
    let (words, slots) = (Lanes::word_counts(board.size()), board.size().area() + 3);
    let bits = room_for::<u64>(2 * words[0] + words[1]);
    let mut scratch = Scratch::zeroed(bits + room_for::<u8>(slots) + room_for::<u32>(slots));
    let mut memory = scratch.bytes_mut();
    let mut search = Search {
        packing: Packing { x_bits: board.size().width.next_power_of_two().ilog2() },
        lanes: Lanes::of(&board.cells, &mut memory),
        seen: carve(&mut memory, words[0]),
        crossed: words.map(|count| vec![false; count]),
        found_from: carve(&mut memory, slots),
        queue: carve(&mut memory, slots),
    };
    dispatch!(vector::level(), _simd => match tie {
        Tie::First => search.run::<0>(start, exit),
        Tie::Last => search.run::<1>(start, exit),
    })
}

struct Search<'a> {
    packing: Packing,
    lanes: [Lanes<'a>; 2],
    /// A bit for each cell already queued, laid out like the rows.
    seen: &'a mut [u64],
    /// The words of ice that some slide has crossed.
    crossed: [Vec<bool>; 2],
    queue: &'a mut [u32],
    /// For each stop in the queue, two bits: whether its first slide, and its second, found a new cell.
    found_from: &'a mut [u8],
}

impl Search<'_> {
    /// `FIRST` is the axis, and the end of each lane, that is tried first.
    #[inline(always)]
    fn run<const FIRST: usize>(&mut self, start: Point, exit: Point) -> Option<Vec<Move>> {
        let (start, exit) = ([start.x, start.y], [exit.x, exit.y]);
        // Whoever stops on one of the exit's two stretches of ice slides into it next.
        let stretches = [0, 1].map(|axis| {
            let bit = self.lanes[axis].bit(exit[1 - axis], exit[axis]);
            let [behind, ahead] = self.lanes[axis].reach(bit, |_| true).unwrap_or_default();
            (bit - behind, behind + ahead)
        });
        self.queue[..2].copy_from_slice(&[FIRST, 1 - FIRST].map(|axis| self.packing.pack(start, axis)));
        self.visit(start);

        let (mut head, mut tail) = (0, 2);
        while head < tail {
            let (place, axis) = self.packing.unpack(self.queue[head]);
            let reached_exit = match axis {
                0 => self.slide::<0, FIRST>(place, stretches[0], head, &mut tail),
                _ => self.slide::<1, FIRST>(place, stretches[1], head, &mut tail),
            };
            if reached_exit {
                let last = Move::ALL[2 * axis + usize::from(place[axis] < exit[axis])];
                return Some(self.route_to::<FIRST>(head, tail, last));
            }
            head += 1;
        }
        None
    }

    /// Queues the new ends of the stretch through `place`, unless the exit is on it.
    #[inline(always)]
    fn slide<const AXIS: usize, const FIRST: usize>(
        &mut self,
        place: [usize; 2],
        (exit_stretch, its_length): (usize, usize),
        head: usize,
        tail: &mut usize,
    ) -> bool {
        let bit = self.lanes[AXIS].bit(place[1 - AXIS], place[AXIS]);
        if bit.wrapping_sub(exit_stretch) <= its_length {
            return true;
        }
        let crossed = &mut self.crossed[AXIS];
        let reach = self.lanes[AXIS].reach(bit, |word| !std::mem::replace(&mut crossed[word], true));
        let Some([behind, ahead]) = reach else { return false };
        let (ends, mut found) = ([place[AXIS] - behind, place[AXIS] + ahead], 0);
        for rank in 0..2 {
            let mut stop = place;
            stop[AXIS] = ends[rank ^ FIRST];
            let is_new = self.visit(stop);
            self.queue[*tail] = self.packing.pack(stop, 1 - AXIS);
            *tail += usize::from(is_new);
            found |= u8::from(is_new) << rank;
        }
        self.found_from[head] = found;
        false
    }

    /// Returns whether this is the first visit.
    #[inline(always)]
    fn visit(&mut self, [x, y]: [usize; 2]) -> bool {
        let bit = self.lanes[0].bit(y, x);
        let (word, mask) = (&mut self.seen[bit / 64], 1 << (bit % 64));
        let is_new = *word & mask == 0;
        *word |= mask;
        is_new
    }

    /// No stop records its parent. But stops were queued in the order of their parents, so counting
    /// back through what each one found tells whose child the stop at `slot` is.
    #[inline(always)]
    fn route_to<const FIRST: usize>(&self, mut slot: usize, mut tail: usize, last: Move) -> Vec<Move> {
        let (mut route, mut parent) = (vec![last], slot);
        while slot >= 2 {
            while let Some(&eight) = self.found_from[..parent].last_chunk() {
                let children = u64::from_ne_bytes(eight).count_ones() as usize;
                if tail - children <= slot {
                    break;
                }
                (parent, tail) = (parent - 8, tail - children);
            }
            while tail > slot {
                parent -= 1;
                tail -= self.found_from[parent].count_ones() as usize;
            }
            let is_second = slot > tail || self.found_from[parent] == 0b10;
            let (_, axis) = self.packing.unpack(self.queue[parent]);
            route.push(Move::ALL[2 * axis + (usize::from(is_second) ^ FIRST)]);
            slot = parent;
        }
        route.reverse();
        route
    }
}
