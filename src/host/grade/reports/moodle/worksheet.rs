//! The grading worksheet, of which only the grade and the comment are filled in.
//!
//! Moodle's importer (`mod/assign/feedback/offline`) finds a student by the number in `Identifier`, skips an empty
//! grade, and stores the comment as HTML. It reads commas and UTF-8 unless told otherwise.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use askama::filters::{Html, escape};

use crate::engine::error::{Error, Result};
use crate::host::grade::intake::{Student, plain_words};
use crate::host::grade::reports::csv;
use crate::host::grade::reports::marks::Marks;
use crate::host::grade::reports::row::{Row, decimal};
use crate::text::{Lang, Text};

/// A column's heading in English and in French, as plain words.
type Heading = [&'static str; 2];

const IDENTIFIER: Heading = ["identifier", "identifiant"];
const NAME: Heading = ["full name", "nom complet"];
const GROUP: Heading = ["group", "groupe"];
const GRADE: Heading = ["grade", "note"];
const MAXIMUM: Heading = ["maximum grade", "note maximale"];
const IS_CHANGEABLE: Heading = ["grade can be changed", "la note peut etre modifiee"];
const COMMENT: Heading = ["feedback comments", "feedback par commentaires"];

#[derive(Clone)]
pub struct Worksheet {
    pub path: PathBuf,
    /// The first that a row gives. In Moodle it is everyone's.
    pub out_of: f64,
    headings: Vec<String>,
    /// As long as the headings.
    records: Vec<Vec<String>>,
}

fn position(headings: &[String], heading: Heading) -> Option<usize> {
    headings.iter().position(|own| heading.contains(&&*plain_words(own).join(" ")))
}

impl Worksheet {
    pub fn read(path: &Path) -> Result<Self> {
        let shown = path.display();
        let refusal = |why: Text| {
            Error::usage(text!("cannot fill in {shown}: {why}", "impossible de remplir {shown} : {why}", why = why)).with_help(
                Text::new(
                    "give what \"Download grading worksheet\" gives, in English or in French, for an assignment graded in points",
                    "donnez le formulaire d'évaluation téléchargé de Moodle, en français ou en anglais, pour un devoir noté en points",
                ),
            )
        };
        let bytes = fs::read(path).map_err(|cause| Error::cannot_read(path, &cause))?;
        let is_header =
            |record: &[String]| position(record, IDENTIFIER).and(position(record, GRADE)).is_some();
        let mut records = csv::read(&bytes, is_header).ok_or_else(|| {
            refusal(Text::new(
                "it has no columns Identifier and Grade",
                "il n'a pas de colonnes Identifiant et Note",
            ))
        })?;
        let headings = records.remove(0);
        if let Some(long) =
            records.iter().find(|record| record.iter().skip(headings.len()).any(|cell| !cell.is_empty()))
        {
            let who = &long[0];
            return Err(refusal(text!(
                "the row of {who} has too many cells",
                "la ligne de {who} a trop de cellules"
            )));
        }
        records.iter_mut().for_each(|record| record.resize(headings.len(), String::new()));
        let mut worksheet = Self { path: path.to_owned(), out_of: 0.0, headings, records };
        if worksheet.records.is_empty() {
            return Err(refusal(Text::new("it lists nobody", "il ne contient aucun participant")));
        }
        let maximum = worksheet.records.iter().find_map(|record| worksheet.maximum(record));
        worksheet.out_of = maximum.ok_or_else(|| {
            refusal(Text::new("it gives no maximum grade", "il ne donne pas de note maximale"))
        })?;
        Ok(worksheet)
    }

    fn cell<'r>(&self, record: &'r [String], heading: Heading) -> &'r str {
        position(&self.headings, heading).map_or("", |column| record[column].trim())
    }

    fn maximum(&self, record: &[String]) -> Option<f64> {
        self.cell(record, MAXIMUM)
            .replace(',', ".")
            .parse()
            .ok()
            .filter(|maximum| (0.001..=1e6).contains(maximum))
    }

    /// The 12 of `Participant 12`.
    fn id<'r>(&self, record: &'r [String]) -> &'r str {
        self.cell(record, IDENTIFIER).trim_start_matches(|sign: char| !sign.is_ascii_digit())
    }

    /// Which of `students` handed in the work of `record`. A name decides only where no number can.
    fn student_of(&self, record: &[String], students: &[&Student]) -> Option<usize> {
        let only = |fits: &dyn Fn(&Student) -> bool| {
            let mut fitting = (0..students.len()).filter(|&index| fits(students[index]));
            fitting.next().filter(|_| fitting.next().is_none())
        };
        let (id, name, group) =
            (self.id(record), self.cell(record, NAME), plain_words(self.cell(record, GROUP)));
        let own = plain_words(name).concat();
        // A group's folder bears the group's number, which may well be some participant's too.
        let is_theirs = |folder: &str| {
            group.is_empty() || (plain_words(folder).concat().ends_with(&own) && !own.is_empty())
        };
        let is_their_group =
            |folder: &str| !group.is_empty() && plain_words(folder).concat() == group.concat();
        only(&|student| student.in_moodle().is_some_and(|(folder, number)| number == id && is_theirs(folder)))
            .or_else(|| {
                only(&|student| student.in_moodle().is_some_and(|(folder, _)| is_their_group(folder)))
            })
            .or_else(|| {
                let found = only(&|student| student.in_moodle().is_none() && student.is_called(name))?;
                let namesakes =
                    self.records.iter().filter(|other| students[found].is_called(self.cell(other, NAME)));
                (namesakes.count() == 1).then_some(found)
            })
    }

    /// Refuses, before any work is done, the worksheet of another assignment.
    pub fn check_against(&self, students: &[&Student]) -> Result<()> {
        if self.records.iter().any(|record| self.student_of(record, students).is_some()) {
            return Ok(());
        }
        let path = self.path.display();
        Err(Error::usage(text!(
            "{path} lists none of these students",
            "{path} ne contient aucun de ces élèves"
        ))
        .with_help(Text::new(
            "download the worksheet and the submissions from the same assignment",
            "téléchargez le formulaire et les rendus depuis le même devoir",
        )))
    }

    /// The name and the number of each participant whose work is the row of that index.
    pub(super) fn participants_of(&self, index: usize, rows: &[Row]) -> Vec<(&str, &str)> {
        let students: Vec<_> = rows.iter().map(|row| &row.student).collect();
        let theirs = self.records.iter().filter(|record| self.student_of(record, &students) == Some(index));
        theirs.map(|record| (self.cell(record, NAME), self.id(record))).collect()
    }

    /// Takes the grades and comments of an earlier filling.
    pub fn keep(&mut self, earlier: &Self) {
        for index in 0..self.records.len() {
            let id = self.id(&self.records[index]);
            let Some(old) = earlier.records.iter().find(|old| earlier.id(old) == id) else { continue };
            for heading in [GRADE, COMMENT] {
                if let (Some(column), kept) = (position(&self.headings, heading), earlier.cell(old, heading))
                    && !kept.is_empty()
                {
                    self.records[index][column] = kept.into();
                }
            }
        }
    }

    /// The filled worksheet, and what the teacher should know of it.
    pub(in crate::host::grade::reports) fn filled(&self, marks: &Marks) -> io::Result<(Vec<u8>, Vec<Text>)> {
        let students: Vec<_> = marks.rows.iter().map(|row| &row.student).collect();
        let (mut records, mut is_listed, mut locked) =
            (self.records.clone(), vec![false; students.len()], Vec::new());
        for record in &mut records {
            let Some(index) = self.student_of(record, &students) else { continue };
            let row = &marks.rows[index];
            is_listed[index] = true;
            let has_a_grade = row.is_kept && !self.cell(record, GRADE).is_empty();
            let grade = row.total(marks.assignment, self.maximum(record).unwrap_or(self.out_of));
            let Some(grade) = grade.filter(|_| !has_a_grade) else { continue };
            if ["no", "non"].contains(&&*self.cell(record, IS_CHANGEABLE).to_lowercase()) {
                locked.push(row.name());
            }
            // Moodle reads a point in any language, but a spreadsheet would not.
            let style = if self.cell(record, MAXIMUM).contains(',') { Lang::Fr } else { Lang::En };
            for (heading, cell) in [(GRADE, decimal(grade, style)), (COMMENT, comment(marks, row))] {
                if let Some(column) = position(&self.headings, heading) {
                    record[column] = cell;
                }
            }
        }
        let unlisted = marks.rows.iter().zip(is_listed).filter(|(_, is_listed)| !is_listed);
        let (unlisted, locked) =
            (unlisted.map(|(row, _)| row.name()).collect::<Vec<_>>().join(", "), locked.join(", "));
        let notes = [
            (!unlisted.is_empty()).then(|| text!("not found in the worksheet: {unlisted}", "le formulaire ne mentionne pas : {unlisted}")),
            (!locked.is_empty()).then(|| {
                text!("Moodle will not change these locked grades: {locked}", "Moodle ne changera pas ces notes verrouillées : {locked}")
            }),
            position(&self.headings, COMMENT).is_none().then_some(Text::new(
                "the worksheet has no column for comments: turn on \"Feedback comments\" in the assignment's settings",
                "le formulaire n'a pas de colonne de commentaires : activez « Feedback par commentaires » dans les réglages du devoir",
            )),
        ];
        Ok((
            csv::write([self.headings.clone()].into_iter().chain(records), b',')?,
            notes.into_iter().flatten().collect(),
        ))
    }
}

fn comment(marks: &Marks, row: &Row) -> String {
    let files: Vec<_> = row.marks.iter().filter_map(|mark| mark.file.as_deref()).collect();
    let mut comment = marks.comment(row);
    if let ([Some(passed), Some(cases)], false) = (row.counts(), files.is_empty()) {
        let files = files.join(", ");
        comment += text!(
            " ({files}, {passed} of {cases} inputs passed)",
            " ({files}, entrées réussies : {passed} sur {cases})"
        )
        .get(marks.lang);
    }
    let Ok(markup) = escape(csv::escape_formulas(&comment), Html);
    // An apostrophe needs no escaping in text, and teachers read this file too.
    csv::escape_formulas(&markup.to_string().replace("&#39;", "'"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_is_found_below_a_row_without_one() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "Identifier,Grade,Maximum grade\nParticipant 1,,\nParticipant 2,,20.00\n").unwrap();
        assert_eq!(Worksheet::read(file.path()).unwrap().out_of, 20.0);
    }
}
