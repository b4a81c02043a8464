//! A place among the tokens of one line, and the arithmetic that can be read from there.

use crate::engine::model::general::error::{FormatError, Result, refuse};
use crate::engine::model::general::expr::Operator;
use crate::engine::model::general::language::syntax::Term;
use crate::engine::model::general::language::tokens::Token;
use crate::text::Text;

const MOST_DEPTH: usize = 24;

/// Words that follow a number without multiplying it.
const KEYWORDS: [&str; 8] = ["and", "as", "to", "times", "until", "from", "decimals", "decimal"];

pub struct Cursor {
    pub line: usize,
    tokens: Vec<Token>,
    next: usize,
    depth: usize,
}

impl Cursor {
    pub fn new(line: usize, tokens: Vec<Token>) -> Self {
        Self { line, tokens, next: 0, depth: 0 }
    }

    pub fn rest(&self) -> &[Token] {
        &self.tokens[self.next..]
    }

    pub fn skip(&mut self, count: usize) {
        self.next += count;
    }

    pub fn is_at_end(&self) -> bool {
        self.rest().is_empty()
    }

    /// Whether one of `symbols` is still to come.
    pub fn holds(&self, symbols: &[&str]) -> bool {
        self.rest().iter().any(|token| matches!(token, Token::Symbol(symbol) if symbols.contains(symbol)))
    }

    /// Whether these symbols or words come next, in any letter case.
    pub fn sees(&self, words: &[&str]) -> bool {
        let is = |(token, word): (&Token, &&str)| match token {
            Token::Name(name) => name.eq_ignore_ascii_case(word),
            Token::Symbol(symbol) => symbol == word,
            _ => false,
        };
        self.rest().len() >= words.len() && self.rest().iter().zip(words).all(is)
    }

    pub fn eat(&mut self, words: &[&str]) -> bool {
        let is_there = self.sees(words);
        self.next += if is_there { words.len() } else { 0 };
        is_there
    }

    pub fn expect(&mut self, word: &str) -> Result<()> {
        let wanted = format!("`{word}`");
        if self.eat(&[word]) { Ok(()) } else { self.expected(&wanted, &wanted) }
    }

    pub fn expected<T>(&self, en: &str, fr: &str) -> Result<T> {
        let cause = match self.rest().first() {
            Some(token) => text!("`{token}` is not expected here", "`{token}` n'est pas attendu ici"),
            None => Text::new("this line stops too early", "cette ligne s'arrête trop tôt"),
        };
        Err(FormatError::new(
            self.line,
            cause,
            text!("at that place, write {en}", "à cet endroit, écrivez {fr}"),
        ))
    }

    pub fn name(&mut self) -> Result<String> {
        let [Token::Name(name), ..] = self.rest() else { return self.expected("a name", "un nom") };
        let name = name.clone();
        self.next += 1;
        Ok(name)
    }

    pub fn quoted(&mut self) -> Result<String> {
        let [Token::Quoted(words), ..] = self.rest() else {
            return self.expected(
                "characters in quotes, as in \".#\"",
                "des caractères entre guillemets, comme \".#\"",
            );
        };
        let words = words.clone();
        self.next += 1;
        Ok(words)
    }

    /// `[n][m]` or `[n, m]`.
    pub fn subscripts(&mut self) -> Result<Vec<Term>> {
        let mut all = Vec::new();
        while self.eat(&["["]) {
            all.extend(self.terms_until("]")?);
        }
        Ok(all)
    }

    fn terms_until(&mut self, closing: &str) -> Result<Vec<Term>> {
        let mut terms = vec![self.term()?];
        while self.eat(&[","]) {
            terms.push(self.term()?);
        }
        self.expect(closing).map(|()| terms)
    }

    pub fn term(&mut self) -> Result<Term> {
        let mut left = self.product()?;
        while let Some(operator) = self.operator(&[("+", Operator::Add), ("-", Operator::Subtract)]) {
            left = Term::Binary(operator, left.into(), self.product()?.into());
        }
        Ok(left)
    }

    fn operator(&mut self, table: &[(&str, Operator)]) -> Option<Operator> {
        table.iter().find(|(symbol, _)| self.eat(&[symbol])).map(|(_, operator)| *operator)
    }

    fn product(&mut self) -> Result<Term> {
        let mut left = self.factor()?;
        loop {
            // The French write `2 x 10^5` with a letter.
            let is_cross = matches!(self.rest(), [Token::Name(x), Token::Number(..), ..] if x == "x");
            let follows_a_number = matches!(self.tokens[self.next - 1], Token::Number(..));
            let is_name =
                matches!(self.rest(), [Token::Name(name), ..] if !KEYWORDS.contains(&name.as_str()));
            let operator = match self.operator(&[("*", Operator::Multiply), ("/", Operator::Divide)]) {
                Some(operator) => operator,
                None if is_cross && self.eat(&["x"]) || follows_a_number && is_name || self.sees(&["("]) => {
                    Operator::Multiply
                }
                None => return Ok(left),
            };
            left = Term::Binary(operator, left.into(), self.factor()?.into());
        }
    }

    fn factor(&mut self) -> Result<Term> {
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            refuse!(
                self.line,
                "this is nested too deep",
                "il y a trop de niveaux imbriqués",
                "simplify it",
                "simplifiez l'expression"
            );
        }
        let factor = if self.eat(&["-"]) {
            Term::Binary(Operator::Subtract, Term::Number(0, 0).into(), self.factor()?.into())
        } else {
            let base = self.atom()?;
            if self.eat(&["^"]) {
                Term::Binary(Operator::Power, base.into(), self.factor()?.into())
            } else {
                base
            }
        };
        self.depth -= 1;
        Ok(factor)
    }

    fn atom(&mut self) -> Result<Term> {
        if let [Token::Number(digits, decimals), ..] = *self.rest() {
            self.next += 1;
            return Ok(Term::Number(digits, decimals));
        }
        for (name, operator) in [("min", Operator::Min), ("max", Operator::Max)] {
            if self.eat(&[name, "("]) {
                let mut terms = self.terms_until(")")?;
                let first = terms.remove(0);
                return Ok(terms
                    .into_iter()
                    .fold(first, |all, term| Term::Binary(operator, all.into(), term.into())));
            }
        }
        for (opening, closing) in [(&["|"][..], "|"), (&["len", "("], ")"), (&["abs", "("], ")")] {
            if self.eat(opening) {
                let inner = self.term()?;
                return self.expect(closing).map(|()| Term::Bars(inner.into()));
            }
        }
        if self.eat(&["("]) {
            let mut terms = self.terms_until(")")?;
            return Ok(if terms.len() == 1 { terms.remove(0) } else { Term::Tuple(terms) });
        }
        // A value may itself be called `sum`.
        if matches!(self.rest().get(1), Some(Token::Name(_) | Token::Symbol("(" | "|"))) && self.eat(&["sum"])
        {
            self.eat(&["of"]);
            return Ok(Term::Sum(self.product()?.into()));
        }
        match self.rest() {
            [Token::Name(_), ..] => Ok(Term::Name(self.name()?, self.subscripts()?)),
            _ => self.expected("a number or a name", "un nombre ou un nom"),
        }
    }
}
