//! A puzzle's programs, made fit for a judge that has none of dedale's allowances.

use std::path::Path;

use super::slug;
use crate::engine::puzzle::SourceFile;
use crate::host::run::{Language, is_es_module, without_coding_line};
use crate::solvers::input;

/// The globals `readline` and `print`.
const CODINGAME: &str = include_str!("../run/support/codingame.js");

pub struct Source {
    /// The file's name as the puzzle has it, made safe, without its extension.
    pub stem: String,
    /// The usual one for its language, or `mjs`.
    pub extension: &'static str,
    /// In UTF-8, with line feeds.
    pub text: String,
    /// The class that holds `main`, after which a judge wants a Java file named.
    pub class: Option<String>,
}

impl Source {
    /// `None` if it is in none of dedale's languages.
    pub fn new(file: &SourceFile) -> Option<Self> {
        let path = Path::new(&file.name);
        let mut extension = Language::of(path)?.extensions[0];
        let mut text = input::decode_document(&file.content);
        let mut class = None;
        match extension {
            "py" => text = without_shebang(&without_coding_line(&text)),
            "java" => {
                text = without_lines(&text, |_, line| {
                    line.starts_with("package ") && line.trim_end().ends_with(';')
                });
                let main = main_class(&text).unwrap_or("Main").to_owned();
                // Only the class that the file is named after may be public.
                text = text.replace("\npublic class ", "\nclass ");
                class = Some(main);
            }
            "js" => {
                if file.name.ends_with(".mjs") || is_es_module(&text) {
                    extension = "mjs";
                }
                text = with_codingame_globals(&text, extension == "mjs");
            }
            _ => {}
        }
        Some(Self { stem: slug(&path.file_stem()?.to_string_lossy()), extension, text, class })
    }
}

fn without_lines(text: &str, is_dropped: impl Fn(usize, &str) -> bool) -> String {
    let lines = text.split_inclusive('\n').enumerate();
    lines.filter(|&(rank, line)| !is_dropped(rank, line)).map(|(_, line)| line).collect()
}

/// The interpreter that it names may not be the judge's.
fn without_shebang(text: &str) -> String {
    without_lines(text, |rank, line| rank == 0 && line.starts_with("#!"))
}

/// The last of the outermost classes that open before `main`.
fn main_class(text: &str) -> Option<&str> {
    let declared = text[..text.find("void main")?].lines().filter_map(|line| {
        let mut words =
            line.split_whitespace().skip_while(|word| ["public", "final", "abstract"].contains(word));
        let name = words.next().filter(|&word| word == "class").and(words.next())?;
        let name = name.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next()?;
        Some((line.len() - line.trim_start().len(), name))
    });
    declared.rev().min_by_key(|&(indent, _)| indent).map(|(_, name)| name)
}

fn with_codingame_globals(text: &str, is_module: bool) -> String {
    if !["readline(", "print(", "printErr("].iter().any(|call| text.contains(call)) {
        return text.to_owned();
    }
    let require =
        if is_module { "(await import(\"node:module\")).createRequire(import.meta.url)" } else { "require" };
    let text = without_shebang(text);
    format!("((require) => {{\n{CODINGAME}}})({require});\n\n{text}")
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
        let text = "package a.b;\n// class No\npublic class Grid {}\nclass Player{\n  class Cell {}\n  static void main(";
        let made = source("solution.java", text.as_bytes());
        assert_eq!(made.class.as_deref(), Some("Player"));
        assert!(made.text.starts_with("// class No\nclass Grid"), "{}", made.text);
    }
}
