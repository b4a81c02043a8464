//! The lines that are not layout: bounds, properties and settings.

use super::cursor::Cursor;
use crate::engine::model::general::error::{Result, refuse};
use crate::engine::model::general::language::syntax::{Chain, Property, Setting, Statement, Term, nearest};
use crate::engine::model::general::language::tokens::Token;

const RELATIONS: [&str; 6] = ["<", "<=", "=", "!=", ">=", ">"];

/// The first words of the properties that go on after it.
const OPENINGS: [&str; 11] =
    ["one", "at", "exactly", "border", "wall", "cell", "on", "tree", "graph", "from", "strictly"];

const WORDS: &[(&str, Property)] = &[
    ("distinct", Property::Distinct),
    ("sorted", Property::Sorted { is_descending: false, is_strict: false }),
    ("increasing", Property::Sorted { is_descending: false, is_strict: true }),
    ("decreasing", Property::Sorted { is_descending: true, is_strict: true }),
    ("permutation", Property::Permutation),
    ("even", Property::Parity(0)),
    ("odd", Property::Parity(1)),
    ("real", Property::Real { decimals: 6, is_padded: false }),
    ("balanced", Property::Balanced),
    ("spaced", Property::Spaced),
    ("words", Property::Words),
    ("simple", Property::Simple),
    ("connected", Property::Connected),
    ("acyclic", Property::Acyclic),
    ("directed", Property::Directed),
    ("undirected", Property::Undirected),
    ("parents", Property::Parents),
    ("earlier", Property::Earlier),
];

const ALPHABETS: [(&str, &str); 4] =
    [("lowercase", "a-z"), ("uppercase", "A-Z"), ("letters", "a-zA-Z"), ("digits", "0-9")];

pub fn parse(cursor: &mut Cursor) -> Result<Vec<Statement>> {
    let statements = if let Some(setting) = setting(cursor)? {
        vec![Statement::Setting(setting)]
    } else if cursor.holds(&[":"]) {
        let groups = subjects(cursor)?;
        described(groups, &properties(cursor)?)
    } else {
        chains(cursor)?
    };
    if cursor.is_at_end() {
        Ok(statements)
    } else {
        cursor.expected("a comma, or nothing", "une virgule, ou rien")
    }
}

fn described(groups: Vec<Vec<String>>, properties: &[Property]) -> Vec<Statement> {
    groups.into_iter().map(|names| Statement::Properties(names, properties.to_vec())).collect()
}

fn setting(cursor: &mut Cursor) -> Result<Option<Setting>> {
    Ok(if cursor.eat(&["input", "file", ":"]) {
        Some(Setting::InputFile(file_name(cursor)?))
    } else if cursor.eat(&["output", "file", ":"]) {
        Some(Setting::OutputFile(file_name(cursor)?))
    } else if cursor.eat(&["tolerance", ":"]) {
        Some(Setting::Tolerance(cursor.term()?))
    } else {
        None
    })
}

fn file_name(cursor: &mut Cursor) -> Result<String> {
    let name = cursor.quoted()?;
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte));
    if !is_plain || name.len() > 64 || !name.starts_with(|first: char| first.is_ascii_alphanumeric()) {
        refuse!(
            cursor.line,
            "`{name}` is not a plain file name",
            "`{name}` n'est pas un simple nom de fichier",
            "use letters, digits, `.`, `-` and `_`, without a folder",
            "utilisez des lettres, des chiffres, `.`, `-` et `_`, sans dossier",
        );
    }
    Ok(name)
}

/// `a, u v:` is two groups.
fn subjects(cursor: &mut Cursor) -> Result<Vec<Vec<String>>> {
    let (mut groups, mut names) = (Vec::new(), Vec::new());
    loop {
        names.push(cursor.name()?);
        cursor.subscripts()?;
        let is_last = cursor.eat(&[":"]);
        if is_last || cursor.eat(&[","]) {
            groups.push(std::mem::take(&mut names));
        }
        if is_last {
            return Ok(groups);
        }
    }
}

/// One chain or several, and the properties of the last.
fn chains(cursor: &mut Cursor) -> Result<Vec<Statement>> {
    let (mut statements, mut chain) = (Vec::new(), Chain::default());
    loop {
        let mut link = vec![cursor.term()?];
        if let ([Term::Name(name, place)], [Token::Symbol("="), Token::Quoted(_)]) =
            (&link[..], cursor.rest())
        {
            cursor.skip(1);
            statements.extend((!chain.links.is_empty()).then_some(Statement::Chain(chain)));
            statements.push(Statement::Fixed(name.clone(), place.clone(), cursor.quoted()?));
            return Ok(statements);
        }
        while cursor.sees(&[","]) && !is_a_property(&cursor.rest()[1..]) {
            cursor.skip(1);
            link.push(cursor.term()?);
        }
        let relation = RELATIONS.into_iter().find(|relation| cursor.eat(&[relation]));
        // In `1 <= n <= 5, 1 <= m <= 7` the comma ends a chain. In `1 <= n, m <= 5` it does not.
        let is_complete =
            chain.links.len() >= 2 || link.iter().any(Term::is_constant) || chain.relations == ["!="];
        if relation.is_some() && link.len() > 1 && !chain.links.is_empty() && is_complete {
            chain.links.push(vec![link.remove(0)]);
            statements.push(Statement::Chain(std::mem::take(&mut chain)));
        }
        chain.links.push(link);
        chain.relations.extend(relation);
        if relation.is_some() {
            continue;
        }
        if chain.relations.is_empty() {
            return cursor.expected("a comparison, such as `<=`", "une comparaison, comme `<=`");
        }
        if cursor.eat(&[","]) {
            statements.extend(described(bounded_names(&chain), &properties(cursor)?));
        }
        statements.push(Statement::Chain(std::mem::take(&mut chain)));
        if !cursor.eat(&[";"]) && !cursor.eat(&["and"]) || cursor.is_at_end() {
            return Ok(statements);
        }
    }
}

/// What a chain is about: its inner links, or else the first that is not a constant.
fn bounded_names(chain: &Chain) -> Vec<Vec<String>> {
    let links = match &chain.links[..] {
        [_, inner @ .., _] if !inner.is_empty() => inner,
        [first, ..] if first.iter().all(Term::is_constant) => &chain.links[1..],
        _ => &chain.links[..1],
    };
    links.iter().flatten().flat_map(Term::names).map(|name| vec![name.to_owned()]).collect()
}

fn known_words() -> impl Iterator<Item = &'static str> {
    WORDS.iter().map(|(word, _)| *word).chain(ALPHABETS.map(|(word, _)| word)).chain(OPENINGS)
}

/// After a comma in a chain. What is compared to nothing can only be meant as a property.
fn is_a_property(rest: &[Token]) -> bool {
    let is_compared =
        rest.iter().any(|token| matches!(token, Token::Symbol(symbol) if RELATIONS.contains(symbol)));
    let is_word = |name: &str| name.len() > 3 || known_words().any(|word| word == name) || name == "non";
    !is_compared
        && match rest {
            [Token::Name(name), ..] => is_word(name),
            [Token::Quoted(_), ..] | [Token::Number(..), Token::Name(_) | Token::Quoted(_), ..] => true,
            _ => false,
        }
}

fn properties(cursor: &mut Cursor) -> Result<Vec<Property>> {
    let mut all = vec![property(cursor)?];
    while cursor.eat(&[","]) || cursor.sees(&["from"]) || cursor.sees(&["on"]) {
        all.push(property(cursor)?);
    }
    Ok(all)
}

fn property(cursor: &mut Cursor) -> Result<Property> {
    cursor.eat(&["strictly"]);
    if let Some((_, property)) = WORDS.iter().find(|(word, _)| cursor.eat(&[word])) {
        return Ok(property.clone());
    }
    if let Some((_, range)) = ALPHABETS.iter().find(|(word, _)| cursor.eat(&[word])) {
        return Ok(Property::Alphabet((*range).into()));
    }
    Ok(if cursor.eat(&["non", "-", "increasing"]) {
        Property::Sorted { is_descending: true, is_strict: false }
    } else if cursor.eat(&["non", "-", "decreasing"]) {
        Property::Sorted { is_descending: false, is_strict: false }
    } else if cursor.eat(&["one", "of"]) {
        choices(cursor)?
    } else if cursor.eat(&["border"]) {
        Property::Border(cursor.quoted()?)
    } else if cursor.eat(&["wall"]) {
        Property::Wall(cursor.quoted()?)
    } else if cursor.eat(&["on"]) {
        Property::On(cursor.quoted()?)
    } else if cursor.eat(&["cell"]) {
        Property::CellOf(cursor.expect("of").and_then(|()| cursor.name())?)
    } else if cursor.eat(&["tree"]) {
        Property::Tree(cursor.expect("on").and_then(|()| cursor.term())?)
    } else if cursor.eat(&["graph"]) {
        Property::Graph(cursor.expect("on").and_then(|()| cursor.term())?)
    } else if cursor.eat(&["from"]) {
        let [Token::Number(first @ (0 | 1), 0), ..] = *cursor.rest() else {
            return cursor.expected("0 or 1", "0 ou 1");
        };
        cursor.skip(1);
        Property::From(first as i64)
    } else {
        match cursor.rest() {
            [Token::Quoted(_), ..] => Property::Alphabet(cursor.quoted()?),
            &[Token::Number(decimals @ 1..=12, 0), Token::Name(ref word), ..]
                if word.starts_with("decimal") =>
            {
                cursor.skip(2);
                Property::Real { decimals: decimals as u32, is_padded: true }
            }
            [Token::Name(word)] | [Token::Name(word), Token::Symbol(",") | Token::Name(_), ..]
                if !["one", "at", "exactly"].contains(&word.as_str())
                    && !cursor.rest()[1..].starts_with(&[Token::Name("to".into())]) =>
            {
                return unknown_property(cursor.line, word);
            }
            _ => tally(cursor)?,
        }
    })
}

fn unknown_property(line: usize, word: &str) -> Result<Property> {
    if let Some(meant) = nearest(word, known_words()) {
        refuse!(
            line,
            "`{word}` is not a property",
            "`{word}` n'est pas une propriété",
            "did you mean `{meant}`?",
            "vouliez-vous dire `{meant}` ?"
        );
    }
    refuse!(
        line,
        "`{word}` is not a property",
        "`{word}` n'est pas une propriété",
        "use one such as `distinct`, `sorted`, `permutation`, `tree on n`, or an alphabet in quotes",
        "utilisez par exemple `distinct`, `sorted`, `permutation`, `tree on n`, ou un alphabet entre guillemets",
    )
}

fn choices(cursor: &mut Cursor) -> Result<Property> {
    let (mut words, mut numbers) = (Vec::new(), Vec::new());
    loop {
        match cursor.rest() {
            [Token::Quoted(_), ..] if numbers.is_empty() => words.push(cursor.quoted()?),
            [Token::Number(..) | Token::Symbol("-"), ..] if words.is_empty() => numbers.push(cursor.term()?),
            [Token::Symbol(","), Token::Quoted(_), ..] if !words.is_empty() => cursor.skip(1),
            [Token::Symbol(","), Token::Number(..) | Token::Symbol("-"), ..] if !numbers.is_empty() => {
                cursor.skip(1)
            }
            _ if !words.is_empty() => return Ok(Property::WordList(words)),
            _ if !numbers.is_empty() => return Ok(Property::Numbers(numbers)),
            _ => {
                return cursor
                    .expected("numbers, or words in quotes", "des nombres, ou des mots entre guillemets");
            }
        }
    }
}

fn tally(cursor: &mut Cursor) -> Result<Property> {
    let amount =
        |cursor: &mut Cursor| if cursor.eat(&["one"]) { Ok(Term::Number(1, 0)) } else { cursor.term() };
    let (least, most) = if cursor.eat(&["at", "most"]) {
        (Term::Number(0, 0), Some(amount(cursor)?))
    } else if cursor.eat(&["at", "least"]) {
        (amount(cursor)?, None)
    } else {
        cursor.eat(&["exactly"]);
        let least = amount(cursor)?;
        (least.clone(), Some(if cursor.eat(&["to"]) { amount(cursor)? } else { least }))
    };
    Ok(Property::Tally { characters: cursor.quoted()?, least, most })
}
