//! The reference descent, with its crossing or its printing changed.

use super::format::{self, leg_count};
use super::generate::has_plain_labels;
use super::reference::{cross, is_joined};
use crate::input::Board;
use crate::puzzle::{Forecast, Mistake};

/// The leg at the top and the leg reached, for each label.
type Pairs = Vec<(usize, usize)>;

fn descending(board: &Board, cross: impl Fn(&[u8], usize) -> usize) -> Pairs {
    (0..leg_count(&board.cells))
        .map(|top| (top, board.cells.rows().fold(top, |leg, row| cross(row, leg))))
        .collect()
}

fn labels(line: &Option<String>) -> Vec<&str> {
    format::labels(line.as_deref().unwrap_or_default()).collect()
}

fn printed(board: &Board, pairs: &[(usize, usize)]) -> Forecast {
    let (top, bottom) = (labels(&board.above), labels(&board.below));
    Forecast::Prints(pairs.iter().map(|&(from, to)| format!("{}{}\n", top[from], bottom[to])).collect())
}

fn sorted<Key: Ord>(board: &Board, key: impl Fn(&(usize, usize)) -> Key) -> Forecast {
    let mut pairs = descending(board, cross);
    pairs.sort_by_key(key);
    printed(board, &pairs)
}

/// The right crossing, except onto or off the last leg.
fn short_of_the_last_leg(board: &Board) -> Pairs {
    let last = leg_count(&board.cells) - 1;
    descending(board, |row, leg| Some(cross(row, leg)).filter(|&to| to.max(leg) < last).unwrap_or(leg))
}

fn rows_joining_the_last_leg(board: &Board) -> usize {
    board.cells.rows().filter(|row| is_joined(row, leg_count(&board.cells) - 2)).count()
}

pub fn mistakes() -> Vec<Mistake> {
    let all = |line: &Option<String>, is_kind: fn(char) -> bool| labels(line).concat().chars().all(is_kind);
    vec![
        Mistake::new(
            "crosses-back",
            ["Connectors are crossed back, or one way only", "Les barreaux sont retraversés, ou ne servent que dans un sens"],
            [
                "A connector must carry one label right and another left. If you follow a label, can both of your tests fire on one row? If you swap labels, do both survive?",
                "Un barreau doit mener une étiquette à droite et une autre à gauche. Si vous suivez une étiquette, vos deux tests peuvent-ils se déclencher sur la même ligne ? Si vous les échangez, survivent-elles toutes les deux ?",
            ],
        )
        .models::<fn(usize, usize) -> usize>([usize::min, usize::max, |leg, _| leg], |board, kept| {
            printed(board, &descending(board, |row, leg| kept(leg, cross(row, leg))))
        })
        .model(|board| if board.cells.find(format::DASH).is_some() { Forecast::Hangs } else { Forecast::Right }),
        Mistake::new(
            "index-wraps",
            ["The first leg sees the connectors of the last", "Le premier montant voit les barreaux du dernier"],
            ["What does your program read to the left of the first leg? In Python, a negative index is no error.",
             "Que lit votre programme à gauche du premier montant ? En Python, un indice négatif n'est pas une erreur."],
        )
        .model(|board| Forecast::risky_if(rows_joining_the_last_leg(board) > 0)),
        Mistake::new(
            "misses-last-leg",
            ["The last leg is mishandled", "Le dernier montant est mal traité"],
            ["A line of 7 characters has 3 legs, and nothing to the right of the last. Check your count of legs, and your bounds, on that.",
             "Une ligne de 7 caractères a 3 montants, et rien à droite du dernier. Vérifiez là-dessus votre nombre de montants et vos bornes."],
        )
        .model(|board| printed(board, &descending(board, cross)[..leg_count(&board.cells) - 1]))
        .model(|board| printed(board, &short_of_the_last_leg(board)[..leg_count(&board.cells) - 1]))
        .model(|board| printed(board, &short_of_the_last_leg(board)))
        .model(|board| {
            let last = leg_count(&board.cells) - 1;
            printed(board, &descending(board, |row, leg| Some(cross(row, leg)).filter(|&to| to < last).unwrap_or(leg)))
        })
        // Looking right of the last leg, whenever there is no connector on its left.
        .model(|board| if rows_joining_the_last_leg(board) < board.size().height { Forecast::Fails } else { Forecast::Right }),
        Mistake::new(
            "bottom-order",
            ["The pairs come out in the order of the bottom labels", "Les paires sortent dans l'ordre des étiquettes du bas"],
            ["Your pairs are right. In what order does the statement want them, and which row does your last loop run over?",
             "Vos paires sont bonnes. Dans quel ordre l'énoncé les veut-il, et quelle ligne votre dernière boucle parcourt-elle ?"],
        )
        .model(|board| sorted(board, |&(_, bottom)| bottom)),
        Mistake::new(
            "sorted-by-label",
            ["The pairs come out in alphabetical order", "Les paires sortent dans l'ordre alphabétique"],
            ["The top labels need not be in order. Does the container that you keep them in sort them for you?",
             "Les étiquettes du haut ne sont pas forcément dans l'ordre. Le conteneur où vous les rangez les trie-t-il pour vous ?"],
        )
        .model(|board| sorted(board, |&(top, _)| labels(&board.above)[top])),
        Mistake::new(
            "climbs-upwards",
            ["The ladder is followed from the bottom up", "L'échelle est suivie de bas en haut"],
            ["“Which label is on this leg” and “which leg is this label on” are two different tables. Which do you have, and which do you print?",
             "« Quelle étiquette est sur ce montant » et « sur quel montant est cette étiquette » sont deux tableaux différents. Lequel avez-vous, et lequel affichez-vous ?"],
        )
        .model(|board| {
            let mut pairs: Pairs = descending(board, cross).into_iter().map(|(top, bottom)| (bottom, top)).collect();
            pairs.sort_unstable();
            printed(board, &pairs)
        }),
        Mistake::new(
            "assumes-label-kind",
            ["Labels are taken for letters or digits", "Les étiquettes sont prises pour des lettres ou des chiffres"],
            ["A label can be almost any character, in any order. Go by the column that it stands in, not by what it is.",
             "Une étiquette peut être presque n'importe quel caractère, dans n'importe quel ordre. Fiez-vous à sa colonne, pas à ce qu'elle est."],
        )
        .model(move |board| Forecast::risky_if(!all(&board.above, char::is_alphanumeric) || !all(&board.below, char::is_alphanumeric)))
        .model(move |board| Forecast::risky_if(!all(&board.above, char::is_uppercase) || !all(&board.below, char::is_numeric)))
        .model(move |board| Forecast::risky_if(!has_plain_labels(board) || leg_count(&board.cells) > 9)),
    ]
}
