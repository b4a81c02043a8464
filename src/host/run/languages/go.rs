//! Go, outside any module.

use std::env::consts::EXE_SUFFIX;

use crate::host::run::toolchain::{Toolchain, ask_paths, candidates, under};
use crate::host::run::workspace::{BINARY, BuildFailure, Launch, Recipe, Workspace};

pub static RECIPE: Recipe = Recipe {
    packages: "golang-go",
    locate,
    build,
    trivial: "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Print(n + 1) }",
};

/// Go lets a stack grow to a gigabyte, so an endless recursion would look like a lack of memory.
const STACK_LIMIT: &str = "package main
import dedale_debug \"runtime/debug\"
func init() { dedale_debug.SetMaxStack(200 << 20) }";

fn locate() -> Option<Toolchain> {
    candidates(&["go"]).find_map(|shim| {
        let root = ask_paths(&shim, &["env", "GOROOT"])?.pop()?;
        let installation = under(&root, &["bin", "lib", "pkg", "src", "go.env", "VERSION"]);
        let compiler =
            Some(root.join(format!("bin/go{EXE_SUFFIX}"))).filter(|real| real.is_file()).unwrap_or(shim);
        Some(Toolchain { compiler, installation, ..Toolchain::default() })
    })
}

fn build(workspace: &mut Workspace) -> Result<Launch, BuildFailure> {
    workspace.save_source("main.go", &workspace.source.text)?;
    workspace.save("stack.go", STACK_LIMIT)?;
    // Nothing may be downloaded, and the user's settings are not a judge's.
    for (name, value) in [("GO111MODULE", "off"), ("GOTOOLCHAIN", "local"), ("GOENV", "off"), ("GOFLAGS", "")]
    {
        workspace.set_variable(name, value);
    }
    if workspace.is_confined() || (cfg!(unix) && std::env::var_os("HOME").is_none()) {
        workspace.set_variable("GOCACHE", workspace.folder.join("cache"));
    }
    workspace.compile(words![
        &workspace.toolchain.compiler,
        "build",
        "-ldflags=-s -w",
        "-o",
        BINARY,
        "main.go",
        "stack.go"
    ])?;
    Ok(Launch::cold(words![workspace.binary()]))
}
