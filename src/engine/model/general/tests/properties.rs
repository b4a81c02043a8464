//! Formats and inputs damaged at random, from a fixed seed.

use super::*;
use crate::engine::model::general::laws::{check_format, check_reading};
use crate::engine::random::Random;

/// One to three words dropped, doubled or replaced, or a line taken from elsewhere.
fn damaged(text: &str, others: &[&str], random: &mut Random) -> String {
    const WORDS: [&str; 16] = [
        "0 ",
        "1 ",
        "-1 ",
        "2 ",
        "n ",
        "10^18 ",
        "9223372036854775807 ",
        "0.5 ",
        "\n",
        "< ",
        "sum ",
        "\"",
        "[",
        "é",
        "* ",
        "",
    ];
    let mut words: Vec<_> = text.split_inclusive([' ', '\n', '[', ']']).collect();
    for _ in 0..random.within(1..=3) {
        let (at, other) = (random.below(words.len()), random.pick(others));
        match random.below(5) {
            0 => words[at] = random.pick(&WORDS),
            1 => words[at] = random.pick(&words),
            2 => words.insert(at, random.pick(&WORDS)),
            3 => words[at] = random.pick(&other.split_inclusive([' ', '\n']).collect::<Vec<_>>()),
            _ => words.push(random.pick(&other.split_inclusive('\n').collect::<Vec<_>>())),
        }
    }
    words.concat()
}

fn damage_formats(seed: u64, rounds: usize) {
    let (exercises, mut random) = (exercises(), Random::new(seed, 0));
    let texts: Vec<_> = exercises.iter().map(|exercise| exercise.model.text()).collect();
    let all = exercises.iter().cycle().take(rounds);
    let accepted =
        all.filter(|it| check_format(&damaged(it.model.text(), &texts, &mut random), it.sample.as_bytes()));
    assert!((rounds / 20..rounds * 9 / 10).contains(&accepted.count()));
}

#[test]
fn a_damaged_format_is_refused_or_works() {
    damage_formats(1, 700);
}

#[test]
#[ignore = "long"]
fn many_more_damaged_formats_are_refused_or_work() {
    damage_formats(2, 6000);
}

#[test]
fn a_damaged_input_is_refused_or_reads_as_itself() {
    let (exercises, mut random) = (exercises(), Random::new(1, 0));
    let samples: Vec<_> = exercises.iter().map(|exercise| &*exercise.sample).collect();
    for Exercise { model, sample, .. } in exercises.iter().cycle().take(4000) {
        check_reading(model, damaged(sample, &samples, &mut random).as_bytes());
    }
}
