//! A compiler's errors and warnings, each with its place.

use super::crash::exception;
use super::position::{self, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub line: usize,
    pub column: Option<usize>,
    pub severity: Severity,
    /// In the compiler's own words, on one line.
    pub message: String,
    /// The option behind a warning, such as `-Wreturn-type`.
    pub flag: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

/// How a message opens, in lower case.
const LABELS: &[(&str, Severity)] = &[
    ("error", Severity::Error),
    ("fatal error", Severity::Error),
    ("parse error", Severity::Error),
    ("✘ [error]", Severity::Error),
    ("warning", Severity::Warning),
    ("deprecated", Severity::Warning),
    ("note", Severity::Note),
    ("help", Severity::Note),
];

/// What `messages` say of `file`, in their order.
pub fn diagnostics(messages: &str, file: &str) -> Vec<Diagnostic> {
    let lines: Vec<_> = messages.lines().collect();
    let diagnostic = |index: usize| {
        let (Position { line, column }, rest) = position::find(lines[index], file)?;
        let (severity, message) = message_for(&lines, index, file, rest)?;
        let flagged = message.strip_suffix(']').and_then(|message| message.rsplit_once(" [-"));
        let flag = flagged.map(|(_, flag)| format!("-{flag}"));
        let message = flagged.map_or(message, |(message, _)| message).to_owned();
        Some(Diagnostic { line, column, severity, message, flag })
    };
    (0..lines.len()).filter_map(diagnostic).collect()
}

/// The message of the place on line `index`. `rest` is what follows that place on its line.
fn message_for<'a>(
    lines: &[&'a str],
    index: usize,
    file: &str,
    rest: &'a str,
) -> Option<(Severity, &'a str)> {
    let (before, line, after) = (&lines[..index], lines[index], &lines[index + 1..]);
    let rest = rest.trim_start_matches([')', ':']);
    let is_alone = rest.trim().is_empty();
    let below = |read: fn(&'a str) -> Option<(Severity, &'a str)>| after.iter().find_map(|line| read(line));
    let script_error = |line| Some((Severity::Error, exception(line)?));
    if line.starts_with("File \"") {
        // OCaml.
        below(labelled)
    } else if line.starts_with("  File \"") || (line.starts_with(file) && is_alone) {
        // Python and Node.
        below(script_error)
    } else if line.starts_with(' ') && is_alone {
        // Rust and esbuild.
        labelled(before.iter().rfind(|line| !line.is_empty())?)
    } else if !line.starts_with(file) {
        // PHP.
        let (severity, message) = labelled(line)?;
        Some((severity, message.rsplit_once(&format!(" in {file}"))?.0))
    } else if rest.starts_with("  ") {
        // GCC's "required from here": the error above or below is in a library, and this line led to it.
        let in_library = |line: &'a str| Some((Severity::Error, line.split_once(": error: ")?.1));
        below(in_library).filter(|_| rest.ends_with("from here"))
    } else {
        // Go, Ruby and the linker give no label.
        labelled(rest.trim_start()).or(Some((Severity::Error, rest.trim())))
    }
}

/// Reads `error: …`, with or without a code as in `error[E0425]: …` and `error CS0103: …`.
fn labelled(words: &str) -> Option<(Severity, &str)> {
    LABELS.iter().find_map(|&(label, severity)| {
        let (start, rest) = words.split_at_checked(label.len())?;
        let message = if label.ends_with(']') { rest } else { rest.split_once(':')?.1 };
        let is_label = start.eq_ignore_ascii_case(label) && rest.starts_with([':', ' ', '[']);
        is_label.then_some((severity, message.trim()))
    })
}
