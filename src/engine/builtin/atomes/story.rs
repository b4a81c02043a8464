//! Atomes in pictures: the resting cells that each move adds, then the slides of a shortest route.

use super::reference::{self, RestingCell};
use crate::engine::trace::{
    Change, Extent, Figure, Ink, Layer, Line, Mark, Role, Scene, Trace, Waypoint, thinned, too_large,
};
use crate::solvers::atomes::format::{self, EXIT, ICE, START, WALL};
use crate::solvers::atomes::{Move, letters, solve};
use crate::solvers::grid::Point;
use crate::solvers::input::Board;
use crate::text::{Text, counted};

const MOST_SEARCH_STEPS: usize = 1000;
/// A longer route is not spelt out in the summary.
const MOST_LETTERS: usize = 40;

pub fn story(board: &Board) -> Trace {
    let roles = [
        (WALL, Role::Wall, Text::new("wall", "mur")),
        (ICE, Role::Floor, Text::new("ice", "glace")),
        (START, Role::Start, Text::new("start", "départ")),
        (EXIT, Role::Goal, Text::new("exit", "sortie")),
    ];
    let (start, exit) = format::ends(board);
    let mut cells = board.cells.clone();
    for (cell, symbol) in
        [(start, START), (exit, EXIT)].into_iter().filter(|&(cell, _)| board.cells[cell] != WALL)
    {
        cells[cell] = symbol;
    }
    if too_large(board.size()) {
        let moves = solve::shortest_route(board, solve::Tie::First).map_or(-1, |route| route.len() as i64);
        let answer = text!("The answer is {moves}.", "La réponse est {moves}.");
        return Trace::overview(Text::default(), &cells, &roles, answer);
    }

    let mut trace = Trace::new(Text::default(), Scene::of(&cells, &roles));
    trace.chapter(Text::new("The map", "La carte"), &[]);
    if let Some(summary) = settled_at_a_glance(board, start, exit) {
        trace = trace.conclude(0, summary);
        trace.point_at([start, exit].into_iter().find(|&cell| board.cells[cell] == WALL));
        return trace;
    }
    let question = Text::new(
        "A move is a whole slide, until a wall, the edge or the exit stops it. How many moves does it take, at \
         best, to get from X to Y?",
        "Un coup est une glissade entière, jusqu'à un mur, au bord ou à la sortie. Combien de coups faut-il au \
         minimum pour aller de X à Y ?",
    );
    trace.step(0, question);

    let stops = reference::explore(board);
    let mut shows = vec![(search(&mut trace, &stops, exit), Extent::Always)];
    let summary = match reference::route(&stops, exit) {
        Some(route) => {
            shows.push((follow(&mut trace, board, &route, shows[0]), Extent::Always));
            explain(&route)
        }
        None => text!(
            "The answer is -1: one can only ever come to rest on {cells}, and no slide from there reaches the exit.",
            "La réponse est -1 : on ne peut s'arrêter que sur {cells}, d'où aucune glissade n'atteint la sortie.",
            cells = counted(stops.len(), "cell", "case")
        ),
    };
    trace.chapter(Text::new("The answer", "La réponse"), &shows);
    trace.conclude(0, summary)
}

fn settled_at_a_glance(board: &Board, start: Point, exit: Point) -> Option<Text> {
    if board.cells[start] == WALL {
        Some(text!(
            "The answer is -1: the start, {start}, is a wall.",
            "La réponse est -1 : le départ, en {start}, est un mur."
        ))
    } else if board.cells[exit] == WALL {
        Some(text!(
            "The answer is -1: the exit, {exit}, is a wall.",
            "La réponse est -1 : la sortie, en {exit}, est un mur."
        ))
    } else {
        (start == exit).then_some(Text::new(
            "The answer is 0: the start is the exit, so no move is needed.",
            "La réponse est 0 : le départ est la sortie, aucun coup n'est nécessaire.",
        ))
    }
}

/// Returns the layer of resting cells.
fn search(trace: &mut Trace, stops: &[RestingCell], exit: Point) -> usize {
    let size = trace.scene.size();
    let rests = stops[1..].iter().map(|stop| Change::new(stop.moves, size.index_of(stop.place), stop.moves));
    let rests =
        Layer::numbers(Ink::Search, rests.collect()).named("moves to stop here", "coups pour s'arrêter ici");
    let rounds: Vec<_> = stops[1..].chunk_by(|a, b| a.moves == b.moves).collect();
    let shown: Vec<_> = thinned(0..rounds.len(), MOST_SEARCH_STEPS).map(|index| rounds[index]).collect();
    let slides = shown.iter().copied().flatten().filter_map(|stop| {
        stop.from.map(|(before, _)| Waypoint::arrow(stop.moves, stops[before].place, stop.place))
    });
    let slides = Layer::trail(Ink::Search, Line::Thin, slides.flatten().collect()).named("slide", "glissade");
    let (rests, slides) = (trace.layer(rests), trace.layer(slides));

    trace.chapter(Text::new("The search", "La recherche"), &[(rests, Extent::SoFar), (slides, Extent::Now)]);
    for round in shown {
        let (moves, before) = (round[0].moves, round[0].moves - 1);
        let caption = if round.last().is_some_and(|stop| stop.place == exit) {
            text!(
                "Move {moves}: a slide reaches the exit. Every shorter route has been tried, so the search stops.",
                "Coup {moves} : une glissade atteint la sortie. Tous les trajets plus courts ont été essayés : la \
                 recherche s'arrête."
            )
        } else {
            text!(
                "Move {moves}: sliding every way from {origin} finds {cells} to stop on.",
                "Coup {moves} : en glissant dans tous les sens depuis {origin}, on découvre {cells} où s'arrêter.",
                origin = match before {
                    0 => Text::new("the start", "le départ"),
                    _ => text!("the cells of move {before}", "les cases du coup {before}"),
                },
                cells = counted(round.len(), "new cell", "case")
            )
        };
        trace.step(moves, caption);
    }
    if stops.last().is_some_and(|stop| stop.place != exit) {
        let moves = rounds.len() as u32 + 1;
        let caption = text!(
            "Move {moves}: no slide ends on a new cell, so there is nothing left to try.",
            "Coup {moves} : aucune glissade ne mène à une nouvelle case, il ne reste rien à essayer."
        );
        trace.step(moves, caption);
    }
    rests
}

/// Returns the layer of the route.
fn follow(trace: &mut Trace, board: &Board, route: &[Move], backdrop: (usize, Extent)) -> usize {
    let (mut here, exit) = format::ends(board);
    let (mut arrows, mut rests) = (Vec::new(), Vec::new());
    for (time, &way) in (1..).zip(route) {
        let rest = reference::slide(board, exit, here, way).last().unwrap_or(here);
        arrows.extend(Waypoint::arrow(time, here, rest));
        rests.push(Mark::new(time, rest, Figure::Token));
        here = rest;
    }
    // The last arrow stops short of the exit's badge, which would hide it.
    if let Some((tip, way)) = arrows.last_mut().zip(route.last()) {
        tip.spot = tip.spot.towards(way.direction().reversed(), 1);
    }
    let arrows = trace
        .layer(Layer::trail(Ink::Route, Line::Bold, arrows).named("shortest route", "trajet le plus court"));
    let token = trace.layer(Layer::marks(Ink::Route, rests.clone()));

    trace.chapter(
        Text::new("The route", "Le trajet"),
        &[backdrop, (arrows, Extent::SoFar), (token, Extent::Now)],
    );
    for (mark, way) in rests.iter().zip(route) {
        let (time, rest, letter) = (mark.time, mark.spot.cell(), way.letter());
        let caption = text!(
            "Move {time}, {letter}: slide {side} until {obstacle}, and stop on {rest}.",
            "Coup {time}, {letter} : on glisse vers {side} jusqu'{obstacle}, et on s'arrête en {rest}.",
            side = match way {
                Move::Left => Text::new("left", "la gauche"),
                Move::Right => Text::new("right", "la droite"),
                Move::Up => Text::new("up", "le haut"),
                Move::Down => Text::new("down", "le bas"),
            },
            obstacle = match board.size().step(rest, way.direction()) {
                _ if rest == exit => Text::new("the exit", "à la sortie"),
                Some(_) => Text::new("a wall", "à un mur"),
                None => Text::new("the edge", "au bord"),
            }
        );
        trace.step(time, caption);
    }
    arrows
}

fn explain(route: &[Move]) -> Text {
    let moves = route.len();
    let spelt = if moves <= MOST_LETTERS { format!(" ({})", letters(route)) } else { String::new() };
    text!(
        "The answer is {moves}{spelt}. The search tries all routes in order of length, and this is the first to \
         reach the exit.",
        "La réponse est {moves}{spelt}. La recherche essaie tous les trajets du plus court au plus long, et celui-ci \
         est le premier à atteindre la sortie."
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::trace::testing::{Dice, assert_focus_is_named, trail_named};
    use crate::solvers::grid::Size;
    use crate::solvers::input::Ragged;

    /// Slides along each arrow by the rules, and returns the moves made.
    fn replay(board: &Board, arrows: &[Waypoint]) -> Vec<Move> {
        let (mut here, exit) = format::ends(board);
        let mut moves = Vec::new();
        for arrow in arrows.chunks(2) {
            assert_eq!(arrow[0].spot.cell(), here);
            let heading = here.towards(arrow[1].spot.cell());
            while let Some(next) =
                board.size().step(here, heading).filter(|&next| here != exit && board.cells[next] != WALL)
            {
                here = next;
            }
            assert_eq!(arrow[1].spot.cell(), here);
            moves.extend(Move::ALL.into_iter().find(|way| way.direction() == heading));
        }
        assert_eq!(here, exit);
        moves
    }

    #[test]
    fn the_recorded_slides_obey_the_rules_and_give_the_answer() {
        let mut dice = Dice::seeded();
        let random = (0..600).map(|round| {
            let size = Size::new(dice.roll(2..12), dice.roll(1..12));
            let markers = if round % 2 == 0 { &b"XY"[..] } else { b"" };
            format!("1\n{} {}\n{}", size.height, size.width, dice.cells(size, b"....#", markers))
        });
        let mut solved = 0;
        for input in [include_str!("samples/1.in").to_owned()].into_iter().chain(random) {
            let board = format::read(input.as_bytes(), Ragged::Refuse).unwrap().board;
            let (trace, answer) = (story(&board), solve::shortest_route(&board, solve::Tie::First));
            assert_eq!(
                trail_named(&trace, "shortest route").map(|arrows| replay(&board, arrows)),
                answer,
                "{input}"
            );
            assert_eq!(trace.summary.en.starts_with("The answer is -1"), answer.is_none());
            assert_focus_is_named(&trace);
            solved += usize::from(answer.is_some());
        }
        assert!((100..500).contains(&solved), "{solved} maps have a route");
    }
}
