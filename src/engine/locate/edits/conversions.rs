//! Edits of what a value is taken for: a number or its digits, a list or its copy.

use super::{Editor, Slip};
use crate::engine::language::LanguageId;
use crate::engine::locate::syntax::Node;
use crate::engine::locate::variables::Element;

impl<'t> Editor<'t> {
    pub(super) fn conversions(&mut self, node: Node<'t>) {
        let Some(parent) = node.parent().filter(|_| !node.is_target() && node.field() != "function") else {
            return;
        };
        self.digits(node, parent);
        if self.tree.is_script() {
            self.texts(node, parent);
            self.containers(node, parent);
        } else {
            self.characters(node, parent);
        }
    }

    /// `0` for `'0'`, and the reverse.
    fn digits(&mut self, node: Node<'t>, parent: Node<'t>) {
        let sides = parent.binary().or(parent.assignment()).filter(|parts| parts.right == node);
        let Some(other) = sides.filter(|_| !parent.is_arithmetic()).map(|parts| parts.left) else { return };
        let sort = self.variables.sort(other);
        let may_be_character = sort.depth == 0
            && (sort.element == Element::Character
                || (self.tree.is_script() && sort.element == Element::Unknown));
        let digit = node.text().trim_matches(['\'', '"']);
        if digit.len() != 1 || digit.parse::<u8>().is_err() {
            return;
        }
        if node.is_number() && may_be_character {
            let odds = if sort.element == Element::Character { 2.0 } else { 0.2 };
            self.replace(Slip::Conversion, odds, node, format!("'{digit}'"));
        } else if node.is_quoted() && (self.tree.is_script() || node.kind().starts_with("char")) {
            self.replace(Slip::Conversion, if sort.may_be_number() { 0.5 } else { 0.1 }, node, digit);
        }
    }

    /// C, C++ and Java count with characters, without a word.
    fn characters(&mut self, node: Node<'t>, parent: Node<'t>) {
        let is_character = |node: Node| {
            let sort = self.variables.sort(node);
            sort.element == Element::Character && sort.depth == 0
        };
        let cast = |kind: &str, value: &str| format!("({kind}) ({value})");
        let is_printed = (parent.is_stream() && node.field() == "right")
            || node.ancestors().nth(1).is_some_and(|call| call.callee().starts_with("print"));
        let receiver = parent.assignment().filter(|parts| parts.right == node).map(|parts| parts.left);
        let goes_in_text = receiver.is_some_and(|text| is_character(text) || self.variables.is_text(text));
        if goes_in_text && self.is_quantity(node) {
            self.replace(Slip::Conversion, 1.0, node, cast("char", &format!("'0' + {}", node.operand())));
        }
        if (is_printed || goes_in_text)
            && node.subtree().any(is_character)
            && node.unbracketed().is_arithmetic()
        {
            self.replace(Slip::Conversion, 1.0, node, cast("char", node.text()));
        }
        if let Some(parts) = node.binary().filter(|parts| parts.sign() == "+" && is_character(parts.left))
            && is_character(parts.right)
            && self.tree.language == LanguageId::Java
            && is_printed
        {
            self.replace(Slip::Conversion, 3.0, parts.left, format!("\"\" + {}", parts.left.text()));
        }
        if is_character(node) && !node.is_quoted() && (parent.is_arithmetic() || node.is_in_index()) {
            self.replace(Slip::Conversion, 0.1, node, format!("({} - '0')", node.text()));
        }
        // A size is unsigned, so it never goes below zero.
        if self.tree.language == LanguageId::Cpp && matches!(node.callee(), "size" | "length") {
            let odds = if parent.is_arithmetic() { 0.5 } else { 0.05 };
            self.replace(Slip::Conversion, odds, node, format!("(int) {}", node.text()));
        }
    }

    /// What a script has read is text, with its line break.
    fn texts(&mut self, node: Node<'t>, parent: Node<'t>) {
        let (text, number) = (node.text(), self.pick("int", "Number"));
        let is_read =
            matches!(node.callee(), "input" | "readline") || (node.subscript().is_some() && !node.is_base());
        if is_read && parent.kind() != "expression_statement" {
            let odds = if node.call().is_some() { 0.3 } else { 0.03 };
            self.replace(Slip::Conversion, odds, node, format!("{number}({text})"));
        }
        if matches!(node.callee(), "readline" | "read" | "readFileSync") {
            self.replace(Slip::Reading, 0.3, node, format!("{text}.{}()", self.pick("strip", "trim")));
        }
        if node.callee() == "split" && !node.is_base() {
            let numbers = self.pick(format!("list(map(int, {text}))"), format!("{text}.map(Number)"));
            self.replace(Slip::Conversion, 0.4, node, numbers);
        }
        if text == "parseInt" && parent.field() == "arguments" {
            self.replace(Slip::Function, 3.0, node, "Number");
        }
        if self.tree.is_python() && node.sign() == "/" {
            self.replace(Slip::Conversion, 0.1, node, format!("int({text})"));
        }
        if self.tree.is_python()
            && self.is_quantity(node)
            && (parent.field() == "arguments" || parent.sign() == "+")
        {
            self.replace(Slip::Conversion, 0.015, node, format!("str({text})"));
        }
        // A string cannot be changed in place, and an iterator is used up.
        if self.tree.is_python()
            && matches!(node.callee(), "input" | "strip" | "map" | "zip")
            && !node.is_base()
        {
            self.replace(Slip::Conversion, 0.1, node, format!("list({text})"));
        }
    }

    fn containers(&mut self, node: Node<'t>, parent: Node<'t>) {
        let operand = node.operand();
        let is_container = self.variables.sort(node).depth > 0 && !node.is_base() && !node.is_label();
        let is_iterated = node.field() == "right" && parent.kind().starts_with("for_");
        let is_joined =
            node.ancestors().nth(1).is_some_and(|call| call.callee() == "join") && !node.is_base();
        if self.tree.is_python()
            && (is_iterated || is_joined || (is_container && parent.kind() == "list_splat"))
        {
            for (odds, other) in [
                (0.1, format!("sorted({operand})")),
                (0.1, format!("reversed({operand})")),
                (0.05, format!("{operand}[1:]")),
                (0.05, format!("list({operand})")),
            ] {
                self.replace(Slip::Order, odds, node, other);
            }
        }
        let is_compared = parent.is_comparison() && !parent.sign().ends_with("in");
        if is_compared && (is_container || matches!(node.callee(), "set" | "list")) {
            self.replace(
                Slip::Conversion,
                0.3,
                node,
                self.pick(format!("len({})", node.text()), format!("{operand}.length")),
            );
        }
        let is_stored =
            parent.binding().is_some_and(|(_, value)| value == node) || parent.field() == "arguments";
        let copied = match node.call() {
            Some(call) if matches!(call.name.text(), "copy" | "slice" | "list") => {
                call.receiver.or(call.arguments.children().next())
            }
            _ => Some(node.indexed()).filter(|_| is_container && node.indexed().kind() == "identifier"),
        };
        if let Some(copied) = copied.filter(|_| is_stored).map(Node::text) {
            let odds = if parent.field() == "arguments" { 0.1 } else { 1.0 };
            let copies = self.pick(
                [format!("{copied}.copy()"), format!("[row[:] for row in {copied}]")],
                [format!("{copied}.slice()"), format!("{copied}.map((row) => row.slice())")],
            );
            for copy in copies {
                self.replace(Slip::Sharing, odds, node, copy);
            }
        }
    }
}
