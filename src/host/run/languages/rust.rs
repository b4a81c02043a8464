//! Rust, without Cargo.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::PathBuf;

use super::native;
use crate::engine::program::Profile;
use crate::host::run::STACK;
use crate::host::run::toolchain::{Toolchain, ask, candidates, under};
use crate::host::run::workspace::{BINARY, BuildFailure, Launch, Recipe, Workspace};

pub static RECIPE: Recipe = Recipe {
    packages: "rustc",
    site: "https://rustup.rs",
    locate,
    build,
    trivial: "fn main() { let mut n = String::new(); std::io::stdin().read_line(&mut n).unwrap();
        print!(\"{}\", n.trim().parse::<i32>().unwrap() + 1); }",
};

fn locate() -> Option<Toolchain> {
    candidates(&["rustc"]).find_map(|proxy| {
        let root = PathBuf::from(ask(&proxy, &["--print", "sysroot"])?);
        let real = root.join(format!("bin/rustc{EXE_SUFFIX}"));
        let linker = native::locate_c().unwrap_or_default();
        let mut build_flags: Vec<_> = match cfg!(all(windows, target_env = "msvc")) {
            true => vec![format!("-Clink-arg=/STACK:{STACK}")],
            false => native::stack_flags().iter().map(|flag| format!("-Clink-arg={flag}")).collect(),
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

fn build(workspace: &mut Workspace) -> Result<Launch, BuildFailure> {
    workspace.save_source("main.rs", &workspace.source.text)?;
    workspace.set_variable("RUST_MIN_STACK", STACK.to_string());
    let mut command = words![&workspace.toolchain.compiler, "--edition=2021", "-Cstrip=symbols", "main.rs"];
    command.extend(match workspace.profile {
        Profile::Judge => words!["-Awarnings", "-O"],
        Profile::Sanitized => words!["-Coverflow-checks=on"],
        Profile::Quick => words!["-Awarnings", "-Cdebug-assertions=off"],
    });
    command.extend(workspace.toolchain.build_flags.iter().map(OsString::from).chain(words!["-o", BINARY]));
    workspace.compile(command)?;
    Ok(Launch::cold(words![workspace.binary()]))
}
