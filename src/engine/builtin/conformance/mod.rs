//! One suite over the registry. A new puzzle gets all of it by being listed.

mod generating;
mod reading;
mod solving;

use super::originals;
use super::table::BuiltIn;
use crate::engine::model::Shape;
use crate::engine::model::grid::{Aim, Request};
use crate::engine::random::Random;
use crate::solvers::input::{Board, Format, Ragged};

fn answer(puzzle: &BuiltIn, input: &[u8]) -> String {
    let reading = puzzle
        .read(input, Ragged::Refuse)
        .unwrap_or_else(|error| panic!("{}: {error} in {:?}", puzzle.id, String::from_utf8_lossy(input)));
    puzzle.answer(&reading.board)
}

/// The puzzle's format, without the contest's limits on size.
fn unbounded(puzzle: &BuiltIn) -> Format {
    let mut format = puzzle.format().clone();
    for field in format.header.iter_mut().flatten().filter(|field| field.is_size()) {
        let least = (*field.readable.start()..).find(|size| (size - field.legal.start()) % field.step == 0);
        field.legal = least.unwrap()..=i64::from(i32::MAX);
    }
    format
}

/// Readable boards with about that header, legal or not, in every shape in turn.
pub(super) fn boards(
    puzzle: &'static BuiltIn,
    (width, height): (usize, usize),
    count: usize,
) -> impl Iterator<Item = Board<'static>> {
    let (format, mut random) = (unbounded(puzzle), Random::new(7, (1000 * width + height) as u64));
    (0..count).filter_map(move |index| {
        let request = Request {
            format: &format,
            size: format.fit(width, height),
            shape: Shape::ALL[index % Shape::ALL.len()],
            aim: Aim::Chance,
        };
        // The puzzle's own drafts are nearly all legal; the plain ones, where they can be read, are not.
        let plain = (request.size.area() > 0 && (index / Shape::ALL.len()).is_multiple_of(2))
            .then(|| crate::engine::model::grid::draft(request, &mut random));
        let is_readable = |board: &Board| {
            puzzle
                .read(format.write(board).as_bytes(), Ragged::Refuse)
                .is_ok_and(|reading| reading.board == *board)
        };
        plain.into_iter().chain([(puzzle.generators.draft)(request, &mut random)]).find(is_readable)
    })
}

#[test]
fn every_puzzle_is_taught_in_both_languages() {
    for puzzle in super::PUZZLES {
        let lessons = (puzzle.lessons)();
        let [en, fr] = crate::text::Lang::ALL.map(|lang| lessons.hints(lang).len());
        assert!((3..=5).contains(&en) && en == fr, "{}: {en} and {fr} hints", puzzle.name);
        assert_ne!(lessons.statement.en, lessons.statement.fr);
        assert!(
            lessons.statement.fr.contains(puzzle.contest.split(' ').next().unwrap()),
            "{} credits no contest",
            puzzle.name
        );
        assert_eq!((puzzle.groups)(puzzle.format).iter().map(|group| group.points).sum::<u32>(), 100);
    }
}
