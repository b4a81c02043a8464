//! One exercise: its cases, and what becomes of a program on them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use async_trait::async_trait;

use super::credit::{Weights, partial_points};
use super::lapse::Lapse;
use super::runs::{Rules, Runs};
use crate::engine::batch::{Executor, all_in_order};
use crate::engine::check::{Context, Diagnosis, Failure, Generator, Judge, Plan, Suite, Verdict, explain};
use crate::engine::clock::Deadline;
use crate::engine::error::{Error, ErrorKind, Result};
use crate::engine::executable::{Compiled, Executable, LimitOverrides};
use crate::engine::locate::{Locator, Place};
use crate::engine::program::{Outcome, Run, Runner, Termination};
use crate::engine::puzzle::{Group, Puzzle};
use crate::engine::report::Finding;
use crate::host::clock::Stopwatch;
use crate::host::grade::intake::{Obstacle, SkipReason, Work};
use crate::host::parser::TreeSitter;
use crate::host::run::{Compilers, Confinement, Enforced};
use crate::text::Text;

/// How much is kept of the output of a run that was cut short.
const UNFINISHED_OUTPUT: usize = 64 << 10;
/// Both steps are bounded in tries. These only guard against a program that is slow on every one.
const EXPLAINING: Duration = Duration::from_secs(40);
const LOCATING: Duration = Duration::from_secs(20);
/// How many of the commonest answers a checker is asked about.
const CONSTANTS: usize = 2;

/// What the teacher chose.
pub struct GradeOptions {
    pub seed: u64,
    pub limits: LimitOverrides,
    pub is_partial: bool,
    /// Whether a [`Lapse`] passes.
    pub forgives: bool,
    /// The scale of the mark.
    pub out_of: f64,
    /// Whether any report has room for the lines where a program goes wrong.
    pub locates: bool,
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
    options: &'a GradeOptions,
    plan: Plan<'a>,
    suite: Suite,
    groups: Vec<GroupCases>,
}

struct GroupCases {
    /// Indices into the suite.
    cases: Vec<usize>,
    weights: Weights,
    /// The most that a program which always prints the same can pass.
    constant_share: f64,
}

/// What became of one exercise of one student.
pub struct Assessment {
    /// The program's main file, if there is one.
    pub file: Option<String>,
    pub result: Result<Judged, Obstacle>,
}

pub struct Judged {
    pub finding: Finding,
    pub groups: Vec<GroupResult>,
    /// How many cases.
    pub passed: usize,
    /// Whether some cases count as failed without having been run.
    pub has_skipped: bool,
    /// What alone is wrong with the program, forgiven or not.
    pub right_but_for: Option<Lapse>,
    /// What the teacher should do, if the score may not be the student's doing.
    pub advice: Option<Text>,
}

pub struct GroupResult {
    pub points: u32,
    pub passed: usize,
    pub cases: usize,
    /// The weight of the cases passed, from 0 to 1, and that of those which a constant answer passes.
    pub share: f64,
    pub constant_share: f64,
}

impl<'a> Exam<'a> {
    pub async fn new(
        puzzle: &'a dyn Puzzle,
        options: &'a GradeOptions,
        executor: &dyn Executor,
    ) -> Result<Self> {
        let plan = Plan::new(Generator::new(puzzle, options.seed, None).await?, executor).await?;
        let suite = Suite::new(&plan, executor).await?;
        let mut exam = Self { puzzle, options, plan, suite, groups: Vec::new() };
        for group in 0..exam.groups().len() {
            let cases = exam.weigh(group, executor).await?;
            exam.groups.push(cases);
        }
        Ok(exam)
    }

    async fn weigh(&self, group: usize, executor: &dyn Executor) -> Result<GroupCases> {
        let (cases, own): (Vec<_>, Vec<_>) =
            self.suite.cases.iter().enumerate().filter(|(_, own)| own.groups.contains(&group)).unzip();
        let weights = Weights::new(&own.iter().map(|own| (own.stage, own.case.answer())).collect::<Vec<_>>());
        let mut constant_share = 0.0_f64;
        for &common in weights.by_answer.iter().take(if self.options.is_partial { CONSTANTS } else { 0 }) {
            let constant = own[common].case.answer().as_bytes();
            let passes = all_in_order(executor, 0..own.len(), async |index| {
                let Some(expected) = &own[index].case.expected else { return Ok(true) };
                Ok(self.puzzle.rejection(&own[index].case.input, expected, constant).await?.is_none())
            });
            constant_share = constant_share.max(weights.share(passes.await?));
        }
        Ok(GroupCases { cases, weights, constant_share })
    }

    pub fn groups(&self) -> &'a [Group] {
        &self.puzzle.spec().groups
    }

    /// How many cases there are.
    pub fn cases(&self) -> usize {
        self.suite.cases.iter().filter(|case| !case.groups.is_empty()).count()
    }

    /// What the puzzle's author should know.
    pub async fn warnings(&self, executor: &dyn Executor) -> Result<Vec<Text>> {
        self.plan.warnings(true, executor).await
    }

    pub(super) async fn assess(
        &self,
        work: Result<Work, Obstacle>,
        executor: &dyn Executor,
    ) -> Result<Assessment> {
        let work = match work {
            Ok(work) => work,
            Err(obstacle) => return Ok(Assessment { file: None, result: Err(obstacle) }),
        };
        let result = match self.build(&work).await {
            Err(error) => Err(not_marked(error)?),
            Ok(Compiled::Rejected { source, messages }) => {
                let advice = Text::new(
                    "it was pasted as text, which may have damaged it: copy it to a file, and mark that with `--update`",
                    "il a été collé comme du texte, ce qui a pu l'abîmer : copiez-le dans un fichier, à noter avec `--update`",
                );
                let groups = self.group_results(&vec![false; self.suite.cases.len()], &[]);
                let (finding, advice) =
                    (Finding::rejected(source, messages), work.is_pasted.then_some(advice));
                Ok(Judged { finding, groups, passed: 0, has_skipped: false, right_but_for: None, advice })
            }
            Ok(Compiled::Ready(program)) => {
                let watched =
                    Arc::new(Watched { runner: program.runner, has_broken_down: AtomicBool::new(false) });
                match self.judge(&work, &Executable { runner: watched.clone(), ..program }, executor).await {
                    Err(error) if watched.has_broken_down.load(Relaxed) => Err(not_marked(error)?),
                    judged => Ok(judged?),
                }
            }
        };
        Ok(Assessment { file: Some(work.file), result })
    }

    fn compilers(&self) -> Compilers {
        let confinement =
            if self.options.enforced.is_some() { Confinement::Strict } else { Confinement::None };
        Compilers { confinement, home: None }
    }

    async fn build(&self, work: &Work) -> Result<Compiled> {
        for source in &work.quoted {
            if let rejected @ Compiled::Rejected { .. } = Compiled::of(source, &self.compilers()).await? {
                return Ok(rejected);
            }
        }
        Ok(match Compiled::of(&work.source, &self.compilers()).await? {
            Compiled::Rejected { messages, .. } if work.is_linked => {
                Compiled::Rejected { source: None, messages }
            }
            compiled => compiled,
        })
    }

    async fn judge(&self, work: &Work, program: &Executable, executor: &dyn Executor) -> Result<Judged> {
        let (judge, forgives) =
            (Judge::new(self.puzzle, program, self.options.limits), self.options.forgives);
        let Runs { passed, failure, lapse, has_a_real_failure, has_skipped } =
            Runs::of(&self.suite, &judge, &Rules { forgives, is_partial: self.options.is_partial }, executor)
                .await?;
        let (context, clock) = (Context { plan: &self.plan, judge: &judge, executor }, Stopwatch::start());
        let failure = match failure {
            // The shrinker forgives nothing, and would end on the lapse.
            Some(trial) if forgives && lapse.is_some() => {
                Some(Failure { trial, mistake: None, is_repeatable: true })
            }
            Some(trial) => Some(explain(context, trial, Deadline::after(&clock, EXPLAINING)).await?),
            None => None,
        };
        let shown_in =
            failure.as_ref().map(|shown| self.suite.groups_of(&shown.trial.case)).unwrap_or_default();
        let mut finding = Finding::of(&judge, failure).await?;
        // A sanitized build costs more than the first, and adds little to a mistake that the puzzle itself names.
        let is_known = |found: &Diagnosis| self.plan.matrix.mistakes.iter().any(|own| own.id == found.id);
        let is_explained =
            finding.verdict() == Verdict::WrongAnswer && finding.mistake().is_some_and(is_known);
        if self.options.locates && !work.is_linked && !is_explained {
            finding.places = self.places(work, &finding, context).await?;
        }
        Ok(Judged {
            finding,
            groups: self.group_results(&passed, &shown_in),
            passed: passed.iter().filter(|&&passed| passed).count(),
            has_skipped,
            right_but_for: lapse.filter(|_| !has_a_real_failure),
            advice: None,
        })
    }

    /// `shown_in` are the groups that hold the counterexample: it may be none of the cases, yet they are lost.
    fn group_results(&self, passed: &[bool], shown_in: &[usize]) -> Vec<GroupResult> {
        let is_hopeless = !passed.contains(&true);
        let result = |(index, (group, own)): (usize, (&Group, &GroupCases))| {
            let results = || own.cases.iter().map(|&case| passed[case]);
            let (share, constant_share) = (own.weights.share(results()), own.constant_share);
            let (passed, cases) = (results().filter(|&passed| passed).count(), own.cases.len());
            let points = match (
                passed == cases && !is_hopeless && !shown_in.contains(&index),
                self.options.is_partial,
            ) {
                (true, _) => group.points,
                (false, true) => partial_points(group.points, share, constant_share),
                (false, false) => 0,
            };
            GroupResult { points, passed, cases, share, constant_share }
        };
        self.groups().iter().zip(&self.groups).enumerate().map(result).collect()
    }

    /// What tracebacks, sanitizers and loops tell. A mark does not depend on it, so only Ctrl-C is an error.
    async fn places(&self, work: &Work, finding: &Finding, context: Context<'_>) -> Result<Vec<Place>> {
        let Some(trial) = finding.failed().map(|failed| &failed.failure.trial) else { return Ok(Vec::new()) };
        let clock = Stopwatch::start();
        let locator = Locator {
            source: &work.source,
            builder: &self.compilers(),
            parser: &TreeSitter,
            executor: context.executor,
            limits: context.judge.limits,
            files: &context.judge.puzzle.spec().files,
            deadline: Deadline::after(&clock, LOCATING),
        };
        let input = trial.case.input.as_bytes();
        let places = match finding.is_only_slow() {
            true => locator.profile(input).await,
            false => locator.inspect(input, &trial.outcome).await,
        };
        match places {
            Err(error) if error.kind != ErrorKind::Interrupted => Ok(Vec::new()),
            places => places,
        }
    }
}

fn not_marked(error: Error) -> Result<Obstacle> {
    if error.kind == ErrorKind::Interrupted {
        return Err(error);
    }
    let again = Text::new("mark it again with `--update`", "notez-le de nouveau avec `--update`");
    Ok(SkipReason::NotMarked.because(error.message).advising(error.help.unwrap_or(again)))
}

/// A student's program. It remembers that it could not be run, which tells its errors from the puzzle's.
struct Watched {
    runner: Arc<dyn Runner>,
    has_broken_down: AtomicBool,
}

#[async_trait(?Send)]
impl Runner for Watched {
    async fn run(&self, run: Run<'_>) -> Result<Outcome> {
        let mut outcome =
            self.runner.run(run).await.inspect_err(|_| self.has_broken_down.store(true, Relaxed))?;
        // A diagnosis keeps dozens of runs, and a flood is 16 MiB each time.
        if outcome.termination != Termination::Finished && outcome.chosen_status().is_none() {
            outcome.stdout.truncate(UNFINISHED_OUTPUT);
            outcome.stdout.shrink_to_fit();
        }
        Ok(outcome)
    }
}
