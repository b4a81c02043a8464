//! The reference search, with its moves or its printing changed.

use super::reference::{cells_passed, route, search, slide};
use crate::engine::builtin::mistake::{BoardMistake, Wording, risky_unless_square};
use crate::engine::puzzle::Prediction;
use crate::solvers::atomes::format::{self, asks_for_route};
use crate::solvers::atomes::solve::{Tie, shortest_route};
use crate::solvers::atomes::{Answer, Move, letters};
use crate::solvers::grid::Grid;
use crate::solvers::grid::search::NEVER;
use crate::solvers::input::Board;

use Move::{Down, Left, Right, Up};

/// The orders in which programs try the moves. A prediction that depends on the order is not made.
const ORDERS: [[Move; 4]; 4] =
    [[Left, Right, Up, Down], [Down, Up, Right, Left], [Up, Right, Down, Left], [Right, Down, Left, Up]];

fn best(board: &Board) -> Vec<Move> {
    shortest_route(board, Tie::First).unwrap_or_default()
}

fn printed(board: &Board, route: Option<Vec<Move>>) -> Prediction {
    // No legal input calls for -1, so programs differ on what to do without a route.
    route.map_or(Prediction::Fails, |route| Prediction::prints(Answer::new(board, Some(route))))
}

/// A count of something else than slides. The letters that go with it depend on the program.
fn counted_as(board: &Board, count: usize) -> Prediction {
    match count == best(board).len() {
        false => Prediction::Opens(count.to_string()),
        true if asks_for_route(board) => Prediction::Unknown,
        true => Prediction::Right,
    }
}

/// The moves needed when one may stop on any of the first `reach` cells of a slide.
fn moves_stopping_within(board: &Board, reach: usize) -> usize {
    let ends @ (_, exit) = format::ends(board);
    search(board, ends, |from, way| slide(board, exit, from, way).take(reach))
        .last()
        .map_or(0, |stop| stop.moves as usize)
}

/// What a slide does on meeting a cell that an earlier one has marked.
#[derive(Clone, Copy, PartialEq)]
enum OnMarked {
    StopsBefore,
    StopsThere,
    GivesUp,
}

fn marking_as_it_slides(board: &Board, on_marked: OnMarked, order: [Move; 4]) -> Prediction {
    let ends @ (start, exit) = format::ends(board);
    let mut marked = Grid::filled(board.size(), false);
    marked[start] = true;
    let stops = search(board, ends, |from, turn| {
        let mut landing = None;
        for cell in slide(board, exit, from, order[turn as usize]) {
            match (std::mem::replace(&mut marked[cell], true), on_marked) {
                (false, _) => landing = Some(cell),
                (true, OnMarked::StopsBefore) => break,
                (true, OnMarked::StopsThere) => return Some(cell),
                (true, OnMarked::GivesUp) => return None,
            }
        }
        landing
    });
    printed(
        board,
        route(&stops, exit).map(|turns| turns.into_iter().map(|turn| order[turn as usize]).collect()),
    )
}

/// The first route that a depth-first search comes upon.
fn depth_first(board: &Board, order: [Move; 4]) -> Prediction {
    let (start, exit) = format::ends(board);
    let mut depth = Grid::filled(board.size(), NEVER);
    let (mut pending, mut route) = (vec![(start, 0, None)], Vec::new());
    while let Some((place, moves, way)) = pending.pop() {
        if depth[place] == NEVER {
            depth[place] = moves;
            route.truncate((moves as usize).saturating_sub(1));
            route.extend(way);
            if place == exit {
                return printed(board, Some(route));
            }
            let onward = |&way: &Move| Some((slide(board, exit, place, way).last()?, moves + 1, Some(way)));
            pending.extend(order.iter().rev().filter_map(onward));
        }
    }
    Prediction::Fails
}

/// Whether `got` is a true route that is too long. A bare count can only fail to be.
fn is_a_longer_route(board: &Board, _: &str, got: &str) -> Option<bool> {
    let mut words = got.split_whitespace();
    let Some(count) =
        words.next().and_then(|count| count.parse().ok()).filter(|&count: &usize| count > best(board).len())
    else {
        return Some(false);
    };
    let letters = words.next().or(asks_for_route(board).then_some(""))?;
    let route: Option<Vec<_>> =
        letters.chars().map(|letter| Move::ALL.into_iter().find(|way| way.letter() == letter)).collect();
    let end = |route: &[Move]| cells_passed(board, route).last().copied();
    Some(route.is_some_and(|route| route.len() == count && end(&route) == Some(format::ends(board).1)))
}

/// The right count, then the route as `spell` writes it.
fn spelt(board: &Board, spell: impl Fn(&[Move]) -> String) -> Prediction {
    let route = best(board);
    if asks_for_route(board) {
        Prediction::Prints(format!("{}\n{}", route.len(), spell(&route)))
    } else {
        Prediction::Right
    }
}

pub fn mistakes() -> Vec<BoardMistake> {
    let words = Wording::of(include_str!("mistakes.toml"));
    vec![
        words.mistake("marks-while-sliding").models(
            [OnMarked::StopsBefore, OnMarked::StopsThere, OnMarked::GivesUp],
            |board, on_marked| {
                let [first, others @ ..] = ORDERS.map(|order| marking_as_it_slides(board, on_marked, order));
                if others.iter().all(|other| *other == first) { first } else { Prediction::Unknown }
            },
        ),
        words
            .mistake("counts-cells")
            .model(|board| counted_as(board, moves_stopping_within(board, 1)))
            .model(|board| counted_as(board, cells_passed(board, &best(board)).len())),
        words
            .mistake("stops-anywhere")
            .model(|board| counted_as(board, moves_stopping_within(board, usize::MAX))),
        words
            .mistake("path-reversed")
            .model(|board| spelt(board, |route| letters(route).chars().rev().collect())),
        words.mistake("letters-mixed-up").models(spellings(), |board, spelling| {
            spelt(board, |route| route.iter().map(|&way| spelling[way as usize] as char).collect())
        }),
        words.mistake("ignores-flag").models([true, false], |board, spelt_out| {
            Prediction::prints(Answer { route: Some(best(board)), spelt_out })
        }),
        words.mistake("sizes-swapped").model(risky_unless_square),
        words.mistake("start-is-exit").models([0, 1], |board, least_flag| {
            if board.size().area() == 1 && board.values[0] >= least_flag {
                Prediction::Hangs
            } else {
                Prediction::Right
            }
        }),
        BoardMistake {
            sign: Some(is_a_longer_route),
            ..words.mistake("not-shortest").models(ORDERS, depth_first)
        },
    ]
}

/// The four letters in every wrong order, and in English.
fn spellings() -> Vec<[u8; 4]> {
    let all = (0..256).map(|number: usize| [0, 2, 4, 6].map(|shift| b"GDHB"[number >> shift & 3]));
    let wrong =
        all.filter(|letters| letters != b"GDHB" && b"GDHB".iter().all(|letter| letters.contains(letter)));
    [*b"LRUD"].into_iter().chain(wrong).collect()
}
