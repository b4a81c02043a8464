//! PHP, without the machine's `php.ini`.

use std::ffi::OsString;

use crate::host::run::toolchain::{Toolchain, ask_paths, candidates, with_libraries};
use crate::host::run::workspace::{BuildFailure, Launch, Recipe, Workspace};

pub static RECIPE: Recipe =
    Recipe { packages: "php-cli", locate, build, trivial: "<?php echo (int) fgets(STDIN) + 1;" };

/// The extensions that solutions use. Loading every installed one would double the time of a small run.
const EXTENSIONS: &[&str] = &["bcmath", "calendar", "ctype", "gmp", "iconv", "mbstring", "readline"];
/// Warnings must not mix with the answer, and memory is limited by the supervisor.
const SETTINGS: &[&str] = &["display_errors=stderr", "log_errors=0", "memory_limit=-1"];

fn locate() -> Option<Toolchain> {
    candidates(&["php"]).find_map(|shim| {
        let paths = ask_paths(&shim, &["-n", "-r", "echo PHP_BINARY, PHP_EOL, ini_get('extension_dir');"])?;
        let [runtime, modules] = &paths[..] else { return None };
        let installed = EXTENSIONS.iter().filter(|name| modules.join(format!("{name}.so")).is_file());
        let settings = SETTINGS.iter().map(|setting| format!("-d{setting}"));
        Some(Toolchain {
            run_flags: settings.chain(installed.map(|name| format!("-dextension={name}.so"))).collect(),
            installation: [with_libraries(runtime), vec![modules.clone()]].concat(),
            compiler: runtime.clone(),
            runtime: runtime.clone(),
            ..Toolchain::default()
        })
    })
}

fn build(workspace: &mut Workspace) -> Result<Launch, BuildFailure> {
    let script = workspace.save_source("main.php", &workspace.source.text)?;
    let mut php = words![&workspace.toolchain.runtime, "-n"];
    php.extend(workspace.toolchain.run_flags.iter().map(OsString::from));
    workspace.compile([php.clone(), words!["-l", &script]].concat())?;
    php.push(script.into());
    Ok(Launch::cold(php))
}
