//! Which of a student's files an exercise is after.

use globset::{GlobBuilder, GlobMatcher};

use super::names::{plain_words, without_extension};
use crate::engine::error::{Error, Result};
use crate::text::Text;

#[derive(Clone)]
pub struct Wanted {
    /// The puzzle's id, as plain letters and digits.
    puzzle: String,
    pattern: Option<GlobMatcher>,
}

impl Wanted {
    pub fn new(puzzle_id: &str, pattern: Option<&str>) -> Result<Self> {
        let compiled = |pattern: &str| {
            let glob = GlobBuilder::new(pattern.trim_start_matches("./")).case_insensitive(true).build();
            glob.map(|glob| glob.compile_matcher()).map_err(|_| {
                Error::usage(text!(
                    "`{pattern}` is not a file pattern",
                    "`{pattern}` n'est pas un motif de fichier"
                ))
                .with_help(Text::new(
                    "close each `[` and `{`, as in `ex[12].{c,py}`",
                    "fermez chaque `[` et chaque `{`, comme dans `ex[12].{c,py}`",
                ))
            })
        };
        Ok(Self { puzzle: plain_words(puzzle_id).concat(), pattern: pattern.map(compiled).transpose()? })
    }

    pub fn pattern(&self) -> Option<&str> {
        self.pattern.as_ref().map(|pattern| pattern.glob().glob())
    }

    /// Whether the pattern fits `path`, from any of its folders on. Without a pattern, all paths do.
    pub(super) fn admits(&self, path: &str) -> bool {
        let mut starts = [0].into_iter().chain(path.match_indices('/').map(|(at, _)| at + 1));
        self.pattern.as_ref().is_none_or(|pattern| starts.any(|start| pattern.is_match(&path[start..])))
    }

    /// `Ghost_Legs.py`, for `ghost-legs`.
    pub(super) fn is_named_after_the_puzzle(&self, name: &str) -> bool {
        plain_words(without_extension(name)).concat() == self.puzzle
    }

    /// `tp2/mecho/main.c` or `ada_mecho.py`, but not `mecho2.py`.
    pub(super) fn mentions_the_puzzle(&self, path: &str) -> bool {
        let words = plain_words(path);
        (1..=words.len().min(8)).any(|count| words.windows(count).any(|run| run.concat() == self.puzzle))
    }

    /// Whether the pattern asks for this name, rather than for any file of a language.
    pub(super) fn asks_for(&self, name: &str) -> bool {
        self.pattern().is_some_and(|pattern| !pattern.starts_with("*.")) && self.admits(name)
    }

    /// Whether it is the name of a program or of a part of a project, rather than of a student.
    pub(super) fn is_impersonal(&self, name: &str) -> bool {
        const USUAL: [&str; 7] = ["main", "src", "solution", "program", "programme", "test", "tests"];
        USUAL.contains(&&*without_extension(name).to_lowercase())
            || self.is_named_after_the_puzzle(name)
            || self.asks_for(name)
    }
}
