//! Partial credit: the weighted share of a group's cases passed, beyond what a constant answer passes.
//!
//! Each stage has a weight, which its cases share. So 300 tiny inputs, most of them edge cases, count less than
//! 40 ordinary ones. Then no answer may weigh much more than the others: where half of the answers are -1,
//! printing it earns nothing, and missing it does not cost half.

use std::collections::{BTreeMap, HashMap};

use crate::engine::check::Stage;

/// The most that the cases of one answer may weigh, where there are many answers.
const HEAVIEST_ANSWER: f64 = 0.1;

fn stage_weight(stage: Stage) -> f64 {
    match stage {
        Stage::Random => 4.0,
        Stage::Tests | Stage::Large => 3.0,
        Stage::Sweep => 2.0,
        _ => 1.0,
    }
}

/// The weights of a group's cases, which add up to 1.
pub struct Weights {
    weights: Vec<f64>,
    /// A case of each answer, from the answer that weighs most.
    pub by_answer: Vec<usize>,
}

impl Weights {
    /// `cases` are a stage and an answer each.
    pub fn new(cases: &[(Stage, &str)]) -> Self {
        let mut counts = HashMap::<_, f64>::new();
        cases.iter().for_each(|(stage, _)| *counts.entry(stage).or_default() += 1.0);
        let plain: Vec<_> = cases.iter().map(|(stage, _)| stage_weight(*stage) / counts[stage]).collect();
        let mut answers = BTreeMap::<_, (usize, f64)>::new();
        for (index, (_, answer)) in cases.iter().enumerate() {
            answers.entry(answer).or_insert((index, 0.0)).1 += plain[index];
        }

        // The cap is a share of the total, which the cap lowers in turn.
        let share = (2.0 / answers.len() as f64).clamp(HEAVIEST_ANSWER, 0.5);
        let total = |cap: f64| answers.values().map(|(_, weight)| weight.min(cap)).sum::<f64>();
        let cap = (0..60).fold(f64::MAX, |cap, _| share * total(cap));
        let whole = total(cap);
        let capped = |((_, answer), weight): (&(Stage, &str), &f64)| {
            weight * (cap / answers[answer].1).min(1.0) / whole
        };
        let weights = cases.iter().zip(&plain).map(capped).collect();

        let mut heaviest: Vec<_> = answers.into_values().collect();
        heaviest.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        Self { weights, by_answer: heaviest.into_iter().map(|(index, _)| index).collect() }
    }

    /// From 0 to 1, given whether each case is passed.
    pub fn share(&self, passed: impl IntoIterator<Item = bool>) -> f64 {
        self.weights
            .iter()
            .zip(passed)
            .filter(|(_, passed)| *passed)
            .fold(0.0, |sum, (weight, _)| sum + weight)
    }
}

/// What a program that fails somewhere gets of `points`: never all.
pub fn partial_points(points: u32, share: f64, constant_share: f64) -> u32 {
    let credit = if share > constant_share { (share - constant_share) / (1.0 - constant_share) } else { 0.0 };
    ((f64::from(points) * credit).round() as u32).min(points.saturating_sub(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Out of 100, for a program that is right where `passes` says of the answer.
    fn points(answers: &[String], passes: impl Fn(&str) -> bool) -> u32 {
        let weights =
            Weights::new(&answers.iter().map(|answer| (Stage::Random, &**answer)).collect::<Vec<_>>());
        let constant = weights.share(answers.iter().map(|answer| *answer == answers[weights.by_answer[0]]));
        partial_points(100, weights.share(answers.iter().map(|answer| passes(answer))), constant)
    }

    #[test]
    fn a_common_answer_earns_nothing_and_costs_little() {
        let answers: Vec<_> = (-100..100).map(|number| number.max(-1).to_string()).collect();
        assert_eq!(points(&answers, |answer| answer == "-1"), 0);
        assert_eq!(points(&answers, |answer| answer != "-1"), 89);
        assert_eq!(points(&answers, |answer| answer != "7"), 99);
    }

    #[test]
    fn yes_and_no_weigh_the_same_and_a_rare_answer_stays_rare() {
        let answers =
            [vec!["YES".to_owned(); 90], vec!["NO".to_owned(); 30], vec!["EMPTY".to_owned()]].concat();
        assert_eq!(points(&answers, |answer| answer == "YES"), 0);
        assert_eq!(points(&answers, |answer| answer == "NO"), 0);
        assert_eq!(points(&answers, |answer| answer != "EMPTY"), 97);
        assert_eq!(points(&answers[..90], |_| false), 0);
    }

    #[test]
    fn a_stage_weighs_the_same_however_many_cases_it_has() {
        let answers: Vec<_> = (0..340).map(|number| number.to_string()).collect();
        let stage = |index| if index < 300 { Stage::Tiny } else { Stage::Random };
        let cases: Vec<_> =
            answers.iter().enumerate().map(|(index, answer)| (stage(index), &**answer)).collect();
        assert!((Weights::new(&cases).share((0..340).map(|index| index >= 300)) - 0.8).abs() < 1e-9);
    }
}
