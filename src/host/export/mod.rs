//! Problem packages for a real judge, in the legacy Kattis format that DOMjudge imports.
//!
//! A package is made whole in memory, from the puzzle, the seed and the language alone.

mod archive;
mod data;
mod judge;
mod latex;
mod source;
mod statement;
mod submissions;
mod validators;

pub use archive::zip;

use crate::engine::batch::Executor;
use crate::engine::check::{Generator, Plan};
use crate::engine::error::Result;
use crate::engine::executable::USUAL_LIMITS;
use crate::engine::program::OUTPUT_LIMIT;
use crate::engine::puzzle::{ExportFiles, Puzzle, Spec};
use crate::text::{Lang, Text};

#[derive(Default)]
pub struct Package {
    /// Paths from the package's root, with their contents. Those that start with `#!` are executable.
    pub files: Vec<(String, Vec<u8>)>,
    /// What was left out, and why.
    pub notes: Vec<Text>,
}

impl Package {
    /// Statements are in both languages. `lang` is for what a package can hold only once.
    pub async fn new(puzzle: &dyn Puzzle, seed: u64, lang: Lang, executor: &dyn Executor) -> Result<Self> {
        let plan = Plan::new(Generator::new(puzzle, seed, None).await?, executor).await?;
        let (spec, files, mut package) = (puzzle.spec(), puzzle.export_files(), Self::default());
        let data = data::Data::choose(&plan, executor).await?;
        package.add("problem.yaml", configuration(spec, &files, lang));
        package.add(".timelimit", format!("{}\n", seconds(spec)));
        statement::add(&mut package, spec, &data.samples, lang);
        validators::add(&mut package, spec, &files)?;
        submissions::add(&mut package, &judge::KattisJudge { puzzle, data: &data, executor }, &files, lang)
            .await?;
        data.add_to(&mut package, spec);
        package.notes.extend(plan.warnings(true, executor).await?);
        package.files.sort();
        Ok(package)
    }

    /// How many files lie under `folder` with a name that ends with `suffix`.
    pub fn count(&self, folder: &str, suffix: &str) -> usize {
        self.files.iter().filter(|(path, _)| path.starts_with(folder) && path.ends_with(suffix)).count()
    }

    fn add(&mut self, path: impl Into<String>, content: impl Into<Vec<u8>>) {
        self.files.push((path.into(), content.into()));
    }
}

/// Whether verifyproblem takes `name` for a package's folder.
pub fn is_short_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
}

/// Kattis knows only whole seconds.
fn seconds(spec: &Spec) -> u64 {
    spec.limits.cpu.unwrap_or(USUAL_LIMITS.cpu).as_secs_f64().ceil().max(1.0) as u64
}

fn configuration(spec: &Spec, files: &ExportFiles, lang: Lang) -> String {
    // A JSON string is a YAML string.
    let quoted = |words: &str| serde_json::Value::from(one_line(words));
    let name = quoted(spec.title.get(lang));
    let source =
        files.credit.as_deref().map(|credit| format!("source: {}\n", quoted(credit))).unwrap_or_default();
    // Not `space_change_sensitive`, which would refuse the trailing spaces that `check` forgives.
    let judging = match spec.tolerance {
        _ if spec.has_checker => "validation: custom".into(),
        Some(tolerance) => format!("validator_flags: case_sensitive float_tolerance {tolerance:e}"),
        None => "validator_flags: case_sensitive".into(),
    };
    let [memory, output] = [spec.limits.memory.unwrap_or(USUAL_LIMITS.memory), OUTPUT_LIMIT]
        .map(|bytes| bytes.div_ceil(1 << 20));
    format!("name: {name}\n{source}{judging}\nlimits:\n  memory: {memory}\n  output: {output}\n")
}

fn one_line(words: &str) -> String {
    crate::text::printable(&words.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// `name` in the few characters that every judge allows in a file name, without its accents.
fn slug(name: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    let plain: String = name.nfd().filter(char::is_ascii).take(60).collect();
    let words = plain.split(|character: char| !character.is_ascii_alphanumeric() && character != '_');
    let slug = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if slug.is_empty() { "unnamed".into() } else { slug }
}
