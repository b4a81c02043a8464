//! One run of a program, on the learner's own input. Nothing is compared.

use serde_json::{Value, json};

use super::browser::{Browser, LOCATING, time_limit};
use super::limit::{self, Limit};
use super::reply::{self, words};
use super::runtime::Program;
use crate::engine::check::Verdict;
use crate::engine::clock::Deadline;
use crate::engine::error::Result;
use crate::engine::executable::{Compiled, LimitOverrides, NamedFiles};
use crate::engine::locate::{Locator, Place, compile_error};
use crate::engine::program::{Outcome, Run, Start, Termination};
use crate::text::Text;

pub async fn run(browser: Browser, program: &Program, input: &str, seconds: Option<f64>) -> Result<Value> {
    let source = program.named("main");
    browser.load(program.language).await?;
    browser.tell_progress("building", &Text::new("preparing the program", "préparation du programme"), 0);
    let executable = match Compiled::of(&source, &browser).await? {
        Compiled::Ready(executable) => executable,
        Compiled::Rejected { messages, .. } => {
            let limit = Limit::reported_in(&messages);
            let places = if limit.is_none() { compile_error(&source, &messages) } else { Vec::new() };
            let outcome = Outcome { stderr: messages, ..Outcome::default() };
            return Ok(execution(Verdict::CompileError, &outcome, None, limit, &places));
        }
    };

    browser.tell_progress("searching", &Text::new("running", "exécution"), 0);
    let limits = executable.limits(LimitOverrides::default(), time_limit(seconds));
    let run = Run { start: Start::Cold, keeps_all_stderr: true, ..Run::new(input.as_bytes(), limits) };
    let files = &NamedFiles::default();
    let outcome = executable.run(run, files).await?;
    let verdict = match outcome.termination {
        Termination::Finished => Verdict::Accepted,
        Termination::Crashed(_) => Verdict::Crash,
        Termination::TimeLimit => Verdict::TimeLimit,
        Termination::MemoryLimit => Verdict::MemoryLimit,
        Termination::OutputLimit => Verdict::OutputLimit,
    };

    let limit = Limit::behind(&outcome, input, program.language, 1.0);
    let mut places = Vec::new();
    if verdict != Verdict::Accepted && limit.is_none() {
        browser.tell_progress("locating", &Text::new("looking for the line", "recherche de la ligne"), 0);
        let deadline = Deadline::after(&browser, LOCATING);
        let locator = Locator {
            source: &source,
            builder: &browser,
            parser: &browser,
            executor: &browser,
            limits,
            files,
            deadline,
        };
        // What the program printed is worth showing even if this fails.
        places = locator.inspect(input.as_bytes(), &outcome).await.unwrap_or_default();
    }
    Ok(execution(verdict, &outcome, outcome.ending(limits), limit, &places))
}

fn execution(
    verdict: Verdict,
    outcome: &Outcome,
    ending: Option<Text>,
    limit: Option<Limit>,
    places: &[Place],
) -> Value {
    /// More than the page shows of a flood.
    const SHOWN: usize = 1 << 20;
    let kept = if verdict == Verdict::Accepted { usize::MAX } else { SHOWN };
    json!({
        "verdict": if limit.is_some() { json!(limit::VERDICT) } else { json!(verdict) },
        "stdout": String::from_utf8_lossy(&outcome.stdout[..outcome.stdout.len().min(kept)]),
        "stderr": limit::without_mark(&outcome.stderr),
        "ending": limit::ending(outcome, ending).filter(|_| limit.is_none()).as_ref().map(words),
        "explanation": limit.map(|limit| limit.explanation()),
        "places": reply::places(places),
        "seconds": outcome.cpu.as_secs_f64(),
    })
}
