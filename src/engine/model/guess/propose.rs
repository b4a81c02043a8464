//! The items that could come next in the samples, each with a cost for how unusual it is.
//!
//! A cost is about ten times minus the logarithm of how often exercises do such a thing.

use super::layout::{Count, Cursor, Field, Id, Item, Times};
use super::sample::Line;

pub type Cost = u32;

const LINE: Cost = 10;
const FIELD: Cost = 8;
/// For a column that holds both numbers and words.
pub const MIXED: Cost = 70;
/// For a repeat of several lines.
pub const BLOCK: Cost = 10;
/// For a list or a repeat that never gets to two, and for a list of words.
pub const DOUBTFUL: Cost = 12;

/// The numbers read so far, which may count what follows.
#[derive(Clone, Default)]
pub struct Scope {
    pub numbers: Vec<Number>,
    pub next_id: Id,
}

#[derive(Clone, Copy)]
pub struct Number {
    pub id: Id,
    pub is_alone_on_its_line: bool,
    pub is_count: bool,
}

impl Scope {
    /// Takes note of what `item` declares, and of the numbers that it counts by.
    pub fn enter(&mut self, item: &Item) {
        match item {
            Item::Line(fields) => {
                for field in fields {
                    match field.list {
                        Some(count) => self.count_by(count),
                        None => self.numbers.push(Number {
                            id: field.id,
                            is_alone_on_its_line: fields.len() == 1,
                            is_count: false,
                        }),
                    }
                }
                self.next_id += fields.len();
            }
            Item::Row { width, .. } => {
                self.count_by(*width);
                self.next_id += 1;
            }
            Item::Tagged(_) => self.next_id += 1,
            Item::Repeat { times, body, .. } => {
                let outer = self.numbers.len();
                self.open(times);
                body.iter().for_each(|item| self.enter(item));
                self.numbers.truncate(outer);
            }
        }
    }

    /// Steps into a repeat.
    pub fn open(&mut self, times: &Times) {
        if let Times::Counted(count) = times {
            self.count_by(*count);
        }
        self.next_id += 1;
    }

    fn count_by(&mut self, count: Count) {
        for number in &mut self.numbers {
            number.is_count |= count.fields().any(|field| field == number.id);
        }
    }

    /// Every count that the numbers could give. Of two that are always equal, the first counts first.
    fn counts(&self) -> Vec<(Count, Cost)> {
        let mut counts = Vec::new();
        let recent = &self.numbers[self.numbers.len().saturating_sub(10)..];
        for (place, number) in recent.iter().enumerate() {
            let (field, base) = (number.id, if number.is_count { 12 } else { 3 });
            for (times, plus, extra) in
                [(1, 0, 0), (1, -1, 11), (2, 0, 22), (1, 1, 26), (2, -1, 36), (3, 0, 40)]
            {
                counts.push((Count::Linear { field, times, plus }, base + extra));
            }
            counts.push((Count::PowerOfTwo(field), base + 38));
            if let Some(next) = recent.get(place + 1) {
                counts.extend([(Count::Product(field, next.id), 42), (Count::Sum(field, next.id), 42)]);
            }
        }
        counts
    }
}

/// Layouts for the next line of `cursor`. Other samples have yet to agree.
pub fn lines(cursor: &Cursor, scope: &Scope, is_repeated: bool) -> Vec<(Item, Cost)> {
    let Some(line) = cursor.rest().first() else { return Vec::new() };
    let (tokens, first, counts) = (line.tokens.len(), scope.next_id, scope.counts());
    let values = |ids: std::ops::Range<Id>| ids.map(|id| Field { id, list: None });
    let with_list = |before: usize, count: Count, after: usize, cost: Cost| {
        let list = Field { id: first + before, list: Some(count) };
        let fields = values(first..list.id).chain([list]).chain(values(list.id + 1..list.id + 1 + after));
        let crowding = if before + after > 0 { 15 } else { 0 };
        (Item::Line(fields.collect()), LINE + FIELD * (before + 1 + after) as Cost + crowding + cost)
    };

    let mut found = Vec::new();
    if tokens <= 8 {
        let cost = LINE + FIELD * tokens as Cost + 8 * tokens.saturating_sub(4) as Cost;
        let opens_a_map = matches!(cursor.rest(), [_, next, ..] if is_drawn(line) && is_drawn(next));
        let cost = cost + if opens_a_map && !is_repeated { 40 } else { 0 };
        found.push((Item::Line(values(first..first + tokens).collect()), cost));
    }
    for &(count, cost) in &counts {
        let Some(length) = cursor.count(count) else { continue };
        match tokens.checked_sub(length) {
            _ if length == 0 => found.push(with_list(0, count, 0, cost)),
            Some(0) => found.push(with_list(0, count, 0, cost)),
            Some(1) => found.extend([with_list(1, count, 0, cost + 10), with_list(0, count, 1, cost + 15)]),
            _ => {}
        }
    }
    // A list may follow its own count, as in `k a[k]`.
    for before in 1..=tokens.min(3) {
        for place in 0..before {
            for times in [1, 2] {
                if line.tokens[place].integer.and_then(|n| n.checked_mul(times))
                    == Some((tokens - before) as i64)
                {
                    let count = Count::Linear { field: first + place, times, plus: 0 };
                    found.push(with_list(before, count, 0, 20 * times as Cost - 17));
                }
            }
        }
    }
    let are_letters = line.tokens.iter().all(|token| token.text.len() == 1 && token.integer.is_none());
    match tokens {
        3.. if are_letters => found.push(with_list(0, Count::Fixed(tokens), 0, 0)),
        4.. => found.push(with_list(0, Count::Fixed(tokens), 0, if tokens == 4 { 48 } else { 42 })),
        _ => {}
    }
    found.push(with_list(0, Count::Free, 0, 75));
    if is_repeated {
        found.push((Item::Tagged(first), 50));
        found.extend([Count::Rising, Count::Falling].map(|count| with_list(0, count, 0, 25)));
    }
    let widths =
        |length| counts.iter().copied().filter(move |&(count, _)| cursor.count(count) == Some(length));
    let row = |width, has_blanks| Item::Row { id: first, width, has_blanks };
    if let [word] = line.tokens[..]
        && (word.integer.is_none() || word.text.len() >= 3 && is_repeated)
    {
        // A length that matches is seldom chance, so this costs less than a word of any length.
        let base = if word.integer.is_none() || word.text.bytes().all(|byte| byte <= b'1') { 2 } else { 8 };
        found.extend(widths(word.text.len()).map(|(width, cost)| (row(width, false), base + cost)));
    }
    if is_repeated && looks_like_a_wall(line) {
        let widths = widths(line.row.text.len()).chain([(Count::Free, 30)]);
        found.extend(widths.map(|(width, cost)| (row(width, true), 20 + cost)));
    }
    found
}

/// The sides of a grid of numbers come together, the rows first. Otherwise its width is likely chance.
pub fn cost_of_sides(times: &Times, line: &Item) -> Cost {
    let (Times::Counted(Count::Linear { field: rows, .. }), Item::Line(fields)) = (times, line) else {
        return 0;
    };
    match fields[..] {
        [Field { list: Some(Count::Linear { field, .. }), .. }] if field != *rows && field != rows + 1 => 22,
        _ => 0,
    }
}

fn is_drawn(line: &Line) -> bool {
    matches!(line.tokens[..], [word] if word.decimals().is_none() && word.text.contains(['.', '#']))
}

fn looks_like_a_wall(line: &Line) -> bool {
    let row = line.row.text;
    row.len() >= 3 && 2 * row.bytes().filter(u8::is_ascii_punctuation).count() > row.len()
}

/// How often the next lines could be repeated, as far as the number of lines left allows.
pub fn repeats(cursors: &[Cursor], scope: &Scope) -> Vec<(Times, Cost)> {
    let is_possible = |&(count, _): &(Count, Cost)| {
        let least = if matches!(count, Count::Linear { times: 1, plus: 0, .. }) { 1 } else { 2 };
        cursors.iter().all(|cursor| cursor.count(count).is_some_and(|count| count <= cursor.rest().len()))
            && cursors.iter().any(|cursor| cursor.count(count) >= Some(least))
    };
    let mut counts = scope.counts();
    let rest = cursors[0].rest();
    let looks = |line: &Line| (line.tokens.len(), line.tokens[0].integer.is_some());
    let alike = rest.iter().take_while(|line| looks(line) == looks(&rest[0])).count();
    if alike >= 3 {
        counts.push((Count::Fixed(alike), 42));
    }
    if rest.len() > alike.max(2) {
        counts.push((Count::Fixed(rest.len()), 62));
    }
    counts.retain(is_possible);
    counts.push((Count::Free, 65));

    let mut found: Vec<_> =
        counts.into_iter().map(|(count, cost)| (Times::Counted(count), 10 + cost)).collect();
    let last_line = |cursor: &Cursor| sentinel(cursor.rest().last()?);
    if let Some(line) = last_line(&cursors[0])
        && cursors.iter().all(|cursor| last_line(cursor).as_ref() == Some(&line))
    {
        found.push((Times::Until(line), 34));
    }
    found
}

/// The line, if it is one of those that end an input.
fn sentinel(line: &Line) -> Option<String> {
    let first = line.tokens[0].text;
    let is_usual =
        ["0", "-1", "#", "*", "end", "fin", "stop"].iter().any(|word| word.eq_ignore_ascii_case(first));
    let words: Vec<_> = line.tokens.iter().take(7).map(|token| token.text).collect();
    (is_usual && words.len() < 7 && words.iter().all(|&word| word == first)).then(|| words.join(" "))
}
