//! The variables of a program: where each can be seen, and roughly what it holds.
//!
//! This is no type checker. It only spares the search the edits that could not build or make sense.

use std::collections::BTreeMap;
use std::ops::Range;

use super::syntax::{Node, Tree};
use crate::engine::language::LanguageId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Element {
    Integer,
    Real,
    Character,
    Truth,
    Named(String),
    Unknown,
}

/// A type: an element, under `depth` levels of indexing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sort {
    pub element: Element,
    pub depth: usize,
}

impl Sort {
    const fn of(element: Element) -> Self {
        Self { element, depth: 0 }
    }

    fn deeper(self, levels: usize) -> Self {
        Self { depth: self.depth + levels, ..self }
    }

    fn indexed(self) -> Self {
        self.depth.checked_sub(1).map_or(Self::of(Element::Unknown), |depth| Self { depth, ..self })
    }

    pub fn may_be_number(&self) -> bool {
        self.depth == 0 && matches!(self.element, Element::Integer | Element::Real | Element::Unknown)
    }

    pub fn may_stand_for(&self, other: &Self) -> bool {
        self == other || (self.may_be_number() && other.may_be_number())
    }
}

pub struct Variable<'t> {
    /// Where it is declared, or first set.
    pub name: Node<'t>,
    pub sort: Sort,
    scope: Range<usize>,
}

pub struct Variables<'t> {
    tree: &'t Tree,
    all: Vec<Variable<'t>>,
    /// For each name that is indexed, iterated or followed by a dot, how deeply.
    depths: BTreeMap<&'t str, usize>,
    /// The fields of the program's own structures and classes.
    fields: BTreeMap<&'t str, Sort>,
}

impl<'t> Variables<'t> {
    pub fn of(tree: &'t Tree) -> Self {
        let names = || tree.nodes().filter(|node| node.kind() == "identifier" && !node.is_off_limits());
        let mut variables = Self { tree, all: Vec::new(), depths: BTreeMap::new(), fields: BTreeMap::new() };
        for declaration in tree.nodes().filter(|node| node.kind() == "field_declaration") {
            let declarators = declaration.children().filter(|node| node.field() == "declarator");
            for name in declarators.filter_map(Node::declared_name) {
                variables.fields.insert(name.text(), variables.declared_sort(name));
            }
        }
        for name in names().filter(|&name| is_used_as_container(name)) {
            variables.depths.insert(name.text(), 1);
        }
        for name in names() {
            let scope = if tree.is_script() { script_scope(name) } else { declared_scope(name) };
            let Some(scope) = scope else { continue };
            if !variables.all.iter().any(|known| known.name.text() == name.text() && known.scope == scope) {
                let sort = variables.declared_sort(name);
                variables.all.push(Variable { name, sort, scope });
            }
        }
        variables
    }

    pub fn all(&self) -> &[Variable<'t>] {
        &self.all
    }

    /// The variable that `name` would mean at `place`.
    pub fn find(&self, name: &str, place: Node) -> Option<&Variable<'t>> {
        let named = self.all.iter().filter(|variable| variable.name.text() == name);
        named
            .filter(|variable| variable.scope.contains(&place.start()))
            .min_by_key(|variable| variable.scope.len())
    }

    /// The variable that this node reads or sets.
    pub fn used(&self, node: Node) -> Option<&Variable<'t>> {
        // The grammar takes `vector<int> a(n)` for a function whose parameter has the type `n`.
        let is_misread = node.kind() == "type_identifier"
            && node.parent().is_some_and(|parent| parent.text() == node.text());
        let is_use =
            is_misread || (node.kind() == "identifier" && !node.is_label() && node.field() != "function");
        is_use.then(|| self.find(node.text(), node))?
    }

    /// Whether it is set and then forgotten, which is a sign that another was written in its place.
    pub fn is_never_read(&self, variable: &Variable) -> bool {
        let mut uses =
            self.tree.nodes().filter(|&node| node != variable.name && node.text() == variable.name.text());
        !uses.any(|node| !node.is_target() && self.used(node).is_some_and(|used| used.name == variable.name))
    }

    /// Those that could be read at `place`.
    pub fn visible(&self, place: Node<'t>) -> impl Iterator<Item = &Variable<'t>> {
        self.all.iter().filter(move |variable| {
            let name = variable.name;
            let is_set = name.end() <= place.start()
                || name.function() != place.function()
                || name.ancestors().any(|node| is_comprehension(node) && node.contains(place));
            is_set
                && name.text() != "_"
                && self.find(name.text(), place).is_some_and(|found| found.name == name)
        })
    }

    pub fn sort(&self, node: Node) -> Sort {
        let node = node.unbracketed();
        if let Some(variable) = self.used(node) {
            return variable.sort.clone();
        }
        if let Some((base, index)) = node.subscript() {
            return if index.kind() == "slice" { self.sort(base) } else { self.sort(base).indexed() };
        }
        if let Some((_, field)) = node.member() {
            return self.field_sort(field.text());
        }
        if node.is_comparison() || node.is_logical() || node.negated().is_some() {
            return Sort::of(Element::Truth);
        }
        if let Some(parts) = node.binary().filter(|_| !node.is_stream()) {
            let (left, right) = (self.sort(parts.left), self.sort(parts.right));
            return match left.element {
                Element::Character if left.depth == 0 => Sort::of(Element::Integer),
                _ if left.may_be_number() && right.element != Element::Character => right,
                _ => left,
            };
        }
        let container = Sort::of(Element::Unknown).deeper(1);
        match node.kind() {
            _ if node.integer().is_some() => Sort::of(Element::Integer),
            _ if node.is_number() => Sort::of(Element::Real),
            "true" | "false" => Sort::of(Element::Truth),
            "char_literal" | "character_literal" => Sort::of(Element::Character),
            "string_literal" => named_sort("String", self.tree),
            "list" | "dictionary" | "set" | "tuple" | "array" | "object" | "new_expression" => container,
            _ if is_comprehension(node) => container,
            "array_creation_expression"
            | "object_creation_expression"
            | "initializer_list"
            | "array_initializer" => Sort::of(Element::Named(node.kind().to_owned())),
            _ if node.call().is_some() => self.returned_sort(node),
            _ if node.is_stream() || node.is_function() => Sort::of(Element::Named(node.kind().to_owned())),
            _ => Sort::of(Element::Unknown),
        }
    }

    /// Whether it is a string that `+` adds to, in C++ or Java.
    pub fn is_text(&self, node: Node) -> bool {
        let has_strings = match self.tree.language {
            LanguageId::Cpp => self.tree.text.contains("string "),
            language => language == LanguageId::Java,
        };
        has_strings && self.sort(node) == named_sort("String", self.tree)
    }

    pub fn field_sort(&self, name: &str) -> Sort {
        let is_foreign = !self.tree.is_script() && !["first", "second", "length"].contains(&name);
        let unknown = Sort::of(if is_foreign { Element::Named(name.to_owned()) } else { Element::Unknown });
        self.fields.get(name).cloned().unwrap_or(unknown)
    }

    fn returned_sort(&self, call: Node) -> Sort {
        match call.callee() {
            "size" | "length" | "len" | "strlen" | "abs" | "min" | "max" | "int" | "ord" | "sum"
            | "count" | "index" | "indexOf" | "nextInt" | "parseInt" | "Number" => Sort::of(Element::Integer),
            "list" | "set" | "dict" | "deque" | "sorted" | "split" | "map" | "range" | "zip"
            | "enumerate" => Sort::of(Element::Unknown).deeper(1),
            _ if self.tree.is_script() => Sort::of(Element::Unknown),
            "charAt" => Sort::of(Element::Character),
            callee => {
                let functions = self.tree.nodes().filter(|node| node.is_function());
                let mut own =
                    functions.filter(|node| node.function_name().is_some_and(|name| name.text() == callee));
                named_sort(own.find_map(|node| node.child("type")).map_or(callee, Node::text), self.tree)
            }
        }
    }

    fn declared_sort(&self, name: Node) -> Sort {
        let declaration = declaration_of(name).filter(|_| !self.tree.is_script());
        let written = declaration.and_then(|node| node.child("type")).map(Node::text);
        if let (Some(declaration), Some(written)) =
            (declaration, written.filter(|word| !["auto", "var"].contains(word)))
        {
            let levels =
                name.ancestors().take_while(|&node| node != declaration).map(|node| match node.kind() {
                    "array_declarator" | "pointer_declarator" => 1,
                    _ => node.child("dimensions").map_or(0, |brackets| brackets.text().matches('[').count()),
                });
            return named_sort(written, self.tree).deeper(levels.sum());
        }
        let binding = name.ancestors().take(2).find_map(Node::binding).filter(|&(target, _)| target == name);
        let sort = binding.map_or(Sort::of(Element::Unknown), |(_, value)| self.sort(value));
        match self.depths.get(name.text()) {
            Some(&depth) if sort.depth == 0 => Sort { element: Element::Unknown, depth },
            _ => sort,
        }
    }
}

/// The sort of a type as it is written in C, C++ or Java.
fn named_sort(written: &str, tree: &Tree) -> Sort {
    let written = written.trim().trim_start_matches("std::");
    if let Some(element) = written.strip_suffix("[]") {
        return named_sort(element, tree).deeper(1);
    }
    if let Some(element) = written.strip_prefix("vector<").and_then(|rest| rest.strip_suffix('>')) {
        return named_sort(element, tree).deeper(1);
    }
    let is_map = ["map<", "unordered_map<"].iter().any(|name| written.starts_with(name));
    if let Some(inside) = written.strip_suffix('>').filter(|_| is_map) {
        let is_outermost = |at: usize| inside[at..].matches('<').count() == inside[at..].matches('>').count();
        let comma = inside.rmatch_indices(',').map(|(at, _)| at).find(|&at| is_outermost(at));
        return named_sort(&inside[comma.map_or(inside.len(), |at| at + 1)..], tree).deeper(1);
    }
    Sort::of(match written.rsplit(' ').next().unwrap_or(written) {
        "string" | "String" if tree.is_native() => return Sort::of(Element::Character).deeper(1),
        "int" | "long" | "short" | "unsigned" | "byte" | "ll" | "size_t" | "int64_t" => Element::Integer,
        "double" | "float" => Element::Real,
        "char" => Element::Character,
        "bool" | "boolean" => Element::Truth,
        _ => Element::Named(written.replace(' ', "")),
    })
}

fn is_comprehension(node: Node) -> bool {
    node.kind().ends_with("_comprehension") || node.kind() == "generator_expression"
}

fn is_used_as_container(name: Node) -> bool {
    let is_iterated = name.field() == "right" && name.parent_kind().starts_with("for_");
    let is_measured = name.ancestors().nth(1).is_some_and(|call| call.callee() == "len");
    (name.is_base() && name.field() != "function") || is_iterated || is_measured
}

/// The declaration, parameter or loop that gives `name` its type.
pub fn declaration_of(name: Node) -> Option<Node> {
    let mut node = name;
    loop {
        let parent = node.parent()?;
        let declares = matches!(node.field(), "declarator" | "name" | "")
            && (parent.kind().ends_with("_declarator") || !node.field().is_empty());
        if !declares || parent.is_function() {
            return None;
        } else if parent.child("type").is_some() {
            return Some(parent);
        } else if !parent.kind().ends_with("_declarator") {
            return None;
        }
        node = parent;
    }
}

fn declared_scope(name: Node) -> Option<Range<usize>> {
    if name.parent_kind() == "preproc_def" {
        let is_number = name.next()?.text().trim().parse::<f64>().is_ok();
        return is_number.then(|| name.end()..name.tree.text.len());
    }
    let declaration = declaration_of(name)?;
    if name.parent_kind() == "function_declarator" && name.function().is_none() {
        return None;
    }
    if declaration.is_loop() {
        return Some(declaration.body()?.range());
    }
    if declaration.kind().contains("parameter") {
        let owner =
            declaration.ancestors().find(|node| node.child("body").is_some() || node.is_declaration())?;
        return Some(owner.child("body")?.range());
    }
    let around = declaration.parent()?;
    let declarator =
        [name].into_iter().chain(name.ancestors()).find(|node| node.parent() == Some(declaration))?;
    Some(if around.kind() == "class_body" { around.range() } else { declarator.end()..around.end() })
}

fn script_scope(name: Node) -> Option<Range<usize>> {
    let (parent, whole) = (name.parent()?, 0..name.tree.text.len());
    let is_parameter = name.ancestors().take(2).any(|node| node.kind().ends_with("parameters"))
        && !matches!(name.field(), "value" | "right");
    if is_parameter || name.field() == "parameter" {
        return Some(name.function()?.range());
    }
    if !name.tree.is_python() {
        let is_declared = (parent.kind() == "variable_declarator" && name.field() == "name")
            || (name.is_target() && (parent.kind() == "array_pattern" || parent.is_loop()));
        let around = name.ancestors().find(|node| node.is_block() || node.is_loop())?;
        return is_declared.then(|| around.range());
    }
    if !name.is_target() || parent.kind() == "augmented_assignment" {
        return None;
    }
    if let Some(comprehension) = name.ancestors().find(|&node| is_comprehension(node)) {
        return Some(comprehension.range());
    }
    let is_shared = |function: &Node| {
        let mut shared = function
            .subtree()
            .filter(|node| matches!(node.parent_kind(), "global_statement" | "nonlocal_statement"));
        shared.any(|node| node.text() == name.text())
    };
    Some(name.function().filter(|function| !is_shared(function)).map_or(whole, Node::range))
}
