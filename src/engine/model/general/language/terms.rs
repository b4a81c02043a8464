//! From terms as written to expressions: names are looked up, and decimals scaled away.

use super::syntax::{Term, meant, nearest};
use crate::engine::model::general::error::{Result, refuse};
use crate::engine::model::general::expr::{Expr, Operator};
use crate::engine::model::general::schema::{AxisId, ROOT, Schema, VariableId};

/// No constant is larger, so whatever is has no bound.
pub const LARGEST_CONSTANT: i128 = 1 << 100;

#[derive(Clone)]
pub struct Quantity {
    pub expr: Expr,
    /// `expr` counts units of this decimal.
    pub decimals: u32,
    /// It has one value for each item of this axis.
    pub axis: AxisId,
}

impl Quantity {
    /// Counted in units of a finer decimal.
    pub fn scaled(&self, decimals: u32) -> Expr {
        self.expr.clone().times(Expr::Number(10_i128.saturating_pow(decimals - self.decimals)))
    }
}

pub fn variable(schema: &Schema, line: usize, name: &str) -> Result<VariableId> {
    let names = schema.variables.iter().map(|variable| variable.name.as_str());
    let found = meant(name, names.clone());
    if let Some(id) = names.clone().position(|known| Some(known) == found) {
        return Ok(id);
    }
    match nearest(name, names) {
        Some(meant) => refuse!(
            line,
            "`{name}` is not in the layout",
            "`{name}` ne figure pas dans la description de l'entrée",
            "did you mean `{meant}`?",
            "vouliez-vous dire `{meant}` ?"
        ),
        None => refuse!(
            line,
            "`{name}` is not in the layout, or comes too late",
            "`{name}` ne figure pas dans la description de l'entrée, ou y figure trop tard",
            "write it on the line where the input holds it. A product needs its `*`",
            "écrivez-le sur la ligne où l'entrée le contient. Un produit s'écrit avec `*`",
        ),
    }
}

/// The inner of two axes, one of which must enclose the other.
pub fn inner_axis(schema: &Schema, line: usize, one: AxisId, other: AxisId) -> Result<AxisId> {
    if !schema.encloses(one.min(other), one.max(other)) {
        refuse!(
            line,
            "this mixes the values of two lists or repeats that do not go together",
            "cette ligne mélange les valeurs de deux listes ou répétitions qui ne vont pas ensemble",
            "give each of them its own rule",
            "donnez à chacune sa propre règle",
        );
    }
    Ok(one.max(other))
}

/// An integer that has a single value within each item of `axis`.
pub fn count(schema: &Schema, line: usize, term: &Term, axis: AxisId) -> Result<Expr> {
    let quantity = quantity(schema, line, term)?;
    if quantity.decimals > 0 || !schema.encloses(quantity.axis, axis) {
        refuse!(
            line,
            "this count is not a single whole number",
            "ce nombre d'éléments n'est pas un simple entier",
            "count with an integer that is read before, and not inside another list or repeat",
            "comptez avec un entier lu plus haut, hors d'une autre liste ou répétition",
        );
    }
    Ok(quantity.expr)
}

pub fn constant(line: usize, term: &Term) -> Result<i64> {
    match count(&Schema::default(), line, term, ROOT)?.as_number().map(i64::try_from) {
        Some(Ok(number)) => Ok(number),
        _ => too_large(line),
    }
}

pub fn tolerance(schema: &Schema, line: usize, term: &Term) -> Result<f64> {
    let Quantity { expr, decimals, .. } = quantity(schema, line, term)?;
    match expr.as_number().map(|digits| digits as f64 / 10_f64.powi(decimals as i32)) {
        Some(tolerance) if 0.0 < tolerance && tolerance < 1.0 => Ok(tolerance),
        _ => refuse!(
            line,
            "a tolerance lies between 0 and 1",
            "une tolérance est comprise entre 0 et 1",
            "write `tolerance: 1e-6`",
            "écrivez `tolerance: 1e-6`"
        ),
    }
}

pub fn too_large<T>(line: usize) -> Result<T> {
    refuse!(
        line,
        "this number does not fit in 64 bits",
        "ce nombre ne tient pas sur 64 bits",
        "keep below 9*10^18, decimals included, or describe it as a word, as in `s: digits`",
        "restez sous 9*10^18, décimales comprises, ou décrivez-le comme un mot : `s: digits`",
    )
}

pub fn quantity(schema: &Schema, line: usize, term: &Term) -> Result<Quantity> {
    let found = match term {
        &Term::Number(digits, decimals) => Quantity { expr: Expr::Number(digits), decimals, axis: ROOT },
        Term::Name(name, subscripts) => named(schema, line, name, subscripts)?,
        Term::Binary(operator, left, right) => {
            binary(schema, line, *operator, quantity(schema, line, left)?, quantity(schema, line, right)?)?
        }
        Term::Bars(inner) => match length(schema, line, inner)? {
            Some(length) => length,
            None => quantity(schema, line, inner)
                .map(|inner| Quantity { expr: Expr::Abs(inner.expr.into()), ..inner })?,
        },
        Term::Sum(inner) => sum(schema, line, quantity(schema, line, inner)?)?,
        Term::Tuple(_) => refuse!(
            line,
            "a pair can only be compared with another, by `!=`",
            "un couple ne peut être comparé qu'à un autre couple, avec `!=`",
            "write `(a, b) != (c, d)`, or remove the parentheses",
            "écrivez `(a, b) != (c, d)`, ou retirez les parenthèses",
        ),
    };
    let is_too_large =
        found.expr.as_number().is_some_and(|number| number.saturating_abs() > LARGEST_CONSTANT);
    if is_too_large || found.decimals > 24 { too_large(line) } else { Ok(found) }
}

fn named(schema: &Schema, line: usize, name: &str, subscripts: &[Term]) -> Result<Quantity> {
    let id = variable(schema, line, name)?;
    let is_dummy = |term: &Term| matches!(term, Term::Name(index, _) if variable(schema, line, index).is_err() || index == "i");
    if !subscripts.iter().all(is_dummy) {
        refuse!(
            line,
            "a bound holds for every value of `{name}`, not for one of them",
            "une borne vaut pour toutes les valeurs de `{name}`, pas pour une seule",
            "write `{name}` alone. For an order, write `{name}: sorted`",
            "écrivez `{name}` seul. Pour un ordre, écrivez `{name}: sorted`",
        );
    }
    let variable = &schema.variables[id];
    if !variable.is_a_number() {
        refuse!(
            line,
            "`{name}` is not a number",
            "`{name}` n'est pas un nombre",
            "for the length of a word, write `|{name}|`",
            "pour la longueur d'un mot, écrivez `|{name}|`",
        );
    }
    Ok(Quantity { expr: Expr::Variable(id), decimals: variable.decimals(), axis: variable.axis })
}

/// `None` if `term` is no word.
fn length(schema: &Schema, line: usize, term: &Term) -> Result<Option<Quantity>> {
    let Term::Name(name, _) = term else { return Ok(None) };
    let word = &schema.variables[variable(schema, line, name)?];
    let letters = &schema.axes[word.axis];
    Ok(word.alphabet().map(|_| Quantity { expr: letters.count.clone(), decimals: 0, axis: letters.parent }))
}

fn sum(schema: &Schema, line: usize, term: Quantity) -> Result<Quantity> {
    if term.axis == ROOT {
        refuse!(
            line,
            "there is nothing to add up",
            "il n'y a rien à additionner",
            "`sum` takes a list, or a value inside a repeat",
            "`sum` s'applique à une liste, ou à une valeur dans une répétition",
        );
    }
    let is_grid = term
        .expr
        .variables(schema)
        .iter()
        .any(|&id| schema.variables[id].is_grid && schema.variables[id].axis == term.axis);
    let once =
        Quantity { expr: Expr::Sum(term.axis, term.expr.into()), axis: schema.parent(term.axis), ..term };
    if is_grid { sum(schema, line, once) } else { Ok(once) }
}

fn binary(
    schema: &Schema,
    line: usize,
    operator: Operator,
    left: Quantity,
    right: Quantity,
) -> Result<Quantity> {
    let axis = inner_axis(schema, line, left.axis, right.axis)?;
    let whole = |quantity: &Quantity| quantity.expr.as_number().filter(|_| quantity.decimals == 0);
    let (expr, decimals) = match (operator, whole(&left), whole(&right)) {
        (Operator::Multiply, ..) => (left.expr.times(right.expr), left.decimals + right.decimals),
        (Operator::Divide, _, Some(1..)) => (Expr::binary(operator, left.expr, right.expr), left.decimals),
        (Operator::Divide, ..) => refuse!(
            line,
            "the divisor must be a positive whole constant",
            "on ne peut diviser que par une constante entière positive",
            "multiply the other side instead",
            "multipliez plutôt l'autre côté",
        ),
        (Operator::Power, Some(10), Some(exponent @ -18..0)) => (Expr::Number(1), -exponent as u32),
        // `2.10^5` is how some write 2 × 10⁵, so a constant with decimals is no base.
        (Operator::Power, base, Some(exponent @ 0..=200))
            if base.is_some() || left.expr.as_number().is_none() =>
        {
            (Expr::binary(operator, left.expr, right.expr), left.decimals * exponent as u32)
        }
        (Operator::Power, Some(1..), _)
            if right.decimals == 0 && whole(&right).is_none_or(|exponent| exponent > 0) =>
        {
            (Expr::binary(operator, left.expr, right.expr), 0)
        }
        (Operator::Power, ..) => refuse!(
            line,
            "this power is not supported",
            "cette puissance n'est pas acceptée",
            "write powers such as `2*10^5`, `n^2` or `2^k`",
            "écrivez des puissances comme `2*10^5`, `n^2` ou `2^k`",
        ),
        _ => {
            let decimals = left.decimals.max(right.decimals);
            (Expr::binary(operator, left.scaled(decimals), right.scaled(decimals)), decimals)
        }
    };
    Ok(Quantity { expr, decimals, axis })
}
