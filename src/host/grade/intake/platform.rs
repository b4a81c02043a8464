//! How each learning platform names a student's files.
//!
//! GitHub Classroom and Drive add nothing to a name: a folder or a file is a student.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex_lite::Regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Moodle,
    Canvas,
    Blackboard,
}

/// The parts of the name that a platform gave to a file or a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label<'a> {
    pub platform: Platform,
    /// On Blackboard, the assignment's name comes first.
    pub student: &'a str,
    /// Tells namesakes apart. Empty on Blackboard, and for Moodle's default group.
    pub id: &'a str,
    /// Later attempts sort last.
    pub attempt: &'a str,
    /// Canvas's own number for the file.
    upload: &'a str,
    /// The name that the student gave. Empty for a folder, and for Blackboard's receipt.
    pub file: &'a str,
}

static PATTERNS: LazyLock<[(Platform, Regex); 3]> = LazyLock::new(|| {
    [
        (
            Platform::Moodle,
            r"(?s)^(?<student>[^.].*?)(?:_(?<id>\d+))?_assignsubmission_[a-z0-9]+(?:_(?<file>.*))?$",
        ),
        // The word before the date is "attempt" in the teacher's language.
        (
            Platform::Blackboard,
            r"(?s)^(?<student>[^.].*?)_[^_\d]+_(?<attempt>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))$",
        ),
        (
            Platform::Canvas,
            r"(?s)^(?:(?<student>[^A-Z. ]+?)_)??(?:LATE_)?(?<id>[1-9]\d*|anon_[[:alnum:]]{5})_(?:(?<page>text\.html|link\.html)|(?<upload>[1-9]\d*)_(?<file>.+))$",
        ),
    ]
    .map(|(platform, pattern)| (platform, Regex::new(pattern).expect("the pattern is valid")))
});

impl<'a> Label<'a> {
    pub fn of(name: &'a str) -> Option<Self> {
        let (platform, parts) =
            PATTERNS.iter().find_map(|(platform, pattern)| Some((*platform, pattern.captures(name)?)))?;
        let part = |name| parts.name(name).map_or("", |part| part.as_str());
        let or = |first: &'a str, second: &'a str| if first.is_empty() { second } else { first };
        Some(Self {
            platform,
            student: or(part("student"), part("id")),
            id: part("id"),
            attempt: part("attempt"),
            upload: part("upload"),
            file: or(part("file"), part("page")),
        })
    }

    /// The label of each of a class's entries.
    ///
    /// `tp_2026_3_ada.py` only looks like Canvas's, so those count if most are such and no upload is repeated.
    pub fn of_all(names: &[&'a str]) -> Vec<Option<Self>> {
        let labels: Vec<_> = names.iter().map(|name| Self::of(name)).collect();
        let canvas: Vec<_> =
            labels.iter().flatten().filter(|label| label.platform == Platform::Canvas).collect();
        let mut uploads = HashSet::new();
        let is_canvas = 2 * canvas.len() >= names.len()
            && canvas.iter().all(|label| label.upload.is_empty() || uploads.insert(label.upload));
        labels
            .into_iter()
            .map(|label| label.filter(|label| is_canvas || label.platform != Platform::Canvas))
            .collect()
    }
}

/// The length of `TP1_` in Blackboard's `TP1_ada` and `TP1_de_wit`.
pub fn assignment_prefix(students: &[&str]) -> usize {
    let Some(first) = students.first() else { return 0 };
    let mut ends = first.rmatch_indices('_').map(|(at, _)| at + 1);
    ends.find(|&end| students.iter().all(|other| other.len() > end && other.starts_with(&first[..end])))
        .unwrap_or(0)
}

/// Canvas saves a second `grid.h` as `grid-1.h`. This is the name before that, if it may have been another.
pub fn before_canvas(name: &str) -> Option<String> {
    let (stem, extension) = name.split_once('.')?;
    let (stem, count) = stem.rsplit_once('-')?;
    count.parse::<u8>().is_ok().then(|| format!("{stem}.{extension}"))
}

/// The folder in which Teams keeps what was handed in, beside that of the drafts.
pub fn is_teams_folder(name: &str) -> bool {
    name.eq_ignore_ascii_case("Submitted files")
}

/// The 2 of `Version 2`, one of the folders in which Teams keeps each attempt.
pub fn version(folder: &str) -> Option<u32> {
    folder.strip_prefix("Version ")?.parse().ok()
}

/// What a student typed, out of the receipt that Blackboard adds to each attempt.
pub fn typed_in_receipt(receipt: &str) -> &str {
    let field = receipt.split_once("\nSubmission Field:\n").map_or("", |(_, field)| field);
    let field = field.rsplit_once("\nComments:\n").map_or(field, |(field, _)| field);
    if field.starts_with("There is no student submission text") { "" } else { field }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_platform_has_its_names_taken_apart() {
        for (name, expected) in [
            ("Ada Lovelace_12_assignsubmission_file_", ["Ada Lovelace", "12", ""]),
            ("Ada Lovelace_12_assignsubmission_file", ["Ada Lovelace", "12", ""]),
            ("Ada_B_7_12_assignsubmission_file_my_main.cpp", ["Ada_B_7", "12", "my_main.cpp"]),
            ("Ada_12_assignsubmission_onlinetext_onlinetext.html", ["Ada", "12", "onlinetext.html"]),
            ("Default group_assignsubmission_file", ["Default group", "", ""]),
            ("lovelaceada_101_9001_tp_1_2_a.c", ["lovelaceada", "101", "tp_1_2_a.c"]),
            ("group3_LATE_102_9004_Sol-1.py", ["group3", "102", "Sol-1.py"]),
            ("group3_102_9004_sol.py", ["group3", "102", "sol.py"]),
            ("zoé_103_text.html", ["zoé", "103", "text.html"]),
            ("LATE_anon_aB3dE_77_a.py", ["anon_aB3dE", "anon_aB3dE", "a.py"]),
            ("TP 1_de_wit_attempt_2026-03-01-10-00-00_my_main.c", ["TP 1_de_wit", "", "my_main.c"]),
            ("TP1_ada_Tentative_2026-03-01-10-00-00.txt", ["TP1_ada", "", ""]),
        ] {
            let label = Label::of(name).unwrap();
            assert_eq!([label.student, label.id, label.file], expected);
        }
        for name in
            ["Ada_12", "._Ada_12_assignsubmission_file_", "Ada_1_2_a.py", "ada1_2_a.py", "ada_2026_03_a.py"]
        {
            assert_eq!(Label::of(name), None);
        }
    }

    #[test]
    fn a_date_in_a_name_is_not_taken_for_canvas() {
        assert_eq!(Label::of_all(&["tp_2026_3_ada.py", "tp_2026_3_bob.py"]), [None, None]);
        assert_eq!(Label::of_all(&["ada_2026_3_tp.py", "bob.py", "cleo.py"]), [None, None, None]);
    }

    #[test]
    fn the_assignment_is_what_all_names_open_with() {
        assert_eq!(assignment_prefix(&["TP_1_de_wit", "TP_1_ada"]), "TP_1_".len());
        assert_eq!(assignment_prefix(&["TP1_ada", "TP2_ada"]), 0);
    }
}
