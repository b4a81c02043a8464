//! Atomes' entry in the registry.

use serde_json::json;

use super::{reference, story};
use crate::engine::builtin::table::{BuiltIn, place, unless};
use crate::engine::model::grid::Generators;
use crate::engine::puzzle::Group;
use crate::solvers::atomes::format::{self, WALL};
use crate::solvers::atomes::solve::{Tie, shortest_route};
use crate::solvers::atomes::{Answer, letters};
use crate::solvers::input::Board;
use crate::text::Text;

pub const PUZZLE: BuiltIn = BuiltIn {
    id: "atomes",
    name: "atomes",
    title: ["Atomes", "Atomes"],
    contest: "Prologin 2004",
    format: &format::FORMAT,
    read: format::read,
    broken_rules,
    solve: |board, out| {
        out.write_all(Answer::new(board, shortest_route(board, Tie::First)).to_string().as_bytes())
    },
    read_and_solve: None,
    reference: |board| {
        Answer::new(board, reference::route(&reference::explore(board), format::ends(board).1)).to_string()
    },
    details,
    story: story::story,
    lessons: lessons!("about", samples: 1),
    export: export_sources!("validator.py"),
    generators: Generators { draft: super::generate::draft, ..Generators::DEFAULT },
    mistakes: super::mistakes::mistakes,
    groups: |_| vec![Group::new(50, &[("flag", 0..=0)]), Group::new(50, &[("flag", 1..=1)])],
};

fn broken_rules(board: &Board) -> Vec<Text> {
    let (start, exit) = format::ends(board);
    let corners = unless([
        (
            board.cells[start] != WALL,
            Text::new("the top left corner is a wall", "le coin en haut à gauche est un mur"),
        ),
        (
            board.cells[exit] != WALL,
            Text::new("the bottom right corner is a wall", "le coin en bas à droite est un mur"),
        ),
    ]);
    match shortest_route(board, Tie::First) {
        None => [corners, vec![Text::new("no route leads to the exit", "aucun trajet ne mène à la sortie")]]
            .concat(),
        // There is only one exactly when the first is also the last.
        first => unless([(
            first == shortest_route(board, Tie::Last),
            Text::new("there are several shortest routes", "il existe plusieurs plus courts trajets"),
        )]),
    }
}

fn details(board: &Board) -> serde_json::Value {
    let ((start, exit), route) = (format::ends(board), shortest_route(board, Tie::First));
    json!({
        "start": place(start),
        "exit": place(exit),
        "moves": route.as_ref().map(Vec::len),
        "route": route.as_deref().map(letters),
    })
}
