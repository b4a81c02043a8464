//! `puzzle.toml`, checked and turned into a [`Format`] and what goes with it.
//!
//! Format 1 is for good: a file that reads today must read, and mean the same, in every release.

mod cells;
mod groups;
mod header;

use std::time::Duration;

use super::document::Document;
use super::entry::{self, Entry};
use crate::engine::error::Result;
use crate::engine::executable::LimitOverrides;
use crate::engine::puzzle::Group;
use crate::engine::trace::Role;
use crate::solvers::input::lines::is_blank;
use crate::solvers::input::{Format, LastLine};
use crate::text::Text;

const LATEST_FORMAT: i64 = 1;

pub struct Manifest {
    pub title: Text,
    pub credit: Option<Text>,
    pub format: Format,
    /// How each character is drawn, and its name in the legend.
    pub roles: Vec<(u8, Role, Text)>,
    pub limits: LimitOverrides,
    pub groups: Vec<Group>,
}

impl Manifest {
    pub fn read(document: &Document) -> Result<Self> {
        // Text pasted from a page brings no-break spaces, which TOML takes only inside quotes.
        let plainer =
            Document { text: document.text.replace(|c| c > '~' && is_blank(c), " "), ..document.clone() };
        let document = if entry::parse(document).is_ok() { document } else { &plainer };
        let parsed = entry::parse(document)?;
        let root = Entry::root(document, &parsed);
        // A later format has keys that we do not know, and they are not the news.
        root.entries()?.iter().filter(|entry| entry.key == "format").try_for_each(check_version)?;
        let [version, title, credit, header, numbers, cells, last_line, limits, groups] = root.table([
            "format",
            "title",
            "credit",
            "header",
            "numbers",
            "cells",
            "last_line",
            "limits",
            "groups",
        ])?;
        version.ok_or_else(|| root.lacks("format", "format = 1"))?;
        let title = title.ok_or_else(|| root.lacks("title", r#"title = "Sudoku""#))?.text()?;
        let header = header.ok_or_else(|| root.lacks("header", r#"header = ["H W"]"#))?;
        let numbers = numbers.ok_or_else(|| root.lacks("numbers", "[numbers]"))?;
        let cells = cells.ok_or_else(|| root.lacks("cells", "[cells]"))?;

        let header = header::read(&header, &numbers)?;
        let (symbols, roles) = cells::read(&cells)?;
        let format =
            Format { header, symbols, last_line: last_line.as_ref().map(read_last_line).transpose()? };
        cells::check_room(&cells, &format)?;
        Ok(Self {
            title,
            credit: credit.map(|credit| credit.text()).transpose()?,
            roles,
            limits: limits.as_ref().map(read_limits).transpose()?.unwrap_or_default(),
            groups: groups.map_or_else(|| Ok(groups::usual(&format)), |list| groups::read(&list, &format))?,
            format,
        })
    }
}

fn check_version(entry: &Entry) -> Result<()> {
    let version = entry.integer(i64::MIN..=i64::MAX)?;
    if version <= LATEST_FORMAT {
        return entry.integer(1..=LATEST_FORMAT).map(drop);
    }
    Err(entry.fault(
        text!(
            "this puzzle is in format {version}, and needs a newer dedale",
            "ce problème est au format {version} et demande un dedale plus récent"
        ),
        text!(
            "update dedale: this one reads format {LATEST_FORMAT}",
            "mettez dedale à jour : celui-ci lit le format {LATEST_FORMAT}"
        ),
    ))
}

fn read_last_line(table: &Entry) -> Result<LastLine> {
    let [name, list] = table.table(["name", "choices"])?;
    let list = list.ok_or_else(|| table.lacks("choices", r#"choices = ["L", "R"]"#))?;
    let mut choices = Vec::new();
    for item in list.list(r#"`["L", "R"]`"#)? {
        let choice = item.string()?.to_owned();
        if choices.contains(&choice) {
            return Err(given_twice(&item, &choice));
        }
        choices.push(choice);
    }
    let name = name.map_or(Ok(Text::new("the option", "l'option")), |name| name.text())?;
    Ok(LastLine { name, choices })
}

fn read_limits(table: &Entry) -> Result<LimitOverrides> {
    let [seconds, mebibytes] = table.table(["seconds", "memory_mib"])?;
    Ok(LimitOverrides {
        cpu: seconds.map(|entry| entry.decimal(0.1..=60.0)).transpose()?.map(Duration::from_secs_f64),
        memory: mebibytes.map(|entry| entry.integer(16..=16_384)).transpose()?.map(|mib| (mib as u64) << 20),
    })
}

fn given_twice(entry: &Entry, what: &str) -> crate::engine::error::Error {
    entry.key_fault(
        text!("`{what}` is given twice", "`{what}` est donné deux fois"),
        Text::new("keep one of the two", "gardez l'un des deux"),
    )
}

/// Refuses a range that holds nothing. `entry` is where it ends.
fn check_order(entry: &Entry, least: i64, most: i64) -> Result<()> {
    if least <= most {
        return Ok(());
    }
    Err(entry.fault(
        text!(
            "no number is at least {least} and at most {most}",
            "aucun nombre n'est entre {least} et {most}"
        ),
        Text::new("make `min` no greater than `max`", "donnez un `min` qui ne dépasse pas `max`"),
    ))
}
