//! A formula, read from the part of TeX that statements use.
//!
//! Only what is read here is ever written out again, so a formula cannot carry a command into a LaTeX file.

use super::signs::{FUNCTIONS, Sign};

const DEEPEST: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Formula(pub Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// An ASCII letter.
    Variable(char),
    Number(String),
    Sign(Sign),
    /// A name such as `max`.
    Function(String),
    Words(Font, String),
    Modulo,
    Space,
    Superscript(Formula),
    Subscript(Formula),
    Fraction(Formula, Formula),
    Binomial(Formula, Formula),
    Root(Formula),
    Overline(Formula),
    Group(Formula),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Upright,
    Italic,
    Bold,
    Typewriter,
    /// As in ℕ.
    Blackboard,
}

impl Formula {
    /// `None` if it uses what is not known here. It is then best shown as it was written.
    pub fn read(tex: &str) -> Option<Self> {
        let mut reader = Reader { rest: tex };
        reader.sequence(0).filter(|_| reader.rest.is_empty())
    }
}

struct Reader<'a> {
    rest: &'a str,
}

impl<'a> Reader<'a> {
    /// A command, or one character.
    fn token(&mut self) -> Option<&'a str> {
        let rest = self.rest.trim_start();
        let length = match rest.strip_prefix('\\') {
            None => rest.chars().next()?.len_utf8(),
            Some(name) => {
                let letters = name.bytes().take_while(u8::is_ascii_alphabetic).count();
                1 + letters.max(name.chars().next()?.len_utf8())
            }
        };
        let token;
        (token, self.rest) = rest.split_at(length);
        Some(token)
    }

    /// Up to the end, or to a closing brace.
    fn sequence(&mut self, depth: usize) -> Option<Formula> {
        let mut pieces = Vec::new();
        loop {
            self.rest = self.rest.trim_start();
            if self.rest.is_empty() || self.rest.starts_with('}') {
                return Some(Formula(pieces));
            }
            match (self.piece(depth)?, pieces.last_mut()) {
                (Piece::Number(digit), Some(Piece::Number(number))) => *number += &digit,
                (Piece::Group(nothing), _) if nothing.0.is_empty() => {}
                (piece, _) => pieces.push(piece),
            }
        }
    }

    fn argument(&mut self, depth: usize) -> Option<Formula> {
        Some(match self.piece(depth + 1)? {
            Piece::Group(formula) => formula,
            piece => Formula(vec![piece]),
        })
    }

    fn words(&mut self, font: Font) -> Option<Piece> {
        let words = match self.token()? {
            "{" => {
                let words;
                (words, self.rest) = self.rest.split_once('}')?;
                words
            }
            letter => letter,
        };
        let plain = ["#", "%", "&", "_", " "]
            .iter()
            .fold(words.to_owned(), |words, sign| words.replace(&format!("\\{sign}"), sign));
        (!plain.contains(['\\', '{', '$'])).then(|| Piece::Words(font, plain.replace(['~', '\n'], " ")))
    }

    fn piece(&mut self, depth: usize) -> Option<Piece> {
        let token = self.token().filter(|_| depth <= DEEPEST)?;
        let sign = |tex| Sign::find(tex).map(Piece::Sign);
        Some(match token {
            // A decimal comma, or one between thousands.
            "{" if self.rest.starts_with(",}") => {
                self.rest = &self.rest[2..];
                Piece::Number(",".into())
            }
            "{" => Piece::Group(self.sequence(depth + 1).filter(|_| self.token() == Some("}"))?),
            "}" => return None,
            "^" => Piece::Superscript(self.argument(depth)?),
            "_" => Piece::Subscript(self.argument(depth)?),
            "<" | ">" if self.rest.starts_with('=') => {
                self.rest = &self.rest[1..];
                sign(if token == "<" { r"\le" } else { r"\ge" })?
            }
            r"\frac" | r"\dfrac" | r"\tfrac" => Piece::Fraction(self.argument(depth)?, self.argument(depth)?),
            r"\binom" | r"\dbinom" => Piece::Binomial(self.argument(depth)?, self.argument(depth)?),
            r"\sqrt" if !self.rest.trim_start().starts_with('[') => Piece::Root(self.argument(depth)?),
            r"\overline" | r"\bar" => Piece::Overline(self.argument(depth)?),
            r"\text" | r"\textrm" | r"\mathrm" | r"\mathsf" | r"\mbox" => self.words(Font::Upright)?,
            r"\textit" | r"\mathit" | r"\mathcal" => self.words(Font::Italic)?,
            r"\textbf" | r"\mathbf" => self.words(Font::Bold)?,
            r"\texttt" | r"\mathtt" => self.words(Font::Typewriter)?,
            r"\mathbb" => self.words(Font::Blackboard)?,
            r"\operatorname" => match self.words(Font::Upright)? {
                Piece::Words(_, name) if name.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
                    Piece::Function(name)
                }
                words => words,
            },
            r"\bmod" | r"\mod" => Piece::Modulo,
            r"\pmod" => {
                let opening = vec![Piece::Space, sign("(")?, Piece::Function("mod".into())];
                Piece::Group(Formula([opening, self.argument(depth)?.0, vec![sign(")")?]].concat()))
            }
            "~" | r"\ " | r"\," | r"\:" | r"\;" | r"\quad" | r"\qquad" => Piece::Space,
            r"\left" | r"\right" | r"\big" | r"\Big" | r"\bigl" | r"\bigr" | r"\limits"
            | r"\displaystyle" | r"\!" => {
                self.rest = self.rest.strip_prefix('.').unwrap_or(self.rest);
                Piece::Group(Formula::default())
            }
            _ => match (token.as_bytes(), token.strip_prefix('\\')) {
                (&[letter], _) if letter.is_ascii_alphabetic() => Piece::Variable(letter.into()),
                ([b'0'..=b'9'], _) => Piece::Number(token.into()),
                (_, Some(name)) if FUNCTIONS.contains(&name) => Piece::Function(name.into()),
                _ => sign(token)?,
            },
        })
    }
}
