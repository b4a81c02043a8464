//! Calls that are written into a program to watch it: at each turn of a loop, and before each statement.
//!
//! They are wraps, so they leave every line where it was.

use super::rewrite::Wrap;
use super::syntax::{Node, Tree};
use crate::engine::language::LanguageId;

/// The loops and the functions: all that can make a program run for long.
pub fn repeaters(tree: &Tree) -> Vec<Node<'_>> {
    let repeats = |node: &Node| node.is_loop() || node.is_function() || node.kind() == "for_in_clause";
    tree.nodes().filter(|node| repeats(node) && !node.is_off_limits() && !is_constant(*node)).collect()
}

/// Whether the compiler may have to run it.
fn is_constant(node: Node) -> bool {
    let mut functions = [node].into_iter().chain(node.ancestors()).filter(|node| node.is_function());
    functions.any(|function| function.children().any(|word| word.text() == "constexpr"))
}

fn call(tree: &Tree, function: &str, argument: usize) -> String {
    match tree.language {
        LanguageId::Java => format!("DedaleProbes.{function}({argument})"),
        _ => format!("dedale_{function}({argument})"),
    }
}

/// Calls `turn(n)` each time the `n`th of the [`repeaters`] turns or is called.
pub fn turns(tree: &Tree) -> Vec<Wrap> {
    repeaters(tree).into_iter().enumerate().flat_map(|(number, node)| turn(node, number)).collect()
}

pub fn turn(node: Node, number: usize) -> Vec<Wrap> {
    let (tree, turn) = (node.tree, call(node.tree, "turn", number));
    if !tree.is_python() {
        let body = node.body().filter(|body| !node.is_function() || body.is_block());
        let body = body.filter(|body| body.kind() != "constructor_body");
        return Vec::from_iter(body.map(|body| Wrap::new(body.range(), format!("{{ {turn}; "), " }")));
    }
    // Python's probes are expressions, which spares them its indentation.
    if let Some(test) = node.condition() {
        vec![Wrap::new(test.range(), format!(" {turn} and ("), ")")]
    } else if let Some(items) = node.child("right") {
        vec![Wrap::new(items.range(), " dedale_turns((", format!("), {number})"))]
    } else {
        let name = node.function_name().map(Node::text);
        let calls = tree.nodes().filter(|call| Some(call.callee()) == name && !call.is_off_limits());
        let callees = calls.filter_map(|call| call.child("function"));
        callees.map(|callee| Wrap::new(callee.range(), format!("({turn} and "), ")")).collect()
    }
}

/// Whether braces can go around it.
pub fn is_whole_statement(node: Node) -> bool {
    let is_ended = node.tree.is_script() || node.text().ends_with([';', '}']);
    node.is_statement() && !node.is_declaration() && is_ended && node.parent_kind() != "switch_rule"
}

/// Calls `reach(line)` before each statement, in a language with braces.
pub fn lines(tree: &Tree) -> Vec<Wrap> {
    let statements =
        tree.nodes().filter(|&node| node.is_statement() && !node.is_off_limits() && !is_constant(node));
    let wrap = |node: Node| {
        let reach = call(tree, "reach", node.line());
        match node.is_declaration() {
            true => Some(Wrap::new(node.range(), format!("{reach}; "), "")),
            false => is_whole_statement(node).then(|| Wrap::new(node.range(), format!("{{ {reach}; "), " }")),
        }
    };
    statements.filter_map(wrap).collect()
}

/// Puts C code where it disturbs least: after the opening includes, so that a precompiled header still serves.
pub fn native_prelude(tree: &Tree, code: &str) -> Wrap {
    let opening = tree.root().children().take_while(|node| node.kind() == "preproc_include");
    let at = opening.last().map_or(0, Node::end);
    Wrap::new(at..at, format!("\n#include <stdio.h>\n{code}\n"), "")
}
