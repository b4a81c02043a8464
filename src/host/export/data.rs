//! Choosing the test data. A judge runs every case on every submission, so the plan is thinned to
//! a witness for each way of making each mistake, the author's tests, and some of every other stage.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Package, slug};
use crate::engine::batch::{Executor, all_in_order};
use crate::engine::check::{Case, Plan, Planned, Stage, spread};
use crate::engine::error::Result;
use crate::engine::puzzle::{Prediction, Spec};
use crate::text::counted;

/// How many cases are kept of each stage.
const KEPT: [(Stage, usize); 5] = [
    (Stage::Tests, usize::MAX),
    (Stage::Tiny, 10),
    (Stage::Random, 16),
    (Stage::Sweep, 16),
    (Stage::Large, usize::MAX),
];
/// The most that the large cases weigh together, with their answers.
const LARGE_BYTES: usize = 48 << 20;

pub struct Data {
    pub samples: Vec<Arc<Case>>,
    /// From the simplest, each with a word on why it is there.
    pub secret: Vec<(String, Arc<Case>)>,
}

impl Data {
    pub async fn choose(plan: &Plan<'_>, executor: &dyn Executor) -> Result<Self> {
        let mut seen = HashSet::new();
        let mut samples = plan.generator.samples().await?;
        samples.retain(|case| seen.insert(case.input.clone()));
        let mut secret = witnesses(plan, &seen, executor).await?;
        for (stage, count) in KEPT {
            let planned = match stage {
                Stage::Random => (0..count)
                    .filter_map(|index| plan.generator.random(7 * index))
                    .map(Planned::Recipe)
                    .collect(),
                _ => spread(&plan.stage(stage, executor).await?, count),
            };
            let made =
                all_in_order(executor, planned.into_iter(), async |planned| plan.make(planned).await).await?;
            let made: Vec<_> = made.into_iter().flatten().collect();
            let kept = if stage == Stage::Large { within_weight(&made) } else { made };
            secret.extend(kept.into_iter().map(|case| (label(stage, &case), case)));
        }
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

    pub fn add_to(&self, package: &mut Package, spec: &Spec) {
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
            package.add(format!("data/{name}.ans"), [case.answer(), end].concat());
        }
        let dropped = spec.lessons.samples.len() - self.samples.len();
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
    executor: &dyn Executor,
) -> Result<Vec<(String, Arc<Case>)>> {
    let matrix = &plan.matrix;
    let found = all_in_order(executor, matrix.models.iter(), async |model| {
        let named = |case: &Arc<Case>| (matrix.mistakes[model.mistake].id.clone(), case.clone());
        let mut risky = Vec::new();
        for (index, case) in matrix.pool.iter().enumerate().filter(|(_, case)| !public.contains(&case.input))
        {
            match matrix.prediction(model, index).await? {
                Prediction::Risky => risky.push(case),
                prediction if prediction.is_wrong() => return Ok(vec![named(case)]),
                _ => {}
            }
        }
        Ok(spread(&risky, 2).into_iter().map(named).collect())
    });
    Ok(found.await?.concat())
}

/// As many as fit in [`LARGE_BYTES`], evenly from the cheapest to the hardest, and at least those two.
fn within_weight(large: &[Arc<Case>]) -> Vec<Arc<Case>> {
    let fits = |kept: &Vec<Arc<Case>>| {
        kept.iter().map(|case| case.input.len() + case.answer().len()).sum::<usize>() <= LARGE_BYTES
    };
    (3..=large.len()).rev().map(|count| spread(large, count)).find(fits).unwrap_or_else(|| spread(large, 2))
}

/// As in "maze-800".
fn label(stage: Stage, case: &Case) -> String {
    let kind = case.recipe.as_ref().map_or(stage.id().into(), |recipe| recipe.label());
    format!("{kind}-{}", case.measure.size)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::batch::Sequential;
    use crate::engine::builtin;
    use crate::engine::check::Generator;
    use crate::engine::puzzle::Behaviour;

    #[test]
    fn the_secret_data_catches_every_way_of_making_every_mistake() {
        for row in builtin::originals() {
            let puzzle = row.open();
            // No witness is larger, and the largest maps are slow to make.
            let generator = pollster::block_on(Generator::new(&*puzzle, 1, Some(40))).unwrap();
            let plan = pollster::block_on(Plan::new(generator, &Sequential)).unwrap();
            let data = pollster::block_on(Data::choose(&plan, &Sequential)).unwrap();
            for mistake in plan.matrix.mistakes.iter() {
                for (index, behaviour) in mistake.behaviours.iter().enumerate() {
                    let Behaviour::Predicted(predict) = behaviour else {
                        panic!("{} is planted", mistake.id)
                    };
                    // The judge compares words, so a difference in spacing would catch nothing.
                    let catches = |case: &Case| match predict(&case.input) {
                        Prediction::Prints(output) => {
                            output.split_whitespace().ne(case.answer().split_whitespace())
                        }
                        prediction => prediction.is_wrong() || prediction == Prediction::Risky,
                    };
                    assert!(
                        data.secret.iter().any(|(_, case)| catches(case)),
                        "{}: way {index} of {}",
                        row.id,
                        mistake.id
                    );
                }
            }
        }
    }
}
