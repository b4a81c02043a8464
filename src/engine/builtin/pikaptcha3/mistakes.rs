//! What goes wrong at the seams of the strip.

use crate::engine::builtin::mistake::{BoardMistake, Wording};
use crate::engine::builtin::walker::mistakes::{self, with_seams};
use crate::solvers::grid::Direction::{Down, Up};
use crate::solvers::pikaptcha3::surface::{SURFACE, cross};

pub fn mistakes() -> Vec<BoardMistake> {
    let words = Wording::of(include_str!("mistakes.toml"));
    let mut mistakes = mistakes::mistakes(SURFACE);
    mistakes.extend([
        words.mistake("seams-are-walls").model(|board| with_seams(board, SURFACE, |_, _| None)).models(
            [true, false],
            |board, ends_only| {
                with_seams(board, SURFACE, |size, from| {
                    (SURFACE.cross)(size, from).filter(|_| matches!(from.heading, Up | Down) != ends_only)
                })
            },
        ),
        words
            .mistake("no-half-shift")
            .model(|board| with_seams(board, SURFACE, |size, from| Some(cross(size, from, |x| x)))),
        words.mistake("seam-mirrors").model(|board| {
            with_seams(board, SURFACE, |size, from| Some(cross(size, from, |x| size.width - 1 - x)))
        }),
    ]);
    mistakes
}
