//! The input validator, and the output validator of a puzzle that has a checker.
//!
//! Each is a flat folder with `build` and `run` scripts, the one form that both problemtools and DOMjudge take
//! for a program of several files. A third script, `start`, starts the puzzle's own program.

use serde_json::{Value, json};

use super::Package;
use super::source::Source;
use crate::engine::error::{Error, Result};
use crate::engine::puzzle::{ExportFiles, SourceFile, shell_word};
use crate::solvers::input::{Field, Format, Meaning, Symbol};
use crate::text::Text;

const INPUT: &str = "input_validators/validator";
const OUTPUT: &str = "output_validators/checker";

pub fn add(package: &mut Package, kit: &ExportFiles) -> Result<()> {
    add_wrapper(package, INPUT, include_str!("scripts/validate.py"));
    if let Some(format) = &kit.map_format {
        package.add(format!("{INPUT}/format.json"), format!("{:#}\n", described(format)));
    }
    match &kit.validator {
        Some(validator) => add_program(package, INPUT, validator)?,
        None => package.add(format!("{INPUT}/build"), "#!/bin/sh\n"),
    }
    if let Some(checker) = &kit.checker {
        add_wrapper(package, OUTPUT, include_str!("scripts/check.py"));
        add_program(package, OUTPUT, checker)?;
    }
    Ok(())
}

/// `main` speaks the judge's protocol.
fn add_wrapper(package: &mut Package, folder: &str, main: &str) {
    package.add(format!("{folder}/run"), include_str!("scripts/run.sh"));
    package.add(format!("{folder}/main.py"), main);
    package.add(format!("{folder}/ruling.py"), include_str!("scripts/ruling.py"));
}

fn add_program(package: &mut Package, folder: &str, file: &SourceFile) -> Result<()> {
    let source = Source::new(file).ok_or_else(|| not_a_source(&file.name))?;
    let stem = source.class.as_deref().unwrap_or("program");
    // Node takes a `.js` for a module if it finds a package.json above it that says so.
    let name = format!("{stem}.{}", if source.extension == "js" { "cjs" } else { source.extension });
    let (build, start) = commands(source.extension);
    let script = |command: &str| {
        let command = command.replace("{source}", &shell_word(&name)).replace("{class}", &shell_word(stem));
        format!("#!/bin/sh\nhere=$(dirname \"$0\")\n{command}\n")
    };
    package.add(format!("{folder}/build"), build.map_or("#!/bin/sh\n".into(), script));
    package.add(
        format!("{folder}/start"),
        script(&format!("ulimit -s 262144 2> /dev/null\nexec {start} \"$@\"")),
    );
    package.add(format!("{folder}/{name}"), source.text);
    Ok(())
}

/// The shell commands that build a source, if it needs it, and that start it.
fn commands(extension: &str) -> (Option<&'static str>, &'static str) {
    const BINARY: &str = r#""$here/program""#;
    match extension {
        "c" => (
            Some(r#"gcc -std=gnu17 -O2 -DONLINE_JUDGE -pthread -o "$here/program" "$here"/{source} -lm"#),
            BINARY,
        ),
        "cpp" => (
            Some(r#"g++ -std=gnu++2a -O2 -DONLINE_JUDGE -pthread -o "$here/program" "$here"/{source}"#),
            BINARY,
        ),
        "rs" => (Some(r#"rustc --edition=2021 -O -o "$here/program" "$here"/{source}"#), BINARY),
        "java" => (
            Some(r#"javac -encoding UTF-8 -d "$here" "$here"/{source}"#),
            r#"java -XX:+UseSerialGC -Xss256m -Dfile.encoding=UTF-8 -cp "$here" {class}"#,
        ),
        "py" => (None, r#""$(command -v python3 || command -v pypy3)" -X utf8 "$here"/{source}"#),
        _ => (None, r#""$(command -v node || command -v nodejs)" --stack-size=7000 "$here"/{source}"#),
    }
}

fn not_a_source(name: &str) -> Error {
    Error::fault(text!(
        "{name} is not a source file, so a judge could not build it",
        "{name} n'est pas un fichier source : un juge ne pourrait pas le compiler"
    ))
    .with_help(Text::new(
        "write it in C, C++, Python, JavaScript, Java or Rust",
        "écrivez-le en C, C++, Python, JavaScript, Java ou Rust",
    ))
}

/// What `validate.py` reads.
fn described(format: &Format) -> Value {
    let field = |field: &Field| {
        // How many of each the map has for one unit of this number.
        let (columns, lines) = match field.meaning {
            Meaning::Width => (1, 0),
            Meaning::Height { .. } => (0, 1),
            Meaning::Side { squares } => (1, squares),
            Meaning::Value => (0, 0),
        };
        json!({
            "name": field.name,
            "least": field.legal.start().max(field.readable.start()),
            "most": field.legal.end().min(field.readable.end()),
            "even": field.must_be_even,
            "columns": columns,
            "lines": lines,
        })
    };
    let symbol = |symbol: &Symbol| {
        json!({
            "characters": String::from_utf8_lossy(&symbol.characters),
            "least": symbol.legal.start().max(symbol.readable.start()),
            "most": Some(symbol.legal.end().min(symbol.readable.end())).filter(|&&most| most != usize::MAX),
        })
    };
    let other_lines = format.fields().find_map(|field| match field.meaning {
        Meaning::Height { other_lines } => Some(other_lines),
        _ => None,
    });
    let other_lines = other_lines.unwrap_or(0);
    json!({
        "header": format.header.iter().map(|line| line.iter().map(field).collect()).collect::<Vec<Value>>(),
        "lines_above": other_lines.div_ceil(2),
        "symbols": format.symbols.iter().map(symbol).collect::<Value>(),
        "lines_below": other_lines / 2,
        "last_line": format.last_line.as_ref().map(|line| &line.choices),
    })
}
