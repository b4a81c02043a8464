//! A fixed set of cases, for marking a class and for a judge's secret data.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Case, Generator, Lineup, all_in_order};
use crate::engine::error::Result;
use crate::engine::model::grid::weight;

/// For each group of points: so many of the tiniest inputs, and so many random ones.
const TINY: usize = 12;
const RANDOM: usize = 40;

/// The samples and, within the limits of each group: a witness for every known mistake that can show there,
/// tiny inputs, random ones and the large designs. From the simplest. A group holds all that it admits.
pub fn suite(lineup: &Lineup, jobs: usize) -> Result<Vec<Arc<Case>>> {
    let (whole, puzzle) = (&lineup.generator, lineup.generator.puzzle);
    let mut cases = whole.samples()?;
    cases.extend(lineup.witness_cases());
    for (rank, group) in (0..).zip(puzzle.groups()) {
        let generator = Generator {
            format: group.narrow(&whole.format),
            seed: whole.seed.wrapping_add(rank << 32),
            puzzle,
        };
        if !group.limits.is_empty() {
            cases.extend(Lineup::new(generator.clone(), jobs)?.witness_cases());
        }
        cases.extend(all_in_order(jobs, generator.tiniest(TINY)?.into_iter(), |board| {
            Case::new(puzzle, board, None)
        })?);
        let recipes = (0..RANDOM).map(|rank| generator.random(5 * rank)).chain(generator.designs());
        cases.extend(all_in_order(jobs, recipes, |recipe| generator.case(recipe))?);
    }
    cases.sort_by_cached_key(|case| weight(&whole.format, &case.board));
    let mut seen = HashSet::new();
    cases.retain(|case| seen.insert(case.input.clone()));
    Ok(cases)
}
