//! What each language needs around a program for its mutants to be run.

use crate::engine::language::{LanguageId, java};
use crate::engine::locate::probes;
use crate::engine::locate::rewrite::{Splice, Wrap, rewrite};
use crate::engine::locate::syntax::{Node, Tree};

/// The program that runs the mutants of a script, which are part of its input.
pub fn driver(language: LanguageId) -> Option<&'static str> {
    match language {
        LanguageId::Python => Some(include_str!("drivers/mutants.py")),
        LanguageId::JavaScript => Some(include_str!("drivers/mutants.js")),
        _ => None,
    }
}

/// The whole text to build, or to hand to the driver.
pub fn program(tree: &Tree, splices: &[Splice], wraps: &[&[Wrap]]) -> String {
    let (mut own_splices, mut own_wraps, mut ending) = (Vec::new(), Vec::new(), String::new());
    match tree.language {
        LanguageId::Python => {}
        LanguageId::JavaScript => own_splices.extend(tree.root().children().filter_map(as_function_body)),
        LanguageId::Java => {
            own_splices.extend(tree.nodes().filter_map(as_guest));
            own_wraps.extend(tree.nodes().filter_map(with_initial_value));
            ending =
                include_str!("drivers/Mutants.java").replace("MAIN_CLASS", &java::names(&tree.text).class);
        }
        _ => {
            let lines = tree.line_at(tree.text.len()) + 1;
            let prelude = include_str!("drivers/mutants.h").replace("LINE_COUNT", &lines.to_string());
            own_wraps.push(probes::native_prelude(tree, &prelude));
            let globals =
                tree.root().children().filter(|node| node.is_declaration() && tree.language == LanguageId::C);
            let constants = globals.flat_map(Node::children).filter(|word| word.text() == "const");
            own_splices.extend(constants.map(|word| Splice::replace(word, "")));
        }
    }
    let wraps = own_wraps.iter().chain(wraps.iter().copied().flatten());
    rewrite(&tree.text, 0..tree.text.len(), splices.iter().chain(&own_splices), wraps) + "\n" + &ending
}

/// A module's imports, as a function can have them.
fn as_function_body(node: Node) -> Option<Splice> {
    if node.kind() == "hash_bang_line" {
        return Some(Splice::replace(node, ""));
    }
    let module = node.child("source").filter(|_| node.kind() == "import_statement")?.text();
    let names = node.children().filter(|clause| clause.kind() == "import_clause").flat_map(Node::children);
    let bind = |names: Node| {
        let names =
            if names.kind() == "namespace_import" { names.children().next().unwrap_or(names) } else { names };
        format!("const {} = require({module});", names.text().replace(" as ", ": "))
    };
    Some(Splice::replace(node, names.map(bind).collect::<String>()))
}

/// The file's one public class is the driver, and a program's exit must not end it.
fn as_guest(node: Node) -> Option<Splice> {
    if node.kind() == "public" && node.ancestors().nth(2)?.kind() == "program" {
        return Some(Splice::replace(node, ""));
    }
    let exit = node.call().filter(|call| call.name.text() == "exit")?;
    exit.receiver.filter(|class| class.text() == "System").map(|class| Splice::replace(class, "DedaleProbes"))
}

/// Java refuses a whole program if one of its mutants might leave a variable unset.
fn with_initial_value(declarator: Node) -> Option<Wrap> {
    let declaration = declarator.parent().filter(|node| node.kind() == "local_variable_declaration")?;
    if declarator.field() != "declarator"
        || declarator.child("value").is_some()
        || declaration.text().starts_with("final")
    {
        return None;
    }
    let value = match declaration.child("type")?.kind() {
        _ if declarator.child("dimensions").is_some() => "null",
        "integral_type" | "floating_point_type" => "0",
        "boolean_type" => "false",
        _ => "null",
    };
    Some(Wrap::new(declarator.range(), "", format!(" = {value}")))
}
