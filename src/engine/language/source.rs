//! What a source says of itself, in ways that bear on running it.

/// Blanks a Python or Ruby `# coding: latin-1` line, which is no longer true once the source is UTF-8.
pub fn without_coding_line(source: &str) -> String {
    let declares = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let lines = source.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}

/// Blanks the lines such as `#load "str.cma";;`, which only OCaml's top level understands.
pub fn without_directives(source: &str) -> String {
    let is_directive =
        |line: &str| ["#load ", "#require ", "#directory ", "#!"].iter().any(|it| line.starts_with(it));
    source.split_inclusive('\n').map(|line| if is_directive(line) { "\n" } else { line }).collect()
}

/// Whether JavaScript is an ES module, which Node must be told through the file's name.
pub fn is_es_module(source: &str) -> bool {
    let starts = ["import ", "import{", "import*", "export "];
    source.lines().any(|line| starts.iter().any(|start| line.starts_with(start)))
}

/// The `<headers>` that C or C++ includes before it says anything else.
pub fn opening_includes(mut source: &str) -> Vec<&str> {
    let mut headers = Vec::new();
    while let Some((header, rest)) = after_comments(source).and_then(split_include) {
        headers.push(header);
        source = rest;
    }
    headers
}

fn split_include(source: &str) -> Option<(&str, &str)> {
    let directive = source.strip_prefix('#')?.trim_start_matches(' ').strip_prefix("include")?;
    directive.trim_start_matches(' ').strip_prefix('<')?.split_once('>')
}

/// `None` at a comment that does not end where it seems to.
fn after_comments(mut source: &str) -> Option<&str> {
    loop {
        source = source.trim_start();
        if source.starts_with("//") {
            source = source.split_once('\n').filter(|(line, _)| !line.trim_end().ends_with('\\'))?.1;
        } else if let Some(comment) = source.strip_prefix("/*") {
            source = comment.split_once("*/")?.1;
        } else {
            return Some(source);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opening_includes_stop_at_whatever_could_change_their_meaning() {
        for (source, expected) in [
            (
                "/* a\n*/ // b\n#include<set> // c\n# include <map>\nint x;\n#include <list>",
                &["set", "map"][..],
            ),
            ("#include <set>\n#define NDEBUG\n#include <cassert>", &["set"]),
            ("#define _GLIBCXX_DEBUG\n#include <vector>", &[]),
            ("// continued \\\n#include <vector>", &[]),
            ("#include \"mine.h\"\n#include <vector>", &[]),
        ] {
            assert_eq!(opening_includes(source), expected, "{source}");
        }
    }
}
