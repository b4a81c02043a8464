//! How the program itself fares on the pool: which inputs it passes, and the lines that each one reaches.

use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;

use crate::engine::batch::lock;
use crate::engine::error::Result;
use crate::engine::language::LanguageId;
use crate::engine::locate::mutants::{Job, Mutants, Trial};
use crate::engine::locate::syntax::Tree;
use crate::engine::locate::{FIRST_CASES, Pool};

/// The pool, with a memory: most mutants print what another has printed, and a checker is slow.
pub struct Cases<'a> {
    pub inputs: Vec<&'a [u8]>,
    pool: &'a dyn Pool,
    verdicts: Mutex<HashMap<(usize, Vec<u8>), bool>>,
    /// Whether the program is known to run for ever on some small input.
    pub may_be_endless: bool,
}

impl<'a> Cases<'a> {
    pub fn new(pool: &'a dyn Pool, may_be_endless: bool) -> Self {
        Self { inputs: pool.inputs(), pool, verdicts: Mutex::default(), may_be_endless }
    }

    pub async fn passes(&self, case: usize, trial: &Trial) -> Result<bool> {
        const LONGEST_KEPT: usize = 4096;
        let Some(output) = &trial.output else { return Ok(false) };
        let key = (case, output.clone());
        if let Some(&verdict) = lock(&self.verdicts).get(&key) {
            return Ok(verdict);
        }
        let verdict = self.pool.accepts(case, output).await?;
        if output.len() <= LONGEST_KEPT {
            lock(&self.verdicts).insert(key, verdict);
        }
        Ok(verdict)
    }
}

pub struct Surveyed {
    pub case: usize,
    pub passes: bool,
    /// 0 if it never ended.
    turns: u64,
    pub lines: BTreeSet<usize>,
}

pub struct Survey<'a> {
    cases: &'a Cases<'a>,
    original: Mutants<'a>,
    /// The turns that cost about a millisecond.
    pace: u64,
    /// The turns that cost as much as starting a run.
    start: u64,
    /// The counterexample first.
    pub seen: Vec<Surveyed>,
}

impl<'a> Survey<'a> {
    /// `None` unless the program fails here too.
    pub async fn take(
        cases: &'a Cases<'a>,
        tree: &Tree,
        original: Mutants<'a>,
        counterexample: usize,
    ) -> Result<Option<Self>> {
        const ENOUGH_FAILURES: usize = 6;
        let (pace, start) = match tree.language {
            LanguageId::Python => (3000, 200),
            LanguageId::JavaScript => (60_000, 20_000),
            LanguageId::Java => (60_000, 90_000),
            _ => (60_000, 45_000),
        };
        let mut survey = Self { cases, original, pace, start, seen: Vec::new() };
        let others: Vec<_> = (0..cases.inputs.len()).filter(|&case| case != counterexample).collect();
        let (first, rest) = others.split_at(others.len().min(FIRST_CASES));
        survey.add(&[&[counterexample], first].concat()).await?;
        // Undefined behaviour shows on other inputs, in another build.
        let Some(failure) = survey.seen.iter().position(|seen| !seen.passes) else { return Ok(None) };
        survey.seen.swap(0, failure);
        // Few failures would let a mutant pass by luck.
        for more in rest.chunks(80).take(6) {
            if survey.failures() < ENOUGH_FAILURES && survey.affordable() > survey.seen.len() {
                survey.add(more).await?;
            }
        }
        Ok(Some(survey))
    }

    /// Runs the program on `cases`. One on which it is only slow tells nothing, and is left out.
    pub async fn add(&mut self, cases: &[usize]) -> Result<()> {
        let budget = |case| match case {
            0 if !self.cases.may_be_endless => 1000 * self.pace,
            _ if self.cases.may_be_endless => 5 * self.pace,
            _ => 10 * self.pace,
        };
        let jobs: Vec<_> = cases
            .iter()
            .map(|&case| Job { mutant: 0, input: self.cases.inputs[case], budget: budget(case) })
            .collect();
        for ((&case, job), trial) in cases.iter().zip(&jobs).zip(self.original.run(&jobs).await?) {
            let is_cut = trial.turns > job.budget;
            if !is_cut || self.cases.may_be_endless || case == cases[0] && self.seen.is_empty() {
                let passes = self.cases.passes(case, &trial).await?;
                self.seen.push(Surveyed {
                    case,
                    passes,
                    turns: if is_cut { 0 } else { trial.turns },
                    lines: trial.lines,
                });
            }
        }
        Ok(())
    }

    pub fn failures(&self) -> usize {
        self.seen.iter().filter(|seen| !seen.passes).count()
    }

    fn mean_turns(&self) -> u64 {
        self.seen.iter().map(|seen| seen.turns).sum::<u64>() / self.seen.len().max(1) as u64
    }

    /// How many cases one mutant can be run on in a moment.
    pub fn affordable(&self) -> usize {
        (250 * self.pace / (self.mean_turns() + self.start)).max(100) as usize
    }

    /// The turns allowed to a mutant. It may need many more than a program that gave up early.
    pub fn budget(&self, case: usize, patience: u64) -> u64 {
        let own =
            self.seen.iter().find(|seen| seen.case == case).map_or(self.mean_turns(), |seen| seen.turns);
        patience * (4 * own + (self.pace / 2).min(5000) + 30 * self.cases.inputs[case].len() as u64)
    }

    /// From 0 to 1, how well reaching one of `lines` goes with failing: Ochiai's coefficient. It is 0 if the
    /// counterexample reaches none of them. Without lines, the code is taken to run every time.
    pub fn suspicion(&self, lines: &[usize]) -> f64 {
        let reaches = |seen: &&Surveyed| {
            lines.is_empty() || seen.lines.is_empty() || lines.iter().any(|line| seen.lines.contains(line))
        };
        if !reaches(&&self.seen[0]) {
            return 0.0;
        }
        let reaching = self.seen.iter().filter(reaches);
        let failing = reaching.clone().filter(|seen| !seen.passes).count();
        failing as f64 / ((self.failures() * reaching.count()) as f64).sqrt()
    }

    /// The cases to sift mutants with, after the counterexample: failures and successes in turn, the longest first.
    pub fn sieve(&self) -> Vec<&Surveyed> {
        let longest = |passes: bool, most: usize| {
            let mut seen: Vec<_> =
                self.seen[1..].iter().filter(|seen| seen.passes == passes).take(most).collect();
            seen.sort_by_key(|seen| std::cmp::Reverse(self.cases.inputs[seen.case].len()));
            seen.into_iter().enumerate()
        };
        let mut sieve: Vec<_> = longest(true, 36).chain(longest(false, 24)).collect();
        sieve.sort_by_key(|&(rank, _)| rank);
        sieve.into_iter().map(|(_, seen)| seen).collect()
    }
}
