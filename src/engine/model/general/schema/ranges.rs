//! What an expression depends on, and the values that it can take. A sum needs the schema for both, since its
//! axis has a count.

use super::{Schema, Test};
use crate::engine::model::general::expr::{Expr, Interval, Operator, VariableId};

impl Schema {
    pub fn range_of(&self, expr: &Expr) -> Interval {
        expr.interval(self, &|id| self.variables[id].range)
    }
}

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
}
