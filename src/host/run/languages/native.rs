//! C and C++, with GCC or Clang.
//!
//! Judges differ in what they accept, so a source that is refused is tried again in the ways that could
//! save it. Every path that the compiler is given is relative, since MinGW cannot open one with an accent.

use std::ffi::OsString;
use std::path::Path;

use super::precompiled::Precompiled;
use crate::engine::program::Profile;
use crate::host::run::toolchain::{Toolchain, ask, candidates, prefix, under};
use crate::host::run::workspace::{BINARY, BuildFailure, Launch, Recipe, Workspace};
use crate::host::run::{STACK, ulimits};

pub static C: Recipe = Recipe {
    packages: "gcc",
    site: SITE,
    locate: locate_c,
    build: |workspace| build(workspace, "main.c"),
    trivial: "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", n + 1); }",
};

pub static CPP: Recipe = Recipe {
    packages: "g++",
    site: SITE,
    locate: locate_cpp,
    build: |workspace| build(workspace, "main.cpp"),
    trivial: "int *n = new int;\n#include <cstdio>\nint main() { scanf(\"%d\", n); printf(\"%d\", *n + 1); }",
};

const SITE: &str = if cfg!(windows) { "https://winlibs.com" } else { "https://formulae.brew.sh/formula/gcc" };

/// What Clang 16 made errors, and older compilers let pass. GCC 14 did the same, and has one flag to undo it.
const OLD_C_FOR_CLANG: &[&str] = &[
    "-Wno-unknown-warning-option",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-function-pointer-types",
    "-Wno-error=return-type",
    "-Wno-error=return-mismatch",
];

pub fn locate_c() -> Option<Toolchain> {
    locate(&["gcc", "cc", "clang"], "c", &["-std=gnu17", "-std=gnu11", "-std=gnu99"])
}

fn locate_cpp() -> Option<Toolchain> {
    // On macOS `g++` is Apple's Clang, and Homebrew's GCC bears its version in its name.
    let homebrew =
        (9..=20).rev().filter(|_| cfg!(target_os = "macos")).map(|version| format!("g++-{version}"));
    let names: Vec<_> = homebrew.chain(["g++", "c++", "clang++"].map(String::from)).collect();
    locate(&names, "c++", &["-std=gnu++2a", "-std=gnu++17", "-std=gnu++14", "-std=gnu++11"])
}

fn locate(names: &[impl AsRef<str>], language: &str, standards: &[&'static str]) -> Option<Toolchain> {
    candidates(names).find_map(|compiler| {
        let real = compiler.canonicalize().ok().filter(|real| !real.ends_with("ccache"))?;
        let target = ask(&compiler, &["-dumpmachine"])?;
        let macros_of = |standard| ask(&compiler, &[standard, "-dM", "-E", "-x", language, "-"]);
        let known =
            standards.iter().enumerate().find_map(|(index, standard)| Some((index, macros_of(standard)?)));
        // A compiler that knows none is broken, and its proof will say how.
        let (newest, macros) = known.unwrap_or_default();
        let is_clang = macros.contains("#define __clang__ ");
        let major =
            macros.lines().find_map(|line| line.strip_prefix("#define __GNUC__ ")?.parse::<u32>().ok());

        let mut build_flags = if is_clang { stack_flags() } else { link_flags(&compiler, language) };
        match language {
            "c" if is_clang => build_flags.extend(OLD_C_FOR_CLANG.iter().map(|&flag| flag.to_owned())),
            "c" if major >= Some(14) => build_flags.push("-fpermissive".into()),
            _ => {}
        }
        let changed = real.metadata().and_then(|file| file.modified()).ok();
        let include_paths = ["CPATH", "CPLUS_INCLUDE_PATH"].map(std::env::var_os);
        Some(Toolchain {
            build_flags,
            standards: standards[newest..]
                .iter()
                .copied()
                .take(if language == "c" { 1 } else { 4 })
                .collect(),
            // Only GCC's precompiled headers are known to behave here.
            fingerprint: if is_clang {
                String::new()
            } else {
                format!("{:?}", (&real, changed, include_paths, macros))
            },
            installation: under(prefix(&real), &["bin", "lib", "lib64", "libexec", "include", &target]),
            compiler,
            ..Toolchain::default()
        })
    })
}

/// GCC links statically where the archives are installed, since loading libraries is most of a short run.
fn link_flags(compiler: &Path, language: &str) -> Vec<String> {
    let archives: &[&str] =
        if language == "c" { &["libc.a", "libm.a"] } else { &["libc.a", "libm.a", "libstdc++.a"] };
    let has = |archive: &&str| {
        let place = ask(compiler, &[&format!("-print-file-name={archive}")]);
        place.is_some_and(|place| Path::new(&place).is_absolute())
    };
    if cfg!(target_os = "linux") && archives.iter().all(has) { vec!["-static".into()] } else { stack_flags() }
}

/// Where the size of the stack is written in the executable, and not inherited.
pub fn stack_flags() -> Vec<String> {
    if cfg!(target_os = "macos") {
        vec![format!("-Wl,-stack_size,{STACK:#x}")]
    } else if cfg!(windows) {
        vec![format!("-Wl,--stack,{STACK}")]
    } else {
        Vec::new()
    }
}

/// One way to build a source.
#[derive(Clone, Copy)]
struct Attempt {
    /// An index into the toolchain's standards.
    standard: usize,
    has_huge_arrays: bool,
    has_sanitizers: bool,
    uses_cache: bool,
}

fn build(workspace: &mut Workspace, file: &str) -> Result<Launch, BuildFailure> {
    workspace.save_source(file, &workspace.source.text)?;
    let is_sanitized = workspace.profile == Profile::Sanitized;
    let mut attempt =
        Attempt { standard: 0, has_huge_arrays: false, has_sanitizers: is_sanitized, uses_cache: true };
    let mut refusals = Vec::new();
    loop {
        let precompiled =
            Precompiled::for_build(workspace, file, &attempt.flags(workspace, file), attempt.uses_cache)?;
        let command = attempt.command(workspace, file, &precompiled);
        let messages = match workspace.compile_reading(command, &precompiled.entries) {
            Ok(()) => break,
            Err(BuildFailure::Rejected(messages)) => messages,
            Err(error) => return Err(error),
        };
        let says = |signs: &[&str]| signs.iter().any(|sign| messages.contains(sign));
        if attempt.uses_cache && (precompiled.discard_if_blamed(&messages) || precompiled.is_reordered) {
            attempt.uses_cache = false;
        } else if !attempt.has_huge_arrays && says(&["relocation truncated", "relocation overflow"]) {
            attempt.has_huge_arrays = true;
        } else if attempt.has_sanitizers && says(&["asan", "ubsan", "-fsanitize"]) {
            attempt.has_sanitizers = false;
        } else {
            let is_linkers = says(&["ld returned", "linker command failed"]);
            let is_hopeless =
                is_linkers || !says(&["error: "]) || (attempt.standard > 0 && !may_be_old_cpp(&messages));
            refusals.push(messages);
            attempt.standard += 1;
            if is_hopeless || attempt.standard == workspace.toolchain.standards.len() {
                // The standard that finds the fewest faults is the one that the author had in mind.
                let fewest = refusals.into_iter().min_by_key(|messages| messages.matches("error: ").count());
                return Err(BuildFailure::Rejected(fewest.unwrap_or_default()));
            }
        }
    }
    if is_sanitized {
        workspace.setup.is_sanitized = true;
        workspace.set_variable("ASAN_OPTIONS", ASAN_OPTIONS);
        workspace.set_variable("UBSAN_OPTIONS", "print_stacktrace=1");
    }
    Ok(Launch::cold(words![workspace.binary()]))
}

/// Whether a refusal may be for what C++14 or C++17 took away: `gets`, or a global named `size` or `data`.
fn may_be_old_cpp(messages: &str) -> bool {
    let messages = messages.replace(['‘', '’'], "'");
    ["' is ambiguous", "'gets'", "C++17"].iter().any(|sign| messages.contains(sign))
}

/// Leaks harm no answer, and a failed assertion or a division by zero should print its stack too.
const ASAN_OPTIONS: &str =
    "detect_leaks=0:handle_abort=1:handle_sigfpe=1:handle_sigill=1:print_legend=0:alloc_dealloc_mismatch=0";

impl Attempt {
    /// The flags that bear on the code made, which a precompiled header must share.
    fn flags(self, workspace: &Workspace, file: &str) -> Vec<OsString> {
        let mut flags =
            words![workspace.toolchain.standards[self.standard], "-pipe", "-DONLINE_JUDGE", "-pthread"];
        flags.extend(match workspace.profile {
            Profile::Judge => words!["-O2", "-w"],
            Profile::Quick => words!["-O0", "-w"],
            // It builds in half the time of `-O1`, and is enough for the warnings of unset variables.
            Profile::Sanitized => words!["-Og", "-g1", "-fno-omit-frame-pointer", "-Wall", "-Wextra"],
        });
        let is_cpp = file.ends_with(".cpp");
        if workspace.profile == Profile::Sanitized && is_cpp {
            flags.push("-D_GLIBCXX_DEBUG".into());
        }
        if self.has_sanitizers {
            // AddressSanitizer reserves terabytes of addresses.
            let is_capped = ulimits::caps_memory();
            let sanitizers = if is_capped { "-fsanitize=undefined" } else { "-fsanitize=address,undefined" };
            flags.extend(words![sanitizers, "-fno-sanitize-recover=all"]);
            // These guard every pointer of the library's templates, and a null one crashes anyway.
            if is_cpp && !is_capped {
                flags.push("-fno-sanitize=null,alignment,vptr,nonnull-attribute,pointer-overflow".into());
            }
        }
        if self.has_huge_arrays && cfg!(target_arch = "x86_64") {
            flags.push("-mcmodel=medium".into());
        }
        flags
    }

    fn command(self, workspace: &Workspace, file: &str, precompiled: &Precompiled) -> Vec<OsString> {
        let Workspace { toolchain, profile, source, home, .. } = workspace;
        let mut command = [words![&toolchain.compiler], self.flags(workspace, file)].concat();
        command.extend(words!["-o", BINARY, file]);
        command.extend_from_slice(&precompiled.arguments);
        command.push("-lm".into());
        // Sanitizers refuse to be linked statically, and before glibc 2.34 threads crash if they are.
        let has_threads = ["thread", "async", "call_once"].iter().any(|word| source.text.contains(word));
        let is_dynamic = *profile == Profile::Sanitized || self.has_huge_arrays || has_threads;
        let own_flags = toolchain.build_flags.iter().filter(|&flag| !is_dynamic || flag != "-static");
        command.extend(own_flags.map(OsString::from));
        if cfg!(target_os = "linux") {
            // Older sanitizers collide with an executable that the kernel has placed at random.
            command.push(if *profile == Profile::Sanitized { "-no-pie" } else { "-s" }.into());
        }
        if *profile == Profile::Quick {
            command.extend(match toolchain.fingerprint.is_empty() {
                true => words!["-fno-caret-diagnostics", "-ferror-limit=0"],
                false => words!["-fno-diagnostics-show-caret"],
            });
        }
        if let Some(home) = home.filter(|_| source.text.lines().any(includes_own_header)) {
            command.extend(words!["-iquote", home]);
        }
        command
    }
}

fn includes_own_header(line: &str) -> bool {
    line.trim_start().starts_with('#') && line.contains("include") && !line.trim_end().ends_with('>')
}
