//! Ruby.

use crate::engine::language::source::without_coding_line;
use crate::host::run::STACK;
use crate::host::run::toolchain::{Toolchain, ask_paths, candidates, under, with_libraries};
use crate::host::run::workspace::{BuildFailure, Launch, Recipe, Workspace};

pub static RECIPE: Recipe = Recipe {
    packages: "ruby",
    site: "https://www.ruby-lang.org",
    locate,
    build,
    trivial: "puts gets.to_i + 1",
};

fn locate() -> Option<Toolchain> {
    candidates(&["ruby"]).find_map(|shim| {
        let runtime =
            ask_paths(&shim, &["--disable-gems", "-rrbconfig", "-e", "puts RbConfig.ruby"])?.pop()?;
        // Debian keeps the installed gems apart.
        let installation = [with_libraries(&runtime), under("/var/lib".as_ref(), &["gems"])].concat();
        Some(Toolchain { compiler: runtime.clone(), runtime, installation, ..Toolchain::default() })
    })
}

fn build(workspace: &mut Workspace) -> Result<Launch, BuildFailure> {
    let Workspace { source, toolchain, .. } = *workspace;
    let script = workspace.save_source("main.rb", &without_coding_line(&source.text))?;
    workspace.compile(words![&toolchain.compiler, "--disable-gems", "-W0", "-c", &script])?;
    // The trace of an overflow takes as much memory again as the stack.
    workspace.set_variable("RUBY_THREAD_VM_STACK_SIZE", (STACK / 2).to_string());
    // RubyGems is most of the start, and serves only to find libraries.
    let gems = if source.text.contains("require") { "--enable-gems" } else { "--disable-gems" };
    let mut command = words![&toolchain.runtime, gems, "-EUTF-8"];
    // From version 3.2, sets need no `require`.
    if source.text.contains("Set") || source.text.contains("to_set") {
        command.push("-rset".into());
    }
    command.push(script.into());
    Ok(Launch::cold(command))
}
