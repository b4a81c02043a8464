//! Ghost Legs' entry in the registry.

use std::collections::HashSet;

use serde_json::json;

use super::{generate, reference, story};
use crate::engine::builtin::table::{BuiltIn, unless};
use crate::engine::model::grid::Generators;
use crate::engine::puzzle::Group;
use crate::solvers::ghost_legs::{Answer, format, read, solve};
use crate::solvers::input::{Board, LONGEST_INPUT};
use crate::text::Text;

pub const PUZZLE: BuiltIn = BuiltIn {
    id: "ghost-legs",
    name: "ghost-legs",
    title: ["Ghost Legs", "Ghost Legs"],
    contest: "CodinGame",
    format: &format::FORMAT,
    read: read::read,
    broken_rules,
    solve: |board, out| out.write_all(Answer::new(board, solve::ends(&board.cells)).to_string().as_bytes()),
    read_and_solve: Some(|bytes| {
        let board = read::frame(bytes).filter(|_| bytes.len() <= LONGEST_INPUT)?;
        Some(Answer::new(&board, solve::descend(&board.cells)?).to_string())
    }),
    reference: |board| {
        let end = |top| reference::descent(&board.cells, top).last().unwrap_or(top) as u32;
        Answer::new(board, (0..format::leg_count(&board.cells)).map(end).collect()).to_string()
    },
    details: |board| json!({ "legs_reached": solve::ends(&board.cells).iter().map(|leg| leg + 1).collect::<Vec<_>>() }),
    story: story::story,
    lessons: lessons!("about", samples: 1),
    export: export_sources!("validator.py"),
    generators: Generators {
        draft: generate::draft,
        every: generate::every,
        simpler: generate::simpler,
        oddities: generate::odd_labels,
        has_free_cells: false,
    },
    mistakes: super::mistakes::mistakes,
    groups: Group::small_and_large,
};

fn broken_rules(board: &Board) -> Vec<Text> {
    let lines = [&board.above, &board.below].map(|line| format::labels(line.as_deref().unwrap_or_default()));
    let all_legal =
        lines.clone().into_iter().flatten().all(|label| label.bytes().all(|byte| byte.is_ascii_graphic()));
    let [top_distinct, bottom_distinct] = lines.map(|mut labels| {
        let mut seen = HashSet::new();
        labels.all(|label| seen.insert(label))
    });
    unless([
        (
            all_legal,
            Text::new("labels must run from `!` to `~`", "les étiquettes doivent aller de `!` à `~`"),
        ),
        (top_distinct, Text::new("a top label is repeated", "une étiquette du haut est répétée")),
        (bottom_distinct, Text::new("a bottom label is repeated", "une étiquette du bas est répétée")),
    ])
}
