//! The parts of a C or C++ build that are the same from one edit to the next, compiled once and cached.
//!
//! They are the standard headers that open the source, which are most of the compiler's work, and the
//! support code that is linked in. Only the headers that the source names are precompiled, so that it means
//! what it would mean to a judge.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;

use crate::engine::batch::lock;
use crate::engine::error::Result;
use crate::engine::language::source::opening_includes;
use crate::engine::program::Profile;
use crate::host::run::cache::Cache;
use crate::host::run::ulimits::{self, Resource};
use crate::host::run::workspace::Workspace;

const SUPPORT: &str = include_str!("../support/native.c");
/// GCC's header that includes all the others, and our stand-in for it.
const EVERYTHING: (&str, &str) = ("bits/stdc++.h", include_str!("../support/stdc++.h"));

#[derive(Default)]
pub struct Precompiled {
    /// What to add to the compiler's command.
    pub arguments: Vec<OsString>,
    /// The folders of the cache that they name.
    pub entries: Vec<PathBuf>,
    /// Whether headers now come before a declaration of the source, which may be why it is refused.
    pub is_reordered: bool,
    cache: Option<Cache>,
}

impl Precompiled {
    pub fn for_build(
        workspace: &Workspace,
        file: &str,
        flags: &[OsString],
        uses_cache: bool,
    ) -> Result<Self> {
        // Under a limit on files, a header would be compiled in vain at every build.
        let can_cache =
            !workspace.toolchain.fingerprint.is_empty() && Resource::FileSize.shortage().is_none();
        let cache = (uses_cache && can_cache).then(Cache::open).flatten();
        let mut precompiled = Self { cache, ..Self::default() };
        let is_cpp = file.ends_with(".cpp");
        if is_cpp {
            precompiled.add_headers(workspace, flags)?;
        }
        // The support code would take the signals that a sanitizer waits for.
        if workspace.profile != Profile::Sanitized {
            precompiled.add_support(workspace, if is_cpp { "support.cpp" } else { "support.c" })?;
        }
        Ok(precompiled)
    }

    /// Whether the compiler's `messages` show a damaged entry. If so, the next build will make it again.
    pub fn discard_if_blamed(&self, messages: &str) -> bool {
        let is_unreadable = ["PCH", "precompiled header", "internal compiler error"];
        let is_blamed = |entry: &&PathBuf| {
            let path = entry.to_string_lossy();
            // A header that was read well leads to errors in the lines that follow "from".
            let mut lines = messages.lines().filter(|line| !line.contains(" from "));
            lines.any(|line| line.contains(&*path) || is_unreadable.iter().any(|sign| line.contains(sign)))
        };
        let Some(cache) = &self.cache else { return false };
        self.entries.iter().filter(is_blamed).inspect(|entry| cache.discard(entry)).count() > 0
    }

    fn add_headers(&mut self, workspace: &Workspace, flags: &[OsString]) -> Result<()> {
        let Workspace { toolchain, source, folder, .. } = workspace;
        if source.text.contains(EVERYTHING.0) {
            fs::create_dir_all(folder.join("missing/bits"))?;
            workspace.save(&format!("missing/{}", EVERYTHING.0), EVERYTHING.1)?;
            self.arguments.extend(words!["-idirafter", "missing"]);
        }
        let includes = opening_includes(&source.text);
        let mut headers: Vec<_> = includes.headers.into_iter().take_while(|it| is_standard(it)).collect();
        let has_everything = headers.contains(&EVERYTHING.0);
        // C's headers are read in no time.
        headers.retain(|header| if has_everything { *header == EVERYTHING.0 } else { !is_from_c(header) });
        headers.sort_unstable();
        headers.dedup();
        let Some(cache) = self.cache.as_ref().filter(|_| !headers.is_empty()) else { return Ok(()) };

        let text: String = headers.iter().map(|header| format!("#include <{header}>\n")).collect();
        let key = (&toolchain.fingerprint, flags, &text);
        let command = [words![&toolchain.compiler], flags.to_vec(), words!["-x", "c++-header", "headers.h"]];
        let entry = match workspace.is_confined() && !has_everything && !is_common(flags, &text) {
            true => cache.find(&key),
            false => cache.find_or_make(&key, |entry| {
                fs::write(entry.join("headers.h"), &text).is_ok()
                    && workspace.compile_ours(command.concat(), entry)
            }),
        };
        if let Some(entry) = entry {
            self.arguments.extend(words!["-include", entry.join("headers.h")]);
            self.is_reordered = includes.follow_declarations;
            // The header alone nearly fills GCC's heap, and collecting it is a tenth of a build.
            if !ulimits::caps_memory() {
                self.arguments.extend(words!["--param", "ggc-min-heapsize=400000"]);
            }
            self.entries.push(entry);
        }
        Ok(())
    }

    fn add_support(&mut self, workspace: &Workspace, file: &str) -> Result<()> {
        let compiler = &workspace.toolchain.compiler;
        let entry = self.cache.as_ref().and_then(|cache| {
            cache.find_or_make(&(&workspace.toolchain.fingerprint, SUPPORT), |entry| {
                let command = words![compiler, "-O2", "-w", "-c", file, "-o", "support.o"];
                fs::write(entry.join(file), SUPPORT).is_ok() && workspace.compile_ours(command, entry)
            })
        });
        match entry {
            Some(entry) => {
                self.arguments.push(entry.join("support.o").into());
                self.entries.push(entry);
            }
            None => {
                workspace.save(file, SUPPORT)?;
                self.arguments.push(file.into());
            }
        }
        Ok(())
    }
}

/// Counts one more build. In a class, many a list of headers is one student's alone, and not worth precompiling.
fn is_common(flags: &[OsString], headers: &str) -> bool {
    static BUILDS: Mutex<BTreeMap<(Vec<OsString>, String), usize>> = Mutex::new(BTreeMap::new());
    *lock(&BUILDS).entry((flags.to_vec(), headers.to_owned())).and_modify(|count| *count += 1).or_insert(1)
        > 2
}

/// By its shape, which allows no path: these headers are compiled unconfined.
fn is_standard(header: &str) -> bool {
    let is_plain = |name: &str| name.bytes().all(|letter| letter.is_ascii_lowercase() || letter == b'_');
    header == EVERYTHING.0 || is_plain(header.strip_suffix(".h").unwrap_or(header))
}

fn is_from_c(header: &str) -> bool {
    header.ends_with(".h")
        || header.starts_with("cstd")
        || ["cassert", "cctype", "climits", "cstring"].contains(&header)
}
