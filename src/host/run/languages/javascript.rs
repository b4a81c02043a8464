//! JavaScript under Node, and TypeScript once esbuild has removed its types.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::engine::language::source::is_es_module;
use crate::engine::language::{CODINGAME_JS, extension};
use crate::host::run::toolchain::{Toolchain, ask, candidates, with_libraries};
use crate::host::run::worker::{Server, ServerKind};
use crate::host::run::workspace::{BuildFailure, Launch, Recipe, Workspace};
use crate::host::run::{MIB, ulimits};

pub static JAVASCRIPT: Recipe = Recipe {
    packages: "nodejs",
    site: "https://nodejs.org",
    locate: locate_node,
    build: build_javascript,
    trivial: "print(+readline() + 1)",
};

pub static TYPESCRIPT: Recipe = Recipe {
    packages: "nodejs esbuild",
    site: "https://nodejs.org, https://esbuild.github.io",
    locate: locate_esbuild,
    build: build_typescript,
    trivial: "const n: number = +readline(); console.log(n + 1)",
};

fn locate_node() -> Option<Toolchain> {
    candidates(&["node", "nodejs"]).find_map(|shim| {
        let answer = ask(&shim, &["-p", "process.versions.node + ' ' + process.execPath"])?;
        let (version, runtime) = answer.split_once(' ')?;
        let runtime = PathBuf::from(runtime);
        // Node must notice that the stack is full before the system does. Windows fixes its size.
        let stack = if cfg!(target_os = "linux") { ulimits::stack() } else { 8 * MIB };
        let usable = stack - (stack / 8).min(4 * MIB);
        Some(Toolchain {
            build_flags: vec![format!("--target=node{version}")],
            run_flags: cfg!(unix).then(|| format!("--stack-size={}", usable >> 10)).into_iter().collect(),
            installation: with_libraries(&runtime),
            compiler: runtime.clone(),
            runtime,
            ..Toolchain::default()
        })
    })
}

fn locate_esbuild() -> Option<Toolchain> {
    let compiler = candidates(&["esbuild"]).next()?;
    let mut node = locate_node()?;
    node.installation.push(compiler.clone());
    Some(Toolchain { compiler, ..node })
}

fn build_javascript(workspace: &mut Workspace) -> Result<Launch, BuildFailure> {
    let source = workspace.source;
    let is_module = extension(&source.name) == "mjs" || is_es_module(&source.text);
    let script = workspace.save_source(if is_module { "main.mjs" } else { "main.cjs" }, &source.text)?;
    let launch = launch(workspace, &script, &[])?;
    workspace.compile(words![&workspace.toolchain.compiler, "--check", script])?;
    Ok(if is_module { Launch::cold(launch.command) } else { launch })
}

fn build_typescript(workspace: &mut Workspace) -> Result<Launch, BuildFailure> {
    workspace.save_source("main.ts", &workspace.source.text)?;
    let mut command = words![&workspace.toolchain.compiler, "main.ts", "--outfile=main.cjs", "--format=cjs"];
    command.extend(words!["--platform=node", "--sourcemap=inline", "--log-level=error", "--color=false"]);
    command.extend(workspace.toolchain.build_flags.iter().map(OsString::from));
    workspace.compile(command)?;
    launch(workspace, &workspace.folder.join("main.cjs"), &["--enable-source-maps"])
}

fn launch(workspace: &mut Workspace, script: &Path, flags: &[&str]) -> Result<Launch, BuildFailure> {
    // An empty name spares Node a file that a confined program may not read.
    workspace.set_variable("OPENSSL_CONF", "");
    let globals = workspace.save("codingame.cjs", CODINGAME_JS)?;
    let server = workspace.save("server.cjs", include_str!("../support/shared_server.js"))?;
    let mut node = words![&workspace.toolchain.runtime, "--max-old-space-size={memory}"];
    node.extend(workspace.toolchain.run_flags.iter().map(OsString::from));
    let server =
        Server { kind: ServerKind::Shared, command: [node.clone(), words![server, script]].concat() };
    node.extend(flags.iter().map(OsString::from).chain(words!["--require", globals, script]));
    Ok(Launch { server: Some(server), ..Launch::cold(node) })
}
