//! The cheapest layout that reads every sample to its end, by Dijkstra's algorithm.
//!
//! The body of a repeat is proposed from its first round, by the same search, then held against the others.

use std::collections::{BTreeMap, HashMap};

use super::layout::{Count, Cursor, Id, Item, Times, Visit};
use super::propose::{self, BLOCK, Cost, DOUBTFUL, MIXED, Scope};
use super::sample::{Line, Token};

const MOST_ITEMS: usize = 14;
const MOST_ITEMS_IN_A_BLOCK: usize = 6;
const BLOCKS_TRIED: usize = 80;
/// Layouts that read the same lines differ in what they leave in scope, so a few go on.
const KEPT_AT_EACH_PLACE: usize = 4;
const MOST_TAGS: usize = 8;

/// The layout, or how many lines of each sample the most promising one could read.
pub fn layout<'a>(samples: &'a [Vec<Line<'a>>]) -> Result<Vec<Item>, Vec<usize>> {
    let tokens: usize = samples.iter().flatten().map(|line| line.tokens.len()).sum();
    let mut search = Search { fuel: 1_000_000 + 100 * tokens, fuel_for_blocks: 1_500_000 + 100 * tokens };
    let start = Partial::new(samples.iter().map(|lines| Cursor::new(lines)).collect(), Scope::default());
    let mut queue = Queue::starting_at(start.clone());
    let (mut best, mut furthest) = (None::<Partial>, start);
    while let Some(mut partial) = queue.pop().filter(|_| search.fuel > 0) {
        if best.as_ref().is_some_and(|best| best.cost <= partial.cost) {
            break;
        }
        if partial.cursors.iter().all(|cursor| cursor.rest().is_empty()) {
            partial.cost += partial.cost_of_idle_numbers(0);
            best = best.filter(|best| best.cost <= partial.cost).or(Some(partial));
        } else if partial.items.len() < MOST_ITEMS {
            queue.extend(search.steps(&partial, true));
            furthest = if partial.promise() > furthest.promise() { partial } else { furthest };
        }
    }
    best.map(|best| best.items).ok_or_else(|| furthest.place())
}

/// The start of a layout.
#[derive(Clone)]
struct Partial<'a> {
    items: Vec<Item>,
    cursors: Vec<Cursor<'a>>,
    scope: Scope,
    cost: Cost,
}

impl<'a> Partial<'a> {
    fn new(cursors: Vec<Cursor<'a>>, scope: Scope) -> Self {
        Self { items: Vec::new(), cursors, scope, cost: 0 }
    }

    fn place(&self) -> Vec<usize> {
        self.cursors.iter().map(|cursor| cursor.next).collect()
    }

    fn promise(&self) -> i64 {
        30 * self.place().iter().sum::<usize>() as i64 - i64::from(self.cost)
    }

    /// A small number before the last line usually counts something. Those of `outer` ids are not ours.
    fn cost_of_idle_numbers(&self, outer: Id) -> Cost {
        let last_line = match self.items.last() {
            Some(Item::Line(fields)) => fields[0].id,
            _ => Id::MAX,
        };
        let is_small =
            |id| self.cursors.iter().all(|cursor| cursor.value(id).is_some_and(|n| (0..50).contains(&n)));
        let idle = self.scope.numbers.iter().filter(|number| !number.is_count && is_small(number.id));
        idle.filter(|number| (outer..last_line).contains(&number.id))
            .map(|number| match number.is_alone_on_its_line {
                true if self.cursors.iter().all(|cursor| cursor.value(number.id) == Some(1)) => 40,
                true => 10,
                false => 5,
            })
            .sum()
    }
}

/// Partial layouts, the cheapest first, then the oldest.
struct Queue<'a> {
    waiting: BTreeMap<(Cost, usize), Partial<'a>>,
    pushed: usize,
    popped_at: HashMap<Vec<usize>, usize>,
}

impl<'a> Queue<'a> {
    fn starting_at(start: Partial<'a>) -> Self {
        Self { waiting: BTreeMap::from([((0, 0), start)]), pushed: 1, popped_at: HashMap::new() }
    }

    fn extend(&mut self, partials: Vec<Partial<'a>>) {
        for partial in partials {
            self.waiting.insert((partial.cost, self.pushed), partial);
            self.pushed += 1;
        }
    }

    fn pop(&mut self) -> Option<Partial<'a>> {
        loop {
            let (_, partial) = self.waiting.pop_first()?;
            let popped = self.popped_at.entry(partial.place()).or_default();
            *popped += 1;
            if *popped <= KEPT_AT_EACH_PLACE {
                return Some(partial);
            }
        }
    }
}

struct Search {
    /// Tokens that may still be read, so that the time is linear in the samples.
    fuel: usize,
    /// The same for the bodies of repeats, which are many, and must not starve the simpler layouts.
    fuel_for_blocks: usize,
}

impl Search {
    /// `partial` with one more item, in each way that the samples allow.
    fn steps<'a>(&mut self, partial: &Partial<'a>, is_top: bool) -> Vec<Partial<'a>> {
        let Partial { cursors, scope, .. } = partial;
        let Some(lead) = cursors.iter().max_by_key(|cursor| cursor.rest().len()) else { return Vec::new() };
        let has_header = !partial.items.is_empty()
            || cursors
                .iter()
                .any(|cursor| matches!(cursor.lines[0].tokens[..], [Token { integer: Some(_), .. }]));
        let mut proposals = propose::lines(lead, scope, false);
        for (times, cost) in propose::repeats(cursors, scope) {
            let is_open = matches!(times, Times::Until(_) | Times::Counted(Count::Free));
            let enters = |cursor: &&Cursor| match times {
                Times::Counted(count) => cursor.count(count) != Some(0),
                Times::Until(_) => cursor.rest().len() > 1,
            };
            let entering: Vec<_> = cursors.iter().filter(enters).cloned().collect();
            if entering.is_empty() || (is_open && !is_top) {
                continue;
            }
            let mut inner = scope.clone();
            inner.open(&times);
            let lines = propose::lines(&entering[0], &inner, true).into_iter();
            let body = |(line, cost)| (cost + propose::cost_of_sides(&times, &line), vec![line]);
            let mut bodies: Vec<_> = lines.map(body).collect();
            let opens_the_input = matches!(partial.items[..], [] | [Item::Line(_)]) && partial.cost <= 35;
            let is_plain = matches!(times, Times::Counted(Count::Linear { times: 1, plus: 0, .. }));
            if is_top && opens_the_input && (is_plain || partial.items.is_empty() && is_open) {
                bodies.extend(self.blocks(Partial::new(entering, inner)));
            }
            // With no count at all, anything would fit, and a mistaken sample would go unnoticed.
            let is_vague = |body: &[Item]| is_open && has_header && body.iter().any(is_shapeless);
            proposals.extend(bodies.into_iter().filter(|(_, body)| !is_vague(body)).map(|(inside, body)| {
                (Item::Repeat { id: scope.next_id, times: times.clone(), body }, cost + inside)
            }));
        }
        proposals.into_iter().filter_map(|(item, cost)| self.take(partial, item, cost)).collect()
    }

    /// Bodies of several lines that fit the first round of a repeat.
    fn blocks(&mut self, start: Partial) -> Vec<(Cost, Vec<Item>)> {
        let (outer, mut blocks) = (start.scope.next_id, Vec::new());
        let mut queue = Queue::starting_at(start);
        let mut inner = Self { fuel: self.fuel_for_blocks / 3, fuel_for_blocks: 0 };
        self.fuel_for_blocks -= inner.fuel;
        while let Some(partial) = queue.pop().filter(|_| blocks.len() < BLOCKS_TRIED) {
            if partial.items.len() < MOST_ITEMS_IN_A_BLOCK && inner.fuel > 0 {
                queue.extend(inner.steps(&partial, false));
            }
            if partial.items.len() > 1 || matches!(partial.items[..], [Item::Repeat { .. }]) {
                let cost = BLOCK + partial.cost + partial.cost_of_idle_numbers(outer);
                blocks.push((cost, partial.items));
            }
        }
        blocks
    }

    fn take<'a>(&mut self, partial: &Partial<'a>, item: Item, cost: Cost) -> Option<Partial<'a>> {
        let (mut cursors, mut tally) = (Vec::new(), Tally::default());
        for cursor in &partial.cursors {
            let mut cursor = cursor.clone();
            self.fuel = self.fuel.saturating_sub(4);
            let fits = cursor.walk(&item, &mut |visit| {
                let read = tally.add(visit)?;
                self.fuel = self.fuel.saturating_sub(read);
                Some(())
            });
            fits?;
            tally.end_sample();
            cursors.push(cursor);
        }
        let has_moved = cursors.iter().zip(&partial.cursors).any(|(after, before)| after.next > before.next);
        let is_needless = matches!(&item, Item::Repeat { id, times: Times::Counted(Count::Free) | Times::Until(_), .. }
            if tally.most_times[id] < 2);
        if !has_moved || is_needless {
            return None;
        }
        let cost = partial.cost + cost + tally.cost()? + tally.cost_of_doubts(&item);
        let (mut items, mut scope) = (partial.items.clone(), partial.scope.clone());
        scope.enter(&item);
        items.push(item);
        Some(Partial { items, cursors, scope, cost })
    }
}

fn is_shapeless(item: &Item) -> bool {
    match item {
        Item::Line(fields) => fields.iter().any(|field| field.list == Some(Count::Free)),
        _ => matches!(item, Item::Tagged(_)),
    }
}

/// What a walk through all the samples says against an item.
#[derive(Default)]
struct Tally<'a> {
    kinds: BTreeMap<Id, Kinds>,
    /// How many tokens each tag brings.
    tags: BTreeMap<(Id, &'a str), usize>,
    tagged_lines: usize,
    most_times: BTreeMap<Id, usize>,
}

/// Whether a field holds numbers, and words without a digit, in the sample at hand and in earlier ones.
#[derive(Default)]
struct Kinds {
    most_tokens: usize,
    /// The lengths met, as bits. Digits that start with a zero belong to rows, which are all as long.
    lengths: u64,
    has_leading_zeros: bool,
    numbers: bool,
    words: bool,
    some_sample_has_only_numbers: bool,
    some_sample_has_only_words: bool,
    some_sample_has_both: bool,
}

impl<'a> Tally<'a> {
    /// How many tokens were looked at, or `None` if the item is wrong.
    fn add(&mut self, visit: Visit<'a>) -> Option<usize> {
        match visit {
            Visit::Field { id, tokens, .. } => {
                let kinds = self.kinds.entry(id).or_default();
                let is_word = |token: &Token| !token.text.bytes().any(|byte| byte.is_ascii_digit());
                kinds.most_tokens = kinds.most_tokens.max(tokens.len());
                let tokens = &tokens[..tokens.len().min(50)];
                kinds.numbers |= tokens.iter().any(|token| token.integer.is_some());
                kinds.lengths |= tokens.first().map_or(0, |token| 1 << token.text.len().min(63));
                kinds.has_leading_zeros |=
                    tokens.iter().any(|token| token.text.starts_with('0') && token.decimals().is_none());
                kinds.words |= tokens.iter().any(is_word);
                Some(tokens.len())
            }
            Visit::Tagged { id, tokens, .. } => {
                let tag = tokens[0].text;
                let is_tag =
                    tag.len() == 1 || tag.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_');
                let length = *self.tags.entry((id, tokens[0].text)).or_insert(tokens.len());
                self.tagged_lines += 1;
                (is_tag && length == tokens.len() && length <= 7 && self.tags.len() <= MOST_TAGS).then_some(1)
            }
            Visit::Repeated { id, times } => {
                let most = self.most_times.entry(id).or_default();
                *most = times.max(*most);
                Some(1)
            }
        }
    }

    fn end_sample(&mut self) {
        for kinds in self.kinds.values_mut() {
            let (numbers, words) = (std::mem::take(&mut kinds.numbers), std::mem::take(&mut kinds.words));
            kinds.some_sample_has_only_numbers |= numbers && !words;
            kinds.some_sample_has_only_words |= words && !numbers;
            kinds.some_sample_has_both |= numbers && words;
        }
    }

    fn cost_of_doubts(&self, item: &Item) -> Cost {
        match item {
            Item::Line(fields) => {
                let lists = fields
                    .iter()
                    .filter(|field| field.list.is_some())
                    .filter_map(|field| self.kinds.get(&field.id));
                let doubts = |kinds: &Kinds| {
                    Cost::from(kinds.most_tokens < 2) + Cost::from(kinds.some_sample_has_only_words)
                };
                DOUBTFUL * lists.map(doubts).sum::<Cost>()
            }
            Item::Repeat { id, body, .. } => {
                let is_doubtful = self.most_times.get(id).is_none_or(|&times| times < 2);
                DOUBTFUL * Cost::from(is_doubtful)
                    + body.iter().map(|item| self.cost_of_doubts(item)).sum::<Cost>()
            }
            Item::Row { .. } | Item::Tagged(_) => 0,
        }
    }

    fn cost(&self) -> Option<Cost> {
        // Tags that seldom come back explain little.
        let mut cost = if self.tagged_lines < 2 * self.tags.len() { 14 } else { 4 } * self.tags.len() as Cost;
        for kinds in self.kinds.values() {
            cost += DOUBTFUL * Cost::from(kinds.has_leading_zeros && kinds.lengths.count_ones() > 1);
            if kinds.some_sample_has_both {
                cost += MIXED;
            } else if kinds.some_sample_has_only_numbers && kinds.some_sample_has_only_words {
                return None;
            }
        }
        Some(cost)
    }
}
