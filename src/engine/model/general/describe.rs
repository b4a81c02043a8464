//! A format as JSON, from which a judge's input validator works without dedale.

use serde_json::{Value, json};

use super::GeneralModel;
use super::expr::{Expr, Operator};
use super::schema::{Block, Domain, End, Guard, Item, Rule, Schema, Test, Variable};

impl GeneralModel {
    pub fn described(&self) -> Value {
        let schema = &*self.schema;
        let axes = schema.axes.iter().enumerate().map(|(id, axis)| {
        let guard = axis.guard.map(|guard| {
            json!({ "tag": guard.tag, "lines": (0..64).filter(|&line| guard.admits(line)).collect::<Value>() })
        });
        json!({ "parent": axis.parent, "count": expr(&axis.count), "unwritten": schema.unwritten_count(id), "guard": guard })
    });
        json!({
            "axes": axes.collect::<Value>(),
            "variables": schema.variables.iter().map(variable).collect::<Value>(),
            "layout": blocks(schema, &schema.layout),
            "rules": schema.stated_rules().filter_map(|own| rule(schema, own)).collect::<Value>(),
        })
    }
}

fn expr(expression: &Expr) -> Value {
    match expression {
        // JSON's numbers are too short for some.
        Expr::Number(number) => json!(["number", number.to_string()]),
        Expr::Variable(id) => json!(["variable", id]),
        Expr::Abs(inner) => json!(["abs", expr(inner)]),
        Expr::Sum(axis, term) => json!(["sum", axis, expr(term)]),
        Expr::Binary(operator, left, right) => {
            let sign = match operator {
                Operator::Add => "+",
                Operator::Subtract => "-",
                Operator::Multiply => "*",
                Operator::Divide => "/",
                Operator::Power => "^",
                Operator::Min => "min",
                Operator::Max => "max",
            };
            json!([sign, expr(left), expr(right)])
        }
    }
}

fn variable(Variable { name, axis, domain, .. }: &Variable) -> Value {
    match domain {
        Domain::Integer | Domain::Parity(_) | Domain::Among(_) => json!({ "name": name, "axis": axis }),
        Domain::Real { decimals, is_padded } => {
            json!({ "name": name, "axis": axis, "decimals": decimals, "padded": is_padded })
        }
        Domain::Character { alphabet, .. } => {
            json!({ "name": name, "axis": axis, "choices": alphabet.iter().copied().map(char::from).collect::<Vec<_>>() })
        }
        Domain::Word(words) => json!({ "name": name, "axis": axis, "choices": words }),
    }
}

fn blocks(schema: &Schema, layout: &[Block]) -> Value {
    let line = |items: &Vec<Item>| items.iter().map(item).collect::<Value>();
    let block = |block: &Block| match block {
        Block::Line(items) => json!({ "line": line(items) }),
        Block::Repeat { axis, end, body } => json!({
            "repeat": axis,
            "until": match end {
                End::EmptyLine => Some(""),
                End::Input => None,
                End::Sentinel(last) => Some(&**last),
            },
            "sentinel": matches!(end, End::Sentinel(_)),
            "turns": schema.turns_of(*axis).collect::<Value>(),
            "body": blocks(schema, body),
        }),
        Block::Choice { tag, lines } => {
            let is_guarded = |guard: Option<Guard>| guard.is_some_and(|guard| guard.tag == *tag);
            json!({
                "tag": tag,
                "lines": lines.iter().map(line).collect::<Value>(),
                "variables": schema.ids().filter(|&id| is_guarded(schema.variables[id].guard)).collect::<Value>(),
                "axes": (0..schema.axes.len()).filter(|&id| is_guarded(schema.axes[id].guard)).collect::<Value>(),
            })
        }
    };
    layout.iter().map(block).collect()
}

fn item(part: &Item) -> Value {
    match part {
        Item::Literal(word) => json!({ "literal": word }),
        Item::Value(id) => json!({ "value": id }),
        Item::List(axis, inner) => json!({ "list": axis, "of": item(inner) }),
        Item::Word(id) => json!({ "word": id }),
    }
}

/// `None` for one that reading already enforces.
fn rule(schema: &Schema, rule: &Rule) -> Option<Value> {
    let exprs = |place: &[Expr]| place.iter().map(expr).collect::<Value>();
    let mut test = match &rule.test {
        Test::AtMost(left, right) => json!({ "test": "at_most", "left": expr(left), "right": expr(right) }),
        Test::Differ(pairs) => {
            let pairs = pairs.iter().map(|(left, right)| json!([expr(left), expr(right)]));
            json!({ "test": "differ", "pairs": pairs.collect::<Value>() })
        }
        Test::InDomain(id) => match &schema.variables[*id].domain {
            Domain::Parity(remainder) => json!({ "test": "parity", "variable": id, "remainder": remainder }),
            Domain::Among(numbers) => json!({ "test": "among", "variable": id, "numbers": numbers }),
            _ => return None,
        },
        Test::Distinct { keys, items } => json!({ "test": "distinct", "keys": keys, "items": items }),
        Test::Sorted { variable, is_descending, is_strict } => {
            json!({ "test": "in_order", "variable": variable, "descending": is_descending, "strict": is_strict })
        }
        Test::Tally { variable, characters, least, most } => json!({
            "test": "tally", "variable": variable, "characters": characters, "least": expr(least), "most": most.as_ref().map(expr),
        }),
        Test::Border { variable, character } => {
            let doors = schema.rules.iter().filter_map(|other| match &other.test {
                Test::Fixed { variable: own, place, .. } if own == variable => Some(exprs(place)),
                _ => None,
            });
            json!({ "test": "border", "variable": variable, "character": character, "doors": doors.collect::<Value>() })
        }
        Test::Fixed { variable, place, characters } => {
            json!({ "test": "fixed", "variable": variable, "place": exprs(place), "characters": characters })
        }
        Test::Balanced(id) => json!({ "test": "balanced", "variable": id }),
        Test::Cell(cell) => json!({
            "test": "cell", "row": cell.row, "column": cell.column, "grid": cell.grid,
            "owner": schema.owner(cell.grid), "first": cell.first, "on": cell.on,
        }),
        Test::Graph(graph) => json!({
            "test": "graph", "ends": graph.ends, "vertices": expr(&graph.vertices), "directed": graph.is_directed,
            "simple": graph.is_simple, "connected": graph.is_connected, "acyclic": graph.is_acyclic,
        }),
        Test::Parents { variable, first, are_earlier } => {
            json!({ "test": "parents", "variable": variable, "first": first, "earlier": are_earlier })
        }
    };
    (test["axis"], test["text"]) = (rule.axis.into(), schema.line(rule.line).into());
    Some(test)
}
