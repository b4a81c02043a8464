//! `dedale list`

use super::console::Console;
use super::{CommandResult, Conclusion};
use crate::engine::builtin::{PUZZLES, originals};

pub fn run(console: Console) -> CommandResult {
    let (lang, bold) = (console.lang, anstyle::Style::new().bold());
    let lines = originals().map(|puzzle| {
        let variants = PUZZLES.iter().filter(|other| other.id == puzzle.id && other.name != puzzle.name);
        let also: String = variants
            .map(|other| {
                format!(", {} {}", lang.pick("also told as", "raconté aussi sous le nom"), other.name)
            })
            .collect();
        format!("{bold}{:10}{bold:#}  {} ({}){also}\n", puzzle.id, puzzle.title().get(lang), puzzle.contest)
    });
    console.print(&lines.collect::<String>())?;
    Ok(Conclusion::Done)
}
