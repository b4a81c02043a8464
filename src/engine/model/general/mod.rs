//! Any input that the format language can describe: numbers, words, lists, grids, queries, graphs, several cases.
//!
//! `language` turns a format's text into a `schema`. An `input` is then columns of numbers, which `read` and
//! `write` turn from and into text, `validate` checks, `generate` makes, `shrink` simplifies and `picture` draws.

mod describe;
mod error;
mod expr;
mod generate;
mod graph;
mod input;
mod language;
#[cfg(any(test, feature = "fuzzing"))]
pub mod laws;
mod picture;
mod read;
mod schema;
mod shrink;
#[cfg(test)]
mod tests;
mod validate;
mod write;

use std::fmt::Write;
use std::ops::RangeInclusive;
use std::sync::Arc;

use async_trait::async_trait;

pub use error::FormatError;
pub use generate::recipes::InputSource;

use super::{Bounds, Edits, InputModel, Inputs, Measure, Oracle, ParsedInput, Recipe, Shape};
use crate::engine::error::Result;
use crate::engine::random::Random;
use crate::engine::trace::Trace;
use crate::solvers::input::{Note, Ragged, ReadError, check_length, read_text};
use crate::text::{Lang, Text, printable};
use generate::recipes::{self, Design, Styled};
use generate::style::{Pick, Style};
use input::Input;
use schema::{Purpose, ROOT, Schema};

#[derive(Clone)]
pub struct GeneralModel {
    schema: Arc<Schema>,
    source: Option<Arc<dyn InputSource>>,
    /// The cap on counts that `schema` holds.
    cap: Option<usize>,
    /// A legal input about as small as any, and its size.
    smallest: (String, usize),
}

/// Why an input does not fit a format.
#[derive(Clone, Debug)]
pub struct InputError {
    /// Of the input, from 1.
    pub line: usize,
    pub cause: Text,
}

/// A name that stands for integers.
pub struct Integer<'a> {
    pub name: &'a str,
    pub legal: RangeInclusive<i64>,
    /// Whether `--size` caps it.
    pub is_a_size: bool,
}

impl GeneralModel {
    /// Also refuses a format that nothing satisfies.
    pub fn new(text: &str) -> Result<Self, FormatError> {
        Self::capped(text, None)
    }

    fn capped(text: &str, cap: Option<usize>) -> Result<Self, FormatError> {
        let schema = language::compile(text, cap)?;
        let witness = generate::witness(&schema)?;
        let smallest = (write::write(&witness), witness.size());
        read::check_reads_back(&witness, &smallest.0)?;
        Ok(Self { schema: Arc::new(schema), source: None, cap, smallest })
    }

    pub fn with_source(self, source: Option<Arc<dyn InputSource>>) -> Self {
        Self { source, ..self }
    }

    pub fn text(&self) -> &str {
        &self.schema.text
    }

    /// The file that programs read, and the one that they write, instead of the standard streams.
    pub fn files(&self) -> (Option<&str>, Option<&str>) {
        (self.schema.input_file.as_deref(), self.schema.output_file.as_deref())
    }

    pub fn tolerance(&self) -> Option<f64> {
        self.schema.tolerance
    }

    /// All that [`InputModel::narrowed`] takes bounds for.
    pub fn integers(&self) -> impl Iterator<Item = Integer<'_>> {
        self.schema.variables.iter().enumerate().filter_map(|(id, variable)| {
            let is_named = variable.purpose != Purpose::Turn && variable.name != schema::UNNAMED;
            (is_named && variable.is_a_number() && variable.decimals() == 0).then(|| Integer {
                name: &variable.name,
                legal: variable.range.low as i64..=variable.range.high as i64,
                is_a_size: self.schema.sizes().any(|size| size == id),
            })
        })
    }

    pub fn validate(&self, input: &str) -> Result<(), InputError> {
        let input = read::read(&self.schema, input).map_err(|error| InputError {
            line: error.line(),
            cause: Text::each(|lang: Lang| error.message(lang).into()),
        })?;
        validate::violations(&input).into_iter().next().map_or(Ok(()), |violation| {
            Err(InputError { line: violation.line.unwrap_or(1), cause: violation.message })
        })
    }

    /// The lines of the format that an input breaks, if it reads at all.
    pub fn broken_rules(&self, input: &str) -> Vec<usize> {
        let violations = read::read(&self.schema, input).map(|input| validate::violations(&input));
        violations.unwrap_or_default().into_iter().map(|violation| violation.rule).collect()
    }

    /// The map or the small graph in a legal input, if it has one. The trace has no title yet.
    pub fn picture(&self, input: &str) -> Option<Trace> {
        self.picture_saying(input, None)
    }

    /// The same, with `more` at the end of its caption.
    pub fn picture_saying(&self, input: &str, more: Option<Text>) -> Option<Trace> {
        picture::of(&read::read(&self.schema, input).ok().filter(validate::is_legal)?, more)
    }

    fn recipe(&self, (label, style): Design, random: Random) -> Styled {
        let (schema, source) = (self.schema.clone(), self.source.clone());
        Styled { schema, source, is_random: false, is_required: false, label, style, random }
    }

    /// `family` keeps the streams of one list of designs from those of another.
    fn recipes(&self, designs: Vec<Design>, seed: u64, family: u64) -> Vec<Arc<dyn Recipe>> {
        let recipe =
            |(design, index)| Arc::new(self.recipe(design, Random::new(seed, family << 48 | index))) as _;
        designs.into_iter().zip(0_u64..).map(recipe).collect()
    }

    fn random_recipe(
        &self,
        seed: u64,
        stream: u64,
        sizes: RangeInclusive<usize>,
        shape: Option<Shape>,
    ) -> Option<Styled> {
        let own = self.sizes();
        let (least, most) = (*sizes.start().max(own.start()), *sizes.end().min(own.end()));
        // Without a count, one size is as good as another.
        let has_counts = self.schema.sizes().next().is_some();
        if least > most && has_counts {
            return None;
        }
        let mut random = Random::new(seed, stream);
        let size = if has_counts { random.within(least..=most) } else { 1 };
        let mut style = Style::random(&self.schema, size, &mut random);
        style.shape = shape.or(style.shape);
        let grid = self.schema.variables.iter().find(|variable| variable.is_grid);
        if let (Some(shape @ (Shape::Tall | Shape::Wide)), Some(grid)) = (style.shape, grid) {
            let sides = [self.schema.parent(grid.axis), grid.axis]
                .map(|axis| self.schema.axes[axis].count.as_variable());
            if let [Some(height), Some(width)] = sides {
                let (long, short) = if shape == Shape::Tall { (height, width) } else { (width, height) };
                (style.picks[short], style.picks[long]) = (Pick::Small(3), Pick::High);
            }
        }
        Some(Styled { is_random: true, ..self.recipe(("random".into(), style), random) })
    }
}

#[async_trait(?Send)]
impl InputModel for GeneralModel {
    fn read(&self, bytes: &[u8], _: Ragged) -> Result<(String, Vec<Note>), ReadError> {
        check_length(bytes.len())?;
        let input = read_text(bytes, |text| read::read(&self.schema, &read::cleaned(text.as_bytes())))?;
        Ok((write::write(&input), Vec::new()))
    }

    fn parse(&self, input: &str) -> Option<Box<dyn ParsedInput + '_>> {
        let input = read::read(&self.schema, input).ok()?;
        Some(Box::new(Parsed {
            measure: Measure { size: input.size(), complexity: input.complexity() },
            input,
        }))
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        self.smallest.1..=recipes::largest_size(&self.schema).max(self.smallest.1)
    }

    fn narrowed(&self, bounds: &Bounds, size: Option<usize>) -> Option<Arc<dyn InputModel>> {
        let mut text = self.text().to_owned();
        for (name, range) in bounds {
            write!(text, "\n{} <= {name} <= {}", range.start(), range.end()).ok()?;
        }
        let narrow = Self::capped(&text, size.into_iter().chain(self.cap).min()).ok()?;
        Some(Arc::new(narrow.with_source(self.source.clone())))
    }

    fn tiniest(&self) -> Inputs<'_> {
        let mut all = generate::tiniest::tiniest(&self.schema).map(|input| write::write(&input));
        let first = all.next().unwrap_or_else(|| self.smallest.0.clone());
        Box::new(std::iter::once(first).chain(all))
    }

    fn random(
        &self,
        seed: u64,
        stream: u64,
        sizes: RangeInclusive<usize>,
        shape: Option<Shape>,
    ) -> Option<Arc<dyn Recipe>> {
        Some(Arc::new(Styled { is_required: true, ..self.random_recipe(seed, stream, sizes, shape)? }))
    }

    fn varied(&self, seed: u64, stream: u64, sizes: RangeInclusive<usize>) -> Option<Arc<dyn Recipe>> {
        Some(Arc::new(self.random_recipe(seed, stream, sizes, None)?))
    }

    async fn sweep(&self, seed: u64, _: &dyn Oracle) -> Result<Vec<Arc<dyn Recipe>>> {
        Ok(self.recipes(recipes::sweep(&self.schema), seed, 1))
    }

    async fn stress_cases(&self, seed: u64, _: &dyn Oracle) -> Result<Vec<Arc<dyn Recipe>>> {
        Ok(self.recipes(recipes::stress_cases(&self.schema), seed, 2))
    }
}

struct Parsed<'a> {
    input: Input<'a>,
    measure: Measure,
}

impl ParsedInput for Parsed<'_> {
    fn measure(&self) -> Measure {
        self.measure.clone()
    }

    fn describe(&self) -> Text {
        let schema = self.input.schema;
        let singles = || schema.variables_of(ROOT).filter(|&id| schema.variables[id].is_a_number());
        let is_a_size = |&id: &usize| matches!(schema.variables[id].purpose, Purpose::Count | Purpose::Limit);
        let has_sizes = singles().any(|id| is_a_size(&id));
        let told = singles().filter(|id| !has_sizes || is_a_size(id)).take(3).filter_map(|id| {
            let (variable, value) = (&schema.variables[id], self.input.value(id, input::At::ROOT)?);
            Some(printable(&format!("{} = {}", variable.name, write::shown(variable, value))))
        });
        match told.collect::<Vec<_>>().join(", ") {
            told if told.is_empty() => Text::new("this input", "cette entrée"),
            told => text!("an input with {told}", "une entrée avec {told}"),
        }
    }

    fn violations(&self) -> Vec<Text> {
        validate::violations(&self.input).into_iter().map(|violation| violation.message).collect()
    }

    fn simpler(&self) -> Edits<'_> {
        shrink::simpler(&self.input, &self.measure.complexity)
    }

    fn altered(&self, random: &mut Random) -> Option<String> {
        shrink::altered(&self.input, random).map(|input| write::write(&input))
    }

    fn smaller(&self, tries: usize, random: Random) -> Inputs<'_> {
        Box::new(shrink::smaller(&self.input, tries, random).map(|input| write::write(&input)))
    }
}
