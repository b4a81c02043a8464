//! The reference count, looking at the wrong neighbours.

use super::format::{PASSAGE, WALL};
use super::reference::filled_in;
use crate::grid::{Direction, Point};
use crate::input::Board;
use crate::puzzle::{Forecast, Mistake};

type Offset = (isize, isize);

const SIDES: [Offset; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
const ALL_ROUND: [Offset; 8] = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// The answer when each of `offsets` for which `counts` holds adds one.
fn counting(board: &Board, offsets: &[Offset], counts: impl Fn(Point, Offset) -> bool) -> Forecast {
    Forecast::prints(filled_in(&board.cells, |cell| {
        offsets.iter().filter(|&&offset| counts(cell, offset)).count()
    }))
}

/// The cell at `offset`, unless it is outside.
fn seen(board: &Board, cell: Point, offset: Offset) -> Option<u8> {
    board.size().shift(cell, offset).map(|neighbour| board.cells[neighbour])
}

fn is_passage(board: &Board, cell: Point, offset: Offset) -> bool {
    seen(board, cell, offset) == Some(PASSAGE)
}

/// Looks from the edges that `wraps` picks straight to the opposite ones.
fn wrapping(board: &Board, wraps: fn(Offset) -> bool) -> Forecast {
    let (width, height) = (board.size().width as isize, board.size().height as isize);
    counting(board, &SIDES, |cell, offset @ (dx, dy)| {
        let opposite = Point::new(
            (cell.x as isize + dx).rem_euclid(width) as usize,
            (cell.y as isize + dy).rem_euclid(height) as usize,
        );
        if wraps(offset) { board.cells[opposite] == PASSAGE } else { is_passage(board, cell, offset) }
    })
}

pub fn mistakes() -> Vec<Mistake> {
    vec![
        Mistake::new(
            "index-wraps",
            ["Looking past an edge comes back on the other side", "Regarder au-delà d'un bord ramène de l'autre côté"],
            ["What does your program read to the left of the first column, or above the first row? In Python, index -1 is no error.",
             "Que lit votre programme à gauche de la première colonne, ou au-dessus de la première ligne ? En Python, l'indice -1 n'est pas une erreur."],
        )
        .models::<fn(Offset) -> bool>([|(dx, dy)| dx + dy < 0, |(dx, _)| dx < 0, |(_, dy)| dy < 0, |_| true], wrapping)
        // In one flat array, the cell before a row is the end of the row above.
        .model(|board| {
            let size = board.size();
            counting(board, &SIDES, |cell, (dx, dy)| {
                let index = size.index_of(cell).wrapping_add_signed(dy * size.width as isize + dx);
                index < size.area() && board.cells[size.point_at(index)] == PASSAGE
            })
        }),
        Mistake::new(
            "counts-diagonals",
            ["Diagonal neighbours are counted", "Les voisines en diagonale sont comptées"],
            ["Two cells are adjacent when they share a side. How many cells does your program look at around each?",
             "Deux cases sont voisines quand elles ont un côté commun. Combien de cases votre programme regarde-t-il autour de chacune ?"],
        )
        .model(|board| counting(board, &ALL_ROUND, |cell, offset| is_passage(board, cell, offset))),
        Mistake::sizes_swapped([
            "The input gives the width first, then the height. Check the order in which you read them, and each bound that uses them.",
            "L'entrée donne d'abord la largeur, puis la hauteur. Vérifiez l'ordre de lecture, puis chaque borne qui les utilise.",
        ]),
        Mistake::new(
            "forgets-a-side",
            ["One of the four sides is never counted", "L'un des quatre côtés n'est jamais compté"],
            ["Write down the four cells that your program looks at from the middle of a 3×3 map.",
             "Écrivez les quatre cases que votre programme regarde depuis le centre d'une carte 3×3."],
        )
        .models(Direction::ALL, |board, side| counting(board, &SIDES, |cell, offset| offset != side.offset() && is_passage(board, cell, offset))),
        Mistake::new(
            "skips-first-line",
            ["The first row or column is taken for the outside", "La première ligne ou colonne est prise pour l'extérieur"],
            ["Indices start at 0. Does your test of the bounds let 0 through?",
             "Les indices commencent à 0. Votre test des bornes laisse-t-il passer 0 ?"],
        )
        .models([(1, 1), (1, 0), (0, 1)], |board, (left, top)| {
            counting(board, &SIDES, |cell, offset| {
                board.size().shift(cell, offset).is_some_and(|at| at.x >= left && at.y >= top && board.cells[at] == PASSAGE)
            })
        }),
        Mistake::new(
            "counts-outside",
            ["The outside is counted as a passage", "L'extérieur est compté comme un passage"],
            ["A cell that is not a wall is not always a passage: it may not exist. What do you count on the edge of the map?",
             "Une case qui n'est pas un mur n'est pas toujours un passage : elle peut ne pas exister. Que comptez-vous au bord de la carte ?"],
        )
        .model(|board| counting(board, &SIDES, |cell, offset| seen(board, cell, offset) != Some(WALL))),
        Mistake::new(
            "overwrites-while-counting",
            ["The cells above and to the left are no longer seen as passages", "Les cases du dessus et de gauche ne sont plus vues comme des passages"],
            ["Once you have written a count in a cell, is it still `0` when its neighbour looks at it?",
             "Une fois un compte écrit dans une case, vaut-elle encore `0` quand sa voisine la regarde ?"],
        )
        .model(|board| counting(board, &SIDES[1..3], |cell, offset| is_passage(board, cell, offset))),
        Mistake::new(
            "counts-walls",
            ["Walls are counted", "Les murs sont comptés"],
            ["Which character is a passage, and which one does your test look for?",
             "Quel caractère désigne un passage, et lequel votre test cherche-t-il ?"],
        )
        .models::<fn(Option<u8>) -> bool>([|cell| cell == Some(WALL), |cell| cell != Some(PASSAGE), |cell: Option<u8>| cell.is_some()], |board, counts| {
            counting(board, &SIDES, |cell, offset| counts(seen(board, cell, offset)))
        }),
    ]
}
