//! Links the command so that it starts fast on Linux, where loading takes longer than most inputs take to solve.
//!
//! The executable gets a fixed address, as Debian's Python and GCC have, which spares it some twenty thousand
//! relocations. It also holds its own C library, if a static one is installed. Rust's `crt-static` would do that,
//! but a package cannot ask for it. Programs that use the library are linked as usual.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// What rustc links from the system, and the archive that stands for each.
const LIBRARIES: [(&str, &str); 7] = [
    ("c", "c"),
    ("dl", "dl"),
    ("gcc_s", "gcc_eh"),
    ("m", "m"),
    ("pthread", "pthread"),
    ("rt", "rt"),
    ("util", "util"),
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let variable = |name| env::var(name).unwrap_or_default();
    let is_native_linux =
        variable("TARGET").ends_with("-linux-gnu") && variable("TARGET") == variable("HOST");
    // Whoever sets flags or a linker, as a distribution does, has their own idea of linking.
    let is_customised = !(variable("CARGO_ENCODED_RUSTFLAGS") + &variable("RUSTC_LINKER")).is_empty();
    if !is_native_linux || is_customised || variable("CARGO_FEATURE_CLI").is_empty() {
        return Ok(());
    }
    link_with("-no-pie");
    let archives: Option<Vec<_>> =
        LIBRARIES.iter().map(|&(name, archive)| Some((name, find_archive(archive)?))).collect();
    let Some(archives) = archives else { return Ok(()) };
    // The linker takes each library from the first folder that has it, and follows these one-line scripts.
    let folder = variable("OUT_DIR");
    for (name, archive) in archives {
        fs::write(
            Path::new(&folder).join(format!("lib{name}.a")),
            format!("INPUT(\"{}\")", archive.display()),
        )?;
    }
    link_with(&format!("-L{folder}"));
    link_with("-static");
    link_with("-Wl,--start-group,-lgcc,-lgcc_eh,-lc,--end-group");
    Ok(())
}

fn link_with(argument: &str) {
    println!("cargo::rustc-link-arg-bins={argument}");
}

fn find_archive(name: &str) -> Option<PathBuf> {
    let said = Command::new("cc").arg(format!("-print-file-name=lib{name}.a")).output().ok()?.stdout;
    // The compiler repeats a name that it cannot find.
    Some(PathBuf::from(str::from_utf8(&said).ok()?.trim_end())).filter(|path| path.is_absolute())
}
