//! OCaml, compiled to native code.

use super::native;
use crate::engine::language::source::without_directives;
use crate::host::run::STACK;
use crate::host::run::toolchain::{Toolchain, ask_paths, candidates, prefix, under};
use crate::host::run::workspace::{BINARY, BuildFailure, Launch, Recipe, Workspace};

pub static RECIPE: Recipe = Recipe {
    packages: "ocaml-nox",
    site: "https://ocaml.org/install",
    locate,
    build,
    trivial: "let () = print_int (read_int () + 1)",
};

fn locate() -> Option<Toolchain> {
    candidates(&["ocamlopt"]).find_map(|compiler| {
        let search_path = vec![ask_paths(&compiler, &["-where"])?.pop()?];
        let mut installation = search_path.clone();
        installation.extend(under(prefix(&compiler.canonicalize().ok()?), &["bin", "lib"]));
        installation.extend(native::locate_c().unwrap_or_default().installation);
        Some(Toolchain { compiler, installation, search_path, ..Toolchain::default() })
    })
}

fn build(workspace: &mut Workspace) -> Result<Launch, BuildFailure> {
    let Workspace { source, toolchain, .. } = *workspace;
    workspace.save_source("main.ml", &without_directives(&source.text))?;
    // With nothing exported, a table whose type is never fixed is accepted, as it is at the top level.
    workspace.save("main.mli", "")?;
    let mut command = words![&toolchain.compiler, "-g", "-w", "-a", "-o", BINARY];
    for (module, library) in [("Str", "str"), ("Unix", "unix")] {
        if source.text.contains(module) {
            command.extend(words!["-I", format!("+{library}"), format!("{library}.cmxa")]);
        }
    }
    command.extend(words!["main.mli", "main.ml"]);
    // A confined compiler would not inherit it.
    workspace.set_variable("OCAMLLIB", &toolchain.search_path[0]);
    workspace.compile(command)?;
    // A trace for an uncaught exception, and the size of OCaml 5's own stack, in words.
    workspace.set_variable("OCAMLRUNPARAM", format!("b,l={}", STACK / 8));
    Ok(Launch::cold(words![workspace.binary()]))
}
