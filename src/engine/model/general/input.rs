//! An input as columns of numbers, and the value of an expression at one of its items.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use super::expr::Expr;
use super::schema::{AxisId, Guard, ROOT, Schema, Variable, VariableId};
use crate::engine::model::Complexity;
use crate::solvers::grid::Size;

#[derive(Clone, Debug)]
pub struct Input<'a> {
    pub schema: &'a Schema,
    /// For each variable, its value at each item of its axis, in reading order.
    pub columns: Vec<Vec<i64>>,
    /// For each axis, where the items that belong to each item of its parent end.
    pub ends: Vec<Vec<usize>>,
}

/// One item of an axis, counted through the whole input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct At {
    pub axis: AxisId,
    pub index: usize,
}

impl At {
    pub const ROOT: Self = Self { axis: ROOT, index: 0 };
}

impl<'a> Input<'a> {
    pub fn empty(schema: &'a Schema) -> Self {
        let mut ends = vec![Vec::new(); schema.axes.len()];
        ends[ROOT].push(1);
        Self { schema, columns: vec![Vec::new(); schema.variables.len()], ends }
    }

    pub fn item_count(&self, axis: AxisId) -> usize {
        self.ends[axis].last().copied().unwrap_or(0)
    }

    pub fn items(&self, axis: AxisId) -> impl Iterator<Item = At> + use<> {
        (0..self.item_count(axis)).map(move |index| At { axis, index })
    }

    /// Where the items of `axis` that belong to an item of its parent begin.
    pub fn start(&self, axis: AxisId, parent: usize) -> usize {
        parent.checked_sub(1).map_or(0, |previous| self.ends[axis][previous])
    }

    /// The items of `axis` that lie within `outer`, however deep.
    pub fn span(&self, axis: AxisId, outer: At) -> Range<usize> {
        if axis == outer.axis {
            return outer.index..outer.index + 1;
        }
        let parents = self.span(self.schema.parent(axis), outer);
        self.start(axis, parents.start)..self.start(axis, parents.end)
    }

    /// The item of `axis` within which `at` lies.
    pub fn enclosing(&self, mut at: At, axis: AxisId) -> At {
        while at.axis > axis {
            let index = self.ends[at.axis].partition_point(|&end| end <= at.index);
            at = At { axis: self.schema.parent(at.axis), index };
        }
        at
    }

    /// A variable's values within `outer`.
    pub fn values(&self, id: VariableId, outer: At) -> &[i64] {
        &self.columns[id][self.span(self.schema.variables[id].axis, outer)]
    }

    /// The size of the grid that `owner` holds. A word is a grid of one row.
    pub fn grid_size(&self, id: VariableId, owner: At) -> Size {
        let axis = self.schema.variables[id].axis;
        let height = self.span(self.schema.parent(axis), owner).len();
        Size::new(self.span(axis, owner).len().checked_div(height).unwrap_or(0), height)
    }

    /// `None` if it is absent, or not yet known.
    pub fn value(&self, id: VariableId, at: At) -> Option<i64> {
        let variable = &self.schema.variables[id];
        let index = self.enclosing(at, variable.axis).index;
        self.columns[id].get(index).copied().filter(|_| self.is_present(variable.guard, index))
    }

    pub fn is_present(&self, guard: Option<Guard>, index: usize) -> bool {
        guard.is_none_or(|guard| self.columns[guard.tag].get(index).is_some_and(|&line| guard.admits(line)))
    }

    /// How many items of `axis` an item of its parent should hold. `None` if that is negative or unknown.
    pub fn count(&self, axis: AxisId, parent: usize) -> Option<usize> {
        let described = &self.schema.axes[axis];
        if !self.is_present(described.guard, parent) {
            return Some(0);
        }
        self.evaluate(&described.count, At { axis: described.parent, index: parent })?.try_into().ok()
    }

    pub fn evaluate(&self, expr: &Expr, at: At) -> Option<i128> {
        Evaluator::new(self).evaluate(expr, at)
    }

    /// Keeps the items of `axis` that `is_kept`, with all that they hold. Counts are left as they were.
    pub fn retain(&mut self, axis: AxisId, is_kept: &[bool]) {
        let schema = self.schema;
        for child in schema.children(axis) {
            let lengths = (0..is_kept.len()).map(|index| self.span(child, At { axis, index }).len());
            let inherited =
                lengths.zip(is_kept).flat_map(|(length, &is_kept)| std::iter::repeat_n(is_kept, length));
            self.retain(child, &inherited.collect::<Vec<_>>());
            keep_only(&mut self.ends[child], is_kept);
        }
        schema.variables_of(axis).for_each(|id| keep_only(&mut self.columns[id], is_kept));
        let (mut start, mut kept) = (0, 0);
        for end in &mut self.ends[axis] {
            kept += is_kept[start..*end].iter().filter(|&&is_kept| is_kept).count();
            start = std::mem::replace(end, kept);
        }
    }

    /// What a variable that numbers the turns of `axis` holds.
    pub fn turns(&self, axis: AxisId) -> Vec<i64> {
        self.items(self.schema.parent(axis))
            .flat_map(|parent| 1..=self.span(axis, parent).len() as i64)
            .collect()
    }

    /// The largest count that is not fixed, and at least 1.
    pub fn size(&self) -> usize {
        let counts = self.schema.sizes().flat_map(|id| &self.columns[id]);
        counts.fold(1, |size, &count| size.max(count.try_into().unwrap_or(0)))
    }

    /// How many values it writes, as far as its counts and tags are known.
    pub fn value_count(&self) -> usize {
        let written = self.schema.variables.iter().filter(|variable| variable.is_written);
        let count = |variable: &Variable| match variable.guard {
            Some(guard) => self.columns[guard.tag].iter().filter(|&&line| guard.admits(line)).count(),
            None => self.item_count(variable.axis),
        };
        written.map(count).sum()
    }

    /// Fewer values are simpler, then smaller ones, then those that put the small ones first.
    pub fn complexity(&self) -> Complexity {
        const ORDERED: usize = 1000;
        let (mut total, mut details) = (0_u128, vec![0, 0]);
        for (variable, column) in self.schema.variables.iter().zip(&self.columns) {
            let present =
                column.iter().enumerate().filter(|&(index, _)| self.is_present(variable.guard, index));
            for (_, &value) in present {
                let weight = weight(value, variable.decimals());
                total += u128::from(weight);
                details.extend((details.len() < ORDERED).then_some(weight));
            }
        }
        details[..2].copy_from_slice(&[(total >> 64) as u64, total as u64]);
        Complexity { items: self.value_count(), details }
    }
}

/// 0, 1, -1, 2… and any whole number before any fraction.
fn weight(mut value: i64, mut decimals: u32) -> u64 {
    while decimals > 0 && value % 10 == 0 {
        (value, decimals) = (value / 10, decimals - 1);
    }
    let magnitude = value.unsigned_abs().saturating_mul(2) - u64::from(value > 0);
    magnitude.saturating_add(u64::from(decimals) << 56)
}

fn keep_only<T>(values: &mut Vec<T>, is_kept: &[bool]) {
    let mut is_kept = is_kept.iter();
    values.retain(|_| is_kept.next() == Some(&true));
}

/// Remembers its sums, so that a rule such as `k <= sum a` costs no more than reading the input.
pub struct Evaluator<'i, 'a> {
    pub input: &'i Input<'a>,
    /// Stands for a variable's value, while one is being chosen.
    pub trial: Option<(VariableId, i64)>,
    sums: RefCell<HashMap<(*const Expr, usize), i128>>,
}

impl<'i, 'a> Evaluator<'i, 'a> {
    pub fn new(input: &'i Input<'a>) -> Self {
        Self { input, trial: None, sums: RefCell::default() }
    }

    /// `None` if one of its variables is absent.
    pub fn evaluate(&self, expr: &Expr, at: At) -> Option<i128> {
        Some(match expr {
            Expr::Number(number) => *number,
            Expr::Variable(id) => match self.trial {
                Some((tried, value)) if tried == *id => value.into(),
                _ => self.input.value(*id, at)?.into(),
            },
            Expr::Binary(operator, left, right) => {
                operator.apply(self.evaluate(left, at)?, self.evaluate(right, at)?)
            }
            Expr::Abs(inner) => self.evaluate(inner, at)?.saturating_abs(),
            &Expr::Sum(axis, ref term) => {
                let parent = self.input.enclosing(at, self.input.schema.parent(axis));
                let key = (std::ptr::from_ref(expr), parent.index);
                if let Some(&sum) = self.sums.borrow().get(&key) {
                    return Some(sum);
                }
                let terms =
                    self.input.span(axis, parent).filter_map(|index| self.evaluate(term, At { axis, index }));
                let sum = terms.fold(0, i128::saturating_add);
                self.sums.borrow_mut().insert(key, sum);
                sum
            }
        })
    }
}
