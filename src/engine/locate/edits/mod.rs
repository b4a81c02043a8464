//! The small changes that might mend a program.
//!
//! Each undoes a slip that people make, and carries that slip's *odds*: 1 for `<` in the place of `<=`, less for
//! rarer ones. The odds decide what is tried first, and which of several repairs is believed.

mod calls;
mod conditions;
mod conversions;
mod declarations;
mod insertions;
mod literals;
mod names;
mod operators;
mod scopes;
mod slip;
mod statements;
#[cfg(all(test, feature = "cli"))]
mod tests;

use std::collections::BTreeSet;

pub use slip::Slip;

use super::rewrite::{Splice, rewrite};
use super::syntax::{Node, Tree};
use super::variables::Variables;
use crate::engine::language::LanguageId;

#[derive(Clone, Debug)]
pub struct Edit {
    pub slip: Slip,
    pub odds: f64,
    /// The line to show.
    pub line: usize,
    pub splices: Vec<Splice>,
}

impl Edit {
    /// The whole source, edited.
    pub fn apply(&self, tree: &Tree) -> String {
        rewrite(&tree.text, 0..tree.text.len(), &self.splices, [])
    }

    /// The line of the original that stands at `line` of the edited source, or nearest before it.
    pub fn line_before(&self, tree: &Tree, line: usize) -> usize {
        let mut splices: Vec<_> = self.splices.iter().collect();
        splices.sort_by_key(|splice| splice.range.start);
        splices.into_iter().fold(line, |line, Splice { range, text, .. }| {
            let (first, last) = (tree.line_at(range.start), tree.line_at(range.end));
            let added = text.matches('\n').count();
            let is_removed = text.is_empty()
                && line == first
                && last > first
                && range.start == tree.line_start(range.start);
            if line > first || is_removed {
                (line + last - first).saturating_sub(added).max(first)
            } else {
                line
            }
        })
    }
}

/// Every edit of a program, each once.
pub fn edits(tree: &Tree) -> Vec<Edit> {
    let variables = Variables::of(tree);
    let unread = variables.all().iter().filter(|variable| variables.is_never_read(variable));
    let unread = unread.map(|variable| variable.name).collect();
    let mut editor = Editor { tree, variables: &variables, unread, edits: Vec::new() };
    for node in tree.root().subtree().filter(|node| !node.is_off_limits()) {
        editor.operators(node);
        editor.conditions(node);
        editor.literals(node);
        editor.names(node);
        editor.calls(node);
        editor.conversions(node);
        editor.scopes(node);
        editor.statements(node);
        editor.insertions(node);
        editor.declarations(node);
    }
    let mut edits = editor.edits;
    edits.sort_by(|a, b| b.odds.total_cmp(&a.odds));
    let mut seen = BTreeSet::new();
    edits.retain(|edit| {
        let changes = edit.splices.iter().filter(|splice| tree.text[splice.range.clone()] != splice.text);
        let changes: Vec<_> =
            changes.map(|splice| (splice.range.start, splice.range.end, splice.text.clone())).collect();
        !changes.is_empty() && seen.insert(changes)
    });
    edits
}

struct Editor<'t> {
    tree: &'t Tree,
    variables: &'t Variables<'t>,
    /// Where each variable that is never read is declared.
    unread: Vec<Node<'t>>,
    edits: Vec<Edit>,
}

impl<'t> Editor<'t> {
    fn add(&mut self, slip: Slip, odds: f64, blamed: Node, splices: impl Into<Vec<Splice>>) {
        self.edits.push(Edit { slip, odds, line: blamed.line(), splices: splices.into() });
    }

    fn replace(&mut self, slip: Slip, odds: f64, node: Node, text: impl Into<String>) {
        self.add(slip, odds, node, [Splice::replace(node, text)]);
    }

    /// Puts a sum or a product in the place of `node`, in brackets if its neighbours would tear it apart.
    fn replace_by_operation(&mut self, slip: Slip, odds: f64, node: Node, text: String) {
        let is_tight = node.parent().is_some_and(|parent| {
            parent.is_arithmetic() || parent.unary().is_some() || parent.kind() == "cast_expression"
        });
        self.replace(slip, odds, node, if is_tight { format!("({text})") } else { text });
    }

    fn swap(&mut self, odds: f64, a: Node, b: Node) {
        // Lists in braces are not expressions, so their elements are exchanged one by one.
        let is_alike =
            a.is_braced_list() && b.is_braced_list() && a.children().count() == b.children().count();
        let pairs: Vec<_> = if is_alike { a.children().zip(b.children()).collect() } else { vec![(a, b)] };
        let splices =
            pairs.into_iter().flat_map(|(a, b)| [Splice::replace(a, b.text()), Splice::replace(b, a.text())]);
        self.add(Slip::Order, odds, a, splices.collect::<Vec<_>>());
    }

    fn pick<T>(&self, python: T, others: T) -> T {
        if self.tree.is_python() { python } else { others }
    }

    /// A call of `abs`, `min` or `max`. C and C++ may lack the header, or refuse two types, so they spell it out.
    fn math(&self, function: &str, arguments: &[&str]) -> String {
        match (function, arguments) {
            ("abs", [a]) if self.tree.is_native() => format!("({a} < 0 ? -({a}) : {a})"),
            ("min", [a, b]) if self.tree.is_native() => format!("({a} < {b} ? {a} : {b})"),
            (_, [a, b]) if self.tree.is_native() => format!("({a} > {b} ? {a} : {b})"),
            _ => format!("{}{function}({})", self.pick("", "Math."), arguments.join(", ")),
        }
    }

    fn ended(&self, statement: &str) -> String {
        format!("{statement}{}", self.pick("", ";"))
    }

    /// Whether `node` is read, and may be a number.
    fn is_quantity(&self, node: Node) -> bool {
        let is_value = self.variables.used(node).is_some()
            || node.is_arithmetic()
            || node.subscript().is_some()
            || node.member().is_some()
            || node.call().is_some();
        is_value
            && !node.is_target()
            && !node.is_base()
            && !self.is_passed_by_reference(node)
            && !node.is_test()
            && !matches!(node.parent_kind(), "expression_statement" | "list_splat")
            && !node.parent_kind().starts_with("for_")
            && self.variables.sort(node).may_be_number()
    }

    /// Whether `node` is an argument that one of the program's own functions may set.
    fn is_passed_by_reference(&self, node: Node) -> bool {
        let arguments = node.parent().filter(|list| list.field() == "arguments" && self.tree.is_native());
        let parameter = || {
            let position = arguments?.children().position(|argument| argument == node)?;
            self.own_function(arguments?.parent()?.callee())?.parameters()?.children().nth(position)
        };
        parameter()
            .is_some_and(|parameter| parameter.text().contains('&') && !parameter.text().contains("const"))
    }

    fn own_function(&self, name: &str) -> Option<Node<'t>> {
        self.tree
            .nodes()
            .find(|node| node.is_function() && node.function_name().is_some_and(|own| own.text() == name))
    }

    /// The names of the numbers that could be read at `place`, the latest first.
    fn numbers_at(&self, place: Node<'t>) -> Vec<&'t str> {
        let numbers = self.variables.visible(place).filter(|variable| variable.sort.may_be_number());
        let mut names: Vec<_> = numbers.map(|variable| variable.name.text()).collect();
        names.reverse();
        names
    }

    /// Whether every variable that `code` takes from around it is there at `place` too.
    fn can_move(&self, code: Node<'t>, place: Node<'t>) -> bool {
        // Java refuses a variable that hides another.
        let mut declared = code
            .subtree()
            .filter(|node| node.field() == "name" && node.parent_kind() == "variable_declarator");
        if self.tree.language == LanguageId::Java
            && declared.any(|name| self.variables.find(name.text(), place).is_some())
        {
            return false;
        }
        let mut used = code.subtree().filter_map(|node| self.variables.used(node));
        used.all(|variable| {
            code.contains(variable.name)
                || self
                    .variables
                    .find(variable.name.text(), place)
                    .is_some_and(|found| found.sort == variable.sort)
        })
    }
}
