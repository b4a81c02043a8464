//! A guess being written: the names given so far, and the rules with the reaches at which each holds.

use std::collections::{BTreeMap, BTreeSet};

use super::kind::{self, Kind};
use super::layout::{Count, Id, Times};
use super::reach::Reach;
use super::table::{Column, Table};

/// What a format has a name for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Named {
    /// A field, or the rounds of a repeat that the input does not count.
    Item(Id),
    /// The length of a list or of a row, where the input does not give it.
    LengthOf(Id),
    /// The number of a repeat's round.
    RoundOf(Id),
}

#[derive(Clone, PartialEq, Eq)]
pub enum Rule {
    Bounds { low: String, names: String, high: String },
    Other(String),
}

pub struct Draft<'a> {
    pub table: &'a Table<'a>,
    pub kinds: BTreeMap<Id, Kind>,
    /// The fields that count something.
    pub counts: BTreeSet<Id>,
    /// The fields that a property bounds already.
    pub bounded: BTreeSet<Id>,
    names: BTreeMap<Named, String>,
    /// For each reach, the rules by the field that they follow.
    rules: [Vec<(Id, Rule)>; Reach::ALL.len()],
}

impl<'a> Draft<'a> {
    pub fn new(table: &'a Table<'a>) -> Self {
        let kinds: BTreeMap<_, _> =
            table.columns.values().map(|column| (column.id, kind::of(column, table))).collect();
        let mut draft = Self {
            table,
            kinds,
            counts: BTreeSet::new(),
            bounded: BTreeSet::new(),
            names: BTreeMap::new(),
            rules: Default::default(),
        };
        let lengths = table.columns.values().filter_map(|column| draft.length(column));
        let rounds = table.repeats.keys().filter_map(|&id| draft.rounds(id));
        draft.counts = lengths.chain(rounds).flat_map(Count::fields).collect();
        draft
    }

    /// The count between the brackets of `column`, if it has any.
    pub fn length(&self, column: &Column) -> Option<Count> {
        match self.kinds[&column.id] {
            Kind::Word { length } => length,
            _ => column.list,
        }
    }

    fn rounds(&self, repeat: Id) -> Option<Count> {
        match self.table.repeats[&repeat].times {
            Times::Counted(count) => Some(count),
            Times::Until(_) => None,
        }
    }

    /// The rows and columns of `column`, if it is written as a grid.
    pub fn sides(&self, column: &Column) -> Option<(Count, Count)> {
        self.table.rows_of(column).filter(|_| self.table.line_of(column).len() == 1 && !column.is_tagged)?;
        let (rows, columns) = (self.rounds(*column.repeats.last()?)?, self.length(column)?);
        let is_even =
            || column.runs().all(|run| run.iter().all(|entry| entry.tokens.len() == run[0].tokens.len()));
        let is_grid =
            columns != Count::Free || (rows == Count::Free && (column.width.is_some() || is_even()));
        (is_grid && !columns.is_of_a_triangle() && self.kinds[&column.id] != Kind::Words)
            .then_some((rows, columns))
    }

    /// Whether `column` is one whole number that counts nothing and has no bounds yet.
    pub fn is_free_number(&self, column: &Column) -> bool {
        self.kinds[&column.id] == Kind::Integer
            && column.list.is_none()
            && !self.counts.contains(&column.id)
            && !self.bounded.contains(&column.id)
    }

    /// The whole numbers that a rule on `column` may speak of.
    pub fn numbers_before(&self, column: &Column) -> Vec<&'a Column<'a>> {
        let is_number = |other: &&Column| other.is_known_to(column) && self.kinds[&other.id] == Kind::Integer;
        self.table.columns.values().filter(is_number).collect()
    }

    /// Its name. The first call gives it the first of `wishes` that is free.
    pub fn name(&mut self, named: Named, wishes: &[&str]) -> String {
        if let Some(name) = self.names.get(&named) {
            return name.clone();
        }
        let stem = wishes.first().unwrap_or(&"x");
        let mut names =
            wishes.iter().map(|&wish| wish.to_owned()).chain((2..).map(|number| format!("{stem}{number}")));
        let name = names.find(|name| self.names.values().all(|taken| taken != name)).unwrap_or_default();
        self.names.insert(named, name.clone());
        name
    }

    /// The name of a field, chosen by its kind if it has none yet.
    pub fn field(&mut self, id: Id) -> String {
        let column = &self.table.columns[&id];
        let wishes: &[&str] = match self.kinds[&id] {
            _ if self.sides(column).is_some() => &["grid"],
            Kind::Word { .. } | Kind::Words | Kind::Spaced => &["s", "t", "w"],
            _ if column.list.is_some() => &["a", "b", "c", "d", "e"],
            _ => &["x", "y", "z", "w", "a", "b", "c", "d"],
        };
        self.name(Named::Item(id), wishes)
    }

    /// `count` as the format writes it. `hidden` stands for one that the input does not hold.
    pub fn count(&mut self, count: Count, hidden: Named) -> String {
        match count {
            Count::Fixed(count) => count.to_string(),
            Count::Linear { field, times, plus } => {
                let factor = if times == 1 { String::new() } else { format!("{times} * ") };
                let term = match plus {
                    0 => String::new(),
                    _ => format!(" {} {}", if plus < 0 { '-' } else { '+' }, plus.abs()),
                };
                format!("{factor}{}{term}", self.field(field))
            }
            Count::Product(first, second) => format!("{} * {}", self.field(first), self.field(second)),
            Count::Sum(first, second) => format!("{} + {}", self.field(first), self.field(second)),
            Count::PowerOfTwo(field) => format!("2^{}", self.field(field)),
            Count::Rising | Count::Falling => self.row_of_a_triangle(count, hidden).unwrap_or_default(),
            Count::Free => self.name(hidden, &["n", "m", "k"]),
        }
    }

    pub fn round(&mut self, repeat: Id) -> String {
        self.name(Named::RoundOf(repeat), &["i", "j"])
    }

    fn row_of_a_triangle(&mut self, count: Count, row: Named) -> Option<String> {
        let Named::LengthOf(column) = row else { return None };
        let repeat = *self.table.columns[&column].repeats.last()?;
        let rows = match self.rounds(repeat)? {
            _ if count == Count::Rising => return Some(self.round(repeat)),
            Count::Linear { field, times, plus } => {
                self.count(Count::Linear { field, times, plus: plus + 1 }, row)
            }
            rows => self.count(rows, row) + " + 1",
        };
        Some(format!("{rows} - {}", self.round(repeat)))
    }

    pub fn add(&mut self, after: Id, mut rule: impl FnMut(Reach) -> Option<Rule>) {
        for reach in Reach::ALL {
            self.rules[reach as usize].extend(rule(reach).map(|rule| (after, rule)));
        }
    }

    /// States `rule` up to the reach `last`, if there is one.
    pub fn state(&mut self, after: Id, last: Option<Reach>, rule: String) {
        self.add(after, |reach| (Some(reach) <= last).then(|| Rule::Other(rule.clone())));
    }

    /// One line for each rule, in the order of the fields. Neighbours with the same bounds share a line.
    pub fn rules(&self, reach: Reach) -> Vec<String> {
        let mut rules = self.rules[reach as usize].clone();
        rules.sort_by_key(|&(after, _)| after);
        rules.dedup_by(|(_, later), (_, earlier)| match (later, earlier) {
            (
                Rule::Bounds { low, names, high },
                Rule::Bounds { low: same_low, names: all, high: same_high },
            ) if (&low, &high) == (&same_low, &same_high) => {
                *all = format!("{all}, {names}");
                true
            }
            _ => false,
        });
        let line = |(_, rule)| match rule {
            Rule::Bounds { low, names, high } if low == high => format!("{names} = {low}"),
            Rule::Bounds { low, names, high } => format!("{low} <= {names} <= {high}"),
            Rule::Other(line) => line,
        };
        rules.into_iter().map(line).collect()
    }
}

/// The least and the greatest, or two zeros.
pub fn extremes(numbers: impl Iterator<Item = i64>) -> (i64, i64) {
    numbers
        .map(|number| (number, number))
        .reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)))
        .unwrap_or_default()
}
