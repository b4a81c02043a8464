//! The reference, the validator, the checker and the generator, and how each is spoken to.
//!
//! | Program | Gets | Gives |
//! | --- | --- | --- |
//! | reference | an input | its answer |
//! | validator | an input that fits the format | status 0, or a reason and status 1 |
//! | checker | three paths: the input, the answer, the output to judge | the same |
//! | generator | a seed, a width, a height and a shape | an input, or nothing |

use std::ffi::OsStr;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use clap::ValueEnum;

use super::document::{block, fault_in, fits_a_block};
use super::listing::Listing;
use super::memo::Memo;
use super::tool::Tool;
use crate::engine::error::{Error, Result};
use crate::engine::model::grid::{Random, Request};
use crate::engine::puzzle::{LimitOverrides, first_difference};
use crate::host::files;
use crate::host::run::{Limits, OUTPUT_LIMIT, Outcome, Termination};
use crate::solvers::input::{self, Board, Ragged};
use crate::text::Text;

/// For the programs that no learner competes with.
const AMPLE: Limits = Limits { cpu: Duration::from_secs(30), memory: 2 << 30 };

pub struct AuthorPrograms {
    pub reference: Tool,
    pub validator: Option<Tool>,
    pub checker: Option<Tool>,
    generator: Option<Tool>,
    pub allowed: LimitOverrides,
    answers: Memo,
    objections: Memo,
    rejections: Memo,
}

impl AuthorPrograms {
    pub fn find(folder: &Path, listing: &Listing, allowed: LimitOverrides) -> Result<Self> {
        let tool = |role| Ok::<_, Error>(listing.program(role)?.map(Tool::new));
        let reference = tool("reference")?.ok_or_else(|| {
            fault_in(
                &folder.join("reference.py"),
                Text::new("the reference program is missing", "il manque le programme de référence"),
                Text::new(
                    "write a right solution in this file, or in reference.cpp, .c, .js, .java or .rs",
                    "écrivez une solution juste dans ce fichier, ou dans reference.cpp, .c, .js, .java ou .rs",
                ),
            )
        })?;
        let (validator, checker, generator) = (tool("validator")?, tool("checker")?, tool("generator")?);
        let (answers, objections, rejections) = Default::default();
        Ok(Self { reference, validator, checker, generator, allowed, answers, objections, rejections })
    }

    pub fn answer(&self, input: &str) -> Result<String> {
        let ask = || {
            let limits = self.reference.limits(self.allowed)?;
            let outcome = self.reference.run(&[], input, limits)?;
            let help = match outcome.termination {
                Termination::Finished => return Ok(Some(printed(&outcome))),
                Termination::Crashed(_) => Text::new(
                    "correct the reference, or rule such inputs out in puzzle.toml or with a validator",
                    "corrigez la référence, ou excluez ces entrées dans puzzle.toml ou par un validateur",
                ),
                _ => Text::new(
                    "improve the reference, or change the sizes or the `[limits]` in puzzle.toml",
                    "améliorez la référence, ou changez les tailles ou les `[limits]` dans puzzle.toml",
                ),
            };
            Err(self.reference.failure(&outcome, limits, the_input(input), help))
        };
        Ok(self.answers.recall(input, ask)?.unwrap_or_default())
    }

    /// Why the validator refuses `input`, if it does.
    pub fn objection(&self, input: &str) -> Result<Option<String>> {
        let Some(validator) = &self.validator else { return Ok(None) };
        self.objections
            .recall(input, || ruling(validator, &validator.run(&[], input, AMPLE)?, || the_input(input)))
    }

    /// Whether `got` is right. A checker that would turn down `answer` itself is never believed.
    pub fn accepts(&self, input: &str, answer: &str, got: &[u8]) -> Result<bool> {
        let is_same = first_difference(answer.as_bytes(), got).is_none();
        let Some(checker) = &self.checker else { return Ok(is_same) };
        if let Some(reason) = self.rejection(checker, input, answer, answer.as_bytes())? {
            return Err(checker.protocol_error(
                text!(
                    "rejects the reference's answer{input}{answer}{reason}",
                    "rejette la réponse de la référence{input}{answer}{reason}",
                    input = the_input(input),
                    answer = the_answer(answer),
                    reason = block(Text::new("The reason given", "La raison donnée"), &reason)
                ),
                Text::new(
                    "correct the checker or the reference, whichever is wrong",
                    "corrigez le vérificateur ou la référence, selon celui qui se trompe",
                ),
            ));
        }
        Ok(is_same || self.rejection(checker, input, answer, got)?.is_none())
    }

    fn rejection(&self, checker: &Tool, input: &str, answer: &str, got: &[u8]) -> Result<Option<String>> {
        // Bytes that are not text would crash most checkers, and that would not be the puzzle's fault.
        let got = String::from_utf8_lossy(got);
        self.rejections.recall(&[input, "\0", &got].concat(), || {
            checker.program()?;
            let scratch = tempfile::Builder::new().prefix("dedale-").tempdir()?;
            let paths = ["input", "answer", "output"].map(|name| scratch.path().join(name));
            for (path, content) in paths.iter().zip([input, answer, &got]) {
                std::fs::write(path, content).map_err(|cause| Error::cannot_write(path, &cause))?;
            }
            let outcome = checker.run(&paths.each_ref().map(|path| path.as_os_str()), "", AMPLE)?;
            let output = || block(Text::new("The output to judge", "La sortie à juger"), &got);
            ruling(checker, &outcome, || Text::join(&[the_input(input), the_answer(answer), output()], ""))
        })
    }

    /// Half of the time, an input from the author's generator, if there is one and it takes the order.
    pub fn generated(&self, order: Request, random: &mut Random) -> Result<Option<Board<'static>>> {
        let Some(generator) = self.generator.as_ref().filter(|_| random.percent(50)) else { return Ok(None) };
        // The seed fits an `int` in every language.
        let [seed, width, height] =
            [random.below(1 << 31), order.size.width, order.size.height].map(|number| number.to_string());
        let shape = order.shape.to_possible_value().unwrap_or_default();
        let arguments = [&*seed, &width, &height, shape.get_name()];
        let outcome = generator.run(&arguments.map(OsStr::new), "", AMPLE)?;

        let given = || block(Text::new("Its arguments", "Ses arguments"), &arguments.join(" "));
        let help = Text::new(
            "have it print one input as puzzle.toml describes it, or nothing for a size that it cannot make",
            "faites-lui afficher une entrée conforme à puzzle.toml, ou rien pour une taille qu'il ne sait pas faire",
        );
        if outcome.termination != Termination::Finished {
            return Err(generator.failure(&outcome, AMPLE, given(), help));
        }
        if outcome.stdout.trim_ascii().is_empty() {
            return Ok(None);
        }
        let why = match input::read_grid(order.format, &outcome.stdout, Ragged::Refuse) {
            Ok(reading) => match reading.notes.first() {
                None => return Ok(Some(reading.board.into_owned())),
                Some(guess) => Text::each(|lang| guess.message(lang).to_owned()),
            },
            Err(error) => error.0.message,
        };
        let what = text!(
            "printed an input that does not read ({why}){given}{output}",
            "a affiché une entrée illisible ({why}){given}{output}",
            why = why,
            given = given(),
            output = block(Text::new("Its output", "Sa sortie"), &printed(&outcome))
        );
        Err(generator.protocol_error(what, help))
    }
}

/// A validator's or a checker's reason to refuse, if it refuses.
///
/// An uncaught exception also ends with status 1, in Python, Java and Node: it is told by its trace, or by
/// the lack of a reason.
fn ruling(tool: &Tool, outcome: &Outcome, evidence: impl FnOnce() -> Text) -> Result<Option<String>> {
    const TRACES: [&str; 3] = ["Traceback (most recent call last)", "Exception in thread", "\n    at "];
    let reason = printed(outcome).trim().to_owned();
    let has_trace = TRACES.iter().any(|trace| outcome.stderr.contains(trace));
    match outcome.termination {
        Termination::Finished => Ok(None),
        ending if ending == status_1().into() && !reason.is_empty() && !has_trace => Ok(Some(reason)),
        _ => {
            let help = Text::new(
                "whatever it is given, it must exit with 0 to accept, or print a reason on standard output \
                 and exit with 1",
                "quoi qu'il reçoive, il doit finir avec le code 0 pour accepter, ou afficher une raison sur \
                 la sortie standard et finir avec le code 1",
            );
            Err(tool.failure(outcome, AMPLE, evidence(), help))
        }
    }
}

fn status_1() -> ExitStatus {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::from_raw(1 << 8);
    #[cfg(windows)]
    std::os::windows::process::ExitStatusExt::from_raw(1)
}

pub fn printed(outcome: &Outcome) -> String {
    String::from_utf8_lossy(&outcome.stdout).replace("\r\n", "\n")
}

/// An input too long to show is also left in a file, since the author will need it to mend the fault.
pub fn the_input(input: &str) -> Text {
    let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(input);
    let path = std::env::temp_dir().join(format!("dedale-fault-{digest:016x}.in"));
    let is_worth_keeping = !fits_a_block(input) && input.len() as u64 <= OUTPUT_LIMIT;
    if !is_worth_keeping || files::write_whole(&path, input.as_bytes()).is_err() {
        return block(Text::new("The input", "L'entrée"), input);
    }
    let path = path.display();
    block(text!("The input (all of it is in {path})", "L'entrée (en entier dans {path})"), input)
}

pub fn the_answer(answer: &str) -> Text {
    block(Text::new("The reference's answer", "La réponse de la référence"), answer)
}

/// A validator's reasons, one a line. Lines that open with `en:` and `fr:` are one reason in two languages.
pub fn reasons(printed: &str) -> Vec<Text> {
    let lines = || printed.lines().map(str::trim).filter(|line| !line.is_empty());
    let tagged = |tag| lines().filter_map(move |line| line.strip_prefix(tag)).map(str::trim_start);
    let (mut en, mut fr) = (tagged("en:"), tagged("fr:"));
    let plain = lines().filter(|line| !line.starts_with("en:") && !line.starts_with("fr:"));
    plain.map(Text::same).chain(std::iter::from_fn(|| super::in_both(en.next(), fr.next()))).collect()
}
