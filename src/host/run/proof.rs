//! Proving a language's tools on a trivial program, so that their failure is never taken for a user's.

use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use super::confinement::Confinement;
use super::workspace::BuildFailure;
use super::{interrupt, languages, ulimits};
use crate::engine::error::{Error, Result};
use crate::engine::executable::USUAL_LIMITS;
use crate::engine::language::Language;
use crate::engine::program::{Limits, Profile, Run, Source, Start, Termination};
use crate::text::Text;

/// A runtime's first start may be slow.
const LIMITS: Limits = Limits { cpu: Duration::from_secs(20), ..USUAL_LIMITS };

/// Builds and runs a trivial program, once for all callers. Gives the compiler or interpreter that did it.
pub fn prove(language: &'static Language, confinement: Confinement) -> Result<&'static Path> {
    static PROOFS: [[OnceLock<Result<()>>; 2]; Language::COUNT] =
        [const { [const { OnceLock::new() }; 2] }; _];
    let toolchain = languages::toolchain(language).map_err(ulimits::with_likely_cause)?;
    let proof = PROOFS[language.id as usize][confinement as usize]
        .get_or_init(|| attempt(language, confinement).map_err(ulimits::with_likely_cause));
    interrupt::check()?;
    proof.clone().map(|()| toolchain.compiler.as_path())
}

fn attempt(language: &'static Language, confinement: Confinement) -> Result<()> {
    let text = languages::recipe(language).trivial.to_owned();
    let source = Source { name: format!("trivial.{}", language.extensions[0]), text };
    let program = match languages::build(language, &source, Profile::Quick, confinement, None) {
        Ok((program, _)) => program,
        Err(BuildFailure::Rejected(messages)) => return Err(broken(language, confinement, &messages)),
        Err(BuildFailure::Error(error)) => return Err(error),
    };
    let outcome = program.execute(Run { start: Start::Cold, ..Run::new(b"41\n", LIMITS) });
    // A usage error would speak of a file that the user never named.
    let outcome = outcome.map_err(|error| Error::fault(error.message))?;
    if outcome.termination == Termination::Finished && outcome.stdout.trim_ascii() == b"42" {
        return Ok(());
    }
    Err(broken(language, confinement, &(String::from_utf8_lossy(&outcome.stdout) + &*outcome.stderr)))
}

fn broken(language: &Language, confinement: Confinement, messages: &str) -> Error {
    let name = language.name;
    let lines = messages.lines().filter(|line| !line.trim().is_empty()).take(5);
    let said: String = lines.map(|line| format!("\n  {line}")).collect();
    let how = match confinement {
        Confinement::None => Text::default(),
        Confinement::Strict => Text::new(" under confinement", " en confinement"),
    };
    Error::fault(text!(
        "this machine's {name} tools fail{how} even on a trivial program{said}",
        "les outils {name} de cette machine échouent{how} même sur un programme tout simple{said}",
        how = how
    ))
    .with_help(text!(
        "your program is not at fault: put other tools first on the PATH, or install them again; {how}",
        "votre programme n'y est pour rien : mettez d'autres outils en tête du PATH, ou réinstallez-les ; {how}",
        how = languages::recipe(language).how_to_install()
    ))
}
