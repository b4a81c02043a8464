//! The sizes that a format allows. A map's *side* is the largest of the sizes in its header.

use std::ops::RangeInclusive;

use crate::engine::model::Bounds;
use crate::solvers::grid::Size;
use crate::solvers::input::{Field, Format, Meaning};

/// As many as there are headings.
const SHORT_ALPHABET: usize = 4;

impl Field {
    /// The three legal numbers nearest to 0, the simplest first.
    pub(super) fn simplest_few(&self) -> Vec<i64> {
        let near = [0, 1, -1, 2, -2].into_iter().filter_map(|gap| self.simplest().checked_add(gap));
        near.filter(|number| self.legal.contains(number)).take(3).collect()
    }

    /// The largest legal number up to `wanted`, or else the smallest.
    fn nearest(&self, wanted: usize) -> i64 {
        let (least, wanted) = (*self.legal.start(), i64::try_from(wanted).unwrap_or(i64::MAX));
        least + (wanted.min(*self.legal.end()) - least).max(0) / self.step * self.step
    }
}

impl Format {
    fn size_fields(&self) -> impl Iterator<Item = &Field> {
        self.fields().filter(|field| field.is_size())
    }

    pub(super) fn side_of(&self, size: Size) -> usize {
        self.fields().filter_map(|field| field.of_size(size)).max().unwrap_or(0) as usize
    }

    /// The sides of the smallest map and of the largest.
    pub fn sides(&self) -> RangeInclusive<usize> {
        self.side_of(self.fit(0, 0))..=self.side_of(self.fit(usize::MAX, usize::MAX))
    }

    /// The legal size nearest to a header that would give `width` and `height`.
    pub fn fit(&self, width: usize, height: usize) -> Size {
        let wanted = |field: &Field| match field.meaning {
            Meaning::Width => field.nearest(width),
            Meaning::Height { .. } => field.nearest(height),
            Meaning::Side { .. } => field.nearest(width.max(height)),
            Meaning::Value => 0,
        };
        self.announced(&self.fields().map(wanted).collect::<Vec<_>>())
    }

    /// The same format with no side longer than `side`. It may leave no legal size.
    pub(super) fn up_to(&self, side: usize) -> Self {
        let mut format = self.clone();
        for field in format.header.iter_mut().flatten().filter(|field| field.is_size()) {
            field.legal = *field.legal.start()..=*field.legal.end().min(&side.try_into().unwrap_or(i64::MAX));
        }
        format
    }

    /// The same format with narrower ranges for some numbers.
    pub fn within(&self, bounds: &Bounds) -> Self {
        let mut format = self.clone();
        for field in format.header.iter_mut().flatten() {
            if let Some((_, range)) = bounds.iter().find(|(name, _)| *name == field.name) {
                field.legal = *range.start().max(field.legal.start())..=*range.end().min(field.legal.end());
            }
        }
        format
    }

    /// The same format with only the first `count` characters of each long alphabet, such as the digits.
    /// On a small map, those are the values that do anything.
    pub(super) fn with_low_cells(&self, count: usize) -> Self {
        let mut format = self.clone();
        let long = format.symbols.iter_mut().filter(|symbol| symbol.characters.len() > SHORT_ALPHABET);
        long.for_each(|symbol| symbol.characters.truncate(count));
        format
    }

    pub(super) fn has_a_long_alphabet(&self) -> bool {
        self.symbols.iter().any(|symbol| symbol.characters.len() > SHORT_ALPHABET)
    }

    /// How much a side must grow for the map to be sure to grow.
    pub(super) fn side_step(&self) -> usize {
        self.size_fields().map(|field| field.step as usize).max().unwrap_or(1).div_ceil(2)
    }

    pub fn has_a_size(&self) -> bool {
        self.size_fields().all(|field| !field.legal.is_empty())
    }

    /// The squares that a map is made of, if its header gives their side rather than a width and a height.
    pub fn squares(&self) -> Option<usize> {
        self.fields().find_map(|field| match field.meaning {
            Meaning::Side { squares } => Some(squares),
            _ => None,
        })
    }

    /// How many cells the symbols that must appear take up.
    pub fn required_cells(&self) -> usize {
        self.symbols.iter().map(|symbol| symbol.legal.start()).sum()
    }

    /// `size`, grown as far as it may until it has room for the required cells.
    pub(super) fn with_room(&self, mut size: Size) -> Size {
        while size.area() < self.required_cells() {
            match self.fit(size.width + 1, size.height + 1) {
                larger if larger.area() > size.area() => size = larger,
                _ => break,
            }
        }
        size
    }

    /// Every legal size up to `side`, from the smallest area.
    pub fn sizes_up_to(&self, side: usize) -> Vec<Size> {
        let distinct = |size_for: &dyn Fn(usize) -> Size| -> Vec<usize> {
            (1..=side).filter(|&wanted| wanted == 1 || size_for(wanted) != size_for(wanted - 1)).collect()
        };
        let (widths, heights) =
            (distinct(&|width| self.fit(width, 0)), distinct(&|height| self.fit(0, height)));
        let with_width = |&width: &usize| heights.iter().map(move |&height| self.fit(width, height));
        let mut sizes: Vec<_> = widths.iter().flat_map(with_width).collect();
        sizes.sort_by_key(|size| (size.area(), size.longer_side(), size.height));
        sizes.dedup();
        sizes
    }
}
