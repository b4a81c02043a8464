//! Whether a program is kept from the rest of the machine, and by what.

use std::path::PathBuf;

use serde::Serialize;

use crate::engine::error::Error;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confinement {
    /// The program may do whatever its user may.
    None,
    /// The program and its compiler get a scratch folder and the language's installation.
    Strict,
}

/// What the kernel said when a process was confined on this system.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Enforced {
    /// The version of Landlock in force, which guards the files.
    pub landlock_abi: u32,
    /// The guards in force, by ids that are never translated.
    pub guards: Vec<&'static str>,
}

impl Enforced {
    /// Confinement is all or nothing: a system that lacks one guard is refused.
    #[cfg(target_os = "linux")]
    pub(super) fn with_landlock(landlock_abi: u32) -> Self {
        Self { landlock_abi, guards: vec!["files", "network", "signals", "processes", "memory", "file-size"] }
    }

    pub fn describe(&self) -> Text {
        let version = self.landlock_abi;
        text!(
            "confined by Landlock (version {version}) and seccomp: no files but its own and the language's, \
             no network, no signals to others, no new processes, bounded memory and file size",
            "confiné par Landlock (version {version}) et seccomp : aucun fichier hormis les siens et ceux du \
             langage, pas de réseau, pas de signal aux autres, pas de nouveau processus, mémoire et taille \
             des fichiers limitées"
        )
    }
}

/// What confinement refused, if the `messages` of a confined process that failed show that it did.
///
/// `search_path` is where the language looks for modules.
pub(super) fn refusal(messages: &str, search_path: &[PathBuf]) -> Option<Text> {
    let lower = messages.to_lowercase();
    let says = |signs: &[&str]| signs.iter().any(|sign| lower.contains(sign));
    let module = messages.rsplit_once("No module named '").and_then(|(_, rest)| rest.split('\'').next());
    let is_installed = |module: &&str| {
        let is_in =
            |folder: &PathBuf| folder.join(module).exists() || folder.join(format!("{module}.py")).exists();
        module.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
            && search_path.iter().any(is_in)
    };
    if let Some(module) = module.filter(is_installed) {
        Some(text!(
            "confinement hid the module {module}, which is in a private folder",
            "le confinement a caché le module {module}, qui est dans un dossier privé"
        ))
    } else if says(&["function not implemented", "enosys"]) {
        Some(Text::new(
            "confinement refused a request, such as a new process or the network",
            "le confinement a refusé une demande, comme un nouveau processus ou le réseau",
        ))
    } else if says(&["permission denied", "eacces", "accessdenied", "unauthorizedaccess"]) {
        Some(Text::new(
            "confinement refused access to a file or a folder",
            "le confinement a refusé l'accès à un fichier ou à un dossier",
        ))
    } else {
        None
    }
}

pub(super) fn unavailable(why: Text) -> Error {
    Error::fault(text!(
        "programs cannot be confined on this system: {why}",
        "impossible de confiner les programmes sur ce système : {why}",
        why = why
    ))
    .with_help(Text::new(
        "use Linux 5.13 or later with Landlock enabled, or pass --unconfined if you trust every program",
        "utilisez Linux 5.13 ou plus récent avec Landlock activé, ou passez --unconfined si vous faites \
         confiance à tous les programmes",
    ))
}
