//! [`Maps`] as an [`InputModel`].

use std::ops::RangeInclusive;
use std::sync::Arc;

use async_trait::async_trait;

use super::designs;
use super::maps::Maps;
use super::parsed::ParsedMap;
use super::recipe::MapRecipe;
use crate::engine::error::Result;
use crate::engine::model::{Bounds, InputModel, Inputs, Oracle, ParsedInput, Recipe, Shape};
use crate::solvers::input::{Note, Ragged, ReadError};

pub struct GridModel {
    maps: Arc<Maps>,
    /// The same maps with two, three and four characters of each long alphabet.
    low: Vec<Arc<Maps>>,
}

impl GridModel {
    pub fn new(maps: Maps) -> Self {
        let counts = if maps.format.has_a_long_alphabet() { &[3, 4, 2][..] } else { &[] };
        let low = |&count| {
            Arc::new(Maps { format: maps.format.with_low_cells(count), source: None, ..maps.clone() })
        };
        Self { low: counts.iter().map(low).collect(), maps: Arc::new(maps) }
    }
}

fn shared(recipes: impl IntoIterator<Item = MapRecipe>) -> Vec<Arc<dyn Recipe>> {
    recipes.into_iter().map(|recipe| Arc::new(recipe) as _).collect()
}

#[async_trait(?Send)]
impl InputModel for GridModel {
    fn read(&self, bytes: &[u8], ragged: Ragged) -> Result<(String, Vec<Note>), ReadError> {
        let reading = self.maps.read(bytes, ragged)?;
        Ok((self.maps.format.write(&reading.board), reading.notes))
    }

    fn parse(&self, input: &str) -> Option<Box<dyn ParsedInput + '_>> {
        let board = self.maps.read(input.as_bytes(), Ragged::Refuse).ok()?.board.into_owned();
        Some(Box::new(ParsedMap { maps: &self.maps, low: self.low.first().unwrap_or(&self.maps), board }))
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        self.maps.format.sides()
    }

    fn size_step(&self) -> usize {
        self.maps.format.side_step()
    }

    fn narrowed(&self, bounds: &Bounds, size: Option<usize>) -> Option<Arc<dyn InputModel>> {
        let format = self.maps.format.within(bounds).up_to(size.unwrap_or(usize::MAX));
        let has_inputs = format.fields().all(|field| !field.legal.is_empty());
        has_inputs.then(|| Arc::new(Self::new(Maps { format, ..(*self.maps).clone() })) as _)
    }

    fn tiniest(&self) -> Inputs<'_> {
        Box::new(self.maps.tiny_sizes().into_iter().flat_map(|size| {
            let maps = self.low.first().filter(|_| size.area() > 1).unwrap_or(&self.maps);
            (maps.generators.every)(&maps.format, size).filter_map(|board| maps.text(&board))
        }))
    }

    fn random(
        &self,
        seed: u64,
        stream: u64,
        sizes: RangeInclusive<usize>,
        shape: Option<Shape>,
    ) -> Option<Arc<dyn Recipe>> {
        Some(Arc::new(MapRecipe::random(&self.maps, seed, stream, sizes, shape)))
    }

    fn varied(&self, seed: u64, stream: u64, sizes: RangeInclusive<usize>) -> Option<Arc<dyn Recipe>> {
        let maps = self.low.get(stream as usize % 5).unwrap_or(&self.maps);
        Some(Arc::new(MapRecipe::random(maps, seed, stream, sizes, None)))
    }

    async fn sweep(&self, seed: u64, _: &dyn Oracle) -> Result<Vec<Arc<dyn Recipe>>> {
        let least = *self.sizes().start();
        let low = (self.low.iter().take(2).cycle().zip(1 << 44..).take(200))
            .map(|(maps, stream)| MapRecipe::random(maps, seed, stream, least + 2..=least + 4, None));
        Ok(shared(low.chain(designs::sweep(&self.maps, seed))))
    }

    async fn stress_cases(&self, seed: u64, _: &dyn Oracle) -> Result<Vec<Arc<dyn Recipe>>> {
        Ok(shared(designs::stress_cases(&self.maps, seed)))
    }
}
