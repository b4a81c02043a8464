//! Code that was not handed in as a source: typed into a page, or kept in a notebook.

use html5gum::{Token, Tokenizer};
use serde_json::Value;

use crate::engine::language::LanguageId::{self, *};

/// For each language, groups of markers: a text in it shows one of each group. The first that fits is taken.
const MARKERS: [(LanguageId, &[&[&str]]); 11] = [
    (Php, &[&["<?php"]]),
    (Cpp, &[&["#include"], &["std::", "namespace", "<iostream>", "<cstdio>", "<vector>", "<bits/"]]),
    (C, &[&["#include"], &["main"]]),
    (CSharp, &[&["Console.Write"]]),
    (Java, &[&["void main"], &["System."]]),
    (Rust, &[&["fn main("]]),
    (Go, &[&["package main"], &["func main("]]),
    (OCaml, &[&["let "], &["Scanf.", "read_line", "read_int"]]),
    (JavaScript, &[&["console.log(", "process.stdout", "readFileSync", "= readline(", "(readline("]]),
    (Ruby, &[&["gets.", "= gets"], &["puts"]]),
    (Python, &[&["print(", "print (", "input(", "sys.std"]]),
];

/// The language that `text` seems to be a program in.
pub fn guess_language(text: &str) -> Option<LanguageId> {
    let shows = |signs: &&[&str]| signs.iter().any(|sign| text.contains(sign));
    let is_surely_python = text.contains("sys.stdin");
    let mut signs = MARKERS.iter().filter(|(language, _)| !is_surely_python || *language == Python);
    signs.find(|(_, groups)| groups.iter().all(shows)).map(|(language, _)| *language)
}

/// What was typed into a platform's editor.
#[derive(Default)]
pub struct Page {
    /// Its preformatted blocks if they hold a program, and else all its text.
    pub text: String,
    pub has_link: bool,
}

impl Page {
    pub fn read(html: &str) -> Self {
        let (mut all, mut code, mut has_link) = (String::new(), String::new(), false);
        // Canvas puts a heading of its own above the student's text.
        let is_hidden = |tag: &[u8]| matches!(tag, b"head" | b"title" | b"style" | b"script" | b"h1");
        let is_block =
            |tag: &[u8]| matches!(tag, b"p" | b"div" | b"pre" | b"li" | b"tr" | b"h2" | b"h3" | b"h4");
        let (mut hidden, mut preformatted) = (0_usize, 0_usize);
        for Ok(token) in Tokenizer::new(html) {
            let (tag, step) = match &token {
                Token::StartTag(tag) => (&tag.name[..], 1),
                Token::EndTag(tag) => (&tag.name[..], -1),
                Token::String(words) if hidden == 0 => {
                    let words = String::from_utf8_lossy(words).replace('\u{a0}', " ").replace('\u{200b}', "");
                    if preformatted > 0 {
                        code += &words;
                    }
                    for (index, piece) in words.split('\n').enumerate() {
                        if index > 0 {
                            end_line(&mut all);
                        }
                        all += piece;
                    }
                    continue;
                }
                _ => continue,
            };
            has_link |= tag == b"a";
            hidden = hidden.saturating_add_signed(if is_hidden(tag) { step } else { 0 });
            if tag == b"br" || is_block(tag) {
                end_line(&mut all);
                code.extend((preformatted > 0).then_some('\n'));
            }
            preformatted = preformatted.saturating_add_signed(if tag == b"pre" { step } else { 0 });
        }
        let text = if guess_language(&code).is_some() { code } else { all };
        Self {
            has_link: has_link || has_address(&text),
            text: format!("{}\n", textwrap::dedent(&text).trim()),
        }
    }
}

pub fn has_address(text: &str) -> bool {
    text.contains("://")
}

/// Markup breaks a line in several ways at once, so a line with nothing on it is dropped.
fn end_line(text: &mut String) {
    text.truncate(text.trim_end().len());
    text.push('\n');
}

/// The program of a Jupyter notebook.
pub struct Notebook {
    /// Without its dot.
    pub extension: String,
    /// Its cells of code, end to end.
    pub code: String,
    /// The names and texts of the files that its `%%writefile` cells write.
    pub files: Vec<(String, String)>,
}

impl Notebook {
    pub fn read(json: &str) -> Option<Self> {
        let notebook: Value = serde_json::from_str(json).ok()?;
        let extension = notebook["metadata"]["language_info"]["file_extension"].as_str().unwrap_or(".py");
        let mut read = Self {
            extension: extension.trim_start_matches('.').into(),
            code: String::new(),
            files: Vec::new(),
        };
        for cell in notebook["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code") {
            let text: String = match &cell["source"] {
                Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
                whole => whole.as_str()?.into(),
            };
            let (first, rest) = text.trim_start().split_once('\n').unwrap_or((&text, ""));
            match first.split_whitespace().collect::<Vec<_>>()[..] {
                ["%%writefile" | "%%file", .., name] => read.files.push((name.into(), rest.into())),
                ["%%bash" | "%%sh" | "%%shell" | "%%html" | "%%markdown", ..] => {}
                _ => text
                    .lines()
                    .filter(|line| !is_magic(line))
                    .for_each(|line| read.code.extend([line, "\n"])),
            }
        }
        Some(read)
    }
}

/// `%time` and `!pip install` speak to Jupyter, not to Python.
fn is_magic(line: &str) -> bool {
    let rest = line.trim_start_matches(['%', '!']);
    rest.len() < line.len() && rest.starts_with(|sign: char| sign.is_ascii_lowercase() || sign == '.')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_editor_gives_the_same_code() {
        for html in [
            "<p>Here:</p><pre class=\"language-python\"><code>if a &lt; 1:\n    print(a)</code></pre><p>Bye</p>",
            "<p>if a &lt; 1:</p>\n<p>&nbsp; &nbsp; print(a)</p>",
            "<div class=\"text_to_html\">if a &lt; 1:<br />\n    print(a)</div>",
            "<pre>if a &lt; 1:<br>    <b>print</b>(a)</pre>",
            "<pre>if a &lt; 1:</pre><pre>    print(a)</pre>",
            "<head><title>TP: Ada</title></head><h1>TP: Ada</h1>\n<div>\n  <p>if a &lt; 1:<br>\u{a0}   print(a)</p>\n</div>",
        ] {
            assert_eq!(Page::read(html).text, "if a < 1:\n    print(a)\n", "{html}");
        }
    }

    #[test]
    fn a_language_is_guessed_from_code_only() {
        for (text, language) in [
            ("#include <stdio.h>\nint main() {}", Some(C)),
            ("#include <bits/stdc++.h>\nint main() {}", Some(Cpp)),
            ("class A { public static void main(String[] a) { System.out.print(1); } }", Some(Java)),
            ("const n = readline();\nprint(n);", Some(JavaScript)),
            ("from sys import *\nreadline = sys.stdin.readline\nn = readline()", Some(Python)),
            ("Here it is (sorry, late).", None),
        ] {
            assert_eq!(guess_language(text), language, "{text}");
        }
    }

    #[test]
    fn a_notebook_gives_its_code_without_magics() {
        let cells = serde_json::json!({"cells": [
            {"cell_type": "markdown", "source": ["# TP"]},
            {"cell_type": "code", "source": ["%%time\n", "!pip install x\n", "a = (7\n", "% 2)"]},
            {"cell_type": "code", "source": "%%writefile a.c\nint a;"},
            {"cell_type": "code", "source": "print(a)"},
        ]});
        let notebook = Notebook::read(&cells.to_string()).unwrap();
        assert_eq!(notebook.code, "a = (7\n% 2)\nprint(a)\n");
        assert_eq!(notebook.files, [("a.c".into(), "int a;".into())]);
    }
}
