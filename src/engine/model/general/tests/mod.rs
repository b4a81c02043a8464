mod generating;
mod language;
mod pictures;
mod properties;
mod reading;
mod shrinking;

use std::fs;
use std::path::Path;

use async_trait::async_trait;

use super::GeneralModel;
use crate::engine::error::Result;
use crate::engine::model::{InputModel, Oracle, Recipe};
use crate::text::Text;

struct Exercise {
    name: String,
    model: GeneralModel,
    sample: String,
}

/// All of `tests/formats`.
fn exercises() -> Vec<Exercise> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats");
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "format"));
    paths.sort();
    assert!(paths.len() >= 30);
    let exercise = |path: &Path| Exercise {
        name: path.file_stem().unwrap().to_string_lossy().into(),
        model: model(&fs::read_to_string(path).unwrap()),
        sample: fs::read_to_string(path.with_extension("in")).unwrap(),
    };
    paths.iter().map(|path| exercise(path)).collect()
}

fn exercise(name: &str) -> GeneralModel {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/formats/{name}.format"));
    model(&fs::read_to_string(path).unwrap())
}

fn model(text: &str) -> GeneralModel {
    GeneralModel::new(text).unwrap_or_else(|error| panic!("{error:?} in\n{text}"))
}

/// Knows no rule beyond the format's.
struct Lenient;

#[async_trait(?Send)]
impl Oracle for Lenient {
    async fn broken_rules(&self, _: &str) -> Result<Vec<Text>> {
        Ok(Vec::new())
    }

    async fn answer(&self, _: &str) -> Result<Option<String>> {
        Ok(None)
    }
}

fn make(recipe: &dyn Recipe) -> Option<String> {
    pollster::block_on(recipe.make(&Lenient)).unwrap()
}

/// With sizes up to `size`, or the least that the format allows.
fn random_inputs(model: &GeneralModel, size: usize) -> impl Iterator<Item = String> {
    let sizes = 1..=size.max(*model.sizes().start());
    (0..20_000).filter_map(move |stream| make(&*model.random(1, stream, sizes.clone(), None).unwrap()))
}

/// Line by line.
fn numbers(input: &str) -> Vec<Vec<i64>> {
    input.lines().map(|line| line.split_whitespace().map(|word| word.parse().unwrap()).collect()).collect()
}
