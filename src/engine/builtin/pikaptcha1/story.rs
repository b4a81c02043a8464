//! Episode 1 in pictures: each passage in turn, with an arrow to every neighbour that it counts.

use super::reference::passages_around;
use crate::engine::trace::{
    Change, Extent, Figure, Ink, Layer, Line, Mark, Role, Scene, Trace, Waypoint, thinned, too_large,
};
use crate::solvers::grid::{Direction, Point};
use crate::solvers::input::Board;
use crate::solvers::pikaptcha1::format::{PASSAGE, WALL};
use crate::text::Text;

/// Enough for every cell of a contest's maze.
const MOST_STEPS: usize = 10_000;

pub fn story(board: &Board) -> Trace {
    let cells = &board.cells;
    let roles = [
        (WALL, Role::Wall, Text::new("wall", "mur")),
        (PASSAGE, Role::Floor, Text::new("passage", "passage")),
    ];
    if too_large(board.size()) {
        let answer = Text::new("For the counts, run dedale solve.", "Pour les nombres, lancez dedale solve.");
        return Trace::overview(Text::default(), cells, &roles, answer);
    }
    let mut trace = Trace::new(Text::default(), Scene::of(cells, &roles));
    trace.chapter(Text::new("The maze", "Le labyrinthe"), &[]);
    let passages: Vec<_> = cells.places_of(PASSAGE).collect();
    if passages.is_empty() {
        let summary = Text::new(
            "There is no passage, so the answer is the maze itself.",
            "Il n'y a aucun passage : la réponse est le labyrinthe lui-même.",
        );
        return trace.conclude(0, summary);
    }
    let question = Text::new(
        "For each passage, how many passages share a side with it?",
        "Pour chaque passage, combien de passages ont un côté en commun avec lui ?",
    );
    trace.step(0, question);

    let counts = (1..).zip(&passages).map(|(time, &cell)| {
        Change::new(time, cells.size().index_of(cell), passages_around(cells, cell).count() as u32)
    });
    let counts = trace
        .layer(Layer::numbers(Ink::Search, counts.collect()).named("passages around", "passages voisins"));
    let shown = || thinned(0..passages.len(), MOST_STEPS).map(|index| (index as u32 + 1, passages[index]));
    let arrows = shown().flat_map(|(time, cell)| {
        passages_around(cells, cell).flat_map(move |next| Waypoint::arrow(time, cell, next))
    });
    let arrows =
        trace.layer(Layer::trail(Ink::Route, Line::Bold, arrows.collect()).named("counted", "compté"));
    let focus = trace.layer(Layer::marks(
        Ink::Route,
        shown().map(|(time, cell)| Mark::new(time, cell, Figure::Focus)).collect(),
    ));

    trace.chapter(
        Text::new("Counting", "Le comptage"),
        &[(counts, Extent::SoFar), (arrows, Extent::Now), (focus, Extent::Now)],
    );
    for (time, cell) in shown() {
        trace.step(time, describe(cell, passages_around(cells, cell)));
    }
    trace.chapter(Text::new("The answer", "La réponse"), &[(counts, Extent::Always)]);
    let summary = Text::new(
        "Each passage bears the number of passages above, below, left and right of it. Diagonals do not count, nor \
         does anything outside the grid.",
        "Chaque passage porte le nombre de passages situés en haut, en bas, à gauche et à droite. Les diagonales ne \
         comptent pas, ni ce qui est hors de la grille.",
    );
    trace.conclude(0, summary)
}

fn describe(cell: Point, neighbours: impl Iterator<Item = Point>) -> Text {
    let side = |neighbour| match cell.towards(neighbour) {
        Direction::Up => Text::new("above", "en haut"),
        Direction::Right => Text::new("on the right", "à droite"),
        Direction::Down => Text::new("below", "en bas"),
        Direction::Left => Text::new("on the left", "à gauche"),
    };
    let sides: Vec<_> = neighbours.map(side).collect();
    let count = sides.len();
    match sides.as_slice() {
        [] => text!(
            "{cell} gets 0: no passage touches it.",
            "La case {cell} reçoit 0 : aucun passage ne la touche."
        ),
        [only] => text!(
            "{cell} gets 1, for the passage {only}.",
            "La case {cell} reçoit 1, pour le passage {only}.",
            only = only
        ),
        [others @ .., last] => text!(
            "{cell} gets {count}, for the passages {others} and {last}.",
            "La case {cell} reçoit {count}, pour les passages {others} et {last}.",
            others = Text::join(others, ", "),
            last = last
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::trace::testing::{Dice, assert_focus_is_named, final_numbers, trail_named};
    use crate::solvers::grid::Size;
    use crate::solvers::pikaptcha1::Maze;

    #[test]
    fn the_recorded_arrows_join_passages_and_give_the_answer() {
        let mut dice = Dice::seeded();
        let random = (0..200).map(|_| {
            let size = Size::new(dice.roll(1..9), dice.roll(1..9));
            format!("{} {}\n{}", size.width, size.height, dice.cells(size, b"00#", b"0"))
        });
        for input in [include_str!("samples/1.in"), include_str!("samples/2.in")]
            .map(String::from)
            .into_iter()
            .chain(random)
        {
            let maze = Maze::parse(&input).unwrap();
            let (trace, mut counted) = (story(&maze.0.board), maze.0.board.cells.clone());
            for arrow in trail_named(&trace, "counted").unwrap().chunks(2) {
                let (from, to) = (arrow[0].spot.cell(), arrow[1].spot.cell());
                assert!(counted.size().neighbours(from).any(|next| next == to) && counted[to] != WALL);
                counted[from] += 1;
            }
            assert_eq!(counted.to_string(), maze.solve().to_string());
            assert_focus_is_named(&trace);
            assert_eq!(final_numbers(&trace), maze.solve().to_string());
        }
    }
}
