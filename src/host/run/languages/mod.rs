//! How each language is found, built and started: one [`Recipe`] for each row of the engine's table.

mod csharp;
mod go;
mod java;
mod javascript;
mod native;
mod ocaml;
mod php;
mod precompiled;
mod python;
mod ruby;
mod rust;

use std::path::Path;
use std::sync::OnceLock;

use super::confinement::Confinement;
use super::interrupt;
use super::program::{Origin, Program};
use super::scratch::Scratch;
use super::toolchain::Toolchain;
use super::workspace::{BuildFailure, Launch, Recipe, Workspace};
use crate::engine::error::{Error, Result};
use crate::engine::language::{Language, LanguageId};
use crate::engine::program::{Profile, Source};

pub fn recipe(language: &Language) -> &'static Recipe {
    match language.id {
        LanguageId::C => &native::C,
        LanguageId::Cpp => &native::CPP,
        LanguageId::Python => &python::RECIPE,
        LanguageId::JavaScript => &javascript::JAVASCRIPT,
        LanguageId::Java => &java::RECIPE,
        LanguageId::Rust => &rust::RECIPE,
        LanguageId::Php => &php::RECIPE,
        LanguageId::CSharp => &csharp::RECIPE,
        LanguageId::Ruby => &ruby::RECIPE,
        LanguageId::TypeScript => &javascript::TYPESCRIPT,
        LanguageId::Go => &go::RECIPE,
        LanguageId::OCaml => &ocaml::RECIPE,
    }
}

/// Looked for once, however many programs are built.
pub fn toolchain(language: &Language) -> Result<&'static Toolchain> {
    static FOUND: [OnceLock<Option<Toolchain>>; Language::COUNT] = [const { OnceLock::new() }; _];
    let found = FOUND[language.id as usize].get_or_init(recipe(language).locate);
    interrupt::check()?;
    found.as_ref().ok_or_else(|| missing(language))
}

/// The program, and with [`Profile::Sanitized`] the compiler's warnings.
pub fn build(
    language: &'static Language,
    source: &Source,
    profile: Profile,
    confinement: Confinement,
    home: Option<&Path>,
) -> Result<(Program, String), BuildFailure> {
    let (toolchain, scratch) = (toolchain(language)?, Scratch::new()?);
    let mut workspace =
        Workspace { home, ..Workspace::new(&scratch, source, profile, toolchain, confinement)? };
    if let Some(readable) = &mut workspace.setup.confined_to {
        readable.extend(home.map(Into::into));
    }
    let Launch { command, server, repeat_finder } = (recipe(language).build)(&mut workspace)?;
    // A confined linker may not change a file's mode.
    #[cfg(unix)]
    if workspace.binary().is_file() {
        std::fs::set_permissions(workspace.binary(), std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    }
    let Workspace { mut setup, names, warnings, .. } = workspace;
    setup.server = server;
    let mut program = Program::new(command, setup, Some(scratch));
    program.language = Some(language);
    program.origin = Some(Origin { source: source.clone(), names, toolchain, repeat_finder });
    Ok((program, if profile == Profile::Sanitized { warnings } else { String::new() }))
}

fn missing(language: &Language) -> Error {
    let name = language.name;
    Error::fault(text!(
        "the tools that run {name} programs are not installed, not on the PATH, or unable to start",
        "les outils qui exécutent les programmes {name} ne sont pas installés, pas dans le PATH, ou ne démarrent pas"
    ))
    .with_help(text!(
        "install them; {how}",
        "installez-les ; {how}",
        how = recipe(language).how_to_install()
    ))
}
