//! The order in which edits are tried, and how they are grouped into builds.

use super::sift::Ranked;
use super::survey::Survey;
use crate::engine::language::LanguageId;
use crate::engine::locate::edits::{Edit, Slip};
use crate::engine::locate::mutants::shares_a_build;
use crate::engine::locate::syntax::Tree;

/// The edits of one build.
pub type Batch<'a> = Vec<Ranked<'a>>;

/// Batches to try side by side, wave after wave. `hints` are the lines that other evidence points at.
pub fn waves<'a>(
    tree: &Tree,
    edits: &'a [Edit],
    survey: &Survey,
    counterexample: &[u8],
    hints: &[usize],
) -> Vec<Vec<Batch<'a>>> {
    let is_large = counterexample.len() > 200
        || counterexample.split(|byte| !byte.is_ascii_digit()).any(|digits| digits.len() > 2);
    let rank = |edit: &'a Edit| {
        let scale = match edit.slip {
            Slip::Width | Slip::Size if is_large => 5.0,
            Slip::Size => 0.2,
            _ => 1.0,
        };
        let hint = if hints.contains(&edit.line) { 3.0 } else { 1.0 };
        Ranked { edit, score: edit.odds * survey.suspicion(&lines_run(tree, edit)) * scale * hint }
    };
    let mut ranked: Vec<_> = edits.iter().map(rank).filter(|ranked| ranked.score > 0.0).collect();
    ranked.sort_by(|a, b| b.score.total_cmp(&a.score));
    let (shared, apart): (Vec<_>, Vec<_>) =
        ranked.into_iter().partition(|ranked| tree.is_script() || shares_a_build(tree, ranked.edit));

    // Java's methods are limited in size, and C++ is slow to compile.
    let size = match tree.language {
        LanguageId::Java => 700,
        LanguageId::Cpp => 800,
        _ => 1000,
    };
    let (mut shared, mut apart) = (shared.chunks(size), apart.into_iter().take(10).peekable());
    let mut waves = Vec::new();
    while shared.len() > 0 || apart.peek().is_some() {
        let best = shared.next().unwrap_or_default();
        let mut wave: Vec<Batch> =
            (0..2).map(|lane| best.iter().copied().skip(lane).step_by(2).collect()).collect();
        for batch in &mut wave {
            // Neighbours in the source get neighbouring numbers, which shortens the tests that pick them.
            batch.sort_by_key(|ranked| ranked.edit.splices[0].range.start);
        }
        // A build for a single edit is dear, so at first only a likely one gets it.
        let least = if waves.is_empty() { 0.7 } else { 0.0 };
        wave.extend(
            (0..2).filter_map(|_| apart.next_if(|ranked| ranked.score > least)).map(|ranked| vec![ranked]),
        );
        wave.retain(|batch| !batch.is_empty());
        waves.push(wave);
    }
    waves
}

/// The lines of which one must run for `edit` to matter, or none if that cannot be told.
fn lines_run(tree: &Tree, edit: &Edit) -> Vec<usize> {
    let mut lines = Vec::new();
    for splice in &edit.splices {
        let anchor = tree.node(splice.anchor);
        let neighbour =
            anchor.children().filter(|_| anchor.is_block()).find(|node| node.end() >= splice.range.start);
        let Some(statement) = neighbour.unwrap_or(anchor).statement() else { return Vec::new() };
        lines.extend([statement.line(), neighbour.unwrap_or(anchor).line()]);
    }
    lines
}
