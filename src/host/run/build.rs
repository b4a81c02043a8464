//! From a file, a source or a command to a [`Program`].

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, Read};
use std::path::{self, Path};
use std::time::Duration;

use super::environment::Environment;
use super::language::{self, Language, Neighbours};
use super::program::{Names, Program, Scratch};
use super::system::Worker;
use super::toolchain::Toolchain;
use super::worker::{Job, Role, Setup};
use super::{Confinement, Limits, MIB, Outcome, Termination, confinement_available};
use crate::engine::error::{Error, Result};
use crate::solvers::input::decode_document;
use crate::text::{Lang, Text};

const COMPILER_LIMITS: Limits = Limits { cpu: Duration::from_secs(30), memory: 2048 * MIB };
const LARGEST_SOURCE: u64 = 16 * MIB;
/// A compiler's first complaints are the ones that matter.
const LONGEST_MESSAGES: usize = 8 << 10;

#[expect(clippy::large_enum_variant, reason = "made once a program, and taken apart at once")]
pub enum Build {
    Ready(Program),
    /// The compiler refused the source, or a script has a syntax error.
    Rejected {
        messages: String,
    },
}

impl Program {
    /// Builds a source, known by its extension, or takes an executable as it is.
    pub fn from_file(path: impl AsRef<Path>, confinement: Confinement) -> Result<Build> {
        let path = path.as_ref();
        let unreadable = |cause| Error::cannot_read(path, &cause);
        let metadata = fs::metadata(path).map_err(unreadable)?;
        if metadata.is_dir() {
            return Err(unreadable(io::ErrorKind::IsADirectory.into()));
        }
        let (whole_path, name) =
            (path::absolute(path)?, path.file_name().unwrap_or_default().to_string_lossy());
        if !metadata.is_file() {
            Err(unknown_kind(&name))
        } else if Language::of(path).is_some() {
            let mut source = Vec::new();
            let file = fs::File::open(path).map_err(unreadable)?;
            file.take(LARGEST_SOURCE + 1).read_to_end(&mut source).map_err(unreadable)?;
            build(
                &name,
                &source,
                whole_path.parent().filter(|_| confinement == Confinement::None),
                confinement,
            )
        } else if which::which(&whole_path).is_ok() {
            let scratch = Scratch::new()?;
            let setup = setup(&scratch, confinement, [whole_path.as_path()])?;
            Ok(Build::Ready(Self::new(vec![whole_path.into()], setup, Some(scratch))))
        } else {
            Err(unknown_kind(&name))
        }
    }

    /// Builds a source that is in no file. `file_name` gives its language, and names it in messages.
    pub fn from_source(file_name: &str, source: &[u8], confinement: Confinement) -> Result<Build> {
        build(file_name, source, None, confinement)
    }

    /// A command that runs as if the user had typed it: in their folder, with their environment.
    pub fn from_command(command: &[OsString]) -> Result<Self> {
        let Some((name, arguments)) = command.split_first() else {
            return Err(Error::usage(Text::new("no command follows --", "aucune commande ne suit --")));
        };
        let executable = which::which(name).map_err(|_| {
            let name = name.display();
            Error::usage(text!(
                "{name} is neither a command on the PATH nor an executable file",
                "{name} n'est ni une commande du PATH ni un fichier exécutable"
            ))
        })?;
        let setup = Setup {
            role: Role::Command,
            folder: ".".into(),
            scratch: None,
            environment: Environment::inherited(),
            confined_to: None,
            fork_server: None,
        };
        let mut program = Self::new([&[path::absolute(executable)?.into()], arguments].concat(), setup, None);
        // `python3 mine.py` deserves the time of `mine.py`.
        program.language = command.iter().find_map(Language::of);
        Ok(program)
    }
}

/// `home` is the folder where the source may look for headers and modules.
fn build(name: &str, source: &[u8], home: Option<&Path>, confinement: Confinement) -> Result<Build> {
    let language = Language::of(name).ok_or_else(|| unknown_kind(name))?;
    if source.len() as u64 > LARGEST_SOURCE {
        let most = LARGEST_SOURCE / MIB;
        return Err(Error::usage(text!(
            "{name} is too large for a source file: over {most} MiB",
            "{name} est trop gros pour un fichier source : plus de {most} Mio"
        )));
    }
    let toolchain = language.toolchain()?;
    let unit = (language.unit)(&decode_document(source), &language::extension(name.as_ref()));
    let scratch = Scratch::new()?;
    let folder = scratch.subfolder("build")?;
    for (file_name, text) in [(&*unit.file_name, &*unit.text)].iter().chain(language.support) {
        let path = folder.join(file_name);
        fs::write(&path, text).map_err(|cause| Error::cannot_write(&path, &cause))?;
    }

    let (saved, binary) =
        (folder.join(&unit.file_name), folder.join(format!("program{}", std::env::consts::EXE_SUFFIX)));
    let runtime = toolchain.runtime_in(&folder)?;
    let values: [(&str, &OsStr); 6] = [
        ("{compiler}", toolchain.compiler.as_ref()),
        ("{runtime}", runtime.as_ref()),
        ("{source}", saved.as_ref()),
        ("{build}", folder.as_ref()),
        ("{binary}", binary.as_ref()),
        ("{class}", unit.class.as_ref()),
    ];
    let fill_in = |template: &[&str]| template.iter().map(|word| filled(word, &values)).collect::<Vec<_>>();
    let (mut compile, mut run) = (fill_in(language.build), fill_in(language.run));
    compile.extend(toolchain.build_flags.iter().map(OsString::from));
    run.splice(1..1, toolchain.run_flags.iter().map(OsString::from));

    let readable = toolchain.installation.iter().chain([&folder]).map(|path| path.as_path());
    let mut setup = setup(&scratch, confinement, readable)?;
    for (variable, value) in language.environment {
        setup.environment.set(variable, value);
    }
    match language.neighbours {
        Neighbours::Unseen => {}
        Neighbours::CompilerFlag(flag) => {
            compile.extend(home.into_iter().flat_map(|home| [flag.into(), home.into()]))
        }
        Neighbours::SearchPath(variable) => setup.environment.set(variable, search_path(toolchain, home)),
    }

    let names = Names::new(&folder, &unit.file_name, name);
    let outcome = run_compiler(compile, &folder, &setup)?;
    if outcome.termination != Termination::Finished {
        // A full disk is not the source's fault. The compiler's word is not enough: `#error` can say anything.
        if memchr::memmem::find(&outcome.stdout, b"No space left").is_some() {
            fs::write(&binary, vec![0; 8 * MIB as usize])?;
        }
        return Ok(Build::Rejected { messages: complaints(&outcome, &names) });
    }
    // A confined linker may not change a file's mode.
    #[cfg(unix)]
    if binary.is_file() {
        fs::set_permissions(&binary, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    }
    setup.fork_server = language.fork_server.map(fill_in);
    let mut program = Program::new(run, setup, Some(scratch));
    (program.language, program.names) = (Some(language), Some(names));
    Ok(Build::Ready(program))
}

fn setup<'a>(
    scratch: &Scratch,
    confinement: Confinement,
    readable: impl IntoIterator<Item = &'a Path>,
) -> Result<Setup> {
    let confined_to = match confinement {
        Confinement::None => None,
        Confinement::Strict => {
            confinement_available()?;
            Some(readable.into_iter().map(OsString::from).collect())
        }
    };
    Ok(Setup {
        role: Role::Program,
        folder: scratch.path().into(),
        scratch: Some(scratch.path().into()),
        environment: Environment::inherited().cleaned(confinement),
        confined_to,
        fork_server: None,
    })
}

/// `word` with the placeholder that it holds, if any, replaced by its value.
fn filled(word: &str, values: &[(&str, &OsStr)]) -> OsString {
    let found = values.iter().find_map(|(placeholder, value)| Some((word.split_once(placeholder)?, *value)));
    found.map_or(word.into(), |((before, after), value)| {
        [before.as_ref(), value, after.as_ref()].into_iter().collect()
    })
}

/// Leaves out a folder that has the separator in its name.
fn search_path(toolchain: &Toolchain, home: Option<&Path>) -> OsString {
    let folders = toolchain.search_path.iter().map(|folder| folder.as_path()).chain(home);
    std::env::join_paths(folders.filter(|folder| std::env::join_paths([folder]).is_ok())).unwrap_or_default()
}

fn run_compiler(command: Vec<OsString>, folder: &Path, program: &Setup) -> Result<Outcome> {
    let mut setup = Setup { role: Role::Compiler, folder: folder.into(), ..program.clone() };
    setup.environment.set_temporary_folder(folder.as_ref());
    let job = Job { command, arguments: Vec::new(), limits: COMPILER_LIMITS };
    Ok(Worker::open(&setup)?.run(&job, b"")?.judged(COMPILER_LIMITS))
}

fn complaints(outcome: &Outcome, names: &Names) -> String {
    let start = &outcome.stdout[..outcome.stdout.len().min(LONGEST_MESSAGES)];
    let mut messages = names.restore(&String::from_utf8_lossy(start));
    if start.len() < outcome.stdout.len() {
        messages.truncate(messages.rfind('\n').map_or(messages.len(), |at| at + 1));
        messages.push_str("…\n");
    }
    let (seconds, memory) = (COMPILER_LIMITS.cpu.as_secs(), COMPILER_LIMITS.memory / MIB);
    let stopped = match outcome.termination {
        Termination::TimeLimit => {
            text!("compiling took over {seconds} s", "la compilation a dépassé {seconds} s")
        }
        Termination::MemoryLimit => {
            text!("compiling took over {memory} MiB", "la compilation a dépassé {memory} Mio")
        }
        Termination::OutputLimit => Text::new("the compiler wrote too much", "le compilateur a trop écrit"),
        Termination::Crashed(_) | Termination::Finished => return messages,
    };
    // These words stand among the compiler's own, which are shown as they are to every reader.
    format!("{}\n{messages}", Lang::ALL.map(|lang| stopped.get(lang)).join(" / "))
}

fn unknown_kind(name: &str) -> Error {
    Error::usage(text!(
        "{name} is neither a source file in a known language nor an executable",
        "{name} n'est ni un fichier source d'un langage connu ni un exécutable"
    ))
    .with_help(text!(
        "the languages are {all}; for another, give its command after --",
        "les langages sont {all} ; pour un autre, donnez sa commande après --",
        all = Language::list()
    ))
}
