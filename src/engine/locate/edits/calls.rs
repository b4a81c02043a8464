//! Edits of calls: a function for its opposite, a conversion or a copy more or less.

use super::{Editor, Slip};
use crate::engine::language::LanguageId;
use crate::engine::locate::rewrite::Splice;
use crate::engine::locate::shapes::Call;
use crate::engine::locate::syntax::Node;

/// Within a row, any name may have been written for another.
const CONFUSED: &[&[&str]] = &[
    &["min", "max"],
    &["min_element", "max_element"],
    &["any", "all"],
    &["some", "every"],
    &["floor", "ceil", "round"],
    &["upper", "lower"],
    &["toupper", "tolower"],
    &["toUpperCase", "toLowerCase"],
    &["isupper", "islower"],
    &["find", "rfind"],
    &["indexOf", "lastIndexOf"],
    &["strip", "rstrip"],
    &["bisect_left", "bisect_right", "bisect"],
    &["lower_bound", "upper_bound"],
    &["front", "back"],
    &["push_back", "push_front"],
    &["pop_back", "pop_front"],
    &["pollFirst", "pollLast", "poll"],
    &["removeFirst", "removeLast"],
    &["addFirst", "addLast"],
    &["next", "nextLine"],
    &["nextInt", "nextLong"],
    &["keys", "values"],
    &["copy", "deepcopy"],
    &["permutations", "combinations"],
];

fn confused_in(language: LanguageId) -> &'static [&'static [&'static str]] {
    match language {
        LanguageId::Python => &[
            &["pop", "popleft"],
            &["append", "appendleft", "extend"],
            &["int", "float", "round"],
            &["list", "set", "sorted"],
            &["remove", "discard"],
        ],
        LanguageId::JavaScript => &[&["pop", "shift"], &["push", "unshift"], &["slice", "splice"]],
        LanguageId::Java => &[&["print", "println"], &["push", "add"], &["pop", "pollLast"]],
        _ => &[],
    }
}

impl<'t> Editor<'t> {
    pub(super) fn calls(&mut self, node: Node<'t>) {
        if let Some(call) = node.call() {
            self.other_function(node, call);
            match self.tree.language {
                LanguageId::Python => self.python_call(node, call),
                LanguageId::JavaScript if call.name.text() == "sort" => {
                    for order in ["((a, b) => a - b)", "((a, b) => b - a)"] {
                        self.replace(Slip::Function, 1.0, call.arguments, order);
                    }
                }
                _ => {}
            }
        }
        if self.tree.is_script() && !node.is_target() && node.field() != "function" {
            self.conversions(node);
        }
    }

    fn other_function(&mut self, node: Node<'t>, call: Call<'t>) {
        let name = call.name.text();
        for row in CONFUSED.iter().chain(confused_in(self.tree.language)).filter(|row| row.contains(&name)) {
            for &other in *row {
                self.replace(Slip::Function, 1.0 / row.len() as f64, call.name, other);
            }
        }
        let parameters = |function: Node| {
            function.subtree().find(|node| node.field() == "parameters").map(|list| list.children().count())
        };
        let own: Vec<_> = self
            .tree
            .nodes()
            .filter(|node| node.is_function())
            .filter_map(|node| Some((node.function_name()?.text(), parameters(node))))
            .collect();
        if let Some(&(_, count)) = own.iter().find(|(own, _)| *own == name) {
            for &(other, _) in
                own.iter().filter(|&&(other, other_count)| other_count == count && other != "main")
            {
                self.replace(Slip::Function, 0.2, call.name, other);
            }
        }
        let arguments: Vec<_> = call.arguments.children().collect();
        if node.parent_kind() != "expression_statement" && call.arguments.is_list() {
            let sort = self.variables.sort(node);
            let kept =
                arguments.iter().copied().filter(|_| arguments.len() == 1 || matches!(name, "min" | "max"));
            for kept in kept.chain(call.receiver.filter(|_| self.tree.is_script())) {
                let fits = self.tree.is_script() || self.variables.sort(kept).may_stand_for(&sort);
                if fits && !matches!(kept.kind(), "keyword_argument" | "list_splat") && name != "range" {
                    self.replace(Slip::Function, 0.08, node, kept.operand());
                }
            }
        }
    }

    fn python_call(&mut self, node: Node<'t>, call: Call<'t>) {
        let arguments: Vec<_> = call.arguments.children().map(Node::text).collect();
        let with = |more: &str| format!("({})", [&arguments[..], &[more]].concat().join(", "));
        let others: Vec<(Slip, f64, String)> = match (call.name.text(), &arguments[..]) {
            _ if !call.arguments.is_list() => Vec::new(),
            ("range", [end]) => vec![
                (Slip::OffByOne, 0.4, format!("(1, {end})")),
                (Slip::OffByOne, 0.4, format!("(1, {end} + 1)")),
            ],
            ("range", ["1", end]) => vec![(Slip::OffByOne, 0.3, format!("({end} - 1)"))],
            ("enumerate", [_]) => vec![(Slip::OffByOne, 0.3, with("1"))],
            ("pop", []) => vec![(Slip::Function, 0.8, with("0"))],
            ("split", [_]) | ("pop", [_]) => vec![(Slip::Function, 0.4, "()".into())],
            ("sort" | "sorted", _) if !node.text().contains("reverse") => {
                vec![(Slip::Order, 0.4, with("reverse=True"))]
            }
            ("print", _) if node.text().contains("sep=") || node.text().contains("end=") => {
                vec![(
                    Slip::Characters,
                    0.2,
                    format!("({})", arguments[..arguments.len().saturating_sub(1)].join(", ")),
                )]
            }
            ("print", [first, ..]) => {
                let mut others = vec![
                    (Slip::Characters, 0.2, with("sep=\"\"")),
                    (Slip::Characters, 0.1, with("end=\"\"")),
                ];
                if arguments.len() == 1 && !first.starts_with('*') {
                    others.push((Slip::Characters, 0.3, format!("(*{first})")));
                    others.push((Slip::Characters, 0.2, format!("(\"\".join(map(str, {first})))")));
                }
                others
            }
            _ => Vec::new(),
        };
        for (slip, odds, text) in others {
            self.replace(slip, odds, call.arguments, text);
        }
        // `sorted(a)` or `s.strip()` as a statement changes nothing.
        let changed =
            call.receiver.or(call.arguments.children().next()).filter(|name| name.kind() == "identifier");
        if let Some((statement, name)) =
            node.parent().filter(|parent| parent.kind() == "expression_statement").zip(changed)
            && matches!(call.name.text(), "sorted" | "replace" | "strip" | "upper" | "lower")
        {
            self.replace(Slip::Function, 3.0, statement, format!("{} = {}", name.text(), node.text()));
        }
    }

    fn conversions(&mut self, node: Node<'t>) {
        let (text, operand) = (node.text(), node.operand());
        let Some(parent) = node.parent() else { return };
        let is_read =
            matches!(node.callee(), "input" | "readline") || (node.subscript().is_some() && !node.is_base());
        if is_read && parent.kind() != "expression_statement" {
            let odds = if node.call().is_some() { 0.3 } else { 0.03 };
            self.replace(Slip::Function, odds, node, format!("{}({text})", self.pick("int", "Number")));
        }
        if node.callee() == "readline" {
            self.replace(Slip::Function, 0.3, node, format!("{text}.{}()", self.pick("strip", "trim")));
        }
        if node.callee() == "split" && !node.is_base() {
            self.replace(
                Slip::Function,
                0.4,
                node,
                self.pick(format!("list(map(int, {text}))"), format!("{text}.map(Number)")),
            );
        }
        if self.tree.is_python() && node.sign() == "/" {
            self.replace(Slip::Function, 0.1, node, format!("int({text})"));
        }
        let is_container = self.variables.sort(node).depth > 0 && !node.is_base() && !node.is_label();
        let is_iterated = node.field() == "right" && parent.kind().starts_with("for_");
        if self.tree.is_python() && (is_iterated || (is_container && parent.kind() == "list_splat")) {
            for (odds, other) in [
                (0.1, format!("sorted({operand})")),
                (0.1, format!("reversed({operand})")),
                (0.05, format!("{operand}[1:]")),
            ] {
                self.replace(Slip::Order, odds, node, other);
            }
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
                self.add(Slip::Sharing, odds, node, [Splice::replace(node, copy)]);
            }
        }
    }
}
