//! From a file, a source or a command to a [`Program`].

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::{fs, thread};

use async_trait::async_trait;

use super::confinement::Confinement;
use super::program::Program;
use super::proof::prove;
use super::scratch::Scratch;
use super::system::confinement_available;
use super::worker::Setup;
use super::workspace::BuildFailure;
use super::{MIB, languages, ulimits};
use crate::engine::error::{Error, Result};
use crate::engine::executable::Compiled;
use crate::engine::language::{self, Language};
use crate::engine::program::{Build, Builder, Profile, Source};
use crate::solvers::input::decode_document;
use crate::text::Text;

const LARGEST_SOURCE: u64 = 16 * MIB;

/// The tools of this machine.
#[derive(Clone)]
pub struct Compilers {
    pub confinement: Confinement,
    /// The folder where the source may look for headers and modules. Confinement leaves it readable.
    pub home: Option<PathBuf>,
}

impl Compilers {
    /// Unconfined, for the source at `path` and for variants of it.
    pub fn beside(path: impl AsRef<Path>) -> Self {
        let home = path::absolute(path).ok().and_then(|path| Some(path.parent()?.to_owned()));
        Self { confinement: Confinement::None, home }
    }

    /// The program, and the compiler's warnings.
    fn compile(&self, source: &Source, profile: Profile) -> Result<(Program, String), BuildFailure> {
        let language = Language::of(&source.name).ok_or_else(|| unknown_kind(&source.name))?;
        if self.confinement == Confinement::Strict {
            confinement_available()?;
        }
        let built = thread::scope(|scope| {
            // The proof is made meanwhile if a thread can be had, and else below.
            thread::Builder::new().spawn_scoped(scope, || prove(language, self.confinement)).ok();
            languages::build(language, source, profile, self.confinement, self.home.as_deref())
        });
        prove(language, self.confinement)?;
        built.map_err(|failure| match failure {
            BuildFailure::Error(error) => ulimits::with_likely_cause(error).into(),
            rejected => rejected,
        })
    }

    /// Builds the bytes of a source file for judging. `name` gives its language, and names it in messages.
    pub fn compile_bytes(&self, name: &str, bytes: &[u8]) -> Result<Compiled> {
        if bytes.len() as u64 > LARGEST_SOURCE {
            let most = LARGEST_SOURCE / MIB;
            return Err(Error::usage(text!(
                "{name} is too large for a source file: over {most} MiB",
                "{name} est trop gros pour un fichier source : plus de {most} Mio"
            )));
        }
        let source = Source { name: name.to_owned(), text: decode_document(bytes) };
        match self.compile(&source, Profile::Judge) {
            Ok((program, _)) => Ok(Compiled::Ready(program.into())),
            Err(BuildFailure::Rejected(messages)) => {
                Ok(Compiled::Rejected { source: Some(source), messages })
            }
            Err(BuildFailure::Error(error)) => Err(error),
        }
    }
}

#[async_trait(?Send)]
impl Builder for Compilers {
    async fn build(&self, source: &Source, profile: Profile) -> Result<Build> {
        match self.compile(source, profile) {
            Ok((program, warnings)) => Ok(Build::Ready { program: Arc::new(program), warnings }),
            Err(BuildFailure::Rejected(messages)) => Ok(Build::Rejected { messages }),
            Err(BuildFailure::Error(error)) => Err(error),
        }
    }
}

impl Program {
    /// Builds a source, known by its extension, or takes an executable as it is. Neither is confined.
    pub fn compile_file(path: &Path) -> Result<Compiled> {
        let unreadable = |cause| Error::cannot_read(path, &cause);
        let metadata = fs::metadata(path).map_err(unreadable)?;
        if metadata.is_dir() {
            return Err(unreadable(io::ErrorKind::IsADirectory.into()));
        }
        let (whole_path, name) =
            (path::absolute(path)?, path.file_name().unwrap_or_default().to_string_lossy());
        if metadata.is_file() && Language::of(path).is_some() {
            let mut bytes = Vec::new();
            let file = fs::File::open(path).map_err(unreadable)?;
            file.take(LARGEST_SOURCE + 1).read_to_end(&mut bytes).map_err(unreadable)?;
            Compilers::beside(path).compile_bytes(&name, &bytes)
        } else if metadata.is_file() && which::which(&whole_path).is_ok() {
            let scratch = Scratch::new()?;
            let setup = Setup::in_scratch(scratch.path(), Confinement::None, [&whole_path]);
            Ok(Compiled::Ready(Self::new(words![whole_path], setup, Some(scratch)).into()))
        } else {
            Err(unknown_kind(&path.to_string_lossy()))
        }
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
        let whole_command = [&[path::absolute(executable)?.into()], arguments].concat();
        let mut program = Self::new(whole_command, Setup::for_command(), None);
        // `python3 mine.py` deserves the time of `mine.py`.
        program.language = command.iter().find_map(Language::of);
        Ok(program)
    }
}

fn unknown_kind(name: &str) -> Error {
    let file = shlex::try_quote(name).unwrap_or(name.into());
    let command = match language::usual_command(&language::extension(name)) {
        Some(tool) => Text::same(format!("{tool} {file}")),
        None => text!("INTERPRETER {file}", "INTERPRÉTEUR {file}"),
    };
    Error::usage(text!(
        "{name} is neither a source file in a known language nor an executable",
        "{name} n'est ni un fichier source d'un langage connu ni un exécutable"
    ))
    .with_help(text!(
        "the languages are {all}; for another, compile it and give the executable, or give its command after \
         --, as in: dedale check PUZZLE -- {command}",
        "les langages sont {all} ; pour un autre, compilez-le et donnez l'exécutable, ou donnez sa commande \
         après --, par exemple : dedale check PROBLÈME -- {command}",
        all = Text::same(Language::list()),
        command = command
    ))
}
