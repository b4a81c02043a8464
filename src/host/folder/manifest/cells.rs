//! `[cells]`: the characters of the map.

use std::ops::RangeInclusive;

use super::check_order;
use crate::engine::error::Result;
use crate::engine::trace::Role;
use crate::host::folder::entry::Entry;
use crate::solvers::input::{Format, Symbol, SymbolKind};
use crate::text::Text;

const ANY_NUMBER: RangeInclusive<usize> = 0..=usize::MAX;

/// Each role's word in the file, and the French name of a cell that is given none.
const ROLES: [(&str, (Role, &str)); 6] = [
    ("floor", (Role::Floor, "sol")),
    ("wall", (Role::Wall, "mur")),
    ("start", (Role::Start, "départ")),
    ("goal", (Role::Goal, "arrivée")),
    ("hazard", (Role::Hazard, "danger")),
    ("item", (Role::Item, "objet")),
];

type Legend = Vec<(u8, Role, Text)>;

pub fn read(table: &Entry) -> Result<(Vec<Symbol>, Legend)> {
    let (mut symbols, mut legend) = (Vec::new(), Legend::new());
    for entry in table.entries()? {
        let (symbol, role) = read_cell(&entry)?;
        for &character in &symbol.characters {
            if legend.iter().any(|(known, ..)| *known == character) {
                return Err(entry.given_twice(&char::from(character).to_string()));
            }
            legend.push((character, role, symbol.name.clone()));
        }
        symbols.push((symbol, role));
    }
    // First the floor that fills a map, and the start and the goal before the other markers, since the
    // generator puts the first two far apart.
    let fills = |symbol: &Symbol| symbol.kind == SymbolKind::Floor && *symbol.legal.end() == usize::MAX;
    symbols.sort_by_key(|(symbol, role)| (!fills(symbol), *role as u8));
    if !symbols.first().is_some_and(|(symbol, _)| fills(symbol)) {
        return Err(table.key_fault(
            Text::new("no cell can fill the map", "aucune case ne peut remplir la carte"),
            Text::new(
                r#"have one floor with neither `max` nor `count`, as in `"." = { role = "floor" }`"#,
                r#"prévoyez un sol sans `max` ni `count`, comme dans `"." = { role = "floor" }`"#,
            ),
        ));
    }
    Ok((symbols.into_iter().map(|(symbol, _)| symbol).collect(), legend))
}

fn read_cell(entry: &Entry) -> Result<(Symbol, Role)> {
    check_characters(entry)?;
    let [role, name, count, min, max] = entry.table(["role", "name", "count", "min", "max"])?;
    let word = role.ok_or_else(|| entry.lacks("role", r#"role = "floor""#))?;
    let (role, french) = word.one_of(&ROLES)?;
    let usual_name = Text { en: word.string()?.to_owned().into(), fr: french.into() };
    let kind = match role {
        Role::Floor => SymbolKind::Floor,
        Role::Wall => SymbolKind::Wall,
        _ => SymbolKind::Marker,
    };
    let legal = read_count(count, min, max)?;
    // A map without its one start means nothing, whereas one with a key too many is merely not legal.
    let readable = if matches!(role, Role::Start | Role::Goal) { legal.clone() } else { ANY_NUMBER };
    let name = name.map_or(Ok(usual_name), |name| name.text())?;
    Ok((Symbol { legal, readable, ..Symbol::new(entry.key, kind, name) }, role))
}

fn check_characters(entry: &Entry) -> Result<()> {
    let key = entry.key;
    if key.is_empty() || !key.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(entry.key_fault(
            text!("`{key}` cannot stand for a cell", "`{key}` ne peut pas désigner une case"),
            Text::new(
                "use ASCII letters, digits or punctuation, without spaces or accents",
                "utilisez des lettres, des chiffres ou de la ponctuation ASCII, sans espace ni accent",
            ),
        ));
    }
    let is_range = |three: &&[u8]| {
        three[1] == b'-' && three[0].is_ascii_alphanumeric() && three[2].is_ascii_alphanumeric()
    };
    let Some(range) = key.as_bytes().windows(3).find(is_range) else { return Ok(()) };
    let all: String = (range[0]..=range[2]).filter(u8::is_ascii_alphanumeric).map(char::from).collect();
    Err(entry.key_fault(
        text!("`{key}` looks like a range", "`{key}` ressemble à un intervalle"),
        text!(
            "write every character, as in \"{all}\"; if the dash is a cell, put it first",
            "écrivez tous les caractères, comme dans \"{all}\" ; si le tiret est une case, mettez-le en premier"
        ),
    ))
}

fn read_count(count: Option<Entry>, min: Option<Entry>, max: Option<Entry>) -> Result<RangeInclusive<usize>> {
    if let (Some(count), Some(Entry { key, .. })) = (&count, min.as_ref().or(max.as_ref())) {
        return Err(count.key_fault(
            text!("`count` does not go with `{key}`", "`count` est incompatible avec `{key}`"),
            Text::new(
                "give `count` for an exact number, or `min` and `max` for a range",
                "donnez `count` pour un nombre exact, ou `min` et `max` pour un intervalle",
            ),
        ));
    }
    let possible = 0..=i64::from(i32::MAX);
    let least = min.or(count.clone()).map_or(Ok(0), |min| min.integer(possible.clone()))?;
    let Some(max) = max.or(count) else { return Ok(least as usize..=usize::MAX) };
    let most = max.integer(possible)?;
    check_order(&max, least, most)?;
    Ok(least as usize..=most as usize)
}

/// Refuses a format whose largest map cannot hold all that a map must. `place` is what to blame.
pub fn check_room(place: &Entry, format: &Format) -> Result<()> {
    let (needed, room) = (format.required_cells(), format.fit(usize::MAX, usize::MAX).area());
    if needed <= room {
        return Ok(());
    }
    Err(place.key_fault(
        text!(
            "a map must hold {needed} cells, but the largest has {room}",
            "une carte doit contenir {needed} cases, mais la plus grande en a {room}"
        ),
        Text::new(
            "allow larger maps, or lower a cell's `min` or `count`",
            "autorisez de plus grandes cartes, ou baissez le `min` ou le `count` d'une case",
        ),
    ))
}
