//! The marks on a terminal.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::{Marks, Row, conditions, one_line};
use crate::engine::render::prose::wrap;
use crate::text::{Text, counted};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const LONGEST_NAME: usize = 40;
const MISTAKES_SHOWN: usize = 5;

impl Marks<'_> {
    pub fn table(&self, width: usize) -> String {
        let paragraph = |text: &Text| wrap(&one_line(text.get(self.lang)), width, "", "");
        let [mean, median] = self.averages();
        let accepted = self.accepted();
        let summary = text!(
            "{all}, {accepted} with full marks. Mean {mean}, median {median}.",
            "{all}, dont {accepted} sans faute. Moyenne {mean}, médiane {median}.",
            all = counted(self.rows.len(), "submission", "rendu")
        );
        let terms = paragraph(&conditions(self.exam)) + &paragraph(&self.exam.terms.confinement());
        let blocks = [
            self.grid(),
            paragraph(&summary),
            self.commonest(width),
            format!("{DIM}{}{DIM:#}\n", terms.trim_end()),
        ];
        blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n")
    }

    fn grid(&self) -> String {
        let lang = self.lang;
        let (student, score) = (lang.pick("Student", "Élève"), lang.pick("Score", "Note"));
        let names: Vec<_> = self.rows.iter().map(|row| cropped(row.student())).collect();
        let room = names.iter().map(|name| name.width()).fold(student.width(), usize::max);
        let padded = |name: &str| format!("{name}{}", " ".repeat(room - name.width()));

        let groups: String =
            self.exam.groups.iter().map(|group| format!(" {:>4}", format!("/{}", group.points))).collect();
        let mut grid = format!("{BOLD}{}{groups}  {score:>5}  Verdict{BOLD:#}\n", padded(student));
        for (row, name) in self.rows.iter().zip(&names) {
            let (mut figures, style) = (row.figures("-"), colour(row));
            let score = figures.pop().unwrap_or_default();
            let points: String = figures.iter().map(|points| format!(" {points:>4}")).collect();
            let (verdict, remark) = (row.mark.verdict(), row.remark(lang));
            let colon = if remark.is_empty() { "" } else { lang.pick(": ", " : ") };
            grid += &format!(
                "{}{DIM}{points}{DIM:#}  {style}{score:>5}  {}{style:#}{colon}{remark}\n",
                padded(name),
                verdict.get(lang)
            );
        }
        grid
    }

    fn commonest(&self, width: usize) -> String {
        let line = |tally: &super::Tally| {
            wrap(
                &one_line(tally.title.get(self.lang)),
                width,
                &format!("{:>4}  ", tally.rows.len()),
                "      ",
            )
        };
        match self.mistakes().iter().take(MISTAKES_SHOWN).map(line).collect::<String>() {
            lines if lines.is_empty() => lines,
            lines => {
                let title = self.lang.pick("Most common mistakes", "Erreurs les plus fréquentes");
                format!("{BOLD}{title}{BOLD:#}\n{lines}")
            }
        }
    }
}

fn colour(row: &Row) -> Style {
    match row.score() {
        None => DIM,
        Some(_) if row.mark.is_accepted() => AnsiColor::Green.on_default(),
        Some(0) => AnsiColor::Red.on_default(),
        Some(_) => AnsiColor::Yellow.on_default(),
    }
}

fn cropped(name: String) -> String {
    let is_too_long = |&end: &usize| name[..end].width() >= LONGEST_NAME - 1;
    match name.char_indices().map(|(at, _)| at).find(is_too_long) {
        Some(end) if name.width() > LONGEST_NAME => format!("{}…", &name[..end]),
        _ => name,
    }
}
