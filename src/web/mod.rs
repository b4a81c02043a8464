//! The playground's front end: the page's calls in, JSON out. `web/engine/types.d.ts` describes both.
//!
//! The [`bridge`] carries them across the WebAssembly module's edge, and the [`browser`] does for the engine what
//! the host does on the command line. [`puzzles`] answers what runs no program. [`run`] and [`check`] answer the
//! rest, and set a [`limit`] of the browser apart from a fault of the program.

mod bridge;
mod browser;
mod check;
mod limit;
mod markdown;
mod painting;
mod problem;
mod puzzles;
mod reply;
mod run;
mod runtime;

use bridge::Call;
use browser::Browser;
use limit::Limit;
use reply::Complaint;
use runtime::{Program, Runtime};
use serde::Deserialize;
use serde_json::Value;

use crate::engine::error::Error;
use crate::solvers::input::decode_document;
use crate::text::Text;

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "kebab-case", rename_all_fields = "camelCase")]
enum Request {
    Puzzles,
    Puzzle { puzzle: String },
    OpenPack { puzzle: String },
    Decode,
    Solve { puzzle: String, input: puzzles::Input, player: Option<String> },
    Generate { puzzle: String, seed: u64, size: usize },
    GuessFormat { samples: Vec<String> },
    Load { language: Runtime },
    Run { program: Program, input: String, time_limit: Option<f64> },
    Check { exercise: check::Exercise, program: Program, options: check::Options },
}

/// `bytes` are a file's, for the calls that take one.
async fn serve(call: Call, request: Value, bytes: Vec<u8>) {
    match answer(Browser { call }, request, &bytes).await {
        Ok(answer) => call.tell("answer", answer),
        Err(complaint) => call.tell("complaint", complaint.json()),
    }
}

async fn answer(browser: Browser, request: Value, bytes: &[u8]) -> Result<Value, Complaint> {
    let request =
        serde_json::from_value(request).map_err(|cause| Error::fault(Text::same(cause.to_string())))?;
    let open = |id| puzzles::Opened::new(browser, id);
    Ok(match request {
        Request::Puzzles => puzzles::list(),
        Request::Puzzle { puzzle } => open(puzzle)?.describe(),
        Request::OpenPack { puzzle } => {
            puzzles::keep_pack(&puzzle, bytes)?;
            open(puzzle)?.describe()
        }
        Request::Decode => decode_document(bytes).into(),
        Request::Solve { puzzle, input, player } => open(puzzle)?.solve(input, player.as_deref()).await?,
        Request::Generate { puzzle, seed, size } => open(puzzle)?.generate(seed, size).await?.into(),
        Request::GuessFormat { samples } => problem::guess_format(samples)?.into(),
        Request::Load { language } => browser.load(language).await?.into(),
        Request::Run { program, input, time_limit } => {
            run::run(browser, &program, &input, time_limit).await?
        }
        Request::Check { exercise, program, options } => {
            check::check(browser, exercise, &program, options).await.map_err(Limit::clarify)?
        }
    })
}
