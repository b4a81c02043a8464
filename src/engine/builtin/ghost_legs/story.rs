//! Ghost Legs in pictures, by both methods: follow each label down, then swap the labels line by line.
//!
//! Lines are numbered as in the drawing, whose first line is the top labels.

use unicode_normalization::UnicodeNormalization;

use super::reference::{descent, is_joined};
use crate::engine::trace::{
    Extent, Figure, Ink, Layer, Line, Mark, Panel, Pen, Role, Scene, Spot, Trace, Waypoint, thinned,
    too_large,
};
use crate::solvers::ghost_legs::format::{self, DASH, LEG, PITCH};
use crate::solvers::ghost_legs::{Answer, solve};
use crate::solvers::grid::{Cells, Direction, Point, Size};
use crate::solvers::input::Board;
use crate::text::Text;

const MOST_STEPS: usize = 1000;
/// A caption lists no more pairs than this.
const MOST_PAIRS: usize = 8;
/// Two labels cross each connector, one each way. They slope by so many tenths, so that both are seen.
const SLOPE: i32 = 2;

pub fn story(board: &Board) -> Trace {
    let Size { width, height } = board.size();
    // On a large ladder, labels are drawn larger than their cell.
    let spacing = 1 + (width.max(height) / 25).min(8);
    // A spare column on each side, the two lines of labels, and room for the labels that arrive.
    let extent = Size::new(width + 2, height + 2 + spacing);
    if too_large(extent) {
        let roles = [
            (b' ', Role::Outside, Text::default()),
            (LEG, Role::Wall, Text::new("leg", "montant")),
            (DASH, Role::Floor, Text::new("connector", "barreau")),
        ];
        let answer = spell(Answer::new(board, solve::ends(&board.cells)).pairs());
        return Trace::overview(Text::default(), &board.cells, &roles, answer);
    }
    let paper = Scene::of(&Cells::from_fn(extent, |_| b' '), &[(b' ', Role::Outside, Text::default())]);
    let panels = vec![Panel { name: None, corner: place(0, 0), size: Size::new(width, height + 2) }];
    let mut trace = Trace::new(Text::default(), Scene { panels, ..paper });

    let [top, bottom] = [&board.above, &board.below]
        .map(|line| format::labels(line.as_deref().unwrap_or_default()).collect());
    let ends = (0..format::leg_count(&board.cells))
        .map(|leg| descent(&board.cells, leg).last().unwrap_or(leg))
        .collect();
    let ladder =
        Ladder { cells: &board.cells, top, bottom, ends, foot: height + 1, below: height + 1 + spacing };
    let backdrop = ladder.backdrop(&mut trace);
    trace.chapter(Text::new("The ladder", "L'échelle"), &backdrop);
    let question = Text::new(
        "Each top label goes down its leg, and crosses every connector that it meets. Which bottom label does it reach?",
        "Chaque étiquette du haut descend son montant et traverse tous les barreaux qu'elle rencontre. Sur quelle \
         étiquette du bas arrive-t-elle ?",
    );
    trace.step(0, question);

    ladder.follow_first(&mut trace, &backdrop);
    let paths = ladder.follow_each(&mut trace, &backdrop);
    ladder.swap(&mut trace, &backdrop);
    let paths: Vec<_> = paths.into_iter().map(|layer| (layer, Extent::Always)).collect();
    trace.chapter(Text::new("The answer", "La réponse"), &[backdrop, paths].concat());
    trace.conclude(0, ladder.summary())
}

struct Ladder<'a> {
    cells: &'a Cells<'a>,
    top: Vec<&'a str>,
    bottom: Vec<&'a str>,
    /// The leg that each top label ends on.
    ends: Vec<usize>,
    /// The line of the bottom labels, from 0.
    foot: usize,
    /// The line where labels are shown once they have arrived.
    below: usize,
}

type Shows = [(usize, Extent)];

fn place(leg: usize, line: usize) -> Point {
    Point::new(1 + PITCH * leg, line)
}

fn letter(label: &str) -> Figure {
    Figure::Letter(label.nfc().next().unwrap_or(' '))
}

fn stroke(time: u32, from: Point, to: Point) -> [Waypoint; 2] {
    [Waypoint::new(time, from, Pen::Lifted), Waypoint::new(time, to, Pen::Line)]
}

impl Ladder<'_> {
    /// The legs that a connector joins to the next, on a line of the drawing.
    fn connectors(&self, line: usize) -> impl Iterator<Item = usize> {
        (0..self.top.len()).filter(move |&leg| is_joined(self.cells.row(line - 1), leg))
    }

    /// The line of each connector that a label crosses, and the legs that it leaves and joins.
    fn crossings(&self, label: usize) -> impl Iterator<Item = (usize, usize, usize)> {
        let moves = (1..).zip(descent(self.cells, label).zip(descent(self.cells, label).skip(1)));
        moves.filter(|(_, (from, to))| from != to).map(|(line, (from, to))| (line, from, to))
    }

    /// A label's whole path. `time_of` is given the crossings made so far, the foot counting as one.
    fn path(&self, label: usize, time_of: impl Fn(u32) -> u32) -> Vec<Waypoint> {
        let mut path = vec![Waypoint::new(time_of(0), place(label, 0), Pen::Lifted)];
        for (count, (line, from, to)) in (1..).zip(self.crossings(label)) {
            for (leg, way) in [(from, Direction::Up), (to, Direction::Down)] {
                let spot = Spot::centre_of(place(leg, line)).towards(way, SLOPE);
                path.push(Waypoint { time: time_of(count), spot, pen: Pen::Line });
            }
        }
        path.push(Waypoint::new(
            time_of(path.len() as u32 / 2 + 1),
            place(self.ends[label], self.foot),
            Pen::Line,
        ));
        path
    }

    /// One layer for each colour, made from the labels that wear it.
    fn by_colour(
        &self,
        trace: &mut Trace,
        layer: impl Fn(Ink, &mut dyn Iterator<Item = usize>) -> Layer,
    ) -> Vec<usize> {
        let labels = |colour| (colour..self.top.len()).step_by(Ink::SERIES);
        (0..Ink::SERIES.min(self.top.len()))
            .map(|colour| trace.layer(layer(Ink::Series(colour), &mut labels(colour))))
            .collect()
    }

    /// The ladder and its labels.
    fn backdrop(&self, trace: &mut Trace) -> Vec<(usize, Extent)> {
        let legs = (0..self.top.len()).map(|leg| stroke(0, place(leg, 0), place(leg, self.foot)));
        let connectors = (1..self.foot).flat_map(|line| {
            self.connectors(line).map(move |leg| stroke(0, place(leg, line), place(leg + 1, line)))
        });
        let bottom = self
            .bottom
            .iter()
            .enumerate()
            .map(|(leg, label)| Mark::new(0, place(leg, self.foot), letter(label)));
        let mut layers = vec![
            trace.layer(Layer::trail(Ink::Plain, Line::Thin, legs.chain(connectors).flatten().collect())),
            trace.layer(Layer::marks(Ink::Plain, bottom.collect())),
        ];
        layers.extend(self.by_colour(trace, |ink, labels| {
            Layer::marks(
                ink,
                labels.map(|label| Mark::new(0, place(label, 0), letter(self.top[label]))).collect(),
            )
        }));
        layers.into_iter().map(|layer| (layer, Extent::Always)).collect()
    }

    fn follow_first(&self, trace: &mut Trace, backdrop: &Shows) {
        let (name, crossings): (_, Vec<_>) = (self.top[0], self.crossings(0).collect());
        let shown =
            || thinned(0..crossings.len(), MOST_STEPS).map(|index| (index as u32 + 1, crossings[index]));
        let end = crossings.len() as u32 + 1;
        let stops = shown().map(|(time, (line, _, to))| (time, place(to, line)));
        let stops = stops
            .chain([(end, place(self.ends[0], self.below))])
            .map(|(time, cell)| Mark::new(time, cell, letter(name)));
        let path = trace.layer(Layer::trail(Ink::Series(0), Line::Bold, self.path(0, |count| count)));
        let token = trace.layer(Layer::marks(Ink::Series(0), stops.collect()));

        trace.chapter(
            Text::new("Follow one label", "Suivre une étiquette"),
            &[backdrop, &[(path, Extent::SoFar), (token, Extent::Now)]].concat(),
        );
        for (time, (line, from, to)) in shown() {
            let (line, column) = (line + 1, PITCH * to + 1);
            let caption = text!(
                "Line {line}: {name} meets a connector on the {side}, and crosses to column {column}.",
                "Ligne {line} : {name} rencontre un barreau à {side} et passe dans la colonne {column}.",
                side = if to < from { Text::new("left", "gauche") } else { Text::new("right", "droite") }
            );
            trace.step(time, caption);
        }
        let reached = self.bottom[self.ends[0]];
        let caption = text!(
            "No connector is left on its way: {name} comes down on {reached}.",
            "Plus aucun barreau sur son chemin : {name} arrive sur {reached}."
        );
        trace.step(end, caption);
    }

    /// Returns the layers that show every path and every arrival.
    fn follow_each(&self, trace: &mut Trace, backdrop: &Shows) -> Vec<usize> {
        let [earlier, paths] = [Line::Thread, Line::Bold].map(|line| {
            self.by_colour(trace, |ink, labels| {
                Layer::trail(ink, line, labels.flat_map(|label| self.path(label, |_| label as u32)).collect())
            })
        });
        let arrivals = self.by_colour(trace, |ink, labels| {
            let arrival = |label: usize| {
                Mark::new(label as u32, place(self.ends[label], self.below), letter(self.top[label]))
            };
            Layer::marks(ink, labels.map(arrival).collect())
        });
        let extents = [(&earlier, Extent::SoFar), (&paths, Extent::Now), (&arrivals, Extent::SoFar)];
        let shows =
            extents.into_iter().flat_map(|(layers, extent)| layers.iter().map(move |&layer| (layer, extent)));
        trace.chapter(
            Text::new("Follow them all", "Les suivre toutes"),
            &backdrop.iter().copied().chain(shows).collect::<Vec<_>>(),
        );
        for label in thinned(0..self.top.len(), MOST_STEPS) {
            let (name, reached, count) =
                (self.top[label], self.bottom[self.ends[label]], self.crossings(label).count());
            let caption = text!(
                "{name} crosses {connectors} and comes down on {reached}, which gives {name}{reached}.",
                "{name} {connectors} et arrive sur {reached}, ce qui donne {name}{reached}.",
                connectors = match count {
                    0 => Text::new("no connector", "ne traverse aucun barreau"),
                    1 => Text::new("1 connector", "traverse 1 barreau"),
                    _ => text!("{count} connectors", "traverse {count} barreaux"),
                }
            );
            trace.step(label as u32, caption);
        }
        [paths, arrivals].concat()
    }

    fn swap(&self, trace: &mut Trace, backdrop: &Shows) {
        let shown: Vec<_> = thinned(1..self.foot, MOST_STEPS).collect();
        let mut order: Vec<_> = (0..self.top.len()).collect();
        let (mut marks, mut swaps, mut captions) = (vec![Vec::new(); Ink::SERIES], Vec::new(), Vec::new());
        for line in 1..self.foot {
            self.connectors(line).for_each(|leg| order.swap(leg, leg + 1));
            if shown.binary_search(&line).is_err() {
                continue;
            }
            let time = line as u32;
            for (leg, &label) in order.iter().enumerate() {
                marks[label % Ink::SERIES].push(Mark::new(time, place(leg, line), letter(self.top[label])));
            }
            swaps.extend(
                self.connectors(line).flat_map(|leg| stroke(time, place(leg, line), place(leg + 1, line))),
            );
            captions.push((time, self.describe_swaps(line, &order)));
        }

        let mut shows = backdrop.to_vec();
        shows.push((trace.layer(Layer::trail(Ink::Plain, Line::Bold, swaps)), Extent::Now));
        shows.extend(
            marks
                .into_iter()
                .enumerate()
                .map(|(colour, marks)| (trace.layer(Layer::marks(Ink::Series(colour), marks)), Extent::Now)),
        );
        trace.chapter(Text::new("Or swap line by line", "Ou échanger ligne à ligne"), &shows);
        let opening = Text::new(
            "The other method takes all the labels down together: each connector swaps the two that it joins.",
            "L'autre méthode fait descendre toutes les étiquettes ensemble : chaque barreau échange les deux qu'il relie.",
        );
        trace.step(0, opening);
        captions.into_iter().for_each(|(time, caption)| trace.step(time, caption));
    }

    fn describe_swaps(&self, line: usize, order: &[usize]) -> Text {
        let (number, count) = (line + 1, self.connectors(line).count());
        let pair = |leg: usize| {
            let (left, right) = (self.top[order[leg + 1]], self.top[order[leg]]);
            text!("{left} with {right}", "{left} avec {right}")
        };
        match count {
            0 => text!(
                "Line {number}: no connector, so nothing changes.",
                "Ligne {number} : aucun barreau, rien ne change."
            ),
            1..=MOST_PAIRS => text!(
                "Line {number}: swap {pairs}.",
                "Ligne {number} : on échange {pairs}.",
                pairs = Text::join(&self.connectors(line).map(pair).collect::<Vec<_>>(), ", ")
            ),
            _ => text!(
                "Line {number}: swap {count} pairs of labels.",
                "Ligne {number} : on échange {count} paires d'étiquettes."
            ),
        }
    }

    fn summary(&self) -> Text {
        text!(
            "{answer} Each label crosses every connector that it meets, and is shown again under the label that it \
             reaches.",
            "{answer} Chaque étiquette traverse tous les barreaux qu'elle rencontre, et figure à nouveau sous celle \
             où elle arrive.",
            answer = spell(self.top.iter().zip(&self.ends).map(|(&top, &end)| (top, self.bottom[end])))
        )
    }
}

fn spell<'a>(mut pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Text {
    let first: Vec<_> =
        pairs.by_ref().take(MOST_PAIRS).map(|(top, bottom)| format!("{top}{bottom}")).collect();
    let first = first.join(" ");
    match pairs.next() {
        None => text!("The answer is {first}.", "La réponse est {first}."),
        Some(_) => text!("The answer begins {first}.", "La réponse commence par {first}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::trace::Content;
    use crate::engine::trace::testing::Dice;

    /// Goes down a recorded path by the rules, and returns the legs that it starts and ends on.
    fn replay(cells: &Cells, path: &[Waypoint]) -> (usize, usize) {
        let mut corners = path.iter().map(|waypoint| waypoint.spot.cell()).map(|cell| (cell.x - 1, cell.y));
        let (top, _) = corners.next().unwrap();
        let mut x = top;
        for (line, row) in (1..).zip(cells.rows()) {
            let to = if row.get(x + 1) == Some(&DASH) {
                x + PITCH
            } else if x > 0 && row[x - 1] == DASH {
                x - PITCH
            } else {
                continue;
            };
            assert_eq!([corners.next(), corners.next()], [Some((x, line)), Some((to, line))]);
            x = to;
        }
        assert_eq!(corners.collect::<Vec<_>>(), [(x, cells.size().height + 1)]);
        (top / PITCH, x / PITCH)
    }

    fn random_ladder(dice: &mut Dice) -> String {
        let (legs, rows) = (dice.roll(2..14), dice.roll(1..12));
        let labels = |first: char| (first..).take(legs).map(String::from).collect::<Vec<_>>().join("  ");
        let mut text = format!("{} {}\n{}\n", format::width_of(legs), rows + 2, labels('A'));
        for _ in 0..rows {
            for _ in 1..legs {
                text += if !text.ends_with('-') && dice.roll(0..2) == 0 { "|--" } else { "|  " };
            }
            text += "|\n";
        }
        text + &labels('a') + "\n"
    }

    #[test]
    fn the_recorded_paths_obey_the_rules_and_give_the_answer() {
        let mut dice = Dice::seeded();
        for input in [include_str!("samples/1.in").to_owned()]
            .into_iter()
            .chain((0..200).map(|_| random_ladder(&mut dice)))
        {
            let ladder = crate::solvers::ghost_legs::Ladder::parse(&input).unwrap();
            let (board, trace) = (&ladder.0.board, story(&ladder.0.board));
            let mut ends = Vec::new();
            for &(layer, _) in &trace.chapter_at(trace.key_step).shows {
                if let Content::Trail(Line::Bold, paths) = &trace.layers[layer].content {
                    ends.extend(
                        paths.chunk_by(|a, b| a.time == b.time).map(|path| replay(&board.cells, path)),
                    );
                }
            }
            ends.sort();
            let label = |line: &Option<String>, leg| {
                format::labels(line.as_ref().unwrap()).nth(leg).unwrap().to_owned()
            };
            let pairs =
                ends.iter().map(|&(top, end)| label(&board.above, top) + &label(&board.below, end) + "\n");
            assert_eq!(pairs.collect::<String>(), ladder.solve().to_string());
        }
    }
}
