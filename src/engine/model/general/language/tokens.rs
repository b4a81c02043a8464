//! One line of a format as tokens, whichever way a statement spells its mathematics.

use std::fmt;

use crate::engine::model::general::error::{Result, refuse};
use crate::solvers::input::lines::is_blank;

const MOST_TOKENS: usize = 300;
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// Longer spellings come before their beginnings.
const SYMBOLS: &[(&str, &[&str])] = &[
    ("...", &["...", "…", "⋯", "\\ldots", "\\cdots", "\\dots"]),
    ("(", &["(", "{", "\\left("]),
    (")", &[")", "}", "\\right)"]),
    ("<=", &["<=", "=<", "≤", "⩽", "≦", "\\leqslant", "\\leqq", "\\leq", "\\le", "&lt;=", "&le;"]),
    (">=", &[">=", "≥", "⩾", "≧", "\\geqslant", "\\geqq", "\\geq", "\\ge", "&gt;=", "&ge;"]),
    ("!=", &["!=", "<>", "≠", "\\neq", "\\ne"]),
    ("<", &["<", "\\lt", "&lt;"]),
    (">", &[">", "\\gt", "&gt;"]),
    ("=", &["==", "="]),
    ("^", &["^", "**"]),
    ("*", &["*", "×", "·", "⋅", "∗", "\\times", "\\cdot"]),
    ("/", &["//", "/"]),
    ("-", &["-", "−", "–"]),
    ("+", &["+"]),
    ("[", &["["]),
    ("]", &["]"]),
    ("|", &["|", "∣"]),
    (",", &[","]),
    (";", &[";"]),
    (":", &[":"]),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// Its digits, and how many of them are decimals.
    Number(i128, u32),
    Name(String),
    Quoted(String),
    Symbol(&'static str),
}

impl fmt::Display for Token {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(digits, 0) => write!(out, "{digits}"),
            &Self::Number(digits, decimals) => {
                write!(out, "{}", digits as f64 / 10_f64.powi(decimals as i32))
            }
            Self::Name(name) => write!(out, "{name}"),
            Self::Quoted(words) => write!(out, "\"{words}\""),
            Self::Symbol(symbol) => write!(out, "{symbol}"),
        }
    }
}

pub fn tokens(line: usize, text: &str) -> Result<Vec<Token>> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    loop {
        rest = rest.trim_start_matches(|character| is_blank(character) || character == '$');
        let Some(first) = rest.chars().next().filter(|&first| first != '#') else { return Ok(tokens) };
        if tokens.len() > MOST_TOKENS {
            refuse!(line, "this line is too long", "cette ligne est trop longue", "split it", "découpez-la");
        }
        let mut spellings =
            SYMBOLS.iter().flat_map(|(symbol, all)| all.iter().map(move |spelling| (symbol, spelling)));
        if let Some((symbol, after)) =
            spellings.find_map(|(symbol, spelling)| Some((symbol, rest.strip_prefix(spelling)?)))
        {
            tokens.push(Token::Symbol(symbol));
            rest = after;
        } else if let Some(after) = ["\\sum", "∑", "Σ"].iter().find_map(|sum| rest.strip_prefix(sum)) {
            tokens.push(Token::Name("sum".into()));
            rest = after;
        } else if first.is_ascii_digit() {
            // `200 000` is one number in a bound or a count, and two in a layout or a list.
            let has = |wanted: &str| tokens.iter().any(|token| token.to_string() == wanted);
            let is_arithmetic =
                text.contains(['<', '>', '=', '≤', '≥', '⩽', '\\']) || has("[") || has("repeat");
            tokens.push(number(line, &mut rest, is_arithmetic && !has("of") && !has("until"))?);
        } else if first == '⁻' || SUPERSCRIPTS.contains(&first) {
            tokens.push(Token::Symbol("^"));
            tokens.extend((first == '⁻').then_some(Token::Symbol("-")));
            rest = rest.trim_start_matches('⁻');
            let digits = take_while(&mut rest, |digit| SUPERSCRIPTS.contains(&digit)).chars();
            let digits = digits.filter_map(|digit| SUPERSCRIPTS.iter().position(|&known| known == digit));
            tokens.push(Token::Number(digits.fold(0, |all, digit| (10 * all + digit as i128).min(1000)), 0));
        } else if first.is_alphabetic() || first == '_' {
            tokens.push(Token::Name(name(&mut rest)));
        } else if let Some(closing) = closing_quote(first) {
            let Some((inside, after)) = rest[first.len_utf8()..].split_once(closing) else {
                refuse!(
                    line,
                    "a quote is not closed",
                    "un guillemet n'est pas refermé",
                    "add {closing}",
                    "ajoutez {closing}"
                );
            };
            tokens.push(Token::Quoted(
                if first == '«' { inside.trim_matches(is_blank) } else { inside }.into(),
            ));
            rest = after;
        } else {
            refuse!(
                line,
                "`{first}` has no meaning here",
                "`{first}` n'a pas de sens ici",
                "remove it, or put it in quotes if it is a character of the input",
                "supprimez-le, ou mettez-le entre guillemets si c'est un caractère de l'entrée",
            );
        }
    }
}

fn closing_quote(opening: char) -> Option<char> {
    let pairs = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’'), ('«', '»')];
    pairs.into_iter().find(|pair| pair.0 == opening).map(|pair| pair.1)
}

fn take_while<'a>(rest: &mut &'a str, is_wanted: impl Fn(char) -> bool) -> &'a str {
    let taken;
    (taken, *rest) = rest.split_at(rest.find(|character| !is_wanted(character)).unwrap_or(rest.len()));
    taken
}

/// `a_{i,j}` gives `a_ij`, and `aᵢ` gives `a_i`.
fn name(rest: &mut &str) -> String {
    let is_subscript = |letter| matches!(letter, 'ᵢ' | 'ⱼ');
    let is_plain = |letter: char| {
        letter.is_alphabetic() && !is_subscript(letter) || letter.is_ascii_digit() || letter == '_'
    };
    let mut name = take_while(rest, is_plain).to_owned();
    if name.ends_with('_')
        && let Some((subscript, after)) = rest.strip_prefix('{').and_then(|rest| rest.split_once('}'))
    {
        name.extend(subscript.chars().filter(|&letter| letter != ',' && letter != ' '));
        *rest = after;
    }
    if !take_while(rest, is_subscript).is_empty() {
        name += "_i";
    }
    name
}

fn number(line: usize, rest: &mut &str, may_be_grouped: bool) -> Result<Token> {
    let is_digit = |digit: char| digit.is_ascii_digit();
    let mut digits = take_while(rest, is_digit).to_owned();
    let is_grouped = may_be_grouped && digits.len() <= 3 && digits != "0";
    while is_grouped && let Some(mut after) = thousands_separator(rest) {
        match take_while(&mut after, is_digit) {
            group if group.len() == 3 => (digits, *rest) = (digits + group, after),
            _ => break,
        }
    }
    let after_mark =
        |rest: &str, mark| rest.strip_prefix(mark).is_some_and(|after| after.starts_with(is_digit));
    if may_be_grouped && after_mark(rest, ',') {
        refuse!(
            line,
            "the comma after {digits} could mean two things",
            "la virgule après {digits} peut se lire de deux façons",
            "write decimals with a point, as in 0.5, or put a space after the comma",
            "écrivez les décimales avec un point, comme 0.5, ou mettez une espace après la virgule",
        );
    }
    let mut decimals = 0;
    if after_mark(rest, '.') {
        *rest = &rest[1..];
        let fraction = take_while(rest, is_digit);
        (digits, decimals) = (digits + fraction, fraction.len() as i64);
    }
    if let Some(mut after) = rest.strip_prefix(['e', 'E']) {
        let sign = if after.starts_with('-') { -1 } else { 1 };
        after = after.strip_prefix(['-', '+']).unwrap_or(after);
        if let Ok(exponent) = take_while(&mut after, is_digit).parse::<u32>() {
            (decimals, *rest) = (decimals - sign * i64::from(exponent), after);
        }
    }
    let scale = 10_i128.checked_pow((-decimals).clamp(0, 99) as u32);
    match digits.parse::<i128>().ok().zip(scale).and_then(|(digits, scale)| digits.checked_mul(scale)) {
        Some(digits) if decimals <= 18 => Ok(Token::Number(digits, decimals.max(0) as u32)),
        _ => refuse!(
            line,
            "a number has too many digits",
            "un nombre a trop de chiffres",
            "keep to 18, or describe it as a word, as in `s: digits`",
            "limitez-vous à 18, ou décrivez-le comme un mot : `s: digits`",
        ),
    }
}

/// What follows it.
fn thousands_separator(rest: &str) -> Option<&str> {
    let separators = ["\\,", "{,}", " ", ",", "_", "'", "\u{a0}", "\u{202f}", "\u{2009}"];
    separators.iter().find_map(|separator| rest.strip_prefix(separator))
}
