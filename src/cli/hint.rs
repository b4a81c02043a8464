//! `dedale hint`

use clap::Args;

use super::console::{Console, say};
use super::load::PuzzleOrPack;
use super::{CommandResult, Conclusion, options};
use crate::engine::render::prose;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: PuzzleOrPack,

    #[arg(value_name = "N", value_parser = options::positive)]
    #[arg(help = say("How many hints; 1 by default", "Le nombre d'indices ; 1 par défaut"))]
    count: Option<usize>,

    #[arg(long, help = say("Give that hint alone, without the earlier ones", "Ne donner que cet indice, sans les précédents"))]
    only: bool,
}

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    let (puzzle, lang) = (arguments.puzzle.open()?, console.lang);
    let (lessons, name) = (&puzzle.spec().lessons, puzzle.spec().typed_name());
    let hints = lessons.hints(lang);
    let (all, asked) = (hints.len(), arguments.count.unwrap_or(1));
    let skipped = if arguments.only { asked.min(all).saturating_sub(1) } else { 0 };
    let pages = (1..).zip(hints).take(asked).skip(skipped).map(|(number, hint)| {
        let heading = text!("Hint {number} of {all}:", "Indice {number} sur {all} :");
        format!("## {} {}\n{}\n\n", heading.get(lang), hint.title, hint.body)
    });
    console.print(&prose::to_terminal(&pages.collect::<String>(), puzzle.spec().markup, console.width()))?;

    let next = asked + 1;
    if all == 0 {
        console.note(&text!("{name} has no hints", "{name} n'a pas d'indices"));
    } else if asked < all {
        console.note(&text!(
            "for one more: dedale hint {name} {next} --only",
            "pour l'indice suivant : dedale hint {name} {next} --only"
        ));
    } else if lessons.starter("cpp", true).is_some() {
        console.note(&text!(
            "that was the last; for a model solution: dedale starter {name} cpp --solved",
            "c'était le dernier ; pour une solution modèle : dedale starter {name} cpp --solved"
        ));
    }
    Ok(Conclusion::Done)
}
