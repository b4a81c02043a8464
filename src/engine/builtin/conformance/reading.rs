//! However an input is saved or pasted it reads the same, and however it is damaged nothing panics.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{answer, boards, originals};
use crate::engine::builtin::recognise;
use crate::engine::builtin::table::BuiltIn;
use crate::solvers::grid::vector::forced::on_every_back_end;
use crate::solvers::input::Ragged;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn any_input() -> impl Strategy<Value = (&'static str, String)> {
    let puzzles: Vec<_> = originals().map(|puzzle| puzzle.id).collect();
    (prop::sample::select(puzzles), 1..12_usize, 3..8_usize, 1..20_usize).prop_filter_map(
        "no such board",
        |(id, width, height, count)| {
            Some((id, named(id).format().write(&boards(named(id), (width, height), count).last()?)))
        },
    )
}

fn named(id: &str) -> &'static BuiltIn {
    crate::engine::builtin::find(id).unwrap()
}

/// One way of saving or pasting a text.
#[derive(Clone, Debug)]
struct Dress {
    encoding: &'static str,
    line_end: &'static str,
    space: &'static str,
    margins: (&'static str, &'static str),
    quotes: (&'static str, &'static str),
    title: &'static str,
    fences: (&'static str, &'static str),
    ending: &'static str,
}

prop_compose! {
    fn any_dress()(
        encoding in prop::sample::select(&["utf-8", "utf-8 bom", "utf-16le bom", "utf-16be bom", "utf-16le", "utf-16be", "utf-32le bom", "utf-32be bom", "1252"][..]),
        line_end in prop::sample::select(&["\n", "\r\n", "\r", "\r\r\n", "\n\n", "\u{2028}"][..]),
        space in prop::sample::select(&[" ", "\t", "\u{a0}", "\u{202f}", "  "][..]),
        margins in prop::sample::select(&[("", ""), ("    ", ""), ("\t", " \t"), ("\u{a0}", "\u{200b}"), ("> ", "")][..]),
        quotes in prop::sample::select(&[("", ""), ("\"", "\""), ("'", "',"), ("“", "”"), ("« ", " »"), ("„", "“")][..]),
        title in prop::sample::select(&["", "Entrée n° 3 :\n", "## Test 14\n----------\n", "Map\n", "Input\n"][..]),
        fences in prop::sample::select(&[("", ""), ("```text\n", "```\n"), ("~~~\n", "~~~\n"), ("[code]\n", "[/code]\n")][..]),
        ending in prop::sample::select(&["", "\u{1a}", "\r\n\u{1a}", "\n\n\n"][..]),
    ) -> Dress {
        Dress { encoding, line_end, space, margins, quotes, title, fences, ending }
    }
}

impl Dress {
    fn on(&self, input: &str) -> Vec<u8> {
        let quoted: String = input
            .lines()
            .map(|line| format!("{}{}{}\n", self.quotes.0, line.replace(' ', self.space), self.quotes.1))
            .collect();
        let whole = [self.title, self.fences.0, &quoted, self.fences.1].concat();
        let lines: Vec<_> =
            whole.lines().map(|line| [self.margins.0, line, self.margins.1].concat()).collect();
        let bom = if self.encoding.ends_with("bom") { "\u{feff}" } else { "" };
        let text = [bom, &lines.join(self.line_end), self.ending].concat();
        match self.encoding.trim_end_matches(" bom") {
            "utf-16le" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "utf-16be" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            "utf-32le" => text.chars().flat_map(|character| u32::from(character).to_le_bytes()).collect(),
            "utf-32be" => text.chars().flat_map(|character| u32::from(character).to_be_bytes()).collect(),
            "1252" if !encoding_rs::WINDOWS_1252.encode(&text).2 => {
                encoding_rs::WINDOWS_1252.encode(&text).0.into()
            }
            _ => text.into(),
        }
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn any_dress_reads_like_the_clean_input((id, input) in any_input(), dress in any_dress()) {
        let puzzle = named(id);
        let (clean, dressed) = (puzzle.read(input.as_bytes(), Ragged::Refuse).unwrap(), dress.on(&input));
        let reading = puzzle.read(&dressed, Ragged::Refuse).map_err(|error| TestCaseError::fail(error.to_string()))?;
        prop_assert_eq!(reading.board, clean.board);
        prop_assert_eq!(reading.notes.len(), usize::from(!dress.title.is_empty()));
    }

    #[test]
    fn damage_gives_an_answer_or_a_located_error(
        (id, input) in any_input(),
        dress in prop::option::weighted(0.3, any_dress()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4, prop_oneof![any::<u8>(), prop::sample::select(&b"\n\r 0129#.-|^MDHXYL\""[..])]), 1..4),
        pad in any::<bool>(),
    ) {
        let mut bytes = dress.map_or(input.clone().into_bytes(), |dress| dress.on(&input));
        for (place, kind, byte) in edits {
            let place = place.index(bytes.len());
            match kind {
                0 => bytes[place] = byte,
                1 => bytes.insert(place, byte),
                2 if bytes.len() > 1 => drop(bytes.remove(place)),
                _ => bytes.truncate(place + 1),
            }
        }
        let (puzzle, ragged) = (named(id), if pad { Ragged::Pad } else { Ragged::Refuse });
        drop(recognise(&bytes, ragged));
        match puzzle.read(&bytes, ragged) {
            Ok(reading) => prop_assert_eq!(puzzle.answer(&reading.board), (puzzle.reference)(&reading.board)),
            Err(error) => {
                prop_assert!(puzzle.read_and_solve(&bytes).is_none());
                prop_assert!((1..=bytes.len() + 1).contains(&error.line()) && (1..=bytes.len() + 1).contains(&error.column()));
                prop_assert!(crate::cli::complaint::describe("f", &error, None, crate::Lang::Fr).contains("f:"));
            }
        }
    }
}

/// The vectorised check must miss no byte, wherever it falls in a block.
#[test]
fn a_stray_character_is_found_at_any_place() {
    for puzzle in originals() {
        let board = boards(puzzle, (if puzzle.format().squares() == Some(6) { 6 } else { 130 }, 5), 20)
            .last()
            .unwrap();
        let input = puzzle.format().write(&board);
        let first = input.rfind(str::from_utf8(board.cells.text()).unwrap()).unwrap();
        let length = board.cells.text().len();
        for offset in (0..length - 1).filter(|&offset| offset < 300 || offset + 300 > length) {
            let (mut damaged, place) = (input.clone().into_bytes(), board.cells.point_at(offset));
            damaged[first + offset] = b'?';
            let line = input[..first].lines().count() + place.y + 1;
            on_every_back_end(|level| {
                let error = puzzle.read(&damaged, Ragged::Refuse).unwrap_err();
                assert_eq!(
                    (error.line(), error.column()),
                    (line, place.x + 1),
                    "{} on {level:?}: {error}",
                    puzzle.id
                );
            });
        }
    }
}

#[test]
fn a_sample_is_recognised_as_a_puzzle_that_reads_it() {
    for puzzle in originals() {
        for sample in (puzzle.lessons)().samples {
            let (recognised, reading) = recognise(sample.input.as_bytes(), Ragged::Refuse);
            assert!(reading.is_ok_and(|reading| reading.notes.is_empty()));
            // Nothing in its input tells the strip from the flat maze.
            assert_eq!(recognised.id, puzzle.id.replace("pikaptcha3", "pikaptcha2"));
            assert!(
                recognised.id != puzzle.id || answer(recognised, sample.input.as_bytes()) == sample.answer
            );
        }
    }
}
