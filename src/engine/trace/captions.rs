//! Captions, kept as a few templates and many numbers.
//!
//! Stories write plain sentences. Taking the numbers out of each leaves a template that thousands of
//! steps share.

use std::collections::HashMap;

use crate::text::{Lang, Text, printable, printable_char};

/// Stands for a number in a template. No caption holds one, since control characters are made visible.
const HOLE: char = '\0';

#[derive(Clone, Debug, Default)]
pub(crate) struct Captions {
    en: Script,
    fr: Script,
}

/// The captions in one language.
#[derive(Clone, Debug, Default)]
pub(crate) struct Script {
    templates: Vec<String>,
    /// The template of each step.
    pub choices: Vec<u32>,
    /// What fills the holes, step after step.
    pub numbers: Vec<u32>,
    first_numbers: Vec<u32>,
    indices: HashMap<String, u32>,
}

impl Captions {
    pub fn push(&mut self, caption: &Text) {
        self.en.push(&caption.en);
        self.fr.push(&caption.fr);
    }

    pub fn script(&self, lang: Lang) -> &Script {
        lang.pick(&self.en, &self.fr)
    }

    pub fn get(&self, step: usize, lang: Lang) -> String {
        let script = self.script(lang);
        let mut pieces = script.templates[script.choices[step] as usize].split(HOLE);
        let opening = pieces.next().unwrap_or_default().to_owned();
        let numbers = &script.numbers[script.first_numbers[step] as usize..];
        pieces.zip(numbers).fold(opening, |caption, (piece, number)| caption + &number.to_string() + piece)
    }
}

impl Script {
    /// The words of each template, between its holes.
    pub fn pieces(&self) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        self.templates.iter().map(|template| template.split(HOLE))
    }

    fn push(&mut self, caption: &str) {
        const MOST_DIGITS: usize = 9;
        self.first_numbers.push(self.numbers.len() as u32);
        let mut template = String::with_capacity(caption.len());
        let mut characters = caption.chars().peekable();
        while let Some(character) = characters.next() {
            let Some(mut number) = character.to_digit(10) else {
                template.push(if character == '\n' { '\n' } else { printable_char(character) });
                continue;
            };
            // A leading zero is a number of its own, so that "007" comes back as it was.
            for _ in 1..if number == 0 { 1 } else { MOST_DIGITS } {
                let Some(digit) = characters.next_if(char::is_ascii_digit) else { break };
                number = 10 * number + (digit as u32 - '0' as u32);
            }
            self.numbers.push(number);
            template.push(HOLE);
        }
        let index = self.indices.entry(template).or_insert_with_key(|template| {
            self.templates.push(template.clone());
            self.templates.len() as u32 - 1
        });
        self.choices.push(*index);
    }
}

/// An answer on one line, cut if it is long.
pub(crate) fn answer_caption(answer: &str, is_one_of_many: bool) -> Text {
    const LONGEST: usize = 160;
    let mut words = answer.trim_end().lines().take(LONGEST).collect::<Vec<_>>().join(" / ");
    if let Some((end, _)) = words.char_indices().nth(LONGEST) {
        words.replace_range(end.., "…");
    }
    match printable(&words) {
        words if words.is_empty() => Text::new("The answer is empty.", "La réponse est vide."),
        words if is_one_of_many => text!("One right answer: {words}", "Une bonne réponse : {words}"),
        words => text!("The answer: {words}", "La réponse : {words}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn captions_come_back_as_written_and_share_templates() {
        let written = ["Second 3: (4,20)", "Second 10: (0,7)", "007 is 123456789012345678901", ""];
        let mut captions = Captions::default();
        written.iter().for_each(|caption| captions.push(&Text::same(*caption)));
        assert_eq!([0, 1, 2, 3].map(|step| captions.get(step, Lang::Fr)), written);
        assert_eq!(captions.script(Lang::En).templates.len(), 3);
    }

    #[test]
    fn control_characters_are_made_visible() {
        let mut captions = Captions::default();
        captions.push(&Text::same("\0 and \x1b[2J"));
        assert_eq!(captions.get(0, Lang::En), "␀ and ␛[2J");
    }
}
