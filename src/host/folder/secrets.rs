//! `tests/`: the author's own inputs, each with or without its answer.

use std::path::Path;

use super::Folder;
use super::document::fault_in;
use super::listing::{Listing, has_extension, stem};
use super::samples::{Kind, Sample};
use crate::engine::error::{ErrorKind, Result};
use crate::text::Text;

#[derive(Default)]
pub struct SecretTests {
    /// All legal.
    pub inputs: Vec<String>,
    pub warnings: Vec<Text>,
}

impl Folder {
    /// They may be large, so only a command that uses them reads them.
    pub(super) async fn secret_tests(&self) -> Result<&SecretTests> {
        self.secret_tests.get_or_init(|| self.read_tests()).await.as_ref().map_err(Clone::clone)
    }

    async fn read_tests(&self) -> Result<SecretTests> {
        let (folder, mut tests) = (self.path.join("tests"), SecretTests::default());
        if !folder.is_dir() {
            return Ok(tests);
        }
        self.check_reference().await?;
        let listing = Listing::of(&folder)?;
        for path in &listing.files {
            match self.read_test(&listing, path).await {
                Ok(input) => tests.inputs.extend(input),
                // A folder in format 1 must work whatever its `tests/` holds.
                Err(error) if error.kind == ErrorKind::Fault && self.manifest.inputs.is_format_1() => {
                    let why =
                        Text::each(|lang| error.message.get(lang).lines().next().unwrap_or_default().into());
                    tests.warnings.push(text!("skipped {why}", "test ignoré : {why}", why = why));
                }
                Err(error) => return Err(error),
            }
        }
        if !listing.files.iter().any(|path| has_extension(path, "in")) {
            let folder = folder.display();
            tests.warnings.push(text!(
                "{folder} holds no test: a test's name must end in .in",
                "{folder} ne contient aucun test : le nom d'un test doit se terminer par .in"
            ));
        }
        Ok(tests)
    }

    /// `None` for a file that is not an input.
    async fn read_test(&self, listing: &Listing, path: &Path) -> Result<Option<String>> {
        if has_extension(path, "ans") && listing.find(&format!("{}.in", stem(path))).is_none() {
            return Err(fault_in(
                path,
                Text::new("this answer has no input", "cette réponse n'a pas d'entrée"),
                Text::new(
                    "write the .in file, or remove this one",
                    "écrivez le fichier .in, ou retirez celui-ci",
                ),
            ));
        }
        if !has_extension(path, "in") {
            return Ok(None);
        }
        let test = Sample::read(Kind::Test, listing, path, &self.manifest.inputs)?;
        self.check_legality(&test).await?;
        self.check_answer(&test).await?;
        Ok(Some(test.input))
    }
}
