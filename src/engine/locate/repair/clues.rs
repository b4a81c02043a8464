//! What may be told of a search that found no repair. Most of what it saw is chance, and is not.

use super::{Mending, Progress, Proof};
use crate::engine::locate::edits::Slip;
use crate::engine::locate::variables::Variables;

/// With fewer failures than this, mending or reaching them all proves nothing.
const FEW: usize = 4;

impl Progress<'_> {
    /// The surest first.
    pub(super) fn clues(&self) -> Vec<Mending> {
        let tree = self.search.tree;
        let telling = self
            .partials
            .iter()
            .filter(|partial| !partial.breaks && partial.mended >= FEW && partial.promise() >= 0.2);
        let mut clues: Vec<_> = (telling.take(1))
            .map(|partial| {
                let (mended, failures) = (partial.mended, partial.mended + partial.unmended.len());
                Mending::new(tree, partial.ranked.edit, Proof::Mends { mended, failures })
            })
            .collect();
        clues.extend(self.failing_branch());
        clues
    }

    /// The lines of a short branch that every failure takes, and most successes do not.
    fn failing_branch(&self) -> Vec<Mending> {
        let (seen, failures) = (&self.survey.seen, self.survey.failures());
        let successes = seen.len() - failures;
        let reaching = |line: usize, passes: bool| {
            seen.iter().filter(|seen| seen.passes == passes && seen.lines.contains(&line)).count()
        };
        let is_telling =
            |&line: &usize| reaching(line, false) == failures && 2 * reaching(line, true) <= successes;
        let mut branch: Vec<_> = seen[0].lines.iter().copied().filter(is_telling).collect();
        if failures < FEW || successes < 2 * FEW || branch.len() > 4 {
            return Vec::new();
        }
        // A line such as `print(-1)` shows the failure, whose cause is what led there.
        let (tree, variables) = (self.search.tree, Variables::of(self.search.tree));
        branch.retain(|&line| tree.nodes().any(|node| node.line() == line && variables.used(node).is_some()));
        // Among several, only an edit that mends the counterexample can speak for a line.
        if branch.len() > 2 {
            branch.retain(|&line| self.support(line) > 0.0);
        }
        branch.sort_by(|&a, &b| self.support(b).total_cmp(&self.support(a)));
        let clue = |line| Mending {
            slips: vec![(line, Slip::Formula)],
            sources: Vec::new(),
            proof: Proof::Reached { failures, reaching: reaching(line, true), successes },
        };
        branch.into_iter().take(2).map(clue).collect()
    }
}
