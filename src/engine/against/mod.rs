//! A puzzle made on the spot, from a reference program and whatever says what its inputs look like.
//!
//! The `formats` are the user's own or a guess. Each step of the search is a `supply`, which draws from one of
//! them or from the user's `generator`. The reference is a `brute_force`: it may crash on what is not legal,
//! and be too slow beyond some `frontier`. So may the program be, on the `ventures` of a wide guess.

mod answers;
mod brute_force;
mod formats;
mod frontier;
mod generator;
mod supply;
mod ventures;

use std::sync::Arc;

use async_trait::async_trait;
use brute_force::{BruteForce, Reply};
use formats::Guessed;
use generator::InputGenerator;
use supply::{Origin, Supply};
use ventures::Ventures;

use crate::engine::author::{AuthorProgram, Checker};
use crate::engine::compare::first_difference;
use crate::engine::error::{Error, Result};
use crate::engine::executable::NamedFiles;
use crate::engine::model::general::GeneralModel;
use crate::engine::model::guess::{Reach, Sample, guess};
use crate::engine::model::{InputModel, Oracle, Rejection, tolerance};
use crate::engine::puzzle::{self, FormatText, Puzzle, Spec};
use crate::engine::trace::Trace;
use crate::solvers::input::decode_document;
use crate::text::Text;

/// What the user gave. Samples, a format or a generator must be among it.
pub struct Setup {
    pub reference: AuthorProgram,
    pub samples: Vec<Sample>,
    /// The file that holds it.
    pub format: Option<Sample>,
    pub generator: Option<AuthorProgram>,
    pub checker: Option<AuthorProgram>,
}

pub struct Against {
    spec: Spec,
    reference: BruteForce,
    checker: Option<Checker>,
    formats: Formats,
    /// Only a guess goes beyond what is known to be legal.
    ventures: Option<Ventures>,
    /// From the surest. Never empty.
    supplies: Vec<Arc<dyn InputModel>>,
}

enum Formats {
    Given(GeneralModel),
    Guessed(Guessed),
    /// Why none could be guessed from a generator's outputs.
    Unknown(Error),
}

impl Against {
    /// Reads or guesses the format, and runs the reference on the samples.
    pub async fn open(Setup { reference, samples, format, generator, checker }: Setup) -> Result<Self> {
        let given = format.as_ref().map(formats::parse).transpose()?;
        let generator = generator.map(|program| InputGenerator { program, format: given.clone() });
        let (formats, inputs) = match given {
            Some(format) => {
                let inputs =
                    samples.iter().map(|sample| formats::read(&format, sample)).collect::<Result<_>>()?;
                (Formats::Given(format), inputs)
            }
            None => Formats::guess(&samples, generator.as_ref()).await?,
        };
        let files = match formats.shown().map(GeneralModel::files) {
            Some((None, None)) | None => brute_force::files_named_in(&reference.source.text),
            Some((input, output)) => {
                NamedFiles { input: input.map(Into::into), output: output.map(Into::into) }
            }
        };
        let name = reference.source.name.clone();
        let reference = BruteForce::new(reference, files.clone());

        let mut spec = Spec {
            id: "against".to_owned(),
            title: text!("Against {name}", "Contre {name}"),
            name,
            files,
            is_costly: true,
            has_checker: checker.is_some(),
            ..Spec::default()
        };
        for (sample, input) in samples.iter().zip(inputs) {
            let answer = reference.answer_sample(&sample.name, &input).await?.unwrap_or_default();
            spec.lessons.samples.push(puzzle::Sample { input, answer });
        }
        (spec.is_slow, spec.format) = (reference.is_slow(), formats.text(&spec));
        let ventures = match &formats {
            Formats::Guessed(guessed) if generator.is_none() => {
                Some(Ventures::beyond(guessed.at(Reach::Smaller).clone(), &spec.lessons.samples))
            }
            _ => None,
        };
        let checker = checker.map(Checker::new);
        Ok(Self { spec, reference, checker, ventures, supplies: formats.supplies(generator), formats })
    }
}

impl Formats {
    /// With the samples as a judge would write them.
    async fn guess(samples: &[Sample], generator: Option<&InputGenerator>) -> Result<(Self, Vec<String>)> {
        let generated = match generator {
            Some(generator) => generator.samples().await?,
            None if samples.is_empty() => return Err(nothing_to_go_by()),
            None => Vec::new(),
        };
        let guessed = guess(&[samples, &generated].concat()).and_then(|guess| {
            let guessed = Guessed::new(&guess)?;
            let read = |(sample, input): (&Sample, &String)| {
                formats::read(
                    guessed.at(Reach::Likely),
                    &Sample { name: sample.name.clone(), bytes: input.clone().into_bytes() },
                )
            };
            let inputs = samples.iter().zip(guess.inputs()).map(read).collect::<Result<_>>()?;
            Ok((Self::Guessed(guessed), inputs))
        });
        match guessed {
            Err(why) if generator.is_some() => Ok((
                Self::Unknown(why),
                samples.iter().map(|sample| decode_document(&sample.bytes)).collect(),
            )),
            guessed => guessed,
        }
    }

    fn shown(&self) -> Option<&GeneralModel> {
        match self {
            Self::Given(format) => Some(format),
            Self::Guessed(guessed) => Some(guessed.at(Reach::Likely)),
            Self::Unknown(_) => None,
        }
    }

    /// A guess also states the files and the tolerance that go with it, so that saving it changes nothing.
    fn text(&self, spec: &Spec) -> Option<FormatText> {
        let (mut text, is_guessed) = (self.shown()?.text().to_owned(), matches!(self, Self::Guessed(_)));
        if is_guessed {
            let NamedFiles { input, output } = &spec.files;
            text.extend(input.iter().map(|name| format!("input file: \"{name}\"\n")));
            text.extend(output.iter().map(|name| format!("output file: \"{name}\"\n")));
            let has_reals = spec.lessons.samples.iter().any(|sample| answers::has_reals(&sample.answer));
            text.extend(has_reals.then(|| format!("tolerance: {:e}\n", answers::TOLERANCE)));
        }
        Some(FormatText { text, is_guessed })
    }

    fn supplies(&self, generator: Option<InputGenerator>) -> Vec<Arc<dyn InputModel>> {
        let generated = |formats| {
            let origin = Origin::Generator { program: Arc::new(generator?), size: None };
            Some(Arc::new(Supply { origin, formats }) as Arc<dyn InputModel>)
        };
        match self {
            Self::Given(format) => {
                generated(vec![format.clone()]).into_iter().chain([Arc::new(format.clone()) as _]).collect()
            }
            Self::Unknown(_) => generated(Vec::new()).into_iter().collect(),
            // Whoever wrote a generator knows what is legal better than a guess does.
            Self::Guessed(guessed) => match generated(guessed.up_to(Reach::Loose)) {
                Some(generated) => vec![generated],
                None => guessed.reaches().filter_map(|reach| Supply::at(guessed, reach)).collect(),
            },
        }
    }
}

fn nothing_to_go_by() -> Error {
    Error::usage(Text::new("nothing says what an input looks like", "rien n'indique à quoi ressemble une entrée")).with_help(
        Text::new(
            "save the statement's sample inputs in files, and pass `--sample FILE` for each; or give `--format FILE` or `--generator PROGRAM`",
            "enregistrez les exemples d'entrée de l'énoncé, et passez `--sample FICHIER` pour chacun ; ou donnez `--format FICHIER` ou `--generator PROGRAMME`",
        ),
    )
}

#[async_trait(?Send)]
impl Oracle for Against {
    async fn broken_rules(&self, input: &str) -> Result<Vec<Text>> {
        if self.ventures.as_ref().is_some_and(|ventures| ventures.rules_out(input)) {
            return Ok(vec![Text::new(
                "it is far heavier than the samples",
                "elle est bien plus lourde que les exemples",
            )]);
        }
        let is_refused = self.reference.reply(input).await? == Reply::Refused;
        Ok(Vec::from_iter(
            is_refused
                .then_some(Text::new("the reference fails on it", "le programme de référence y échoue")),
        ))
    }

    async fn answer(&self, input: &str) -> Result<Option<String>> {
        Ok(match self.reference.reply(input).await? {
            Reply::Answer(answer) => Some(answer),
            Reply::Refused | Reply::TooSlow => None,
        })
    }

    async fn rejection(&self, input: &str, expected: &str, got: &[u8]) -> Result<Option<Rejection>> {
        if let Some(checker) = &self.checker {
            return checker.rejection(input, expected, got).await;
        }
        let tolerance = match &self.formats {
            Formats::Given(format) => format.tolerance(),
            _ => answers::has_reals(expected).then_some(answers::TOLERANCE),
        };
        Ok(match tolerance {
            Some(tolerance) => tolerance::rejection(expected, got, tolerance),
            None => first_difference(expected.as_bytes(), got).map(|_| Rejection { reason: None }),
        })
    }
}

#[async_trait(?Send)]
impl Puzzle for Against {
    fn spec(&self) -> &Spec {
        &self.spec
    }

    fn model(&self) -> Arc<dyn InputModel> {
        self.supplies[self.supplies.len() - 1].clone()
    }

    fn safer_models(&self) -> Vec<Arc<dyn InputModel>> {
        self.supplies[..self.supplies.len() - 1].to_vec()
    }

    fn is_far_fetched(&self, input: &str) -> bool {
        self.ventures
            .as_ref()
            .is_some_and(|ventures| ventures.includes(input, self.reference.is_too_slow_for(input)))
    }

    fn set_aside(&self, input: &str, failed: Text) {
        if let (Some(ventures), Formats::Guessed(guessed)) = (&self.ventures, &self.formats) {
            ventures.set_aside(input, failed, &guessed.broken(input).join(", "));
        }
    }

    fn warnings(&self) -> Vec<Text> {
        let mut warnings = self.reference.warnings();
        warnings.extend(self.ventures.as_ref().and_then(Ventures::warning));
        if let Formats::Unknown(Error { message, .. }) = &self.formats {
            warnings.push(text!(
                "the generator's inputs cannot be shrunk, since {message}",
                "les entrées du générateur ne peuvent pas être réduites ; {message}",
                message = message
            ));
        }
        warnings
    }

    async fn story(&self, input: &str) -> Result<Option<Trace>> {
        let formats = match &self.formats {
            Formats::Given(format) => vec![format.clone()],
            Formats::Guessed(guessed) => guessed.up_to(Reach::Loose),
            Formats::Unknown(_) => Vec::new(),
        };
        Ok(formats
            .iter()
            .find(|format| format.validate(input).is_ok())
            .and_then(|format| format.picture(input)))
    }

    async fn remarks(&self, input: &str, got: &[u8]) -> Result<Vec<Text>> {
        let mut remarks = Vec::new();
        if let Formats::Guessed(guessed) = &self.formats
            && self.spec.lessons.samples.iter().all(|sample| sample.input != input)
        {
            remarks.push(guessed.caveat(input));
        }
        if let (None, Some(expected)) = (&self.checker, self.answer(input).await?) {
            remarks.extend(answers::several_may_be_right(&expected, &String::from_utf8_lossy(got)));
        }
        Ok(remarks)
    }
}
