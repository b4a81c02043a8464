//! From a student's program to its points: the same cases for everyone, and one way of counting them.

mod credit;
mod exam;
mod lapse;
mod runs;

pub use exam::{Assessment, Exam, GradeOptions, Judged};
pub use lapse::Lapse;

use super::intake::{Submission, Wanted};
use super::sheet::Sheet;
use crate::engine::batch::Executor;
use crate::engine::error::Result;
use crate::text::Text;

/// What a class is marked on.
pub struct Assignment<'a> {
    /// That of the sheet, if there is one. Without one there is a single exercise.
    pub sheet_title: Option<String>,
    pub exercises: Vec<Part<'a>>,
    pub options: &'a GradeOptions,
}

/// An exercise of the sheet, with its cases.
pub struct Part<'a> {
    pub exam: Exam<'a>,
    pub wanted: Wanted,
    pub weight: f64,
}

impl<'a> Assignment<'a> {
    pub async fn new(sheet: &'a Sheet, options: &'a GradeOptions, executor: &dyn Executor) -> Result<Self> {
        let mut exercises = Vec::new();
        for own in &sheet.exercises {
            let exam = Exam::new(&*own.puzzle, options, executor).await?;
            exercises.push(Part { exam, wanted: own.wanted.clone(), weight: own.weight });
        }
        Ok(Self { sheet_title: sheet.title.clone(), exercises, options })
    }

    /// What the puzzles' authors should know.
    pub async fn warnings(&self, executor: &dyn Executor) -> Result<Vec<Text>> {
        let mut warnings = Vec::new();
        for Part { exam, .. } in &self.exercises {
            warnings.extend(exam.warnings(executor).await?);
        }
        Ok(warnings)
    }

    pub fn title(&self) -> Text {
        self.sheet_title
            .as_ref()
            .map_or_else(|| self.exercises[0].exam.puzzle.spec().title.clone(), Text::same)
    }

    /// For each exercise. Whatever is wrong with the submission is in there: an error is a puzzle's, or Ctrl-C.
    pub(super) async fn assess(
        &self,
        submission: &Submission,
        executor: &dyn Executor,
    ) -> Result<Vec<Assessment>> {
        let all: Vec<_> = self.exercises.iter().map(|exercise| exercise.wanted.clone()).collect();
        let contents = submission.contents();
        let mut assessments = Vec::new();
        for Part { exam, wanted, .. } in &self.exercises {
            let work =
                contents.as_ref().map_err(Clone::clone).and_then(|contents| contents.work(wanted, &all));
            assessments.push(exam.assess(work, executor).await?);
        }
        Ok(assessments)
    }
}
