//! Finding a language's real executables and the folders of its installation.
//!
//! What the PATH holds is often a stand-in (pyenv, rustup, Volta) that is slow to start and reads the
//! user's home. Each is asked once where the real thing is.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

use super::{MIB, STACK};

#[derive(Default)]
pub struct Toolchain {
    pub compiler: PathBuf,
    pub runtime: PathBuf,
    /// What this system adds to the language's build command.
    pub build_flags: Vec<String>,
    /// What it adds to the run command, just after the executable.
    pub run_flags: Vec<String>,
    /// What a confined program must be able to read.
    pub installation: Vec<PathBuf>,
    /// Where the language looks for its own modules.
    pub search_path: Vec<PathBuf>,
    /// Whether the runtime is a Python to be started through a virtual environment.
    needs_environment: bool,
}

impl Toolchain {
    /// The executable that starts a program built in `folder`.
    ///
    /// Python gets an empty virtual environment there. Installed packages stay on its search path, but
    /// their start-up hooks do not run, which can cost several times the start itself and slow every fork.
    pub fn runtime_in(&self, folder: &Path) -> io::Result<PathBuf> {
        if !self.needs_environment {
            return Ok(self.runtime.clone());
        }
        let (real, link) = (self.runtime.canonicalize()?, folder.join("python"));
        let home = real.parent().unwrap_or(&real).display();
        fs::write(
            folder.join("pyvenv.cfg"),
            format!("home = {home}\ninclude-system-site-packages = false\n"),
        )?;
        #[cfg(unix)]
        std::os::unix::fs::symlink(&real, &link)?;
        Ok(link)
    }
}

pub fn c() -> Option<Toolchain> {
    native(&["gcc", "cc", "clang"], &["libc.a", "libm.a"])
}

pub fn cpp() -> Option<Toolchain> {
    native(&["g++", "c++", "clang++"], &["libc.a", "libm.a", "libstdc++.a"])
}

/// Links statically where the `archives` are installed, since loading libraries is most of a short run.
fn native(names: &[&str], archives: &[&str]) -> Option<Toolchain> {
    candidates(names).find_map(|compiler| {
        let real = compiler.canonicalize().ok().filter(|real| !real.ends_with("ccache"))?;
        let target = ask(&compiler, &["-dumpmachine"])?;
        let has = |archive: &&str| {
            let place = ask(&compiler, &[&format!("-print-file-name={archive}")]);
            place.is_some_and(|place| Path::new(&place).is_absolute())
        };
        let mut build_flags = stack_flags();
        if cfg!(target_os = "linux") && archives.iter().all(has) {
            build_flags.extend(["-static".to_owned(), "-s".to_owned()]);
        }
        let installation = under(prefix(&real), &["bin", "lib", "lib64", "libexec", "include", &target]);
        Some(Toolchain { compiler, build_flags, installation, ..Toolchain::default() })
    })
}

/// Where the size of the stack is written in the executable, and not inherited.
fn stack_flags() -> Vec<String> {
    if cfg!(target_os = "macos") {
        vec![format!("-Wl,-stack_size,{STACK:#x}")]
    } else if cfg!(windows) {
        vec![format!("-Wl,--stack,{STACK}")]
    } else {
        Vec::new()
    }
}

pub fn rust() -> Option<Toolchain> {
    candidates(&["rustc"]).find_map(|proxy| {
        let root = PathBuf::from(ask(&proxy, &["--print", "sysroot"])?);
        let real = root.join(format!("bin/rustc{EXE_SUFFIX}"));
        let linker = c().unwrap_or_default();
        let mut build_flags: Vec<_> = match cfg!(all(windows, target_env = "msvc")) {
            true => vec![format!("-Clink-arg=/STACK:{STACK}")],
            false => stack_flags().iter().map(|flag| format!("-Clink-arg={flag}")).collect(),
        };
        if linker.build_flags.iter().any(|flag| flag == "-static") {
            build_flags
                .extend(["-Ctarget-feature=+crt-static", "-Crelocation-model=static"].map(String::from));
        }
        Some(Toolchain {
            compiler: if real.is_file() { real } else { proxy },
            build_flags,
            installation: [under(&root, &["bin", "lib"]), linker.installation].concat(),
            ..Toolchain::default()
        })
    })
}

pub fn python() -> Option<Toolchain> {
    const QUESTION: &str =
        "import sys; print(sys.executable, sys.prefix, sys.base_prefix, *sys.path[1:], sep='\\n')";
    candidates(&["python3", "python", "py"]).find_map(|shim| {
        let answer = ask(&shim, &["-E", "-B", "-X", "utf8", "-c", QUESTION])?;
        let paths: Vec<_> = answer.lines().map(PathBuf::from).collect();
        let [runtime, environment, base, search_path @ ..] = &paths[..] else { return None };
        let mut installation =
            [environment, base].map(|root| under(root, &["lib", "lib64", "pyvenv.cfg"])).concat();
        installation.push(runtime.clone());
        // Debian moves this module to /etc and leaves a link.
        installation.extend(search_path.iter().flat_map(|folder| under(folder, &["sitecustomize.py"])));
        Some(Toolchain {
            compiler: runtime.clone(),
            runtime: runtime.clone(),
            installation,
            search_path: search_path.to_vec(),
            needs_environment: cfg!(unix),
            ..Toolchain::default()
        })
    })
}

pub fn node() -> Option<Toolchain> {
    candidates(&["node", "nodejs"]).find_map(|shim| {
        let runtime = PathBuf::from(ask(&shim, &["-p", "process.execPath"])?);
        // Node must notice that the stack is full before the system does. Windows fixes its size.
        let stack = if cfg!(target_os = "linux") { STACK - 4 * MIB } else { 7 * MIB };
        Some(Toolchain {
            run_flags: cfg!(unix).then(|| format!("--stack-size={}", stack >> 10)).into_iter().collect(),
            installation: [under(prefix(&runtime), &["lib"]), vec![runtime.clone()]].concat(),
            compiler: runtime.clone(),
            runtime,
            ..Toolchain::default()
        })
    })
}

pub fn java() -> Option<Toolchain> {
    candidates(&["javac"]).find_map(|javac| {
        let beside = prefix(&javac.canonicalize().ok()?).to_owned();
        let home = if beside.join("lib/modules").is_file() { beside } else { java_home(&javac)? };
        let mut installation = under(&home, &["bin", "lib", "conf", "jre", "release"]);
        // Distributions move the settings to /etc and leave links.
        let links = under(&home, &["lib/jvm.cfg", "conf/net.properties", "conf/security/java.security"]);
        installation
            .extend(links.iter().filter_map(|link| Some(link.canonicalize().ok()?.parent()?.to_owned())));
        let tool = |name| Some(home.join(format!("bin/{name}{EXE_SUFFIX}"))).filter(|tool| tool.is_file());
        Some(Toolchain {
            compiler: tool("javac")?,
            runtime: tool("java")?,
            installation,
            ..Toolchain::default()
        })
    })
}

fn java_home(javac: &Path) -> Option<PathBuf> {
    let java = javac.with_file_name(format!("java{EXE_SUFFIX}"));
    let answer = Command::new(java).args(["-XshowSettings:properties", "-version"]).output().ok()?;
    let settings = String::from_utf8_lossy(&answer.stderr);
    let home = Path::new(settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?);
    Some(if home.ends_with("jre") { home.parent()? } else { home }.to_owned())
}

/// Every executable on the PATH with one of these names.
fn candidates(names: &[&str]) -> impl Iterator<Item = PathBuf> {
    let found = names.iter().filter_map(|name| which::which_all(name).ok()).flatten();
    found.filter_map(|path| std::path::absolute(path).ok())
}

/// What a tool prints, if it works.
fn ask(tool: &Path, arguments: &[&str]) -> Option<String> {
    let answer =
        Command::new(tool).args(arguments).stdin(Stdio::null()).env_remove("NODE_OPTIONS").output().ok()?;
    answer.status.success().then(|| String::from_utf8_lossy(&answer.stdout).trim().to_owned())
}

/// `/opt/gcc` for `/opt/gcc/bin/gcc`.
fn prefix(executable: &Path) -> &Path {
    executable.ancestors().nth(2).unwrap_or(executable)
}

/// Named parts of `root`, and never the whole, which may be somebody's home.
fn under(root: &Path, parts: &[&str]) -> Vec<PathBuf> {
    let parts = parts.iter().filter(|part| !part.is_empty()).map(|part| root.join(part));
    parts.filter(|path| fs::exists(path).unwrap_or(false)).collect()
}
