//! Episode 1's entry in the registry.

use serde_json::json;

use super::{reference, story};
use crate::engine::builtin::table::{BuiltIn, stream};
use crate::engine::model::grid::Generators;
use crate::engine::puzzle::Group;
use crate::solvers::pikaptcha1::format::{self, PASSAGE};
use crate::solvers::pikaptcha1::solve;

pub const PUZZLE: BuiltIn = BuiltIn {
    id: "pikaptcha1",
    name: "pikaptcha1",
    title: ["Detective Pikaptcha 1: counting passages", "Détective Pikaptcha 1 : compter les passages"],
    contest: "CodinGame",
    format: &format::FORMAT,
    read: format::read,
    broken_rules: |_| Vec::new(),
    solve: |board, out| {
        stream(board.cells.text().len(), out, |first, block| {
            solve::count_neighbours(&board.cells, first, block)
        })
    },
    read_and_solve: None,
    reference: |board| {
        reference::filled_in(&board.cells, |cell| reference::passages_around(&board.cells, cell).count())
            .to_string()
    },
    details: |board| json!({ "passages": board.cells.places_of(PASSAGE).count() }),
    story: story::story,
    lessons: lessons!("about", samples: 1, 2),
    export: export_sources!(),
    generators: Generators::DEFAULT,
    mistakes: super::mistakes::mistakes,
    groups: Group::small_and_large,
};
