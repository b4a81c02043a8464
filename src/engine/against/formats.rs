//! The formats that a comparison works with: the user's own, or a guess at each of its reaches.

use crate::engine::error::{Error, Result};
use crate::engine::model::InputModel;
use crate::engine::model::general::GeneralModel;
use crate::engine::model::guess::{Guess, Reach, Sample};
use crate::solvers::input::{Ragged, decode_document};
use crate::text::{Text, printable};

pub fn parse(file: &Sample) -> Result<GeneralModel> {
    let text = decode_document(&file.bytes);
    GeneralModel::new(&text).map_err(|error| error.in_file(&file.name, &text))
}

/// `input` as a judge would write it. It must be legal under the user's `format`.
pub fn read(format: &GeneralModel, input: &Sample) -> Result<String> {
    let misfit = |line: usize, cause: Text| {
        let name = &input.name;
        Error::usage(text!(
            "{name}, line {line}, does not fit the format: {cause}",
            "{name}, ligne {line}, ne respecte pas le format : {cause}",
            cause = cause
        ))
        .with_help(Text::new(
            "correct the format or the input, whichever is wrong",
            "corrigez le format ou l'entrée, selon celui qui se trompe",
        ))
    };
    let (text, _) = format
        .read(&input.bytes, Ragged::Refuse)
        .map_err(|error| misfit(error.line(), Text::each(|lang| error.message(lang).to_owned())))?;
    format.validate(&text).map_err(|error| misfit(error.line, error.cause))?;
    Ok(text)
}

/// A guess, as models from the narrowest. Each allows more than the one before.
pub struct Guessed(Vec<(Reach, GeneralModel)>);

impl Guessed {
    /// A format that reads the samples, or else the draft that fails to.
    pub fn new(guess: &Guess) -> Result<Self> {
        let model = |reach| GeneralModel::new(guess.text_at(reach)).map(|model| (reach, model));
        let cause = match model(Reach::Likely) {
            Err(error) => Some(error.cause),
            Ok((_, likely)) => {
                guess.inputs().iter().find_map(|input| likely.validate(input).err()).map(|error| error.cause)
            }
        };
        if let Some(cause) = cause {
            let draft = printable(guess.text().trim_end());
            return Err(Error::usage(text!(
                "no format could be guessed, as this draft has a flaw: {cause}\n\n{draft}\n",
                "impossible de deviner le format, car ce brouillon a un défaut : {cause}\n\n{draft}\n",
                cause = cause
            ))
            .with_help(Text::new(
                "correct the draft, save it, and pass `--format FILE`",
                "corrigez ce brouillon, enregistrez-le, et passez `--format FICHIER`",
            )));
        }
        let is_new = |&reach: &Reach| {
            reach.narrower().is_none_or(|narrower| guess.text_at(narrower) != guess.text_at(reach))
        };
        Ok(Self(Reach::ALL.into_iter().filter(is_new).filter_map(|reach| model(reach).ok()).collect()))
    }

    /// The widest model that goes no further than `reach`.
    pub fn at(&self, reach: Reach) -> &GeneralModel {
        &self.0.iter().rfind(|(own, _)| *own <= reach).unwrap_or(&self.0[0]).1
    }

    pub fn reaches(&self) -> impl Iterator<Item = Reach> {
        self.0.iter().map(|&(reach, _)| reach)
    }

    /// The models in which to shrink what was found at `reach`, from the one that is shown.
    pub fn up_to(&self, reach: Reach) -> Vec<GeneralModel> {
        let wider = self.0.iter().filter(|(own, _)| *own > Reach::Likely && *own <= reach);
        [self.at(Reach::Likely)].into_iter().chain(wider.map(|(_, model)| model)).cloned().collect()
    }

    /// The rules that hold in every sample and that `input` breaks, as they are written, between backquotes.
    pub fn broken(&self, input: &str) -> Vec<String> {
        let model = self.at(Reach::Seen);
        let mut lines = model.broken_rules(input);
        lines.sort_unstable();
        lines.dedup();
        let rule = |line: usize| {
            Some(format!("`{}`", printable(model.text().lines().nth(line.checked_sub(1)?)?.trim())))
        };
        lines.into_iter().filter_map(rule).collect()
    }

    /// Which guess `input` leans on.
    pub fn caveat(&self, input: &str) -> Text {
        match self.broken(input).join(", ") {
            rules if rules.is_empty() => Text::new(
                "This input keeps all that the samples show. The statement may have a rule that they do not: check that it allows this input.",
                "Cette entrée respecte tout ce que montrent les exemples. L'énoncé a peut-être une règle de plus : vérifiez qu'il permet cette entrée.",
            ),
            rules => text!(
                "This input leans on a guess: every sample has {rules}, and it does not. Check that the statement allows it.",
                "Cette entrée repose sur une supposition : tous les exemples respectent {rules}, mais pas elle. Vérifiez que l'énoncé la permet."
            ),
        }
    }
}
