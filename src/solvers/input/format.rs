//! A puzzle's input, described as data. The reader, the writer, the generators and the shrinker all
//! work from this description.

use std::ops::RangeInclusive;

use super::Board;
use crate::solvers::grid::Size;
use crate::text::Text;

#[derive(Clone, Debug)]
pub(crate) struct Format {
    /// The numbers of each header line.
    pub header: Vec<Vec<Field>>,
    /// The commonest first: the first two are checked fastest.
    pub symbols: Vec<Symbol>,
    pub last_line: Option<LastLine>,
}

/// A number in the header.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    /// As in the statement, such as `W`.
    pub name: String,
    pub meaning: Meaning,
    /// What a contest may set.
    pub legal: RangeInclusive<i64>,
    /// What has a meaning at all.
    pub readable: RangeInclusive<i64>,
    pub must_be_even: bool,
    /// The gap between one legal size and the next.
    pub step: i64,
    /// What an input without this number means, if anything.
    pub default: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Width,
    /// The rows of cells, and so many other lines.
    Height {
        other_lines: usize,
    },
    /// The side of so many squares, one under the other.
    Side {
        squares: usize,
    },
    /// Not a size.
    Value,
}

/// One kind of cell.
#[derive(Clone, Debug)]
pub(crate) struct Symbol {
    /// Printable ASCII. There are several when the cell also says something else, such as a heading.
    pub characters: Vec<u8>,
    pub name: Text,
    pub kind: SymbolKind,
    /// How many of them a contest may set.
    pub legal: RangeInclusive<usize>,
    /// How many of them have a meaning at all.
    pub readable: RangeInclusive<usize>,
    /// What people write for the first of `characters`.
    pub stand_ins: &'static str,
    /// A character without which this one means nothing.
    pub needs: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SymbolKind {
    Floor,
    Wall,
    /// Something placed on the floor: a start, a goal, a key.
    Marker,
}

#[derive(Clone, Debug)]
pub(crate) struct LastLine {
    pub name: Text,
    /// The simplest first.
    pub choices: Vec<String>,
}

impl Field {
    pub fn new(name: &str, meaning: Meaning, legal: RangeInclusive<i64>) -> Self {
        let least = match meaning {
            Meaning::Value => 0.min(*legal.start()),
            Meaning::Height { other_lines } => other_lines.max(1) as i64,
            Meaning::Width | Meaning::Side { .. } => 1,
        };
        Self {
            name: name.into(),
            meaning,
            legal,
            readable: least..=i64::MAX,
            must_be_even: false,
            step: 1,
            default: None,
        }
    }

    pub fn width(name: &str, legal: RangeInclusive<i64>) -> Self {
        Self::new(name, Meaning::Width, legal)
    }

    pub fn height(name: &str, legal: RangeInclusive<i64>) -> Self {
        Self::new(name, Meaning::Height { other_lines: 0 }, legal)
    }

    pub fn is_size(&self) -> bool {
        self.meaning != Meaning::Value
    }

    /// This number in the header of a map of `size`, if it is a size.
    pub fn of_size(&self, size: Size) -> Option<i64> {
        match self.meaning {
            Meaning::Width => Some(size.width as i64),
            Meaning::Height { other_lines } => Some((size.height + other_lines) as i64),
            Meaning::Side { squares } => Some((size.height / squares) as i64),
            Meaning::Value => None,
        }
    }

    /// The legal number nearest to 0.
    pub fn simplest(&self) -> i64 {
        0.max(*self.legal.start()).min(*self.legal.end())
    }

    pub fn can_read(&self, number: i64) -> bool {
        self.readable.contains(&number) && !(self.must_be_even && number % 2 != 0)
    }
}

impl Symbol {
    /// A cell that may appear any number of times.
    pub fn new(characters: &str, kind: SymbolKind, name: Text) -> Self {
        let any = 0..=usize::MAX;
        Self {
            characters: characters.into(),
            name,
            kind,
            legal: any.clone(),
            readable: any,
            stand_ins: "",
            needs: None,
        }
    }

    /// A marker that appears exactly once.
    pub fn unique(characters: &str, name: Text) -> Self {
        Self { legal: 1..=1, readable: 1..=1, ..Self::new(characters, SymbolKind::Marker, name) }
    }

    /// As in "`M` (runner)".
    pub fn described(&self) -> Text {
        let shown: Vec<_> =
            self.characters.iter().map(|&character| format!("`{}`", character as char)).collect();
        Text::each(|lang| format!("{} ({})", shown.join(" "), self.name.get(lang)))
    }

    /// How many of this symbol there are, given how many of each byte.
    pub fn count_in(&self, counts: &[usize; 256]) -> usize {
        self.characters.iter().map(|&character| counts[character as usize]).sum()
    }

    pub fn lacks_its_partner(&self, counts: &[usize; 256]) -> bool {
        self.count_in(counts) > 0 && self.needs.is_some_and(|partner| counts[partner as usize] == 0)
    }
}

impl Format {
    pub fn fields(&self) -> impl Iterator<Item = &Field> + Clone {
        self.header.iter().flatten()
    }

    pub fn symbol(&self, character: u8) -> Option<&Symbol> {
        self.symbols.iter().find(|symbol| symbol.characters.contains(&character))
    }

    /// The character of the first symbol of that kind.
    pub fn first(&self, kind: SymbolKind) -> Option<u8> {
        self.symbols.iter().find(|symbol| symbol.kind == kind).map(|symbol| symbol.characters[0])
    }

    /// The size that a header announces. It may be absurd: nothing is allocated on its word.
    pub fn announced(&self, numbers: &[i64]) -> Size {
        let mut size = Size::default();
        for (field, &number) in self.fields().zip(numbers) {
            let number = usize::try_from(number).unwrap_or(usize::MAX);
            match field.meaning {
                Meaning::Width => size.width = number,
                Meaning::Height { other_lines } => size.height = number.saturating_sub(other_lines),
                Meaning::Side { squares } => size = Size::new(number, number.saturating_mul(squares)),
                Meaning::Value => {}
            }
        }
        size
    }

    /// Those of a header's numbers that are not sizes.
    pub fn values(&self, numbers: &[i64]) -> Vec<i64> {
        self.fields().zip(numbers).filter(|(field, _)| !field.is_size()).map(|(_, &number)| number).collect()
    }

    /// A whole header, from a size and the other values.
    pub fn numbers(&self, size: Size, values: &[i64]) -> Vec<i64> {
        let mut values = values.iter().copied();
        self.fields().filter_map(|field| field.of_size(size).or_else(|| values.next())).collect()
    }

    /// Whether some header announces `size`.
    pub fn can_announce(&self, size: Size) -> bool {
        let numbers: Vec<_> = self.fields().map(|field| field.of_size(size).unwrap_or(0)).collect();
        self.announced(&numbers) == size
            && self.fields().zip(numbers).all(|(field, number)| !field.is_size() || field.can_read(number))
    }

    /// `board` as a judge would write it.
    pub fn write(&self, board: &Board) -> String {
        let mut numbers =
            self.numbers(board.size(), &board.values).into_iter().map(|number| number.to_string());
        let mut text = String::with_capacity(board.cells.text().len() + 32);
        for line in &self.header {
            text += &numbers.by_ref().take(line.len()).collect::<Vec<_>>().join(" ");
            text.push('\n');
        }
        let line = |line: &Option<String>| line.as_ref().map(|line| format!("{line}\n")).unwrap_or_default();
        text + &line(&board.above) + &String::from_utf8_lossy(board.cells.text()) + &line(&board.below)
    }
}
