//! C and C++, as one translation unit.
//!
//! A header takes the place of each `#include` of it, under a guard, so the preprocessor still decides which
//! one counts. The other sources follow. `#line` keeps the student's names and lines in messages.

use std::cmp::Reverse;
use std::ops::Range;

use super::super::file::File;
use super::super::names::{is_named_like_a_test, without_extension};
use super::{Linked, Linker, all_parts, spliced};
use crate::engine::language::LanguageId;
use crate::engine::locate::Node;

/// Headers that include one another would otherwise be pasted a number of times that doubles with each.
const MOST_PASTES: usize = 8;

pub struct C;

impl Linker for C {
    fn can_start(&self, file: &File) -> bool {
        // By tokens, since macros and an implicit `int` can keep a definition from being parsed as one.
        let is_inner = |node: Node| {
            matches!(node.kind(), "compound_statement" | "field_declaration_list" | "declaration")
        };
        let is_main = |name: &Node| {
            name.text() == "main"
                && file.text[name.end()..].trim_start().starts_with('(')
                && !name.ancestors().any(is_inner)
                && !is_disabled(*name)
        };
        file.nodes(&["identifier", "type_identifier"]).iter().any(is_main)
    }

    fn is_a_test_suite(&self, file: &File) -> bool {
        const FRAMEWORKS: [&str; 6] = ["gtest", "catch", "doctest", "criterion", "cunit", "cmocka"];
        let paths = file.nodes(&["preproc_include"]).into_iter().filter_map(|include| include.child("path"));
        paths
            .map(|path| path.text().to_lowercase())
            .any(|path| FRAMEWORKS.iter().any(|name| path.contains(name)))
    }

    fn parts<'a>(&self, file: &File, _: &File, files: &'a [File]) -> Vec<&'a File> {
        includes(file, files).into_iter().map(|(_, header)| header).collect()
    }

    fn link(&self, main: &File, files: &[File]) -> Option<Linked> {
        let sources = sources(main, files);
        if sources.len() == 1 && includes(main, files).is_empty() {
            return None;
        }
        let (mut unit, mut text) = (Unit { files, pasted: Vec::new(), open: Vec::new() }, String::new());
        for (index, source) in sources.iter().enumerate() {
            // In one unit, two files no longer have a `static` name each.
            let is_shared = |name: &&str| {
                let others = sources.iter().filter(|other| *other != source);
                others.flat_map(|other| definitions(other)).any(|other| other.name == *name)
            };
            let own = definitions(source).into_iter().filter(|own| own.is_static).map(|own| own.name);
            let shared: Vec<_> = own.filter(is_shared).collect();
            text.extend(shared.iter().map(|name| format!("#define {name} {name}_{index}\n")));
            text += &unit.paste(source);
            text.extend(shared.iter().map(|name| format!("#undef {name}\n")));
        }
        Some(text.into())
    }
}

/// Whether it is under `#if 0`.
fn is_disabled(node: Node) -> bool {
    let is_zero = |parent: Node| {
        parent.kind() == "preproc_if" && parent.child("condition").is_some_and(|it| it.text() == "0")
    };
    [node]
        .into_iter()
        .chain(node.ancestors())
        .any(|own| own.field() != "alternative" && own.parent().is_some_and(is_zero))
}

/// Each `#include "…"` of one of `files`: the one at that path, or else the nearest of that name.
fn includes<'a>(file: &File, files: &'a [File]) -> Vec<(Range<usize>, &'a File)> {
    let included = |include: Node| {
        let quoted = include.child("path")?;
        let path = file.beside(quoted.text().strip_prefix('"')?.strip_suffix('"')?);
        let name = path.rsplit('/').next()?;
        // Windows and macOS forgive the wrong letter case.
        let named = files.iter().filter(|other| other.name().eq_ignore_ascii_case(name));
        let header = named
            .min_by_key(|other| (other.path != path, Reverse(file.nearness(other)), other.name() != name))?;
        Some((include.start()..quoted.end(), header))
    };
    file.nodes(&["preproc_include"]).into_iter().filter_map(included).collect()
}

/// A function or a variable, outside any function or class.
struct Definition<'a> {
    name: &'a str,
    /// With its parameters, for a function.
    signature: String,
    is_static: bool,
}

fn definitions(file: &File) -> Vec<Definition<'_>> {
    let is_inner = |node: Node| {
        matches!(node.kind(), "compound_statement" | "field_declaration_list" | "parameter_list")
    };
    let mut definitions = Vec::new();
    for node in file.nodes(&["function_definition", "declaration"]) {
        let is = |word: &str| {
            node.tokens().any(|token| token.kind() == "storage_class_specifier" && token.text() == word)
        };
        if is("extern") || is_disabled(node) || node.ancestors().any(is_inner) {
            continue;
        }
        for declarator in node.children().filter(|child| child.field() == "declarator") {
            let layers: Vec<_> = std::iter::successors(Some(declarator), inner_declarator).collect();
            let function = layers.iter().find(|layer| layer.kind() == "function_declarator");
            if function.is_none() || node.kind() == "function_definition" {
                let name = layers.last().map_or("", |name| name.text());
                let signature =
                    function.map_or(name, |function| function.text()).split_whitespace().collect();
                definitions.push(Definition { name, signature, is_static: is("static") });
            }
        }
    }
    definitions
}

fn inner_declarator<'t>(outer: &Node<'t>) -> Option<Node<'t>> {
    if outer.kind() == "reference_declarator" { outer.children().next() } else { outer.child("declarator") }
}

/// `main`, then the sources that share a header with the program or define something that it names.
fn sources<'a>(main: &'a File, files: &'a [File]) -> Vec<&'a File> {
    let is_library = |file: &&File| {
        file.language().is_some_and(|language| matches!(language.id, LanguageId::C | LanguageId::Cpp))
            && *file != main
            && !C.can_start(file)
            && !C.is_a_test_suite(file)
            && (is_named_like_a_test(&main.path) || !is_named_like_a_test(&file.path))
    };
    let (mut spare, mut sources): (Vec<_>, _) = (files.iter().filter(is_library).collect(), vec![main]);
    let exported = |file: &'a File| definitions(file).into_iter().filter(|own| !own.is_static);
    loop {
        let included: Vec<_> = sources.iter().flat_map(|source| all_parts(source, files)).collect();
        let unit = || sources.iter().chain(&included).copied();
        let defined: Vec<_> = unit().flat_map(exported).collect();
        let declarators = unit().flat_map(|file| file.nodes(&["function_declarator", "call_expression"]));
        let named: Vec<_> = declarators.filter_map(|node| node.children().next()).map(Node::text).collect();
        // An older copy of a source defines again what the program has.
        spare.retain(|file| {
            !included.contains(file)
                && !exported(file).any(|own| defined.iter().any(|it| it.signature == own.signature))
        });
        let is_needed = |file: &'a File| {
            C.parts(file, main, files).iter().any(|header| included.contains(header))
                || exported(file).any(|own| {
                    own.signature != own.name
                        && named.contains(&own.name)
                        && defined.iter().all(|it| it.name != own.name)
                })
        };
        let has_a_header = |file: &File| {
            included.iter().any(|it| without_extension(it.name()) == without_extension(file.name()))
        };
        let needed = spare.iter().copied().filter(|file| is_needed(file));
        let Some(next) = needed.min_by_key(|file| (!has_a_header(file), Reverse(main.nearness(file)))) else {
            return sources;
        };
        spare.retain(|file| file.name() != next.name() || file.text != next.text);
        sources.push(next);
    }
}

/// One translation unit in the making.
struct Unit<'a> {
    files: &'a [File],
    pasted: Vec<&'a File>,
    /// The files being pasted, from the outermost.
    open: Vec<&'a File>,
}

impl<'a> Unit<'a> {
    fn paste(&mut self, file: &'a File) -> String {
        if self.open.contains(&file) || self.pasted.iter().filter(|own| **own == file).count() >= MOST_PASTES
        {
            return String::new();
        }
        self.pasted.push(file);
        self.open.push(file);
        let resume = |at: usize| line_directive(file, 1 + file.text[..at].matches('\n').count());
        let mut edits = Vec::new();
        for (range, header) in includes(file, self.files) {
            edits.push((range.clone(), format!("\n{}{}", self.paste(header), resume(range.end))));
        }
        // A `#line` in a branch that is skipped does not count, so each branch is followed by another.
        for branch in file.nodes(&["#else", "#endif"]).into_iter().filter(|branch| !branch.text().is_empty())
        {
            let rest = file.text[branch.end()..]
                .lines()
                .next()
                .filter(|rest| !rest.contains("/*"))
                .unwrap_or_default();
            edits.push((branch.end()..branch.end() + rest.len(), format!("\n{}", resume(branch.end()))));
        }
        for pragma in file.nodes(&["preproc_call"]) {
            if pragma.text().split_whitespace().eq(["#pragma", "once"]) {
                edits.push((pragma.start()..pragma.start() + pragma.text().trim_end().len(), String::new()));
            }
        }
        self.open.pop();
        let guard =
            format!("DEDALE_FILE_{}", self.pasted.iter().position(|own| *own == file).unwrap_or_default());
        let (start, text) = (line_directive(file, 1), spliced(&file.text, edits));
        format!("#ifndef {guard}\n#define {guard}\n{start}{text}\n\n#endif\n")
    }
}

/// A compiler quotes the lines of the file so named. The `…/` keeps it from finding the unit instead.
fn line_directive(file: &File, line: usize) -> String {
    let name = file.name().replace(|sign: char| sign.is_control() || matches!(sign, '"' | '\\'), "_");
    format!("#line {line} \"…/{name}\"\n")
}
