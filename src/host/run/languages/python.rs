//! Python, whose runs are forks of one interpreter.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::engine::language::source::without_coding_line;
use crate::host::run::toolchain::{Toolchain, ask_paths, candidates, under};
use crate::host::run::worker::{Server, ServerKind};
use crate::host::run::workspace::{BuildFailure, Launch, Recipe, Workspace};

pub static RECIPE: Recipe = Recipe {
    packages: "python3",
    site: "https://www.python.org/downloads",
    locate,
    build,
    trivial: "print(int(input()) + 1)",
};

fn locate() -> Option<Toolchain> {
    const QUESTION: &str =
        "import sys; print(sys.executable, sys.prefix, sys.base_prefix, *sys.path[1:], sep='\\n')";
    candidates(&["python3", "python", "py"]).find_map(|shim| {
        let paths = ask_paths(&shim, &["-E", "-B", "-X", "utf8", "-c", QUESTION])?;
        let [runtime, environment, base, search_path @ ..] = &paths[..] else { return None };
        let mut installation =
            [environment, base].map(|root| under(root, &["lib", "lib64", "pyvenv.cfg"])).concat();
        installation.push(runtime.clone());
        // Debian moves this module to /etc and leaves a link.
        installation.extend(search_path.iter().flat_map(|folder| under(folder, &["sitecustomize.py"])));
        // What `pip install --user` put there is installed too. A folder that a `.pth` file adds may be private.
        installation.extend(search_path.iter().filter(|folder| folder.ends_with("site-packages")).cloned());
        Some(Toolchain {
            compiler: runtime.clone(),
            runtime: runtime.clone(),
            installation,
            search_path: search_path.to_vec(),
            ..Toolchain::default()
        })
    })
}

fn build(workspace: &mut Workspace) -> Result<Launch, BuildFailure> {
    let source = workspace.save_source("__main__.py", &without_coding_line(&workspace.source.text))?;
    let checker = workspace.save("check-syntax.py", include_str!("../support/check_syntax.py"))?;
    let server = workspace.save("fork-server.py", include_str!("../support/fork_server.py"))?;
    let finder = workspace.save("find-repeat.py", include_str!("../support/find_repeat.py"))?;
    workspace.set_variable("PYTHONHASHSEED", "0");
    workspace.set_variable("PYTHONUTF8", "1");
    workspace.set_variable("PYTHONPATH", search_path(workspace.toolchain, workspace.home));
    workspace.compile(words![&workspace.toolchain.compiler, "-S", "-B", checker, &source])?;

    let python = in_empty_environment(&workspace.toolchain.runtime, &workspace.folder)?;
    let server = Server { kind: ServerKind::Forking, command: words![&python, "-B", server, &source] };
    let repeat_finder = Some(words![&python, "-B", finder, &source]);
    Ok(Launch { command: words![python, "-B", source], server: Some(server), repeat_finder })
}

/// `home` comes last, so that a `random.py` hides nothing. A folder with the separator in its name is left out.
fn search_path(toolchain: &Toolchain, home: Option<&Path>) -> OsString {
    let folders = toolchain.search_path.iter().map(|folder| folder.as_path()).chain(home);
    std::env::join_paths(folders.filter(|folder| std::env::join_paths([folder]).is_ok())).unwrap_or_default()
}

/// The interpreter of an empty virtual environment made in `folder`.
///
/// Installed packages stay on the search path, but their start-up hooks do not run, which can cost several
/// times the start itself and slow every fork.
fn in_empty_environment(python: &Path, folder: &Path) -> std::io::Result<PathBuf> {
    if !cfg!(unix) {
        return Ok(python.to_owned());
    }
    let (real, link) = (python.canonicalize()?, folder.join("python"));
    let home = real.parent().unwrap_or(&real).display();
    fs::write(folder.join("pyvenv.cfg"), format!("home = {home}\ninclude-system-site-packages = false\n"))?;
    #[cfg(unix)]
    std::os::unix::fs::symlink(&real, &link)?;
    Ok(link)
}
