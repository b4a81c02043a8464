//! Syntax trees, in a form that any front end can hand in: tree-sitter's nodes, in one flat list.

use std::ops::Range;

use async_trait::async_trait;
use serde::Deserialize;

use crate::engine::language::LanguageId;

#[async_trait(?Send)]
pub trait Parser: Sync {
    /// Every node of `text`, named or not, each before its children. `None` without a grammar.
    async fn parse(&self, language: LanguageId, text: &str) -> Option<Vec<FlatNode>>;
}

#[derive(Clone, Debug, Deserialize)]
pub struct FlatNode {
    pub kind: String,
    /// Its role in its parent, such as `condition`.
    pub field: Option<String>,
    /// In bytes of UTF-8.
    pub start: usize,
    pub end: usize,
    /// An index into the list. The root has none.
    pub parent: Option<usize>,
    pub named: bool,
}

pub struct Tree {
    pub language: LanguageId,
    pub text: String,
    nodes: Vec<FlatNode>,
    children: Vec<Vec<usize>>,
    line_starts: Vec<usize>,
}

impl Tree {
    /// Trees are walked by recursion, and nothing written by hand nests deeper.
    const DEEPEST: usize = 200;

    /// `None` if there is no grammar, or the nodes do not make a tree of this text.
    pub async fn parse(parser: &dyn Parser, language: LanguageId, text: &str) -> Option<Self> {
        let nodes = parser.parse(language, text).await.filter(|nodes| !nodes.is_empty())?;
        let (mut children, mut depths) = (vec![Vec::new(); nodes.len()], vec![0; nodes.len()]);
        for (index, node) in nodes.iter().enumerate() {
            text.get(node.start..node.end)?;
            if let Some(parent) = node.parent {
                depths[index] = depths[..index].get(parent).filter(|&&depth| depth < Self::DEEPEST)? + 1;
                if !node.kind.ends_with("comment") && node.kind != "line_continuation" {
                    children[parent].push(index);
                }
            }
        }
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Some(Self { language, text: text.to_owned(), nodes, children, line_starts })
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, index: 0 }
    }

    /// In the order of the text.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.nodes.len()).map(|index| Node { tree: self, index })
    }

    pub fn node(&self, index: usize) -> Node<'_> {
        Node { tree: self, index }
    }

    /// Counted from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    pub fn line_start(&self, offset: usize) -> usize {
        self.line_starts[self.line_at(offset) - 1]
    }

    pub fn is_python(&self) -> bool {
        self.language == LanguageId::Python
    }

    pub fn is_native(&self) -> bool {
        matches!(self.language, LanguageId::C | LanguageId::Cpp)
    }

    pub fn is_script(&self) -> bool {
        matches!(self.language, LanguageId::Python | LanguageId::JavaScript)
    }
}

#[derive(Clone, Copy)]
pub struct Node<'t> {
    pub tree: &'t Tree,
    pub index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'t> Node<'t> {
    fn flat(self) -> &'t FlatNode {
        &self.tree.nodes[self.index]
    }

    pub fn kind(self) -> &'t str {
        &self.flat().kind
    }

    /// Its role in its parent, or nothing.
    pub fn field(self) -> &'t str {
        self.flat().field.as_deref().unwrap_or("")
    }

    pub fn start(self) -> usize {
        self.flat().start
    }

    pub fn end(self) -> usize {
        self.flat().end
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    pub fn text(self) -> &'t str {
        &self.tree.text[self.range()]
    }

    pub fn line(self) -> usize {
        self.tree.line_at(self.start())
    }

    pub fn parent(self) -> Option<Self> {
        self.flat().parent.map(|index| self.tree.node(index))
    }

    pub fn parent_kind(self) -> &'t str {
        self.parent().map_or("", Self::kind)
    }

    /// From the parent up to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// Its children, with keywords and punctuation but without comments.
    pub fn tokens(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.tree.children[self.index].iter().map(move |&index| self.tree.node(index))
    }

    /// Its named children.
    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.tokens().filter(|child| child.is_named())
    }

    pub fn is_named(self) -> bool {
        self.flat().named
    }

    pub fn child(self, field: &str) -> Option<Self> {
        self.tokens().find(|child| child.field() == field)
    }

    /// Itself and all the named nodes below it.
    pub fn subtree(self) -> impl Iterator<Item = Self> {
        let below = (self.index + 1..self.tree.nodes.len()).map(move |index| self.tree.node(index));
        let below = below.take_while(move |node| node.flat().parent >= Some(self.index));
        [self].into_iter().chain(below.filter(|node| node.is_named()))
    }

    pub fn contains(self, other: Self) -> bool {
        self.start() <= other.start() && other.end() <= self.end()
    }

    pub fn next(self) -> Option<Self> {
        self.parent()?.children().find(|sibling| sibling.index > self.index)
    }

    pub fn previous(self) -> Option<Self> {
        self.parent()?.children().rfind(|sibling| sibling.index < self.index)
    }

    /// What stands before it on its line.
    pub fn margin(self) -> &'t str {
        &self.tree.text[self.tree.line_start(self.start())..self.start()]
    }

    /// The blanks that open its line.
    pub fn indentation(self) -> &'t str {
        let margin = self.margin();
        &margin[..margin.len() - margin.trim_start().len()]
    }

    pub fn opens_its_line(self) -> bool {
        self.margin().trim().is_empty()
    }
}
