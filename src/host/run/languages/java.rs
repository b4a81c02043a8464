//! Java, from version 8 on. Small runs share one virtual machine.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::engine::language::java;
use crate::engine::program::Profile;
use crate::host::run::toolchain::{Toolchain, ask, candidates, prefix, under};
use crate::host::run::worker::{Server, ServerKind};
use crate::host::run::workspace::{BuildFailure, Launch, Recipe, Workspace};

pub static RECIPE: Recipe = Recipe {
    packages: "default-jdk",
    site: "https://adoptium.net",
    locate,
    build,
    trivial: "class A { public static void main(String[] a) {
        System.out.print(new java.util.Scanner(System.in).nextInt() + 1); } }",
};

#[rustfmt::skip]
const COMPILER_FLAGS: &[&str] = &[
    "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-J-Xss64m", "-J-Duser.language=en",
    "-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-d", ".",
];
#[rustfmt::skip]
const RUN_FLAGS: &[&str] = &[
    "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss256m", "-Xmx{memory}m", "-XX:MaxNewSize=32m",
    "-XX:MaxJavaStackTraceDepth=40", "-XX:-OmitStackTraceInFastThrow", "-DONLINE_JUDGE=true",
    "-Dfile.encoding=UTF-8", "-Duser.language=en", "-Djava.io.tmpdir=.",
    // There, memory counts as soon as it is committed.
    #[cfg(windows)]
    "-Xms48m",
];
/// What came with Java 9, and stops an older one from starting.
const NEWER_FLAGS: [&str; 2] = ["-XX:StackReservedPages=0", "-Xlog:disable"];

/// A source that holds one of these may reach what the runs of a shared machine have in common.
#[rustfmt::skip]
const NEEDS_OWN_MACHINE: &[&str] = &[
    "getRuntime", "FileDescriptor", "ClassLoader", "reflect", "MethodHandle", "getMethod", "getDeclared",
    "forName", "Management", "SecurityManager", "logging", "TimeZone", "ProcessBuilder", "StackWalker",
];

fn locate() -> Option<Toolchain> {
    candidates(&["javac"]).find_map(|javac| {
        let beside = prefix(&javac.canonicalize().ok()?).to_owned();
        let is_home = !under(&beside, &["lib/modules", "lib/tools.jar"]).is_empty();
        let home = if is_home { beside } else { java_home(&javac)? };
        let mut installation = under(&home, &["bin", "lib", "conf", "jre", "release"]);
        // Distributions move the settings to /etc and leave links.
        let settings =
            ["lib/jvm.cfg", "conf/net.properties", "conf/security/java.security", "jre/lib/net.properties"];
        let links = under(&home, &settings);
        installation
            .extend(links.iter().filter_map(|link| Some(link.canonicalize().ok()?.parent()?.to_owned())));
        let tool = |name| Some(home.join(format!("bin/{name}{EXE_SUFFIX}"))).filter(|tool| tool.is_file());
        let runtime = tool("java")?;
        let is_newer = ask(&runtime, &[NEWER_FLAGS[0], NEWER_FLAGS[1], "-Xmx64m", "-version"]).is_some();
        let run_flags = NEWER_FLAGS.into_iter().filter(|_| is_newer).map(String::from).collect();
        Some(Toolchain { compiler: tool("javac")?, runtime, run_flags, installation, ..Toolchain::default() })
    })
}

fn java_home(javac: &Path) -> Option<PathBuf> {
    let java = javac.with_file_name(format!("java{EXE_SUFFIX}"));
    let answer = Command::new(java).args(["-XshowSettings:properties", "-version"]).output().ok()?;
    let settings = String::from_utf8_lossy(&answer.stderr);
    let home = Path::new(settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?);
    Some(if home.ends_with("jre") { home.parent()? } else { home }.to_owned())
}

fn build(workspace: &mut Workspace) -> Result<Launch, BuildFailure> {
    let Workspace { source, toolchain, profile, .. } = *workspace;
    let names = java::names(&source.text);
    let mut javac = words![&toolchain.compiler];
    javac.extend(COMPILER_FLAGS.iter().map(OsString::from));
    javac.push(workspace.save_source(&names.file, &source.text)?.into());
    if profile == Profile::Quick {
        javac.extend(words!["-Xmaxerrs", "2000"]);
    }
    let is_shared = cfg!(target_os = "linux")
        && profile == Profile::Judge
        && !NEEDS_OWN_MACHINE.iter().any(|word| source.text.contains(word));
    if is_shared {
        javac.push(workspace.save("SharedServer.java", include_str!("../support/SharedServer.java"))?.into());
    }
    workspace.compile(javac)?;

    let mut java = words![&toolchain.runtime, "-cp", &workspace.folder];
    java.extend(RUN_FLAGS.iter().map(OsString::from).chain(toolchain.run_flags.iter().map(OsString::from)));
    let mut server = java.clone();
    if !toolchain.run_flags.is_empty() {
        server.push("--add-opens=java.base/java.io=ALL-UNNAMED".into());
    }
    server.extend(words!["dedale_support.SharedServer", &workspace.folder, &names.class]);
    java.push(names.class.into());
    let server = is_shared.then_some(Server { kind: ServerKind::Shared, command: server });
    Ok(Launch { server, ..Launch::cold(java) })
}
