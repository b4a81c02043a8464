//! What the rules leave of a variable's range at each item, given the variables before it.

use crate::engine::model::general::expr::{Expr, Interval};
use crate::engine::model::general::input::{At, Evaluator, Input};
use crate::engine::model::general::schema::{Budget, Purpose, Test, Variable, VariableId};
use crate::engine::model::general::validate::comparison_holds;

/// What its plain bounds leave of a variable's range.
pub fn bounded_range(evaluator: &Evaluator, variable: &Variable, at: At) -> Option<Interval> {
    let value = |bound| evaluator.evaluate(bound, at);
    let low = variable.lower_bounds.iter().filter_map(value).fold(variable.range.low, i128::max);
    Interval::new(low, variable.upper_bounds.iter().filter_map(value).fold(variable.range.high, i128::min))
}

/// Asked about the items of one variable in order: [`Self::range`], then [`Self::commit`].
pub struct Chooser<'i, 'a> {
    evaluator: Evaluator<'i, 'a>,
    id: VariableId,
    variable: &'a Variable,
    /// Whether to leave the counts after this one room to be as large.
    pub is_balanced: bool,
    /// Whether the first items may take all of a budget.
    pub is_greedy: bool,
    budgets: Vec<BudgetState>,
}

#[derive(Clone, Copy, Default)]
struct BudgetState {
    /// Where the items that share it end.
    end: usize,
    /// What is left once each of them has its least.
    slack: i128,
}

impl<'i, 'a> Chooser<'i, 'a> {
    pub fn new(input: &'i Input<'a>, id: VariableId) -> Self {
        let variable = &input.schema.variables[id];
        let budgets = vec![BudgetState::default(); variable.budgets.len()];
        Self { evaluator: Evaluator::new(input), id, variable, is_balanced: false, is_greedy: true, budgets }
    }

    /// `None` if nothing is left.
    pub fn range(&mut self, at: At) -> Option<Interval> {
        let (schema, variable) = (self.evaluator.input.schema, self.variable);
        let range = bounded_range(&self.evaluator, variable, at)?;
        if variable.comparisons.is_empty() && variable.budgets.is_empty() {
            return Some(range);
        }
        let allowances: Vec<_> = (0..variable.budgets.len()).map(|index| self.allowance(index, at)).collect();
        let is_ruled_out = |trial: Interval, is_balanced: bool| {
            let estimate = |expr| self.estimate(expr, at, trial, is_balanced);
            let fails = |&rule: &usize| match &schema.rules[rule].test {
                Test::AtMost(left, right) => estimate(left).low > estimate(right).high,
                _ => false,
            };
            let overspends = |(budget, &most): (&'a Budget, &i128)| estimate(&budget.term).low > most;
            variable.comparisons.iter().any(fails) || variable.budgets.iter().zip(&allowances).any(overspends)
        };
        let range = range.shaved(|trial| is_ruled_out(trial, false))?;
        let balanced = if self.is_balanced { range.shaved(|trial| is_ruled_out(trial, true)) } else { None };
        Some(balanced.map_or(range, |balanced| Interval { high: balanced.high, ..range }))
    }

    /// Whether a value of the range meets the rules that leave holes in it, such as `u != v`.
    pub fn accepts(&mut self, at: At, value: i64) -> bool {
        self.evaluator.trial = Some((self.id, value));
        let rules = &self.evaluator.input.schema.rules;
        // A sum may still lack its items, and the others hold until all their variables are known.
        let holds = |&rule: &usize| {
            rules[rule].test.has_a_sum() || comparison_holds(&self.evaluator, &rules[rule].test, at)
        };
        self.variable.comparisons.iter().all(holds)
    }

    pub fn commit(&mut self, at: At, value: i64) {
        for (index, budget) in self.variable.budgets.iter().enumerate() {
            let spent = self.estimate(&budget.term, at, Interval::point(value.into()), false).low;
            let extra = spent.saturating_sub(self.least(budget, at));
            self.budgets[index].slack = self.budgets[index].slack.saturating_sub(extra);
        }
    }

    /// The most that a budget's term may be at this item.
    fn allowance(&mut self, index: usize, at: At) -> i128 {
        let (input, budget) = (self.evaluator.input, &self.variable.budgets[index]);
        if at.index >= self.budgets[index].end {
            let items = input.span(at.axis, input.enclosing(at, budget.within));
            let present = items.clone().filter(|&index| input.is_present(self.variable.guard, index));
            let reserved =
                present.map(|index| self.least(budget, At { index, ..at })).fold(0, i128::saturating_add);
            let limit = self.estimate(&budget.limit, at, self.variable.range, false).high;
            self.budgets[index] = BudgetState { end: items.end, slack: limit.saturating_sub(reserved) };
        }
        let BudgetState { end, slack } = self.budgets[index];
        let sharers = if budget.can_be_shared && !self.is_greedy { end - at.index } else { 1 };
        self.least(budget, at).saturating_add(slack / sharers as i128)
    }

    fn least(&self, budget: &Budget, at: At) -> i128 {
        let range = bounded_range(&self.evaluator, self.variable, at).unwrap_or(self.variable.range);
        self.estimate(&budget.term, at, range, false).low
    }

    /// With the variable anywhere in `trial`, and those still unknown anywhere in their range.
    fn estimate(&self, expr: &Expr, at: At, trial: Interval, is_balanced: bool) -> Interval {
        let (input, schema) = (self.evaluator.input, self.evaluator.input.schema);
        expr.interval(schema, &|id| {
            let Variable { axis, range, purpose, .. } = schema.variables[id];
            if id == self.id {
                trial
            } else if id < self.id && schema.encloses(axis, at.axis) {
                input.value(id, at).map_or(range, |value| Interval::point(value.into()))
            } else if is_balanced && purpose == Purpose::Count && axis == at.axis {
                Interval { low: range.clamp(trial.low), high: range.clamp(trial.high) }
            } else {
                range
            }
        })
    }
}
