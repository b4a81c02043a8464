//! What goes wrong at the seams of the strip.

use super::surface::{SURFACE, cross};
use crate::grid::Direction::{Down, Up};
use crate::puzzle::Mistake;
use crate::puzzles::walker::mistakes::{self, seams_are_walls, with_seams};

pub fn mistakes() -> Vec<Mistake> {
    let mut mistakes = mistakes::mistakes(SURFACE);
    mistakes.extend([
        seams_are_walls(SURFACE, [
            "This maze has no outer wall. Where does a step off each of the four edges arrive?",
            "Ce labyrinthe n'a pas de mur extérieur. Où arrive un pas qui sort par chacun des quatre bords ?",
        ])
        .models([true, false], |board, ends_only| {
            with_seams(board, SURFACE, |size, from| (SURFACE.cross)(size, from).filter(|_| matches!(from.heading, Up | Down) != ends_only))
        }),
        Mistake::new(
            "no-half-shift",
            ["Leaving by the top or bottom keeps the same column", "Sortir par le haut ou le bas garde la même colonne"],
            ["That would make a torus. Over the edge of a strip lies its other side: how far along the drawing is that?",
             "Cela donnerait un tore. Derrière le bord d'un ruban se trouve son autre face : à quelle distance est-elle sur le dessin ?"],
        )
        .model(|board| with_seams(board, SURFACE, |size, from| Some(cross(size, from, |x| x)))),
        Mistake::new(
            "seam-mirrors",
            ["Leaving by the top or bottom mirrors the column", "Sortir par le haut ou le bas renverse la colonne"],
            ["The drawing already holds the twist. Two walkers who cross side by side should arrive in the same order: do yours?",
             "Le dessin contient déjà la torsion. Deux marcheurs qui traversent côte à côte doivent arriver dans le même ordre : et les vôtres ?"],
        )
        .model(|board| with_seams(board, SURFACE, |size, from| Some(cross(size, from, |x| size.width - 1 - x)))),
    ]);
    mistakes
}
