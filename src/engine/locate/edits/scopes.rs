//! Edits of which variable a name means: one that hides another, or that overwrites it.

use super::statements::{before, removal};
use super::{Editor, Slip};
use crate::engine::locate::rewrite::Splice;
use crate::engine::locate::syntax::Node;

impl<'t> Editor<'t> {
    pub(super) fn scopes(&mut self, node: Node<'t>) {
        if node.is_declaration() && node.is_statement() {
            self.declared_again(node);
        }
        if self.tree.is_python() {
            self.missing_global(node);
        }
        if node.is_loop() {
            self.reused_counter(node);
        }
    }

    /// `int best = …` in a block, where the `best` around it was meant.
    fn declared_again(&mut self, declaration: Node<'t>) {
        let declarators = declaration.children().filter(|node| node.field() != "type");
        let declarators: Vec<_> = declarators.filter(|node| node.declared_name().is_some()).collect();
        let hides = |declarator: &Node| {
            let outer = declarator.declared_name().zip(declaration.parent().and_then(Node::parent));
            outer.is_some_and(|(name, around)| {
                self.variables.find(name.text(), around).is_some_and(|outer| outer.name != name)
            })
        };
        if declarators.is_empty() || !declarators.iter().all(hides) {
            return;
        }
        let settings = declarators.iter().filter_map(|declarator| declarator.binding());
        let settings: Vec<_> =
            settings.map(|(name, value)| format!("{} = {};", name.text(), value.text())).collect();
        let splice = if settings.is_empty() {
            removal(declaration)
        } else {
            Splice::replace(declaration, settings.join(" "))
        };
        self.add(Slip::Scope, 2.0, declaration, [splice]);
    }

    fn missing_global(&mut self, node: Node<'t>) {
        let set = node.assignment().map(|parts| parts.left).filter(|name| name.kind() == "identifier");
        let first = node.function().and_then(Node::body).and_then(|body| body.statements().first().copied());
        let Some((name, first)) = set.map(Node::text).zip(first) else { return };
        let mut globals = self.variables.all().iter().filter(|variable| variable.name.function().is_none());
        if globals.any(|global| global.name.text() == name) {
            self.add(Slip::Scope, 0.5, node, [before(first, &format!("global {name}"))]);
        }
    }

    /// A loop counts with a variable whose value is still needed after it.
    fn reused_counter(&mut self, repeated: Node<'t>) {
        if !self.tree.is_python() {
            // `for (i = 0; …)` within another loop on `i`.
            let start = repeated.child("initializer").filter(|start| start.binding().is_some());
            if let Some(start) = start.filter(|_| repeated.loops().next().is_some()) {
                let word = if self.tree.is_script() { "let" } else { "int" };
                self.add(
                    Slip::Scope,
                    0.3,
                    repeated,
                    [Splice::within(repeated, start.start()..start.start(), format!("{word} "))],
                );
            }
            return;
        }
        let (Some(counters), Some(body)) = (repeated.child("left"), repeated.body()) else { return };
        for counter in counters.subtree().filter(|node| node.kind() == "identifier") {
            let name = counter.text();
            if name != "_" && self.variables.find(name, counter).is_some_and(|first| first.name != counter) {
                let uses =
                    body.subtree().filter(|&node| node.text() == name && self.variables.used(node).is_some());
                let renamed =
                    [counter].into_iter().chain(uses).map(|node| Splice::replace(node, format!("{name}2")));
                self.add(Slip::Scope, 0.5, repeated, renamed.collect::<Vec<_>>());
            }
        }
    }
}
