//! A whole check, told to the page as it goes.

use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::browser::{Browser, LOCATING, duration, time_limit};
use super::limit::{self, Limit};
use super::problem::Problem;
use super::puzzles::Opened;
use super::reply::{self, words};
use super::runtime::{Program, Runtime};
use crate::engine::batch::lock;
use crate::engine::check::{Case, RandomCases, SearchEvent};
use crate::engine::clock::Clock;
use crate::engine::error::Result;
use crate::engine::executable::Compiled;
use crate::engine::puzzle::Puzzle;
use crate::engine::report::{Finding, Judgement, Report, json};
use crate::engine::session::{self, Observer, Platform, Progress, Session};
use crate::text::{Lang, Text};

/// The least time between two counts of the inputs tried.
const PAUSE: Duration = Duration::from_millis(100);
/// How far beyond the smallest size a repair is tried. A right script may run out of time on the largest.
const REPAIR_SIZE: usize = 40;

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Exercise {
    Puzzle(String),
    Own(Problem),
}

/// Times are in seconds.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    first: Option<String>,
    seed: Option<u64>,
    cases: Option<usize>,
    size: Option<usize>,
    locate: Option<f64>,
    time_limit: Option<f64>,
}

impl From<Options> for session::Options {
    fn from(asked: Options) -> Self {
        let usual = Self::default();
        Self {
            seed: asked.seed.unwrap_or(usual.seed),
            random: asked.cases.map_or(usual.random, RandomCases::Exactly),
            size: asked.size,
            limits: time_limit(asked.time_limit),
            locate: asked.locate.map_or(LOCATING, duration),
            // The page keeps it folded until it is asked for.
            fix: true,
            first: asked.first,
            ..usual
        }
    }
}

pub async fn check(
    browser: Browser,
    exercise: Exercise,
    program: &Program,
    options: Options,
) -> Result<Value> {
    browser.load(program.language).await?;
    let puzzle = match exercise {
        Exercise::Own(problem) => problem.open(browser).await?,
        Exercise::Puzzle(id) => {
            let opened = Opened::new(browser, id)?;
            if let Some(runtime) = opened.checker.and_then(|language| Runtime::of(language.id)) {
                browser.load(runtime).await?;
            }
            opened.puzzle
        }
    };
    puzzle.audit().await?;

    let runtime = program.language;
    let observer = PageObserver {
        browser,
        puzzle: &*puzzle,
        runtime,
        began: browser.now(),
        judged: OnceLock::new(),
        count: Mutex::default(),
    };
    let platform = Platform { builder: &browser, parser: &browser, executor: &browser, clock: &browser };
    let repair_size = Some(puzzle.model().sizes().start() + REPAIR_SIZE);
    let options = session::Options { repair_size, ..options.into() };
    let session = Session { puzzle: &*puzzle, options: &options, platform, observer: &observer };
    let report = session.check(async || Compiled::of(&program.named("main"), &browser).await).await?;
    Ok(observer.json(&report, true))
}

struct PageObserver<'a> {
    browser: Browser,
    puzzle: &'a dyn Puzzle,
    runtime: Runtime,
    began: Duration,
    /// When the verdict was known.
    judged: OnceLock<Duration>,
    /// The inputs tried, and when that was last told.
    count: Mutex<(usize, Duration)>,
}

impl Observer for PageObserver<'_> {
    fn progress(&self, progress: Progress) {
        let (cases, told) = &mut *lock(&self.count);
        let (step, doing) = match progress {
            Progress::Building => {
                ("building", Text::new("preparing the program", "préparation du programme"))
            }
            Progress::Searching(SearchEvent::Ran(stage)) => {
                *cases += 1;
                if *cases > 1 && self.browser.now() < *told + PAUSE {
                    return;
                }
                ("searching", stage.title())
            }
            Progress::Searching(SearchEvent::Minimising) => {
                ("shrinking", Text::new("looking for a simpler input", "recherche d'une entrée plus simple"))
            }
            Progress::Locating => ("locating", Text::new("looking for the line", "recherche de la ligne")),
            Progress::ProvingRepair => ("locating", Text::new("trying a change", "essai d'un changement")),
        };
        *told = self.browser.now();
        self.browser.tell_progress(step, &doing, *cases);
    }

    fn judged(&self, report: &Report) -> bool {
        self.browser.call.tell("report", self.json(report, false));
        self.limit(&report.finding).is_none()
    }

    fn located(&self, report: &Report) {
        self.browser.call.tell("report", self.json(report, true));
    }
}

impl PageObserver<'_> {
    fn limit(&self, finding: &Finding) -> Option<Limit> {
        match &finding.judgement {
            Judgement::Accepted => None,
            Judgement::Failed(failed) if failed.failure.trial.repeats_its_state => None,
            Judgement::Rejected { messages, .. } => Limit::reported_in(messages),
            Judgement::Failed(failed) => {
                let trial = &failed.failure.trial;
                Limit::behind(&trial.outcome, &trial.case.input, self.runtime, self.headroom(&trial.case))
            }
        }
    }

    /// About how many times as many items as `case` an input of its shape may hold.
    fn headroom(&self, case: &Case) -> f64 {
        let (size, largest) = (case.measure.size.max(2) as f64, *self.puzzle.model().sizes().end() as f64);
        let dimensions = (case.items() as f64).log(size).clamp(1.0, 2.0);
        (largest / size).powf(dimensions)
    }

    fn json(&self, report: &Report, is_located: bool) -> Value {
        let (finding, limit) = (&report.finding, self.limit(&report.finding));
        let is_accepted = matches!(finding.judgement, Judgement::Accepted);
        let summary = if is_accepted { report.summary() } else { Vec::new() };
        let stages = report.stats.tried.iter().map(|(stage, count)| (stage.id().to_owned(), json!(count)));
        json!({
            "verdict": if limit.is_some() { json!(limit::VERDICT) } else { json!(finding.verdict()) },
            "headline": words(&if limit.is_some() { Limit::headline() } else { report.headline() }),
            "summary": reply::all_words(&summary),
            "warnings": reply::all_words(&report.warnings),
            "places": reply::places(if limit.is_some() { &[] } else { &finding.places }),
            "failure": (!is_accepted).then(|| failure(finding, limit, is_located)),
            "cases": report.stats.cases(),
            "stages": stages.collect::<serde_json::Map<_, _>>(),
            "seconds": (*self.judged.get_or_init(|| self.browser.now()) - self.began).as_secs_f64(),
        })
    }
}

fn failure(finding: &Finding, limit: Option<Limit>, is_located: bool) -> Value {
    let failed = finding.failed().filter(|_| limit.is_none());
    let explanation = limit.map(|limit| limit.explanation()).or_else(|| {
        let (title, hint) = finding.diagnosis().or_else(|| finding.advice().filter(|_| is_located))?;
        Some(reply::explanation(finding.mistake().map(|mistake| &*mistake.id), &title, &hint))
    });
    // What is in no language is as the command line gives it.
    let plain = json::failure(finding, "", Lang::En);
    json!({
        "input": plain["input"],
        "expected": plain["expected"],
        "got": plain["got"],
        "stderr": plain["stderr"].as_str().map(limit::without_mark),
        "repair": plain["repair"],
        "ending": failed.and_then(|failed| limit::ending(&failed.failure.trial.outcome, failed.ending())).as_ref().map(words),
        "reason": failed.and_then(|failed| failed.failure.trial.reason.as_ref()).map(words),
        "remarks": reply::all_words(failed.map_or(&[], |failed| &failed.remarks)),
        "explanation": explanation,
    })
}
