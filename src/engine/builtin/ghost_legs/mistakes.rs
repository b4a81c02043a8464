//! The reference descent, with its crossing or its printing changed.

use super::generate::has_plain_labels;
use super::reference::{cross, is_joined};
use crate::engine::builtin::mistake::{BoardMistake, Wording};
use crate::engine::puzzle::Prediction;
use crate::solvers::ghost_legs::format::{self, leg_count};
use crate::solvers::input::Board;

/// The leg at the top and the leg reached, for each label.
type Pairs = Vec<(usize, usize)>;

fn descending(board: &Board, cross: impl Fn(&[u8], usize) -> usize) -> Pairs {
    (0..leg_count(&board.cells))
        .map(|top| (top, board.cells.rows().fold(top, |leg, row| cross(row, leg))))
        .collect()
}

fn labels(line: &Option<String>) -> Vec<&str> {
    format::labels(line.as_deref().unwrap_or_default()).collect()
}

fn printed(board: &Board, pairs: &[(usize, usize)]) -> Prediction {
    let (top, bottom) = (labels(&board.above), labels(&board.below));
    Prediction::Prints(pairs.iter().map(|&(from, to)| format!("{}{}\n", top[from], bottom[to])).collect())
}

fn sorted<Key: Ord>(board: &Board, key: impl Fn(&(usize, usize)) -> Key) -> Prediction {
    let mut pairs = descending(board, cross);
    pairs.sort_by_key(key);
    printed(board, &pairs)
}

/// The right crossing, except onto or off the last leg.
fn short_of_the_last_leg(board: &Board) -> Pairs {
    let last = leg_count(&board.cells) - 1;
    descending(board, |row, leg| Some(cross(row, leg)).filter(|&to| to.max(leg) < last).unwrap_or(leg))
}

fn rows_joining_the_last_leg(board: &Board) -> usize {
    board.cells.rows().filter(|row| is_joined(row, leg_count(&board.cells) - 2)).count()
}

pub fn mistakes() -> Vec<BoardMistake> {
    let words = Wording::of(include_str!("mistakes.toml"));
    let all = |line: &Option<String>, is_kind: fn(char) -> bool| labels(line).concat().chars().all(is_kind);
    vec![
        words
            .mistake("crosses-back")
            .models::<fn(usize, usize) -> usize>([usize::min, usize::max, |leg, _| leg], |board, kept| {
                printed(board, &descending(board, |row, leg| kept(leg, cross(row, leg))))
            })
            .model(|board| {
                if board.cells.find(format::DASH).is_some() { Prediction::Hangs } else { Prediction::Right }
            }),
        words
            .mistake("index-wraps")
            .model(|board| Prediction::risky_if(rows_joining_the_last_leg(board) > 0)),
        words
            .mistake("misses-last-leg")
            .model(|board| printed(board, &descending(board, cross)[..leg_count(&board.cells) - 1]))
            .model(|board| printed(board, &short_of_the_last_leg(board)[..leg_count(&board.cells) - 1]))
            .model(|board| printed(board, &short_of_the_last_leg(board)))
            .model(|board| {
                let last = leg_count(&board.cells) - 1;
                printed(
                    board,
                    &descending(board, |row, leg| {
                        Some(cross(row, leg)).filter(|&to| to < last).unwrap_or(leg)
                    }),
                )
            })
            // Looking right of the last leg, whenever there is no connector on its left.
            .model(|board| {
                if rows_joining_the_last_leg(board) < board.size().height {
                    Prediction::Fails
                } else {
                    Prediction::Right
                }
            }),
        words.mistake("bottom-order").model(|board| sorted(board, |&(_, bottom)| bottom)),
        words.mistake("sorted-by-label").model(|board| sorted(board, |&(top, _)| labels(&board.above)[top])),
        words.mistake("climbs-upwards").model(|board| {
            let mut pairs: Pairs =
                descending(board, cross).into_iter().map(|(top, bottom)| (bottom, top)).collect();
            pairs.sort_unstable();
            printed(board, &pairs)
        }),
        words
            .mistake("assumes-label-kind")
            .model(move |board| {
                Prediction::risky_if(
                    !all(&board.above, char::is_alphanumeric) || !all(&board.below, char::is_alphanumeric),
                )
            })
            .model(move |board| {
                Prediction::risky_if(
                    !all(&board.above, char::is_uppercase) || !all(&board.below, char::is_numeric),
                )
            })
            .model(move |board| {
                Prediction::risky_if(!has_plain_labels(board) || leg_count(&board.cells) > 9)
            }),
    ]
}
