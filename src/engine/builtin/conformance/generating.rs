//! Generators make legal inputs that reach the limits, and a seed keeps its meaning.

use std::collections::HashSet;

use super::originals;
use crate::engine::check::{Generator, Lineup};
use crate::engine::model::grid::Shape;
use crate::engine::puzzle::Puzzle;
use crate::solvers::input::Ragged;

#[test]
fn random_inputs_are_legal_varied_and_within_the_size_asked() {
    for puzzle in originals() {
        let generator = Generator::new(puzzle, 3, Some(9)).unwrap();
        let cases: Vec<_> = (0..300).map(|rank| generator.case(generator.random(rank)).unwrap()).collect();
        for case in &cases {
            let reading = puzzle.read(case.input.as_bytes(), Ragged::Refuse).unwrap();
            assert!(reading.notes.is_empty() && reading.board == case.board, "{}", case.input);
            assert_eq!(<dyn Puzzle>::violations(puzzle, &case.board).unwrap(), [], "{}", case.input);
            assert!(puzzle.format().side_of(case.board.size()) <= 9);
        }
        let answers: HashSet<_> = cases.iter().map(|case| &case.expected).collect();
        let commonest = answers
            .iter()
            .map(|&answer| cases.iter().filter(|case| case.expected == *answer).count())
            .max()
            .unwrap();
        assert!(
            answers.len() >= 12 && commonest < 100,
            "{}: {} answers, one {commonest} times",
            puzzle.id,
            answers.len()
        );
    }
}

#[test]
fn designs_are_legal_and_as_large_as_they_claim() {
    for puzzle in originals() {
        let generator = Generator::new(puzzle, 1, None).unwrap();
        let mut longest_answer = 0;
        for recipe in generator.designs() {
            let case = generator.case(recipe).unwrap();
            assert_eq!(
                case.board.size(),
                generator.format.fit(recipe.width, recipe.height),
                "{} {recipe:?}",
                puzzle.id
            );
            assert!(generator.is_legal(&case.board).unwrap());
            longest_answer =
                longest_answer.max(case.expected.lines().next().unwrap().parse().unwrap_or(0_u64));
        }
        // A corridor can cover two cells in three. Where the answer is a number, it must come close to that.
        let cells = generator.format.fit(usize::MAX, usize::MAX).area() as u64;
        let counts_cells = puzzle.lessons().samples[0].answer.lines().next().unwrap().len() == 1;
        assert!(!counts_cells || longest_answer > cells * 6 / 10, "{}: {longest_answer}", puzzle.id);
    }
}

#[test]
fn every_model_of_every_mistake_is_exposed_by_the_pool() {
    for puzzle in originals() {
        let lineup = Lineup::new(Generator::new(puzzle, 1, None).unwrap(), 2).unwrap();
        assert!(lineup.mistakes.len() >= 5, "{}", puzzle.id);
        for suspect in &lineup.suspects {
            let forecasts = || (0..lineup.pool.len()).map(|rank| lineup.prediction(suspect, rank).unwrap());
            let is_exposed = forecasts().any(|prediction| {
                prediction.is_wrong() || *prediction == crate::engine::puzzle::Prediction::Risky
            });
            assert!(is_exposed, "{}: {}", puzzle.id, lineup.mistakes[suspect.mistake].id);
        }
    }
}

/// Teachers keep seeds. If this fails, the change has altered what every one of them means.
#[test]
fn a_seed_gives_the_same_inputs_in_every_release() {
    let fnv = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hashes = originals().map(|puzzle| {
        let generator = Generator::new(puzzle, 1, Some(30)).unwrap();
        let shaped = Shape::ALL.map(|shape| generator.recipe(0, Some(shape), 12..=12));
        let recipes = (0..50).map(|rank| generator.random(rank)).chain(shaped).chain(generator.designs());
        let inputs: String = recipes.map(|recipe| generator.case(recipe).unwrap().input.clone()).collect();
        format!("{} {:08x}", puzzle.id, inputs.bytes().fold(0x811c_9dc5, fnv))
    });
    assert_eq!(
        hashes.collect::<Vec<_>>(),
        [
            "atomes 87f53a5d",
            "pikaptcha1 94995a44",
            "pikaptcha2 a53cdcc4",
            "pikaptcha3 131ac62b",
            "pikaptcha4 e4cd2fdf",
            "ghost-legs 556d9a49",
            "mecho b72f851b"
        ]
    );
}
