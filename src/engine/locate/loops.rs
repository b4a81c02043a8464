//! The loop that never ends, or the one where the time goes.
//!
//! The program is run again with a counter on each loop and function. It prints them all more and more rarely,
//! so that the last reports tell what it was doing when it was stopped.

use std::time::Duration;

use super::place::{Evidence, Place, grouped};
use super::rewrite::{Wrap, rewrite};
use super::syntax::{Node, Tree};
use super::{Locator, probes};
use crate::engine::error::Result;
use crate::engine::language::LanguageId;
use crate::engine::program::{Profile, Termination};
use crate::text::Text;

/// Defines the probes. `COUNT` stands for the number of counters.
fn counters(language: LanguageId) -> &'static str {
    match language {
        LanguageId::Python => include_str!("counters/counters.py"),
        LanguageId::JavaScript => include_str!("counters/counters.js"),
        LanguageId::Java => include_str!("counters/Counters.java"),
        _ => include_str!("counters/counters.h"),
    }
}

#[derive(Clone, Copy)]
struct Counted<'t> {
    node: Node<'t>,
    turns: u64,
    /// Those between the last reports.
    lately: u64,
}

pub async fn places(locator: &Locator<'_>, tree: &Tree, input: &[u8], is_tiny: bool) -> Result<Vec<Place>> {
    let repeaters = probes::repeaters(tree);
    let Some(program) = locator.build(counting(tree, repeaters.len()), Profile::Judge).await? else {
        return Ok(Vec::new());
    };
    let time = match tree.language {
        _ if !is_tiny => locator.limits.cpu.min(Duration::from_secs(4)).min(locator.deadline.time_left() / 2),
        LanguageId::Java => Duration::from_secs(1),
        _ => Duration::from_millis(300),
    };
    let outcome = locator.run(&*program, input, time).await?;
    let reports = outcome.stderr.lines().filter_map(|line| line.strip_prefix("@turns ")?.strip_suffix(" @"));
    let reports: Vec<Vec<u64>> = reports
        .map(|report| report.split_whitespace().filter_map(|count| count.parse().ok()).collect())
        .collect();
    let [ref earlier, .., ref last] = reports[reports.len().saturating_sub(4)..] else {
        return Ok(Vec::new());
    };
    let has_ended = outcome.termination == Termination::Finished;
    let counted: Vec<_> = (repeaters.into_iter().zip(last).zip(earlier))
        .map(|((node, &turns), &before)| Counted {
            node,
            turns,
            lately: if has_ended { turns } else { turns.saturating_sub(before) },
        })
        .collect();
    let endless = if is_tiny && !has_ended { unfinished(&counted) } else { None };
    Ok(endless.map_or_else(|| busiest(&counted, outcome.cpu), |place| vec![place]))
}

fn counting(tree: &Tree, count: usize) -> String {
    let (code, end) = (counters(tree.language).replace("COUNT", &count.to_string()), tree.text.len());
    let opening = tree
        .root()
        .children()
        .take_while(|node| matches!(node.kind(), "future_import_statement" | "hash_bang_line"));
    let start = opening.last().map_or(0, Node::end);
    let definitions = match tree.language {
        _ if tree.is_native() => probes::native_prelude(tree, &code),
        LanguageId::Java => Wrap::new(end..end, format!("\n{code}"), ""),
        _ => Wrap::new(start..start, format!("\n{code}"), ""),
    };
    rewrite(&tree.text, 0..end, [], [&definitions].into_iter().chain(&probes::turns(tree)))
}

/// The loop that still turns, while nothing around it does.
fn unfinished(counted: &[Counted]) -> Option<Place> {
    let active = || counted.iter().filter(|counted| counted.lately > 0);
    let mut outermost = active()
        .filter(|inner| active().all(|outer| outer.node == inner.node || !outer.node.contains(inner.node)));
    let Counted { node, turns, .. } = *outermost.find(|counted| counted.node.is_loop())?;
    let message = text!(
        "this loop was still running after {turns} turns, on this small input",
        "cette boucle tournait encore après {turns} tours, sur cette petite entrée",
        turns = grouped(turns)
    );
    let question = Text::new(
        "What should make it stop, and does each turn bring that nearer?",
        "Qu'est-ce qui doit l'arrêter, et chaque tour l'en rapproche-t-il ?",
    );
    Some(Place::new(node.line(), Evidence::Loop, message).asking(question))
}

/// The loop with the most turns, and those that run it again and again.
fn busiest(counted: &[Counted], time: Duration) -> Vec<Place> {
    let Some(&hottest) = counted.iter().max_by_key(|counted| counted.lately) else { return Vec::new() };
    let mut nest = vec![hottest];
    while let Some(outer) = around(nest[nest.len() - 1].node, counted)
        .filter(|outer| nest.iter().all(|inner| inner.node != outer.node))
    {
        nest.push(outer);
    }
    let hidden = hidden_loop(&nest, counted.iter().map(|counted| counted.turns).sum(), time);
    // A loop over four neighbours multiplies the work too little to be the news.
    let multiplies =
        |index: usize| nest[index].turns > 10 * nest.get(index + 1).map_or(0, |outer| outer.turns);
    let mut telling =
        (0..nest.len()).filter(|&index| multiplies(index) && nest[index].turns > 1).map(|index| nest[index]);
    let Some(Counted { node, turns, .. }) = telling.next() else { return Vec::new() };
    let (line, turns) = (node.line(), grouped(turns));
    let message = match node.is_function() {
        true => text!(
            "the time goes to this function, which was called {turns} times or more",
            "le temps passe dans cette fonction, appelée au moins {turns} fois",
            turns = turns
        ),
        false => text!(
            "the time goes to this loop, which made {turns} turns or more",
            "le temps passe dans cette boucle, qui a fait au moins {turns} tours",
            turns = turns
        ),
    };
    let question = Text::new(
        "Is the same work done here more than once?",
        "Le même travail est-il fait ici plusieurs fois ?",
    );
    let outer = telling.filter(|outer| outer.node.is_loop()).map(|outer| {
        let message = text!(
            "each turn of this loop runs line {line} all over again",
            "chaque tour de cette boucle relance entièrement la ligne {line}"
        );
        Place::new(outer.node.line(), Evidence::Loop, message)
            .asking(Text::new("Are all these turns needed?", "Tous ces tours sont-ils nécessaires ?"))
    });
    hidden
        .into_iter()
        .chain([Place::new(line, Evidence::Loop, message).asking(question)])
        .chain(outer)
        .collect()
}

/// The loop or function that holds `node`. For a function, the busiest of those that call it.
fn around<'t>(node: Node<'t>, counted: &[Counted<'t>]) -> Option<Counted<'t>> {
    let holder = |inner: Node<'t>| {
        inner.ancestors().find_map(|outer| counted.iter().copied().find(|counted| counted.node == outer))
    };
    let Some(name) = node.function_name().filter(|_| node.is_function()) else { return holder(node) };
    let calls = node.tree.nodes().filter(|call| call.callee() == name.text() && !node.contains(*call));
    calls.filter_map(holder).max_by_key(|counted| (counted.lately, counted.turns))
}

/// When turns are few for the time that they took, a call in them that goes through a whole list.
fn hidden_loop(nest: &[Counted], turns: u64, time: Duration) -> Option<Place> {
    let tree = nest[0].node.tree;
    let usual_turn = Duration::from_nanos(if tree.is_python() { 4000 } else { 200 });
    if time.as_nanos() < usual_turn.as_nanos() * u128::from(turns) {
        return None;
    }
    let is_a_set = |name: Node| {
        let values =
            tree.nodes().filter_map(Node::binding).filter(|(target, _)| target.text() == name.text());
        values.map(|(_, value)| value.text()).any(|value| {
            value.starts_with('{') || ["set(", "dict", "Set", "Map"].iter().any(|word| value.contains(word))
        })
    };
    let walks = |node: &Node| match (node.call(), node.binary()) {
        (Some(call), _) => match call.name.text() {
            "pop" | "insert" => call.arguments.text().starts_with("(0"),
            "erase" => call.arguments.text().contains("begin"),
            "contains" | "remove" => call.receiver.is_some_and(|list| !is_a_set(list)),
            name => {
                [
                    "index", "indexOf", "includes", "shift", "unshift", "strlen", "deepcopy", "memset",
                    "sort", "sorted",
                ]
                .contains(&name)
                    || (name == "count" && tree.is_python())
            }
        },
        (_, Some(parts)) => {
            parts.sign().ends_with("in") && parts.right.kind() == "identifier" && !is_a_set(parts.right)
        }
        _ => false,
    };
    let walk = nest
        .iter()
        .take(3)
        .filter(|counted| counted.lately > 0)
        .find_map(|counted| counted.node.subtree().find(walks))?;
    let code = walk.text().lines().next()?;
    let message = text!(
        "each turn of the busiest loop is slow, and `{code}` may go through a whole list every time",
        "chaque tour de la boucle la plus active est lent, et `{code}` peut parcourir toute une liste à chaque fois"
    );
    let question = Text::new(
        "Which structure would do this in one step?",
        "Quelle structure ferait cela en une seule étape ?",
    );
    Some(Place::new(walk.line(), Evidence::Loop, message).asking(question))
}
