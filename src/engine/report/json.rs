//! The keys that scripts rely on. They are never translated, though titles, hints and messages are.

use serde_json::{Value, json};

use super::{Finding, GivenRun, Judgement, Report};
use crate::engine::check::{Trial, Verdict};
use crate::engine::locate::Place;
use crate::text::Lang;

/// How much is kept of an output that never ended.
const ENDLESS_OUTPUT: usize = 4096;

/// `file` is the program's path, as the user gave it.
pub fn report(report: &Report, file: &str, lang: Lang) -> Value {
    let (finding, stats) = (&report.finding, &report.stats);
    let stages: serde_json::Map<_, _> =
        stats.tried.iter().map(|(stage, count)| (stage.id().into(), json!(count))).collect();
    let undefined = finding.places.first().filter(|_| finding.verdict() == Verdict::Accepted);
    let mut keys = json!({
        "puzzle": report.puzzle.id,
        "verdict": finding.verdict(),
        "seed": report.seed,
        "cases": stats.cases(),
        "seconds": report.elapsed.as_millis() as f64 / 1000.0,
        "failure": failure(finding, file, lang),
        "stages": stages,
        "undefined_behaviour": undefined.map(|own| place(own, file, lang)),
        "warnings": report.warnings.iter().map(|warning| warning.get(lang)).collect::<Value>(),
    });
    if let Some(format) = &report.puzzle.format {
        keys["format"] = json!({ "text": format.text, "guessed": format.is_guessed });
    }
    if !report.runs.is_empty() {
        keys["inputs"] = report.runs.iter().map(given).collect();
    }
    keys
}

pub fn failure(finding: &Finding, file: &str, lang: Lang) -> Value {
    let mut keys = match &finding.judgement {
        Judgement::Accepted => return Value::Null,
        Judgement::Rejected { messages, .. } => {
            json!({ "input": "", "expected": "", "got": "", "stderr": messages, "reason": null, "remarks": [] })
        }
        Judgement::Failed(failed) => {
            let trial = &failed.failure.trial;
            json!({
                "input": trial.case.input,
                "expected": trial.case.answer(),
                "got": got(trial),
                "stderr": trial.outcome.stderr,
                "reason": trial.reason.as_ref().map(|reason| reason.get(lang)),
                "remarks": failed.remarks.iter().map(|remark| remark.get(lang)).collect::<Value>(),
            })
        }
    };
    keys["mistake"] = json!(
        finding
            .mistake()
            .map(|own| json!({ "id": own.id, "title": own.title.get(lang), "hint": own.hint.get(lang) }))
    );
    keys["places"] = finding.places.iter().map(|own| place(own, file, lang)).collect();
    keys["repair"] =
        json!(finding.repair.as_ref().map(|own| json!({ "lines": own.lines, "source": own.source })));
    keys
}

fn place(place: &Place, file: &str, lang: Lang) -> Value {
    json!({
        "file": file,
        "line": place.line,
        "evidence": place.evidence.id(),
        "message": place.message.get(lang),
        "question": place.question.as_ref().map(|question| question.get(lang)),
        "values": place.values.iter().map(|(name, value)| (name.clone(), json!(value))).collect::<serde_json::Map<_, _>>(),
    })
}

fn given(GivenRun { name, violations, trial }: &GivenRun) -> Value {
    json!({
        "name": name,
        "legal": violations.is_empty(),
        "verdict": trial.verdict,
        "expected": trial.case.expected,
        "got": got(trial),
        "stderr": trial.outcome.stderr,
    })
}

fn got(trial: &Trial) -> String {
    let (stdout, has_ended) = (
        &trial.outcome.stdout,
        matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer | Verdict::Crash),
    );
    String::from_utf8_lossy(&stdout[..stdout.len().min(if has_ended { usize::MAX } else { ENDLESS_OUTPUT })])
        .into_owned()
}
