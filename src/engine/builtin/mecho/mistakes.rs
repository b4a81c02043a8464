//! The reference method, with one of its rules changed.

use super::reference::first_failure;
use crate::engine::builtin::mistake::{BoardMistake, Wording};
use crate::engine::puzzle::Prediction;
use crate::solvers::grid::Point;
use crate::solvers::grid::search::{NEVER, distances_by};
use crate::solvers::input::Board;
use crate::solvers::mecho::format::{self, DEN, HOME, OPEN, is_open};

/// Whether a cell that the hunters take at `arrival` can be reached in `steps` steps.
type InTime = fn(Timing) -> bool;

#[derive(Clone, Copy)]
struct Timing {
    wait: u32,
    steps: u32,
    speed: u32,
    arrival: u32,
}

#[derive(Clone, Copy)]
struct Rules {
    dens: fn(Vec<Point>) -> Vec<Point>,
    hunters_enter: fn(u8) -> bool,
    runner_enters: fn(u8) -> bool,
    /// Whether the runner may step on such a cell at any time.
    is_refuge: fn(u8) -> bool,
    in_time: InTime,
    leaves_in_time: InTime,
    home_in_time: InTime,
    /// The moves of the hunters and of the runner.
    ways: [usize; 2],
    /// What is printed, given the first wait that fails.
    print: fn(u32) -> i64,
}

const STRICT: InTime = |t| t.wait + t.steps / t.speed < t.arrival;
const LENIENT: InTime = |t| t.wait + t.steps / t.speed <= t.arrival;
const AS_IF_CROSSING: InTime = |t| t.wait + (t.steps - 1) / t.speed < t.arrival;
const ALWAYS: InTime = |_| true;

const RIGHT: Rules = Rules {
    dens: |dens| dens,
    hunters_enter: is_open,
    runner_enters: is_open,
    is_refuge: |_| false,
    in_time: STRICT,
    leaves_in_time: STRICT,
    home_in_time: ALWAYS,
    ways: [4, 4],
    print: |too_long| i64::from(too_long) - 1,
};

fn played(board: &Board, rules: Rules) -> Prediction {
    const OFFSETS: [(isize, isize); 8] =
        [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let (size, start, home) = (board.size(), format::runner(board), format::home(board));
    let moves =
        |ways| move |from| OFFSETS.into_iter().take(ways).filter_map(move |offset| size.shift(from, offset));
    let dens = (rules.dens)(board.cells.places_of(DEN).collect());
    let arrival =
        distances_by(size, dens, moves(rules.ways[0]), |cell, _| (rules.hunters_enter)(board.cells[cell]));

    let escapes = |wait| {
        let timing =
            |cell: Point, steps| Timing { wait, steps, speed: format::speed(board), arrival: arrival[cell] };
        let may_enter = |cell, steps| match board.cells[cell] {
            HOME => (rules.home_in_time)(timing(cell, steps)),
            other => {
                (rules.is_refuge)(other)
                    || ((rules.runner_enters)(other) && (rules.in_time)(timing(cell, steps)))
            }
        };
        (rules.leaves_in_time)(timing(start, 0))
            && distances_by(size, [start], moves(rules.ways[1]), may_enter)[home] != NEVER
    };
    // Past the hunters' last move, what is printed is whatever bound the program chose.
    let for_ever = arrival.values().iter().filter(|&&second| second != NEVER).max().unwrap_or(&0) + 2;
    match first_failure(for_ever, escapes) {
        too_long if too_long == for_ever => Prediction::Fails,
        too_long => Prediction::prints((rules.print)(too_long)),
    }
}

/// The bits of `way` say which den is kept, and whether the others are open to the hunters and to the runner.
fn from_one_den(board: &Board, way: usize) -> Prediction {
    let first_or_last: [fn(Vec<Point>) -> Vec<Point>; 2] =
        [|dens| dens[..1].to_vec(), |dens| dens[dens.len() - 1..].to_vec()];
    let [hunters_enter, runner_enters] =
        [1, 2].map(|bit| [is_open, |cell| is_open(cell) || cell == DEN][way >> bit & 1]);
    match played(board, Rules { dens: first_or_last[way & 1], hunters_enter, runner_enters, ..RIGHT }) {
        // With that den walled off, a program may as well print the right answer by accident.
        Prediction::Fails => Prediction::Unknown,
        prediction => prediction,
    }
}

const WORDS: &str = include_str!("mistakes.toml");

pub fn mistakes() -> Vec<BoardMistake> {
    worded(&Wording::of(WORDS))
}

pub fn mistakes_of_celebrity_z() -> Vec<BoardMistake> {
    worded(&Wording::of(WORDS).retold(include_str!("celebrity-z.toml")))
}

fn worded(words: &Wording) -> Vec<BoardMistake> {
    vec![
        words.mistake("hunters-enter-home").models(
            [STRICT, ALWAYS, AS_IF_CROSSING],
            |board, home_in_time| {
                played(
                    board,
                    Rules { hunters_enter: |cell| is_open(cell) || cell == HOME, home_in_time, ..RIGHT },
                )
            },
        ),
        words.mistake("rests-where-hunters-arrive").models(
            [
                (LENIENT, STRICT),
                (AS_IF_CROSSING, STRICT),
                (LENIENT, LENIENT),
                (AS_IF_CROSSING, LENIENT),
                (LENIENT, ALWAYS),
            ],
            |board, (in_time, leaves_in_time)| played(board, Rules { in_time, leaves_in_time, ..RIGHT }),
        ),
        words
            .mistake("hunters-skip-start")
            .model(|board| played(board, Rules { hunters_enter: |cell| cell == OPEN, ..RIGHT })),
        words.mistake("leaves-too-late").models([LENIENT, ALWAYS], |board, leaves_in_time| {
            played(board, Rules { leaves_in_time, ..RIGHT })
        }),
        words.mistake("zero-for-impossible").model(|board| {
            played(board, Rules { print: |too_long| too_long.saturating_sub(1).into(), ..RIGHT })
        }),
        words.mistake("one-den-only").models(0..8, from_one_den),
        words
            .mistake("walks-through-dens")
            .model(|board| played(board, Rules { is_refuge: |cell| cell == DEN, ..RIGHT })),
        words
            .mistake("ignores-speed")
            .model(|board| played(board, Rules { in_time: |t| t.wait + t.steps < t.arrival, ..RIGHT })),
        words.mistake("too-cautious").model(|board| {
            played(board, Rules { in_time: |t| t.wait + t.steps.div_ceil(t.speed) < t.arrival, ..RIGHT })
        }),
        words.mistake("one-second-too-many").models::<fn(u32) -> i64>(
            [i64::from, |too_long: u32| if too_long == 0 { -1 } else { too_long.into() }],
            |board, print| played(board, Rules { print, ..RIGHT }),
        ),
        words
            .mistake("moves-diagonally")
            .models([[8, 8], [8, 4], [4, 8]], |board, ways| played(board, Rules { ways, ..RIGHT })),
    ]
}
