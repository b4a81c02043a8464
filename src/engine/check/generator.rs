//! Legal inputs: the tiniest, random ones of growing size, and large ones by design.

use std::sync::Arc;

use super::Case;
use crate::engine::error::{Error, Result};
use crate::engine::model::grid::{Aim, Random, Request, Shape};
use crate::engine::puzzle::Puzzle;
use crate::solvers::grid::Size;
use crate::solvers::input::{Board, Format, Ragged};
use crate::text::Text;

/// With a seed, all that it takes to make one input again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub shape: Shape,
    pub aim: Aim,
    /// The sizes wanted in the header. The nearest legal ones are taken.
    pub width: usize,
    pub height: usize,
    /// Tells apart the inputs that are alike in all the rest.
    pub stream: u64,
}

impl Recipe {
    pub fn side(self) -> usize {
        self.width.max(self.height)
    }

    /// The same proportions, at another size.
    pub fn scaled_to(self, side: usize) -> Self {
        let scale = |length: usize| (length * side).div_ceil(self.side());
        Self { width: scale(self.width), height: scale(self.height), ..self }
    }
}

#[derive(Clone)]
pub struct Generator<'a> {
    pub puzzle: &'a dyn Puzzle,
    /// The puzzle's own, perhaps narrowed.
    pub format: Format,
    pub seed: u64,
}

impl<'a> Generator<'a> {
    /// No input will have a side longer than `side`.
    pub fn new(puzzle: &'a dyn Puzzle, seed: u64, side: Option<usize>) -> Result<Self> {
        let generator = Self { puzzle, format: puzzle.format().up_to(side.unwrap_or(usize::MAX)), seed };
        // A small size can be within the limits, yet have no room for all that a map must hold.
        let is_roomy = |side| side > generator.puzzle.format().sides().start() + 1;
        match side {
            Some(side)
                if !generator.format.has_a_size()
                    || (!is_roomy(side) && generator.tiniest(1)?.is_empty()) =>
            {
                let name = puzzle.name();
                Err(Error::usage(text!(
                    "no legal input of {name} has a side of {side} or less",
                    "aucune entrée valide de {name} n'a un côté de {side} ou moins"
                ))
                .with_help(Text::new("give a larger `--size`", "donnez un `--size` plus grand")))
            }
            _ => Ok(generator),
        }
    }

    pub fn is_legal(&self, board: &Board) -> Result<bool> {
        self.puzzle.is_legal(&self.format, board)
    }

    /// The puzzle's legal samples, whatever their size.
    pub fn samples(&self) -> Result<Vec<Arc<Case>>> {
        let samples = self.puzzle.lessons().samples;
        let boards = samples
            .iter()
            .filter_map(|sample| self.puzzle.read(sample.input.as_bytes(), Ragged::Refuse).ok());
        let mut cases = Vec::new();
        for board in boards.map(|reading| reading.board.into_owned()) {
            if self.puzzle.is_legal(self.puzzle.format(), &board)? {
                cases.push(Case::new(self.puzzle, board, None)?);
            }
        }
        Ok(cases)
    }

    /// The first legal inputs in order of size, `count` at most.
    pub fn tiniest(&self, count: usize) -> Result<Vec<Board<'static>>> {
        let sizes = self.format.sizes_up_to(self.format.sides().start() + 8);
        let candidates = sizes.into_iter().flat_map(|size| self.puzzle.every(&self.format, size));
        let mut boards = Vec::new();
        for board in
            candidates.take(if self.puzzle.is_costly() { 4 * count + 200 } else { 20 * count + 2000 })
        {
            if boards.len() == count {
                break;
            }
            boards.extend(self.is_legal(&board)?.then_some(board));
        }
        Ok(boards)
    }

    /// The random input of that rank. Sizes grow with the rank, though most stay small, where runs are cheap.
    pub fn random(&self, rank: usize) -> Recipe {
        let ceiling = self.format.sides().start() + 3 + rank / 10;
        let usual = self.format.sides().start() + if rank % 8 == 7 { 120 } else { 14 };
        let longest = ceiling.min(usual).min(*self.format.sides().end());
        self.recipe(rank as u64, None, longest.div_ceil(2)..=longest)
    }

    /// A recipe with a side among `sides`, and any shape unless one is given.
    pub fn recipe(
        &self,
        stream: u64,
        shape: Option<Shape>,
        sides: std::ops::RangeInclusive<usize>,
    ) -> Recipe {
        let mut random = Random::new(!self.seed, stream);
        // Scattered walls are the likeliest to hold a case that nobody thought of.
        let shape = shape.unwrap_or_else(|| {
            random.pick(&[&Shape::ALL[..], &[Shape::Random; 4], &[Shape::Dense]].concat())
        });
        let most = *sides.end().min(self.format.sides().end());
        let side = random.within(most.min(*sides.start())..=most);
        let (narrow, other) = (random.within(1..=side.div_ceil(3)), random.within(side.div_ceil(2)..=side));
        let (width, height) = match (shape, random.below(3)) {
            (Shape::Tall, _) => (narrow, side),
            (Shape::Wide, _) => (side, narrow),
            (_, 0) => (side, side),
            (_, 1) => (other, side),
            _ => (side, other),
        };
        Recipe { shape, aim: Aim::Chance, width, height, stream }
    }

    /// Each dimension at its limit, the longest routes and the largest answers; a few on the way there too.
    pub fn designs(&self) -> Vec<Recipe> {
        use Aim::{Chance, LargeAnswer, LongRoute};
        use Shape::{Dense, Maze, Open, Random, Snake, Sparse, Spiral, Zigzag};
        let side = *self.format.sides().end();
        let on_the_way = [side / 16, side / 4].into_iter().filter(|&side| side > 12);
        let on_the_way = on_the_way.flat_map(|side| {
            [(Random, Chance), (Zigzag, LargeAnswer)].map(|(shape, aim)| (shape, aim, side, side))
        });
        let thin = [(1, side), (side, 1), (3, side), (side, 3)]
            .map(|(width, height)| (Sparse, Chance, width, height));
        let full = [
            (Open, LongRoute),
            (Open, LargeAnswer),
            (Sparse, LargeAnswer),
            (Random, Chance),
            (Random, LongRoute),
            (Dense, Chance),
            (Maze, LongRoute),
            (Spiral, LargeAnswer),
            (Snake, LongRoute),
            (Snake, LargeAnswer),
            (Zigzag, LongRoute),
            (Zigzag, LargeAnswer),
        ];
        let thin = thin.into_iter().take(if self.format.squares().is_some() { 0 } else { 4 });
        let designs = on_the_way.chain(thin).chain(full.map(|(shape, aim)| (shape, aim, side, side)));
        (1 << 40..)
            .zip(designs)
            .map(|(stream, (shape, aim, width, height))| Recipe { shape, aim, width, height, stream })
            .collect()
    }

    pub fn case(&self, recipe: Recipe) -> Result<Arc<Case>> {
        Case::new(self.puzzle, self.board(recipe)?, Some(recipe))
    }

    /// Drafts until one is legal, and asks for less the longer that takes.
    pub fn board(&self, recipe: Recipe) -> Result<Board<'static>> {
        let mut random = Random::new(self.seed, recipe.stream);
        let wanted = self.format.fit(recipe.width, recipe.height);
        let round = if wanted.area() > 10_000 { 3 } else { 12 };
        for attempt in 0..12 * round {
            let side = self.format.sides().start() + random.within(1..=8);
            let (size, shape, aim) = match attempt / round {
                0 => (wanted, recipe.shape, recipe.aim),
                1 => (wanted, recipe.shape, Aim::Chance),
                2 | 3 => (wanted, random.pick(&[Shape::Sparse, Shape::Open, Shape::Random]), Aim::Chance),
                _ => (self.format.fit(side, side), random.pick(&Shape::ALL), Aim::Chance),
            };
            if let Some(board) = self.try_draft(size, shape, aim, &mut random)? {
                return Ok(board);
            }
        }
        let name = self.puzzle.name();
        self.tiniest(1)?.pop().ok_or_else(|| {
            Error::fault(text!("no legal input of {name} could be made", "impossible de fabriquer une entrée valide de {name}")).with_help(Text::new(
                "random maps hardly ever obey its rules: the puzzle needs a generator of its own",
                "les cartes tirées au hasard ne respectent presque jamais ses règles : il lui faut son propre générateur",
            ))
        })
    }

    pub fn try_draft(
        &self,
        size: Size,
        shape: Shape,
        aim: Aim,
        random: &mut Random,
    ) -> Result<Option<Board<'static>>> {
        let board = self.puzzle.draft(Request { format: &self.format, size, shape, aim }, random)?;
        Ok(self.is_legal(&board)?.then_some(board))
    }
}
