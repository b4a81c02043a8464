//! What two outputs say about the kind of answer that an exercise has.

use crate::text::Text;

/// For real answers, where no format gives one.
pub const TOLERANCE: f64 = 1e-6;

pub fn has_reals(answer: &str) -> bool {
    let is_real = |word: &str| word.contains('.') && word.parse::<f64>().is_ok();
    answer.split_ascii_whitespace().any(is_real)
}

/// Points to `--checker`, if `got` looks like another right answer rather than a wrong value.
pub fn several_may_be_right(expected: &str, got: &str) -> Option<Text> {
    let [expected_words, got_words] =
        [expected, got].map(|output| output.split_ascii_whitespace().collect::<Vec<_>>());
    if expected_words == got_words || expected_words.len() != got_words.len() {
        return None;
    }
    let sorted = |output: &str| {
        let mut words: Vec<String> = output.split_ascii_whitespace().map(str::to_owned).collect();
        words.sort();
        words
    };
    let has_a_list = expected.lines().any(|line| line.split_ascii_whitespace().nth(1).is_some());
    let is_another_word = |(expected, got): (&&str, &&str)| {
        let is_verdict = ["yes", "no", "oui", "non"].iter().any(|word| word.eq_ignore_ascii_case(expected));
        expected != got && expected.len() == got.len() && expected.parse::<f64>().is_err() && !is_verdict
    };
    let likeness = if sorted(expected) == sorted(got) {
        Text::new(
            "Both outputs hold the same values, in another order.",
            "Les deux sorties ont les mêmes valeurs, dans un autre ordre.",
        )
    } else if has_a_list || expected_words.iter().zip(&got_words).any(is_another_word) {
        Text::new("Both outputs have the same shape.", "Les deux sorties ont la même forme.")
    } else {
        return None;
    };
    Some(text!(
        "{likeness} If the exercise accepts several answers, yours may be right too: pass `--checker PROGRAM` to judge them.",
        "{likeness} Si l'exercice accepte plusieurs réponses, la vôtre est peut-être juste aussi : passez `--checker PROGRAMME` pour en juger.",
        likeness = likeness
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn routes_and_orders_point_to_a_checker_but_totals_do_not() {
        for (expected, got, points) in [
            ("3\n1 2 4\n", "3\n1 3 4\n", true),
            ("1\n2\n", "2\n1\n", true),
            ("YES\nRRD\n", "YES\nDRR\n", true),
            ("12\n", "13\n", false),
            ("Yes\n", "YES\n", false),
            ("3\n1 2 4\n", "4\n1 2 3 4\n", false),
        ] {
            assert_eq!(several_may_be_right(expected, got).is_some(), points, "{expected} and {got}");
        }
    }
}
