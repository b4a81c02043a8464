//! Words in both languages, held as one value so that a missing translation does not compile.

use std::borrow::Cow;

/// A language that dedale speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// French.
    Fr,
}

impl Lang {
    pub(crate) const ALL: [Self; 2] = [Self::En, Self::Fr];

    /// The ISO 639-1 code.
    pub(crate) fn code(self) -> &'static str {
        self.pick("en", "fr")
    }

    pub(crate) fn pick<T>(self, en: T, fr: T) -> T {
        match self {
            Self::En => en,
            Self::Fr => fr,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text {
    pub en: Cow<'static, str>,
    pub fr: Cow<'static, str>,
}

impl Text {
    pub const fn new(en: &'static str, fr: &'static str) -> Self {
        Self { en: Cow::Borrowed(en), fr: Cow::Borrowed(fr) }
    }

    /// Words that need no translation, such as a file name.
    pub fn same(words: impl Into<String>) -> Self {
        let words = words.into();
        Self { en: words.clone().into(), fr: words.into() }
    }

    /// Words in each language, or in the one that there is.
    pub fn either<Words: Into<String> + Clone>(en: Option<Words>, fr: Option<Words>) -> Option<Self> {
        let (en, fr) = (en.clone().or(fr.clone())?, fr.or(en)?);
        Some(Self { en: en.into().into(), fr: fr.into().into() })
    }

    /// Builds a text out of other texts, one language at a time.
    pub fn each(mut say: impl FnMut(Lang) -> String) -> Self {
        Self { en: say(Lang::En).into(), fr: say(Lang::Fr).into() }
    }

    pub fn join(parts: &[Self], separator: &str) -> Self {
        Self::each(|lang| parts.iter().map(|part| part.get(lang)).collect::<Vec<_>>().join(separator))
    }

    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.fr)
    }
}

/// `format!` in English, then in French.
///
/// A value written `name = text` is itself a [`Text`], and is put in each language:
/// `text!("{n} cells of {what}", "{n} cases de {what}", what = ice)`.
macro_rules! text {
    ($en:literal, $fr:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        $(let $name = &$value;)*
        $crate::text::Text {
            en: format!($en $(, $name = $name.en)*).into(),
            fr: format!($fr $(, $name = $name.fr)*).into(),
        }
    }};
}

/// A number and its noun, for nouns whose plural takes an `s`: "0 rows", but "0 ligne".
pub(crate) fn counted(count: usize, en: &str, fr: &str) -> Text {
    let s_if = |plural| if plural { "s" } else { "" };
    Text::each(|lang| format!("{count} {}{}", lang.pick(en, fr), s_if(lang.pick(count != 1, count > 1))))
}

/// A character that a terminal would obey, or that reorders the text around it, as one that it shows.
pub(crate) fn printable_char(character: char) -> char {
    const CONTROL_PICTURES: u32 = 0x2400;
    match character {
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + character as u32).unwrap_or('\u{fffd}'),
        '\x7f' => '␡',
        '\u{80}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ => character,
    }
}

/// Somebody's text, made safe to show. Line breaks stay.
pub(crate) fn printable(words: &str) -> String {
    words.chars().map(|character| if character == '\n' { '\n' } else { printable_char(character) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_inside_a_text_follows_the_language() {
        let line = 3;
        let said = text!("line {line}: {rows}", "ligne {line} : {rows}", rows = counted(0, "row", "ligne"));
        assert_eq!((&*said.en, &*said.fr), ("line 3: 0 rows", "ligne 3 : 0 ligne"));
    }

    #[test]
    fn escape_sequences_become_visible() {
        assert_eq!(printable("\x1b[2J\u{9b}é\n"), "␛[2J\u{fffd}é\n");
    }
}
