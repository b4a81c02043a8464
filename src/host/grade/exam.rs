//! The same cases for everyone, and the points that they give.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use async_trait::async_trait;

use super::intake::{Source, Submission};
use super::mark::{Mark, Obstacle, SkipReason, Status};
use crate::engine::batch::Executor;
use crate::engine::check::{Context, Generator, Judge, Plan, Suite, explain};
use crate::engine::clock::Deadline;
use crate::engine::error::{Error, ErrorKind, Result};
use crate::engine::executable::{Compiled, Executable, LimitOverrides};
use crate::engine::program::{Outcome, Run, Runner, Termination};
use crate::engine::puzzle::{Group, Puzzle};
use crate::engine::report::Finding;
use crate::host::run::{Compilers, Confinement, Enforced};
use crate::text::Text;

/// How much is kept of the output of a run that was cut short.
const UNFINISHED_OUTPUT: usize = 64 << 10;

/// What the teacher chose.
pub struct GradeOptions {
    pub seed: u64,
    pub limits: LimitOverrides,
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
    plan: Plan<'a>,
    suite: Suite,
}

impl<'a> Exam<'a> {
    pub async fn new(puzzle: &'a dyn Puzzle, terms: GradeOptions, executor: &dyn Executor) -> Result<Self> {
        let plan = Plan::new(Generator::new(puzzle, terms.seed, None).await?, executor).await?;
        let suite = Suite::new(&plan, executor).await?;
        Ok(Self { puzzle, terms, groups: puzzle.spec().groups.clone(), plan, suite })
    }

    /// What the puzzle's author should know.
    pub async fn warnings(&self, executor: &dyn Executor) -> Result<Vec<Text>> {
        self.plan.warnings(true, executor).await
    }

    /// How many cases there are.
    pub fn cases(&self) -> usize {
        self.suite.cases.iter().filter(|case| !case.groups.is_empty()).count()
    }

    /// Whatever is wrong with the submission is in its mark. An error is the puzzle's, or Ctrl-C.
    pub(super) async fn mark(
        &self,
        submission: &Submission,
        executor: &dyn Executor,
    ) -> Result<(Mark, Option<Finding>)> {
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
            Ok(Compiled::Rejected { source, messages }) => (nothing(), Finding::rejected(source, messages)),
            Ok(Compiled::Ready(program)) => {
                let candidate =
                    Arc::new(Candidate { runner: program.runner, has_broken_down: AtomicBool::new(false) });
                match self.judge(&Executable { runner: candidate.clone(), ..program }, executor).await {
                    Err(why) if candidate.has_broken_down.load(Relaxed) => return not_marked(why),
                    judged => judged?,
                }
            }
        };
        let mistake = finding.mistake().cloned();
        let standing = Status::Judged(finding.verdict());
        Ok((Mark { file: Some(source.path), points, standing, mistake }, Some(finding)))
    }

    fn build(&self, source: &Source) -> Result<Compiled> {
        let confinement = if self.terms.enforced.is_some() { Confinement::Strict } else { Confinement::None };
        let compile =
            |name: &str, bytes: &[u8]| Compilers { confinement, home: None }.compile_bytes(name, bytes);
        for (name, text) in &source.parts {
            if let rejected @ Compiled::Rejected { .. } = compile(name, text.as_bytes())? {
                return Ok(rejected);
            }
        }
        compile(&source.path, &source.bytes)
    }

    /// The points won in each group. A group that holds the counterexample shown is lost, so the search for
    /// it has no deadline: it must be the same on every machine.
    async fn judge(&self, program: &Executable, executor: &dyn Executor) -> Result<(Vec<u32>, Finding)> {
        let judge = Judge::new(self.puzzle, program, self.terms.limits);
        let (mut is_lost, first) = self.suite.lost_groups(&judge, executor).await?;
        let mut failure = None;
        if let Some(first) = first {
            let shown = failure.insert(
                explain(Context { plan: &self.plan, judge: &judge, executor }, first, Deadline::NEVER)
                    .await?,
            );
            self.suite.groups_of(&shown.trial.case).into_iter().for_each(|group| is_lost[group] = true);
        }
        let points =
            self.groups.iter().zip(is_lost).map(|(group, is_lost)| if is_lost { 0 } else { group.points });
        Ok((points.collect(), Finding::of(&judge, failure).await?))
    }
}

/// A student's program. It remembers that it could not be run, which tells its errors from the puzzle's.
struct Candidate {
    runner: Arc<dyn Runner>,
    has_broken_down: AtomicBool,
}

#[async_trait(?Send)]
impl Runner for Candidate {
    async fn run(&self, run: Run<'_>) -> Result<Outcome> {
        let mut outcome =
            self.runner.run(run).await.inspect_err(|_| self.has_broken_down.store(true, Relaxed))?;
        // A diagnosis keeps dozens of runs, and a flood is 16 MiB each time.
        if outcome.termination != Termination::Finished {
            outcome.stdout.truncate(UNFINISHED_OUTPUT);
            outcome.stdout.shrink_to_fit();
        }
        Ok(outcome)
    }
}
