//! Edits of tests: another comparison, a negation, a clause more or less.

use super::{Editor, Slip};
use crate::engine::language::LanguageId;
use crate::engine::locate::rewrite::Splice;
use crate::engine::locate::shapes::Binary;
use crate::engine::locate::syntax::Node;
use crate::engine::locate::variables::Element;

fn alternatives(sign: &str) -> &'static [(&'static str, f64)] {
    match sign {
        "<" => &[("<=", 1.0), (">", 0.3), (">=", 0.15), ("!=", 0.08), ("==", 0.08)],
        "<=" => &[("<", 1.2), (">=", 0.3), (">", 0.15), ("==", 0.1)],
        ">" => &[(">=", 1.2), ("<", 0.3), ("<=", 0.15), ("!=", 0.08), ("==", 0.08)],
        ">=" => &[(">", 1.0), ("<=", 0.3), ("<", 0.15), ("==", 0.1)],
        "==" | "===" => &[("!=", 0.4), (">=", 0.25), ("<=", 0.25), (">", 0.05), ("<", 0.05), ("==", 0.3)],
        "!=" | "!==" => &[("==", 0.4), ("<", 0.15), (">", 0.15), ("!=", 0.3)],
        "in" => &[("not in", 0.4)],
        "not in" => &[("in", 0.4)],
        "is" => &[("==", 0.8), ("is not", 0.3)],
        "is not" => &[("!=", 0.8), ("is", 0.3)],
        _ => &[],
    }
}

fn other_connective(sign: &str) -> &'static str {
    match sign {
        "and" => "or",
        "or" => "and",
        "&&" => "||",
        _ => "&&",
    }
}

/// The operators of `a and b and c`.
fn chain<'t>(node: Node<'t>, sign: &str) -> Vec<Node<'t>> {
    let parts = node.binary().filter(|parts| parts.sign() == sign);
    parts.map_or(Vec::new(), |parts| [chain(parts.left, sign), vec![parts.operator]].concat())
}

impl<'t> Editor<'t> {
    pub(super) fn conditions(&mut self, node: Node<'t>) {
        match node.binary() {
            Some(parts) if node.is_comparison() => self.comparison(node, parts),
            Some(parts) if node.is_logical() => self.connective(node, parts),
            _ => {}
        }
        if let Some(operand) = node.negated() {
            self.replace(Slip::Condition, 0.4, node, operand.text());
        } else if node.is_test() && !node.is_comparison() && !matches!(node.kind(), "true" | "false") {
            let odds = if node.is_logical() { 0.1 } else { 0.3 };
            self.replace(Slip::Condition, odds, node, self.negation(node));
        }
        let is_open = node.is_if() || matches!(node.kind(), "while_statement" | "if_clause");
        if let Some(test) = node.condition().filter(|test| is_open && test.kind() != "true") {
            self.more_clauses(node, test);
            if node.is_if() {
                self.replace(
                    Slip::Extra,
                    0.04,
                    test,
                    self.pick("True", if self.tree.is_native() { "1" } else { "true" }),
                );
            }
        }
    }

    fn negation(&self, test: Node) -> String {
        match test.negated() {
            Some(operand) => operand.text().to_owned(),
            None => format!("{}{}", self.pick("not ", "!"), test.operand()),
        }
    }

    fn comparison(&mut self, node: Node<'t>, parts: Binary<'t>) {
        let (a, b) = (parts.left.text(), parts.right.text());
        if node.parent_kind() == "expression_statement" && parts.sign() == "==" {
            let statement = node.parent().unwrap_or(node);
            self.add(Slip::Update, 3.0, node, [Splice::within(statement, parts.operator.range(), "=")]);
        }
        let sort = self.variables.sort(parts.left);
        let is_ordered = !matches!(sort.element, Element::Named(_) | Element::Truth) || self.tree.is_native();
        // Python chains comparisons, as in `0 <= x < width`.
        for operator in node.tokens().filter(|token| !token.is_named()) {
            for &(other, odds) in alternatives(operator.kind()) {
                if (is_ordered || !other.contains(['<', '>']))
                    && (self.tree.is_python() || !other.contains("in"))
                {
                    self.replace(Slip::Comparison, odds, operator, other);
                }
            }
        }
        let is_object = [parts.left, parts.right].iter().any(|&side| {
            matches!(self.variables.sort(side).element, Element::Named(_)) && side.kind() != "null_literal"
        });
        if self.tree.language == LanguageId::Java && is_object && matches!(parts.sign(), "==" | "!=") {
            let not = if parts.sign() == "!=" { "!" } else { "" };
            self.replace(Slip::Condition, 3.0, node, format!("{not}{a}.equals({b})"));
        }
        // `0 <= x < width` means something else outside Python.
        if let Some(inner) =
            parts.left.binary().filter(|_| parts.left.is_comparison() && !self.tree.is_python())
        {
            self.replace(
                Slip::Condition,
                3.0,
                node,
                format!("({a} && {} {} {b})", inner.right.text(), parts.sign()),
            );
        }
    }

    fn connective(&mut self, node: Node<'t>, parts: Binary<'t>) {
        let (sign, other) = (parts.sign(), other_connective(parts.sign()));
        let (a, b) = (parts.left.text(), parts.right.text());
        let flip = |operator: Node| Splice::within(node, operator.range(), other);
        self.add(Slip::Condition, 0.8, parts.operator, [flip(parts.operator)]);
        if node.parent().is_none_or(|parent| parent.sign() != sign) {
            self.add(Slip::Condition, 0.5, node, chain(node, sign).into_iter().map(flip).collect::<Vec<_>>());
        }
        self.add(Slip::Condition, 0.2, parts.right, [Splice::replace(node, a)]);
        self.replace(Slip::Condition, 0.15, node, b);
        self.replace(Slip::Order, 0.15, node, format!("{b} {sign} {a}"));
        if parts.left.is_comparison() && parts.right.is_comparison() {
            for exclusive in ["!=", "=="] {
                self.replace(Slip::Condition, 0.03, node, format!("({a}) {exclusive} ({b})"));
            }
        }
        if let Some(inner) = parts.right.binary().filter(|inner| inner.sign() == other) {
            let (first, rest) = (inner.left.text(), inner.right.text());
            self.replace(Slip::Condition, 0.8, node, format!("({a} {sign} {first}) {other} {rest}"));
        }
        if let Some(inner) = parts.left.binary().filter(|inner| inner.sign() == other) {
            let (first, rest) = (inner.left.text(), inner.right.text());
            self.replace(Slip::Condition, 0.8, node, format!("{first} {other} ({rest} {sign} {b})"));
        }
        // `c == "a" or "b"`.
        if let Some(test) = parts.left.binary().filter(|_| parts.right.is_quoted() || parts.right.is_number())
        {
            self.replace(
                Slip::Condition,
                3.0,
                parts.right,
                format!("{} {} {b}", test.left.text(), test.sign()),
            );
        }
    }

    /// A forgotten bound, a forgotten value, or a test that the program makes elsewhere.
    fn more_clauses(&mut self, owner: Node<'t>, test: Node<'t>) {
        let (and, or) = self.pick(("and", "or"), ("&&", "||"));
        let whole = if test.sign() == or || test.is_compound() && test.binary().is_none() {
            test.operand()
        } else {
            test.text().into()
        };
        let leaves =
            owner.body().is_some_and(|body| body.statements().iter().any(|statement| statement.is_jump()));
        let mut clauses: Vec<(f64, String, String)> = Vec::new();

        let mut indices: Vec<&str> = Vec::new();
        let header_and_body = test.subtree().chain(owner.body().into_iter().flat_map(Node::subtree).take(60));
        for node in header_and_body {
            let quantity = node
                .subscript()
                .map(|(_, index)| index)
                .or(Some(node).filter(|_| test.contains(node) && node.kind() == "identifier"));
            let quantity = quantity.filter(|&node| self.is_quantity(node) && self.can_move(node, test));
            indices.extend(quantity.map(Node::text).filter(|text| !indices.contains(text)));
        }
        for index in indices.into_iter().take(4) {
            clauses.push((0.06, format!("{index} >= 0"), format!("{index} < 0")));
            clauses.push((0.02, format!("{index} > 0"), format!("{index} == 0")));
            // Sizes are read first, so the earliest variables come first.
            for bound in self.numbers_at(test).into_iter().rev().filter(|&bound| bound != index).take(4) {
                clauses.push((0.02, format!("{index} < {bound}"), format!("{index} >= {bound}")));
                clauses.push((0.008, format!("{index} <= {bound}"), format!("{index} > {bound}")));
            }
        }
        // A cell of a grid has two indices, and an index of -1 is no error in Python.
        for (row, column) in test
            .subtree()
            .filter_map(Node::subscript)
            .filter_map(|(base, column)| Some((base.subscript()?.1, column)))
        {
            let (row, column) = (row.text(), column.text());
            clauses.push((
                0.1,
                format!("{row} >= 0 {and} {column} >= 0"),
                format!("{row} < 0 {or} {column} < 0"),
            ));
        }
        let elsewhere = self
            .tree
            .nodes()
            .filter(|node| node.is_named() && node.is_test() && !node.unbracketed().is_logical());
        let elsewhere = elsewhere
            .filter(|&node| !test.contains(node) && node.kind() != "true" && self.can_move(node, test));
        for node in elsewhere.filter(|node| node.is_comparison() || !node.is_compound()).take(12) {
            clauses.push((0.008, node.text().to_owned(), node.text().to_owned()));
            clauses.push((0.008, self.negation(node), self.negation(node)));
        }
        // What the body marks is often what the test should have looked at.
        for (target, value) in
            owner.body().into_iter().flat_map(Node::subtree).filter_map(Node::binding).take(4)
        {
            if target.subscript().is_some() && self.can_move(target, test) && self.can_move(value, test) {
                let sort = self.variables.sort(target);
                let is_number = self.tree.is_script() || sort.may_be_number();
                if !is_number && !matches!(sort.element, Element::Truth | Element::Character) {
                    continue;
                }
                let (target, value) = (target.text(), value.operand());
                let clauses = [("!=", &*value), (">", &value), ("<", &value), ("==", "-1"), ("==", "0")];
                for (sign, value) in clauses.into_iter().take(if is_number { usize::MAX } else { 1 }) {
                    let clause = format!("{target} {sign} {value}");
                    self.replace(Slip::MissingCase, 0.04, test, format!("{whole} {and} {clause}"));
                }
            }
        }
        for (odds, holds, fails) in clauses {
            self.replace(Slip::MissingCase, odds, test, format!("{holds} {and} {whole}"));
            self.replace(
                Slip::MissingCase,
                odds * if leaves { 1.0 } else { 0.3 },
                test,
                format!("{fails} {or} {}", test.text()),
            );
        }
        for node in test.subtree() {
            self.other_values(node);
        }
    }

    /// `c == 'G'` where `c == 'M'` should count too.
    fn other_values(&mut self, node: Node<'t>) {
        let Some(parts) = node.binary().filter(|parts| parts.right.is_quoted() && node.is_comparison())
        else {
            return;
        };
        let connective = match parts.sign() {
            "==" | "===" | "in" => self.pick("or", "||"),
            _ => self.pick("and", "&&"),
        };
        for other in self.texts_like(parts.right) {
            let clause = format!("{} {} {other}", parts.left.text(), parts.sign());
            self.replace(Slip::MissingCase, 0.1, node, format!("({} {connective} {clause})", node.text()));
        }
    }
}
