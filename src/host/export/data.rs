//! Choosing the test data. A judge runs every case on every submission, so the suite is thinned to what
//! earns its place: a witness for each way of making each mistake, some small cases, each large design once.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Package, slug};
use crate::engine::check::{self, Case, Lineup, Recipe, all_in_order};
use crate::engine::error::Result;
use crate::engine::model::grid::weight;
use crate::engine::puzzle::{Prediction, Puzzle};
use crate::text::counted;

/// How many small cases are kept besides the witnesses.
const SMALL_CASES: usize = 32;
/// The most cells in a small case. No program is slow on one, unless it is stuck.
const SMALL_AREA: usize = 1000;

pub struct Data {
    pub samples: Vec<Arc<Case>>,
    /// From the simplest, each with a word on why it is there.
    pub secret: Vec<(String, Arc<Case>)>,
}

pub fn is_small(case: &Case) -> bool {
    case.board.size().area() <= SMALL_AREA
}

impl Data {
    pub fn choose(lineup: &Lineup, jobs: usize) -> Result<Self> {
        let mut seen = HashSet::new();
        let mut samples = lineup.generator.samples()?;
        samples.retain(|case| seen.insert(case.input.clone()));
        let mut suite = check::suite(lineup, jobs)?;
        suite.retain(|case| !seen.contains(&case.input));
        let (small, large): (Vec<_>, Vec<_>) = suite.into_iter().partition(|case| is_small(case));

        let mut secret = witnesses(lineup, &seen, &small, jobs)?;
        let some = small.iter().rev().step_by(small.len().div_ceil(SMALL_CASES).max(1)).cloned();
        secret.extend(some.chain(each_design_once(&large)).map(|case| (look_of(lineup, &case), case)));
        secret.retain(|(_, case)| seen.insert(case.input.clone()));
        if secret.is_empty() {
            // The samples are all the inputs there are, and a package must have secret ones.
            secret.extend(samples.iter().map(|case| ("sample".into(), case.clone())));
        }
        secret.sort_by_cached_key(|(_, case)| weight(&lineup.generator.format, &case.board));
        Ok(Self { samples, secret })
    }

    /// In the order in which a judge runs them.
    pub fn cases(&self) -> impl Iterator<Item = &Arc<Case>> {
        self.samples.iter().chain(self.secret.iter().map(|(_, case)| case))
    }

    pub fn add_to(&self, package: &mut Package, puzzle: &dyn Puzzle) {
        let numbered = |rank: usize, count: usize| format!("{:01$}", rank + 1, count.to_string().len());
        let samples = self.samples.iter().enumerate();
        let samples =
            samples.map(|(rank, case)| (format!("sample/{}", numbered(rank, self.samples.len())), case));
        let secret = self.secret.iter().enumerate().map(|(rank, (label, case))| {
            (format!("secret/{}-{}", numbered(rank, self.secret.len()), slug(label)), case)
        });
        for (name, case) in samples.chain(secret) {
            let end = if case.expected.is_empty() || case.expected.ends_with('\n') { "" } else { "\n" };
            package.add(format!("data/{name}.in"), &*case.input);
            package.add(format!("data/{name}.ans"), case.expected.clone() + end);
        }
        let dropped = puzzle.lessons().samples.len() - self.samples.len();
        if dropped > 0 {
            package.notes.push(text!(
                "left out {samples}: a judge takes only legal inputs, and each once",
                "{samples} en moins : un juge ne prend que des entrées valides, et une seule fois chacune",
                samples = counted(dropped, "sample", "exemple")
            ));
        }
    }
}

/// For each model of each mistake, the simplest case that is not `public` and on which it must fail. Where it
/// only may, the simplest and the largest.
fn witnesses(
    lineup: &Lineup,
    public: &HashSet<String>,
    small: &[Arc<Case>],
    jobs: usize,
) -> Result<Vec<(String, Arc<Case>)>> {
    let found = all_in_order(jobs, lineup.suspects.iter(), |suspect| {
        let pool = lineup.pool.iter().enumerate().filter(|(_, case)| !public.contains(&case.input));
        let pool = pool.map(|(rank, case)| (case, lineup.prediction(suspect, rank).cloned()));
        let named = |case: &Arc<Case>| (lineup.mistakes[suspect.mistake].id.clone(), case.clone());
        let mut risky = Vec::new();
        for (case, prediction) in
            pool.chain(small.iter().map(|case| (case, lineup.forecast_on(suspect, case))))
        {
            match prediction? {
                Prediction::Risky => risky.push(case),
                prediction if prediction.is_wrong() => return Ok(vec![named(case)]),
                _ => {}
            }
        }
        Ok([risky.first(), risky.last()].into_iter().flatten().map(|case| named(case)).collect())
    })?;
    Ok(found.concat())
}

/// The suite draws each design once for each group of points. The groups take turns in giving theirs.
fn each_design_once(cases: &[Arc<Case>]) -> Vec<Arc<Case>> {
    let mut designs: Vec<(Option<Recipe>, Vec<&Arc<Case>>)> = Vec::new();
    for case in cases {
        match designs.iter_mut().find(|(recipe, _)| recipe.is_some() && *recipe == case.recipe) {
            Some((_, alike)) => alike.push(case),
            None => designs.push((case.recipe, vec![case])),
        }
    }
    designs.iter().enumerate().map(|(turn, (_, alike))| alike[turn % alike.len()].clone()).collect()
}

/// As in "maze-800".
fn look_of(lineup: &Lineup, case: &Case) -> String {
    let side = lineup.generator.format.side_of(case.board.size());
    case.recipe.map_or(format!("small-{side}"), |recipe| format!("{:?}-{side}", recipe.shape).to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::builtin;
    use crate::engine::check::Generator;

    #[test]
    fn the_secret_data_catches_every_model_of_every_mistake() {
        for puzzle in builtin::originals() {
            let lineup = Lineup::new(Generator::new(puzzle, 1, None).unwrap(), 2).unwrap();
            let data = Data::choose(&lineup, 2).unwrap();
            for mistake in &lineup.mistakes {
                for (rank, model) in mistake.models.iter().enumerate() {
                    // The judge compares words, so a difference in spacing would catch nothing.
                    let catches = |case: &Case| match model(&case.board).unwrap() {
                        Prediction::Prints(output) => {
                            output.split_whitespace().ne(case.expected.split_whitespace())
                        }
                        prediction => prediction.is_wrong() || prediction == Prediction::Risky,
                    };
                    let is_caught = data.secret.iter().any(|(_, case)| catches(case));
                    assert!(is_caught, "{}: model {rank} of {}", puzzle.id, mistake.id);
                }
            }
        }
    }
}
