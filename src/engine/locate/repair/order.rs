//! The order in which edits are tried, and how they are grouped into builds.

use super::survey::Survey;
use crate::engine::language::LanguageId;
use crate::engine::locate::edits::{Edit, Slip};
use crate::engine::locate::mutants::shares_a_build;
use crate::engine::locate::syntax::Tree;

/// An edit, and how likely it is to be the one.
#[derive(Clone, Copy)]
pub struct Ranked<'a> {
    pub edit: &'a Edit,
    pub score: f64,
}

impl Ranked<'_> {
    /// Weighed by how well running its lines goes with failing.
    pub fn covered(self, tree: &Tree, survey: &Survey) -> Self {
        Self { score: self.score * survey.suspicion(&lines_run(tree, self.edit)), ..self }
    }

    /// `hints` are the lines that other evidence points at.
    pub fn hinted(self, hints: &[usize]) -> Self {
        Self { score: self.score * if hints.contains(&self.edit.line) { 3.0 } else { 1.0 }, ..self }
    }
}

/// The edits of one build.
pub type Batch<'a> = Vec<Ranked<'a>>;

/// The edits that have not been tried, the likeliest first.
pub struct Queue<'a> {
    shared: Vec<Ranked<'a>>,
    /// Each needs a build of its own.
    apart: Vec<Ranked<'a>>,
    batch_size: usize,
}

impl<'a> Queue<'a> {
    /// The most edits that get a build of their own.
    const APART: usize = 10;

    pub fn new(tree: &Tree, edits: &'a [Edit], counterexample: &[u8]) -> Self {
        let is_large = counterexample.len() > 200
            || counterexample.split(|byte| !byte.is_ascii_digit()).any(|digits| digits.len() > 2);
        let rank = |edit: &'a Edit| {
            let scale = match edit.slip {
                Slip::Width | Slip::Size if is_large => 5.0,
                Slip::Width | Slip::Size => 0.3,
                _ => 1.0,
            };
            Ranked { edit, score: edit.odds * scale }
        };
        let (shared, apart) =
            edits.iter().map(rank).partition(|ranked| tree.is_script() || shares_a_build(tree, ranked.edit));
        let batch_size = match tree.language {
            // Each mutant is run on the counterexample.
            _ if counterexample.len() > 5000 => 80,
            // Java's methods are limited in size, and C++ is slow to compile.
            LanguageId::Java => 350,
            LanguageId::C | LanguageId::Cpp => 450,
            _ => 700,
        };
        let mut queue = Self { shared, apart, batch_size };
        queue.reweigh(|ranked| ranked);
        queue
    }

    /// Drops those that get no weight.
    pub fn reweigh(&mut self, weigh: impl Fn(Ranked<'a>) -> Ranked<'a>) {
        for list in [&mut self.shared, &mut self.apart] {
            *list = list.iter().copied().map(&weigh).filter(|ranked| ranked.score > 0.0).collect();
            list.sort_by(|a, b| b.score.total_cmp(&a.score));
        }
    }

    /// The likeliest edits that share a build.
    pub fn batch(&mut self) -> Batch<'a> {
        let mut batch: Batch = self.shared.drain(..self.batch_size.min(self.shared.len())).collect();
        // Neighbours in the source get neighbouring numbers, which shortens the tests that pick them.
        batch.sort_by_key(|ranked| ranked.edit.splices[0].range.start);
        batch
    }

    /// Batches to try side by side, of edits that score over `least`. None, once they have all been tried.
    pub fn wave(&mut self, least: f64) -> Vec<Batch<'a>> {
        self.shared.retain(|ranked| ranked.score > least);
        self.apart.retain(|ranked| ranked.score > least);
        self.apart.truncate(Self::APART);
        // A build for a single edit is dear, so an unlikely one waits until the others are over.
        let worth_a_build = self.shared.first().map_or(0.0, |best| 5.0 * best.score);
        let count = self.apart.iter().take(3).take_while(|ranked| ranked.score > worth_a_build).count();
        let mut wave: Vec<_> = self.apart.drain(..count).map(|ranked| vec![ranked]).collect();
        while wave.len() < 2 && !self.shared.is_empty() {
            wave.push(self.batch());
        }
        wave
    }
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
