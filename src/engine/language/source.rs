//! What a source says of itself, in ways that bear on running it.

use regex_lite::Regex;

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

/// The `<headers>` that C or C++ includes before anything that could change what they mean.
#[derive(Default)]
pub struct OpeningIncludes<'a> {
    pub headers: Vec<&'a str>,
    /// Whether one comes after a declaration, whose name it might take if it came first.
    pub follow_declarations: bool,
}

pub fn opening_includes(mut source: &str) -> OpeningIncludes<'_> {
    let declaration = Regex::new(PLAIN_DECLARATION).expect("the pattern is tested");
    let (mut includes, mut has_declared) = (OpeningIncludes::default(), false);
    while let Some(code) = after_comments(source) {
        if let Some((header, rest)) = split_include(code) {
            includes.headers.push(header);
            (includes.follow_declarations, source) = (has_declared, rest);
        } else if let Some(found) = declaration.find(code) {
            (has_declared, source) = (true, &code[found.end()..]);
        } else {
            break;
        }
    }
    includes
}

/// One that needs no header: `using namespace std;`, `typedef long long ll;` or `const int N = 1e5 + 1;`.
const PLAIN_DECLARATION: &str = concat!(
    r"^(using namespace std|((const|constexpr|static|typedef|unsigned|long|int|double|char|bool) +)+",
    r"\w+(\[\d+\])*( *=[-+.0-9e ]+)?) *;"
);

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
                "/* a\n*/ // b\n#include<set> // c\n# include <map>\nsize_t x;\n#include <list>",
                &["set", "map"][..],
            ),
            ("#include <set>\n#define NDEBUG\n#include <cassert>", &["set"]),
            ("#define _GLIBCXX_DEBUG\n#include <vector>", &[]),
            ("// continued \\\n#include <vector>", &[]),
            ("#include \"mine.h\"\n#include <vector>", &[]),
            ("int most = INT_MAX;\n#include <vector>", &[]),
            ("const int N = 1e5 + 1; typedef long long ll;\n#include <set>", &["set"]),
            ("#include <set>\nusing namespace std;\n#include <map>", &["set", "map"]),
        ] {
            assert_eq!(opening_includes(source).headers, expected, "{source}");
        }
    }
}
