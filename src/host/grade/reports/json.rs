//! The marks for scripts. Keys and ids are never translated.

use serde::Deserialize;
use serde_json::{Value, json};

use super::marks::Marks;
use super::row::{Mark, Row};
use crate::host::grade::intake::Student;
use crate::host::grade::marking::{Assignment, Exam};
use crate::text::Lang;

impl Marks<'_> {
    pub fn json(&self) -> Value {
        self.json_with(|_, _| {})
    }

    /// `amend` is given each row with its keys.
    pub(super) fn json_with(&self, amend: impl Fn(&Row, &mut Value)) -> Value {
        let submission = |row: &Row| {
            let mut keys = self.submission(row);
            amend(row, &mut keys);
            keys
        };
        let [mean, median] = self.averages().map_or([None; 2], |both| both.map(Some)).map(number);
        let class = json!({
            "mean": mean,
            "median": median,
            "left_aside": self.left_aside,
            "submissions": self.rows.iter().map(submission).collect::<Value>(),
        });
        merged(terms(self.assignment, self.lang), class)
    }

    fn submission(&self, row: &Row) -> Value {
        let (assignment, [passed, cases]) = (self.assignment, row.counts());
        let mark = number(row.total(assignment, assignment.options.out_of));
        let marks = match assignment.sheet_title {
            Some(_) => json!({ "exercises": row.marks }),
            None => json!(row.marks[0]),
        };
        let totals = json!({ "score": number(row.total(assignment, 100.0).or(Some(0.0))), "mark": mark, "passed": passed, "cases": cases });
        merged(merged(json!(row.student), totals), marks)
    }
}

/// What a class is marked on, and how.
pub fn terms(assignment: &Assignment, lang: Lang) -> Value {
    let exam = |exam: &Exam| {
        let groups = exam
            .groups()
            .iter()
            .map(|group| json!({ "points": group.points, "limits": group.described().get(lang) }));
        json!({ "puzzle": exam.puzzle.spec().id, "cases": exam.cases(), "groups": groups.collect::<Value>() })
    };
    let exercises = assignment.exercises.iter().map(|own| {
        merged(exam(&own.exam), json!({ "file": own.wanted.pattern(), "weight": number(Some(own.weight)) }))
    });
    let subject = match &assignment.sheet_title {
        Some(title) => json!({ "sheet": title, "exercises": exercises.collect::<Value>() }),
        None => exam(&assignment.exercises[0].exam),
    };
    let (options, enforced) = (assignment.options, assignment.options.enforced.as_ref());
    let options = json!({
        "seed": options.seed,
        "partial": options.is_partial,
        "forgive": options.forgives,
        "out_of": number(Some(options.out_of)),
        "confinement": {
            "confined": enforced.is_some(),
            "landlock_abi": enforced.map(|enforced| enforced.landlock_abi),
            "guards": enforced.map_or(&[][..], |enforced| &enforced.guards),
            "description": options.confinement().get(lang),
        },
    });
    merged(subject, options)
}

/// The rows of a report that [`Marks::json`] wrote.
pub fn rows(report: &Value) -> Option<Vec<Row>> {
    let row = |keys: &Value| {
        let marks = keys["exercises"].as_array().map_or(std::slice::from_ref(keys), Vec::as_slice);
        let pending = |mark: Mark| Mark { score: mark.score.filter(|_| mark.advice.is_none()), ..mark };
        let marks =
            marks.iter().map(|keys| Mark::deserialize(keys).map(pending)).collect::<Result<_, _>>().ok()?;
        Some(Row {
            page: keys["page"].as_str().map(Into::into),
            ..Row::new(Student::deserialize(keys).ok()?, marks)
        })
    };
    report["submissions"].as_array()?.iter().map(row).collect()
}

fn merged(mut keys: Value, more: Value) -> Value {
    if let (Value::Object(keys), Value::Object(more)) = (&mut keys, more) {
        keys.extend(more);
    }
    keys
}

/// A whole number is written as one.
fn number(number: Option<f64>) -> Value {
    number.map_or(
        Value::Null,
        |number| if number.fract() == 0.0 { json!(number as u64) } else { json!(number) },
    )
}
