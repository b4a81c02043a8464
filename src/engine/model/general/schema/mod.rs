//! A format once understood: its axes, variables, layout and rules.
//!
//! An *axis* is one way in which an input repeats: the items of a list, the turns of a repeat, the rows of a
//! grid, the cells of a row, the letters of a word. Axes nest, and those with the same count in the same place
//! are one, so that dropping an item drops it from every list that has it. A *variable* has one value for each
//! item of its axis.

mod ranges;
mod rule;
mod variable;

pub use rule::{Cell, Graph, Rule, Test};
pub use variable::{Budget, Domain, Guard, Purpose, Variable};

pub use super::expr::{AxisId, VariableId};
use super::expr::{Expr, Operator};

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
