//! What a source says of itself, in ways that bear on running it.

/// Blanks a Python `# coding: latin-1` line, which is no longer true once the source is UTF-8.
pub fn without_coding_line(source: &str) -> String {
    let declares = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let lines = source.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}

/// Whether JavaScript is an ES module, which Node must be told through the file's name.
pub fn is_es_module(source: &str) -> bool {
    let starts = ["import ", "import{", "import*", "export "];
    source.lines().any(|line| starts.iter().any(|start| line.starts_with(start)))
}
