//! Latest safe departure, without a binary search.
//!
//! Flood the map from the dens, keeping each second's new cells. Then play the flood backwards while
//! the area that can still reach home grows by `speed` steps a second. The first second at which that
//! area holds the start is the answer. Every cell is entered twice: O(N²).

use super::Answer;
use super::format::{self, DEN, is_open};
use crate::solvers::grid::scratch::{Scratch, carve, room_for};
use crate::solvers::input::Board;

/// The state of a cell that nobody has reached.
const FREE: u8 = 0;
/// Held by the hunters, or blocked.
const HELD: u8 = 1;
/// Reached from home. A held cell can be wanted too: it joins the area as soon as it is let go.
const WANTED: u8 = 2;

/// Marks the first cell of each second in the flood's queue.
const NEW_SECOND: u32 = 1 << 31;

pub fn longest_wait(board: &Board) -> Answer {
    let (cells, speed) = (&board.cells, format::speed(board));
    if speed == 0 {
        return Answer::Impossible;
    }
    // A row of held cells lies above the map and another below.
    let (stride, states, slots) =
        (cells.stride(), cells.text().len() + 2 * cells.stride(), cells.size().area() + 3);
    let mut scratch = Scratch::zeroed(room_for::<u8>(states) + room_for::<u32>(slots));
    let mut memory = scratch.bytes_mut();
    let mut field = Forest { state: carve(&mut memory, states), queue: carve(&mut memory, slots), stride };
    field.state[..stride].fill(HELD);
    field.state[states - stride..].fill(HELD);
    for (state, &cell) in field.state[stride..].iter_mut().zip(cells.text()) {
        *state = if is_open(cell) { FREE } else { HELD };
    }

    let dens = memchr::memchr_iter(DEN, cells.text()).map(|offset| offset + stride);
    let [start, home] =
        [format::runner(board), format::home(board)].map(|place| cells.offset_of(place) + stride);
    let (seconds, held) = field.flood(dens, home);
    field.ebb(seconds, held, start, home, speed)
}

struct Forest<'a> {
    state: &'a mut [u8],
    /// The flood fills it from the bottom. The safe area then fills it from the top, and only with cells
    /// that the flood has given back or never took, so the two never meet.
    queue: &'a mut [u32],
    stride: usize,
}

impl Forest<'_> {
    fn around(&self, cell: usize) -> [usize; 4] {
        [cell - self.stride, cell - 1, cell + 1, cell + self.stride]
    }

    /// Spreads `MARK` from the cells in the slots from `head` up to `end`, or down to it for the safe area.
    /// The free neighbours are queued from `tail` on, in the same direction. Returns the new tail.
    #[inline(always)]
    fn spread<const MARK: u8>(&mut self, mut head: usize, end: usize, mut tail: usize) -> usize {
        let onward = |slot: usize, by: usize| if MARK == HELD { slot + by } else { slot - by };
        // In a corridor each cell waits on the one before, and only a branch lets the processor run ahead.
        let is_corridor = head.abs_diff(end) <= 2;
        while head != end {
            for next in self.around(self.queue[head] as usize) {
                let state = self.state[next];
                if !is_corridor {
                    // Written to the queue in any case, and kept by moving on: no branch to mispredict.
                    (self.state[next], self.queue[tail]) = (state | MARK, next as u32);
                    tail = onward(tail, usize::from(state == FREE));
                } else if state == FREE {
                    (self.state[next], self.queue[tail]) = (MARK, next as u32);
                    tail = onward(tail, 1);
                } else if MARK == WANTED && state == HELD {
                    self.state[next] = HELD | WANTED;
                }
            }
            head = onward(head, 1);
        }
        tail
    }

    /// Spreads the hunters until they stop or home is cut off. Returns the seconds and the cells taken.
    fn flood(&mut self, dens: impl Iterator<Item = usize>, home: usize) -> (u32, usize) {
        let (mut head, mut tail, mut seconds) = (0, 0, 0);
        for den in dens {
            self.queue[tail] = den as u32;
            tail += 1;
        }
        for door in self.around(home) {
            while self.state[door] == FREE && head < tail {
                let end = tail;
                tail = self.spread::<HELD>(head, end, tail);
                self.queue[head] |= NEW_SECOND;
                (head, seconds) = (end, seconds + 1);
            }
        }
        self.queue[head] |= NEW_SECOND;
        // The last round took nothing if the hunters ran out of room.
        (if head < tail { seconds } else { seconds.saturating_sub(1) }, tail)
    }

    /// Undoes the flood a second at a time, growing the safe area, until it holds `start`.
    fn ebb(&mut self, seconds: u32, mut held: usize, start: usize, home: usize, speed: u32) -> Answer {
        let top = self.queue.len() - 1;
        self.queue[top] = home as u32;
        // Once the hunters have stopped, the runner has all the time in the world.
        let (mut head, mut tail) = self.grow(top, top - 1, top - 1, u32::MAX);
        if self.state[start] == WANTED {
            return Answer::Forever;
        }
        for second in (0..seconds).rev() {
            let rim_end = tail;
            loop {
                held -= 1;
                let entry = self.queue[held];
                let cell = entry & !NEW_SECOND;
                let state = self.state[cell as usize] & !HELD;
                self.state[cell as usize] = state;
                self.queue[tail] = cell;
                tail -= usize::from(state == WANTED);
                if entry != cell {
                    break;
                }
            }
            // The wanted cells just let go are one step from the area, like the neighbours of its rim.
            (head, tail) = self.grow(head, rim_end, tail, speed);
            if self.state[start] == WANTED {
                return Answer::Wait(second);
            }
        }
        Answer::Impossible
    }

    /// Grows the area by `steps` from its rim, the slots from `head` down to `end`. Returns the new rim.
    #[inline(always)]
    fn grow(&mut self, mut head: usize, mut end: usize, mut tail: usize, steps: u32) -> (usize, usize) {
        for _ in 0..steps {
            (head, tail) = (end, self.spread::<WANTED>(head, end, tail));
            if head == tail {
                break;
            }
            end = tail;
        }
        (head, tail)
    }
}
