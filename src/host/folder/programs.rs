//! The author's programs, found by their names.

use std::path::Path;
use std::sync::Arc;

use async_trait::async_trait;

use super::document::{Document, fault_in};
use super::listing::Listing;
use super::manifest::Manifest;
use crate::engine::author::{AuthorProgram, Checker, InputGenerator, Reference, Validator};
use crate::engine::error::Result;
use crate::engine::executable::NamedFiles;
use crate::engine::program::{Build, Builder, Profile, Source};
use crate::host::run::{self, Compilers};
use crate::text::Text;

pub struct AuthorPrograms {
    pub reference: Reference,
    pub validator: Option<Validator>,
    pub checker: Option<Checker>,
    pub generator: Option<Arc<InputGenerator>>,
}

impl AuthorPrograms {
    pub fn find(folder: &Path, listing: &Listing, manifest: &Manifest, files: NamedFiles) -> Result<Self> {
        let find =
            |role| listing.program(role, manifest.inputs.is_format_1()).map(|found| found.map(program));
        let reference = find("reference")?.ok_or_else(|| {
            fault_in(
                &folder.join("reference.py"),
                Text::new("the reference program is missing", "il manque le programme de référence"),
                Text::new(
                    "write a right solution in this file, or in reference.cpp, .c, .js, .java or .rs",
                    "écrivez une solution juste dans ce fichier, ou dans reference.cpp, .c, .js, .java ou .rs",
                ),
            )
        })?;
        Ok(Self {
            reference: Reference::new(reference, manifest.limits, files),
            validator: find("validator")?.map(Validator::new),
            checker: find("checker")?.map(Checker::new),
            generator: find("generator")?.map(InputGenerator::new).map(Arc::new),
        })
    }
}

pub fn program(source: Document) -> AuthorProgram {
    let builder = Arc::new(CatchingInterrupts(Compilers::beside(&source.path)));
    AuthorProgram::new(source.path, source.text, builder)
}

/// From the first build on there are processes and scratch folders to clear away. Not sooner, or Ctrl-C would
/// fail to stop a command that is still waiting for its input.
struct CatchingInterrupts(Compilers);

#[async_trait(?Send)]
impl Builder for CatchingInterrupts {
    async fn build(&self, source: &Source, profile: Profile) -> Result<Build> {
        run::catch_interrupts();
        self.0.build(source, profile).await
    }
}
