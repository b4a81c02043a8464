//! Which entries of a download are students' work, under whatever folders wrap them.

use std::collections::HashSet;

use super::archive::LARGEST_CLASS;
use super::contents::Contents;
use super::names::Sort;
use super::platform::{Label, Platform, is_teams_folder};
use super::tree::{Form, Node};
use super::wanted::Wanted;
use crate::text::Text;

/// Ends the name of a folder of students' pages, which may lie among their work.
pub const FEEDBACK_SUFFIX: &str = "-feedback";
const MOST_WRAPPERS: usize = 3;

#[derive(Default)]
pub struct Roll {
    /// Each with the platform that named it.
    pub entries: Vec<(Node, Option<Platform>)>,
    /// The names of the others, mere clutter apart.
    pub left_aside: Vec<String>,
}

impl Roll {
    pub fn of_class(root: Node, wanted: &[Wanted]) -> Result<Self, Text> {
        let is_one_student = match root.form() {
            Form::File if Sort::of(&root.name) == Sort::Text => {
                return Ok(Self { entries: vec![(root, None)], left_aside: Vec::new() });
            }
            Form::File => is_work(Sort::of(&root.name)) && Sort::of(&root.name) != Sort::Zip,
            _ => false,
        };
        let is_labelled = |label: Label| label.platform != Platform::Canvas || label.file.ends_with(".html");
        if is_one_student || Label::of(&root.name).is_some_and(is_labelled) {
            return Ok(Self::among(vec![root]));
        }
        let mut roll = Self::inside(&root)?;
        for _ in 0..MOST_WRAPPERS {
            let teams = roll.entries.iter().position(|(entry, _)| is_teams_folder(&entry.name));
            let Some(index) = teams.or(matches!(roll.entries[..], [(_, None)]).then_some(0)) else { break };
            let Ok(inner) = Self::inside(&roll.entries[index].0) else { break };
            if teams.is_none() && !inner.is_a_class(&roll.entries[index].0, wanted) {
                break;
            }
            roll.entries.remove(index);
            roll.left_aside
                .extend(roll.entries.iter().map(|(entry, _)| entry.name.clone()).chain(inner.left_aside));
            roll.entries = inner.entries;
        }
        Ok(roll)
    }

    fn inside(class: &Node) -> Result<Self, Text> {
        match class.form() {
            Form::Folder => class.children(),
            _ => class.unzip(&mut LARGEST_CLASS.clone()),
        }
        .map(Self::among)
    }

    fn among(mut entries: Vec<Node>) -> Self {
        // A student's own leftover still shows that the student is there.
        let is_clutter = |name: &str| {
            Sort::of(name) == Sort::Clutter && (name.starts_with('.') || Label::of(name).is_none())
        };
        entries.retain(|entry| {
            entry.form() == Form::Stray || !(is_clutter(&entry.name) || is_our_feedback(entry))
        });
        let names: Vec<_> = entries.iter().map(|entry| &*entry.name).collect();
        let platforms: Vec<_> =
            Label::of_all(&names).into_iter().map(|label| Some(label?.platform)).collect();
        let mut roll = Self::default();
        for (entry, platform) in entries.into_iter().zip(platforms) {
            match entry.form() {
                Form::Stray => roll.left_aside.push(entry.name),
                Form::File if platform.is_none() && !is_work(Sort::of(&entry.name)) => {
                    roll.left_aside.push(entry.name)
                }
                _ => roll.entries.push((entry, platform)),
            }
        }
        roll
    }

    /// Whether this, the inside of a class's only entry, is the class itself rather than one student's work.
    fn is_a_class(&self, lone: &Node, wanted: &[Wanted]) -> bool {
        if self.entries.iter().any(|(entry, platform)| platform.is_some() || is_teams_folder(&entry.name)) {
            return true;
        }
        // Archivers add a folder of their own accord. On disk, the teacher would have named the inner one.
        let is_likely = lone.form() == Form::File
            || lone.path().is_none()
            || self.entries.iter().filter(|(entry, _)| entry.form() == Form::Folder).count() > 1;
        let is_personal = |name: &str| !wanted.iter().any(|wanted| wanted.is_impersonal(name));
        if is_likely && self.entries.iter().all(|(entry, _)| is_personal(&entry.name)) {
            return !self.entries.is_empty();
        }
        if !is_likely
            && self.entries.iter().any(|(entry, _)| wanted.iter().any(|own| own.asks_for(&entry.name)))
        {
            return false;
        }
        // It may be a class with the teacher's `solution.py`. One student's work is not too large to read.
        let Ok(contents) = Contents::read(&[(lone.clone(), None)], false) else {
            return self.entries.len() > 20;
        };
        let programs = contents.programs(|_| true, None);
        let depth = usize::from(lone.form() == Form::File);
        let owners = programs.iter().filter_map(|file| file.handed_in_as.split('/').nth(depth));
        owners.filter(|name| is_personal(name)).collect::<HashSet<_>>().len() >= if is_likely { 2 } else { 3 }
    }
}

fn is_work(sort: Sort) -> bool {
    matches!(sort, Sort::Source | Sort::Renamed | Sort::Notebook | Sort::Zip | Sort::Foreign | Sort::Link)
}

fn is_our_feedback(folder: &Node) -> bool {
    let is_no_work = |entry: &Node| entry.form() != Form::Folder && !is_work(Sort::of(&entry.name));
    folder.form() == Form::Folder
        && folder.name.ends_with(FEEDBACK_SUFFIX)
        && folder.children().is_ok_and(|entries| entries.iter().all(is_no_work))
}
