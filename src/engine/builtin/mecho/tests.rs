//! The solvers against the rules, played out second by second.

use std::collections::HashSet;

use super::entry;
use crate::engine::builtin::conformance::boards;
use crate::solvers::grid::Point;
use crate::solvers::input::Board;
use crate::solvers::mecho::format::{self, DEN, is_open};
use crate::solvers::mecho::{Answer, Map, solve};

/// Follows every place where the runner could be.
fn escapes(board: &Board, wait: usize) -> bool {
    let (size, home) = (board.size(), format::home(board));
    let mut held: HashSet<Point> = board.cells.places_of(DEN).collect();
    let mut places = HashSet::from([format::runner(board)]);
    for second in 0..wait + size.area() {
        for _ in 0..if second < wait { 0 } else { format::speed(board).min(size.area() as u32) } {
            let next: Vec<_> = places.iter().flat_map(|&place| size.neighbours(place)).collect();
            if next.contains(&home) {
                return true;
            }
            places
                .extend(next.into_iter().filter(|cell| is_open(board.cells[*cell]) && !held.contains(cell)));
        }
        let taken: Vec<_> = held
            .iter()
            .flat_map(|&cell| size.neighbours(cell))
            .filter(|&cell| is_open(board.cells[cell]))
            .collect();
        held.extend(taken);
        places.retain(|place| !held.contains(place));
    }
    false
}

#[test]
fn the_answer_is_the_last_wait_that_escapes() {
    let mut seen = HashSet::new();
    for board in (2..=6).flat_map(|side| boards(&entry::PUZZLE, (side, side), 200)) {
        let answer = solve::longest_wait(&board);
        let holds = match answer {
            Answer::Impossible => !escapes(&board, 0),
            Answer::Wait(seconds) => {
                escapes(&board, seconds as usize) && !escapes(&board, seconds as usize + 1)
            }
            Answer::Forever => escapes(&board, board.size().area()),
        };
        assert!(holds, "{answer:?} on {board:?}");
        seen.insert(answer);
    }
    assert!(seen.contains(&Answer::Impossible) && seen.contains(&Answer::Wait(5)));
}

#[test]
fn inputs_that_no_contest_sets_have_their_plain_meaning() {
    for (input, answer) in [
        ("2 1\nMD\nGG\n", Answer::Forever),
        ("3 1\nMDH\nGTG\nGTG\n", Answer::Forever),
        ("3 1\nMTD\nGTG\nGTH\n", Answer::Impossible),
        ("2 0\nMD\nGH\n", Answer::Impossible),
        ("3 99999999999\nMGG\nGGG\nHGD\n", Answer::Wait(1)),
    ] {
        assert_eq!(Map::parse(input).unwrap().solve(), answer, "{input}");
    }
}

#[test]
fn celebrity_z_has_no_runner_and_no_hunters_in_its_mistakes() {
    for mistake in (super::entry::CELEBRITY_Z.mistakes)() {
        let words = format!("{:?} {:?}", mistake.title, mistake.hint);
        let others = ["runner", "hunter", " den", "fuyard", "poursuivant", "repaire"];
        assert!(!others.iter().any(|word| words.contains(word)), "{words}");
    }
}
