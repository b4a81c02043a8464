//! `dedale check`

mod arguments;
mod commands;
mod printer;
mod save;

use std::path::PathBuf;

use arguments::AnswerSource;
pub use arguments::Arguments;
use pollster::block_on;
use printer::Printer;

use super::console::{Console, Stop};
use super::input::Input;
use super::{CommandResult, Conclusion, against, watch};
use crate::engine::check::Verdict;
use crate::engine::error::Error;
use crate::engine::puzzle::Puzzle;
use crate::engine::report::{self, Report};
use crate::engine::session::{GivenInput, Options, Platform, Session};
use crate::host::clock::Stopwatch;
use crate::host::files;
use crate::host::parser::TreeSitter;
use crate::host::run::{self, Compilers, Confinement};

pub fn run(arguments: &Arguments, console: Console) -> CommandResult {
    let answers = arguments.puzzle(console)?;
    let inputs = Input::open_all(&arguments.input, console)?;
    arguments.check_outputs()?;
    run::catch_interrupts();
    run::machine_warnings().iter().for_each(|warning| console.warn(warning));
    let mut options = arguments.options();
    let mut attempt = || {
        let against;
        let puzzle: &dyn Puzzle = match &answers {
            AnswerSource::Puzzle(puzzle) => &**puzzle,
            // Under `--watch`, it may be the reference or the format that was saved.
            AnswerSource::Reference(path) => {
                against = arguments.against.open(path, &inputs, console)?;
                &against
            }
        };
        options.inputs = given_inputs(&inputs, puzzle, console)?;
        if let Some(guess) = puzzle.spec().format.as_ref().filter(|format| format.is_guessed)
            && !arguments.json
            && inputs.is_empty()
        {
            // A closed pipe is met again by the report, which knows what to do about it.
            against::print_guess(guess, console).ok();
        }
        check(arguments, puzzle, &mut options, console)
    };
    if arguments.watch { watch::repeat(&arguments.sources(), console, attempt) } else { attempt() }
}

/// Leaves the counterexample in `options`, for the next check to try first.
fn check(
    arguments: &Arguments,
    puzzle: &dyn Puzzle,
    options: &mut Options,
    console: Console,
) -> CommandResult {
    let (file, lang) = (arguments.file(), console.lang);
    let printer = Printer::new(console, &file, !arguments.json);
    let platform = Platform {
        builder: &variant_builder(&file),
        parser: &TreeSitter,
        executor: &arguments.jobs.threads(),
        clock: &Stopwatch::start(),
    };
    let report = block_on(
        Session { puzzle, options, platform, observer: &printer }.check(async || arguments.compile()),
    );
    let (printed, report) = (printer.finish(), report?);
    let saved = keep_counterexample(arguments, &report, options)?;
    let invocation = commands::invocation(arguments, &report, saved.as_deref());
    if let Some(output) = &arguments.output {
        files::write_whole(output, report::html::report(&report, &invocation, lang).as_bytes())?;
    }
    let printed = printed.and_then(|()| match arguments.json {
        true => console.print_json(&report::json::report(&report, &file, lang)),
        false => console.print(&console.screen().next_steps(&report, &invocation)),
    });
    report.warnings.iter().for_each(|warning| console.warn(warning));
    commands::notes(arguments, &report, saved.as_deref()).iter().for_each(|note| console.note(note));
    // The verdict stands even if nobody stayed to read it.
    match printed {
        Err(stop) if arguments.watch || !stop.is_closed_pipe() => Err(stop),
        _ if report.finding.verdict() == Verdict::Accepted => Ok(Conclusion::Done),
        _ => Ok(Conclusion::Failed),
    }
}

fn variant_builder(file: &str) -> Compilers {
    let confinement =
        if run::confinement_available().is_ok() { Confinement::Strict } else { Confinement::None };
    Compilers { confinement, ..Compilers::beside(file) }
}

/// Returns the file that `--save` put it in.
fn keep_counterexample(
    arguments: &Arguments,
    report: &Report,
    options: &mut Options,
) -> Result<Option<PathBuf>, Error> {
    let Some(case) = report.finding.failed().map(|failed| &failed.failure.trial.case) else {
        return Ok(None);
    };
    options.first = Some(case.input.clone());
    arguments.save.as_ref().map(|folder| save::write(folder, &report.puzzle.id, case)).transpose()
}

fn given_inputs(inputs: &[Input], puzzle: &dyn Puzzle, console: Console) -> Result<Vec<GivenInput>, Stop> {
    let (model, id) = (puzzle.model(), &puzzle.spec().id);
    inputs
        .iter()
        .map(|input| Ok(GivenInput { input: input.text(&*model, id, console)?, name: input.name() }))
        .collect()
}
