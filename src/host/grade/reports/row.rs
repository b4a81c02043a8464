//! All that is kept of a student, in the reports' language. It is also what `--update` reads back.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tempfile::TempPath;

use crate::engine::check::Verdict;
use crate::engine::report::json;
use crate::host::grade::intake::{SkipReason, Student};
use crate::host::grade::marking::{Assessment, Assignment, Exam, Judged, Lapse};
use crate::text::{Lang, Text, printable_char};

/// How far an output is kept beyond the length of the right one.
const SURPLUS_OUTPUT: usize = 64 << 10;
/// In characters, for what a checker says.
const LONGEST_REASON: usize = 160;

pub struct Row {
    pub student: Student,
    /// One for each exercise.
    pub marks: Vec<Mark>,
    /// The file name of the student's own page, if there is one.
    pub page: Option<String>,
    /// That page, which waits on disk, unless the row is kept.
    pub draft: Option<TempPath>,
    /// Whether it comes from an earlier marking.
    pub is_kept: bool,
    /// A kept student's line of the spreadsheet, as the teacher left it.
    pub cells: Option<Vec<String>>,
}

/// One exercise of one student. Its fields are keys of the JSON.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    pub file: Option<String>,
    /// From 0 to 100. `None` until the teacher has followed the advice.
    #[serde(serialize_with = "or_zero")]
    pub score: Option<u32>,
    /// For each group.
    pub points: Vec<u32>,
    pub passed: Option<usize>,
    pub cases: Option<usize>,
    pub verdict: Status,
    /// Why no program was judged.
    pub reason: Option<String>,
    pub advice: Option<String>,
    pub right_but_for: Option<Lapse>,
    /// The title of the mistake.
    pub mistake: Option<String>,
    /// One line, which may be empty.
    #[serde(default)]
    pub remark: String,
    /// Null if no report is JSON.
    #[serde(default)]
    pub failure: Value,
    /// Markup for the class's page.
    #[serde(skip)]
    pub evidence: String,
}

/// Scripts rely on a number there. `mark` and `advice` tell them that it does not count.
fn or_zero<Out: serde::Serializer>(score: &Option<u32>, out: Out) -> Result<Out::Ok, Out::Error> {
    out.serialize_u32(score.unwrap_or(0))
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, try_from = "Value")]
pub enum Status {
    Judged(Verdict),
    Skipped(SkipReason),
}

impl Status {
    pub fn all() -> impl Iterator<Item = Self> {
        use Verdict::*;
        let verdicts = [Accepted, WrongAnswer, TimeLimit, MemoryLimit, OutputLimit, Crash, CompileError];
        verdicts.map(Self::Judged).into_iter().chain(SkipReason::ALL.map(Self::Skipped))
    }

    pub fn title(self) -> Text {
        match self {
            Self::Judged(verdict) => verdict.title(),
            Self::Skipped(reason) => reason.title(),
        }
    }
}

impl TryFrom<Value> for Status {
    type Error = Value;

    fn try_from(id: Value) -> Result<Self, Value> {
        Self::all().find(|status| serde_json::json!(status) == id).ok_or(id)
    }
}

impl Mark {
    /// Without any points.
    pub fn blank(verdict: Status, exam: &Exam) -> Self {
        let (file, score, reason, advice, right_but_for, mistake, remark, failure, evidence) =
            Default::default();
        let (points, passed, cases) = (vec![0; exam.groups().len()], Some(0), Some(exam.cases()));
        Self {
            file,
            score,
            points,
            passed,
            cases,
            verdict,
            reason,
            advice,
            right_but_for,
            mistake,
            remark,
            failure,
            evidence,
        }
    }

    pub fn new(Assessment { file, result }: &Assessment, exam: &Exam, lang: Lang) -> Self {
        let said = |text: &Text| text.get(lang).to_owned();
        let (mut mark, advice) = match result {
            Err(obstacle) => {
                let (reason, remark) = (Some(said(&obstacle.why)), one_line(obstacle.why.get(lang)));
                (
                    Self { reason, remark, ..Self::blank(Status::Skipped(obstacle.kind), exam) },
                    &obstacle.advice,
                )
            }
            Ok(judged) => {
                let mark = Self {
                    points: judged.groups.iter().map(|group| group.points).collect(),
                    passed: Some(judged.passed),
                    right_but_for: judged.right_but_for,
                    mistake: judged.finding.mistake().map(|mistake| said(&mistake.title)),
                    remark: remark(judged, lang),
                    ..Self::blank(Status::Judged(judged.finding.verdict()), exam)
                };
                (mark, &judged.advice)
            }
        };
        mark.score = advice.is_none().then(|| mark.points.iter().sum());
        Self { file: file.clone(), advice: advice.as_ref().map(said), ..mark }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Status::Judged(Verdict::Accepted)
    }

    /// The verdict and the remark.
    pub fn comment(&self, lang: Lang) -> String {
        let colon = if self.remark.is_empty() { "" } else { lang.pick(": ", " : ") };
        format!("{}{colon}{}", self.verdict.title().get(lang), one_line(&self.remark))
    }

    /// The points of each group, with `blank` for each if there is no score.
    pub fn shown_points(&self, blank: &str) -> Vec<String> {
        self.points.iter().map(|points| self.score.map_or(blank.into(), |_| points.to_string())).collect()
    }
}

fn remark(Judged { finding, right_but_for, .. }: &Judged, lang: Lang) -> String {
    let lapse = right_but_for.map(|lapse| match finding.verdict() {
        Verdict::Accepted => text!(
            "right but for {it}, which is forgiven",
            "juste, à part {it}, ce qui est toléré",
            it = lapse.title()
        ),
        _ => text!("right but for {it}", "juste, à part {it}", it = lapse.title()),
    });
    let title = lapse.or_else(|| finding.mistake().map(|mistake| mistake.title.clone()));
    let reason = finding.failed().and_then(|failed| failed.reason()).map(|reason| {
        let words = reason.get(lang).split_whitespace().collect::<Vec<_>>().join(" ");
        words
            .char_indices()
            .nth(LONGEST_REASON)
            .map_or(words.clone(), |(end, _)| format!("{}…", &words[..end]))
    });
    let sentences: Vec<_> = title.map(|title| title.get(lang).to_owned()).into_iter().chain(reason).collect();
    one_line(&sentences.join(". "))
}

/// As `check` gives it, without the bulk of a huge output.
pub fn failure(Assessment { file, result }: &Assessment, lang: Lang) -> Value {
    let Ok(judged) = result else { return Value::Null };
    let mut failure = json::failure(&judged.finding, file.as_deref().unwrap_or_default(), lang);
    let most = failure["expected"].as_str().map_or(0, str::len) + SURPLUS_OUTPUT;
    if let Some(Value::String(got)) = failure.get_mut("got") {
        *got = got.chars().take(most).collect();
    }
    failure
}

impl Row {
    pub fn new(student: Student, marks: Vec<Mark>) -> Self {
        Self { student, marks, page: None, is_kept: false, draft: None, cells: None }
    }

    /// Safe to show.
    pub fn name(&self) -> String {
        one_line(&self.student.name)
    }

    /// The weighted mean of the exercises, on a scale and to two decimals. `None` if one of them has no score.
    pub fn total(&self, assignment: &Assignment, out_of: f64) -> Option<f64> {
        let weights = || assignment.exercises.iter().map(|exercise| exercise.weight);
        let weighted =
            self.marks.iter().zip(weights()).map(|(mark, weight)| Some(f64::from(mark.score?) * weight));
        let total = weighted.sum::<Option<f64>>()? / weights().sum::<f64>();
        Some(((total * out_of).round() / 100.0).min(out_of))
    }

    pub fn is_accepted(&self) -> bool {
        self.marks.iter().all(Mark::is_accepted)
    }

    /// How many cases it passed, and of how many.
    pub fn counts(&self) -> [Option<usize>; 2] {
        [self.marks.iter().map(|mark| mark.passed).sum(), self.marks.iter().map(|mark| mark.cases).sum()]
    }
}

pub fn one_line(words: &str) -> String {
    words.chars().map(printable_char).collect()
}

/// With two decimals at most, and no needless zero.
pub fn decimal(number: f64, lang: Lang) -> String {
    format!("{number:.2}").trim_end_matches('0').trim_end_matches('.').replace('.', lang.pick(".", ","))
}
