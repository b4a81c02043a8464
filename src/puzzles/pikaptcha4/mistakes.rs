//! What goes wrong at the seams of the cube.

use super::surface::{SURFACE, cross};
use crate::grid::{Direction, Point, Size};
use crate::puzzle::Mistake;
use crate::puzzles::walker::Pose;
use crate::puzzles::walker::mistakes::{self, seams_are_walls, with_seams};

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

pub fn mistakes() -> Vec<Mistake> {
    let mut mistakes = mistakes::mistakes(SURFACE);
    mistakes.extend([
        seams_are_walls(SURFACE, [
            "A cube has no outside: every edge of a face leads to another face. Fold the net, and note which.",
            "Un cube n'a pas d'extérieur : chaque bord d'une face mène à une autre face. Pliez le patron et notez laquelle.",
        ]),
        Mistake::new(
            "seam-keeps-heading",
            ["The heading does not turn on crossing an edge", "La direction ne tourne pas en franchissant une arête"],
            ["Leave face 1 by the right, and you enter face 4 from the top. Which way are you facing on its drawing?",
             "Quittez la face 1 par la droite : vous entrez dans la face 4 par le haut. Vers où regardez-vous sur son dessin ?"],
        )
        .model(|board| with_seams(board, SURFACE, |size, from| Some(Pose { heading: from.heading, ..cross(size, from) }))),
        Mistake::new(
            "seam-reversed",
            ["An edge is joined end to end the wrong way round", "Une arête est recollée à l'envers"],
            ["On some seams the first cell of one edge meets the last of the other. Follow a corner of the cube across each.",
             "Sur certaines arêtes, la première case d'un bord touche la dernière de l'autre. Suivez un coin du cube à travers chacune."],
        )
        .model(|board| with_seams(board, SURFACE, |size, from| Some(placed(size, cross(size, from), along(size, from)))))
        .models((0..24).flat_map(|edge| [(edge, true), (edge, false)]), |board, (reversed, both_ways)| {
            with_seams(board, SURFACE, |size, from| {
                let to = cross(size, from);
                let back = Pose { heading: Direction::reversed(to.heading), ..to };
                let is_reversed = edge(size, from) == reversed || (both_ways && edge(size, back) == reversed);
                Some(if is_reversed { placed(size, to, size.width - 1 - along(size, to)) } else { to })
            })
        }),
    ]);
    mistakes
}
