//! Choosing the test data. A judge runs every case on every submission, so the suite is thinned to what
//! earns its place: a witness for each way of making each mistake, some small cases, each large design once.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Package, slug};
use crate::engine::batch::{Executor, all_in_order};
use crate::engine::check::{Case, Plan, Stage, Suite, SuiteCase, spread};
use crate::engine::error::Result;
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
    case.items() <= SMALL_AREA
}

impl Data {
    pub async fn choose(plan: &Plan<'_>, executor: &dyn Executor) -> Result<Self> {
        let mut seen = HashSet::new();
        let mut samples = plan.generator.samples().await?;
        samples.retain(|case| seen.insert(case.input.clone()));
        let mut suite = Suite::new(plan, executor).await?.cases;
        suite.retain(|own| !seen.contains(&own.case.input));
        let cases_where = |keeps: &dyn Fn(&SuiteCase) -> bool| -> Vec<_> {
            suite.iter().filter(|own| keeps(own)).map(|own| own.case.clone()).collect()
        };
        let small = cases_where(&|own| is_small(&own.case));

        let mut secret = witnesses(plan, &seen, &small, executor).await?;
        let kept =
            [spread(&small, SMALL_CASES), each_design_once(&cases_where(&|own| own.stage == Stage::Large))];
        secret.extend(kept.concat().into_iter().map(|case| (look_of(&case), case)));
        secret.extend(
            cases_where(&|own| own.stage == Stage::Tests).into_iter().map(|case| ("test".into(), case)),
        );
        secret.retain(|(_, case)| seen.insert(case.input.clone()));
        if secret.is_empty() {
            // The samples are all the inputs there are, and a package must have secret ones.
            secret.extend(samples.iter().map(|case| ("sample".into(), case.clone())));
        }
        secret.sort_by(|(_, a), (_, b)| a.measure.complexity.cmp(&b.measure.complexity));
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
            let end = if case.answer().is_empty() || case.answer().ends_with('\n') { "" } else { "\n" };
            package.add(format!("data/{name}.in"), &*case.input);
            package.add(format!("data/{name}.ans"), case.answer().to_owned() + end);
        }
        let dropped = puzzle.spec().lessons.samples.len() - self.samples.len();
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
async fn witnesses(
    plan: &Plan<'_>,
    public: &HashSet<String>,
    small: &[Arc<Case>],
    executor: &dyn Executor,
) -> Result<Vec<(String, Arc<Case>)>> {
    let matrix = &plan.matrix;
    let found = all_in_order(executor, matrix.models.iter(), async |model| {
        let named = |case: &Arc<Case>| (matrix.mistakes[model.mistake].id.clone(), case.clone());
        let mut risky = Vec::new();
        for case in matrix.pool.iter().filter(|case| !public.contains(&case.input)).chain(small) {
            match matrix.predict(model, case).await? {
                Prediction::Risky => risky.push(case),
                prediction if prediction.is_wrong() => return Ok(vec![named(case)]),
                _ => {}
            }
        }
        Ok([risky.first(), risky.last()].into_iter().flatten().map(|case| named(case)).collect())
    });
    Ok(found.await?.concat())
}

/// The suite draws each design once for each group of points. The largest is kept.
fn each_design_once(cases: &[Arc<Case>]) -> Vec<Arc<Case>> {
    let mut labels = HashSet::new();
    let is_new = |case: &&Arc<Case>| labels.insert(case.recipe.as_ref().map(|recipe| recipe.label()));
    cases.iter().rev().filter(is_new).cloned().collect()
}

/// As in "maze-800".
fn look_of(case: &Case) -> String {
    format!("{}-{}", case.recipe.as_ref().map_or("small".into(), |recipe| recipe.label()), case.measure.size)
}

#[cfg(test)]
mod tests {
    use pollster::block_on;

    use super::*;
    use crate::engine::builtin;
    use crate::engine::check::Generator;
    use crate::host::threads::Threads;

    #[test]
    fn the_secret_data_catches_every_model_of_every_mistake() {
        for puzzle in builtin::originals().map(|puzzle| puzzle.open()) {
            let generator = block_on(Generator::new(&*puzzle, 1, Some(30))).unwrap();
            let plan = block_on(Plan::new(generator, &Threads(2))).unwrap();
            let data = block_on(Data::choose(&plan, &Threads(2))).unwrap();
            for model in &plan.matrix.models {
                // The judge compares words, so a difference in spacing would catch nothing.
                let catches = |case: &Arc<Case>| match block_on(plan.matrix.predict(model, case)).unwrap() {
                    Prediction::Prints(output) => {
                        output.split_whitespace().ne(case.answer().split_whitespace())
                    }
                    prediction => prediction.is_wrong() || prediction == Prediction::Risky,
                };
                let is_caught = data.secret.iter().any(|(_, case)| catches(case));
                assert!(is_caught, "{}: {}", puzzle.spec().id, plan.matrix.mistakes[model.mistake].id);
            }
        }
    }
}
