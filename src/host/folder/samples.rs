//! `samples/`: pairs of an `.in` and an `.ans` file.

use std::io;
use std::path::{Path, PathBuf};

use super::document::{Document, fault_at, fault_in, fault_on};
use super::listing::{Listing, has_extension, stem};
use super::manifest::Inputs;
use crate::engine::error::Result;
use crate::engine::puzzle::shell_word;
use crate::text::Text;

/// An input in a file of the folder.
pub struct Sample {
    pub kind: Kind,
    pub path: PathBuf,
    /// As the programs get it.
    pub input: String,
    /// The line on which the file has spaces that `input` has not.
    pub dropped_spaces: Option<usize>,
    /// Only a secret test may do without.
    pub answer: Option<Document>,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Sample,
    Test,
}

impl Kind {
    pub fn this_one(self) -> Text {
        match self {
            Self::Sample => Text::new("this sample", "cet exemple"),
            Self::Test => Text::new("this test", "ce test"),
        }
    }
}

impl Sample {
    pub fn read(kind: Kind, listing: &Listing, path: &Path, inputs: &Inputs) -> Result<Self> {
        let text = Document::read(path)?.text;
        let input = read_input(kind, path, &text, inputs)?;
        let dropped_spaces = inputs.is_format_1().then(|| dropped_spaces(&text, &input)).flatten();
        let answer = listing.read(&format!("{}.ans", stem(path)))?;
        Ok(Self { kind, path: path.to_owned(), input, dropped_spaces, answer })
    }
}

pub struct Samples {
    pub all: Result<Vec<Sample>>,
    /// As during `dedale solve … > samples/1.ans`. What is wrong with the samples must not stop the very
    /// command that mends them, so it then waits until a program is to be judged.
    pub are_being_written: bool,
}

impl Samples {
    pub fn read(folder: &Path, inputs: &Inputs) -> Result<Self> {
        let listing = Listing::of(&folder.join("samples"))?;
        let are_being_written = listing.files.iter().any(|path| takes_our_output(path).unwrap_or(false));
        match pairs(folder, &listing, inputs) {
            Err(error) if !are_being_written => Err(error),
            all => Ok(Self { all, are_being_written }),
        }
    }
}

#[cfg(unix)]
fn takes_our_output(path: &Path) -> io::Result<bool> {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;
    let (file, output) =
        (path.metadata()?, std::fs::File::from(io::stdout().as_fd().try_clone_to_owned()?).metadata()?);
    Ok((file.dev(), file.ino()) == (output.dev(), output.ino()))
}

/// PowerShell gives us a pipe, so all that shows is a file with nothing in it but a byte order mark.
#[cfg(not(unix))]
fn takes_our_output(path: &Path) -> io::Result<bool> {
    Ok(crate::solvers::input::decode(&std::fs::read(path)?).is_empty())
}

fn pairs(folder: &Path, listing: &Listing, inputs: &Inputs) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for path in &listing.files {
        if has_extension(path, "in") {
            let sample = Sample::read(Kind::Sample, listing, path, inputs)?;
            if sample.answer.is_none() {
                let command = answering_command(folder, path);
                return Err(fault_in(
                    &path.with_extension("ans"),
                    Text::new("this sample's answer is missing", "il manque la réponse de cet exemple"),
                    text!("write it, or run: {command}", "écrivez-la, ou lancez : {command}"),
                ));
            }
            samples.push(sample);
        } else if has_extension(path, "ans") && listing.find(&format!("{}.in", stem(path))).is_none() {
            return Err(fault_in(
                &path.with_extension("in"),
                Text::new("this sample's input is missing", "il manque l'entrée de cet exemple"),
                Text::new("write it, or remove the .ans file", "écrivez-la, ou retirez le fichier .ans"),
            ));
        }
    }
    if samples.is_empty() {
        return Err(fault_in(
            &folder.join("samples").join("1.in"),
            Text::new("the puzzle has no sample", "le problème n'a pas d'exemple"),
            Text::new(
                "write an input in this file, and its answer in 1.ans beside it",
                "écrivez une entrée dans ce fichier, et sa réponse à côté dans 1.ans",
            ),
        ));
    }
    Ok(samples)
}

/// A guess is an error here: sizes that seem swapped may well be swapped in `puzzle.toml`.
fn read_input(kind: Kind, path: &Path, text: &str, inputs: &Inputs) -> Result<String> {
    let (input, notes) = inputs.read(text).map_err(|error| {
        let help = text!(
            "{help}; or else correct puzzle.toml",
            "{help} ; ou bien corrigez puzzle.toml",
            help = error.0.help
        );
        fault_at(path, &error.0.spots[0].0, error.0.message.clone(), help)
    })?;
    let Some(note) = notes.first() else { return Ok(input) };
    Err(fault_on(
        path,
        (note.line(), 1),
        text!(
            "{this} can be read only by guessing ({guess})",
            "{this} ne peut être lu qu'en faisant une supposition ({guess})",
            this = kind.this_one(),
            guess = Text::each(|lang| note.message(lang).to_owned())
        ),
        Text::new(
            "write it as puzzle.toml describes it, or else correct puzzle.toml",
            "écrivez-le tel que puzzle.toml le décrit, ou bien corrigez puzzle.toml",
        ),
    ))
}

/// The first line of `text` whose words are joined in `input`.
fn dropped_spaces(text: &str, input: &str) -> Option<usize> {
    let is_joined = |line: &str| {
        let words: Vec<_> = line.split_whitespace().collect();
        words.len() > 1 && input.lines().any(|own| own == words.concat())
    };
    text.lines().position(is_joined).map(|index| index + 1)
}

/// The shell command that gives a sample the reference's answer.
pub fn answering_command(folder: &Path, input: &Path) -> String {
    let [folder, input, answer] =
        [folder, input, &input.with_extension("ans")].map(|path| shell_word(&path.to_string_lossy()));
    format!("dedale solve {folder} {input} > {answer}")
}
