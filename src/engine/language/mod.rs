//! What we know of each programming language, without running anything.
//!
//! This file is the table. [`source`] and [`java`] read sources, and [`messages`] reads what compilers and
//! dying programs say. The commands that build and start a program are the host's.

pub mod java;
pub mod messages;
pub mod source;

use std::path::Path;

/// A script that gives JavaScript CodinGame's globals: `readline`, `print` and `printErr`.
pub const CODINGAME_JS: &str = include_str!("../../host/run/support/codingame.js");

/// In the order of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LanguageId {
    C,
    Cpp,
    Python,
    JavaScript,
    Java,
    Rust,
    Php,
    CSharp,
    Ruby,
    TypeScript,
    Go,
    OCaml,
}

impl LanguageId {
    pub fn language(self) -> &'static Language {
        &LANGUAGES[self as usize]
    }
}

#[derive(Debug, PartialEq)]
pub struct Language {
    pub id: LanguageId,
    pub name: &'static str,
    /// In lower case, the usual one first.
    pub extensions: &'static [&'static str],
    /// How many times the time of C++ its programs are given.
    pub time_factor: f64,
    pub comment: Comment,
    /// Whether its runtime starts anew for each run. Stated, not measured, so that a seed always tries the same
    /// inputs.
    has_costly_runs: bool,
    /// In a submission, its files count only if there is no program in a language without this mark.
    pub is_fallback: bool,
}

/// What surrounds a comment of one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comment {
    pub open: &'static str,
    /// Empty where the end of the line closes it.
    pub close: &'static str,
}

const SLASHES: Comment = Comment { open: "//", close: "" };
const HASH: Comment = Comment { open: "#", close: "" };
const BRACKETS: Comment = Comment { open: "(*", close: "*)" };

#[rustfmt::skip]
static LANGUAGES: [Language; Language::COUNT] = {
    use LanguageId::*;
    [
        row(C,          "C",          &["c"],                       1.0, SLASHES),
        row(Cpp,        "C++",        &["cpp", "cc", "cxx", "c++"], 1.0, SLASHES),
        row(Python,     "Python",     &["py", "py3", "pyw"],        7.5, HASH),
        row(JavaScript, "JavaScript", &["js", "mjs", "cjs"],        2.0, SLASHES),
        row(Java,       "Java",       &["java"],                    2.0, SLASHES),
        row(Rust,       "Rust",       &["rs"],                      1.0, SLASHES),
        row(Php,        "PHP",        &["php"],                     5.0, SLASHES).costly().fallback(),
        row(CSharp,     "C#",         &["cs"],                      2.0, SLASHES).costly().fallback(),
        row(Ruby,       "Ruby",       &["rb"],                      7.5, HASH).costly().fallback(),
        row(TypeScript, "TypeScript", &["ts"],                      2.0, SLASHES).fallback(),
        row(Go,         "Go",         &["go"],                      1.5, SLASHES).fallback(),
        row(OCaml,      "OCaml",      &["ml"],                      1.5, BRACKETS).fallback(),
    ]
};

const fn row(
    id: LanguageId,
    name: &'static str,
    extensions: &'static [&'static str],
    time_factor: f64,
    comment: Comment,
) -> Language {
    Language { id, name, extensions, time_factor, comment, has_costly_runs: false, is_fallback: false }
}

impl Language {
    pub const COUNT: usize = 12;

    const fn costly(self) -> Self {
        Self { has_costly_runs: true, ..self }
    }

    const fn fallback(self) -> Self {
        Self { is_fallback: true, ..self }
    }

    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    /// By the extension, in any letter case.
    pub fn of(file_name: impl AsRef<Path>) -> Option<&'static Self> {
        let extension = extension(file_name);
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
    }

    pub fn has_costly_runs(&self) -> bool {
        self.has_costly_runs
    }

    /// Whether a program can overstep an array, say, and carry on unnoticed.
    pub fn has_undefined_behaviour(&self) -> bool {
        matches!(self.id, LanguageId::C | LanguageId::Cpp)
    }

    /// "C (.c), C++ (.cpp), …"
    pub fn list() -> String {
        let each =
            LANGUAGES.iter().map(|language| format!("{} (.{})", language.name, language.extensions[0]));
        each.collect::<Vec<_>>().join(", ")
    }

    /// The words of the comments that open `source`, line by line. A blank line gives an empty string.
    pub fn opening_comments<'a>(&self, source: &'a str) -> Vec<&'a str> {
        let Comment { open, close } = self.comment;
        let mut is_open = false;
        let words = |line: &'a str| {
            let inside = if is_open || line.is_empty() { line } else { line.strip_prefix(open)? };
            let closed = inside.strip_suffix(close);
            is_open = closed.is_none() && (is_open || !line.is_empty());
            Some(closed.unwrap_or(inside).trim())
        };
        source.lines().map(str::trim).skip_while(|&line| line == "<?php").map_while(words).collect()
    }
}

/// In lower case, without its dot.
pub fn extension(file_name: impl AsRef<Path>) -> String {
    file_name.as_ref().extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// The command that usually runs a file of a language that is not in the table.
pub fn usual_command(extension: &str) -> Option<&'static str> {
    Some(match extension {
        "clj" => "clojure",
        "d" => "rdmd",
        "dart" => "dart run",
        "exs" => "elixir",
        "fsx" => "dotnet fsi",
        "groovy" => "groovy",
        "hs" => "runghc",
        "jl" => "julia",
        "kts" => "kotlin",
        "lua" => "lua",
        "pl" => "perl",
        "r" => "Rscript",
        "rkt" => "racket",
        "scala" => "scala",
        "sh" | "bash" => "bash",
        "swift" => "swift",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_id_and_each_extension_leads_to_its_own_row() {
        for language in Language::all() {
            assert_eq!(language.id.language(), language);
            for extension in language.extensions {
                assert_eq!(Language::of(format!("a.b.{}", extension.to_uppercase())), Some(language));
            }
        }
    }

    #[test]
    fn opening_comments_stop_at_the_code() {
        for (name, source) in [
            ("a.py", "# one\n\n#two\nx = 1\n# no"),
            ("a.php", "<?php\n// one\n\n// two\necho 1;"),
            ("a.ml", "(* one *)\n\n(* two *)\nlet x = 1"),
            ("a.ml", "(* one\n\n   two *)\nlet x = 1"),
        ] {
            assert_eq!(Language::of(name).unwrap().opening_comments(source), ["one", "", "two"], "{source}");
        }
    }
}
