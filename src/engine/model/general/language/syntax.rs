//! A format as it was written, before its names are looked up.

use crate::engine::model::general::expr::Operator;
use crate::engine::model::general::schema::End;

/// A line of the layout, with those indented under it.
#[derive(Debug)]
pub enum Node {
    Line(usize, Vec<Part>),
    Repeat { line: usize, header: Header, body: Vec<Node> },
    Choice(usize, Vec<Node>),
}

/// `repeat COUNT as TURN until END`
#[derive(Debug)]
pub struct Header {
    pub count: Option<Term>,
    pub turn: Option<String>,
    pub until: Option<End>,
}

#[derive(Debug)]
pub enum Part {
    Literal(String),
    /// With what stands in each pair of brackets.
    Name(String, Vec<Term>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    /// Its digits, and how many of them are decimals.
    Number(i128, u32),
    /// With its subscripts.
    Name(String, Vec<Term>),
    Binary(Operator, Box<Term>, Box<Term>),
    /// A length or an absolute value.
    Bars(Box<Term>),
    Sum(Box<Term>),
    Tuple(Vec<Term>),
}

#[derive(Debug)]
pub enum Statement {
    Chain(Chain),
    /// Of one name, or of several taken together.
    Properties(Vec<String>, Vec<Property>),
    /// `grid[2][1] = "."`
    Fixed(String, Vec<Term>, String),
    Setting(Setting),
}

/// `1 <= n, m < 9` has three links, and two relations between them.
#[derive(Debug, Default)]
pub struct Chain {
    pub links: Vec<Vec<Term>>,
    pub relations: Vec<&'static str>,
}

#[derive(Debug)]
pub enum Setting {
    InputFile(String),
    OutputFile(String),
    Tolerance(Term),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    Distinct,
    Sorted { is_descending: bool, is_strict: bool },
    Permutation,
    Parity(i64),
    Numbers(Vec<Term>),
    Real { decimals: u32, is_padded: bool },
    Alphabet(String),
    Spaced,
    Words,
    WordList(Vec<String>),
    Tally { characters: String, least: Term, most: Option<Term> },
    Balanced,
    Border(String),
    Wall(String),
    CellOf(String),
    On(String),
    Tree(Term),
    Graph(Term),
    Simple,
    Connected,
    Acyclic,
    Directed,
    Undirected,
    Parents,
    Earlier,
    From(i64),
}

impl Term {
    /// Subscripts aside.
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Number(..) => Vec::new(),
            Self::Name(name, _) => vec![name],
            Self::Binary(_, left, right) => [left.names(), right.names()].concat(),
            Self::Bars(inner) | Self::Sum(inner) => inner.names(),
            Self::Tuple(terms) => terms.iter().flat_map(Self::names).collect(),
        }
    }

    pub fn is_constant(&self) -> bool {
        self.names().is_empty()
    }
}

/// The name among `known` that is meant by `written`, which may bear a subscript: `a_i`, `Ai`, `g_ij`.
pub fn meant<'a>(written: &str, known: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let stems =
        ["", "_i", "_j", "_k", "_ij", "i", "j", "ij"].into_iter().filter_map(|end| written.strip_suffix(end));
    let spellings = stems.flat_map(|stem| [stem.to_owned(), format!("{stem}_i")]);
    spellings.into_iter().find_map(|spelling| known.clone().find(|name| *name == spelling))
}

/// The word among `known` of which `written` could be a misspelling.
pub fn nearest<'a>(written: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let distance = |word: &str| strsim::damerau_levenshtein(&word.to_lowercase(), &written.to_lowercase());
    known.filter(|word| 3 * distance(word) <= written.len()).min_by_key(|word| distance(word))
}

/// The characters that a quoted text stands for: `a-z` is a range, and any other `-` is itself.
pub fn characters(written: &str) -> Vec<u8> {
    let (mut rest, mut all) = (written.as_bytes(), Vec::new());
    let classes = [u8::is_ascii_digit, u8::is_ascii_lowercase, u8::is_ascii_uppercase];
    loop {
        rest = match *rest {
            [from, b'-', to, ref after @ ..]
                if from < to && classes.iter().any(|is| is(&from) && is(&to)) =>
            {
                all.extend(from..=to);
                after
            }
            [character, ref after @ ..] => {
                all.push(character);
                after
            }
            [] => return all,
        };
    }
}
