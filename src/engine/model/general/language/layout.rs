//! From the lines of the layout to axes, variables and blocks.

use super::comparisons::at_most;
use super::domains::{Declaration, Declarations, word_list};
use super::syntax::{Header, Node, Part, Term, nearest};
use super::terms;
use crate::engine::model::general::error::{Result, refuse};
use crate::engine::model::general::expr::{Expr, Interval};
use crate::engine::model::general::schema::{
    Axis, AxisId, Block, Domain, End, Guard, Item, Purpose, ROOT, Rule, Schema, TAG, Test, UNNAMED, Variable,
    VariableId,
};

const MOST_NAMES: usize = 200;
const MOST_CHOICES: usize = 64;
/// For `repeat until`, whose count has no name to give bounds to.
const UNNAMED_COUNT: Interval = Interval { low: 1, high: 100 };
/// Far beyond any constant.
const UNBOUNDED: Interval = Interval { low: -(1 << 120), high: 1 << 120 };

pub fn build(text: &str, nodes: &[Node], declarations: &Declarations) -> Result<Schema> {
    let root = Axis { parent: ROOT, count: Expr::Number(1), guard: None, line: 1, known_after: 0 };
    let schema = Schema { text: text.into(), axes: vec![root], ..Schema::default() };
    let mut builder = Builder { schema, declarations, line: 1, guard: None };
    builder.schema.layout = builder.blocks(nodes, ROOT)?;
    Ok(builder.schema)
}

struct Builder<'a> {
    schema: Schema,
    declarations: &'a Declarations<'a>,
    line: usize,
    /// The line of a `one of:` that is being read, and the axis that it stands in.
    guard: Option<(Guard, AxisId)>,
}

impl Builder<'_> {
    fn blocks(&mut self, nodes: &[Node], axis: AxisId) -> Result<Vec<Block>> {
        nodes.iter().map(|node| self.block(node, axis)).collect()
    }

    fn block(&mut self, node: &Node, axis: AxisId) -> Result<Block> {
        let (Node::Line(line, _) | Node::Repeat { line, .. } | Node::Choice(line, _)) = *node;
        self.line = line;
        match node {
            Node::Line(_, parts) => match &parts[..] {
                [Part::Name(name, sizes)] if sizes.len() == 2 => self.grid(name, &sizes[0], &sizes[1], axis),
                _ => self.items(parts, axis).map(Block::Line),
            },
            Node::Repeat { header, body, .. } => self.repeat(header, body, axis),
            Node::Choice(_, lines) => self.choice(lines, axis),
        }
    }

    fn repeat(
        &mut self,
        Header { count, turn, until }: &Header,
        body: &[Node],
        parent: AxisId,
    ) -> Result<Block> {
        let (line, known) = (self.line, self.schema.variables.len());
        let count = match count {
            Some(term) => self.count(term, parent)?,
            None => {
                let id = self.unwritten(UNNAMED, parent)?;
                self.schema.variables[id].range = UNNAMED_COUNT;
                Expr::Variable(id)
            }
        };
        if until.is_some() && self.schema.variables.len() == known {
            refuse!(
                line,
                "this repeat has both a count and an end",
                "cette répétition a à la fois un nombre de tours et une fin",
                "remove `until`, or count with a new name, which the input does not hold",
                "retirez `until`, ou comptez avec un nouveau nom, absent de l'entrée",
            );
        }
        let axis = self.axis(parent, count.clone());
        if let Some(name) = turn {
            let id = self.declare(name, axis, Domain::Integer)?;
            (self.schema.variables[id].is_written, self.schema.variables[id].purpose) =
                (false, Purpose::Turn);
            at_most(&mut self.schema, line, axis, Expr::Number(1), Expr::Variable(id));
            at_most(&mut self.schema, line, axis, Expr::Variable(id), count);
        }
        let body = self.blocks(body, axis)?;
        if let (Some(End::Sentinel(last)), Some(Block::Line(items))) = (until, body.first()) {
            self.keep_apart(line, axis, items, last);
        }
        Ok(Block::Repeat { axis, end: until.clone().unwrap_or(End::EmptyLine), body })
    }

    /// Steers a first line of single numbers away from the line that ends the repeat. With any other first line,
    /// an input in which they meet is thrown away.
    fn keep_apart(&mut self, line: usize, axis: AxisId, items: &[Item], last: &str) {
        let pairs = items.iter().zip(last.split(' ')).map(|(item, word)| match *item {
            Item::Value(id) if self.schema.variables[id].is_a_number() => {
                let number = word.parse::<i64>().ok()?;
                Some((
                    Expr::Variable(id),
                    Expr::Number(i128::from(number) * self.schema.variables[id].unit()),
                ))
            }
            _ => None,
        });
        if let Some(pairs) =
            pairs.collect::<Option<Vec<_>>>().filter(|_| items.len() == last.split(' ').count())
        {
            self.schema.rules.push(Rule { line, axis, test: Test::Differ(pairs), is_implied: false });
        }
    }

    fn choice(&mut self, nodes: &[Node], axis: AxisId) -> Result<Block> {
        let mut lines = Vec::new();
        for node in nodes {
            let (Node::Line(line, _) | Node::Repeat { line, .. } | Node::Choice(line, _)) = *node;
            match node {
                Node::Line(_, parts)
                    if lines.len() < MOST_CHOICES && matches!(parts[..], [Part::Literal(_), ..]) =>
                {
                    lines.push((line, parts));
                }
                _ => refuse!(
                    line,
                    "under `one of:`, each line starts with its own number or word, and there are at most {MOST_CHOICES}",
                    "sous `one of:`, chaque ligne commence par son propre nombre ou mot, et il y en a au plus {MOST_CHOICES}",
                    "write lines such as `1 i x` or `\"ask\" l r`",
                    "écrivez des lignes comme `1 i x` ou `\"ask\" l r`",
                ),
            }
        }
        let first_word = |(_, parts): &(usize, &Vec<Part>)| match &parts[0] {
            Part::Literal(word) | Part::Name(word, _) => word.clone(),
        };
        let words = word_list(self.line, &lines.iter().map(first_word).collect::<Vec<_>>())?;
        let tag = self.push_variable(TAG, axis, Domain::Word(words))?;
        let mut built = Vec::new();
        for (index, (line, parts)) in lines.into_iter().enumerate() {
            (self.line, self.guard) = (line, Some((Guard { tag, lines: 1 << index }, axis)));
            built.push(self.items(&parts[1..], axis)?);
        }
        self.guard = None;
        Ok(Block::Choice { tag, lines: built })
    }

    fn grid(&mut self, name: &str, height: &Term, width: &Term, parent: AxisId) -> Result<Block> {
        let (height, width) = (self.count(height, parent)?, self.count(width, parent)?);
        let rows = self.axis(parent, height);
        let row = self.list(name, Some(width), rows)?;
        let is_words = self.declarations[name].is_words;
        if let Some(cells) = self.schema.variables.last_mut() {
            cells.is_grid = !is_words;
        }
        Ok(Block::Repeat { axis: rows, end: End::EmptyLine, body: vec![Block::Line(vec![row])] })
    }

    fn items(&mut self, parts: &[Part], axis: AxisId) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let (name, sizes) = match part {
                Part::Literal(word) => {
                    items.push(Item::Literal(word.clone()));
                    continue;
                }
                Part::Name(name, sizes) => (name, sizes),
            };
            if sizes.len() > 1 {
                refuse!(
                    self.line,
                    "a grid has two sizes, and stands alone on its line",
                    "une grille a deux dimensions, et elle est seule sur sa ligne",
                    "write `{name}[n][m]` on a line of its own, under a `repeat` if there are several",
                    "écrivez `{name}[n][m]` seul sur une ligne, sous un `repeat` s'il y en a plusieurs",
                );
            }
            let known = self.schema.variables.len();
            let count = sizes.first().map(|size| self.count(size, axis)).transpose()?;
            let is_open = self.schema.variables.len() > known;
            let item = self.list(name, count, axis)?;
            let holds_spaces = matches!(&self.declarations[&**name].domain, Domain::Character { alphabet, .. } if alphabet.contains(&b' '));
            if index + 1 < parts.len() && (holds_spaces || is_open && matches!(item, Item::List(..))) {
                refuse!(
                    self.line,
                    "nothing tells where `{name}` ends",
                    "rien n'indique où `{name}` se termine",
                    "put it last on its line, or read its length before it",
                    "mettez-le en fin de ligne, ou lisez sa longueur avant",
                );
            }
            items.push(item);
        }
        Ok(items)
    }

    /// A name with at most one size.
    fn list(&mut self, name: &str, count: Option<Expr>, parent: AxisId) -> Result<Item> {
        let Declaration { domain, is_spaced, is_words } = self.declarations[name].clone();
        let is_text = matches!(domain, Domain::Character { .. });
        let holds_spaces = matches!(&domain, Domain::Character { alphabet, .. } if alphabet.contains(&b' '));
        if (is_spaced || is_words) && (!is_text || holds_spaces || count.is_none() || is_spaced && is_words) {
            refuse!(
                self.line,
                "`{name}` cannot be `spaced` or `words`",
                "`{name}` ne peut pas être `spaced` ou `words`",
                "each needs a count, as in `{name}[n]`, and an alphabet without a space, as in `{name}: words, lowercase`",
                "il faut une taille, comme `{name}[n]`, et un alphabet sans espace, comme `{name}: words, lowercase`",
            );
        }
        let axis = count.map(|count| self.axis(parent, count));
        let item = if is_text && (is_words || axis.is_none()) {
            let words = axis.unwrap_or(parent);
            let length = self.unwritten(&format!("|{name}|"), words)?;
            let letters = self.axis(words, Expr::Variable(length));
            Item::Word(self.declare(name, letters, domain)?)
        } else if is_text && !is_spaced {
            return Ok(Item::Word(self.declare(name, axis.unwrap_or(parent), domain)?));
        } else {
            Item::Value(self.declare(name, axis.unwrap_or(parent), domain)?)
        };
        Ok(match axis {
            Some(axis) => Item::List(axis, item.into()),
            None => item,
        })
    }

    /// A name that the layout holds nowhere is a count to be found from the input.
    fn count(&mut self, term: &Term, axis: AxisId) -> Result<Expr> {
        if let Term::Name(name, subscripts) = term
            && subscripts.is_empty()
            && !self.declarations.contains_key(&**name)
            && terms::variable(&self.schema, self.line, name).is_err()
            && !nearest(name, self.schema.variables.iter().map(|known| &*known.name))
                .is_some_and(|known| known.eq_ignore_ascii_case(name))
        {
            return self.unwritten(name, axis).map(Expr::Variable);
        }
        let count = terms::count(&self.schema, self.line, term, axis)?;
        let here = self.guard.map(|(guard, _)| guard);
        let is_absent =
            |guard: Guard| here.is_none_or(|here| here.tag != guard.tag || here.lines & guard.lines == 0);
        if count
            .variables(&self.schema)
            .iter()
            .any(|&id| self.schema.variables[id].guard.is_some_and(is_absent))
        {
            refuse!(
                self.line,
                "this count is not always in the input",
                "ce nombre d'éléments n'est pas toujours dans l'entrée",
                "read it on this line, or before `one of:`",
                "lisez-le sur cette ligne, ou avant `one of:`",
            );
        }
        Ok(count)
    }

    fn guard_in(&self, axis: AxisId) -> Option<Guard> {
        self.guard.filter(|&(_, within)| within == axis).map(|(guard, _)| guard)
    }

    /// The same count in the same place gives the same axis.
    fn axis(&mut self, parent: AxisId, count: Expr) -> AxisId {
        let guard = self.guard_in(parent);
        let needed = count.variables(&self.schema).into_iter().chain(guard.map(|guard| guard.tag));
        let known_after = needed.map(|id| id + 1).fold(self.schema.axes[parent].known_after, usize::max);
        let is_same = |axis: &Axis| axis.parent == parent && axis.count == count && axis.guard == guard;
        (1..self.schema.axes.len()).find(|&axis| is_same(&self.schema.axes[axis])).unwrap_or_else(|| {
            self.schema.axes.push(Axis { parent, count: count.clone(), guard, line: self.line, known_after });
            self.schema.axes.len() - 1
        })
    }

    fn unwritten(&mut self, name: &str, axis: AxisId) -> Result<VariableId> {
        let id = self.push_variable(name, axis, Domain::Integer)?;
        self.schema.variables[id].is_written = false;
        Ok(id)
    }

    /// The lines of one `one of:` may share the name of a single value.
    fn declare(&mut self, name: &str, axis: AxisId, domain: Domain) -> Result<VariableId> {
        let here = self.guard_in(axis);
        let Some(id) = self.schema.variables.iter().position(|known| known.name == name) else {
            return self.push_variable(name, axis, domain);
        };
        let earlier = &mut self.schema.variables[id];
        match (&mut earlier.guard, here) {
            (Some(guard), Some(here)) if guard.tag == here.tag && guard.lines & here.lines == 0 => {
                guard.lines |= here.lines
            }
            _ => {
                let first = earlier.line;
                refuse!(
                    self.line,
                    "`{name}` already names something on line {first}",
                    "`{name}` désigne déjà quelque chose à la ligne {first}",
                    "choose another name",
                    "choisissez un autre nom",
                )
            }
        }
        Ok(id)
    }

    fn push_variable(&mut self, name: &str, axis: AxisId, domain: Domain) -> Result<VariableId> {
        if self.schema.variables.len() == MOST_NAMES {
            refuse!(
                self.line,
                "this format has over {MOST_NAMES} names",
                "ce format a plus de {MOST_NAMES} noms",
                "use lists, as in `a[n]`",
                "utilisez des listes, comme `a[n]`",
            );
        }
        let indices = |count: usize| Interval { low: 0, high: count as i128 - 1 };
        let range = match &domain {
            Domain::Character { alphabet, .. } => indices(alphabet.len()),
            Domain::Word(words) => indices(words.len()),
            Domain::Among(numbers) => {
                Interval { low: numbers[0].into(), high: numbers[numbers.len() - 1].into() }
            }
            _ => UNBOUNDED,
        };
        self.schema.variables.push(Variable {
            name: name.into(),
            line: self.line,
            axis,
            guard: self.guard_in(axis),
            domain,
            is_written: true,
            is_grid: false,
            is_permutation: false,
            range,
            purpose: Purpose::Value,
            lower_bounds: Vec::new(),
            upper_bounds: Vec::new(),
            comparisons: Vec::new(),
            budgets: Vec::new(),
        });
        Ok(self.schema.variables.len() - 1)
    }
}
