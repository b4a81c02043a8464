//! Whose work each entry is.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::Path;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::contents::Contents;
use super::names::{FileKind, plain_words, sort_key, without_extension};
use super::obstacle::Obstacle;
use super::platform::{Label, Platform, assignment_prefix};
use super::tree::Node;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Student {
    /// The name of their main file or folder, exactly.
    #[serde(rename = "name")]
    pub entry: String,
    /// Without what the platform adds, and unlike any other in the class.
    #[serde(rename = "student")]
    pub name: String,
}

impl Student {
    /// Their name and number in Moodle, for this assignment. A group has one too, except the default group.
    pub fn in_moodle(&self) -> Option<(&str, &str)> {
        Label::of(&self.entry)
            .filter(|label| label.platform == Platform::Moodle)
            .map(|label| (label.student, label.id))
    }

    /// Whether `full_name` is theirs, in any order and with or without accents: `lovelace_ada.py` is Ada Lovelace.
    pub fn is_called(&self, full_name: &str) -> bool {
        let words = |name| plain_words(name).into_iter().collect::<BTreeSet<_>>();
        let wanted = words(full_name);
        !wanted.is_empty()
            && [&*self.name, without_extension(&self.name)].into_iter().any(|own| words(own) == wanted)
    }

    /// What stays the same from one download to the next.
    pub fn identity(&self) -> String {
        match self.label() {
            Some(Label { platform, student, id: "", .. }) => {
                format!("{platform:?}/{student}").nfc().collect()
            }
            Some(Label { platform, id, .. }) => format!("{platform:?}/{id}"),
            None => self.name.clone(),
        }
    }

    /// An entry that only looks like a platform's gave its whole name to the student.
    fn label(&self) -> Option<Label<'_>> {
        Label::of(&self.entry).filter(|_| !self.entry.nfc().eq(self.name.chars()))
    }
}

pub struct Submission {
    pub student: Student,
    /// Those of the last attempt.
    entries: Vec<(Node, Option<Platform>)>,
    has_earlier_attempts: bool,
}

impl Submission {
    pub fn contents(&self) -> Result<Contents, Obstacle> {
        Contents::read(&self.entries, self.has_earlier_attempts)
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.entries.iter().filter_map(|(node, _)| node.path())
    }
}

fn label((node, platform): &(Node, Option<Platform>)) -> Option<Label<'_>> {
    platform.and_then(|_| Label::of(&node.name))
}

/// In alphabetical order.
pub fn submissions(entries: Vec<(Node, Option<Platform>)>) -> Vec<Submission> {
    let on_blackboard =
        entries.iter().filter_map(label).filter(|label| label.platform == Platform::Blackboard);
    let prefix = assignment_prefix(&on_blackboard.map(|label| label.student).collect::<Vec<_>>());
    let mut by_student: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (index, entry) in entries.into_iter().enumerate() {
        let (name, id) = match label(&entry) {
            Some(Label { platform: Platform::Blackboard, student, .. }) => {
                (&student[prefix..], Ok(String::new()))
            }
            Some(label) => (label.student, Ok(label.id.to_owned())),
            None => (&*entry.0.name, Err(index)),
        };
        let name: String = name.nfc().collect();
        by_student.entry((sort_key(&name), name, id)).or_default().push(entry);
    }
    let submission = |((_, name, _), mut entries): ((_, String, _), Vec<_>)| {
        let attempt = |entry: &_| label(entry).map(|label| label.attempt.to_owned());
        let (last, count) = (entries.iter().map(attempt).max()?, entries.len());
        entries.retain(|entry| attempt(entry) == last);
        let (main, _) =
            entries.iter().min_by_key(|(node, _)| FileKind::of(&node.name).min(FileKind::Text))?;
        let student = Student { entry: main.name.clone(), name };
        Some(Submission { student, has_earlier_attempts: entries.len() < count, entries })
    };
    let mut submissions: Vec<_> = by_student.into_iter().filter_map(submission).collect();
    tell_apart(submissions.iter_mut().map(|submission| &mut submission.student).collect());
    submissions
}

/// Gives namesakes their platform's number, or else a count.
pub fn tell_apart(mut students: Vec<&mut Student>) {
    let mut counts = HashMap::<String, usize>::new();
    let ids: Vec<_> =
        students.iter().map(|student| student.label().map(|label| format!(" ({})", label.id))).collect();
    for (student, id) in students.iter_mut().zip(&ids) {
        if let Some(plain) = id.as_ref().and_then(|id| student.name.strip_suffix(id)) {
            student.name = plain.to_owned();
        }
        *counts.entry(student.name.clone()).or_default() += 1;
    }
    let mut taken = HashSet::new();
    for (student, id) in students.into_iter().zip(ids) {
        let id = id.filter(|id| id != " ()" && counts[&student.name] > 1).unwrap_or_default();
        let name = format!("{}{id}", student.name);
        let mut names = [name.clone()].into_iter().chain((2..).map(|count| format!("{name} ({count})")));
        student.name = names.find(|name| taken.insert(name.clone())).unwrap_or_default();
    }
}
