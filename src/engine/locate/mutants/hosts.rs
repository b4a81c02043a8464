//! The *host* of a change: the smallest piece of code around it that can be written several times over, as a
//! choice, without changing its type or its meaning.

use crate::engine::language::LanguageId;
use crate::engine::locate::probes;
use crate::engine::locate::syntax::Node;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// The gap between two statements.
    Gap,
    Statement,
    /// A value that C cannot choose as the program starts. This is the declarator's index.
    Global(usize),
    /// A part of a `for`, whose value is dropped.
    Step,
    Test,
    Value,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Host {
    pub start: usize,
    pub end: usize,
    pub form: Form,
}

impl Host {
    pub fn new(node: Node, form: Form) -> Self {
        Self { start: node.start(), end: node.end(), form }
    }

    /// `None` for a change that needs a build of its own.
    pub fn around(anchor: Node) -> Option<Self> {
        if anchor.tree.is_python() { in_python(anchor) } else { in_braces(anchor) }
    }
}

/// The whole of the operators' expression, since a new operator may bind otherwise than the old.
fn in_python(anchor: Node) -> Option<Host> {
    let mut host = if anchor.is_named() { anchor } else { anchor.parent()? };
    let is_part = |node: Node| {
        matches!(node.kind(), "argument_list" | "slice" | "keyword_argument" | "list_splat")
            || node.field() == "attribute"
    };
    while let Some(parent) = host.parent() {
        let is_operation = parent.binary().is_some()
            || parent.unary().is_some()
            || parent.kind() == "conditional_expression";
        if !is_operation && !is_part(host) {
            break;
        }
        host = parent;
    }
    let mut stored =
        [host].into_iter().chain(host.ancestors()).take_while(|node| node.field() != "subscript");
    let is_expression = !host.is_statement()
        && host.assignment().is_none()
        && !host.kind().ends_with("_clause")
        && !host.is_block();
    let is_quoted =
        host.ancestors().any(|node| matches!(node.kind(), "interpolation" | "concatenated_string"));
    (is_expression && !is_quoted && !stored.any(Node::is_target)).then(|| Host::new(host, Form::Value))
}

fn in_braces(anchor: Node) -> Option<Host> {
    let is_c_global = anchor.tree.language == LanguageId::C && anchor.function().is_none();
    for node in [anchor].into_iter().chain(anchor.ancestors()).filter(|node| node.is_named()) {
        let parent = node.parent()?;
        let form = if is_c_global {
            (node.field() == "value" && parent.kind() == "init_declarator")
                .then_some(Form::Global(parent.index))
        } else if node.is_declaration()
            || node.is_function()
            || node.field() == "size"
            || parent.kind() == "case_statement" && node.field() == "value"
        {
            return None;
        } else if node.is_statement() {
            return probes::is_whole_statement(node).then(|| Host::new(node, Form::Statement));
        } else if node.is_test() {
            (!(anchor.is_logical() && parent.is_logical())).then_some(Form::Test)
        } else if parent.is_loop() && matches!(node.field(), "initializer" | "init" | "update") {
            Some(Form::Step)
        } else {
            (is_plain_value(node, parent) && !is_needed_to_compile(node, parent)).then_some(Form::Value)
        };
        if let Some(form) = form {
            return Some(Host::new(node, form));
        }
    }
    None
}

/// Whether `node` is an index or an initial value, whose type its place decides.
fn is_plain_value(node: Node, parent: Node) -> bool {
    if node.is_list()
        || node.kind() == "subscript_argument_list"
        || matches!(node.field(), "declarator" | "name" | "dimensions")
    {
        return false;
    }
    if node.field() == "type" {
        // The `n` of `vector<int> a(n)`, which the grammar takes for a parameter.
        return parent.kind() == "parameter_declaration" && parent.text() == node.text();
    }
    let is_index = node.ancestors().take(2).filter_map(Node::subscript).any(|(_, index)| index == node);
    let holder = node.ancestors().find(|node| !node.is_list() && node.kind() != "dimensions_expr");
    let fills_array =
        node.is_quoted() && parent.child("declarator").is_some_and(|name| name.kind() == "array_declarator");
    let kinds = ["init_declarator", "variable_declarator", "array_creation_expression"];
    is_index || (holder.is_some_and(|holder| kinds.contains(&holder.kind())) && !fills_array)
}

/// Whether it is a constant that may give the size of an array, or that C wants before the program starts.
fn is_needed_to_compile(node: Node, parent: Node) -> bool {
    let declaration = node.ancestors().find(|node| node.is_declaration() || node.is_block());
    declaration.filter(|_| node.tree.is_native()).is_some_and(|declaration| {
        let has = |word| declaration.children().any(|qualifier| qualifier.text() == word);
        let is_global_number =
            has("const") && !parent.is_list() && !node.is_quoted() && node.function().is_none();
        has("constexpr") || is_global_number || (has("static") && node.tree.language == LanguageId::C)
    })
}
