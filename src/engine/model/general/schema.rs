//! A format once understood: its axes, variables, layout and rules.
//!
//! An *axis* is one way in which an input repeats: the items of a list, the turns of a repeat, the rows of a
//! grid, the cells of a row, the letters of a word. Axes nest, and those with the same count in the same place
//! are one, so that dropping an item drops it from every list that has it. A *variable* has one value for each
//! item of its axis.

pub use super::expr::{AxisId, VariableId};
use super::expr::{Expr, Interval, Operator};

/// The axis of the whole input, which has one item.
pub const ROOT: AxisId = 0;

/// The name of the first word of a `one of:`, which no format can write.
pub const TAG: &str = "one of";
/// The name of the count of a `repeat until`.
pub const UNNAMED: &str = "repeat";

/// The most that a generated input holds. A character costs 1, and a number 2.
pub const MOST_VALUES: i128 = 1 << 22;

#[derive(Clone, Debug, Default)]
pub struct Schema {
    pub text: String,
    /// Each comes after its parent.
    pub axes: Vec<Axis>,
    pub variables: Vec<Variable>,
    pub layout: Vec<Block>,
    pub rules: Vec<Rule>,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub tolerance: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct Axis {
    pub parent: AxisId,
    /// How many items each item of the parent holds.
    pub count: Expr,
    pub guard: Option<Guard>,
    pub line: usize,
    /// How many variables must be known before its items can be counted.
    pub known_after: usize,
}

/// Under `one of:`, the lines on which a variable or a list is present.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guard {
    /// The variable whose value is the index of the line.
    pub tag: VariableId,
    /// A bit for each line.
    pub lines: u64,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub line: usize,
    pub axis: AxisId,
    pub guard: Option<Guard>,
    pub domain: Domain,
    /// False for a count that the input does not hold.
    pub is_written: bool,
    pub is_grid: bool,
    pub is_permutation: bool,
    /// Holds every legal value.
    pub range: Interval,
    pub purpose: Purpose,
    /// Bounds that are expressions of earlier variables.
    pub lower_bounds: Vec<Expr>,
    pub upper_bounds: Vec<Expr>,
    /// The other comparisons that it takes part in, by their index among the rules.
    pub comparisons: Vec<usize>,
    pub budgets: Vec<Budget>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Domain {
    Integer,
    /// The remainder modulo 2.
    Parity(i64),
    /// In increasing order.
    Among(Vec<i64>),
    /// A value counts units of the last decimal. Final zeros are written if it `is_padded`.
    Real {
        decimals: u32,
        is_padded: bool,
    },
    /// A value is an index in the alphabet, which goes from the simplest character.
    Character {
        alphabet: Vec<u8>,
        wall: usize,
    },
    /// A value is an index in the list.
    Word(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It says how many items or vertices there are.
    Count,
    /// It is no count, but bounds a count or a whole list.
    Limit,
    /// It is bounded by a count or a limit, so it may well point at something.
    Index,
    /// It numbers the turns of a repeat from 1, and is not in the input.
    Turn,
    Value,
}

/// Within each item of `within`, the sum of `term` over a variable's axis is at most `limit`.
#[derive(Clone, Debug)]
pub struct Budget {
    pub within: AxisId,
    pub term: Expr,
    pub limit: Expr,
    /// False for a lower bound in disguise, which must bind as late as it can.
    pub can_be_shared: bool,
}

#[derive(Clone, Debug)]
pub enum Block {
    Line(Vec<Item>),
    Repeat {
        axis: AxisId,
        end: End,
        body: Vec<Block>,
    },
    /// Each line is without its first word, which is the tag.
    Choice {
        tag: VariableId,
        lines: Vec<Vec<Item>>,
    },
}

/// What ends a repeat whose count the input does not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    EmptyLine,
    Input,
    Sentinel(String),
}

#[derive(Clone, Debug)]
pub enum Item {
    Literal(String),
    Value(VariableId),
    /// With spaces between its items.
    List(AxisId, Box<Item>),
    /// Characters side by side.
    Word(VariableId),
}

#[derive(Clone, Debug)]
pub struct Rule {
    /// Of the format, from 1.
    pub line: usize,
    /// It holds at each item of this axis.
    pub axis: AxisId,
    pub test: Test,
    /// It follows from the others, and only guides the generator.
    pub is_implied: bool,
}

#[derive(Clone, Debug)]
pub enum Test {
    AtMost(Expr, Expr),
    /// At least one pair differs.
    Differ(Vec<(Expr, Expr)>),
    /// The variable's parity, or its list of numbers.
    InDomain(VariableId),
    /// No two items of `items` agree on all of `keys`. A key that lies deeper than `items` is a word.
    Distinct {
        keys: Vec<VariableId>,
        items: AxisId,
    },
    Sorted {
        variable: VariableId,
        is_descending: bool,
        is_strict: bool,
    },
    /// How many of these characters a word or a grid holds.
    Tally {
        variable: VariableId,
        characters: Vec<i64>,
        least: Expr,
        most: Option<Expr>,
    },
    Border {
        variable: VariableId,
        character: i64,
    },
    /// The character at one place, counted from 1.
    Fixed {
        variable: VariableId,
        place: Vec<Expr>,
        characters: Vec<i64>,
    },
    /// The first character of the alphabet opens a bracket, and the second closes it.
    Balanced(VariableId),
    Cell(Cell),
    Graph(Graph),
    Parents {
        variable: VariableId,
        first: i64,
        are_earlier: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub row: VariableId,
    pub column: VariableId,
    pub grid: VariableId,
    /// The number of the first row and column.
    pub first: i64,
    /// What it may hold. Anything, if empty.
    pub on: Vec<i64>,
}

#[derive(Clone, Debug)]
pub struct Graph {
    pub ends: [VariableId; 2],
    pub vertices: Expr,
    /// The number of the first vertex.
    pub first: i64,
    pub is_directed: bool,
    pub is_simple: bool,
    pub is_connected: bool,
    pub is_acyclic: bool,
}

impl Schema {
    /// Whether `inner` is `outer`, or lies within it.
    pub fn encloses(&self, outer: AxisId, mut inner: AxisId) -> bool {
        while inner > outer {
            inner = self.axes[inner].parent;
        }
        inner == outer
    }

    pub fn parent(&self, axis: AxisId) -> AxisId {
        self.axes[axis].parent
    }

    pub fn children(&self, parent: AxisId) -> impl Iterator<Item = AxisId> {
        (1..self.axes.len()).filter(move |&axis| self.parent(axis) == parent)
    }

    pub fn ids(&self) -> std::ops::Range<VariableId> {
        0..self.variables.len()
    }

    pub fn variables_of(&self, axis: AxisId) -> impl Iterator<Item = VariableId> {
        self.ids().filter(move |&id| self.variables[id].axis == axis)
    }

    pub fn with_purpose(&self, purpose: Purpose) -> impl Iterator<Item = VariableId> {
        self.ids().filter(move |&id| self.variables[id].purpose == purpose)
    }

    /// The counts that are not fixed. The largest of them is the size of an input.
    pub fn sizes(&self) -> impl Iterator<Item = VariableId> {
        self.with_purpose(Purpose::Count).filter(|&id| self.variables[id].range.width() > 0)
    }

    /// Whether it says which line of a `one of:` comes.
    pub fn is_a_tag(&self, id: VariableId) -> bool {
        self.variables[id].name == TAG
    }

    /// The axis that has one item for each whole list, word or grid of a variable.
    pub fn owner(&self, id: VariableId) -> AxisId {
        let Variable { axis, is_grid, .. } = self.variables[id];
        if is_grid { self.parent(self.parent(axis)) } else { self.parent(axis) }
    }

    /// The count of `axis`, if the input does not hold it.
    pub fn unwritten_count(&self, axis: AxisId) -> Option<VariableId> {
        self.axes[axis]
            .count
            .as_variable()
            .filter(|&id| !self.variables[id].is_written && self.variables[id].purpose != Purpose::Turn)
    }

    pub fn turns_of(&self, axis: AxisId) -> impl Iterator<Item = VariableId> {
        self.with_purpose(Purpose::Turn).filter(move |&id| self.variables[id].axis == axis)
    }

    pub fn range_of(&self, expr: &Expr) -> Interval {
        expr.interval(self, &|id| self.variables[id].range)
    }

    /// What one item of `axis` costs, with all that it holds. See [`MOST_VALUES`].
    pub fn cost(&self, axis: AxisId) -> Expr {
        let own =
            self.variables_of(axis).map(|id| if self.variables[id].alphabet().is_some() { 1 } else { 2 });
        self.children(axis).fold(Expr::Number(own.sum::<i128>().max(1)), |cost, child| {
            Expr::binary(Operator::Add, cost, Expr::Sum(child, self.cost(child).into()))
        })
    }

    pub fn stated_rules(&self) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(|rule| !rule.is_implied)
    }

    pub fn graphs(&self) -> impl Iterator<Item = &Graph> {
        self.rules
            .iter()
            .filter_map(|rule| if let Test::Graph(graph) = &rule.test { Some(graph) } else { None })
    }

    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.rules.iter().filter_map(|rule| if let Test::Cell(cell) = &rule.test { Some(cell) } else { None })
    }

    /// Each list of parents, with the number of its root and whether parents come before their children.
    pub fn parent_lists(&self) -> impl Iterator<Item = (VariableId, i64, bool)> {
        self.rules.iter().filter_map(|rule| match rule.test {
            Test::Parents { variable, first, are_earlier } => Some((variable, first, are_earlier)),
            _ => None,
        })
    }

    /// The characters of which a word or a grid holds a limited number.
    pub fn markers(&self, id: VariableId) -> Vec<i64> {
        let limited = self.rules.iter().filter_map(|rule| match &rule.test {
            Test::Tally { variable, characters, most: Some(_), .. } if *variable == id => Some(characters),
            _ => None,
        });
        limited.flatten().copied().collect()
    }

    /// A line of the format as it was written, without its margins.
    pub fn line(&self, number: usize) -> &str {
        self.text.lines().nth(number.saturating_sub(1)).unwrap_or_default().trim()
    }
}

/// A sum needs the schema, for the count of its axis.
impl Expr {
    /// All that its value depends on, the counts of its sums included.
    pub fn variables(&self, schema: &Schema) -> Vec<VariableId> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Variable(id) => vec![*id],
            Self::Binary(_, left, right) => [left.variables(schema), right.variables(schema)].concat(),
            Self::Abs(inner) => inner.variables(schema),
            Self::Sum(axis, inner) => {
                [inner.variables(schema), schema.axes[*axis].count.variables(schema)].concat()
            }
        }
    }

    pub fn mentions(&self, schema: &Schema, id: VariableId) -> bool {
        self.variables(schema).contains(&id)
    }

    /// Holds every value that it can take while each variable stays within `range_of`.
    pub fn interval(&self, schema: &Schema, range_of: &impl Fn(VariableId) -> Interval) -> Interval {
        match self {
            Self::Number(number) => Interval::point(*number),
            Self::Variable(id) => range_of(*id),
            Self::Binary(operator, left, right) => {
                operator.on_intervals(left.interval(schema, range_of), right.interval(schema, range_of))
            }
            Self::Abs(inner) => {
                let inner = inner.interval(schema, range_of);
                let ends = Interval::point(inner.low.saturating_abs()).including(inner.high.saturating_abs());
                if inner.contains(0) { ends.including(0) } else { ends }
            }
            Self::Sum(axis, inner) => {
                let count = schema.axes[*axis].count.interval(schema, range_of);
                let count = Interval { low: count.low.max(0), high: count.high.max(0) };
                Operator::Multiply.on_intervals(count, inner.interval(schema, range_of))
            }
        }
    }
}

impl Variable {
    pub fn alphabet(&self) -> Option<&[u8]> {
        if let Domain::Character { alphabet, .. } = &self.domain { Some(alphabet) } else { None }
    }

    pub fn is_a_number(&self) -> bool {
        !matches!(self.domain, Domain::Character { .. } | Domain::Word(_))
    }

    pub fn decimals(&self) -> u32 {
        if let Domain::Real { decimals, .. } = self.domain { decimals } else { 0 }
    }

    /// The value that stands for 1.
    pub fn unit(&self) -> i128 {
        10_i128.pow(self.decimals())
    }

    pub fn allows(&self, value: i64) -> bool {
        match &self.domain {
            Domain::Parity(remainder) => value.rem_euclid(2) == *remainder,
            Domain::Among(numbers) => numbers.binary_search(&value).is_ok(),
            _ => true,
        }
    }

    /// The value of its domain within `range` that is nearest to `wanted`.
    pub fn nearest(&self, wanted: i128, range: Interval) -> Option<i64> {
        let wanted = range.clamp(wanted);
        let is_legal = |value: &i64| range.contains((*value).into()) && self.allows(*value);
        match &self.domain {
            Domain::Among(numbers) => {
                numbers.iter().copied().filter(is_legal).min_by_key(|&number| wanted.abs_diff(number.into()))
            }
            _ => [wanted, wanted + 1, wanted - 1]
                .into_iter()
                .filter_map(|value| value.try_into().ok())
                .find(is_legal),
        }
    }

    /// Also what stands in for a value that is absent.
    pub fn simplest(&self) -> i64 {
        self.nearest(0, self.range).unwrap_or_default()
    }
}

impl Guard {
    pub fn admits(self, line: i64) -> bool {
        self.lines >> line & 1 == 1
    }
}

impl Test {
    /// The variables of a comparison, each once, in order.
    pub fn compared(&self, schema: &Schema) -> Vec<VariableId> {
        let both = |left: &Expr, right: &Expr| [left.variables(schema), right.variables(schema)].concat();
        let mut ids = match self {
            Self::AtMost(left, right) => both(left, right),
            Self::Differ(pairs) => pairs.iter().flat_map(|(left, right)| both(left, right)).collect(),
            _ => Vec::new(),
        };
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    pub fn has_a_sum(&self) -> bool {
        match self {
            Self::AtMost(left, right) => left.has_a_sum() || right.has_a_sum(),
            Self::Differ(pairs) => pairs.iter().any(|(left, right)| left.has_a_sum() || right.has_a_sum()),
            _ => false,
        }
    }

    /// What a border or a fixed cell may hold.
    pub fn forced(&self) -> &[i64] {
        match self {
            Self::Border { character, .. } => std::slice::from_ref(character),
            Self::Fixed { characters, .. } => characters,
            _ => &[],
        }
    }
}
