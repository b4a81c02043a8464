//! The known mistakes, a pool of small inputs, and what each mistake does on each input.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use super::{Case, Generator, Trial, Verdict, all_in_order};
use crate::engine::error::Result;
use crate::engine::model::grid::weight;
use crate::engine::puzzle::{Mistake, Prediction, first_difference, tidy_lines};

/// The pool is the same whatever the user's seed, so the tests can vouch that it exposes every mistake.
const POOL_SEED: u64 = 0;

pub struct Lineup<'a> {
    pub generator: Generator<'a>,
    pub mistakes: Vec<Mistake>,
    /// From the simplest.
    pub pool: Vec<Arc<Case>>,
    pub suspects: Vec<Suspect>,
    /// For each mistake, in each of its commonest forms, the simplest input of the pool that exposes it.
    pub witnesses: Vec<usize>,
}

/// One model of one mistake.
pub struct Suspect {
    pub mistake: usize,
    model: usize,
    /// On each input of the pool, once asked for.
    forecasts: Vec<OnceLock<Result<Prediction>>>,
}

impl<'a> Lineup<'a> {
    pub fn new(generator: Generator<'a>, jobs: usize) -> Result<Self> {
        let puzzle = generator.puzzle;
        // First, since a faulty puzzle explains itself best here.
        let mistakes = puzzle.mistakes()?;
        let (tiny, random) = if puzzle.is_costly() { (20, 140) } else { (40, 800) };
        let fixed = Generator { seed: POOL_SEED, ..generator.clone() };
        let least = *fixed.format.sides().start();
        let reach =
            |stream: u64| least + [2, 3, 4, 5, 6, 8, 10, 12][stream as usize % 8] * fixed.format.side_step();
        let recipes = (0..random).map(|stream| fixed.recipe(stream, None, least + 1..=reach(stream)));
        let mut boards =
            [fixed.tiniest(tiny)?, all_in_order(jobs, recipes, |recipe| fixed.board(recipe))?].concat();
        boards.sort_by_cached_key(|board| weight(&fixed.format, board));
        let mut seen = HashSet::new();
        boards.retain(|board| seen.insert(board.clone()));
        let pool = all_in_order(jobs, boards.into_iter(), |board| Case::new(puzzle, board, None))?;

        let models = mistakes
            .iter()
            .enumerate()
            .flat_map(|(rank, mistake)| (0..mistake.models.len()).map(move |model| (rank, model)));
        let unasked = || pool.iter().map(|_| OnceLock::new()).collect();
        let suspects =
            models.map(|(mistake, model)| Suspect { mistake, model, forecasts: unasked() }).collect();
        let mut lineup = Self { generator, mistakes, pool, suspects, witnesses: Vec::new() };

        let common = lineup.suspects.iter().filter(|suspect| suspect.model < 5);
        let mut witnesses = all_in_order(jobs, common, |suspect| lineup.witnesses_of(suspect))?.concat();
        witnesses.sort_unstable();
        witnesses.dedup();
        lineup.witnesses = witnesses;
        Ok(lineup)
    }

    /// One input where the suspect must fail. Where it only may, a few, of growing size.
    fn witnesses_of(&self, suspect: &Suspect) -> Result<Vec<usize>> {
        let mut risky = Vec::new();
        for rank in 0..self.pool.len() {
            match self.prediction(suspect, rank)? {
                Prediction::Risky => risky.push(rank),
                prediction if prediction.is_wrong() => return Ok(vec![rank]),
                _ => {}
            }
        }
        Ok(spread(&risky, 4))
    }

    pub fn witness_cases(&self) -> impl Iterator<Item = Arc<Case>> {
        self.witnesses.iter().map(|&rank| self.pool[rank].clone())
    }

    /// What `suspect` does on the input of that rank in the pool.
    pub fn prediction<'s>(&self, suspect: &'s Suspect, rank: usize) -> Result<&'s Prediction> {
        suspect.forecasts[rank]
            .get_or_init(|| self.forecast_on(suspect, &self.pool[rank]))
            .as_ref()
            .map_err(Clone::clone)
    }

    /// An output that the judge would accept is given as [`Prediction::Right`].
    pub fn forecast_on(&self, suspect: &Suspect, case: &Case) -> Result<Prediction> {
        Ok(match self.mistakes[suspect.mistake].models[suspect.model](&case.board)? {
            Prediction::Prints(output)
                if self.generator.puzzle.judge(&case.board, &case.expected, output.as_bytes())? =>
            {
                Prediction::Right
            }
            prediction => prediction,
        })
    }
}

impl Prediction {
    /// Whether it is sure to fail.
    pub fn is_wrong(&self) -> bool {
        matches!(self, Self::Prints(_) | Self::Opens(_) | Self::Fails | Self::Hangs)
    }

    pub(super) fn allows(&self, trial: &Trial) -> bool {
        let got = (trial.verdict == Verdict::WrongAnswer).then_some(&*trial.outcome.stdout);
        match self {
            Self::Right => trial.passed(),
            Self::Prints(output) => got.is_some_and(|got| first_difference(output.as_bytes(), got).is_none()),
            Self::Opens(line) => got.is_some_and(|got| tidy_lines(got).next() == Some(line.as_bytes())),
            Self::Fails | Self::Hangs => !trial.passed(),
            Self::Risky | Self::Unknown => true,
        }
    }
}

/// At most `count` of `items`, evenly from the first to the last.
pub(super) fn spread<T: Copy>(items: &[T], count: usize) -> Vec<T> {
    let count = count.min(items.len());
    (0..count).map(|rank| items[rank * (items.len() - 1) / (count - 1).max(1)]).collect()
}
