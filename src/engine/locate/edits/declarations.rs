//! Edits of how things are declared: a wider type, a larger array, rows that are not shared.

use super::{Editor, Slip};
use crate::engine::language::LanguageId;
use crate::engine::locate::rewrite::Splice;
use crate::engine::locate::syntax::Node;
use crate::engine::locate::variables::declaration_of;

impl<'t> Editor<'t> {
    pub(super) fn declarations(&mut self, node: Node<'t>) {
        match self.tree.language {
            LanguageId::Python => self.python_declarations(node),
            LanguageId::JavaScript => {
                let filled = node.call().filter(|call| call.name.text() == "fill");
                if let Some((rows, row)) =
                    filled.and_then(|call| Some((call.receiver?, call.arguments.children().next()?)))
                    && (row.call().is_some() || self.variables.sort(row).depth > 0)
                {
                    self.replace(
                        Slip::Sharing,
                        5.0,
                        node,
                        format!("Array.from({}, () => {})", rows.text(), row.text()),
                    );
                }
                if let Some(word) = node.tokens().find(|word| word.kind() == "in" && node.is_loop()) {
                    self.replace(Slip::Function, 1.0, word, "of");
                }
            }
            _ => {
                self.wider(node);
                self.native_declarations(node);
            }
        }
    }

    fn python_declarations(&mut self, node: Node<'t>) {
        if let Some(parts) = node.binary().filter(|parts| parts.sign() == "*" && parts.left.kind() == "list")
            && let [row] = parts.left.children().collect::<Vec<_>>()[..]
            && self.variables.sort(row).depth > 0
        {
            let copy = if row.kind() == "identifier" { "[:]" } else { "" };
            let count = parts.right.unbracketed().text();
            self.replace(Slip::Sharing, 5.0, node, format!("[{}{copy} for _ in range({count})]", row.text()));
        }
    }

    fn wider(&mut self, declaration: Node<'t>) {
        let Some(written) =
            declaration.child("type").filter(|_| declaration.is_declaration() || declaration.is_function())
        else {
            return;
        };
        if declaration.parent().is_some_and(Node::is_loop)
            || declaration.function_name().is_some_and(|name| name.text() == "main")
        {
            return;
        }
        let long = if self.tree.is_native() { "long long" } else { "long" };
        let word =
            written.subtree().filter(|node| node.children().next().is_none()).last().unwrap_or(written);
        let (odds, wider) = match word.text() {
            "int" => (0.2, long),
            "short" | "byte" | "unsigned" | "size_t" | "int8_t" | "uint8_t" | "int16_t" | "uint16_t" => {
                (1.0, "int")
            }
            "char" if word == written => (0.2, "int"),
            "char" => (1.0, "int"),
            "float" => (1.0, "double"),
            _ => return,
        };
        let word = word.parent().filter(|parent| parent.kind() == "sized_type_specifier").unwrap_or(word);
        let mut splices = vec![Splice::replace(word, wider)];
        // Java names the type again after `new`.
        let again = declaration
            .subtree()
            .filter(|node| node.kind() == "array_creation_expression" && declaration.is_declaration());
        splices
            .extend(again.filter_map(|node| node.child("type")).map(|again| Splice::replace(again, wider)));
        if wider == "long long" {
            splices.extend(self.tree.nodes().filter_map(|call| self.wider_format(call, declaration)));
        }
        self.add(Slip::Width, odds, written, splices);
    }

    /// The format of a `printf` or a `scanf`, with `%lld` for what `declaration` declares.
    fn wider_format(&self, node: Node<'t>, declaration: Node<'t>) -> Option<Splice> {
        let call = node.call().filter(|call| matches!(call.name.text(), "printf" | "scanf"))?;
        let mut arguments = call.arguments.children();
        let format = arguments.next().filter(|format| format.is_quoted())?;
        let mut pieces = format.text().split('%');
        let mut text = pieces.next()?.to_owned();
        for piece in pieces {
            let mut names = arguments
                .next()
                .into_iter()
                .flat_map(Node::subtree)
                .filter_map(|node| self.variables.used(node));
            let is_widened =
                names.next().is_some_and(|variable| declaration_of(variable.name) == Some(declaration));
            text += if is_widened && piece.starts_with('d') { "%ll" } else { "%" };
            text += piece;
        }
        (text != format.text()).then(|| Splice::replace(format, text))
    }

    fn native_declarations(&mut self, node: Node<'t>) {
        if let Some(call) = node.call().filter(|call| matches!(call.name.text(), "malloc" | "memset"))
            && let Some(size) =
                call.arguments.children().next_back().filter(|size| !size.text().contains("sizeof"))
        {
            let pointer = node.ancestors().find_map(Node::binding).map(|(pointer, _)| pointer);
            if let Some(pointer) = pointer.or(call.arguments.children().next()) {
                self.replace(
                    Slip::Formula,
                    3.0,
                    size,
                    format!("{} * sizeof *{}", size.operand(), pointer.text()),
                );
            }
        }
        // A reference to an element that is then removed, or moved.
        if node.kind() == "reference_declarator" && node.parent_kind() == "init_declarator" {
            self.replace(Slip::Sharing, 0.5, node, node.text().replacen('&', " ", 1));
        }
        if node.kind() == "preproc_arg"
            && let Ok(value) = node.text().trim().parse::<i32>()
        {
            let digits = node.start()..node.start() + node.text().trim_end().len();
            for (odds, larger) in
                [(0.5, i64::from(value) + 2), (0.4, i64::from(value) * 10), (0.1, 1_000_000)]
            {
                self.add(Slip::Size, odds, node, [Splice::within(node, digits.clone(), larger.to_string())]);
            }
        }
        let Some(declaration) =
            declaration_of(node).filter(|_| node.kind() == "identifier" && self.tree.is_native())
        else {
            return;
        };
        let sizes: Vec<_> = node
            .ancestors()
            .take_while(|&inner| inner != declaration)
            .filter_map(|array| array.child("size"))
            .collect();
        for (odds, factor, more) in
            [(0.5, 1, 2), (0.4, 10, 0), (0.2, 1000, 0)].into_iter().filter(|_| !sizes.is_empty())
        {
            let larger = |&size: &Node| match size.integer() {
                Some(value) => {
                    Splice::replace(size, value.saturating_mul(factor).saturating_add(more).to_string())
                }
                None if factor == 1 => Splice::replace(size, format!("{} + {more}", size.text())),
                None => Splice::replace(size, format!("{} * {factor}", size.operand())),
            };
            if factor < 1000 || sizes.len() == 1 {
                self.add(Slip::Size, odds, node, sizes.iter().map(larger).collect::<Vec<_>>());
            }
        }
        let declarator = declaration.children().find(|declarator| declarator.contains(node)).unwrap_or(node);
        let sort =
            self.variables.all().iter().find(|variable| variable.name == node).map(|variable| &variable.sort);
        if declaration.is_statement() && !declaration.is_loop() && declarator.child("value").is_none() {
            if declarator.kind() == "array_declarator" && sizes.iter().all(|size| size.is_number()) {
                self.replace(Slip::Unset, 0.3, declarator, format!("{} = {{0}}", declarator.text()));
            } else if declarator == node && sort.is_some_and(|sort| sort.may_be_number()) {
                self.replace(Slip::Unset, 0.1, declarator, format!("{} = 0", declarator.text()));
            }
        }
        let is_copied =
            self.tree.language == LanguageId::Cpp && declarator == node && !declaration.is_declaration();
        let around = if declaration.is_loop() { Some(declaration) } else { node.function() };
        let is_changed = around
            .into_iter()
            .flat_map(Node::subtree)
            .any(|inner| inner.is_target() && inner.indexed().text() == node.text());
        if is_copied && (is_changed || sort.is_some_and(|sort| sort.depth > 0)) {
            self.replace(
                Slip::Sharing,
                if is_changed { 1.0 } else { 0.1 },
                node,
                format!("&{}", node.text()),
            );
        }
    }
}
