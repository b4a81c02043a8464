//! Alphabets, lengths and markers, for words and maps.

use std::collections::{BTreeMap, BTreeSet};

use super::counts::{self, Role};
use super::draft::{Draft, Rule, extremes};
use super::kind::Kind;
use super::layout::Count;
use super::reach::Reach;
use super::sequences::are_distinct;
use super::table::{Column, Entry};

pub fn describe(draft: &mut Draft) {
    let table = draft.table;
    for column in table.columns.values() {
        let kind = draft.kinds[&column.id];
        if !matches!(kind, Kind::Word { .. } | Kind::Spaced | Kind::Words) {
            continue;
        }
        let name = draft.field(column.id);
        let has_own_length = matches!(kind, Kind::Word { length: None } | Kind::Words);
        let manner = match kind {
            Kind::Spaced => "spaced, ",
            Kind::Words => "words, ",
            _ => "",
        };
        if let Some(choices) = choices(column).filter(|_| has_own_length) {
            draft.state(column.id, Some(Reach::Loose), format!("{name}: {manner}one of {choices}"));
            continue;
        }
        let pieces = pieces(draft, column);
        let (alphabet, properties) = characters(draft, column, &pieces);
        draft.add(column.id, |reach| {
            let kept = properties.iter().filter(|(last, _)| reach <= *last);
            let kept: String = kept.map(|(_, words)| format!(", {words}")).collect();
            Some(Rule::Other(format!("{name}: {manner}{alphabet}{kept}")))
        });
        if has_own_length {
            lengths(draft, column, &name);
        }
        fixed_places(draft, column, &name, &pieces);
    }
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// The few words that a column keeps coming back to.
fn choices(column: &Column) -> Option<String> {
    let words: BTreeSet<_> = column.tokens().map(|token| token.text).collect();
    let count = column.tokens().count();
    let is_in_capitals =
        words.iter().all(|word| word.len() == 1 && !word.bytes().all(|byte| byte.is_ascii_lowercase()));
    let is_in_one_sample = |word: &&&str| {
        let holders =
            column.entries.iter().filter(|entry| entry.tokens.iter().any(|token| token.text == **word));
        let (first, last) = extremes(holders.map(|entry| entry.place.0 as i64));
        first == last
    };
    let has_one_sample = column.entries.first()?.place.0 == column.entries.last()?.place.0;
    let is_shared = || {
        has_one_sample || is_in_capitals || 2 * words.iter().filter(is_in_one_sample).count() <= words.len()
    };
    let is_closed = words.len() <= 6
        && is_shared()
        && (count >= 2 * words.len() || is_in_capitals && count > words.len());
    is_closed.then(|| words.into_iter().map(quoted).collect::<Vec<_>>().join(", "))
}

/// The rows of each map, or each word as a map of one row.
fn pieces(draft: &Draft, column: &Column) -> Vec<Vec<String>> {
    let row = |entry: &Entry| entry.tokens.iter().map(|token| token.text).collect::<String>();
    match draft.sides(column) {
        Some(_) => column.runs().map(|run| run.iter().map(row).collect()).collect(),
        None => column.entries.iter().map(|entry| vec![row(entry)]).collect(),
    }
}

/// The alphabet, then each property with its last reach.
fn characters(draft: &Draft, column: &Column, pieces: &[Vec<String>]) -> (String, Vec<(Reach, String)>) {
    let tally = |rows: &Vec<String>| {
        let mut tally = BTreeMap::<char, usize>::new();
        rows.iter()
            .flat_map(|row| row.chars())
            .for_each(|character| *tally.entry(character).or_default() += 1);
        tally
    };
    let tallies: Vec<_> = pieces.iter().map(tally).collect();
    let mut totals = BTreeMap::<char, usize>::new();
    tallies.iter().flatten().for_each(|(&character, count)| *totals.entry(character).or_default() += count);
    let is_map = draft.sides(column).is_some();
    let has_fixed_length = matches!(draft.length(column), Some(Count::Fixed(_)));
    let is_drawing = totals.keys().any(|character| !character.is_alphanumeric());

    let (mut properties, mut markers) = (Vec::new(), BTreeSet::new());
    for (&character, &total) in &totals {
        let (least, most) =
            extremes(tallies.iter().map(|tally| tally.get(&character).map_or(0, |&n| n as i64)));
        let is_rare = 4 * total <= totals.values().sum() && !".# ".contains(character);
        let is_marker = is_map
            && is_rare
            && if is_drawing { totals.len() <= 8 } else { pieces.len() > 1 && totals.len() <= 4 };
        let text = quoted(&character.to_string());
        let is_confirmed =
            pieces.len() > 1 && (is_marker && most <= 3 || has_fixed_length && !is_map && totals.len() > 2);
        // Monsters, fires and traps come in any number, whatever one map shows.
        let is_lone = is_marker && most == 1 && !"MFTHXOo*".contains(character);
        if least == most && (is_confirmed || is_lone) {
            markers.insert(character);
            let count = if most == 1 { "one".to_owned() } else { most.to_string() };
            properties.push((Reach::Loose, format!("{count} {text}")));
        } else if is_marker && is_drawing && least > 0 && character.is_alphabetic() {
            properties.push((Reach::Likely, format!("at least one {text}")));
        }
    }
    if is_map && totals.contains_key(&'#') && totals.len() > 1 && pieces.iter().all(|rows| is_walled(rows)) {
        properties.push((Reach::Loose, "border \"#\"".to_owned()));
    }
    if !is_map
        && pieces.len() > 1
        && totals.keys().eq(&['(', ')'])
        && pieces.iter().flatten().all(|word| is_balanced(word))
    {
        properties.push((Reach::Loose, "balanced".to_owned()));
    }
    let is_anagram = markers.len() == totals.len();
    totals.retain(|character, _| is_anagram || !markers.contains(character));
    (
        if is_anagram {
            quoted(&totals.keys().collect::<String>())
        } else {
            alphabet(&totals, is_map && is_drawing)
        },
        properties,
    )
}

fn is_balanced(word: &str) -> bool {
    let step = |depth: usize, bracket| if bracket == '(' { Some(depth + 1) } else { depth.checked_sub(1) };
    word.chars().try_fold(0, step) == Some(0)
}

fn is_walled(rows: &[String]) -> bool {
    let [top, inner @ .., bottom] = rows else { return false };
    let is_closed = |row: &String| row.len() == top.len() && row.starts_with('#') && row.ends_with('#');
    !inner.is_empty()
        && inner.iter().all(is_closed)
        && top.chars().chain(bottom.chars()).all(|cell| cell == '#')
}

/// The characters seen, with a whole class of them where they look like a draw from it.
fn alphabet(totals: &BTreeMap<char, usize>, is_drawing: bool) -> String {
    let mut rest: Vec<char> = totals.keys().copied().collect();
    let mut classes = Vec::new();
    for (name, class) in [("lowercase", 'a'..='z'), ("uppercase", 'A'..='Z'), ("digits", '0'..='9')] {
        let seen: String = rest.iter().filter(|&character| class.contains(character)).collect();
        let count: usize = totals.range(class.clone()).map(|(_, count)| count).sum();
        let is_known = ["ox", "OX", "01", "LR", "DLRU", "ACGT", "ENSW", "BGR", "BW"].contains(&&*seen);
        let has_holes = name == "digits" && !"0123456789".contains(&seen);
        let is_closed = is_known || seen.len() <= 5 && !has_holes && (is_drawing || count >= 3 * seen.len());
        if !seen.is_empty() && !is_closed {
            rest.retain(|character| !class.contains(character));
            let lacks_zero = name == "digits" && !seen.contains('0') && count >= 20;
            classes.push(if lacks_zero {
                ("\"1-9\"", "1-9".to_owned())
            } else {
                (name, format!("{}-{}", class.start(), class.end()))
            });
        }
    }
    // The first character is the plainest, which inputs shrink to. At either end, a dash is no range.
    let plainness = |character| match character {
        '-' if classes.is_empty() && !totals.contains_key(&'.') => 0,
        '-' => 4,
        '.' | ' ' => 1,
        '#' => 2,
        _ => 3,
    };
    rest.sort_by_key(|&character| plainness(character));
    match (&classes[..], &rest[..]) {
        ([(name, _)], []) => (*name).to_owned(),
        _ => quoted(
            &classes
                .into_iter()
                .map(|(_, range)| range)
                .chain(rest.iter().map(char::to_string))
                .collect::<String>(),
        ),
    }
}

fn lengths(draft: &mut Draft, column: &Column, name: &str) {
    let table = draft.table;
    let seen = extremes(column.tokens().map(|token| token.text.len() as i64));
    let is_many = column.list.is_some() || table.rows_of(column).is_some();
    let subject = format!("|{name}|");
    draft.add(column.id, |reach| {
        Some(match seen {
            (1, 1) => Rule::Other(format!("{subject} = 1")),
            _ => counts::bounds(
                &subject,
                Role::Length,
                seen,
                if is_many { reach.min(Reach::Smaller) } else { reach },
            ),
        })
    });

    let is_word =
        |other: &&Column| other.is_known_to(column) && draft.kinds[&other.id] == Kind::Word { length: None };
    if let Some(earlier) =
        table.columns.values().rfind(is_word).filter(|_| column.list.is_none() && seen.1 > 1)
    {
        let gap =
            |entry: &Entry| Some(entry.tokens[0].text.len() as i64 - earlier.at(entry)?.text.len() as i64);
        let last = Reach::of_property(0.15, 0.4_f64.powi(column.entries.len().min(100) as i32));
        let other = draft.field(earlier.id);
        match extremes(column.entries.iter().filter_map(gap)) {
            (0, 0) => draft.state(column.id, last, format!("{subject} = |{other}|")),
            (1, 1) => draft.state(column.id, last, format!("{subject} = |{other}| + 1")),
            _ => {}
        }
    }
    let words = |run: &[Entry]| {
        run.iter().flat_map(|entry| entry.tokens).map(|token| token.text.to_owned()).collect::<Vec<_>>()
    };
    if is_many && seen.1 > 1 && !column.is_tagged && column.runs().all(|run| are_distinct(&words(run))) {
        let last = Reach::of_property(0.2, 0.9_f64.powi(column.tokens().count().min(100) as i32));
        draft.state(column.id, last, format!("{name}: distinct"));
    }
}

/// The corner where a walk starts, and the first digit of a long number.
fn fixed_places(draft: &mut Draft, column: &Column, name: &str, pieces: &[Vec<String>]) {
    let rows = || pieces.iter().flatten();
    let Kind::Word { length } = draft.kinds[&column.id] else { return };
    if draft.sides(column).is_some() {
        let is_maze = rows().all(|row| row.bytes().all(|cell| b".#".contains(&cell)))
            && rows().any(|row| row.contains('#'));
        if is_maze && pieces.iter().all(|rows| rows[0].starts_with('.')) {
            let last = Reach::of_property(0.2, 0.65_f64.powi(pieces.len().min(100) as i32));
            draft.state(column.id, last, format!("{name}[1][1] = \".\""));
        }
    } else if length.is_none()
        && rows().all(|row| row.bytes().all(|byte| byte.is_ascii_digit()) && !row.starts_with('0'))
    {
        let is_binary = rows().all(|row| row.bytes().all(|byte| byte <= b'1'));
        draft.state(column.id, (!is_binary).then_some(Reach::Loose), format!("{name}[1] = \"1-9\""));
    }
}
