//! Sorts the lines of a format into layout and statements, and follows the layout's indentation.

mod cursor;
mod statement;

use super::syntax::{Header, Node, Part, Statement, nearest};
use super::tokens::{Token, tokens};
use crate::engine::model::general::error::{Result, refuse};
use crate::engine::model::general::schema::End;
use crate::solvers::input::lines::is_blank;
use cursor::Cursor;

const MOST_LEVELS: usize = 8;

/// Each with its line.
pub type Statements = Vec<(usize, Statement)>;

pub fn parse(text: &str) -> Result<(Vec<Node>, Statements)> {
    let (mut layout, mut statements) = (Vec::new(), Vec::new());
    for (written, line) in
        text.lines().zip(1..).filter(|(written, _)| !written.trim_start().starts_with("```"))
    {
        let mut cursor = Cursor::new(line, tokens(line, written)?);
        if cursor.is_at_end() {
            continue;
        }
        if opens_a_block(&cursor) || !cursor.holds(&[":", "<", "<=", "=", "!=", ">=", ">"]) {
            let margin = written.chars().take_while(|&blank| is_blank(blank));
            layout.push((margin.map(|blank| if blank == '\t' { 4 } else { 1 }).sum(), cursor));
        } else {
            check_not_a_loop(&cursor)?;
            statements.extend(statement::parse(&mut cursor)?.into_iter().map(|statement| (line, statement)));
        }
    }
    layout.reverse();
    let Some(&(margin, _)) = layout.last() else {
        refuse!(
            1,
            "this format does not say what an input holds",
            "ce format ne dit pas ce que contient une entrée",
            "begin with the names of the values, line by line, as in `n` and then `a[n]`",
            "commencez par les noms des valeurs, ligne par ligne : `n`, puis `a[n]` par exemple",
        );
    };
    let nodes = block(&mut layout, margin, 0)?;
    layout.pop().map_or(Ok((nodes, statements)), |(_, cursor)| misplaced(cursor.line))
}

fn opens_a_block(cursor: &Cursor) -> bool {
    cursor.sees(&["repeat"]) || cursor.sees(&["one", "of"])
}

fn misplaced<T>(line: usize) -> Result<T> {
    refuse!(
        line,
        "this line is not aligned with those above",
        "cette ligne n'est pas alignée avec les précédentes",
        "indent only the lines under `repeat …:` or `one of:`, all by the same amount",
        "n'indentez que les lignes sous `repeat …:` ou `one of:`, toutes de la même façon",
    )
}

/// Takes the lines at `margin` from the end of `lines`.
fn block(lines: &mut Vec<(usize, Cursor)>, margin: usize, level: usize) -> Result<Vec<Node>> {
    let mut nodes = Vec::new();
    while let Some((indent, mut cursor)) = lines.pop_if(|(indent, _)| *indent >= margin) {
        if indent > margin {
            return misplaced(cursor.line);
        }
        nodes.push(node(&mut cursor, lines, margin, level)?);
    }
    Ok(nodes)
}

fn node(cursor: &mut Cursor, lines: &mut Vec<(usize, Cursor)>, margin: usize, level: usize) -> Result<Node> {
    let line = cursor.line;
    if !opens_a_block(cursor) {
        return Ok(Node::Line(line, parts(cursor)?));
    }
    if level == MOST_LEVELS {
        refuse!(
            line,
            "repeats are nested more than {MOST_LEVELS} deep",
            "il y a plus de {MOST_LEVELS} répétitions imbriquées",
            "check the indentation",
            "vérifiez l'indentation",
        );
    }
    let header = if cursor.eat(&["one", "of"]) { None } else { Some(repeat_header(cursor)?) };
    if !cursor.is_at_end() {
        cursor.expect(":")?;
    }
    let body = match lines.last() {
        _ if !cursor.is_at_end() => vec![node(cursor, lines, margin, level + 1)?],
        Some(&(indent, _)) if indent > margin => block(lines, indent, level + 1)?,
        _ => refuse!(
            line,
            "there is nothing under this line",
            "il n'y a rien sous cette ligne",
            "indent the lines that belong to it",
            "indentez les lignes qui en dépendent",
        ),
    };
    Ok(match header {
        Some(header) => Node::Repeat { line, header, body },
        None => Node::Choice(line, body),
    })
}

fn repeat_header(cursor: &mut Cursor) -> Result<Header> {
    cursor.eat(&["repeat"]);
    let count = (!cursor.sees(&["until"])).then(|| cursor.term()).transpose()?;
    cursor.eat(&["times"]);
    let turn = cursor.eat(&["as"]).then(|| cursor.name()).transpose()?;
    Ok(Header { count, turn, until: cursor.eat(&["until"]).then(|| end(cursor)).transpose()? })
}

fn end(cursor: &mut Cursor) -> Result<End> {
    if cursor.eat(&["end"]) || cursor.eat(&["eof"]) || cursor.eat(&["the", "end"]) {
        return Ok(End::Input);
    }
    let words: Vec<_> = std::iter::from_fn(|| literal(cursor)).collect();
    match words.join(" ").split_whitespace().collect::<Vec<_>>().join(" ") {
        _ if words.is_empty() => {
            cursor.expected("`end`, or a line in quotes", "`end`, ou une ligne entre guillemets")
        }
        last if last.is_empty() => Ok(End::EmptyLine),
        last => Ok(End::Sentinel(last)),
    }
}

fn literal(cursor: &mut Cursor) -> Option<String> {
    let (words, length) = match cursor.rest() {
        [Token::Quoted(words), ..] => (words.clone(), 1),
        [Token::Number(number, 0), ..] => (number.to_string(), 1),
        [Token::Symbol("-"), Token::Number(number, 0), ..] => (format!("-{number}"), 2),
        _ => return None,
    };
    cursor.skip(length);
    Some(words)
}

fn parts(cursor: &mut Cursor) -> Result<Vec<Part>> {
    let (line, mut parts) = (cursor.line, Vec::new());
    if cursor.holds(&["..."]) {
        refuse!(
            line,
            "a list is not written with dots",
            "une liste ne s'écrit pas avec des points de suspension",
            "write `a[n]` for n values on one line, or `repeat n:` above lines that repeat",
            "écrivez `a[n]` pour n valeurs sur une ligne, ou `repeat n:` au-dessus de lignes qui se répètent",
        );
    }
    while !cursor.is_at_end() {
        if let Some(words) = literal(cursor) {
            parts.extend(words.split_whitespace().map(|word| Part::Literal(word.into())));
        } else {
            parts.push(Part::Name(cursor.name()?, cursor.subscripts()?));
        }
    }
    Ok(parts)
}

/// A line such as `repaet n:` or `for i in range(n):`, which would otherwise be taken for properties.
fn check_not_a_loop(cursor: &Cursor) -> Result<()> {
    let [Token::Name(first), _, .., last] = cursor.rest() else { return Ok(()) };
    let is_like_repeat = nearest(first, ["repeat", "répéter", "for", "while", "pour"].into_iter()).is_some();
    if *last == Token::Symbol(":") && is_like_repeat {
        refuse!(
            cursor.line,
            "`{first}` is not a keyword of the format language",
            "`{first}` n'est pas un mot-clé du langage des formats",
            "write `repeat n:` above the lines that come n times",
            "écrivez `repeat n:` au-dessus des lignes qui reviennent n fois",
        );
    }
    Ok(())
}
