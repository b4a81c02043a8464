//! Edits of whole statements: one dropped or moved, `elif` for `if`, another way out of a loop.

use super::{Editor, Slip};
use crate::engine::language::LanguageId;
use crate::engine::locate::rewrite::Splice;
use crate::engine::locate::syntax::Node;

/// Longer statements are not misplaced by accident.
const LONGEST_MOVED: usize = 300;

/// `text` as a statement next to `neighbour`. Its later lines were written under `indentation`.
fn beside(neighbour: Node, text: &str, indentation: &str, comes_after: bool) -> Splice {
    let margin = neighbour.indentation();
    let text = text.replace(&format!("\n{indentation}"), &format!("\n{margin}"));
    let is_python = neighbour.tree.is_python();
    let gap = match neighbour.opens_its_line() {
        true => format!("\n{margin}"),
        false => (if is_python { "; " } else { " " }).to_owned(),
    };
    match neighbour.parent().filter(|parent| parent.is_block()) {
        Some(block) if comes_after => {
            Splice::within(block, neighbour.end()..neighbour.end(), format!("{gap}{text}"))
        }
        Some(block) => Splice::within(block, neighbour.start()..neighbour.start(), format!("{text}{gap}")),
        None if comes_after => Splice::replace(neighbour, format!("{{ {} {text} }}", neighbour.text())),
        None => Splice::replace(neighbour, format!("{{ {text} {} }}", neighbour.text())),
    }
}

pub(super) fn after(neighbour: Node, text: &str) -> Splice {
    beside(neighbour, text, "", true)
}

pub(super) fn before(neighbour: Node, text: &str) -> Splice {
    beside(neighbour, text, "", false)
}

/// Takes its line with it, where it has one of its own.
pub(super) fn removal(statement: Node) -> Splice {
    let tree = statement.tree;
    let has_company =
        statement.parent().is_some_and(|block| block.is_block() && block.statements().len() > 1);
    let rest = tree.text[statement.end()..].split_inclusive('\n').next().unwrap_or("");
    if has_company && statement.opens_its_line() && rest.trim().is_empty() && rest.ends_with('\n') {
        // The end of a block must stay, since what leaves the block arrives there.
        let (start, end) = (tree.line_start(statement.start()), statement.end());
        let line = if statement.next().is_some() { start..end + rest.len() } else { start - 1..end };
        Splice::within(statement, line, "")
    } else {
        Splice::replace(
            statement,
            if tree.is_python() {
                "pass"
            } else if has_company {
                ""
            } else {
                "{}"
            },
        )
    }
}

fn prints(statement: Node) -> bool {
    statement.kind() == "expression_statement"
        && ["print", "cout", "console.log"].iter().any(|word| statement.text().contains(word))
}

/// The loop or the whole `if` whose body holds `statement`.
fn owner(statement: Node) -> Option<Node> {
    let mut owner = statement.ancestors().find(|node| !node.is_block())?;
    while owner.kind().ends_with("_clause")
        || owner.field() == "alternative"
        || owner.parent_kind() == "else_clause"
    {
        owner = owner.parent()?;
    }
    Some(owner).filter(|owner| owner.is_loop() || owner.is_if())
}

impl<'t> Editor<'t> {
    pub(super) fn statements(&mut self, node: Node<'t>) {
        if !node.is_statement() {
            return;
        }
        if node.kind() == "if_statement" {
            self.branches(node);
        }
        if let Some(empty) = node.body().filter(|body| body.text() == ";" && node.next().is_some()) {
            let header = node.tokens().rfind(|token| token.end() <= empty.start()).unwrap_or(node);
            let bracket = Splice::within(self.tree.root(), header.end() - 1..empty.end(), ")");
            self.add(Slip::Branch, 3.0, node, [bracket]);
        }
        if let Some(word) = node.tokens().next().filter(|word| word.kind() == "while") {
            let leaves =
                node.subtree().any(|inner| matches!(inner.kind(), "break_statement" | "continue_statement"));
            if !leaves {
                self.add(Slip::Branch, 0.1, node, [Splice::within(node, word.range(), "if")]);
            }
        }
        self.at_once(node);
        match node.kind() {
            "break_statement" if node.loops().next().is_some() => {
                self.replace(Slip::Branch, 0.5, node, self.pick("continue", "continue;"))
            }
            "continue_statement" => self.replace(Slip::Branch, 0.5, node, self.pick("break", "break;")),
            "return_statement" if node.loops().next().is_some() => {
                for jump in self.pick(["break", "continue"], ["break;", "continue;"]) {
                    self.replace(Slip::Branch, 0.1, node, jump);
                }
            }
            _ => {}
        }
        let is_bound = !self.tree.is_script()
            && (node.is_declaration() || (node.kind() == "return_statement" && owner(node).is_none()));
        let has_while = node.subtree().any(|inner| inner.is_while());
        if node.is_declaration() {
            self.read_in_other_order(node);
        }
        if is_bound || has_while || node.text().len() > LONGEST_MOVED {
            return;
        }
        if !node.is_declaration() {
            let odds = if node.body().is_some() {
                0.1
            } else if prints(node) || node.is_jump() {
                0.5
            } else {
                0.25
            };
            self.add(Slip::Extra, odds, node, [removal(node)]);
            self.debugging(node);
        }
        self.moves(node);
    }

    /// Several prints that were left in, from `first` on: those next to it, or all but the program's last.
    fn debugging(&mut self, first: Node<'t>) {
        if !prints(first) || first.previous().is_some_and(prints) {
            return;
        }
        let mut all: Vec<_> =
            self.tree.nodes().filter(|&node| prints(node) && !node.is_off_limits()).collect();
        all.pop();
        let adjacent =
            std::iter::successors(Some(first), |node| node.next()).take_while(|node| all.contains(node));
        for left_in in [adjacent.collect(), all.clone()] {
            if left_in.len() > 1 && left_in[0] == first {
                // Each keeps its place, or a block could be left empty.
                let blank = |node| Splice::replace(node, self.pick("pass", ";"));
                self.add(Slip::Extra, 0.5, first, left_in.into_iter().map(blank).collect::<Vec<_>>());
            }
        }
    }

    /// `a = b; b = a`: the second line needs the value that the first has just overwritten.
    fn at_once(&mut self, first: Node<'t>) {
        let binding = |statement: Node<'t>| {
            statement.children().next().filter(|_| statement.kind() == "expression_statement")?.binding()
        };
        let Some(second) = first.next().filter(|_| first.parent().is_some_and(Node::is_block)) else {
            return;
        };
        let (Some((a, x)), Some((b, y))) = (binding(first), binding(second)) else { return };
        if a.is_list() || b.is_list() || y.subtree().all(|node| node.text() != a.text()) {
            return;
        }
        let odds = if x.subtree().any(|node| node.text() == b.text()) { 3.0 } else { 0.1 };
        let [a, x, b, y] = [a, x, b, y].map(Node::text);
        let text = match self.tree.language {
            LanguageId::Python => format!("{a}, {b} = {x}, {y}"),
            LanguageId::JavaScript => format!("{{ const saved = {y}; {a} = {x}; {b} = saved; }}"),
            LanguageId::C => format!("{{ __typeof__({b}) saved = {y}; {a} = {x}; {b} = saved; }}"),
            LanguageId::Java => format!("{{ var saved = {y}; {a} = {x}; {b} = saved; }}"),
            _ => format!("{{ auto saved = {y}; {a} = {x}; {b} = saved; }}"),
        };
        self.add(Slip::Update, odds, second, [Splice::replace(first, text), removal(second)]);
    }

    /// `int height = read(); int width = read();`
    fn read_in_other_order(&mut self, first: Node<'t>) {
        let binding = |declaration: Node<'t>| declaration.subtree().find_map(Node::binding);
        let bindings: Vec<_> = first
            .children()
            .filter_map(Node::binding)
            .chain(first.next().filter(|next| next.is_declaration()).and_then(binding))
            .collect();
        for pair in bindings.windows(2) {
            if pair[0].1.text() == pair[1].1.text() && pair[0].1.call().is_some() {
                self.swap(1.0, pair[0].0, pair[1].0);
            }
        }
    }

    fn moves(&mut self, node: Node<'t>) {
        let mut targets: Vec<(f64, Node<'t>, bool)> = Vec::new();
        let share = if node.body().is_some() { 0.5 } else { 1.0 };
        let (previous, next) = (
            node.previous().filter(|node| node.is_statement()),
            node.next().filter(|node| node.is_statement()),
        );
        let is_in_block = node.parent().is_some_and(Node::is_block);
        if let Some(owner) = owner(node) {
            targets.push((if next.is_none() { 0.5 } else { 0.05 }, owner, true));
            targets.push((if previous.is_none() { 0.3 } else { 0.05 }, owner, false));
        }
        if let Some(previous) = previous.filter(|_| is_in_block) {
            let last = previous.body().and_then(|body| body.statements().pop());
            // A line that is indented under a test without braces was meant to be part of it.
            targets.extend(
                last.map(|last| {
                    (if last.indentation() == node.indentation() { 2.0 } else { 0.3 }, last, true)
                }),
            );
            targets.push((if previous.body().is_some() { 0.15 } else { 0.08 }, previous, false));
            let first = node.parent().and_then(|block| block.statements().first().copied());
            targets.extend(
                first
                    .filter(|&first| first != previous && owner(node).is_some())
                    .map(|first| (0.04, first, false)),
            );
        }
        if let Some(next) = next.filter(|_| is_in_block) {
            if next.body().is_some() {
                targets.push((0.15, next, true));
            }
            let later = std::iter::successors(Some(next), |node| node.next()).take(4);
            for (distance, compound) in later.enumerate() {
                let first = compound
                    .body()
                    .filter(|_| compound.is_statement())
                    .and_then(|body| body.statements().first().copied());
                let odds = if compound.is_loop() { 0.4 } else { 0.15 };
                targets.extend(first.map(|first| (odds / (1 + distance) as f64, first, false)));
            }
            let last = node.parent().and_then(|block| block.statements().pop());
            targets.extend(
                last.filter(|&last| last != next && owner(node).is_some()).map(|last| (0.04, last, true)),
            );
        }
        for (odds, neighbour, comes_after) in targets {
            let stays_in_loop = neighbour.loops().next().is_some()
                || !node
                    .subtree()
                    .any(|inner| matches!(inner.kind(), "break_statement" | "continue_statement"));
            let fits = neighbour.opens_its_line() || node.body().is_none() || !self.tree.is_python();
            let is_reached = !(comes_after && neighbour.is_jump());
            let can_be_cut = neighbour.parent().is_some_and(Node::is_block) || !neighbour.contains(node);
            if stays_in_loop && fits && is_reached && can_be_cut && self.can_move(node, neighbour) {
                let arrival = beside(neighbour, node.text(), node.indentation(), comes_after);
                self.add(Slip::Misplaced, odds * share, node, [removal(node), arrival]);
            }
        }
    }

    fn branches(&mut self, node: Node<'t>) {
        let Some(keyword) = node.tokens().next() else { return };
        let mut alternatives = node.tokens().filter(|child| child.field() == "alternative");
        let Some(last) = alternatives.next_back() else {
            if node.body().is_some_and(|body| {
                body.subtree()
                    .any(|inner| inner.assignment().is_some() || inner.kind() == "update_expression")
            }) {
                self.add(Slip::Branch, 0.1, node, [Splice::within(node, keyword.range(), "while")]);
            }
            return self.joined(node);
        };
        for alternative in alternatives.chain([last]) {
            let chained = if alternative.is_if() {
                Some(alternative)
            } else {
                alternative.children().next().filter(|inner| inner.is_if())
            };
            let Some(chained) = chained else { continue };
            let splice = match chained.tokens().next() {
                Some(elif) if self.tree.is_python() => Splice::within(node, elif.range(), "if"),
                _ => {
                    let Some(word) =
                        node.tokens().chain(alternative.tokens()).find(|token| token.kind() == "else")
                    else {
                        continue;
                    };
                    let whole = [node]
                        .into_iter()
                        .chain(node.ancestors())
                        .find(|node| node.field() != "alternative" && node.parent_kind() != "else_clause");
                    Splice::within(whole.unwrap_or(node), word.start()..chained.start(), "")
                }
            };
            self.add(Slip::Branch, 0.8, chained, [splice]);
        }
        if last.kind() == "elif_clause" {
            self.joined(node);
        }
    }

    /// `else` before the statement that follows an `if`.
    fn joined(&mut self, node: Node<'t>) {
        let whole =
            [node].into_iter().chain(node.ancestors()).find(|node| node.parent().is_some_and(Node::is_block));
        let Some((whole, block)) = whole
            .filter(|whole| whole.end() == node.end() && whole.is_if())
            .and_then(|whole| Some((whole, whole.parent()?)))
        else {
            return;
        };
        let Some(next) = whole.next().filter(|next| next.is_statement() && !next.is_declaration()) else {
            return;
        };
        let word = match (self.tree.is_python(), next.is_if()) {
            (true, true) => "el",
            (true, false) if next.body().is_none() => "else: ",
            (true, false) => return,
            (false, _) => "else ",
        };
        let gap = whole.end()..next.start();
        let text = format!("{}{word}", &self.tree.text[gap.clone()]);
        self.add(
            Slip::Branch,
            if next.is_if() { 1.0 } else { 0.15 },
            next,
            [Splice::within(block, gap, text)],
        );
    }
}
