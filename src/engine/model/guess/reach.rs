//! How far a guess ventures from the samples, and how far each property is believed.

/// From the narrowest. Each one allows all that the earlier ones do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// The samples' own least and greatest values.
    Seen,
    /// Those, rounded. This is the guess that is shown.
    Likely,
    /// Counts and values from 1, without the properties that are probably chance.
    Smaller,
    /// Values as large as exercises usually have them, and counts in the dozens.
    Larger,
    /// Counts as large as exercises usually have them.
    Largest,
    /// Only the properties that the samples leave in little doubt.
    Loose,
}

impl Reach {
    pub const ALL: [Self; 6] =
        [Self::Seen, Self::Likely, Self::Smaller, Self::Larger, Self::Largest, Self::Loose];

    pub fn narrower(self) -> Option<Self> {
        Some(Self::ALL[(self as usize).checked_sub(1)?])
    }

    /// The last reach with a property that all samples have, or `None` if that means nothing.
    ///
    /// `prior` is the odds that an exercise promises it, and `chance` how often samples have it by accident.
    pub fn of_property(prior: f64, chance: f64) -> Option<Self> {
        match prior / chance {
            ..0.22 => None,
            ..0.7 => Some(Self::Likely),
            ..2.0 => Some(Self::Largest),
            _ => Some(Self::Loose),
        }
    }
}

/// The next power of ten, for a number that comes close to it. A long run of nines shows that it is left out.
pub fn rounded_up(seen: i64) -> i64 {
    let power = (2..=18).map(|exponent| 10_i64.pow(exponent)).find(|&power| power >= seen);
    power.filter(|&power| seen > power / 2 && (seen < 1000 || seen != power - 1)).unwrap_or(seen)
}

/// Whether a sample that goes this far was probably made to show the exercise's limit.
pub fn looks_like_a_limit(seen: i64) -> bool {
    let rounded = rounded_up(seen);
    let unit = 10_i64.pow(rounded.max(1).ilog10());
    match rounded / unit {
        1 => rounded == unit && unit >= 100_000 && seen >= unit / 10 * 9,
        9 => unit >= 10_000 && seen == 10 * (unit - 1) + 9,
        2 | 3 | 5 => rounded % unit == 0 && unit >= 1000,
        _ => false,
    }
}

/// As a statement would write it: `2*10^5` rather than `200000`.
pub fn written(number: i64) -> String {
    let (sign, size) = (if number < 0 { "-" } else { "" }, number.unsigned_abs());
    let exponent = size.max(1).ilog10();
    match (size / 10_u64.pow(exponent), size % 10_u64.pow(exponent)) {
        (1, 0) if exponent >= 4 => format!("{sign}10^{exponent}"),
        (digit, 0) if exponent >= 5 => format!("{sign}{digit}*10^{exponent}"),
        _ => number.to_string(),
    }
}
