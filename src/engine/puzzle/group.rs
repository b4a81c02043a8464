//! The groups that share out a puzzle's points.

use std::ops::RangeInclusive;

use crate::solvers::input::Format;
use crate::text::Text;

/// Points won on the inputs within some limits.
#[derive(Clone, Debug)]
pub struct Group {
    pub points: u32,
    /// Narrower ranges for numbers of the input, by name. Empty for a group without further limits.
    pub limits: Vec<(String, RangeInclusive<i64>)>,
}

impl Group {
    pub fn new(points: u32, limits: &[(&str, RangeInclusive<i64>)]) -> Self {
        Self {
            points,
            limits: limits.iter().map(|(name, range)| (name.to_string(), range.clone())).collect(),
        }
    }

    /// 50 points for sides up to 10, and 50 for the rest.
    pub fn small_and_large(format: &Format) -> Vec<Self> {
        let sizes = format.fields().filter(|field| field.is_size());
        let limits = sizes.map(|field| (field.name.clone(), *field.legal.start()..=10)).collect();
        vec![Self { points: 50, limits }, Self::new(50, &[])]
    }

    /// As in "S = 1, N ≤ 60".
    pub fn described(&self) -> Text {
        if self.limits.is_empty() {
            return Text::new("no further limit", "sans autre limite");
        }
        let limits = self.limits.iter().map(|(name, range)| match (range.start(), range.end()) {
            (least, most) if least == most => format!("{name} = {most}"),
            // Such a lower bound is nearly always the puzzle's own.
            (0..=4, most) => format!("{name} ≤ {most}"),
            (least, most) => format!("{least} ≤ {name} ≤ {most}"),
        });
        Text::same(limits.collect::<Vec<_>>().join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_negative_lower_bound_is_told() {
        let group = Group::new(50, &[("N", 1..=60), ("a", -10..=10)]);
        assert_eq!(group.described().en, "N ≤ 60, -10 ≤ a ≤ 10");
    }
}
