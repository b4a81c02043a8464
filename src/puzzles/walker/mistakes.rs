//! The reference walk, with one of its rules changed. Each episode adds its own mistakes at the seams.

use super::{Hand, Pose, Surface, format};
use crate::grid::{Direction, Grid, Size};
use crate::input::Board;
use crate::puzzle::{Forecast, Mistake};
use crate::puzzles::pikaptcha1::format::WALL;
use crate::puzzles::pikaptcha1::reference::filled_in;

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
) -> Forecast {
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
        return Forecast::Unknown;
    };
    let (mut visits, mut here) = (Grid::filled(size, 0), first);
    // With more steps than there are poses, the walk has begun to repeat itself.
    for _ in 0..=4 * size.area() {
        visits[here.place] += 1;
        let Some(next) = step(here).filter(|&next| !(rules.is_over)(start, first, here, next)) else {
            visits[start.place] = (rules.on_start)(visits[start.place]);
            return if here.place == start.place {
                Forecast::prints(filled_in(&board.cells, |cell| visits[cell]))
            } else {
                Forecast::Hangs
            };
        };
        here = next;
    }
    Forecast::Hangs
}

/// The right walk over the wrong seams.
pub fn with_seams(board: &Board, surface: Surface, cross: impl Fn(Size, Pose) -> Option<Pose>) -> Forecast {
    walked(board, surface, RIGHT, cross)
}

pub fn seams_are_walls(surface: Surface, hint: [&'static str; 2]) -> Mistake {
    Mistake::new(
        "seams-are-walls",
        ["The walker will not cross an edge", "Le marcheur ne franchit pas les bords"],
        hint,
    )
    .model(move |board| with_seams(board, surface, |_, _| None))
}

pub fn mistakes(surface: Surface) -> Vec<Mistake> {
    let with = move |board: &Board, rules| walked(board, surface, rules, surface.cross);
    vec![
        Mistake::new(
            "hands-swapped",
            ["The wrong hand is on the wall", "C'est la mauvaise main qui suit le mur"],
            ["Facing down the page, which side is the walker's left? Check your turns, and that you use the last line of the input.",
             "Quand le marcheur descend la page, de quel côté est sa gauche ? Vérifiez vos virages, et que vous utilisez la dernière ligne de l'entrée."],
        )
        .models::<fn(Hand, Direction) -> [Direction; 4]>(
            [
                |hand, heading| if hand == Hand::Left { Hand::Right } else { Hand::Left }.tries(heading),
                |_, heading| Hand::Left.tries(heading),
                |_, heading| Hand::Right.tries(heading),
            ],
            move |board, tries| with(board, Rules { tries, ..RIGHT }),
        ),
        Mistake::new(
            "waits-for-heading",
            ["The walk stops only when the heading is the same as at first", "La marche ne s'arrête que si la direction est la même qu'au départ"],
            ["Read again when the walk ends. What does your stopping test compare, besides the position?",
             "Relisez quand la marche se termine. Que compare votre test d'arrêt, en plus de la position ?"],
        )
        .models::<fn(Pose, Pose, Pose, Pose) -> bool>([|start, _, here, _| here == start, |_, first, _, next| next == first], move |board, is_over| {
            with(board, Rules { is_over, ..RIGHT })
        }),
        Mistake::new(
            "start-counted-twice",
            ["The start is counted on leaving and again on return", "Le départ est compté en partant, puis de nouveau au retour"],
            ["A cell counts each time it is stepped into. Does the walker step into the start to begin?",
             "Une case compte chaque fois qu'on y entre. Le marcheur entre-t-il sur la case de départ pour commencer ?"],
        )
        .model(move |board| with(board, Rules { on_start: |visits| visits + 1, ..RIGHT })),
        Mistake::new(
            "start-not-counted",
            ["The last step, back into the start, is not counted", "Le dernier pas, qui ramène au départ, n'est pas compté"],
            ["In your loop, which comes first: counting the step, or testing for the end?",
             "Dans votre boucle, que faites-vous d'abord : compter le pas, ou tester la fin ?"],
        )
        .model(move |board| with(board, Rules { on_start: |_| 0, ..RIGHT })),
        Mistake::new(
            "walled-in-start",
            ["A walker who is walled in is not provided for", "Le cas du marcheur emmuré n'est pas prévu"],
            ["What does your program do when none of the four ways is open?", "Que fait votre programme quand aucune des quatre directions n'est libre ?"],
        )
        .model(move |board| if super::reference::steps(board, surface).next().is_none() { Forecast::Hangs } else { Forecast::Right }),
        Mistake::new(
            "ahead-first",
            ["The walker goes straight on past openings", "Le marcheur continue tout droit devant les ouvertures"],
            ["When the wall ends, the hand must follow it round the corner. Which way do you try first?",
             "Quand le mur s'arrête, la main doit le suivre dans le virage. Quelle direction essayez-vous en premier ?"],
        )
        .model(move |board| {
            let tries = |hand: Hand, heading| [1, 0, 2, 3].map(|rank| hand.tries(heading)[rank]);
            with(board, Rules { tries, ..RIGHT })
        }),
        Mistake::new(
            "ignores-heading",
            ["The walker always sets off facing the same way", "Le marcheur part toujours tourné du même côté"],
            ["The arrow gives more than a position. What is your heading before the first step?",
             "La flèche ne donne pas seulement une position. Quelle est votre direction avant le premier pas ?"],
        )
        .models(Direction::ALL, move |board, heading| with(board, Rules { first_heading: Some(heading), ..RIGHT })),
    ]
}
