//! Generators make legal inputs that reach the limits.

use std::collections::HashSet;

use pollster::block_on;

use super::originals;
use crate::engine::batch::Sequential;
use crate::engine::check::{Generator, Plan};
use crate::engine::puzzle::Prediction;
use crate::solvers::input::Ragged;

#[test]
fn random_inputs_are_legal_varied_and_within_the_size_asked() {
    for puzzle in originals() {
        let opened = puzzle.open();
        let generator = block_on(Generator::new(&*opened, 3, Some(9))).unwrap();
        let make = |index| block_on(generator.make(generator.random(index).unwrap())).unwrap().unwrap();
        let cases: Vec<_> = (0..300).map(make).collect();
        for case in &cases {
            let reading = puzzle.read(case.input.as_bytes(), Ragged::Refuse).unwrap();
            assert!(reading.notes.is_empty() && case.measure.size <= 9, "{}", case.input);
            assert_eq!(puzzle.violations(&reading.board), [], "{}", case.input);
        }
        let answers: HashSet<_> = cases.iter().map(|case| case.answer()).collect();
        let times = |answer: &&str| cases.iter().filter(|case| case.answer() == *answer).count();
        let commonest = answers.iter().map(times).max().unwrap();
        assert!(
            answers.len() >= 12 && commonest < 100,
            "{}: {} answers, one {commonest} times",
            puzzle.id,
            answers.len()
        );
    }
}

#[test]
fn stress_cases_are_legal_and_reach_the_limits() {
    for puzzle in originals() {
        let opened = puzzle.open();
        let generator = block_on(Generator::new(&*opened, 1, None)).unwrap();
        let recipes = block_on(generator.model.stress_cases(1, &*opened)).unwrap();
        let cases: Vec<_> =
            recipes.into_iter().filter_map(|recipe| block_on(generator.make(recipe)).unwrap()).collect();
        for case in &cases {
            assert_eq!(
                puzzle.violations(&puzzle.read(case.input.as_bytes(), Ragged::Refuse).unwrap().board),
                []
            );
        }
        let cells = puzzle.format().fit(usize::MAX, usize::MAX).area();
        assert!(cases.iter().filter(|case| case.items() == cells).count() >= 5, "{}", puzzle.id);
        // A corridor can cover two cells in three. Where the answer is a number, it must come close to that.
        let longest = cases
            .iter()
            .map(|case| case.answer().lines().next().unwrap().parse().unwrap_or(0))
            .max()
            .unwrap();
        let counts_cells = (puzzle.lessons)().samples[0].answer.lines().next().unwrap().len() == 1;
        assert!(!counts_cells || longest > cells * 6 / 10, "{}: {longest}", puzzle.id);
    }
}

#[test]
fn every_model_of_every_mistake_is_exposed_by_the_pool() {
    for puzzle in originals().map(|puzzle| puzzle.open()) {
        let generator = block_on(Generator::new(&*puzzle, 1, None)).unwrap();
        let (matrix, id) = (block_on(Plan::new(generator, &Sequential)).unwrap().matrix, &puzzle.spec().id);
        assert!(matrix.mistakes.len() >= 5, "{id}");
        for model in &matrix.models {
            let mut predictions =
                (0..matrix.pool.len()).map(|index| block_on(matrix.prediction(model, index)).unwrap());
            let is_exposed =
                predictions.any(|prediction| prediction.is_wrong() || *prediction == Prediction::Risky);
            assert!(is_exposed, "{id}: {}", matrix.mistakes[model.mistake].id);
        }
    }
}
