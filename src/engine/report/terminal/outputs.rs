//! The expected output and the program's, in two columns.

use anstyle::Style;
use textwrap::core::display_width;

use super::screen::{BAD, GOOD};
use crate::engine::check::Verdict;
use crate::engine::render::terminal::{BOLD, DIM};
use crate::engine::report::FailureReport;
use crate::engine::report::comparison::{Row, Stretch};
use crate::text::Lang;

pub fn outputs(failed: &FailureReport, lang: Lang, width: usize) -> String {
    let comparison = failed.comparison(8, (width - 14) / 2);
    let is_judged = failed.failure.trial.verdict == Verdict::WrongAnswer;
    let painted = |stretches: &Option<Vec<Stretch>>, style: Style| -> String {
        let paint = |Stretch { text, differs }: &Stretch| {
            if *differs && is_judged { format!("{style}{text}{style:#}") } else { text.clone() }
        };
        stretches.iter().flatten().map(paint).collect()
    };
    let heading = |en, fr| vec![format!("{BOLD}{}{BOLD:#}", lang.pick(en, fr))];
    let mut columns = [heading("Expected", "Attendu"), heading("Your program", "Votre programme")];
    let mut push =
        |lines: [String; 2]| columns.iter_mut().zip(lines).for_each(|(column, line)| column.push(line));

    if let Some(Row { number, .. }) = comparison.rows.first().filter(|_| comparison.is_cropped[0]) {
        push([format!("{DIM}⋮ {} {number}{DIM:#}", lang.pick("from line", "dès la ligne")), String::new()]);
    }
    let first_wrong = comparison.rows.iter().position(|row| row.differs && is_judged);
    for (index, row) in comparison.rows.iter().enumerate() {
        let is_first_missing = row.got.is_none() && (index == 0 || comparison.rows[index - 1].got.is_some());
        let nothing = format!("{DIM}{}{DIM:#}", lang.pick("(nothing)", "(rien)"));
        push([painted(&row.expected, GOOD), if is_first_missing { nothing } else { painted(&row.got, BAD) }]);
        // Colour alone would be lost in a pipe, and on some readers.
        let marks: String = row
            .got
            .iter()
            .flatten()
            .map(|stretch| if stretch.differs { "^" } else { " " }.repeat(display_width(&stretch.text)))
            .collect();
        if Some(index) == first_wrong && row.got.is_some() {
            push([
                String::new(),
                format!(
                    "{BAD}{}{BAD:#}",
                    if marks.contains('^') { marks.trim_end().to_owned() } else { marks + "^" }
                ),
            ]);
        }
    }
    if comparison.is_cropped[1] {
        push([format!("{DIM}⋮{DIM:#}"), String::new()]);
    }
    side_by_side(&columns)
}

fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| display_width(line)).max().unwrap_or(0)
}

fn side_by_side([left, right]: &[Vec<String>; 2]) -> String {
    let gutter = widest(left) + 4;
    let line = |index| {
        let [left, right] = [left, right].map(|lines| lines.get(index).map_or("", String::as_str));
        format!("{left}{}{right}", " ".repeat(gutter - display_width(left))).trim_end().to_owned() + "\n"
    };
    (0..left.len().max(right.len())).map(line).collect()
}
