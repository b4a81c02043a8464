//! A name of the layout: what it holds, where it is present, and what bounds it.

use crate::engine::model::general::expr::{AxisId, Expr, Interval, VariableId};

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

/// Under `one of:`, the lines on which a variable or a list is present.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guard {
    /// The variable whose value is the index of the line.
    pub tag: VariableId,
    /// A bit for each line.
    pub lines: u64,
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
