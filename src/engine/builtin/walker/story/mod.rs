//! Episodes 2 to 4 in pictures: the walker with its hand on the wall, and the counts rising behind it.

mod net;

use net::Net;

use super::reference::{self, Step};
use crate::engine::trace::{
    Change, Extent, Figure, Ink, Layer, Line, Mark, Pen, Role, Spot, Trace, Waypoint, thinned, too_large,
};
use crate::solvers::grid::{Direction, Grid};
use crate::solvers::input::Board;
use crate::solvers::pikaptcha1::format::{PASSAGE, WALL};
use crate::solvers::walker::{Hand, Pose, Surface, format};
use crate::text::{Text, counted};

/// Enough for every step on a contest's cube.
const MOST_STEPS: usize = 240_000;
/// How far from the middle of a cell the hand's thread runs, in tenths.
const REACH: i32 = 3;

pub fn story(board: &Board, surface: Surface) -> Trace {
    let mut roles = vec![
        (WALL, Role::Wall, Text::new("wall", "mur")),
        (PASSAGE, Role::Floor, Text::new("passage", "passage")),
    ];
    roles.extend(format::ARROWS.bytes().map(|arrow| (arrow, Role::Start, Text::new("start", "départ"))));
    let net = (!too_large(board.size())).then(|| Net::new(surface, board.size()));
    let Some(net) = net.filter(|net| !too_large(net.extent())) else {
        let steps = reference::steps(board, surface).count();
        let answer = text!(
            "The walk has {length}. For the counts, run dedale solve.",
            "La marche compte {length}. Pour les nombres, lancez dedale solve.",
            length = length(steps)
        );
        return Trace::overview(Text::default(), &board.cells, &roles, answer);
    };

    let (start, hand) = (format::start(board), format::hand(board));
    let walk = Walk { net: &net, hand, start, steps: reference::steps(board, surface).collect() };
    let mut trace = Trace::new(Text::default(), net.scene(&board.cells, &roles));
    let seams: Vec<_> = net.layers().into_iter().map(|layer| (trace.layer(layer), Extent::Always)).collect();
    let changes = walk.counts(board);
    let entries = changes[changes.len() - walk.steps.len()..].to_vec();
    let counts =
        trace.layer(Layer::numbers(Ink::Search, changes).named("times entered", "nombre de visites"));
    let thread = trace
        .layer(Layer::trail(Ink::Route, Line::Thread, walk.thread()).named("way walked", "chemin suivi"));
    let walker = trace
        .layer(Layer::marks(Ink::Route, walk.poses()).named("walker and its hand", "marcheur et sa main"));
    let over_seams = |shows: &[(usize, Extent)]| [&seams, shows].concat();

    trace.chapter(Text::new("The maze", "Le labyrinthe"), &over_seams(&[(walker, Extent::Now)]));
    trace.step(0, walk.introduction(surface));
    if !walk.steps.is_empty() {
        let shows = over_seams(&[(counts, Extent::SoFar), (thread, Extent::SoFar), (walker, Extent::Now)]);
        trace.chapter(Text::new("The walk", "La marche"), &shows);
        for index in walk.shown() {
            trace.step(index as u32 + 1, walk.describe(index, entries[index].value));
        }
    }
    trace.chapter(
        Text::new("The answer", "La réponse"),
        &over_seams(&[(counts, Extent::Always), (thread, Extent::Always)]),
    );
    trace.conclude(0, walk.summary())
}

fn length(steps: usize) -> Text {
    Text { fr: format!("{steps} pas").into(), ..counted(steps, "step", "") }
}

struct Walk<'a> {
    net: &'a Net,
    hand: Hand,
    start: Pose,
    steps: Vec<Step>,
}

impl Walk<'_> {
    fn shown(&self) -> impl Iterator<Item = usize> {
        thinned(0..self.steps.len(), MOST_STEPS)
    }

    fn hand_side(&self, heading: Direction) -> Direction {
        self.hand.tries(heading)[0]
    }

    /// The walker as it sets off, once it has turned.
    fn departure(&self, step: Step) -> Pose {
        Pose { heading: self.hand.tries(step.from.heading)[step.choice], ..step.from }
    }

    /// A zero in every passage, then one change a step.
    fn counts(&self, board: &Board) -> Vec<Change> {
        let cell = |place| self.net.extent().index_of(self.net.drawn(place));
        let passages = board.size().points().filter(|&place| board.cells[place] != WALL);
        let mut visits = Grid::filled(board.size(), 0);
        let rises = (1..).zip(&self.steps).map(|(time, step)| {
            visits[step.to.place] += 1;
            Change::new(time, cell(step.to.place), visits[step.to.place])
        });
        passages.map(|place| Change::new(0, cell(place), 0)).chain(rises).collect()
    }

    fn poses(&self) -> Vec<Mark> {
        let poses = [(0, self.start)]
            .into_iter()
            .chain(self.shown().map(|index| (index as u32 + 1, self.steps[index].to)));
        let mark = |(time, Pose { place, heading })| {
            Mark::new(time, self.net.drawn(place), Figure::Walker { heading, hand: self.hand_side(heading) })
        };
        poses.map(mark).collect()
    }

    /// A point on the hand's side of a cell, so many tenths ahead of its middle.
    fn beside(&self, pose: Pose, ahead: i32) -> Spot {
        self.net.centre(pose.place).towards(self.hand_side(pose.heading), REACH).towards(pose.heading, ahead)
    }

    /// A line that runs along the wall, so that the two ways through a corridor stay apart.
    fn thread(&self) -> Vec<Waypoint> {
        let mut thread = vec![Waypoint { time: 0, spot: self.beside(self.start, -REACH), pen: Pen::Lifted }];
        for (time, &step) in (1..).zip(&self.steps) {
            let mut go = |spot, pen| thread.push(Waypoint { time, spot, pen });
            // Each wall met after the hand's own is a corner to go round.
            for &heading in self.hand.tries(step.from.heading).iter().take(step.choice).skip(1) {
                go(self.beside(Pose { heading, ..step.from }, REACH), Pen::Line);
            }
            let departure = self.departure(step);
            if self.net.seam_crossed(departure).is_some() {
                go(self.beside(departure, Spot::PER_CELL / 2 + 1), Pen::Line);
                go(self.beside(step.to, -Spot::PER_CELL / 2 - 1), Pen::Lifted);
            }
            go(self.beside(step.to, -REACH), Pen::Line);
        }
        thread
    }

    /// The hand's side, then the other.
    fn sides(&self) -> [Text; 2] {
        let [left, right] = [Text::new("left", "gauche"), Text::new("right", "droite")];
        if self.hand == Hand::Left { [left, right] } else { [right, left] }
    }

    fn introduction(&self, surface: Surface) -> Text {
        let [near, far] = self.sides();
        let world = match surface.faces {
            _ if !self.net.has_seams() => Text::default(),
            1 => Text::new(
                "Edges with the same letter are joined. ",
                "Les bords de même lettre se rejoignent. ",
            ),
            _ => Text::new(
                "The cube is unfolded: face 1 on top, 2, 3 and 4 side by side, then 5 and 6. ",
                "Le cube est déplié : la face 1 en haut, 2, 3 et 4 côte à côte, puis 5 et 6. ",
            ),
        };
        text!(
            "{world}The walker keeps its {near} hand on the wall: it tries {near}, ahead, {far}, then back. How often \
             will it enter each cell?",
            "{world}Le marcheur garde la main {near} sur le mur : il essaie à {near}, devant, à {far}, puis derrière. \
             Combien de fois entrera-t-il dans chaque case ?",
            world = world,
            near = near,
            far = far
        )
    }

    fn describe(&self, index: usize, count: u32) -> Text {
        let (step, number, [near, far]) = (self.steps[index], index + 1, self.sides());
        let choice = match step.choice {
            0 => text!(
                "the {near} is open, so the walker turns {near}",
                "la voie est libre à {near}, le marcheur tourne à {near}",
                near = near
            ),
            1 => text!(
                "wall on the {near}, so the walker goes straight on",
                "mur à {near}, le marcheur va tout droit",
                near = near
            ),
            2 => text!(
                "walls on the {near} and ahead, so the walker turns {far}",
                "murs à {near} et devant, le marcheur tourne à {far}",
                near = near,
                far = far
            ),
            _ => Text::new("dead end, so the walker turns back", "impasse, le marcheur fait demi-tour"),
        };
        let seam = self.net.seam_crossed(self.departure(step));
        let seam = seam
            .map(|letter| text!(", crosses edge {letter}", ", franchit le bord {letter}"))
            .unwrap_or_default();
        let outcome = match count {
            _ if step.to.place == self.start.place => {
                Text::new(": the start. The walk is over", " : c'est le départ, la marche est finie")
            }
            1 => Text::default(),
            _ => text!(", whose count rises to {count}", ", dont le compteur passe à {count}"),
        };
        text!(
            "Step {number}: {choice}{seam} and enters {place}{outcome}.",
            "Pas {number} : {choice}{seam} et entre en {place}{outcome}.",
            choice = choice,
            seam = seam,
            place = self.net.name(step.to.place),
            outcome = outcome
        )
    }

    fn summary(&self) -> Text {
        let ([near, _], steps) = (self.sides(), self.steps.len());
        if steps == 0 {
            return Text::new(
                "The walker is walled in and takes no step, so every passage keeps its 0, the start included.",
                "Le marcheur est emmuré et ne fait aucun pas : tous les passages restent à 0, départ compris.",
            );
        }
        let crossings =
            self.steps.iter().filter_map(|&step| self.net.seam_crossed(self.departure(step))).count();
        let seams = match crossings {
            0 => Text::default(),
            _ => text!(
                ", {crossings} of them over a lettered edge",
                ", dont {crossings} par un bord marqué d'une lettre"
            ),
        };
        text!(
            "With its {near} hand on the wall, the walker is back at the start after {steps}{seams}. Each passage bears \
             the number of times that it was entered.",
            "La main {near} sur le mur, le marcheur revient au départ en {steps}{seams}. Chaque passage porte le nombre \
             de fois où il y est entré.",
            near = near,
            steps = length(steps),
            seams = seams
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solvers::grid::Size;
    use crate::solvers::input::Ragged;

    use crate::engine::trace::Content;
    use crate::engine::trace::testing::{Dice, final_numbers};
    use crate::solvers::{pikaptcha2, pikaptcha3, pikaptcha4};

    /// Checks each recorded pose against the rules, and returns the maze with the entries counted.
    fn replay(board: &Board, surface: Surface, trace: &Trace) -> String {
        let Some(Content::Marks(poses)) = trace.layers.last().map(|layer| &layer.content) else {
            panic!("no walker")
        };
        let (net, start, mut counts) =
            (Net::new(surface, board.size()), format::start(board), board.cells.clone());
        counts[start.place] = b'0';
        let mut walker = start;
        for recorded in &poses[1..] {
            assert_eq!(counts[start.place], b'0', "the walk goes on past the start");
            let ways = format::hand(board).tries(walker.heading).into_iter();
            let mut landings =
                ways.filter_map(|heading| surface.step(board.size(), Pose { heading, ..walker }));
            walker = landings.find(|to| board.cells[to.place] != WALL).unwrap();
            assert_eq!(recorded.spot, net.centre(walker.place));
            assert!(matches!(recorded.figure, Figure::Walker { heading, .. } if heading == walker.heading));
            counts[walker.place] += 1;
        }
        counts.to_string()
    }

    #[test]
    fn the_recorded_walk_obeys_the_rules_and_gives_the_answer() {
        let episodes = [
            (crate::engine::builtin::pikaptcha2::entry::PUZZLE, pikaptcha2::surface::SURFACE),
            (crate::engine::builtin::pikaptcha3::entry::PUZZLE, pikaptcha3::surface::SURFACE),
            (crate::engine::builtin::pikaptcha4::entry::PUZZLE, pikaptcha4::surface::SURFACE),
        ];
        let mut dice = Dice::seeded();
        for (puzzle, surface) in episodes {
            let random = (0..200).map(|round| {
                let (width, height) = (dice.roll(1..5), dice.roll(1..7));
                let (header, size) = match surface.faces {
                    1 => (format!("{} {height}", 2 * width), Size::new(2 * width, height)),
                    faces => (width.to_string(), Size::new(width, faces * width)),
                };
                let cells = dice.cells(size, b"00#", &format::ARROWS.as_bytes()[round % 4..][..1]);
                format!("{header}\n{cells}{}\n", ["L", "R"][dice.roll(0..2)])
            });
            for input in random {
                let board = (puzzle.read)(input.as_bytes(), Ragged::Refuse).unwrap().board;
                let (trace, answer) = ((puzzle.story)(&board), (puzzle.reference)(&board));
                assert_eq!(replay(&board, surface, &trace), answer, "{input}");
                assert_eq!(final_numbers(&trace), answer, "{input}");
                let Content::Trail(_, thread) = &trace.layers[trace.layers.len() - 2].content else {
                    panic!("no thread")
                };
                let is_straight =
                    |ends: &[Waypoint]| ends[0].spot.x == ends[1].spot.x || ends[0].spot.y == ends[1].spot.y;
                assert!(
                    thread.windows(2).all(|ends| ends[1].pen == Pen::Lifted || is_straight(ends)),
                    "{input}"
                );
            }
        }
    }
}
