//! The table of languages: how each is recognised, built and started.
//!
//! Commands are templates. `{compiler}` and `{runtime}` are the toolchain's executables, `{source}` is the
//! saved source, `{build}` its folder, `{binary}` what a compiler should make there, `{class}` Java's
//! main class and `{memory}` the run's limit in MiB.

use std::path::Path;
use std::sync::OnceLock;

use super::toolchain::{self, Toolchain};
use super::{interrupt, java, source};
use crate::engine::error::{Error, Result};
use crate::text::Text;

pub struct Language {
    pub name: &'static str,
    /// In lower case, the usual one first.
    pub extensions: &'static [&'static str],
    /// How many times the time of C++ its programs are given.
    pub(super) time_factor: f64,
    /// What to install, in the words of Debian and Ubuntu.
    package: &'static str,
    locate: fn() -> Option<Toolchain>,
    /// Prepares a source, given its text and its extension.
    pub(super) unit: fn(&str, &str) -> Unit,
    /// Files to save beside the source, as names and contents.
    pub(super) support: &'static [(&'static str, &'static str)],
    /// Compiles the source, or checks its syntax.
    pub(super) build: &'static [&'static str],
    pub(super) run: &'static [&'static str],
    pub(super) fork_server: Option<&'static [&'static str]>,
    pub(super) environment: &'static [(&'static str, &'static str)],
    pub(super) neighbours: Neighbours,
}

/// A source as it is saved for the compiler. The user's file name may be anything, so it is not used.
pub(super) struct Unit {
    pub file_name: String,
    pub text: String,
    pub class: String,
}

impl Unit {
    fn named(file_name: &str, text: impl Into<String>) -> Self {
        Self { file_name: file_name.to_owned(), text: text.into(), class: String::new() }
    }
}

/// How an unconfined source finds the headers or modules in its own folder.
pub(super) enum Neighbours {
    Unseen,
    CompilerFlag(&'static str),
    /// A search path, where the folder comes last so that a `random.py` hides nothing.
    SearchPath(&'static str),
}

const STACK_GUARD: (&str, &str) = ("stack_guard.c", include_str!("support/stack_guard.c"));

#[rustfmt::skip]
static LANGUAGES: [Language; 6] = [
    Language {
        name: "C",
        extensions: &["c"],
        time_factor: 1.0,
        package: "gcc",
        locate: toolchain::c,
        unit: |text, _| Unit::named("main.c", text),
        support: &[STACK_GUARD],
        build: &[
            "{compiler}", "-std=gnu17", "-O2", "-pipe", "-w", "-DONLINE_JUDGE", "-pthread",
            "-o", "{binary}", "{source}", "stack_guard.c", "-lm",
        ],
        run: &["{binary}"],
        fork_server: None,
        environment: &[],
        neighbours: Neighbours::CompilerFlag("-iquote"),
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        time_factor: 1.0,
        package: "g++",
        locate: toolchain::cpp,
        unit: |text, _| Unit::named("main.cpp", text),
        support: &[("stack_guard.cpp", STACK_GUARD.1)],
        build: &[
            "{compiler}", "-std=gnu++2a", "-O2", "-pipe", "-w", "-DONLINE_JUDGE", "-pthread",
            "-o", "{binary}", "{source}", "stack_guard.cpp",
        ],
        run: &["{binary}"],
        fork_server: None,
        environment: &[],
        neighbours: Neighbours::CompilerFlag("-iquote"),
    },
    Language {
        name: "Python",
        extensions: &["py", "py3", "pyw"],
        time_factor: 7.5,
        package: "python3",
        locate: toolchain::python,
        unit: |text, _| Unit::named("__main__.py", source::without_coding_line(text)),
        support: &[
            ("check-syntax.py", include_str!("support/check_syntax.py")),
            ("fork-server.py", include_str!("support/fork_server.py")),
        ],
        build: &["{compiler}", "-S", "-B", "check-syntax.py", "{source}"],
        run: &["{runtime}", "-B", "{source}"],
        fork_server: Some(&["{runtime}", "-B", "{build}/fork-server.py", "{source}"]),
        environment: &[("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1")],
        neighbours: Neighbours::SearchPath("PYTHONPATH"),
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        time_factor: 2.0,
        package: "nodejs",
        locate: toolchain::node,
        unit: |text, extension| {
            let is_module = extension == "mjs" || source::is_es_module(text);
            Unit::named(if is_module { "main.mjs" } else { "main.cjs" }, text)
        },
        support: &[("codingame.cjs", include_str!("support/codingame.js"))],
        build: &["{compiler}", "--check", "{source}"],
        run: &["{runtime}", "--max-old-space-size={memory}", "--require", "{build}/codingame.cjs", "{source}"],
        fork_server: None,
        // An empty name spares Node a file that a confined program may not read.
        environment: &[("OPENSSL_CONF", "")],
        neighbours: Neighbours::Unseen,
    },
    Language {
        name: "Java",
        extensions: &["java"],
        time_factor: 2.0,
        package: "default-jdk",
        locate: toolchain::java,
        unit: |text, _| java::unit(text),
        support: &[],
        build: &[
            "{compiler}", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-J-Xss64m",
            "-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-d", ".", "{source}",
        ],
        run: &[
            "{runtime}", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss256m", "-XX:StackReservedPages=0", "-Xmx{memory}m",
            "-XX:MaxNewSize=32m", "-XX:MaxJavaStackTraceDepth=40", "-Xlog:disable", "-Dfile.encoding=UTF-8",
            "-cp", "{build}", "{class}",
        ],
        fork_server: None,
        environment: &[],
        neighbours: Neighbours::Unseen,
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        time_factor: 1.0,
        package: "rustc",
        locate: toolchain::rust,
        unit: |text, _| Unit::named("main.rs", text),
        support: &[],
        build: &["{compiler}", "--edition=2021", "-O", "-Awarnings", "-Cstrip=symbols", "-o", "{binary}", "{source}"],
        run: &["{binary}"],
        fork_server: None,
        environment: &[("RUST_MIN_STACK", "268435456")],
        neighbours: Neighbours::Unseen,
    },
];

impl Language {
    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    /// By the extension, in any letter case.
    pub fn of(path: impl AsRef<Path>) -> Option<&'static Self> {
        let extension = extension(path.as_ref());
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
    }

    /// Looked for once, however many programs are built.
    pub(super) fn toolchain(&self) -> Result<&'static Toolchain> {
        static FOUND: [OnceLock<Option<Toolchain>>; LANGUAGES.len()] = [const { OnceLock::new() }; _];
        let (_, found) = (LANGUAGES.iter().zip(&FOUND))
            .find(|(language, _)| language.name == self.name)
            .expect("every language is a row of the table");
        let found = found.get_or_init(self.locate);
        interrupt::check()?;
        found.as_ref().ok_or_else(|| self.missing())
    }

    fn missing(&self) -> Error {
        let Self { name, package, .. } = self;
        Error::fault(text!(
            "the tools that run {name} programs are not installed, or not on the PATH",
            "les outils qui exécutent les programmes {name} ne sont pas installés, ou pas dans le PATH"
        ))
        .with_help(text!(
            "install {package}; on Debian or Ubuntu: sudo apt install {package}",
            "installez {package} ; sous Debian ou Ubuntu : sudo apt install {package}"
        ))
    }

    /// "C (.c), C++ (.cpp), …"
    pub(super) fn list() -> Text {
        let each =
            Self::all().iter().map(|language| format!("{} (.{})", language.name, language.extensions[0]));
        Text::same(each.collect::<Vec<_>>().join(", "))
    }
}

pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}
