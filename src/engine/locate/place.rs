//! What is found: places in the learner's source, and a change that mends it.

use regex_lite::Regex;

use crate::text::Text;

/// How a place is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    Compiler,
    Traceback,
    Sanitizer,
    Warning,
    Loop,
    Repair,
    /// A weaker sign, from a search that found no repair.
    Clue,
}

impl Evidence {
    /// As the JSON has it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Compiler => "compiler",
            Self::Traceback => "traceback",
            Self::Sanitizer => "sanitizer",
            Self::Warning => "warning",
            Self::Loop => "loop",
            Self::Repair | Self::Clue => "repair",
        }
    }
}

/// Its texts quote the learner's names and values between backquotes, and must be escaped like any source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    pub evidence: Evidence,
    /// What was seen there, as a clause that follows "line 28: ".
    pub message: Text,
    /// Leads to the mistake without giving the change away.
    pub question: Option<Text>,
    /// The expressions on that line with their values, when the program stopped there.
    pub values: Vec<(String, String)>,
}

impl Place {
    pub(super) fn new(line: usize, evidence: Evidence, message: Text) -> Self {
        Self { line, evidence, message, question: None, values: Vec::new() }
    }

    pub(super) fn asking(self, question: Text) -> Self {
        Self { question: Some(question), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// The lines of the learner's file that change.
    pub lines: Vec<usize>,
    /// The whole mended file.
    pub source: String,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// At most three, the surest first.
    pub places: Vec<Place>,
    /// Each passes the small inputs, the likeliest first. None is told before it has passed the whole plan.
    pub repairs: Vec<Repair>,
}

/// The first three of `places` that are lines of `source`, one for each line.
pub(super) fn surest(places: impl IntoIterator<Item = Place>, source: &str) -> Vec<Place> {
    let lines = 1..=source.lines().count();
    let mut kept: Vec<Place> = Vec::new();
    for place in places.into_iter().filter(|place| lines.contains(&place.line)) {
        if kept.len() < 3 && kept.iter().all(|known| known.line != place.line) {
            kept.push(place);
        }
    }
    kept
}

/// A number with its thousands set apart.
pub(super) fn grouped(number: u64) -> Text {
    let digits: Vec<char> = number.to_string().chars().collect();
    let groups: Vec<String> = digits.rchunks(3).rev().map(String::from_iter).collect();
    Text::each(|lang| groups.join(lang.pick(",", "\u{a0}")))
}

/// An index that is out of range. `name` is what was indexed, where that is known.
pub(super) fn bad_index(
    line: usize,
    evidence: Evidence,
    name: Option<&str>,
    index: &str,
    size: usize,
) -> Place {
    let name = name.map_or(Text::new("the array", "le tableau"), |name| Text::same(format!("`{name}`")));
    let room = match size.checked_sub(1) {
        None => Text::new("is empty", "est vide"),
        Some(0) => Text::new("has only 1 place, number 0", "n'a qu'une case, la numéro 0"),
        Some(last) => text!("has {size} places, 0 to {last}", "a {size} cases, de 0 à {last}"),
    };
    let message = text!(
        "index {index}, but {name} {room}",
        "indice {index}, mais {name} {room}",
        name = name,
        room = room
    );
    Place::new(line, evidence, message).asking(Text::new(
        "Where does this index come from, and what should have kept it in range?",
        "D'où vient cet indice, et qu'est-ce qui aurait dû l'empêcher de sortir du tableau ?",
    ))
}

/// Sentences for the messages of a compiler or a runtime: a pattern, then what to say in English and in French.
/// `$1` stands for what the pattern's first group took.
pub(super) type Phrasebook = [(&'static str, &'static str, &'static str)];

/// The sentence of the first pattern that `message` matches.
pub(super) fn look_up(book: &Phrasebook, message: &str) -> Option<Text> {
    book.iter().find_map(|(pattern, en, fr)| {
        let found = Regex::new(pattern).expect("the phrasebooks are tested").captures(message)?;
        // Of a pattern's alternatives, only one has taken anything.
        let groups: Vec<_> = found.iter().skip(1).flatten().map(|group| group.as_str()).collect();
        let fill = |sentence: &str| {
            let mut pieces = sentence.split('$');
            let first = pieces.next().unwrap_or("").to_owned();
            pieces.fold(first, |said, piece| {
                let group = piece[..1].parse::<usize>().ok().and_then(|number| groups.get(number - 1));
                said + group.unwrap_or(&"") + &piece[1..]
            })
        };
        Some(Text::each(|lang| fill(lang.pick(en, fr))))
    })
}

/// What the groups of `pattern` take in `text`.
pub(super) fn captures<'t, const COUNT: usize>(pattern: &str, text: &'t str) -> Option<[&'t str; COUNT]> {
    Some(Regex::new(pattern).expect("the patterns are tested").captures(text)?.extract().1)
}
