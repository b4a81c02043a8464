//! Many edits in one program, which picks one by its number when it runs: *mutant schemata*.
//!
//! Each [`Host`] of an edit becomes a choice between its variants and its original text.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::hosts::{Form, Host};
use crate::engine::language::LanguageId;
use crate::engine::locate::edits::Edit;
use crate::engine::locate::probes;
use crate::engine::locate::rewrite::{Splice, Wrap, rewrite};
use crate::engine::locate::syntax::{Node, Tree};

/// Whether the edit can share a build with others. JavaScript compiles too quickly to need it.
pub fn shares_a_build(tree: &Tree, edit: &Edit) -> bool {
    tree.language != LanguageId::JavaScript && variants(tree, edit, &[]).is_some()
}

/// The probes that an edit needs besides the program's: it may have made a loop.
pub fn own_probes(tree: &Tree, edit: &Edit) -> Vec<Wrap> {
    let loops = edit.splices.iter().filter(|splice| splice.text == "while");
    loops.flat_map(|splice| probes::turn(tree.node(splice.anchor), 0)).collect()
}

/// The edit's hosts, each with the text that stands for it.
fn variants(tree: &Tree, edit: &Edit, probes: &[Wrap]) -> Option<Vec<(Host, String)>> {
    let own_probes = own_probes(tree, edit);
    let written =
        |span: Range<usize>| rewrite(&tree.text, span, &edit.splices, probes.iter().chain(&own_probes));
    let mut variants = Vec::new();
    for Splice { anchor, range, text } in &edit.splices {
        let anchor = tree.node(*anchor);
        if tree.is_python() || !anchor.is_block() {
            let host = Host::around(anchor)?;
            // A statement is removed with the blanks around it.
            let is_removed = range.start < host.start || host.end < range.end;
            let mut text = if is_removed { text.clone() } else { written(host.start..host.end) };
            // A variant of another type is then refused on its own line, and not on its neighbours'.
            if tree.is_native() && host.form == Form::Value && edit.slip.may_change_type() {
                text = format!("0 ? ({}) : ({text})", &tree.text[host.start..host.end]);
            }
            variants.push((host, text));
        } else if range.is_empty() {
            // What ends in a bracket may be a macro that is waiting for its body.
            (!tree.text[..range.start].trim_end().ends_with(')')).then_some(())?;
            variants.push((Host { start: range.start, end: range.end, form: Form::Gap }, text.clone()));
        } else {
            let first = anchor.children().find(|node| node.end() == range.start)?;
            let second = first.next().filter(|&second| probes::is_whole_statement(second))?;
            variants.push((Host::new(first, Form::Statement), written(first.start()..second.end())));
            variants.push((Host::new(second, Form::Statement), String::new()));
        }
    }
    Some(variants)
}

/// The choices of one program, numbered so that a compiler's complaint can be traced to its mutants.
pub struct Schemata {
    sites: Vec<(Host, BTreeMap<usize, String>)>,
}

/// Opens each line of a choice, with the number of the site and then that of the mutant, or 0.
const MARK: &str = "/*dedale ";

impl Schemata {
    /// `edits` come with their numbers, which start at 1.
    pub fn new<'e>(tree: &Tree, edits: impl Iterator<Item = (usize, &'e Edit)>, probes: &[Wrap]) -> Self {
        let mut sites: BTreeMap<Host, BTreeMap<usize, String>> = BTreeMap::new();
        for (number, edit) in edits {
            for (host, text) in variants(tree, edit, probes).unwrap_or_default() {
                sites.entry(host).or_default().insert(number, text);
            }
        }
        Self { sites: sites.into_iter().collect() }
    }

    pub fn wraps(&self, tree: &Tree) -> Vec<Wrap> {
        let write = |(site, (host, variants)): (usize, &(Host, _))| match tree.is_python() {
            true => python_choice(host, variants),
            false => choice(tree, site, host, variants),
        };
        self.sites.iter().enumerate().map(write).collect()
    }

    /// The mutants written at these `lines` of `program`. `widely` takes all that share a site with them.
    pub fn mutants_at(&self, program: &str, lines: &BTreeSet<usize>, widely: bool) -> BTreeSet<usize> {
        let (mut found, mut mark) = (BTreeSet::new(), None);
        for (line, text) in (1..).zip(program.lines()) {
            let numbers = text.strip_prefix(MARK).and_then(|rest| rest.split_once("*/")?.0.split_once(' '));
            mark = numbers
                .and_then(|(site, mutant)| site.parse::<usize>().ok().zip(mutant.parse::<usize>().ok()))
                .or(mark);
            let Some((site, mutant)) = mark.filter(|_| lines.contains(&line)) else { continue };
            let neighbours = self.sites.get(site).into_iter().flat_map(|(_, variants)| variants.keys());
            found.extend(neighbours.filter(|&&number| number == mutant || mutant == 0 || widely));
        }
        found
    }

    /// Those that change the flow of control or of values, and so may be refused far from where they stand.
    pub fn mutants_of_statements(&self) -> BTreeSet<usize> {
        let sites = self
            .sites
            .iter()
            .filter(|(host, _)| matches!(host.form, Form::Gap | Form::Statement | Form::Step));
        sites.flat_map(|(_, variants)| variants.keys().copied()).collect()
    }
}

fn python_choice(host: &Host, variants: &BTreeMap<usize, String>) -> Wrap {
    let numbers: String = variants.keys().map(|number| format!("{number},")).collect();
    let choices: String = variants
        .iter()
        .map(|(number, text)| format!("({text}) if dedale_mutant == {number} else "))
        .collect();
    Wrap::new(host.start..host.end, format!("(({choices}0) if dedale_mutant in {{{numbers}}} else ("), "))")
}

fn choice(tree: &Tree, site: usize, host: &Host, variants: &BTreeMap<usize, String>) -> Wrap {
    let mutant = if tree.is_native() { "dedale_mutant" } else { "DedaleProbes.mutant" };
    let mark = |number: usize| format!("\n{MARK}{site} {number}*/");
    let (numbers, original) = (Vec::from_iter(variants.keys()), mark(0));
    let runs = numbers.chunk_by(|&&a, &&b| a + 1 == b).map(|run| match run {
        [first, .., last] => format!("({mutant} >= {first} && {mutant} <= {last})"),
        _ => format!("{mutant} == {}", run[0]),
    });
    let is_chosen = runs.collect::<Vec<_>>().join(" || ");
    // The last variant needs no test, so that each way through is one of them.
    let each = |tested: &dyn Fn(String, &str) -> String, last: &dyn Fn(&str) -> String| -> String {
        let written = variants.iter().map(|(number, text)| match Some(&number) == numbers.last() {
            true => mark(*number) + &last(text),
            false => mark(*number) + &tested(format!("{mutant} == {number}"), text),
        });
        written.collect()
    };
    let statements = |write: &dyn Fn(&str) -> String| {
        let branches = each(&|test, text| format!("if ({test}) {{ {} }} else", write(text)), &|text| {
            format!("{{ {} }}", write(text))
        });
        format!("{original} if ({is_chosen}) {{{branches}{original} }}")
    };
    let span = host.start..host.end;
    let (open, cast, close) = match host.form {
        Form::Gap => return Wrap::new(span, statements(&str::to_owned), ""),
        Form::Statement => {
            return Wrap::new(span, format!("{{{} else {{ ", statements(&str::to_owned)), " } }");
        }
        Form::Global(declarator) => {
            let declarator = tree.node(declarator);
            let (name, end) =
                (declarator.declared_name().map_or("", Node::text), declarator.parent().map_or(0, Node::end));
            let copy = |text: &str| {
                format!(
                    "__typeof__({name}) dedale_value = {text}; __builtin_memcpy(&{name}, &dedale_value, sizeof {name});"
                )
            };
            let start = format!(
                "__attribute__((constructor)) static void dedale_set_{site}(void) {{ dedale_start();"
            );
            return Wrap::new(end..end, format!(" {start}{} }}", statements(&copy)), "");
        }
        Form::Step if tree.is_native() => ("", "(void)", ""),
        Form::Step => ("DedaleProbes.drop(", "", ")"),
        Form::Test if tree.is_native() => ("", "!!", ""),
        Form::Test | Form::Value => ("", "", ""),
    };
    let choices = each(&|test, text| format!("{test} ? {cast}({text}) :"), &|text| format!("{cast}({text})"));
    Wrap::new(
        span,
        format!("{open}({original} {is_chosen} ? ({choices}{original} ) : {cast}("),
        format!(")){close}"),
    )
}
