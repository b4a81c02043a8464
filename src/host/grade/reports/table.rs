//! The marks on a terminal.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::marks::{Marks, Pending, Tally};
use super::row::{Row, decimal, one_line};
use crate::engine::render::prose::wrap;
use crate::text::{Text, counted};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const LONGEST_NAME: usize = 40;
const MISTAKES_SHOWN: usize = 5;

impl Marks<'_> {
    pub fn table(&self, width: usize) -> String {
        let paragraph = |text: &Text| wrap(&one_line(text.get(self.lang)), width, "", "");
        let ([mean, median], accepted) = (self.shown_averages(), self.accepted());
        let summary = text!(
            "{all}, {accepted} with full marks. Mean {mean}, median {median}.",
            "{all}, dont {accepted} sans faute. Moyenne {mean}, médiane {median}.",
            all = counted(self.rows.len(), "submission", "rendu")
        );
        let terms =
            paragraph(&self.assignment.conditions()) + &paragraph(&self.assignment.options.confinement());
        let blocks = [
            self.to_do(width),
            self.grid(),
            paragraph(&summary),
            self.commonest(width),
            format!("{DIM}{}{DIM:#}\n", terms.trim_end()),
        ];
        blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n")
    }

    fn to_do(&self, width: usize) -> String {
        let lines = |Pending { student, comment, advice }: &Pending| {
            wrap(&format!("{student} · {comment}"), width, "  ", "    ")
                + &wrap(advice, width, "    → ", "      ")
        };
        let title = self.lang.pick("To look at, and left out of the mean", "À examiner (hors moyenne)");
        titled(title, self.pending().iter().map(lines).collect())
    }

    /// The headings of the figures: those of the groups or of the exercises, then that of the mark.
    fn headings(&self) -> Vec<String> {
        let (assignment, lang) = (self.assignment, self.lang);
        let mut headings: Vec<_> = match assignment.sheet_title {
            Some(_) => {
                (0..assignment.exercises.len()).map(|index| format!(" {}", assignment.label(index))).collect()
            }
            None => assignment.exercises[0]
                .exam
                .groups()
                .iter()
                .map(|group| format!("/{}", group.points))
                .collect(),
        };
        headings.push(match assignment.options.out_of {
            100.0 => format!("{:>6}", lang.pick("Score", "Note")),
            out_of => format!(" {} /{}", lang.pick("Mark", "Note"), decimal(out_of, lang)),
        });
        headings
    }

    fn grid(&self) -> String {
        let (assignment, lang, headings) = (self.assignment, self.lang, self.headings());
        let is_a_sheet = assignment.sheet_title.is_some();
        let files = |row: &Row| {
            one_line(&row.marks.iter().filter_map(|mark| mark.file.as_deref()).collect::<Vec<_>>().join(", "))
        };
        let names = column(lang.pick("Student", "Élève"), self.rows.iter().map(|row| cropped(row.name())));
        // A student who is named after their file needs no such column.
        let has_files = self.rows.iter().any(|row| ![String::new(), row.name()].contains(&files(row)));
        let files = column(lang.pick("File", "Fichier"), self.rows.iter().map(files));
        let file = |line: usize| if has_files { format!("{}  ", files[line]) } else { String::new() };
        let aligned = |figures: &[String], skipped: usize| -> String {
            let pairs = figures.iter().zip(&headings[skipped..]);
            pairs.map(|(figure, heading)| format!(" {figure:>0$}", heading.width().max(4))).collect()
        };

        let mut grid = format!("{BOLD}{}{}  {}Verdict{BOLD:#}\n", names[0], aligned(&headings, 0), file(0));
        for (line, row) in (1..).zip(&self.rows) {
            let parts = match is_a_sheet {
                true => row
                    .marks
                    .iter()
                    .map(|mark| mark.score.map_or("-".into(), |score| score.to_string()))
                    .collect(),
                false => row.marks[0].shown_points("-"),
            };
            let (mark, style) =
                (aligned(&[assignment.shown_mark(row, "-", lang)], parts.len()), self.colour(row));
            let (name, parts, comment) = (&names[line], aligned(&parts, 0), self.comment(row));
            grid += &format!("{name}{DIM}{parts}{DIM:#}{style}{mark}{style:#}  {}{comment}\n", file(line));
        }
        grid
    }

    /// The verdict and the remark of each exercise that is not simply right, in one line.
    pub(super) fn comment(&self, row: &Row) -> String {
        let notable =
            row.marks.iter().enumerate().filter(|(_, mark)| !mark.is_accepted() || !mark.remark.is_empty());
        let comments: Vec<_> =
            notable.map(|(index, mark)| self.assignment.about(index, &mark.comment(self.lang))).collect();
        if comments.is_empty() { row.marks[0].comment(self.lang) } else { comments.join(" | ") }
    }

    fn commonest(&self, width: usize) -> String {
        let line = |tally: &Tally| wrap(&tally.title, width, &format!("{:>4}  ", tally.rows.len()), "      ");
        let title = self.lang.pick("Most common mistakes", "Erreurs les plus fréquentes");
        titled(title, self.mistakes().iter().take(MISTAKES_SHOWN).map(line).collect())
    }

    fn colour(&self, row: &Row) -> Style {
        match row.total(self.assignment, 100.0) {
            None => DIM,
            Some(_) if row.is_accepted() => AnsiColor::Green.on_default(),
            Some(0.0) => AnsiColor::Red.on_default(),
            Some(_) => AnsiColor::Yellow.on_default(),
        }
    }
}

/// Nothing, if there are no `lines`.
fn titled(title: &str, lines: String) -> String {
    if lines.is_empty() { lines } else { format!("{BOLD}{title}{BOLD:#}\n{lines}") }
}

/// The heading, then the cells, padded to one width unless they are very long.
fn column(heading: &str, cells: impl Iterator<Item = String>) -> Vec<String> {
    let cells: Vec<_> = [heading.to_owned()].into_iter().chain(cells).collect();
    let room =
        cells.iter().map(|cell| cell.width()).filter(|&width| width <= LONGEST_NAME).max().unwrap_or(0);
    cells.iter().map(|cell| format!("{cell}{}", " ".repeat(room.saturating_sub(cell.width())))).collect()
}

fn cropped(name: String) -> String {
    let is_too_long = |&end: &usize| name[..end].width() >= LONGEST_NAME - 1;
    match name.char_indices().map(|(at, _)| at).find(is_too_long) {
        Some(end) if name.width() > LONGEST_NAME => format!("{}…", &name[..end]),
        _ => name,
    }
}
