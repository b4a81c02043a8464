//! The reference method, with one of its rules changed.

use super::format::{self, DEN, HOME, OPEN, is_open};
use super::reference::first_failure;
use crate::grid::Point;
use crate::grid::search::{NEVER, distances_by};
use crate::input::Board;
use crate::puzzle::{Forecast, Mistake};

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

fn played(board: &Board, rules: Rules) -> Forecast {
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
        too_long if too_long == for_ever => Forecast::Fails,
        too_long => Forecast::prints((rules.print)(too_long)),
    }
}

pub fn mistakes() -> Vec<Mistake> {
    let first_den: fn(Vec<Point>) -> Vec<Point> = |dens| dens[..1].to_vec();
    let last_den: fn(Vec<Point>) -> Vec<Point> = |dens| dens[dens.len() - 1..].to_vec();
    let through_dens: fn(u8) -> bool = |cell| is_open(cell) || cell == DEN;
    vec![
        Mistake::new(
            "hunters-enter-home",
            ["The hunters enter home", "Les poursuivants entrent dans la maison"],
            ["Which cells may the hunters spread to? Read that rule again, and see what your first search does with `D`.",
             "Sur quelles cases les poursuivants peuvent-ils s'étendre ? Relisez cette règle, puis regardez ce que votre premier parcours fait de `D`."],
        )
        .models([STRICT, ALWAYS, AS_IF_CROSSING], |board, home_in_time| {
            played(board, Rules { hunters_enter: |cell| is_open(cell) || cell == HOME, home_in_time, ..RIGHT })
        }),
        Mistake::new(
            "rests-where-hunters-arrive",
            ["The runner rests on a cell just as the hunters take it", "Le fuyard s'arrête sur une case à l'instant où les poursuivants la prennent"],
            ["The hunters move after the runner's last step of each second. Try a tie by hand: is your comparison `<` or `<=`?",
             "Les poursuivants avancent après le dernier pas de chaque seconde. Essayez une égalité à la main : votre comparaison est-elle `<` ou `<=` ?"],
        )
        .models(
            [(LENIENT, STRICT), (AS_IF_CROSSING, STRICT), (LENIENT, LENIENT), (AS_IF_CROSSING, LENIENT), (LENIENT, ALWAYS)],
            |board, (in_time, leaves_in_time)| played(board, Rules { in_time, leaves_in_time, ..RIGHT }),
        ),
        Mistake::new(
            "hunters-skip-start",
            ["The hunters never enter the runner's start", "Les poursuivants n'entrent jamais sur la case de départ"],
            ["`M` only marks where the runner begins. What kind of cell is under it, and does your first search know?",
             "`M` indique seulement où commence le fuyard. Quelle sorte de case y a-t-il dessous, et votre premier parcours le sait-il ?"],
        )
        .model(|board| played(board, Rules { hunters_enter: |cell| cell == OPEN, ..RIGHT })),
        Mistake::new(
            "leaves-too-late",
            ["The runner sets off after being caught", "Le fuyard part alors qu'il est déjà pris"],
            ["You test every cell that the runner steps on. What about the cell where the runner waits?",
             "Vous testez chaque case où le fuyard pose le pied. Et la case où il attend ?"],
        )
        .models([LENIENT, ALWAYS], |board, leaves_in_time| played(board, Rules { leaves_in_time, ..RIGHT })),
        Mistake::new(
            "zero-for-impossible",
            ["0 is printed when there is no escape", "0 est affiché quand la fuite est impossible"],
            ["Waiting 0 seconds is an escape too. Does your search ever test that wait, or does it take it for granted?",
             "Attendre 0 seconde, c'est encore s'échapper. Votre recherche teste-t-elle cette attente, ou la tient-elle pour acquise ?"],
        )
        .model(|board| played(board, Rules { print: |too_long| too_long.saturating_sub(1).into(), ..RIGHT })),
        Mistake::new(
            "one-den-only",
            ["The hunters come from one den only", "Les poursuivants ne partent que d'un seul repaire"],
            ["A map can hold many `H`. How many cells are in your queue before the first search begins?",
             "Une carte peut contenir plusieurs `H`. Combien de cases votre file contient-elle avant que le premier parcours commence ?"],
        )
        .models(
            // The other dens may be walls, or open to the hunters, to the runner, or to both.
            (0..8).map(|way| ([first_den, last_den][way & 1], [is_open, through_dens][way >> 1 & 1], [is_open, through_dens][way >> 2])),
            |board, (dens, hunters_enter, runner_enters)| match played(board, Rules { dens, hunters_enter, runner_enters, ..RIGHT }) {
                // With that den walled off, a program may as well print the right answer by accident.
                Forecast::Fails => Forecast::Unknown,
                forecast => forecast,
            },
        ),
        Mistake::new(
            "walks-through-dens",
            ["The runner walks through the dens", "Le fuyard traverse les repaires"],
            ["From what time do the hunters hold a den? See what your table of times says for the `H` cells.",
             "À partir de quand les poursuivants tiennent-ils un repaire ? Regardez ce que votre tableau des temps dit des cases `H`."],
        )
        .model(|board| played(board, Rules { is_refuge: |cell| cell == DEN, ..RIGHT })),
        Mistake::new(
            "ignores-speed",
            ["The runner takes one step a second", "Le fuyard ne fait qu'un pas par seconde"],
            ["Steps and seconds are not the same unit. Where does `S` come into your comparison?",
             "Les pas et les secondes ne sont pas la même unité. Où `S` intervient-il dans votre comparaison ?"],
        )
        .model(|board| played(board, Rules { in_time: |t| t.wait + t.steps < t.arrival, ..RIGHT })),
        Mistake::new(
            "too-cautious",
            ["The runner will not cross a cell that the hunters are about to take", "Le fuyard n'ose pas traverser une case que les poursuivants vont prendre"],
            ["Within a second, the runner moves first. Which way do you round when you turn steps into seconds?",
             "Dans une même seconde, le fuyard bouge en premier. Dans quel sens arrondissez-vous pour passer des pas aux secondes ?"],
        )
        .model(|board| played(board, Rules { in_time: |t| t.wait + t.steps.div_ceil(t.speed) < t.arrival, ..RIGHT })),
        Mistake::new(
            "one-second-too-many",
            ["The answer is the first wait that fails", "La réponse est la première attente qui échoue"],
            ["When your search ends, one bound works and the other does not. Which of the two do you print?",
             "À la fin de votre recherche, une borne convient et l'autre non. Laquelle affichez-vous ?"],
        )
        .models::<fn(u32) -> i64>([i64::from, |too_long: u32| if too_long == 0 { -1 } else { too_long.into() }], |board, print| {
            played(board, Rules { print, ..RIGHT })
        }),
        Mistake::new(
            "moves-diagonally",
            ["Somebody moves diagonally", "Quelqu'un se déplace en diagonale"],
            ["Two cells are adjacent when they share a side. How many neighbours do your searches try?",
             "Deux cases sont voisines quand elles ont un côté commun. Combien de voisines vos parcours essaient-ils ?"],
        )
        .models([[8, 8], [8, 4], [4, 8]], |board, ways| played(board, Rules { ways, ..RIGHT })),
    ]
}
