//! The solvers against the rules: every sequence of moves, shortest first.

use super::entry;
use crate::engine::builtin::conformance::boards;
use crate::engine::random::Random;
use crate::solvers::atomes::format::{self, EXIT, START, WALL};
use crate::solvers::atomes::{Map, Move};
use crate::solvers::grid::Point;
use crate::solvers::input::Board;

/// All the shortest routes, in the order G, D, H, B.
fn shortest_routes(board: &Board) -> Vec<Vec<Move>> {
    let (start, exit) = format::ends(board);
    let slide = |mut place: Point, way: Move| {
        while let Some(next) = board
            .size()
            .step(place, way.direction())
            .filter(|&next| place != exit && board.cells[next] != WALL)
        {
            place = next;
        }
        place
    };
    let mut routes = Vec::from_iter((board.cells[start] != WALL).then_some((vec![start], Vec::new())));
    while !routes.is_empty() && routes.iter().all(|(stops, _)| !stops.contains(&exit)) {
        let longer = routes.iter().flat_map(|(stops, route)| {
            let onward = Move::ALL.map(|way| (slide(stops[stops.len() - 1], way), way)).into_iter();
            onward
                .filter(|(stop, _)| !stops.contains(stop))
                .map(move |(stop, way)| ([stops, &[stop][..]].concat(), [route, &[way][..]].concat()))
        });
        routes = longer.collect();
    }
    routes.into_iter().filter(|(stops, _)| stops.contains(&exit)).map(|(_, route)| route).collect()
}

#[test]
fn the_route_is_the_first_of_the_shortest_and_legal_when_alone() {
    let mut random = Random::new(1, 0);
    for mut board in
        (1..=7).flat_map(|width| (1..=7).flat_map(move |height| boards(&entry::PUZZLE, (width, height), 60)))
    {
        let size = board.size();
        let [start, exit] = [(); 2].map(|()| size.point_at(random.below(size.area())));
        let is_marked = start != exit && random.percent(40);
        if is_marked {
            (board.cells[start], board.cells[exit]) = (START, EXIT);
        }
        let (routes, input) = (shortest_routes(&board), format::FORMAT.write(&board));
        let answer = Map::parse(&input).unwrap().solve();
        assert_eq!(answer.route(), routes.first().map(Vec::as_slice), "{input}");
        assert_eq!(answer.to_string(), (entry::PUZZLE.reference)(&board), "{input}");
        assert_eq!(entry::PUZZLE.violations(&board).is_empty(), routes.len() == 1 && !is_marked, "{input}");
    }
}

#[test]
fn the_edge_cases_print_as_the_judge_wants() {
    for (input, output) in [
        ("1\n1 1\n.\n", "0\n\n"),
        ("0\n1 1\n.\n", "0\n"),
        ("1\n1 1\n#\n", "-1\n"),
        ("1\n2 2\n..\n..\n", "2\nDB\n"),
        ("X+Y+\n", "1\nD\n"),
    ] {
        assert_eq!(Map::parse(input).unwrap().solve().to_string(), output, "{input}");
    }
}
