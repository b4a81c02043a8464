//! What a program wrote on standard error as it died: where, of what, and what that is a symptom of.

use std::borrow::Cow;

use super::position::{self, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// The stack, or Python's allowance of nested calls, ran out.
    TooDeep,
    /// It asked for more input than there is.
    ReadPastEnd,
    BadIndex,
}

/// What the languages say as they die. Where one line holds several, the first here wins.
const LAST_WORDS: &[(&str, Symptom)] = &[
    ("RecursionError", Symptom::TooDeep),
    ("StackOverflow", Symptom::TooDeep),
    ("Stack_overflow", Symptom::TooDeep),
    ("SystemStackError", Symptom::TooDeep),
    ("Maximum call stack size", Symptom::TooDeep),
    ("Stack overflow", Symptom::TooDeep),
    ("stack overflow", Symptom::TooDeep),
    ("stack-overflow", Symptom::TooDeep),
    ("EOFError", Symptom::ReadPastEnd),
    ("End_of_file", Symptom::ReadPastEnd),
    ("java.io.EOFException", Symptom::ReadPastEnd),
    ("java.util.Scanner.throwFor", Symptom::ReadPastEnd),
    ("NoSuchElementException: No line found", Symptom::ReadPastEnd),
    ("UnexpectedEof", Symptom::ReadPastEnd),
    ("readline() was called after the end", Symptom::ReadPastEnd),
    ("IndexError", Symptom::BadIndex),
    ("IndexOutOfBoundsException", Symptom::BadIndex),
    ("IndexOutOfRangeException", Symptom::BadIndex),
    ("Index was out of range", Symptom::BadIndex),
    ("index out of bounds", Symptom::BadIndex),
    ("error: index out of range", Symptom::BadIndex),
    ("slice bounds out of range", Symptom::BadIndex),
    ("out of range for slice", Symptom::BadIndex),
    ("_M_range_check", Symptom::BadIndex),
    ("basic_string::at", Symptom::BadIndex),
    ("basic_string::substr", Symptom::BadIndex),
];

/// What they say when refused memory, which can happen before any of it is resident.
const OUT_OF_MEMORY: &[&str] = &[
    "MemoryError",
    "OutOfMemoryException",
    "Out_of_memory",
    "std::bad_alloc",
    "out of memory",
    "Out of memory",
    "memory allocation of ",
    "Allowed memory size of ",
];

/// What only the trace of an uncaught error holds.
const TRACES: &[&str] = &[
    PYTHON_TRACE,
    "Exception in thread",
    "\n    at ",
    "Unhandled Exception:",
    "Unhandled exception. ",
    "Fatal error: ",
    " panicked at ",
    "[running]:",
    "<main>'",
];
const PYTHON_TRACE: &str = "Traceback (most recent call last)";

/// What comes before the name of the error on its line, in the languages that put something there.
const BEFORE_EXCEPTION: &[&str] = &[
    "Fatal error: Uncaught ",
    "Fatal error: exception ",
    "Fatal error: ",
    "Unhandled exception. ",
    "runtime error: ",
    "ERROR: AddressSanitizer: ",
    "terminate called after throwing an instance of ",
];

pub fn symptom(stderr: &str) -> Option<Symptom> {
    // Scanner throws from the same place for a word that is not a number.
    if stderr.contains("InputMismatchException") {
        return None;
    }
    last_lines(stderr).find_map(|line| {
        let known = LAST_WORDS.iter().find(|(words, _)| line.contains(words));
        known.map(|&(_, symptom)| symptom).or(indexes_undefined(line).then_some(Symptom::BadIndex))
    })
}

pub fn was_refused_memory(stderr: &str) -> bool {
    last_lines(stderr).any(|line| OUT_OF_MEMORY.iter().any(|words| line.contains(words)))
}

/// Whether the program died of an error that it did not catch, rather than chose its exit status.
pub fn has_trace(stderr: &str) -> bool {
    TRACES.iter().any(|trace| stderr.contains(trace))
}

/// `stderr` without what would push the cause out of sight: C# lists a thousand calls, Mono does so twice, and
/// Go describes its own threads.
pub fn shortened(stderr: &str) -> Cow<'_, str> {
    const MOST_LINES: usize = 30;
    let in_csharp = ["Unhandled Exception:\n", "Unhandled exception. ", "Stack overflow.\n"];
    if let Some(start) = in_csharp.iter().find_map(|opening| stderr.rfind(opening)) {
        let lines = stderr[start..].split_inclusive('\n').take(MOST_LINES);
        let length: usize = lines.take_while(|line| !line.starts_with("[ERROR] FATAL")).map(str::len).sum();
        return stderr[..start + length].into();
    }
    let Some((cause, threads)) = stderr.split_once("\nruntime stack:\n") else { return stderr.into() };
    let running = threads.split_once("[running]:\n").map_or("", |(_, calls)| calls);
    format!("{cause}goroutine [running]:\n{}", running.split_inclusive('\n').take(6).collect::<String>())
        .into()
}

/// The calls in `file` that were under way, the innermost first.
pub fn frames(stderr: &str, file: &str) -> Vec<Position> {
    // PHP goes on after a warning, and ends by repeating the innermost place.
    let fatal = stderr.rfind(PYTHON_TRACE).or(stderr.rfind("Fatal error: ")).unwrap_or(0);
    let lines = stderr[fatal..].lines().filter(|line| !line.starts_with("  thrown in "));
    let lines = lines.filter(|line| !line.contains(": warning: ") && !line.contains("Warning: "));
    let mut frames: Vec<_> = lines.filter_map(|line| Some(position::find(line, file)?.0)).collect();
    if stderr.contains(PYTHON_TRACE) {
        frames.reverse();
    }
    frames.dedup_by_key(|frame| frame.line);
    frames
}

/// The words that name the error, such as `IndexError: list index out of range`.
pub fn exception(stderr: &str) -> Option<&str> {
    // Rust gives the place on one line, and the message on the next.
    if let Some((_, panic)) = stderr.rsplit_once(" panicked at ") {
        return panic.lines().nth(1);
    }
    last_lines(stderr).find_map(|line| {
        let in_java =
            || line.strip_prefix("Exception in thread \"")?.split_once("\" ").map(|(_, error)| error);
        let in_ruby = || Some(line.split_once(":in ")?.1.split_once("': ")?.1);
        let marked = BEFORE_EXCEPTION.iter().find_map(|before| Some(line.split_once(before)?.1));
        let plain = line.strip_prefix("Caused by: ").unwrap_or(line);
        let plain = Some(plain).filter(|line| opens_with_error(line)).or(line.strip_prefix("panic: "));
        marked.or_else(in_java).or_else(in_ruby).or(plain).map(str::trim)
    })
}

fn opens_with_error(line: &str) -> bool {
    let name = line.split([':', '[']).next().unwrap_or_default().trim_end();
    let endings = ["Error", "Exception", "Interrupt", "Iteration", ".Empty"];
    !name.contains(' ') && endings.iter().any(|ending| name.ends_with(ending))
}

/// From the last back to the start of Python's last traceback: earlier errors were handled.
fn last_lines(stderr: &str) -> impl Iterator<Item = &str> {
    let lines = stderr.lines().rev().take_while(|line| !line.starts_with(PYTHON_TRACE));
    // Indented lines quote the source, except for the frames of a Java stack.
    lines.filter(|line| !line.starts_with("    "))
}

/// JavaScript lets `grid[-1]` be, and fails on the next index: "…of undefined (reading '3')".
fn indexes_undefined(line: &str) -> bool {
    let property = line.split_once("properties of undefined (").and_then(|(_, rest)| rest.split('\'').nth(1));
    property.is_some_and(|property| property.parse::<i64>().is_ok())
}
