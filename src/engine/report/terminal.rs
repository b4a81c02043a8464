//! A finding on one screen.

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use super::comparison::{Row, Stretch};
use super::{Checked, FailureReport, Finding};
use crate::engine::check::Verdict;
use crate::engine::render::prose::wrap;
use crate::engine::render::terminal::picture;
use crate::engine::trace::Trace;
use crate::text::{Lang, Text, printable};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const NEWS: Style = AnsiColor::Yellow.on_default().bold();

/// The most lines of an input, and of a compiler's words, that are shown.
const INPUT_LINES: usize = 16;
const COMPILER_LINES: usize = 24;

pub fn checked(checked: &Checked, lang: Lang, width: usize) -> String {
    let (style, sign) =
        if checked.finding.verdict() == Verdict::Accepted { (GOOD, '✓') } else { (BAD, '✗') };
    let headline = format!("{style}{sign} {}{style:#}\n", checked.finding.headline().get(lang));
    let mut blocks = vec![headline];
    match &checked.finding {
        Finding::Accepted => {
            blocks.push(checked.tally().map(|line| wrap(line.get(lang), width, "", "")).concat())
        }
        Finding::Rejected(messages) => {
            blocks.push(cropped(messages.lines(), COMPILER_LINES, 4 * width).join("\n") + "\n")
        }
        Finding::Failed(account) => {
            blocks.extend(failure(account, lang, width));
            blocks.push(format!(
                "{DIM}{}{DIM:#} {}\n",
                lang.pick("Repeat it:", "Pour recommencer :"),
                printable(&checked.repeat)
            ));
        }
    }
    blocks.join("\n")
}

fn failure(account: &FailureReport, lang: Lang, width: usize) -> Vec<String> {
    let trial = &account.failure.trial;
    let paragraph = |text: &Text| wrap(&printable(text.get(lang)), width, "", "");
    let mut blocks =
        vec![drawn_input(&trial.case.input, &account.trace, lang, width), comparison(account, lang, width)];

    let last_words =
        cropped(account.last_words(if account.ending().is_some() { 5 } else { 2 }).into_iter(), 5, width - 4);
    let last_words: String = last_words.iter().map(|line| format!("  {DIM}│{DIM:#} {line}\n")).collect();
    let on_stderr = (!last_words.is_empty())
        .then(|| Text::new("It also wrote on standard error:", "Il a aussi écrit sur la sortie d'erreur :"));
    blocks.extend(account.ending().or(on_stderr).map(|ending| paragraph(&ending) + &last_words));
    blocks.push(paragraph(&account.trace.summary));

    let (title, hint) = account.diagnosis();
    let label = if account.failure.mistake.is_some() { lang.pick("Mistake: ", "Erreur : ") } else { "" };
    blocks.push(format!(
        "{NEWS}{}{NEWS:#}\n{}",
        wrap(&printable(title.get(lang)), width, label, "").trim_end(),
        paragraph(&hint)
    ));
    blocks
}

/// An input's text, with its picture beside it if there is room and under it if not.
pub fn drawn_input(input: &str, trace: &Trace, lang: Lang, width: usize) -> String {
    let is_whole = input.lines().count() <= 2 * INPUT_LINES && input.lines().all(|line| line.len() < width);
    let mut text =
        cropped(input.lines(), if is_whole { usize::MAX } else { 4 }, if is_whole { width } else { 20 });
    text.insert(0, format!("{BOLD}{}{BOLD:#}", lang.pick("Input", "Entrée")));
    let beside = width.saturating_sub(widest(&text) + 4);
    if beside < 40 {
        return text.join("\n") + "\n\n" + &picture(trace, lang, width, INPUT_LINES + 6);
    }
    let drawing: Vec<_> =
        picture(trace, lang, beside, text.len().max(INPUT_LINES) + 6).lines().map(str::to_owned).collect();
    side_by_side(&[text, drawing])
}

fn comparison(account: &FailureReport, lang: Lang, width: usize) -> String {
    let comparison = account.comparison(8, (width - 14) / 2);
    let is_judged = account.failure.trial.verdict == Verdict::WrongAnswer;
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
    for (rank, row) in comparison.rows.iter().enumerate() {
        let is_first_missing = row.got.is_none() && (rank == 0 || comparison.rows[rank - 1].got.is_some());
        let nothing = format!("{DIM}{}{DIM:#}", lang.pick("(nothing)", "(rien)"));
        push([painted(&row.expected, GOOD), if is_first_missing { nothing } else { painted(&row.got, BAD) }]);
        // Colour alone would be lost in a pipe, and on some readers.
        let marks: String = row
            .got
            .iter()
            .flatten()
            .map(|stretch| if stretch.differs { "^" } else { " " }.repeat(display_width(&stretch.text)))
            .collect();
        if Some(rank) == first_wrong && row.got.is_some() {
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
    let line = |rank| {
        let [left, right] = [left, right].map(|lines| lines.get(rank).map_or("", String::as_str));
        format!("{left}{}{right}", " ".repeat(gutter - display_width(left))).trim_end().to_owned() + "\n"
    };
    (0..left.len().max(right.len())).map(line).collect()
}

/// Somebody's lines, safe to print, and cut to `rows` and `columns`.
fn cropped<'a>(mut lines: impl Iterator<Item = &'a str>, rows: usize, columns: usize) -> Vec<String> {
    let crop = |line: &str| {
        let mut characters = line.chars().map(|character| if character == '\t' { ' ' } else { character });
        let head: String = characters.by_ref().take(columns).collect();
        printable(&head) + if characters.next().is_some() { "…" } else { "" }
    };
    let mut shown: Vec<_> = lines.by_ref().take(rows).map(crop).collect();
    shown.extend(lines.next().map(|_| "⋮".to_owned()));
    shown
}
