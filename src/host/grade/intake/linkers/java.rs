//! Java, as one file in one package. The main file comes first, and keeps its lines.

use std::cmp::Reverse;

use super::super::file::File;
use super::{Linked, Linker, all_parts, spliced};
use crate::engine::language::LanguageId;
use crate::engine::locate::Node;

/// Nothing can be imported from the package without a name.
const PACKAGE: &str = "program";

pub struct Java;

impl Linker for Java {
    fn can_start(&self, file: &File) -> bool {
        let mut names =
            file.nodes(&["method_declaration"]).into_iter().filter_map(|method| method.child("name"));
        names.any(|name| name.text() == "main")
    }

    fn is_a_test_suite(&self, file: &File) -> bool {
        file.nodes(&["import_declaration"]).iter().any(|import| import.text().contains("junit"))
    }

    fn parts<'a>(&self, file: &File, main: &File, files: &'a [File]) -> Vec<&'a File> {
        let mut names: Vec<_> =
            file.nodes(&["identifier", "type_identifier"]).into_iter().map(Node::text).collect();
        names.sort_unstable();
        names.dedup();
        names.retain(|name| !declares(file, name) && !declares(main, name));
        let nearest = |name: &str| {
            let owners =
                files.iter().filter(|other| other.language_id() == LanguageId::Java && declares(other, name));
            owners.min_by_key(|other| Reverse(file.nearness(other)))
        };
        names.into_iter().filter_map(nearest).collect()
    }

    fn link(&self, main: &File, files: &[File]) -> Option<Linked> {
        let program = [vec![main], all_parts(main, files)].concat();
        if program.len() == 1 {
            return None;
        }
        let packages = program.iter().flat_map(|file| file.nodes(&["package_declaration"]));
        let mut packages: Vec<_> =
            packages.filter_map(|package| package.children().last()).map(Node::text).collect();
        packages.sort_by_key(|package| Reverse(package.len()));
        let (mut head, mut body) = (format!("package {PACKAGE};"), String::new());
        for file in program {
            let mut edits = Vec::new();
            for node in file.nodes(&["package_declaration", "import_declaration"]) {
                if node.kind() == "import_declaration" {
                    head += &moved_import(node, &packages);
                }
                edits.push((node.range(), "\n".repeat(node.text().matches('\n').count())));
            }
            // `tools.Grid`, written in full.
            for name in file.nodes(&["scoped_type_identifier", "field_access"]) {
                let package = name.children().next().filter(|package| packages.contains(&package.text()));
                let is_a_type =
                    name.children().last().is_some_and(|last| last.text().starts_with(char::is_uppercase));
                edits.extend(package.filter(|_| is_a_type).map(|package| (package.range(), PACKAGE.into())));
            }
            // A file may have one public type.
            let modifiers = types(file)
                .filter(|_| file != main)
                .flat_map(Node::children)
                .filter(|it| it.kind() == "modifiers");
            let public = modifiers.flat_map(Node::tokens).filter(|word| word.text() == "public");
            edits.extend(public.map(|word| (word.range(), String::new())));
            body.extend([&spliced(&file.text, edits), "\n"]);
        }
        Some(format!("{head} {body}").into())
    }
}

fn types(file: &File) -> impl Iterator<Item = Node<'_>> {
    file.root().into_iter().flat_map(Node::children).filter(|node| node.child("body").is_some())
}

fn declares(file: &File, name: &str) -> bool {
    types(file).any(|own| own.child("name").is_some_and(|own| own.text() == name))
}

/// `import` on one line, with the program's own packages renamed.
fn moved_import(import: Node, packages: &[&str]) -> String {
    let is_static = import.tokens().any(|token| token.text() == "static");
    let path =
        import.children().map(Node::text).collect::<Vec<_>>().join(".").replace(char::is_whitespace, "");
    let own =
        packages.iter().find_map(|package| path.strip_prefix(package).filter(|rest| rest.starts_with('.')));
    let path = own.map_or(path.clone(), |rest| format!("{PACKAGE}{rest}"));
    format!(" import {}{path};", if is_static { "static " } else { "" })
}
