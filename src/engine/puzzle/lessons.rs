//! The words and programs that teach a puzzle.

use crate::text::{Lang, Text};

#[derive(Clone, Debug, Default)]
pub struct Lessons {
    /// Markdown, without a title or a sample.
    pub statement: Text,
    /// Markdown, each hint under a `##` heading. Empty if there are none.
    pub hints: Text,
    pub samples: Vec<Sample>,
    pub starters: Vec<Starter>,
}

#[derive(Clone, Debug)]
pub struct Sample {
    pub input: String,
    pub answer: String,
}

#[derive(Clone, Copy, Debug)]
pub struct Hint<'a> {
    pub title: &'a str,
    /// Markdown.
    pub body: &'a str,
}

/// A program to start from.
#[derive(Clone, Debug)]
pub struct Starter {
    /// Its language's usual one.
    pub extension: &'static str,
    /// Whether it solves the puzzle, or only reads the input.
    pub solved: bool,
    /// A comment line tagged `en:` or `fr:` is shown in that language alone.
    pub tagged_source: String,
}

impl Lessons {
    pub fn hints(&self, lang: Lang) -> Vec<Hint<'_>> {
        let all = self.hints.get(lang).trim();
        let hints = all.strip_prefix("## ").unwrap_or(all).split("\n## ").filter(|hint| !hint.is_empty());
        hints
            .map(|hint| hint.split_once('\n').unwrap_or((hint, "")))
            .map(|(title, body)| Hint { title: title.trim(), body })
            .collect()
    }

    pub fn starter(&self, extension: &str, solved: bool) -> Option<&Starter> {
        self.starters.iter().find(|starter| starter.extension == extension && starter.solved == solved)
    }
}

impl Starter {
    pub fn source(&self, lang: Lang) -> String {
        let tag_of = |line: &str, lang: Lang| {
            let comment =
                ["// ", "# ", "(* "].iter().find_map(|opener| line.trim_start().strip_prefix(opener))?;
            let words = comment.strip_prefix(lang.code())?.strip_prefix(':')?;
            Some(format!("{}{}", &line[..line.len() - comment.len() - 1], words))
        };
        let is_tagged = |line: &str| Lang::ALL.into_iter().any(|lang| tag_of(line, lang).is_some());
        let lines = self.tagged_source.split_inclusive('\n');
        lines
            .filter_map(|line| if is_tagged(line) { tag_of(line, lang) } else { Some(line.to_owned()) })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_starter_keeps_the_comments_of_one_language() {
        let tagged_source = "# en: Read.\n# fr: Lire.\nx = 1\n    // fr: Puis.\n# plain\n".into();
        let starter = Starter { extension: "py", solved: false, tagged_source };
        assert_eq!(starter.source(Lang::En), "# Read.\nx = 1\n# plain\n");
        assert_eq!(starter.source(Lang::Fr), "# Lire.\nx = 1\n    // Puis.\n# plain\n");
    }
}
