//! Mecho in pictures: the hunters' arrival times, the wait, the escape, and why one more second fails.

mod failure;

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
    let [en, fr] = super::entry::PUZZLE.title;
    let roles = [
        (BLOCKED, Role::Wall, Text::new("blocked", "obstacle")),
        (OPEN, Role::Floor, Text::new("open", "libre")),
        (RUNNER, Role::Start, Text::new("start", "départ")),
        (HOME, Role::Goal, Text::new("home", "maison")),
        (DEN, Role::Hazard, Text::new("den", "repaire")),
    ];
    if too_large(board.size()) {
        let answer = solve::longest_wait(board).to_string().trim().to_owned();
        let answer = text!("The answer is {answer}.", "La réponse est {answer}.");
        return Trace::overview(Text::new(en, fr), &board.cells, &roles, answer);
    }

    let mut trace = Trace::new(Text::new(en, fr), Scene::of(&board.cells, &roles));
    let arrival = reference::arrivals(board);
    let taken =
        Change::from_times(board.size(), |cell| Some(arrival[cell]).filter(|_| is_open(board.cells[cell])));
    let hunters = Layer::numbers(Ink::Danger, taken.clone());
    let hunters =
        trace.layer(hunters.named("second when the hunters arrive", "seconde d'arrivée des poursuivants"));
    let (start, speed) = (format::runner(board), format::speed(board));
    let mut teller = Teller { board, arrival: &arrival, start, speed, hunters, trace };
    teller.introduce();
    teller.spread(&taken);
    teller.decide(reference::longest_wait(board, &arrival))
}

struct Teller<'a> {
    board: &'a Board<'a>,
    arrival: &'a Grid<u32>,
    start: Point,
    speed: u32,
    /// The layer of arrival times.
    hunters: usize,
    trace: Trace,
}

impl Teller<'_> {
    fn introduce(&mut self) {
        self.trace.chapter(Text::new("The map", "La carte"), &[]);
        let speed = self.board.values[0];
        let caption = text!(
            "The runner must get from M to D, at up to {speed} {steps} a second. The hunters spread from every H, \
             one cell a second. How long can the runner wait before leaving?",
            "Le fuyard doit aller de M à D, à raison de {speed} {steps} par seconde au plus. Les poursuivants partent \
             de chaque H et gagnent une case par seconde. Combien de temps peut-il attendre avant de partir ?",
            steps = Text::new(if speed == 1 { "step" } else { "steps" }, "pas")
        );
        self.trace.step(0, caption);
    }

    fn spread(&mut self, taken: &[Change]) {
        let seconds: Vec<_> = taken.chunk_by(|a, b| a.time == b.time).collect();
        if seconds.is_empty() {
            return;
        }
        self.trace.chapter(Text::new("The hunters", "Les poursuivants"), &[(self.hunters, Extent::SoFar)]);
        for fresh in thinned(0..seconds.len(), MOST_STEPS).map(|rank| seconds[rank]) {
            let second = fresh[0].time;
            let which = match second {
                _ if second == self.arrival[self.start] => Text::new(", M included", ", dont M"),
                1 => Text::new(" next to their dens", " à côté de leurs repaires"),
                _ => Text::new(" next to those they hold", " à côté de celles qu'ils tiennent"),
            };
            let caption = text!(
                "Second {second}: the hunters take {cells}{which}.",
                "Seconde {second} : les poursuivants prennent {cells}{which}.",
                cells = counted(fresh.len(), "cell", "case"),
                which = which
            );
            self.trace.step(second, caption);
        }
        let caption = Text::new(
            "They can go no further. These times do not depend on the runner, so one breadth-first search from all \
             the dens gives them once and for all.",
            "Ils ne peuvent pas aller plus loin. Ces instants ne dépendent pas du fuyard : un seul parcours en largeur \
             depuis tous les repaires les donne une fois pour toutes.",
        );
        self.trace.step(seconds.len() as u32 + 1, caption);
    }

    fn decide(mut self, answer: Answer) -> Trace {
        let (layers, summary) = match answer {
            Answer::Impossible => {
                let (layers, reason) = self.fail(Text::new("No escape", "Aucune issue"), 0);
                let summary = text!(
                    "The answer is -1: even leaving at once fails. {reason}",
                    "La réponse est -1 : même en partant tout de suite, le fuyard échoue. {reason}",
                    reason = reason
                );
                (layers, summary)
            }
            Answer::Forever => {
                let summary = Text::new(
                    "The answer is inf: the way home is open and no hunter can ever reach M, so any wait works.",
                    "La réponse est inf : le chemin de la maison est libre et aucun poursuivant ne peut atteindre M. \
                     Toute attente convient.",
                );
                (vec![self.escape(0).0], summary)
            }
            Answer::Wait(wait) => {
                self.wait(wait);
                let (route, home_at) = self.escape(wait);
                let (_, reason) = self.fail(Text::new("One more second?", "Une seconde de plus ?"), wait + 1);
                let summary = text!(
                    "The answer is {wait}: the runner {waits} and gets home during second {home_at}. One more second \
                     of waiting fails. {reason}",
                    "La réponse est {wait} : le fuyard {waits} et rentre pendant la seconde {home_at}. Une seconde \
                     d'attente de plus le perdrait. {reason}",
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
        self.trace.conclude(0, summary)
    }

    fn runner(&mut self, places: Vec<Mark>) -> usize {
        self.trace.layer(Layer::marks(Ink::Route, places).named("runner", "fuyard"))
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
                "Second {second}: the runner stays on M. The hunters are {left} away.{end}",
                "Seconde {second} : le fuyard reste sur M. Les poursuivants en sont à {left}.{end}",
                left = seconds(self.arrival[self.start] - second),
                end = if second == wait {
                    Text::new(" Time to go.", " Il est temps de partir.")
                } else {
                    Text::default()
                }
            );
            self.trace.step(second, caption);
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
        }
        (trail, home_at)
    }

    fn describe_dash(&self, second: u32, dash: &[Point]) -> Text {
        let (rest, taken_at) = (dash[dash.len() - 1], self.arrival[dash[dash.len() - 1]]);
        let ending = match taken_at {
            _ if self.board.cells[rest] == HOME => Text::new("gets home", "arrive à la maison"),
            NEVER => text!(
                "stops on {rest}, where no hunter comes",
                "s'arrête en {rest}, où aucun poursuivant ne va"
            ),
            _ => text!(
                "stops on {rest}, safe until second {taken_at}",
                "s'arrête en {rest}, libre jusqu'à la seconde {taken_at}"
            ),
        };
        match dash.iter().find(|&&cell| self.arrival[cell] == second) {
            Some(close) => text!(
                "Second {second}: the runner crosses {close} just before the hunters take it, and {ending}.",
                "Seconde {second} : le fuyard traverse la case {close} juste avant que les poursuivants la prennent, et {ending}.",
                ending = ending
            ),
            None => {
                let (count, plural) = (dash.len(), if dash.len() == 1 { "" } else { "s" });
                text!(
                    "Second {second}: the runner takes {count} step{plural} and {ending}.",
                    "Seconde {second} : le fuyard fait {count} pas et {ending}.",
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
    use crate::engine::trace::testing::{Dice, trail_named};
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
            answers.insert(answer);
        }
        assert!(
            [Answer::Impossible, Answer::Wait(0), Answer::Wait(5), Answer::Forever]
                .iter()
                .all(|it| answers.contains(it))
        );
    }
}
