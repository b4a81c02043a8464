//! The same cases for everyone, and the points that they give.
//!
//! Cases run from the simplest. A failure loses every group that holds its case, and a case whose groups are
//! all lost is not run. So a wrong program costs a few runs, and a slow one meets the time limit only once.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::intake::{Source, Submission};
use super::mark::{Mark, Obstacle, SkipReason, Status};
use crate::engine::check::{self, Case, Examiner, Generator, Lineup, Patience, Trial};
use crate::engine::error::{Error, ErrorKind, Result};
use crate::engine::puzzle::{Group, LimitOverrides, Puzzle};
use crate::engine::report::{FailureReport, Finding};
use crate::host::run::{Build, Confinement, Enforced, Limits, Outcome, Program, Runner, Start, Termination};
use crate::text::Text;

/// How much is kept of the output of a run that was cut short.
const UNFINISHED_OUTPUT: usize = 64 << 10;

/// What the teacher chose.
pub struct GradeOptions {
    pub seed: u64,
    pub allowance: LimitOverrides,
    /// `None` to run programs unconfined.
    pub enforced: Option<Enforced>,
}

impl GradeOptions {
    /// What was really enforced, as a sentence.
    pub fn confinement(&self) -> Text {
        match &self.enforced {
            Some(enforced) => {
                text!("Each program was {how}.", "Chaque programme a été {how}.", how = enforced.describe())
            }
            None => Text::new(
                "Programs were not confined: they could use every file and the network.",
                "Les programmes n'ont pas été confinés : ils avaient accès à tous les fichiers et au réseau.",
            ),
        }
    }
}

pub struct Exam<'a> {
    pub puzzle: &'a dyn Puzzle,
    pub terms: GradeOptions,
    pub groups: Vec<Group>,
    lineup: Lineup<'a>,
    /// From the simplest.
    questions: Vec<Question>,
}

struct Question {
    case: Arc<Case>,
    /// The ranks of the groups that hold it.
    groups: Vec<usize>,
}

impl<'a> Exam<'a> {
    pub fn new(puzzle: &'a dyn Puzzle, terms: GradeOptions, jobs: usize) -> Result<Self> {
        let (lineup, groups) =
            (Lineup::new(Generator::new(puzzle, terms.seed, None)?, jobs)?, puzzle.groups());
        let question = |case: Arc<Case>| Question {
            groups: (0..groups.len())
                .filter(|&rank| groups[rank].admits(puzzle.format(), &case.board))
                .collect(),
            case,
        };
        let questions = check::suite(&lineup, jobs)?.into_iter().map(question).collect();
        Ok(Self { puzzle, terms, groups, lineup, questions })
    }

    /// How many cases there are.
    pub fn cases(&self) -> usize {
        self.questions.iter().filter(|question| !question.groups.is_empty()).count()
    }

    /// Whatever is wrong with the submission is in its mark. An error is the puzzle's, or Ctrl-C.
    pub(super) fn mark(&self, submission: &Submission, jobs: usize) -> Result<(Mark, Option<Finding>)> {
        let nothing = || vec![0; self.groups.len()];
        let blocked = |file, obstacle| {
            (Mark { file, points: nothing(), standing: Status::Blocked(obstacle), mistake: None }, None)
        };
        let source = match submission.source() {
            Ok(source) => source,
            Err(obstacle) => return Ok(blocked(None, obstacle)),
        };
        let not_marked = |why: Error| match why.kind {
            ErrorKind::Interrupted => Err(why),
            _ => Ok(blocked(Some(source.path.clone()), Obstacle { kind: SkipReason::NotMarked, why })),
        };
        let (points, finding) = match self.build(&source) {
            Err(why) => return not_marked(why),
            Ok(Build::Rejected { messages }) => (nothing(), Finding::Rejected(messages)),
            Ok(Build::Ready(program)) => {
                let candidate = Candidate { program, has_broken_down: AtomicBool::new(false) };
                match self.judge(&candidate, jobs) {
                    Err(why) if candidate.has_broken_down.load(Relaxed) => return not_marked(why),
                    judged => judged?,
                }
            }
        };
        let mistake = match &finding {
            Finding::Failed(account) => account.failure.mistake.clone(),
            _ => None,
        };
        let standing = Status::Judged(finding.verdict());
        Ok((Mark { file: Some(source.path), points, standing, mistake }, Some(finding)))
    }

    fn build(&self, source: &Source) -> Result<Build> {
        let confinement = if self.terms.enforced.is_some() { Confinement::Strict } else { Confinement::None };
        for (name, text) in &source.parts {
            if let rejected @ Build::Rejected { .. } =
                Program::from_source(name, text.as_bytes(), confinement)?
            {
                return Ok(rejected);
            }
        }
        Program::from_source(&source.path, &source.bytes, confinement)
    }

    fn judge(&self, candidate: &Candidate, jobs: usize) -> Result<(Vec<u32>, Finding)> {
        let limits = check::limits_for(&candidate.program, self.puzzle, self.terms.allowance);
        let examiner = Examiner::new(self.puzzle, candidate, limits, jobs);
        let (points, failure) = self.ask(&examiner)?;
        let Some(trial) = failure else { return Ok((points, Finding::Accepted)) };
        // A class cannot wait as long as one learner would. Slower languages and larger limits need more.
        let patience = limits.cpu.mul_f64(1.5).clamp(Patience::FULL.0 / 6, Patience::FULL.0);
        let failure = check::explain(&examiner, &self.lineup, trial, Patience(patience))?;
        Ok((points, Finding::Failed(Box::new(FailureReport::new(self.puzzle, failure, limits)?))))
    }

    /// The points won in each group, and the first failure.
    fn ask(&self, examiner: &Examiner) -> Result<(Vec<u32>, Option<Trial>)> {
        let (mut is_lost, mut first, mut rest) = (vec![false; self.groups.len()], None, &self.questions[..]);
        while let Some((rank, trial)) = check::first_in_order(examiner.jobs, rest.iter(), |question| {
            match question.groups.iter().all(|&group| is_lost[group]) {
                true => Ok(None),
                false => Ok(examiner.examine(question.case.clone())?.if_failed()),
            }
        })? {
            rest[rank].groups.iter().for_each(|&group| is_lost[group] = true);
            first.get_or_insert(trial);
            rest = &rest[rank + 1..];
        }
        let points =
            self.groups.iter().zip(is_lost).map(|(group, is_lost)| if is_lost { 0 } else { group.points });
        Ok((points.collect(), first))
    }
}

/// A student's program. It remembers that it could not be run, which tells its errors from the puzzle's.
struct Candidate {
    program: Program,
    has_broken_down: AtomicBool,
}

impl Runner for Candidate {
    fn run(&self, input: &[u8], limits: Limits, start: Start) -> Result<Outcome> {
        let mut outcome = self
            .program
            .run(input, limits, start)
            .inspect_err(|_| self.has_broken_down.store(true, Relaxed))?;
        // A diagnosis keeps dozens of runs, and a flood is 16 MiB each time.
        if outcome.termination != Termination::Finished {
            outcome.stdout.truncate(UNFINISHED_OUTPUT);
            outcome.stdout.shrink_to_fit();
        }
        Ok(outcome)
    }
}
