//! The marks for scripts. Keys and ids are never translated.

use serde_json::{Value, json};

use super::{Marks, Row};
use crate::engine::report::{self, Finding};
use crate::host::grade::mark::Status;
use crate::text::Lang;

/// How far an output is kept beyond the length of the right one.
const SURPLUS_OUTPUT: usize = 64 << 10;

impl Marks<'_> {
    pub fn json(&self) -> Value {
        let (exam, lang) = (self.exam, self.lang);
        let enforced = exam.terms.enforced.as_ref();
        let groups = exam
            .groups
            .iter()
            .map(|group| json!({ "points": group.points, "limits": group.described().get(lang) }));
        json!({
            "puzzle": exam.puzzle.spec().id,
            "seed": exam.terms.seed,
            "confinement": {
                "confined": enforced.is_some(),
                "landlock_abi": enforced.map(|enforced| enforced.landlock_abi),
                "guards": enforced.map_or(&[][..], |enforced| &enforced.guards),
                "description": exam.terms.confinement().get(lang),
            },
            "cases": exam.cases(),
            "groups": groups.collect::<Value>(),
            "submissions": self.rows.iter().map(|row| submission(row, lang)).collect::<Value>(),
        })
    }
}

fn submission(row: &Row, lang: Lang) -> Value {
    let (verdict, reason) = match &row.mark.standing {
        Status::Judged(verdict) => (json!(verdict), None),
        Status::Blocked(obstacle) => (json!(obstacle.kind), Some(obstacle.why.message.get(lang))),
    };
    json!({
        "name": row.submission.name,
        "student": row.submission.student,
        "file": row.mark.file,
        "score": row.mark.score(),
        "points": row.mark.points,
        "verdict": verdict,
        "reason": reason,
        "failure": row.failure,
    })
}

/// As `check` gives it, without the bulk of a huge output.
pub fn failure(finding: &Finding, lang: Lang) -> Value {
    let mut failure =
        report::json::failure(finding, finding.source.as_ref().map_or("", |source| &source.name), lang);
    let most = failure["expected"].as_str().map_or(0, str::len) + SURPLUS_OUTPUT;
    if let Some(Value::String(got)) = failure.get_mut("got") {
        *got = got.chars().take(most).collect();
    }
    failure
}
