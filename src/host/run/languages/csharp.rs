//! C#, with Mono.

use crate::host::run::toolchain::{Toolchain, candidates, prefix, under};
use crate::host::run::workspace::{BuildFailure, Launch, Recipe, Workspace};

pub static RECIPE: Recipe = Recipe {
    packages: "mono-mcs",
    locate,
    build,
    trivial: "class A { static void Main() { System.Console.Write(int.Parse(System.Console.ReadLine()) + 1); } }",
};

fn locate() -> Option<Toolchain> {
    let (compiler, runtime) = (candidates(&["mcs"]).next()?, candidates(&["mono"]).next()?);
    let mut installation = under(prefix(&runtime.canonicalize().ok()?), &["bin", "lib", "etc/mono"]);
    installation.extend(under("/etc".as_ref(), &["mono"]));
    Some(Toolchain { compiler, runtime, installation, ..Toolchain::default() })
}

fn build(workspace: &mut Workspace) -> Result<Launch, BuildFailure> {
    workspace.save_source("main.cs", &workspace.source.text)?;
    // Otherwise Mono keeps counters in shared memory, and calls a debugger when it crashes.
    workspace.set_variable("MONO_DISABLE_SHARED_AREA", "1");
    workspace.set_variable("MONO_DEBUG", "no-gdb-backtrace");
    let mut command = words![&workspace.toolchain.compiler, "main.cs", "-out:main.exe", "-codepage:utf8"];
    command.extend(words![
        "-optimize+",
        "-debug",
        "-unsafe",
        "-warn:0",
        "-define:ONLINE_JUDGE",
        "-r:System.Numerics"
    ]);
    workspace.compile(command)?;
    // With `--debug`, a trace has line numbers.
    Ok(Launch::cold(words![&workspace.toolchain.runtime, "--debug", workspace.folder.join("main.exe")]))
}
