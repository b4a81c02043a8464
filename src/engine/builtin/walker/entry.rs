//! What the three episodes' entries in the registry share.

use std::io::{self, Write};

use serde_json::json;

use super::reference;
use crate::engine::builtin::pikaptcha1::reference::filled_in;
use crate::engine::builtin::table::{place, stream, unless};
use crate::solvers::input::Board;
use crate::solvers::walker::{Surface, format, solve};
use crate::text::Text;

/// The entry of the episode whose folder the calling file is in.
macro_rules! episode {
    ($module:ident, $title:expr, samples: $($sample:literal),+) => {{
        use $crate::engine::model::grid::Generators;
        use $crate::engine::builtin::walker::{entry, generate, story};
        use $crate::solvers::$module::{FORMAT, read, surface::SURFACE};
        $crate::engine::builtin::table::BuiltIn {
            id: stringify!($module),
            name: stringify!($module),
            title: $title,
            contest: "CodinGame",
            format: &FORMAT,
            read,
            broken_rules: |board| entry::broken_rules(board, SURFACE),
            solve: |board, out| entry::solve(board, SURFACE, out),
            read_and_solve: None,
            reference: |board| entry::reference(board, SURFACE),
            details: |board| entry::details(board, SURFACE),
            story: |board| story::story(board, SURFACE),
            lessons: lessons!("about", samples: $($sample),+),
            export: export_sources!("validator.py"),
            generators: Generators {
                draft: |request, random| generate::draft(request, SURFACE, random),
                ..Generators::DEFAULT
            },
            mistakes: super::mistakes::mistakes,
            groups: $crate::engine::puzzle::Group::small_and_large,
        }
    }};
}
pub(crate) use episode;

pub fn broken_rules(board: &Board, surface: Surface) -> Vec<Text> {
    let start = format::start(board);
    let [hand_side, ..] = format::hand(board).tries(start.heading);
    unless([(
        reference::open_step(board, surface, start, hand_side).is_none(),
        Text::new(
            "there is no wall on the hand's side at the start",
            "il n'y a pas de mur du côté de la main au départ",
        ),
    )])
}

pub fn solve(board: &Board, surface: Surface, out: &mut dyn Write) -> io::Result<()> {
    let visits = solve::walk(board, surface);
    stream(board.cells.text().len(), out, |first, block| visits.write(first, block))
}

pub fn reference(board: &Board, surface: Surface) -> String {
    let visits = reference::visits(board, reference::steps(board, surface));
    filled_in(&board.cells, |cell| visits[cell].into()).to_string()
}

pub fn details(board: &Board, surface: Surface) -> serde_json::Value {
    let way = |step: reference::Step| format::hand(board).tries(step.from.heading)[step.choice];
    let route: String = reference::steps(board, surface).map(|step| way(step).letter()).collect();
    json!({ "start": place(format::start(board).place), "steps": route.len(), "route": route })
}
