//! TOML values that know where they stand, so that each wrong one is an error with its place and its fix.

use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::document::Document;
use crate::engine::error::{Error, Result};
use crate::text::Text;

/// A value and its key. An item of a list has the list's key.
#[derive(Clone)]
pub struct Entry<'a> {
    document: &'a Document,
    pub key: &'a str,
    key_span: Range<usize>,
    value: &'a Spanned<DeValue<'a>>,
}

pub fn parse(document: &Document) -> Result<Spanned<DeValue<'_>>> {
    let table = DeTable::parse(&document.text).map_err(|error| syntax_fault(document, &error))?;
    Ok(Spanned::new(0..0, DeValue::Table(table.into_inner())))
}

fn syntax_fault(document: &Document, error: &toml::de::Error) -> Error {
    let (span, cause) = (error.span().unwrap_or_default(), error.message());
    if cause.starts_with("duplicate key") {
        let key = document.text.get(span.clone()).unwrap_or_default();
        return given_twice(document, span, key);
    }
    // The parser gives its reasons in English only.
    let message = text!("this is not valid TOML: {cause}", "ceci n'est pas du TOML valide");
    let help = Text::new(
        "write `key = value`, with straight quotes around texts and cells, a point in decimals, and \
         commas between the items of `{ }` and `[ ]`",
        "écrivez `clé = valeur`, avec des guillemets droits autour des textes et des cases, un point dans \
         les décimaux, et des virgules entre les éléments de `{ }` et de `[ ]`",
    );
    document.fault(span, message, help)
}

fn given_twice(document: &Document, span: Range<usize>, what: &str) -> Error {
    let message = text!("`{what}` is given twice", "`{what}` est donné deux fois");
    document.fault(span, message, Text::new("keep one of the two", "gardez l'un des deux"))
}

impl<'a> Entry<'a> {
    pub fn root(document: &'a Document, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { document, key: super::MANIFEST, key_span: 0..0, value }
    }

    pub fn fault(&self, message: Text, help: Text) -> Error {
        self.document.fault(self.value.span(), message, help)
    }

    pub fn key_fault(&self, message: Text, help: Text) -> Error {
        self.document.fault(self.key_span.clone(), message, help)
    }

    pub fn given_twice(&self, what: &str) -> Error {
        given_twice(self.document, self.key_span.clone(), what)
    }

    /// An error on one line of a text of several, from 1. Escapes may hide that line, and then all is marked.
    pub fn line_fault(&self, line: usize, message: Text, help: Text) -> Error {
        let (span, text) = (self.value.span(), self.value.get_ref().as_str().unwrap_or_default());
        let (written, wanted) =
            (&self.document.text[span.clone()], text.lines().nth(line - 1).unwrap_or_default());
        // A line break right after the opening quotes is not part of the text.
        let above = line - usize::from(!written.get(3..).is_some_and(|rest| rest.starts_with('\n')));
        let start: usize = written.split_inclusive('\n').take(above).map(str::len).sum();
        let offset = written[start..].lines().next().and_then(|own| own.find(wanted.trim()));
        let place = offset.map(|offset| span.start + start + offset);
        self.document.fault(place.map_or(span, |place| place..place + wanted.trim().len()), message, help)
    }

    fn wrong_type(&self, wanted: Text, example: &str) -> Error {
        let key = self.key;
        self.fault(
            text!("`{key}` needs {wanted} here", "`{key}` demande ici {wanted}", wanted = wanted),
            text!("write something like {example}", "écrivez par exemple {example}"),
        )
    }

    /// Those of a table whose keys are the author's to choose, in the file's order.
    pub fn entries(&self) -> Result<Vec<Self>> {
        let wrong = || self.wrong_type(Text::new("a table", "une table"), "`{ … = …, … = … }`");
        let table = self.value.get_ref().as_table().ok_or_else(wrong)?;
        let entry = |(key, value): (&'a Spanned<std::borrow::Cow<str>>, _)| Self {
            document: self.document,
            key: key.get_ref(),
            key_span: key.span(),
            value,
        };
        Ok(table.iter().map(entry).collect())
    }

    /// Those of a table that has no other keys than `known`.
    pub fn entries_among(&self, known: &[&str]) -> Result<Vec<Self>> {
        let entries = self.entries()?;
        match entries.iter().find(|entry| !known.contains(&entry.key)) {
            Some(entry @ Self { key, .. }) => {
                Err(entry
                    .key_fault(text!("unknown key `{key}`", "clé `{key}` inconnue"), suggestion(key, known)))
            }
            None => Ok(entries),
        }
    }

    /// The value of each of the `known` keys of a table.
    pub fn table<const N: usize>(&self, known: [&str; N]) -> Result<[Option<Self>; N]> {
        let entries = self.entries_among(&known)?;
        Ok(known.map(|key| entries.iter().find(|entry| entry.key == key).cloned()))
    }

    pub fn get(&self, key: &str) -> Result<Option<Self>> {
        Ok(self.entries()?.into_iter().find(|entry| entry.key == key))
    }

    /// The error for this table when it lacks `key`.
    pub fn lacks(&self, key: &str, example: &str) -> Error {
        let table = self.key;
        self.key_fault(
            text!("`{key}` is missing from `{table}`", "il manque `{key}` dans `{table}`"),
            text!("add it, as in `{example}`", "ajoutez-le, comme dans `{example}`"),
        )
    }

    pub fn list(&self, example: &str) -> Result<Vec<Self>> {
        let items = self.value.get_ref().as_array().filter(|items| !items.is_empty());
        let wanted = Text::new("a list that is not empty", "une liste non vide");
        let items = items.ok_or_else(|| self.wrong_type(wanted, example))?;
        Ok(items.iter().map(|value| Self { value, key_span: value.span(), ..self.clone() }).collect())
    }

    /// One line of text, without its margins.
    pub fn string(&self) -> Result<&'a str> {
        let words = self.value.get_ref().as_str().map(str::trim);
        words.filter(|words| !words.is_empty() && !words.contains(char::is_control)).ok_or_else(|| {
            let wanted = Text::new("one line of text in quotes", "une ligne de texte entre guillemets");
            self.wrong_type(wanted, "`\"abc\"`")
        })
    }

    pub fn lines(&self) -> Result<&'a str> {
        let wanted =
            Text::new("lines of text between triple quotes", "des lignes de texte entre triples apostrophes");
        self.value.get_ref().as_str().ok_or_else(|| self.wrong_type(wanted, "`'''…'''`"))
    }

    /// A string, or a table of `en` and `fr`.
    pub fn text(&self) -> Result<Text> {
        if !self.value.get_ref().is_table() {
            return self.string().map(Text::same);
        }
        let [en, fr] = self.table(["en", "fr"])?.map(|words| words.map(|words| words.string()).transpose());
        Text::either(en?, fr?).ok_or_else(|| self.lacks("en", r#"{ en = "sea", fr = "mer" }"#))
    }

    pub fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        let (key, word) = (self.key, self.string()?);
        choices.iter().find(|(name, _)| *name == word).map(|&(_, choice)| choice).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
            let message = text!("`{key}` cannot be `{word}`", "`{key}` ne peut pas valoir `{word}`");
            self.fault(message, suggestion(word, &names))
        })
    }

    pub fn integer(&self, range: RangeInclusive<i64>) -> Result<i64> {
        let wanted = Text::new("a whole number without quotes", "un nombre entier sans guillemets");
        let digits = self.value.get_ref().as_integer().ok_or_else(|| self.wrong_type(wanted, "`10`"))?;
        let number = i64::from_str_radix(digits.as_str(), digits.radix()).ok();
        number.filter(|number| range.contains(number)).ok_or_else(|| self.out_of(&range))
    }

    pub fn decimal(&self, range: RangeInclusive<f64>) -> Result<f64> {
        let number = match self.value.get_ref() {
            DeValue::Float(digits) => digits.as_str().parse().ok(),
            DeValue::Integer(_) => self.integer(0..=i64::MAX).ok().map(|number| number as f64),
            _ => {
                let wanted = Text::new("a number without quotes", "un nombre sans guillemets");
                return Err(self.wrong_type(wanted, "`1.5`"));
            }
        };
        number.filter(|number| range.contains(number)).ok_or_else(|| self.out_of(&range))
    }

    fn out_of(&self, range: &RangeInclusive<impl std::fmt::Display>) -> Error {
        let (key, least, most) = (self.key, range.start(), range.end());
        let written = &self.document.text[self.value.span()];
        self.fault(
            text!("`{key}` cannot be {written}", "`{key}` ne peut pas valoir {written}"),
            text!("give a number from {least} to {most}", "donnez un nombre de {least} à {most}"),
        )
    }
}

/// The nearest of `known` to `word`, or else all of them.
pub fn suggestion(word: &str, known: &[&str]) -> Text {
    let likeness = |known: &str| strsim::jaro_winkler(&word.to_lowercase(), &known.to_lowercase());
    let nearest = known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match nearest.filter(|nearest| likeness(nearest) > 0.8) {
        Some(nearest) => text!("did you mean `{nearest}`?", "vouliez-vous dire `{nearest}` ?"),
        None => {
            let all = known.join("`, `");
            text!("choose among `{all}`", "choisissez parmi `{all}`")
        }
    }
}
