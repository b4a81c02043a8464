//! Which entries of a download are students' work, under whatever folders wrap them.

use std::collections::HashSet;

use super::archive::LARGEST_CLASS;
use super::contents::Contents;
use super::names::FileKind;
use super::platform::{Label, Platform, is_teams_folder};
use super::tree::{Node, NodeType};
use super::wanted::Wanted;
use crate::text::Text;

/// Ends the name of a folder of students' pages, which may lie among their work.
pub const FEEDBACK_SUFFIX: &str = "-feedback";
const MOST_WRAPPERS: usize = 3;

#[derive(Default)]
pub struct Roster {
    /// Each with the platform that named it.
    pub entries: Vec<(Node, Option<Platform>)>,
    /// The names of the others, mere clutter apart.
    pub left_aside: Vec<String>,
}

impl Roster {
    pub fn of_class(root: Node, wanted: &[Wanted]) -> Result<Self, Text> {
        let is_one_student = match root.node_type() {
            NodeType::File if FileKind::of(&root.name) == FileKind::Text => {
                return Ok(Self { entries: vec![(root, None)], left_aside: Vec::new() });
            }
            NodeType::File => is_work(FileKind::of(&root.name)) && FileKind::of(&root.name) != FileKind::Zip,
            _ => false,
        };
        let is_labelled = |label: Label| label.platform != Platform::Canvas || label.file.ends_with(".html");
        if is_one_student || Label::of(&root.name).is_some_and(is_labelled) {
            return Ok(Self::among(vec![root]));
        }
        let mut roster = Self::inside(&root)?;
        for _ in 0..MOST_WRAPPERS {
            let teams = roster.entries.iter().position(|(entry, _)| is_teams_folder(&entry.name));
            let Some(index) = teams.or(matches!(roster.entries[..], [(_, None)]).then_some(0)) else { break };
            let Ok(inner) = Self::inside(&roster.entries[index].0) else { break };
            if teams.is_none() && !inner.is_a_class(&roster.entries[index].0, wanted) {
                break;
            }
            roster.entries.remove(index);
            roster
                .left_aside
                .extend(roster.entries.iter().map(|(entry, _)| entry.name.clone()).chain(inner.left_aside));
            roster.entries = inner.entries;
        }
        Ok(roster)
    }

    fn inside(class: &Node) -> Result<Self, Text> {
        match class.node_type() {
            NodeType::Folder => class.children(),
            _ => class.unzip(&mut LARGEST_CLASS.clone()),
        }
        .map(Self::among)
    }

    fn among(mut entries: Vec<Node>) -> Self {
        // A student's own leftover still shows that the student is there.
        let is_clutter = |name: &str| {
            FileKind::of(name) == FileKind::Clutter && (name.starts_with('.') || Label::of(name).is_none())
        };
        entries.retain(|entry| {
            entry.node_type() == NodeType::Stray || !(is_clutter(&entry.name) || is_our_feedback(entry))
        });
        let names: Vec<_> = entries.iter().map(|entry| &*entry.name).collect();
        let platforms: Vec<_> =
            Label::of_all(&names).into_iter().map(|label| Some(label?.platform)).collect();
        let mut roster = Self::default();
        for (entry, platform) in entries.into_iter().zip(platforms) {
            match entry.node_type() {
                NodeType::Stray => roster.left_aside.push(entry.name),
                NodeType::File if platform.is_none() && !is_work(FileKind::of(&entry.name)) => {
                    roster.left_aside.push(entry.name)
                }
                _ => roster.entries.push((entry, platform)),
            }
        }
        roster
    }

    /// Whether this, the inside of a class's only entry, is the class itself rather than one student's work.
    fn is_a_class(&self, lone: &Node, wanted: &[Wanted]) -> bool {
        if self.entries.iter().any(|(entry, platform)| platform.is_some() || is_teams_folder(&entry.name)) {
            return true;
        }
        // Archivers add a folder of their own accord. On disk, the teacher would have named the inner one.
        let is_likely = lone.node_type() == NodeType::File
            || lone.path().is_none()
            || self.entries.iter().filter(|(entry, _)| entry.node_type() == NodeType::Folder).count() > 1;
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
        let depth = usize::from(lone.node_type() == NodeType::File);
        let owners = programs.iter().filter_map(|file| file.handed_in_as.split('/').nth(depth));
        owners.filter(|name| is_personal(name)).collect::<HashSet<_>>().len() >= if is_likely { 2 } else { 3 }
    }
}

fn is_work(kind: FileKind) -> bool {
    matches!(
        kind,
        FileKind::Source
            | FileKind::Renamed
            | FileKind::Notebook
            | FileKind::Zip
            | FileKind::Foreign
            | FileKind::Link
    )
}

fn is_our_feedback(folder: &Node) -> bool {
    let is_no_work =
        |entry: &Node| entry.node_type() != NodeType::Folder && !is_work(FileKind::of(&entry.name));
    folder.node_type() == NodeType::Folder
        && folder.name.ends_with(FEEDBACK_SUFFIX)
        && folder.children().is_ok_and(|entries| entries.iter().all(is_no_work))
}
