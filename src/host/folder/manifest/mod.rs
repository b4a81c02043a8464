//! `puzzle.toml`, checked and turned into what its inputs are, with the limits and the points.
//!
//! Each format is for good: a file that reads today must read, and mean the same, in every release.

mod cells;
mod groups;
mod header;
mod inputs;

use std::time::Duration;

pub use inputs::Inputs;

use super::document::Document;
use super::entry::{self, Entry};
use crate::engine::error::Result;
use crate::engine::executable::LimitOverrides;
use crate::engine::puzzle::Group;
use crate::solvers::input::lines::is_blank;
use crate::text::Text;

const LATEST_FORMAT: i64 = 2;
const SHARED_KEYS: [&str; 5] = ["format", "title", "credit", "limits", "groups"];

pub struct Manifest {
    pub title: Text,
    pub credit: Option<Text>,
    pub inputs: Inputs,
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
        // The version comes first: a later format would otherwise be refused for its new keys.
        let version = root.get("format")?.as_ref().map(read_version).transpose()?;
        check_keys(&root, version)?;
        let usual = if root.get("header")?.is_some() { "format = 1" } else { "format = 2" };
        let version = version.ok_or_else(|| root.lacks("format", usual))?;
        let title = root.get("title")?.ok_or_else(|| root.lacks("title", r#"title = "Sudoku""#))?.text()?;
        let inputs = if version == 1 { Inputs::maps(&root)? } else { Inputs::general(&root)? };
        Ok(Self {
            title,
            credit: root.get("credit")?.map(|credit| credit.text()).transpose()?,
            limits: root.get("limits")?.as_ref().map(read_limits).transpose()?.unwrap_or_default(),
            groups: match root.get("groups")? {
                Some(list) => groups::read(&list, &inputs)?,
                None => groups::usual(&inputs),
            },
            inputs,
        })
    }
}

fn check_keys(root: &Entry, version: Option<i64>) -> Result<()> {
    let own_keys = [(1, &Inputs::MAP_KEYS[..]), (2, &["input"])];
    let mut known = SHARED_KEYS.to_vec();
    for (owner, keys) in own_keys {
        if version.is_none_or(|version| version == owner) {
            known.extend(keys);
        } else if let Some(entry) = root.entries()?.iter().find(|entry| keys.contains(&entry.key)) {
            let key = entry.key;
            return Err(entry.key_fault(
                text!("`{key}` is a key of format {owner}", "`{key}` est une clé du format {owner}"),
                text!("remove it, or write `format = {owner}`", "retirez-la, ou écrivez `format = {owner}`"),
            ));
        }
    }
    root.entries_among(&known).map(drop)
}

fn read_version(entry: &Entry) -> Result<i64> {
    let version = entry.integer(i64::MIN..=i64::MAX)?;
    if version <= LATEST_FORMAT {
        return entry.integer(1..=LATEST_FORMAT);
    }
    Err(entry.fault(
        text!(
            "this puzzle is in format {version}, and needs a newer dedale",
            "ce problème est au format {version} et demande un dedale plus récent"
        ),
        text!(
            "update dedale: this one reads formats up to {LATEST_FORMAT}",
            "mettez dedale à jour : celui-ci lit jusqu'au format {LATEST_FORMAT}"
        ),
    ))
}

fn read_limits(table: &Entry) -> Result<LimitOverrides> {
    let [seconds, mebibytes] = table.table(["seconds", "memory_mib"])?;
    Ok(LimitOverrides {
        cpu: seconds.map(|entry| entry.decimal(0.1..=60.0)).transpose()?.map(Duration::from_secs_f64),
        memory: mebibytes.map(|entry| entry.integer(16..=16_384)).transpose()?.map(|mib| (mib as u64) << 20),
    })
}

/// Refuses a range that holds nothing. `entry` is where it ends.
fn check_order(entry: &Entry, least: i64, most: i64) -> Result<()> {
    if least <= most {
        return Ok(());
    }
    Err(entry.fault(
        text!(
            "no number is at least {least} and at most {most}",
            "le minimum, {least}, dépasse le maximum, {most}"
        ),
        Text::new("make `min` no greater than `max`", "donnez un `min` qui ne dépasse pas `max`"),
    ))
}
