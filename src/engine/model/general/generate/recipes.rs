//! Which styles are tried: sweeps over sizes and values, and the inputs that push each quantity to its limit.

use std::sync::Arc;

use async_trait::async_trait;

use super::generate;
use super::style::{GraphShape, Order, Pick, Style, holds_larger_counts};
use crate::engine::error::Result;
use crate::engine::model::general::expr::Interval;
use crate::engine::model::general::read::read;
use crate::engine::model::general::schema::{MOST_VALUES, Purpose, ROOT, Schema, VariableId};
use crate::engine::model::general::validate::is_legal;
use crate::engine::model::general::write::write;
use crate::engine::model::{Oracle, Recipe, Shape};
use crate::engine::random::Random;

/// Sweeps take the first few variables of a format that has very many.
const MOST_SWEPT: usize = 6;

/// A style with its label.
pub type Design = (String, Style);

/// An author's own way of making inputs, for rules that chance seldom obeys.
#[async_trait(?Send)]
pub trait InputSource: Send + Sync {
    /// An input of about that size, as a judge would write it, unless it has none to offer.
    async fn input(&self, size: usize, random: &mut Random) -> Result<Option<String>>;

    /// Says whether one of its inputs was legal.
    fn record(&self, is_kept: bool);
}

#[derive(Clone)]
pub struct Styled {
    pub schema: Arc<Schema>,
    /// It is asked for half of the random inputs, and for any that the style fails to make.
    pub source: Option<Arc<dyn InputSource>>,
    pub is_random: bool,
    /// Whether a command fails without this input, so that it is worth many tries.
    pub is_required: bool,
    pub label: String,
    pub style: Style,
    pub random: Random,
}

#[async_trait(?Send)]
impl Recipe for Styled {
    fn label(&self) -> String {
        self.label.clone()
    }

    fn size(&self) -> usize {
        self.style.size
    }

    fn scaled_to(&self, size: usize) -> Arc<dyn Recipe> {
        Arc::new(Self { style: Style { size, ..self.style.clone() }, ..self.clone() })
    }

    async fn make(&self, oracle: &dyn Oracle) -> Result<Option<String>> {
        let mut random = self.random.clone();
        if self.is_random
            && self.source.is_some()
            && random.percent(50)
            && let Some(input) = self.ask_source(oracle, &mut random).await?
        {
            return Ok(Some(input));
        }
        for refusals in 0..if self.style.size > 1000 { 3 } else { 8 } {
            let style = self.style.loosened(&self.schema, refusals.min(2), &mut random);
            let Some(input) = generate(&self.schema, &style, &mut random).map(|input| write(&input)) else {
                break;
            };
            if oracle.is_legal(&input).await? {
                return Ok(Some(input));
            }
        }
        match self.ask_source(oracle, &mut random).await? {
            None if self.is_required => self.any_input(oracle, &mut random).await,
            input => Ok(input),
        }
    }
}

impl Styled {
    /// Other styles, ever smaller, since chance obeys more rules on a small input.
    async fn any_input(&self, oracle: &dyn Oracle, random: &mut Random) -> Result<Option<String>> {
        for attempt in 0..300 {
            let halved = self.style.size >> attempt.min(31);
            let size = halved.max(random.within(1..=self.style.size.min(12)));
            let style = Style::random(&self.schema, size, random);
            if let Some(input) = generate(&self.schema, &style, random).map(|input| write(&input))
                && oracle.is_legal(&input).await?
            {
                return Ok(Some(input));
            }
        }
        Ok(None)
    }

    async fn ask_source(&self, oracle: &dyn Oracle, random: &mut Random) -> Result<Option<String>> {
        let Some(source) = &self.source else { return Ok(None) };
        for _ in 0..3 {
            let Some(input) = source.input(self.style.size, random).await? else { continue };
            // The schema may be that of one group, which is not the source's fault.
            if read(&self.schema, &input).is_ok_and(|input| is_legal(&input)) {
                let is_kept = oracle.is_legal(&input).await?;
                source.record(is_kept);
                if is_kept {
                    return Ok(Some(input));
                }
            }
        }
        Ok(None)
    }
}

/// The largest count that there is room for.
pub fn largest_size(schema: &Schema) -> usize {
    schema.sizes().map(|id| schema.variables[id].range.high.min(MOST_VALUES)).max().unwrap_or(1).max(1)
        as usize
}

/// The bounds of a range, and what lies in it around each power of two.
fn landmarks(range: Interval, exponents: impl Iterator<Item = u32>) -> Vec<i128> {
    let powers = exponents.flat_map(|exponent| [1 << exponent, -(1 << exponent)]);
    let around = powers.chain([range.low, range.high, 0]).flat_map(|centre: i128| centre - 1..=centre + 1);
    let mut all: Vec<_> = around.filter(|&value| range.contains(value)).collect();
    all.sort_unstable();
    all.dedup();
    all
}

/// One count as large as `size`, and the others small, but for those that it needs.
fn thin(schema: &Schema, id: VariableId, size: usize) -> Style {
    let mut style = Style::plain(schema, size, Pick::Small(3), Pick::Uniform);
    let needed = schema.variables[id].upper_bounds.iter().flat_map(|bound| bound.variables(schema));
    needed.chain([id]).for_each(|id| style.picks[id] = Pick::High);
    (style.is_balanced, style.is_greedy) = (false, true);
    style
}

/// `l <= r` at its widest: whatever bounds another value from below is low, and the rest is high.
fn widened(schema: &Schema, mut style: Style) -> Style {
    for id in schema.with_purpose(Purpose::Index) {
        let is_a_start = schema
            .variables
            .iter()
            .flat_map(|other| &other.lower_bounds)
            .any(|bound| bound.mentions(schema, id));
        style.picks[id] = if is_a_start { Pick::Low } else { Pick::High };
    }
    style
}

pub fn sweep(schema: &Schema) -> Vec<Design> {
    const EVERY_SIZE: i128 = 128;
    let mut designs = Vec::new();
    for id in schema.sizes().take(MOST_SWEPT) {
        let (name, range) = (label(schema, id), schema.variables[id].range);
        let range = Interval { high: range.clamp(MOST_VALUES), ..range };
        // The largest inputs are among the stress cases.
        let large =
            landmarks(range, 7..=16).into_iter().filter(|&size| size > EVERY_SIZE && size <= (1 << 16) + 1);
        for size in (range.low..=range.high.min(EVERY_SIZE)).chain(large) {
            let mut style = widened(schema, thin(schema, id, size as usize));
            (style.graph, style.shape, style.is_far) = (GraphShape::Path, Some(Shape::Open), true);
            designs.push((format!("{name} {size}"), style));
        }
    }
    let is_swept = |&id: &VariableId| {
        matches!(schema.variables[id].purpose, Purpose::Value | Purpose::Limit)
            && schema.variables[id].is_a_number()
    };
    for id in schema.ids().filter(is_swept).take(MOST_SWEPT) {
        let variable = &schema.variables[id];
        let is_single = variable.axis == ROOT;
        let exponents =
            (1..63).filter(|exponent| is_single || [7, 8, 15, 16, 24, 30, 31, 32, 53].contains(exponent));
        for value in landmarks(variable.range, exponents) {
            let mut style = widened(schema, Style::plain(schema, 5, Pick::High, Pick::Uniform));
            style.picks[id] = Pick::Exactly(value);
            designs.push((format!("{} {value}", label(schema, id)), style));
        }
    }
    // Sums that overflow, on inputs that are still small.
    for size in [3, 10, 100].into_iter().filter(|&size| size < largest_size(schema)) {
        for (label, pick) in [("high values", Pick::NearHigh), ("low values", Pick::Low)] {
            designs.push((label.into(), widened(schema, largest(schema, size, pick))));
        }
    }
    designs.sort_by_key(|(_, style)| style.size);
    designs
}

fn label(schema: &Schema, id: VariableId) -> String {
    let name = &schema.variables[id].name;
    name.strip_prefix('|')
        .map_or_else(|| name.clone(), |word| format!("length of {}", word.trim_end_matches('|')))
}

/// Every count at its largest, in a single test case.
fn largest(schema: &Schema, size: usize, values: Pick) -> Style {
    let mut style = Style::plain(schema, size, Pick::High, values);
    schema
        .sizes()
        .filter(|&id| holds_larger_counts(schema, id))
        .for_each(|id| style.picks[id] = Pick::Exactly(1));
    // A `one of:` keeps all its lines, and indices point all over their list.
    let is_varied = |&id: &VariableId| schema.variables[id].purpose == Purpose::Index || schema.is_a_tag(id);
    schema.ids().filter(is_varied).for_each(|id| style.picks[id] = Pick::Uniform);
    style
}

pub fn stress_cases(schema: &Schema) -> Vec<Design> {
    let (size, mut designs) = (largest_size(schema), Vec::new());
    let with = |pick| largest(schema, size, pick);
    let mut add = |label: &str, style| designs.push((label.to_owned(), style));
    for id in schema.sizes().take(MOST_SWEPT).filter(|_| schema.sizes().count() > 1) {
        add(&format!("largest {}", label(schema, id)), thin(schema, id, size));
    }
    if schema.sizes().any(|id| holds_larger_counts(schema, id)) {
        add("many cases", Style::plain(schema, size, Pick::High, Pick::Uniform));
    }
    add("low values", with(Pick::Low));
    add("ends of ranges", at_ends(schema, with(Pick::Ends)));
    add("ties", with(Pick::Few(3)));
    add("random", with(Pick::Uniform));
    let is_listed = |id: VariableId| schema.variables[id].axis != ROOT && !schema.variables[id].is_grid;
    if schema.ids().any(|id| {
        is_listed(id)
            && (schema.variables[id].purpose == Purpose::Value || schema.variables[id].is_permutation)
    }) {
        add("small values", with(Pick::Small(3)));
        for (label, order) in [
            ("zigzag", Order::Zigzag),
            ("periodic", Order::Periodic),
            ("ascending", Order::Ascending),
            ("descending", Order::Descending),
        ] {
            add(label, Style { order, ..with(Pick::Uniform) });
        }
    }
    add("high values", widened(schema, with(Pick::High)));
    if schema.with_purpose(Purpose::Index).next().is_some() {
        add("widest ranges", widened(schema, with(Pick::NearHigh)));
    }
    for id in schema.ids().filter(|&id| !schema.variables[id].is_a_number()).take(2) {
        for value in 1..schema.variables[id].range.high.min(5) {
            let mut style = widened(schema, with(Pick::Uniform));
            style.picks[id] = Pick::Exactly(value);
            add(&format!("one kind {value}"), style);
        }
    }
    if schema.variables.iter().any(|variable| variable.is_grid) {
        add("crowded", Style { shape: Some(Shape::Sparse), is_crowded: true, ..with(Pick::Uniform) });
        for shape in Shape::ALL.into_iter().filter(|shape| !matches!(shape, Shape::Tall | Shape::Wide)) {
            add(
                &format!("{} map", shape.name()),
                Style { shape: Some(shape), is_far: true, ..with(Pick::NearHigh) },
            );
        }
    }
    if schema.graphs().next().is_some() || schema.parent_lists().next().is_some() {
        for &graph in &GraphShape::ALL[1..] {
            add(&format!("{graph:?}").to_lowercase(), Style { graph, ..with(Pick::Uniform) });
        }
        add("path in order", bare_path(schema, with(Pick::High)));
    }
    designs
}

fn at_ends(schema: &Schema, mut style: Style) -> Style {
    schema.with_purpose(Purpose::Index).for_each(|id| style.picks[id] = Pick::Ends);
    style
}

/// From the first vertex to the last, with no edge to shorten it.
fn bare_path(schema: &Schema, mut style: Style) -> Style {
    for graph in schema.graphs() {
        if let Some(edges) = schema.axes[schema.variables[graph.ends[0]].axis].count.as_variable() {
            style.picks[edges] = Pick::Exactly(schema.range_of(&graph.vertices).high - 1);
        }
    }
    Style { graph: GraphShape::Path, is_shuffled: false, ..style }
}
