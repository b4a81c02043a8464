//! The engine's [`Parser`], on tree-sitter's grammars.

use async_trait::async_trait;

use crate::engine::language::LanguageId;
use crate::engine::locate::{FlatNode, Parser};

pub struct TreeSitter;

#[async_trait(?Send)]
impl Parser for TreeSitter {
    async fn parse(&self, language: LanguageId, text: &str) -> Option<Vec<FlatNode>> {
        let grammar = match language {
            LanguageId::C => tree_sitter_c::LANGUAGE,
            LanguageId::Cpp => tree_sitter_cpp::LANGUAGE,
            LanguageId::Python => tree_sitter_python::LANGUAGE,
            LanguageId::Java => tree_sitter_java::LANGUAGE,
            LanguageId::JavaScript => tree_sitter_javascript::LANGUAGE,
            _ => return None,
        };
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        Some(flatten(&parser.parse(text, None)?))
    }
}

fn flatten(tree: &tree_sitter::Tree) -> Vec<FlatNode> {
    let (mut cursor, mut nodes, mut parents) = (tree.walk(), Vec::new(), Vec::new());
    loop {
        let node = cursor.node();
        nodes.push(FlatNode {
            kind: node.kind().to_owned(),
            field: cursor.field_name().map(str::to_owned),
            start: node.start_byte(),
            end: node.end_byte(),
            parent: parents.last().copied(),
            named: node.is_named(),
        });
        if cursor.goto_first_child() {
            parents.push(nodes.len() - 1);
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return nodes;
            }
            parents.pop();
        }
    }
}
