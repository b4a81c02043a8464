//! The phrasebooks, held to messages as the tools word them.

use regex_lite::Regex;

use super::compiler::ERRORS;
use super::place::{Phrasebook, grouped, look_up};
use super::sanitizer::FAULTS;
use super::traceback::QUESTIONS;
use super::warnings::WARNINGS;

#[test]
fn both_languages_quote_the_same_groups_and_the_pattern_has_them() {
    for (pattern, en, fr) in [ERRORS, FAULTS, QUESTIONS, WARNINGS].concat() {
        let groups = Regex::new(pattern).unwrap().captures_len() - 1;
        let [en, fr] = [en, fr].map(|sentence| {
            let mut quoted: Vec<usize> =
                sentence.split('$').skip(1).map(|rest| rest[..1].parse().unwrap()).collect();
            quoted.sort_unstable();
            quoted
        });
        assert!(en == fr && en.iter().all(|number| (1..=groups).contains(number)), "{pattern}");
    }
}

#[test]
fn a_message_gets_its_own_sentence() {
    #[rustfmt::skip]
    let messages: &[(&Phrasebook, &str, &str)] = &[
        (ERRORS, "'cout' was not declared in this scope; did you mean 'std::cout'?", "`cout` is unknown here: its `#include`"),
        (ERRORS, "'totl' was not declared in this scope; did you mean 'total'?", "`totl` is not declared here, but `total` is"),
        (ERRORS, "use of undeclared identifier 'k'", "`k` is unknown"),
        (ERRORS, "  symbol:   variable k", "`k` is unknown"),
        (ERRORS, "undefined: k", "`k` is unknown"),
        (ERRORS, "declared and not used: k", "`k` is never used"),
        (ERRORS, "expected ',' or ';' before 'int'", "a `;` is missing"),
        (ERRORS, "SyntaxError: '(' was never closed", "this `(` is never closed"),
        (ERRORS, "SyntaxError: invalid character '“' (U+201C)", "curly quote"),
        (ERRORS, "reference to 'count' is ambiguous", "`count` is already taken"),
        (FAULTS, "a.c:4:9: runtime error: signed integer overflow: 2147483647 + 1 cannot be represented in type 'int'", "`2147483647 + 1` is too large for the type `int`"),
        (FAULTS, "runtime error: execution reached the end of a value-returning function without returning a value", "without a `return`"),
        (FAULTS, "Error: attempt to access an element in an empty container.", "that is empty"),
        (FAULTS, "AddressSanitizer: global-buffer-overflow\n0x1 is located 0 bytes to the right of global variable 'dist'", "outside the array `dist`"),
        (WARNINGS, "suggest parentheses around assignment used as truth value", "`==` compares"),
        (WARNINGS, "format '%d' expects argument of type 'int*', but argument 2 has type 'int'", "`%d` needs a value of type `int*`"),
        (QUESTIONS, "IndexError: pop from empty list", "nothing left"),
        (QUESTIONS, "IndexError: list index out of range", "this index"),
    ];
    for (book, message, words) in messages {
        let sentence = look_up(book, message).map(|text| text.en.into_owned());
        assert!(
            sentence.as_ref().is_some_and(|sentence| sentence.contains(words)),
            "{message}: {sentence:?}"
        );
    }
}

#[test]
fn a_warning_of_style_is_not_told() {
    for warning in [
        "unused variable 'k'",
        "comparison of integer expressions of different signedness: 'int' and 'size_t'",
        "ignoring return value of 'int scanf(const char*, ...)'",
        "suggest parentheses around '&&' within '||'",
    ] {
        assert_eq!(look_up(WARNINGS, warning), None, "{warning}");
    }
}

#[test]
fn thousands_are_set_apart() {
    assert_eq!(
        [0, 999, 2300, 1_000_000].map(|number| grouped(number).en),
        ["0", "999", "2,300", "1,000,000"]
    );
}
