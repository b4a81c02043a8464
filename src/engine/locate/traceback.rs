//! The learner's own frame in a traceback, and in Python the values on that line.

use serde::Deserialize;

use super::Locator;
use super::place::{Evidence, Phrasebook, Place, bad_index, captures, look_up};
use crate::engine::error::Result;
use crate::engine::language::messages::{exception, frames};
use crate::engine::language::{Language, LanguageId};
use crate::engine::program::{Outcome, Profile, Symptom};
use crate::text::Text;

#[rustfmt::skip]
pub(super) const QUESTIONS: &Phrasebook = &[
    (r"EOFError|NoSuchElementException: No line|EOFException",
        "How many lines does the input have, and how many does the program read?", "Combien l'entrée a-t-elle de lignes, et combien le programme en lit-il ?"),
    (r"invalid literal|could not convert string|NumberFormatException|InputMismatch|values to unpack|ParseIntError",
        "What exactly is read here? Compare it with the input, line by line.", "Qu'est-ce qui est lu ici, exactement ? Comparez avec l'entrée, ligne par ligne."),
    (r"RecursionError|StackOverflow|call stack size",
        "What is meant to stop these calls, and how deep can they go before it does?", "Qu'est-ce qui doit arrêter ces appels, et jusqu'à quelle profondeur peuvent-ils aller avant ?"),
    (r"(?:from|arg is) an? empty|from empty|iterable argument is empty|NoSuchElementException|EmptyStack",
        "Can there be nothing left to take here?", "Peut-il ne plus rien y avoir à prendre ici ?"),
    (r"IndexError|OutOfBounds|OutOfRange|out of bounds|index out of range|of undefined",
        "Where does this index come from, and what should have kept it in range?", "D'où vient cet indice, et qu'est-ce qui aurait dû l'empêcher de sortir du tableau ?"),
    (r"KeyError", "Where should this key have been added?", "Où cette clé aurait-elle dû être ajoutée ?"),
    (r"(?i)division|by zero|divisor of zero", "When is the divisor zero, and what should happen then?", "Quand le diviseur vaut-il zéro, et que devrait-il se passer alors ?"),
    (r"NameError|UnboundLocalError|ReferenceError",
        "Is this name spelt as elsewhere, and has it been given a value by now, on this input?", "Ce nom est-il écrit comme ailleurs, et a-t-il déjà reçu une valeur, sur cette entrée ?"),
    (r"NoneType|NullPointer|NullReference|of null|for nil|`None` value", "Where should this value have come from? Does every path set it or return it?", "D'où cette valeur aurait-elle dû venir ? Est-elle donnée ou renvoyée dans tous les cas ?"),
    (r"does not support item assignment", "Can this kind of value be changed in place? Would a list do?", "Ce genre de valeur peut-il être modifié sur place ? Une liste conviendrait-elle ?"),
    (r"TypeError|AttributeError", "What kind of value is each name on this line: a number, a string, a list?", "De quel genre est chaque valeur de cette ligne : un nombre, une chaîne, une liste ?"),
];

/// What `values.py` saw on the line where the script stopped.
#[derive(Deserialize)]
struct Seen {
    line: usize,
    values: Vec<(String, String)>,
    /// What was indexed, the index and the length.
    bad_index: Option<(String, String, usize)>,
}

pub async fn places(locator: &Locator<'_>, input: &[u8], outcome: &Outcome) -> Result<Vec<Place>> {
    let lines: Vec<_> =
        frames(&outcome.stderr, &locator.source.name).iter().map(|frame| frame.line).collect();
    let is_too_deep = outcome.symptom() == Some(Symptom::TooDeep);
    let line = if is_too_deep { most_repeated(&lines) } else { lines.first().copied() };
    let (Some(line), Some(words)) = (line, exception(&outcome.stderr)) else { return Ok(Vec::new()) };
    let words: String = words.trim_start_matches("Exception in thread \"main\" ").chars().take(300).collect();
    let message =
        text!("the program stopped here with `{words}`", "le programme s'est arrêté ici sur `{words}`");
    let mut place =
        Place { question: look_up(QUESTIONS, &words), ..Place::new(line, Evidence::Traceback, message) };

    let in_java = captures(r"[Ii]ndex (-?\d+) out of bounds for length (\d+)", &words);
    let mut index = in_java.and_then(|[index, size]| Some((None, index.to_owned(), size.parse().ok()?)));
    let is_python =
        Language::of(&locator.source.name).is_some_and(|language| language.id == LanguageId::Python);
    if is_python
        && !is_too_deep
        && let Some(seen) = values(locator, input).await?.filter(|seen| seen.line == line)
    {
        place.values = seen.values;
        index = seen.bad_index.map(|(name, index, size)| (Some(name), index, size));
    }
    if let Some((name, index, size)) = index {
        let why = bad_index(line, Evidence::Traceback, name.as_deref(), &index, size).message;
        place.message = text!("{what}: {why}", "{what} : {why}", what = place.message, why = why);
    }
    Ok([place].into_iter().chain(caller(&lines, line, Evidence::Traceback)).collect())
}

/// In a stack that has overflowed, that is the recursive call.
pub fn most_repeated(lines: &[usize]) -> Option<usize> {
    lines
        .iter()
        .copied()
        .min_by_key(|line| std::cmp::Reverse(lines.iter().filter(|other| *other == line).count()))
}

/// The call that led to `line`.
pub fn caller(lines: &[usize], line: usize, evidence: Evidence) -> Option<Place> {
    let caller = *lines.iter().find(|&&other| other != line)?;
    let message = text!("the call that led to line {line}", "l'appel qui a mené à la ligne {line}");
    let question = Text::new("Which values does this call pass?", "Quelles valeurs cet appel transmet-il ?");
    Some(Place::new(caller, evidence, message).asking(question))
}

async fn values(locator: &Locator<'_>, input: &[u8]) -> Result<Option<Seen>> {
    // A string of JSON is one of Python too.
    let text =
        format!("{}\nexamine({})\n", include_str!("values.py"), serde_json::json!(locator.source.text));
    let Some(program) = locator.build(text, Profile::Quick).await? else { return Ok(None) };
    let outcome = locator.run(&*program, input, locator.limits.cpu).await?;
    Ok(outcome.stderr.lines().next_back().and_then(|line| serde_json::from_str(line).ok()))
}
