//! One step of the search, as an input model: where its inputs come from, and the formats that shrink them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use async_trait::async_trait;

use super::formats::Guessed;
use super::generator::InputGenerator;
use crate::engine::check::spread;
use crate::engine::error::Result;
use crate::engine::model::general::GeneralModel;
use crate::engine::model::guess::Reach;
use crate::engine::model::{Bounds, InputModel, Inputs, Oracle, ParsedInput, Recipe, Shape, Unparsed};
use crate::solvers::input::{Note, Ragged, ReadError, decode_document};

const SMALL: usize = 30;
/// A guess has several steps, so each gets fewer of the tiniest inputs and of the sweep than a whole plan would.
const TINY: usize = 100;
const SWEEP: usize = 50;

#[derive(Clone)]
pub enum Origin {
    /// What the `earlier` step allows has been tried.
    Format { format: Arc<dyn InputModel>, earlier: Option<GeneralModel> },
    /// Its outputs are dropped if they are larger than `size`.
    Generator { program: Arc<InputGenerator>, size: Option<usize> },
}

#[derive(Clone)]
pub struct Supply {
    pub origin: Origin,
    /// From the narrowest. An input is shrunk within the first that allows it, so it leans on no new guess.
    /// Only a generator can do without any.
    pub formats: Vec<GeneralModel>,
}

impl Supply {
    /// What lies beyond the largest counts is not a matter of size, so it is searched on small inputs.
    pub fn at(guessed: &Guessed, reach: Reach) -> Option<Arc<dyn InputModel>> {
        let earlier = reach.narrower().map(|narrower| guessed.at(narrower).clone());
        let origin = Origin::Format { format: Arc::new(guessed.at(reach).clone()), earlier };
        let supply = Self { origin, formats: guessed.up_to(reach) };
        if reach > Reach::Largest { supply.narrowed(&[], Some(SMALL)) } else { Some(Arc::new(supply)) }
    }

    fn maker(&self) -> Option<&dyn InputModel> {
        match &self.origin {
            Origin::Format { format, .. } => Some(&**format),
            Origin::Generator { .. } => None,
        }
    }
}

#[async_trait(?Send)]
impl InputModel for Supply {
    fn read(&self, bytes: &[u8], ragged: Ragged) -> Result<(String, Vec<Note>), ReadError> {
        self.formats
            .last()
            .map_or_else(|| Ok((decode_document(bytes), Vec::new())), |format| format.read(bytes, ragged))
    }

    fn parse(&self, input: &str) -> Option<Box<dyn ParsedInput + '_>> {
        let mut widest = None;
        for parsed in self.formats.iter().filter_map(|format| format.parse(input)) {
            if parsed.violations().is_empty() {
                return Some(parsed);
            }
            widest = Some(parsed);
        }
        match self.origin {
            Origin::Format { .. } => widest,
            // What a generator prints is legal, whatever was guessed from its first outputs.
            Origin::Generator { .. } => {
                Some(Box::new(Unparsed { size: 1, items: input.split_ascii_whitespace().count() }))
            }
        }
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        let shrinker = self.formats.first().map(|format| format as &dyn InputModel);
        self.maker().or(shrinker).map_or(1..=1, InputModel::sizes)
    }

    fn narrowed(&self, bounds: &Bounds, size: Option<usize>) -> Option<Arc<dyn InputModel>> {
        let origin = match self.origin.clone() {
            Origin::Format { format, earlier } => {
                Origin::Format { format: format.narrowed(bounds, size)?, earlier }
            }
            Origin::Generator { program, size: own } => {
                Origin::Generator { program, size: size.into_iter().chain(own).min() }
            }
        };
        Some(Arc::new(Self { origin, formats: self.formats.clone() }))
    }

    fn tiniest(&self) -> Inputs<'_> {
        let Origin::Format { format, earlier } = &self.origin else { return Box::new(std::iter::empty()) };
        let is_new =
            move |input: &String| earlier.as_ref().is_none_or(|earlier| earlier.validate(input).is_err());
        Box::new(format.tiniest().take(3 * TINY).filter(is_new).take(TINY))
    }

    fn random(
        &self,
        seed: u64,
        stream: u64,
        sizes: RangeInclusive<usize>,
        shape: Option<Shape>,
    ) -> Option<Arc<dyn Recipe>> {
        match self.maker() {
            Some(format) => format.random(seed, stream, sizes, shape),
            None => Some(Arc::new(Generated { supply: self.clone(), seed, stream })),
        }
    }

    fn varied(&self, seed: u64, stream: u64, sizes: RangeInclusive<usize>) -> Option<Arc<dyn Recipe>> {
        match self.maker() {
            Some(format) => format.varied(seed, stream, sizes),
            None => self.random(seed, stream, sizes, None),
        }
    }

    async fn sweep(&self, seed: u64, oracle: &dyn Oracle) -> Result<Vec<Arc<dyn Recipe>>> {
        let Some(format) = self.maker() else { return Ok(Vec::new()) };
        Ok(spread(&format.sweep(seed, oracle).await?, SWEEP))
    }

    async fn stress_cases(&self, seed: u64, oracle: &dyn Oracle) -> Result<Vec<Arc<dyn Recipe>>> {
        let Some(format) = self.maker() else { return Ok(Vec::new()) };
        format.stress_cases(seed, oracle).await
    }
}

/// One output of the generator. Its size cannot be chosen, so it claims the least, and nobody scales it.
#[derive(Clone)]
struct Generated {
    supply: Supply,
    seed: u64,
    stream: u64,
}

#[async_trait(?Send)]
impl Recipe for Generated {
    fn label(&self) -> String {
        "generated".to_owned()
    }

    fn size(&self) -> usize {
        *self.supply.sizes().start()
    }

    fn scaled_to(&self, _: usize) -> Arc<dyn Recipe> {
        Arc::new(self.clone())
    }

    async fn make(&self, oracle: &dyn Oracle) -> Result<Option<String>> {
        let Origin::Generator { program, size } = &self.supply.origin else { return Ok(None) };
        let input = program.input(self.seed, self.stream).await?;
        let fits = size
            .is_none_or(|most| self.supply.parse(&input).is_some_and(|parsed| parsed.measure().size <= most));
        Ok((fits && oracle.is_legal(&input).await?).then_some(input))
    }
}
