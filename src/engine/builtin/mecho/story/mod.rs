//! Mecho in pictures: the hunters' arrival times, the wait, the escape, and why one more second fails.

mod cast;
mod failure;

use cast::Cast;

use super::reference;
use crate::engine::trace::{
    Change, Extent, Figure, Ink, Layer, Line, Mark, Pen, Role, Scene, Trace, Waypoint, thinned, too_large,
};
use crate::solvers::grid::search::NEVER;
use crate::solvers::grid::{Grid, Point};
use crate::solvers::input::Board;
use crate::solvers::mecho::format::{self, BLOCKED, DEN, HOME, OPEN, RUNNER, is_open};
use crate::solvers::mecho::{Answer, solve};
use crate::text::{Text, counted};

/// The most steps given to a chapter in which the runner does not move.
const MOST_STEPS: usize = 1000;

pub fn story(board: &Board) -> Trace {
    told_with(&cast::MECHO, board)
}

pub fn story_of_celebrity_z(board: &Board) -> Trace {
    told_with(&cast::CELEBRITY_Z, board)
}

fn told_with(cast: &'static Cast, board: &Board) -> Trace {
    let roles = [
        (BLOCKED, Role::Wall, Text::new("blocked", "obstacle")),
        (OPEN, Role::Floor, Text::new("open", "libre")),
        (RUNNER, Role::Start, Text::new("start", "départ")),
        (HOME, Role::Goal, Text::new("home", "maison")),
        (DEN, Role::Hazard, cast.den_name.clone()),
    ];
    if too_large(board.size()) {
        let answer = solve::longest_wait(board).to_string().trim().to_owned();
        let answer = text!("The answer is {answer}.", "La réponse est {answer}.");
        return Trace::overview(Text::default(), &board.cells, &roles, answer);
    }

    let mut trace = Trace::new(Text::default(), Scene::of(&board.cells, &roles));
    let arrival = reference::arrivals(board);
    let taken =
        Change::from_times(board.size(), |cell| Some(arrival[cell]).filter(|_| is_open(board.cells[cell])));
    let hunters = Layer::numbers(Ink::Danger, taken.clone());
    let hunters = trace.layer(hunters.called(text!(
        "second when the {they} arrive",
        "seconde d'arrivée des {they}",
        they = cast.hunters
    )));
    let (start, speed) = (format::runner(board), format::speed(board));
    let mut teller =
        Teller { cast, board, arrival: &arrival, start, speed, hunters, failure_cell: None, trace };
    teller.introduce();
    teller.spread(&taken);
    teller.decide(reference::longest_wait(board, &arrival))
}

struct Teller<'a> {
    cast: &'static Cast,
    board: &'a Board<'a>,
    arrival: &'a Grid<u32>,
    start: Point,
    speed: u32,
    /// The layer of arrival times.
    hunters: usize,
    /// Where a wait that is too long goes wrong, once that has been told.
    failure_cell: Option<Point>,
    trace: Trace,
}

impl Teller<'_> {
    fn introduce(&mut self) {
        self.trace.chapter(Text::new("The map", "La carte"), &[]);
        let speed = self.board.values[0];
        let caption = text!(
            "{runner_first} must get from M to D, at up to {speed} {steps} a second. The {hunters} spread from every H, \
             one cell a second. How long can {pronoun} wait before leaving?",
            "{runner_first} doit aller de M à D, à raison de {speed} {steps} par seconde au plus. Les {hunters} partent \
             de chaque H et gagnent une case par seconde. Combien de temps peut-{pronoun} attendre avant de partir ?",
            runner_first = self.cast.runner_first,
            hunters = self.cast.hunters,
            pronoun = self.cast.pronoun,
            steps = Text::new(if speed == 1 { "step" } else { "steps" }, "pas")
        );
        self.trace.step(0, caption);
    }

    fn spread(&mut self, taken: &[Change]) {
        let seconds: Vec<_> = taken.chunk_by(|a, b| a.time == b.time).collect();
        if seconds.is_empty() {
            return;
        }
        self.trace.chapter(
            text!("The {hunters}", "Les {hunters}", hunters = self.cast.hunters),
            &[(self.hunters, Extent::SoFar)],
        );
        for fresh in thinned(0..seconds.len(), MOST_STEPS).map(|index| seconds[index]) {
            let second = fresh[0].time;
            let which = match second {
                _ if second == self.arrival[self.start] => Text::new(", M included", ", dont M"),
                1 => text!(" next to their {dens}", " à côté de leurs {dens}", dens = self.cast.dens),
                _ => Text::new(" next to those they hold", " à côté de celles qu'ils occupent"),
            };
            let caption = text!(
                "Second {second}: the {hunters} take {cells}{which}.",
                "Seconde {second} : les {hunters} prennent {cells}{which}.",
                hunters = self.cast.hunters,
                cells = counted(fresh.len(), "cell", "case"),
                which = which
            );
            self.trace.step(second, caption);
            self.trace.point_at(Some(self.start).filter(|&start| self.arrival[start] == second));
        }
        let caption = text!(
            "They can go no further. These times do not depend on {runner}, so one breadth-first search from all \
             the H gives them once and for all.",
            "Ils ne peuvent pas aller plus loin. Ces instants ne dépendent pas de ce que fait {runner} : un seul parcours en largeur \
             depuis tous les H les donne une fois pour toutes.",
            runner = self.cast.runner,
        );
        self.trace.step(seconds.len() as u32 + 1, caption);
    }

    fn decide(mut self, answer: Answer) -> Trace {
        let (layers, summary) = match answer {
            Answer::Impossible => {
                let (layers, reason) = self.fail(Text::new("No escape", "Aucune issue"), 0);
                let summary = text!(
                    "The answer is -1: even leaving at once fails. {reason}",
                    "La réponse est -1 : même un départ immédiat échoue. {reason}",
                    reason = reason
                );
                (layers, summary)
            }
            Answer::Forever => {
                let summary = text!(
                    "The answer is inf: the way home is open and no {hunter} can ever reach M, so any wait works.",
                    "La réponse est inf : le chemin de la maison est libre et aucun {hunter} ne peut atteindre M. \
                     Toute attente convient.",
                    hunter = self.cast.hunter,
                );
                (vec![self.escape(0).0], summary)
            }
            Answer::Wait(wait) => {
                self.wait(wait);
                let (route, home_at) = self.escape(wait);
                let (_, reason) = self.fail(Text::new("One more second?", "Une seconde de plus ?"), wait + 1);
                let summary = text!(
                    "The answer is {wait}: {runner} {waits} and gets home during second {home_at}. One more second \
                     of waiting fails. {reason}",
                    "La réponse est {wait} : {runner} {waits} et rentre pendant la seconde {home_at}. Une seconde \
                     d'attente de plus serait de trop. {reason}",
                    runner = self.cast.runner,
                    waits = match wait {
                        0 => Text::new("leaves at once", "part tout de suite"),
                        _ => text!("waits {seconds}", "attend {seconds}", seconds = seconds(wait)),
                    },
                    reason = reason
                );
                (vec![route], summary)
            }
        };
        let shows: Vec<_> =
            [self.hunters].into_iter().chain(layers).map(|layer| (layer, Extent::Always)).collect();
        self.trace.chapter(Text::new("The answer", "La réponse"), &shows);
        let mut trace = self.trace.conclude(0, summary);
        trace.point_at(self.failure_cell);
        trace
    }

    fn runner(&mut self, places: Vec<Mark>) -> usize {
        self.trace.layer(Layer::marks(Ink::Route, places).called(self.cast.runner_name.clone()))
    }

    fn wait(&mut self, wait: u32) {
        if wait == 0 {
            return;
        }
        let runner = self.runner(vec![Mark::new(0, self.start, Figure::Token)]);
        self.trace.chapter(
            Text::new("The wait", "L'attente"),
            &[(self.hunters, Extent::Forecast), (runner, Extent::Always)],
        );
        for second in thinned(1..wait as usize + 1, MOST_STEPS).map(|second| second as u32) {
            let caption = text!(
                "Second {second}: {runner} stays on M. The {hunters} are {left} away.{end}",
                "Seconde {second} : {runner} reste sur M. Les {hunters} y seront dans {left}.{end}",
                runner = self.cast.runner,
                hunters = self.cast.hunters,
                left = seconds(self.arrival[self.start] - second),
                end = if second == wait {
                    Text::new(" Time to go.", " Il est temps de partir.")
                } else {
                    Text::default()
                }
            );
            self.trace.step(second, caption);
            self.trace.point_at(Some(self.start));
        }
    }

    /// Returns the layer of the route, and the second at which it ends.
    fn escape(&mut self, wait: u32) -> (usize, u32) {
        let route = reference::escape(self.board, self.arrival, wait);
        let dashes = (wait + 1..).zip(route[1..].chunks(self.speed as usize));
        let mut waypoints = vec![Waypoint::new(wait, self.start, Pen::Lifted)];
        let mut rests = Vec::new();
        for (second, dash) in dashes.clone() {
            let (crossed, rest) = (&dash[..dash.len() - 1], dash[dash.len() - 1]);
            waypoints.extend(crossed.iter().map(|&cell| Waypoint::new(second, cell, Pen::Line)));
            waypoints.push(Waypoint::new(second, rest, Pen::Arrow));
            rests.push(Mark::new(second, rest, Figure::Token));
        }
        // The last arrow stops short of home's badge, which would hide it.
        let last = route.len() - 1;
        waypoints[last].spot = waypoints[last].spot.towards(route[last].towards(route[last - 1]), 4);
        let home_at = waypoints[last].time;

        let trail = Layer::trail(Ink::Route, Line::Bold, waypoints).named("escape", "fuite");
        let (trail, runner) = (self.trace.layer(trail), self.runner(rests));
        let shows = [(self.hunters, Extent::Forecast), (trail, Extent::SoFar), (runner, Extent::Now)];
        self.trace.chapter(Text::new("The escape", "La fuite"), &shows);
        for (second, dash) in dashes {
            self.trace.step(second, self.describe_dash(second, dash));
            self.trace.point_at(self.close_call(second, dash));
        }
        (trail, home_at)
    }

    /// The first cell of `dash` that the hunters take within the same second.
    fn close_call(&self, second: u32, dash: &[Point]) -> Option<Point> {
        dash.iter().copied().find(|&cell| self.arrival[cell] == second)
    }

    fn describe_dash(&self, second: u32, dash: &[Point]) -> Text {
        let (rest, taken_at) = (dash[dash.len() - 1], self.arrival[dash[dash.len() - 1]]);
        let ending = match taken_at {
            _ if self.board.cells[rest] == HOME => Text::new("gets home", "arrive à la maison"),
            NEVER => text!(
                "stops on {rest}, where no {hunter} comes",
                "s'arrête en {rest}, où aucun {hunter} ne va",
                hunter = self.cast.hunter
            ),
            _ => text!(
                "stops on {rest}, safe until second {taken_at}",
                "s'arrête en {rest}, libre jusqu'à la seconde {taken_at}"
            ),
        };
        match self.close_call(second, dash) {
            Some(close) => text!(
                "Second {second}: {runner} crosses {close} just before the {hunters} take it, and {ending}.",
                "Seconde {second} : {runner} traverse la case {close} juste avant que les {hunters} la prennent, et {ending}.",
                runner = self.cast.runner,
                hunters = self.cast.hunters,
                ending = ending
            ),
            None => {
                let (count, plural) = (dash.len(), if dash.len() == 1 { "" } else { "s" });
                text!(
                    "Second {second}: {runner} takes {count} step{plural} and {ending}.",
                    "Seconde {second} : {runner} fait {count} pas et {ending}.",
                    runner = self.cast.runner,
                    ending = ending
                )
            }
        }
    }
}

fn seconds(count: u32) -> Text {
    counted(count as usize, "second", "seconde")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::trace::testing::{Dice, assert_focus_is_named, trail_named};
    use crate::solvers::grid::Size;
    use crate::solvers::input::Ragged;

    /// Plays the route out second by second, and returns how long the runner waited.
    fn replay(board: &Board, route: &[Waypoint]) -> u32 {
        let (cells, size) = (&board.cells, board.size());
        let mut held: HashSet<Point> = cells.places_of(DEN).collect();
        let mut runner = route[0].spot.cell();
        assert_eq!(cells[runner], RUNNER);
        for second in 1..=route[route.len() - 1].time {
            let dash: Vec<_> =
                route[1..].iter().filter(|step| step.time == second).map(|step| step.spot.cell()).collect();
            assert!(dash.len() as i64 <= board.values[0] && dash.is_empty() == (second < route[1].time));
            for cell in dash {
                assert!(
                    size.neighbours(runner).any(|next| next == cell)
                        && cells[cell] != BLOCKED
                        && !held.contains(&cell)
                );
                runner = cell;
            }
            if cells[runner] == HOME {
                return route[1].time - 1;
            }
            held.extend(
                held.clone()
                    .into_iter()
                    .flat_map(|cell| size.neighbours(cell))
                    .filter(|&cell| is_open(cells[cell])),
            );
            assert!(!held.contains(&runner), "caught at second {second} on {cells:?}");
        }
        panic!("the route does not end at home on {cells:?}");
    }

    #[test]
    fn the_recorded_escape_obeys_the_rules_and_gives_the_answer() {
        let mut dice = Dice::seeded();
        let random = (0..600).map(|_| {
            let (side, speed) = (dice.roll(2..10), dice.roll(0..5));
            let markers = &b"MDHH"[..dice.roll(2..5)];
            format!("{side} {speed}\n{}", dice.cells(Size::square(side), b"GGGT", markers))
        });
        let mut answers = HashSet::new();
        for input in [include_str!("../samples/1.in"), include_str!("../samples/2.in")]
            .map(String::from)
            .into_iter()
            .chain(random)
        {
            let board = format::read(input.as_bytes(), Ragged::Refuse).unwrap().board;
            let (trace, answer) = (story(&board), solve::longest_wait(&board));
            let waited = trail_named(&trace, "escape").map(|route| replay(&board, route));
            match answer {
                Answer::Wait(seconds) => assert_eq!(waited, Some(seconds), "{input}"),
                Answer::Forever => assert_eq!(waited, Some(0), "{input}"),
                Answer::Impossible => assert_eq!(waited, None, "{input}"),
            }
            assert!(trace.summary.en.starts_with(&format!("The answer is {}:", answer.to_string().trim())));
            assert_focus_is_named(&trace);
            answers.insert(answer);
        }
        assert!(
            [Answer::Impossible, Answer::Wait(0), Answer::Wait(5), Answer::Forever]
                .iter()
                .all(|it| answers.contains(it))
        );
    }
}
