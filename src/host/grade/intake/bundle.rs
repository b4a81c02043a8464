//! A program of several files as one source, since a confined compiler sees nothing but that.
//!
//! In C and C++, each header takes the place of its first `#include`, and the sources that share a header
//! follow. In Python, a loader holds the text of every module. Messages keep the student's names and lines.

use std::fmt::Write;

use super::source::{File, Source};

const LOADER: &str = include_str!("loader.py");

/// Whether `file` is there to serve another of `files`, rather than to be run.
pub fn is_a_part(file: &File, files: &[File]) -> bool {
    let mut others = files.iter().filter(|other| other.path != file.path);
    match file.language() {
        Some("C" | "C++") => !defines_main(&file.text),
        Some("Python") => others.any(|other| {
            other.language() == file.language()
                && module_name(file, other).is_some_and(|module| imports(&other.text, &module))
        }),
        _ => false,
    }
}

/// `main`, with what it needs of `files`.
pub fn of(main: &File, files: &[File]) -> Source {
    let bundle = match main.language() {
        Some("C" | "C++") => with_headers(main, files),
        Some("Python") => with_modules(main, files),
        _ => None,
    };
    bundle.unwrap_or_else(|| Source { path: main.path.clone(), bytes: main.bytes.clone(), parts: Vec::new() })
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn defines_main(text: &str) -> bool {
    let is_call = |line: &str, at: usize| {
        !line[..at].ends_with(is_in_word) && line[at + "main".len()..].trim_start().starts_with('(')
    };
    let mut code = text.lines().filter_map(|line| line.split("//").next());
    code.any(|line| line.match_indices("main").any(|(at, _)| is_call(line, at)))
}

fn with_headers(main: &File, files: &[File]) -> Option<Source> {
    let mut unit = Unit { files, pasted: Vec::new(), text: String::new() };
    unit.paste(main);
    if unit.pasted.len() == 1 {
        return None;
    }
    while let Some(next) = files.iter().find(|file| unit.wants(file)) {
        unit.paste(next);
    }
    Some(Source { path: main.path.clone(), bytes: unit.text.into(), parts: Vec::new() })
}

/// One translation unit in the making.
struct Unit<'a> {
    files: &'a [File],
    /// Names rather than paths, so that a second copy of the project adds nothing.
    pasted: Vec<&'a str>,
    text: String,
}

impl<'a> Unit<'a> {
    fn paste(&mut self, file: &'a File) {
        self.pasted.push(file.name());
        self.resume(file, 1);
        for (number, line) in (1..).zip(file.text.lines()) {
            match self.included(line, file) {
                Some(header) if !self.pasted.contains(&header.name()) => {
                    self.paste(header);
                    self.resume(file, number + 1);
                }
                Some(_) => self.text.push('\n'),
                None => self.text.extend([line, "\n"]),
            }
        }
    }

    /// A compiler quotes the lines of the file so named. The `…/` keeps it from finding the bundle instead.
    fn resume(&mut self, file: &File, line: usize) {
        let name = file.name().replace(|sign: char| sign.is_control() || matches!(sign, '"' | '\\'), "_");
        writeln!(self.text, "#line {line} \"…/{name}\"").ok();
    }

    /// The file of the submission that `line` includes: the one beside `from`, or else any of that name.
    fn included(&self, line: &str, from: &File) -> Option<&'a File> {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        let (path, _) = rest.trim_start().strip_prefix('"')?.split_once('"')?;
        let name = path.rsplit(['/', '\\']).next()?;
        // Windows and macOS forgive the wrong letter case.
        let named = self.files.iter().filter(|file| file.name().eq_ignore_ascii_case(name));
        named.min_by_key(|file| (file.path != format!("{}{path}", from.folder()), file.name() != name))
    }

    /// Whether `file` defines what a header of the program declares.
    fn wants(&self, file: &File) -> bool {
        matches!(file.language(), Some("C" | "C++"))
            && !self.pasted.contains(&file.name())
            && !defines_main(&file.text)
            && file
                .text
                .lines()
                .filter_map(|line| self.included(line, file))
                .any(|header| self.pasted.contains(&header.name()))
    }
}

/// What `script` would call `file` in an `import`.
fn module_name(file: &File, script: &File) -> Option<String> {
    Some(file.path.strip_prefix(script.folder())?.strip_suffix(".py")?.replace('/', "."))
}

fn imports(text: &str, module: &str) -> bool {
    let mut statements =
        text.lines().filter_map(|line| line.split('#').next()).flat_map(|line| line.split(';'));
    statements.any(|statement| {
        let words: Vec<_> = statement
            .split(|sign| !is_in_word(sign) && sign != '.')
            .filter(|word| !word.is_empty())
            .collect();
        match words[..] {
            ["import", ref modules @ ..] => modules.contains(&module),
            ["from", package, "import", ref names @ ..] => {
                let package = package.trim_start_matches('.');
                let within = if package.is_empty() {
                    Some(module)
                } else {
                    module.strip_prefix(package).and_then(|rest| rest.strip_prefix('.'))
                };
                package == module || within.is_some_and(|name| names.contains(&name))
            }
            _ => false,
        }
    })
}

fn with_modules(main: &File, files: &[File]) -> Option<Source> {
    let is_module =
        |file: &&File| file.path != main.path && file.language() == main.language() && is_a_part(file, files);
    let mut modules: Vec<_> =
        files.iter().filter(is_module).filter_map(|file| Some((module_name(file, main)?, file))).collect();
    if modules.is_empty() {
        return None;
    }
    modules.insert(0, ("__main__".into(), main));
    // An object of strings in JSON is also a dictionary in Python.
    let table: serde_json::Value = modules
        .iter()
        .map(|(name, file)| (name.clone(), serde_json::json!([file.path, file.text])))
        .collect();
    let parts = modules.iter().map(|(_, file)| (file.path.clone(), file.text.clone())).collect();
    Some(Source { path: main.path.clone(), bytes: format!("{LOADER}\n\nrun({table})\n").into(), parts })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn main_is_told_from_its_lookalikes() {
        assert!(["int main() {", "signed\nmain (void)", "auto main()->int"].into_iter().all(defines_main));
        assert!(!["int domain(int);", "// int main() {", "int main_loop();"].into_iter().any(defines_main));
    }

    #[test]
    fn every_form_of_import_is_seen() {
        for (text, module) in [
            ("import sys, grid as g", "grid"),
            ("x = 1; from grid import *", "grid"),
            ("    from . import grid", "grid"),
            ("from tools import (bfs, grid)", "tools.grid"),
            ("import tools.grid", "tools.grid"),
        ] {
            assert!(imports(text, module), "{text}");
        }
        for text in ["import grids", "# import grid", "from maps import grid", "print('import grid')"] {
            assert!(!imports(text, "grid"), "{text}");
        }
    }
}
