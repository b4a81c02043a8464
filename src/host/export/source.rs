//! A puzzle's programs, made fit for a judge that has none of dedale's allowances.

use std::path::Path;

use regex_lite::Regex;

use super::slug;
use crate::engine::executable::NamedFiles;
use crate::engine::language::source::{is_es_module, without_coding_line};
use crate::engine::language::{CODINGAME_JS, Language, LanguageId, java};
use crate::engine::puzzle::SourceFile;
use crate::solvers::input;

pub struct Source {
    pub language: LanguageId,
    /// The file's name as the puzzle has it, made safe, without its extension.
    pub stem: String,
    /// The usual one for its language, or `mjs`.
    pub extension: &'static str,
    /// In UTF-8, with line feeds.
    pub text: String,
    /// For Java, the class that holds `main`, as `java` wants it.
    pub class: Option<String>,
}

impl Source {
    /// `None` if it is in none of dedale's languages.
    pub fn new(file: &SourceFile) -> Option<Self> {
        let path = Path::new(&file.name);
        let language = Language::of(path)?;
        let mut extension = language.extensions[0];
        let mut text = input::decode_document(&file.content);
        let mut class = None;
        match language.id {
            LanguageId::Python => text = without_shebang(&without_coding_line(&text)),
            LanguageId::Java => {
                text = without_lines(&text, |_, line| {
                    line.starts_with("package ") && line.trim_end().ends_with(';')
                });
                let names = java::names(&text);
                // The file is named after the class around `main`, so no other may be public.
                let public = names.file.trim_end_matches(".java");
                if public != names.outer_class {
                    let declaration = format!(
                        r"\bpublic\s+((?:\w+\s+)*(?:class|interface|enum|record)\s+{}\b)",
                        regex_lite::escape(public)
                    );
                    text = Regex::new(&declaration).ok()?.replace_all(&text, "$1").into_owned();
                }
                class = Some(names.class);
            }
            LanguageId::JavaScript => {
                if file.name.ends_with(".mjs") || is_es_module(&text) {
                    extension = "mjs";
                }
                text = with_codingame_globals(&text, extension == "mjs");
            }
            _ => {}
        }
        Some(Self {
            language: language.id,
            stem: slug(&path.file_stem()?.to_string_lossy()),
            extension,
            text,
            class,
        })
    }

    /// For Java, what its file must be called, without the extension.
    pub fn outer_class(&self) -> Option<&str> {
        self.class.as_deref()?.split('$').next()
    }
}

/// A source that opens the standard streams where it named the puzzle's files.
pub fn on_standard_streams(text: &str, files: &NamedFiles) -> String {
    let mut text = text.to_owned();
    for (name, stream) in [(&files.input, "/dev/stdin"), (&files.output, "/dev/stdout")] {
        for (name, quote) in name.iter().flat_map(|name| [(name, '"'), (name, '\'')]) {
            text = text.replace(&format!("{quote}{name}{quote}"), &format!("{quote}{stream}{quote}"));
        }
    }
    text
}

fn without_lines(text: &str, is_dropped: impl Fn(usize, &str) -> bool) -> String {
    let lines = text.split_inclusive('\n').enumerate();
    lines.filter(|&(rank, line)| !is_dropped(rank, line)).map(|(_, line)| line).collect()
}

/// The interpreter that it names may not be the judge's.
fn without_shebang(text: &str) -> String {
    without_lines(text, |rank, line| rank == 0 && line.starts_with("#!"))
}

fn with_codingame_globals(text: &str, is_module: bool) -> String {
    if !["readline(", "print(", "printErr("].iter().any(|call| text.contains(call)) {
        return text.to_owned();
    }
    let require =
        if is_module { "(await import(\"node:module\")).createRequire(import.meta.url)" } else { "require" };
    let text = without_shebang(text);
    format!("((require) => {{\n{CODINGAME_JS}}})({require});\n\n{text}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(name: &str, content: &[u8]) -> Source {
        Source::new(&SourceFile { name: name.into(), content: content.into() }).unwrap()
    }

    #[test]
    fn a_source_gets_a_plain_name_and_a_plain_encoding() {
        let made = source("Été (2).PY3", b"#!/usr/bin/python2\r\n# coding: latin-1\r\nprint('\xe9')\r\n");
        assert_eq!((&*made.stem, made.extension, &*made.text), ("Ete-2", "py", "\nprint('é')\n"));
    }

    #[test]
    fn java_is_named_after_the_class_that_holds_main() {
        let text = "package a.b;\n// class No, void main\npublic final class Grid {}\nclass Player{\n  class Cell {}\n  static void main(";
        let made = source("solution.java", text.as_bytes());
        assert_eq!(made.class.as_deref(), Some("Player"));
        assert!(made.text.starts_with("// class No, void main\nfinal class Grid"), "{}", made.text);
    }
}
