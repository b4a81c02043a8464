//! The simplest input that still fails.
//!
//! Small edits run to a fixed point, which is seldom the true minimum: often no single row can go. So the
//! smaller sizes are then searched afresh, exhaustively while that is affordable, then at random and among
//! altered crops of the best so far. Any find starts the edits again.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use super::{Generator, first_in_order};
use crate::engine::error::Result;
use crate::engine::model::grid::{Aim, Edit, Random, Shape, edit};
use crate::solvers::grid::Size;
use crate::solvers::input::{Board, Ragged};

/// Says whether a legal input fails, and if so with what evidence.
pub type Test<'a, Evidence> = &'a (dyn Fn(&Board<'static>) -> Result<Option<Evidence>> + Sync);

/// Counted in tries rather than seconds, so that the result does not depend on the machine.
#[derive(Clone, Copy)]
pub struct Budget {
    pub edits: usize,
    /// For each search of the smaller sizes.
    pub afresh: usize,
    /// The best so far is taken at this time, whatever is left.
    pub deadline: Instant,
}

pub struct Shrinker<'a, Evidence> {
    generator: &'a Generator<'a>,
    jobs: usize,
    budget: Budget,
    test: Test<'a, Evidence>,
    best: Board<'static>,
    evidence: Option<Evidence>,
    /// The hashes of the inputs already tried.
    tried: HashSet<u64>,
    hasher: RandomState,
    random: Random,
}

impl<'a, Evidence: Send> Shrinker<'a, Evidence> {
    /// Something simpler than `failing` on which `test` still finds evidence, if any is found.
    pub fn shrink(
        generator: &'a Generator<'a>,
        failing: &Board<'static>,
        jobs: usize,
        budget: Budget,
        test: Test<'a, Evidence>,
    ) -> Result<Option<Evidence>> {
        let (hasher, random) = (RandomState::new(), Random::new(generator.seed, 1 << 41));
        let tried = HashSet::from([hasher.hash_one(failing)]);
        let mut shrinker = Self {
            generator,
            jobs,
            budget,
            test,
            best: failing.clone(),
            evidence: None,
            tried,
            hasher,
            random,
        };
        // Many programs fail on nearly everything, and then the first tiny input ends the matter.
        shrinker.search_afresh(budget.afresh.min(16))?;
        shrinker.edit_to_a_fixed_point()?;
        while shrinker.search_afresh(budget.afresh)? {
            shrinker.edit_to_a_fixed_point()?;
        }
        Ok(shrinker.evidence)
    }

    fn edit_to_a_fixed_point(&mut self) -> Result<()> {
        // After a success, go on from the same place in the list: what came before has just been tried.
        let mut resume = 0;
        while self.budget.edits > 0 {
            let (best, generator) = (self.best.clone(), self.generator);
            let edits = generator.puzzle.simpler(&generator.format, &best).skip(resume);
            let (found, tries) = self.adopt_first(edits, self.budget.edits)?;
            self.budget.edits -= tries;
            resume = match found {
                Some(_) if self.best.size() != best.size() && best.size().area() > 400 => resume.min(8),
                Some(rank) => resume + rank,
                None if resume > 0 => 0,
                None => break,
            };
        }
        Ok(())
    }

    /// Tries at most `most` new inputs. Returns the rank of the one adopted, and how many were tried.
    fn adopt_first<'e>(
        &mut self,
        edits: impl Iterator<Item = Edit<'e>> + Send,
        most: usize,
    ) -> Result<(Option<usize>, usize)> {
        let Self { generator, test, tried, hasher, budget, .. } = self;
        let (generator, test, mut offered) = (*generator, *test, Vec::new());
        let in_time = edits.take_while(|_| Instant::now() < budget.deadline).map(|edit| edit()).enumerate();
        let mut seen_here = HashSet::new();
        let new = in_time.filter(|(_, board)| {
            let hash = hasher.hash_one(board);
            let is_new = !tried.contains(&hash)
                && generator.puzzle.fits(&generator.format, board)
                && seen_here.insert(hash);
            offered.extend(is_new.then_some(hash));
            is_new
        });
        let found = first_in_order(self.jobs, new.take(most), |(rank, board)| {
            Ok(if generator.is_legal(&board)? { test(&board)? } else { None }
                .map(|evidence| (rank, board, evidence)))
        })?;
        // Other threads may have gone further. Forgetting that keeps the search the same on any machine.
        offered.truncate(found.as_ref().map_or(usize::MAX, |(count, _)| count + 1));
        self.tried.extend(&offered);
        let Some((_, (rank, board, evidence))) = found else { return Ok((None, offered.len())) };
        (self.best, self.evidence) = (board, Some(evidence));
        Ok((Some(rank), offered.len()))
    }

    /// Returns whether a smaller input was found.
    fn search_afresh(&mut self, tries: usize) -> Result<bool> {
        let (generator, best) = (self.generator, self.best.clone());
        let (puzzle, format) = (generator.puzzle, &generator.format);
        let mut sizes =
            format.sizes_up_to((format.side_of(best.size()) + 2).min(format.sides().start() + 16));
        sizes.retain(|size| size.area() < best.size().area());

        let mut exhaustive = Vec::new();
        while let Some(&size) = sizes.first() {
            let room = tries.div_ceil(2) - exhaustive.len();
            let boards: Vec<_> = puzzle.every(format, size).take(room + 1).collect();
            if boards.len() > room && !(exhaustive.is_empty() && tries <= 16) {
                break;
            }
            exhaustive.extend(boards.into_iter().take(room));
            sizes.remove(0);
        }
        let guesses = if sizes.is_empty() { 0 } else { tries - exhaustive.len() };
        if self.adopt_first(exhaustive.into_iter().map(|board| edit(move || board)), tries)?.0.is_some() {
            return Ok(true);
        }

        let crops = puzzle
            .simpler(format, &best)
            .take(if best.size().area() <= 400 { 200 } else { 0 })
            .map(|edit| edit());
        let crops: Vec<_> =
            crops.filter(|crop| crop.size().area() < best.size().area() && crop.size().area() > 0).collect();
        let mut random = Random::new(self.random.word(), 0);
        let guess = |turn: usize| match crops.is_empty() || turn.is_multiple_of(2) {
            true => fresh(generator, &sizes, &mut random),
            false => altered(generator, random.pick(&crops), &mut random),
        };
        let candidates =
            (0..4 * guesses).filter_map(guess).filter(|board| board.size().area() < best.size().area());
        Ok(self.adopt_first(candidates.map(|board| edit(move || board)), guesses)?.0.is_some())
    }
}

/// The larger of the smaller sizes are the likelier to hold a failure.
fn fresh(generator: &Generator, sizes: &[Size], random: &mut Random) -> Option<Board<'static>> {
    let size = sizes[random.below(sizes.len()).max(random.below(sizes.len()))];
    let shape = random.pick(&[Shape::Open, Shape::Sparse, Shape::Random, Shape::Random, Shape::Dense]);
    let order =
        crate::engine::model::grid::Request { format: &generator.format, size, shape, aim: Aim::Chance };
    // A puzzle whose generator fails will say so in the hunt. Here it is only one guess less.
    generator.puzzle.draft(order, random).ok()
}

/// `board` with a cell or two moved or copied, if it still reads as an input.
fn altered(generator: &Generator, mut board: Board<'static>, random: &mut Random) -> Option<Board<'static>> {
    let size = board.size();
    for _ in 0..random.within(1..=3) {
        let [a, b] = [(); 2].map(|()| size.point_at(random.below(size.area())));
        let left_behind = if random.percent(70) { board.cells[b] } else { board.cells[a] };
        (board.cells[b], board.cells[a]) = (board.cells[a], left_behind);
    }
    let text = generator.format.write(&board);
    generator
        .puzzle
        .read(text.as_bytes(), Ragged::Refuse)
        .is_ok_and(|reading| reading.board == board)
        .then_some(board)
}
