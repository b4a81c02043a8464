//! A pack's cases as an [`InputModel`]: nothing is generated, and what is simpler is what comes earlier.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::sync::Arc;

use async_trait::async_trait;

use super::contents::{Kind, StoredCase, harmless};
use crate::engine::error::Result;
use crate::engine::model::{
    Bounds, Complexity, Edit, Edits, InputModel, Inputs, Measure, Oracle, ParsedInput, Recipe, Shape,
    Unparsed,
};
use crate::engine::random::Random;
use crate::solvers::input::{Note, Ragged, ReadError, check_length, decode_document, read_text};
use crate::text::Text;

pub struct Cases {
    /// From the simplest.
    pub all: Vec<StoredCase>,
    /// Their indices, in the order of their inputs' bytes.
    by_input: Vec<usize>,
}

impl Cases {
    pub fn new(all: Vec<StoredCase>) -> Self {
        let mut by_input: Vec<_> = (0..all.len()).collect();
        by_input.sort_by_key(|&index| &all[index].input);
        Self { all, by_input }
    }

    fn index_of(&self, input: &str) -> Option<usize> {
        let place = self.by_input.binary_search_by_key(&input, |&index| &self.all[index].input);
        place.ok().map(|place| self.by_input[place])
    }

    pub fn find(&self, input: &str) -> Option<&StoredCase> {
        self.index_of(input).map(|index| &self.all[index])
    }
}

#[derive(Clone)]
pub struct List {
    cases: Arc<Cases>,
    /// Reads the inputs that students write, if the pack tells their format.
    reader: Option<Arc<dyn InputModel>>,
    sizes: RangeInclusive<usize>,
}

impl List {
    pub fn new(cases: Arc<Cases>, reader: Option<Arc<dyn InputModel>>) -> Self {
        let sizes = || cases.all.iter().map(|case| case.size);
        Self { sizes: sizes().min().unwrap_or(0)..=sizes().max().unwrap_or(0), cases, reader }
    }

    fn within_size(&self) -> impl DoubleEndedIterator<Item = (usize, &StoredCase)> {
        self.cases.all.iter().enumerate().filter(|(_, case)| self.sizes.contains(&case.size))
    }

    fn recipe(&self, index: usize) -> Arc<dyn Recipe> {
        Arc::new(Stored { cases: self.cases.clone(), index, size: self.cases.all[index].size })
    }
}

#[async_trait(?Send)]
impl InputModel for List {
    fn read(&self, bytes: &[u8], ragged: Ragged) -> Result<(String, Vec<Note>), ReadError> {
        if let Some(reader) = &self.reader {
            return reader.read(bytes, ragged);
        }
        check_length(bytes.len())?;
        // Any text will do, but not a word processor's document.
        read_text(bytes, |_| Ok(()))?;
        Ok((decode_document(bytes).trim_end_matches('\n').to_owned() + "\n", Vec::new()))
    }

    fn parse(&self, input: &str) -> Option<Box<dyn ParsedInput + '_>> {
        match (self.cases.index_of(input), &self.reader) {
            (Some(index), _) => Some(Box::new(Listed { list: self, index })),
            (None, Some(reader)) => reader.parse(input),
            (None, None) => Some(Box::new(Unparsed { size: 0, items: input.len() })),
        }
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        self.sizes.clone()
    }

    fn narrowed(&self, _: &Bounds, size: Option<usize>) -> Option<Arc<dyn InputModel>> {
        let sizes = *self.sizes.start()..=size.unwrap_or(usize::MAX).min(*self.sizes.end());
        (!sizes.is_empty()).then(|| Arc::new(Self { sizes, ..self.clone() }) as _)
    }

    fn tiniest(&self) -> Inputs<'_> {
        Box::new(
            self.within_size()
                .filter(|(_, case)| case.kind == Kind::Small)
                .map(|(_, case)| case.input.clone()),
        )
    }

    fn random(&self, _: u64, _: u64, _: RangeInclusive<usize>, _: Option<Shape>) -> Option<Arc<dyn Recipe>> {
        None
    }

    async fn sweep(&self, _: u64, _: &dyn Oracle) -> Result<Vec<Arc<dyn Recipe>>> {
        Ok(self
            .within_size()
            .filter(|(_, case)| case.kind == Kind::Sweep)
            .map(|(index, _)| self.recipe(index))
            .collect())
    }

    async fn stress_cases(&self, _: u64, _: &dyn Oracle) -> Result<Vec<Arc<dyn Recipe>>> {
        let mut large: Vec<_> = self.within_size().filter(|(_, case)| case.kind == Kind::Large).collect();
        large.sort_by_key(|(_, case)| case.design.as_ref().map(|design| design.rank));
        Ok(large.into_iter().map(|(index, _)| self.recipe(index)).collect())
    }
}

struct Listed<'a> {
    list: &'a List,
    index: usize,
}

impl ParsedInput for Listed<'_> {
    fn measure(&self) -> Measure {
        let StoredCase { size, items, .. } = self.list.cases.all[self.index];
        Measure { size, complexity: Complexity { items, details: vec![self.index as u64] } }
    }

    fn describe(&self) -> Text {
        self.list.cases.all[self.index].description.text()
    }

    fn violations(&self) -> Vec<Text> {
        Vec::new()
    }

    /// All that come before it, so the first to fail is the simplest that there is.
    fn simpler(&self) -> Edits<'_> {
        let earlier = self.list.within_size().take_while(|(index, _)| *index < self.index);
        Box::new(earlier.map(|(_, case)| Box::new(|| Some(case.input.clone())) as Edit))
    }

    fn altered(&self, _: &mut Random) -> Option<String> {
        None
    }

    fn smaller(&self, _: usize, _: Random) -> Inputs<'_> {
        Box::new(std::iter::empty())
    }
}

/// The case of that index or, at another size, the largest of its design that is no larger.
struct Stored {
    cases: Arc<Cases>,
    index: usize,
    size: usize,
}

#[async_trait(?Send)]
impl Recipe for Stored {
    fn label(&self) -> String {
        self.cases.all[self.index].design.as_ref().map(|design| harmless(&design.label)).unwrap_or_default()
    }

    fn size(&self) -> usize {
        self.size
    }

    fn scaled_to(&self, size: usize) -> Arc<dyn Recipe> {
        Arc::new(Self { cases: self.cases.clone(), index: self.index, size })
    }

    async fn make(&self, _: &dyn Oracle) -> Result<Option<String>> {
        let own = &self.cases.all[self.index];
        let alike = self.cases.all.iter().filter(|case| case.design.is_some() && case.design == own.design);
        let fitting = [own].into_iter().chain(alike).filter(|case| case.size <= self.size);
        Ok(fitting.min_by_key(|case| Reverse(case.size)).map(|case| case.input.clone()))
    }
}
