//! Where the values stand in an input, and the walk that holds a sample against that.

use super::sample::{Line, Token};

/// Numbers a field or a repeat, in the order of the input.
pub type Id = usize;

/// How many there are of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Fixed(usize),
    /// `times * field + plus`
    Linear {
        field: Id,
        times: i64,
        plus: i64,
    },
    Product(Id, Id),
    Sum(Id, Id),
    PowerOfTwo(Id),
    /// The rows of a triangle: 1 in the first round of its repeat, then 2, and so on.
    Rising,
    /// The same, down to 1 in the last round.
    Falling,
    /// The input does not say.
    Free,
}

impl Count {
    pub fn of(field: Id) -> Self {
        Self::Linear { field, times: 1, plus: 0 }
    }

    pub fn is_of_a_triangle(self) -> bool {
        matches!(self, Self::Rising | Self::Falling)
    }

    pub fn fields(self) -> impl Iterator<Item = Id> {
        let fields = match self {
            Self::Linear { field, .. } | Self::PowerOfTwo(field) => [Some(field), None],
            Self::Product(first, second) | Self::Sum(first, second) => [Some(first), Some(second)],
            Self::Fixed(_) | Self::Rising | Self::Falling | Self::Free => [None, None],
        };
        fields.into_iter().flatten()
    }
}

/// One value, or a list of them.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub id: Id,
    pub list: Option<Count>,
}

#[derive(Clone, Debug)]
pub enum Item {
    /// With one list at most.
    Line(Vec<Field>),
    /// A line of so many characters: a word, or a row of a map.
    Row {
        id: Id,
        width: Count,
        has_blanks: bool,
    },
    /// A line whose first token decides how many follow.
    Tagged(Id),
    Repeat {
        id: Id,
        times: Times,
        body: Vec<Item>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Times {
    /// [`Count::Free`] goes on to the end of the input.
    Counted(Count),
    /// Up to the last line, which is this.
    Until(String),
}

/// What a walk meets.
#[derive(Clone, Copy)]
pub enum Visit<'a> {
    /// The tokens of one field, on the line of this index.
    Field {
        id: Id,
        line: usize,
        tokens: &'a [Token<'a>],
    },
    Tagged {
        id: Id,
        line: usize,
        tokens: &'a [Token<'a>],
    },
    /// A repeat is over.
    Repeated {
        id: Id,
        times: usize,
    },
}

/// How far a sample has been read.
#[derive(Clone)]
pub struct Cursor<'a> {
    pub lines: &'a [Line<'a>],
    pub next: usize,
    /// The latest value of each field that is one whole number.
    values: Vec<Option<i64>>,
    /// In the latest repeat, the rounds that are done, and all of them if the input counts them.
    rounds: (usize, Option<usize>),
}

impl<'a> Cursor<'a> {
    pub fn new(lines: &'a [Line<'a>]) -> Self {
        Self { lines, next: 0, values: Vec::new(), rounds: (0, None) }
    }

    pub fn rest(&self) -> &'a [Line<'a>] {
        &self.lines[self.next..]
    }

    pub fn value(&self, field: Id) -> Option<i64> {
        *self.values.get(field)?
    }

    pub fn count(&self, count: Count) -> Option<usize> {
        let value = match count {
            Count::Fixed(count) => return Some(count),
            Count::Linear { field, times, plus } => {
                self.value(field)?.checked_mul(times)?.checked_add(plus)?
            }
            Count::Product(first, second) => self.value(first)?.checked_mul(self.value(second)?)?,
            Count::Sum(first, second) => self.value(first)?.checked_add(self.value(second)?)?,
            Count::PowerOfTwo(field) => 2_i64.checked_pow(self.value(field)?.try_into().ok()?)?,
            Count::Rising => return self.rounds.1.map(|_| self.rounds.0 + 1),
            Count::Falling => return Some(self.rounds.1? - self.rounds.0),
            Count::Free => return None,
        };
        value.try_into().ok()
    }

    /// Reads `item`. `None` if the sample has something else there, or if `visit` objects.
    pub fn walk(&mut self, item: &Item, visit: &mut impl FnMut(Visit<'a>) -> Option<()>) -> Option<()> {
        let line = self.next;
        match *item {
            Item::Line(ref fields) => return self.walk_line(fields, visit),
            Item::Repeat { id, ref times, ref body } => return self.walk_repeat(id, times, body, visit),
            Item::Row { id, width, has_blanks: false } => {
                let tokens = &self.rest().first()?.tokens;
                (tokens.len() == 1 && tokens[0].text.len() == self.count(width)?).then_some(())?;
                visit(Visit::Field { id, line, tokens })?;
            }
            Item::Row { id, width, has_blanks: true } => {
                let Line { row, tokens, .. } = self.rest().first()?;
                // Editors drop the blanks at the end of a line.
                let fits = width == Count::Free || row.text.len() <= self.count(width)?;
                (fits && tokens.iter().any(|token| token.integer.is_none())).then_some(())?;
                visit(Visit::Field { id, line, tokens: std::slice::from_ref(row) })?;
            }
            Item::Tagged(id) => visit(Visit::Tagged { id, line, tokens: &self.rest().first()?.tokens })?,
        }
        self.next += 1;
        Some(())
    }

    fn walk_line(&mut self, fields: &[Field], visit: &mut impl FnMut(Visit<'a>) -> Option<()>) -> Option<()> {
        if matches!(fields, &[Field { list: Some(count), .. }] if self.count(count) == Some(0)) {
            return Some(());
        }
        let mut rest = &self.rest().first()?.tokens[..];
        for &Field { id, list } in fields {
            let length = match list {
                None => 1,
                Some(Count::Free) => rest.len().max(1),
                Some(count) => self.count(count)?,
            };
            let tokens;
            (tokens, rest) = rest.split_at_checked(length)?;
            if list.is_none() {
                self.values.resize(self.values.len().max(id + 1), None);
                self.values[id] = tokens[0].integer;
            }
            visit(Visit::Field { id, line: self.next, tokens })?;
        }
        self.next += 1;
        rest.is_empty().then_some(())
    }

    fn walk_repeat(
        &mut self,
        id: Id,
        times: &Times,
        body: &[Item],
        visit: &mut impl FnMut(Visit<'a>) -> Option<()>,
    ) -> Option<()> {
        let (count, left_over) = match *times {
            Times::Counted(Count::Free) => (None, 0),
            Times::Counted(count) => {
                (Some(self.count(count).filter(|&count| count <= self.rest().len())?), 0)
            }
            Times::Until(_) => (None, 1),
        };
        let mut done = 0;
        while count.map_or(self.rest().len() > left_over, |count| done < count) {
            let start = self.next;
            self.rounds = (done, count);
            body.iter().try_for_each(|item| self.walk(item, visit))?;
            (self.next > start).then_some(())?;
            done += 1;
        }
        (self.rest().len() >= left_over).then_some(())?;
        self.next += left_over;
        visit(Visit::Repeated { id, times: done })
    }
}
