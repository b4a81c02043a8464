//! What each name of the layout holds: integers, unless a property says otherwise.

use std::collections::HashMap;

use super::syntax::{Node, Part, Property, Statement, characters, meant};
use super::terms::constant;
use crate::engine::model::general::error::{Result, refuse};
use crate::engine::model::general::schema::Domain;

#[derive(Clone)]
pub struct Declaration {
    pub domain: Domain,
    pub is_spaced: bool,
    pub is_words: bool,
}

/// Has every name that the input holds.
pub type Declarations<'a> = HashMap<&'a str, Declaration>;

pub fn find<'a>(nodes: &'a [Node], statements: &[(usize, Statement)]) -> Result<Declarations<'a>> {
    let (names, mut declarations) = (names(nodes), HashMap::new());
    for &name in &names {
        let mut properties = Vec::new();
        for (line, statement) in statements {
            let is_meant = |written: &String| meant(written, names.iter().copied()) == Some(name);
            match statement {
                Statement::Properties(subjects, list) if subjects.iter().any(is_meant) => {
                    properties.extend(list.iter().map(|property| (*line, property)));
                }
                _ => {}
            }
        }
        let has = |wanted| properties.iter().any(|(_, property)| **property == wanted);
        let (is_spaced, is_words) = (has(Property::Spaced), has(Property::Words));
        declarations.insert(name, Declaration { domain: domain(name, &properties)?, is_spaced, is_words });
    }
    Ok(declarations)
}

fn names(nodes: &[Node]) -> Vec<&str> {
    let mut all = Vec::new();
    for node in nodes {
        match node {
            Node::Line(_, parts) => all.extend(parts.iter().filter_map(|part| match part {
                Part::Name(name, _) => Some(name.as_str()),
                Part::Literal(_) => None,
            })),
            Node::Repeat { body, .. } | Node::Choice(_, body) => all.extend(names(body)),
        }
    }
    all
}

fn domain(name: &str, properties: &[(usize, &Property)]) -> Result<Domain> {
    let mut found = None;
    for &(line, property) in properties {
        let domain = match property {
            Property::Parity(remainder) => Domain::Parity(*remainder),
            &Property::Real { decimals, is_padded } => Domain::Real { decimals, is_padded },
            Property::Numbers(terms) => {
                let mut numbers =
                    terms.iter().map(|term| constant(line, term)).collect::<Result<Vec<_>>>()?;
                numbers.sort_unstable();
                numbers.dedup();
                Domain::Among(numbers)
            }
            Property::WordList(words) => Domain::Word(word_list(line, words)?),
            Property::Alphabet(_) | Property::Tally { .. } | Property::Border(_) | Property::Wall(_) => {
                alphabet(properties)?
            }
            _ => continue,
        };
        found = match (found, domain) {
            // `real, 2 decimals` says one thing twice.
            (Some(Domain::Real { is_padded: false, .. }), real @ Domain::Real { .. })
            | (Some(real @ Domain::Real { .. }), Domain::Real { is_padded: false, .. }) => Some(real),
            (Some(earlier), domain) if earlier != domain => refuse!(
                line,
                "`{name}` is said to hold two different kinds of value",
                "`{name}` est décrit de deux façons incompatibles",
                "keep one of them",
                "gardez-en une seule",
            ),
            (_, domain) => Some(domain),
        };
    }
    Ok(found.unwrap_or(Domain::Integer))
}

pub fn word_list(line: usize, words: &[String]) -> Result<Vec<String>> {
    for (index, word) in words.iter().enumerate() {
        if word.is_empty() || word.contains(char::is_whitespace) || words[..index].contains(word) {
            refuse!(
                line,
                "the choice \"{word}\" is empty, holds a space, or comes twice",
                "le choix \"{word}\" est vide, contient une espace, ou apparaît deux fois",
                "give different words, each in its own quotes",
                "donnez des mots différents, chacun entre ses guillemets",
            );
        }
    }
    Ok(words.to_vec())
}

/// The floor comes first, then the wall, and the characters that are limited in number last.
fn alphabet(properties: &[(usize, &Property)]) -> Result<Domain> {
    let (mut alphabet, mut limited, mut wall) = (Vec::new(), Vec::new(), None);
    for &(line, property) in properties {
        let (Property::Alphabet(written)
        | Property::Tally { characters: written, .. }
        | Property::Border(written)
        | Property::Wall(written)) = property
        else {
            continue;
        };
        if written.is_empty() || !written.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()) {
            refuse!(
                line,
                "\"{written}\" cannot be an alphabet",
                "\"{written}\" ne peut pas être un alphabet",
                "give one or more ASCII characters, without accents",
                "donnez un ou plusieurs caractères ASCII, sans accent",
            );
        }
        for character in characters(written) {
            alphabet.extend((!alphabet.contains(&character)).then_some(character));
            match property {
                Property::Tally { most: Some(_), .. } => limited.push(character),
                Property::Wall(_) => wall = Some(character),
                _ => {}
            }
        }
    }
    let is_a_map = alphabet.len() < 10;
    let wall = wall.or(alphabet.contains(&b'#').then_some(b'#'));
    let is_floor = |character: &u8| Some(*character) != wall && !limited.contains(character);
    let usual_floor = b". ".iter().find(|floor| is_a_map && alphabet.contains(floor) && is_floor(floor));
    let floor = usual_floor.or(alphabet.iter().find(|character| is_floor(character))).copied();
    alphabet.sort_by_key(|&it| (limited.contains(&it), Some(it) != floor, !is_a_map || Some(it) != wall));
    let wall =
        alphabet.iter().position(|&character| Some(character) == wall).unwrap_or(1.min(alphabet.len() - 1));
    Ok(Domain::Character { alphabet, wall })
}
