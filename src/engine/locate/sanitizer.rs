//! A run of a C or C++ program under the sanitizers and the library's checks, told as a tutor would.

use std::sync::Arc;
use std::time::Duration;

use super::place::{Evidence, Phrasebook, Place, bad_index, captures, look_up};
use super::rewrite::rewrite;
use super::syntax::{Node, Tree};
use super::variables::Variables;
use super::{Locator, TINY_INPUT, probes, traceback, warnings};
use crate::engine::batch::first_in_order;
use crate::engine::error::Result;
use crate::engine::language::messages::frames;
use crate::engine::program::{Build, Crash, Outcome, Profile, Runner, Termination};
use crate::text::Text;

/// In the words of the sanitizers, libstdc++, libc++ and the C library.
#[rustfmt::skip]
pub(super) const FAULTS: &Phrasebook = &[
    (r"signed integer overflow: (.*) cannot be represented in type '([^']+)'",
        "`$1` is too large for the type `$2`", "`$1` est trop grand pour le type `$2`"),
    (r"negation of (\S+) cannot be represented", "the opposite of $1 is too large for its type", "l'opposé de $1 est trop grand pour son type"),
    (r"division by zero|Sanitizer: FPE", "a division by zero", "une division par zéro"),
    (r"shift exponent (\S+) is|left shift of \S+ by (\S+) places", "a shift by $1 bits, which this type has no room for", "un décalage de $1 bits, pour lequel ce type n'a pas la place"),
    (r"reached the end of a value-returning function",
        "this function should return a value, but reached its end without a `return`", "cette fonction doit renvoyer une valeur, mais est arrivée à sa fin sans `return`"),
    (r"variable length array bound evaluates to non-positive value (\S+)", "an array is given the size $1", "un tableau reçoit la taille $1"),
    (r"load of value \d+, which is not a valid value for type '_?[bB]ool'", "a `bool` is read before it has been given a value", "un `bool` est lu avant d'avoir reçu une valeur"),
    (r"in an empty container|called on an empty|!this->empty\(\)", "an element is taken from a container that is empty", "un élément est pris dans un conteneur vide"),
    (r"past-the-end iterator", "an iterator is used at `end()`, where there is no element", "un itérateur est utilisé à `end()`, où il n'y a pas d'élément"),
    (r"singular iterator", "an iterator is used after its container has changed", "un itérateur est utilisé après que son conteneur a changé"),
    (r"irreflexive|strict.weak", "the comparison given to the sort is true of two equal elements, and must not be", "la comparaison donnée au tri est vraie pour deux éléments égaux, ce qui est interdit"),
    (r"__pos <= size\(\)|string index out of bounds", "an index is outside the string", "un indice est en dehors de la chaîne"),
    (r"__n < this->size\(\)|index out of bounds'?\s|\[\] index out of bounds|std::out_of_range", "an index is outside its container", "un indice est en dehors de son conteneur"),
    (r"(?s)global-buffer-overflow.*?(?:to the right of|after) global variable '([^']+)'|stack-buffer-\w+.*?'([^']+)'[^\n]*<== Memory access",
        "memory is touched outside the array `$1`", "de la mémoire est touchée en dehors du tableau `$1`"),
    (r"buffer-(?:over|under)flow|insufficient space for an object", "memory is touched outside an array", "de la mémoire est touchée en dehors d'un tableau"),
    (r"heap-use-after-free",
        "this memory has been freed: was the element removed, or did its container grow, since it was reached?",
        "cette mémoire a été libérée : l'élément a-t-il été retiré, ou son conteneur a-t-il grandi, depuis qu'on y a accédé ?"),
    (r"stack-use-after", "a local variable is used after the end of its block", "une variable locale est utilisée après la fin de son bloc"),
    (r"double-free|attempting free", "memory is freed twice, or was never allocated", "de la mémoire est libérée deux fois, ou n'a jamais été allouée"),
    (r"null pointer", "a null pointer is used", "un pointeur nul est utilisé"),
    (r"address points to the zero page", "a null pointer is used, or `scanf` lacks an `&`", "un pointeur nul est utilisé, ou il manque un `&` dans `scanf`"),
    (r"Sanitizer: stack-overflow", "the stack is full: the calls go too deep, or a local array is too large", "la pile est pleine : les appels vont trop profond, ou un tableau local est trop grand"),
    (r"Sanitizer: SEGV", "memory is touched that is not the program's: a wild index or pointer, or a missing `&` in `scanf`", "de la mémoire qui n'est pas au programme est touchée : un indice ou un pointeur faux, ou un `&` oublié dans `scanf`"),
    (r"throwing an instance of '([^']+)'", "the exception `$1` is thrown, and nothing catches it", "l'exception `$1` est levée, et rien ne la rattrape"),
    (r"Assertion [`'](.*)' failed", "the assertion `$1` is false", "l'assertion `$1` est fausse"),
    (r"runtime error: (.*)", "undefined behaviour: `$1`", "comportement indéfini : `$1`"),
];

/// The fault that the run on `input` meets, and the warnings that mean a bug.
pub async fn examine(
    locator: &Locator<'_>,
    tree: &Tree,
    input: &[u8],
    failure: &Outcome,
) -> Result<(Vec<Place>, Vec<Place>)> {
    let Some((program, messages)) = build(locator).await? else { return Ok(Default::default()) };
    let time = match failure.termination {
        Termination::Finished | Termination::Crashed(_) => locator.limits.cpu * 2,
        _ => Duration::from_millis(if input.len() <= TINY_INPUT { 200 } else { 1000 }),
    };
    let outcome = locator.run(&*program, input, time).await?;
    let fault = fault(locator, tree, input, &outcome).await?;
    let places = fault.map_or(Vec::new(), |fault| fault.places(input.len() > TINY_INPUT));
    Ok((places, warnings::places(tree, &locator.source.name, &messages)))
}

pub async fn first_fault(locator: &Locator<'_>, tree: &Tree, inputs: &[&[u8]]) -> Result<Option<Place>> {
    let Some((program, _)) = build(locator).await? else { return Ok(None) };
    let inputs = inputs.iter().take_while(|_| !locator.deadline.has_passed());
    let fault = first_in_order(locator.executor, inputs, async |input| {
        let outcome = locator.run(&*program, input, locator.limits.cpu).await?;
        // The sanitizers' own needs can fill the stack or the memory of a sound program.
        let is_ours = ["stack-overflow", "out of memory", "allocation-size-too-big", "bad_alloc"]
            .iter()
            .any(|words| outcome.stderr.contains(words));
        let is_known = !is_ours
            && (look_up(FAULTS, &outcome.stderr).is_some() || outcome.stderr.contains("out-of-bounds index"));
        Ok(if is_known {
            fault(locator, tree, input, &outcome).await?.map(|fault| fault.place)
        } else {
            None
        })
    });
    Ok(fault.await?.map(|(_, place)| place))
}

async fn build(locator: &Locator<'_>) -> Result<Option<(Arc<dyn Runner>, String)>> {
    if locator.deadline.has_passed() {
        return Ok(None);
    }
    Ok(match locator.builder.build(locator.source, Profile::Sanitized).await? {
        Build::Ready { program, warnings } => Some((program, warnings)),
        Build::Rejected { .. } => None,
    })
}

/// Where a run was stopped, and the lines that led there.
struct Fault {
    place: Place,
    /// Of the array whose end was passed.
    declaration: Option<Place>,
    /// Where the memory was freed, or too little was asked for.
    history: Option<Place>,
    caller: Option<Place>,
}

impl Fault {
    /// The likeliest cause first. If it takes a large input to fail, the index is right and the array too small.
    fn places(self, is_large: bool) -> Vec<Place> {
        let Self { place, declaration, history, caller } = self;
        let (early, late) = if is_large { (declaration, None) } else { (None, declaration) };
        [history, early, Some(place), late, caller].into_iter().flatten().collect()
    }
}

async fn fault(locator: &Locator<'_>, tree: &Tree, input: &[u8], outcome: &Outcome) -> Result<Option<Fault>> {
    let Termination::Crashed(crash) = outcome.termination else { return Ok(None) };
    let (report, file) = (&outcome.stderr, &locator.source.name);
    // After its first stack, a report tells where the memory came from.
    let first_stack = report.split(" is located ").next().unwrap_or(report);
    let own =
        report.lines().find_map(|line| captures(r"^:(\d+):(\d+): runtime error", line.strip_prefix(file)?));
    let own = own.and_then(|[line, column]| line.parse::<usize>().ok().zip(column.parse::<usize>().ok()));
    let stack: Vec<_> = frames(first_stack, file).iter().map(|frame| frame.line).collect();
    let told = look_up(FAULTS, report);
    let line = match own {
        Some((line, _)) => Some(line),
        None if report.contains("stack-overflow") => traceback::most_repeated(&stack),
        None => stack.first().copied(),
    };
    let line = match line {
        None if told.is_some() || !matches!(crash, Crash::Code(..128)) => {
            last_line(locator, tree, input).await?
        }
        line => line,
    };
    let Some(line) = line else { return Ok(None) };

    let in_array = captures(r"index (-?\d+) out of bounds for type '[^'\[]*\[(\d+)\]", report);
    let in_container =
        captures(r"out-of-bounds\s+index\s+(-?\d+),\s+but\s+container\s+only\s+holds\s+(\d+)", report);
    let in_at = captures(r"__n \(which is (\d+)\) >= this->size\(\) \(which is (\d+)\)", report);
    let out_of_range =
        in_array.or(in_container).or(in_at).and_then(|[index, size]| Some((index, size.parse().ok()?)));
    let (place, array) = match out_of_range {
        Some((index, size)) => {
            // An index below zero has become a huge one.
            let index =
                index.parse::<u64>().map_or(index.to_owned(), |index| index.cast_signed().to_string());
            let indexed = indexed(tree, line, own.map(|(_, column)| column));
            let place = bad_index(line, Evidence::Sanitizer, indexed.map(Node::text), &index, size);
            (place, indexed.filter(|_| !index.starts_with('-')).map(Node::indexed))
        }
        None => (other_fault(line, told, crash, report), overrun_array(tree, line, report)),
    };
    Ok(Some(Fault {
        place,
        declaration: array.and_then(|array| declaration(array, line)),
        history: history(tree, report, file, line),
        caller: traceback::caller(&stack, line, Evidence::Sanitizer)
            .filter(|_| !report.contains("value-returning")),
    }))
}

/// `told` is what the phrasebook says of `report`.
fn other_fault(line: usize, told: Option<Text>, crash: Crash, report: &str) -> Place {
    let message = told.unwrap_or_else(|| {
        text!(
            "the program stopped here: {why}",
            "le programme s'est arrêté ici : {why}",
            why = crash.describe()
        )
    });
    let place = Place::new(line, Evidence::Sanitizer, message);
    match report.contains("cannot be represented") {
        true => place.asking(Text::new(
            "How large can these values get, and which type holds them?",
            "Jusqu'où ces valeurs peuvent-elles monter, et quel type les contient ?",
        )),
        false => place,
    }
}

/// The array on `line` whose end was passed, by a report that gives no index.
fn overrun_array<'t>(tree: &'t Tree, line: usize, report: &str) -> Option<Node<'t>> {
    let name = captures(r"(?:to the right of|after) global variable '(\w+)'", report)
        .or(captures(r"'(\w+)'[^\n]*<== Memory access", report));
    let named = name.and_then(|[name]| tree.nodes().find(|node| node.line() == line && node.text() == name));
    // This report names nothing.
    named.or(indexed(tree, line, None).filter(|_| report.contains("insufficient space")))
}

/// What is indexed at this place, if only one thing can be.
fn indexed(tree: &Tree, line: usize, column: Option<usize>) -> Option<Node<'_>> {
    let subscripts: Vec<_> =
        tree.nodes().filter(|node| node.subscript().is_some() && node.line() == line).collect();
    // GCC points at the closing bracket.
    let closed = subscripts.iter().find(|node| Some(node.end() - tree.line_start(node.start())) == column);
    let bases: Vec<_> = closed
        .map_or(&subscripts[..], std::slice::from_ref)
        .iter()
        .filter_map(|node| node.subscript())
        .map(|(base, _)| base)
        .collect();
    bases.first().copied().filter(|first| bases.iter().all(|base| base.text() == first.text()))
}

fn declaration(array: Node, line: usize) -> Option<Place> {
    let variables = Variables::of(array.tree);
    let (declared, name) = (variables.used(array)?.name, array.text());
    let message = text!(
        "`{name}` is declared here, and line {line} goes past its end",
        "`{name}` est déclaré ici, et la ligne {line} en dépasse la fin"
    );
    let question = Text::new(
        "How many places does the largest input need?",
        "Combien de cases faut-il pour la plus grande entrée ?",
    );
    Some(Place::new(declared.line(), Evidence::Sanitizer, message).asking(question))
}

/// The line that freed the memory which `line` uses, or that asked for too little of it.
fn history(tree: &Tree, report: &str, file: &str, line: usize) -> Option<Place> {
    let first_frame = |title: &str| Some(frames(report.split_once(title)?.1, file).first()?.line);
    if let Some(freed) = first_frame("freed by thread") {
        let message = text!(
            "this line frees the memory that line {line} uses later",
            "cette ligne libère la mémoire que la ligne {line} utilise ensuite"
        );
        let question = Text::new(
            "Does a reference, a pointer or an iterator still lead into it?",
            "Une référence, un pointeur ou un itérateur y mène-t-il encore ?",
        );
        return Some(Place::new(freed, Evidence::Sanitizer, message).asking(question));
    }
    let allocated = first_frame("allocated by thread")?;
    let allocates = |node: Node| node.kind() == "new_expression" || node.callee().ends_with("alloc");
    let [size] = captures(r"(?:right of|after) (\d+)-byte region", report)?;
    let message = text!(
        "the memory asked for here has a size of {size}, in bytes, and line {line} goes past its end",
        "la mémoire demandée ici a une taille de {size}, en octets, et la ligne {line} en dépasse la fin"
    );
    let question = Text::new(
        "How many elements must it hold, and how many bytes does each take?",
        "Combien d'éléments doit-elle contenir, et combien d'octets chacun prend-il ?",
    );
    let is_by_hand = tree.nodes().any(|node| node.line() == allocated && allocates(node));
    is_by_hand.then(|| Place::new(allocated, Evidence::Sanitizer, message).asking(question))
}

/// Where a crash leaves no stack, as in a browser: the last statement that was begun.
async fn last_line(locator: &Locator<'_>, tree: &Tree, input: &[u8]) -> Result<Option<usize>> {
    let reach = "static void dedale_reach(unsigned line) { fprintf(stderr, \"\\n@line %u\\n\", line); }";
    let wraps = [vec![probes::native_prelude(tree, reach)], probes::lines(tree)].concat();
    let text = rewrite(&tree.text, 0..tree.text.len(), [], &wraps);
    let Some(program) = locator.build(text, Profile::Sanitized).await? else { return Ok(None) };
    let outcome = locator.run(&*program, input, locator.limits.cpu).await?;
    let mut lines =
        outcome.stderr.lines().rev().filter(|_| matches!(outcome.termination, Termination::Crashed(_)));
    Ok(lines.find_map(|line| line.strip_prefix("@line ")?.parse().ok()))
}
