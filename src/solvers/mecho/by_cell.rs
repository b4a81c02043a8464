//! A forest as a byte for each cell, and a queue of cells.

use super::forest::{Forest, NEW_SECOND};
use super::format::{DEN, is_open};
use crate::solvers::grid::scratch::{carve, room_for};
use crate::solvers::grid::vector::ones;
use crate::solvers::grid::{Cells, Point};

/// The state of a cell that nobody has reached. No other has a low bit, so four of them add up to a mask.
const FREE: u8 = 1;
/// Held by the hunters, or blocked.
const HELD: u8 = 16;
/// Reached from home. A held cell can be wanted too: it joins the area as soon as it is let go.
const WANTED: u8 = 32;

pub struct ByCell<'a> {
    /// A row of held cells lies above the map and another below.
    states: &'a mut [u8],
    stride: usize,
    /// For each mask of sides, the steps to them.
    steps: &'a [[u32; 4]],
    /// The hunters fill it from the bottom. The area then fills it from the top, and only with cells that the
    /// hunters have given back or never took, so the two never meet.
    queue: &'a mut [u32],
    hunters: Rim,
    area: Rim,
}

/// The slots of a flood's latest cells, from `head` to `end`, and then of its next ones, to `tail`.
#[derive(Clone, Copy)]
struct Rim {
    head: usize,
    end: usize,
    tail: usize,
}

impl<'a> ByCell<'a> {
    fn lengths(cells: &Cells) -> (usize, usize) {
        // Each flood writes up to four slots ahead of those that it keeps.
        (cells.text().len() + 2 * cells.stride(), cells.size().area() + 8)
    }

    pub fn room(cells: &Cells) -> usize {
        let (states, slots) = Self::lengths(cells);
        room_for::<[u32; 4]>(16) + room_for::<u8>(states) + room_for::<u32>(slots)
    }

    #[inline(always)]
    pub fn new(cells: &Cells, home: Point, mut memory: &'a mut [u8]) -> Self {
        let (stride, (length, slots)) = (cells.stride(), Self::lengths(cells));
        let steps: &mut [[u32; 4]] = carve(&mut memory, 16);
        let (states, queue) = (carve(&mut memory, length), carve(&mut memory, slots));
        states[..stride].fill(HELD);
        states[length - stride..].fill(HELD);
        for (state, &cell) in states[stride..].iter_mut().zip(cells.text()) {
            *state = if is_open(cell) { FREE } else { HELD };
        }
        for (mask, steps) in (0..).zip(&mut *steps) {
            for (step, side) in steps.iter_mut().zip(ones(mask)) {
                *step = [stride.wrapping_neg(), usize::MAX, 1, stride][side] as u32;
            }
        }
        let mut dens = 0;
        for den in memchr::memchr_iter(DEN, cells.text()) {
            queue[dens] = (den + stride) as u32;
            dens += 1;
        }
        let top = slots - 1;
        queue[top] = (cells.offset_of(home) + stride) as u32;
        let (hunters, area) =
            (Rim { head: 0, end: dens, tail: dens }, Rim { head: top, end: top - 1, tail: top - 1 });
        Self { states, stride, steps, queue, hunters, area }
    }

    /// Spreads `MARK` by one step, and returns the new rim. The area's slots run downwards.
    #[inline(always)]
    fn spread<const MARK: u8>(&mut self, Rim { mut head, end, mut tail }: Rim) -> Rim {
        let onward = |slot: usize, by: usize| if MARK == HELD { slot + by } else { slot - by };
        // A lone cell waits on the one before it, and only a branch lets the processor run ahead.
        if onward(head, 1) == end {
            for next in self.around(self.queue[head]) {
                let state = self.states[next];
                if state == FREE {
                    (self.states[next], self.queue[tail]) = (MARK, next as u32);
                    tail = onward(tail, 1);
                } else if MARK == WANTED && state == HELD {
                    self.states[next] = HELD | WANTED;
                }
            }
            head = end;
        }
        // Four slots are written in any case, and kept by moving on: no branch to mispredict.
        while head != end {
            let cell = self.queue[head];
            let around = self.around(cell);
            let states = around.map(|next| self.states[next]);
            for (next, state) in around.into_iter().zip(states) {
                self.states[next] = if MARK == HELD { HELD } else { state & HELD | WANTED };
            }
            let [up, left, right, down] = states.map(usize::from);
            let (mask, count) =
                ((up + 2 * left + 4 * right + 8 * down) % 16, (up + left + right + down) % 16);
            let mut found = self.steps[mask].map(|step| cell.wrapping_add(step));
            if MARK == HELD {
                self.queue[tail..tail + 4].copy_from_slice(&found);
            } else {
                found.reverse();
                self.queue[tail - 3..tail + 1].copy_from_slice(&found);
            }
            (head, tail) = (onward(head, 1), onward(tail, count));
        }
        Rim { head: end, end: tail, tail }
    }

    #[inline(always)]
    fn around(&self, cell: u32) -> [usize; 4] {
        let cell = cell as usize;
        [cell - self.stride, cell - 1, cell + 1, cell + self.stride]
    }
}

impl Forest for ByCell<'_> {
    type Cell = usize;

    fn locate(&self, place: Point) -> usize {
        (place.y + 1) * self.stride + place.x
    }

    fn is_free(&self, cell: usize) -> bool {
        self.states[cell] == FREE
    }

    fn is_in_area(&self, cell: usize) -> bool {
        self.states[cell] == WANTED
    }

    #[inline(always)]
    fn advance_hunters(&mut self) -> bool {
        let first = self.hunters.head;
        self.hunters = self.spread::<HELD>(self.hunters);
        // Only now, so that spreading need not look past the mark. The last second goes without one.
        self.queue[first] |= NEW_SECOND;
        self.hunters.head != self.hunters.tail
    }

    #[inline(always)]
    fn undo_hunters(&mut self) {
        loop {
            self.hunters.tail -= 1;
            let entry = self.queue[self.hunters.tail];
            let cell = entry & !NEW_SECOND;
            let state = &mut self.states[cell as usize];
            if *state == HELD {
                *state = FREE;
            } else {
                (*state, self.queue[self.area.tail]) = (WANTED, cell);
                self.area.tail -= 1;
            }
            if entry != cell || self.hunters.tail == self.hunters.head {
                break;
            }
        }
    }

    #[inline(always)]
    fn grow_area(&mut self, steps: u32) {
        for _ in 0..steps {
            self.area = self.spread::<WANTED>(self.area);
            if self.area.head == self.area.tail {
                break;
            }
        }
    }
}
