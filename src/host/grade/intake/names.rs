//! What a name tells of a file.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::engine::language::{self, Language};
use crate::text::Text;

/// From the likeliest to be the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileKind {
    Source,
    /// A source that an editor saved as `.py.txt`.
    Renamed,
    Notebook,
    Zip,
    Header,
    /// Surely somebody's work, but in a language or an archive format that dedale does not read.
    Foreign,
    /// A shortcut to somewhere on the web.
    Link,
    /// Plain text, which may be code.
    Text,
    Unknown,
    /// Known not to be a program.
    Document,
    /// What systems and editors leave behind.
    Clutter,
}

#[rustfmt::skip]
const CLUTTER: &[&str] = &[
    "__macosx", "thumbs.db", "desktop.ini", "$recycle.bin", "system volume information", "lost+found", "icon\r",
    "__pycache__", "node_modules", "module-info.java", "package-info.java",
];

#[rustfmt::skip]
const BUILD_FOLDERS: &[&str] = &[
    "bin", "build", "cmakefiles", "debug", "dist", "env", "nbproject", "obj", "out", "release", "site-packages",
    "target", "venv", "x64",
];

#[rustfmt::skip]
const FOREIGN: &[&str] = &[
    "7z", "rar", "tar", "gz", "tgz", "xz", "bz2", "jar", "adb", "asm", "bas", "f90", "fs", "kt", "lisp", "m", "nim",
    "pas", "sb3", "scm", "vb", "zig",
];

#[rustfmt::skip]
const DOCUMENTS: &[&str] = &[
    "", "ans", "cbp", "cfg", "cmake", "css", "csv", "doc", "docx", "exe", "gif", "htm", "html", "iml", "in", "ini",
    "jpeg", "jpg", "json", "lock", "log", "md", "odt", "out", "pdf", "png", "pptx", "rtf", "sln", "svg", "tex", "toml",
    "xlsx", "xml", "yaml", "yml",
];

impl FileKind {
    pub fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        let is_leftover = [".", "~$", "tempcoderunnerfile."].iter().any(|start| name.starts_with(start))
            || name.ends_with('~')
            || (name.starts_with('#') && name.ends_with('#'));
        if is_leftover || CLUTTER.contains(&&*name) {
            return Self::Clutter;
        }
        match &*language::extension(&name) {
            _ if Language::of(&name).is_some() => Self::Source,
            "txt" if matches!(Self::of(without_extension(&name)), Self::Source | Self::Header) => {
                Self::Renamed
            }
            "txt" => Self::Text,
            "ipynb" => Self::Notebook,
            "zip" => Self::Zip,
            "h" | "hh" | "hpp" | "hxx" | "tpp" | "inl" => Self::Header,
            "url" | "webloc" | "lnk" | "gdoc" => Self::Link,
            "bak" | "orig" | "swp" | "tmp" | "o" | "obj" | "class" | "pyc" => Self::Clutter,
            other if FOREIGN.contains(&other) || language::usual_command(other).is_some() => Self::Foreign,
            other if DOCUMENTS.contains(&other) => Self::Document,
            _ => Self::Unknown,
        }
    }
}

pub fn without_extension(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Within a submission only, since Bin is also a first name.
pub fn is_build_folder(name: &str) -> bool {
    let name = name.to_lowercase();
    BUILD_FOLDERS.contains(&&*name) || name.starts_with("cmake-build-") || name.ends_with(".dsym")
}

/// Whether a path is one that people give to tests: `tests/a.c`, `test_grid.py`, `GridTest.java`, `a.spec.js`.
pub fn is_named_like_a_test(path: &str) -> bool {
    let is_test = |word: &str| {
        let plain = word.trim_end_matches(|sign: char| sign.is_ascii_digit()).to_lowercase();
        ["test", "tests", "spec", "conftest"].contains(&&*plain)
            || ["Test", "Tests"].iter().any(|end| word.ends_with(end))
            || word.strip_prefix("Test").is_some_and(|rest| rest.starts_with(char::is_uppercase))
    };
    without_extension(path).split(['/', '_', '-', '.']).any(is_test)
}

/// The words of a name, without accents or capitals.
pub fn plain_words(name: &str) -> Vec<String> {
    let words = plain(name).collect::<String>();
    words
        .split(|sign: char| !sign.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn plain(name: &str) -> impl Iterator<Item = char> {
    name.nfd().filter(|&mark| !is_combining_mark(mark)).flat_map(char::to_lowercase)
}

/// Puts Émile beside emile, and `group 2` before `group 10`.
pub fn sort_key(name: &str) -> String {
    let plain: Vec<_> = plain(name).collect();
    let padded = |run: &[char]| match String::from_iter(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:0>20}"),
        letters => letters,
    };
    plain.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(padded).collect()
}

/// The first few of `names`, and how many more there are.
pub fn listed(names: &[impl AsRef<str>]) -> Text {
    const SHOWN: usize = 4;
    let first = names.iter().take(SHOWN).map(AsRef::as_ref).collect::<Vec<_>>().join(", ");
    match names.len().saturating_sub(SHOWN) {
        0 => Text::same(first),
        more => text!("{first} and {more} more", "{first} et {more} de plus"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_tells_its_kind() {
        use FileKind::*;
        let names =
            ["#1 bob.py", "#a.py#", "a.PY.txt", "grid.h.txt", "notes.txt", "a.scala", "a.xyz", "Makefile"];
        assert_eq!(
            names.map(FileKind::of),
            [Source, Clutter, Renamed, Renamed, Text, Foreign, Unknown, Document]
        );
    }

    #[test]
    fn tests_are_told_from_their_lookalikes() {
        let tests =
            ["tests/a.c", "test_a.py", "a_test.go", "GridTest.java", "TestGrid.java", "a.spec.js", "test2.c"];
        assert!(tests.into_iter().all(is_named_like_a_test));
        assert!(!["contest/a.c", "shortest.py", "Testa/a.py"].into_iter().any(is_named_like_a_test));
    }

    #[test]
    fn names_are_sorted_as_in_a_register() {
        let mut names = ["Zoé", "group 10", "Émile", "group 2", "eva", "Eli"];
        names.sort_by_key(|name| sort_key(name));
        assert_eq!(names, ["Eli", "Émile", "eva", "group 2", "group 10", "Zoé"]);
    }
}
