//! The learner's own problem: a reference program, with samples or a format.

use serde::Deserialize;

use super::browser::Browser;
use super::runtime::Program;
use crate::engine::against::{Against, Setup};
use crate::engine::author::AuthorProgram;
use crate::engine::error::{Error, Result};
use crate::engine::executable::Compiled;
use crate::engine::model::guess::{Sample, guess};
use crate::engine::puzzle::Puzzle;
use crate::text::Text;

#[derive(Deserialize)]
pub struct Problem {
    reference: Program,
    samples: Vec<String>,
    format: Option<String>,
}

impl Problem {
    pub async fn open(self, browser: Browser) -> Result<Box<dyn Puzzle>> {
        browser.load(self.reference.language).await?;
        browser.tell_progress(
            "building",
            &Text::new("preparing the reference", "préparation du programme de référence"),
            0,
        );
        let source = self.reference.named("reference");
        let compiled = Compiled::of(&source, &browser).await?;
        let setup = Setup {
            reference: AuthorProgram::standalone(source.name.into(), compiled)?,
            samples: numbered(self.samples),
            format: self.format.map(|text| Sample { name: "format".into(), bytes: text.into() }),
            generator: None,
            checker: None,
        };
        Ok(Box::new(Against::open(setup).await.map_err(for_the_page)?))
    }
}

pub fn guess_format(samples: Vec<String>) -> Result<String> {
    Ok(guess(&numbered(samples)).map_err(for_the_page)?.text().to_owned())
}

/// The page has a box for the format, where the command line has a flag.
fn for_the_page(error: Error) -> Error {
    if !error.help.as_ref().is_some_and(|help| help.en.contains("--format")) {
        return error;
    }
    error.with_help(Text::new(
        "check that the samples are whole inputs of one exercise, or write the format yourself in the Problem tab",
        "vérifiez que les exemples sont des entrées complètes du même exercice, ou écrivez vous-même le format dans l'onglet Problème",
    ))
}

fn numbered(samples: Vec<String>) -> Vec<Sample> {
    (1..)
        .zip(samples)
        .map(|(number, text)| Sample { name: format!("{number}.in"), bytes: text.into() })
        .collect()
}
