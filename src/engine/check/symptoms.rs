//! The mistakes that any puzzle can have, known by their symptoms rather than by a model.

use std::time::Duration;

use super::growth::Growth;
use crate::engine::program::{Outcome, Symptom, seconds};
use crate::engine::puzzle::Mistake;
use crate::text::Text;

/// The name of a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub id: String,
    pub title: Text,
    pub hint: Text,
}

impl From<&Mistake> for Diagnosis {
    fn from(mistake: &Mistake) -> Self {
        named(&mistake.id, mistake.title.clone(), mistake.hint.clone())
    }
}

fn named(id: &str, title: Text, hint: Text) -> Diagnosis {
    Diagnosis { id: id.into(), title, hint }
}

/// Whether `got` is the whole of `expected`, in order, with other words around it.
pub fn has_extra_words(_input: &str, expected: &str, got: &str) -> Option<bool> {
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
            "Un juge compare toute la sortie. Retirez les questions comme « Entrez n : » et les textes autour de la réponse, et envoyez le débogage sur la sortie d'erreur (`cerr`, `file=sys.stderr`).",
        ),
    )
}

pub fn of_crash(outcome: &Outcome) -> Option<Diagnosis> {
    match outcome.symptom()? {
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
                "On a tiny input, it never ends: what stops it? On a large one, it may make a call for each cell or item: a loop with a queue needs none.",
                "Sur une toute petite entrée, elle ne finit jamais : qu'est-ce qui l'arrête ? Sur une grande, elle peut faire un appel par case ou par élément : une boucle avec une file n'en demande aucun.",
            ),
        )),
        // Any of a hundred slips ends this way, so it names none.
        Symptom::BadIndex => None,
    }
}

/// `input` says what the simplest failing input is.
pub fn fails_when_large(input: &Text) -> Diagnosis {
    named(
        "fails-when-large",
        Text::new(
            "The program fails only on large inputs",
            "Le programme n'échoue que sur les grandes entrées",
        ),
        text!(
            "Nothing smaller than {input} was found to fail. Look for an array, a bound or an integer type that is too small for the limits.",
            "Aucun échec n'a été trouvé sur plus petit qu'{input}. Cherchez un tableau, une borne ou un type d'entier trop petit pour les limites.",
            input = input
        ),
    )
}

/// `largest` is the largest size that the contest sets.
pub fn too_slow(growth: Option<&Growth>, limit: Duration, largest: usize) -> Diagnosis {
    let mut sentences = Vec::new();
    if let Some((growth, &(size, time))) = growth.and_then(|growth| Some((growth, growth.passes.last()?))) {
        let kind = &growth.label;
        sentences.push(text!(
            "Of the kinds of input tried, `{kind}` is its slowest: {time} at a size of {size}, and sizes go up to {largest}.",
            "Des sortes d'entrées essayées, `{kind}` est la plus lente pour lui : {time} pour une taille de {size}, et les tailles vont jusqu'à {largest}.",
            time = seconds(time)
        ));
        sentences.extend(growth.exponent().map(|exponent| {
            let reach = (size as f64 * limit.div_duration_f64(time).powf(1.0 / exponent)) as usize;
            match (1_u32 << exponent.round().clamp(1.0, 7.0) as u32, reach < largest) {
                (128, _) => Text::new(
                    "Its time explodes with the size, as when every possibility is tried.",
                    "Son temps explose avec la taille, comme lorsqu'on essaie toutes les possibilités.",
                ),
                (factor, true) => text!(
                    "Twice the size takes about {factor} times as long, so it should reach the limit near a size of {reach}.",
                    "Une taille double prend environ {factor} fois plus de temps : il devrait atteindre la limite vers une taille de {reach}."
                ),
                (factor, false) => text!(
                    "Twice the size takes about {factor} times as long.",
                    "Une taille double prend environ {factor} fois plus de temps."
                ),
            }
        }));
    }
    sentences
        .push(Text::new("Which work is done again and again?", "Quel travail est refait encore et encore ?"));
    named(
        "too-slow",
        Text::new("The answers are right, but come too slowly", "Les réponses sont justes, mais trop lentes"),
        Text::join(&sentences, " "),
    )
}
