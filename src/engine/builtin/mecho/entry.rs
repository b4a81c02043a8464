//! Mecho's entry in the registry.

use serde_json::json;

use super::{reference, story};
use crate::engine::builtin::table::{BuiltIn, place, unless};
use crate::engine::model::grid::Generators;
use crate::engine::puzzle::Group;
use crate::solvers::grid::search::{NEVER, distances};
use crate::solvers::input::Board;
use crate::solvers::mecho::format::{self, DEN, HOME, is_open};
use crate::solvers::mecho::{Answer, solve};
use crate::text::Text;

pub const PUZZLE: BuiltIn = BuiltIn {
    id: "mecho",
    name: "mecho",
    title: ["Mecho", "Mecho"],
    contest: "IOI 2009",
    format: &format::FORMAT,
    read: format::read,
    broken_rules,
    solve: |board, out| out.write_all(solve::longest_wait(board).to_string().as_bytes()),
    read_and_solve: None,
    reference: |board| reference::longest_wait(board, &reference::arrivals(board)).to_string(),
    details,
    story: story::story,
    lessons: lessons!("about", samples: 1, 2),
    export: export_sources!("validator.py"),
    generators: Generators { draft: super::generate::draft, ..Generators::DEFAULT },
    mistakes: super::mistakes::mistakes,
    groups: |_| {
        vec![
            Group::new(30, &[("S", 1..=1), ("N", 1..=60)]),
            Group::new(20, &[("N", 1..=60)]),
            Group::new(50, &[]),
        ]
    },
};

pub const CELEBRITY_Z: BuiltIn = BuiltIn {
    name: "celebrity-z",
    title: ["Celebrity Z", "Célébrité Z"],
    lessons: lessons!("celebrity-z", samples: 1, 2),
    story: story::story_of_celebrity_z,
    mistakes: super::mistakes::mistakes_of_celebrity_z,
    ..PUZZLE
};

fn broken_rules(board: &Board) -> Vec<Text> {
    let distance = distances(board.size(), [format::runner(board)], |cell, _| is_open(board.cells[cell]));
    let joins = |symbol| {
        board
            .cells
            .places_of(symbol)
            .any(|cell| board.size().neighbours(cell).any(|next| distance[next] != NEVER))
    };
    unless([
        (joins(HOME), Text::new("no open cells join `M` to `D`", "aucun chemin libre ne relie `M` à `D`")),
        (
            joins(DEN),
            Text::new("no open cells join `M` to an `H`", "aucun chemin libre ne relie `M` à un `H`"),
        ),
    ])
}

fn details(board: &Board) -> serde_json::Value {
    let wait = match solve::longest_wait(board) {
        Answer::Impossible => None,
        Answer::Wait(seconds) => Some(seconds),
        Answer::Forever => Some(0),
    };
    let (start, arrival) = (format::runner(board), reference::arrivals(board));
    let route = wait.map(|wait| {
        let cells = reference::escape(board, &arrival, wait);
        cells.windows(2).map(|pair| pair[0].towards(pair[1]).letter()).collect::<String>()
    });
    json!({
        "start": place(start),
        "home": place(format::home(board)),
        "hunters_reach_start": Some(arrival[start]).filter(|&second| second != NEVER),
        "route": route,
    })
}
