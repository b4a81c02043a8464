//! What a legal input must satisfy, besides its layout.

use crate::engine::model::general::expr::{AxisId, Expr, VariableId};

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

impl Test {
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
