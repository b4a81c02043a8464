//! The samples' values, gathered into a column for each field of the layout.

use std::collections::BTreeMap;

use super::layout::{Count, Cursor, Field, Id, Item, Times, Visit};
use super::sample::{Line, Token};

/// One place in the samples where a field stands.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    /// The sample and the line, both from 0.
    pub place: (usize, usize),
    /// Entries of one run of the innermost repeat share this.
    pub run: usize,
    pub tokens: &'a [Token<'a>],
}

#[derive(Clone, Default)]
pub struct Column<'a> {
    pub id: Id,
    /// The fields of a line share this: the id of the first.
    pub line: Id,
    pub list: Option<Count>,
    /// For a row, the number of its characters.
    pub width: Option<Count>,
    /// The repeats around it, from the outermost.
    pub repeats: Vec<Id>,
    /// Whether it follows a tag, so that other lines of its repeat lack it.
    pub is_tagged: bool,
    pub entries: Vec<Entry<'a>>,
}

impl<'a> Column<'a> {
    pub fn tokens(&self) -> impl Iterator<Item = &'a Token<'a>> + Clone {
        self.entries.iter().flat_map(|entry| entry.tokens)
    }

    pub fn integers(&self) -> impl Iterator<Item = i64> + Clone {
        self.tokens().filter_map(|token| token.integer)
    }

    pub fn runs(&self) -> impl Iterator<Item = &[Entry<'a>]> + Clone {
        self.entries.chunk_by(|first, second| first.run == second.run)
    }

    /// The token of this field that was read last, when `entry` of another was.
    pub fn at(&self, entry: &Entry) -> Option<&'a Token<'a>> {
        let read = self.entries.partition_point(|own| own.place <= entry.place);
        self.entries[..read].last()?.tokens.first()
    }

    pub fn integer_at(&self, entry: &Entry) -> Option<i64> {
        self.at(entry)?.integer
    }

    /// Whether a rule on `later` may speak of this field.
    pub fn is_known_to(&self, later: &Self) -> bool {
        let is_always_there = !self.is_tagged || self.line == later.line;
        self.id < later.id
            && self.list.is_none()
            && later.repeats.starts_with(&self.repeats)
            && is_always_there
    }
}

pub struct Repeat {
    pub times: Times,
    /// Whether its body is one line, so that each field of it is a sequence.
    pub is_of_lines: bool,
    /// How many rounds each run had.
    pub rounds: Vec<usize>,
}

#[derive(Default)]
pub struct Table<'a> {
    pub columns: BTreeMap<Id, Column<'a>>,
    pub repeats: BTreeMap<Id, Repeat>,
    /// For each tagged line, the fields that follow each tag.
    pub variants: BTreeMap<Id, BTreeMap<&'a str, Vec<Id>>>,
}

/// Ids from here on are those of the fields after tags.
const FIRST_TAGGED: Id = 1000;

impl<'a> Table<'a> {
    /// `layout` must read every sample.
    pub fn new(layout: &[Item], samples: &'a [Vec<Line<'a>>]) -> Self {
        let (mut table, mut tagged) = (Self::default(), BTreeMap::new());
        table.declare(layout, &[], &mut tagged);
        let (mut runs, mut next_id) = (BTreeMap::<Id, usize>::new(), FIRST_TAGGED);
        for (sample, lines) in samples.iter().enumerate() {
            let mut visit = |visit| {
                let mut add = |table: &mut Self, id: Id, line, tokens| {
                    let column = table.columns.get_mut(&id)?;
                    let run =
                        column.repeats.last().map_or(sample, |&repeat| *runs.entry(repeat).or_default());
                    column.entries.push(Entry { place: (sample, line), run, tokens });
                    Some(())
                };
                match visit {
                    Visit::Field { id, line, tokens } => add(&mut table, id, line, tokens)?,
                    Visit::Tagged { id, line, tokens } => {
                        let fields = table.variant(id, tokens, &tagged[&id], &mut next_id);
                        for (field, token) in fields.into_iter().zip(tokens[1..].chunks(1)) {
                            add(&mut table, field, line, token)?;
                        }
                    }
                    Visit::Repeated { id, times } => {
                        *runs.entry(id).or_default() += 1;
                        table.repeats.get_mut(&id)?.rounds.push(times);
                    }
                }
                Some(())
            };
            let mut cursor = Cursor::new(lines);
            layout.iter().try_for_each(|item| cursor.walk(item, &mut visit));
        }
        table
    }

    fn declare(&mut self, items: &[Item], repeats: &[Id], tagged: &mut BTreeMap<Id, Vec<Id>>) {
        let column = |id, line| Column { id, line, repeats: repeats.to_vec(), ..Column::default() };
        for item in items {
            match *item {
                Item::Line(ref fields) => self.columns.extend(
                    fields
                        .iter()
                        .map(|&Field { id, list }| (id, Column { list, ..column(id, fields[0].id) })),
                ),
                Item::Row { id, width, .. } => {
                    self.columns.insert(id, Column { width: Some(width), ..column(id, id) });
                }
                Item::Tagged(id) => {
                    tagged.insert(id, repeats.to_vec());
                }
                Item::Repeat { id, ref times, ref body } => {
                    let is_of_lines =
                        matches!(body[..], [Item::Line(_) | Item::Row { .. } | Item::Tagged(_)]);
                    self.repeats.insert(id, Repeat { times: times.clone(), is_of_lines, rounds: Vec::new() });
                    self.declare(body, &[repeats, &[id]].concat(), tagged);
                }
            }
        }
    }

    /// The fields after the tag that opens `tokens`, made when it is first met.
    fn variant(&mut self, id: Id, tokens: &[Token<'a>], repeats: &[Id], next_id: &mut Id) -> Vec<Id> {
        let fields = self.variants.entry(id).or_default().entry(tokens[0].text).or_insert_with(|| {
            let line = *next_id;
            *next_id += tokens.len() - 1;
            let column =
                |id| Column { id, line, repeats: repeats.to_vec(), is_tagged: true, ..Column::default() };
            self.columns.extend((line..*next_id).map(|id| (id, column(id))));
            (line..*next_id).collect()
        });
        fields.clone()
    }

    /// The fields on the line of `column`, itself included.
    pub fn line_of(&self, column: &Column) -> Vec<&Column<'a>> {
        self.columns
            .range(column.line..)
            .map(|(_, other)| other)
            .take_while(|other| other.line == column.line)
            .collect()
    }

    /// The repeat of which `column`'s line is the whole body.
    pub fn rows_of(&self, column: &Column) -> Option<&Repeat> {
        column.repeats.last().map(|id| &self.repeats[id]).filter(|repeat| repeat.is_of_lines)
    }
}
