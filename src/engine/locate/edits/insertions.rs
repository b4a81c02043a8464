//! Statements that people forget: a `break`, a reset, a mark, a step, the other half of a pair.

use super::statements::{after, before};
use super::{Editor, Slip};
use crate::engine::language::LanguageId;
use crate::engine::locate::rewrite::{Splice, rewrite};
use crate::engine::locate::syntax::Node;
use crate::engine::locate::variables::Element;

impl<'t> Editor<'t> {
    pub(super) fn insertions(&mut self, node: Node<'t>) {
        let statements = node.body().map_or(Vec::new(), Node::statements);
        if let (Some(&first), Some(&last)) = (statements.first(), statements.last()) {
            if node.is_if() || node.kind() == "else_clause" {
                self.ways_out(last);
                self.marks(node, first, last);
            } else if node.is_loop() || node.is_function() {
                self.resets(node, first);
            }
            if node.is_while() {
                self.steps(node, last);
            }
        }
        let is_case = node.is_block() && (node.kind().contains("case") || node.kind().starts_with("switch"));
        if let Some(last) = node.statements().pop().filter(|last| is_case && !last.is_jump()) {
            self.add(Slip::Missing, 2.0, last, [after(last, "break;")]);
        }
        if node.kind() == "expression_statement" && node.is_statement() {
            self.companions(node);
            self.last_run(node);
        }
        if node.is_statement() && node.loops().next().is_none() {
            self.sorting(node);
            self.rest_of_the_line(node);
        }
    }

    fn ways_out(&mut self, last: Node<'t>) {
        if last.is_jump() || last.is_if() {
            return;
        }
        if last.loops().next().is_some() {
            self.add(Slip::Missing, 0.5, last, [after(last, &self.ended("break"))]);
            self.add(Slip::Missing, 0.2, last, [after(last, &self.ended("continue"))]);
        }
        let way_out = match last.function().map(|function| function.child("type").map(Node::text)) {
            Some(None | Some("void")) => "return",
            Some(Some("int" | "bool" | "long long")) if self.tree.is_native() => "return 0",
            None if self.tree.is_python() => "exit()",
            _ => return,
        };
        self.add(Slip::Missing, 0.15, last, [after(last, &self.ended(way_out))]);
    }

    /// A cell or a set that is tested, and never marked.
    fn marks(&mut self, branch: Node<'t>, first: Node<'t>, last: Node<'t>) {
        let Some(test) = branch.condition() else { return };
        let mut marks = Vec::new();
        for node in test.subtree() {
            if node.subscript().is_some() && !node.is_base() {
                let table = node.indexed().text();
                let set = self
                    .tree
                    .nodes()
                    .filter_map(Node::binding)
                    .filter(|(target, _)| target.subscript().is_some());
                let values = set.filter(|&(target, value)| {
                    target.indexed().text() == table
                        && self.variables.sort(target) == self.variables.sort(node)
                        && self.can_move(value, first)
                });
                let mut values: Vec<_> = values.map(|(_, value)| value.text()).collect();
                if node.is_test() || (values.is_empty() && self.tree.is_script()) {
                    values.push(self.pick("True", if self.tree.is_native() { "1" } else { "true" }));
                }
                marks.extend(values.into_iter().map(|value| format!("{} = {value}", node.text())));
            }
            if let Some(parts) = node
                .binary()
                .filter(|parts| parts.sign().ends_with("in") && parts.right.kind() == "identifier")
            {
                marks.push(format!("{}.add({})", parts.right.text(), parts.left.text()));
            }
            // The best so far is compared, but not updated.
            if let Some(parts) =
                node.binary().filter(|parts| parts.sign().starts_with(['<', '>']) && node == test)
            {
                for (target, value) in [(parts.left, parts.right), (parts.right, parts.left)] {
                    if self.variables.used(target).is_some() {
                        marks.push(format!("{} = {}", target.text(), value.text()));
                    }
                }
            }
        }
        for mark in marks {
            let mark = self.ended(&mark);
            match last.is_jump() && first == last && branch.is_statement() {
                true => self.add(Slip::Missing, 0.1, branch, [after(branch, &mark)]),
                false => self.add(Slip::Missing, 0.1, first, [before(first, &mark)]),
            }
        }
    }

    /// What was set once before a loop or a function, and should be set again each time.
    fn resets(&mut self, repeated: Node<'t>, first: Node<'t>) {
        for variable in self.variables.visible(first).filter(|variable| !repeated.contains(variable.name)) {
            let name = variable.name.text();
            let mut uses = repeated.subtree().filter(|node| node.text() == name);
            let is_changed = |node: Node| {
                let whole =
                    [node].into_iter().chain(node.ancestors()).find(|node| !node.is_base()).unwrap_or(node);
                whole.is_target() || whole.parent_kind() == "expression_statement"
            };
            if !uses.any(is_changed) {
                continue;
            }
            let value = variable
                .name
                .ancestors()
                .take(3)
                .find_map(Node::binding)
                .filter(|&(target, _)| target == variable.name);
            let value = value
                .map(|(_, value)| value)
                .filter(|value| !value.is_braced_list() && value.kind() != "argument_list");
            let reset = match value {
                Some(value) if value.text().contains("input") || !self.can_move(value, first) => continue,
                Some(value) => format!("{name} = {}", value.text()),
                None if !self.tree.is_native() => continue,
                None if variable.name.parent_kind() == "array_declarator" => {
                    format!("__builtin_memset({name}, 0, sizeof {name})")
                }
                None if variable.sort.may_be_number() => format!("{name} = 0"),
                None if self.tree.language == LanguageId::Cpp => format!("{name} = {{}}"),
                None => continue,
            };
            let reset = match self.tree.is_python() && repeated.is_function() {
                true => format!(
                    "{name}{}",
                    if variable.sort.depth > 0 && !reset.contains("set(") && !reset.contains('{') {
                        reset.replacen(name, "[:]", 1)
                    } else {
                        ".clear()".into()
                    }
                ),
                false
                    if self.tree.text.contains("string.h")
                        || self.tree.text.contains("stdc++.h")
                        || self.tree.text.contains("cstring") =>
                {
                    reset.replace("__builtin_", "")
                }
                false => reset,
            };
            let blamed = if value.is_some() && !repeated.is_function() { variable.name } else { first };
            self.add(Slip::Misplaced, 0.15, blamed, [before(first, &self.ended(&reset))]);
        }
    }

    fn steps(&mut self, repeated: Node<'t>, last: Node<'t>) {
        let tested = repeated.condition().into_iter().flat_map(Node::subtree);
        for name in tested
            .filter(|&node| self.variables.used(node).is_some_and(|variable| variable.sort.may_be_number()))
        {
            for step in ["+= 1", "-= 1"].into_iter().filter(|_| !last.is_jump()) {
                self.add(
                    Slip::Missing,
                    0.08,
                    repeated,
                    [after(last, &self.ended(&format!("{} {step}", name.text())))],
                );
            }
        }
    }

    /// The edge in the other direction, the `return` of a recursive call, the undoing after one.
    fn companions(&mut self, statement: Node<'t>) {
        let Some(inner) = statement.children().next() else { return };
        let numbers =
            statement.subtree().filter(|&node| self.is_quantity(node) && node.kind() == "identifier");
        let numbers: Vec<_> = numbers.collect();
        if let [a, b, ..] = numbers[..]
            && statement.subtree().any(|node| node.subscript().is_some_and(|(_, index)| index.contains(a)))
        {
            let mirrored = [Splice::replace(a, b.text()), Splice::replace(b, a.text())];
            let mirrored = rewrite(&self.tree.text, statement.range(), &mirrored, []);
            self.add(Slip::Missing, 0.1, statement, [after(statement, &mirrored)]);
        }
        let function = statement
            .function()
            .filter(|function| function.child("type").is_none_or(|kind| kind.text() != "void"));
        if function.and_then(Node::function_name).is_some_and(|name| name.text() == inner.callee()) {
            self.replace(Slip::Missing, 0.5, statement, format!("return {}", statement.text()));
        }
        let is_count = inner.assignment().is_some_and(|parts| matches!(parts.sign(), "+=" | "-="))
            || inner.kind() == "update_expression";
        // A step that one branch takes and its neighbour forgets.
        let branch = statement
            .ancestors()
            .find(|node| node.kind() == "if_statement")
            .filter(|_| is_count || inner.assignment().is_some());
        let bodies = branch
            .into_iter()
            .flat_map(Node::subtree)
            .filter(|node| node.is_if() || node.kind() == "else_clause")
            .filter_map(Node::body);
        for last in
            bodies.filter(|body| !body.contains(statement)).filter_map(|body| body.statements().pop()).take(4)
        {
            if self.can_move(statement, last) && !last.is_if() && !statement.text().contains('\n') {
                let splice = if last.is_jump() {
                    before(last, statement.text())
                } else {
                    after(last, statement.text())
                };
                self.add(Slip::Missing, 0.03, last, [splice]);
            }
        }
    }

    /// What a loop does at the end of each run of items, and so misses for the last one.
    fn last_run(&mut self, statement: Node<'t>) {
        let Some(repeated) = statement.loops().next() else { return };
        let is_in_a_branch = statement.ancestors().any(|node| node.is_if() && repeated.contains(node));
        let reads_two =
            statement.subtree().filter(|&node| self.variables.used(node).is_some()).nth(1).is_some();
        if let Some(next) =
            repeated.next().filter(|&next| next.is_statement() && self.can_move(statement, next))
            && is_in_a_branch
            && reads_two
            && !statement.text().contains('\n')
        {
            self.add(Slip::Missing, 0.1, next, [before(next, statement.text())]);
        }
    }

    /// A line is read after a number, whose own line break is still waiting.
    fn rest_of_the_line(&mut self, statement: Node<'t>) {
        let is_read_later = |names: &[&str]| {
            self.tree.nodes().any(|node| node.start() > statement.end() && names.contains(&node.callee()))
        };
        let skip = statement.subtree().find_map(|node| match node.call() {
            Some(call) if call.name.text() == "nextInt" && is_read_later(&["nextLine"]) => {
                Some(format!("{}.nextLine();", call.receiver?.text()))
            }
            Some(call) if call.name.text() == "scanf" && is_read_later(&["fgets", "getchar"]) => {
                Some("getchar();".into())
            }
            None if node.text().ends_with("cin") && is_read_later(&["getline", "get"]) => {
                Some("std::cin.ignore();".into())
            }
            _ => None,
        });
        let reads_line =
            |next: Node| next.subtree().any(|node| node.callee().to_lowercase().contains("line"));
        // The mistake lies between the two reads, and the second is the one that goes wrong.
        let blamed = statement.next().filter(|&next| reads_line(next)).unwrap_or(statement);
        if let Some(skip) = skip {
            self.add(Slip::Reading, 1.0, blamed, [after(statement, &skip)]);
        }
    }

    /// A list that is used as if it were sorted.
    fn sorting(&mut self, statement: Node<'t>) {
        let names = statement.subtree().filter(|node| node.kind() == "identifier" && !node.is_label());
        let lists: Vec<_> = names
            .filter_map(|node| self.variables.find(node.text(), statement))
            .filter(|variable| {
                variable.sort.depth == 1 && !matches!(variable.sort.element, Element::Named(_))
            })
            .collect();
        let is_last_change = |name: &str| {
            statement.subtree().any(|node| {
                node.binding().is_some_and(|(target, _)| target.indexed().text() == name)
                    || (node.is_target() && node.indexed().text() == name)
                    || node.call().is_some_and(|call| {
                        call.receiver.is_some_and(|list| list.text() == name)
                            && ["append", "push", "push_back"].contains(&call.name.text())
                    })
            })
        };
        for name in lists.into_iter().map(|variable| variable.name.text()).filter(|name| is_last_change(name))
        {
            let sort = match self.tree.language {
                LanguageId::Python => format!("{name}.sort()"),
                LanguageId::JavaScript => format!("{name}.sort((a, b) => a - b);"),
                LanguageId::Java => format!("java.util.Arrays.sort({name});"),
                LanguageId::Cpp
                    if ["<algorithm>", "stdc++"].iter().any(|name| self.tree.text.contains(name))
                        && self.tree.text.contains("vector") =>
                {
                    format!("sort({name}.begin(), {name}.end());")
                }
                _ => return,
            };
            if statement.parent().is_some_and(Node::is_block) {
                self.add(Slip::Missing, 0.05, statement, [after(statement, &sort)]);
            }
        }
    }
}
