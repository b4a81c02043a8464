//! The reference walk, with one of its rules changed. Each episode adds its own mistakes at the seams.

use crate::engine::builtin::mistake::{BoardMistake, Wording};
use crate::engine::builtin::pikaptcha1::reference::filled_in;
use crate::engine::puzzle::Prediction;
use crate::solvers::grid::{Direction, Grid, Size};
use crate::solvers::input::Board;
use crate::solvers::pikaptcha1::format::WALL;
use crate::solvers::walker::{Hand, Pose, Surface, format};

#[derive(Clone, Copy)]
struct Rules {
    tries: fn(Hand, Direction) -> [Direction; 4],
    first_heading: Option<Direction>,
    /// Whether the walk is over, given the start, the first step, the latest step and the next.
    is_over: fn(Pose, Pose, Pose, Pose) -> bool,
    /// What is printed on the start, given how often it was entered.
    on_start: fn(usize) -> usize,
}

const RIGHT: Rules = Rules {
    tries: Hand::tries,
    first_heading: None,
    is_over: |start, _, here, _| here.place == start.place,
    on_start: |visits| visits,
};

/// `cross` stands in for the surface's own seams.
fn walked(
    board: &Board,
    surface: Surface,
    rules: Rules,
    cross: impl Fn(Size, Pose) -> Option<Pose>,
) -> Prediction {
    let (size, hand, start) = (board.size(), format::hand(board), format::start(board));
    let step = |from: Pose| {
        let ahead =
            |from| if surface.is_at_edge(size, from) { cross(size, from) } else { surface.step(size, from) };
        let mut steps = (rules.tries)(hand, from.heading)
            .into_iter()
            .filter_map(|heading| ahead(Pose { heading, ..from }));
        steps.find(|to| board.cells[to.place] != WALL)
    };
    // Walled in, a program shows whether it has thought of that, and nothing else.
    let Some(first) = step(Pose { heading: rules.first_heading.unwrap_or(start.heading), ..start }) else {
        return Prediction::Unknown;
    };
    let (mut visits, mut here) = (Grid::filled(size, 0), first);
    // With more steps than there are poses, the walk has begun to repeat itself.
    for _ in 0..=4 * size.area() {
        visits[here.place] += 1;
        let Some(next) = step(here).filter(|&next| !(rules.is_over)(start, first, here, next)) else {
            visits[start.place] = (rules.on_start)(visits[start.place]);
            return if here.place == start.place {
                Prediction::prints(filled_in(&board.cells, |cell| visits[cell]))
            } else {
                Prediction::Hangs
            };
        };
        here = next;
    }
    Prediction::Hangs
}

/// The right walk over the wrong seams.
pub fn with_seams(board: &Board, surface: Surface, cross: impl Fn(Size, Pose) -> Option<Pose>) -> Prediction {
    walked(board, surface, RIGHT, cross)
}

pub fn mistakes(surface: Surface) -> Vec<BoardMistake> {
    let words = Wording::of(include_str!("mistakes.toml"));
    let with = move |board: &Board, rules| walked(board, surface, rules, surface.cross);
    vec![
        words.mistake("hands-swapped").models::<fn(Hand, Direction) -> [Direction; 4]>(
            [
                |hand, heading| if hand == Hand::Left { Hand::Right } else { Hand::Left }.tries(heading),
                |_, heading| Hand::Left.tries(heading),
                |_, heading| Hand::Right.tries(heading),
            ],
            move |board, tries| with(board, Rules { tries, ..RIGHT }),
        ),
        words.mistake("waits-for-heading").models::<fn(Pose, Pose, Pose, Pose) -> bool>(
            [|start, _, here, _| here == start, |_, first, _, next| next == first],
            move |board, is_over| with(board, Rules { is_over, ..RIGHT }),
        ),
        words
            .mistake("start-counted-twice")
            .model(move |board| with(board, Rules { on_start: |visits| visits + 1, ..RIGHT })),
        words
            .mistake("start-not-counted")
            .model(move |board| with(board, Rules { on_start: |_| 0, ..RIGHT })),
        words.mistake("walled-in-start").model(move |board| {
            if super::reference::steps(board, surface).next().is_none() {
                Prediction::Hangs
            } else {
                Prediction::Right
            }
        }),
        words.mistake("ahead-first").model(move |board| {
            let tries = |hand: Hand, heading| [1, 0, 2, 3].map(|index| hand.tries(heading)[index]);
            with(board, Rules { tries, ..RIGHT })
        }),
        words.mistake("ignores-heading").models(Direction::ALL, move |board, heading| {
            with(board, Rules { first_heading: Some(heading), ..RIGHT })
        }),
    ]
}
