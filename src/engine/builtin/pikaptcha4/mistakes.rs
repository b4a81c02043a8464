//! What goes wrong at the seams of the cube.

use crate::engine::builtin::mistake::{BoardMistake, Wording};
use crate::engine::builtin::walker::mistakes::{self, with_seams};
use crate::solvers::grid::{Direction, Point, Size};
use crate::solvers::pikaptcha4::surface::{SURFACE, cross};
use crate::solvers::walker::Pose;

/// The edge that a pose faces, by a number below 24.
fn edge(size: Size, pose: Pose) -> usize {
    4 * (pose.place.y / size.width) + pose.heading as usize
}

/// The coordinate that runs along the edge that a pose faces, or has behind it.
fn along(size: Size, pose: Pose) -> usize {
    if pose.heading.offset().0 == 0 { pose.place.x } else { pose.place.y % size.width }
}

/// `pose`, moved along its edge.
fn placed(size: Size, pose: Pose, along: usize) -> Pose {
    let Point { x, y } = pose.place;
    let place = if pose.heading.offset().0 == 0 {
        Point::new(along, y)
    } else {
        Point::new(x, y - y % size.width + along)
    };
    Pose { place, ..pose }
}

pub fn mistakes() -> Vec<BoardMistake> {
    let words = Wording::of(include_str!("mistakes.toml"));
    let mut mistakes = mistakes::mistakes(SURFACE);
    mistakes.extend([
        words.mistake("seams-are-walls").model(|board| with_seams(board, SURFACE, |_, _| None)),
        words.mistake("seam-keeps-heading").model(|board| {
            with_seams(board, SURFACE, |size, from| Some(Pose { heading: from.heading, ..cross(size, from) }))
        }),
        words
            .mistake("seam-reversed")
            .model(|board| {
                with_seams(board, SURFACE, |size, from| {
                    Some(placed(size, cross(size, from), along(size, from)))
                })
            })
            .models(
                (0..24).flat_map(|edge| [(edge, true), (edge, false)]),
                |board, (reversed, both_ways)| {
                    with_seams(board, SURFACE, |size, from| {
                        let to = cross(size, from);
                        let back = Pose { heading: Direction::reversed(to.heading), ..to };
                        let is_reversed =
                            edge(size, from) == reversed || (both_ways && edge(size, back) == reversed);
                        Some(if is_reversed {
                            placed(size, to, size.width - 1 - along(size, to))
                        } else {
                            to
                        })
                    })
                },
            ),
    ]);
    mistakes
}
