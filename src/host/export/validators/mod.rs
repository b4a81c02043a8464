//! The input validator, and the output validator of a puzzle that has a checker.
//!
//! Each is a flat folder with `build` and `run` scripts, the one form that both problemtools and DOMjudge take
//! for a program of several files. A third script, `start`, starts the puzzle's own program.

#[cfg(all(test, unix))]
mod tests;

use serde_json::{Value, json};

use super::Package;
use super::source::Source;
use crate::engine::error::{Error, Result};
use crate::engine::language::LanguageId;
use crate::engine::model::general::GeneralModel;
use crate::engine::puzzle::{ExportFiles, SourceFile, Spec, shell_word};
use crate::solvers::input::{Field, Format, Meaning, Symbol};
use crate::text::Text;

const INPUT: &str = "input_validators/validator";
const OUTPUT: &str = "output_validators/checker";

pub fn add(package: &mut Package, spec: &Spec, files: &ExportFiles) -> Result<()> {
    let general = spec.format.as_ref().and_then(|format| GeneralModel::new(&format.text).ok());
    let format = match (general, &files.map_format) {
        (Some(general), _) => {
            add_wrapper(package, INPUT, include_str!("../scripts/validate_general.py"));
            package.add(format!("{INPUT}/columns.py"), include_str!("../scripts/columns.py"));
            package.add(format!("{INPUT}/layout.py"), include_str!("../scripts/layout.py"));
            general.described()
        }
        (None, map) => {
            add_wrapper(package, INPUT, include_str!("../scripts/validate_map.py"));
            described(map.as_ref().expect("a puzzle that can be exported has one format or the other"))
        }
    };
    package.add(format!("{INPUT}/validation.py"), include_str!("../scripts/validation.py"));
    package.add(format!("{INPUT}/format.json"), format!("{format:#}\n"));
    match &files.validator {
        Some(validator) => add_program(package, INPUT, validator)?,
        None => package.add(format!("{INPUT}/build"), "#!/bin/sh\n"),
    }
    if let Some(checker) = &files.checker {
        add_wrapper(package, OUTPUT, include_str!("../scripts/check.py"));
        add_program(package, OUTPUT, checker)?;
    }
    Ok(())
}

/// `main` speaks the judge's protocol.
fn add_wrapper(package: &mut Package, folder: &str, main: &str) {
    package.add(format!("{folder}/run"), include_str!("../scripts/run.sh"));
    package.add(format!("{folder}/main.py"), main);
    package.add(format!("{folder}/ruling.py"), include_str!("../scripts/ruling.py"));
}

fn add_program(package: &mut Package, folder: &str, file: &SourceFile) -> Result<()> {
    let source = Source::new(file).ok_or_else(|| cannot_build(&file.name))?;
    let (stem, class) =
        (source.outer_class().unwrap_or("program"), source.class.as_deref().unwrap_or_default());
    // Node takes a `.js` for a module if it finds a package.json above it that says so.
    let name = format!("{stem}.{}", if source.extension == "js" { "cjs" } else { source.extension });
    let (build, start) = commands(source.language).ok_or_else(|| cannot_build(&file.name))?;
    let script = |command: &str| {
        let command = command.replace("{source}", &shell_word(&name)).replace("{class}", &shell_word(class));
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
fn commands(language: LanguageId) -> Option<(Option<&'static str>, &'static str)> {
    use LanguageId::*;
    const BINARY: &str = r#""$here/program""#;
    Some(match language {
        C => (
            Some(r#"gcc -std=gnu17 -O2 -DONLINE_JUDGE -pthread -o "$here/program" "$here"/{source} -lm"#),
            BINARY,
        ),
        Cpp => (
            Some(r#"g++ -std=gnu++2a -O2 -DONLINE_JUDGE -pthread -o "$here/program" "$here"/{source}"#),
            BINARY,
        ),
        Rust => (Some(r#"rustc --edition=2021 -O -o "$here/program" "$here"/{source}"#), BINARY),
        Go => (
            Some(r#"cd "$here" && GOCACHE="$PWD/.cache" go build -o program {source} && rm -rf .cache"#),
            BINARY,
        ),
        OCaml => (
            Some(r#"cd "$here" && ocamlopt -w -a -I +str -I +unix -o program str.cmxa unix.cmxa {source}"#),
            BINARY,
        ),
        Java => (
            Some(r#"javac -encoding UTF-8 -d "$here" "$here"/{source}"#),
            r#"java -XX:+UseSerialGC -Xss256m -Dfile.encoding=UTF-8 -cp "$here" {class}"#,
        ),
        CSharp => (
            Some(
                r#"mcs -optimize+ -codepage:utf8 -r:System.Numerics -out:"$here/program.exe" "$here"/{source}"#,
            ),
            r#"mono "$here/program.exe""#,
        ),
        Python => (None, r#""$(command -v python3 || command -v pypy3)" -X utf8 "$here"/{source}"#),
        JavaScript => {
            (None, r#""$(command -v node || command -v nodejs)" --stack-size=7000 "$here"/{source}"#)
        }
        Php => (None, r#"php -d memory_limit=-1 "$here"/{source}"#),
        Ruby => (None, r#"ruby -EUTF-8 "$here"/{source}"#),
        TypeScript => return None,
    })
}

fn cannot_build(name: &str) -> Error {
    Error::fault(text!("a judge could not build {name}", "un juge ne pourrait pas compiler {name}"))
        .with_help(Text::new(
            "write it in C, C++, Python, JavaScript, Java or Rust",
            "écrivez-le en C, C++, Python, JavaScript, Java ou Rust",
        ))
}

/// What `validate_map.py` reads.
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
