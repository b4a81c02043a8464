//! Edits of calls: a function for its opposite, an argument more or less, a result that is thrown away.

use super::{Editor, Slip};
use crate::engine::language::LanguageId;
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
    &["removeFirst", "removeLast"],
    &["addFirst", "addLast"],
    &["keys", "values"],
    &["copy", "deepcopy"],
    &["permutations", "combinations"],
];

/// These need a queue with two ends.
const CONFUSED_ENDS: &[&[&str]] = &[
    &["push_back", "push_front"],
    &["pop_back", "pop_front"],
    &["pollFirst", "pollLast", "poll", "pop"],
    &["push", "add", "addFirst"],
];

/// What gives a new value, and leaves the old one as it was.
#[rustfmt::skip]
const PURE: &[&str] = &[
    "sorted", "reversed", "replace", "strip", "rstrip", "upper", "lower", "split", "int", "str", "list", "abs", "min",
    "max", "trim", "concat", "slice", "substring", "substr", "map", "filter", "toUpperCase", "toLowerCase",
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
        LanguageId::Java => &[&["print", "println"], &["next", "nextLine"]],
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
        if node.parent_kind() == "expression_statement" {
            self.lost_result(node);
        }
    }

    fn other_function(&mut self, node: Node<'t>, call: Call<'t>) {
        let name = call.name.text();
        if let Some(own) = self.own_function(name) {
            let signature = |function: Node<'t>| {
                let parameters = function.parameters().into_iter().flat_map(Node::children);
                let typed = [function].into_iter().chain(parameters);
                typed.map(|node| node.child("type").map(Node::text)).collect::<Vec<_>>()
            };
            let alike =
                self.tree.nodes().filter(|&other| other.is_function() && signature(other) == signature(own));
            for other in alike.filter_map(Node::function_name).filter(|other| other.text() != "main") {
                self.replace(Slip::Function, 0.2, call.name, other.text());
            }
        } else {
            let has_two_ends = self.tree.text.to_lowercase().contains("deque<");
            let ends = CONFUSED_ENDS.iter().filter(|_| has_two_ends);
            let rows = CONFUSED.iter().chain(ends).chain(confused_in(self.tree.language));
            for row in rows.filter(|row| row.contains(&name)) {
                for &other in *row {
                    self.replace(Slip::Function, 1.0 / row.len() as f64, call.name, other);
                }
            }
        }
        let arguments: Vec<_> = call.arguments.children().collect();
        if node.parent_kind() != "expression_statement" && call.arguments.is_list() {
            let sort = self.variables.sort(node);
            let kept =
                arguments.iter().copied().filter(|_| arguments.len() == 1 || matches!(name, "min" | "max"));
            for kept in kept.chain(call.receiver.filter(|_| self.tree.is_script())) {
                let fits = self.tree.is_script() || self.variables.sort(kept).may_stand_for(&sort);
                if fits
                    && !kept.is_number()
                    && !matches!(kept.kind(), "keyword_argument" | "list_splat")
                    && name != "range"
                {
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
    }

    /// A statement such as `sorted(a)`, `s.strip()`, `x + 1` or `a.sort`, which changes nothing.
    fn lost_result(&mut self, node: Node<'t>) {
        let Some(statement) = node.parent() else { return };
        if node.member().is_some() && self.tree.is_script() {
            return self.replace(Slip::Function, 3.0, node, format!("{}()", node.text()));
        }
        let changed = match node.call() {
            Some(call) if PURE.contains(&call.name.text()) => {
                call.receiver.filter(|class| class.text() != "Math").or(call.arguments.children().next())
            }
            _ => node.binary().filter(|_| node.is_arithmetic()).map(|parts| parts.left),
        };
        if let Some(changed) = changed.filter(|changed| changed.indexed().kind() == "identifier") {
            let value = match node.callee() {
                "reversed" => format!("{}[::-1]", changed.text()),
                _ => node.text().to_owned(),
            };
            self.replace(
                Slip::Function,
                3.0,
                statement,
                self.ended(&format!("{} = {value}", changed.text())),
            );
        }
    }
}
