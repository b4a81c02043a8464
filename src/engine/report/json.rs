//! The keys that scripts rely on. They are never translated, though a mistake's title and hint are.

use serde_json::{Value, json};

use super::{Checked, Finding};
use crate::engine::check::Verdict;
use crate::text::Lang;

/// How much is kept of an output that never ended.
const ENDLESS_OUTPUT: usize = 4096;

pub fn checked(checked: &Checked, lang: Lang) -> Value {
    let stages: serde_json::Map<_, _> =
        checked.hunt.tried.iter().map(|(stage, count)| (stage.id().into(), json!(count))).collect();
    json!({
        "puzzle": checked.puzzle.id(),
        "verdict": checked.finding.verdict(),
        "seed": checked.seed,
        "cases": checked.hunt.cases(),
        "seconds": checked.elapsed.as_millis() as f64 / 1000.0,
        "failure": failure(&checked.finding, lang),
        "stages": stages,
    })
}

pub fn failure(finding: &Finding, lang: Lang) -> Value {
    let failure = match finding {
        Finding::Accepted => return Value::Null,
        Finding::Rejected(messages) => {
            return json!({ "input": "", "expected": "", "got": "", "stderr": messages, "mistake": null });
        }
        Finding::Failed(account) => &account.failure,
    };
    let (case, outcome) = (&failure.trial.case, &failure.trial.outcome);
    let ended = matches!(failure.trial.verdict, Verdict::WrongAnswer | Verdict::Crash);
    let got = &outcome.stdout[..outcome.stdout.len().min(if ended { usize::MAX } else { ENDLESS_OUTPUT })];
    let mistake = failure.mistake.as_ref();
    json!({
        "input": case.input,
        "expected": case.expected,
        "got": String::from_utf8_lossy(got),
        "stderr": outcome.stderr,
        "mistake": mistake.map(|mistake| json!({ "id": mistake.id, "title": mistake.title.get(lang), "hint": mistake.hint.get(lang) })),
    })
}
