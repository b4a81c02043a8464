//! What a node is, in words that hold for all five grammars.

use super::syntax::Node;

const COMPARISONS: [&str; 12] =
    ["<", "<=", ">", ">=", "==", "!=", "===", "!==", "in", "not in", "is", "is not"];

/// Two operands and what stands between them.
#[derive(Clone, Copy)]
pub struct Binary<'t> {
    pub left: Node<'t>,
    pub operator: Node<'t>,
    pub right: Node<'t>,
}

impl<'t> Binary<'t> {
    fn of(node: Node<'t>) -> Option<Self> {
        let mut tokens = node.tokens();
        Some(Self { left: tokens.next()?, operator: tokens.next()?, right: tokens.next_back()? })
    }

    pub fn sign(self) -> &'t str {
        self.operator.kind()
    }
}

#[derive(Clone, Copy)]
pub struct Call<'t> {
    /// The last word of what is called: `push` in `queue.push(x)`.
    pub name: Node<'t>,
    pub receiver: Option<Node<'t>>,
    pub arguments: Node<'t>,
}

impl<'t> Node<'t> {
    pub fn is_block(self) -> bool {
        matches!(
            self.kind(),
            "module"
                | "block"
                | "compound_statement"
                | "statement_block"
                | "constructor_body"
                | "case_statement"
                | "switch_case"
                | "switch_default"
                | "switch_block_statement_group"
        ) || (self.kind() == "program" && self.tree.is_script())
    }

    pub fn is_declaration(self) -> bool {
        matches!(
            self.kind(),
            "declaration"
                | "field_declaration"
                | "local_variable_declaration"
                | "lexical_declaration"
                | "variable_declaration"
        )
    }

    /// Something that is run in its turn. A block, a label, an import or a part of a loop's header is not.
    pub fn is_statement(self) -> bool {
        let is_one = match self.kind() {
            "compound_statement" | "case_statement" | "labeled_statement" | "global_statement" => false,
            kind if kind.contains("import") || kind.contains("export") => false,
            kind => kind.ends_with("_statement") || self.is_loop() || self.is_declaration(),
        };
        is_one
            && self.parent().is_some_and(|parent| {
                parent.is_block()
                    || parent.kind() == "else_clause"
                    || matches!(self.field(), "body" | "consequence" | "alternative")
            })
    }

    /// The statement, or the `elif`, that holds it.
    pub fn statement(self) -> Option<Self> {
        [self]
            .into_iter()
            .chain(self.ancestors())
            .find(|node| node.is_statement() || node.kind() == "elif_clause")
    }

    pub fn statements(self) -> Vec<Self> {
        if self.is_block() {
            self.children().filter(|child| child.is_statement()).collect()
        } else {
            vec![self]
        }
    }

    pub fn is_loop(self) -> bool {
        self.is_while()
            || matches!(
                self.kind(),
                "for_statement" | "for_in_statement" | "for_range_loop" | "enhanced_for_statement"
            )
    }

    pub fn is_while(self) -> bool {
        matches!(self.kind(), "while_statement" | "do_statement")
    }

    pub fn is_if(self) -> bool {
        matches!(self.kind(), "if_statement" | "elif_clause")
    }

    pub fn is_jump(self) -> bool {
        matches!(self.kind(), "break_statement" | "continue_statement" | "return_statement")
    }

    pub fn is_function(self) -> bool {
        match self.kind() {
            // Without a type it is a constructor, or a macro such as `rep(i, n) { … }`.
            "function_definition" => self.tree.is_python() || self.child("type").is_some(),
            "method_declaration" | "constructor_declaration" | "method_definition" => true,
            "function_declaration" | "function_expression" | "arrow_function" => true,
            kind => self.is_named() && matches!(kind, "lambda" | "lambda_expression"),
        }
    }

    pub fn function(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_function())
    }

    pub fn function_name(self) -> Option<Self> {
        self.child("name").or_else(|| self.child("declarator")?.declared_name())
    }

    pub fn parameters(self) -> Option<Self> {
        self.subtree().find(|node| node.field() == "parameters")
    }

    /// The name at the heart of a declarator such as `*rows[9] = {0}`.
    pub fn declared_name(self) -> Option<Self> {
        match self.kind() {
            "identifier" | "field_identifier" => Some(self),
            "reference_declarator" | "parenthesized_declarator" => self.children().next()?.declared_name(),
            _ => self.child("declarator").or(self.child("name"))?.declared_name(),
        }
    }

    /// The loops around it within its function, the innermost first.
    pub fn loops(self) -> impl Iterator<Item = Self> {
        self.ancestors().take_while(|node| !node.is_function()).filter(|node| node.is_loop())
    }

    /// What a loop, a branch or a function runs.
    pub fn body(self) -> Option<Self> {
        let of_else = || self.children().next().filter(|_| self.kind() == "else_clause");
        self.child("body").or(self.child("consequence")).or_else(of_else)
    }

    /// The test of a branch, a loop or a conditional expression, without the brackets that the grammar demands.
    pub fn condition(self) -> Option<Self> {
        match self.kind() {
            "if_clause" => self.children().next(),
            "conditional_expression" if self.tree.is_python() => self.children().nth(1),
            kind if kind.starts_with("switch") || kind.starts_with("preproc") => None,
            _ => {
                let test = self.child("condition")?;
                let is_bracketed = !self.tree.is_python() && (self.is_if() || self.is_while());
                let test = if is_bracketed { test.children().next_back()? } else { test };
                Some(test).filter(|test| !test.is_declaration() && !test.kind().ends_with("_statement"))
            }
        }
    }

    /// Whether only its truth counts: it is a condition, or an operand of `and`, `or` or `not`.
    pub fn is_test(self) -> bool {
        self.ancestors().take(2).any(|node| node.condition() == Some(self))
            || self.parent().is_some_and(|parent| parent.is_logical() || parent.negated().is_some())
    }

    pub fn binary(self) -> Option<Binary<'t>> {
        let kinds = ["binary_expression", "binary_operator", "boolean_operator", "comparison_operator"];
        kinds.contains(&self.kind()).then(|| Binary::of(self))?
    }

    /// Its operator if it has two operands, or nothing.
    pub fn sign(self) -> &'t str {
        self.binary().map_or("", Binary::sign)
    }

    pub fn is_logical(self) -> bool {
        matches!(self.sign(), "&&" | "||" | "and" | "or")
    }

    pub fn is_comparison(self) -> bool {
        COMPARISONS.contains(&self.sign())
    }

    pub fn is_arithmetic(self) -> bool {
        matches!(self.sign(), "+" | "-" | "*" | "/" | "//" | "%" | "**")
    }

    /// A link of `cin >> a >> b` or `cout << a`.
    pub fn is_stream(self) -> bool {
        self.binary().is_some_and(|Binary { left, operator, .. }| {
            matches!(operator.kind(), "<<" | ">>")
                && (left.is_stream()
                    || ["cin", "cout", "cerr"].iter().any(|name| left.text().ends_with(name)))
        })
    }

    /// The operator and its operand.
    pub fn unary(self) -> Option<(&'t str, Self)> {
        let is_one = matches!(self.kind(), "unary_expression" | "unary_operator" | "not_operator");
        is_one.then(|| Some((self.tokens().next()?.kind(), self.children().next()?)))?
    }

    pub fn negated(self) -> Option<Self> {
        self.unary().filter(|(sign, _)| matches!(*sign, "!" | "not")).map(|(_, operand)| operand)
    }

    pub fn assignment(self) -> Option<Binary<'t>> {
        let kinds = [
            "assignment",
            "augmented_assignment",
            "assignment_expression",
            "augmented_assignment_expression",
        ];
        kinds.contains(&self.kind()).then(|| Binary::of(self))?
    }

    /// What an assignment or a declarator sets, and to what.
    pub fn binding(self) -> Option<(Self, Self)> {
        match self.kind() {
            "init_declarator" => Some((self.declared_name()?, self.child("value")?)),
            "variable_declarator" => Some((self.child("name")?, self.child("value")?)),
            _ => self.assignment().filter(|parts| parts.sign() == "=").map(|parts| (parts.left, parts.right)),
        }
    }

    /// What is indexed, and the index.
    pub fn subscript(self) -> Option<(Self, Self)> {
        if !matches!(self.kind(), "subscript" | "subscript_expression" | "array_access") {
            return None;
        }
        let (base, index) = (self.children().next()?, self.children().next_back()?);
        let index = if index.kind() == "subscript_argument_list" { index.children().next()? } else { index };
        Some((base, index))
    }

    /// `grid` in `grid[y][x]`.
    pub fn indexed(self) -> Self {
        self.subscript().map_or(self, |(base, _)| base.indexed())
    }

    /// The object, and the name after the dot.
    pub fn member(self) -> Option<(Self, Self)> {
        let kinds = ["attribute", "field_expression", "field_access", "member_expression"];
        kinds.contains(&self.kind()).then(|| Some((self.children().next()?, self.children().next_back()?)))?
    }

    pub fn call(self) -> Option<Call<'t>> {
        let arguments = self.child("arguments")?;
        let (receiver, name) = match self.kind() {
            "method_invocation" => (self.child("object"), self.child("name")?),
            "call" | "call_expression" => {
                let callee = self.child("function")?;
                let bare = (None, callee.child("name").unwrap_or(callee));
                callee.member().map_or(bare, |(object, name)| (Some(object), name))
            }
            _ => return None,
        };
        Some(Call { name, receiver, arguments })
    }

    /// The last word of what it calls, or nothing.
    pub fn callee(self) -> &'t str {
        self.call().map_or("", |call| call.name.text())
    }

    /// Values side by side: arguments, or the elements of a literal or a pattern.
    pub fn is_list(self) -> bool {
        self.is_braced_list()
            || matches!(
                self.kind(),
                "argument_list"
                    | "arguments"
                    | "list"
                    | "tuple"
                    | "array"
                    | "expression_list"
                    | "pattern_list"
                    | "tuple_pattern"
                    | "list_pattern"
                    | "array_pattern"
            )
    }

    pub fn is_braced_list(self) -> bool {
        matches!(self.kind(), "initializer_list" | "array_initializer")
    }

    pub fn is_number(self) -> bool {
        let kinds = ["integer", "float", "number", "number_literal", "decimal_integer_literal"];
        self.is_named() && (kinds.contains(&self.kind()) || self.kind() == "decimal_floating_point_literal")
    }

    /// The value of a whole number written in decimal, with its sign.
    pub fn integer(self) -> Option<i64> {
        match self.unary() {
            Some(("-", operand)) => operand.integer().map(|value| -value),
            _ if self.is_number() => self.text().trim_end_matches(['l', 'L']).replace('_', "").parse().ok(),
            _ => None,
        }
    }

    /// A string or a character.
    pub fn is_quoted(self) -> bool {
        self.is_named()
            && matches!(self.kind(), "string" | "string_literal" | "char_literal" | "character_literal")
    }

    pub fn unbracketed(self) -> Self {
        let inner = self.children().next().filter(|_| self.kind() == "parenthesized_expression");
        inner.map_or(self, Self::unbracketed)
    }

    /// Whether an operator beside it would need brackets to take the whole of it.
    pub fn is_compound(self) -> bool {
        self.binary().is_some()
            || self.assignment().is_some()
            || matches!(self.kind(), "conditional_expression" | "ternary_expression" | "not_operator")
            || matches!(self.kind(), "named_expression" | "comma_expression" | "expression_list" | "lambda")
    }

    /// Its text, as an operand.
    pub fn operand(self) -> String {
        if self.is_compound() { format!("({})", self.text()) } else { self.text().to_owned() }
    }

    /// Whether it is set, not read.
    pub fn is_target(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        let is_left = self.field() == "left";
        match parent.kind() {
            "update_expression" | "delete_statement" | "as_pattern_target" | "list_splat_pattern" => true,
            "pattern_list" | "tuple_pattern" | "list_pattern" | "array_pattern" => true,
            "for_statement" | "for_in_statement" | "for_in_clause" => is_left,
            "named_expression" => self.field() == "name",
            "pointer_expression" => parent.text().starts_with('&'),
            _ if parent.is_stream() => parent.sign() == ">>" && !is_left,
            _ => parent.assignment().is_some() && is_left,
        }
    }

    /// Whether it lies within the brackets of an index.
    pub fn is_in_index(self) -> bool {
        self.ancestors().filter_map(Node::subscript).any(|(_, index)| index.contains(self))
    }

    /// Whether it is indexed, called, or followed by a dot.
    pub fn is_base(self) -> bool {
        let base = self.parent().and_then(|parent| parent.subscript().or(parent.member()));
        base.is_some_and(|(base, _)| base == self) || matches!(self.field(), "function" | "object")
    }

    /// Whether it is a name that labels or declares something, rather than one that is evaluated.
    pub fn is_label(self) -> bool {
        matches!(self.field(), "name" | "declarator" | "attribute" | "field" | "parameter" | "scope" | "type")
            || matches!(
                self.parent_kind(),
                "parameters"
                    | "formal_parameters"
                    | "lambda_parameters"
                    | "inferred_parameters"
                    | "typed_parameter"
                    | "reference_declarator"
                    | "structured_binding_declarator"
                    | "lambda_capture_specifier"
                    | "global_statement"
                    | "nonlocal_statement"
            )
    }

    /// Whether it lies where an edit could only break the build.
    pub fn is_off_limits(self) -> bool {
        self.ancestors().any(|node| {
            node.kind().contains("import")
                || matches!(
                    node.kind(),
                    "ERROR"
                        | "type"
                        | "decorator"
                        | "case_pattern"
                        | "package_declaration"
                        | "template_argument_list"
                        | "using_declaration"
                        | "preproc_include"
                        | "preproc_function_def"
                )
        })
    }
}
