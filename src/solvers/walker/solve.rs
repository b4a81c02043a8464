//! Neighbour masks and a turn table, walked from both ends.
//!
//! Each cell has a mask of its open sides. That mask and the heading index a table that gives the
//! next move, so a step is two loads and no branch to mispredict. Only the start and the seams are left to
//! the [`Surface`].
//!
//! Each step waits for the last, which leaves the processor time for a second walker. With its other hand on
//! the wall, this scout retraces the walk from the end, until the two meet. Nobody knows by which side the
//! walk will come back, so the scout tries each, and its visits count only if they do meet.

use fearless_simd::dispatch;

use super::{Hand, Pose, Surface, format};
use crate::solvers::Counts;
use crate::solvers::grid::scratch::{Scratch, carve, room_for};
use crate::solvers::grid::{Cells, Direction, Point, stencil, vector};
use crate::solvers::input::Board;
use crate::solvers::pikaptcha1::format::is_passage;

/// From the lowest bits up: a cell's open sides in the order of [`Direction`], the walker's visits, the scout's.
type State = u16;
const SIDES: State = 0xf;
const WALKER_VISIT: State = 1 << 8;
const SCOUT_VISIT: State = 1 << 12;

/// The sides of the cells that are left to the surface. No cell that can be entered is closed all round.
const SPECIAL: State = 0;

/// The cell so many steps straight on is fetched early: a large maze does not fit in the cache.
const LOOK_AHEAD: isize = 8;

/// A finished walk.
pub struct Visits<'a> {
    cells: &'a Cells<'a>,
    states: Scratch,
}

impl Visits<'_> {
    /// Fills `out` with the answer's text from its byte `first` on.
    pub fn write(&self, first: usize, out: &mut [u8]) {
        let states: &[State] = bytemuck::cast_slice(self.states.bytes());
        let (cells, states) = (&self.cells.text()[first..], &states[first..]);
        dispatch!(vector::level(), _simd => {
            for (out, (&cell, &state)) in out.iter_mut().zip(cells.iter().zip(states)) {
                let visits = (state % SCOUT_VISIT / WALKER_VISIT + state / SCOUT_VISIT) as u8;
                // Arithmetic rather than a choice, which the compiler would not vectorise here.
                let keep = u8::from(is_passage(cell)).wrapping_sub(1);
                *out = (cell & keep) | ((b'0' + visits) & !keep);
            }
        });
    }

    pub fn counts(&self) -> Counts {
        let mut text = vec![0; self.cells.text().len()];
        self.write(0, &mut text);
        Counts(Cells::from_text(self.cells.size(), text))
    }
}

pub fn walk<'a>(board: &'a Board, surface: Surface) -> Visits<'a> {
    let (cells, start) = (&board.cells, format::start(board));
    let mut scratch = Scratch::zeroed(room_for::<State>(cells.text().len()));
    let states = carve(&mut scratch.bytes_mut(), cells.text().len());
    stencil::apply(cells, 0, states, |_, around| {
        let [up, right, down, left] = around.map(|cell| u8::from(is_passage(cell)));
        State::from(up | right << 1 | down << 2 | left << 3)
    });
    for place in seams(cells, surface).chain([start.place]) {
        states[cells.offset_of(place)] = SPECIAL;
    }
    Maze { cells, surface, start: start.place }.walk(format::hand(board), start.heading, states);
    Visits { cells, states: scratch }
}

/// The cells from which a step leads to another edge of the drawing.
fn seams(cells: &Cells, surface: Surface) -> impl Iterator<Item = Point> {
    let (size, face) = (cells.size(), surface.face_size(cells.size()));
    let rows = (0..size.height).step_by(face.height).flat_map(move |top| {
        (0..size.width)
            .flat_map(move |x| [(x, top, Direction::Up), (x, top + face.height - 1, Direction::Down)])
    });
    let columns =
        (0..size.height).flat_map(move |y| [(0, y, Direction::Left), (size.width - 1, y, Direction::Right)]);
    rows.chain(columns)
        .map(|(x, y, heading)| Pose { place: Point::new(x, y), heading })
        .filter_map(move |pose| (surface.cross)(size, pose).and(Some(pose.place)))
}

/// A [`Pose`] in the map's text.
#[derive(Clone, Copy)]
struct Walker {
    offset: usize,
    heading: Direction,
}

/// For each heading and each mask: the way to take, and how far that is in the text.
struct Turns {
    hand: Hand,
    moves: [[(Direction, i32); 16]; 4],
}

impl Turns {
    fn new(hand: Hand, stride: usize) -> Self {
        let moves = Direction::ALL.map(|heading| {
            std::array::from_fn(|mask| {
                let way = hand.tries(heading).into_iter().find(|&way| mask >> way as usize & 1 == 1);
                let way = way.unwrap_or(heading);
                let (dx, dy) = way.offset();
                (way, (dy * stride as isize + dx) as i32)
            })
        });
        Self { hand, moves }
    }
}

/// Why a walker stops.
enum Stop {
    AtStart,
    /// Its last step undid the other's, so between them they have taken every step.
    Met,
}

struct Maze<'a> {
    cells: &'a Cells<'a>,
    surface: Surface,
    start: Point,
}

impl Maze<'_> {
    #[inline(never)]
    fn walk(&self, hand: Hand, heading: Direction, states: &mut [State]) {
        let Some((way, mut walker)) = self.leave(self.start, hand.tries(heading)) else { return };
        states[self.cells.offset_of(self.start)] += WALKER_VISIT;
        let [forwards, backwards] = [hand, hand.other()].map(|hand| Turns::new(hand, self.cells.stride()));
        // In a maze without loops, the way back is the way out.
        for side in (0..4).map(|quarters| way.turned(quarters)) {
            let Some((_, mut scout)) = self.leave(self.start, [side]) else { continue };
            let is_over = loop {
                match self.step::<WALKER_VISIT>(&forwards, &mut walker, scout, states) {
                    Some(Stop::Met) => return,
                    Some(Stop::AtStart) => break true,
                    None => {}
                }
                match self.step::<SCOUT_VISIT>(&backwards, &mut scout, walker, states) {
                    Some(Stop::Met) => return,
                    Some(Stop::AtStart) => break false,
                    None => {}
                }
            };
            // This scout followed another wall.
            states.iter_mut().for_each(|state| *state %= SCOUT_VISIT);
            if is_over {
                return;
            }
        }
    }

    /// Counts a visit to the cell that `walker` has entered, and moves it on.
    #[inline(always)]
    fn step<const VISIT: State>(
        &self,
        turns: &Turns,
        walker: &mut Walker,
        other: Walker,
        states: &mut [State],
    ) -> Option<Stop> {
        let Walker { offset, heading } = *walker;
        let state = states[offset];
        let (way, next) = if state & SIDES != SPECIAL {
            let (way, shift) = turns.moves[heading as usize][usize::from(state & SIDES)];
            vector::prefetch(states, offset.wrapping_add_signed(LOOK_AHEAD * shift as isize));
            (way, Walker { offset: offset.wrapping_add_signed(shift as isize), heading: way })
        } else if let Some(step) = self.leave_special(turns.hand, offset, heading) {
            step
        } else {
            return Some(Stop::AtStart);
        };
        (states[offset], *walker) = (state + VISIT, next);
        (offset == other.offset && way.reversed() == other.heading).then_some(Stop::Met)
    }

    /// `None` at the start.
    #[cold]
    fn leave_special(&self, hand: Hand, offset: usize, heading: Direction) -> Option<(Direction, Walker)> {
        let place = Some(self.cells.point_at(offset)).filter(|&place| place != self.start)?;
        self.leave(place, hand.tries(heading))
    }

    /// The first of `ways` that is open, and where it leads.
    fn leave(&self, place: Point, ways: impl IntoIterator<Item = Direction>) -> Option<(Direction, Walker)> {
        ways.into_iter().find_map(|way| {
            let to = self.surface.step(self.cells.size(), Pose { place, heading: way })?;
            let walker = Walker { offset: self.cells.offset_of(to.place), heading: to.heading };
            is_passage(self.cells[to.place]).then_some((way, walker))
        })
    }
}
