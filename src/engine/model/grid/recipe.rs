//! From a wish for a map to a legal one. `gen` prints what the plain recipes make, so their draws never change.

use std::ops::RangeInclusive;
use std::sync::Arc;

use async_trait::async_trait;

use super::decisive::Decisive;
use super::draft::{Aim, Request};
use super::maps::Maps;
use super::twist::Twist;
use crate::engine::error::Result;
use crate::engine::model::{Oracle, Recipe, Shape};
use crate::engine::random::Random;
use crate::solvers::input::Board;

#[derive(Clone)]
pub struct MapRecipe {
    pub maps: Arc<Maps>,
    pub seed: u64,
    /// Tells apart the maps that are alike in all the rest.
    pub stream: u64,
    pub shape: Shape,
    pub aim: Aim,
    /// The sizes wanted in the header. The nearest legal ones are taken.
    pub width: usize,
    pub height: usize,
    pub purpose: Purpose,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    /// Any legal map will do, if the one wished for does not come up.
    Any,
    /// The longer side is what matters. The other grows if it must.
    Side,
    Twist(Twist),
    Decisive(Decisive),
}

impl MapRecipe {
    /// A recipe with a side among `sides`, and any shape unless one is given.
    pub fn random(
        maps: &Arc<Maps>,
        seed: u64,
        stream: u64,
        sides: RangeInclusive<usize>,
        shape: Option<Shape>,
    ) -> Self {
        let mut random = Random::new(!seed, stream);
        // Scattered walls are the likeliest to hold a case that nobody thought of.
        let shape = shape.unwrap_or_else(|| {
            random.pick(&[&Shape::ALL[..], &[Shape::Random; 4], &[Shape::Dense]].concat())
        });
        let most = *sides.end().min(maps.format.sides().end());
        let side = random.within(most.min(*sides.start())..=most);
        let (narrow, other) = (random.within(1..=side.div_ceil(3)), random.within(side.div_ceil(2)..=side));
        let (width, height) = match (shape, random.below(3)) {
            (Shape::Tall, _) => (narrow, side),
            (Shape::Wide, _) => (side, narrow),
            (_, 0) => (side, side),
            (_, 1) => (other, side),
            _ => (side, other),
        };
        Self {
            maps: maps.clone(),
            seed,
            stream,
            shape,
            aim: Aim::Chance,
            width,
            height,
            purpose: Purpose::Any,
        }
    }

    /// Drafts until one is legal, and asks for less the longer that takes.
    async fn any(&self, random: &mut Random, oracle: &dyn Oracle) -> Result<Option<Board<'static>>> {
        let format = &self.maps.format;
        let wanted = format.fit(self.width, self.height);
        let round = if wanted.area() > 10_000 { 3 } else { 12 };
        for attempt in 0..12 * round {
            let side = format.sides().start() + random.within(1..=8);
            let (size, shape, aim) = match attempt / round {
                0 => (wanted, self.shape, self.aim),
                1 => (wanted, self.shape, Aim::Chance),
                2 | 3 => (wanted, random.pick(&[Shape::Sparse, Shape::Open, Shape::Random]), Aim::Chance),
                _ => (format.fit(side, side), random.pick(&Shape::ALL), Aim::Chance),
            };
            if let Some(board) =
                self.maps.try_draft(Request { format, size, shape, aim }, random, oracle).await?
            {
                return Ok(Some(board));
            }
        }
        let tiniest =
            self.maps.tiny_sizes().into_iter().flat_map(|size| (self.maps.generators.every)(format, size));
        for board in tiniest.take(if self.maps.is_costly { 204 } else { 2020 }) {
            if self.maps.legal_text(&board, oracle).await?.is_some() {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }

    /// Drafts that keep the longer side, and thicken the map if thin ones are not legal.
    async fn with_side(&self, random: &mut Random, oracle: &dyn Oracle) -> Result<Option<Board<'static>>> {
        let format = &self.maps.format;
        for (attempt, extra) in [0, 0, 0, 0, 1, 1, 2, 2, 2, 2, 4, 4].into_iter().enumerate() {
            let size = match self.width < self.height {
                true => format.fit(self.width + extra, self.height),
                false => {
                    format.fit(self.width, self.height + if self.width == self.height { 0 } else { extra })
                }
            };
            let (shape, aim) =
                if attempt % 4 < 2 { (self.shape, self.aim) } else { (Shape::Open, Aim::Chance) };
            if let Some(board) =
                self.maps.try_draft(Request { format, size, shape, aim }, random, oracle).await?
            {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }
}

#[async_trait(?Send)]
impl Recipe for MapRecipe {
    fn label(&self) -> String {
        match self.purpose {
            Purpose::Any => self.shape.name(),
            Purpose::Side => "side".into(),
            Purpose::Twist(twist) => twist.label(),
            Purpose::Decisive(decisive) => decisive.label(&self.maps.format),
        }
    }

    fn size(&self) -> usize {
        self.width.max(self.height)
    }

    fn scaled_to(&self, size: usize) -> Arc<dyn Recipe> {
        let scale = |length: usize| (length * size).div_ceil(self.size().max(1));
        Arc::new(Self { width: scale(self.width), height: scale(self.height), ..self.clone() })
    }

    async fn make(&self, oracle: &dyn Oracle) -> Result<Option<String>> {
        let (maps, random) = (&*self.maps, &mut Random::new(self.seed, self.stream));
        let board = match self.purpose {
            Purpose::Any => self.any(random, oracle).await?,
            Purpose::Side => self.with_side(random, oracle).await?,
            Purpose::Decisive(decisive) => decisive.find(maps, self.size(), random, oracle).await?,
            Purpose::Twist(twist) => match self.with_side(random, oracle).await? {
                Some(plain) => twist.apply(maps, &plain, random, oracle).await?,
                None => None,
            },
        };
        Ok(board.map(|board| maps.format.write(&board)))
    }
}
