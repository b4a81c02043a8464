//! From a chain such as `1 <= l < r <= n` to rules that each compare two things.

use super::syntax::{Chain, Term};
use super::terms::{Quantity, inner_axis, quantity};
use crate::engine::model::general::error::{Result, refuse};
use crate::engine::model::general::expr::{Expr, Operator};
use crate::engine::model::general::schema::{AxisId, ROOT, Rule, Schema, Test};

const MOST_RULES: usize = 3000;

pub fn add(schema: &mut Schema, line: usize, chain: &Chain) -> Result<()> {
    for (index, &relation) in chain.relations.iter().enumerate() {
        for left in &chain.links[index] {
            for right in &chain.links[index + 1] {
                if relation == "!=" {
                    differ(schema, line, left, right)?;
                } else {
                    compare(
                        schema,
                        line,
                        &quantity(schema, line, left)?,
                        relation,
                        &quantity(schema, line, right)?,
                    )?;
                }
            }
        }
    }
    add_shortcuts(schema, line, chain)
}

/// Adds `1 <= r` and `l < n`, which still hold on a line of `one of:` that lacks the link between.
fn add_shortcuts(schema: &mut Schema, line: usize, chain: &Chain) -> Result<()> {
    let all = |allowed: [&str; 2]| chain.relations.iter().all(|relation| allowed.contains(relation));
    let Some([loose, strict]) = [["<=", "<"], [">=", ">"]].into_iter().find(|&allowed| all(allowed)) else {
        return Ok(());
    };
    let resolve = |link: &Vec<Term>| link.iter().map(|term| quantity(schema, line, term)).collect();
    let links = chain.links.iter().map(resolve).collect::<Result<Vec<Vec<_>>>>()?;
    for (from, to) in (0..links.len()).flat_map(|from| (from + 2..links.len()).map(move |to| (from, to))) {
        for (left, right) in
            links[from].iter().flat_map(|left| links[to].iter().map(move |right| (left, right)))
        {
            let Ok(axis) = inner_axis(schema, line, left.axis, right.axis) else { continue };
            // A list may be empty, and then `1 <= u < v <= n` says nothing of n, unless the chain goes on to bound it.
            let skips_a_list =
                links[from + 1..to].iter().flatten().any(|between| !schema.encloses(between.axis, axis));
            let is_strict = !skips_a_list && chain.relations[from..to].contains(&strict);
            if !skips_a_list || from > 0 || to + 1 < links.len() {
                compare(schema, line, left, if is_strict { strict } else { loose }, right)?;
            }
        }
    }
    Ok(())
}

fn compare(
    schema: &mut Schema,
    line: usize,
    left: &Quantity,
    relation: &str,
    right: &Quantity,
) -> Result<()> {
    let axis = inner_axis(schema, line, left.axis, right.axis)?;
    let decimals = left.decimals.max(right.decimals);
    let (left, right) = (left.scaled(decimals), right.scaled(decimals));
    let gap = i128::from(relation == "<" || relation == ">");
    if !relation.starts_with('>') {
        at_most(schema, line, axis, left.clone().plus(gap), right.clone());
    }
    if !relation.starts_with('<') {
        at_most(schema, line, axis, right.plus(gap), left);
    }
    if schema.rules.len() > MOST_RULES {
        refuse!(
            line,
            "this format has too many rules",
            "ce format a trop de règles",
            "use lists, as in `a[n]`",
            "utilisez des listes, comme `a[n]`"
        );
    }
    Ok(())
}

/// Splits absolute values and minimums, since the generator is quickest on a plain bound.
pub fn at_most(schema: &mut Schema, line: usize, axis: AxisId, left: Expr, right: Expr) {
    match (left.split_offset(), &right) {
        ((Expr::Abs(inner), gap), _) => {
            let limit = right.clone().plus(gap.saturating_neg());
            let lower = Test::AtMost(limit.clone().negated(), (**inner).clone());
            let both = [lower, Test::AtMost((**inner).clone(), limit)];
            schema.rules.extend(both.map(|test| Rule { line, axis, test, is_implied: false }));
        }
        (_, Expr::Binary(Operator::Min, one, other)) => {
            [one, other]
                .into_iter()
                .for_each(|limit| at_most(schema, line, axis, left.clone(), (**limit).clone()));
        }
        _ => schema.rules.push(Rule { line, axis, test: Test::AtMost(left, right), is_implied: false }),
    }
}

fn differ(schema: &mut Schema, line: usize, left: &Term, right: &Term) -> Result<()> {
    let pairs: Vec<_> = match (left, right) {
        (Term::Tuple(left), Term::Tuple(right)) if left.len() == right.len() => {
            left.iter().zip(right).collect()
        }
        _ => vec![(left, right)],
    };
    let (mut axis, mut resolved) = (ROOT, Vec::new());
    for (left, right) in pairs {
        let (left, right) = (quantity(schema, line, left)?, quantity(schema, line, right)?);
        axis = inner_axis(schema, line, axis, inner_axis(schema, line, left.axis, right.axis)?)?;
        let decimals = left.decimals.max(right.decimals);
        resolved.push((left.scaled(decimals), right.scaled(decimals)));
    }
    schema.rules.push(Rule { line, axis, test: Test::Differ(resolved), is_implied: false });
    Ok(())
}
