//! Python, as a loader that holds the text of every module. Tracebacks keep the student's names and lines.

use super::super::file::File;
use super::{Linked, Linker, all_parts};
use crate::engine::locate::Node;
use crate::engine::program::Source;

const LOADER: &str = include_str!("loader.py");

pub struct Python;

impl Linker for Python {
    fn can_start(&self, file: &File) -> bool {
        let acts = |statement: Node| match statement.kind() {
            "function_definition" | "class_definition" | "decorated_definition" => false,
            _ => statement.subtree().any(|node| matches!(node.kind(), "call" | "print_statement")),
        };
        let is_packaging = ["__init__.py", "setup.py"].contains(&file.name());
        // A script of one `import` runs that module.
        let only_imports =
            |root: Node| root.children().all(|statement| statement.kind().starts_with("import"));
        !is_packaging
            && (!file.nodes(&["ERROR"]).is_empty()
                || file.root().is_some_and(|root| root.children().any(acts) || only_imports(root)))
    }

    fn is_a_test_suite(&self, file: &File) -> bool {
        let names =
            file.nodes(&["function_definition"]).into_iter().filter_map(|function| function.child("name"));
        let has_tests = names.map(Node::text).any(|name| name.starts_with("test"));
        let reads_input = file.nodes(&["identifier"]).iter().any(|name| name.text() == "input");
        let has_framework = imports(file).iter().any(|module| ["unittest", "pytest"].contains(&&**module));
        has_tests && !reads_input && (has_framework || file.name().starts_with("test_"))
    }

    fn parts<'a>(&self, file: &File, main: &File, files: &'a [File]) -> Vec<&'a File> {
        modules(file, main, files).into_iter().map(|(_, module)| module).collect()
    }

    fn link(&self, main: &File, files: &[File]) -> Option<Linked> {
        let parts = all_parts(main, files);
        if parts.is_empty() {
            return None;
        }
        let importers = [main].into_iter().chain(parts.iter().copied());
        let modules =
            importers.flat_map(|file| modules(file, main, files)).chain([("__main__".into(), main)]);
        let shown = |file: &File| file.path.strip_prefix(main.folder()).unwrap_or(file.name()).to_owned();
        // An object of strings in JSON is also a dictionary in Python.
        let table: serde_json::Value =
            modules.map(|(name, file)| (name, serde_json::json!([shown(file), file.text]))).collect();
        let quoted = [main].into_iter().chain(parts).filter(|file| !file.text.trim().is_empty());
        let quoted = quoted.map(|file| Source { name: shown(file), text: file.text.clone() }).collect();
        Some(Linked { text: format!("{LOADER}\n\nrun({table})\n"), quoted })
    }
}

/// Whether it tests `__name__`, to do its work only when it is not imported.
pub fn starts_only_by_itself(file: &File) -> bool {
    let conditions = file.nodes(&["if_statement"]).into_iter().filter_map(|test| test.child("condition"));
    conditions.map(Node::text).any(|condition| condition.contains("__name__"))
}

/// All that may be a module in its `import` statements: `a` and `a.b` for `from a import b`. A relative one
/// keeps its dots.
fn imports(file: &File) -> Vec<String> {
    let mut modules = Vec::new();
    for statement in file.nodes(&["import_statement", "import_from_statement"]) {
        let package = statement.child("module_name").map_or("", Node::text);
        let dot = if package.is_empty() || package.ends_with('.') { "" } else { "." };
        let names = statement.children().filter(|child| child.field() == "name");
        modules
            .extend(names.map(|name| format!("{package}{dot}{}", name.child("name").unwrap_or(name).text())));
        modules.extend((!package.is_empty()).then(|| package.to_owned()));
    }
    modules
}

/// The modules and packages among `files` that `file` imports, each with its full name.
///
/// They are looked for beside `main`, then in the folders above it, from where the student may have run it.
fn modules<'a>(file: &File, main: &File, files: &'a [File]) -> Vec<(String, &'a File)> {
    let above = main.folder().rmatch_indices('/').map(|(at, _)| &main.path[..=at]);
    let roots: Vec<_> = above.chain([""]).collect();
    let find = |name: &str| {
        let stems = roots.iter().map(|root| format!("{root}{}", name.replace('.', "/")));
        let mut paths = stems.flat_map(|stem| [format!("{stem}/__init__.py"), format!("{stem}.py")]);
        paths.find_map(|path| files.iter().find(|other| other.path == path))
    };
    let package = roots.iter().find_map(|root| file.folder().strip_prefix(root)).unwrap_or_default();
    let mut modules = Vec::new();
    for import in imports(file) {
        let name = import.trim_start_matches('.');
        let mut path = Vec::new();
        if let dots @ 1.. = import.len() - name.len() {
            path.extend(package.split_terminator('/'));
            path.truncate((path.len() + 1).saturating_sub(dots));
        }
        path.extend(name.split_terminator('.'));
        let names = (1..=path.len()).map(|count| path[..count].join("."));
        modules.extend(
            names.filter_map(|name| find(&name).filter(|found| *found != file).map(|found| (name, found))),
        );
    }
    modules
}
