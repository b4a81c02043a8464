//! C#, with the .NET SDK's compiler where there is one, and else with Mono, whose C# is that of 2016.
//!
//! Neither needs a project, or the network.

use std::fs;
use std::path::Path;

use crate::host::run::names;
use crate::host::run::toolchain::{Toolchain, ask, candidates, prefix, under};
use crate::host::run::workspace::{BuildFailure, Launch, Recipe, Workspace};
use crate::text::Text;

pub static RECIPE: Recipe = Recipe {
    packages: "mono-mcs",
    site: "https://dotnet.microsoft.com/download",
    locate: || locate_dotnet().or_else(locate_mono),
    build: |workspace| match workspace.toolchain.compiler == workspace.toolchain.runtime {
        true => build_with_dotnet(workspace),
        false => build_with_mono(workspace),
    },
    trivial: "class A { static void Main() { System.Console.Write(int.Parse(System.Console.ReadLine()) + 1); } }",
};

const COMPILER_FLAGS: [&str; 5] = ["main.cs", "-optimize+", "-unsafe", "-warn:0", "-define:ONLINE_JUDGE"];

/// What a new .NET project gives without being asked.
const IMPLICIT_USINGS: &str = "global using System; global using System.Collections.Generic;
    global using System.IO; global using System.Linq;";
const RUNTIME_CONFIG: &str = r#"{"runtimeOptions": {"rollForward": "LatestMajor",
    "framework": {"name": "Microsoft.NETCore.App", "version": "6.0.0"}}}"#;
const DOTNET_SETTINGS: &[(&str, &str)] = &[
    // `0.5` has a point in any country.
    ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
    // These need sockets and shared memory, which confinement refuses.
    ("DOTNET_EnableDiagnostics", "0"),
    ("DOTNET_EnableWriteXorExecute", "0"),
    // In hexadecimal. By default the collector reserves 256 GiB of addresses, and lets garbage pile up.
    ("DOTNET_GCHeapHardLimit", "400000000"),
    ("DOTNET_GCgen0size", "1000000"),
];

fn locate_dotnet() -> Option<Toolchain> {
    candidates(&["dotnet"]).find_map(|dotnet| {
        // The newest is last, as in `8.0.408 [/usr/lib/dotnet/sdk]`.
        let sdks = ask(&dotnet, &["--list-sdks"])?;
        let (version, sdk) = sdks.lines().last()?.strip_suffix(']')?.split_once(" [")?;
        let major = version.split('.').next()?.parse::<u32>().ok().filter(|&major| major >= 6)?;
        let (root, compiler) =
            (Path::new(sdk).parent()?, Path::new(sdk).join(version).join("Roslyn/bincore/csc.dll"));
        let packs = fs::read_dir(root.join("packs/Microsoft.NETCore.App.Ref")).ok()?.flatten();
        let mut folders = packs.map(|pack| pack.path().join(format!("ref/net{major}.0")));
        let files = folders.find_map(|folder| fs::read_dir(folder).ok())?.flatten().map(|file| file.path());
        let libraries = files.filter(|file| file.extension().is_some_and(|extension| extension == "dll"));
        let references = libraries.map(|library| format!("-r:\"{}\"", library.display()));
        let real = Some(root.join(dotnet.file_name()?)).filter(|real| real.is_file()).unwrap_or(dotnet);
        let mut installation = under(root, &["host", "packs", "sdk", "shared"]);
        installation.push(real.clone());
        installation.extend(root.parent().filter(|parent| parent.ends_with("lib")).map(Path::to_owned));
        Some(Toolchain {
            build_flags: [compiler.to_str()?.to_owned()].into_iter().chain(references).collect(),
            installation,
            compiler: real.clone(),
            runtime: real,
            ..Toolchain::default()
        })
    })
}

fn build_with_dotnet(workspace: &mut Workspace) -> Result<Launch, BuildFailure> {
    let Workspace { source, toolchain, .. } = *workspace;
    workspace.save_source("main.cs", &source.text)?;
    workspace.save("usings.cs", IMPLICIT_USINGS)?;
    workspace.save("main.runtimeconfig.json", RUNTIME_CONFIG)?;
    // They are too many for a command line.
    workspace.save("references", &toolchain.build_flags[1..].join("\n"))?;
    for (name, value) in DOTNET_SETTINGS {
        workspace.set_variable(name, value);
    }
    let mut command =
        words![&toolchain.compiler, &toolchain.build_flags[0], "-nologo", "-noconfig", "-utf8output"];
    command.extend(words!["@references", "usings.cs", "-debug:embedded", "-out:main.dll"]);
    command.extend(COMPILER_FLAGS.map(Into::into));
    workspace.compile(command)?;
    Ok(Launch::cold(words![&toolchain.runtime, workspace.folder.join("main.dll")]))
}

fn locate_mono() -> Option<Toolchain> {
    let (compiler, runtime) = (candidates(&["mcs"]).next()?, candidates(&["mono"]).next()?);
    let mut installation = under(prefix(&runtime.canonicalize().ok()?), &["bin", "lib", "etc/mono"]);
    installation.extend(under("/etc".as_ref(), &["mono"]));
    Some(Toolchain { compiler, runtime, installation, ..Toolchain::default() })
}

fn build_with_mono(workspace: &mut Workspace) -> Result<Launch, BuildFailure> {
    workspace.save_source("main.cs", &workspace.source.text)?;
    // Otherwise Mono keeps counters in shared memory, and calls a debugger when it crashes.
    workspace.set_variable("MONO_DISABLE_SHARED_AREA", "1");
    workspace.set_variable("MONO_DEBUG", "no-gdb-backtrace");
    let mut command = words![&workspace.toolchain.compiler, "-out:main.exe", "-codepage:utf8", "-debug"];
    command.extend(words!["-langversion:latest", "-r:System.Numerics"]);
    command.extend(COMPILER_FLAGS.map(Into::into));
    workspace.compile(command).map_err(|failure| match failure {
        BuildFailure::Rejected(messages) => BuildFailure::Rejected(messages + &names::remark(&MONO_IS_OLD)),
        error => error,
    })?;
    // With `--debug`, a trace has line numbers.
    Ok(Launch::cold(words![&workspace.toolchain.runtime, "--debug", workspace.folder.join("main.exe")]))
}

const MONO_IS_OLD: Text = Text::new(
    "Mono knows C# 6 and part of 7. Local functions, records and the like need the .NET SDK.",
    "Mono connaît C# 6 et une partie de C# 7. Les fonctions locales, les records, etc. demandent le SDK .NET.",
);
