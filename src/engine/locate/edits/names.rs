//! Edits of names and of their order: a variable for another, swapped indices, arguments or fields.

use super::{Editor, Slip};
use crate::engine::locate::rewrite::Splice;
use crate::engine::locate::syntax::Node;
use crate::engine::locate::variables::Variable;

/// How easily `other` is written for `one`.
fn kinship(one: &Variable, other: &Variable, place: Node) -> f64 {
    let (a, b) = (one.name.text(), other.name.text());
    let are_twins =
        one.name.statement().map_or(one.name.line() == other.name.line(), |statement| {
            other.name.statement() == Some(statement)
        }) || one.name.line().abs_diff(other.name.line()) == 1;
    let are_alike = strsim::levenshtein(a, b) == 1
        && (a.len() > 1 || b.len() > 1 || a.as_bytes()[0].abs_diff(b.as_bytes()[0]) == 1);
    let is_near =
        place.statement().is_some_and(|statement| statement.subtree().take(80).any(|node| node.text() == b));
    let is_local = other.name.function() == place.function();
    [(are_twins, 4.0), (are_alike, 3.0), (is_near, 2.0), (is_local, 1.5)]
        .iter()
        .filter(|(holds, _)| *holds)
        .map(|(_, factor)| factor)
        .product()
}

impl<'t> Editor<'t> {
    pub(super) fn names(&mut self, node: Node<'t>) {
        if let Some(variable) = self.variables.used(node) {
            self.other_variable(node, variable);
        } else if node.subscript().is_some() || node.member().is_some() || node.is_arithmetic() {
            self.saved_value(node);
        }
        if let Some((row, column)) =
            node.subscript().and_then(|(base, column)| Some((base.subscript()?.1, column)))
        {
            self.swap(0.8, row, column);
        }
        if let Some((_, field)) = node.member().filter(|_| node.field() != "function") {
            self.other_field(field);
        }
        if node.is_list() {
            self.other_order(node);
        }
        let read = node.binary().filter(|_| node.is_stream());
        if let Some((first, second)) = read.and_then(|parts| Some((parts.left.binary()?.right, parts.right)))
        {
            self.swap(if node.sign() == ">>" { 1.0 } else { 0.1 }, first, second);
        }
        if matches!(node.kind(), "conditional_expression" | "ternary_expression") {
            let (first, last) = (node.children().nth(self.pick(0, 1)), node.children().next_back());
            first.zip(last).into_iter().for_each(|(first, last)| self.swap(0.4, first, last));
        }
        if node.is_statement() {
            self.throughout(node);
        }
    }

    fn other_variable(&mut self, node: Node<'t>, variable: &'t Variable<'t>) {
        // Renaming a variable where it is born only leaves it unborn.
        if variable.name == node {
            return;
        }
        let others = self.variables.visible(node).filter(|other| other.name != variable.name);
        let others = others.filter(|other| other.sort.may_stand_for(&variable.sort));
        let is_constant = |other: &Variable| other.name.parent_kind() == "preproc_def";
        let others = others.filter(|other| !(node.is_target() && is_constant(other)));
        let forgotten = |other: &Variable| if self.unread.contains(&other.name) { 5.0 } else { 1.0 };
        let mut others: Vec<_> = others
            .map(|other| (kinship(variable, other, node) * forgotten(other), other.name.text()))
            .collect();
        others.sort_by(|a, b| b.0.total_cmp(&a.0));
        let total: f64 = others.iter().map(|(weight, _)| weight).sum();
        for (weight, name) in others.into_iter().take(16) {
            self.replace(Slip::Variable, weight / total.max(12.0), node, name);
        }
        if self.is_quantity(node) {
            for constant in ["0", "1"] {
                self.replace(Slip::Variable, 0.015, node, constant);
            }
        }
    }

    /// An expression, where a variable that holds its value from earlier, or that is never read, was meant.
    fn saved_value(&mut self, node: Node<'t>) {
        if node.is_target() || node.is_base() {
            return;
        }
        let sort = self.variables.sort(node);
        for variable in self.variables.visible(node).filter(|variable| variable.sort.may_stand_for(&sort)) {
            let value = variable.name.ancestors().take(2).find_map(Node::binding).map(|(_, value)| value);
            let is_saved = value.is_some_and(|value| value != node && value.text() == node.text());
            let is_near = variable.name.line() + 6 > node.line() && variable.name.line() < node.line();
            let odds = match (self.unread.contains(&variable.name), is_saved) {
                (true, true) => 3.0,
                (false, true) => 0.3,
                (true, false) if is_near => 0.3,
                (false, false) if is_near => 0.01,
                _ => continue,
            };
            self.replace(Slip::Variable, odds, node, variable.name.text());
        }
    }

    fn other_field(&mut self, field: Node<'t>) {
        let others: Vec<_> = match field.text() {
            "first" => vec!["second"],
            "second" => vec!["first"],
            "length" => Vec::new(),
            _ => {
                let members = self.tree.nodes().filter(|node| !matches!(node.field(), "function" | "object"));
                let names = members.filter_map(Node::member).map(|(_, name)| name.text());
                names
                    .filter(|name| !matches!(*name, "length" | "in" | "out" | "err" | "first" | "second"))
                    .collect()
            }
        };
        if others.contains(&field.text()) || others.len() == 1 {
            let sort = self.variables.field_sort(field.text());
            for other in
                others.into_iter().filter(|other| self.variables.field_sort(other).may_stand_for(&sort))
            {
                self.replace(Slip::Variable, 0.3, field, other);
            }
        }
    }

    fn other_order(&mut self, list: Node<'t>) {
        let is_plain =
            |node: &Node| !matches!(node.kind(), "keyword_argument" | "list_splat" | "list_splat_pattern");
        let items: Vec<_> = list.children().filter(is_plain).collect();
        let is_symmetric = list.parent().is_some_and(|call| matches!(call.callee(), "min" | "max" | "swap"));
        let reach = if items.len() <= 4 { 3 } else { 1 };
        for (index, &first) in items.iter().enumerate().take(12).filter(|_| !is_symmetric) {
            for &second in items[index + 1..].iter().take(reach) {
                if self.tree.is_script()
                    || self.variables.sort(first).may_stand_for(&self.variables.sort(second))
                {
                    self.swap(if items.len() == 2 { 0.8 } else { 0.3 }, first, second);
                }
            }
        }
        // A table of steps with one too many.
        let is_table = items.len() > 2 && list.field() != "arguments" && !list.kind().contains("pattern");
        for pair in items.windows(2).take(12).filter(|_| is_table && self.tree.is_script()) {
            self.add(Slip::Constant, 0.05, pair[1], [Splice::within(list, pair[0].end()..pair[1].end(), "")]);
        }
    }

    /// The same confusion all along a line, as copying and pasting leaves it.
    fn throughout(&mut self, statement: Node<'t>) {
        let body = statement.body().map_or(statement.end(), Node::start);
        let header = statement.subtree().take_while(|node| node.start() < body);
        let uses: Vec<_> = header.filter_map(|node| Some((node, self.variables.used(node)?))).collect();
        let renamed = |from: &str, to: &str| -> Vec<Splice> {
            let named = uses.iter().filter(|(node, _)| node.text() == from);
            named.map(|&(node, _)| Splice::replace(node, to)).collect()
        };
        for (index, &(node, variable)) in uses.iter().enumerate() {
            let name = node.text();
            if uses[..index].iter().any(|(earlier, _)| earlier.text() == name) {
                continue;
            }
            for other in self.variables.visible(node).filter(|other| other.sort.may_stand_for(&variable.sort))
            {
                let (weight, other) = (kinship(variable, other, node), other.name.text());
                let (forth, back) = (renamed(name, other), renamed(other, name));
                if weight < 6.0 || other == name {
                    continue;
                }
                if name < other && !back.is_empty() {
                    self.add(Slip::Order, 0.015 * weight, node, [forth.clone(), back].concat());
                }
                if forth.len() > 1 {
                    self.add(Slip::Variable, 0.01 * weight, node, forth);
                }
            }
        }
    }
}
