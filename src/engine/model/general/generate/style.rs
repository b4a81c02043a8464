//! What is wanted of an input: its size, where each variable falls in its range, and the shapes in it.

use crate::engine::model::Shape;
use crate::engine::model::general::expr::Interval;
use crate::engine::model::general::schema::{Purpose, Schema, VariableId};
use crate::engine::random::Random;

#[derive(Clone, Debug)]
pub struct Style {
    /// No count is larger, unless it must be.
    pub size: usize,
    /// One for each variable.
    pub picks: Vec<Pick>,
    pub order: Order,
    /// The walls of any grid. Without a shape, its cells are picked like numbers.
    pub shape: Option<Shape>,
    pub graph: GraphShape,
    /// Whether vertices and edges lose the order in which they were made.
    pub is_shuffled: bool,
    /// Whether markers and cells lie as far apart as they can.
    pub is_far: bool,
    /// Whether there are as many markers as can be.
    pub is_crowded: bool,
    /// Whether counts that limit each other, as in `n * m <= 100`, get about the same.
    pub is_balanced: bool,
    /// Whether the first case may take all of a sum, or only its share.
    pub is_greedy: bool,
}

/// Where a value falls in the range that is left to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Uniform,
    /// Among so many values nearest to 0.
    Small(usize),
    Low,
    High,
    NearHigh,
    /// Either end, or next to it.
    Ends,
    /// Among so many values of the whole range, which makes ties.
    Few(usize),
    /// As many short numbers as long ones.
    AnyLength,
    /// As near to this as may be.
    Exactly(i128),
}

/// How the values of a list follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    AsDrawn,
    Ascending,
    Descending,
    /// Sorted stretches, one up and the next down.
    Runs,
    Zigzag,
    Palindrome,
    Periodic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphShape {
    Random,
    Path,
    Star,
    Binary,
    Caterpillar,
    /// A path that ends in a star.
    Broom,
    Cycle,
    /// All the edges among as few vertices as can hold them.
    Clique,
}

impl GraphShape {
    pub const ALL: [Self; 8] = [
        Self::Random,
        Self::Star,
        Self::Binary,
        Self::Caterpillar,
        Self::Clique,
        Self::Broom,
        Self::Cycle,
        Self::Path,
    ];
}

impl Pick {
    /// `unit` stands for 1. The same `salt` gives the same few values.
    pub fn draw(self, range: Interval, unit: i128, salt: u64, random: &mut Random) -> i128 {
        let within =
            |count: i128, word: u64| ((count.clamp(1, 1 << 64) as u128 * u128::from(word)) >> 64) as i128;
        let away_from_zero = |distance: i128, random: &mut Random| {
            let goes_down =
                range.low < range.simplest() && (range.high == range.simplest() || random.percent(50));
            let room = if goes_down { range.simplest() - range.low } else { range.high - range.simplest() };
            range.simplest() + distance % (room + 1) * if goes_down { -1 } else { 1 }
        };
        range.clamp(match self {
            Self::Uniform => range.low + within(range.width() + 1, random.word()),
            Self::Small(count) => {
                let step = if unit > 1 && salt.is_multiple_of(2) { unit / 2 } else { unit };
                away_from_zero(within(count as i128, random.word()) * step, random)
            }
            Self::Low => range.low,
            Self::High => range.high,
            Self::NearHigh => range.high - within((range.width() / 100).max(2), random.word()),
            Self::Ends => {
                random.pick(&[range.low, range.low, range.low + 1, range.high - 1, range.high, range.high])
            }
            Self::Few(count) => {
                range.low + within(range.width() + 1, Random::new(salt, random.below(count) as u64).word())
            }
            Self::AnyLength => {
                let bits = random.within(0..=(range.width() + 1).ilog2() as usize + 1);
                away_from_zero(within(1 << bits, random.word()), random)
            }
            Self::Exactly(value) => value,
        })
    }
}

impl Style {
    pub fn plain(schema: &Schema, size: usize, counts: Pick, values: Pick) -> Self {
        let pick = |id: VariableId| match schema.variables[id].purpose {
            Purpose::Count | Purpose::Limit => counts,
            _ => values,
        };
        Self {
            size,
            picks: schema.ids().map(pick).collect(),
            order: Order::AsDrawn,
            shape: None,
            graph: GraphShape::Random,
            is_shuffled: true,
            is_far: false,
            is_crowded: false,
            is_balanced: true,
            is_greedy: false,
        }
    }

    /// Values are mostly small, where ties happen and a brute force is quick.
    pub fn random(schema: &Schema, size: usize, random: &mut Random) -> Self {
        use Order::{AsDrawn, Ascending, Descending, Palindrome, Periodic, Runs, Zigzag};
        use Pick::{AnyLength, Ends, Few, High, Low, NearHigh, Small, Uniform};
        let small = [
            Small(2),
            Small(3),
            Small(5),
            Small(10),
            Small(size + 1),
            Small(2 * size),
            Small(30),
            Small(100),
        ];
        let any = [
            Uniform,
            Uniform,
            Uniform,
            AnyLength,
            AnyLength,
            Ends,
            Few(1),
            Few(2),
            Few(3),
            NearHigh,
            High,
            Low,
        ];
        let value =
            |random: &mut Random| if random.percent(55) { random.pick(&small) } else { random.pick(&any) };
        let common = random.percent(70).then(|| value(random));
        let sizes: Vec<_> = schema.sizes().filter(|&id| !holds_larger_counts(schema, id)).collect();
        let largest = (!sizes.is_empty()).then(|| random.pick(&sizes));
        let pick = |id: VariableId| match schema.variables[id].purpose {
            Purpose::Count if Some(id) == largest => High,
            Purpose::Count if holds_larger_counts(schema, id) => {
                random.pick(&[Small(1), Small(3), Small(3), Small(6)])
            }
            Purpose::Count => random.pick(&[Uniform, Uniform, NearHigh, High]),
            Purpose::Limit if common.is_none_or(|common| matches!(common, Small(_))) => Small(size + 2),
            Purpose::Index if random.percent(70) => Uniform,
            _ if !schema.variables[id].is_a_number() && random.percent(50) => Uniform,
            _ => common.unwrap_or_else(|| value(random)),
        };
        let picks = schema.ids().map(pick).collect();
        let is_a_map =
            schema.variables.iter().any(|it| it.is_grid && it.alphabet().is_some_and(|all| all.len() < 10));
        Self {
            size,
            picks,
            order: if random.percent(65) {
                AsDrawn
            } else {
                random.pick(&[Ascending, Descending, Runs, Zigzag, Palindrome, Periodic])
            },
            shape: random.percent(if is_a_map { 75 } else { 25 }).then(|| random.pick(&Shape::ALL)),
            graph: if random.percent(50) { GraphShape::Random } else { random.pick(&GraphShape::ALL) },
            is_shuffled: random.percent(75),
            is_far: random.percent(15),
            is_crowded: random.percent(10),
            is_balanced: random.percent(50),
            is_greedy: random.percent(50),
        }
    }

    /// What to try after so many drafts broke a rule: first other values, then other counts.
    pub fn loosened(&self, schema: &Schema, failures: usize, random: &mut Random) -> Self {
        let mut style = self.clone();
        for (pick, variable) in style.picks.iter_mut().zip(&schema.variables).filter(|_| failures >= 2) {
            *pick = match variable.purpose {
                Purpose::Count | Purpose::Limit if failures == 2 => *pick,
                // Room for distinct words and cells.
                Purpose::Count | Purpose::Limit if failures == 3 => Pick::High,
                Purpose::Count | Purpose::Limit => {
                    random.pick(&[*pick, Pick::Uniform, Pick::AnyLength, Pick::High])
                }
                _ if matches!(pick, Pick::Exactly(_)) && failures < 8 => *pick,
                _ => Pick::Uniform,
            };
        }
        if failures >= 2 {
            (style.order, style.is_far, style.is_crowded) = (Order::AsDrawn, false, false);
        }
        style
    }
}

/// Whether a count is like a number of test cases: what it repeats can be larger than itself.
pub fn holds_larger_counts(schema: &Schema, id: VariableId) -> bool {
    let repeats = |other: VariableId| {
        let axis = schema.variables[other].axis;
        (1..=axis).any(|outer| schema.encloses(outer, axis) && schema.axes[outer].count.mentions(schema, id))
    };
    let inner =
        schema.sizes().filter(|&other| repeats(other)).map(|other| schema.variables[other].range.high);
    inner.reduce(i128::saturating_mul).is_some_and(|inner| inner >= schema.variables[id].range.high)
}
