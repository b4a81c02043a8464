//! From a failure to the simplest one like it, confirmed, with the name of the mistake if it is known.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::diagnose::{Inquiry, Match};
use super::growth::Growth;
use super::shrink::{Budget, Shrinker};
use super::{Case, Examiner, Lineup, Trial, Verdict, all_in_order, symptoms};
use crate::engine::error::Result;
use crate::engine::puzzle::{Mistake, Prediction};
use crate::host::run::Start;
use crate::solvers::input::Board;
use crate::text::Text;

/// Maps with a side beyond the smallest plus this are large: no slip of logic needs so much room.
const SMALL_SIDE: usize = 20;

#[derive(Clone, Debug)]
pub struct Failure {
    pub trial: Trial,
    pub mistake: Option<Diagnosis>,
    /// False if the program passed when run again on the same input, from a cold start.
    pub is_repeatable: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub id: String,
    pub title: Text,
    pub hint: Text,
}

impl From<&Mistake> for Diagnosis {
    fn from(mistake: &Mistake) -> Self {
        Self { id: mistake.id.clone(), title: mistake.title.clone(), hint: mistake.hint.clone() }
    }
}

/// How long explaining may take. The confirming run comes out of it, as far as leaves time to shrink.
#[derive(Clone, Copy)]
pub struct Patience(pub Duration);

impl Patience {
    pub const FULL: Self = Self(Duration::from_secs(18));
}

pub fn explain(
    examiner: &Examiner,
    lineup: &Lineup,
    found: Trial,
    Patience(patience): Patience,
) -> Result<Failure> {
    let confirming =
        if found.verdict == Verdict::TimeLimit { examiner.limits.cpu } else { found.outcome.cpu };
    let deadline = Instant::now() + patience.saturating_sub(confirming).max(patience / 4);
    let is_sluggish = examiner.is_sluggish() || examiner.puzzle.is_costly();
    let inquiry = Inquiry::new(examiner, lineup, if is_sluggish { 10 } else { 40 });
    Explainer { examiner, lineup, inquiry, deadline }.explain(found)
}

struct Explainer<'a> {
    examiner: &'a Examiner<'a>,
    lineup: &'a Lineup<'a>,
    inquiry: Inquiry<'a>,
    deadline: Instant,
}

impl Explainer<'_> {
    fn explain(&self, found: Trial) -> Result<Failure> {
        let (examiner, generator) = (self.examiner, &self.lineup.generator);
        let is_time_out = found.verdict == Verdict::TimeLimit;
        let growth = match found.case.recipe.filter(|_| is_time_out || self.is_large(&found.case)) {
            Some(recipe) => Some(Growth::measure(examiner, generator, &found, recipe, self.deadline)?),
            None => None,
        };
        // The shrinker's runs are brief, so what it finds may yet be cleared. This is the fallback.
        let sure = growth.as_ref().map_or(found.clone(), |growth| growth.failure.clone());
        if is_time_out && growth.as_ref().is_some_and(|growth| growth.is_gradual(examiner)) {
            let (trial, is_repeatable) = self.confirm([sure, found])?;
            return Ok(Failure { trial, mistake: self.too_slow(growth.as_ref())?, is_repeatable });
        }

        let sure = if is_time_out { sure } else { self.on_the_most_trying_design(sure)? };
        let early = if self.is_large(&sure.case) { None } else { self.inquiry.identify(&sure)? };
        let smallest = self.shrink(sure.clone(), early)?;
        let (trial, is_repeatable) = self.confirm([smallest.clone(), sure.clone(), found])?;
        let mistake = if is_time_out && !Arc::ptr_eq(&trial.case, &smallest.case) {
            // What looked endless in a brief run came to an end in a full one.
            self.too_slow(growth.as_ref())?
        } else if self.is_large(&sure.case) && !self.is_large(&trial.case) {
            self.name(&trial, self.inquiry.identify(&trial)?)?
        } else {
            self.name(&trial, early)?
        };
        Ok(Failure { trial, mistake: mistake.filter(|_| is_repeatable), is_repeatable })
    }

    fn is_large(&self, case: &Case) -> bool {
        let format = &self.lineup.generator.format;
        format.side_of(case.board.size()) > format.sides().start() + SMALL_SIDE
    }

    /// What overflows on a large maze may do so on a much smaller winding map, and no edit leads from one to the other.
    fn on_the_most_trying_design(&self, mut failure: Trial) -> Result<Trial> {
        let (examiner, generator) = (self.examiner, &self.lineup.generator);
        for design in generator.designs().into_iter().rev().take(4) {
            let time_left = self.deadline.saturating_duration_since(Instant::now());
            if !self.is_large(&failure.case) || time_left < 20 * failure.outcome.cpu {
                break;
            }
            let recipe = design.scaled_to(generator.format.side_of(failure.case.board.size()) - 1);
            let trial = examiner.examine_within(generator.case(recipe)?, time_left / 4, Start::Warm)?;
            if trial.fails_like(&failure) {
                let smaller = Growth::measure(examiner, generator, &trial, recipe, self.deadline)?.failure;
                failure = std::cmp::min_by_key(failure, smaller, |trial| trial.case.board.size().area());
            }
        }
        Ok(failure)
    }

    fn shrink(&self, mut failure: Trial, model: Option<Match>) -> Result<Trial> {
        let (examiner, generator, like) = (self.examiner, &self.lineup.generator, failure.clone());
        let still_fails = |board: &Board<'static>| {
            let time_left = self.deadline.saturating_duration_since(Instant::now());
            let time = if like.verdict == Verdict::TimeLimit {
                examiner.brief()
            } else {
                time_left.max(examiner.brief())
            };
            let trial = examiner.examine_within(
                Case::new(examiner.puzzle, board.clone(), None)?,
                time,
                Start::Warm,
            )?;
            Ok(trial.fails_like(&like).then_some(trial))
        };
        // A model runs thousands of times faster than the program, so let it do the searching.
        if let Some(Match { suspect, is_exact: true }) = model.filter(|_| !examiner.puzzle.is_costly()) {
            let model_fails = |board: &Board<'static>| {
                let case = Case::new(examiner.puzzle, board.clone(), None)?;
                let prediction = self.lineup.forecast_on(suspect, &case)?;
                let is_alike = matches!(prediction, Prediction::Fails | Prediction::Hangs)
                    || like.verdict == Verdict::WrongAnswer;
                Ok((prediction.is_wrong() && is_alike).then_some(case))
            };
            let budget = Budget { edits: 20_000, afresh: 12_000, deadline: self.deadline };
            let simplest = Shrinker::shrink(generator, &failure.case.board, 1, budget, &model_fails)?;
            match simplest.map(|case| still_fails(&case.board)).transpose()? {
                Some(None) => {}
                confirmed if examiner.is_sluggish() => return Ok(confirmed.flatten().unwrap_or(failure)),
                confirmed => failure = confirmed.flatten().unwrap_or(failure),
            }
        }
        let (edits, afresh) = match (examiner.is_sluggish() || examiner.puzzle.is_costly(), model) {
            (true, _) => (400, 60),
            (false, Some(Match { is_exact: true, .. })) => (1000, 60),
            (false, _) => (4000, 700),
        };
        // Each edit of a large map costs more, and gains less.
        let edits = (20_000_000 / failure.case.board.size().area()).clamp(100, edits);
        let budget = Budget { edits, afresh, deadline: self.deadline };
        Ok(Shrinker::shrink(generator, &failure.case.board, examiner.jobs, budget, &still_fails)?
            .unwrap_or(failure))
    }

    /// The first of `candidates` that fails again as a judge would run it, or else the last.
    fn confirm<const N: usize>(&self, candidates: [Trial; N]) -> Result<(Trial, bool)> {
        let mut candidates = candidates.to_vec();
        candidates.dedup_by(|a, b| Arc::ptr_eq(&a.case, &b.case));
        for candidate in &candidates {
            let cold = self.examiner.examine_within(
                candidate.case.clone(),
                self.examiner.limits.cpu,
                Start::Cold,
            )?;
            if !cold.passed() {
                return Ok((cold, true));
            }
        }
        Ok((candidates.swap_remove(candidates.len() - 1), false))
    }

    fn too_slow(&self, growth: Option<&Growth>) -> Result<Option<Diagnosis>> {
        let (start_up, limit) =
            (self.examiner.start_up().unwrap_or_default(), *self.examiner.puzzle.format().sides().end());
        let reach = growth
            .and_then(|growth| growth.passes.last())
            .map_or(0, |&(side, _)| side)
            .max(self.lineup.generator.format.sides().start() + 3);
        let is_right = self
            .inquiry
            .passes_small(|case| self.lineup.generator.format.side_of(case.board.size()) < reach)?;
        Ok(is_right.then(|| symptoms::too_slow(growth, start_up, limit)))
    }

    /// The surest explanation first.
    fn name(&self, trial: &Trial, model: Option<Match>) -> Result<Option<Diagnosis>> {
        if let Some(Match { suspect, .. }) = model
            && self.lineup.forecast_on(suspect, &trial.case)?.allows(trial)
        {
            return Ok(Some((&self.lineup.mistakes[suspect.mistake]).into()));
        }
        if let Some(diagnosis) = trial.outcome.symptom().and_then(symptoms::of_crash) {
            return Ok(Some(diagnosis));
        }
        if self.inquiry.shows(symptoms::has_extra_words, trial)? {
            return Ok(Some(symptoms::extra_output()));
        }
        for mistake in &self.lineup.mistakes {
            if mistake.sign.map(|sign| self.inquiry.shows(sign, trial)).transpose()? == Some(true) {
                return Ok(Some(mistake.into()));
            }
        }
        Ok(self.is_a_matter_of_size(trial)?.then(|| symptoms::fails_when_large(trial.case.board.size())))
    }

    /// Whether smaller maps pass, and this one is either large or typical of its size in failing.
    fn is_a_matter_of_size(&self, trial: &Trial) -> Result<bool> {
        const TRIES: usize = 10;
        let (generator, format) = (&self.lineup.generator, &self.lineup.generator.format);
        let side = format.side_of(trial.case.board.size());
        if side < format.sides().start() + 7
            || !self.inquiry.passes_small(|case| format.side_of(case.board.size()) < side)?
        {
            return Ok(false);
        }
        if self.is_large(&trial.case) {
            return Ok(true);
        }
        let fails = all_in_order(self.examiner.jobs, 0..TRIES as u64, |stream| {
            let recipe = super::Recipe {
                width: side + 2,
                height: side + 2,
                ..generator.recipe(stream, None, side..=side)
            };
            Ok(!self
                .examiner
                .examine_within(generator.case(recipe)?, self.examiner.brief(), Start::Warm)?
                .passed())
        })?;
        Ok(fails.into_iter().filter(|&fails| fails).count() >= TRIES * 7 / 10)
    }
}

/// As in "0.25 s", or "0,25 s" in French.
pub fn seconds(time: Duration) -> Text {
    let figure = format!("{:.2}", time.as_secs_f64());
    let figure = if figure == "0.00" { "< 0.01" } else { figure.trim_end_matches('0').trim_end_matches('.') };
    Text::each(|lang| format!("{} s", figure.replace('.', lang.pick(".", ","))))
}
