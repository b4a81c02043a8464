//! What follows from the rules: each variable's range and purpose, and the bounds that guide the generator.
//!
//! Variables are generated in reading order, so each must leave room for those after it. Ranges are narrowed by
//! interval arithmetic, and a variable's bounds are passed back to earlier ones: `l < r <= n` implies `l < n`.

use super::comparisons::at_most;
use super::terms::{LARGEST_CONSTANT, too_large};
use crate::engine::model::general::error::{Result, refuse};
use crate::engine::model::general::expr::{Expr, Interval, Operator};
use crate::engine::model::general::schema::{
    AxisId, Budget, Domain, MOST_VALUES, Purpose, ROOT, Rule, Schema, Test, VariableId,
};

const LARGEST_COUNT: i128 = 100_000_000;

pub fn complete(schema: &mut Schema, size: Option<usize>) -> Result<()> {
    narrow(schema)?;
    bound_terms_of_sums(schema);
    narrow(schema)?;
    check_bounded(schema)?;
    mark_counts(schema);
    add_unwritten_rules(schema, size);
    make_room(schema);
    narrow(schema)?;
    pass_bounds_back(schema);
    narrow(schema)?;
    check_sizes(schema)?;
    schema.ids().for_each(|id| attach_rules(schema, id));
    mark_limits_and_indices(schema);
    Ok(())
}

fn imply(schema: &mut Schema, line: usize, axis: AxisId, left: Expr, right: Expr) {
    if schema.range_of(&left).high > schema.range_of(&right).low {
        schema.rules.push(Rule { line, axis, test: Test::AtMost(left, right), is_implied: true });
    }
}

/// Shrinks each range to what the comparisons leave of it. A cycle such as `a < b < a` would take for ever.
fn narrow(schema: &mut Schema) -> Result<()> {
    const MOST_ROUNDS: usize = 12;
    for _ in 0..MOST_ROUNDS {
        let mut has_changed = false;
        for index in (0..schema.rules.len()).chain((0..schema.rules.len()).rev()) {
            has_changed |= narrow_by(schema, index)?;
        }
        if !has_changed {
            break;
        }
    }
    Ok(())
}

fn narrow_by(schema: &mut Schema, index: usize) -> Result<bool> {
    let Rule { line, axis, test: test @ Test::AtMost(left, right), .. } = &schema.rules[index] else {
        return Ok(false);
    };
    let (ids, mut narrowed) = (test.compared(schema), Vec::new());
    let mut is_possible = !ids.is_empty() || schema.range_of(left).low <= schema.range_of(right).high;
    for &id in &ids {
        let variable = &schema.variables[id];
        // Where a list is empty or a value absent, the rule says nothing of the others.
        let is_there_too = |&other: &VariableId| match (schema.variables[other].guard, variable.guard) {
            (Some(theirs), Some(own)) => theirs.tag == own.tag && own.lines & !theirs.lines == 0,
            (theirs, _) => theirs.is_none(),
        };
        if variable.axis != *axis || !ids.iter().all(is_there_too) {
            continue;
        }
        let range = variable.range.shaved(|trial| {
            let range_of =
                |other: VariableId| if other == id { trial } else { schema.variables[other].range };
            left.interval(schema, &range_of).low > right.interval(schema, &range_of).high
        });
        is_possible &= range.is_some();
        narrowed.extend(range.filter(|&range| range != variable.range).map(|range| (id, range)));
    }
    if !is_possible {
        refuse!(
            *line,
            "no input can satisfy this line together with the others",
            "aucune entrée ne peut respecter à la fois cette ligne et les autres",
            "check the direction of each comparison, and widen a bound",
            "vérifiez le sens de chaque comparaison, et élargissez une borne",
        );
    }
    narrowed.iter().for_each(|&(id, range)| schema.variables[id].range = range);
    Ok(!narrowed.is_empty())
}

/// `sum n <= 100` bounds n itself, if n is never negative.
fn bound_terms_of_sums(schema: &mut Schema) {
    for Rule { line, test, .. } in schema.rules.clone() {
        let Test::AtMost(left, limit) = &test else { continue };
        let (mut sum, gap) = left.split_offset();
        while let Expr::Sum(axis, term) = sum
            && schema.range_of(term).low >= 0
        {
            let most = schema.range_of(limit).high.saturating_sub(gap);
            imply(schema, line, *axis, (**term).clone(), Expr::Number(most));
            sum = term;
        }
    }
}

fn check_bounded(schema: &Schema) -> Result<()> {
    for variable in &schema.variables {
        let (name, line, Interval { low, high }) = (&variable.name, variable.line, variable.range);
        let (has_low, has_high) = (low >= -LARGEST_CONSTANT, high <= LARGEST_CONSTANT);
        match (has_low, has_high) {
            (false, false) if !variable.is_written && !name.starts_with('|') => refuse!(
                line,
                "`{name}` is not read before this line, and has no bounds",
                "`{name}` n'est pas lu avant cette ligne, et n'a pas de bornes",
                "write it on an earlier line. If the input does not hold it, add `1 <= {name} <= 100`",
                "écrivez-le sur une ligne précédente. Si l'entrée ne le contient pas, ajoutez `1 <= {name} <= 100`",
            ),
            (false, false) if variable.is_written => refuse!(
                line,
                "`{name}` has no bounds",
                "`{name}` n'a pas de bornes",
                "add a line such as `1 <= {name} <= 100`, or an alphabet such as `{name}: \"a-z\"`",
                "ajoutez une ligne comme `1 <= {name} <= 100`, ou un alphabet comme `{name}: \"a-z\"`",
            ),
            (_, false) => refuse!(
                line,
                "`{name}` has no upper bound",
                "`{name}` n'a pas de borne supérieure",
                "add a line such as `1 <= {name} <= 100`",
                "ajoutez une ligne comme `1 <= {name} <= 100`"
            ),
            (false, _) => refuse!(
                line,
                "`{name}` has no lower bound",
                "`{name}` n'a pas de borne inférieure",
                "add a line such as `{name} >= 1`",
                "ajoutez une ligne comme `{name} >= 1`"
            ),
            _ if i64::try_from(low).and(i64::try_from(high)).is_err() => {
                return too_large(last_bound(schema, name).unwrap_or(line));
            }
            _ => {}
        }
    }
    Ok(())
}

/// The line of the last stated comparison that has this name.
fn last_bound(schema: &Schema, name: &str) -> Option<usize> {
    let has_it =
        |rule: &&Rule| rule.test.compared(schema).iter().any(|&id| schema.variables[id].name == name);
    schema.stated_rules().filter(has_it).map(|rule| rule.line).max()
}

fn mark_counts(schema: &mut Schema) {
    let counts =
        schema.axes.iter().map(|axis| &axis.count).chain(schema.graphs().map(|graph| &graph.vertices));
    for id in counts.flat_map(|count| count.variables(schema)).collect::<Vec<_>>() {
        if schema.variables[id].purpose != Purpose::Turn {
            schema.variables[id].purpose = Purpose::Count;
        }
    }
}

/// What nobody would think of writing: no count is negative, and a sentence has no space at its ends.
fn add_unwritten_rules(schema: &mut Schema, size: Option<usize>) {
    for axis in schema.axes.clone().into_iter().skip(1) {
        if schema.range_of(&axis.count).low < 0 {
            at_most(schema, axis.line, axis.parent, Expr::Number(0), axis.count);
        }
    }
    for (id, variable) in schema.variables.clone().into_iter().enumerate() {
        let (line, alphabet) = (variable.line, variable.alphabet().unwrap_or_default());
        if let Some(length) =
            schema.unwritten_count(variable.axis).filter(|_| alphabet.contains(&b' ') && !variable.is_grid)
        {
            let visible: Vec<_> =
                (0..).zip(alphabet).filter(|(_, letter)| **letter != b' ').map(|(index, _)| index).collect();
            for end in [Expr::Number(1), Expr::Variable(length)].into_iter().filter(|_| !visible.is_empty()) {
                let test = Test::Fixed { variable: id, place: vec![end], characters: visible.clone() };
                schema.rules.push(Rule { line, axis: schema.owner(id), test, is_implied: false });
            }
        }
        if let Some(size) = size.filter(|_| variable.purpose == Purpose::Count && variable.range.width() > 0)
        {
            at_most(schema, line, variable.axis, Expr::Variable(id), Expr::Number(size as i128));
        }
    }
}

/// Distinct values need a range that is wide enough, and markers a grid that is large enough.
fn make_room(schema: &mut Schema) {
    for Rule { line, axis, test, .. } in schema.rules.clone() {
        let (keys, items) = match test {
            Test::Distinct { keys, items } => (keys, items),
            Test::Sorted { variable, is_strict: true, .. } => {
                (vec![variable], schema.variables[variable].axis)
            }
            _ => continue,
        };
        if keys.iter().all(|&id| schema.variables[id].axis == items && schema.variables[id].guard.is_none()) {
            let capacity =
                keys.iter().fold(Expr::Number(1), |product, &id| choices(schema, id, axis).times(product));
            imply(schema, line, axis, items_within(schema, items, axis, 0), capacity);
        }
    }
    for id in schema.ids() {
        let (mut needed, mut margin, mut last) = (Expr::Number(0), 0, None);
        for rule in &schema.rules {
            match &rule.test {
                Test::Tally { variable, least, most: Some(_), .. } if *variable == id => {
                    (needed, last) = (Expr::binary(Operator::Add, needed, least.clone()), Some(rule.line));
                }
                Test::Border { variable, .. } if *variable == id => margin = 2,
                Test::Fixed { variable, .. } if *variable == id => needed = needed.plus(-1),
                _ => {}
            }
        }
        if let Some(line) = last {
            let owner = schema.owner(id);
            imply(
                schema,
                line,
                owner,
                needed,
                items_within(schema, schema.variables[id].axis, owner, margin),
            );
        }
    }
}

/// How many items of a list or a grid each item of `outer` holds, once `margin` is cut from each side's length.
fn items_within(schema: &Schema, axis: AxisId, outer: AxisId, margin: i128) -> Expr {
    if axis == outer {
        return Expr::Number(1);
    }
    let count = Expr::binary(Operator::Max, schema.axes[axis].count.clone().plus(-margin), Expr::Number(0));
    count.times(items_within(schema, schema.parent(axis), outer, margin))
}

/// How many values a variable can take within one item of `outer`.
fn choices(schema: &Schema, id: VariableId, outer: AxisId) -> Expr {
    let variable = &schema.variables[id];
    let is_outer = |bound: &Expr| {
        bound.variables(schema).iter().all(|&other| schema.encloses(schema.variables[other].axis, outer))
    };
    let uppers = bounds(schema, id).into_iter().filter(|(is_upper, bound, _)| *is_upper && is_outer(bound));
    let high = uppers.take(4).fold(Expr::Number(variable.range.high), |all, (_, bound, _)| {
        Expr::binary(Operator::Min, all, bound)
    });
    let span = high.plus(1 - variable.range.low);
    match &variable.domain {
        Domain::Among(numbers) => Expr::Number(numbers.len() as i128),
        Domain::Parity(_) => Expr::binary(Operator::Divide, span.plus(1), Expr::Number(2)),
        _ => span,
    }
}

/// If `rule` bounds `id` by earlier variables alone: whether from above, and by what.
fn as_bound(schema: &Schema, rule: &Rule, id: VariableId) -> Option<(bool, Expr)> {
    let Test::AtMost(left, right) = &rule.test else { return None };
    [(true, left, right), (false, right, left)].into_iter().find_map(|(is_upper, own, other)| {
        let (alone, offset) = own.split_offset();
        let is_bound =
            alone.as_variable() == Some(id) && other.variables(schema).iter().all(|&earlier| earlier < id);
        (is_bound && rule.axis == schema.variables[id].axis)
            .then(|| (is_upper, other.clone().plus(offset.saturating_neg())))
    })
}

/// Each with its line. Constants are left out, as the range has them.
fn bounds(schema: &Schema, id: VariableId) -> Vec<(bool, Expr, usize)> {
    let all = schema
        .rules
        .iter()
        .filter_map(|rule| as_bound(schema, rule, id).map(|(is_upper, bound)| (is_upper, bound, rule.line)));
    all.filter(|(_, bound, _)| bound.as_number().is_none()).collect()
}

/// Fourier-Motzkin elimination, from the last variable to the first, on a few bounds of each.
fn pass_bounds_back(schema: &mut Schema) {
    const MOST_BOUNDS: usize = 3;
    for id in schema.ids().rev() {
        let (all, variable) = (bounds(schema, id), schema.variables[id].clone());
        let side = |wanted: bool, end: i128| -> Vec<_> {
            let stated =
                all.iter().filter(|bound| bound.0 == wanted).map(|(_, bound, line)| (bound.clone(), *line));
            stated.take(MOST_BOUNDS).chain([(Expr::Number(end), 0)]).collect()
        };
        let (lowers, uppers) = (side(false, variable.range.low), side(true, variable.range.high));
        for ((lower, one), (upper, other)) in
            lowers.iter().flat_map(|lower| uppers.iter().map(move |upper| (lower, upper)))
        {
            let ids = [lower.variables(schema), upper.variables(schema)].concat();
            let axes = ids
                .iter()
                .map(|&id| schema.variables[id].axis)
                .filter(|&axis| schema.encloses(axis, variable.axis));
            let axis = axes.max().unwrap_or(ROOT);
            if schema.range_of(&items_within(schema, variable.axis, axis, 0)).low > 0 {
                imply(schema, *one.max(other), axis, lower.clone(), upper.clone());
            }
        }
    }
}

fn check_sizes(schema: &Schema) -> Result<()> {
    for (index, axis) in schema.axes.iter().enumerate().skip(1) {
        let names = axis.count.variables(schema).into_iter().map(|id| &schema.variables[id].name);
        let is_absurd =
            schema.range_of(&axis.count).high > LARGEST_COUNT && axis.count.variables(schema).len() <= 1;
        if is_absurd
            || schema.range_of(&items_within(schema, index, ROOT, 0).times(schema.cost(index))).low
                > MOST_VALUES
        {
            refuse!(
                names.filter_map(|name| last_bound(schema, name)).max().unwrap_or(axis.line),
                "this asks for more values than an input can hold",
                "cette ligne demande plus de valeurs qu'une entrée ne peut en contenir",
                "lower the bound on the count: exercises seldom go over 10^6",
                "abaissez la borne de ce nombre d'éléments : les exercices dépassent rarement 10^6",
            );
        }
    }
    Ok(())
}

fn attach_rules(schema: &mut Schema, id: VariableId) {
    let mut variable = schema.variables[id].clone();
    for (index, rule) in
        schema.rules.iter().enumerate().filter(|(_, rule)| rule.test.compared(schema).contains(&id))
    {
        match (as_bound(schema, rule, id), &rule.test) {
            (Some((_, Expr::Number(_))), _) => {}
            (Some((true, bound)), _) => variable.upper_bounds.push(bound),
            (Some((false, bound)), _) => variable.lower_bounds.push(bound),
            // A later variable's range, and what was passed back from it, already allow for `l <= r`.
            (None, Test::AtMost(left, right))
                if [left, right].iter().all(|side| side.split_offset().0.as_variable().is_some()) => {}
            (None, _) if rule.axis == variable.axis => variable.comparisons.push(index),
            (None, Test::AtMost(left, right)) => {
                variable.budgets.extend(budget(schema, rule.axis, left, right, id))
            }
            (None, _) => {}
        }
    }
    if variable.purpose == Purpose::Count && schema.range_of(&schema.cost(ROOT)).high > MOST_VALUES {
        let (term, limit) = (schema.cost(variable.axis), Expr::Number(MOST_VALUES));
        variable.budgets.push(Budget { within: ROOT, term, limit, can_be_shared: true });
    }
    schema.variables[id] = variable;
}

/// If one side of `left <= right` is a sum over the axis of `id`.
fn budget(schema: &Schema, within: AxisId, left: &Expr, right: &Expr, id: VariableId) -> Option<Budget> {
    [(true, left, right), (false, right, left)].into_iter().find_map(|(is_upper, own, other)| {
        let (mut sum, offset) = own.split_offset();
        let (Expr::Sum(outermost, _), limit) = (sum, other.clone().plus(offset.saturating_neg())) else {
            return None;
        };
        let is_whole = schema.parent(*outermost) == within;
        while let Expr::Sum(axis, term) = sum {
            if *axis == schema.variables[id].axis && is_whole && term.mentions(schema, id) {
                let (term, limit) = if is_upper {
                    ((**term).clone(), limit)
                } else {
                    ((**term).clone().negated(), limit.negated())
                };
                return Some(Budget { within, term, limit, can_be_shared: is_upper });
            }
            sum = term;
        }
        None
    })
}

fn mark_limits_and_indices(schema: &mut Schema) {
    let limiters = |schema: &Schema, id: VariableId| -> Vec<_> {
        schema.variables[id].upper_bounds.iter().flat_map(|bound| bound.variables(schema)).collect()
    };
    for id in schema.ids() {
        let (axis, is_count) = (schema.variables[id].axis, schema.variables[id].purpose == Purpose::Count);
        for other in limiters(schema, id) {
            let limiter = &mut schema.variables[other];
            if limiter.purpose == Purpose::Value
                && limiter.decimals() == 0
                && (is_count || limiter.axis < axis)
            {
                limiter.purpose = Purpose::Limit;
            }
        }
    }
    for id in schema.ids() {
        let is_bounded =
            limiters(schema, id).iter().any(|&other| schema.variables[other].purpose != Purpose::Value);
        if is_bounded && schema.variables[id].purpose == Purpose::Value {
            schema.variables[id].purpose = Purpose::Index;
        }
    }
}
