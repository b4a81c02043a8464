//! The marks for a spreadsheet, which opens them with a double click in the report's language.

use std::io;

use super::marks::Marks;
use super::row::{Mark, Row, Status, decimal, one_line};
use crate::engine::check::Verdict;
use crate::host::grade::intake::Student;
use crate::host::grade::marking::Assignment;
use crate::solvers::input::decode_document;
use crate::text::Lang;

#[derive(Clone, Copy)]
enum Column {
    Student,
    /// From 0 to 100.
    Total,
    /// On the scale.
    Mark,
    Entry,
    Confinement,
    /// About the exercise of that index.
    Of(usize, Field),
}

#[derive(Clone, Copy)]
enum Field {
    Score,
    Verdict,
    Remark,
    Group(usize),
    File,
    Passed,
    Cases,
    Advice,
}

fn columns(assignment: &Assignment) -> Vec<Column> {
    use {Column::*, Field::*};
    if assignment.sheet_title.is_some() {
        let fields = [Score, Verdict, Remark, File, Passed, Cases, Advice];
        let exercises =
            (0..assignment.exercises.len()).flat_map(|index| fields.map(|field| Of(index, field)));
        return [Student, Total, Mark].into_iter().chain(exercises).chain([Entry, Confinement]).collect();
    }
    let groups = (0..assignment.exercises[0].exam.groups().len()).map(|index| Of(0, Group(index)));
    let back = [Entry, Of(0, File), Confinement, Mark, Of(0, Passed), Of(0, Cases), Of(0, Advice)];
    [Student, Total, Of(0, Verdict), Of(0, Remark)].into_iter().chain(groups).chain(back).collect()
}

impl Column {
    fn heading(self, assignment: &Assignment, lang: Lang) -> String {
        let said = |en: &str, fr: &str| lang.pick(en, fr).to_owned();
        match self {
            Self::Student => said("Student", "Élève"),
            Self::Total => said("Score", "Note"),
            Self::Mark => format!("{} (/{})", said("Mark", "Note"), decimal(assignment.options.out_of, lang)),
            Self::Entry => said("Submission", "Rendu"),
            Self::Confinement => "Confinement".into(),
            Self::Of(exercise, field) => {
                let heading = match field {
                    Field::Score => said("Score", "Note"),
                    Field::Verdict => "Verdict".into(),
                    Field::Remark => said("Remark", "Remarque"),
                    Field::Group(index) => {
                        let group = &assignment.exercises[exercise].exam.groups()[index];
                        format!("{} (/{})", group.described().get(lang), group.points)
                    }
                    Field::File => said("File", "Fichier"),
                    Field::Passed => said("Passed", "Réussis"),
                    Field::Cases => said("Cases", "Cas"),
                    Field::Advice => said("To do", "À faire"),
                };
                assignment.about(exercise, &heading)
            }
        }
    }

    fn cell(self, row: &Row, assignment: &Assignment, lang: Lang) -> String {
        let (exercise, field) = match self {
            Self::Student => return row.student.name.clone(),
            Self::Total => {
                return row.total(assignment, 100.0).map(|score| decimal(score, lang)).unwrap_or_default();
            }
            Self::Mark => return assignment.shown_mark(row, "", lang),
            Self::Entry => return row.student.entry.clone(),
            Self::Confinement => return assignment.options.confinement().get(lang).into(),
            Self::Of(exercise, field) => (exercise, field),
        };
        let mark = &row.marks[exercise];
        let cell = match field {
            Field::Score => mark.score.map(|score| score.to_string()),
            Field::Verdict => Some(mark.verdict.title().get(lang).into()),
            Field::Remark => Some(mark.remark.clone()),
            Field::Group(index) => mark.shown_points("").get(index).cloned(),
            Field::File => mark.file.clone(),
            Field::Passed => mark.passed.map(|count| count.to_string()),
            Field::Cases => mark.cases.map(|count| count.to_string()),
            Field::Advice => mark.advice.clone(),
        };
        cell.unwrap_or_default()
    }

    /// The reverse of [`Self::cell`].
    fn read(self, cell: &str, row: &mut Row, lang: Lang) {
        let text = Some(unescape_formulas(cell)).filter(|text| !text.is_empty());
        let number = cell
            .replace(',', ".")
            .trim()
            .parse::<f64>()
            .ok()
            .map(|number| number.round().clamp(0.0, 1e9) as u32);
        let (mark, field) = match self {
            Self::Student => return row.student.name = text.unwrap_or_default(),
            Self::Entry => return row.student.entry = text.unwrap_or_default(),
            Self::Total if row.marks.len() == 1 => (&mut row.marks[0], Field::Score),
            Self::Of(exercise, field) => (&mut row.marks[exercise], field),
            Self::Total | Self::Mark | Self::Confinement => return,
        };
        match field {
            Field::Score => mark.score = number.map(|score| score.min(100)),
            Field::Verdict => {
                mark.verdict = Status::all().find(|own| own.title().get(lang) == cell).unwrap_or(mark.verdict)
            }
            Field::Remark => mark.remark = text.unwrap_or_default(),
            Field::Group(index) => mark.points[index] = number.unwrap_or_default(),
            Field::File => mark.file = text,
            Field::Passed => mark.passed = number.map(|count| count as usize),
            Field::Cases => mark.cases = number.map(|count| count as usize),
            Field::Advice => mark.advice = text,
        }
    }
}

impl Marks<'_> {
    pub(super) fn csv(&self) -> io::Result<Vec<u8>> {
        let (assignment, lang, columns) = (self.assignment, self.lang, columns(self.assignment));
        let headings =
            columns.iter().map(|column| escape_formulas(&column.heading(assignment, lang))).collect();
        let cells = |row: &Row| {
            let mut cells: Vec<_> = columns.iter().map(|column| column.cell(row, assignment, lang)).collect();
            // The name may have changed, if a namesake has come.
            cells
                .iter_mut()
                .zip(row.cells.iter().flatten())
                .skip(1)
                .for_each(|(cell, kept)| cell.clone_from(kept));
            cells.iter().map(|cell| escape_formulas(cell)).collect()
        };
        write([headings].into_iter().chain(self.rows.iter().map(cells)), lang.pick(b',', b';'))
    }
}

/// The rows of a spreadsheet that [`Marks::csv`] wrote. `None` if it has other columns.
pub fn rows(bytes: &[u8], assignment: &Assignment, lang: Lang) -> Option<Vec<Row>> {
    let columns = columns(assignment);
    let headings: Vec<_> =
        columns.iter().map(|column| escape_formulas(&column.heading(assignment, lang))).collect();
    let records = read(bytes, |record| record == headings)?;
    let row = |cells: Vec<String>| {
        let blank = assignment
            .exercises
            .iter()
            .map(|own| Mark::blank(Status::Judged(Verdict::WrongAnswer), &own.exam));
        let mut row = Row::new(Student { entry: String::new(), name: String::new() }, blank.collect());
        columns.iter().zip(&cells).for_each(|(column, cell)| column.read(cell, &mut row, lang));
        Row { cells: Some(cells), ..row }
    };
    Some(records.into_iter().skip(1).map(row).collect())
}

/// A table as any spreadsheet saves it, from the record that `is_header` on. Blank records are dropped.
pub fn read(bytes: &[u8], is_header: impl Fn(&[String]) -> bool) -> Option<Vec<Vec<String>>> {
    let text = decode_document(bytes);
    [b',', b';', b'\t'].into_iter().find_map(|delimiter| {
        let mut reader = csv::ReaderBuilder::new();
        let reader =
            reader.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
        let records =
            reader.into_deserialize::<Vec<String>>().flatten().skip_while(|record| !is_header(record));
        let records: Vec<_> =
            records.filter(|record| record.iter().any(|cell| !cell.trim().is_empty())).collect();
        (!records.is_empty()).then_some(records)
    })
}

pub fn write(records: impl Iterator<Item = Vec<String>>, delimiter: u8) -> io::Result<Vec<u8>> {
    // Without the byte order mark, Excel takes the file for Windows-1252.
    let mut writer = csv::WriterBuilder::new();
    let mut writer =
        writer.delimiter(delimiter).terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    for record in records {
        writer.write_record(record)?;
    }
    writer.into_inner().map_err(|cause| cause.into_error())
}

/// The reverse of [`escape_formulas`].
fn unescape_formulas(cell: &str) -> String {
    let plain = |piece: &'_ str| {
        piece.strip_prefix('\'').filter(|rest| escape_formulas(rest) != *rest).unwrap_or(piece).to_owned()
    };
    cell.split_inclusive([',', ';']).map(plain).collect()
}

/// Puts an apostrophe before what would start a formula. That may be after a comma or a semicolon too: a
/// spreadsheet set to the other language starts a cell there.
pub fn escape_formulas(cell: &str) -> String {
    let escaped = |piece: &str| {
        let start = piece.trim_start_matches(|sign: char| sign.is_whitespace() || sign == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    one_line(cell).split_inclusive([',', ';']).map(escaped).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_starts_a_formula() {
        for (cell, written) in [
            ("=1+1", "'=1+1"),
            (" @A1", "' @A1"),
            ("\t=1", "␉=1"),
            ("a;=1,\"-2", "a;'=1,'\"-2"),
            ("Jean-Luc, 2+2", "Jean-Luc, 2+2"),
        ] {
            assert_eq!(escape_formulas(cell), written);
        }
    }
}
