//! The few lines worth showing of a source, of a repair and of standard error. All are safe to print.

use similar::{Algorithm, DiffTag};

use crate::engine::program::Outcome;
use crate::text::{Text, counted, printable};

const COLUMNS: usize = 400;

pub struct SourceLine {
    /// Counted from 1.
    pub number: usize,
    /// `>` for the line in question, `-` and `+` for what a repair takes and puts, else a space.
    pub mark: char,
    pub text: String,
}

/// Somebody's line, cut to `columns`.
pub fn cropped(line: &str, columns: usize) -> String {
    let line = line.replace('\t', "    ");
    let end = line.char_indices().nth(columns).map(|(end, _)| end);
    printable(&line[..end.unwrap_or(line.len())]) + if end.is_some() { "…" } else { "" }
}

/// A line of `source`, with two neighbours on each side.
pub fn around(source: &str, line: usize) -> Vec<SourceLine> {
    let near = (1..).zip(source.lines()).filter(|(number, _): &(usize, _)| number.abs_diff(line) <= 2);
    let marked = |(number, text)| SourceLine {
        number,
        mark: if number == line { '>' } else { ' ' },
        text: cropped(text, COLUMNS),
    };
    near.map(marked).collect()
}

/// The lines that differ, with a neighbour on each side. All bear the numbers of `source`.
pub fn changes(source: &str, mended: &str) -> Vec<SourceLine> {
    let [old, new] = [source, mended].map(|text| text.lines().collect::<Vec<_>>());
    let mut lines = Vec::new();
    for change in
        similar::group_diff_ops(similar::capture_diff_slices(Algorithm::Myers, &old, &new), 1).concat()
    {
        let (tag, taken, put) = change.as_tag_tuple();
        let mut show = |mark, texts: &[&str]| {
            let numbered = (taken.start + 1..).zip(texts);
            lines.extend(numbered.map(|(number, text)| SourceLine {
                number,
                mark,
                text: cropped(text, COLUMNS),
            }));
        };
        show(if tag == DiffTag::Equal { ' ' } else { '-' }, &old[taken.clone()]);
        show('+', if tag == DiffTag::Equal { &[] } else { &new[put] });
    }
    lines
}

pub enum StderrLine {
    Written(String),
    /// Says what is left out here.
    Cut(Text),
}

/// Standard error whole, or else its start and its end: Java names the cause first, and Python last.
pub fn stderr(outcome: &Outcome, most: Option<usize>) -> Vec<StderrLine> {
    let columns = most.map_or(usize::MAX, |_| COLUMNS);
    let all: Vec<_> = outcome.stderr.trim_end().lines().collect();
    let written = |lines: &[&str]| {
        lines.iter().map(|line| StderrLine::Written(cropped(line, columns))).collect::<Vec<_>>()
    };
    let start = outcome
        .is_stderr_cut
        .then(|| StderrLine::Cut(Text::new("(its start is cut)", "(le début est omis)")));
    let Some(most) = most.filter(|&most| all.len() > most) else {
        return start.into_iter().chain(written(&all)).collect();
    };
    let (head, tail) = (most / 3, most - most / 3 - 1);
    let count = counted(all.len() - head - tail, "line", "ligne");
    let cut = StderrLine::Cut(text!("({count} cut)", "({count} omises)", count = count));
    start
        .into_iter()
        .chain(written(&all[..head]))
        .chain([cut])
        .chain(written(&all[all.len() - tail..]))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repair_shows_each_change_with_its_neighbours() {
        let shown = changes("a\nb\nc\nd\ne\nf\ng\n", "a\nB\nc\nd\ne\nf\n");
        let shown: Vec<_> =
            shown.iter().map(|line| format!("{}{}{}", line.mark, line.number, line.text)).collect();
        assert_eq!(shown, [" 1a", "-2b", "+2B", " 3c", " 6f", "-7g"]);
    }

    #[test]
    fn a_long_standard_error_keeps_both_ends_and_says_what_is_cut() {
        let outcome =
            Outcome { stderr: (1..=100).map(|line| format!("{line}\n")).collect(), ..Outcome::default() };
        let shown = |most| {
            let words = |line| match line {
                StderrLine::Written(text) => text,
                StderrLine::Cut(words) => words.en.into_owned(),
            };
            stderr(&outcome, most).into_iter().map(words).collect::<Vec<_>>()
        };
        assert_eq!(shown(Some(6)), ["1", "2", "(95 lines cut)", "98", "99", "100"]);
        assert_eq!(shown(None).len(), 100);
    }
}
