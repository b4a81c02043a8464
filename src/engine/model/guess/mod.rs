//! From sample inputs to a format, written in the format language.
//!
//! `search` finds the simplest `layout` that reads every `sample`, among the items that `propose` offers.
//! Its values are gathered in a `table`, a column for each field. Then `graphs`, `counts`, `cells`, `words`
//! and `numbers` each add to a `draft` the names and rules that they can vouch for. A few samples prove
//! nothing, so a rule is weighed against chance and holds only up to some [`Reach`].

mod cells;
mod counts;
mod draft;
mod graphs;
mod kind;
mod layout;
mod links;
mod numbers;
mod propose;
mod reach;
mod sample;
mod search;
mod sequences;
mod table;
mod tags;
#[cfg(test)]
mod tests;
mod words;
mod write;

use draft::Draft;
pub use reach::Reach;
use sample::Line;
pub use sample::Sample;
use table::Table;

use crate::engine::error::{Error, Result};
use crate::solvers::input::decode;
use crate::text::{Text, printable};

#[derive(Clone, Debug)]
pub struct Guess {
    texts: [String; Reach::ALL.len()],
    inputs: Vec<String>,
}

impl Guess {
    /// The format to show and to save.
    pub fn text(&self) -> &str {
        self.text_at(Reach::Likely)
    }

    pub fn text_at(&self, reach: Reach) -> &str {
        &self.texts[reach as usize]
    }

    /// The samples without what was pasted around them. The format's `read` gives them their final form.
    pub fn inputs(&self) -> &[String] {
        &self.inputs
    }
}

/// A format that every sample keeps, or where the samples defeat every layout.
pub fn guess(samples: &[Sample]) -> Result<Guess> {
    let texts: Vec<_> = samples.iter().map(|sample| decode(&sample.bytes).replace('−', "-")).collect();
    let lines: Vec<_> = texts.iter().map(|text| sample::lines(text)).collect();
    if samples.is_empty() {
        return Err(Error::usage(Text::new(
            "there is no sample to guess from",
            "aucun exemple pour deviner le format",
        )));
    }
    samples.iter().zip(&lines).try_for_each(|(sample, lines)| check_characters(sample, lines))?;
    let mut layout = search::layout(&lines).map_err(|read| defeat(samples, &lines, &read))?;
    tags::split(&mut layout, &lines);

    let table = Table::new(&layout, &lines);
    let mut draft = Draft::new(&table);
    for describe in [
        graphs::describe,
        links::find_sizes,
        counts::describe,
        cells::describe,
        words::describe,
        numbers::describe,
    ] {
        describe(&mut draft);
    }
    let head = write::layout(&mut draft, &layout, &lines).join("\n");
    let keeps_blanks = table
        .columns
        .values()
        .any(|column| column.width.is_some() && column.tokens().any(|row| row.text.contains(' ')));
    Ok(Guess {
        texts: Reach::ALL.map(|reach| format!("{head}\n\n{}\n", draft.rules(reach).join("\n"))),
        inputs: lines.iter().map(|lines| tidy(lines, keeps_blanks)).collect(),
    })
}

fn tidy(lines: &[Line], keeps_blanks: bool) -> String {
    let line = |line: &Line| match keeps_blanks {
        true => format!("{}\n", line.row.text),
        false => line.tokens.iter().map(|token| token.text).collect::<Vec<_>>().join(" ") + "\n",
    };
    lines.iter().map(line).collect()
}

fn check_characters(sample: &Sample, lines: &[Line]) -> Result<()> {
    let name = printable(&sample.name);
    if lines.is_empty() {
        return Err(Error::usage(text!("the sample {name} is empty", "l'exemple {name} est vide")));
    }
    let stray = |line: &Line| {
        let mut characters = line.tokens.iter().flat_map(|token| token.text.chars());
        Some((line.number, characters.find(|character| !character.is_ascii_graphic())?))
    };
    let Some((line, character)) = lines.iter().find_map(stray) else { return Ok(()) };
    let character = printable(&character.to_string());
    Err(Error::usage(text!(
        "{name}, line {line}: `{character}` is not plain ASCII, as inputs are",
        "{name}, ligne {line} : `{character}` n'est pas un caractère ASCII, comme ceux d'une entrée"
    ))
    .with_help(Text::new(
        "keep only the input in this file, without any title or remark",
        "ne gardez que l'entrée dans ce fichier, sans titre ni remarque",
    )))
}

/// Says what each sample has where the best layout stops, having `read` so many of its lines.
fn defeat(samples: &[Sample], lines: &[Vec<Line>], read: &[usize]) -> Error {
    let place = |((sample, lines), &read): ((&Sample, &Vec<Line>), &usize)| {
        let name = printable(&sample.name);
        let Some(Line { number, row, .. }) = lines.get(read) else {
            return text!("  {name} has ended", "  {name} est terminé");
        };
        let more = if row.text.chars().count() > 50 { "…" } else { "" };
        let start = printable(&row.text.chars().take(50).collect::<String>());
        text!("  {name}, line {number}: {start}{more}", "  {name}, ligne {number} : {start}{more}")
    };
    let places: Vec<_> = samples.iter().zip(lines).zip(read).take(6).map(place).collect();
    Error::usage(text!(
        "no format could be guessed: no layout explains the samples from here on\n{places}",
        "impossible de deviner le format : aucune disposition n'explique les exemples à partir d'ici\n{places}",
        places = Text::join(&places, "\n")
    ))
    .with_help(Text::new(
        "check that the samples are whole inputs of one exercise, or write the format in a file and pass `--format FILE`",
        "vérifiez que les exemples sont des entrées complètes du même exercice, ou écrivez le format dans un fichier et passez `--format FICHIER`",
    ))
}
