//! The mistakes that any puzzle can have, known by their symptoms rather than by a model.

use std::time::Duration;

use super::Diagnosis;
use super::growth::Growth;
use crate::host::run::Symptom;
use crate::solvers::grid::Size;
use crate::solvers::input::Board;
use crate::text::Text;

fn named(id: &str, title: Text, hint: Text) -> Diagnosis {
    Diagnosis { id: id.into(), title, hint }
}

/// Whether `got` is the whole of `expected`, in order, with other words around it.
pub fn has_extra_words(_: &Board, expected: &str, got: &str) -> Option<bool> {
    // A prompt without a line end is glued to the front of the answer.
    let is_it = |got: &str, word: &str| {
        got.strip_suffix(word)
            .is_some_and(|front| front.is_empty() || front.ends_with([':', '?', '>', '=', ')', ']']))
    };
    let mut words = got.split_whitespace();
    let has_all = expected.split_whitespace().all(|word| words.any(|got| is_it(got, word)));
    Some(has_all && !expected.split_whitespace().eq(got.split_whitespace()))
}

pub fn extra_output() -> Diagnosis {
    named(
        "extra-output",
        Text::new("The answer is there, but so is other text", "La réponse y est, mais avec d'autres textes"),
        Text::new(
            "A judge compares the whole output. Remove prompts and labels, and send debugging to standard error (`cerr`, `file=sys.stderr`).",
            "Un juge compare toute la sortie. Retirez les invites et les libellés, et envoyez le débogage sur la sortie d'erreur (`cerr`, `file=sys.stderr`).",
        ),
    )
}

pub fn of_crash(symptom: Symptom) -> Option<Diagnosis> {
    match symptom {
        Symptom::ReadPastEnd => Some(named(
            "reads-past-end",
            Text::new(
                "The program reads past the end of the input",
                "Le programme lit au-delà de la fin de l'entrée",
            ),
            Text::new(
                "Count the lines of this input, then count your reads. Is there one too many, or a last one that waits for a key?",
                "Comptez les lignes de cette entrée, puis comptez vos lectures. Y en a-t-il une de trop, ou une dernière qui attend une touche ?",
            ),
        )),
        Symptom::TooDeep => Some(named(
            "too-deep",
            Text::new("The recursion goes too deep", "La récursion descend trop profond"),
            Text::new(
                "On a tiny map, it never ends: what stops it? On a large one, it makes a call for each cell: a loop with a queue needs none.",
                "Sur une toute petite carte, elle ne finit jamais : qu'est-ce qui l'arrête ? Sur une grande, elle fait un appel par case : une boucle avec une file n'en demande aucun.",
            ),
        )),
        // Any of a hundred slips ends this way, so it names none.
        Symptom::BadIndex => None,
    }
}

pub fn fails_when_large(Size { width, height }: Size) -> Diagnosis {
    named(
        "fails-when-large",
        Text::new("The program fails only on large maps", "Le programme n'échoue que sur les grandes cartes"),
        text!(
            "Nothing smaller than this {height}×{width} map was found to fail. Look for an array, a bound or an integer type that is too small for the limits.",
            "Aucun échec n'a été trouvé sur plus petit que cette carte {height}×{width}. Cherchez un tableau, une borne ou un type d'entier trop petit pour les limites."
        ),
    )
}

/// `limit` is the longest side that the contest sets.
pub fn too_slow(growth: Option<&Growth>, start_up: Duration, limit: usize) -> Diagnosis {
    let mut sentences = Vec::new();
    if let Some(&(side, time)) = growth.and_then(|growth| growth.passes.last()) {
        let time = super::explain::seconds(time);
        sentences.push(text!(
            "On maps of this kind it passed up to a side of {side}, in {time}, and the contest goes to {limit}.",
            "Sur des cartes de ce genre, il réussit jusqu'à un côté de {side}, en {time}, et le concours va jusqu'à {limit}.",
            time = time
        ));
    }
    sentences.extend(growth.and_then(|growth| growth.exponent(start_up)).map(|exponent| match exponent.round().max(1.0) as u32 {
        7.. => Text::new("Its time explodes with the side, as when every route is tried.", "Son temps explose avec le côté, comme lorsqu'on essaie tous les chemins."),
        power => {
            let factor = 1 << power;
            text!(
                "Its time grows about as side^{power}: twice the side takes {factor} times as long.",
                "Son temps croît à peu près comme côté^{power} : un côté double prend {factor} fois plus de temps."
            )
        }
    }));
    sentences
        .push(Text::new("Which work is done again and again?", "Quel travail est refait encore et encore ?"));
    named(
        "too-slow",
        Text::new("The answers are right, but come too slowly", "Les réponses sont justes, mais trop lentes"),
        Text::join(&sentences, " "),
    )
}
