//! The arithmetic of bounds and counts, on numbers and on intervals. It saturates rather than overflows.

pub type AxisId = usize;
/// Variables are numbered in reading order, which is also the order in which they are generated.
pub type VariableId = usize;

/// Always an integer: a real number is counted in units of its last decimal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Number(i128),
    Variable(VariableId),
    Binary(Operator, Box<Expr>, Box<Expr>),
    Abs(Box<Expr>),
    /// Over the items of one list or repeat.
    Sum(AxisId, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    /// By a positive constant, rounding down.
    Divide,
    /// Either the exponent is a constant, or the base is a positive one.
    Power,
    Min,
    Max,
}

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

impl Operator {
    pub fn apply(self, left: i128, right: i128) -> i128 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide => left.div_euclid(right.max(1)),
            Self::Power => left.saturating_pow(right.clamp(0, 200 + (right & 1)) as u32),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }

    pub fn on_intervals(self, left: Interval, right: Interval) -> Interval {
        let corners =
            [(left.low, right.low), (left.low, right.high), (left.high, right.low), (left.high, right.high)];
        let [first, others @ ..] = corners.map(|(left, right)| self.apply(left, right));
        let hull = others.into_iter().fold(Interval::point(first), Interval::including);
        // An even power is least at 0, not at an end.
        if self == Self::Power && left.contains(0) { hull.including(0) } else { hull }
    }
}

impl Expr {
    /// Constants are folded, and `x + 1 - 2` becomes `x + -1`.
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        match (operator, left, right) {
            (_, Self::Number(left), Self::Number(right)) => Self::Number(operator.apply(left, right)),
            (Operator::Add, other, Self::Number(gap)) | (Operator::Add, Self::Number(gap), other) => {
                other.plus(gap)
            }
            (Operator::Subtract, other, Self::Number(gap)) => other.plus(gap.saturating_neg()),
            (Operator::Multiply, other, Self::Number(1)) => other,
            (_, left, right) => Self::Binary(operator, left.into(), right.into()),
        }
    }

    pub fn plus(self, gap: i128) -> Self {
        let (rest, offset) = self.split_offset();
        match (rest, offset.saturating_add(gap)) {
            (Self::Number(number), offset) => Self::Number(number.saturating_add(offset)),
            (rest, 0) => rest.clone(),
            (rest, offset) => Self::Binary(Operator::Add, rest.clone().into(), Self::Number(offset).into()),
        }
    }

    pub fn minus(self, other: Self) -> Self {
        Self::binary(Operator::Subtract, self, other)
    }

    pub fn times(self, other: Self) -> Self {
        Self::binary(Operator::Multiply, self, other)
    }

    pub fn negated(self) -> Self {
        Self::Number(0).minus(self)
    }

    /// `x + 3` as `x` and 3.
    pub fn split_offset(&self) -> (&Self, i128) {
        match self {
            Self::Binary(Operator::Add, rest, offset) => {
                offset.as_number().map_or((self, 0), |offset| (rest, offset))
            }
            _ => (self, 0),
        }
    }

    pub fn as_number(&self) -> Option<i128> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn as_variable(&self) -> Option<VariableId> {
        if let Self::Variable(id) = self { Some(*id) } else { None }
    }

    pub fn has_a_sum(&self) -> bool {
        match self {
            Self::Number(_) | Self::Variable(_) => false,
            Self::Binary(_, left, right) => left.has_a_sum() || right.has_a_sum(),
            Self::Abs(inner) => inner.has_a_sum(),
            Self::Sum(..) => true,
        }
    }
}

impl Interval {
    pub fn new(low: i128, high: i128) -> Option<Self> {
        (low <= high).then_some(Self { low, high })
    }

    pub fn point(value: i128) -> Self {
        Self { low: value, high: value }
    }

    pub fn including(self, value: i128) -> Self {
        Self { low: self.low.min(value), high: self.high.max(value) }
    }

    pub fn contains(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    pub fn clamp(self, value: i128) -> i128 {
        value.clamp(self.low, self.high)
    }

    /// The value nearest to 0.
    pub fn simplest(self) -> i128 {
        self.clamp(0)
    }

    pub fn width(self) -> i128 {
        self.high - self.low
    }

    /// Cuts from each end the longest stretch that `is_ruled_out`, by bisection.
    pub fn shaved(self, is_ruled_out: impl Fn(Self) -> bool) -> Option<Self> {
        if is_ruled_out(self) {
            return None;
        }
        let first_kept = |end: i128, other_end: i128| {
            let (mut out, mut kept) = (end, other_end);
            if !is_ruled_out(Self::point(end)) {
                return end;
            }
            while out.abs_diff(kept) > 1 {
                let middle = out + (kept - out) / 2;
                if is_ruled_out(Self::point(end).including(middle)) { out = middle } else { kept = middle }
            }
            kept
        };
        Self::new(first_kept(self.low, self.high), first_kept(self.high, self.low))
    }
}
