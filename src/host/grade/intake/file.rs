//! One source of a submission, however it was handed in.

use std::cell::OnceCell;

use crate::engine::language::{Language, LanguageId};
use crate::engine::locate::{Node, Tree};
use crate::host::parser::TreeSitter;

/// Nobody writes a longer source by hand, and its tree would be a hundred times as large.
const LONGEST_PARSED: usize = 256 << 10;

/// From the likeliest to be the work itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    File,
    Renamed,
    Notebook,
    /// Typed into a page or a text file, so that its language is a guess.
    Pasted,
}

/// A source or a header.
pub struct File {
    /// As it was handed in, within the submission, with `/` between folders.
    pub handed_in_as: String,
    /// As its compiler and the other files know it: `sol.py` for `sol.py.txt`.
    pub path: String,
    pub text: String,
    pub origin: Origin,
    tree: OnceCell<Option<Tree>>,
}

impl File {
    pub fn new(handed_in_as: &str, path: String, text: String, origin: Origin) -> Self {
        Self { handed_in_as: handed_in_as.into(), path, text, origin, tree: OnceCell::new() }
    }

    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    /// With its final `/`, or empty.
    pub fn folder(&self) -> &str {
        &self.path[..self.path.len() - self.name().len()]
    }

    /// `None` for a header.
    pub fn language(&self) -> Option<&'static Language> {
        Language::of(self.name())
    }

    /// The grammar that reads it.
    pub fn language_id(&self) -> LanguageId {
        self.language().map_or(LanguageId::Cpp, |language| language.id)
    }

    pub fn root(&self) -> Option<Node<'_>> {
        let parse = || pollster::block_on(Tree::parse(&TreeSitter, self.language_id(), &self.text));
        let tree = self.tree.get_or_init(|| if self.text.len() <= LONGEST_PARSED { parse() } else { None });
        tree.as_ref().map(Tree::root)
    }

    /// Its syntax nodes of some kinds, in the order of the text.
    pub fn nodes(&self, kinds: &[&str]) -> Vec<Node<'_>> {
        let nodes = self.root().into_iter().flat_map(|root| root.tree.nodes());
        nodes.filter(|node| kinds.contains(&node.kind())).collect()
    }

    /// The path that `relative`, such as `../lib/grid.h`, leads to from its folder.
    pub fn beside(&self, relative: &str) -> String {
        let mut parts = Vec::new();
        for part in self.folder().split('/').chain(relative.split(['/', '\\'])) {
            match part {
                "" | "." => {}
                ".." => _ = parts.pop(),
                _ => parts.push(part),
            }
        }
        parts.join("/")
    }

    /// How many leading folders it shares with `other`.
    pub fn nearness(&self, other: &Self) -> usize {
        self.folder()
            .split('/')
            .zip(other.folder().split('/'))
            .take_while(|(own, other)| own == other)
            .count()
    }
}

impl PartialEq for File {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
