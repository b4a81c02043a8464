//! The fast solver gives the published answers, and agrees with the reference everywhere else.

use std::io::Write;
use std::path::Path;

use super::{answer, boards, originals};
use crate::engine::builtin::table::BuiltIn;
use crate::solvers::grid::vector::forced::on_every_back_end;
use crate::solvers::input::Ragged;

fn assert_solves(puzzle: &BuiltIn, input: &str, expected: &str) {
    let board = puzzle.read(input.as_bytes(), Ragged::Refuse).unwrap().board;
    assert_eq!(answer(puzzle, input.as_bytes()), expected, "{}\n{input}", puzzle.id);
    assert_eq!((puzzle.reference)(&board), expected, "{}\n{input}", puzzle.id);
    assert_eq!(puzzle.violations(&board), [], "{}\n{input}", puzzle.id);
}

#[test]
fn the_samples_are_legal_and_solved() {
    for puzzle in originals() {
        (puzzle.lessons)()
            .samples
            .iter()
            .for_each(|sample| assert_solves(puzzle, &sample.input, &sample.answer));
    }
}

/// The contests' own tests are not ours to ship.
#[test]
fn the_official_tests_are_legal_and_solved() {
    let Ok(folder) = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/official").read_dir() else {
        return std::io::stderr().write_all(b"skipped: ../shared/official is not there\n").unwrap();
    };
    let inputs: Vec<_> = folder
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|kind| kind == "in"))
        .collect();
    assert!(!inputs.is_empty());
    for path in inputs {
        let id = path.file_name().unwrap().to_str().unwrap().split('.').next().unwrap();
        let [input, expected] =
            ["in", "ans"].map(|kind| std::fs::read_to_string(path.with_extension(kind)).unwrap());
        assert_solves(crate::engine::builtin::find(id).unwrap(), &input, &expected);
    }
}

fn assert_agree(sizes: impl Iterator<Item = (usize, usize)> + Clone, count: usize) {
    for puzzle in originals() {
        let mut compared = 0;
        for board in sizes.clone().flat_map(|size| boards(puzzle, size, count)) {
            let (input, expected) = (puzzle.format().write(&board), (puzzle.reference)(&board));
            on_every_back_end(|level| {
                assert_eq!(answer(puzzle, input.as_bytes()), expected, "{} on {level:?}\n{input}", puzzle.id);
                // It leaves only a map without cells to the lenient reader.
                if puzzle.read_and_solve.is_some() && board.size().area() > 0 {
                    assert_eq!(puzzle.read_and_solve(input.as_bytes()).as_ref(), Some(&expected), "{input}");
                }
            });
            compared += 1;
        }
        assert!(4 * compared >= count * sizes.clone().count(), "{}: only {compared} inputs", puzzle.id);
    }
}

#[test]
fn fast_and_reference_agree_on_small_maps() {
    assert_agree((1..=9).flat_map(|width| (1..=9).map(move |height| (width, height))), 40);
}

#[test]
fn fast_and_reference_agree_around_the_widths_of_vectors() {
    let edges = [16, 32, 64, 128].into_iter().flat_map(|width| width - 2..=width + 2);
    assert_agree(edges.flat_map(|side| [(side, 1), (1, side), (side, 5), (side, side)]), 4);
}

#[test]
fn fast_and_reference_agree_on_maps_of_many_blocks() {
    assert_agree([(300, 270)].into_iter(), 20);
}
