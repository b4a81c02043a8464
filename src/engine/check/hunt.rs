//! Trying inputs, from the most telling to the most costly, until one breaks the program.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::{Case, Examiner, Failure, Lineup, Patience, Trial, Verdict, explain, first_in_order};
use crate::engine::error::Result;
use crate::host::run::Start;
use crate::text::Text;

/// How many of the tiniest inputs are tried.
const TINY: usize = 300;
/// The most cells on which a program that is fast enough takes next to no time.
const SMALL: usize = 400;

pub struct Plan {
    /// An input to try before all others: the one that failed last time.
    pub first: Option<Arc<Case>>,
    pub random: RandomCases,
}

#[derive(Clone, Copy)]
pub enum RandomCases {
    For(Duration),
    Exactly(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    LastFailure,
    Samples,
    Witnesses,
    Tiny,
    Random,
    Large,
}

impl Stage {
    pub fn id(self) -> &'static str {
        ["last-failure", "samples", "witnesses", "tiny", "random", "large"][self as usize]
    }

    pub fn title(self) -> Text {
        match self {
            Self::LastFailure => Text::new("the last failure", "le dernier échec"),
            Self::Samples => Text::new("samples", "exemples"),
            Self::Witnesses => Text::new("traps for known mistakes", "pièges à erreurs connues"),
            Self::Tiny => Text::new("the tiniest maps", "les plus petites cartes"),
            Self::Random => Text::new("random maps", "cartes aléatoires"),
            Self::Large => Text::new("large maps", "grandes cartes"),
        }
    }
}

#[derive(Default)]
pub struct Hunt {
    /// The cases of each stage that was reached, the failing one included.
    pub tried: Vec<(Stage, usize)>,
    /// The most that any run took.
    pub cpu: Duration,
    pub memory: u64,
    pub longest_side: usize,
}

impl Hunt {
    pub fn cases(&self) -> usize {
        self.tried.iter().map(|(_, count)| count).sum()
    }
}

/// What is going on, for whoever shows progress.
#[derive(Clone, Copy)]
pub enum News {
    Ran(Stage),
    Explaining,
}

/// Hunts, and explains what is caught.
///
/// Waiting out an endless loop can take 15 seconds, and confirming it as long again. So a small input that
/// runs far too long is at first only suspected. If the confirming run clears it, the hunt starts over in earnest.
pub fn investigate(
    examiner: &Examiner,
    lineup: &Lineup,
    plan: &Plan,
    patience: Patience,
    tell: &(dyn Fn(News) + Sync),
) -> Result<(Hunt, Option<Failure>)> {
    let mut hunter = Hunter { examiner, tell, is_hasty: true, hunt: Hunt::default(), caught: None };
    loop {
        hunt(&mut hunter, lineup, plan)?;
        let Some(caught) = hunter.caught.take() else { return Ok((hunter.hunt, None)) };
        tell(News::Explaining);
        let is_suspicion = hunter.is_hasty && caught.verdict == Verdict::TimeLimit;
        let failure = explain(examiner, lineup, caught, patience)?;
        if failure.is_repeatable || !is_suspicion {
            return Ok((hunter.hunt, Some(failure)));
        }
        (hunter.is_hasty, hunter.hunt) = (false, Hunt::default());
    }
}

fn hunt(hunter: &mut Hunter, lineup: &Lineup, plan: &Plan) -> Result<()> {
    let (examiner, generator) = (hunter.examiner, &lineup.generator);
    hunter.stage(Stage::LastFailure, || Ok(plan.first.clone().into_iter()), Ok)?;
    hunter.stage(Stage::Samples, || Ok(generator.samples()?.into_iter()), Ok)?;
    hunter.stage(Stage::Witnesses, || Ok(lineup.witness_cases()), Ok)?;
    hunter.stage(
        Stage::Tiny,
        || Ok(generator.tiniest(TINY)?.into_iter()),
        |board| Case::new(examiner.puzzle, board, None),
    )?;

    let began = Instant::now();
    let is_wanted = move |&rank: &usize| match plan.random {
        RandomCases::For(budget) => began.elapsed() < budget,
        RandomCases::Exactly(count) => rank < count,
    };
    hunter.stage(
        Stage::Random,
        || Ok((0..).take_while(is_wanted)),
        |rank| generator.case(generator.random(rank)),
    )?;
    hunter.stage(Stage::Large, || Ok(generator.designs().into_iter()), |recipe| generator.case(recipe))
}

struct Hunter<'a> {
    examiner: &'a Examiner<'a>,
    tell: &'a (dyn Fn(News) + Sync),
    is_hasty: bool,
    hunt: Hunt,
    caught: Option<Trial>,
}

impl Hunter<'_> {
    /// Does nothing once a failure is found. `make` runs on the workers' threads.
    fn stage<Items: Iterator + Send>(
        &mut self,
        stage: Stage,
        items: impl FnOnce() -> Result<Items>,
        make: impl Fn(Items::Item) -> Result<Arc<Case>> + Sync,
    ) -> Result<()> {
        if self.caught.is_some() {
            return Ok(());
        }
        let (examiner, tell, is_hasty, runs) = (self.examiner, self.tell, self.is_hasty, AtomicUsize::new(0));
        let record = Mutex::new(&mut self.hunt);
        let failure = first_in_order(examiner.jobs, items()?, |item| {
            let case = make(item)?;
            let is_small = is_hasty && case.board.size().area() <= SMALL;
            let trial = examiner.examine_within(
                case,
                if is_small { 8 * examiner.brief() } else { Duration::MAX },
                Start::Warm,
            )?;
            runs.fetch_add(1, Relaxed);
            tell(News::Ran(stage));
            let mut hunt = record.lock().unwrap_or_else(PoisonError::into_inner);
            hunt.cpu = hunt.cpu.max(trial.outcome.cpu);
            hunt.memory = hunt.memory.max(trial.outcome.peak_memory);
            hunt.longest_side =
                hunt.longest_side.max(examiner.puzzle.format().side_of(trial.case.board.size()));
            Ok(trial.if_failed())
        })?;
        let count = failure.as_ref().map_or(runs.into_inner(), |(rank, _)| rank + 1);
        self.hunt.tried.extend((count > 0).then_some((stage, count)));
        self.caught = failure.map(|(_, trial)| trial);
        Ok(())
    }
}
