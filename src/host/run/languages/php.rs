//! PHP, without the machine's `php.ini`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::host::run::toolchain::{Library, Toolchain, ask, candidates, with_libraries};
use crate::host::run::workspace::{BuildFailure, Launch, Recipe, Workspace};

pub static RECIPE: Recipe = Recipe {
    packages: "php-cli",
    site: "https://www.php.net/downloads",
    locate,
    build,
    trivial: "<?php echo (int) fgets(STDIN) + 1;",
};

/// The extensions that solutions use. Loading every installed one would double the time of a small run.
const EXTENSIONS: &[&str] = &["bcmath", "calendar", "ctype", "gmp", "iconv", "mbstring", "readline"];
/// Those of them that are installed apart.
const OPTIONAL: [Library; 3] = [
    Library { name: "bcmath", last_words: "undefined function bc", package: "php-bcmath" },
    Library { name: "gmp", last_words: "undefined function gmp_", package: "php-gmp" },
    Library { name: "mbstring", last_words: "undefined function mb_", package: "php-mbstring" },
];
/// Warnings must not mix with the answer, and memory is limited by the supervisor.
const SETTINGS: &[&str] = &["display_errors=stderr", "log_errors=0", "memory_limit=-1"];

fn locate() -> Option<Toolchain> {
    const QUESTION: &str = "echo join(PHP_EOL, [PHP_BINARY, PHP_EXTENSION_DIR, ...get_loaded_extensions()]);";
    candidates(&["php"]).find_map(|shim| {
        let answer = ask(&shim, &["-n", "-r", QUESTION])?;
        let mut lines = answer.lines();
        let (runtime, modules) = (PathBuf::from(lines.next()?), Path::new(lines.next()?));
        let built_in: Vec<_> = lines.collect();
        // On Windows, the folder that PHP names is seldom where it was unpacked.
        let modules = if cfg!(windows) { runtime.with_file_name("ext") } else { modules.to_owned() };
        let file = |name: &str| {
            let file = if cfg!(windows) { format!("php_{name}.dll") } else { format!("{name}.so") };
            Some(modules.join(file)).filter(|file| file.is_file())
        };
        let to_load = EXTENSIONS.iter().filter(|name| !built_in.contains(name)).filter_map(|name| file(name));
        let settings = SETTINGS.iter().map(|setting| format!("-d{setting}"));
        let is_lacking =
            |library: &Library| !built_in.contains(&library.name) && file(library.name).is_none();
        Some(Toolchain {
            run_flags: settings
                .chain(to_load.map(|file| format!("-dextension={}", file.display())))
                .collect(),
            lacks: OPTIONAL.into_iter().filter(is_lacking).collect(),
            installation: [with_libraries(&runtime), vec![modules.clone()]].concat(),
            compiler: runtime.clone(),
            runtime,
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
