//! Every input of one size: an odometer over the cells, which skips whatever has a marker too many.

use crate::solvers::grid::{Cells, Size};
use crate::solvers::input::{Board, Format};

/// Maps made one at a time, as there may be far too many to hold.
pub type Boards<'a> = Box<dyn Iterator<Item = Board<'static>> + Send + 'a>;

pub fn every(format: &Format, size: Size) -> Boards<'_> {
    let mut settings = vec![Vec::new()];
    for field in format.fields().filter(|field| !field.is_size()) {
        let values = field.simplest_few();
        let with_each = |before: &Vec<i64>| {
            values.iter().map(|&value| [before, &[value][..]].concat()).collect::<Vec<_>>()
        };
        settings = settings.iter().flat_map(with_each).take(81).collect();
    }
    let last_lines: Vec<_> = format
        .last_line
        .as_ref()
        .map_or(vec![None], |line| line.choices.iter().take(4).cloned().map(Some).collect());
    Box::new(Odometer::new(format, size).flat_map(move |cells| {
        let mut boards = Vec::new();
        for (values, below) in
            settings.iter().flat_map(|values| last_lines.iter().map(move |below| (values, below)))
        {
            boards.push(Board {
                values: values.clone(),
                above: None,
                cells: cells.clone(),
                below: below.clone(),
            });
        }
        boards
    }))
}

/// A depth-first search over the cells in reading order.
struct Odometer<'a> {
    format: &'a Format,
    size: Size,
    /// Each character, with the rank of its symbol.
    characters: Vec<(u8, usize)>,
    /// The character chosen for each cell so far, by rank.
    digits: Vec<usize>,
    counts: Vec<usize>,
    /// The character to try on the next cell.
    next: usize,
}

impl<'a> Odometer<'a> {
    fn new(format: &'a Format, size: Size) -> Self {
        let symbols = format.symbols.iter().enumerate();
        let characters = symbols
            .flat_map(|(rank, symbol)| symbol.characters.iter().map(move |&character| (character, rank)))
            .collect();
        Self { format, size, characters, digits: Vec::new(), counts: vec![0; format.symbols.len()], next: 0 }
    }

    /// Whether the cells left can still bring every count within its range.
    fn is_hopeful(&self) -> bool {
        let counts = || self.format.symbols.iter().zip(&self.counts);
        let missing: usize =
            counts().map(|(symbol, &count)| symbol.legal.start().saturating_sub(count)).sum();
        counts().all(|(symbol, count)| count <= symbol.legal.end())
            && missing <= self.size.area() - self.digits.len()
    }

    fn step_back(&mut self) -> Option<()> {
        let digit = self.digits.pop()?;
        self.counts[self.characters[digit].1] -= 1;
        self.next = digit + 1;
        Some(())
    }
}

impl Iterator for Odometer<'_> {
    type Item = Cells<'static>;

    fn next(&mut self) -> Option<Cells<'static>> {
        loop {
            let Some(&(_, symbol)) = self.characters.get(self.next) else {
                self.step_back()?;
                continue;
            };
            self.digits.push(std::mem::take(&mut self.next));
            self.counts[symbol] += 1;
            if !self.is_hopeful() {
                self.step_back();
            } else if self.digits.len() == self.size.area() {
                let cells = Cells::from_fn(self.size, |cell| {
                    self.characters[self.digits[self.size.index_of(cell)]].0
                });
                self.step_back();
                return Some(cells);
            }
        }
    }
}
