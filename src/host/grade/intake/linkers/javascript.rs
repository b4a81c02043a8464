//! JavaScript, whose main file keeps its lines.
//!
//! A module that is imported becomes a `data:` address. Those that are required become functions, at the end.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::super::file::File;
use super::{Linked, Linker, all_parts, spliced};
use crate::engine::locate::Node;

/// Each level of imports makes the text a third longer, and a circle of them never ends.
const DEEPEST_IMPORT: usize = 5;
const REQUIRE: &str = "
function requireOwn(index) {
  const modules = (requireOwn.modules ??= []);
  if (!modules[index]) {
    modules[index] = { exports: {} };
    ownModules()[index](modules[index], modules[index].exports);
  }
  return modules[index].exports;
}
";

pub struct JavaScript;

impl Linker for JavaScript {
    fn can_start(&self, file: &File) -> bool {
        let is_function = |node: Node| node.kind().contains("function") || node.kind() == "class_body";
        !file.name().contains(".config.")
            && file.nodes(&["call_expression", "ERROR"]).iter().any(|call| !call.ancestors().any(is_function))
    }

    fn is_a_test_suite(&self, file: &File) -> bool {
        let is_a_case = |call: &Node| {
            call.child("function").is_some_and(|name| ["describe", "it", "test"].contains(&name.text()))
                && first_argument(*call).is_some_and(|title| title.kind() == "string")
        };
        file.nodes(&["call_expression"]).iter().any(is_a_case)
    }

    fn parts<'a>(&self, file: &File, _: &File, files: &'a [File]) -> Vec<&'a File> {
        uses(file, files).into_iter().map(|(_, module)| module).collect()
    }

    fn link(&self, main: &File, files: &[File]) -> Option<Linked> {
        let parts = all_parts(main, files);
        if parts.is_empty() {
            return None;
        }
        let mut text = rewritten(main, files, &parts, 0);
        if uses(main, files).iter().any(|(node, _)| node.kind() == "call_expression") {
            let function = |part: &&File| {
                format!("function (module, exports) {{{}\n}},", rewritten(part, files, &parts, 0))
            };
            let functions: String = parts.iter().map(function).collect();
            text += &format!("{REQUIRE}function ownModules() {{ return [{functions}]; }}\n");
        }
        Some(text.into())
    }
}

fn first_argument(call: Node) -> Option<Node> {
    call.child("arguments")?.children().next()
}

/// Each call of `require`, and each address in an `import`, that leads to one of `files`.
fn uses<'t, 'a>(file: &'t File, files: &'a [File]) -> Vec<(Node<'t>, &'a File)> {
    let used = |node: Node<'t>| {
        let (whole, address) = match node.child("function") {
            Some(function) => (node, first_argument(node).filter(|_| function.text() == "require")?),
            None => (node.child("source")?, node.child("source")?),
        };
        let address =
            Some(address.text().trim_matches(['"', '\''])).filter(|address| address.starts_with('.'))?;
        let paths = ["", ".js", "/index.js"].map(|end| file.beside(address) + end);
        Some((whole, files.iter().find(|other| paths.contains(&other.path))?))
    };
    file.nodes(&["call_expression", "import_statement", "export_statement"])
        .into_iter()
        .filter_map(used)
        .collect()
}

fn rewritten(file: &File, files: &[File], parts: &[&File], depth: usize) -> String {
    let edit = |(node, module): (Node, &File)| {
        let index = parts.iter().position(|part| *part == module)?;
        let replacement = match node.kind() {
            "call_expression" => format!("requireOwn({index})"),
            _ if depth == DEEPEST_IMPORT => return None,
            _ => format!(
                "'data:text/javascript;base64,{}'",
                STANDARD.encode(rewritten(module, files, parts, depth + 1))
            ),
        };
        Some((node.range(), replacement))
    };
    spliced(&file.text, uses(file, files).into_iter().filter_map(edit).collect())
}
