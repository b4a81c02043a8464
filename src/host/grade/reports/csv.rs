//! The marks for a spreadsheet, which opens them with a double click in the report's language.

use std::io;

use super::{Marks, one_line};

impl Marks<'_> {
    pub(super) fn csv(&self) -> io::Result<Vec<u8>> {
        let lang = self.lang;
        // Without the byte order mark, Excel takes the file for Windows-1252.
        let mut sheet = csv::WriterBuilder::new()
            .delimiter(lang.pick(b',', b';'))
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        let mut write = |cells: Vec<&str>| sheet.write_record(cells.into_iter().map(inert));

        let group = |group: &crate::engine::puzzle::Group| {
            format!("{} (/{})", group.described().get(lang), group.points)
        };
        let groups: Vec<_> = self.exam.groups.iter().map(group).collect();
        let front =
            lang.pick(["Student", "Score", "Verdict", "Remark"], ["Élève", "Note", "Verdict", "Remarque"]);
        let back = lang.pick(["Submission", "File", "Confinement"], ["Rendu", "Fichier", "Confinement"]);
        write(front.into_iter().chain(groups.iter().map(String::as_str)).chain(back).collect())?;

        let confinement = self.exam.terms.confinement();
        for row in &self.rows {
            let (mut points, verdict, remark) = (row.figures(""), row.mark.verdict(), row.remark(lang));
            let score = points.pop().unwrap_or_default();
            let front = [&*row.submission.student, &score, verdict.get(lang), &remark];
            let back =
                [&*row.submission.name, row.mark.file.as_deref().unwrap_or_default(), confinement.get(lang)];
            write(front.into_iter().chain(points.iter().map(String::as_str)).chain(back).collect())?;
        }
        sheet.into_inner().map_err(|cause| cause.into_error())
    }
}

/// Puts an apostrophe before what would start a formula. That may be after a comma or a semicolon too: a
/// spreadsheet set to the other language starts a cell there.
fn inert(cell: &str) -> String {
    let guarded = |piece: &str| {
        let start = piece.trim_start_matches(|sign: char| sign.is_whitespace() || sign == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    one_line(cell).split_inclusive([',', ';']).map(guarded).collect()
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
            assert_eq!(inert(cell), written);
        }
    }
}
