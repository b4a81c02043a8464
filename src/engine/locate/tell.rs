//! Putting repairs and the other evidence together, each place with how it is known.

use super::edits::Slip;
use super::place::{Evidence, Findings, Place, Repair, grouped, surest};
use super::repair::{Mending, Proof};
use crate::text::Text;

/// A repair outranks the rest, since a crash shows where a mistake ends and not where it starts.
pub fn findings(evidence: Vec<Place>, mendings: Vec<Mending>, source: &str) -> Findings {
    let (sure, unsure): (Vec<_>, Vec<_>) = mendings.iter().partition(|mending| is_sure(mending));
    let mut places = surest(sure.into_iter().flat_map(places_of), source);
    for place in &mut places {
        if let Some(seen) = evidence.iter().find(|seen| seen.line == place.line) {
            let message =
                text!("{seen}; {proof}", "{seen} ; {proof}", seen = seen.message, proof = place.message);
            *place =
                Place { message, question: seen.question.clone().or(place.question.take()), ..seen.clone() };
        }
    }
    // Where the program stopped is always worth one of the three places.
    if evidence.first().is_some_and(|seen| {
        seen.evidence != Evidence::Warning && places.iter().all(|place| place.line != seen.line)
    }) {
        places.truncate(2);
    }
    let rest = evidence.into_iter().chain(unsure.into_iter().flat_map(places_of));
    Findings { places: surest(places.into_iter().chain(rest), source), repairs: repairs(&mendings) }
}

/// Any change may hide one or two failures by luck, above all those of undefined behaviour.
fn is_sure(mending: &Mending) -> bool {
    let is_for_large_inputs = matches!(mending.slips[0].1, Slip::Size | Slip::Width);
    matches!(mending.proof, Proof::Passes { mended, .. } if mended > 2 || is_for_large_inputs)
}

/// The best of each line before the second best of any.
fn repairs(mendings: &[Mending]) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for mending in mendings.iter().filter(|mending| matches!(mending.proof, Proof::Passes { .. })) {
        let mut lines: Vec<_> = mending.slips.iter().map(|&(line, _)| line).collect();
        lines.sort_unstable();
        lines.dedup();
        let sources = mending.sources.iter().cloned();
        repairs.extend(sources.map(|source| Repair { lines: lines.clone(), source }).enumerate());
    }
    repairs.sort_by_key(|&(rank, _)| rank);
    repairs.into_iter().map(|(_, repair)| repair).collect()
}

fn places_of(mending: &Mending) -> impl Iterator<Item = Place> {
    mending.slips.iter().map(|&(line, slip)| {
        let change = match mending.slips.iter().find(|(other, _)| *other != line) {
            Some((other, _)) => {
                text!("changing this line and line {other}", "en changeant cette ligne et la ligne {other}")
            }
            None => Text::new("changing this line", "en changeant cette ligne"),
        };
        let evidence =
            if matches!(mending.proof, Proof::Passes { .. }) { Evidence::Repair } else { Evidence::Clue };
        Place::new(line, evidence, how_it_is_known(mending.proof, change)).asking(slip.question())
    })
}

fn how_it_is_known(proof: Proof, change: Text) -> Text {
    match proof {
        Proof::Passes { inputs: 1, .. } => {
            text!("{change} makes this input pass", "{change}, cette entrée passe", change = change)
        }
        Proof::Passes { inputs, .. } => text!(
            "{change} makes all {count} inputs tried pass",
            "{change}, les {count} entrées essayées passent toutes",
            change = change,
            count = grouped(inputs as u64)
        ),
        Proof::Mends { mended, failures } => text!(
            "perhaps here: {change} mends {mended} of {failures} failing inputs, and breaks none of those tried",
            "peut-être ici : {change}, {mended} entrées en échec sur {failures} passent, et aucune autre n'échoue",
            change = change
        ),
        Proof::Reached { failures, reaching, successes } => text!(
            "perhaps here: this line runs on all {failures} failing inputs tried, and on {reaching} of the \
             {successes} that pass",
            "peut-être ici : cette ligne s'exécute sur les {failures} entrées en échec essayées, et sur \
             {reaching} des {successes} qui passent"
        ),
    }
}
