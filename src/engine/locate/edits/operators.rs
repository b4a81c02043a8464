//! Edits of arithmetic: another operator, a term more or less, other brackets.

use super::{Editor, Slip};
use crate::engine::language::LanguageId;
use crate::engine::locate::rewrite::Splice;
use crate::engine::locate::shapes::Binary;
use crate::engine::locate::syntax::Node;
use crate::engine::locate::variables::{Element, Sort};

/// What may have been meant by each operator. `//` and `**` are Python's alone.
fn alternatives(sign: &str) -> &'static [(&'static str, f64)] {
    match sign {
        "+" => &[("-", 0.6), ("*", 0.1)],
        "-" => &[("+", 0.6), ("%", 0.05)],
        "*" => &[("+", 0.2), ("**", 0.1), ("/", 0.05), ("//", 0.05)],
        "/" => &[("//", 1.0), ("%", 0.3), ("*", 0.1)],
        "//" => &[("%", 0.3), ("/", 0.3), ("*", 0.1)],
        "%" => &[("//", 0.3), ("/", 0.2)],
        "**" => &[("*", 0.2)],
        "^" => &[("**", 0.6), ("|", 0.2), ("&", 0.2)],
        "&" => &[("|", 0.3), ("^", 0.1)],
        "|" => &[("&", 0.3), ("^", 0.1)],
        "<<" => &[(">>", 0.3)],
        ">>" => &[("<<", 0.3)],
        _ => &[],
    }
}

impl<'t> Editor<'t> {
    pub(super) fn operators(&mut self, node: Node<'t>) {
        if let Some(parts) =
            node.binary().filter(|_| !node.is_stream() && !alternatives(node.sign()).is_empty())
        {
            self.operation(node, parts);
        }
        if let Some(parts) = node.assignment() {
            self.update(node, parts);
        }
        if let Some(("-", operand)) = node.unary() {
            self.replace(Slip::Formula, 0.4, node, operand.text());
        }
        if let Some(sign) = node.tokens().find(|token| matches!(token.kind(), "++" | "--")) {
            self.replace(Slip::Update, 0.3, sign, if sign.kind() == "++" { "--" } else { "++" });
            if let Some(name) =
                node.children().next().filter(|_| node.parent_kind() != "expression_statement")
            {
                let (name, sign, is_prefix) = (name.text(), sign.kind(), sign.start() == node.start());
                let other = if is_prefix { format!("{name}{sign}") } else { format!("{sign}{name}") };
                if !node.parent().is_some_and(Node::is_loop) {
                    self.replace(Slip::OffByOne, 0.6, node, other);
                }
            }
        }
        if node.kind() == "parenthesized_expression" && node.parent().is_some_and(Node::is_arithmetic) {
            let inner = node.unbracketed();
            if inner.is_arithmetic() {
                self.replace(Slip::Formula, 0.15, node, inner.text());
            }
        }
        if self.is_quantity(node) {
            self.quantity(node);
        }
        // Rounding up is not adding one to what was rounded down, when the division is exact.
        if let Some(call) = node.call().filter(|call| call.name.text() == "ceil" && self.tree.is_script()) {
            let floor =
                format!("{}floor{}", &node.text()[..call.name.start() - node.start()], call.arguments.text());
            let floor = if call.receiver.is_some() { floor } else { format!("int{}", call.arguments.text()) };
            self.replace_by_operation(Slip::Formula, 0.6, node, format!("{floor} + 1"));
        }
    }

    fn operation(&mut self, node: Node<'t>, parts: Binary<'t>) {
        let Binary { left, operator, right } = parts;
        let (sign, a, b) = (parts.sign(), left.text(), right.text());
        if !self.variables.sort(node).may_be_number() {
            if sign == "+" {
                self.swap(0.15, left, right);
            }
            if self.tree.is_script() || self.variables.sort(left) == self.variables.sort(node) && sign == "+"
            {
                self.replace(Slip::Formula, 0.1, node, a);
            }
            if !self.tree.is_script() || sign != "*" {
                return;
            }
        }
        for &(other, odds) in alternatives(sign) {
            if self.tree.is_python() || !matches!(other, "//" | "**") {
                self.replace(Slip::Formula, odds, operator, other);
            }
        }
        match right.integer() {
            Some(1) if matches!(sign, "+" | "-") => self.replace(Slip::OffByOne, 1.0, node, a),
            _ => self.replace(Slip::Formula, 0.15, node, a),
        }
        self.replace(Slip::Formula, if left.integer() == Some(1) { 0.6 } else { 0.08 }, node, b);
        if matches!(sign, "-" | "/" | "//" | "%") {
            self.replace(Slip::Order, 0.2, node, format!("{} {sign} {}", right.operand(), left.operand()));
        }
        // `a + b / 2` for `(a + b) / 2`, and `a / b + c` for `a / (b + c)`.
        if let Some(inner) = right.binary() {
            let (first, rest) = (inner.left.text(), inner.right.text());
            self.replace(Slip::Formula, 0.6, node, format!("({a} {sign} {first}) {} {rest}", inner.sign()));
        }
        if let Some(inner) = left.binary().filter(|inner| inner.sign() != "+" || !matches!(sign, "+" | "-")) {
            let (first, rest) = (inner.left.text(), inner.right.text());
            self.replace(Slip::Formula, 0.3, node, format!("{first} {} ({rest} {sign} {b})", inner.sign()));
        }
        let dividend = left.unbracketed().text();
        match (sign, self.tree.language) {
            ("%", LanguageId::Python) => {}
            ("%", _) => self.replace(Slip::Formula, 0.8, left, format!("({dividend} + {b})")),
            ("/", LanguageId::JavaScript) => {
                self.replace(Slip::Formula, 1.0, node, self.math("floor", &[node.text()]))
            }
            ("/", LanguageId::Python) => {}
            _ if node.is_in_index() => {}
            ("/", _) if self.tree.text.contains("double") || self.tree.text.contains("ceil") => {
                self.replace(Slip::Formula, 0.5, left, format!("1.0 * {a}"))
            }
            ("*" | "+" | "<<", LanguageId::Java) if self.tree.text.contains("long") => {
                self.replace(Slip::Width, 0.2, left, format!("(long) {a}"))
            }
            ("*" | "+" | "<<", _) if self.tree.is_native() => {
                self.replace(Slip::Width, 0.2, left, format!("1LL * {a}"))
            }
            _ => {}
        }
        if sign == self.pick("//", "/") {
            let (odds, more) = if b == "2" { (0.6, "1".into()) } else { (0.3, format!("{b} - 1")) };
            self.replace(Slip::Formula, odds, left, format!("({dividend} + {more})"));
        }
    }

    fn update(&mut self, node: Node<'t>, parts: Binary<'t>) {
        let (target, value) = (parts.left.text(), parts.right.text());
        let sorts = [parts.left, parts.right].map(|side| self.variables.sort(side));
        let is_scalar = !parts.left.is_list() && sorts[0].depth == 0;
        let is_text = self.variables.is_text(parts.left);
        let others: &[_] = match parts.sign() {
            "=" if node.is_test() => &[("==", 3.0)],
            "=" if parts.left.is_list() => &[],
            "=" if is_text => &[("+=", 0.4)],
            "+=" if is_text && self.variables.is_text(parts.right) => &[("=", 0.4)],
            "=" if sorts[0].element == Element::Truth && is_scalar && parts.left.kind() == "identifier" => {
                &[("|=", 0.3), ("&=", 0.2)]
            }
            _ if !self.tree.is_script() && !sorts.iter().all(Sort::may_be_number) => &[],
            "=" if value.starts_with('+') => &[("+=", 3.0)],
            "=" if value.starts_with('-') => &[("+=", 0.5)],
            "=" if is_scalar => &[("+=", 0.4), ("-=", 0.05), ("|=", 0.05)],
            "=" if self.tree.is_script() => &[("+=", 0.3)],
            "+=" => &[("=", 0.4), ("-=", 0.4), ("*=", 0.05)],
            "-=" => &[("+=", 0.5), ("=", 0.1)],
            "*=" => &[("+=", 0.3), ("=", 0.1)],
            "/=" if self.tree.is_python() => &[("//=", 1.0)],
            "/=" | "//=" => &[("%=", 0.2)],
            "|=" | "&=" | "^=" => &[("=", 0.2), ("|=", 0.2), ("&=", 0.2)],
            _ => &[],
        };
        for &(other, odds) in others {
            self.add(Slip::Update, odds, node, [Splice::within(node, parts.operator.range(), other)]);
        }
        // `count[key] = 1`, where it may have been counted before.
        if let Some((table, key)) = parts.left.subscript().filter(|_| self.tree.is_python() && value == "1") {
            self.replace(
                Slip::Update,
                0.2,
                parts.right,
                format!("{}.get({}, 0) + 1", table.text(), key.text()),
            );
        }
        let is_repeated = node.loops().next().is_some();
        if parts.sign() == "="
            && sorts[0].may_be_number()
            && is_scalar
            && is_repeated
            && self.is_quantity(parts.right)
        {
            for keep in ["min", "max"] {
                self.replace(Slip::Update, 0.1, parts.right, self.math(keep, &[target, value]));
            }
        }
    }

    fn quantity(&mut self, node: Node<'t>) {
        let (text, operand) = (node.text(), node.operand());
        let Some(parent) = node.parent() else { return };
        let is_term = matches!(parent.sign(), "+" | "-");
        let ends_in_constant =
            node.binary().is_some_and(|parts| matches!(parts.sign(), "+" | "-") && parts.right.is_number());
        if !is_term && !ends_in_constant {
            let is_bound = node.ancestors().nth(1).is_some_and(|call| call.callee() == "range")
                || parent.kind() == "slice"
                || (parent.is_comparison()
                    && parent.parent().is_some_and(Node::is_loop)
                    && node.field() == "right");
            let odds = if is_bound { 0.8 } else { 0.2 };
            for (step, share) in [("+ 1", 1.0), ("- 1", 0.8)] {
                self.replace_by_operation(Slip::OffByOne, odds * share, node, format!("{text} {step}"));
            }
        }
        if node.sign() == "-" || node.is_compound() || parent.is_comparison() {
            let odds = if node.sign() == "-" { 0.2 } else { 0.015 };
            self.replace(Slip::Formula, odds, node, self.math("abs", &[text]));
        }
        // The rarer changes are tried on whole results only.
        let is_result = parent.binding().is_some()
            || parent.assignment().is_some()
            || parent.kind() == "return_statement"
            || parent.is_stream()
            || node.ancestors().nth(1).is_some_and(|call| call.callee().starts_with("print"));
        let is_index = node.ancestors().take(2).filter_map(Node::subscript).any(|(_, index)| index == node);
        if is_result || (is_index && node.is_compound()) {
            for modulus in self.moduli(node) {
                self.replace(Slip::Formula, 0.08, node, format!("{operand} % {modulus}"));
            }
            self.replace(Slip::Formula, 0.02, node, self.math("max", &["0", text]));
        }
        if is_result {
            for change in [self.pick("// 2", "/ 2"), "* 2"] {
                self.replace(Slip::Formula, 0.02, node, format!("{operand} {change}"));
            }
            self.replace(Slip::Formula, 0.02, node, format!("-{operand}"));
            for name in self.numbers_at(node).into_iter().take(8) {
                for sign in ["+", "-"] {
                    self.replace(Slip::Formula, 0.004, node, format!("{text} {sign} {name}"));
                }
            }
        }
    }

    /// What the program takes remainders by, or might have meant to.
    fn moduli(&self, place: Node<'t>) -> Vec<String> {
        let remainders = self.tree.nodes().filter_map(|node| node.binary().or(node.assignment()));
        let divisors = remainders.filter(|parts| parts.sign().starts_with('%')).map(|parts| parts.right);
        let mut moduli: Vec<_> =
            divisors.filter(|&node| self.can_move(node, place)).map(Node::operand).collect();
        let names = self.numbers_at(place).into_iter().filter(|name| name.to_lowercase().starts_with("mod"));
        moduli.extend(names.map(String::from));
        moduli.sort();
        moduli.dedup();
        moduli.truncate(4);
        moduli
    }
}
