//! The sizes that a format allows. A map's *side* is the largest of the sizes in its header.

use std::ops::RangeInclusive;

use crate::grid::Size;
use crate::input::{Field, Format, Meaning};

impl Field {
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

    pub fn side_of(&self, size: Size) -> usize {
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
    pub fn up_to(&self, side: usize) -> Self {
        let mut format = self.clone();
        for field in format.header.iter_mut().flatten().filter(|field| field.is_size()) {
            field.legal = *field.legal.start()..=*field.legal.end().min(&side.try_into().unwrap_or(i64::MAX));
        }
        format
    }

    /// How much a side must grow for the map to be sure to grow.
    pub fn side_step(&self) -> usize {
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

    /// Every legal size up to `side`, from the smallest area.
    pub fn sizes_up_to(&self, side: usize) -> Vec<Size> {
        let mut sizes: Vec<_> =
            Size::square(side).points().map(|wanted| self.fit(wanted.x + 1, wanted.y + 1)).collect();
        sizes.sort_by_key(|size| (size.area(), size.longer_side(), size.height));
        sizes.dedup();
        sizes
    }
}
