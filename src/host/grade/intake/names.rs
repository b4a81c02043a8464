//! What a name tells of a file, and of whose it is.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::host::run::Language;
use crate::text::Text;

/// From the likeliest to be the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Source,
    Zip,
    Header,
    /// Surely somebody's work, but in a language or an archive format that dedale does not read.
    Foreign,
    Other,
    /// It may be one of our own earlier reports.
    Report,
    /// What systems and editors leave behind.
    Clutter,
}

#[rustfmt::skip]
const CLUTTER: &[&str] = &[
    "__macosx", "thumbs.db", "desktop.ini", "$recycle.bin", "system volume information", "lost+found", "icon\r",
    "__pycache__", "node_modules", "__init__.py", "module-info.java", "package-info.java",
];

#[rustfmt::skip]
const BUILD_FOLDERS: &[&str] = &[
    "bin", "build", "cmakefiles", "debug", "dist", "env", "nbproject", "obj", "out", "release", "site-packages",
    "target", "venv", "x64",
];

impl Sort {
    pub fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        let is_leftover = ["#", "~$", "tempcoderunnerfile."].iter().any(|start| name.starts_with(start))
            || name.ends_with('~');
        if name.starts_with('.') || is_leftover || CLUTTER.contains(&&*name) {
            return Self::Clutter;
        }
        match name.rsplit_once('.').map_or("", |(_, extension)| extension) {
            _ if Language::of(&name).is_some() => Self::Source,
            "zip" => Self::Zip,
            "h" | "hh" | "hpp" | "hxx" | "tpp" | "inl" => Self::Header,
            "7z" | "rar" | "tar" | "gz" | "tgz" | "xz" | "bz2" => Self::Foreign,
            "cs" | "go" | "hs" | "ipynb" | "kt" | "lua" | "ml" | "pas" | "php" | "rb" | "swift" | "ts" => {
                Self::Foreign
            }
            "html" | "htm" | "csv" | "json" => Self::Report,
            "bak" | "orig" | "swp" | "tmp" | "o" | "obj" | "class" | "pyc" => Self::Clutter,
            _ => Self::Other,
        }
    }
}

/// Within a submission only, since Bin is also a first name.
pub fn is_build_folder(name: &str) -> bool {
    let name = name.to_lowercase();
    BUILD_FOLDERS.contains(&&*name) || name.starts_with("cmake-build-") || name.ends_with(".dsym")
}

/// Whether it is the name of a program or of a part of a project, rather than of a student.
pub fn is_impersonal(name: &str, puzzle_id: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_lowercase();
    ["main", "src", "solution", "program", "programme", puzzle_id].contains(&&*stem)
}

/// The parts of `Ada Lovelace_1234_assignsubmission_file_main.cpp`, where the file's name may be absent.
#[derive(Debug, PartialEq, Eq)]
pub struct Moodle<'a> {
    pub student: &'a str,
    pub number: &'a str,
    pub file: &'a str,
}

impl<'a> Moodle<'a> {
    pub fn of(name: &'a str) -> Option<Self> {
        let (front, back) = name.split_once("_assignsubmission_").filter(|_| !name.starts_with('.'))?;
        let (student, number) = front.rsplit_once('_')?;
        let file = back.split_once('_').map_or("", |(_, file)| file);
        let is_number = !number.is_empty() && number.bytes().all(|digit| digit.is_ascii_digit());
        (is_number && !student.is_empty()).then_some(Self { student, number, file })
    }
}

/// Puts Émile beside emile, and `group 2` before `group 10`.
pub fn sort_key(name: &str) -> String {
    let plain: Vec<_> =
        name.nfd().filter(|&mark| !is_combining_mark(mark)).flat_map(char::to_lowercase).collect();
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
    fn every_form_of_moodle_name_is_taken_apart() {
        for (name, student, file) in [
            ("Ada Lovelace_12_assignsubmission_file_", "Ada Lovelace", ""),
            ("Ada Lovelace_12_assignsubmission_file", "Ada Lovelace", ""),
            ("Ada_B_7_12_assignsubmission_file_my_main.cpp", "Ada_B_7", "my_main.cpp"),
            ("Ada_12_assignsubmission_onlinetext_", "Ada", ""),
        ] {
            assert_eq!(Moodle::of(name), Some(Moodle { student, number: "12", file }));
        }
        for name in ["Ada_12", "Ada_x_assignsubmission_file_", "._Ada_12_assignsubmission_file_"] {
            assert_eq!(Moodle::of(name), None);
        }
    }

    #[test]
    fn names_are_sorted_as_in_a_register() {
        let mut names = ["Zoé", "group 10", "Émile", "group 2", "eva", "Eli"];
        names.sort_by_key(|name| sort_key(name));
        assert_eq!(names, ["Eli", "Émile", "eva", "group 2", "group 10", "Zoé"]);
    }
}
