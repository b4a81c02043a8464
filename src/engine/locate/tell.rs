//! Putting repairs and the other evidence together, each place with how it is known.

use super::place::{Evidence, Findings, Place, Repair, grouped, surest};
use super::repair::{Mending, Proof};
use crate::text::Text;

/// A repair outranks the rest, since a crash shows where a mistake ends and not where it starts.
pub fn findings(evidence: Vec<Place>, mendings: Vec<Mending>, source: &str) -> Findings {
    let (whole, partial): (Vec<_>, Vec<_>) =
        mendings.into_iter().partition(|mending| matches!(mending.proof, Proof::Passes { .. }));
    let mut places = surest(whole.iter().flat_map(places_of), source);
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
    let telling = partial.iter().filter(|mending| match mending.proof {
        Proof::Mends { mended, failures } => mended >= 4 && 2 * mended >= failures,
        Proof::Passes { .. } => true,
    });
    let places = surest(places.into_iter().chain(evidence).chain(telling.flat_map(places_of)), source);
    let repair = |mending: Mending| {
        let mut lines: Vec<_> = mending.slips.iter().map(|&(line, _)| line).collect();
        lines.sort_unstable();
        lines.dedup();
        Repair { lines, source: mending.source }
    };
    Findings { places, repairs: whole.into_iter().map(repair).collect() }
}

fn places_of(mending: &Mending) -> impl Iterator<Item = Place> {
    mending.slips.iter().map(|&(line, slip)| {
        let change = match mending.slips.iter().find(|(other, _)| *other != line) {
            Some((other, _)) => text!("changing this line and line {other}", "en changeant cette ligne et la ligne {other}"),
            None => Text::new("changing this line", "en changeant cette ligne"),
        };
        let message = match mending.proof {
            Proof::Passes { inputs: 1 } => text!("{change} makes this input pass", "{change}, cette entrée passe", change = change),
            Proof::Passes { inputs } => text!(
                "{change} makes all {count} inputs tried pass",
                "{change}, les {count} entrées essayées passent toutes",
                change = change,
                count = grouped(inputs as u64)
            ),
            Proof::Mends { mended, failures } => text!(
                "{change} mends {mended} of {failures} failing inputs and breaks none of those tried, but is not enough",
                "{change}, {mended} entrées en échec sur {failures} passent sans qu'une autre échoue, mais cela ne suffit pas",
                change = change
            ),
        };
        Place::new(line, Evidence::Repair, message).asking(slip.question())
    })
}
