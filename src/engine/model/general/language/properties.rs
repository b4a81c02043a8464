//! From properties such as `distinct` or `tree on n` to rules, with the bounds that they bring.

use super::comparisons::at_most;
use super::syntax::{Property, Term, characters};
use super::terms;
use crate::engine::model::general::error::{Result, refuse};
use crate::engine::model::general::expr::{Expr, Operator};
use crate::engine::model::general::schema::{
    AxisId, Cell, Domain, Graph, ROOT, Rule, Schema, Test, VariableId,
};

pub fn add(schema: &mut Schema, line: usize, names: &[String], list: &[Property]) -> Result<()> {
    let ids = names.iter().map(|name| terms::variable(schema, line, name)).collect::<Result<Vec<_>>>()?;
    let mut subject = Subject { schema, line, ids: &ids, list };
    list.iter().try_for_each(|property| subject.add(property))
}

/// `grid[2][1] = "."`
pub fn fix(schema: &mut Schema, line: usize, name: &str, place: &[Term], written: &str) -> Result<()> {
    let variable = terms::variable(schema, line, name)?;
    if place.len() != 1 + usize::from(schema.variables[variable].is_grid) {
        refuse!(
            line,
            "this does not name one character of `{name}`",
            "cette ligne ne désigne pas un caractère de `{name}`",
            "write `grid[2][1] = \".\"` for a cell, `s[1] = \"a\"` for a letter, or `{name}: \"{written}\"` for an alphabet",
            "écrivez `grid[2][1] = \".\"` pour une case, `s[1] = \"a\"` pour une lettre, ou `{name}: \"{written}\"` pour un alphabet",
        );
    }
    let axis = schema.owner(variable);
    let place = place.iter().map(|term| terms::count(schema, line, term, axis)).collect::<Result<_>>()?;
    let test = Test::Fixed { variable, place, characters: indices(schema, line, variable, written)? };
    schema.rules.push(Rule { line, axis, test, is_implied: false });
    Ok(())
}

/// Where characters are in a variable's alphabet.
fn indices(schema: &Schema, line: usize, id: VariableId, written: &str) -> Result<Vec<i64>> {
    let (name, alphabet) = (&schema.variables[id].name, schema.variables[id].alphabet().unwrap_or_default());
    let index = |character| alphabet.iter().position(|&known| known == character).map(|index| index as i64);
    match characters(written).into_iter().map(index).collect::<Option<Vec<_>>>() {
        Some(indices) if !indices.is_empty() => Ok(indices),
        _ => refuse!(
            line,
            "\"{written}\" is not in the alphabet of `{name}`",
            "\"{written}\" n'est pas dans l'alphabet de `{name}`",
            "add it, as in `{name}: \"{written}\"`",
            "ajoutez-le, avec `{name}: \"{written}\"`",
        ),
    }
}

/// The names before one colon, and all that is said of them.
struct Subject<'a> {
    schema: &'a mut Schema,
    line: usize,
    ids: &'a [VariableId],
    list: &'a [Property],
}

impl Subject<'_> {
    fn add(&mut self, property: &Property) -> Result<()> {
        use Property::{CellOf, Parents, Permutation, Tree};
        let any = |is_wanted: fn(&Property) -> bool| self.list.iter().any(is_wanted);
        match property {
            Property::Distinct => self.distinct(),
            Tree(vertices) => self.graph(vertices, true),
            Property::Graph(vertices) => self.graph(vertices, false),
            CellOf(grid) => self.cell(grid),
            Property::Simple
            | Property::Connected
            | Property::Acyclic
            | Property::Directed
            | Property::Undirected => self
                .needs(any(|other| matches!(other, Tree(_) | Property::Graph(_))), "u v: graph on n, simple"),
            Property::On(_) => {
                self.needs(any(|other| matches!(other, CellOf(_))), "r c: cell of grid, on \".\"")
            }
            Property::Earlier => self.needs(any(|other| *other == Parents), "p: parents, earlier"),
            Property::From(_) => self.needs(
                any(|other| {
                    matches!(other, Tree(_) | Property::Graph(_) | CellOf(_) | Parents | Permutation)
                }),
                "p: permutation, from 0",
            ),
            _ => self.ids.iter().try_for_each(|&id| self.add_to(id, property)),
        }
    }

    /// A property of one name at a time.
    fn add_to(&mut self, variable: VariableId, property: &Property) -> Result<()> {
        let (axis, owner) = (self.schema.variables[variable].axis, self.schema.owner(variable));
        let (parent, count) = (self.schema.parent(axis), self.schema.axes[axis].count.clone());
        match *property {
            Property::Parity(_) | Property::Numbers(_) => self.push(axis, Test::InDomain(variable)),
            Property::Sorted { is_descending, is_strict } => {
                self.needs(axis != ROOT, "a: sorted")?;
                self.push(parent, Test::Sorted { variable, is_descending, is_strict });
            }
            Property::Permutation => {
                self.needs(axis != ROOT && self.are_plain(&[variable]), "p: permutation")?;
                self.number_within(variable, count);
                self.schema.variables[variable].is_permutation = true;
                self.push(parent, Test::Distinct { keys: vec![variable], items: axis });
            }
            Property::Parents => {
                self.needs(axis != ROOT && self.are_plain(&[variable]), "p: parents")?;
                self.number_within(variable, count.plus(1));
                let are_earlier = self.list.contains(&Property::Earlier);
                self.push(parent, Test::Parents { variable, first: self.first(), are_earlier });
            }
            Property::Tally { ref characters, ref least, ref most } => {
                let amount = |term| terms::count(self.schema, self.line, term, owner);
                let (least, most) = (amount(least)?, most.as_ref().map(amount).transpose()?);
                let characters = indices(self.schema, self.line, variable, characters)?;
                self.push(owner, Test::Tally { variable, characters, least, most });
            }
            Property::Balanced => {
                let has_two =
                    self.schema.variables[variable].alphabet().is_some_and(|alphabet| alphabet.len() == 2);
                self.needs(has_two && !self.schema.variables[variable].is_grid, "s: \"()\", balanced")?;
                if let Some(length) =
                    count.as_variable().filter(|&id| self.schema.variables[id].domain == Domain::Integer)
                {
                    self.schema.variables[length].domain = Domain::Parity(0);
                }
                self.push(parent, Test::Balanced(variable));
            }
            Property::Border(ref written) => {
                self.needs(
                    self.schema.variables[variable].is_grid && written.len() == 1,
                    "grid: border \"#\"",
                )?;
                let character = indices(self.schema, self.line, variable, written)?[0];
                self.push(owner, Test::Border { variable, character });
            }
            // These only shape the domain or the layout.
            _ => {}
        }
        Ok(())
    }

    fn distinct(&mut self) -> Result<()> {
        let schema = &*self.schema;
        let items_of = |&id: &VariableId| {
            let variable = &schema.variables[id];
            let (letters, outer) = (&schema.axes[variable.axis], schema.parent(variable.axis));
            // A word that follows its own length is a list of letters. Any other is one item of its repeat.
            let is_own = |length: VariableId| {
                schema.variables[length].axis == outer && schema.variables[length].is_written
            };
            let is_a_word = variable.alphabet().is_some() && !variable.is_grid && outer != ROOT;
            if is_a_word && !letters.count.variables(schema).into_iter().any(is_own) {
                outer
            } else {
                variable.axis
            }
        };
        let items = items_of(&self.ids[0]);
        if items == ROOT || self.ids.iter().any(|id| items_of(id) != items) {
            refuse!(
                self.line,
                "`distinct` applies to the values of one list or repeat",
                "`distinct` s'applique aux valeurs d'une même liste ou répétition",
                "for two single values, write `a != b`",
                "pour deux valeurs isolées, écrivez `a != b`",
            );
        }
        let within = if schema.variables[self.ids[0]].is_grid {
            schema.owner(self.ids[0])
        } else {
            schema.parent(items)
        };
        self.push(within, Test::Distinct { keys: self.ids.to_vec(), items });
        Ok(())
    }

    fn graph(&mut self, vertices: &Term, is_tree: bool) -> Result<()> {
        let example = if is_tree { "u v: tree on n" } else { "u v: graph on n" };
        let (ends, axis) = self.pair(example)?;
        let is_new = |id| !self.schema.graphs().any(|graph| graph.ends.contains(id));
        self.needs(axis != ROOT && self.are_plain(&ends) && ends.iter().all(is_new), example)?;
        let (owner, edges) = (self.schema.parent(axis), self.schema.axes[axis].count.clone());
        let vertices = terms::count(self.schema, self.line, vertices, owner)?;
        self.needs(vertices.variables(self.schema).iter().all(|&id| id < ends[0].min(ends[1])), example)?;
        let has = |property| is_tree || self.list.contains(&property);
        let (is_simple, is_connected, is_acyclic) =
            (has(Property::Simple), has(Property::Connected), has(Property::Acyclic));
        let is_directed = self.list.contains(&Property::Directed);

        ends.into_iter().for_each(|id| self.number_within(id, vertices.clone()));
        let fewer = vertices.clone().plus(-1);
        let ordered_pairs = vertices.clone().times(fewer.clone());
        let most = match () {
            () if is_tree || is_acyclic && !is_directed => {
                Some(Expr::binary(Operator::Max, fewer.clone(), Expr::Number(0)))
            }
            () if is_simple && is_directed && !is_acyclic => Some(ordered_pairs),
            () => is_simple.then(|| Expr::binary(Operator::Divide, ordered_pairs, Expr::Number(2))),
        };
        if let Some(most) = most {
            at_most(self.schema, self.line, owner, edges.clone(), most);
        }
        if is_connected {
            at_most(self.schema, self.line, owner, fewer, edges);
        }
        let first = self.first();
        self.push(
            owner,
            Test::Graph(Graph { ends, vertices, first, is_directed, is_simple, is_connected, is_acyclic }),
        );
        Ok(())
    }

    fn cell(&mut self, grid: &str) -> Result<()> {
        let example = "r c: cell of grid";
        let ([row, column], axis) = self.pair(example)?;
        let grid = terms::variable(self.schema, self.line, grid)?;
        self.needs(
            self.schema.variables[grid].is_grid && self.schema.encloses(self.schema.owner(grid), axis),
            example,
        )?;
        let columns = self.schema.variables[grid].axis;
        self.number_within(row, self.schema.axes[self.schema.parent(columns)].count.clone());
        self.number_within(column, self.schema.axes[columns].count.clone());
        let written = self
            .list
            .iter()
            .find_map(|property| if let Property::On(on) = property { Some(on) } else { None });
        let on = written
            .map(|written| indices(self.schema, self.line, grid, written))
            .transpose()?
            .unwrap_or_default();
        self.push(axis, Test::Cell(Cell { row, column, grid, first: self.first(), on }));
        Ok(())
    }

    /// Two integers of one axis.
    fn pair(&self, example: &str) -> Result<([VariableId; 2], AxisId)> {
        let pair = [self.ids[0], self.ids[self.ids.len() - 1]];
        let [one, other] = pair.map(|id| &self.schema.variables[id]);
        let are_integers = one.domain == Domain::Integer && other.domain == Domain::Integer;
        self.needs(
            self.ids.len() == 2 && pair[0] != pair[1] && one.axis == other.axis && are_integers,
            example,
        )?;
        Ok((pair, one.axis))
    }

    /// Integers that are always present.
    fn are_plain(&self, ids: &[VariableId]) -> bool {
        ids.iter()
            .map(|&id| &self.schema.variables[id])
            .all(|it| it.domain == Domain::Integer && it.guard.is_none() && it.is_written)
    }

    fn first(&self) -> i64 {
        i64::from(!self.list.contains(&Property::From(0)))
    }

    /// Bounds a variable to the numbers of `count` things.
    fn number_within(&mut self, id: VariableId, count: Expr) {
        let (axis, first) = (self.schema.variables[id].axis, i128::from(self.first()));
        at_most(self.schema, self.line, axis, Expr::Number(first), Expr::Variable(id));
        at_most(self.schema, self.line, axis, Expr::Variable(id), count.plus(first - 1));
    }

    fn push(&mut self, axis: AxisId, test: Test) {
        self.schema.rules.push(Rule { line: self.line, axis, test, is_implied: false });
    }

    fn needs(&self, is_met: bool, example: &str) -> Result<()> {
        if !is_met {
            let names =
                self.ids.iter().map(|&id| &*self.schema.variables[id].name).collect::<Vec<_>>().join(" ");
            refuse!(
                self.line,
                "this property does not apply to `{names}`",
                "cette propriété ne s'applique pas à `{names}`",
                "it is used as in `{example}`, once the layout has such a list, repeat or grid",
                "elle s'utilise comme dans `{example}`, quand l'entrée a une telle liste, répétition ou grille",
            );
        }
        Ok(())
    }
}
