//! Errors that point into an author's file as `NAME:LINE:COLUMN`, and quote what it was given.

use std::path::Path;

use crate::engine::error::Error;
use crate::text::Text;

const LINES: usize = 24;
const COLUMNS: usize = 200;

pub fn fault_on(path: &Path, (line, column): (usize, usize), message: Text, help: Text) -> Error {
    let place = format!("{}:{line}:{column}", path.display());
    Error::fault(Text::each(|lang| format!("{place}: {}", message.get(lang)))).with_help(help)
}

/// An error about a file as a whole, which may well be missing.
pub fn fault_in(path: &Path, message: Text, help: Text) -> Error {
    fault_on(path, (1, 1), message, help)
}

/// `words` as an indented block under a heading, cropped to what a terminal can show.
pub fn block(heading: Text, words: &str) -> Text {
    let words = words.replace('\t', "    ");
    let cropped = |line: &str| match line.char_indices().nth(COLUMNS) {
        Some((end, _)) => format!("\n    {}…", &line[..end]),
        None => format!("\n    {line}"),
    };
    let mut lines = words.trim_end().lines();
    let mut shown: String = lines.by_ref().take(LINES).map(cropped).collect();
    shown.extend(lines.next().map(|_| "\n    …"));
    match shown.is_empty() {
        true => text!("\n  {heading}: nothing", "\n  {heading} : rien", heading = heading),
        false => text!("\n  {heading}:{shown}", "\n  {heading} :{shown}", heading = heading),
    }
}

pub fn the_input(input: &str) -> Text {
    block(Text::new("The input", "L'entrée"), input)
}

pub fn the_answer(answer: &str) -> Text {
    block(Text::new("The reference's answer", "La réponse du programme de référence"), answer)
}

/// `error`, with all of `input` if a [`block`] would crop it: the author needs it to mend the fault.
pub fn carrying(input: &str, error: Error) -> Error {
    let fits = input.lines().nth(LINES).is_none() && input.lines().all(|line| line.len() <= COLUMNS);
    Error { input: (!fits).then(|| input.to_owned().into()), ..error }
}
