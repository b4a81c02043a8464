//! Comparing outputs that hold real numbers.

use super::Rejection;
use crate::text::{Text, printable};

/// Why `got` is wrong, if it is. Outputs are compared word by word, and a number may be off by `tolerance`,
/// absolutely or relatively. Two integers must still be equal.
pub fn rejection(expected: &str, got: &[u8], tolerance: f64) -> Option<Rejection> {
    let got = String::from_utf8_lossy(got);
    let mut got = got.split_ascii_whitespace();
    for expected in expected.split_ascii_whitespace() {
        let reason = match got.next() {
            Some(got) if got == expected => continue,
            Some(got) => match reals(expected, got) {
                Some((right, given)) if (right - given).abs() <= tolerance * right.abs().max(1.0) => continue,
                numbers => numbers.map(|_| too_far(expected, got, tolerance)),
            },
            None => None,
        };
        return Some(Rejection { reason });
    }
    got.next().map(|_| Rejection { reason: None })
}

fn reals(one: &str, other: &str) -> Option<(f64, f64)> {
    let is_whole = |word: &str| !word.contains(['.', 'e', 'E']);
    let real = |word: &str| word.parse().ok().filter(|real: &f64| real.is_finite());
    let both = real(one).zip(real(other))?;
    // `-0` is how C prints a tiny negative number.
    (!is_whole(one) || !is_whole(other) || both == (0.0, 0.0)).then_some(both)
}

fn too_far(expected: &str, got: &str, tolerance: f64) -> Text {
    let [expected, got] = [expected, got].map(|word| printable(&word.chars().take(30).collect::<String>()));
    text!(
        "{got} is not within {tolerance:e} of {expected}",
        "{got} s'écarte de {expected} de plus de {tolerance:e}"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_numbers_may_be_off_absolutely_or_relatively() {
        for (expected, got, is_right) in [
            ("0.3333333333", "0.333333\r\n", true),
            ("0.3333333333", "0.3333", false),
            ("2000000.0", "2.000001e+06", true),
            ("3", "3.0000001", true),
            ("0", "-0", true),
            ("2000000", "2000001", false),
            ("area 1.5", "area 1.50", true),
            ("area 1.5", "Area 1.5", false),
            ("1.5", "nan", false),
            ("1.5", "1.5 2", false),
            ("1.5 2", "1.5", false),
        ] {
            assert_eq!(rejection(expected, got.as_bytes(), 1e-6).is_none(), is_right, "{expected} and {got}");
        }
        let reason = rejection("1.0 2.5", b"1 2.6", 1e-3).unwrap().reason.unwrap();
        assert_eq!(reason.en, "2.6 is not within 1e-3 of 2.5");
    }
}
