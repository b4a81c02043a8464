//! The environment variables that a compiler or a program is given.

use std::ffi::{OsStr, OsString};

use serde::{Deserialize, Serialize};

use super::confinement::Confinement;

/// How the names start of the settings that would make a language behave as on no judge.
const LANGUAGE_SETTINGS: &[&str] = &[
    "PYTHON",
    "NODE_",
    "FORCE_COLOR",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA",
    "CLASSPATH",
    "RUST_BACKTRACE",
    "RUBYOPT",
    "MONO_",
    "OCAMLPARAM",
    "GODEBUG",
    "GOTRACEBACK",
];
/// All that a confined program inherits: what it takes to find a linker and shared libraries.
const SEARCH_PATHS: &[&str] = &["PATH", "LD_LIBRARY_PATH"];

pub fn is_language_setting(name: &OsStr) -> bool {
    LANGUAGE_SETTINGS.iter().any(|start| name.as_encoded_bytes().starts_with(start.as_bytes()))
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Environment(pub Vec<(OsString, OsString)>);

impl Environment {
    /// The user's own, untouched.
    pub fn inherited() -> Self {
        Self(std::env::vars_os().collect())
    }

    /// What is left of `self` for a program that must behave the same for everyone.
    pub fn cleaned(mut self, confinement: Confinement) -> Self {
        self.0.retain(|(name, _)| match confinement {
            Confinement::None => !is_language_setting(name),
            Confinement::Strict => SEARCH_PATHS.iter().any(|kept| name == kept),
        });
        self.set("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" });
        self
    }

    pub fn set(&mut self, name: &str, value: impl AsRef<OsStr>) {
        self.0.retain(|(other, _)| other != name);
        self.0.push((name.into(), value.as_ref().into()));
    }

    /// Sends temporary files to `folder`, where they will be removed.
    pub fn set_temporary_folder(&mut self, folder: &OsStr) {
        for name in ["TMPDIR", "TMP", "TEMP"] {
            self.set(name, folder);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_never_get_in_and_secrets_stay_out_of_confinement() {
        let kept = |confinement| {
            let names = ["PATH", "PYTHONUNBUFFERED", "NODE_OPTIONS", "API_TOKEN", "LC_ALL"];
            let user = Environment(names.map(|name| (name.into(), "1".into())).into());
            user.cleaned(confinement).0.into_iter().map(|(name, _)| name).collect::<Vec<_>>()
        };
        assert_eq!(kept(Confinement::None), ["PATH", "API_TOKEN", "LC_ALL"]);
        assert_eq!(kept(Confinement::Strict), ["PATH", "LC_ALL"]);
    }
}
