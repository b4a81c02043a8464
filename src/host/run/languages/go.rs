//! Go, outside any module.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::{fs, io};

use crate::host::run::cache::Cache;
use crate::host::run::toolchain::{Toolchain, ask, ask_paths, candidates, under};
use crate::host::run::workspace::{BINARY, BuildFailure, Launch, Recipe, Workspace};

pub static RECIPE: Recipe = Recipe {
    packages: "golang-go",
    site: "https://go.dev/dl",
    locate,
    build,
    trivial: "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Print(n + 1) }",
};

/// Go lets a stack grow to a gigabyte, so an endless recursion would look like a lack of memory.
const STACK_LIMIT: &str = "package main
import dedale_debug \"runtime/debug\"
func init() { dedale_debug.SetMaxStack(200 << 20) }";

const USUAL_PACKAGES: &[&str] =
    &["bufio", "container/heap", "container/list", "fmt", "math", "os", "runtime/debug", "sort", "strings"];

fn locate() -> Option<Toolchain> {
    candidates(&["go"]).find_map(|shim| {
        let root = ask_paths(&shim, &["env", "GOROOT"])?.pop()?;
        let installation = under(&root, &["bin", "lib", "pkg", "src", "go.env", "VERSION"]);
        let compiler =
            Some(root.join(format!("bin/go{EXE_SUFFIX}"))).filter(|real| real.is_file()).unwrap_or(shim);
        let fingerprint = format!("{:?}", (&root, ask(&compiler, &["version"])));
        Some(Toolchain { compiler, installation, fingerprint, ..Toolchain::default() })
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
        give_own_cache(workspace);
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

/// Since Go 1.20, an empty cache means compiling the standard library. So it starts as a copy of one of ours.
fn give_own_cache(workspace: &mut Workspace) {
    let Workspace { toolchain, .. } = *workspace;
    let entry = Cache::open().and_then(|cache| {
        cache.find_or_make(&(&toolchain.fingerprint, USUAL_PACKAGES), |entry| {
            let mut command = words![&toolchain.compiler, "build"];
            command.extend(USUAL_PACKAGES.iter().map(Into::into));
            workspace.set_variable("GOCACHE", entry.join("go"));
            workspace.compile_ours(command, entry)
        })
    });
    let own = workspace.folder.join("cache");
    if entry.is_some_and(|entry| copy_folder(&entry.join("go"), &own).is_err()) {
        fs::remove_dir_all(&own).ok();
    }
    workspace.set_variable("GOCACHE", own);
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir(to)?;
    fs::read_dir(from)?.try_for_each(|child| {
        let child = child?;
        let (from, to) = (child.path(), to.join(child.file_name()));
        if child.file_type()?.is_dir() { copy_folder(&from, &to) } else { fs::copy(from, to).map(drop) }
    })
}
